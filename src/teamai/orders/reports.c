#include "teamai/orders/reports.h"

#include "teamai/humans.h"

#include <string.h>

static int count_called(const tai_audience *who)
{
    const int unspoken = who->all ? TAI_MAX_TEAM_SIZE : 1;
    return who->count > 0 ? who->count : unspoken;
}

void tai_reports_file_enemies(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    if (request->verb == TAI_VERB_SIGHTING) {
        tai_humans_call_out(ai, request->enemy, count_called(&request->who), request->spot);
    } else if (request->verb == TAI_VERB_RECOVER && request->has_spot && request->objective) {
        request->objective->sightings[ai->team] =
            (tai_sighting){request->spot, ai->game->field.scene.now};
        tai_humans_call_out(ai, request->objective->carrier, 0, request->spot);
    } else if (request->urgent && request->objective) {
        tai_humans_call_out(ai, (tai_player_id){0}, 1, request->objective->home.position);
    } else if (request->urgent && (request->has_spot || tai_player_in_play(giver))) {
        tai_humans_call_out(ai, (tai_player_id){0}, 1,
                            request->has_spot ? request->spot : giver->position);
    }
}

static void name_spot(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                      char reply[TAI_TEXT_SIZE])
{
    tai_game *game = ai->game;
    tai_place_name place = {.position = request->spot};
    tai_text_copy(place.text, sizeof place.text, request->place);
    tai_spots_name(&game->spots, game->map_name, ai->team, &place);
    tai_events_post_at(&game->events, TAI_EVENT_SPOT_NAMED, ai->team, giver->id, place.text,
                       place.position);
    tai_text_append(reply, TAI_TEXT_SIZE, "OK, this is %s.", place.text);
}

static void take_claim(tai_team_ai *ai, const tai_player *giver, tai_objective *objective,
                       char reply[TAI_TEXT_SIZE])
{
    tai_humans_note_claim(ai, giver, objective);
    tai_text_append(reply, TAI_TEXT_SIZE, "%s%s.", objective ? "OK, you have " : "Noted",
                    objective ? objective->name : "");
}

/* She means to stay where she is, so that is as good as a claim to what lies there. */
static void take_arrival(tai_team_ai *ai, const tai_player *giver, char reply[TAI_TEXT_SIZE])
{
    int waiting = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        waiting += recruit->member.errand.kind == TAI_ERRAND_WAIT;
    }
    take_claim(ai, giver, tai_humans_post(ai, giver), reply);
    if (waiting > 0) {
        tai_text_append(reply, TAI_TEXT_SIZE, " Waiting for your go (%d of us).", waiting);
    }
}

void tai_reports_take(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                      char reply[TAI_TEXT_SIZE])
{
    const char *place = strcmp(request->place, "here") == 0 ? "near you" : request->place;
    switch (request->verb) {
    case TAI_VERB_NAME:
        name_spot(ai, giver, request, reply);
        break;
    case TAI_VERB_SIGHTING:
        tai_text_append(reply, TAI_TEXT_SIZE, "Noted: %s.", place);
        break;
    case TAI_VERB_CLEAR:
        tai_humans_call_clear(ai, request->spot);
        tai_text_append(reply, TAI_TEXT_SIZE, "Noted: %s, clear.", place);
        break;
    case TAI_VERB_CLAIM:
        take_claim(ai, giver, request->objective, reply);
        break;
    case TAI_VERB_IN_POSITION:
        take_arrival(ai, giver, reply);
        break;
    default:
        ai->voice.hushed = (request->verb == TAI_VERB_QUIET) != request->negated;
        tai_text_copy(reply, TAI_TEXT_SIZE,
                      ai->voice.hushed ? "OK, quiet until you say speak." : "OK, calling out.");
    }
}

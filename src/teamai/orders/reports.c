#include "teamai/orders/reports.h"

#include "teamai/humans.h"

#include <string.h>

void tai_reports_file_enemies(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    if (request->verb == TAI_VERB_SIGHTING) {
        tai_humans_call_out(ai, request->enemy, request->who.count > 0 ? request->who.count : 1,
                            request->spot);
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

void tai_reports_take(tai_team_ai *ai, const tai_request *request, char reply[TAI_TEXT_SIZE])
{
    if (request->verb == TAI_VERB_NAME) {
        tai_landmarks_name_spot(ai, request->place, request->spot);
        tai_text_append(reply, TAI_TEXT_SIZE, "OK, this is %s.", request->place);
    } else if (request->verb == TAI_VERB_SIGHTING) {
        tai_text_append(reply, TAI_TEXT_SIZE, "Noted: %s.",
                        strcmp(request->place, "here") == 0 ? "near you" : request->place);
    } else {
        ai->voice.hushed = (request->verb == TAI_VERB_QUIET) != request->negated;
        tai_text_copy(reply, TAI_TEXT_SIZE,
                      ai->voice.hushed ? "OK, quiet until you say speak." : "OK, calling out.");
    }
}

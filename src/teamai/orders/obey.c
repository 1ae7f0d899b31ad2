#include "teamai/orders/obey.h"

#include "teamai/humans.h"
#include "teamai/orders/answers.h"
#include "teamai/orders/audience.h"
#include "teamai/orders/objections.h"
#include "teamai/orders/talk.h"

#include <string.h>

enum { GUESS_STANDS_MS = 15000 };

/* Gives the orders that come from outside the game. */
static const tai_player OUTSIDER = {.name = "the admin", .team = TAI_TEAM_NONE};

/* What each order that stands makes of a bot, and what the bot says to it. */
static const struct {
    tai_role role;
    tai_errand_kind errand;
    bool holds;
    const char *doing;
} DUTIES[] = {
    [TAI_VERB_FOLLOW] = {TAI_ROLE_FOLLOW, TAI_ERRAND_NONE, false, "following"},
    [TAI_VERB_HOLD] = {TAI_ROLE_FOLLOW, TAI_ERRAND_NONE, true, "holding"},
    [TAI_VERB_WATCH] = {TAI_ROLE_FOLLOW, TAI_ERRAND_WATCH, true, "watching"},
    [TAI_VERB_PATROL] = {TAI_ROLE_FOLLOW, TAI_ERRAND_PATROL, true, "patrolling"},
    [TAI_VERB_ATTACK] = {TAI_ROLE_ATTACK, TAI_ERRAND_NONE, false, "attacking"},
    [TAI_VERB_DEFEND] = {TAI_ROLE_DEFEND, TAI_ERRAND_NONE, false, "defending"},
    [TAI_VERB_FREELANCE] = {TAI_ROLE_FREELANCE, TAI_ERRAND_NONE, false, "roaming"},
    [TAI_VERB_HUNT] = {TAI_ROLE_FREELANCE, TAI_ERRAND_HUNT, false, "hunting"},
    [TAI_VERB_RECOVER] = {TAI_ROLE_DEFEND, TAI_ERRAND_RECOVER, false, "going after"},
    [TAI_VERB_ESCORT] = {TAI_ROLE_ATTACK, TAI_ERRAND_ESCORT, false, "escorting our carrier"},
    [TAI_VERB_FALL_BACK] = {TAI_ROLE_FREELANCE, TAI_ERRAND_FALL_BACK, false, "falling back"},
    [TAI_VERB_REGROUP] = {TAI_ROLE_FOLLOW, TAI_ERRAND_REGROUP, false, "regrouping"},
    [TAI_VERB_PLANT] = {TAI_ROLE_ATTACK, TAI_ERRAND_PLANT, false, "planting at"},
    [TAI_VERB_DEFUSE] = {TAI_ROLE_ATTACK, TAI_ERRAND_DEFUSE, false, "defusing at"},
    [TAI_VERB_FETCH] = {TAI_ROLE_FREELANCE, TAI_ERRAND_FETCH, false, "getting"},
    [TAI_VERB_DISMISS] = {.doing = "back to work"},
    [TAI_VERB_STOP] = {.doing = "stopping"},
    [TAI_VERB_GO] = {.doing = "going in"},
};

/* What an order leaves to the state of play */

/* Ours if that is away, or else whatever an enemy carries; or NULL. */
static tai_objective *lost_prize(const tai_team_ai *ai)
{
    tai_objective *found = NULL;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_objective *prize = &ai->game->field.objectives[i];
        const tai_score_line carrier = tai_scoreboard(&ai->knowledge, prize->carrier);
        if (prize->kind != TAI_OBJECTIVE_CARRY || prize->disabled || prize->state == TAI_AT_HOME) {
            continue;
        }
        if (prize->owner == ai->team) {
            return prize;
        }
        found = carrier.present && carrier.team != ai->team ? prize : found;
    }
    return found;
}

/* The site that the bomb is nearest to. */
static tai_objective *handiest_site(const tai_team_ai *ai, const tai_objective *bomb)
{
    const tai_vec3 from = tai_objective_whereabouts(bomb, ai->team);
    tai_objective *best = NULL;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_objective *site = &ai->game->field.objectives[i];
        if (site->kind == TAI_OBJECTIVE_USE && !site->disabled &&
            (!best ||
             tai_distance(site->home.position, from) < tai_distance(best->home.position, from))) {
            best = site;
        }
    }
    return best;
}

static void complete(const tai_team_ai *ai, tai_request *request)
{
    const tai_objective *bomb = tai_landmarks_bomb(ai->game);
    if (request->verb == TAI_VERB_RECOVER) {
        request->objective = lost_prize(ai);
    } else if (request->verb == TAI_VERB_DEFUSE) {
        request->objective = tai_landmarks_planted_site(ai->game);
    } else if (request->verb == TAI_VERB_PLANT && bomb && !request->negated &&
               (!request->objective || request->objective->kind != TAI_OBJECTIVE_USE)) {
        request->objective = handiest_site(ai, bomb);
    }
}

/* Orders */

static tai_command command_for(const tai_team_ai *ai, const tai_player *giver,
                               const tai_request *request)
{
    tai_command command = {
        .giver = giver,
        .role = DUTIES[request->verb].role,
        .hold =
            DUTIES[request->verb].holds || (request->verb == TAI_VERB_REGROUP && request->has_spot),
        .spot = request->has_spot ? request->spot : giver->position,
        .leader = request->leader == giver ? NULL : request->leader,
        .objective = request->objective,
        .route = request->route,
        .errand = {.kind = request->on_signal ? TAI_ERRAND_WAIT : DUTIES[request->verb].errand,
                   .enemy = request->enemy,
                   .item = request->item ? request->item->id : (tai_item_id){0},
                   .objective = request->objective}};
    if (request->verb == TAI_VERB_PLANT) {
        command.errand.objective = tai_landmarks_bomb(ai->game);
    } else if (request->verb == TAI_VERB_FALL_BACK) {
        command.errand.objective =
            tai_landmarks_bomb(ai->game) ? NULL : tai_team_ai_least_defended(ai);
    } else if (request->verb == TAI_VERB_FETCH) {
        command.objective = NULL;
    } else if (request->verb == TAI_VERB_RECOVER && request->objective->owner != ai->team) {
        command.role = TAI_ROLE_ATTACK;
        command.errand.enemy = request->objective->carrier;
    }
    return command;
}

static void give(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                 const tai_request *request)
{
    tai_command command = command_for(ai, giver, request);
    const bool where_it_stands = command.hold && !request->has_spot && !giver->present;
    if (where_it_stands) {
        command.spot = tai_recruit_body(recruit)->position;
    } else if (ai->game->mode->interpret && command.errand.kind == TAI_ERRAND_NONE) {
        ai->game->mode->interpret(&ai->side, &command);
    }
    tai_team_ai_command(ai, recruit, &command);
}

static void stand_still(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver)
{
    const tai_player *body = tai_recruit_body(recruit);
    const tai_command command = {.giver = giver,
                                 .role = TAI_ROLE_FOLLOW,
                                 .hold = true,
                                 .spot =
                                     body->alive ? body->position : recruit->member.spawn.position};
    tai_team_ai_command(ai, recruit, &command);
}

/* Another of the same owner's, or NULL. */
static tai_objective *alternative_to(const tai_team_ai *ai, const tai_objective *objective)
{
    for (int i = 0; objective && i < ai->game->field.objective_count; i++) {
        tai_objective *other = &ai->game->field.objectives[i];
        if (other != objective && !other->disabled && other->kind == objective->kind &&
            (other->owner == objective->owner || other->kind == TAI_OBJECTIVE_HOLD)) {
            return other;
        }
    }
    return NULL;
}

/* Merely dismissed, an attacker or a defender would be sent back to what it was doing. */
static void desist(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                   const tai_request *request)
{
    tai_request instead = {.verb = request->verb,
                           .objective = alternative_to(ai, request->objective)};
    if (request->verb != TAI_VERB_ATTACK && request->verb != TAI_VERB_DEFEND) {
        tai_team_ai_dismiss(ai, recruit);
        return;
    }
    if (!instead.objective) {
        instead.verb = request->verb == TAI_VERB_ATTACK ? TAI_VERB_DEFEND : TAI_VERB_ATTACK;
    }
    if (instead.verb == TAI_VERB_DEFEND && !tai_team_ai_least_defended(ai)) {
        stand_still(ai, recruit, giver);
        return;
    }
    instead.verb = !instead.objective && instead.verb == TAI_VERB_ATTACK && ai->game->mode->by_side
                       ? TAI_VERB_FREELANCE
                       : instead.verb;
    give(ai, recruit, giver, &instead);
}

static void carry_out_for(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                          const tai_request *request)
{
    const bool has_own_task =
        recruit->order.giver && tai_request_standing(recruit).verb != TAI_VERB_FOLLOW;
    if (request->negated) {
        desist(ai, recruit, giver, request);
    } else if (request->verb == TAI_VERB_DISMISS ||
               (request->verb == TAI_VERB_STOP && has_own_task)) {
        tai_team_ai_dismiss(ai, recruit);
    } else if (request->verb == TAI_VERB_STOP) {
        stand_still(ai, recruit, giver);
    } else if (request->verb == TAI_VERB_GO && recruit->member.errand.kind == TAI_ERRAND_WAIT &&
               !recruit->member.holding) {
        recruit->member.errand = (tai_errand){0};
    } else if (request->verb == TAI_VERB_GO) {
        give(ai, recruit, giver, &(tai_request){.verb = TAI_VERB_ATTACK});
    } else {
        give(ai, recruit, giver, request);
    }
}

/* "def" asks for one more, so the commander may not take away those who were there. */
static void keep_guards_beside(const tai_team_ai *ai, const tai_recruit *newcomer)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.squad == newcomer->member.squad && !recruit->order.giver) {
            recruit->kept_with = newcomer;
        }
    }
}

static void carry_out(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    const bool adds = request->who.more || !tai_audience_is_given(&request->who);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (!recruit->addressed) {
            continue;
        }
        carry_out_for(ai, recruit, giver, request);
        recruit->spoken_for = !request->negated;
        if (adds && request->verb == TAI_VERB_DEFEND && !request->negated) {
            keep_guards_beside(ai, recruit);
        }
    }
}

/* What follows the verb in an acknowledgement. */
static void append_object(const tai_team_ai *ai, const tai_request *request, bool explicit,
                          char reply[TAI_TEXT_SIZE])
{
    tai_request named = {.verb = TAI_VERB_FETCH,
                         .objective = request->objective,
                         .leader = request->leader,
                         .enemy = request->enemy,
                         .item = request->item,
                         .route = request->route};
    char words[TAI_TEXT_SIZE];
    if (!request->objective) {
        tai_text_copy(named.place, sizeof named.place,
                      request->has_spot && request->place[0] == '\0' ? "there" : request->place);
    }
    tai_request_describe(ai, &named, words);
    const char *object = words + strcspn(words, " ");
    if (*object == '\0' && explicit && request->verb <= TAI_VERB_PATROL) {
        object = request->verb == TAI_VERB_FOLLOW ? " you" : " here";
    }
    const char *until = request->verb == TAI_VERB_HOLD ? " until your go" : " on your go";
    const bool at = request->verb == TAI_VERB_REGROUP && *object != '\0';
    tai_text_append(reply, TAI_TEXT_SIZE, "%s%s%s", at ? " at" : "", object,
                    request->on_signal ? until : "");
}

/* It is short, because some games limit chat by the letter. The openers take turns. */
static void acknowledge(tai_team_ai *ai, const tai_request *request, int count, bool alone,
                        char reply[TAI_TEXT_SIZE])
{
    static const char *const openers[] = {"", "OK, ", "Roger, ", "Yes, "};
    const bool terse =
        !alone || request->leader || request->has_spot || request->route.routes.count > 0;
    const char *opener =
        terse ? "" : openers[ai->voice.replies++ % (sizeof openers / sizeof *openers)];
    tai_text_append(reply, TAI_TEXT_SIZE, "%s%s%s", opener, request->negated ? "no longer " : "",
                    DUTIES[request->verb].doing);
    if (opener[0] == '\0') {
        reply[0] = (char)(reply[0] - 'a' + 'A');
    }
    append_object(ai, request, opener[0] == '\0', reply);
    if (count > 1) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%d of us)", count);
    } else if (!alone) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%s)",
                        tai_recruit_body(tai_audience_speaker(ai, &OUTSIDER))->name);
    }
    tai_text_append(reply, TAI_TEXT_SIZE, ".");
}

/* What the speaker tells the team */

static void take_in_sighting(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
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

static void take_note(tai_team_ai *ai, const tai_request *request, char reply[TAI_TEXT_SIZE])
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

static void guess(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                  char reply[TAI_TEXT_SIZE])
{
    char order[TAI_TEXT_SIZE];
    tai_request best = *request;
    if (request->verb == TAI_VERB_UNCLEAR || request->fault[0] != '\0') {
        best = (tai_request){.verb = giver->present ? TAI_VERB_FOLLOW : TAI_VERB_STATUS};
    }
    tai_request_describe(ai, &best, order);
    tai_text_append(reply, TAI_TEXT_SIZE, "Do you mean: %s?", order);
    ai->voice.guess = (tai_guess){giver->id, ai->game->field.scene.now + GUESS_STANDS_MS, ""};
    tai_text_append(ai->voice.guess.line, sizeof ai->voice.guess.line, "%s %s",
                    tai_recruit_body(request->who.named[0])->name, order);
}

/* Lines */

/* One line being acted on. */
typedef struct hearing {
    tai_team_ai *ai;
    const tai_player *giver;
    bool one_request;
    const tai_recruit *speaker; /* of the reply; NULL until there is one */
    tai_status status;
    char *reply;
} hearing;

static void act_on(hearing *heard, tai_request request)
{
    tai_team_ai *ai = heard->ai;
    char reply[TAI_TEXT_SIZE] = "";
    complete(ai, &request);
    const int count = tai_audience_mark(ai, heard->giver, &request);
    const char *refusal =
        request.doubtful ? NULL : tai_objection(ai, heard->giver, &request, count);
    heard->speaker = heard->speaker ? heard->speaker : tai_audience_speaker(ai, heard->giver);
    if (request.doubtful) {
        guess(ai, heard->giver, &request, reply);
    } else if (refusal) {
        tai_text_copy(reply, sizeof reply, refusal);
    } else if (tai_verb_is_question(request.verb)) {
        tai_answer(ai, heard->giver, &request, reply);
    } else if (tai_verb_moves_bots(request.verb)) {
        carry_out(ai, heard->giver, &request);
        acknowledge(ai, &request, count, heard->one_request, reply);
    } else {
        take_note(ai, &request, reply);
    }
    const bool done = !request.doubtful && !refusal;
    if (done && !request.negated) {
        take_in_sighting(ai, heard->giver, &request);
    }
    heard->status = done || heard->status == TAI_OK ? TAI_OK : TAI_ERR_REFUSED;
    if (!strstr(heard->reply, reply)) {
        tai_text_append(heard->reply, TAI_TEXT_SIZE, "%s%s", heard->reply[0] != '\0' ? " " : "",
                        reply);
    }
}

/* The more closely a request says who, the sooner it takes its bots. */
typedef enum turn { NEGATIONS, NAMES, GROUPS, COUNTS, THE_REST, TURN_COUNT } turn;

static turn turn_of(const tai_request *request)
{
    const tai_audience *who = &request->who;
    if (request->negated) {
        return NEGATIONS;
    }
    if (who->named_count > 0 && !who->except) {
        return NAMES;
    }
    if (who->attackers || who->defenders) {
        return GROUPS;
    }
    return who->all && who->count == 0 ? THE_REST : COUNTS;
}

static tai_status act_on_all(tai_team_ai *ai, const tai_player *giver, const tai_request *requests,
                             int count, char reply[TAI_TEXT_SIZE])
{
    hearing heard = {ai, giver, count == 1, NULL, TAI_ERR_NOT_AN_ORDER, reply};
    reply[0] = '\0';
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->spoken_for = false;
    }
    for (int now = 0; now < TURN_COUNT; now++) {
        for (const tai_request *request = requests; request < requests + count; request++) {
            if (turn_of(request) != (turn)now || request->verb == TAI_VERB_YES) {
                continue;
            }
            if (request->verb == TAI_VERB_CLAIM) {
                tai_humans_note_claim(ai, giver, request->objective);
            } else {
                act_on(&heard, *request);
            }
        }
    }
    if (heard.speaker && giver->present) {
        tai_talk_reply(ai, tai_recruit_body(heard.speaker), reply);
    }
    return heard.status;
}

tai_status tai_orders_obey(tai_team_ai *ai, const tai_player *giver, const tai_request *request,
                           char reply[TAI_TEXT_SIZE])
{
    return act_on_all(ai, giver ? giver : &OUTSIDER, request, 1, reply);
}

tai_status tai_orders_hear(tai_team_ai *ai, const tai_player *giver, const char *line,
                           char reply[TAI_TEXT_SIZE])
{
    tai_requests requests;
    tai_guess *pending = &ai->voice.guess;
    giver = giver ? giver : &OUTSIDER;
    tai_requests_read(ai, giver, line, &requests);
    if (pending->giver.bits == giver->id.bits && ai->game->field.scene.now < pending->until) {
        pending->until = 0;
        if (requests.count == 1 && requests.list[0].verb == TAI_VERB_YES) {
            tai_requests_read(ai, giver, pending->line, &requests);
        }
    }
    return act_on_all(ai, giver, requests.list, requests.count, reply);
}

void tai_orders_describe(const tai_team_ai *ai, const tai_recruit *recruit,
                         char text[TAI_TEXT_SIZE])
{
    text[0] = '\0';
    if (recruit->order.giver) {
        const tai_request standing = tai_request_standing(recruit);
        tai_request_describe(ai, &standing, text);
    }
}

#include "teamai/orders/obey.h"

#include "teamai/orders/acknowledge.h"
#include "teamai/orders/answers.h"
#include "teamai/orders/audience.h"
#include "teamai/orders/commands.h"
#include "teamai/orders/objections.h"
#include "teamai/orders/reading.h"
#include "teamai/orders/reports.h"
#include "teamai/orders/talk.h"

#include <string.h>

enum { GUESS_STANDS_MS = 15000 };

/* Gives the orders that come from outside the game. */
static const tai_player OUTSIDER = {.name = "the admin", .team = TAI_TEAM_NONE};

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
    tai_commands_complete(ai, &request);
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
        tai_commands_give(ai, heard->giver, &request);
        tai_acknowledge(
            ai, &request, count,
            heard->one_request ? NULL : tai_recruit_body(tai_audience_speaker(ai, heard->giver)),
            reply);
    } else {
        tai_reports_take(ai, heard->giver, &request, reply);
    }
    const bool done = !request.doubtful && !refusal;
    if (done && !request.negated) {
        tai_reports_file_enemies(ai, heard->giver, &request);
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
            if (turn_of(request) == (turn)now && request->verb != TAI_VERB_YES) {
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

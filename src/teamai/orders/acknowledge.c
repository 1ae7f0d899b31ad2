#include "teamai/orders/acknowledge.h"

#include <string.h>

static const char *const DOING[] = {
    [TAI_VERB_FOLLOW] = "following",
    [TAI_VERB_HOLD] = "holding",
    [TAI_VERB_WATCH] = "watching",
    [TAI_VERB_PATROL] = "patrolling",
    [TAI_VERB_ATTACK] = "attacking",
    [TAI_VERB_DEFEND] = "defending",
    [TAI_VERB_FREELANCE] = "roaming",
    [TAI_VERB_HUNT] = "hunting",
    [TAI_VERB_RECOVER] = "going after",
    [TAI_VERB_ESCORT] = "escorting our carrier",
    [TAI_VERB_FALL_BACK] = "falling back",
    [TAI_VERB_REGROUP] = "regrouping",
    [TAI_VERB_PLANT] = "planting at",
    [TAI_VERB_DEFUSE] = "defusing at",
    [TAI_VERB_FETCH] = "getting",
    [TAI_VERB_DROP] = "bringing",
    [TAI_VERB_DISMISS] = "back to work",
    [TAI_VERB_STOP] = "stopping",
    [TAI_VERB_GO] = "going in",
};

/* What follows the verb in an acknowledgement. */
static void append_object(const tai_team_ai *ai, const tai_request *request, bool explicit,
                          char reply[TAI_TEXT_SIZE])
{
    tai_request named = {.verb = request->verb == TAI_VERB_DROP ? TAI_VERB_DROP : TAI_VERB_FETCH,
                         .weapons = request->weapons,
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
void tai_acknowledge(tai_team_ai *ai, const tai_request *request, int count,
                     const tai_player *signer, char reply[TAI_TEXT_SIZE])
{
    static const char *const openers[] = {"", "OK, ", "Roger, ", "Yes, "};
    const bool terse =
        signer || request->leader || request->has_spot || request->route.routes.count > 0;
    const char *opener =
        terse ? "" : openers[ai->voice.replies++ % (sizeof openers / sizeof *openers)];
    tai_text_append(reply, TAI_TEXT_SIZE, "%s%s%s", opener, request->negated ? "no longer " : "",
                    DOING[request->verb]);
    if (opener[0] == '\0') {
        reply[0] = (char)(reply[0] - 'a' + 'A');
    }
    append_object(ai, request, opener[0] == '\0', reply);
    if (count > 1) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%d of us)", count);
    } else if (signer) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%s)", signer->name);
    }
    tai_text_append(reply, TAI_TEXT_SIZE, ".");
}

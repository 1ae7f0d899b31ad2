#include "hosts/halflife/radio.h"

#include "hosts/halflife/host.h"

#include <strings.h>

enum { ANSWER_WITHIN_MS = 1500 };

void hl_radio_hear(hl_host *host, int speaker, const char *sentence)
{
    const hl_call *call = host->profile.calls;
    while (call->subject.text[0] != '\0' && strcasecmp(call->subject.text, sentence) != 0) {
        call++;
    }
    const plugin_seat *seat = hl_seat(host, speaker);
    /* The game has a player call "go" as a round starts, and that is no order. */
    if (call->order.text[0] == '\0' || host->radio.caller != speaker + 1 ||
        seat->team == TAI_TEAM_NONE) {
        return;
    }
    /* Each teammate is sent a copy. */
    struct hl_heard *last = &host->radio.teams[seat->team];
    if (last->call != call || last->speaker != speaker || last->at_ms != hl_now_ms(host)) {
        const tai_status status = tai_player_say(hl_world(host), seat->id, call->order.text);
        *last = (struct hl_heard){call, speaker, hl_now_ms(host), true, status != TAI_OK};
    }
}

bool hl_radio_answer(hl_host *host, int slot)
{
    struct hl_heard *last = &host->radio.teams[hl_seat(host, slot)->team];
    const bool due = last->unanswered && hl_now_ms(host) <= last->at_ms + ANSWER_WITHIN_MS;
    last->unanswered = false;
    if (!due || !host->slots[slot].alive) {
        return false;
    }
    hl_command_run(host, slot,
                   last->refused ? host->profile.mod.refusal.text : last->call->answer.text);
    return !last->refused && !last->call->also_in_chat && last->call->answer.text[0] != '\0';
}

#include "hosts/halflife/votes.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

/* 0 unless the command has one argument, a number above 0. Nobody can vote for herself. */
static int choice_of(const hl_host *host, const hl_vote *vote, int slot)
{
    const hl_engine *engine = &host->server.engine;
    const long choice = engine->argc() == 2 ? strtol(engine->argv(1), NULL, 10) : 0;
    const bool own = vote->on_teammate && choice == engine->user_id(hl_player(host, slot));
    return choice > 0 && choice < INT_MAX && !own ? (int)choice : 0;
}

void hl_votes_hear_command(hl_votes *votes, const hl_host *host, int slot)
{
    if (slot == TAI_NO_SLOT || !host->level.begun || hl_slot_info(host, slot)->is_bot) {
        return;
    }
    const hl_engine *engine = &host->server.engine;
    for (int i = 0; host->profile.votes[i].subject.text[0] != '\0'; i++) {
        const hl_vote *vote = &host->profile.votes[i];
        if (strcasecmp(engine->argv(0), vote->subject.text) != 0 ||
            choice_of(host, vote, slot) == 0) {
            continue;
        }
        const hl_cvar *share =
            vote->share_cvar.text[0] != '\0' ? engine->cvar(vote->share_cvar.text) : NULL;
        tai_plugin_poll *poll = &votes->polls[i];
        poll->size = sizeof *poll;
        poll->share = share != NULL ? share->value : 0;
        poll->teams_apart = vote->on_teammate;
        poll->spectators_vote = true;
        tai_plugin_hear_answer(host->plugin, poll, slot, choice_of(host, vote, slot));
    }
}

/* The mod does not say that a vote is over. It is once the bots have joined in, so those that come
 * later must not vote again. */
static void close_poll(tai_plugin_poll *poll, const hl_host *host,
                       const bool decided[TAI_MAX_TEAMS])
{
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_team team = hl_slot_info(host, slot)->team;
        if (!poll->teams_apart || (team != TAI_TEAM_NONE && decided[team])) {
            tai_plugin_hear_answer(host->plugin, poll, slot, TAI_ANSWER_NONE);
        }
    }
}

static void cast(tai_plugin_poll *poll, const hl_vote *vote, hl_host *host)
{
    bool decided[TAI_MAX_TEAMS] = {0};
    bool any = false;
    int choice = 0;
    for (int slot; (slot = tai_plugin_next_answer(host->plugin, poll, &choice)) != TAI_NO_SLOT;) {
        char line[sizeof vote->subject.text + sizeof " 2147483647"];
        (void)snprintf(line, sizeof line, "%s %d", vote->subject.text, choice);
        any = decided[hl_slot_info(host, slot)->team] = true;
        hl_run_command(host, slot, line);
    }
    if (any) {
        close_poll(poll, host, decided);
    }
}

void hl_votes_cast(hl_votes *votes, hl_host *host)
{
    for (int i = 0; i < HL_MAX_VOTES; i++) {
        if (votes->polls[i].size != 0) {
            cast(&votes->polls[i], &host->profile.votes[i], host);
        }
    }
}

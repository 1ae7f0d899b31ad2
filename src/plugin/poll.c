/* Votes and ready-ups, in which the bots side with the humans. */
#include "plugin/plugin.h"

#include <math.h>
#include <string.h>

/* The answers of the humans who have a say in one decision. */
typedef struct electorate {
    int answers[TAI_POLL_SLOTS];
    int count;
} electorate;

static bool is_whole(const tai_plugin_poll *poll)
{
    return poll != NULL && poll->size >= sizeof *poll;
}

/* Of the slots that a poll has ballots for. */
static int slot_count(const tai_plugin *plugin, const tai_plugin_poll *poll)
{
    const int count =
        plugin->shooter != NULL && is_whole(poll) ? tai_plugin_info(plugin).slot_count : 0;
    return count < TAI_POLL_SLOTS ? count : TAI_POLL_SLOTS;
}

static const tai_shooter_player *player_in(const tai_plugin *plugin, int slot)
{
    return tai_shooter_player_in(plugin->shooter, slot);
}

static bool is_human(const tai_plugin *plugin, const tai_shooter_player *player)
{
    if (player->id.bits == 0 || player->is_bot) {
        return false;
    }
    tai_player_info info = {.size = sizeof info};
    return tai_player_get(tai_shooter_world(plugin->shooter), player->id, &info) == TAI_OK &&
           info.is_human;
}

/* A ballot is not inherited with the slot. */
static int answer_of(const tai_plugin *plugin, const tai_plugin_poll *poll, int slot)
{
    const struct tai_plugin_ballot *ballot = &poll->ballots[slot];
    return ballot->player.bits == player_in(plugin, slot)->id.bits ? ballot->answer
                                                                   : TAI_ANSWER_NONE;
}

static void gather(const tai_plugin *plugin, const tai_plugin_poll *poll, tai_team team,
                   electorate *humans)
{
    const int slots = slot_count(plugin, poll);
    humans->count = 0;
    for (int slot = 0; slot < slots; slot++) {
        const tai_shooter_player *player = player_in(plugin, slot);
        const bool has_say = poll->teams_apart
                                 ? player->team == team
                                 : player->team != TAI_TEAM_NONE || poll->spectators_vote;
        const int answer = answer_of(plugin, poll, slot);
        if (has_say && answer != TAI_ANSWER_EXCUSED && is_human(plugin, player)) {
            humans->answers[humans->count++] = answer;
        }
    }
}

static int support(const electorate *humans, int answer)
{
    int count = 0;
    for (int i = 0; i < humans->count; i++) {
        count += humans->answers[i] == answer;
    }
    return count;
}

static int verdict(const tai_plugin_poll *poll, const electorate *humans)
{
    if (poll->kind == TAI_POLL_READY) {
        return support(humans, TAI_ANSWER_YES) == humans->count ? TAI_ANSWER_YES : TAI_ANSWER_NO;
    }
    const float needed = roundf(fminf(poll->share, 1.0F) * (float)humans->count);
    for (int i = 0; i < humans->count; i++) {
        const int answer = humans->answers[i];
        const int votes = answer != TAI_ANSWER_NONE ? support(humans, answer) : 0;
        if (answer == TAI_ANSWER_NO ? 2 * votes >= humans->count
                                    : 2 * votes > humans->count && (float)votes >= needed) {
            return answer;
        }
    }
    return TAI_ANSWER_NONE;
}

void tai_plugin_clear_poll(tai_plugin_poll *poll)
{
    if (is_whole(poll)) {
        memset(poll->ballots, 0, sizeof poll->ballots);
    }
}

void tai_plugin_hear_answer(const tai_plugin *plugin, tai_plugin_poll *poll, int slot, int answer)
{
    const int slots = slot_count(plugin, poll);
    if (slot < 0 || slot >= slots || answer < TAI_ANSWER_EXCUSED) {
        return;
    }
    const tai_shooter_player *player = player_in(plugin, slot);
    poll->ballots[slot] = (struct tai_plugin_ballot){player->id, answer};
    if (poll->kind == TAI_POLL_READY || player->is_bot || answer == TAI_ANSWER_EXCUSED) {
        return;
    }
    for (int other = 0; other < slots; other++) {
        if (player_in(plugin, other)->is_bot) {
            poll->ballots[other].answer = TAI_ANSWER_NONE;
        }
    }
}

/* Must a bot that last said `said` speak, to be counted for `wanted`? One that has never been ready
 * has nothing to take back. */
static bool must_speak(const tai_plugin_poll *poll, int said, int wanted)
{
    if (poll->kind == TAI_POLL_READY && wanted == TAI_ANSWER_NO) {
        return said == TAI_ANSWER_YES;
    }
    return wanted != TAI_ANSWER_NONE && wanted != said && said != TAI_ANSWER_EXCUSED;
}

int tai_plugin_next_answer(const tai_plugin *plugin, tai_plugin_poll *poll, int *answer)
{
    const int slots = answer != NULL ? slot_count(plugin, poll) : 0;
    tai_team decided = TAI_TEAM_NONE; /* the team that `wanted` was worked out for */
    int wanted = TAI_ANSWER_NONE;
    for (int slot = 0; slot < slots; slot++) {
        const tai_shooter_player *bot = player_in(plugin, slot);
        if (!bot->is_bot || bot->team == TAI_TEAM_NONE) {
            continue;
        }
        if (decided == TAI_TEAM_NONE || (poll->teams_apart && decided != bot->team)) {
            electorate humans;
            gather(plugin, poll, bot->team, &humans);
            wanted = verdict(poll, &humans);
            decided = bot->team;
        }
        if (must_speak(poll, answer_of(plugin, poll, slot), wanted)) {
            poll->ballots[slot] = (struct tai_plugin_ballot){bot->id, wanted};
            *answer = wanted;
            return slot;
        }
    }
    return TAI_NO_SLOT;
}

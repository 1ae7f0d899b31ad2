#include "shooter/balance.h"

#include "shooter/state.h"

enum {
    FIRST_PAUSE_MS = 10000,
    SHORT_PAUSES = 4, /* the cause may soon pass */
    PAUSE_DOUBLINGS = 6,
    CALM_MS = 600000, /* after a pause, this long without a rebuff starts the count again */
    FIRST_RETRY_MS = 3000,
    RETRY_DOUBLINGS = 3,
    WORTH_TELLING = 3 /* times in a row */
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

/* True only at the first call. */
static bool once(bool *told)
{
    const bool first = !*told;
    *told = true;
    return first;
}

void plugin_balance_note_move(plugin *self, const plugin_seat *seat, tai_team to)
{
    if (seat->team != to && seat->team != TAI_TEAM_NONE && to != TAI_TEAM_NONE) {
        self->balance.gains[seat->team]--;
        self->balance.gains[to]++;
        self->balance.bot_moved |= seat->is_bot;
    }
}

/* The size at which fill leaves the team alone, now that it has gained that many players. */
static int size_after(const plugin *self, tai_team team, int gain)
{
    const tai_team_info info = plugin_team(self, team);
    const int present = info.bot_count + info.human_count;
    /* On a full server a team is smaller than its size, and must not stay in want of more. */
    const int size = self->free_seats > 0 ? most(info.wanted_size + gain, present) : present;
    return least(size, TAI_MAX_TEAM_SIZE);
}

/* Humans who moved along with a bot were moved by the game too, as when it swaps the sides. */
void plugin_balance_settle(plugin *self)
{
    plugin_balance *balance = &self->balance;
    bool resized = false;
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (balance->bot_moved && balance->gains[team] != 0) {
            balance->sizes[team] = size_after(self, (tai_team)team, balance->gains[team]);
            balance->resized[team] = resized = true;
        }
        balance->gains[team] = 0;
    }
    balance->bot_moved = false;
    if (!resized) {
        return;
    }
    plugin_apply_sizes(self);
    if (once(&balance->told_of_move)) {
        plugin_note(self, "the game moved a bot to another team; its sizes stand for this map");
    }
}

void plugin_limit_team(plugin *self, tai_team team, int limit)
{
    plugin_balance *balance = &self->balance;
    if (!balance->limited[team] || balance->limits[team] != limit) {
        balance->limited[team] = true;
        balance->limits[team] = limit;
        plugin_apply_sizes(self);
    }
}

bool plugin_balance_is_paused(const plugin *self)
{
    return self->now_ms < self->balance.paused_until_ms;
}

static void pause_fill(plugin *self)
{
    plugin_balance *balance = &self->balance;
    if (plugin_balance_is_paused(self)) {
        return;
    }
    if (self->now_ms > balance->paused_until_ms + CALM_MS) {
        balance->rebuffs = 0;
    }
    const int doublings = least(most(++balance->rebuffs - SHORT_PAUSES, 0), PAUSE_DOUBLINGS);
    balance->paused_until_ms = self->now_ms + ((uint64_t)FIRST_PAUSE_MS << doublings);
}

void plugin_balance_note_refusal(plugin *self, const char *name)
{
    pause_fill(self);
    if (once(&self->balance.told_of_refusal)) {
        plugin_note(self, "the game refused %s; bots will try again in %d s, then ever less often",
                    name, FIRST_PAUSE_MS / 1000);
    }
}

void plugin_report_kick(plugin *self)
{
    pause_fill(self);
    if (self->balance.rebuffs >= WORTH_TELLING && once(&self->balance.told_of_kicks)) {
        plugin_note(self, "the game keeps removing bots, so they will return ever less often");
    }
}

uint32_t plugin_report_team_refusal(plugin *self, int seat, int count)
{
    const plugin_seat *bot = &self->seats[seat];
    if (count >= WORTH_TELLING && once(&self->balance.told_of_wait)) {
        plugin_note(self, "the game keeps %s off the %s team; it will wait for a place", bot->name,
                    tai_team_colour(bot->team));
    }
    return (uint32_t)FIRST_RETRY_MS << least(most(count - 1, 0), RETRY_DOUBLINGS);
}

void plugin_balance_forget(plugin *self, tai_team team)
{
    self->balance.resized[team] = false;
    self->balance.rebuffs = 0;
    self->balance.paused_until_ms = 0;
}

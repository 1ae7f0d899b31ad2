#include "shooter/slots.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static const tai_shooter_player NOBODY = {.size = sizeof NOBODY, .team = TAI_TEAM_NONE};

static int min_int(int a, int b)
{
    return a < b ? a : b;
}

static int max_int(int a, int b)
{
    return a > b ? a : b;
}

static tai_team_info team_of(const tai_slots *slots, tai_team team)
{
    tai_team_info info = {.size = sizeof info};
    (void)tai_team_get(slots->world, team, &info);
    return info;
}

const tai_shooter_player *tai_slots_player(const tai_slots *slots, int slot)
{
    return slot >= 0 && slot < slots->count ? &slots->players[slot] : &NOBODY;
}

int tai_slots_find(const tai_slots *slots, tai_player_id id)
{
    for (int slot = 0; slot < slots->count && id.bits != 0; slot++) {
        if (slots->players[slot].id.bits == id.bits) {
            return slot;
        }
    }
    return TAI_NO_SLOT;
}

int tai_slots_free(const tai_slots *slots)
{
    int empty = 0;
    for (int slot = 0; slot < slots->count && !slots->game_counts_free; slot++) {
        empty += slots->players[slot].id.bits == 0;
    }
    return slots->game_counts_free ? slots->free : empty;
}

void tai_slots_set_free(tai_slots *slots, int count)
{
    slots->game_counts_free = true;
    slots->free = min_int(max_int(count, -slots->count), slots->count);
}

/* Team sizes */

int tai_slots_bot_teams(const tai_slots *slots)
{
    return tai_world_has_teams(slots->world) ? slots->bot_teams : min_int(slots->bot_teams, 1);
}

tai_team tai_slots_team_for(const tai_slots *slots, tai_team team)
{
    return team == TAI_TEAM_NONE || tai_world_has_teams(slots->world) ? team : TAI_TEAM_RED;
}

/* Gives the world `sizes`, or those that the game has made of them. */
static void apply_sizes(tai_slots *slots)
{
    const tai_balance *balance = &slots->balance;
    for (tai_team team = TAI_TEAM_RED; (int)team < slots->team_count; team++) {
        const int size = balance->resized[team] ? balance->sizes[team] : slots->sizes[team];
        (void)tai_team_set_fill(slots->world, team,
                                (int)team < tai_slots_bot_teams(slots) ? size : 0);
        if (balance->limited[team] && team_of(slots, team).wanted_size > balance->limits[team]) {
            (void)tai_team_set_fill(slots->world, team, balance->limits[team]);
        }
    }
}

void tai_slots_set_bot_teams(tai_slots *slots, int count)
{
    slots->bot_teams = count;
    apply_sizes(slots);
}

void tai_slots_set_size(tai_slots *slots, tai_team team, int size)
{
    slots->sizes[team] = size;
    slots->balance.resized[team] = false;
    slots->balance.refusals = 0;
    slots->balance.paused_until_ms = 0;
    apply_sizes(slots);
}

void tai_slots_limit_team(tai_slots *slots, tai_team team, int limit)
{
    tai_balance *balance = &slots->balance;
    if (!balance->limited[team] || balance->limits[team] != limit) {
        balance->limited[team] = true;
        balance->limits[team] = limit;
        apply_sizes(slots);
    }
}

tai_shooter_sizing tai_slots_sizing(const tai_slots *slots, tai_team team)
{
    const tai_balance *balance = &slots->balance;
    if (balance->limited[team] && balance->limits[team] == team_of(slots, team).wanted_size) {
        return TAI_SIZED_BY_LIMIT;
    }
    return balance->resized[team] ? TAI_SIZED_BY_GAME : TAI_SIZED_AS_ASKED;
}

void tai_slots_start_afresh(tai_slots *slots)
{
    slots->balance = (tai_balance){0};
    apply_sizes(slots);
}

void tai_slots_begin_map(tai_slots *slots)
{
    for (int slot = 0; slot < slots->count; slot++) {
        tai_slots_set_team(slots, slot, slots->players[slot].team);
    }
    tai_slots_start_afresh(slots);
}

bool tai_slots_init(tai_slots *slots, tai_world *world, const tai_shooter_def *game,
                    tai_admin *admin)
{
    tai_world_def def = {.size = sizeof def};
    (void)tai_world_recall(world, &def);
    const tai_allocator allocator = tai_world_allocator(world);
    const size_t count = (size_t)def.max_players;
    *slots = (tai_slots){.world = world,
                         .game = game,
                         .admin = admin,
                         .count = def.max_players,
                         .players = tai_allocate(&allocator, count, sizeof *slots->players),
                         .team_count = def.team_count,
                         .bot_teams = def.team_count,
                         .silent_until_ms = tai_allocate(&allocator, count, sizeof(uint64_t))};
    if (slots->players == NULL || slots->silent_until_ms == NULL) {
        return false;
    }
    for (int slot = 0; slot < slots->count; slot++) {
        slots->players[slot] = NOBODY;
    }
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        slots->sizes[team] = TAI_FILL_ROSTER;
    }
    apply_sizes(slots);
    return true;
}

void tai_slots_release(tai_slots *slots, const tai_allocator *allocator)
{
    tai_release(allocator, slots->players);
    tai_release(allocator, slots->silent_until_ms);
}

/* Giving way when the game moves, refuses or removes bots */

enum {
    FIRST_PAUSE_MS = 10000,
    SHORT_PAUSES = 4, /* the first few pauses do not grow, since the cause may soon pass */
    PAUSE_DOUBLINGS = 6,
    CALM_MS = 600000, /* after this long without a refusal or kick, pauses start short again */
    FIRST_RETRY_MS = 3000,
    RETRY_DOUBLINGS = 3,
    WORTH_TELLING = 3 /* times in a row */
};

/* The size at which fill leaves the team alone, now that it has gained that many players. */
static int size_after(const tai_slots *slots, tai_team team, int gain)
{
    const tai_team_info info = team_of(slots, team);
    const int present = info.bot_count + info.human_count;
    /* On a full server a team is below its size, and must not go on asking for more. */
    const bool has_room = tai_slots_free(slots) > 0;
    return min_int(has_room ? max_int(info.wanted_size + gain, present) : present,
                   TAI_MAX_TEAM_SIZE);
}

/* If the game has moved a bot since the last step, the teams keep the sizes that it gave them.
 * Humans who moved along with a bot were moved by the game too, as when it swaps the sides. */
static void accept_moves(tai_slots *slots)
{
    tai_balance *balance = &slots->balance;
    bool resized = false;
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (balance->bot_moved && balance->gains[team] != 0) {
            balance->sizes[team] = size_after(slots, (tai_team)team, balance->gains[team]);
            balance->resized[team] = resized = true;
        }
        balance->gains[team] = 0;
    }
    balance->bot_moved = false;
    if (!resized) {
        return;
    }
    apply_sizes(slots);
    if (tai_admin_is_news(slots->admin, "moved")) {
        tai_admin_tell(slots->admin,
                       "the game moved a bot to another team; its sizes stand for this map");
    }
}

/* Is it too soon to offer the game another bot? */
static bool is_fill_paused(const tai_slots *slots)
{
    return slots->now_ms < slots->balance.paused_until_ms;
}

static void pause_fill(tai_slots *slots)
{
    tai_balance *balance = &slots->balance;
    if (is_fill_paused(slots)) {
        return;
    }
    if (slots->now_ms > balance->paused_until_ms + CALM_MS) {
        balance->refusals = 0;
    }
    const int doublings = min_int(max_int(++balance->refusals - SHORT_PAUSES, 0), PAUSE_DOUBLINGS);
    balance->paused_until_ms = slots->now_ms + ((uint64_t)FIRST_PAUSE_MS << doublings);
}

void tai_slots_note_kick(tai_slots *slots, int slot)
{
    tai_slots_clear(slots, slot);
    pause_fill(slots);
    if (slots->balance.refusals >= WORTH_TELLING && tai_admin_is_news(slots->admin, "kicked")) {
        tai_admin_tell(slots->admin,
                       "the game keeps removing bots, so they will return ever less often");
    }
}

uint32_t tai_slots_note_refusal(tai_slots *slots, int slot, int count)
{
    const tai_shooter_player *bot = tai_slots_player(slots, slot);
    if (count >= WORTH_TELLING && bot->is_bot && tai_admin_is_news(slots->admin, "kept off")) {
        if (tai_world_has_teams(slots->world)) {
            tai_admin_tell(slots->admin,
                           "the game keeps %s off the %s team; it will wait for a place", bot->name,
                           tai_team_colour(bot->team));
        } else {
            tai_admin_tell(slots->admin, "the game keeps %s out of play; it will wait for a place",
                           bot->name);
        }
    }
    return (uint32_t)FIRST_RETRY_MS << min_int(max_int(count, 1) - 1, RETRY_DOUBLINGS);
}

/* Players */

void tai_slots_set_team(tai_slots *slots, int slot, tai_team team)
{
    tai_shooter_player *player = &slots->players[slot];
    team = tai_slots_team_for(slots, team);
    if (player->team == team) {
        return;
    }
    if (player->team != TAI_TEAM_NONE && team != TAI_TEAM_NONE) {
        slots->balance.gains[player->team]--;
        slots->balance.gains[team]++;
        slots->balance.bot_moved |= player->is_bot;
    }
    (void)tai_player_set_team(slots->world, player->id, team);
    player->team = team;
}

tai_status tai_slots_set_player(tai_slots *slots, int slot, const tai_player_def *def,
                                tai_error *error)
{
    tai_shooter_player *player = &slots->players[slot];
    if (player->id.bits == 0) {
        tai_player_def placed = *def;
        placed.team = tai_slots_team_for(slots, def->team);
        const tai_status status = tai_player_add(slots->world, &placed, &player->id, error);
        if (status != TAI_OK) {
            return status;
        }
        player->team = placed.team;
    }
    tai_slots_set_team(slots, slot, def->team);
    /* The name stays byte for byte, since a game may show one that is not UTF-8. */
    if (def->name != player->name) {
        (void)snprintf(player->name, sizeof player->name, "%s", def->name);
    }
    return TAI_OK;
}

void tai_slots_clear(tai_slots *slots, int slot)
{
    (void)tai_player_remove(slots->world, slots->players[slot].id);
    slots->players[slot] = NOBODY;
}

bool tai_slots_admit_bot(tai_slots *slots, tai_player_id bot)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(slots->world, bot, &info);
    tai_shooter_player made = {.size = sizeof made, .id = bot, .team = info.team, .is_bot = true};
    memcpy(made.name, info.name, sizeof made.name);
    const int slot = slots->game->add_bot(slots->game->user, info.team, made.name);
    made.name[sizeof made.name - 1] = '\0';
    if (slot >= 0 && slot < slots->count) {
        tai_slots_clear(slots, slot);
        slots->players[slot] = made;
        slots->free--;
        return true;
    }
    (void)tai_player_remove(slots->world, bot);
    pause_fill(slots);
    if (slot != TAI_NO_SLOT && tai_admin_is_news(slots->admin, "add_bot")) {
        tai_admin_tell(slots->admin, "add_bot returned slot %d; slots are from 0 to %d", slot,
                       slots->count - 1);
    } else if (slot == TAI_NO_SLOT && tai_admin_is_news(slots->admin, "refused")) {
        tai_admin_tell(slots->admin,
                       "the game refused %s; bots will try again in %d s, then ever less often",
                       made.name, FIRST_PAUSE_MS / 1000);
    }
    return false;
}

void tai_slots_remove_bot(tai_slots *slots, int slot)
{
    slots->game->remove_bot(slots->game->user, slot);
    tai_slots_clear(slots, slot);
    slots->free++;
}

/* Team chat, at the pace that the game allows each player */

static chat_voice voice(void *user, int slot)
{
    const tai_slots *slots = user;
    const tai_shooter_player *player = &slots->players[slot];
    const bool rested = slots->now_ms >= slots->silent_until_ms[slot];
    return player->is_bot ? (chat_voice){player->id, player->team, rested ? CHAT_LONGEST_LINE : 0}
                          : (chat_voice){0};
}

static void say(void *user, int slot, const char *line)
{
    tai_slots *slots = user;
    slots->silent_until_ms[slot] = slots->now_ms + slots->game->chat_gap_ms;
    if (slots->game->say != NULL) {
        slots->game->say(slots->game->user, slot, line);
    }
}

static chat_room room_of(tai_slots *slots)
{
    return (chat_room){.world = slots->world,
                       .now_ms = slots->now_ms,
                       .gap_ms = slots->game->chat_gap_ms,
                       .slot_count = slots->count,
                       .user = slots,
                       .voice = voice,
                       .say = say};
}

/* Steps */

void tai_slots_begin_step(tai_slots *slots, uint32_t elapsed_ms)
{
    slots->now_ms += elapsed_ms;
    accept_moves(slots);
    const int room = tai_slots_free(slots);
    int limit = room > 0 && is_fill_paused(slots) ? 0 : room;
    for (int slot = 0; slot < slots->count; slot++) {
        limit += slots->players[slot].is_bot;
    }
    tai_world_set_bot_limit(slots->world, limit);
}

void tai_slots_take_event(tai_slots *slots, const tai_event *event)
{
    const int slot = tai_slots_find(slots, event->player);
    const chat_room room = room_of(slots);
    if (event->kind == TAI_EVENT_BOT_ADDED) {
        /* A script may have removed a dummy again before this step. */
        tai_player_info bot = {.size = sizeof bot};
        if (tai_player_get(slots->world, event->player, &bot) == TAI_OK) {
            (void)tai_slots_admit_bot(slots, event->player);
        }
    } else if (event->kind == TAI_EVENT_BOT_REMOVED && slot != TAI_NO_SLOT) {
        tai_slots_remove_bot(slots, slot);
    } else if (event->kind == TAI_EVENT_REPLY) {
        tai_chat_pacer_reply(&slots->pacer, &room, event);
    } else if (event->kind == TAI_EVENT_REMARK && team_of(slots, event->team).human_count > 0) {
        /* With nobody to read it, a remark would only fill the server's log. */
        tai_chat_pacer_remark(&slots->pacer, &room, event);
    }
}

void tai_slots_end_step(tai_slots *slots)
{
    const chat_room room = room_of(slots);
    tai_chat_pacer_speak(&slots->pacer, &room);
}

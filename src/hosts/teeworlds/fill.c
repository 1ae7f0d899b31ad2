#include "hosts/teeworlds/fill.h"

#include "base/text.h"

#include <string.h>

/* How many bots there is room for */

enum { SLOTS_LEFT_FREE = 1 };

/* A server gives that setting in a game without teams too. */
static bool balances_teams(const tw_server_state *server)
{
    return server->settings.balances_teams && !server->rules.teamless;
}

static void narrow(tw_capacity *room, int bots, const char *advice)
{
    if (bots < room->bots) {
        *room = (tw_capacity){.bots = bots > 0 ? bots : 0, .advice = advice};
    }
}

static int spare_connections(const tw_server_info *server, int guests)
{
    return server->max_clients - guests - SLOTS_LEFT_FREE;
}

/* Balance only stops bots from joining. Those that are in stay until the server moves them. */
static int balanced_limit(tw_team team, const tw_head_count *guests, const int bots[TW_TEAM_COUNT])
{
    const tw_team other = tw_other_team(team);
    const int may_join =
        guests->players[other] + bots[other] + 1 - guests->players[team] - bots[team];
    return bots[team] + bots[other] + (may_join > 0 ? may_join : 0);
}

tw_capacity tw_capacity_for_bots(const tw_server_state *server, const tw_head_count *guests,
                                 const bool filled[TW_TEAM_COUNT], const int bots[TW_TEAM_COUNT])
{
    tw_capacity room = {TW_MAX_CLIENTS, "a server has at most 64 clients"};
    const int slots = server->settings.player_slots;
    if (!server->info.is_ddnet && slots == TW_MAX_PLAYERS) {
        narrow(&room, slots, "a Teeworlds server has at most 16 players");
    }
    const int spare_slots =
        slots - guests->players[TW_RED] - guests->players[TW_BLUE] - guests->loading;
    /* No setting gives more than the game's maximum. There a human can still join as a spectator,
     * and a bot then gives way, so that full teams of bots remain possible. */
    const int spectators = guests->clients - guests->players[TW_RED] - guests->players[TW_BLUE];
    const bool nobody_waits = !server->info.is_ddnet && slots == TW_MAX_PLAYERS && spectators == 0;
    narrow(&room, nobody_waits ? spare_slots : spare_slots - SLOTS_LEFT_FREE,
           server->info.is_ddnet
               ? "one player slot stays free for a human; raise sv_max_clients, or lower "
                 "sv_spectator_slots, on the server"
               : "one player slot stays free for a human; raise sv_player_slots (at most 16) and "
                 "sv_max_clients on the server");
    narrow(&room, spare_connections(&server->info, guests->clients + guests->loading),
           "one slot stays free for a human; raise sv_max_clients on the server");
    if (balances_teams(server) && filled[TW_RED] != filled[TW_BLUE]) {
        narrow(&room, balanced_limit(filled[TW_RED] ? TW_RED : TW_BLUE, guests, bots),
               "the server keeps the teams even; set sv_teambalance_time 0 on the server, or use "
               "--team both");
    }
    return room;
}

/* Narrows the room on a server that balances teams, when we fill both. */
static void capacity_keep_even(tw_capacity *room, const tw_head_count *guests,
                               const int wanted[TW_TEAM_COUNT])
{
    const int surplus = tw_balance_surplus(wanted, guests->players);
    if (surplus > 0) {
        narrow(room, wanted[TW_RED] + wanted[TW_BLUE] - surplus,
               "the server keeps the teams even; set sv_teambalance_time 0 on the server");
    }
}

bool tw_capacity_for_observer(const tw_server_info *server, int guests)
{
    return spare_connections(server, guests) > 0;
}

/* The census counts those who are still connecting or loading the map. They hold slots, yet a
 * server tells its clients nothing of them, so the census keeps asking as the server
 * browser does. */

enum { URGENT_GAP_MS = 200, USUAL_GAP_MS = 1000 };

/* Leaves it zeroed. */
static void census_clear(tw_census *census)
{
    tw_query_destroy(census->query);
    *census = (tw_census){0};
}

/* True if none of our clients is arriving or leaving. Only then can an answer tell how many of the
 * server's clients are strangers. */
static bool is_settled(const tw_census *census, const tw_slots *slots)
{
    return slots->count == census->own_clients &&
           tw_slots_count_at(slots, TW_CLIENT_CONNECTING) == 0 &&
           tw_slots_count_at(slots, TW_CLIENT_LEAVING) == 0;
}

static void take_answer(tw_census *census, const tw_server_info *info, int guests)
{
    const int clients = tw_clamp(info->clients, 0, TW_MAX_CLIENTS);
    const int strangers = clients - census->own_clients;
    const tw_census_answer answer = {strangers, strangers - guests, clients >= info->max_clients};
    census->earlier = census->answered ? census->latest : answer;
    census->latest = answer;
    census->answered = true;
}

static tai_status ask(tw_census *census, const tw_address *address, uint64_t now_ms,
                      tai_error *error)
{
    if (census->query != NULL) {
        tw_query_repeat(census->query, now_ms);
    } else if (tw_query_create(address, now_ms, &census->query, error) != TAI_OK) {
        return error->status;
    }
    census->asking = true;
    census->asked_ms = now_ms;
    return TAI_OK;
}

/* `guests` is how many strangers the lobby knows. Fails as tw_query_create does. */
static tai_status census_update(tw_census *census, const tw_address *address, const tw_slots *slots,
                                int guests, uint64_t now_ms, tai_error *error)
{
    if (slots->count == 0) {
        census_clear(census);
        return TAI_OK;
    }
    if (!is_settled(census, slots)) {
        census->own_clients = slots->count;
        census->asking = census->latest.full = false;
        return TAI_OK;
    }
    const uint64_t gap_ms = census->urgent ? URGENT_GAP_MS : USUAL_GAP_MS;
    const bool due = census->query == NULL || now_ms - census->asked_ms >= gap_ms;
    if (!census->asking && due && ask(census, address, now_ms, error) != TAI_OK) {
        return error->status;
    }
    if (census->asking) {
        tw_server_info info = {.max_clients = TW_MAX_CLIENTS}; /* silence counts as nobody */
        census->asking = tw_query_update(census->query, now_ms, &info) == TW_QUERY_WAITING;
        if (!census->asking) {
            take_answer(census, &info, guests);
        }
    }
    return TAI_OK;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* How many strangers are loading. It takes two answers in a row, so that a client whom the server
 * turns away at once does not count. One who has entered since the last answer is a guest
 * by now. */
static int census_loading(const tw_census *census, int guests)
{
    const int lasting = least(census->latest.loading, census->earlier.loading);
    return tw_clamp(least(lasting, census->latest.strangers - guests), 0, TW_MAX_CLIENTS);
}

static bool census_is_full(const tw_census *census)
{
    return census->latest.full && census->earlier.full;
}

/* Getting each client onto its team. The server puts a newcomer on the smaller team. One that
 * balances teams ignores any request that would make a team two larger than the other. */

static int team_size(const tw_server_state *server, tw_team team, int left_out)
{
    int size = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_participant *participant = &server->participants[client];
        size += client != left_out && participant->present && participant->team == team;
    }
    return size;
}

/* The newest client in the game has the newest list of players, with itself on it. */
static tw_team next_start_team(const tw_slots *slots)
{
    const tw_client *newest = NULL;
    for (int i = 0; i < slots->count; i++) {
        const tw_client *client = slots->list[i].client;
        if (client->state == TW_CLIENT_IN_GAME &&
            (newest == NULL || client->progress_ms > newest->progress_ms)) {
            newest = client;
        }
    }
    const bool red_larger = newest != NULL && team_size(&newest->server, TW_RED, TW_NOBODY) >
                                                  team_size(&newest->server, TW_BLUE, TW_NOBODY);
    return red_larger ? TW_BLUE : TW_RED;
}

void tw_admit_next(tw_slots *slots, const tw_map_offer *map)
{
    if (tw_slots_count_at(slots, TW_CLIENT_ENTERING) > 0) {
        return;
    }
    const tw_slot *next = NULL;
    for (int i = 0; i < slots->count; i++) {
        const tw_slot *slot = &slots->list[i];
        if (slot->client->state <= TW_CLIENT_OFFERED &&
            (next == NULL || (next->team != slot->team && slot->team == next_start_team(slots)))) {
            next = slot;
        }
    }
    if (next != NULL && next->client->state == TW_CLIENT_OFFERED &&
        tw_same_map(&next->client->offer, map)) {
        tw_client_enter(next->client);
    }
}

/* The team to ask for. A bot that balance keeps off its own team goes to the spectators, which lets
 * another bot change team first. */
static tw_team next_move(const tw_slot *slot, const tw_server_state *server)
{
    if (slot->team == TW_SPECTATORS) {
        return TW_SPECTATORS;
    }
    const int client = slot->client->id;
    const bool barred =
        balances_teams(server) && team_size(server, slot->team, client) >
                                      team_size(server, tw_other_team(slot->team), client);
    return barred || server->settings.teams_locked ? TW_SPECTATORS : slot->team;
}

static void ask_to_move(tw_slot *slot, const tw_client *primary, uint64_t game_ms)
{
    const tw_participant *own = &primary->server.participants[slot->client->id];
    const tw_team move = next_move(slot, &primary->server);
    if (move != own->team && game_ms >= slot->may_ask_team_ms && !primary->view.scoreboard.paused &&
        primary->view.tick >= own->team_fixed_until) {
        tw_client_send(slot->client, tw_request_team(move));
        slot->may_ask_team_ms = game_ms + TW_TEAM_REQUEST_GAP_MS;
    }
}

void tw_place_clients(tw_slots *slots, tai_world *world, uint64_t game_ms, tw_admin_notes *notes)
{
    const tw_client *primary = tw_slots_primary(slots)->client;
    for (int i = 0; i < slots->count; i++) {
        tw_slot *slot = &slots->list[i];
        if (!tw_slot_in_game(slot) || !primary->server.participants[slot->client->id].present) {
            continue;
        }
        const tw_team actual = primary->server.participants[slot->client->id].team;
        if (tw_slot_plays(slot) && actual != slot->team && actual != TW_SPECTATORS) {
            slot->team = actual;
            (void)tai_player_set_team(world, slot->bot, (tai_team)actual);
        }
        slot->placed = actual == slot->team;
        if (slot->placed) {
            continue;
        }
        ask_to_move(slot, primary, game_ms);
        if (primary->server.settings.teams_locked && tw_slot_has_bot(slot)) {
            tw_note_once(notes, "bots cannot join their team while the teams are locked; "
                                "run lock_teams on the server to unlock them");
        }
    }
}

/* Joining and leaving */

enum {
    RETRY_GONE_MS = 1000,
    ENQUIRE_AGAIN_MS = 5000,
    RETRY_TOO_FAST_MS = 5000,
    RETRY_REFUSED_MS = 30000,
    MINUTE_MS = 60000,
    SHORTAGE_NOTED_AFTER_MS = 3000,
    LONGEST_BACK_OFF_MS = 5000
};

static const char observer_name[] = "teamai";

void tw_fill_free(tw_fill *fill)
{
    tw_query_destroy(fill->query);
    fill->query = NULL;
    census_clear(&fill->census);
}

/* Without teams everyone is red, and the one side that we play stands for the whole game. */
static tw_side_def side_of(const tw_fill *fill, tw_team team)
{
    const tw_side_def *sides = fill->def->sides;
    if (!fill->teamless) {
        return sides[team];
    }
    return team == TW_RED ? sides[sides[TW_RED].fill != TAI_FILL_OFF ? TW_RED : TW_BLUE]
                          : (tw_side_def){.fill = TAI_FILL_OFF};
}

static bool fills(const tw_fill *fill, tw_team team)
{
    return side_of(fill, team).fill != TAI_FILL_OFF;
}

void tw_fill_set_sides(tw_fill *fill, bool swap)
{
    tw_side_def *sides = fill->def->sides;
    if (swap) {
        const tw_side_def red = sides[TW_RED];
        sides[TW_RED] = sides[TW_BLUE];
        sides[TW_BLUE] = red;
    }
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        (void)tai_team_set_roster(fill->session->game.world, (tai_team)team,
                                  side_of(fill, team).roster);
    }
}

static void assign(tw_slot *slot, tai_player_id bot, tw_team team)
{
    slot->bot = bot;
    slot->team = team;
    slot->placed = false;
}

void tw_fill_follow_mode(tw_fill *fill)
{
    tw_session *session = fill->session;
    if (fill->teamless != tai_world_has_teams(session->game.world)) {
        return;
    }
    fill->teamless = !fill->teamless;
    tw_fill_set_sides(fill, false);
    for (int i = 0; i < session->slots.count; i++) {
        tw_slot *slot = &session->slots.list[i];
        if (tw_slot_has_bot(slot) && !fills(fill, slot->team)) {
            assign(slot, slot->bot, tw_other_team(slot->team));
            (void)tai_player_set_team(session->game.world, slot->bot, (tai_team)slot->team);
        }
    }
}

/* Returns how many bots the team wants. The core takes another teamai's bots for humans. They are
 * not counted, or two processes on one team would keep making room for each other. */
static int set_fill(tw_fill *fill, tw_team team, const tw_head_count *guests)
{
    tai_world *world = fill->session->game.world;
    const int setting = side_of(fill, team).fill;
    (void)tai_team_set_fill(world, (tai_team)team, setting);
    tai_team_info info = {.size = sizeof info};
    if (setting == TAI_FILL_OFF || tai_team_get(world, (tai_team)team, &info) != TAI_OK) {
        return tw_slots_count_bots(&fill->session->slots, team);
    }
    const int size = info.wanted_size + guests->bots[team];
    (void)tai_team_set_fill(world, (tai_team)team, size);
    return size > guests->players[team] ? size - guests->players[team] : 0;
}

/* Two processes that take the last slots together must both give one up. A random wait before
 * growing again keeps them from doing so for ever. */
static void take_room(tw_fill *fill, int room, int bots, const tw_head_count *guests)
{
    const tw_session *session = fill->session;
    if (room < bots && guests->bots[TW_RED] + guests->bots[TW_BLUE] > 0) {
        fill->random.state += (uint64_t)tw_slots_primary(&session->slots)->client->id;
        fill->may_grow_ms = session->time_ms + tai_random_below(&fill->random, LONGEST_BACK_OFF_MS);
    }
    fill->room = room;
}

static void note_shortage(tw_fill *fill, tw_capacity room, int wanted)
{
    const uint64_t time_ms = fill->session->time_ms;
    if (room.bots >= wanted) {
        fill->last_roomy_ms = time_ms;
    } else if (time_ms - fill->last_roomy_ms >= SHORTAGE_NOTED_AFTER_MS || room.bots == 0) {
        tw_note_once(fill->notes, "not all the bots can join: %s", room.advice);
    }
}

static bool may_join(const tw_fill *fill)
{
    return !fill->crowded && fill->now_ms >= fill->may_join_ms &&
           tw_slots_count_at(&fill->session->slots, TW_CLIENT_LEAVING) == 0;
}

void tw_fill_plan(tw_fill *fill)
{
    tw_session *session = fill->session;
    tw_head_count guests = tw_lobby_count(&session->lobby);
    guests.loading = census_loading(&fill->census, guests.clients);
    fill->wanted[TW_RED] = set_fill(fill, TW_RED, &guests);
    fill->wanted[TW_BLUE] = set_fill(fill, TW_BLUE, &guests);
    const int wanted = fill->wanted[TW_RED] + fill->wanted[TW_BLUE];
    const int by_team[] = {tw_slots_count_bots(&session->slots, TW_RED),
                           tw_slots_count_bots(&session->slots, TW_BLUE)};
    const int bots = by_team[TW_RED] + by_team[TW_BLUE];

    const tw_slot *primary = tw_slots_primary(&session->slots);
    if (primary != NULL) {
        const bool filled[] = {fills(fill, TW_RED), fills(fill, TW_BLUE)};
        tw_capacity room = tw_capacity_for_bots(&primary->client->server, &guests, filled, by_team);
        fill->census.urgent = room.bots <= session->slots.count;
        if (balances_teams(&primary->client->server) && filled[TW_RED] && filled[TW_BLUE]) {
            capacity_keep_even(&room, &guests, fill->wanted);
        }
        take_room(fill, room.bots, bots, &guests);
        note_shortage(fill, room, wanted);
        fill->has_joined = true;
        fill->server_gone = false;
        fill->banned_until_ms = fill->now_ms < fill->may_join_ms ? fill->banned_until_ms : 0;
        fill->crowded = !tw_capacity_for_observer(&primary->client->server.info,
                                                  guests.clients + guests.loading);
        fill->has_filled |=
            (bots >= wanted || bots >= room.bots) &&
            tw_slots_count_at(&session->slots, TW_CLIENT_IN_GAME) == session->slots.count;
    } else {
        /* One client goes ahead to learn the server's size. */
        fill->room = session->slots.count > 0 ? bots : 1;
    }
    const bool may_grow =
        may_join(fill) && (primary == NULL || session->time_ms >= fill->may_grow_ms);
    tai_world_set_bot_limit(session->game.world, may_grow || fill->room < bots ? fill->room : bots);
}

static tai_status connect_client(tw_fill *fill, const char *name, tw_slot **slot, tai_error *error)
{
    const tw_client_def def = {.address = &fill->def->address,
                               .name = name,
                               .clan = TW_BOT_CLAN,
                               .password = fill->def->password};
    return tw_slots_add(&fill->session->slots, &def, fill->now_ms, slot, error);
}

/* A client cannot change its name, so the observer can only become the bot that it once was. */
static tw_slot *observer_called(tw_slots *slots, const char *name)
{
    char shown[TW_NAME_SIZE];
    tai_text_copy(shown, sizeof shown, name);
    for (int i = 0; i < slots->count; i++) {
        tw_slot *slot = &slots->list[i];
        if (!tw_slot_has_bot(slot) && slot->client->state < TW_CLIENT_LEAVING &&
            strcmp(slot->client->name, shown) == 0) {
            return slot;
        }
    }
    return NULL;
}

tai_status tw_fill_add(tw_fill *fill, const tai_event *event, tai_error *error)
{
    tw_slot *slot = observer_called(&fill->session->slots, event->text);
    const tai_status status =
        slot != NULL ? TAI_OK : connect_client(fill, event->text, &slot, error);
    if (status == TAI_OK) {
        assign(slot, event->player, (tw_team)event->team);
    }
    return status;
}

static void note_leaving(tw_fill *fill, const tw_slot *slot)
{
    const bool surplus =
        tw_slots_count_bots(&fill->session->slots, slot->team) > fill->wanted[slot->team];
    if (surplus && fill->teamless) {
        tw_note(fill->notes,
                "%s leaves to make room; without teams, the size counts all the players",
                slot->client->name);
    } else if (surplus) {
        tw_note(fill->notes,
                "%s leaves the %s team to make room; a team's size counts its humans too",
                slot->client->name, tai_team_colour((tai_team)slot->team));
    } else {
        tw_note(fill->notes, "%s leaves to keep a slot free for a human", slot->client->name);
    }
}

void tw_fill_remove(tw_fill *fill, const tai_event *event)
{
    tw_slots *slots = &fill->session->slots;
    for (int i = 0; i < slots->count; i++) {
        if (slots->list[i].bot.bits == event->player.bits) {
            note_leaving(fill, &slots->list[i]);
            assign(&slots->list[i], (tai_player_id){0}, TW_SPECTATORS);
        }
    }
}

/* The world takes no steps until the map is here, so fill cannot make room meanwhile. */
static void give_way_while_fetching(tw_fill *fill)
{
    tw_slots *slots = &fill->session->slots;
    if (tw_slots_primary(slots) != NULL || !census_is_full(&fill->census)) {
        return;
    }
    for (int i = slots->count - 1; i >= 0 && slots->count > 1; i--) {
        tw_slot *slot = &slots->list[i];
        if (slot->client->state == TW_CLIENT_OFFERED &&
            slot->client->download.state == TW_DOWNLOAD_IDLE) {
            tw_note(fill->notes, "%s leaves to keep a slot free for a human", slot->client->name);
            (void)tai_player_remove(fill->session->game.world, slot->bot);
            assign(slot, (tai_player_id){0}, TW_SPECTATORS);
            tw_client_leave(slot->client);
            return;
        }
    }
}

tai_status tw_fill_watch(tw_fill *fill, tai_error *error)
{
    const tw_session *session = fill->session;
    const tai_status status =
        census_update(&fill->census, &fill->def->address, &session->slots,
                      tw_lobby_count(&session->lobby).clients, fill->now_ms, error);
    give_way_while_fetching(fill);
    return status;
}

static bool needs_observer(const tw_fill *fill)
{
    const tw_slots *slots = &fill->session->slots;
    for (int i = 0; i < slots->count; i++) {
        if (tw_slot_has_bot(&slots->list[i]) && tw_slot_in_game(&slots->list[i])) {
            return false;
        }
    }
    return !fill->crowded;
}

/* Asks a crowded server from outside whether it has room again. If it does not answer, we try to
 * join, and that reports the silence to the admin. */
static tai_status ask_for_room(tw_fill *fill, tai_error *error)
{
    if (fill->query == NULL) {
        return fill->now_ms < fill->may_join_ms
                   ? TAI_OK
                   : tw_query_create(&fill->def->address, fill->now_ms, &fill->query, error);
    }
    tw_server_info info;
    const tw_query_state state = tw_query_update(fill->query, fill->now_ms, &info);
    if (state == TW_QUERY_WAITING) {
        return TAI_OK;
    }
    tw_fill_free(fill);
    fill->crowded = state == TW_QUERY_ANSWERED && !tw_capacity_for_observer(&info, info.clients);
    if (fill->crowded) {
        fill->may_join_ms = fill->now_ms + ENQUIRE_AGAIN_MS;
    } else {
        tw_lobby_forget(&fill->session->lobby, fill->session->game.world);
    }
    return TAI_OK;
}

tai_status tw_fill_tidy(tw_fill *fill, tai_error *error)
{
    tw_slots *slots = &fill->session->slots;
    bool vacant = needs_observer(fill);
    for (int i = 0; i < slots->count; i++) {
        const tw_slot *slot = &slots->list[i];
        if (!tw_slot_has_bot(slot) && slot->client->state < TW_CLIENT_LEAVING) {
            if (!vacant) {
                tw_client_leave(slot->client);
            }
            vacant = false;
        }
    }
    if (slots->count == 0 && fill->crowded) {
        return ask_for_room(fill, error);
    }
    tw_slot *observer = NULL;
    return slots->count == 0 && may_join(fill)
               ? connect_client(fill, observer_name, &observer, error)
               : TAI_OK;
}

/* A refusal ends the run while the bots are first joining, since the admin is then there to change
 * a setting. After that, only a final refusal does. One that ends by itself never does. */
static bool is_fatal(const tw_fill *fill, tw_refusal_kind kind)
{
    const bool passes = kind == TW_REFUSAL_TOO_FAST;
    return kind == TW_REFUSAL_FINAL || (!fill->has_joined && !passes) ||
           (kind == TW_REFUSAL_ADDRESS_LIMIT && !fill->has_filled);
}

/* One client knocks each minute, in case the ban has been lifted, and once more as it ends. A
 * server does not always answer a banned address. */
static void wait_out_ban(tw_fill *fill, const tw_refusal *refusal)
{
    const uint64_t end_ms = fill->now_ms + (uint64_t)refusal->ban_minutes * MINUTE_MS;
    if (end_ms >= fill->banned_until_ms + MINUTE_MS || fill->banned_until_ms == 0) {
        tw_note(fill->notes, "%s; the bots will be back when the ban ends", refusal->message);
        fill->banned_until_ms = end_ms;
    }
    const uint64_t knock_ms = fill->now_ms + MINUTE_MS;
    const bool ends_first =
        fill->banned_until_ms > fill->now_ms && fill->banned_until_ms < knock_ms;
    fill->may_join_ms = ends_first ? fill->banned_until_ms + RETRY_GONE_MS : knock_ms;
    fill->has_waited = true;
}

static tai_status take_refusal(tw_fill *fill, const tw_client *client, tai_error *error)
{
    const tw_refusal refusal = tw_refusal_explain(&client->connection, fill->def->address.text);
    if (refusal.kind == TW_REFUSAL_BAN ||
        (refusal.kind == TW_REFUSAL_SERVER_GONE && fill->now_ms < fill->banned_until_ms)) {
        wait_out_ban(fill, &refusal);
        return TAI_OK;
    }
    if (is_fatal(fill, refusal.kind)) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s", refusal.message);
    }
    if (refusal.kind == TW_REFUSAL_TOO_FAST) {
        tw_note_once(fill->notes, "%s; meanwhile they join a few at a time", refusal.message);
        fill->may_join_ms = fill->now_ms + RETRY_TOO_FAST_MS;
        fill->has_waited = true;
        return TAI_OK;
    }
    if (refusal.kind != TW_REFUSAL_SERVER_GONE) {
        tw_note_once(fill->notes, "%s; trying again every %d s", refusal.message,
                     RETRY_REFUSED_MS / 1000);
        fill->may_join_ms = fill->now_ms + RETRY_REFUSED_MS;
        return TAI_OK;
    }
    if (!fill->server_gone) {
        tw_note(fill->notes, "%s; trying to reconnect", refusal.message);
    }
    fill->server_gone = true;
    fill->may_join_ms = fill->now_ms + RETRY_GONE_MS;
    return TAI_OK;
}

tai_status tw_fill_clear_lost(tw_fill *fill, tai_error *error)
{
    tw_session *session = fill->session;
    tai_status status = TAI_OK;
    for (int i = session->slots.count - 1; i >= 0; i--) {
        const tw_slot *slot = &session->slots.list[i];
        if (slot->client->state != TW_CLIENT_GONE) {
            continue;
        }
        if (status == TAI_OK && !slot->client->connection.leaving) {
            status = take_refusal(fill, slot->client, error);
        }
        if (tw_slot_has_bot(slot)) {
            (void)tai_player_remove(session->game.world, slot->bot);
        }
        tw_slots_remove(&session->slots, i);
    }
    return status;
}

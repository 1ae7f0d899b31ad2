#include "hosts/teeworlds/seating.h"

#include "base/text.h"
#include "hosts/teeworlds/capacity.h"
#include "hosts/teeworlds/refusal.h"

#include <string.h>

enum {
    RETRY_GONE_MS = 1000,
    ENQUIRE_AGAIN_MS = 5000,
    RETRY_REFUSED_MS = 30000,
    SHORTAGE_NOTED_AFTER_MS = 3000,
    LONGEST_BACK_OFF_MS = 5000
};

static const char lookout_name[] = "teamai";

void tw_seating_free(tw_seating *seating)
{
    tw_enquiry_destroy(seating->enquiry);
    seating->enquiry = NULL;
    tw_census_clear(&seating->census);
}

void tw_seating_set_sides(tw_seating *seating, bool swap)
{
    tw_side_def *sides = seating->def->sides;
    if (swap) {
        const tw_side_def red = sides[TW_RED];
        sides[TW_RED] = sides[TW_BLUE];
        sides[TW_BLUE] = red;
    }
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        (void)tai_team_set_roster(seating->game->pitch.world, (tai_team)team, sides[team].roster);
    }
}

/* Returns how many bots the team wants. The core takes another teamai's bots for humans. They are
 * not counted, or two processes on one team would keep making room for each other. */
static int set_fill(tw_seating *seating, tw_team team, const tw_head_count *guests)
{
    tai_world *world = seating->game->pitch.world;
    const int fill = seating->def->sides[team].fill;
    (void)tai_team_set_fill(world, (tai_team)team, fill);
    tai_team_info info = {.size = sizeof info};
    if (fill == TAI_FILL_OFF || tai_team_get(world, (tai_team)team, &info) != TAI_OK) {
        return tw_crew_count_bots(&seating->game->crew, team);
    }
    const int size = info.wanted_size + guests->bots[team];
    (void)tai_team_set_fill(world, (tai_team)team, size);
    return size > guests->players[team] ? size - guests->players[team] : 0;
}

/* Two processes that take the last slots together must both give one up. A random wait before
 * growing again keeps them from doing so for ever. */
static void take_room(tw_seating *seating, int room, int bots, const tw_head_count *guests)
{
    const tw_game *game = seating->game;
    if (room < bots && guests->bots[TW_RED] + guests->bots[TW_BLUE] > 0) {
        seating->random.state += (uint64_t)tw_crew_lead(&game->crew)->client->id;
        seating->may_grow_ms =
            game->time_ms + tai_random_below(&seating->random, LONGEST_BACK_OFF_MS);
    }
    seating->room = room;
}

static void note_shortage(tw_seating *seating, tw_capacity room, int wanted)
{
    const uint64_t time_ms = seating->game->time_ms;
    if (room.bots >= wanted) {
        seating->last_roomy_ms = time_ms;
    } else if (time_ms - seating->last_roomy_ms >= SHORTAGE_NOTED_AFTER_MS || room.bots == 0) {
        tw_note_once(seating->notes, "not all the bots can join: %s", room.advice);
    }
}

static bool may_join(const tw_seating *seating)
{
    return !seating->crowded && seating->now_ms >= seating->may_join_ms &&
           tw_crew_count_at(&seating->game->crew, TW_STAGE_LEAVING) == 0;
}

void tw_seating_plan(tw_seating *seating)
{
    tw_game *game = seating->game;
    const tw_side_def *sides = seating->def->sides;
    tw_head_count guests = tw_lobby_count(&game->lobby);
    guests.loading = tw_census_loading(&seating->census, guests.clients);
    seating->wanted[TW_RED] = set_fill(seating, TW_RED, &guests);
    seating->wanted[TW_BLUE] = set_fill(seating, TW_BLUE, &guests);
    const int wanted = seating->wanted[TW_RED] + seating->wanted[TW_BLUE];
    const int by_team[] = {tw_crew_count_bots(&game->crew, TW_RED),
                           tw_crew_count_bots(&game->crew, TW_BLUE)};
    const int bots = by_team[TW_RED] + by_team[TW_BLUE];

    const tw_seat *lead = tw_crew_lead(&game->crew);
    if (lead != NULL) {
        const bool filled[] = {sides[TW_RED].fill != TAI_FILL_OFF,
                               sides[TW_BLUE].fill != TAI_FILL_OFF};
        tw_capacity room = tw_capacity_for_bots(&lead->client->board, &guests, filled, by_team);
        seating->census.urgent = room.bots <= game->crew.count;
        if (lead->client->board.settings.balances_teams && filled[TW_RED] && filled[TW_BLUE]) {
            tw_capacity_keep_even(&room, &guests, seating->wanted);
        }
        take_room(seating, room.bots, bots, &guests);
        note_shortage(seating, room, wanted);
        seating->has_joined = true;
        seating->server_gone = false;
        seating->crowded =
            !tw_capacity_for_lookout(&lead->client->board.info, guests.clients + guests.loading);
        seating->has_filled |= (bots >= wanted || bots >= room.bots) &&
                               tw_crew_count_at(&game->crew, TW_STAGE_IN_GAME) == game->crew.count;
    } else {
        /* One client goes ahead to learn the server's size. */
        seating->room = game->crew.count > 0 ? bots : 1;
    }
    const bool may_grow =
        may_join(seating) && (lead == NULL || game->time_ms >= seating->may_grow_ms);
    tai_world_set_bot_limit(game->pitch.world,
                            may_grow || seating->room < bots ? seating->room : bots);
}

static tai_status connect_seat(tw_seating *seating, const char *name, tw_seat **seat,
                               tai_error *error)
{
    const tw_client_def def = {.address = &seating->def->address,
                               .name = name,
                               .clan = TW_BOT_CLAN,
                               .password = seating->def->password};
    return tw_crew_add(&seating->game->crew, &def, seating->now_ms, seat, error);
}

/* A client cannot change its name, so the lookout can only become the bot that it once was. */
static tw_seat *lookout_called(tw_crew *crew, const char *name)
{
    char shown[TW_NAME_SIZE];
    tai_text_copy(shown, sizeof shown, name);
    for (int i = 0; i < crew->count; i++) {
        tw_seat *seat = &crew->seats[i];
        if (!tw_seat_has_bot(seat) && seat->client->stage < TW_STAGE_LEAVING &&
            strcmp(seat->client->name, shown) == 0) {
            return seat;
        }
    }
    return NULL;
}

static void assign(tw_seat *seat, tai_player_id bot, tw_team team)
{
    seat->bot = bot;
    seat->team = team;
    seat->placed = false;
}

tai_status tw_seating_add(tw_seating *seating, const tai_event *event, tai_error *error)
{
    tw_seat *seat = lookout_called(&seating->game->crew, event->text);
    const tai_status status =
        seat != NULL ? TAI_OK : connect_seat(seating, event->text, &seat, error);
    if (status == TAI_OK) {
        assign(seat, event->player, (tw_team)event->team);
    }
    return status;
}

static void note_leaving(tw_seating *seating, const tw_seat *seat)
{
    if (tw_crew_count_bots(&seating->game->crew, seat->team) > seating->wanted[seat->team]) {
        tw_note(seating->notes,
                "%s leaves the %s team to make room; a team's size counts its humans too",
                seat->client->name, tai_team_colour((tai_team)seat->team));
    } else {
        tw_note(seating->notes, "%s leaves to keep a slot free for a human", seat->client->name);
    }
}

void tw_seating_remove(tw_seating *seating, const tai_event *event)
{
    tw_crew *crew = &seating->game->crew;
    for (int i = 0; i < crew->count; i++) {
        if (crew->seats[i].bot.bits == event->player.bits) {
            note_leaving(seating, &crew->seats[i]);
            assign(&crew->seats[i], (tai_player_id){0}, TW_SPECTATORS);
        }
    }
}

/* The world takes no steps until the map is here, so fill cannot make room meanwhile. */
static void give_way_while_fetching(tw_seating *seating)
{
    tw_crew *crew = &seating->game->crew;
    if (tw_crew_lead(crew) != NULL || !tw_census_is_full(&seating->census)) {
        return;
    }
    for (int i = crew->count - 1; i >= 0 && crew->count > 1; i--) {
        tw_seat *seat = &crew->seats[i];
        if (seat->client->stage == TW_STAGE_OFFERED &&
            seat->client->download.state == TW_DOWNLOAD_IDLE) {
            tw_note(seating->notes, "%s leaves to keep a slot free for a human",
                    seat->client->name);
            (void)tai_player_remove(seating->game->pitch.world, seat->bot);
            assign(seat, (tai_player_id){0}, TW_SPECTATORS);
            tw_client_leave(seat->client);
            return;
        }
    }
}

tai_status tw_seating_watch(tw_seating *seating, tai_error *error)
{
    const tw_game *game = seating->game;
    const tai_status status =
        tw_census_update(&seating->census, &seating->def->address, &game->crew,
                         tw_lobby_count(&game->lobby).clients, seating->now_ms, error);
    give_way_while_fetching(seating);
    return status;
}

static bool needs_lookout(const tw_seating *seating)
{
    const tw_crew *crew = &seating->game->crew;
    for (int i = 0; i < crew->count; i++) {
        if (tw_seat_has_bot(&crew->seats[i]) && tw_seat_in_game(&crew->seats[i])) {
            return false;
        }
    }
    return !seating->crowded;
}

/* A silent server is left to the next try at joining, which explains it. */
static tai_status look_in(tw_seating *seating, tai_error *error)
{
    if (seating->enquiry == NULL) {
        return seating->now_ms < seating->may_join_ms
                   ? TAI_OK
                   : tw_enquiry_create(&seating->def->address, seating->now_ms, &seating->enquiry,
                                       error);
    }
    tw_server_info info;
    const tw_enquiry_state state = tw_enquiry_update(seating->enquiry, seating->now_ms, &info);
    if (state == TW_ENQUIRY_WAITING) {
        return TAI_OK;
    }
    tw_seating_free(seating);
    seating->crowded =
        state == TW_ENQUIRY_ANSWERED && !tw_capacity_for_lookout(&info, info.clients);
    if (seating->crowded) {
        seating->may_join_ms = seating->now_ms + ENQUIRE_AGAIN_MS;
    } else {
        tw_lobby_forget(&seating->game->lobby, seating->game->pitch.world);
    }
    return TAI_OK;
}

tai_status tw_seating_tidy(tw_seating *seating, tai_error *error)
{
    tw_crew *crew = &seating->game->crew;
    bool vacant = needs_lookout(seating);
    for (int i = 0; i < crew->count; i++) {
        const tw_seat *seat = &crew->seats[i];
        if (!tw_seat_has_bot(seat) && seat->client->stage < TW_STAGE_LEAVING) {
            if (!vacant) {
                tw_client_leave(seat->client);
            }
            vacant = false;
        }
    }
    if (crew->count == 0 && seating->crowded) {
        return look_in(seating, error);
    }
    tw_seat *lookout = NULL;
    return crew->count == 0 && may_join(seating)
               ? connect_seat(seating, lookout_name, &lookout, error)
               : TAI_OK;
}

/* While the team first gathers, the admin is at hand to mend a setting. Later, play goes on. */
static bool is_fatal(const tw_seating *seating, tw_refusal_kind kind)
{
    return kind == TW_REFUSAL_FINAL || !seating->has_joined ||
           (kind == TW_REFUSAL_ADDRESS_LIMIT && !seating->has_filled);
}

static tai_status take_refusal(tw_seating *seating, const tw_client *client, tai_error *error)
{
    const tw_refusal refusal = tw_refusal_explain(&client->connection, seating->def->address.text);
    if (is_fatal(seating, refusal.kind)) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s", refusal.message);
    }
    if (refusal.kind != TW_REFUSAL_SERVER_GONE) {
        tw_note_once(seating->notes, "%s; trying again every %d s", refusal.message,
                     RETRY_REFUSED_MS / 1000);
        seating->may_join_ms = seating->now_ms + RETRY_REFUSED_MS;
        return TAI_OK;
    }
    if (!seating->server_gone) {
        tw_note(seating->notes, "%s; trying to reconnect", refusal.message);
    }
    seating->server_gone = true;
    seating->may_join_ms = seating->now_ms + RETRY_GONE_MS;
    return TAI_OK;
}

tai_status tw_seating_clear_lost(tw_seating *seating, tai_error *error)
{
    tw_game *game = seating->game;
    tai_status status = TAI_OK;
    for (int i = game->crew.count - 1; i >= 0; i--) {
        const tw_seat *seat = &game->crew.seats[i];
        if (seat->client->stage != TW_STAGE_GONE) {
            continue;
        }
        if (status == TAI_OK && !seat->client->connection.leaving) {
            status = take_refusal(seating, seat->client, error);
        }
        if (tw_seat_has_bot(seat)) {
            (void)tai_player_remove(game->pitch.world, seat->bot);
        }
        tw_crew_remove(&game->crew, i);
    }
    return status;
}

/* libteamai-teeworlds: bots inside a server. teamai/teeworlds.h gives the order of the calls. */
#include "base/sized.h"
#include "base/text.h"
#include "common/embedded.h"
#include "common/files.h"
#include "common/folder_store.h"
#include "hosts/teeworlds/play/driver.h"
#include "shooter/chat_pacer.h"
#include "shooter/spot_store.h"
#include "teamai/orders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <teamai/teeworlds.h>

typedef struct client_slot {
    /* As last reported. */
    tai_tw_occupant occupant;
    tai_team team;
    bool alive;
    tw_character character;

    tai_player_id player; /* or none */
    tai_player_id hinted; /* the last here to be told where orders go */
    bool has_bot;
    char name[TW_NAME_SIZE];
    tw_driver driver;
    tw_input input;
} client_slot;

/* Raw input. It is kept by player, since a new dummy has no slot yet. */
typedef struct raw_input {
    tai_player_id bot; /* none or stale: this entry is free */
    tai_tw_keys keys;
} raw_input;

struct tai_tw {
    tw_game game;
    tai_roster *rosters[TW_TEAM_COUNT]; /* or NULL */
    tai_random random;
    uint64_t time_ms; /* it carries on across maps */
    chat_pacer chat;
    char spots_folder[TAI_SYS_PATH_SIZE];
    tai_spot_store spots;
    tai_error spots_trouble; /* for the admin, with the next events */
    bool spots_unsaved;      /* on this map, as the admin has been told */
    client_slot slots[TW_MAX_CLIENTS];
    raw_input raw_inputs[TW_MAX_CLIENTS];
    int last_pickup; /* the index of the one reported last */
    int grenade_count;
    tw_projectile grenades[TW_VIEW_MAX_GRENADES];
};

static inline bool is_client(int client)
{
    return client >= 0 && client < TW_MAX_CLIENTS;
}

/* Who is in which of the server's slots */

_Static_assert((int)TAI_TW_CLIENTS == (int)TW_MAX_CLIENTS &&
                   (int)TAI_TW_NAME_SIZE == (int)TW_NAME_SIZE &&
                   (int)TAI_TW_INPUT_FIELDS == (int)TW_INPUT_FIELDS &&
                   TAI_TW_CHARACTER_FIELDS * sizeof(int32_t) == sizeof(tw_character),
               "the public header repeats the protocol");

static bool exists(const tai_tw *glue, tai_player_id player, tai_player_info *info)
{
    *info = (tai_player_info){.size = sizeof *info};
    return tai_player_get(glue->game.world, player, info) == TAI_OK;
}

int tai_tw_client_of(const tai_tw *glue, tai_player_id player)
{
    for (int client = 0; client < TW_MAX_CLIENTS && player.bits != 0; client++) {
        if (glue->slots[client].player.bits == player.bits) {
            return client;
        }
    }
    return TW_NOBODY;
}

static void vacate(client_slot *slot)
{
    tw_driver_reset(&slot->driver);
    *slot = (client_slot){.occupant = slot->occupant == TAI_TW_BOT ? TAI_TW_EMPTY : slot->occupant};
}

/* Returns the slot. A bot for which none is left is removed from the world: TW_NOBODY. */
static int give_slot(tai_tw *glue, tai_player_id bot, const char *name)
{
    for (int client = TW_MAX_CLIENTS - 1; client >= 0; client--) {
        client_slot *slot = &glue->slots[client];
        if (slot->occupant == TAI_TW_EMPTY && slot->player.bits == 0) {
            *slot = (client_slot){
                .player = bot, .has_bot = true, .input = {.aim_x = 1, .weapon = TW_GUN}};
            tai_text_copy(slot->name, sizeof slot->name, name);
            return client;
        }
    }
    (void)tai_player_remove(glue->game.world, bot);
    return TW_NOBODY;
}

static void review_bot(tai_tw *glue, client_slot *slot, const tai_tw_client *report)
{
    if (report->occupant == TAI_TW_CONNECTING || report->occupant == TAI_TW_HUMAN) {
        const client_slot evicted = *slot;
        vacate(slot);
        slot->occupant = report->occupant;
        (void)give_slot(glue, evicted.player, evicted.name);
    } else if (slot->occupant == TAI_TW_BOT && report->occupant == TAI_TW_BOT &&
               report->team != slot->team) {
        (void)tai_player_set_team(glue->game.world, slot->player, report->team);
    }
}

static void review_human(tai_world *world, client_slot *slot, const tai_tw_client *report)
{
    char name[TW_NAME_SIZE];
    const bool in_game = report->occupant == TAI_TW_HUMAN;
    tai_text_copy(name, sizeof name, in_game && report->name != NULL ? report->name : "");
    if (report->occupant == TAI_TW_CONNECTING) {
        return;
    }
    if (slot->player.bits != 0 && (!in_game || strcmp(name, slot->name) != 0)) {
        (void)tai_player_remove(world, slot->player);
        vacate(slot);
    }
    if (slot->player.bits != 0) {
        (void)tai_player_set_team(world, slot->player, report->team);
    } else if (in_game) {
        memcpy(slot->name, name, sizeof name);
        const tai_player_def def = {.size = sizeof def, .team = report->team, .name = name};
        (void)tai_player_add(world, &def, &slot->player, NULL);
    }
}

void tai_tw_report_client(tai_tw *glue, int client, const tai_tw_client *report)
{
    tai_tw_client given = {.size = sizeof given};
    if (!is_client(client) || !tai_sized_copy(&given, report)) {
        return;
    }
    client_slot *slot = &glue->slots[client];
    if (slot->has_bot) {
        review_bot(glue, slot, &given);
    }
    if (!slot->has_bot && (given.occupant == TAI_TW_HUMAN || slot->player.bits != 0)) {
        review_human(glue->game.world, slot, &given);
    }
    /* The server is about to drop the player of a bot that has left, so its slot counts
     * as empty. */
    slot->occupant = given.occupant == TAI_TW_BOT && !slot->has_bot ? TAI_TW_EMPTY : given.occupant;
    slot->team = given.team;
    slot->alive = given.character != NULL && slot->player.bits != 0;
    if (slot->alive) {
        memcpy(&slot->character, given.character, sizeof slot->character);
        slot->character.tick = 0;
        slot->character.weapon = tw_clamp(slot->character.weapon, 0, TW_WEAPON_COUNT - 1);
        slot->driver.inventory.counted = ~0U;
        slot->driver.inventory.carried = given.weapons & ((1U << TW_WEAPON_COUNT) - 1);
    }
}

/* The most bots that leave the teams even enough for a server that balances them. */
static int balanced_limit(const tai_tw *glue)
{
    int bots[TW_TEAM_COUNT] = {0};
    int dummies[TW_TEAM_COUNT] = {0};
    for (const client_slot *slot = glue->slots; slot < glue->slots + TW_MAX_CLIENTS; slot++) {
        tai_player_info bot;
        if (slot->has_bot && exists(glue, slot->player, &bot) && bot.team != TAI_TEAM_NONE) {
            bots[bot.team]++;
            dummies[bot.team] += bot.squad.bits == 0;
        }
    }
    int wanted[TW_TEAM_COUNT];
    int others[TW_TEAM_COUNT];
    int total = 0;
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        tai_team_info info = {.size = sizeof info};
        (void)tai_team_get(glue->game.world, (tai_team)team, &info);
        const int fixed = info.wanted_size > 0 ? dummies[team] : bots[team];
        others[team] = info.human_count + fixed;
        wanted[team] = tw_clamp(info.wanted_size - others[team], 0, TW_MAX_CLIENTS);
        total += fixed + wanted[team];
    }
    const int surplus = tw_balance_surplus(wanted, others);
    return surplus > 0 ? total - surplus : TW_MAX_CLIENTS;
}

/* Forgets players that were removed from the world, and tells it how many bots there is
 * room for. */
static void review_slots(tai_tw *glue, int player_slots, bool balances_teams)
{
    int free_players = tw_clamp(player_slots, 0, TW_MAX_CLIENTS) - 1;
    int free_clients = TW_MAX_CLIENTS - 1;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        client_slot *slot = &glue->slots[client];
        tai_player_facts facts = {.size = sizeof facts};
        if (slot->player.bits != 0 &&
            tai_player_recall(glue->game.world, slot->player, &facts) != TAI_OK) {
            vacate(slot);
        }
        const bool connecting = slot->occupant == TAI_TW_CONNECTING;
        const bool human = slot->occupant == TAI_TW_HUMAN;
        free_clients -= connecting || human;
        free_players -= connecting || (human && slot->team != TAI_TEAM_NONE);
    }
    const int limit = balances_teams ? balanced_limit(glue) : TW_MAX_CLIENTS;
    tai_world_set_bot_limit(glue->game.world,
                            tw_clamp(free_players, 0, tw_clamp(free_clients, 0, limit)));
}

static int count_bots(const tai_tw *glue)
{
    int count = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        count += glue->slots[client].has_bot;
    }
    return count;
}

tai_player_id tai_tw_player(const tai_tw *glue, int client)
{
    return is_client(client) ? glue->slots[client].player : (tai_player_id){0};
}

bool tai_tw_get_bot(const tai_tw *glue, int client, tai_tw_bot *bot)
{
    tai_player_info info;
    if (!is_client(client) || !glue->slots[client].has_bot ||
        !exists(glue, glue->slots[client].player, &info)) {
        return false;
    }
    const client_slot *slot = &glue->slots[client];
    tai_tw_bot own = {.size = sizeof own, .player = slot->player, .team = info.team};
    memcpy(own.name, slot->name, sizeof own.name);
    tw_input_to_fields(&slot->input, own.input);
    return tai_sized_copy(bot, &own);
}

/* The keys that the bot must hold, or NULL. */
static const tai_tw_keys *held_keys(const tai_tw *glue, tai_player_id bot)
{
    for (int i = 0; i < TW_MAX_CLIENTS; i++) {
        if (glue->raw_inputs[i].bot.bits == bot.bits) {
            return &glue->raw_inputs[i].keys;
        }
    }
    return NULL;
}

tai_status tai_tw_hold_keys(tai_tw *glue, tai_player_id bot, const tai_tw_keys *keys)
{
    tai_player_info info;
    raw_input given = {.keys = {.size = sizeof given.keys}};
    if (!exists(glue, bot, &info) || !info.is_bot) {
        return TAI_ERR_STALE_ID;
    }
    if (keys != NULL &&
        (!tai_sized_copy(&given.keys, keys) || given.keys.direction < -1 ||
         given.keys.direction > 1 || given.keys.weapon < 0 || given.keys.weapon > TW_LASER)) {
        return TAI_ERR_ARGUMENT;
    }
    given.bot = keys != NULL ? bot : (tai_player_id){0};
    raw_input *spare = NULL;
    for (raw_input *raw = glue->raw_inputs; raw < glue->raw_inputs + TW_MAX_CLIENTS; raw++) {
        if (raw->bot.bits == bot.bits || !exists(glue, raw->bot, &info)) {
            *raw = (raw_input){0};
            spare = raw;
        }
    }
    if (spare != NULL) {
        *spare = given;
    }
    return TAI_OK;
}

/* The browser drops a server unless players <= clients <= max_clients <= 64, and
 * players <= max_players <= max_clients. */
void tai_tw_amend_info(const tai_tw *glue, tai_tw_info *info)
{
    tai_tw_info own = {.size = sizeof own};
    const int bots = count_bots(glue);
    if (!tai_sized_copy(&own, info)) {
        return;
    }
    own.row[0] = '\0';
    if (bots > 0 && own.clients < TW_MAX_CLIENTS) {
        own.clients++;
        own.max_clients = tw_clamp(own.max_clients - bots + 1, own.clients, TW_MAX_CLIENTS);
        own.max_players = tw_clamp(own.max_players - bots, own.players, own.max_clients);
        (void)snprintf(own.row, sizeof own.row, "< %d bot%s >", bots % 100, bots == 1 ? "" : "s");
    }
    (void)tai_sized_copy(info, &own);
}

/* Events, as the server should get them: bots have their slots, and talk is paced */

enum { CHAT_GAP_MS = 1000 };

/* The server does not limit what its own players say, so one line is let through for each call. */
typedef struct chat_outlet {
    const tai_tw *glue;
    tai_event *event;
    bool used;
} chat_outlet;

static chat_voice voice(void *user, int client)
{
    const chat_outlet *outlet = user;
    const client_slot *slot = &outlet->glue->slots[client];
    return slot->has_bot
               ? (chat_voice){slot->player, slot->team, outlet->used ? 0 : CHAT_LONGEST_LINE}
               : (chat_voice){0};
}

static void say(void *user, int client, const char *line)
{
    chat_outlet *outlet = user;
    outlet->event->player = outlet->glue->slots[client].player;
    outlet->event->team = outlet->glue->slots[client].team;
    if (line != outlet->event->text) {
        tai_text_copy(outlet->event->text, sizeof outlet->event->text, line);
    }
    outlet->used = true;
}

static void keep_spots(tai_tw *glue)
{
    tai_error *trouble = glue->spots_unsaved ? NULL : &glue->spots_trouble;
    glue->spots_unsaved = tai_spot_store_save(&glue->spots, glue->game.world, trouble) != TAI_OK;
}

static bool take(tai_tw *glue, tai_event *event)
{
    if (glue->spots_trouble.status != TAI_OK) {
        *event =
            (tai_event){.size = sizeof *event, .kind = TAI_EVENT_WARNING, .team = TAI_TEAM_NONE};
        tai_text_copy(event->text, sizeof event->text, glue->spots_trouble.message);
        glue->spots_trouble.status = TAI_OK;
        return true;
    }
    chat_outlet outlet = {glue, event, false};
    const chat_room room = {glue->game.world, glue->time_ms, CHAT_GAP_MS, TW_MAX_CLIENTS,
                            &outlet,          voice,         say};
    while (!outlet.used && tai_world_next_event(glue->game.world, event)) {
        if (event->kind == TAI_EVENT_REPLY) {
            tai_chat_pacer_reply(&glue->chat, &room, event);
        } else if (event->kind == TAI_EVENT_REMARK) {
            tai_chat_pacer_remark(&glue->chat, &room, event);
        } else {
            return true;
        }
    }
    if (!outlet.used) {
        *event = (tai_event){.size = sizeof *event, .kind = TAI_EVENT_REPLY};
        tai_chat_pacer_speak(&glue->chat, &room);
    }
    return outlet.used;
}

bool tai_tw_next_event(tai_tw *glue, tai_event *event, int *client)
{
    tai_event own = {.size = sizeof own};
    if (event->size <= sizeof event->size || !take(glue, &own)) {
        return false;
    }
    *client = own.kind == TAI_EVENT_BOT_ADDED ? give_slot(glue, own.player, own.text)
                                              : tai_tw_client_of(glue, own.player);
    if (own.kind == TAI_EVENT_SPOT_NAMED) {
        keep_spots(glue);
    }
    if (own.kind == TAI_EVENT_BOT_REMOVED && *client != TW_NOBODY) {
        vacate(&glue->slots[*client]);
    }
    return tai_sized_copy(event, &own);
}

/* The glue and its map */

enum { JOIN_GAP_MS = 100 };

_Static_assert((int)TAI_TW_TUNING_FIELDS == (int)TW_TUNING_COUNT, "the list goes to physics");

tai_status tai_tw_create(uint64_t seed, tai_tw **glue, tai_error *error)
{
    tai_tw *made = calloc(1, sizeof *made);
    *glue = NULL;
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->random.state = seed;
    const tai_status status = tw_game_open(&made->game, seed, JOIN_GAP_MS, error);
    if (status != TAI_OK) {
        free(made);
        return status;
    }
    review_slots(made, TW_MAX_CLIENTS, false);
    *glue = made;
    return TAI_OK;
}

static void dismiss_pilots(tai_tw *glue)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_driver *driver = &glue->slots[client].driver;
        tw_pilot_destroy(driver->pilot);
        driver->pilot = NULL;
    }
}

void tai_tw_destroy(tai_tw *glue)
{
    if (glue != NULL) {
        dismiss_pilots(glue);
        tw_game_close(&glue->game);
        tai_roster_destroy(glue->rosters[TW_RED]);
        tai_roster_destroy(glue->rosters[TW_BLUE]);
        free(glue);
    }
}

tai_world *tai_tw_world(const tai_tw *glue)
{
    return glue->game.world;
}

tai_status tai_tw_load_roster(tai_tw *glue, tai_team team, const char *name, tai_error *error)
{
    if (team != TAI_TEAM_RED && team != TAI_TEAM_BLUE) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "only red and blue have rosters");
    }
    tai_roster *roster = NULL;
    const tai_status status = read_roster(name, &roster, error);
    if (status == TAI_OK) {
        (void)tai_team_set_roster(glue->game.world, team, roster);
        tai_roster_destroy(glue->rosters[team]);
        glue->rosters[team] = roster;
    }
    return status;
}

void tai_tw_keep_spots(tai_tw *glue, const char *folder)
{
    glue->spots = (tai_spot_store){0};
    if (folder != NULL) {
        (void)snprintf(glue->spots_folder, sizeof glue->spots_folder, "%s", folder);
        glue->spots = (tai_spot_store){glue->spots_folder, folder_store_load, folder_store_save};
    }
}

tai_status tai_tw_set_map(tai_tw *glue, const char *name, const char *game_type, const void *file,
                          size_t file_size, tai_error *error)
{
    tw_game *game = &glue->game;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_driver_reset(&glue->slots[client].driver);
    }
    game->frame = (tw_frame){.flags = {{.carrier = TW_FLAG_AT_HOME}, {.carrier = TW_FLAG_AT_HOME}}};
    game->match = (tw_match){0};
    tai_status status = tw_level_read(&game->level, name, file, file_size, error);
    if (status == TAI_OK) {
        status = tw_level_open(&game->level, tw_guess_mode(game_type), game->world, error);
    }
    if (status == TAI_OK) {
        glue->spots_unsaved = false;
        (void)tai_spot_store_load(&glue->spots, game->world, &glue->spots_trouble);
    }
    return status;
}

/* Reports */

void tai_tw_report_flag(tai_tw *glue, tai_team team, tai_carry_state state, int carrier, float x,
                        float y)
{
    if ((team == TAI_TEAM_RED || team == TAI_TEAM_BLUE) &&
        (state != TAI_CARRIED || is_client(carrier))) {
        const tw_vec at = tw_limit((tw_vec){x, y}, TW_MAX_COORDINATE);
        const int lying = state == TAI_DROPPED ? TW_FLAG_DROPPED : TW_FLAG_AT_HOME;
        glue->game.frame.flags[team] = (tw_flag){.carrier = state == TAI_CARRIED ? carrier : lying,
                                                 .seen = true,
                                                 .position = {(int32_t)at.x, (int32_t)at.y}};
    }
}

/* A server lists its pickups newest first, so the search runs backwards from the last one found. */
void tai_tw_report_pickup(tai_tw *glue, float x, float y, bool present)
{
    tw_level *level = &glue->game.level;
    tw_level_stock(level, glue->game.world);
    for (int tried = 0; tried < level->pickup_count; tried++) {
        glue->last_pickup = (glue->last_pickup + level->pickup_count - 1) % level->pickup_count;
        const tw_pickup *pickup = &level->pickups[glue->last_pickup];
        if (pickup->position.x == x && pickup->position.y == y) {
            (void)tai_item_report(glue->game.world, pickup->id, present);
            return;
        }
    }
}

void tai_tw_report_projectile(tai_tw *glue, const int32_t *projectile)
{
    if (glue->grenade_count < TW_VIEW_MAX_GRENADES) {
        glue->grenade_count += tw_read_grenade(projectile, &glue->grenades[glue->grenade_count]);
    }
}

void tai_tw_hear(tai_tw *glue, int client, const char *line)
{
    if (is_client(client) && !glue->slots[client].has_bot) {
        char text[TW_TEXT_SIZE];
        tai_text_copy(text, sizeof text, line);
        (void)tai_player_say(glue->game.world, glue->slots[client].player, text);
    }
}

const char *tai_tw_overhear(tai_tw *glue, int client, const char *line, int *bot)
{
    client_slot *speaker = is_client(client) ? &glue->slots[client] : NULL;
    if (speaker == NULL || bot == NULL || speaker->hinted.bits == speaker->player.bits ||
        tai_player_interpret(glue->game.world, speaker->player, line, NULL) != TAI_OK) {
        return NULL;
    }
    for (int other = 0; other < TW_MAX_CLIENTS; other++) {
        if (glue->slots[other].has_bot && glue->slots[other].team == speaker->team) {
            speaker->hinted = speaker->player;
            *bot = other;
            return TW_TEAM_CHAT_HINT;
        }
    }
    return NULL;
}

/* A tick */

static tai_status survey(tai_tw *glue, const int32_t *tuning, tai_error *error)
{
    tw_level *level = &glue->game.level;
    if (level->state == TW_LEVEL_NONE) {
        return TAI_OK;
    }
    if (level->state == TW_LEVEL_LOADED || !tw_level_tuned_as(level, tuning)) {
        dismiss_pilots(glue);
        return tw_level_tune(level, tuning, error);
    }
    return level->state == TW_LEVEL_SURVEYING ? tw_level_survey(level, glue->game.world, error)
                                              : TAI_OK;
}

/* A weapon that the bot did not ask for was put in its hand by the game mode. */
static void note_weapon(client_slot *slot, const tw_sighting *before)
{
    const tw_weapon in_hand = (tw_weapon)slot->character.weapon;
    if (!before->seen ||
        ((int)in_hand != before->track.item.weapon && in_hand != slot->driver.asked_for)) {
        slot->driver.inventory.chosen = in_hand;
    }
}

static int64_t strength_of(const tw_character *character)
{
    return (int64_t)character->health + character->armour;
}

static void observe(tw_game *game, client_slot *slot, tw_sighting *sighting)
{
    const bool alive = slot->alive && game->level.state >= TW_LEVEL_SURVEYING;
    if (sighting->player.bits != slot->player.bits) {
        *sighting = (tw_sighting){.player = slot->player};
    }
    if (slot->player.bits == 0) {
        return;
    }
    if (sighting->seen && !alive) {
        (void)tai_player_report_kill(game->world, slot->player, (tai_player_id){0});
    }
    if (alive) {
        note_weapon(slot, sighting);
    }
    sighting->team = (tw_team)slot->team;
    sighting->hurt = alive && sighting->seen &&
                     strength_of(&slot->character) < strength_of(&sighting->track.item);
    tw_sighting_update(sighting, alive ? &slot->character : NULL, game->frame.tick,
                       &game->level.physics);
    tw_report_player(game->world, slot->player, alive ? sighting : NULL, &slot->driver.inventory);
}

static tw_input held_input(tw_driver *driver, const tai_tw_keys *keys)
{
    driver->fire_count += (driver->fire_count % 2 == 1) != keys->fire;
    driver->asked_for = driver->inventory.chosen = (tw_weapon)keys->weapon;
    return (tw_input){keys->direction, keys->aim_x,        keys->aim_y,      keys->jump,
                      keys->hook,      driver->fire_count, driver->asked_for};
}

static tai_status act(tai_tw *glue, const tw_turn *turn, bool paused, tai_error *error)
{
    const tw_game *game = &glue->game;
    client_slot *slot = &glue->slots[turn->client];
    tw_driver *driver = &slot->driver;
    const tai_tw_keys *keys = held_keys(glue, slot->player);
    tw_inputs inputs = {.first_tick = game->frame.tick + 1, .count = 1};
    if (slot->alive && keys != NULL) {
        inputs.list[0] = held_input(driver, keys);
    } else if (!slot->alive || paused || !tw_level_playable(&game->level)) {
        tw_driver_rest(driver, !slot->alive, &inputs);
        inputs.list[0].weapon = driver->asked_for = driver->inventory.chosen;
    } else if (tw_driver_prepare(driver, game->level.terrain, &glue->random, error) == TAI_OK) {
        (void)tw_carry_out_intent(game, turn, driver, &inputs);
    } else {
        return TAI_ERR_MEMORY;
    }
    slot->input = inputs.list[0];
    return TAI_OK;
}

tai_status tai_tw_tick(tai_tw *glue, const tai_tw_match *match, tai_error *error)
{
    tw_game *game = &glue->game;
    tai_tw_match given = {.size = sizeof given};
    if (!tai_sized_copy(&given, match)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the match has no size: set `size` to its sizeof");
    }
    tai_status status = survey(glue, given.tuning, error);
    review_slots(glue, given.player_slots, given.balances_teams);
    game->frame.tick = tw_clamp(given.tick, 1, INT32_MAX - TW_TICKS_PER_SECOND) - 1;
    const tw_scoreboard server = {given.start_tick,
                                  given.warm_up,
                                  given.paused,
                                  {given.scores[TW_RED], given.scores[TW_BLUE]}};
    tw_report_match(game, &server, given.time_limit_minutes, 1);
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        observe(game, &glue->slots[client], &game->frame.players[client]);
    }
    tw_report_action(game);
    glue->time_ms += TW_TICK_MS;
    tai_world_step(game->world, TW_TICK_MS);

    tw_turn turn = {.seen_tick = game->frame.tick,
                    .bot_count = count_bots(glue),
                    .grenades = glue->grenades,
                    .grenade_count = glue->grenade_count};
    for (; turn.client < TW_MAX_CLIENTS && status == TAI_OK; turn.client++) {
        if (glue->slots[turn.client].has_bot) {
            status = act(glue, &turn, given.paused, error);
        }
    }
    glue->grenade_count = 0;
    if (status != TAI_OK) {
        dismiss_pilots(glue);
        tw_level_free(&game->level);
    }
    return status;
}

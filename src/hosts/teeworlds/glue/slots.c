/* Who is in which of the server's slots. */
#include "base/text.h"
#include "hosts/teeworlds/glue/state.h"
#include "hosts/teeworlds/play/balance.h"

#include <stdio.h>

_Static_assert((int)TAI_TW_CLIENTS == (int)TW_MAX_CLIENTS &&
                   (int)TAI_TW_NAME_SIZE == (int)TW_NAME_SIZE &&
                   (int)TAI_TW_INPUT_FIELDS == (int)TW_INPUT_FIELDS &&
                   TAI_TW_CHARACTER_FIELDS * sizeof(int32_t) == sizeof(tw_character),
               "the public header repeats the protocol");

static bool exists(const tai_tw *glue, tai_player_id player, tai_player_info *info)
{
    *info = (tai_player_info){.size = sizeof *info};
    return tai_player_get(glue->pitch.world, player, info) == TAI_OK;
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

void tw_glue_vacate(tw_slot *slot)
{
    tw_driver_reset(&slot->driver);
    *slot = (tw_slot){.occupant = slot->occupant == TAI_TW_BOT ? TAI_TW_EMPTY : slot->occupant};
}

int tw_glue_seat_bot(tai_tw *glue, tai_player_id bot, const char *name)
{
    for (int client = TW_MAX_CLIENTS - 1; client >= 0; client--) {
        tw_slot *slot = &glue->slots[client];
        if (slot->occupant == TAI_TW_EMPTY && slot->player.bits == 0) {
            *slot =
                (tw_slot){.player = bot, .has_bot = true, .input = {.aim_x = 1, .weapon = TW_GUN}};
            tai_text_copy(slot->name, sizeof slot->name, name);
            return client;
        }
    }
    (void)tai_player_remove(glue->pitch.world, bot);
    return TW_NOBODY;
}

static void review_bot(tai_tw *glue, tw_slot *slot, const tai_tw_client *report)
{
    if (report->occupant == TAI_TW_CONNECTING || report->occupant == TAI_TW_HUMAN) {
        const tw_slot evicted = *slot;
        tw_glue_vacate(slot);
        slot->occupant = report->occupant;
        (void)tw_glue_seat_bot(glue, evicted.player, evicted.name);
    } else if (slot->occupant == TAI_TW_BOT && report->occupant == TAI_TW_BOT &&
               report->team != slot->team) {
        (void)tai_player_set_team(glue->pitch.world, slot->player, report->team);
    }
}

static void review_human(tai_world *world, tw_slot *slot, const tai_tw_client *report)
{
    char name[TW_NAME_SIZE];
    const bool in_game = report->occupant == TAI_TW_HUMAN;
    tai_text_copy(name, sizeof name, in_game && report->name != NULL ? report->name : "");
    if (report->occupant == TAI_TW_CONNECTING) {
        return;
    }
    if (slot->player.bits != 0 && (!in_game || strcmp(name, slot->name) != 0)) {
        (void)tai_player_remove(world, slot->player);
        tw_glue_vacate(slot);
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
    if (!tw_is_client(client) || !tw_copy_sized(&given, report)) {
        return;
    }
    tw_slot *slot = &glue->slots[client];
    if (slot->has_bot) {
        review_bot(glue, slot, &given);
    }
    if (!slot->has_bot && (given.occupant == TAI_TW_HUMAN || slot->player.bits != 0)) {
        review_human(glue->pitch.world, slot, &given);
    }
    /* The player of a bot that has gone is as good as gone itself. */
    slot->occupant = given.occupant == TAI_TW_BOT && !slot->has_bot ? TAI_TW_EMPTY : given.occupant;
    slot->team = given.team;
    slot->alive = given.character != NULL && slot->player.bits != 0;
    if (slot->alive) {
        memcpy(&slot->character, given.character, sizeof slot->character);
        slot->character.tick = 0;
        slot->character.weapon = tw_clamp(slot->character.weapon, 0, TW_WEAPON_COUNT - 1);
        slot->driver.arsenal.counted = ~0U;
        slot->driver.arsenal.carried = given.weapons & ((1U << TW_WEAPON_COUNT) - 1);
    }
}

/* The most bots that leave the teams even enough for a server that balances them. */
static int balanced_limit(const tai_tw *glue)
{
    int bots[TW_TEAM_COUNT] = {0};
    int dummies[TW_TEAM_COUNT] = {0};
    for (const tw_slot *slot = glue->slots; slot < glue->slots + TW_MAX_CLIENTS; slot++) {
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
        (void)tai_team_get(glue->pitch.world, (tai_team)team, &info);
        const int fixed = info.wanted_size > 0 ? dummies[team] : bots[team];
        others[team] = info.human_count + fixed;
        wanted[team] = tw_clamp(info.wanted_size - others[team], 0, TW_MAX_CLIENTS);
        total += fixed + wanted[team];
    }
    const int surplus = tw_balance_surplus(wanted, others);
    return surplus > 0 ? total - surplus : TW_MAX_CLIENTS;
}

void tw_glue_review_slots(tai_tw *glue, int player_slots, bool balances_teams)
{
    int free_players = tw_clamp(player_slots, 0, TW_MAX_CLIENTS) - 1;
    int free_clients = TW_MAX_CLIENTS - 1;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_slot *slot = &glue->slots[client];
        tai_player_facts facts = {.size = sizeof facts};
        if (slot->player.bits != 0 &&
            tai_player_recall(glue->pitch.world, slot->player, &facts) != TAI_OK) {
            tw_glue_vacate(slot);
        }
        const bool connecting = slot->occupant == TAI_TW_CONNECTING;
        const bool human = slot->occupant == TAI_TW_HUMAN;
        free_clients -= connecting || human;
        free_players -= connecting || (human && slot->team != TAI_TEAM_NONE);
    }
    const int limit = balances_teams ? balanced_limit(glue) : TW_MAX_CLIENTS;
    tai_world_set_bot_limit(glue->pitch.world,
                            tw_clamp(free_players, 0, tw_clamp(free_clients, 0, limit)));
}

int tw_glue_count_bots(const tai_tw *glue)
{
    int count = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        count += glue->slots[client].has_bot;
    }
    return count;
}

tai_player_id tai_tw_player(const tai_tw *glue, int client)
{
    return tw_is_client(client) ? glue->slots[client].player : (tai_player_id){0};
}

bool tai_tw_get_bot(const tai_tw *glue, int client, tai_tw_bot *bot)
{
    tai_player_info info;
    if (!tw_is_client(client) || !glue->slots[client].has_bot ||
        !exists(glue, glue->slots[client].player, &info)) {
        return false;
    }
    const tw_slot *slot = &glue->slots[client];
    tai_tw_bot own = {.size = sizeof own, .player = slot->player, .team = info.team};
    memcpy(own.name, slot->name, sizeof own.name);
    tw_input_to_fields(&slot->input, own.input);
    return tw_copy_sized(bot, &own);
}

const tai_tw_keys *tw_glue_held_keys(const tai_tw *glue, tai_player_id bot)
{
    for (int i = 0; i < TW_MAX_CLIENTS; i++) {
        if (glue->grips[i].bot.bits == bot.bits) {
            return &glue->grips[i].keys;
        }
    }
    return NULL;
}

tai_status tai_tw_hold_keys(tai_tw *glue, tai_player_id bot, const tai_tw_keys *keys)
{
    tai_player_info info;
    tw_grip given = {.keys = {.size = sizeof given.keys}};
    if (!exists(glue, bot, &info) || !info.is_bot) {
        return TAI_ERR_STALE_ID;
    }
    if (keys != NULL &&
        (!tw_copy_sized(&given.keys, keys) || given.keys.direction < -1 ||
         given.keys.direction > 1 || given.keys.weapon < 0 || given.keys.weapon > TW_LASER)) {
        return TAI_ERR_ARGUMENT;
    }
    given.bot = keys != NULL ? bot : (tai_player_id){0};
    tw_grip *spare = NULL;
    for (tw_grip *grip = glue->grips; grip < glue->grips + TW_MAX_CLIENTS; grip++) {
        if (grip->bot.bits == bot.bits || !exists(glue, grip->bot, &info)) {
            *grip = (tw_grip){0};
            spare = grip;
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
    const int bots = tw_glue_count_bots(glue);
    if (!tw_copy_sized(&own, info)) {
        return;
    }
    own.row[0] = '\0';
    if (bots > 0 && own.clients < TW_MAX_CLIENTS) {
        own.clients++;
        own.max_clients = tw_clamp(own.max_clients - bots + 1, own.clients, TW_MAX_CLIENTS);
        own.max_players = tw_clamp(own.max_players - bots, own.players, own.max_clients);
        (void)snprintf(own.row, sizeof own.row, "< %d bot%s >", bots % 100, bots == 1 ? "" : "s");
    }
    (void)tw_copy_sized(info, &own);
}

/* The glue's map and tick. */
#include "base/text.h"
#include "common/embedded.h"
#include "hosts/teeworlds/glue/state.h"
#include "hosts/teeworlds/play/report.h"

#include <stdlib.h>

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
    const tai_status status = tw_pitch_open(&made->pitch, seed, JOIN_GAP_MS, error);
    if (status != TAI_OK) {
        free(made);
        return status;
    }
    tw_glue_review_slots(made, TW_MAX_CLIENTS, false);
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
        tw_pitch_close(&glue->pitch);
        tai_roster_destroy(glue->rosters[TW_RED]);
        tai_roster_destroy(glue->rosters[TW_BLUE]);
        free(glue);
    }
}

tai_world *tai_tw_world(const tai_tw *glue)
{
    return glue->pitch.world;
}

tai_status tai_tw_load_roster(tai_tw *glue, tai_team team, const char *name, tai_error *error)
{
    if (team != TAI_TEAM_RED && team != TAI_TEAM_BLUE) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "only red and blue have rosters");
    }
    tai_roster *roster = NULL;
    const tai_status status = read_roster(name, &roster, error);
    if (status == TAI_OK) {
        (void)tai_team_set_roster(glue->pitch.world, team, roster);
        tai_roster_destroy(glue->rosters[team]);
        glue->rosters[team] = roster;
    }
    return status;
}

tai_status tai_tw_set_map(tai_tw *glue, const char *name, const char *game_type, const void *file,
                          size_t file_size, tai_error *error)
{
    tw_pitch *pitch = &glue->pitch;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        tw_driver_reset(&glue->slots[client].driver);
    }
    pitch->picture =
        (tw_picture){.flags = {{.carrier = TW_FLAG_AT_HOME}, {.carrier = TW_FLAG_AT_HOME}}};
    pitch->match = (tw_match){0};
    const char *mode = tw_mode_of(game_type);
    const tai_status status = tw_level_read(&pitch->level, name, file, file_size, error);
    return status == TAI_OK
               ? tw_level_open(&pitch->level, mode != NULL ? mode : "tdm", pitch->world, error)
               : status;
}

/* Reports */

void tai_tw_report_flag(tai_tw *glue, tai_team team, tai_carry_state state, int carrier, float x,
                        float y)
{
    if ((team == TAI_TEAM_RED || team == TAI_TEAM_BLUE) &&
        (state != TAI_CARRIED || tw_is_client(carrier))) {
        const tw_vec at = tw_limit((tw_vec){x, y}, TW_MAX_COORDINATE);
        const int lying = state == TAI_DROPPED ? TW_FLAG_DROPPED : TW_FLAG_AT_HOME;
        glue->pitch.picture.flags[team] =
            (tw_flag){.carrier = state == TAI_CARRIED ? carrier : lying,
                      .seen = true,
                      .position = {(int32_t)at.x, (int32_t)at.y}};
    }
}

/* A server lists its pickups newest first, so the search runs backwards from the last one found. */
void tai_tw_report_pickup(tai_tw *glue, float x, float y, bool present)
{
    tw_level *level = &glue->pitch.level;
    tw_level_stock(level, glue->pitch.world);
    for (int tried = 0; tried < level->pickup_count; tried++) {
        glue->last_pickup = (glue->last_pickup + level->pickup_count - 1) % level->pickup_count;
        const tw_pickup *pickup = &level->pickups[glue->last_pickup];
        if (pickup->position.x == x && pickup->position.y == y) {
            (void)tai_item_report(glue->pitch.world, pickup->id, present);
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
    if (tw_is_client(client) && !glue->slots[client].has_bot) {
        char text[TW_TEXT_SIZE];
        tai_text_copy(text, sizeof text, line);
        (void)tai_player_say(glue->pitch.world, glue->slots[client].player, text);
    }
}

/* A tick */

static tai_status survey(tai_tw *glue, const int32_t *tuning, tai_error *error)
{
    tw_level *level = &glue->pitch.level;
    if (level->state == TW_LEVEL_NONE) {
        return TAI_OK;
    }
    if (level->state == TW_LEVEL_LOADED || !tw_level_tuned_as(level, tuning)) {
        dismiss_pilots(glue);
        return tw_level_tune(level, tuning, error);
    }
    return level->state == TW_LEVEL_SURVEYING ? tw_level_survey(level, glue->pitch.world, error)
                                              : TAI_OK;
}

/* A weapon that the bot did not ask for was put in its hand by the game mode. */
static void note_weapon(tw_slot *slot, const tw_sighting *before)
{
    const tw_weapon in_hand = (tw_weapon)slot->character.weapon;
    if (!before->seen ||
        ((int)in_hand != before->track.item.weapon && in_hand != slot->driver.asked_for)) {
        slot->driver.arsenal.chosen = in_hand;
    }
}

static int64_t strength_of(const tw_character *character)
{
    return (int64_t)character->health + character->armour;
}

static void observe(tw_pitch *pitch, tw_slot *slot, tw_sighting *sighting)
{
    const bool alive = slot->alive && pitch->level.state >= TW_LEVEL_SURVEYING;
    if (sighting->player.bits != slot->player.bits) {
        *sighting = (tw_sighting){.player = slot->player};
    }
    if (slot->player.bits == 0) {
        return;
    }
    if (sighting->seen && !alive) {
        (void)tai_player_report_kill(pitch->world, slot->player, (tai_player_id){0});
    }
    if (alive) {
        note_weapon(slot, sighting);
    }
    sighting->team = (tw_team)slot->team;
    sighting->hurt = alive && sighting->seen &&
                     strength_of(&slot->character) < strength_of(&sighting->track.item);
    tw_sighting_update(sighting, alive ? &slot->character : NULL, pitch->picture.tick,
                       &pitch->level.physics);
    tw_report_player(pitch->world, slot->player, alive ? sighting : NULL, &slot->driver.arsenal);
}

static tw_input held_input(tw_driver *driver, const tai_tw_keys *keys)
{
    driver->fire_count += (driver->fire_count % 2 == 1) != keys->fire;
    driver->asked_for = driver->arsenal.chosen = (tw_weapon)keys->weapon;
    return (tw_input){keys->direction, keys->aim_x,        keys->aim_y,      keys->jump,
                      keys->hook,      driver->fire_count, driver->asked_for};
}

static tai_status act(tai_tw *glue, const tw_turn *turn, bool paused, tai_error *error)
{
    const tw_pitch *pitch = &glue->pitch;
    tw_slot *slot = &glue->slots[turn->client];
    tw_driver *driver = &slot->driver;
    const tai_tw_keys *keys = tw_glue_held_keys(glue, slot->player);
    tw_inputs inputs = {.first_tick = pitch->picture.tick + 1, .count = 1};
    if (slot->alive && keys != NULL) {
        inputs.list[0] = held_input(driver, keys);
    } else if (!slot->alive || paused || !tw_level_playable(&pitch->level)) {
        tw_driver_rest(driver, !slot->alive, &inputs);
        inputs.list[0].weapon = driver->asked_for = driver->arsenal.chosen;
    } else if (tw_driver_prepare(driver, pitch->level.terrain, &glue->random, error) == TAI_OK) {
        (void)tw_carry_out_intent(pitch, turn, driver, &inputs);
    } else {
        return TAI_ERR_MEMORY;
    }
    slot->input = inputs.list[0];
    return TAI_OK;
}

tai_status tai_tw_tick(tai_tw *glue, const tai_tw_match *match, tai_error *error)
{
    tw_pitch *pitch = &glue->pitch;
    tai_tw_match given = {.size = sizeof given};
    if (!tw_copy_sized(&given, match)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the match has no size: set `size` to its sizeof");
    }
    tai_status status = survey(glue, given.tuning, error);
    tw_glue_review_slots(glue, given.player_slots, given.balances_teams);
    pitch->picture.tick = tw_clamp(given.tick, 1, INT32_MAX - TW_TICKS_PER_SECOND) - 1;
    const tw_scoreboard board = {given.start_tick,
                                 given.warm_up,
                                 given.paused,
                                 {given.scores[TW_RED], given.scores[TW_BLUE]}};
    tw_report_match(pitch, &board, given.time_limit_minutes, 1);
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        observe(pitch, &glue->slots[client], &pitch->picture.players[client]);
    }
    tw_report_action(pitch);
    glue->time_ms += TW_TICK_MS;
    tai_world_step(pitch->world, TW_TICK_MS);

    tw_turn turn = {.seen_tick = pitch->picture.tick,
                    .bot_count = tw_glue_count_bots(glue),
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
        tw_level_free(&pitch->level);
    }
    return status;
}

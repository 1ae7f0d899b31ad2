#include "hosts/teeworlds/play/pitch.h"

#include "hosts/teeworlds/play/weapons.h"

enum {
    RUN_SPEED = 500,
    SIGHT_RANGE = 800, /* a wide screen shows about this far to each side */
    FORMATION_RADIUS = 5 * TW_TILE_SIZE
};

tai_status tw_pitch_open(tw_pitch *pitch, uint64_t seed, uint32_t join_gap_ms, tai_error *error)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.max_players = TW_MAX_CLIENTS + TW_MAX_PLAYERS;
    def.max_items = TW_LEVEL_MAX_PICKUPS;
    def.space = TAI_SPACE_SIDE_ON;
    def.run_speed = RUN_SPEED;
    def.body_radius = TW_BODY_SIZE / 2.0F;
    def.full_health = TW_FULL_HEALTH;
    def.sight_range = SIGHT_RANGE;
    def.formation_radius = FORMATION_RADIUS;
    def.join_gap_ms = join_gap_ms;
    def.arrival_radius = TW_TILE_SIZE;
    def.line_clear = tw_level_line_clear;
    def.user = &pitch->level;
    const tai_status status = tai_world_create(&def, &pitch->world, error);
    if (status == TAI_OK) {
        tw_weapons_describe(pitch->world);
    }
    return status;
}

void tw_pitch_close(tw_pitch *pitch)
{
    tai_world_destroy(pitch->world);
    tw_level_free(&pitch->level);
}

/* From entity text, by way of navigation's reader, to the level. */
#include "hosts/quake2/machinery.h"
#include "nav3d/reader.h"

#include <criterion/criterion.h>

static q2_edict edicts[8];
static q2_game game = {.edicts = edicts, .edict_size = sizeof *edicts, .edict_count = 1};
static nav3d_level read_level;
static const nav3d_level *const level = &read_level;

/* The world is a ceiling at z = 300, and a wall at x = 1000. */
static q2_trace trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end, const q2_edict *ignored, int mask)
{
    (void)mins, (void)maxs, (void)ignored, (void)mask;
    const tai_vec3 stop = {fminf(end->x, 1000), end->y, fminf(end->z, 300)};
    return (q2_trace){.fraction = tai_distance(*start, stop) / tai_distance(*start, *end),
                      .start_solid = start->z > 300,
                      .end = stop};
}

/* Spawns the next brush model, from "*1" on. */
static q2_edict *brush(q2_solid solid, tai_vec3 low, tai_vec3 high)
{
    q2_edict *edict = &edicts[game.edict_count++];
    *edict = (q2_edict){.state.models[0] = game.edict_count,
                        .in_use = true,
                        .solid = solid,
                        .mins = low,
                        .maxs = high,
                        .size = tai_sub(high, low)};
    return edict;
}

static void sweep(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    (void)user, (void)hull, (void)self;
    const q2_trace line = trace(&from, NULL, NULL, &to, NULL, 0);
    hit->fraction = line.fraction;
    hit->stuck = line.start_solid;
}

static bool locate(void *user, const void *handle, tai_nav3d_pose *pose)
{
    (void)user, (void)handle;
    pose->solid = true;
    return true;
}

static void place(void *user, void *handle, const tai_nav3d_pose *pose)
{
    (void)user, (void)handle, (void)pose;
}

static void take(void *entities, const tai_nav3d_entity *entity)
{
    cr_assert_eq(tai_nav3d_entities_add(entities, entity, NULL), TAI_OK);
}

/* Single quotes stand for double ones. */
static void read_entities(const char *text)
{
    char entities[2048] = "";
    for (size_t i = 0; text[i] != '\0'; i++) {
        entities[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    const nav3d_game lent = {{.trace = sweep, .locate_mover = locate, .place_mover = place}, 1, 1};
    nav3d_entities list = {.game = &lent, .allocator = &(tai_allocator){0}};
    q2_map_describe(&(q2_map){&(q2_engine){.trace = trace}, &game, entities}, take, &list);
    cr_assert(tai_nav3d_read_level(&list, 800, &read_level));
    tai_nav3d_entities_release(&list);
}

static bool is_near(tai_vec3 v, float x, float y, float z)
{
    return tai_distance(v, tai_vec(x, y, z)) < 0.1F;
}

Test(features, pads_teleporters_and_lasers_become_volumes)
{
    brush(Q2_SOLID_TRIGGER, tai_vec(0, 0, 0), tai_vec(64, 64, 8));
    read_entities("{ 'classname' 'trigger_push' 'model' '*1' 'angle' '-1' 'speed' '70' } "
                  "{ 'classname' 'misc_teleporter' 'origin' '100 0 24' 'target' 'T' } "
                  "{ 'classname' 'misc_teleporter_dest' 'origin' '500 0 24' 'targetname' 't' } "
                  "{ 'classname' 'misc_teleporter' 'target' 't' 'spawnflags' '2048' } "
                  "{ 'classname' 'misc_teleporter' 'target' 'nowhere' } "
                  "{ 'classname' 'target_laser' 'origin' '900 0 40' 'spawnflags' '1' } ");
    cr_assert_eq(level->volume_count, 3);
    cr_expect(level->volumes[0].kind == NAV3D_PUSH &&
              is_near(level->volumes[0].velocity, 0, 0, 700));
    cr_expect(level->volumes[1].kind == NAV3D_TELEPORT &&
              is_near(level->volumes[1].exit, 500, 0, 10));
    cr_expect(level->volumes[2].kind == NAV3D_HURT &&
              is_near(level->volumes[2].box.high, 1002, 2, 42));
}

Test(features, a_plat_that_the_game_has_lowered_rises_to_where_it_was_built)
{
    brush(Q2_SOLID_BSP, tai_vec(0, 0, 100), tai_vec(128, 128, 116))->state.origin.z = -100;
    read_entities("{ 'classname' 'func_plat' 'model' '*1' 'height' '100' } ");
    cr_assert_eq(level->movers[0].kind, NAV3D_LIFT);
    cr_expect_eq(level->movers[0].box.high.z, 16);
    cr_expect(is_near(level->movers[0].stops[0], 0, 0, 0) &&
              is_near(level->movers[0].stops[1], 0, 0, 100));
}

Test(features, a_door_is_a_lift_only_if_a_player_can_ride_it)
{
    brush(Q2_SOLID_BSP, tai_vec(0, 0, -100), tai_vec(96, 96, 0));
    brush(Q2_SOLID_BSP, tai_vec(0, 0, 0), tai_vec(96, 96, 200));
    brush(Q2_SOLID_BSP, tai_vec(0, 0, 0), tai_vec(8, 96, 100));
    read_entities("{ 'classname' 'func_door' 'model' '*1' 'angle' '-1' } "
                  "{ 'classname' 'func_door' 'model' '*2' 'angle' '-1' } "
                  "{ 'classname' 'func_door' 'model' '*3' 'angle' '-1' 'health' '5' } ");
    cr_expect(level->movers[0].kind == NAV3D_LIFT && is_near(level->movers[0].stops[1], 0, 0, 92));
    cr_expect(level->movers[1].kind == NAV3D_DOOR &&
              level->movers[1].trigger == TAI_NAV3D_BY_TOUCH);
    cr_expect(level->movers[2].kind == NAV3D_DOOR && level->movers[2].trigger == TAI_NAV3D_BY_SHOT);
}

Test(features, a_button_is_traced_through_relays_to_both_halves_of_a_door)
{
    brush(Q2_SOLID_BSP, tai_vec(0, 0, 0), tai_vec(8, 48, 100));
    brush(Q2_SOLID_BSP, tai_vec(0, 48, 0), tai_vec(8, 96, 100));
    brush(Q2_SOLID_BSP, tai_vec(200, 0, 40), tai_vec(216, 4, 56));
    read_entities("{ 'classname' 'func_door' 'model' '*1' 'team' 'a' 'targetname' 'gate' } "
                  "{ 'classname' 'func_door' 'model' '*2' 'team' 'a' } "
                  "{ 'classname' 'trigger_relay' 'targetname' 'relay' 'target' 'gate' } "
                  "{ 'classname' 'trigger_relay' 'targetname' 'gate' 'target' 'relay' } "
                  "{ 'classname' 'func_button' 'model' '*3' 'target' 'relay' } ");
    cr_assert(level->switch_count == 1 && level->procedure_count == 2);
    cr_expect_eq(level->movers[1].trigger, TAI_NAV3D_BY_SWITCH);
    cr_expect(level->procedures[0].mover == 0 && level->procedures[1].mover == 1);
    cr_expect(is_near(level->switches[0].box.low, 200, 0, 40));
}

Test(features, a_train_stops_at_each_corner_of_its_loop)
{
    brush(Q2_SOLID_BSP, tai_vec(10, 10, 0), tai_vec(110, 110, 16));
    read_entities(
        "{ 'classname' 'func_train' 'model' '*1' 'target' 'a' } "
        "{ 'classname' 'path_corner' 'targetname' 'a' 'target' 'b' 'origin' '10 10 0' } "
        "{ 'classname' 'path_corner' 'targetname' 'b' 'target' 'a' 'origin' '510 10 0' } ");
    cr_expect(level->movers[0].kind == NAV3D_SHUTTLE &&
              level->movers[0].trigger == TAI_NAV3D_BY_ITSELF);
    cr_expect(level->movers[0].stop_count == 2 && is_near(level->movers[0].stops[1], 500, 0, 0));
}

#include "hosts/quake2/move/navigation.h"

#include "hosts/quake2/move/fixtures.h"
#include "nav3d/space.h"

#include <stdlib.h>

static const float ORIGIN_HEIGHT = 24.0F;
static const float EIGHTHS = 8.0F;

/* An entity as it was before the survey borrowed it. */
typedef struct borrowed {
    q2_edict *edict;
    q2_solid solid;
    tai_vec3 origin;
    q2_angles angles;
} borrowed;

struct q2_navigation {
    const q2_engine *engine;
    const q2_game *game;
    nav3d *shared;
    int16_t gravity;
    q2_fixtures fixtures;
    borrowed loans[Q2_MAX_EDICTS + NAV3D_MAX_MOVERS];
    int loan_count;
    bool on_loan[NAV3D_MAX_MOVERS];
};

/* Pmove's callbacks take no user pointer. */
static struct {
    const q2_engine *engine;
    const q2_edict *self;
} moving;

static bool is_present(const q2_mover_entity *mover)
{
    return mover->edict->in_use && mover->edict->state.models[0] == mover->model;
}

static int mover_index(const q2_navigation *nav, const q2_edict *edict)
{
    for (int i = 0; edict && edict != nav->game->edicts && i < nav->fixtures.level.mover_count;
         i++) {
        if (nav->fixtures.movers[i].edict == edict && is_present(&nav->fixtures.movers[i])) {
            return i;
        }
    }
    return NAV3D_NO_MOVER;
}

static nav3d_hit trace(void *user, nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self)
{
    static const nav3d_box hulls[] = {[NAV3D_POINT] = {{0, 0, 0}, {0, 0, 0}},
                                      [NAV3D_STANDING] = {{-16, -16, 0}, {16, 16, 56}},
                                      [NAV3D_CROUCHED] = {{-16, -16, 0}, {16, 16, 28}}};
    const q2_navigation *nav = user;
    const q2_trace hit =
        nav->engine->trace(&from, &hulls[hull].low, &hulls[hull].high, &to, self,
                           hull == NAV3D_POINT ? Q2_MASK_SOLID : Q2_MASK_PLAYERSOLID);
    const bool stuck = hit.start_solid || hit.all_solid;
    return (nav3d_hit){.fraction = stuck ? 0 : hit.fraction,
                       .stuck = stuck,
                       .end = stuck ? from : hit.end,
                       .normal = hit.plane.normal,
                       .mover = mover_index(nav, hit.entity),
                       .ladder = hit.fraction < 1 && (hit.contents & Q2_CONTENTS_LADDER) != 0};
}

static nav3d_liquid liquid_of(int contents)
{
    if (contents & (Q2_CONTENTS_LAVA | Q2_CONTENTS_SLIME)) {
        return contents & Q2_CONTENTS_LAVA ? NAV3D_LAVA : NAV3D_SLIME;
    }
    return contents & Q2_CONTENTS_WATER ? NAV3D_WATER : NAV3D_DRY;
}

static nav3d_liquid liquid_at(void *user, tai_vec3 point)
{
    const q2_navigation *nav = user;
    return liquid_of(nav->engine->point_contents(&point));
}

static q2_trace pmove_trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                            const tai_vec3 *end)
{
    return moving.engine->trace(start, mins, maxs, end, moving.self, Q2_MASK_PLAYERSOLID);
}

static void pack(tai_vec3 v, int16_t eighths[3])
{
    const float parts[3] = {v.x, v.y, v.z};
    for (int i = 0; i < 3; i++) {
        eighths[i] = (int16_t)tai_clamp(roundf(parts[i] * EIGHTHS), INT16_MIN, INT16_MAX);
    }
}

static tai_vec3 unpack(const int16_t eighths[3])
{
    return tai_scale(tai_vec(eighths[0], eighths[1], eighths[2]), 1 / EIGHTHS);
}

static void read_state(nav3d_body *body, const q2_move_state *state)
{
    body->feet = nav3d_raised(unpack(state->origin), -ORIGIN_HEIGHT);
    body->velocity = unpack(state->velocity);
    body->grounded = (state->flags & Q2_PMF_ON_GROUND) != 0;
    body->crouched = (state->flags & Q2_PMF_DUCKED) != 0;
    body->jump_held = (state->flags & Q2_PMF_JUMP_HELD) != 0;
    body->timers =
        (uint32_t)state->time << 8 |
        (state->flags & (Q2_PMF_TIME_WATERJUMP | Q2_PMF_TIME_LAND | Q2_PMF_TIME_TELEPORT));
}

static void move(void *user, nav3d_body *body, const nav3d_input *input)
{
    const q2_navigation *nav = user;
    q2_pmove pmove = {.state = {.flags = (uint8_t)((body->timers & 0xFF) |
                                                   (body->grounded ? Q2_PMF_ON_GROUND : 0) |
                                                   (body->crouched ? Q2_PMF_DUCKED : 0) |
                                                   (body->jump_held ? Q2_PMF_JUMP_HELD : 0)),
                                .time = (uint8_t)(body->timers >> 8),
                                .gravity = nav->gravity},
                      .trace = pmove_trace,
                      .point_contents = nav->engine->point_contents};
    const tai_vec3 origin = nav3d_raised(body->feet, ORIGIN_HEIGHT);
    pack(origin, pmove.state.origin);
    pack(body->velocity, pmove.state.velocity);
    pmove.snap_initial = tai_distance(unpack(pmove.state.origin), origin) > 0;
    moving.engine = nav->engine;
    moving.self = body->self;

    q2_usercmd commands[Q2_MAX_COMMANDS];
    const tai_vec3 view = tai_length(input->face) > 0 ? input->face : nav3d_flat(input->wish);
    const int count = q2_commands_for(input, body, view, pmove.state.delta_angles, commands);
    for (int i = 0; i < count; i++) {
        pmove.command = commands[i];
        nav->engine->pmove(&pmove);
        pmove.snap_initial = false;
    }
    read_state(body, &pmove.state);
    body->liquid = liquid_of(pmove.water_type);
    body->depth = (nav3d_depth)pmove.water_level;
}

static tai_vec3 mover_offset(void *user, int index)
{
    const q2_mover_entity *mover = &((const q2_navigation *)user)->fixtures.movers[index];
    return tai_sub(mover->edict->state.origin, mover->origin);
}

static void borrow(q2_navigation *nav, q2_edict *edict)
{
    nav->loans[nav->loan_count++] =
        (borrowed){edict, edict->solid, edict->state.origin, edict->state.angles};
}

/* Players, bodies and shots are boxes, but so is the pad of a spawn or a teleporter, which stays.
 */
static void hide_entities(void *user)
{
    q2_navigation *nav = user;
    for (int i = 1; i < nav->game->edict_count && nav->loan_count < Q2_MAX_EDICTS; i++) {
        q2_edict *edict = q2_edict_at(nav->game, i);
        const bool is_pad = edict->size.x == 64 && edict->size.z == 8;
        if (edict->in_use && edict->solid == Q2_SOLID_BBOX && !is_pad) {
            borrow(nav, edict);
            edict->solid = Q2_SOLID_NOT;
        }
    }
}

static void place(const q2_navigation *nav, q2_edict *edict, tai_vec3 origin, q2_angles angles)
{
    const q2_angles old = edict->state.angles;
    if (tai_distance(edict->state.origin, origin) > 0 || old.pitch != angles.pitch ||
        old.yaw != angles.yaw || old.roll != angles.roll) {
        edict->state.origin = origin;
        edict->state.angles = angles;
        nav->engine->link(edict);
    }
}

static void pose_mover(void *user, int index, const tai_vec3 *offset)
{
    q2_navigation *nav = user;
    const q2_mover_entity *mover = &nav->fixtures.movers[index];
    if (!is_present(mover)) {
        return;
    }
    if (!nav->on_loan[index]) {
        nav->on_loan[index] = true;
        borrow(nav, mover->edict);
    }
    mover->edict->solid = offset ? Q2_SOLID_BSP : Q2_SOLID_NOT;
    if (offset) {
        place(nav, mover->edict, tai_add(mover->origin, *offset), (q2_angles){0, 0, 0});
    }
}

static void restore_entities(void *user)
{
    q2_navigation *nav = user;
    while (nav->loan_count > 0) {
        const borrowed *loan = &nav->loans[--nav->loan_count];
        loan->edict->solid = loan->solid;
        place(nav, loan->edict, loan->origin, loan->angles);
    }
    for (int i = 0; i < nav->fixtures.level.mover_count; i++) {
        nav->on_loan[i] = false;
    }
}

tai_status q2_navigation_create(const q2_navigation_def *def, q2_navigation **navigation,
                                tai_error *error)
{
    *navigation = NULL;
    q2_navigation *nav = calloc(1, sizeof *nav);
    if (!nav) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for navigation");
    }
    nav->engine = def->engine;
    nav->game = def->game;
    q2_fixtures_read(&nav->fixtures, def->engine, def->game, def->entities);
    nav3d_def shared = def->shared;
    shared.physics = q2_physics(def->engine->cvar("sv_gravity", "800", 0)->value,
                                def->engine->cvar("sv_airaccelerate", "0", 0)->value);
    shared.game = (nav3d_game){nav,          trace,         liquid_at,  move,
                               mover_offset, hide_entities, pose_mover, restore_entities};
    shared.level = &nav->fixtures.level;
    nav->gravity = (int16_t)shared.physics.gravity;
    const tai_status status = nav3d_create(&shared, &nav->shared, error);
    if (status != TAI_OK) {
        free(nav);
        return status;
    }
    *navigation = nav;
    return TAI_OK;
}

void q2_navigation_destroy(q2_navigation *navigation)
{
    if (navigation) {
        nav3d_destroy(navigation->shared);
        free(navigation);
    }
}

nav3d *q2_navigation_shared(const q2_navigation *navigation)
{
    return navigation->shared;
}

/* How deep a player is in is the game's private knowledge, so it is found as Pmove finds it. */
static nav3d_body body_of(q2_navigation *nav, const q2_edict *player)
{
    nav3d_body body = {.self = player};
    read_state(&body, &player->client->state.move);
    body.feet = nav3d_raised(player->state.origin, -ORIGIN_HEIGHT);
    body.liquid = liquid_at(nav, nav3d_raised(body.feet, 1));
    const float eye = body.crouched ? 22.0F : 46.0F;
    if (body.liquid != NAV3D_DRY) {
        body.depth = !liquid_at(nav, nav3d_raised(body.feet, eye / 2)) ? NAV3D_TO_THE_FEET
                     : liquid_at(nav, nav3d_raised(body.feet, eye))    ? NAV3D_OVER_THE_HEAD
                                                                       : NAV3D_TO_THE_WAIST;
    }
    body.grounded = body.grounded && body.velocity.z <= 180; /* else a pad has just thrown it */
    return body;
}

q2_commands q2_navigation_drive(q2_navigation *navigation, const q2_edict *player,
                                tai_player_id bot, tai_vec3 aim)
{
    const nav3d_body body = body_of(navigation, player);
    const int seat = q2_edict_number(navigation->game, player) - 1;
    const nav3d_input input = nav3d_drive(navigation->shared, seat, bot, &body);
    q2_commands commands = {.view_taken = tai_length(input.face) > 0, .stranded = input.stranded};
    commands.count = q2_commands_for(&input, &body, commands.view_taken ? input.face : aim,
                                     player->client->state.move.delta_angles, commands.list);
    return commands;
}

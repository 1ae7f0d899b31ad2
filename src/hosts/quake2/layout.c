#include "hosts/quake2/layout.h"

enum { GUN_MODEL_MASK = (1 << 13) - 1 }; /* q2pro keeps the gun's skin in the bits above */

static bool is_wide;

bool q2_layout_choose(int32_t api_version)
{
    is_wide = api_version == Q2_WIDE_API_VERSION;
    return is_wide || api_version == Q2_API_VERSION;
}

static q2_wide_move_state widened(const q2_move_state *state)
{
    q2_wide_move_state wide = {
        .type = state->type, .flags = state->flags, .time = state->time, .gravity = state->gravity};
    for (int i = 0; i < 3; i++) {
        wide.origin[i] = state->origin[i];
        wide.velocity[i] = state->velocity[i];
        wide.delta_angles[i] = state->delta_angles[i];
    }
    return wide;
}

static int16_t to_short(int32_t value)
{
    return (int16_t)(value < INT16_MIN ? INT16_MIN : value > INT16_MAX ? INT16_MAX : value);
}

static q2_move_state narrowed(const q2_wide_move_state *wide)
{
    q2_move_state state = {.type = wide->type,
                           .flags = (uint8_t)wide->flags,
                           .time = (uint8_t)wide->time,
                           .gravity = wide->gravity};
    for (int i = 0; i < 3; i++) {
        state.origin[i] = to_short(wide->origin[i]);
        state.velocity[i] = to_short(wide->velocity[i]);
        state.delta_angles[i] = wide->delta_angles[i];
    }
    return state;
}

/* Players */

static q2_wide_player_state *wide_state_of(const q2_edict *player)
{
    return (q2_wide_player_state *)(void *)player->client;
}

q2_wide_move_state q2_move_state_of(const q2_edict *player)
{
    return is_wide ? wide_state_of(player)->move : widened(&player->client->state.move);
}

#define SIGHT_IN(state)                                                                            \
    (q2_sight)                                                                                     \
    {                                                                                              \
        (state)->view_angles, (state)->kick_angles, (state)->gun_model &GUN_MODEL_MASK,            \
            (state)->gun_frame, (state)->fov                                                       \
    }

q2_sight q2_sight_of(const q2_edict *player)
{
    return is_wide ? SIGHT_IN(wide_state_of(player)) : SIGHT_IN(&player->client->state);
}

int16_t *q2_stats_of(const q2_edict *player)
{
    return is_wide ? wide_state_of(player)->stats : player->client->state.stats;
}

int q2_stat(const q2_edict *player, int index)
{
    return index < (is_wide ? Q2_MAX_WIDE_STATS : Q2_MAX_STATS) ? q2_stats_of(player)[index] : 0;
}

/* Movement */

/* Pmove's callbacks take no user pointer. */
static struct {
    const q2_engine *engine;
    const q2_edict *self;
} moving;

static q2_trace trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                      const tai_vec3 *end)
{
    return moving.engine->trace(start, mins, maxs, end, moving.self, Q2_MASK_PLAYERSOLID);
}

/* A mask of 0 asks for the usual one. */
static q2_trace wide_trace(const tai_vec3 *start, const tai_vec3 *mins, const tai_vec3 *maxs,
                           const tai_vec3 *end, int mask)
{
    return moving.engine->trace(start, mins, maxs, end, moving.self,
                                mask != 0 ? mask : Q2_MASK_PLAYERSOLID);
}

void q2_layout_move(const q2_engine *engine, const q2_edict *self, q2_usercmd command,
                    q2_move *move)
{
    moving.engine = engine;
    moving.self = self;
    if (is_wide) {
        q2_wide_pmove pmove = {.state = move->state,
                               .command = command,
                               .snap_initial = move->snap_initial,
                               .trace = wide_trace,
                               .point_contents = engine->point_contents};
        engine->pmove((q2_pmove *)(void *)&pmove);
        *move = (q2_move){pmove.state, false, pmove.water_type, pmove.water_level};
    } else {
        q2_pmove pmove = {.state = narrowed(&move->state),
                          .command = command,
                          .snap_initial = move->snap_initial,
                          .trace = trace,
                          .point_contents = engine->point_contents};
        engine->pmove(&pmove);
        *move = (q2_move){widened(&pmove.state), false, pmove.water_type, pmove.water_level};
    }
}

#include "nav3d/watch.h"

#include "nav3d/crossing.h"

/* Each new graph costs the bots their plans. */
enum { LOOK_MS = 50, BETWEEN_GRAPHS_MS = 4000, NEW_GRAVITY_MS = 2000 };

static const float SAME_GRAVITY = 0.02F; /* as a share */
static const float LEAST_GRAVITY = 0.05F * NAV3D_RADIUS;
static const float MOST_GRAVITY = 1000.0F * NAV3D_RADIUS;

void tai_nav3d_watch_frame(nav3d_watch *watch, nav3d_builder *builder, int frame_ms)
{
    nav3d_sim *sim = builder->sim;
    watch->frame++;
    watch->unwatched += frame_ms;
    if (watch->unwatched < LOOK_MS) {
        return;
    }
    const int elapsed_ms = watch->unwatched;
    watch->unwatched = 0;
    for (int i = 0; i < sim->level.mover_count; i++) {
        tai_nav3d_mover_watch(&sim->level.movers[i], &sim->game, (float)elapsed_ms / 1000);
    }
    watch->calm -= watch->calm > 0 ? elapsed_ms : 0;
    if (watch->calm <= 0 && tai_nav3d_builder_heed_gates(builder)) {
        watch->calm = BETWEEN_GRAPHS_MS;
    }
    watch->unserved += elapsed_ms;
    if (watch->unserved >= NAV3D_SENTENCE_TICK_MS) {
        watch->unserved = 0;
        tai_nav3d_serve_sentences(
            (nav3d_court){.grid = &builder->grid, .world = builder->def->world});
    }
    if (watch->odd_gravity > 0 && watch->odd_gravity_held < NEW_GRAVITY_MS) {
        watch->odd_gravity_held += elapsed_ms;
    } else if (watch->odd_gravity > 0) {
        tai_nav3d_builder_set_gravity(builder, watch->odd_gravity);
        watch->odd_gravity = 0;
    }
}

static bool are_alike(float gravity, float other)
{
    return fabsf(gravity - other) <= SAME_GRAVITY * other;
}

float tai_nav3d_watch_gravity(nav3d_watch *watch, const tai_nav3d_physics *physics,
                              const tai_nav3d_body *body)
{
    const float gravity = tai_clamp(body->gravity, LEAST_GRAVITY, MOST_GRAVITY);
    const bool usual = body->gravity <= 0 || are_alike(gravity, physics->gravity);
    if (usual || !are_alike(gravity, watch->odd_gravity)) {
        watch->odd_gravity = usual ? 0 : gravity;
        watch->odd_gravity_held = 0;
    }
    return usual ? physics->gravity : gravity;
}

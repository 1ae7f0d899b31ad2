/* The public calls. They check their arguments, and convert between the game's terms and ours. */
#include "teamai/nav3d.h"

#include "base/memory.h"
#include "base/sized.h"
#include "nav3d/builder.h"
#include "nav3d/follower.h"
#include "nav3d/physics.h"
#include "nav3d/watch.h"
#include "teamai/recall.h"

enum { LONGEST_FRAME_MS = 1000 };

static const float TOUCHING = 64.0F; /* in height */
static const float LIFTED = 1.25F;   /* of running speed: faster than any slope can be run up */

/* A bot that is being driven. */
typedef struct driver {
    tai_player_id bot; /* none if it is free */
    int wait_ms;       /* until its follower's next step */
    uint32_t frame;    /* the watch's, when it was last driven */
    tai_nav3d_input held;
    nav3d_follower follower;
} driver;

struct tai_nav3d {
    tai_nav3d_def def;
    tai_allocator allocator;
    nav3d_sim sim;
    nav3d_builder builder;
    nav3d_watch watch;
    driver *drivers;     /* one for each player that the world can have */
    nav3d_claim *claims; /* one for each driver */
    int driver_count;
};

static tai_status read_def(const tai_nav3d_def *given, tai_nav3d_def *def, nav3d_sim *sim,
                           tai_error *error)
{
    if (!tai_sized_copy_with_pointers(def, given)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "navigation's def " TAI_NO_SIZE);
    }
    if (!def->world) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "navigation's def has no `world`");
    }
    tai_nav3d_physics physics;
    if (tai_nav3d_physics_read(&physics, def->physics, error) != TAI_OK ||
        tai_nav3d_game_init(&sim->game, def->game, physics.radius, error) != TAI_OK) {
        return TAI_ERR_ARGUMENT;
    }
    sim->physics = tai_nav3d_physics_normalised(physics);
    sim->step_s = (float)physics.step_ms / 1000.0F;
    def->physics = NULL;
    def->game = NULL;
    return TAI_OK;
}

tai_status tai_nav3d_create(const tai_nav3d_def *def, tai_nav3d **nav, tai_error *error)
{
    *nav = NULL;
    tai_nav3d_def whole = {.size = sizeof whole};
    nav3d_sim sim = {0};
    if (read_def(def, &whole, &sim, error) != TAI_OK) {
        return TAI_ERR_ARGUMENT;
    }
    tai_world_def world = {.size = sizeof world};
    (void)tai_world_recall(whole.world, &world);
    world.allocator = tai_world_allocator(whole.world);
    if (world.space != TAI_SPACE_3D) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "navigation needs a world whose `space` is 3D");
    }
    tai_nav3d *made = tai_allocate(&world.allocator, 1, sizeof *made);
    driver *drivers = tai_allocate(&world.allocator, (size_t)world.max_players, sizeof *drivers);
    nav3d_claim *claims = tai_allocate(&world.allocator, (size_t)world.max_players, sizeof *claims);
    if (!made || !drivers || !claims) {
        tai_release(&world.allocator, claims);
        tai_release(&world.allocator, made);
        tai_release(&world.allocator, drivers);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for navigation");
    }
    made->def = whole;
    made->allocator = world.allocator;
    made->sim = sim;
    made->drivers = drivers;
    made->claims = claims;
    made->driver_count = world.max_players;
    tai_nav3d_builder_init(&made->builder, &made->def, &made->sim, &made->allocator);
    *nav = made;
    return TAI_OK;
}

void tai_nav3d_destroy(tai_nav3d *nav)
{
    if (nav) {
        const tai_allocator allocator = nav->allocator;
        tai_nav3d_builder_finish(&nav->builder);
        tai_release(&allocator, nav->claims);
        tai_release(&allocator, nav->drivers);
        tai_release(&allocator, nav);
    }
}

tai_status tai_nav3d_add(tai_nav3d *nav, const tai_nav3d_entity *entity, tai_error *error)
{
    return tai_nav3d_builder_add(&nav->builder, entity, error);
}

tai_status tai_nav3d_work(tai_nav3d *nav, uint32_t effort, tai_error *error)
{
    const uint32_t generation = nav->builder.generation;
    const tai_status status = tai_nav3d_builder_work(&nav->builder, effort, error);
    for (int i = 0; nav->builder.generation != generation && i < nav->driver_count; i++) {
        tai_nav3d_forget(nav, nav->drivers[i].bot); /* its links are gone */
    }
    return status;
}

tai_status tai_nav3d_get_progress(const tai_nav3d *nav, tai_nav3d_progress *progress)
{
    const tai_nav3d_progress whole = tai_nav3d_builder_progress(&nav->builder);
    return tai_sized_copy(progress, &whole) ? TAI_OK : TAI_ERR_ARGUMENT;
}

bool tai_nav3d_reaches(const tai_nav3d *nav, tai_vec3 point)
{
    const nav3d_grid *grid = &nav->builder.grid;
    const tai_vec3 place = tai_nav3d_from_game(&nav->sim.game, point);
    for (int side = 0; side < TAI_COMPASS_POINTS + 2 && nav3d_is_sane(place); side += 2) {
        const float span = side < TAI_COMPASS_POINTS ? grid->cell_size : 0;
        const uint32_t node = tai_nav3d_node_in_cell(
            grid, tai_raised(tai_advance(place, tai_compass(side), span), -TOUCHING / 2), TOUCHING);
        if (node != NAV3D_NONE && !nav3d_node_is(&grid->nodes[node], NAV3D_CUT_OFF)) {
            return true;
        }
    }
    return false;
}

/* The bot's driver, or NULL. */
static driver *find_driver(const tai_nav3d *nav, tai_player_id bot)
{
    for (int i = 0; bot.bits != 0 && i < nav->driver_count; i++) {
        if (nav->drivers[i].bot.bits == bot.bits) {
            return &nav->drivers[i];
        }
    }
    return NULL;
}

/* There is always one that is free or whose bot has left, since `bot` is in the world too. */
static driver *claim_driver(tai_nav3d *nav, tai_player_id bot)
{
    driver *each = nav->drivers;
    tai_intent intent = {.size = sizeof intent};
    while (tai_bot_intent(nav->def.world, each->bot, &intent) == TAI_OK) {
        each++;
    }
    *each = (driver){.bot = bot};
    return each;
}

/* Counts a frame. Is a step due as it begins? */
static bool is_due(const tai_nav3d *nav, driver *own, int frame_ms)
{
    const int step_ms = (int)nav->sim.physics.step_ms;
    const bool due = own->wait_ms <= frame_ms / 2;
    if (due) {
        /* Each bot's first step is cut short by a different number of frames. */
        const bool first = own->follower.steps == 0;
        own->wait_ms += step_ms - (first ? (int)(own - nav->drivers) * frame_ms % step_ms : 0);
    }
    own->wait_ms = own->wait_ms - frame_ms > -step_ms ? own->wait_ms - frame_ms : -step_ms;
    return due;
}

static bool is_scripted(const tai_world *world, tai_player_id bot)
{
    tai_dummy_info info = {.size = sizeof info};
    return tai_dummy_get(world, (tai_dummy_id){bot}, &info) == TAI_OK && !info.handed_over;
}

static tai_status read_body(tai_nav3d *nav, const tai_nav3d_body *given, tai_nav3d_body *body,
                            tai_error *error)
{
    const tai_status status = tai_nav3d_body_from_game(&nav->sim.game, given, body, error);
    if (status == TAI_OK && body->liquid == TAI_NAV3D_DRY) {
        tai_nav3d_find_depth(&nav->sim, body);
    }
    /* A game may not notice until its next frame that a pad or a blast has lifted the body. */
    body->grounded = body->grounded && body->velocity.z <= LIFTED * nav->sim.physics.run_speed;
    return status;
}

static tai_nav3d_input drive(tai_nav3d *nav, tai_player_id bot, const tai_nav3d_body *body,
                             tai_intent intent, int frame_ms)
{
    driver *own = find_driver(nav, bot);
    own = own ? own : claim_driver(nav, bot);
    if (own->frame == nav->watch.frame) {
        tai_nav3d_watch_frame(&nav->watch, &nav->builder, frame_ms);
    }
    own->frame = nav->watch.frame;
    const float gravity = tai_nav3d_watch_gravity(&nav->watch, &nav->sim.physics, body);
    intent.waypoint = nav3d_from_world(&nav->sim.game, intent.waypoint);
    intent.goal = nav3d_from_world(&nav->sim.game, intent.goal);
    nav3d_follow_step step = {.sim = &nav->sim,
                              .grid = &nav->builder.grid,
                              .flood = &nav->builder.flood,
                              .world = nav->def.world,
                              .bot = bot,
                              .body = body,
                              .intent = intent,
                              .scripted = is_scripted(nav->def.world, bot),
                              .claims = nav->claims,
                              .claim = &nav->claims[own - nav->drivers],
                              .claim_count = nav->driver_count,
                              .grid_complete = nav->builder.complete};
    if (is_due(nav, own, frame_ms)) {
        const tai_nav3d_physics usual = nav->sim.physics;
        nav->sim.physics = tai_nav3d_physics_at_speed(usual, body->run_speed);
        nav->sim.physics.gravity = gravity;
        own->held = tai_nav3d_follower_step(&own->follower, &step);
        nav->sim.physics = usual;
    }
    tai_nav3d_lifts_react(&nav->sim, body, &own->held);
    tai_nav3d_gates_react(&nav->sim, body, &own->held);
    const tai_nav3d_input input = own->held;
    own->held.raise = 0;
    own->held.stranded = false;
    return input;
}

tai_status tai_nav3d_drive(tai_nav3d *nav, tai_player_id bot, const tai_nav3d_body *body,
                           uint32_t frame_ms, tai_nav3d_input *input, tai_error *error)
{
    if (!tai_sized_copy(input, &(tai_nav3d_input){.size = sizeof *input})) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the input " TAI_NO_SIZE);
    }
    tai_nav3d_body own;
    if (read_body(nav, body, &own, error) != TAI_OK) {
        return TAI_ERR_ARGUMENT;
    }
    tai_intent intent = {.size = sizeof intent};
    const tai_status status = tai_bot_intent(nav->def.world, bot, &intent);
    if (status != TAI_OK) {
        return tai_fail(error, status, "the id is not that of a bot in the world");
    }
    tai_nav3d_input found = drive(nav, bot, &own, intent,
                                  frame_ms < LONGEST_FRAME_MS ? (int)frame_ms : LONGEST_FRAME_MS);
    found.swimming = nav3d_swimming(&own);
    found = tai_nav3d_input_to_game(&nav->sim.game, found);
    tai_sized_copy(input, &found);
    return TAI_OK;
}

void tai_nav3d_forget(tai_nav3d *nav, tai_player_id bot)
{
    driver *own = find_driver(nav, bot);
    if (own) {
        *own = (driver){.bot = bot};
        nav->claims[own - nav->drivers] = (nav3d_claim){0};
    }
}

tai_vec3 tai_nav3d_safe_wish(tai_nav3d *nav, const tai_nav3d_body *body, tai_vec3 wish)
{
    const tai_nav3d_up up = nav->sim.game.given.up;
    const nav3d_grid *grid = &nav->builder.grid;
    tai_nav3d_body own;
    if (read_body(nav, body, &own, NULL) != TAI_OK || !nav3d_is_sane(wish)) {
        return tai_vec(0, 0, 0);
    }
    wish = tai_nav3d_to_world(up, tai_length(wish) > 1 ? tai_unit(wish) : wish);
    const nav3d_situation now = {&nav->sim, grid, &(nav3d_corridor){0}, &own, 0};
    const tai_vec3 lead = tai_advance(own.feet, wish, grid->cell_size);
    return tai_nav3d_from_world(
        up, tai_nav3d_check_footing(&now, (tai_nav3d_input){.wish = wish}, lead).wish);
}

int tai_nav3d_path_ahead(const tai_nav3d *nav, tai_player_id bot, tai_vec3 *points, int capacity)
{
    const driver *own = find_driver(nav, bot);
    int count = 0;
    for (; own && points && count < capacity && count < own->follower.corridor.count; count++) {
        points[count] = tai_nav3d_to_game(
            &nav->sim.game,
            nav3d_corridor_node(&own->follower.corridor, &nav->builder.grid, count)->feet);
    }
    return count;
}

/* Whole bots through teamai/shooter.h. A player's index in the game is its slot, and the game's
 * teams 0 and 1 are red and blue. */
#include "host.h"

static tai_vec3 to_bots(vec v)
{
    return tai_vec(v.x, v.y, v.z);
}

static vec to_game(tai_vec3 v)
{
    return (vec){v.x, v.y, v.z};
}

/* The middle of a body that stands there. */
static tai_vec3 centre_above(vec feet)
{
    return tai_vec(feet.x, feet.y + BODY_HEIGHT / 2, feet.z);
}

/* What the library asks of the game */

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    (void)user, (void)self; /* players do not block one another */
    const bool point = hull == TAI_NAV3D_POINT;
    const sweep swept =
        game_sweep(point ? 0 : BODY_RADIUS, point ? 0 : BODY_HEIGHT, to_game(from), to_game(to));
    hit->fraction = swept.fraction;
    hit->normal = to_bots(swept.normal);
    hit->stuck = swept.stuck;
}

static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    const int index = game_join(user, (int)team, name);
    return index != NOBODY ? index : TAI_NO_SLOT;
}

static void remove_bot(void *user, int slot)
{
    game_leave(user, slot);
}

static void say(void *user, int slot, const char *line)
{
    printf("%s: %s\n", ((const game *)user)->players[slot].name, line);
}

static void print(void *user, const char *line)
{
    (void)user;
    printf("(%s)\n", line);
}

static bool write_recording(void *user, const void *bytes, size_t count)
{
    return fwrite(bytes, 1, count, user) == count;
}

/* Describing the game, once */

static tai_nav3d_physics physics_of_players(void)
{
    tai_nav3d_physics physics;
    tai_nav3d_physics_init(&physics, sizeof physics, TAI_NAV3D_HUMAN);
    physics.radius = BODY_RADIUS;
    physics.height = physics.crouched_height = BODY_HEIGHT; /* nobody crouches */
    physics.eye_height = physics.crouched_eye_height = EYE_HEIGHT;
    physics.centre_height = BODY_HEIGHT / 2;
    physics.step_height = physics.snap_height = STEP_HEIGHT;
    physics.run_speed = RUN_SPEED;
    physics.jump_speed = JUMP_SPEED;
    physics.gravity = GRAVITY;
    physics.air_acceleration = INFINITY; /* players steer in the air as on the ground */
    physics.painful_fall_speed = physics.deadly_fall_speed = INFINITY;
    return physics;
}

static bool create(host *bots, uint64_t seed, tai_error *error)
{
    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.seed = seed;
    world.max_players = MAX_PLAYERS;
    const tai_nav3d_physics physics = physics_of_players();
    const tai_nav3d_game walls = {.size = sizeof walls, .up = TAI_NAV3D_Y_UP, .trace = trace};
    const tai_shooter_def def = {.size = sizeof def,
                                 .world = &world,
                                 .physics = &physics,
                                 .game = &walls,
                                 .user = bots->match,
                                 .add_bot = add_bot,
                                 .remove_bot = remove_bot,
                                 .say = say,
                                 .print = print};
    return tai_shooter_create(&def, &bots->shooter, error) == TAI_OK;
}

static bool describe_weapons(const host *bots, tai_error *error)
{
    /* Below 0.5, a weapon leaves a bot looking for a better one. */
    static const float ratings[WEAPONS] = {[PISTOL] = 0.3F, [RIFLE] = 0.7F};
    const tai_shooter_handling rifle = {
        .size = sizeof rifle, .rounds_per_shot = 1, .plenty = RIFLE_ROUNDS / 3};
    for (int i = 0; i < WEAPONS; i++) {
        const tai_weapon_def def = {.size = sizeof def,
                                    .name = weapons[i].name,
                                    .rating = ratings[i],
                                    .best_range = weapons[i].range / 3,
                                    .max_range = weapons[i].range};
        if (tai_shooter_set_weapon(bots->shooter, i, &def, i == RIFLE ? &rifle : NULL, error) !=
            TAI_OK) {
            return false;
        }
    }
    return true;
}

/* Describing the map. Whatever cannot be added is printed. */

static void describe_base(host *bots, int team)
{
    for (int i = 0; i < SPAWNS; i++) {
        const tai_nav3d_entity spawn = {.size = sizeof spawn,
                                        .kind = TAI_NAV3D_SPAWN,
                                        .point = to_bots(bots->match->spawns[team][i])};
        tai_shooter_add_entity(bots->shooter, &spawn, NULL);
    }
    const tai_objective_def def = {.size = sizeof def,
                                   .name = team == 0 ? "red flag" : "blue flag",
                                   .kind = TAI_OBJECTIVE_CARRY,
                                   .owner = (tai_team)team,
                                   .position = centre_above(bots->match->flags[team].home),
                                   .radius = 8};
    tai_shooter_add_objective(bots->shooter, &def, &bots->flags[team], NULL);
}

static bool describe_map(host *bots, tai_error *error)
{
    if (tai_shooter_set_map(bots->shooter, "towers", "ctf", NULL, error) != TAI_OK) {
        return false;
    }
    for (int team = 0; team < TEAMS; team++) {
        describe_base(bots, team);
    }
    for (int i = 0; i < PICKUPS; i++) {
        const pickup *item = &bots->match->pickups[i];
        const tai_item_def def = {.size = sizeof def,
                                  .kind = item->is_rifle ? TAI_ITEM_WEAPON : TAI_ITEM_HEALTH,
                                  .position = centre_above(item->position),
                                  .weapon = RIFLE,
                                  .amount = MEDKIT_HEALTH,
                                  .respawn_ms = PICKUP_RESPAWN_MS};
        tai_shooter_add_item(bots->shooter, &def, &bots->pickups[i], NULL);
    }
    return true;
}

static bool start_recording(host *bots, FILE *file, tai_error *error)
{
    const tai_recorder_def def = {
        .size = sizeof def, .game = "Example shooter", .write = write_recording, .user = file};
    const tai_status status =
        tai_recorder_create(&def, tai_shooter_world(bots->shooter), NULL, &bots->recorder, error);
    tai_shooter_set_recorder(bots->shooter, bots->recorder);
    return status == TAI_OK;
}

bool host_start(host *bots, game *match, uint64_t seed, FILE *recording, tai_error *error)
{
    *bots = (host){.match = match};
    return create(bots, seed, error) && describe_weapons(bots, error) &&
           describe_map(bots, error) &&
           (recording == NULL || start_recording(bots, recording, error));
}

bool host_stop(host *bots)
{
    tai_shooter_destroy(bots->shooter);
    return tai_recorder_destroy(bots->recorder);
}

/* Each tick: facts in, controls out */

static void report_player(const host *bots, int slot)
{
    const player *each = &bots->match->players[slot];
    if (!each->present) {
        tai_shooter_report_left(bots->shooter, slot);
        return;
    }
    if (!tai_shooter_player_in(bots->shooter, slot)->is_bot) {
        const tai_player_def human = {
            .size = sizeof human, .team = (tai_team)each->team, .name = each->name};
        tai_shooter_set_player(bots->shooter, slot, &human, NULL);
    }
    const tai_shooter_body body = {.size = sizeof body,
                                   .alive = each->alive,
                                   .feet = to_bots(each->feet),
                                   .velocity = to_bots(each->velocity),
                                   .facing = to_bots(each->controls.look),
                                   .health = each->health,
                                   .weapon = each->controls.weapon,
                                   .grounded = each->grounded,
                                   .carried =
                                       1U << PISTOL | (each->rifle_rounds > 0 ? 1U << RIFLE : 0),
                                   .rounds[RIFLE] = each->rifle_rounds};
    tai_shooter_report_body(bots->shooter, slot, &body);
}

static void report_shot(const host *bots, shot fired)
{
    tai_shooter_report_shot(bots->shooter, fired.shooter, 30);
    if (fired.killed) {
        tai_shooter_report_kill(bots->shooter, fired.victim, fired.shooter);
    } else if (fired.victim != NOBODY) {
        tai_shooter_report_damage(bots->shooter, fired.victim, fired.shooter);
    }
}

static void report_flag(const host *bots, int team)
{
    const flag *each = &bots->match->flags[team];
    const tai_carry_state away = each->carrier != NOBODY ? TAI_CARRIED : TAI_DROPPED;
    const tai_shooter_objective facts = {.size = sizeof facts,
                                         .owner = (tai_team)team,
                                         .state = each->away ? away : TAI_AT_HOME,
                                         .carrier = each->carrier,
                                         .position = centre_above(each->position)};
    tai_shooter_report_objective(bots->shooter, bots->flags[team], &facts);
}

static void report(const host *bots)
{
    const game *match = bots->match;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        report_player(bots, slot);
    }
    for (int i = 0; i < match->shot_count; i++) {
        report_shot(bots, match->shots[i]);
    }
    for (int team = 0; team < TEAMS; team++) {
        report_flag(bots, team);
    }
    for (int i = 0; i < PICKUPS; i++) {
        tai_shooter_report_item(bots->shooter, bots->pickups[i],
                                match->now_ms >= match->pickups[i].back_at_ms);
    }
    const tai_match_facts score = {.size = sizeof score,
                                   .score = {match->captures[0], match->captures[1]}};
    tai_shooter_report_match(bots->shooter, &score);
}

void host_think(host *bots)
{
    report(bots);
    tai_shooter_step(bots->shooter, TICK_MS);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        tai_shooter_input input = {.size = sizeof input};
        if (tai_shooter_player_in(bots->shooter, slot)->is_bot) {
            tai_shooter_drive(bots->shooter, slot, &input);
            bots->match->players[slot].controls = (controls){.move = to_game(input.wish),
                                                             .look = to_game(input.look),
                                                             .jump = input.jump,
                                                             .fire = input.fire,
                                                             .weapon = input.weapon};
        }
    }
}

void host_hear(host *bots, int index, const char *line)
{
    tai_shooter_hear(bots->shooter, index, line);
}

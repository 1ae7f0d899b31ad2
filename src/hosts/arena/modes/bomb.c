/* Bomb defusal: rounds of one life, each worth a point. Red attacks until the first round that ends
 * after half time, and then blue attacks for as many rounds, from the same start.
 *
 * The objectives are the two sites, which the defenders own, and then the bomb. Once it is planted
 * it and the other site are disabled, and its site is the attackers' and lies where the bomb does,
 * which is how the core expects to be told. A site's `worker` has used it for `used_ms` on end. */
#include "hosts/arena/game.h"
#include "hosts/arena/sites.h"

#include <stdio.h>

enum {
    BOMB = ARENA_SITES,
    PLANT_MS = 3000,
    DEFUSE_MS = 5000,
    LEAST_ROUND_MS = 60000,
    LEAST_FUSE_MS = 30000,
    APPROACHES_A_ROUND = 4, /* on a map so large that those clocks would be short */
    ROTATIONS_A_FUSE = 3,
    JOINING_MS = 2000, /* whoever comes later waits for the next round */
    INTERVAL_MS = 2000,
    CLOSE_SITES_STEPS = 15
};

#define SITE_RADIUS 2.5F
#define DEFUSING_REACH 1.5F

static uint32_t clock_for(int steps, uint32_t least_ms)
{
    const uint32_t run_ms = ((uint32_t)((float)steps / ARENA_RUN_SPEED) + 1) * 1000;
    return run_ms > least_ms ? run_ms : least_ms;
}

static void stop_work(arena_objective *site)
{
    site->worker = ARENA_NOBODY;
    site->used_ms = 0;
    site->progress = 0;
}

static void begin_round(arena_game *game)
{
    arena_rounds *rounds = &game->rounds;
    for (int i = 0; i < game->objective_count; i++) {
        arena_objective *objective = &game->objectives[i];
        objective->owner = i == BOMB ? TAI_TEAM_NONE : arena_opponent(rounds->attackers);
        objective->disabled = false;
        arena_objective_send_home(objective);
        stop_work(objective);
    }
    game->objectives[BOMB].secret_from = arena_opponent(rounds->attackers);
    game->spawning_ends_ms = game->time_ms + JOINING_MS;
    rounds->phase = ARENA_ROUND_LIVE;
    rounds->due_ms = game->time_ms + rounds->round_ms;
}

static tai_status set_up(arena_game *game, tai_error *error)
{
    const int start = game->spawns[TAI_TEAM_RED].tiles[0];
    arena_sites sites;
    const tai_status status =
        arena_sites_find(&sites, game->map, start, game->spawns[TAI_TEAM_BLUE].tiles[0], error);
    if (status != TAI_OK) {
        return status;
    }
    if (sites.rotation_steps < CLOSE_SITES_STEPS) {
        arena_game_announce(game, ARENA_EVENT_WARNING, TAI_TEAM_NONE, "",
                            "the bomb sites are so close that one guard can hold both");
    }
    for (int i = 0; i < ARENA_SITES; i++) {
        arena_objective *site = arena_objective_add(
            game, i == 0 ? "site A" : "site B", TAI_OBJECTIVE_USE, TAI_TEAM_BLUE, sites.tiles[i]);
        site->radius = SITE_RADIUS;
        site->priority = 1;
    }
    (void)arena_objective_add(game, "bomb", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, start);
    game->rounds = (arena_rounds){
        .attackers = TAI_TEAM_RED,
        .round_ms = clock_for(APPROACHES_A_ROUND * sites.approach_steps, LEAST_ROUND_MS),
        .fuse_ms = clock_for(ROTATIONS_A_FUSE * sites.rotation_steps, LEAST_FUSE_MS),
    };
    begin_round(game);
    return TAI_OK;
}

/* Carrying the bomb */

static bool may_carry(const arena_body *body, const void *thing)
{
    const arena_game *game = thing;
    return body->alive && body->team == game->rounds.attackers && !body->passive;
}

/* ARENA_NOBODY if no attacker can carry it. */
static int draw_carrier(arena_game *game)
{
    int carrier = ARENA_NOBODY;
    uint32_t count = 0;
    for (int i = 0; i < game->slots; i++) {
        if (may_carry(&game->bodies[i], game) && tai_random_below(&game->random, ++count) == 0) {
            carrier = i;
        }
    }
    return carrier;
}

static void move_bomb(arena_game *game, arena_objective *bomb)
{
    if (bomb->state != TAI_CARRIED) {
        bomb->carrier = bomb->state == TAI_AT_HOME
                            ? draw_carrier(game)
                            : arena_nearest_claimant(game, bomb->position, may_carry, game);
        if (bomb->carrier == ARENA_NOBODY) {
            return;
        }
        bomb->state = TAI_CARRIED;
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, bomb->carrier, "takes the", bomb);
    }
    bomb->position = game->bodies[bomb->carrier].position;
}

static void lose_body(arena_game *game, int body)
{
    arena_objective *bomb = &game->objectives[BOMB];
    if (bomb->carrier == body) {
        bomb->state = TAI_DROPPED;
        bomb->carrier = ARENA_NOBODY;
        arena_objective_announce(game, ARENA_EVENT_OBJECTIVE, body, "drops the", bomb);
    }
    for (int i = 0; i < ARENA_SITES; i++) {
        if (game->objectives[i].worker == body) {
            stop_work(&game->objectives[i]);
        }
    }
}

/* Planting and defusing */

static bool is_using(const arena_game *game, int index, tai_vec3 place, float reach)
{
    const arena_body *body = &game->bodies[index];
    return body->controls.use && tai_distance(body->position, place) <= reach &&
           arena_line_clear(game->map, body->position, place);
}

/* Returns true when the work is done. A break, or a change of hands, loses what was done. */
static bool work(arena_objective *site, int worker, uint32_t needed_ms)
{
    if (worker != site->worker) {
        stop_work(site);
    }
    if (worker != ARENA_NOBODY) {
        site->worker = worker;
        site->used_ms += ARENA_TICK_MS;
        site->progress = (float)site->used_ms / (float)needed_ms;
    }
    return site->used_ms >= needed_ms;
}

static void arm(arena_game *game, arena_objective *site)
{
    arena_objective *bomb = &game->objectives[BOMB];
    arena_objective_announce(game, ARENA_EVENT_ROUND, bomb->carrier, "plants the bomb at", site);
    for (int i = 0; i < game->objective_count; i++) {
        game->objectives[i].disabled = &game->objectives[i] != site;
        stop_work(&game->objectives[i]);
    }
    site->owner = game->rounds.attackers;
    site->state = bomb->state = TAI_DROPPED;
    site->position = bomb->position;
    bomb->carrier = ARENA_NOBODY;
    game->rounds.phase = ARENA_ROUND_PLANTED;
    game->rounds.due_ms = game->time_ms + game->rounds.fuse_ms;
}

static void plant(arena_game *game)
{
    const int carrier = game->objectives[BOMB].carrier;
    for (int i = 0; i < ARENA_SITES; i++) {
        arena_objective *site = &game->objectives[i];
        const bool planting =
            carrier != ARENA_NOBODY && is_using(game, carrier, site->home, site->radius);
        if (work(site, planting ? carrier : ARENA_NOBODY, PLANT_MS)) {
            arm(game, site);
            return;
        }
    }
}

/* Whoever has begun, or else the nearest defender who is trying. */
static int find_defuser(const arena_game *game, const arena_objective *site)
{
    arena_nearby nearby;
    arena_bodies_near(game, site->position, DEFUSING_REACH, &nearby);
    int defuser = ARENA_NOBODY;
    float nearest = INFINITY;
    for (int i = 0; i < nearby.count; i++) {
        const int index = nearby.bodies[i];
        const arena_body *body = &game->bodies[index];
        const float distance =
            index == site->worker ? 0 : tai_distance(body->position, site->position);
        if (body->team != site->owner && distance < nearest &&
            is_using(game, index, site->position, DEFUSING_REACH)) {
            defuser = index;
            nearest = distance;
        }
    }
    return defuser;
}

/* Rounds */

/* A team that has no players cannot be wiped out. */
static bool is_wiped_out(const arena_game *game, tai_team team)
{
    bool has_players = false;
    for (const arena_body *body = game->bodies; body < game->bodies + game->slots; body++) {
        if (body->present && body->team == team) {
            if (body->alive) {
                return false;
            }
            has_players = true;
        }
    }
    return has_players && game->time_ms >= game->spawning_ends_ms;
}

static void end_round(arena_game *game, tai_team winners, const char *player, const char *how)
{
    arena_rounds *rounds = &game->rounds;
    rounds->phase = ARENA_ROUND_OVER;
    rounds->due_ms = game->time_ms + INTERVAL_MS;
    rounds->played[rounds->attackers]++;
    game->teams[winners].score++;
    arena_game_announce(game, ARENA_EVENT_SCORE, winners, player, how);
}

static void play_before_plant(arena_game *game)
{
    const tai_team attackers = game->rounds.attackers;
    const tai_team defenders = arena_opponent(attackers);
    move_bomb(game, &game->objectives[BOMB]);
    plant(game);
    if (is_wiped_out(game, attackers)) {
        end_round(game, defenders, "", "wins the round: no attacker is left");
    } else if (is_wiped_out(game, defenders)) {
        end_round(game, attackers, "", "wins the round: no defender is left");
    } else if (game->time_ms >= game->rounds.due_ms) {
        end_round(game, defenders, "", "wins the round: time is up");
    }
}

static void play_after_plant(arena_game *game)
{
    const tai_team attackers = game->rounds.attackers;
    const tai_team defenders = arena_opponent(attackers);
    arena_objective *site = &game->objectives[game->objectives[0].disabled ? 1 : 0];
    if (work(site, find_defuser(game, site), DEFUSE_MS)) {
        end_round(game, defenders, game->bodies[site->worker].name, "defuses the bomb");
    } else if (is_wiped_out(game, defenders)) {
        end_round(game, attackers, "", "wins the round: no defender is left");
    } else if (game->time_ms >= game->rounds.due_ms) {
        end_round(game, attackers, "", "wins the round: the bomb explodes");
    }
}

static void next_round(arena_game *game)
{
    arena_rounds *rounds = &game->rounds;
    if (rounds->attackers == TAI_TEAM_RED && game->time_ms >= game->limit_ms / 2) {
        rounds->attackers = TAI_TEAM_BLUE;
        arena_game_change_ends(game);
    }
    arena_game_restart(game);
    begin_round(game);
    char text[TAI_TEXT_SIZE];
    (void)snprintf(text, sizeof text, "attacks in round %d", arena_round_number(game));
    arena_game_announce(game, ARENA_EVENT_ROUND, rounds->attackers, "", text);
}

static void tick(arena_game *game)
{
    if (game->rounds.phase == ARENA_ROUND_LIVE) {
        play_before_plant(game);
    } else if (game->rounds.phase == ARENA_ROUND_PLANTED) {
        play_after_plant(game);
    } else if (game->time_ms >= game->rounds.due_ms) {
        next_round(game);
    }
}

/* The last test keeps the clock from wrapping, should the second half's rounds be far longer. */
static bool is_over(const arena_game *game)
{
    const int *played = game->rounds.played;
    return (played[TAI_TEAM_BLUE] > 0 && played[TAI_TEAM_BLUE] >= played[TAI_TEAM_RED]) ||
           game->time_ms >= INT32_MAX;
}

const arena_mode arena_mode_bomb = {
    .name = "bomb",
    .title = "Bomb defusal",
    .starts_at_bases = true,
    .needs_breadth = true,
    .set_up = set_up,
    .tick = tick,
    .lose_body = lose_body,
    .is_over = is_over,
};

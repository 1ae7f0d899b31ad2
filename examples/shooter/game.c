#include "game.h"

#include <math.h>
#include <stdio.h>

const weapon weapons[WEAPONS] = {{"pistol", 10, 25, 500}, {"rifle", 7, 40, 160}};

static vec plus(vec a, vec b, float factor)
{
    return (vec){a.x + factor * b.x, a.y + factor * b.y, a.z + factor * b.z};
}

static float dot(vec a, vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Blue's half of the level is red's, turned about the middle. */
static vec for_team(int team, vec v)
{
    return team == 0 ? v : (vec){-v.x, v.y, -v.z};
}

/* The level */

typedef struct box {
    vec low, high;
} box;

/* clang-format off */
static const box RED_HALF[] = {
    {{-31, -1, -13}, {0, 0, 13}},          /* the floor, and the walls round it */
    {{-31, 0, -13}, {-30, 8, 13}},
    {{-31, 0, -13}, {31, 8, -12}},
    {{-30, 0, -3}, {-24, 2.4F, 3}},        /* the flag's tower, */
    {{-28, 0, 3}, {-25, 2.1F, 3.6F}},      /* with stairs on one side */
    {{-28, 0, 3}, {-25, 1.8F, 4.2F}},
    {{-28, 0, 3}, {-25, 1.5F, 4.8F}},
    {{-28, 0, 3}, {-25, 1.2F, 5.4F}},
    {{-28, 0, 3}, {-25, 0.9F, 6}},
    {{-28, 0, 3}, {-25, 0.6F, 6.6F}},
    {{-28, 0, 3}, {-25, 0.3F, 7.2F}},
    {{-28, 0, -5}, {-25, 1.6F, -3}},       /* and crates to jump up on the other */
    {{-28, 0, -7}, {-25, 0.8F, -5}},
    {{-21, 0, -5}, {-20, 5, 5}},           /* walls that make three lanes */
    {{-16, 0, 4}, {-5, 5, 5}},
    {{-16, 0, -5}, {-5, 5, -4}},
    {{-12, 0, 8}, {-11, 5, 12}},
    {{-8, 0, -9}, {-7, 5, -5}},
    {{-3, 0, -2}, {0, 1.6F, 2}},           /* a stage in the middle, for the rifles */
    {{-5, 0, -1}, {-3, 0.8F, 1}},
};
/* clang-format on */

void game_init(game *match)
{
    *match = (game){0};
    for (int team = 0; team < TEAMS; team++) {
        const vec home = for_team(team, (vec){-27, 2.4F, 0});
        match->flags[team] = (flag){.home = home, .position = home, .carrier = NOBODY};
        match->pickups[team] = (pickup){for_team(team, (vec){-1.5F, 1.6F, 0}), true, 0};
        match->pickups[TEAMS + team] = (pickup){for_team(team, (vec){-14, 0, 10}), false, 0};
        for (int i = 0; i < SPAWNS; i++) {
            match->spawns[team][i] = for_team(team, (vec){-28 + 2 * (float)i, 0.05F, -10});
        }
    }
}

/* Collision */

static const float SKIN = 0.002F; /* the gap that a sweep leaves before a wall */

/* Shortens `result` to where a point that moves from `from` by `way` enters the box. */
static void clip(box solid, vec from, vec way, sweep *result)
{
    const float lows[] = {solid.low.x - from.x, solid.low.y - from.y, solid.low.z - from.z};
    const float highs[] = {solid.high.x - from.x, solid.high.y - from.y, solid.high.z - from.z};
    const float speeds[] = {way.x, way.y, way.z};
    float enter = -INFINITY;
    float leave = INFINITY;
    int face = 0;
    for (int axis = 0; axis < 3; axis++) {
        if (speeds[axis] == 0) {
            leave = lows[axis] < 0 && highs[axis] > 0 ? leave : -INFINITY;
            continue;
        }
        const float first = (speeds[axis] > 0 ? lows : highs)[axis] / speeds[axis];
        face = first > enter ? axis : face;
        enter = fmaxf(enter, first);
        leave = fminf(leave, (speeds[axis] > 0 ? highs : lows)[axis] / speeds[axis]);
    }
    if (enter >= leave || leave <= 0) {
        return;
    }
    if (enter < 0) {
        *result = (sweep){.stuck = true};
        return;
    }
    const float fraction = fmaxf(enter - SKIN / fabsf(speeds[face]), 0);
    if (enter <= 1 && fraction < result->fraction) {
        float normal[3] = {0};
        normal[face] = speeds[face] > 0 ? -1.0F : 1.0F;
        *result = (sweep){fraction, {normal[0], normal[1], normal[2]}, false};
    }
}

/* Where the base of an upright box would touch `solid`. */
static box grown(box solid, float radius, float height)
{
    return (box){plus(solid.low, (vec){radius, height, radius}, -1),
                 plus(solid.high, (vec){radius, 0, radius}, 1)};
}

sweep game_sweep(float radius, float height, vec from, vec to)
{
    sweep result = {.fraction = 1};
    const vec way = plus(to, from, -1);
    for (size_t i = 0; i < sizeof RED_HALF / sizeof *RED_HALF; i++) {
        const box red = RED_HALF[i];
        const box blue = {{-red.high.x, red.low.y, -red.high.z},
                          {-red.low.x, red.high.y, -red.low.z}};
        clip(grown(red, radius, height), from, way, &result);
        clip(grown(blue, radius, height), from, way, &result);
    }
    return result;
}

/* Movement */

/* Moves the feet along `way` as far as they can go. */
static sweep push(vec *feet, vec way)
{
    const sweep result = game_sweep(BODY_RADIUS, BODY_HEIGHT, *feet, plus(*feet, way, 1));
    *feet = plus(*feet, way, result.fraction);
    return result;
}

/* One axis at a time, which slides along walls. A walker is lifted over steps, and set down. */
static void move(player *body)
{
    const float seconds = TICK_MS / 1000.0F;
    const bool walking = body->grounded && !body->controls.jump;
    const vec start = body->feet;
    float rise = body->grounded && body->controls.jump ? JUMP_SPEED : body->velocity.y;
    const float lift =
        walking ? STEP_HEIGHT * push(&body->feet, (vec){0, STEP_HEIGHT, 0}).fraction : 0;
    push(&body->feet, (vec){body->controls.move.x * RUN_SPEED * seconds, 0, 0});
    push(&body->feet, (vec){0, 0, body->controls.move.z * RUN_SPEED * seconds});

    vec lowered = body->feet;
    if (walking && push(&lowered, (vec){0, -lift - STEP_HEIGHT, 0}).fraction < 1) {
        body->feet = lowered;
    } else {
        const float fall = (rise - GRAVITY * seconds / 2) * seconds - lift;
        const bool blocked = push(&body->feet, (vec){0, fall, 0}).fraction < 1;
        body->grounded = blocked && fall < 0;
        rise = blocked ? 0 : rise - GRAVITY * seconds;
    }
    body->velocity =
        (vec){(body->feet.x - start.x) / seconds, rise, (body->feet.z - start.z) / seconds};
}

/* Players */

enum { RESPAWN_MS = 5000, FULL_HEALTH = 100 };

int game_join(game *match, int team, const char *name)
{
    for (int index = 0; index < MAX_PLAYERS; index++) {
        player *joiner = &match->players[index];
        if (!joiner->present) {
            *joiner = (player){.present = true, .team = team};
            (void)snprintf(joiner->name, sizeof joiner->name, "%s", name);
            return index;
        }
    }
    return NOBODY;
}

static void die(game *match, int index)
{
    player *victim = &match->players[index];
    victim->alive = false;
    victim->spawn_at_ms = match->now_ms + RESPAWN_MS;
    flag *held = &match->flags[1 - victim->team];
    if (held->carrier == index) {
        held->carrier = NOBODY;
        push(&held->position, (vec){0, -10, 0});
    }
}

void game_leave(game *match, int index)
{
    die(match, index);
    match->players[index].present = false;
}

static void spawn(game *match, player *body)
{
    body->alive = true;
    body->grounded = false;
    body->health = FULL_HEALTH;
    body->rifle_rounds = 0;
    body->feet = match->spawns[body->team][match->spawn_count++ % SPAWNS];
    body->velocity = (vec){0, 0, 0};
    body->controls = (controls){.look = for_team(body->team, (vec){1, 0, 0})};
}

static void shoot(game *match, int index)
{
    player *shooter = &match->players[index];
    const weapon *gun = &weapons[shooter->controls.weapon];
    const vec eye = plus(shooter->feet, (vec){0, EYE_HEIGHT, 0}, 1);
    const vec end = plus(eye, shooter->controls.look, gun->range);
    shooter->ready_at_ms = match->now_ms + gun->interval_ms;
    shooter->rifle_rounds -= shooter->controls.weapon == RIFLE;

    shot fired = {.shooter = index, .victim = NOBODY};
    sweep path = game_sweep(0, 0, eye, end);
    for (int other = 0; other < MAX_PLAYERS; other++) {
        const player *target = &match->players[other];
        const float before = path.fraction;
        if (target->alive && target->team != shooter->team) {
            const box body = {plus(target->feet, (vec){BODY_RADIUS, 0, BODY_RADIUS}, -1),
                              plus(target->feet, (vec){BODY_RADIUS, BODY_HEIGHT, BODY_RADIUS}, 1)};
            clip(body, eye, plus(end, eye, -1), &path);
        }
        fired.victim = path.fraction < before ? other : fired.victim;
    }
    if (fired.victim != NOBODY) {
        match->players[fired.victim].health -= gun->damage;
        fired.killed = match->players[fired.victim].health <= 0;
    }
    if (fired.killed) {
        match->kills++;
        die(match, fired.victim);
    }
    match->shots[match->shot_count++] = fired;
}

static bool touches(const player *body, vec thing)
{
    const vec gap = plus(body->feet, thing, -1);
    return dot(gap, gap) < 1;
}

static void pick_up(game *match, player *body)
{
    for (pickup *item = match->pickups; item < match->pickups + PICKUPS; item++) {
        const bool wanted =
            item->is_rifle ? body->rifle_rounds < RIFLE_ROUNDS : body->health < FULL_HEALTH;
        if (!wanted || match->now_ms < item->back_at_ms || !touches(body, item->position)) {
            continue;
        }
        item->back_at_ms = match->now_ms + PICKUP_RESPAWN_MS;
        if (item->is_rifle) {
            body->rifle_rounds = RIFLE_ROUNDS;
        } else {
            body->health = fminf(body->health + MEDKIT_HEALTH, FULL_HEALTH);
        }
    }
}

static void send_home(flag *taken)
{
    *taken = (flag){.home = taken->home, .position = taken->home, .carrier = NOBODY};
}

static void touch_flags(game *match, int index)
{
    const player *body = &match->players[index];
    flag *own = &match->flags[body->team];
    flag *theirs = &match->flags[1 - body->team];
    if (theirs->carrier == index ||
        (theirs->carrier == NOBODY && touches(body, theirs->position))) {
        *theirs = (flag){theirs->home, body->feet, index, true};
    }
    if (own->carrier != NOBODY || !touches(body, own->position)) {
        return;
    }
    if (own->away) {
        send_home(own);
    } else if (theirs->carrier == index) {
        match->captures[body->team]++;
        send_home(theirs);
    }
}

/* Everyone shoots, and then everyone moves. */
void game_tick(game *match)
{
    match->now_ms += TICK_MS;
    match->shot_count = 0;
    for (int index = 0; index < MAX_PLAYERS; index++) {
        player *body = &match->players[index];
        if (body->rifle_rounds == 0) {
            body->controls.weapon = PISTOL;
        }
        if (body->alive && body->controls.fire && match->now_ms >= body->ready_at_ms) {
            shoot(match, index);
        }
    }
    for (int index = 0; index < MAX_PLAYERS; index++) {
        player *body = &match->players[index];
        if (body->alive) {
            move(body);
            pick_up(match, body);
            touch_flags(match, index);
        } else if (body->present && match->now_ms >= body->spawn_at_ms) {
            spawn(match, body);
        }
    }
}

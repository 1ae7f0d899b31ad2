#include "hosts/tankroyale/team/field.h"

#include <stdlib.h>
#include <string.h>

enum { INACTIVITY_TURNS = 450 };

static const float COOLING = 0.1F;

#define EACH_TANK(tank, game)                                                                      \
    for (field_tank * (tank) = (game)->tanks + 1;                                                  \
         (tank) <= (game)->tanks + 2 * (size_t)(game)->def.size; (tank)++)

static tai_vec3 arena_of(const field *game)
{
    return tai_vec(game->def.width, game->def.height, 0);
}

static int id_of(const field *game, const field_tank *tank)
{
    return (int)(tank - game->tanks);
}

void field_open(field *game, field_def def)
{
    *game = (field){.def = def, .random = {def.seed}};
    EACH_TANK(tank, game)
    {
        tank_setup setup = {arena_of(game), COOLING, id_of(game, tank), def.size, {0}, {false}};
        tank->side = setup.me > def.size;
        for (int rank = 0; rank < def.size; rank++) {
            setup.team[rank] = 1 + tank->side * def.size + rank;
        }
        if (def.sides[tank->side] > FIELD_ALONE) {
            continue;
        }
        tank->crew = calloc(1, sizeof *tank->crew);
        if (!tank->crew) {
            abort();
        }
        static const tank_teamwork TEAMWORK[] = {[FIELD_TEAM] = TANK_COMMANDED,
                                                 [FIELD_LEADERLESS] = TANK_LEADERLESS,
                                                 [FIELD_ALONE] = TANK_ALONE};
        tank->crew->teamwork = TEAMWORK[def.sides[tank->side]];
        if (tank_crew_start_battle(tank->crew, &setup, def.roster, tai_random_bits(&game->random),
                                   NULL) != TAI_OK) {
            abort();
        }
    }
}

void field_close(field *game)
{
    EACH_TANK(tank, game)
    {
        if (tank->crew) {
            tank_crew_end(tank->crew);
        }
        free(tank->crew);
        tank->crew = NULL;
    }
}

static field_tank *touching(field *game, const field_tank *tank)
{
    EACH_TANK(other, game)
    {
        if (other != tank && other->alive &&
            tai_distance(other->body.at, tank->body.at) <= 2 * TANK_RADIUS) {
            return other;
        }
    }
    return NULL;
}

void field_start_round(field *game)
{
    game->round++;
    game->turn = game->quiet_turns = game->bullet_count = 0;
    EACH_TANK(tank, game)
    {
        const float heading = tank_wrap(2 * TANK_PI * tai_random_unit(&game->random));
        *tank = (field_tank){.side = tank->side,
                             .crew = tank->crew,
                             .alive = true,
                             .disconnected = tank->disconnected,
                             .body.heading = heading,
                             .barrel = {heading, 3},
                             .radar = heading,
                             .energy = 100};
        do {
            const float x = game->def.width * tai_random_unit(&game->random);
            const float y = game->def.height * tai_random_unit(&game->random);
            tank->body.at = tank_inside(tai_vec(x, y, 0), arena_of(game), 2 * TANK_RADIUS);
        } while (touching(game, tank));
    }
}

static void fire(field *game, field_tank *tank)
{
    const float power = tank->controls.power;
    if (tank->barrel.heat > 0) {
        tank->barrel.heat = tank->barrel.heat < 1.001F * COOLING ? 0 : tank->barrel.heat - COOLING;
    } else if (power >= 0.1F && tank->energy > power && game->bullet_count < FIELD_BULLETS) {
        tank->senses.news.shot =
            (tank_bullet){id_of(game, tank), tank->body.at, tank->barrel.heading, power};
        game->bullets[game->bullet_count++] = tank->senses.news.shot;
        tank->barrel.heat = 1 + power / 5;
        tank->energy -= power;
        game->tallies[tank->side].shots++;
    }
}

/* Returns the radar's sweep. */
static float drive(field *game, field_tank *tank)
{
    const tank_body before = tank->body;
    if (tank_move(&tank->body, tank->controls.steering, arena_of(game))) {
        tank->energy -= (float)trb_wall_damage(
            trb_next_speed((double)before.speed, (double)tank->controls.steering.speed));
        game->tallies[tank->side].crashes++;
    }
    field_tank *rammed = touching(game, tank);
    if (rammed) {
        tank->body.at = before.at;
        tank->body.speed = 0;
        tank->energy -= (float)TRB_RAM_DAMAGE;
        rammed->energy -= (float)TRB_RAM_DAMAGE;
        game->tallies[tank->side].crashes++;
    }
    const float gun = tank_wrap(tank->body.heading - before.heading) +
                      tank_limit(tank->controls.gun_turn, 20 * TANK_DEGREE);
    const float sweep = gun + tank_limit(tank->controls.radar_turn, 45 * TANK_DEGREE);
    tank->barrel.heading = tank_wrap(tank->barrel.heading + gun);
    tank->radar = tank_wrap(tank->radar + sweep);
    return sweep;
}

static void scan(field *game, field_tank *tank, float sweep)
{
    tank_news *news = &tank->senses.news;
    EACH_TANK(other, game)
    {
        const float range = tai_distance(tank->body.at, other->body.at);
        const float off =
            tank_wrap(tank_bearing(tank->body.at, other->body.at) - tank->radar + sweep / 2);
        if (other != tank && other->alive && range < (float)TRB_RADAR_RANGE &&
            fabsf(off) < fabsf(sweep) / 2 + TANK_RADIUS / range) {
            news->sightings[news->sighting_count++] =
                (tank_sighting){id_of(game, other), other->body, other->energy};
        }
    }
}

static void tell(field_tank *tank, tank_hit hit)
{
    if (tank->senses.news.hit_count < TANK_MAX_HITS) {
        tank->senses.news.hits[tank->senses.news.hit_count++] = hit;
    }
}

static bool strikes_tank(field *game, const tank_bullet *bullet, tai_vec3 way)
{
    field_tank *owner = &game->tanks[bullet->owner];
    field_tally *tally = &game->tallies[owner->side];
    EACH_TANK(victim, game)
    {
        if (victim != owner && victim->alive &&
            tank_gap_to_line(victim->body.at, bullet->at, way, tank_bullet_speed(bullet->power)) <=
                TANK_RADIUS) {
            const float damage = tank_bullet_damage(bullet->power);
            victim->energy -= damage;
            owner->energy += tank_bullet_refund(bullet->power);
            tally->hits++;
            tally->damage += damage;
            tally->friendly_damage += victim->side == owner->side ? damage : 0;
            const tank_hit hit = {*bullet, id_of(game, victim), victim->energy < 0};
            tell(owner, hit);
            tell(victim, hit);
            game->quiet_turns = 0;
            return true;
        }
    }
    return false;
}

static bool cross(const tank_bullet *a, const tank_bullet *b)
{
    const tai_vec3 gap = tai_sub(b->at, a->at);
    if (tai_length(gap) > 40) {
        return false;
    }
    const tai_vec3 step_a = tai_scale(tank_way(a->heading), tank_bullet_speed(a->power));
    const tai_vec3 step_b = tai_scale(tank_way(b->heading), tank_bullet_speed(b->power));
    const float along_a = tank_leftward(gap, step_b) / tank_leftward(step_a, step_b);
    const float along_b = tank_leftward(gap, step_a) / tank_leftward(step_a, step_b);
    return along_a >= 0 && along_a <= 1 && along_b >= 0 && along_b <= 1;
}

static void fly(field *game)
{
    bool spent[FIELD_BULLETS] = {false};
    tank_bullet *bullets = game->bullets;
    for (int i = 0; i < game->bullet_count; i++) {
        bullets[i].at =
            tank_ahead(bullets[i].at, bullets[i].heading, tank_bullet_speed(bullets[i].power));
        for (int j = 0; j < i; j++) {
            if (!spent[j] && cross(&bullets[i], &bullets[j])) {
                spent[i] = spent[j] = true;
                game->tallies[game->tanks[bullets[i].owner].side].intercepted++;
                game->tallies[game->tanks[bullets[j].owner].side].intercepted++;
                for (int told = 0; told < 4; told++) {
                    tell(&game->tanks[bullets[told / 2 ? i : j].owner],
                         (tank_hit){.bullet = bullets[told % 2 ? i : j]});
                }
            }
        }
    }
    int kept = 0;
    for (int i = 0; i < game->bullet_count; i++) {
        const bool out =
            tai_distance(bullets[i].at, tank_inside(bullets[i].at, arena_of(game), 0)) > 0;
        if (!spent[i] && !out && !strikes_tank(game, &bullets[i], tank_way(bullets[i].heading))) {
            bullets[kept++] = bullets[i];
        }
    }
    game->bullet_count = kept;
}

static tank_controls follow_script(field *game, const field_tank *tank)
{
    const field_kind kind = game->def.sides[tank->side];
    const field_tank *nearest = NULL;
    EACH_TANK(other, game)
    {
        if (other->alive && other->side != tank->side &&
            (!nearest || tai_distance(other->body.at, tank->body.at) <
                             tai_distance(nearest->body.at, tank->body.at))) {
            nearest = other;
        }
    }
    if (!nearest || kind == FIELD_TARGET) {
        return (tank_controls){0};
    }
    const tank_pose pose = {.body = {nearest->body.at, nearest->body.heading,
                                     kind == FIELD_PATROL ? nearest->body.speed : 0}};
    const float aim = tank_pose_intercept(&pose, 0, tank->body.at, 2, arena_of(game));
    tank_steering steering = {5, 6 * TANK_DEGREE};
    if (kind == FIELD_PATROL) {
        steering = (tank_steering){game->turn / 25 % 2 ? 8 : -8, 0};
    } else if (kind == FIELD_WEAVER) {
        const bool backward =
            (tank->controls.steering.speed < 0) != (tai_random_below(&game->random, 10) == 0);
        steering = (tank_steering){
            backward ? -8 : 8,
            tank_limit(tank_wrap(aim + TANK_PI / 2 - tank->body.heading), 4 * TANK_DEGREE)};
    }
    return (tank_controls){steering, tank_wrap(aim - tank->barrel.heading - steering.turn), 0, 2};
}

static void deliver(field *game, field_tank *sender)
{
    EACH_TANK(mate, game)
    {
        if (mate->crew && mate != sender && mate->side == sender->side && sender->crew->outbox[0]) {
            tank_crew_receive(mate->crew, id_of(game, sender), sender->crew->outbox,
                              strlen(sender->crew->outbox));
        }
    }
}

static void think(field *game, field_tank *tank, int enemies_left)
{
    tank_senses *senses = &tank->senses;
    senses->news.round = game->round;
    senses->news.turn = game->turn;
    senses->news.self = (tank_sighting){id_of(game, tank), tank->body, tank->energy};
    senses->barrel = tank->barrel;
    senses->radar = tank->radar;
    senses->enemies_left = enemies_left;
    tank->controls = tank->disconnected ? (tank_controls){0}
                     : tank->crew       ? tank_crew_turn(tank->crew, senses)
                                        : follow_script(game, tank);
}

bool field_step(field *game)
{
    float sweeps[FIELD_TANKS + 1] = {0};
    game->turn++;
    EACH_TANK(tank, game)
    {
        tank->senses = (tank_senses){0};
        if (tank->alive && tank->energy > 0) {
            fire(game, tank);
            sweeps[id_of(game, tank)] = drive(game, tank);
            if (tank->crew && !tank->disconnected) {
                deliver(game, tank);
            }
        }
    }
    EACH_TANK(tank, game)
    {
        scan(game, tank, sweeps[id_of(game, tank)]);
    }
    fly(game);
    int left[2] = {0};
    const bool inactive = ++game->quiet_turns > INACTIVITY_TURNS;
    EACH_TANK(tank, game)
    {
        tank->energy -= inactive ? (float)TRB_INACTIVITY_ZAP : 0;
        tank->alive &= tank->energy >= 0;
        left[tank->side] += tank->alive;
    }
    if (left[0] == 0 || left[1] == 0) {
        game->tallies[0].wins += left[0] > 0;
        game->tallies[1].wins += left[1] > 0;
        return false;
    }
    EACH_TANK(tank, game)
    {
        if (tank->alive) {
            think(game, tank, left[1 - tank->side]);
        }
    }
    return true;
}

void field_play(field *game, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        field_start_round(game);
        while (field_step(game)) {
        }
    }
}

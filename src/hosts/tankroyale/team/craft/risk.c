#include "hosts/tankroyale/team/craft/risk.h"

enum { CHECK_TURNS = TANK_HORIZON / TANK_CHECKS, CLOSE_TURNS = 12 };

static const float CLOSE_RANGE = 200.0F;
static const float COLLISION = 0.5F;       /* for each turn of a near miss */
static const float PATIENCE_TURNS = 20.0F; /* a wave this far off counts half */
static const float MENACE = 0.4F; /* of an enemy at MENACE_RANGE; it falls with the square */
static const float MENACE_RANGE = 300.0F;
static const float HEAD_ON = 0.6F;  /* added to that by facing it, with no way to dodge */
static const float CROWDING = 0.3F; /* of a teammate at CROWDING_RANGE */
static const float CROWDING_RANGE = 100.0F;
static const float WALL = 0.2F; /* of touching one; none from WALL_RANGE */
static const float WALL_RANGE = 120.0F;

/* How far from its post a tank may dodge freely, and what each unit beyond costs. */
typedef struct leash {
    float slack, pull;
} leash;

static leash leash_for(tai_task_kind task)
{
    switch (task) {
    case TAI_TASK_NONE:
        return (leash){0.0F, 0.0F};
    case TAI_TASK_HOLD:
        return (leash){35.0F, 0.3F};
    case TAI_TASK_FOLLOW:
    case TAI_TASK_DEFEND:
        return (leash){70.0F, 0.05F};
    default:
        return (leash){60.0F, 0.003F};
    }
}

static void gather_neighbour(tank_risks *risks, int id)
{
    const tank_picture *picture = risks->picture;
    const tank_moment *latest = tank_latest(picture, id);
    tank_neighbour *neighbour = &risks->neighbours[risks->neighbour_count++];
    neighbour->now = tank_whereabouts(picture, id, picture->turn);
    neighbour->velocity = tai_scale(tank_way(latest->body.heading), latest->body.speed);
    neighbour->menace = picture->tracks[id].friendly
                            ? 0.0F
                            : MENACE * tank_clamp(0.1F + latest->energy / 20.0F, 0.1F, 1.0F);
    for (int check = 0; check < TANK_CHECKS; check++) {
        neighbour->at[check] =
            tank_whereabouts(picture, id, picture->turn + (check + 1) * CHECK_TURNS / 2);
    }
}

void tank_risks_gather(tank_risks *risks, const tank_picture *picture, const tank_waves *waves,
                       const tank_duty *duty)
{
    const tai_vec3 here = tank_latest(picture, picture->setup.me)->body.at;
    risks->picture = picture;
    risks->duty = duty;
    risks->wave_count = risks->shot_count = risks->neighbour_count = 0;
    for (const tank_wave *wave = waves->list; wave < waves->list + waves->count; wave++) {
        if (!wave->passed && picture->turn - wave->shot.left_at >= waves->reaction_turns) {
            risks->waves[risks->wave_count++] = wave;
        }
    }
    for (const tank_shot *shot = picture->shots; shot < picture->shots + picture->shot_count;
         shot++) {
        const tai_vec3 offset = tai_sub(here, tank_shot_at(shot, picture->turn));
        const float along = tai_dot(offset, shot->way);
        if (shot->owner != picture->setup.me && along > -TANK_RADIUS &&
            fabsf(tank_leftward(shot->way, offset)) < 3.0F * TANK_RADIUS + 0.8F * along) {
            risks->shots[risks->shot_count++] = shot;
        }
    }
    for (int id = 1; id < picture->id_limit; id++) {
        if (tank_is_enemy(picture, id) || tank_is_teammate(picture, id)) {
            gather_neighbour(risks, id);
        }
    }
}

/* The first step in which something `gap` away, coming at `speed`, could touch the tank. */
static int first_contact(float gap, float speed)
{
    return (int)fmaxf((gap - TANK_RADIUS - speed) / (speed + TANK_TOP_SPEED), 1.0F);
}

static float wave_risk(const tank_wave *wave, const tank_path *path, int now)
{
    const tank_shot *shot = &wave->shot;
    const float flown = shot->speed * (float)(now - shot->left_at);
    float low = INFINITY;
    float high = -INFINITY;
    int step = first_contact(tai_distance(shot->origin, path->steps[0].at) - flown, shot->speed);
    for (;; step++) {
        const tai_vec3 offset =
            tai_sub(path->steps[step < TANK_HORIZON ? step : TANK_HORIZON].at, shot->origin);
        const float range = tai_length(offset);
        const float behind = flown + shot->speed * (float)step - range;
        if (behind > TANK_RADIUS) {
            break;
        }
        const float gap = behind > 0.0F ? behind : -behind - shot->speed;
        const float along = tai_dot(offset, shot->way);
        if (gap < TANK_RADIUS && along > 1.0F) {
            const float chord =
                gap > 0.0F ? sqrtf(TANK_RADIUS * TANK_RADIUS - gap * gap) : TANK_RADIUS;
            const float slope = tank_leftward(shot->way, offset) / along;
            const float reach = chord * range / (along * along);
            low = slope - reach < low ? slope - reach : low;
            high = slope + reach > high ? slope + reach : high;
        }
    }
    const float stake = tank_bullet_damage(shot->power) + tank_bullet_refund(shot->power);
    const float delay = (float)step / PATIENCE_TURNS;
    return low < high ? stake * tank_wave_chance(wave, low, high) / (1.0F + delay * delay) : 0.0F;
}

static float friendly_fire_risk(const tank_shot *shot, const tank_path *path, int now)
{
    const tai_vec3 start = tank_shot_at(shot, now);
    const float gap = tai_dot(tai_sub(path->steps[0].at, start), shot->way);
    for (int step = first_contact(gap, shot->speed); step <= TANK_HORIZON; step++) {
        const tai_vec3 offset = tai_sub(path->steps[step].at, start);
        const float ahead = tai_dot(offset, shot->way) - shot->speed * (float)step;
        if (ahead < -TANK_RADIUS) {
            break;
        }
        if (ahead < shot->speed + TANK_RADIUS &&
            fabsf(tank_leftward(shot->way, offset)) < TANK_RADIUS + 2.0F) {
            return tank_bullet_damage(shot->power);
        }
    }
    return 0.0F;
}

static float neighbour_risk(const tank_neighbour *neighbour, const tank_path *path,
                            const tai_vec3 axes[TANK_CHECKS])
{
    float risk = 0.0F;
    for (int check = 0; check < TANK_CHECKS; check++) {
        const int step = (check + 1) * CHECK_TURNS;
        const tai_vec3 offset = tai_sub(neighbour->at[check], path->steps[step].at);
        const float squared = tai_dot(offset, offset) + TANK_RADIUS * TANK_RADIUS;
        const float facing = tai_dot(offset, axes[check]);
        risk += neighbour->menace > 0.0F
                    ? neighbour->menace * MENACE_RANGE * MENACE_RANGE / squared *
                          (1.0F + HEAD_ON * facing * facing / squared)
                    : CROWDING * CROWDING_RANGE * CROWDING_RANGE / squared;
    }
    return risk / TANK_CHECKS;
}

/* A tank that runs into another stays there, so the path is cut short. */
static float collision_risk(const tank_neighbour *neighbour, tank_path *path)
{
    float risk = 0.0F;
    const bool close = tai_distance(neighbour->now, path->steps[0].at) < CLOSE_RANGE;
    for (int step = 1; close && step <= CLOSE_TURNS; step++) {
        const tai_vec3 at = tai_add(neighbour->now, tai_scale(neighbour->velocity, (float)step));
        const float gap = tai_distance(at, path->steps[step].at);
        risk += gap < 2.4F * TANK_RADIUS ? COLLISION : 0.0F;
        if (gap < 2.1F * TANK_RADIUS && gap < tai_distance(at, path->steps[step - 1].at)) {
            for (int later = step; later <= TANK_HORIZON; later++) {
                path->steps[later] = path->steps[step - 1];
            }
            return risk + COLLISION * (float)(2 * CLOSE_TURNS - step);
        }
    }
    return risk;
}

static float ground_risk(const tank_risks *risks, tai_vec3 at)
{
    const tai_vec3 arena = risks->picture->setup.arena;
    const tai_vec3 intrusion = tai_sub(at, tank_inside(at, arena, WALL_RANGE));
    const leash tie = leash_for(risks->duty->task);
    const float stray = tai_distance(at, tank_inside(risks->duty->post, arena, 2.0F * TANK_RADIUS));
    return WALL * tai_dot(intrusion, intrusion) / (WALL_RANGE * WALL_RANGE) +
           (stray > tie.slack ? tie.pull * (stray - tie.slack) : 0.0F);
}

float tank_risk_of(const tank_risks *risks, tank_path *path, float enough)
{
    const int now = risks->picture->turn;
    float risk = 0.0F;
    for (int i = 0; i < risks->neighbour_count; i++) {
        risk += collision_risk(&risks->neighbours[i], path);
    }
    tai_vec3 axes[TANK_CHECKS];
    for (int check = 0; check < TANK_CHECKS; check++) {
        const int step = (check + 1) * CHECK_TURNS;
        axes[check] = tank_way(path->steps[step].heading);
        risk += ground_risk(risks, path->steps[step].at) / TANK_CHECKS;
    }
    for (int i = 0; i < risks->neighbour_count; i++) {
        risk += neighbour_risk(&risks->neighbours[i], path, axes);
    }
    for (int i = 0; i < risks->wave_count && risk < enough; i++) {
        risk += wave_risk(risks->waves[i], path, now);
    }
    for (int i = 0; i < risks->shot_count && risk < enough; i++) {
        risk += friendly_fire_risk(risks->shots[i], path, now);
    }
    return risk;
}

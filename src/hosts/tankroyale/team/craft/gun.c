#include "hosts/tankroyale/team/craft/gun.h"

enum { TRAIL_TURNS = (TANK_TRAIL_POINTS - 1) * TANK_TRAIL_STEP, FRESH_TURNS = 10 };

static const float AGEING = 2e-5F;
static const int MATCHES = 40;
static const float RECORD_FADING = 0.99F;
/* Damage also scores. This is what that is worth beside the energy that it takes, to a tank that
 * has energy to spare. */
static const float SCORE_WORTH = 0.7F;
static const float SPARE_ENERGY = 60.0F;
static const float THRIFT = 0.9F; /* what our energy is worth against theirs: a fight should end */
static const float LEAST_POWER = 0.5F;

void tank_gun_start_battle(tank_gun *gun, float scatter, uint64_t seed)
{
    gun->random = (tai_random){~seed};
    gun->scatter = scatter;
    gun->error = 0.0F;
    gun->ring = (tank_case_ring){.cases = gun->cases, .capacity = TANK_TRAILS};
    gun->target = 0;
    for (int id = 0; id < TANK_IDS; id++) {
        gun->records[id] = (tank_hit_rate){0};
    }
}

static void note_trail(tank_gun *gun, const tank_tracker *tracker, int enemy, int turn)
{
    const tai_vec3 gunner = tank_snapshot_at(tracker, tracker->setup.me, turn)->body.at;
    const tank_pose pose =
        tank_pose_of(tracker, enemy, turn, gunner, gun->rhythms[turn % TANK_HISTORY]);
    tank_trail *trail =
        &gun->trails[tank_case_ring_add(&gun->ring, (tank_case){pose.features, enemy})];
    for (int i = 0; i < TANK_TRAIL_POINTS; i++) {
        const tai_vec3 later =
            tank_snapshot_at(tracker, enemy, turn + i * TANK_TRAIL_STEP)->body.at;
        const tai_vec3 moved = tai_sub(later, pose.body.at);
        trail->along[i] = (int16_t)tank_limit(roundf(tai_dot(moved, pose.course)), INT16_MAX);
        trail->across[i] =
            (int16_t)tank_limit(roundf(pose.orbit * tank_leftward(pose.course, moved)), INT16_MAX);
    }
}

/* 0 in the turn of the last aim before a shot. */
static float rhythm_of(const tank_tracker *tracker, float heat)
{
    return fminf(fabsf(heat / tracker->setup.cooling - 1.0F) / 6.0F, 1.0F);
}

void tank_gun_learn(tank_gun *gun, const tank_tracker *tracker, const tank_news *own, float heat)
{
    gun->rhythms[tracker->turn % TANK_HISTORY] = rhythm_of(tracker, heat);
    const int turn = tracker->turn - TRAIL_TURNS - FRESH_TURNS;
    for (int id = 1; id < tracker->id_limit && turn > 0; id++) {
        const tank_track *track = &tracker->tracks[id];
        const bool due = gun->rhythms[turn % TANK_HISTORY] < 0.1F || (turn + id) % 3 == 0;
        if (due && tank_is_enemy(tracker, id) && track->first_seen < turn &&
            track->seen_at >= turn + TRAIL_TURNS && tank_latest(tracker, id)->energy > 0.0F) {
            note_trail(gun, tracker, id, turn);
        }
    }
    for (int i = 0; i < own->hit_count; i++) {
        if (own->hits[i].bullet.owner == tracker->setup.me) {
            gun->records[own->hits[i].victim].hits += 1.0F;
        }
    }
}

static float blind_chance(float range, float power)
{
    return fminf(TANK_RADIUS / (range * tank_escape_angle(power)), 1.0F);
}

/* The power that gains the most on the enemy per turn, as far as we can afford and need. */
static float choose_power(const tank_gun *gun, const tank_tracker *tracker, int target, float range)
{
    const tank_hit_rate *record = &gun->records[target];
    const float skill = (record->hits + 3.0F) / (record->blind_hits + 1.5F);
    const float ours = tank_latest(tracker, tracker->setup.me)->energy;
    const float theirs = tank_latest(tracker, target)->energy;
    const float worth = 1.0F + SCORE_WORTH * fminf(ours / SPARE_ENERGY, 1.0F);
    float best = LEAST_POWER;
    float most = -INFINITY;
    for (int tenths = (int)(10.0F * LEAST_POWER); tenths <= 30; tenths++) {
        const float power = (float)tenths / 10.0F;
        const float chance = fminf(skill * blind_chance(range, power), 1.0F);
        const float stake = worth * tank_bullet_damage(power) + tank_bullet_refund(power);
        const float gain = (chance * stake - THRIFT * power) / (float)trb_gun_heat((double)power);
        if (gain > most) {
            best = power;
            most = gain;
        }
    }
    const float to_kill = (theirs > 4.0F ? (theirs + 2.0F) / 6.0F : theirs / 4.0F) + 0.02F;
    const float affordable = ours * (range < 150.0F ? 0.5F : 0.08F);
    const float power = fmaxf(fminf(best, fminf(to_kill, affordable)), (float)TRB_MIN_FIREPOWER);
    return ours - power > 0.1F ? power : 0.0F;
}

/* Where the trail puts the enemy when a shot that leaves `delay` turns after the pose meets it. */
static tai_vec3 play_forward(const tank_trail *trail, const tank_pose *pose, tai_vec3 from,
                             float speed, int delay)
{
    const tai_vec3 side = tai_scale(tai_vec(-pose->course.y, pose->course.x, 0), pose->orbit);
    tai_vec3 at = pose->body.at;
    float lead = -INFINITY;
    for (int i = 0; i < TANK_TRAIL_POINTS; i++) {
        const tai_vec3 next =
            tai_add(pose->body.at, tai_add(tai_scale(pose->course, trail->along[i]),
                                           tai_scale(side, trail->across[i])));
        const float next_lead =
            speed * ((float)(i * TANK_TRAIL_STEP - delay) + 0.5F) - tai_distance(from, next);
        if (next_lead >= 0.0F && i > 0) {
            const float share = tai_clamp(-lead / fmaxf(next_lead - lead, 1.0F), 0.0F, 1.0F);
            return tai_add(at, tai_scale(tai_sub(next, at), share));
        }
        at = next;
        lead = next_lead;
    }
    return at;
}

typedef struct outcome {
    float angle, half_width, weight;
} outcome;

/* The angle that hits the most weight. */
static float densest(const outcome *outcomes, int count)
{
    float best = 0.0F;
    float most = 0.0F;
    for (int i = 0; i < count; i++) {
        float weight = 0.0F;
        float snapshot = 0.0F;
        for (const outcome *other = outcomes; other < outcomes + count; other++) {
            const float miss = (other->angle - outcomes[i].angle) / (1.5F * other->half_width);
            const float share = fabsf(miss) < 1.0F ? other->weight * (1.0F - miss * miss) : 0.0F;
            weight += share;
            snapshot += share * other->angle;
        }
        if (weight > most) {
            best = snapshot / weight;
            most = weight;
        }
    }
    return best;
}

static float predict(const tank_gun *gun, const tank_tracker *tracker, const tank_pose *pose,
                     tai_vec3 from)
{
    const tai_vec3 arena = tracker->setup.arena;
    const int delay = tracker->turn + 1 - tracker->tracks[gun->target].seen_at;
    tank_match matches[TANK_MAX_MATCHES];
    outcome outcomes[TANK_MAX_MATCHES];
    const int wanted = (int)tai_clamp((float)gun->ring.count / 12.0F, 1, (float)MATCHES);
    const int found = tank_case_ring_search(&gun->ring, &(tank_case){pose->features, gun->target},
                                            AGEING, wanted, matches);
    int count = 0;
    for (int i = 0; i < found; i++) {
        const tai_vec3 end = play_forward(&gun->trails[matches[i].index], pose, from,
                                          tank_bullet_speed(gun->power), delay);
        if (tai_distance(end, tank_inside(end, arena, 0.0F)) == 0.0F) {
            outcomes[count++] = (outcome){tank_wrap(tank_bearing(from, end) - pose->bearing),
                                          TANK_RADIUS / fmaxf(tai_distance(from, end), TANK_RADIUS),
                                          1.0F / (0.05F + matches[i].distance)};
        }
    }
    return count > 0 ? pose->bearing + densest(outcomes, count)
                     : tank_pose_intercept(pose, pose->turn_rate, from, gun->power, arena);
}

float tank_gun_aim(tank_gun *gun, const tank_tracker *tracker, int target, tai_vec3 from,
                   tank_barrel barrel)
{
    gun->target = target;
    gun->power = 0.0F;
    if (target == 0) {
        return barrel.heading;
    }
    const tai_vec3 there = tank_predict_position(tracker, target, tracker->turn + 1);
    gun->bearing = tank_bearing(from, there);
    if (barrel.heat < 2.5F * tracker->setup.cooling &&
        tracker->turn - tracker->tracks[target].seen_at < FRESH_TURNS) {
        gun->power = choose_power(gun, tracker, target, fmaxf(tai_distance(from, there), 1.0F));
    }
    if (gun->power > 0.0F && tank_latest(tracker, target)->energy > 0.0F) {
        const tank_pose pose = tank_pose_of(tracker, target, tracker->turn, from, 0.0F);
        gun->bearing = predict(gun, tracker, &pose, from) + gun->error;
    }
    return gun->bearing;
}

/* A teammate who hears of the shot has time to get out of its way only if it is far off. */
static bool endangers_teammate(const tank_tracker *tracker, tai_vec3 from, float heading,
                               float power, float range)
{
    const tai_vec3 way = tank_way(heading);
    for (int id = 1; id < tracker->id_limit; id++) {
        if (!tank_is_teammate(tracker, id)) {
            continue;
        }
        const tai_vec3 now = tank_predict_position(tracker, id, tracker->turn);
        const float distance = tai_distance(from, now);
        const int flight = (int)(distance / tank_bullet_speed(power));
        const tai_vec3 then = tank_predict_position(tracker, id, tracker->turn + flight);
        const float length = fmaxf(range, 250.0F) + 100.0F;
        if (fminf(tank_gap_to_line(now, from, way, length),
                  tank_gap_to_line(then, from, way, length)) < TANK_RADIUS + 12.0F) {
            return true;
        }
    }
    return false;
}

float tank_gun_trigger(tank_gun *gun, const tank_tracker *tracker, tank_barrel barrel)
{
    const tank_snapshot *me = tank_latest(tracker, tracker->setup.me);
    if (barrel.heat > 0.0F || gun->power == 0.0F || gun->power >= me->energy ||
        !tank_is_enemy(tracker, gun->target)) {
        return 0.0F;
    }
    const float range =
        fmaxf(tai_distance(me->body.at, tank_latest(tracker, gun->target)->body.at), 1.0F);
    if (fabsf(tank_wrap(barrel.heading - gun->bearing)) > 0.4F * TANK_RADIUS / range ||
        endangers_teammate(tracker, me->body.at, barrel.heading, gun->power, range)) {
        return 0.0F;
    }
    tank_hit_rate *record = &gun->records[gun->target];
    record->hits *= RECORD_FADING;
    record->blind_hits = record->blind_hits * RECORD_FADING + blind_chance(range, gun->power);
    gun->error = gun->scatter * (2.0F * tai_random_unit(&gun->random) - 1.0F);
    return gun->power;
}

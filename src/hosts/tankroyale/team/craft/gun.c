#include "hosts/tankroyale/team/craft/gun.h"

enum { SEQUEL_TURNS = (TANK_SEQUEL_POINTS - 1) * TANK_SEQUEL_STEP, FRESH_TURNS = 10 };

static const float AGEING = 2e-5F;
static const int MATCHES = 40;
static const float RECORD_FADING = 0.99F;
static const float THRIFT = 0.8F; /* what our energy is worth against theirs: a fight should end */
static const float LEAST_POWER = 0.5F;

void tank_gun_start_battle(tank_gun *gun, float scatter, uint64_t seed)
{
    gun->random = (tai_random){~seed};
    gun->scatter = scatter;
    gun->error = 0.0F;
    gun->book = (tank_casebook){.cases = gun->cases, .capacity = TANK_SEQUELS};
    gun->target = 0;
    for (int id = 0; id < TANK_IDS; id++) {
        gun->records[id] = (tank_record){0};
    }
}

static void note_sequel(tank_gun *gun, const tank_picture *picture, int enemy, int turn)
{
    const tai_vec3 gunner = tank_moment_at(picture, picture->setup.me, turn)->body.at;
    const tank_pose pose =
        tank_pose_of(picture, enemy, turn, gunner, gun->rhythms[turn % TANK_HISTORY]);
    tank_sequel *sequel =
        &gun->sequels[tank_casebook_add(&gun->book, (tank_case){pose.traits, enemy})];
    for (int i = 0; i < TANK_SEQUEL_POINTS; i++) {
        const tai_vec3 later = tank_moment_at(picture, enemy, turn + i * TANK_SEQUEL_STEP)->body.at;
        const tai_vec3 moved = tai_sub(later, pose.body.at);
        sequel->along[i] = (int16_t)tank_limit(roundf(tai_dot(moved, pose.course)), INT16_MAX);
        sequel->across[i] =
            (int16_t)tank_limit(roundf(pose.orbit * tank_leftward(pose.course, moved)), INT16_MAX);
    }
}

/* 0 in the turn of the last aim before a shot. */
static float rhythm_of(const tank_picture *picture, float heat)
{
    return fminf(fabsf(heat / picture->setup.cooling - 1.0F) / 6.0F, 1.0F);
}

void tank_gun_learn(tank_gun *gun, const tank_picture *picture, const tank_news *own, float heat)
{
    gun->rhythms[picture->turn % TANK_HISTORY] = rhythm_of(picture, heat);
    const int turn = picture->turn - SEQUEL_TURNS - FRESH_TURNS;
    for (int id = 1; id < picture->id_limit && turn > 0; id++) {
        const tank_track *track = &picture->tracks[id];
        const bool due = gun->rhythms[turn % TANK_HISTORY] < 0.1F || (turn + id) % 3 == 0;
        if (due && tank_is_enemy(picture, id) && track->first_seen < turn &&
            track->seen_at >= turn + SEQUEL_TURNS && tank_latest(picture, id)->energy > 0.0F) {
            note_sequel(gun, picture, id, turn);
        }
    }
    for (int i = 0; i < own->hit_count; i++) {
        if (own->hits[i].bullet.owner == picture->setup.me) {
            gun->records[own->hits[i].victim].hits += 1.0F;
        }
    }
}

static float blind_chance(float range, float power)
{
    return fminf(TANK_RADIUS / (range * tank_escape_angle(power)), 1.0F);
}

/* The power that gains the most energy on the enemy per turn, as far as we can afford and need. */
static float choose_power(const tank_gun *gun, const tank_picture *picture, int target, float range)
{
    const tank_record *record = &gun->records[target];
    const float skill = (record->hits + 3.0F) / (record->blind_hits + 1.5F);
    const float ours = tank_latest(picture, picture->setup.me)->energy;
    const float theirs = tank_latest(picture, target)->energy;
    float best = LEAST_POWER;
    float most = -INFINITY;
    for (int tenths = (int)(10.0F * LEAST_POWER); tenths <= 30; tenths++) {
        const float power = (float)tenths / 10.0F;
        const float chance = fminf(skill * blind_chance(range, power), 1.0F);
        const float stake = tank_bullet_damage(power) + tank_bullet_refund(power);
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

/* Where the sequel puts the enemy when a shot that leaves `delay` turns after the pose meets it. */
static tai_vec3 play_forward(const tank_sequel *sequel, const tank_pose *pose, tai_vec3 from,
                             float speed, int delay)
{
    const tai_vec3 side = tai_scale(tai_vec(-pose->course.y, pose->course.x, 0), pose->orbit);
    tai_vec3 at = pose->body.at;
    float lead = -INFINITY;
    for (int i = 0; i < TANK_SEQUEL_POINTS; i++) {
        const tai_vec3 next =
            tai_add(pose->body.at, tai_add(tai_scale(pose->course, sequel->along[i]),
                                           tai_scale(side, sequel->across[i])));
        const float next_lead =
            speed * ((float)(i * TANK_SEQUEL_STEP - delay) + 0.5F) - tai_distance(from, next);
        if (next_lead >= 0.0F && i > 0) {
            const float share = tank_clamp(-lead / fmaxf(next_lead - lead, 1.0F), 0.0F, 1.0F);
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
        float moment = 0.0F;
        for (const outcome *other = outcomes; other < outcomes + count; other++) {
            const float miss = (other->angle - outcomes[i].angle) / (1.5F * other->half_width);
            const float share = fabsf(miss) < 1.0F ? other->weight * (1.0F - miss * miss) : 0.0F;
            weight += share;
            moment += share * other->angle;
        }
        if (weight > most) {
            best = moment / weight;
            most = weight;
        }
    }
    return best;
}

static float predict(const tank_gun *gun, const tank_picture *picture, const tank_pose *pose,
                     tai_vec3 from)
{
    const tai_vec3 arena = picture->setup.arena;
    const int delay = picture->turn + 1 - picture->tracks[gun->target].seen_at;
    tank_match matches[TANK_MAX_MATCHES];
    outcome outcomes[TANK_MAX_MATCHES];
    const int wanted = (int)tank_clamp((float)gun->book.count / 12.0F, 1, (float)MATCHES);
    const int found = tank_casebook_search(&gun->book, &(tank_case){pose->traits, gun->target},
                                           AGEING, wanted, matches);
    int count = 0;
    for (int i = 0; i < found; i++) {
        const tai_vec3 end = play_forward(&gun->sequels[matches[i].index], pose, from,
                                          tank_bullet_speed(gun->power), delay);
        if (tai_distance(end, tank_inside(end, arena, 0.0F)) == 0.0F) {
            outcomes[count++] = (outcome){tank_wrap(tank_bearing(from, end) - pose->bearing),
                                          TANK_RADIUS / fmaxf(tai_distance(from, end), TANK_RADIUS),
                                          1.0F / (0.05F + matches[i].unlikeness)};
        }
    }
    return count > 0 ? pose->bearing + densest(outcomes, count)
                     : tank_pose_intercept(pose, pose->turn_rate, from, gun->power, arena);
}

float tank_gun_aim(tank_gun *gun, const tank_picture *picture, int target, tai_vec3 from,
                   tank_barrel barrel)
{
    gun->target = target;
    gun->power = 0.0F;
    if (target == 0) {
        return barrel.heading;
    }
    const tai_vec3 there = tank_whereabouts(picture, target, picture->turn + 1);
    gun->bearing = tank_bearing(from, there);
    if (barrel.heat < 2.5F * picture->setup.cooling &&
        picture->turn - picture->tracks[target].seen_at < FRESH_TURNS) {
        gun->power = choose_power(gun, picture, target, fmaxf(tai_distance(from, there), 1.0F));
    }
    if (gun->power > 0.0F && tank_latest(picture, target)->energy > 0.0F) {
        const tank_pose pose = tank_pose_of(picture, target, picture->turn, from, 0.0F);
        gun->bearing = predict(gun, picture, &pose, from) + gun->error;
    }
    return gun->bearing;
}

/* A teammate who hears of the shot has time to get out of its way only if it is far off. */
static bool endangers_teammate(const tank_picture *picture, tai_vec3 from, float heading,
                               float power, float range)
{
    const tai_vec3 way = tank_way(heading);
    for (int id = 1; id < picture->id_limit; id++) {
        if (!tank_is_teammate(picture, id)) {
            continue;
        }
        const tai_vec3 now = tank_whereabouts(picture, id, picture->turn);
        const float distance = tai_distance(from, now);
        const int flight = (int)(distance / tank_bullet_speed(power));
        const tai_vec3 then = tank_whereabouts(picture, id, picture->turn + flight);
        const float length = fmaxf(range, 250.0F) + 100.0F;
        if (fminf(tank_gap_to_line(now, from, way, length),
                  tank_gap_to_line(then, from, way, length)) < TANK_RADIUS + 12.0F) {
            return true;
        }
    }
    return false;
}

float tank_gun_trigger(tank_gun *gun, const tank_picture *picture, tank_barrel barrel)
{
    const tank_moment *me = tank_latest(picture, picture->setup.me);
    if (barrel.heat > 0.0F || gun->power == 0.0F || gun->power >= me->energy ||
        !tank_is_enemy(picture, gun->target)) {
        return 0.0F;
    }
    const float range =
        fmaxf(tai_distance(me->body.at, tank_latest(picture, gun->target)->body.at), 1.0F);
    if (fabsf(tank_wrap(barrel.heading - gun->bearing)) > 0.4F * TANK_RADIUS / range ||
        endangers_teammate(picture, me->body.at, barrel.heading, gun->power, range)) {
        return 0.0F;
    }
    tank_record *record = &gun->records[gun->target];
    record->hits *= RECORD_FADING;
    record->blind_hits = record->blind_hits * RECORD_FADING + blind_chance(range, gun->power);
    gun->error = gun->scatter * (2.0F * tai_random_unit(&gun->random) - 1.0F);
    return gun->power;
}

#include "hosts/tankroyale/team/craft/waves.h"

#include <string.h>

/* The model of how enemies aim */

static const float FIRST_BELIEFS[TANK_THEORIES] = {
    [TANK_AIMS_HEAD_ON] = 0.3F,      [TANK_AIMS_LINEAR] = 0.15F,
    [TANK_AIMS_CIRCULAR] = 0.15F,    [TANK_AIMS_AS_BEFORE] = 0.2F,
    [TANK_AIMS_WHERE_WE_GO] = 0.05F, [TANK_AIMS_WHERE_WE_WENT] = 0.05F,
    [TANK_AIMS_ANYWHERE] = 0.1F};

/* Teams tend to share a gun, so a shot from one enemy says something of the rest. */
static const float LEARNING_RATE = 0.08F;
static const float LEARNING_RATE_OF_OTHERS = 0.03F;
static const float LEAST_BELIEF = 0.01F;

/* In guess factors. */
static const float EXACT_WIDTH = 0.09F;
static const float LEARNED_WIDTH = 0.18F;
static const float ANY_WIDTH = 1.6F;

static void forget_samples(tank_samples *samples)
{
    samples->ring = (tank_case_ring){.cases = samples->cases, .capacity = TANK_SAMPLES};
}

void tank_aim_model_forget(tank_aim_model *aim_model)
{
    forget_samples(&aim_model->hits);
    forget_samples(&aim_model->visits);
    for (int id = 0; id < TANK_IDS; id++) {
        memcpy(aim_model->beliefs[id], FIRST_BELIEFS, sizeof FIRST_BELIEFS);
    }
}

/* Splits `whole` over the most similar cases. */
static int recall(const tank_samples *samples, const tank_aiming *aiming, tank_guess whole,
                  int wanted, float ageing, tank_guess *guesses)
{
    tank_match matches[TANK_MAX_MATCHES];
    const tank_case like = {aiming->target.features, aiming->enemy};
    const int count = tank_case_ring_search(&samples->ring, &like, ageing, wanted, matches);
    const float reach = aiming->target.orbit * tank_escape_angle(aiming->power);
    float total = 0.0F;
    for (int i = 0; i < count; i++) {
        guesses[i] = whole;
        guesses[i].bearing += reach * samples->factors[matches[i].index];
        guesses[i].chance = 1.0F / (0.1F + matches[i].distance);
        total += guesses[i].chance;
    }
    for (int i = 0; i < count; i++) {
        guesses[i].chance *= whole.chance / total;
    }
    return count;
}

/* Returns the number of guesses. */
static int aim_model_guess(const tank_aim_model *aim_model, const tank_aiming *aiming,
                           tai_vec3 arena, tank_guess guesses[TANK_MAX_GUESSES])
{
    const tank_pose *target = &aiming->target;
    const float escape = tank_escape_angle(aiming->power);
    int count = 0;
    for (tank_theory theory = 0; theory < TANK_THEORIES; theory++) {
        tank_guess guess = {theory, target->bearing, LEARNED_WIDTH * escape,
                            aiming->chance * aim_model->beliefs[aiming->enemy][theory]};
        switch (theory) {
        case TANK_AIMS_AS_BEFORE:
            count += recall(&aim_model->hits, aiming, guess, 12, 0.004F, guesses + count);
            break;
        case TANK_AIMS_WHERE_WE_GO:
            count += recall(&aim_model->visits, aiming, guess, 20, 0.0F, guesses + count);
            break;
        case TANK_AIMS_WHERE_WE_WENT:
            count += recall(&aim_model->visits, aiming, guess, 6, 0.01F, guesses + count);
            break;
        case TANK_AIMS_LINEAR:
        case TANK_AIMS_CIRCULAR:
            guess.bearing =
                tank_pose_intercept(target, theory == TANK_AIMS_LINEAR ? 0.0F : target->turn_rate,
                                    aiming->origin, aiming->power, arena);
            __attribute__((fallthrough));
        default:
            guess.half_width = (theory == TANK_AIMS_ANYWHERE ? ANY_WIDTH : EXACT_WIDTH) * escape;
            guesses[count++] = guess;
        }
    }
    return count;
}

static void note(tank_samples *samples, const tank_aiming *aiming, float bearing)
{
    const int index =
        tank_case_ring_add(&samples->ring, (tank_case){aiming->target.features, aiming->enemy});
    samples->factors[index] = aiming->target.orbit * tank_wrap(bearing - aiming->target.bearing) /
                              tank_escape_angle(aiming->power);
}

static void shift_beliefs(tank_aim_model *aim_model, int enemy, const float *support, float total)
{
    for (int id = 0; id < TANK_IDS; id++) {
        const float rate = id == enemy ? LEARNING_RATE : LEARNING_RATE_OF_OTHERS;
        for (int theory = 0; theory < TANK_THEORIES; theory++) {
            float *belief = &aim_model->beliefs[id][theory];
            *belief = fmaxf(*belief + rate * (support[theory] / total - *belief), LEAST_BELIEF);
        }
    }
}

/* The shot of these `aimings` turned out to fly along `bearing`. */
static void aim_model_learn_shot(tank_aim_model *aim_model, const tank_aiming *aimings, int count,
                                 float bearing, tai_vec3 arena)
{
    float support[TANK_THEORIES] = {0};
    float total = 0.0F;
    float most = 0.0F;
    const tank_aiming *meant = NULL;
    for (const tank_aiming *aiming = aimings; aiming < aimings + count; aiming++) {
        tank_guess guesses[TANK_MAX_GUESSES];
        float likelihood = 0.0F;
        for (int i = aim_model_guess(aim_model, aiming, arena, guesses) - 1; i >= 0; i--) {
            const tank_guess *guess = &guesses[i];
            const float miss = fabsf(tank_wrap(bearing - guess->bearing)) / guess->half_width;
            const float density = guess->chance * fmaxf(1.0F - miss, 0.0F) / guess->half_width;
            support[guess->theory] += density;
            likelihood += density;
        }
        total += likelihood;
        if (likelihood > most) {
            meant = aiming;
            most = likelihood;
        }
    }
    if (meant) {
        shift_beliefs(aim_model, meant->enemy, support, total);
        note(&aim_model->hits, meant, bearing);
    }
}

/* The target was at `bearing` when the shot passed, as the enemy will have noted. */
static void aim_model_learn_visit(tank_aim_model *aim_model, const tank_aiming *aiming,
                                  float bearing)
{
    note(&aim_model->visits, aiming, bearing);
}

/* Waves */

static const float STEEPEST = 1.5F; /* the slope of the outermost bins */
static const float BINS_PER_SLOPE = TANK_WAVE_BINS / 3.0F;
static const float ENERGY_SLACK = 0.005F;

void tank_waves_start_round(tank_waves *waves, const tank_setup *setup)
{
    waves->count = 0;
    for (int id = 0; id < TANK_IDS; id++) {
        waves->gunners[id] =
            (tank_gunner){.ready_at = (int)((float)TRB_STARTING_GUN_HEAT / setup->cooling)};
    }
}

static float bin_of(float slope)
{
    return tai_clamp((slope + STEEPEST) * BINS_PER_SLOPE, 0.0F, TANK_WAVE_BINS - 0.001F);
}

static float chance_below(const tank_wave *wave, float slope)
{
    const float place = bin_of(slope);
    const int bin = (int)place;
    return wave->below[bin] + (place - (float)bin) * (wave->below[bin + 1] - wave->below[bin]);
}

float tank_wave_chance(const tank_wave *wave, float low, float high)
{
    return chance_below(wave, high) - chance_below(wave, low);
}

static void spread(const tank_guess *guess, float facing, float bins[TANK_WAVE_BINS])
{
    const float angle = tank_wrap(guess->bearing - facing);
    if (fabsf(angle) > 1.1F) {
        return;
    }
    const float slope = tanf(angle);
    const float middle = (slope + STEEPEST) * BINS_PER_SLOPE;
    const float reach = guess->half_width * (1.0F + slope * slope) * BINS_PER_SLOPE;
    const int last = (int)fminf(middle + reach, TANK_WAVE_BINS - 1);
    for (int bin = (int)fmaxf(middle - reach, 0.0F); bin <= last; bin++) {
        const float height = 1.0F - fabsf((float)bin + 0.5F - middle) / reach;
        bins[bin] += height > 0.0F ? guess->chance * height / reach : 0.0F;
    }
}

static void weigh(tank_wave *wave, const tank_aim_model *aim_model, tai_vec3 arena)
{
    const float facing = wave->aimings[0].target.bearing;
    float bins[TANK_WAVE_BINS] = {0};
    for (int i = 0; i < wave->aiming_count; i++) {
        tank_guess guesses[TANK_MAX_GUESSES];
        const bool near = fabsf(tank_wrap(wave->aimings[i].target.bearing - facing)) < 1.3F;
        const int count = near ? aim_model_guess(aim_model, &wave->aimings[i], arena, guesses) : 0;
        for (int guess = 0; guess < count; guess++) {
            spread(&guesses[guess], facing, bins);
        }
    }
    wave->below[0] = 0.0F;
    for (int bin = 0; bin < TANK_WAVE_BINS; bin++) {
        wave->below[bin + 1] = wave->below[bin] + bins[bin];
    }
}

/* How far the wave is past `point` in `turn`. */
static float lead_over(const tank_shot *wave, tai_vec3 point, int turn)
{
    return wave->speed * (float)(turn - wave->left_at) - tai_distance(wave->origin, point);
}

static void clear_between(tank_wave *wave, tai_vec3 a, tai_vec3 b)
{
    const tai_vec3 way = wave->shot.way;
    const tai_vec3 to_a = tai_sub(a, wave->shot.origin);
    const tai_vec3 to_b = tai_sub(b, wave->shot.origin);
    if (tai_dot(to_a, way) < 1.0F || tai_dot(to_b, way) < 1.0F) {
        return;
    }
    const float one = chance_below(wave, tank_leftward(way, to_a) / tai_dot(to_a, way));
    const float other = chance_below(wave, tank_leftward(way, to_b) / tai_dot(to_b, way));
    const float low = fminf(one, other);
    for (int bin = 0; bin <= TANK_WAVE_BINS; bin++) {
        wave->below[bin] -= tai_clamp(wave->below[bin] - low, 0.0F, fabsf(one - other));
    }
}

/* In each turn, the part of our bullet's step that lies within the wave's step is a shield. */
static void shade(tank_wave *wave, const tank_tracker *tracker, const tank_shot *ours)
{
    const tank_shot *theirs = &wave->shot;
    const float range =
        tai_distance(theirs->origin, tank_latest(tracker, tracker->setup.me)->body.at);
    const int first = (ours->left_at > theirs->left_at ? ours->left_at : theirs->left_at) + 1;
    for (int turn = first; theirs->speed * (float)(turn + 2 - theirs->left_at) < range; turn++) {
        const tai_vec3 from = tank_shot_at(ours, turn);
        const tai_vec3 step = tai_scale(ours->way, ours->speed);
        const float start = lead_over(theirs, from, turn);
        const float change = lead_over(theirs, tai_add(from, step), turn) - start;
        if (change > 1.0F) {
            const float enter = tai_clamp((-theirs->speed - start) / change, 0.0F, 1.0F);
            const float leave = tai_clamp(-start / change, 0.0F, 1.0F);
            if (leave > enter) {
                clear_between(wave, tai_add(from, tai_scale(step, enter)),
                              tai_add(from, tai_scale(step, leave)));
            }
        }
    }
}

void tank_waves_shade(tank_waves *waves, const tank_tracker *tracker, const tank_shot *ours)
{
    for (int i = 0; i < waves->count; i++) {
        if (!waves->list[i].passed) {
            shade(&waves->list[i], tracker, ours);
        }
    }
}

/* Most gunners take a near target. The gun was laid on what it saw a turn before the shot left. */
static void list_targets(tank_wave *wave, const tank_tracker *tracker)
{
    const tank_shot *shot = &wave->shot;
    const tank_setup *setup = &tracker->setup;
    float total = 0.0F;
    for (int i = -1; i < setup->team_size; i++) {
        const int id = i < 0 ? setup->me : setup->team[i];
        if (i < 0 || tank_is_teammate(tracker, id)) {
            const tank_pose pose = tank_pose_of(tracker, id, shot->left_at - 1, shot->origin, 0.0F);
            const float nearness = 100.0F / (tai_distance(shot->origin, pose.body.at) + 100.0F);
            const float weight = nearness * nearness * nearness;
            wave->aimings[wave->aiming_count++] =
                (tank_aiming){shot->owner, shot->origin, shot->power, pose, weight};
            total += weight;
        }
    }
    for (int i = 0; i < wave->aiming_count; i++) {
        wave->aimings[i].chance /= total;
    }
}

static void launch(tank_waves *waves, const tank_tracker *tracker, int enemy, int turn, float power)
{
    const float heat = (float)trb_gun_heat((double)power);
    waves->gunners[enemy].ready_at = turn + 1 + (int)(heat / tracker->setup.cooling - 0.01F);
    waves->gunners[enemy].power = power;
    if (waves->count == TANK_MAX_WAVES) {
        return;
    }
    tank_wave *wave = &waves->list[waves->count++];
    *wave = (tank_wave){.shot = {.owner = enemy,
                                 .left_at = turn - 1,
                                 .origin = tank_snapshot_at(tracker, enemy, turn - 1)->body.at,
                                 .speed = tank_bullet_speed(power),
                                 .power = power}};
    list_targets(wave, tracker);
    wave->shot.way = tank_way(wave->aimings[0].target.bearing);
    weigh(wave, &waves->aim_model, tracker->setup.arena);
    for (int i = 0; i < tracker->shot_count; i++) {
        shade(wave, tracker, &tracker->shots[i]);
    }
}

static float wall_damage(const tank_tracker *tracker, const tank_body *before, const tank_body *now)
{
    const tai_vec3 clear = tank_inside(now->at, tracker->setup.arena, TANK_RADIUS + 0.05F);
    const bool crashed = now->speed == 0.0F && tai_distance(clear, now->at) > 0.0F;
    return crashed ? (float)trb_wall_damage(fabs((double)before->speed) + TRB_ACCELERATION) : 0.0F;
}

/* Accounts for the enemy's energy from its last sighting to the one in `turn`. */
static void account_for_energy(tank_waves *waves, const tank_tracker *tracker, int enemy, int turn)
{
    const tank_gunner *gunner = &waves->gunners[enemy];
    const tank_snapshot *before = tank_snapshot_at(tracker, enemy, gunner->read_to);
    const tank_snapshot *now = tank_snapshot_at(tracker, enemy, turn);
    float drop = before->energy - now->energy - wall_damage(tracker, &before->body, &now->body);
    /* In a turn the server scans first, so a scan does not show the hits of that turn. */
    for (int between = gunner->read_to; between < turn; between++) {
        drop += tracker->tracks[enemy].hit_energy[between % TANK_HISTORY];
    }
    const bool fits = drop > (float)TRB_MIN_FIREPOWER - ENERGY_SLACK &&
                      drop < (float)TRB_MAX_FIREPOWER + ENERGY_SLACK;
    /* Hits that we know nothing of can hide a shot, and most tanks fire as soon as they can. */
    const bool hidden = fabsf(drop) > ENERGY_SLACK && !fits && gunner->power > 0.0F &&
                        gunner->ready_at >= gunner->read_to;
    if (turn >= gunner->ready_at && (fits || hidden)) {
        const int middle = (gunner->read_to + turn + 1) / 2;
        launch(waves, tracker, enemy,
               gunner->ready_at > gunner->read_to ? gunner->ready_at + (turn > gunner->ready_at)
                                                  : middle,
               fits ? drop : gunner->power);
    }
}

static void retire(tank_waves *waves, const tank_tracker *tracker)
{
    const tai_vec3 here = tank_latest(tracker, tracker->setup.me)->body.at;
    for (int i = waves->count - 1; i >= 0; i--) {
        tank_wave *wave = &waves->list[i];
        const float lead = lead_over(&wave->shot, here, tracker->turn);
        if (!wave->passed && lead > TANK_RADIUS) {
            const tai_vec3 met =
                tank_snapshot_at(tracker, tracker->setup.me, tracker->turn - 2)->body.at;
            wave->passed = true;
            aim_model_learn_visit(&waves->aim_model, &wave->aimings[0],
                                  tank_bearing(wave->shot.origin, met));
        }
        if (lead_over(&wave->shot, wave->shot.origin, tracker->turn) >
            tai_length(tracker->setup.arena)) {
            *wave = waves->list[--waves->count];
        }
    }
}

void tank_waves_update(tank_waves *waves, const tank_tracker *tracker, int complete)
{
    retire(waves, tracker);
    for (int id = 1; id < tracker->id_limit; id++) {
        const tank_track *track = &tracker->tracks[id];
        tank_gunner *gunner = &waves->gunners[id];
        const int last = track->seen_at < complete ? track->seen_at : complete;
        if (gunner->read_to < track->first_seen || last - gunner->read_to >= TANK_HISTORY / 2) {
            gunner->read_to = track->seen_at;
        }
        for (int turn = gunner->read_to + 1; !track->friendly && turn <= last; turn++) {
            if (tank_snapshot_at(tracker, id, turn)->seen) {
                account_for_energy(waves, tracker, id, turn);
                gunner->read_to = turn;
            }
        }
    }
}

int tank_waves_find(const tank_waves *waves, const tank_bullet *bullet, int turn)
{
    int best = -1;
    float least = 4.0F * tank_bullet_speed(bullet->power);
    for (int i = 0; i < waves->count; i++) {
        const float error = fabsf(lead_over(&waves->list[i].shot, bullet->at, turn));
        if (waves->list[i].shot.owner == bullet->owner && error < least) {
            best = i;
            least = error;
        }
    }
    return best;
}

void tank_waves_explain(tank_waves *waves, const tank_tracker *tracker, const tank_bullet *bullet,
                        int turn)
{
    const int found = tank_waves_find(waves, bullet, turn);
    if (found >= 0) {
        tank_wave *wave = &waves->list[found];
        aim_model_learn_shot(&waves->aim_model, wave->aimings, wave->aiming_count, bullet->heading,
                             tracker->setup.arena);
        *wave = waves->list[--waves->count];
    }
}

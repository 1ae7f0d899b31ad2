#include "hosts/tankroyale/team/craft/waves.h"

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
    return tank_clamp((slope + STEEPEST) * BINS_PER_SLOPE, 0.0F, TANK_WAVE_BINS - 0.001F);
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

static void weigh(tank_wave *wave, const tank_habits *habits, tai_vec3 arena)
{
    const float facing = wave->aimings[0].target.bearing;
    float bins[TANK_WAVE_BINS] = {0};
    for (int i = 0; i < wave->aiming_count; i++) {
        tank_guess guesses[TANK_MAX_GUESSES];
        const bool near = fabsf(tank_wrap(wave->aimings[i].target.bearing - facing)) < 1.3F;
        const int count = near ? tank_habits_guess(habits, &wave->aimings[i], arena, guesses) : 0;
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
        wave->below[bin] -= tank_clamp(wave->below[bin] - low, 0.0F, fabsf(one - other));
    }
}

/* In each turn, the part of our bullet's step that lies within the wave's step is a shield. */
static void shade(tank_wave *wave, const tank_picture *picture, const tank_shot *ours)
{
    const tank_shot *theirs = &wave->shot;
    const float range =
        tai_distance(theirs->origin, tank_latest(picture, picture->setup.me)->body.at);
    const int first = (ours->left_at > theirs->left_at ? ours->left_at : theirs->left_at) + 1;
    for (int turn = first; theirs->speed * (float)(turn + 2 - theirs->left_at) < range; turn++) {
        const tai_vec3 from = tank_shot_at(ours, turn);
        const tai_vec3 step = tai_scale(ours->way, ours->speed);
        const float start = lead_over(theirs, from, turn);
        const float change = lead_over(theirs, tai_add(from, step), turn) - start;
        if (change > 1.0F) {
            const float enter = tank_clamp((-theirs->speed - start) / change, 0.0F, 1.0F);
            const float leave = tank_clamp(-start / change, 0.0F, 1.0F);
            if (leave > enter) {
                clear_between(wave, tai_add(from, tai_scale(step, enter)),
                              tai_add(from, tai_scale(step, leave)));
            }
        }
    }
}

void tank_waves_shade(tank_waves *waves, const tank_picture *picture, const tank_shot *ours)
{
    for (int i = 0; i < waves->count; i++) {
        if (!waves->list[i].passed) {
            shade(&waves->list[i], picture, ours);
        }
    }
}

/* Most gunners take a near target. The gun was laid on what it saw a turn before the shot left. */
static void list_targets(tank_wave *wave, const tank_picture *picture)
{
    const tank_shot *shot = &wave->shot;
    const tank_setup *setup = &picture->setup;
    float total = 0.0F;
    for (int i = -1; i < setup->team_size; i++) {
        const int id = i < 0 ? setup->me : setup->team[i];
        if (i < 0 || tank_is_teammate(picture, id)) {
            const tank_pose pose = tank_pose_of(picture, id, shot->left_at - 1, shot->origin, 0.0F);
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

static void launch(tank_waves *waves, const tank_picture *picture, int enemy, int turn, float power)
{
    const float heat = (float)trb_gun_heat((double)power);
    waves->gunners[enemy].ready_at = turn + 1 + (int)(heat / picture->setup.cooling - 0.01F);
    waves->gunners[enemy].power = power;
    if (waves->count == TANK_MAX_WAVES) {
        return;
    }
    tank_wave *wave = &waves->list[waves->count++];
    *wave = (tank_wave){.shot = {.owner = enemy,
                                 .left_at = turn - 1,
                                 .origin = tank_moment_at(picture, enemy, turn - 1)->body.at,
                                 .speed = tank_bullet_speed(power),
                                 .power = power}};
    list_targets(wave, picture);
    wave->shot.way = tank_way(wave->aimings[0].target.bearing);
    weigh(wave, &waves->habits, picture->setup.arena);
    for (int i = 0; i < picture->shot_count; i++) {
        shade(wave, picture, &picture->shots[i]);
    }
}

static float wall_damage(const tank_picture *picture, const tank_body *before, const tank_body *now)
{
    const tai_vec3 clear = tank_inside(now->at, picture->setup.arena, TANK_RADIUS + 0.05F);
    const bool crashed = now->speed == 0.0F && tai_distance(clear, now->at) > 0.0F;
    return crashed ? (float)trb_wall_damage(fabs((double)before->speed) + TRB_ACCELERATION) : 0.0F;
}

/* Accounts for the enemy's energy from its last sighting to the one in `turn`. */
static void audit(tank_waves *waves, const tank_picture *picture, int enemy, int turn)
{
    const tank_gunner *gunner = &waves->gunners[enemy];
    const tank_moment *before = tank_moment_at(picture, enemy, gunner->read_to);
    const tank_moment *now = tank_moment_at(picture, enemy, turn);
    float drop = before->energy - now->energy - wall_damage(picture, &before->body, &now->body);
    for (int between = gunner->read_to + 1; between <= turn; between++) {
        drop += picture->tracks[enemy].hit_energy[between % TANK_HISTORY];
    }
    const bool fits = drop > (float)TRB_MIN_FIREPOWER - ENERGY_SLACK &&
                      drop < (float)TRB_MAX_FIREPOWER + ENERGY_SLACK;
    /* Hits that we know nothing of can hide a shot, and most tanks fire as soon as they can. */
    const bool hidden = fabsf(drop) > ENERGY_SLACK && !fits && gunner->power > 0.0F &&
                        gunner->ready_at >= gunner->read_to;
    if (turn >= gunner->ready_at && (fits || hidden)) {
        const int middle = (gunner->read_to + turn + 1) / 2;
        launch(waves, picture, enemy,
               gunner->ready_at > gunner->read_to ? gunner->ready_at + (turn > gunner->ready_at)
                                                  : middle,
               fits ? drop : gunner->power);
    }
}

static void retire(tank_waves *waves, const tank_picture *picture)
{
    const tai_vec3 here = tank_latest(picture, picture->setup.me)->body.at;
    for (int i = waves->count - 1; i >= 0; i--) {
        tank_wave *wave = &waves->list[i];
        const float lead = lead_over(&wave->shot, here, picture->turn);
        if (!wave->passed && lead > TANK_RADIUS) {
            const tai_vec3 met =
                tank_moment_at(picture, picture->setup.me, picture->turn - 2)->body.at;
            wave->passed = true;
            tank_habits_learn_visit(&waves->habits, &wave->aimings[0],
                                    tank_bearing(wave->shot.origin, met));
        }
        if (lead_over(&wave->shot, wave->shot.origin, picture->turn) >
            tai_length(picture->setup.arena)) {
            *wave = waves->list[--waves->count];
        }
    }
}

void tank_waves_update(tank_waves *waves, const tank_picture *picture, int complete)
{
    retire(waves, picture);
    for (int id = 1; id < picture->id_limit; id++) {
        const tank_track *track = &picture->tracks[id];
        tank_gunner *gunner = &waves->gunners[id];
        const int last = track->seen_at < complete ? track->seen_at : complete;
        if (gunner->read_to < track->first_seen || last - gunner->read_to >= TANK_HISTORY / 2) {
            gunner->read_to = track->seen_at;
        }
        for (int turn = gunner->read_to + 1; !track->friendly && turn <= last; turn++) {
            if (tank_moment_at(picture, id, turn)->seen) {
                audit(waves, picture, id, turn);
                gunner->read_to = turn;
            }
        }
    }
}

void tank_waves_explain(tank_waves *waves, const tank_picture *picture, const tank_bullet *bullet,
                        int turn)
{
    tank_wave *best = NULL;
    float least = 4.0F * tank_bullet_speed(bullet->power);
    for (tank_wave *wave = waves->list; wave < waves->list + waves->count; wave++) {
        const float error = fabsf(lead_over(&wave->shot, bullet->at, turn));
        if (wave->shot.owner == bullet->owner && error < least) {
            best = wave;
            least = error;
        }
    }
    if (best) {
        tank_habits_learn_shot(&waves->habits, best->aimings, best->aiming_count, bullet->heading,
                               picture->setup.arena);
        *best = waves->list[--waves->count];
    }
}

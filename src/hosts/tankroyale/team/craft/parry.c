#include "hosts/tankroyale/team/craft/parry.h"

enum { LATEST_ANSWER_TURNS = 4, FIRST_LOOK_TURNS = 20, IDLE_TURNS = 120, POWER_STEPS = 8 };

/* An enemy is easy to hit if this share of the time it holds its speed and its turn for long. */
static const float EASY_SHARE = 0.4F;
enum { FORECAST_TURNS = 24, LEAST_FORECASTS = 150 };

static const float BEARABLE_DAMAGE = 0.015F; /* a turn: half of what a good gun does to a dodger */
/* What it may cost to find out whether this works. A gun that learns takes a while to see that we
 * stand still, so each of the first shots that were foreseen buys more patience. */
static const float TRIAL_DAMAGE = 35.0F;
static const float PATIENCE_DAMAGE = 15.0F;
static const float MOST_PATIENCE = 250.0F;
enum { TRIAL_ROUNDS = 2, WINS_PER_LOSS = 3 };

static const float LEAST_RANGE = 90.0F;
static const float NEAR_BEARING = 1e-3F;
static const float DOUBT_FADING = 0.8F;

/* The farther aside the shot starts, and the longer the two bullets' steps overlap, the more the
 * guess may be off. But a gun notices a step that is wide for its range. */
static const int FULL_STEPS = 2;
static const float FULL_STEPS_RANGE = 380.0F;
static const float ENOUGH_OVERLAP = 6.0F;
static const float POWER_STEP = 0.03F;

static bool is_duel(const tank_tracker *tracker)
{
    return tracker->setup.team_size == 1 && tracker->enemies_left == 1;
}

static bool is_worth_it(const tank_parry *parry)
{
    const float patience = fminf(PATIENCE_DAMAGE * (float)parry->foreseen, MOST_PATIENCE);
    const bool easy_prey = parry->forecasts >= LEAST_FORECASTS &&
                           (float)parry->true_forecasts > EASY_SHARE * (float)parry->forecasts;
    return parry->allowed && !easy_prey &&
           parry->rounds_lost <= TRIAL_ROUNDS + parry->rounds_won / WINS_PER_LOSS &&
           parry->damage < TRIAL_DAMAGE + patience + BEARABLE_DAMAGE * (float)parry->turns;
}

void tank_parry_start_round(tank_parry *parry)
{
    parry->rounds_won += parry->sortie.began_at > 0 && parry->ahead;
    parry->rounds_lost += parry->sortie.began_at > 0 && !parry->ahead;
    parry->standing = is_worth_it(parry);
    parry->sortie = (tank_sortie){0};
}

static float bearing_from(const tank_tracker *tracker, const tank_shot *shot, int vantage)
{
    const tank_body *before = &tank_snapshot_at(tracker, shot->owner, shot->left_at - 2)->body;
    const tank_body *was = &tank_snapshot_at(tracker, shot->owner, shot->left_at - 1)->body;
    const tank_body *then = &tank_snapshot_at(tracker, shot->owner, shot->left_at)->body;
    const float steps[TANK_STEPS] = {
        [TANK_TREND_STEP] = tank_limit(
            was->speed + tank_limit(was->speed - before->speed, -(float)TRB_DECELERATION),
            TANK_TOP_SPEED),
        [TANK_BRAKING_STEP] = was->speed - tank_limit(was->speed, -(float)TRB_DECELERATION),
        [TANK_SAME_STEP] = was->speed,
        [TANK_TRUE_STEP] = then->speed,
        [TANK_GRADUAL_STEP] =
            was->speed + tank_limit(then->speed - was->speed, -(float)TRB_DECELERATION)};
    const bool turning = fabsf(tank_wrap(was->heading - before->heading)) >
                         0.99F * (float)trb_max_turn_rate((double)was->speed) * TANK_DEGREE;
    const float headings[TANK_FACINGS] = {[TANK_TREND_FACING] =
                                              turning ? then->heading : was->heading,
                                          [TANK_OLD_FACING] = was->heading,
                                          [TANK_NEW_FACING] = then->heading};
    return tank_bearing(
        tank_ahead(was->at, headings[vantage / TANK_STEPS], steps[vantage % TANK_STEPS]),
        tank_snapshot_at(tracker, tracker->setup.me, shot->left_at - 1)->body.at);
}

void tank_parry_learn(tank_parry *parry, const tank_tracker *tracker, const tank_waves *waves,
                      const tank_news *own)
{
    if (!parry->standing) {
        return;
    }
    parry->turns++;
    for (const tank_hit *hit = own->hits; hit < own->hits + own->hit_count; hit++) {
        parry->damage += hit->victim == own->self.id ? tank_bullet_damage(hit->bullet.power) : 0.0F;
        const int found = tank_waves_find(waves, &hit->bullet, own->turn);
        bool foreseen = false;
        for (int each = 0; each < TANK_VANTAGES && found >= 0; each++) {
            const float guess = bearing_from(tracker, &waves->list[found].shot, each);
            const float miss = fminf(fabsf(tank_wrap(guess - hit->bullet.heading)), NEAR_BEARING);
            parry->doubt[each] = DOUBT_FADING * parry->doubt[each] + miss;
            foreseen |= miss < NEAR_BEARING;
        }
        parry->foreseen += foreseen;
    }
}

/* Begins a sortie if there is a new shot to answer, and the gun will be cool in time. */
static void meet_threat(tank_parry *parry, const tank_tracker *tracker, const tank_waves *waves,
                        float heat)
{
    const tank_body *body = &tank_latest(tracker, tracker->setup.me)->body;
    int likeliest = 0;
    for (int each = 0; each < TANK_VANTAGES; each++) {
        likeliest = parry->doubt[each] < parry->doubt[likeliest] ? each : likeliest;
    }
    for (const tank_wave *wave = waves->list; wave < waves->list + waves->count; wave++) {
        tank_shot threat = wave->shot;
        const int steps = tai_within(body->at, threat.origin, FULL_STEPS_RANGE) ? 1 : FULL_STEPS;
        if (threat.left_at > parry->sortie.threat.left_at &&
            tracker->turn - threat.left_at <= LATEST_ANSWER_TURNS &&
            heat < ((float)steps + 0.01F) * tracker->setup.cooling) {
            threat.way = tank_way(bearing_from(tracker, &threat, likeliest));
            const float beside = tank_leftward(threat.way, tai_sub(body->at, threat.origin));
            const float across = tank_leftward(threat.way, tank_way(body->heading));
            parry->sortie = (tank_sortie){.threat = threat,
                                          .began_at = tracker->turn,
                                          .steps = steps,
                                          .speed = copysignf(TANK_TOP_SPEED, beside * across)};
            if (tank_room_ahead(
                    body->at, tai_scale(tank_way(body->heading), copysignf(1.0F, beside * across)),
                    tracker->setup.arena) < TANK_TOP_SPEED) {
                parry->sortie.speed *= -1.0F;
            }
        }
    }
}

/* Lays a shot that leaves `from` next turn. In one turn the two bullets' steps overlap, and it aims
 * at the middle of that. A slower bullet may overlap more. */
static void lay_shot(tank_sortie *sortie, tai_vec3 from, int leaves_at)
{
    const tank_shot *threat = &sortie->threat;
    const tai_vec3 offset = tai_sub(from, threat->origin);
    const float range = tai_dot(offset, threat->way);
    const float beside = tank_leftward(threat->way, offset);
    float most = 0.0F;
    for (int step = 0; step < POWER_STEPS && most < ENOUGH_OVERLAP; step++) {
        const float power = (float)TRB_MIN_FIREPOWER + POWER_STEP * (float)step;
        const float speed = tank_bullet_speed(power);
        const float head_start = threat->speed * (float)(leaves_at - threat->left_at);
        const float turns = floorf((range - head_start) / (speed + threat->speed));
        const float near = speed * turns;
        const float far = near + speed;
        const float theirs = head_start + threat->speed * turns;
        const float first = fmaxf(theirs, range - sqrtf(fmaxf(far * far - beside * beside, 0.0F)));
        const float last = fminf(theirs + threat->speed,
                                 range - sqrtf(fmaxf(near * near - beside * beside, 0.0F)));
        if (turns >= 1.0F && last - first > most) {
            most = last - first;
            sortie->power = power;
            sortie->bearing = tank_bearing(
                from, tai_add(threat->origin, tai_scale(threat->way, (first + last) / 2.0F)));
        }
    }
}

static void check_forecast(tank_parry *parry, const tank_tracker *tracker, int enemy)
{
    const int then = tracker->turn - FORECAST_TURNS;
    if (then <= tracker->tracks[enemy].first_seen) {
        return;
    }
    tank_body body = tank_snapshot_at(tracker, enemy, then)->body;
    const tank_steering held = {
        body.speed,
        tank_wrap(body.heading - tank_snapshot_at(tracker, enemy, then - 1)->body.heading)};
    for (int turn = 0; turn < FORECAST_TURNS; turn++) {
        tank_move(&body, held, tracker->setup.arena);
    }
    parry->forecasts++;
    parry->true_forecasts +=
        tai_within(body.at, tank_latest(tracker, enemy)->body.at, TANK_RADIUS / 2.0F);
}

/* It stands on in a round that is going badly, since moving would spoil the rounds to come. */
static bool keeps_standing(const tank_parry *parry, const tank_tracker *tracker, int enemy)
{
    return is_duel(tracker) && is_worth_it(parry) && tank_latest(tracker, enemy)->energy > 0.0F &&
           tracker->turn - parry->sortie.began_at < IDLE_TURNS;
}

static bool is_under_way(const tank_sortie *sortie, int turn)
{
    return sortie->began_at > 0 && turn - sortie->began_at <= 2 * sortie->steps;
}

static void sally(tank_sortie *sortie, const tank_tracker *tracker, tank_barrel barrel,
                  tank_action *action)
{
    const int to_go = sortie->began_at + sortie->steps - tracker->turn;
    if (to_go == 0) {
        const bool laid = fabsf(tank_wrap(barrel.heading - sortie->bearing)) < NEAR_BEARING;
        action->power = laid ? sortie->power : 0.0F;
        return;
    }
    action->steering.speed = to_go > 0 ? sortie->speed : -sortie->speed;
    if (to_go == 1) {
        tank_body next = tank_latest(tracker, tracker->setup.me)->body;
        tank_move(&next, action->steering, tracker->setup.arena);
        lay_shot(sortie, next.at, tracker->turn + 1);
        action->bearing = sortie->power > 0.0F ? sortie->bearing : action->bearing;
    }
}

bool tank_parry_act(tank_parry *parry, const tank_tracker *tracker, const tank_waves *waves,
                    int enemy, tank_barrel barrel, tank_action *action)
{
    *action = (tank_action){.bearing = barrel.heading};
    if (!parry->standing || enemy == 0) {
        parry->standing &= is_duel(tracker) && tracker->turn < FIRST_LOOK_TURNS;
        return parry->standing;
    }
    const tank_body body = tank_latest(tracker, tracker->setup.me)->body;
    const tai_vec3 there = tank_latest(tracker, enemy)->body.at;
    check_forecast(parry, tracker, enemy);
    parry->ahead =
        tank_latest(tracker, tracker->setup.me)->energy > tank_latest(tracker, enemy)->energy;
    parry->standing = keeps_standing(parry, tracker, enemy);
    if (!parry->standing || tai_within(body.at, there, LEAST_RANGE)) {
        return false;
    }
    tank_sortie *sortie = &parry->sortie;
    action->bearing = tank_bearing(body.at, there);
    if (!is_under_way(sortie, tracker->turn)) {
        meet_threat(parry, tracker, waves, barrel.heat);
    }
    if (is_under_way(sortie, tracker->turn)) {
        sally(sortie, tracker, barrel, action);
    } else {
        /* Side on, by the lesser turn. */
        action->steering.turn = tank_wrap(2.0F * (action->bearing - body.heading) + TANK_PI) / 2.0F;
    }
    return true;
}

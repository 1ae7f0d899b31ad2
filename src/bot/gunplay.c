/* Every choice here compares a shot's scatter, at the enemy's distance, with the size of a body. So
 * one rule has a bot spray on the run from close by, fire bursts at a walk from farther off, and
 * tap from a crouch at long range. */
#include "bot/gunplay.h"

/* The skill at which a bot learns each. */
enum {
    SCOPING_SKILL = 1,
    STEADYING_SKILL = 2,
    BURSTS_SKILL = 2,
    CROUCHING_SKILL = 3,
    HEADSHOTS_SKILL = 3
};

enum {
    LONGEST_BURST = 8,     /* after so many shots, a gun gets no wilder */
    LOST_TRACK_MS = 300,   /* after such a gap, the bot must find its aim again */
    LONGEST_WAIT_MS = 450, /* for a good shot, before it takes a poor one */
    SETTLING_MS = 90       /* in which the error of a flick halves */
};

/* The widest scatter, in body radii, */
static const float BODY = 1.0F;        /* that is worth a shot, */
static const float HEAD = 0.7F;        /* or one at the head; */
static const float RUNNING = 0.9F;     /* with which a bot keeps running, */
static const float CROUCHING = 1.3F;   /* or stays upright; */
static const float WORST_FLICK = 1.2F; /* and that is left of a turn when it fires */

static const float CROUCH_DROP = 1.5F;  /* of the eye, in body radii */
static const float SURE_SHARE = 0.85F;  /* of a speed that must not be exceeded */
static const float CRAWL_SHARE = 0.15F; /* of running speed; a slower bot may as well stand */

/* The parts of the error, each scaled by the bot's aim_error. The first goes with its cube. */
static const float SETTLED_ERROR = 3.0F;
static const float FLICK_ERROR = 0.8F;
static const float TRACKING_LAG_S = 0.15F;
static const float RECOIL_ERROR = 0.008F; /* for each shot of a burst */

static float distance_to(const tai_agent *self, const tai_motion *enemy)
{
    return tai_max(tai_distance(tai_player_eye(self->body), enemy->position),
                   self->scene->body_radius);
}

/* Would shots with that scatter fall within so many body radii of the enemy? */
static bool is_tight(const tai_agent *self, const tai_motion *enemy, float spread, float radii)
{
    return spread * distance_to(self, enemy) <= radii * self->scene->body_radius;
}

static bool is_unsteady(const tai_agent *self)
{
    const float slack = self->scene->run_speed / 100.0F;
    return tai_length(self->body->velocity) > tai_agent_weapon(self)->steady_speed + slack;
}

/* For a bot that stands still, with its scope up. */
static float standing_spread(const tai_gunplay *gun, const tai_agent *self)
{
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    return weapon->spread + weapon->burst_spread * (float)gun->burst;
}

float tai_gunplay_spread(const tai_gunplay *gun, const tai_agent *self)
{
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    const float spread = standing_spread(gun, self) +
                         (is_unsteady(self) ? weapon->moving_spread : 0.0F) +
                         (self->body->scoped ? 0.0F : weapon->unscoped_spread);
    return self->intent.crouch && weapon->crouched_share > 0.0F ? spread * weapon->crouched_share
                                                                : spread;
}

void tai_gunplay_count_shots(tai_gunplay *gun, const tai_agent *self)
{
    const uint32_t fired = self->body->shots - gun->shots;
    gun->shots = self->body->shots;
    if (fired > 0) {
        gun->burst += gun->burst < LONGEST_BURST;
        gun->shot_at = self->scene->now;
    } else if (tai_seconds(self->scene->now - gun->shot_at) >= tai_agent_weapon(self)->recovery_s) {
        gun->burst = 0;
    }
}

void tai_gunplay_track(tai_gunplay *gun, const tai_agent *self, tai_player_id target,
                       const tai_motion *enemy)
{
    const tai_time now = self->scene->now;
    if (target.bits != gun->target.bits || now - gun->tracked_at > LOST_TRACK_MS) {
        gun->target = target;
        gun->turned_at = now;
        gun->flick =
            tai_distance(self->view, tai_direction(tai_player_eye(self->body), enemy->head));
    }
    gun->tracked_at = now;
}

tai_vec3 tai_gunplay_mark(const tai_gunplay *gun, const tai_agent *self, const tai_motion *enemy)
{
    const bool aims_high = tai_agent_masters(self, TAI_TECHNIQUE_HEADSHOTS, HEADSHOTS_SKILL) &&
                           !tai_agent_weapon(self)->sniping &&
                           is_tight(self, enemy, standing_spread(gun, self), HEAD);
    return aims_high ? enemy->head : enemy->position;
}

/* What is left of the overshoot with which a turn ends. */
static float flick_error(const tai_gunplay *gun, const tai_agent *self)
{
    const float turning_s = gun->flick / tai_agent_turn_rate(self);
    const float halvings =
        tai_max(tai_seconds(self->scene->now - gun->turned_at) - turning_s, 0.0F) /
        tai_seconds(SETTLING_MS);
    return FLICK_ERROR * self->traits.aim_error * gun->flick / (1.0F + halvings * halvings);
}

float tai_gunplay_error(const tai_gunplay *gun, const tai_agent *self, const tai_motion *enemy)
{
    const float error = self->traits.aim_error;
    const float crossing = fabsf(tai_dot(enemy->velocity, tai_scene_side(self->scene, self->view)));
    return flick_error(gun, self) +
           error * (SETTLED_ERROR * error * error + RECOIL_ERROR * (float)gun->burst +
                    TRACKING_LAG_S * crossing / distance_to(self, enemy));
}

bool tai_gunplay_should_fire(const tai_gunplay *gun, const tai_agent *self, const tai_motion *enemy)
{
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    if (tai_agent_masters(self, TAI_TECHNIQUE_BURSTS, BURSTS_SKILL) && gun->burst > 0 &&
        !is_tight(self, enemy, standing_spread(gun, self), BODY)) {
        return false;
    }
    const bool will_improve =
        (is_unsteady(self) && !is_tight(self, enemy, weapon->moving_spread, BODY)) ||
        (self->intent.scope && !self->body->scoped) ||
        !is_tight(self, enemy, flick_error(gun, self), WORST_FLICK);
    return !will_improve || self->scene->now - gun->turned_at >= LONGEST_WAIT_MS ||
           !tai_agent_masters(self, TAI_TECHNIQUE_STEADYING, STEADYING_SKILL);
}

static bool gains_by_crouching(const tai_agent *self, const tai_motion *enemy)
{
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    if (weapon->crouched_share == 0.0F ||
        !tai_agent_masters(self, TAI_TECHNIQUE_CROUCHING, CROUCHING_SKILL) ||
        is_tight(self, enemy, weapon->spread + weapon->burst_spread, CROUCHING)) {
        return false;
    }
    tai_vec3 eye = tai_player_eye(self->body);
    eye.z -= self->intent.crouch ? 0.0F : CROUCH_DROP * self->scene->body_radius;
    return tai_sight_clear(&self->scene->sight, eye, enemy->position);
}

void tai_gunplay_take_stance(const tai_gunplay *gun, tai_agent *self, const tai_motion *enemy)
{
    const tai_weapon_def *weapon = tai_agent_weapon(self);
    tai_intent *intent = &self->intent;
    intent->scope = weapon->unscoped_spread > 0.0F && self->traits.skill >= SCOPING_SKILL &&
                    (self->body->scoped || !is_tight(self, enemy, weapon->unscoped_spread, BODY));
    const bool may_slow =
        !self->task.urgent && !self->body->reloading && intent->link == TAI_LINK_WALK;
    intent->crouch = may_slow && gains_by_crouching(self, enemy);
    if (!may_slow || !tai_agent_masters(self, TAI_TECHNIQUE_STEADYING, STEADYING_SKILL) ||
        weapon->moving_spread == 0.0F ||
        is_tight(self, enemy, standing_spread(gun, self) + weapon->moving_spread, RUNNING)) {
        return;
    }
    intent->speed =
        tai_min(intent->speed, SURE_SHARE * weapon->steady_speed / self->scene->run_speed);
    intent->moving &= intent->speed > CRAWL_SHARE;
}

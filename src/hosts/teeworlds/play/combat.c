#include "hosts/teeworlds/play/combat.h"

/* Weapons and ammunition */

/* Speeds and curvatures are Teeworlds 0.7.5's (src/game/tuning.h). A shot drops by
 * curvature * (speed * time)^2 / 10000, which is this acceleration. */
#define FLIGHT(speed, curvature)                                                                   \
    .projectile_speed = (speed), .gravity = 2.0F * (curvature) * (speed) * (speed) / 10000.0F

/* This near, the hammer is better than the gun: it hits thrice as hard. */
#define CLOSE_QUARTERS 70

static const tai_weapon_def weapons[TW_WEAPON_COUNT] = {
    [TW_HAMMER] = {.name = "hammer", .rating = 0.25F, .best_range = 30, .max_range = 62},
    [TW_GUN] = {.name = "gun",
                .rating = 0.3F,
                .min_range = CLOSE_QUARTERS,
                .best_range = 250,
                .max_range = 700,
                FLIGHT(2200, 1.25F)},
    [TW_SHOTGUN] = {.name = "shotgun",
                    .rating = 0.65F,
                    .best_range = 120,
                    .max_range = 440,
                    .spread = 0.07F, /* of the three middle pellets */
                    FLIGHT(2750, 1.25F)},
    [TW_GRENADE] = {.name = "grenade",
                    .rating = 0.7F,
                    .min_range = CLOSE_QUARTERS,
                    .best_range = 280,
                    .max_range = 600,
                    .splash_radius = 90, /* beyond it a burst does under half its damage */
                    FLIGHT(1000, 7.0F)},
    [TW_LASER] =
        {.name = "laser", .rating = 0.8F, .best_range = 450, .max_range = 790, .sniping = true},
    [TW_NINJA] = {.name = "ninja", .rating = 0.9F, .best_range = 150, .max_range = 400},
};

void tw_weapons_describe(tai_world *world, bool harmless_blasts)
{
    for (int index = 0; index < TW_WEAPON_COUNT; index++) {
        tai_weapon_def def = weapons[index];
        def.size = sizeof def;
        def.splash_radius = harmless_blasts ? 0 : def.splash_radius;
        (void)tai_world_set_weapon(world, index, &def, NULL);
    }
}

void tw_inventory_pick_up(tw_inventory *inventory, tw_weapon weapon)
{
    inventory->carried |= 1U << weapon;
}

/* Endless ammunition, as in instagib, is shown as none. So a weapon is empty only if it has been
 * seen with some. The gun refills, but only while it is in hand. Stock games start a life with it
 * in hand, and with a hammer. One that starts with another weapon, as instagib does, may give
 * neither. */
void tw_inventory_observe(tw_inventory *inventory, const tw_character *own)
{
    if (own == NULL) {
        *inventory = (tw_inventory){.chosen = TW_GUN};
        return;
    }
    const uint32_t in_hand = 1U << own->weapon;
    inventory->counted |= own->ammo > 0 ? in_hand : 0;
    const bool empty = own->ammo <= 0 && (inventory->counted & in_hand) != 0;
    inventory->carried = empty ? inventory->carried & ~in_hand : inventory->carried | in_hand;
    inventory->carried |= own->weapon == TW_GUN ? 1U << TW_HAMMER | 1U << TW_GUN : 0;
}

void tw_inventory_arm_for_survival(tw_inventory *inventory)
{
    inventory->carried |= 1U << TW_SHOTGUN | 1U << TW_GRENADE | 1U << TW_LASER;
}

uint32_t tw_inventory_usable(const tw_inventory *inventory, tw_weapon in_hand)
{
    /* The ninja cannot be put away. */
    return in_hand == TW_NINJA ? 1U << TW_NINJA : inventory->carried & ~(1U << TW_NINJA);
}

bool tw_can_fire(const tw_inventory *inventory, const tw_character *own)
{
    return own->ammo != 0 || (inventory->counted & 1U << own->weapon) == 0;
}

/* Trick shots, at an enemy who is behind a wall. Each search tries a fan of aims about the way
 * that the bot is looking, and gives the best in `aim`. */

typedef struct trick_shot {
    const tw_physics *physics;
    tw_vec from;
    tw_vec facing;
    tw_body enemy;
} trick_shot;

/* `direction` turned by about `slope` radians, for a small one. */
static inline tw_vec tw_veer(tw_vec direction, float slope)
{
    return tw_unit((tw_vec){direction.x - slope * direction.y, direction.y + slope * direction.x});
}

enum { FAN_AIMS = 12, REFINEMENTS = 3, LONGEST_LOB_TICKS = 45 };

static const float half_fan = 1.25F; /* radians */
static const float laser_miss = 22;
static const float grenade_miss = 70;
static const float own_blast = 135;

typedef struct search {
    const trick_shot *trick;
    float (*miss)(const struct search *search, tw_vec aim); /* by how much that shot would */
    tw_vec course[LONGEST_LOB_TICKS];                       /* the enemy's, tick by tick */
    float best_angle, least_miss;
} search;

static tw_vec aim_at(float angle)
{
    return (tw_vec){cosf(angle), sinf(angle)};
}

static void try_angle(search *state, float angle)
{
    const float miss = state->miss(state, aim_at(angle));
    if (miss < state->least_miss) {
        state->least_miss = miss;
        state->best_angle = angle;
    }
}

/* Tries a coarse fan, and then closes in on the best of it. Returns the least miss. */
static float find_aim(search *state, int foresight_ticks, tw_vec *aim)
{
    tw_body enemy = state->trick->enemy;
    for (int tick = 0; tick < foresight_ticks; tick++) {
        state->course[tick] = enemy.position;
        tw_body_coast(&enemy, state->trick->physics, 1);
    }
    const float first = atan2f(state->trick->facing.y, state->trick->facing.x) - half_fan;
    float step = 2 * half_fan / (FAN_AIMS - 1);
    state->least_miss = INFINITY;
    for (int i = 0; i < FAN_AIMS; i++) {
        try_angle(state, first + step * (float)i);
    }
    for (int round = 0; round < REFINEMENTS; round++) {
        const float middle = state->best_angle;
        step /= 2;
        try_angle(state, middle - step);
        try_angle(state, middle + step);
    }
    *aim = aim_at(state->best_angle);
    return state->least_miss;
}

static float miss_of_laser(const search *state, tw_vec aim)
{
    tw_beam beam;
    if (!tw_laser_bounce(state->trick->physics->map, state->trick->from, aim, &beam)) {
        return INFINITY;
    }
    return sqrtf(
        tw_squared_distance_to_line(state->course[TW_LASER_BOUNCE_TICKS], beam.from, beam.to));
}

static tw_burst burst_of(const tw_physics *physics, tw_vec from, tw_vec aim)
{
    const tw_grenade grenade = {tw_add(from, tw_scale(aim, TW_MUZZLE_LENGTH)), aim, 0};
    return tw_grenade_burst(&grenade, physics->map);
}

static float miss_of_grenade(const search *state, tw_vec aim)
{
    const tw_vec from = state->trick->from;
    const tw_burst burst = burst_of(state->trick->physics, from, aim);
    if (burst.ticks >= LONGEST_LOB_TICKS || tw_distance(burst.position, from) < own_blast) {
        return INFINITY;
    }
    return tw_distance(burst.position, state->course[burst.ticks]);
}

/* A laser that hits after its bounce. False if none does. */
static bool find_bank_shot(const trick_shot *trick, tw_vec *aim)
{
    search state = {.trick = trick, .miss = miss_of_laser};
    return find_aim(&state, TW_LASER_BOUNCE_TICKS + 1, aim) < laser_miss;
}

/* A grenade that bursts beside the enemy, and not beside the bot. False if none does. */
static bool find_lob(const trick_shot *trick, tw_vec *aim)
{
    search state = {.trick = trick, .miss = miss_of_grenade};
    return find_aim(&state, LONGEST_LOB_TICKS, aim) < grenade_miss;
}

/* Fighting */

enum { DODGING_SKILL = 3, HOOKING_SKILL = 4, TRICK_SKILL = 5 };
enum { TRICK_GAP_TICKS = 10 };

static const float oldest_trick_target_s = 0.5F;
static const float wobble_per_level = 0.02F;
static const float on_target = 0.9F; /* the cosine within which the bot has turned to its enemy */

tw_abilities tw_abilities_of(const tai_world *world, const tai_player_info *bot)
{
    return (tw_abilities){
        .hooks_enemies = bot->skill >= HOOKING_SKILL && tai_team_uses(world, bot->team, "hooking"),
        .trick_shots = bot->skill >= TRICK_SKILL && tai_team_uses(world, bot->team, "tricks"),
        .dodges = bot->skill >= DODGING_SKILL && tai_team_uses(world, bot->team, "dodging"),
        .wobble = wobble_per_level * (float)(TAI_MAX_SKILL + 1 - bot->skill)};
}

/* An enemy who has our flag is always worth hooking. Anyone else is reeled in only to be hit at
 * close range. */
static bool worth_hooking(const tw_engagement *engagement, tw_weapon weapon)
{
    if (engagement->task == TAI_TASK_CARRY || engagement->task == TAI_TASK_RETREAT) {
        return false;
    }
    const bool has_time =
        engagement->task != TAI_TASK_ATTACK && engagement->task != TAI_TASK_FOLLOW;
    return engagement->target_has_flag || (has_time && weapon <= TW_SHOTGUN);
}

static void try_trick(tw_fighter *fighter, const tw_engagement *engagement,
                      const tai_intent *intent, tw_attack *attack)
{
    trick_shot trick = {
        engagement->physics,
        engagement->self.position,
        attack->aim,
        {.position = tw_from_core(intent->target_position),
         .velocity = tw_scale(tw_from_core(intent->target_velocity), 1.0F / TW_TICKS_PER_SECOND)}};
    if (engagement->tick < fighter->next_trick_at ||
        intent->target_unseen_s > oldest_trick_target_s ||
        tw_distance(trick.from, trick.enemy.position) >= TW_LASER_REACH) {
        return;
    }
    tw_body_coast(&trick.enemy, engagement->physics,
                  (int)lroundf(intent->target_unseen_s * TW_TICKS_PER_SECOND));
    fighter->next_trick_at = engagement->tick + TRICK_GAP_TICKS;
    tw_vec aim;
    attack->fire =
        attack->weapon == TW_LASER ? find_bank_shot(&trick, &aim) : find_lob(&trick, &aim);
    if (attack->fire) {
        attack->aim =
            tw_veer(aim, tw_random_signed(&fighter->random, engagement->abilities.wobble));
    }
}

/* The core checks the arc that it meant, from where the bot is. This is the arc that will be flown,
 * and the bot may well fly after it. */
static bool bursts_beside_self(const tw_engagement *engagement, tw_vec aim)
{
    const tw_burst burst = burst_of(engagement->physics, engagement->self.position, aim);
    if (burst.ticks >= LONGEST_LOB_TICKS) {
        return false;
    }
    tw_body self = engagement->self;
    tw_body_coast(&self, engagement->physics, burst.ticks);
    return tw_distance(burst.position, self.position) < own_blast;
}

tw_attack tw_fighter_attack(tw_fighter *fighter, const tw_engagement *engagement,
                            const tai_intent *intent)
{
    tw_attack attack = {.aim = tw_from_core(intent->aim),
                        .weapon = (tw_weapon)tw_clamp(intent->weapon, 0, TW_WEAPON_COUNT - 1),
                        .fire = intent->fire};
    if (intent->target.bits == 0) {
        return attack;
    }
    if (intent->target_unseen_s == 0) {
        const tw_vec offset =
            tw_sub(tw_from_core(intent->target_position), engagement->self.position);
        const bool facing = tw_dot(tw_unit(offset), attack.aim) > on_target;
        attack.hook_target = engagement->abilities.hooks_enemies &&
                             (facing || engagement->self.hooks_player) &&
                             worth_hooking(engagement, attack.weapon);
    } else if (engagement->abilities.trick_shots && !attack.fire &&
               (attack.weapon == TW_LASER || attack.weapon == TW_GRENADE)) {
        try_trick(fighter, engagement, intent, &attack);
    }
    if (attack.fire && attack.weapon == TW_GRENADE && !engagement->harmless_blasts) {
        attack.fire = !bursts_beside_self(engagement, attack.aim);
    }
    return attack;
}

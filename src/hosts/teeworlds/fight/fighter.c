#include "hosts/teeworlds/fight/fighter.h"

#include "hosts/teeworlds/fight/tricks.h"
#include "hosts/teeworlds/move/dice.h"

enum { DODGING_SKILL = 3, HOOKING_SKILL = 4, TRICK_SKILL = 5 };
enum { DRAW_TICKS = 4, MEMORY_TICKS = 25, TRICK_GAP_TICKS = 10, LONG_AGO = -1000 };

static const float hammer_radius =
    1.5F * TW_BODY_SIZE; /* from the muzzle to a centre that it hits */
static const float close_quarters = 70;
static const float wobble_per_level = 0.02F;
static const float on_target = 0.9F; /* the cosine within which the bot has turned to its enemy */

tw_talents tw_talents_of(const tai_world *world, const tai_player_info *bot)
{
    return (tw_talents){
        .hooks_enemies = bot->skill >= HOOKING_SKILL && tai_team_uses(world, bot->team, "hooking"),
        .trick_shots = bot->skill >= TRICK_SKILL && tai_team_uses(world, bot->team, "tricks"),
        .dodges = bot->skill >= DODGING_SKILL && tai_team_uses(world, bot->team, "dodging"),
        .wobble = wobble_per_level * (float)(TAI_MAX_SKILL + 1 - bot->skill)};
}

/* Within reach, now or in a moment. */
static bool is_at_close_quarters(const tw_bout *bout)
{
    const tw_vec offset = tw_sub(bout->target->position, bout->self.position);
    const tw_vec closing = tw_sub(bout->target->velocity, bout->self.velocity);
    return tw_min(tw_length(offset), tw_length(tw_add(offset, tw_scale(closing, DRAW_TICKS)))) <
           close_quarters;
}

static bool hammer_would_hit(const tw_bout *bout, tw_vec aim)
{
    const tw_vec head = tw_add(bout->self.position, tw_scale(aim, TW_MUZZLE_LENGTH));
    return tw_distance(head, bout->target->position) < hammer_radius;
}

/* A thief is held up at any cost. Anyone else is reeled in only to be hit at close range. */
static bool worth_hooking(const tw_bout *bout, tw_weapon weapon)
{
    if (bout->task == TAI_TASK_CARRY || bout->task == TAI_TASK_RETREAT) {
        return false;
    }
    const bool has_time = bout->task != TAI_TASK_ATTACK && bout->task != TAI_TASK_FOLLOW;
    return bout->target_has_flag || (has_time && weapon <= TW_SHOTGUN);
}

static void try_trick(tw_fighter *fighter, const tw_bout *bout, tw_attack *attack)
{
    if (bout->tick < fighter->next_trick_at || bout->tick - fighter->known_at > MEMORY_TICKS) {
        return;
    }
    tw_trick trick = {bout->physics, bout->self.position, attack->aim, fighter->last_known};
    tw_body_coast(&trick.enemy, bout->physics, bout->tick - fighter->known_at);
    fighter->next_trick_at = bout->tick + TRICK_GAP_TICKS;
    tw_vec aim;
    attack->fire =
        attack->weapon == TW_LASER ? tw_find_bank_shot(&trick, &aim) : tw_find_lob(&trick, &aim);
    if (attack->fire) {
        attack->aim = tw_veer(aim, tw_wobble(&fighter->random, bout->talents.wobble));
    }
}

tw_attack tw_fighter_attack(tw_fighter *fighter, const tw_bout *bout, const tai_intent *intent)
{
    tw_attack attack = {.aim = tw_from_core(intent->aim),
                        .weapon = (tw_weapon)tw_clamp(intent->weapon, 0, TW_WEAPON_COUNT - 1),
                        .fire = intent->fire};
    if (intent->target.bits != fighter->target.bits) {
        fighter->target = intent->target;
        fighter->known_at = LONG_AGO;
    }
    if (bout->target == NULL) {
        return attack;
    }
    const tw_vec offset = tw_sub(bout->target->position, bout->self.position);
    const bool near = tw_length(offset) < TW_LASER_REACH;
    const bool in_sight =
        near && tw_map_line_clear(bout->physics->map, bout->self.position, bout->target->position);
    if (in_sight || (near && bout->target_fired)) {
        fighter->last_known = *bout->target;
        fighter->known_at = bout->tick;
    }
    if (in_sight) {
        if (attack.weapon <= TW_GUN && is_at_close_quarters(bout)) {
            attack.weapon = TW_HAMMER;
            attack.fire = hammer_would_hit(bout, attack.aim);
        }
        const bool facing = tw_dot(tw_unit(offset), attack.aim) > on_target;
        attack.hook_target = bout->talents.hooks_enemies && (facing || bout->self.hooks_player) &&
                             worth_hooking(bout, attack.weapon);
    } else if (bout->talents.trick_shots && !attack.fire &&
               (attack.weapon == TW_LASER || attack.weapon == TW_GRENADE)) {
        try_trick(fighter, bout, &attack);
    }
    return attack;
}

/* What Teeworlds adds to a fight: the hammer, the hook, and shots round corners.
 *
 * The core picks the target and the weapon, and aims with the bot's reaction time, turn rate and
 * error. The fighter starts from that, and knows no more of an enemy than the bot could. */
#ifndef TAI_HOSTS_TEEWORLDS_FIGHT_FIGHTER_H
#define TAI_HOSTS_TEEWORLDS_FIGHT_FIGHTER_H

#include "hosts/teeworlds/move/physics.h"
#include "hosts/teeworlds/net/protocol.h"

/* What a bot's skill and roster allow. */
typedef struct tw_talents {
    bool hooks_enemies;
    bool trick_shots;
    bool dodges;
    float wobble; /* the error of a trick shot, in radians at most */
} tw_talents;

tw_talents tw_talents_of(const tai_world *world, const tai_player_info *bot);

/* Bodies are as they will be when a shot fired now leaves. */
typedef struct tw_bout {
    const tw_physics *physics;
    int tick;
    tw_talents talents;
    tai_task_kind task;
    tw_body self;
    const tw_body *target; /* or NULL */
    bool target_has_flag;
    bool target_fired; /* just now, which gives it away */
} tw_bout;

typedef struct tw_attack {
    tw_vec aim; /* a unit vector */
    tw_weapon weapon;
    bool fire;
    bool hook_target;
} tw_attack;

/* A zeroed fighter is ready for use. */
typedef struct tw_fighter {
    tai_random random;
    tai_player_id target;
    tw_body last_known;
    int known_at; /* a tick, as is the next */
    int next_trick_at;
} tw_fighter;

tw_attack tw_fighter_attack(tw_fighter *fighter, const tw_bout *bout, const tai_intent *intent);

#endif

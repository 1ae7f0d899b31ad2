/* Dummies: bots that a script steers, with the keys hidden.
 *
 * To its host a dummy is a bot like any other. Events say when to give it a body and when to take
 * that away, and it acts through tai_bot_intent. It is in no squad, takes no orders from chat, and
 * does only what it is told. That outlasts its deaths, and so does all but its destination outlast
 * the map. Team fill counts it as one of the team's players, and never removes it.
 *
 * Points are in the host's units, and all that is passed in is copied. Nothing here allocates.
 * Every function that takes a dummy fails with TAI_ERR_STALE_ID once it has been removed. */
#ifndef TEAMAI_DUMMY_H
#define TEAMAI_DUMMY_H

#include "teamai/results.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tai_dummy_id {
    tai_player_id player; /* for every function that takes a player or a bot */
} tai_dummy_id;

/* Queues TAI_EVENT_BOT_ADDED. `name` is cut to fit TAI_NAME_SIZE. Fails with TAI_ERR_ARGUMENT for
 * an unknown team or no name, or with TAI_ERR_FULL if there is no room for another player,
 * bot or event. */
TAI_API tai_status tai_dummy_add(tai_world *world, tai_team team, const char *name,
                                 tai_dummy_id *dummy, tai_error *error);

/* Queues TAI_EVENT_BOT_REMOVED. Fails with TAI_ERR_FULL if there is no room for that. */
TAI_API tai_status tai_dummy_remove(tai_world *world, tai_dummy_id dummy);

/* Heads for `point`, where the body's centre should be, and stays there. Nothing checks that it can
 * be reached: the dummy takes the graph's way if there is one, and otherwise gets as near as it
 * can. TAI_EVENT_DUMMY_ARRIVED comes once, when it is first within the world's arrival_radius.
 * Giving the same point again changes nothing, and NULL stops the dummy. Fails with
 * TAI_ERR_ARGUMENT for a point that is not finite. */
TAI_API tai_status tai_dummy_walk_to(tai_world *world, tai_dummy_id dummy, const tai_vec3 *point);

/* A question that is asked during a step. It may call only functions that take a const world.
 * The world borrows `user` until the predicate is replaced or the dummy removed. */
typedef struct tai_dummy_predicate {
    bool (*holds)(const tai_world *world, tai_dummy_id dummy, void *user);
    void *user;
} tai_dummy_predicate;

enum { TAI_MAX_PREDICATES = 8 };

/* Replaces the reasons to jump. While the dummy has a destination, all are asked in every step, and
 * it jumps if any holds. With a `count` of 0 there are none, and `predicates` may be NULL. Fails
 * with TAI_ERR_ARGUMENT for more than TAI_MAX_PREDICATES, or one that has no function. */
TAI_API tai_status tai_dummy_jump_if(tai_world *world, tai_dummy_id dummy,
                                     const tai_dummy_predicate *predicates, int count);

/* Keeps aiming at `player`, of any team, seen or not. Each step's aim is off by a random angle of
 * up to `deviation_degrees`; 0 is perfect, with the shot's flight allowed for. No player clears
 * the target, as does its leaving. Fails with TAI_ERR_STALE_ID for a player who has left, or with
 * TAI_ERR_ARGUMENT for the dummy itself or a deviation that is not from 0 to 180. */
TAI_API tai_status tai_dummy_target(tai_world *world, tai_dummy_id dummy, tai_player_id player,
                                    float deviation_degrees);

/* From now on, fires whenever the target is within the max_range of the weapon in hand. It does not
 * move or change weapons for that, and with no target it does nothing. */
TAI_API tai_status tai_dummy_attack(tai_world *world, tai_dummy_id dummy);

enum { TAI_WEAPON_IN_HAND = -1 };

/* Draws this weapon whenever the dummy carries it. With TAI_WEAPON_IN_HAND, as at first, it keeps
 * what the game gives it. Fails with TAI_ERR_ARGUMENT for any other that is not a weapon's index.
 */
TAI_API tai_status tai_dummy_wield(tai_world *world, tai_dummy_id dummy, int weapon);

/* Replaces the conditions of attacking. All are asked in each step in which the dummy would fire,
 * and it holds fire unless all hold. Otherwise as tai_dummy_jump_if. */
TAI_API tai_status tai_dummy_attack_if(tai_world *world, tai_dummy_id dummy,
                                       const tai_dummy_predicate *predicates, int count);

/* Stops attacking, and keeps the target. */
TAI_API tai_status tai_dummy_be_peaceful(tai_world *world, tai_dummy_id dummy);

/* Raw input: from the next step, `intent` is the dummy's whole intent, until NULL gives it back to
 * the calls above. Its waypoint is also its goal. Fails with TAI_ERR_ARGUMENT for a value that is
 * not finite or out of range. */
TAI_API tai_status tai_dummy_set_intent(tai_world *world, tai_dummy_id dummy,
                                        const tai_intent *intent);

/* Puts the dummy in a squad. It plays and obeys as the team's other bots do, with the roster's
 * settings for its name. What the script has said, or says meanwhile, waits for its return. */
TAI_API tai_status tai_dummy_hand_over(tai_world *world, tai_dummy_id dummy);

/* Takes it out of its squad, and ends any order. Neither of these two minds being repeated. */
TAI_API tai_status tai_dummy_take_back(tai_world *world, tai_dummy_id dummy);

typedef struct tai_dummy_info {
    uint32_t size;
    bool has_destination;
    tai_vec3 destination;
    bool arrived;         /* at some time since the destination was set */
    tai_player_id target; /* or none */
    bool attacking;
    bool handed_over;
    int weapon; /* to wield, or TAI_WEAPON_IN_HAND */
} tai_dummy_info;

/* What the script has said. tai_player_recall says where the dummy is. Fails with TAI_ERR_ARGUMENT
 * if `info` has no size. */
TAI_API tai_status tai_dummy_get(const tai_world *world, tai_dummy_id dummy, tai_dummy_info *info);

#ifdef __cplusplus
}
#endif

#endif

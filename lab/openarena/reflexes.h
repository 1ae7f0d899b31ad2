/* Measures how fast each team's players react and turn, and how well they shoot. It goes only by
 * their inputs and bodies, so it is the same for our bots and the game's.
 *
 *   - A reaction lasts from when an enemy comes into sight, within 45 degrees of the view, to the
 *     first pull of the trigger. It counts if the player had seen none, nor fired, for 3 s.
 *   - Turning is measured in each frame within a second of a shot.
 *   - A hit is a shot of the machinegun or the railgun that the game counts as one. */
#ifndef TAI_LAB_OPENARENA_REFLEXES_H
#define TAI_LAB_OPENARENA_REFLEXES_H

#include "hosts/openarena/host.h"

enum { OA_MEASURED_GUNS = 2 };

/* Frames are counted by their turning, in degrees a second. The last bucket has all that is faster.
 */
enum { OA_TURN_BUCKET = 20, OA_TURN_BUCKETS = 40 };

/* Zeroed, it is ready for use. */
typedef struct oa_reflexes {
    struct oa_player_reflexes {
        oa_player last;
        int calm_since_ms, noticed_ms, saw_ms, fired_ms;
        tai_player_id target; /* this and the rest are for oa_reflexes_slow */
        int wished_ms, may_fire_ms;
    } players[OA_MAX_SLOTS];
    struct oa_team_reflexes {
        int reactions, reaction_ms;
        int frames_by_turn[OA_TURN_BUCKETS];
        int shots[OA_MEASURED_GUNS], hits[OA_MEASURED_GUNS];
    } teams[TAI_MAX_TEAMS];
} oa_reflexes;

/* Call between our bots' input and the game's frame. A bot that means to open fire, or to fire at
 * someone else, is kept from it for `delay_ms`. */
void oa_reflexes_slow(oa_reflexes *reflexes, const oa_host *host, int delay_ms);

/* Call after each of the game's frames. */
void oa_reflexes_measure(oa_reflexes *reflexes, const oa_host *host, int elapsed_ms);

/* As results, with the subjects "red-reflexes" and "blue-reflexes". Each bucket of turning
 * has the key "turn" and its number. */
void oa_reflexes_print(const oa_reflexes *reflexes, const oa_host *host);

#endif

/* Measures how fast each side's players react and turn. It goes only by their bodies and shots, so
 * it is the same for our bots and another program's.
 *
 *   - A reaction lasts from when an enemy comes into sight, within 45 degrees of the view, to the
 *     first shot. It counts if the player had seen none, nor fired, for 2 s.
 *   - Turning is measured in each frame within half a second before a shot. */
#ifndef TAI_LAB_QUAKE2_REFLEXES_H
#define TAI_LAB_QUAKE2_REFLEXES_H

#include "lab/shooter/tally.h"

/* Frames are counted by their turning, in degrees a second. The last bucket has all that is faster.
 */
enum { REFLEX_TURN_BUCKET = 20, REFLEX_TURN_BUCKETS = 90, REFLEX_RECENT_FRAMES = 5 };

/* Zeroed, it is ready for use. */
typedef struct reflexes {
    struct player_reflexes {
        bool alive;
        tai_vec3 facing;
        uint64_t calm_since_ms, noticed_ms, saw_ms;
        int turns[REFLEX_RECENT_FRAMES]; /* the buckets of frames that have yet to be counted */
        int turn_count;
    } players[TALLY_SLOTS];
    struct side_reflexes {
        int reactions;
        uint64_t reaction_ms;
        int frames_by_turn[REFLEX_TURN_BUCKETS];
    } sides[TAI_MAX_TEAMS];
} reflexes;

/* Call in each frame, once the bodies have been reported. */
void reflexes_measure(reflexes *all, const tai_shooter *shooter, uint32_t frame_ms,
                      bool (*line_clear)(tai_vec3 from, tai_vec3 to));

void reflexes_note_shot(reflexes *all, const tai_shooter *shooter, int slot);

/* As results, with subjects such as "red-reflexes". `turn` is what 99% of the frames stay under. */
void reflexes_print(const reflexes *all, const tai_plugin *plugin);

#endif

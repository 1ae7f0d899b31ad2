/* Measures how fast each team's players react and turn, and where they hit. It goes only by their
 * bodies and the mod's own bullets, so it is the same for our bots and anyone else's.
 *
 *   - A reaction lasts from when an enemy's eye comes into sight, within 45 degrees of the view, to
 *     the next shot. It counts if the player had seen none, nor fired, for 3 s.
 *   - Turning is measured over each 50 ms within a second of a shot, before or after it.
 *   - A hit is a bullet that meets an enemy. */
#ifndef TAI_LAB_HALFLIFE_REFLEXES_H
#define TAI_LAB_HALFLIFE_REFLEXES_H

#include "hosts/halflife/addon.h"

enum { HL_REFLEX_MS = 50, HL_TURNS_KEPT = 1000 / HL_REFLEX_MS };

/* Turning is counted by its speed, in degrees a second, and reactions by their length. The last
 * bucket of each has all that is more. */
enum { HL_TURN_BUCKET = 40, HL_REACTION_BUCKET_MS = 25, HL_REFLEX_BUCKETS = 60 };

/* Zeroed, it is ready for use. */
typedef struct hl_reflexes {
    struct hl_player_reflexes {
        uint64_t calm_since_ms, noticed_ms, saw_ms, fired_ms;
        tai_vec3 view;
        int turns[HL_TURNS_KEPT]; /* the last second's buckets, while it has not fired */
        int turn_count;
    } players[HL_MAX_CLIENTS];
    struct hl_team_reflexes {
        int reactions[HL_REFLEX_BUCKETS], turns[HL_REFLEX_BUCKETS];
        int bullets, hits, head_hits;
    } teams[TAI_MAX_TEAMS];
} hl_reflexes;

/* Call every HL_REFLEX_MS. */
void hl_reflexes_measure(hl_reflexes *reflexes, const hl_addon *addon);

/* The mod is tracing a bullet of that player's. */
void hl_reflexes_note_bullet(hl_reflexes *reflexes, const hl_host *host, int slot,
                             const hl_trace *bullet);

/* As results, with the subjects "red-reflexes" and "blue-reflexes". A reaction's figure is the
 * median, and turning's the 99th percentile. */
void hl_reflexes_print(const hl_reflexes *reflexes, const hl_host *host);

#endif

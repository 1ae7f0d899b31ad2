/* Counts what happens in a match, from the game's own output, for experiments and benchmarks. Each
 * game's meter.c fills one, in a second build of that game's plug-in.
 *
 * It is printed on the console as lines of "teamai: result SUBJECT key=value ...", where the
 * subject is a team's colour, "match" or "frames". */
#ifndef TAI_LAB_SHOOTER_TALLY_H
#define TAI_LAB_SHOOTER_TALLY_H

#include "base/stuck_meter.h"
#include "teamai/plugin.h"

enum { TALLY_BUCKET_US = 10, TALLY_BUCKETS = 2000, TALLY_SLOTS = 256 };

typedef struct team_tally {
    int kills[TAI_MAX_TEAMS]; /* by the victim's team */
    int deaths;
    int hazard_deaths;   /* by the map: lava, a fall, a crusher */
    int suicides;        /* by the player's own weapon or command */
    int unforced_deaths; /* by the map or by itself, of a bot that no enemy had lately hurt */
    int damage;          /* done to other players, where the game shows it */
    int team_damage;     /* the part of that done to teammates */
    int items;
    int shots;           /* of weapons that hit at once */
    int shots_on_target; /* those of them that were aimed at an enemy's body */
    int squad_changes;
    uint64_t player_ms;
    uint64_t alive_ms; /* this and `stuck_ms` are for our bots: see stuck_meter.h */
    uint64_t stuck_ms;
    uint64_t stalled_ms; /* stuck or pacing */
} team_tally;

typedef struct bot_meter {
    tai_player_id bot; /* that the rest is about */
    tai_stuck_meter stuck, pacing;
    float health;       /* with its armour */
    uint64_t unhurt_ms; /* since it was last wounded in sight of an enemy */
    tai_squad_id squad;
} bot_meter;

/* A zeroed tally is ready for use. */
typedef struct tally {
    team_tally teams[TAI_MAX_TEAMS];
    uint32_t frames_by_cost[TALLY_BUCKETS]; /* the last also holds all that cost more */
    uint32_t frame_count;
    uint64_t frame_start_us; /* 0 outside a frame that was begun */
    uint64_t total_us;
    uint64_t worst_us;
    uint64_t first_taken_ms, surveyed_ms; /* when an objective was, and the map; or 0 */
    bot_meter bots[TALLY_SLOTS];
} tally;

/* The team for which the slot's player is counted. Without teams, ours are red and all others
 * green. */
tai_team tally_side_of(const tai_shooter *shooter, int slot);

bool tally_are_enemies(const tai_shooter *shooter, int slot, int other);

/* A frame costs the processor time that this thread uses between these two. One that was not begun,
 * because the bots had nothing to do, costs nothing. */
void tally_begin_frame(tally *counts);
void tally_end_frame(tally *counts);

/* Adds the living bot's time alive, time stuck and changes of squad to its team's. */
void tally_bot(tally *counts, const tai_shooter *shooter, int slot, uint32_t elapsed_ms);

/* The slot's player has died, and no other player did it. */
void tally_own_death(tally *counts, const tai_shooter *shooter, int slot);

/* Call after each frame. */
void tally_milestones(tally *counts, const tai_shooter *shooter);

void tally_new_map(tally *counts);

/* Prints the teams that have had players, and the frames. */
void tally_print(const tally *counts, const tai_plugin *plugin, const tai_shooter *shooter);

#endif

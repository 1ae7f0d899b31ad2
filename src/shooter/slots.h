/* Who is in each of the game's slots, the coming and going of bots, and their talk.
 *
 * Fill never fights the game: when that moves, refuses or removes bots, fill gives way. The callers
 * have checked every slot and team that they pass. */
#ifndef TAI_SHOOTER_SLOTS_H
#define TAI_SHOOTER_SLOTS_H

#include "shooter/admin.h"
#include "shooter/chat_pacer.h"
#include "teamai/shooter.h"

/* How fill has given way on this map. It starts zeroed. */
typedef struct tai_balance {
    bool resized[TAI_MAX_TEAMS]; /* by the game, to `sizes` */
    int sizes[TAI_MAX_TEAMS];

    bool limited[TAI_MAX_TEAMS]; /* by the map, to `limits` */
    int limits[TAI_MAX_TEAMS];

    int gains[TAI_MAX_TEAMS]; /* of players who changed team since the last step, */
    bool bot_moved;           /* and whether one was a bot */

    int refusals; /* how often the game has lately refused or removed a bot */
    uint64_t paused_until_ms;
} tai_balance;

typedef struct tai_slots {
    tai_world *world;
    const tai_shooter_def *game;
    tai_admin *admin;
    uint64_t now_ms;

    int count;
    tai_shooter_player *players;
    bool game_counts_free; /* the game says how many slots are free: `free` */
    int free;

    int team_count, bot_teams;
    int sizes[TAI_MAX_TEAMS]; /* as the game asked, or TAI_FILL_ROSTER */
    tai_balance balance;

    uint64_t *silent_until_ms; /* for each slot */
    chat_pacer pacer;
} tai_slots;

/* Borrows its arguments. False if memory is short; release it all the same. */
bool tai_slots_init(tai_slots *slots, tai_world *world, const tai_shooter_def *game,
                    tai_admin *admin);
void tai_slots_release(tai_slots *slots, const tai_allocator *allocator);

/* An empty one if there is no such slot. */
const tai_shooter_player *tai_slots_player(const tai_slots *slots, int slot);

/* Or TAI_NO_SLOT. */
int tai_slots_find(const tai_slots *slots, tai_player_id id);

/* How many more bots the game could take. */
int tai_slots_free(const tai_slots *slots);
void tai_slots_set_free(tai_slots *slots, int count);

/* Team sizes */

/* A mode without teams has only red, whatever the game says. */
int tai_slots_bot_teams(const tai_slots *slots);
tai_team tai_slots_team_for(const tai_slots *slots, tai_team team);

void tai_slots_set_bot_teams(tai_slots *slots, int count);
void tai_slots_set_size(tai_slots *slots, tai_team team, int size);
void tai_slots_limit_team(tai_slots *slots, tai_team team, int limit);
tai_shooter_sizing tai_slots_sizing(const tai_slots *slots, tai_team team);

/* Forgets how fill has given way, for new rosters. */
void tai_slots_start_afresh(tai_slots *slots);

/* The same, once the world has its new map and mode. */
void tai_slots_begin_map(tai_slots *slots);

/* Players */

/* For a slot that is empty or another's. Fails as tai_player_add does. */
tai_status tai_slots_set_player(tai_slots *slots, int slot, const tai_player_def *def,
                                tai_error *error);

void tai_slots_set_team(tai_slots *slots, int slot, tai_team team);
void tai_slots_clear(tai_slots *slots, int slot);

/* Has the game give the world's new bot a body. If it refuses, the bot is removed again. */
bool tai_slots_admit_bot(tai_slots *slots, tai_player_id bot);

/* Takes a bot out of the game and the world. */
void tai_slots_remove_bot(tai_slots *slots, int slot);

/* As tai_shooter_report_kick and tai_shooter_report_refusal. */
void tai_slots_note_kick(tai_slots *slots, int slot);
uint32_t tai_slots_note_refusal(tai_slots *slots, int slot, int count);

/* Each step: call the first before the world's, the second for each event, and then the third. */

void tai_slots_begin_step(tai_slots *slots, uint32_t elapsed_ms);
void tai_slots_take_event(tai_slots *slots, const tai_event *event);
void tai_slots_end_step(tai_slots *slots);

#endif

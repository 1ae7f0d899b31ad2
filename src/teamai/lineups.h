/* Who plays for each team: players joining, leaving and changing sides, team fill, and the name and
 * personality that each bot takes from the roster. */
#ifndef TAI_TEAMAI_LINEUPS_H
#define TAI_TEAMAI_LINEUPS_H

#include "bot/truth.h"
#include "teamai/catalogue.h"
#include "teamai/loners.h"

typedef struct tai_lineup {
    tai_team_ai ai;

    const tai_roster *roster;     /* or NULL */
    const tai_strategy *strategy; /* in place of the roster's; or NULL */
    int skill;                    /* likewise; or TAI_SKILL_ROSTER */
    bool warned_of_names;
    bool reviewed; /* its roster has been checked against the game */

    int fill_size; /* as given to tai_team_set_fill */
    tai_time add_at;

    tai_recruit *dummies; /* those that scripts steer, which the TeamAI does not have */
    int dummy_count;
} tai_lineup;

/* It must not be moved. */
typedef struct tai_lineups {
    tai_game *game;
    tai_truth *truth;
    const tai_catalogue *catalogue;
    tai_lineup teams[TAI_MAX_TEAMS];
    tai_recruit *recruits; /* by the player's slot */
    tai_loners loners;
    int bot_limit;
    uint32_t join_gap_ms;

    /* Objectives arrive and change one call at a time, so the teams react to them later. */
    tai_objective_changes pending;
} tai_lineups;

/* False if memory is short; release `all` either way. */
bool tai_lineups_init(tai_lineups *all, tai_game *game, tai_truth *truth,
                      const tai_catalogue *catalogue, uint32_t join_gap_ms);

void tai_lineups_release(tai_lineups *all, const tai_allocator *allocator);

/* NULL unless that player is one of our bots, or a dummy. */
tai_recruit *tai_lineups_recruit(const tai_lineups *all, tai_player_id player);

/* As tai_player_add, for a def of our own size. */
tai_status tai_lineups_add(tai_lineups *all, const tai_player_def *def, bool as_dummy,
                           tai_player_id *id, tai_error *error);

void tai_lineups_remove(tai_lineups *all, tai_player *player);

/* False if the player cannot join that team. */
bool tai_lineups_move(tai_lineups *all, tai_player *player, tai_team team);

/* Gives a dummy to its script, or to its TeamAI. */
void tai_lineups_set_scripted(tai_lineups *all, tai_recruit *dummy, bool scripted);

/* Fill's bots make way for a dummy, but other bots do not. */
bool tai_lineups_have_room_for_dummy(const tai_lineups *all);

/* The players that fill wants on the team, humans included. */
int tai_lineup_wanted_size(const tai_lineup *lineup);

/* The roster may be NULL. */
void tai_lineups_set_roster(tai_lineups *all, tai_team team, const tai_roster *roster);

/* NULL leaves it to the roster. */
void tai_lineups_set_strategy(tai_lineups *all, tai_team team, const tai_strategy *strategy);

/* As tai_team_set_skill and tai_bot_set_skill, for a skill that is in range. */
void tai_lineups_set_team_skill(tai_lineups *all, tai_team team, int skill);
void tai_lineups_set_skill(tai_lineups *all, tai_recruit *recruit, int skill);

/* Before the game changes to `mode`. False, with no change, if memory is short. */
bool tai_lineups_prepare(tai_lineups *all, const tai_mode *mode);

/* Applies the rosters to the game's new map and mode. */
void tai_lineups_begin_map(tai_lineups *all);

/* Makes every bot and dummy forget its places and plans. */
void tai_lineups_reset_bots(tai_lineups *all);

/* Makes them forget what they knew of the items. */
void tai_lineups_forget_items(tai_lineups *all);

/* The bots in earshot hear that the item has gone or come back. */
void tai_lineups_hear_item(const tai_lineups *all, const tai_item *item);

/* As tai_player_report_spotted. */
void tai_lineups_spot(tai_lineups *all, tai_team team, tai_player_id player);

void tai_lineups_note_changes(tai_lineups *all, tai_objective_changes changes);

/* Has the TeamAIs catch up with the changes to the objectives. */
void tai_lineups_apply_changes(tai_lineups *all);

/* Adds and removes bots, to keep each team at its size as humans come and go. */
void tai_lineups_fill(tai_lineups *all);

/* Lets one team's TeamAI and dummies act. `world` is only for the dummies' predicates. */
void tai_lineups_step_team(tai_lineups *all, tai_team team, tai_time elapsed_ms,
                           const tai_world *world);

#endif

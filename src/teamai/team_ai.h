/* The TeamAI: one team's linked squads, and the ways into them.
 *
 * Invariants: each bot in `seats` is in exactly one of its squads, and no squad is empty. */
#ifndef TAI_TEAMAI_TEAM_AI_H
#define TAI_TEAMAI_TEAM_AI_H

#include "teamai/fill.h"
#include "teamai/seat.h"
#include "teamai/strategy.h"
#include "teamai/voice.h"

typedef struct tai_team_ai {
    tai_world *world;
    tai_team team;
    const tai_roster *roster; /* or NULL */
    bool warned_of_names;
    const tai_roster *reviewed_roster; /* only compared: see misfits.h */
    tai_team_settings settings;
    const tai_strategy *strategy;
    tai_random random;

    tai_seat *seats; /* in order of joining */
    int bot_count;
    int human_count;
    tai_seat *dummies; /* those that scripts steer, which are not in `seats` */
    int dummy_count;

    tai_squad *squads;          /* newest first */
    tai_squad *attack_squad;    /* the newest of its kind, or NULL */
    tai_squad *freelance_squad; /* likewise */
    tai_objective *picked_objective;
    int order_offset;
    tai_time reassess_at;
    tai_time react_at; /* the earliest that news may bring a reassessment forward */

    tai_fill fill;
    tai_voice voice;
} tai_team_ai;

/* Runs the strategy when its timer is due or there is news, then every member. */
void tai_team_ai_step(tai_team_ai *ai, tai_time elapsed_ms);

static inline bool tai_team_ai_uses(const tai_team_ai *ai, tai_technique technique)
{
    return !tai_techniques_have(ai->settings.disabled, technique);
}

/* NULL if that player leads none. */
tai_squad *tai_team_ai_squad_led_by(const tai_team_ai *ai, const tai_player *leader);

/* Each of these moves a member from its present squad, if it has one. */

/* Joins the newest attack squad, or leads a new one if that is full. */
void tai_team_ai_put_on_offence(tai_team_ai *ai, tai_member *member);

/* The same for the freelance squad. */
void tai_team_ai_put_on_freelance(tai_team_ai *ai, tai_member *member);

/* Joins or founds the least defended objective's squad. False, with no change, if there is none. */
bool tai_team_ai_put_on_defence(tai_team_ai *ai, tai_member *member);

/* Joins or founds a squad on this very objective: one that no strategy will call away. */
void tai_team_ai_put_on_objective(tai_team_ai *ai, tai_member *member, tai_objective *objective);

/* Joins the human's squad, which is made if need be. */
void tai_team_ai_put_under(tai_team_ai *ai, tai_member *member, const tai_player *human);

/* Leaves the member in no squad. */
void tai_team_ai_take_out(tai_team_ai *ai, tai_member *member);

/* Moves every member of `squad` into `into`, whatever its size. That disbands `squad`. */
void tai_team_ai_merge(tai_team_ai *ai, tai_squad *squad, tai_squad *into);

#endif

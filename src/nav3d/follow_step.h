/* One step of one bot along its path: what every part of the follower reads, and how each tells the
 * world of a link. */
#ifndef TAI_NAV3D_FOLLOW_STEP_H
#define TAI_NAV3D_FOLLOW_STEP_H

#include "nav3d/corridor.h"
#include "nav3d/flood.h"

/* Times are in seconds of the bot's life. */
typedef struct nav3d_follow_step {
    nav3d_sim *sim;
    nav3d_grid *grid;
    nav3d_flood *flood;
    bool grid_complete;
    tai_world *world;
    tai_player_id bot;
    const tai_nav3d_body *body;
    tai_intent intent;
    bool scripted; /* a dummy stays in a pit, or pushes at a wall, for as long as its script says */
    struct nav3d_claim *claims, *claim; /* those of all bots, and this one's among them */
    int claim_count;

    /* The follower fills in the rest. */
    nav3d_corridor *corridor; /* it begins with the node that the bot is nearest to */
    tai_team team;
    bool carrying;   /* or leading what its team must bring home */
    uint32_t number; /* from 1 */
    float now_s;
    tai_vec3 last_feet, last_wish; /* of the step before */
} nav3d_follow_step;

bool tai_nav3d_uses(const nav3d_follow_step *step, const char *technique);

static inline bool nav3d_is_under_fire(const nav3d_follow_step *step)
{
    return step->intent.target.bits != 0 && step->intent.target_unseen_s < 3;
}

/* For buttons that act only as they go down. */
bool tai_nav3d_pulse(const nav3d_follow_step *step);

const nav3d_node *tai_nav3d_node_ahead(const nav3d_follow_step *step, int index);

const nav3d_link *tai_nav3d_link_ahead(const nav3d_follow_step *step, int index);

/* Full speed toward `to`, so as to stop there. */
tai_nav3d_input tai_nav3d_go_to(const nav3d_follow_step *step, tai_vec3 to);

nav3d_situation tai_nav3d_situation_of(const nav3d_follow_step *step);

tai_nav3d_input tai_nav3d_keep_footing(const nav3d_follow_step *step, tai_nav3d_input input,
                                       tai_vec3 lead);

/* How much of the way a crouched body would get if there were no other players. */
float tai_nav3d_fraction_without_bodies(nav3d_sim *sim, tai_vec3 from, tai_vec3 to);

/* Does another player stand between the bot and `to`, close by? */
bool tai_nav3d_is_crowded(const nav3d_follow_step *step, tai_vec3 to);

void tai_nav3d_report(const nav3d_follow_step *step, uint32_t link, tai_link_progress progress);

/* A bot that stands still is an easy shot. This is how far to one side it should be, after waiting
 * for so long. */
float tai_nav3d_shift(const nav3d_follow_step *step, float waited_s);

/* The input for waiting at `place`, shifting from side to side as it faces `before`. */
tai_nav3d_input tai_nav3d_wait_at(const nav3d_follow_step *step, tai_vec3 place, tai_vec3 before,
                                  float waited_s);

/* Counts a step of waiting for a mover. False once the bot has waited too long, and blamed the
 * link.
 */
bool tai_nav3d_keep_waiting(float *waited_s, const nav3d_follow_step *step, uint32_t link,
                            float longest_s);

/* Has the bots go another way for a moment, and drops the corridor. False if there is none. */
bool tai_nav3d_go_round(const nav3d_follow_step *step, uint32_t link);

/* Clears the strikes against the link's crossing, which the bot is getting past. */
void tai_nav3d_pass(const nav3d_follow_step *step, uint32_t link);

/* Reports the link as done, and takes one off its count of failures, which the cache keeps. */
void tai_nav3d_credit(const nav3d_follow_step *step, uint32_t link);

/* Reports the link as failed, counts that against it and its crossing, and drops the corridor. This
 * ends any detour. */
void tai_nav3d_blame(const nav3d_follow_step *step, uint32_t link);

#endif

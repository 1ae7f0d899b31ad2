/* Who decides where a bot goes: the roster, the OrderList, or a human, in rising authority. */
#ifndef TAI_TEAMAI_ASSIGNMENT_H
#define TAI_TEAMAI_ASSIGNMENT_H

#include "teamai/team_ai.h"

/* What a human asks of a bot. */
typedef struct tai_command {
    const tai_player *giver;
    tai_role role;
    bool hold; /* with TAI_ROLE_FOLLOW: stay at `spot` */
    tai_vec3 spot;
    const tai_player *leader; /* to follow; NULL for the giver */
    tai_objective *objective; /* to attack or defend; NULL for the TeamAI's choice */
} tai_command;

/* Seats a new bot by its roster preference, or else the next entry of the OrderList
 * (SetBotOrders). */
void tai_assign_recruit(tai_team_ai *ai, tai_seat *seat);

/* Takes a bot off the team (RemoveFromTeam). */
void tai_assign_discharge(tai_team_ai *ai, tai_seat *seat);

/* Carries out a human's order (SetOrders). A defend with nothing to defend changes nothing. */
void tai_assign_command(tai_team_ai *ai, tai_seat *seat, const tai_command *command);

/* Returns to their orders the bots whose squads the TeamAI has just given new objectives. */
void tai_assign_uphold_orders(tai_team_ai *ai);

/* Ends a human's order, and returns the bot to the TeamAI. */
void tai_assign_dismiss(tai_team_ai *ai, tai_seat *seat);

/* Bots that were meant to follow, but came before any human, join this one. */
void tai_assign_human_joined(tai_team_ai *ai, const tai_player *human);

/* Ends the human's orders. Its squad takes the attack objective under a bot (RemovePlayer), less
 * the bots that have a role in the roster. */
void tai_assign_human_left(tai_team_ai *ai, const tai_player *human);

/* Ends the orders to follow a player who has left the team. */
void tai_assign_leader_left(tai_team_ai *ai, const tai_player *leader);

/* Deals the OrderList again from its start, for a new map or roster. Human orders stand. */
void tai_assign_redeal(tai_team_ai *ai);

#endif

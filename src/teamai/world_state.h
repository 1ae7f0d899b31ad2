/* Inside a world. A player's slot is also its seat's. */
#ifndef TAI_TEAMAI_WORLD_STATE_H
#define TAI_TEAMAI_WORLD_STATE_H

#include "teamai/additions.h"
#include "teamai/events.h"
#include "teamai/team_ai.h"

struct tai_world {
    tai_battlefield field;
    const tai_mode *mode;
    char map_name[TAI_TEXT_SIZE];
    tai_match_facts match;
    tai_random random;

    int max_players;
    int max_objectives;
    int max_items;
    int bot_limit;
    uint32_t join_gap_ms;

    tai_team_ai teams[TAI_MAX_TEAMS];
    int team_count;
    tai_seat *seats;   /* max_players */
    tai_squad *squads; /* max_players, shared by the teams */
    int newest_squad;  /* its slot */
    tai_events events;
    uint32_t refused_reports; /* a bit for each kind that has had its warning */
    tai_additions additions;

    /* Objectives arrive and change one call at a time, so the teams react at the next step. */
    bool redeal_due;
    bool new_objectives_due;
};

static inline bool tai_world_has_team(const tai_world *world, tai_team team)
{
    return team >= 0 && team < world->team_count;
}

static inline tai_seat *tai_world_seat(const tai_world *world, const tai_player *bot)
{
    return &world->seats[bot - world->field.scene.players];
}

/* Reads the team's roster for the present mode and map, and applies it to its bots. */
void tai_world_configure_team(tai_world *world, tai_team_ai *ai);

/* Catches up with changes to the objectives. */
void tai_world_settle(tai_world *world);

/* Makes every bot forget its places and plans. */
void tai_world_unsettle_bots(tai_world *world);

#endif

/* What the laboratory needs from a game. A host is one table in hosts/, listed in request.c. */
#ifndef TAI_CLI_AB_HOST_H
#define TAI_CLI_AB_HOST_H

#include "lab/common/log.h"
#include "lab/common/process.h"
#include "teamai/teamai.h"

enum { AB_SIDES = 2, AB_MAX_PROGRAMS = 3 };

/* One match to play. The same fixture gives the same result, if the game takes a seed. */
typedef struct ab_fixture {
    const char *mode, *map;              /* as typed */
    const tai_roster *rosters[AB_SIDES]; /* red, then blue */
    int bots;                            /* a team's size, or TAI_FILL_ROSTER */
    int seconds;
    uint64_t seed;
    rig_listener listener; /* for the warnings of the match */
} ab_fixture;

/* How one side did. These are whole numbers, held as JSON holds them, so they add up exactly. */
typedef struct ab_result {
    double score, kills;
    double game_score;            /* the game's own, where that is not what wins a match; else 0 */
    double squad_changes, bot_ms; /* see ab_squad_meter */
    double stuck_ms, alive_ms;    /* see stuck_meter.h */
} ab_result;

typedef struct ab_host {
    const char *name;
    const char *default_mode; /* NULL for ctf */
    const char *default_maps;
    const char *core_mode;  /* what a roster calls all of its modes; NULL: as they are typed */
    const char *core_map;   /* likewise */
    const char *sized_mode; /* one whose rules set the teams' size, or NULL */
    const char *unused;     /* words of `disable` that change nothing in this game */
    /* Names the files, besides this program, that a match in `mode` runs. May be NULL. */
    void (*find_programs)(const char *mode, rig_path paths[AB_MAX_PROGRAMS]);
    /* Plays the match and fills in red's and blue's zeroed results. Many threads call it at
     * once. Fails with TAI_ERR_INPUT for a mode or map that the game lacks. */
    tai_status (*play)(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error);
} ab_host;

extern const ab_host ab_host_arena;
extern const ab_host ab_host_teeworlds;
extern const ab_host ab_host_quake2;
extern const ab_host ab_host_halflife;
extern const ab_host ab_host_openarena;
extern const ab_host ab_host_tankroyale;

/* Counts how often a team's bots change squad, which shows an indecisive strategy. A zeroed meter
 * is ready for use. */
typedef struct ab_squad_meter {
    int count;
    tai_player_id bots[TAI_MAX_TEAM_SIZE];
    tai_squad_id squads[TAI_MAX_TEAM_SIZE];
} ab_squad_meter;

/* Call after each step. Adds to `squad_changes`, and to `bot_ms` for every bot, alive or dead. */
void ab_squad_meter_update(ab_squad_meter *meter, const tai_world *world, tai_team team,
                           uint32_t elapsed_ms, ab_result *result);

/* Reads a match's results from the log of a server that ran one of our plug-ins. */
void ab_read_plugin_results(const char *log, ab_result results[AB_SIDES]);

#endif

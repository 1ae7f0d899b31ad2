/* Matches on a private Quake II server. Scores and kills come from what its game shows. */
#include "cli/ab/host.h"
#include "lab/common/server.h"
#include "lab/quake2/server.h"

#include <stdlib.h>
#include <strings.h>

static const char *game_of(const char *mode)
{
    return strcasecmp(mode, "ctf") == 0 ? "ctf" : "baseq2";
}

static void find_programs(const char *mode, rig_path paths[AB_MAX_PROGRAMS])
{
    (void)snprintf(paths[0].text, sizeof paths[0].text, "%s", rig_setting("TEAMAI_QUAKE2_SERVER"));
    paths[1] = q2_game_file(game_of(mode), "game.so");
    paths[2] = q2_own_library();
}

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    const bool ctf = strcasecmp(fixture->mode, "ctf") == 0;
    if (!ctf && strcasecmp(fixture->mode, "tdm") != 0) {
        return tai_fail(error, TAI_ERR_INPUT, "Quake II has no mode \"%s\"; it has ctf, tdm",
                        fixture->mode);
    }
    char map[TAI_NAME_SIZE];
    q2_map_name(fixture->map, map);
    char *red = rig_roster_text(fixture->rosters[TAI_TEAM_RED], fixture->mode, map, fixture->bots);
    char *blue =
        rig_roster_text(fixture->rosters[TAI_TEAM_BLUE], fixture->mode, map, fixture->bots);
    const q2_server_def def = {.game = game_of(fixture->mode),
                               .map = fixture->map,
                               .settings = "set maxclients 64",
                               .team_rosters = {red, blue},
                               .seed = fixture->seed != 0 ? fixture->seed : UINT64_MAX,
                               .seconds = fixture->seconds};
    rig_server server = {0};
    tai_status status = red != NULL && blue != NULL
                            ? q2_server_play(&server, &def, error)
                            : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    if (status == TAI_OK && ctf && rig_server_result(&server, "match", "objectives") == 0) {
        status = tai_fail(error, TAI_ERR_INPUT, "%s has no flags; try --mode tdm", fixture->map);
    }
    if (status == TAI_OK) {
        ab_read_plugin_results(server.log.text, results);
    }
    rig_server_warnings(&server, fixture->listener);
    rig_server_close(&server);
    free(red);
    free(blue);
    return status;
}

const ab_host ab_host_quake2 = {.name = "quake2",
                                .default_maps = "q2ctf1.bsp",
                                .unused = "dodging, tricks",
                                .find_programs = find_programs,
                                .play = play};

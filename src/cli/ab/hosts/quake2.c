/* Matches on a private Quake II server. Scores and kills come from what its game shows. */
#include "cli/ab/hosts/plugin_results.h"
#include "hosts/common/rig/roster_text.h"
#include "hosts/quake2/rig/server.h"

#include <stdlib.h>
#include <strings.h>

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
    const q2_server_def def = {.game = ctf ? "ctf" : "baseq2",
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
    rig_server_close(&server);
    free(red);
    free(blue);
    return status;
}

const ab_host ab_host_quake2 = {.name = "quake2", .default_maps = "q2ctf1.bsp", .play = play};

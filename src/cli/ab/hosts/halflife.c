/* Matches on a private Half-Life server. Scores and kills come from its mod's messages. */
#include "cli/ab/host.h"
#include "lab/common/server.h"
#include "lab/halflife/rig.h"
#include "profile/list.h"

#include <stdlib.h>
#include <string.h>

#define MODES "tdm, ctf, bomb, rescue"

static const char *const MODS[] = {"valve", "gearbox", "cstrike", "cstrike"};

/* A roster's [map NAME] is its file's name, less folder and ending. */
static profile_word name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return profile_list_at(slash != NULL ? slash + 1 : path, '.', 0);
}

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    const int mode = profile_list_find(MODES, ',', fixture->mode);
    if (mode < 0) {
        return tai_fail(error, TAI_ERR_INPUT, "Half-Life has no mode \"%s\"; it has " MODES,
                        fixture->mode);
    }
    char *rosters[AB_SIDES];
    for (int team = 0; team < AB_SIDES; team++) {
        rosters[team] = rig_roster_text(fixture->rosters[team], fixture->mode,
                                        name_of(fixture->map).text, fixture->bots);
    }
    const hl_rig_def def = {.mod = MODS[mode],
                            .map = fixture->map,
                            .scenario = (hl_scenario)mode,
                            .team_rosters = {rosters[0], rosters[1]},
                            .seed = fixture->seed != 0 ? fixture->seed : UINT64_MAX,
                            .seconds = fixture->seconds};
    rig_server rig = {0};
    const tai_status status = rosters[0] != NULL && rosters[1] != NULL
                                  ? hl_rig_play(&rig, &def, error)
                                  : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    if (status == TAI_OK) {
        ab_read_plugin_results(rig.log.text, results);
    }
    rig_server_warnings(&rig, fixture->listener);
    rig_server_close(&rig);
    free(rosters[0]);
    free(rosters[1]);
    return status;
}

static void find_programs(const char *mode, rig_path paths[AB_MAX_PROGRAMS])
{
    const int index = profile_list_find(MODES, ',', mode);
    const char *server = rig_setting("TEAMAI_HALFLIFE_SERVER");
    (void)snprintf(paths[0].text, sizeof paths[0].text, "%s", server);
    paths[1] = rig_beside(server, MODS[index < 0 ? 0 : index], "/game.so");
    paths[2] = hl_rig_own_file("teamai.so");
}

const ab_host ab_host_halflife = {.name = "halflife",
                                  .default_maps = "crossfire.bsp",
                                  .unused = "dodging, hooking, tricks",
                                  .find_programs = find_programs,
                                  .play = play};

/* Matches on a private OpenArena server. Scores and kills come from what its game shows. */
#include "cli/ab/host.h"
#include "lab/openarena/server.h"

#include <stdlib.h>
#include <strings.h>

static const struct mode {
    const char *name;
    oa_game_type type;
    const char *needs; /* of a map */
} MODES[] = {
    {"ctf", OA_CTF, "flags"}, {"tdm", OA_TDM, NULL}, {"dom", OA_DOMINATION, "domination points"}};

static void find_programs(const char *mode, rig_path paths[AB_MAX_PROGRAMS])
{
    (void)mode;
    paths[0] = oa_engine_program();
    paths[1] = oa_game_module();
    paths[2] = oa_metered_module();
}

static tai_status play_mode(const ab_fixture *fixture, const struct mode *mode,
                            ab_result results[AB_SIDES], tai_error *error)
{
    char *red =
        rig_roster_text(fixture->rosters[TAI_TEAM_RED], mode->name, fixture->map, fixture->bots);
    char *blue =
        rig_roster_text(fixture->rosters[TAI_TEAM_BLUE], mode->name, fixture->map, fixture->bots);
    const oa_server_def def = {.map = fixture->map,
                               .type = mode->type,
                               .settings = "set sv_maxclients 64\nset bot_enable 0",
                               .team_rosters = {red, blue},
                               .seed = fixture->seed != 0 ? fixture->seed : UINT64_MAX,
                               .seconds = fixture->seconds};
    rig_server server = {0};
    tai_status status = red != NULL && blue != NULL
                            ? oa_server_play(&server, &def, error)
                            : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    if (status == TAI_OK && mode->needs != NULL &&
        rig_server_result(&server, "match", "objectives") == 0) {
        status = tai_fail(error, TAI_ERR_INPUT, "%s has no %s; try --mode tdm", fixture->map,
                          mode->needs);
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

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
        if (strcasecmp(fixture->mode, MODES[i].name) == 0) {
            return play_mode(fixture, &MODES[i], results, error);
        }
    }
    return tai_fail(error, TAI_ERR_INPUT,
                    "OpenArena has no mode \"%s\" for experiments; it has ctf, tdm, dom",
                    fixture->mode);
}

const ab_host ab_host_openarena = {.name = "openarena",
                                   .default_maps = "ctf_gate1",
                                   .unused = "dodging, hooking, tricks",
                                   .find_programs = find_programs,
                                   .play = play};

/* Battles on a private Tank Royale server, whose booter starts this very program for each tank. The
 * score is rounds won, and the game's own goes beside it. The server takes no seed, so a fixture
 * does not repeat. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for realpath */
#include "cli/ab/host.h"
#include "hosts/tankroyale/team/craft/news.h"
#include "lab/common/server.h"
#include "lab/tankroyale/rig.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { TURNS_PER_SECOND = 30, SMALLEST_ARENA = 400, LARGEST_ARENA = 5000 };

static const char CORE_MODE[] = "elimination";
static const char CORE_MAP[] = "arena";

static tai_status read_game(const ab_fixture *fixture, tr_rig_def *def, tai_error *error)
{
    const bool twins = strcasecmp(fixture->mode, TRB_GAME_TWIN_DUEL) == 0;
    if (!twins && strcasecmp(fixture->mode, TRB_GAME_CLASSIC) != 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "Tank Royale has no mode \"%s\"; it has classic, twinduel", fixture->mode);
    }
    char *end = NULL;
    const long width = strtol(fixture->map, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || width < SMALLEST_ARENA || width > LARGEST_ARENA ||
        height < SMALLEST_ARENA || height > LARGEST_ARENA) {
        return tai_fail(
            error, TAI_ERR_INPUT,
            "a Tank Royale map is a size such as 800x600, from %d to %d each way, not \"%s\"",
            SMALLEST_ARENA, LARGEST_ARENA, fixture->map);
    }
    *def = (tr_rig_def){.game_type = twins ? TRB_GAME_TWIN_DUEL : TRB_GAME_CLASSIC,
                        .width = (int)width,
                        .height = (int)height,
                        .rounds = fixture->seconds * TURNS_PER_SECOND};
    return TAI_OK;
}

static void note_size(void *user, const tai_roster_value *value)
{
    if (strcmp(value->section, "team") == 0 && strcmp(value->key, "size") == 0) {
        *(int *)user = (int)value->number;
    }
}

static int count_tanks(const ab_fixture *fixture, int side)
{
    int size = 2;
    if (strcasecmp(fixture->mode, TRB_GAME_TWIN_DUEL) != 0) {
        tai_roster_describe(fixture->rosters[side], CORE_MODE, CORE_MAP, note_size, &size);
    }
    return fixture->bots > 0 ? fixture->bots : size;
}

static tai_status write_text(const rig_folder *folder, const char *name, const char *text,
                             tai_error *error)
{
    return text != NULL ? rig_folder_write(folder, name, text, strlen(text), error)
                        : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
}

/* A team's profile if it has `members`, and otherwise a bot's. */
static tai_status write_profile(const rig_folder *folder, const char *file, const char *name,
                                int members, tai_error *error)
{
    cJSON *profile = cJSON_Parse("{\"version\": \"1\", \"authors\": [\"teamai\"]}");
    cJSON_AddStringToObject(profile, "name", name);
    cJSON *list = members > 0 ? cJSON_AddArrayToObject(profile, "teamMembers") : NULL;
    for (int i = 0; list != NULL && i < members; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString("Tank"));
    }
    char *text = cJSON_Print(profile);
    const tai_status status = write_text(folder, file, text, error);
    cJSON_free(text);
    cJSON_Delete(profile);
    return status;
}

/* The team is named after its folder, so that matches at once do not share an order socket. */
static tai_status write_team(rig_folder *folder, const ab_fixture *fixture, int side,
                             tai_error *error)
{
    const int size = count_tanks(fixture, side);
    if (size < 1 || size > TANK_TEAM_SIZE) {
        return tai_fail(error, TAI_ERR_INPUT, "a Tank Royale team has 1 to %d tanks",
                        TANK_TEAM_SIZE);
    }
    char script[TAI_TEXT_SIZE];
    (void)snprintf(
        script, sizeof script,
        "#!/bin/sh\nexec ./teamai tankroyale --bots 1 --roster ./roster.ini --seed %" PRIu64 "\n",
        fixture->seed);
    char *roster = rig_roster_text(fixture->rosters[side], CORE_MODE, CORE_MAP, size);
    const bool written = rig_folder_make(folder, error) == TAI_OK &&
                         write_profile(folder, "Team/Team.json", strrchr(folder->path, '/') + 1,
                                       size, error) == TAI_OK &&
                         write_profile(folder, "Tank/Tank.json", "Tank", 0, error) == TAI_OK &&
                         write_text(folder, "Tank/Tank.sh", script, error) == TAI_OK &&
                         write_text(folder, "Tank/roster.ini", roster, error) == TAI_OK;
    free(roster);
    char self[PATH_MAX];
    if (written && (!realpath("/proc/self/exe", self) ||
                    symlink(self, rig_folder_path(folder, "Tank/teamai").text) != 0)) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot link to this program: %s", strerror(errno));
    }
    return written ? TAI_OK : error->status;
}

/* The round under way when time runs out is played to its end. */
static void watch(tr_rig *rig, const ab_fixture *fixture, ab_result results[AB_SIDES])
{
    const tr_view *view = &rig->view;
    while (tr_rig_step(rig) &&
           (view->turn > 1 || view->turns <= (long)fixture->seconds * TURNS_PER_SECOND)) {
    }
    for (int side = 0; side < AB_SIDES; side++) {
        results[side].score = view->sides[side].wins;
        results[side].game_score = view->sides[side].game_score;
        results[side].kills = view->sides[1 - side].deaths;
    }
    tr_view_warnings(view, fixture->listener);
}

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    tr_rig_def def = {0};
    rig_folder folders[AB_SIDES] = {0};
    rig_path teams[AB_SIDES];
    tai_status status = read_game(fixture, &def, error);
    for (int side = 0; side < AB_SIDES && status == TAI_OK; side++) {
        status = write_team(&folders[side], fixture, side, error);
        teams[side] = rig_folder_path(&folders[side], "Team");
        def.folders[side] = teams[side].text;
    }
    if (status == TAI_OK) {
        tr_rig rig;
        if (tr_rig_open(&rig, &def)) {
            watch(&rig, fixture, results);
        }
        *error = rig.error;
        status = error->status;
        tr_rig_close(&rig);
    }
    for (int side = 0; side < AB_SIDES; side++) {
        rig_folder_remove(&folders[side]);
    }
    return status;
}

static void find_programs(const char *mode, rig_path paths[AB_MAX_PROGRAMS])
{
    (void)mode;
    (void)snprintf(paths[0].text, sizeof paths[0].text, "%.4000s/robocode-tankroyale-server.jar",
                   rig_setting("TEAMAI_TANKROYALE_HOME"));
}

const ab_host ab_host_tankroyale = {.name = "tankroyale",
                                    .default_mode = TRB_GAME_CLASSIC,
                                    .default_maps = "800x600",
                                    .core_mode = CORE_MODE,
                                    .core_map = CORE_MAP,
                                    .sized_mode = TRB_GAME_TWIN_DUEL,
                                    .unused = "draft, picture, waves, ambush, "
                                              "sweeps, breaks, diving, dodging, hooking",
                                    .find_programs = find_programs,
                                    .play = play};

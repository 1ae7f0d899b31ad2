#include "quake2_peers.h"

#include "trial.h"

#include <glob.h>
#include <string.h>

bool has_peer(const char *name)
{
    return q2_server_check_installed(name, NULL) == TAI_OK;
}

/* FOLDER/MAP.ENDING */
static rig_path file_for(const char *folder, const char *map, const char *ending)
{
    char name[TAI_NAME_SIZE];
    rig_path path;
    q2_map_name(map, name);
    (void)snprintf(path.text, sizeof path.text, "%s/%s.%s", folder, name, ending);
    return path;
}

static void prepare(q2_server_def *def, const peer_match *match, const char *own_settings)
{
    static char settings[TAI_MESSAGE_SIZE];
    (void)snprintf(settings, sizeof settings, WITHOUT_TEAMS "set teamai_rivals %d\n%s",
                   match->is_contest ? match->bots : 0, own_settings);
    def->settings = settings;
    rig_server_close(&server);
    require(q2_server_prepare(&server, def, &error));
}

static void run(const q2_server_def *def)
{
    require(q2_server_start(&server, def, &error));
    require(rig_server_finish(&server, &error));
}

/* ozbot */

/* Its own method: 11 bots grow its graph for 720 s, and each match starts from that graph. */
static void teach_ozbot(const char *map)
{
    const q2_server_def def = {.game = "ozbot",
                               .map = map,
                               .settings = WITHOUT_TEAMS
                               "set bot_count 11\nset bot_skill 0.5\nset bot_seed 1",
                               .roster = TEAM_OF(0),
                               .seed = 1,
                               .seconds = 720};
    require(q2_server_play(&school, &def, &error));
}

void play_ozbot(const peer_match *match)
{
    q2_server_def def = match->def;
    const rig_path graph = file_for("baseq2/nav", def.map, "nav");
    char settings[TAI_TEXT_SIZE];
    (void)snprintf(settings, sizeof settings,
                   "set bot_count %d\nset bot_skill %g\nset bot_seed %d\nset bot_fov %d",
                   match->bots, (double)match->skill, (int)def.seed, !match->is_contest);
    if (school.folder.path[0] == '\0') {
        teach_ozbot(def.map);
    }
    def.game = "ozbot";
    prepare(&def, match, settings);
    require(rig_folder_copy(&server.folder, graph.text,
                            rig_folder_path(&school.folder, graph.text).text, &error));
    if (match->unlogged) {
        require(rig_folder_write(&server.folder, "baseq2/logs", "", 0, &error));
    }
    run(&def);
}

int ozbot_events(const char *event)
{
    char pattern[TAI_TEXT_SIZE];
    (void)snprintf(pattern, sizeof pattern, "\"event\":\"%s\"", event);
    glob_t logs = {0};
    const int count =
        glob(rig_folder_path(&server.folder, "baseq2/logs/*.jsonl").text, 0, NULL, &logs) == 0
            ? rig_log_search(logs.gl_pathv[0], pattern, NULL).count
            : 0;
    globfree(&logs);
    return count;
}

/* 3ZB2 */

/* Each is the best of the bots that it ships, `1v1sk10`, with the quickest reaction too. */
static void list_bots(int count)
{
    char text[4 * TAI_MESSAGE_SIZE] = "[BotList]\n";
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used,
                       "\\\\Zig%d\t\\cyborg\t\\oni911\t\\0\\9\\6\\8\\9\\1\\9\t\\115\\115\\10\\05\t"
                       "\\1\\1\\1\\1\\9\t\\R\\1\n",
                       i);
    }
    require(rig_folder_write(&server.folder, "3zb2/3ZBConfig.cfg", text, strlen(text), &error));
}

/* Its route files are dumps of a 32-bit struct with a pointer in it, which a 64-bit build misreads.
 * This lays the map's out again, if there is one. */
static void give_routes(const char *map)
{
    enum { HEADER = 12, MOST_ROUTES = 10000 };
    struct narrow {
        char points[24], pointer[4], rest[4];
    } each;
    static struct {
        char header[HEADER];
        struct wide {
            char points[24], pointer[8], rest[4], padding[4];
        } routes[MOST_ROUTES];
    } out;
    FILE *file = fopen(q2_game_file("3zb2", file_for("chdtm", map, "chn").text).text, "rb");
    if (file == NULL) {
        return;
    }
    size_t count = 0;
    const bool has_header = fread(out.header, HEADER, 1, file) == 1;
    for (; has_header && count < MOST_ROUTES && fread(&each, sizeof each, 1, file) == 1; count++) {
        memcpy(out.routes[count].points, each.points, sizeof each.points);
        memcpy(out.routes[count].rest, each.rest, sizeof each.rest);
    }
    (void)fclose(file);
    require(rig_folder_write(&server.folder, file_for("3zb2/chdtm", map, "chn").text,
                             (const char *)&out, HEADER + count * sizeof *out.routes, &error));
}

void play_3zb2(const peer_match *match)
{
    q2_server_def def = match->def;
    def.game = "3zb2";
    prepare(&def, match, "set game 3zb2\nset autospawn 1");
    list_bots(match->bots);
    give_routes(def.map);
    run(&def);
}

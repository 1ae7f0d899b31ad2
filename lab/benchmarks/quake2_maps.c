/* How bots get about other people's Quake II maps, in CTF on a real server. A map with no flags
 * gets them in place of the two spawn points that are farthest apart. */
#include "common/files.h"
#include "hosts/quake2/entities.h"
#include "lab/quake2/server.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_MAP = 64 << 20, MOST_SPAWNS = 256, ENTITY_LUMP_AT = 8 };

static const char SPAWN[] = "info_player_deathmatch";

static rig_folder folder;

static void remove_folder(void)
{
    rig_folder_remove(&folder);
}

/* Writes the flag's class over the spawn's, which is longer. */
static void plant_flag(char *entities, q2_entity_keys spawn, const char *flag)
{
    char *class = strstr(entities + (spawn.text - entities), SPAWN);
    if (class != NULL) {
        memset(class, ' ', sizeof SPAWN);
        memcpy(class, flag, strlen(flag));
        class[strlen(flag)] = '"';
    }
}

static void plant_flags(char *entities)
{
    q2_entity_keys spawns[MOST_SPAWNS];
    int count = 0;
    for (const char *cursor = entities;
         count < MOST_SPAWNS && q2_find_entity(&cursor, "classname", SPAWN, &spawns[count]);) {
        count++;
    }
    int ends[2] = {0, 0};
    float longest = 0;
    for (int i = 0; i < count * count; i++) {
        const float span = tai_distance(q2_entity_vector(spawns[i / count], "origin"),
                                        q2_entity_vector(spawns[i % count], "origin"));
        if (span > longest) {
            longest = span;
            ends[0] = i / count;
            ends[1] = i % count;
        }
    }
    if (count > 2 && strstr(entities, "item_flag_team1") == NULL) {
        plant_flag(entities, spawns[ends[0]], "item_flag_team1");
        plant_flag(entities, spawns[ends[1]], "item_flag_team2");
    }
}

/* The path of a copy of the map that has flags. */
static rig_path with_flags(const char *map, char name[TAI_NAME_SIZE])
{
    char *bytes = NULL;
    size_t size = 0;
    uint32_t entities_at = 0;
    char file[2 * TAI_NAME_SIZE];
    if (folder.path[0] == '\0') {
        require(rig_folder_make(&folder, &error));
        (void)atexit(remove_folder);
    }
    require(read_file(map, LARGEST_MAP, &bytes, &size, &error));
    if (size > ENTITY_LUMP_AT + sizeof entities_at) {
        memcpy(&entities_at, bytes + ENTITY_LUMP_AT, sizeof entities_at);
    }
    plant_flags(bytes + (entities_at < size ? entities_at : size));
    q2_map_name(map, name);
    (void)snprintf(file, sizeof file, "%s.bsp", name);
    const tai_status status = rig_folder_write(&folder, file, bytes, size, &error);
    free(bytes);
    require(status);
    return rig_folder_path(&folder, file);
}

static void play(q2_server_def def)
{
    def.game = "ctf";
    rig_server_close(&server);
    require(q2_server_play(&server, &def, &error));
}

static double both(const char *key)
{
    return result("red", key) + result("blue", key);
}

static void play_map(const char *map)
{
    char name[TAI_NAME_SIZE];
    const rig_path path = with_flags(map, name);
    play((q2_server_def){
        .map = path.text, .team_rosters = {TEAM_OF(1), TEAM_OF(0)}, .seed = 1, .seconds = 300});
    printf("%s %.0f %.2f", name, result("red", "score"),
           100 * ratio(both("stalled_ms"), both("alive_ms")));
    play((q2_server_def){.map = path.text, .roster = TEAM_OF(4), .seed = 1, .seconds = 1200});
    printf(" %.2f %.0f %.0f\n", 100 * ratio(both("stalled_ms"), both("alive_ms")), both("deaths"),
           both("unforced_deaths"));
}

/* With no seed and no cache, the map is surveyed while the bots play. */
static void start_cold(const char *map)
{
    char name[TAI_NAME_SIZE];
    const rig_path path = with_flags(map, name);
    play((q2_server_def){.map = path.text, .roster = TEAM_OF(4), .seconds = 300, .cold = true});
    printf("%s %.1f %.0f %.1f %.1f", name, result("match", "first_taken_ms") / 1000,
           result("match", "surveyed_ms") / 1000, result("frames", "p99_us") / 1000,
           result("frames", "worst_us") / 1000);
    play((q2_server_def){.map = path.text, .seed = 1, .seconds = 1, .cold = true});
    printf(" %.1f\n", server.process.cpu_s);
}

int main(int argc, char *argv[])
{
    static const trial trials[] = {
        {"play", "map lone_captures lone_stalled_% stalled_% deaths unforced_deaths", play_map,
         NULL},
        {"cold", "map first_flag_s surveyed_s p99_ms worst_ms whole_survey_cpu_s", start_cold,
         NULL},
        {NULL, NULL, NULL, NULL}};
    return trial_main(argc, argv, trials);
}

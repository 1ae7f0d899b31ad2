/* How bots get about other people's Quake II maps, in CTF on a real server. A map with no flags
 * gets them on the two weapons that are farthest apart, or if it has none, on the two such spawn
 * points. */
#include "common/files.h"
#include "hosts/quake2/entities.h"
#include "lab/quake2/server.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_MAP = 64 << 20, MOST_PLACES = 256, ENTITY_LUMP_AT = 8 };

/* A flag that starts in the floor is removed, and one in a spawn pad falls through it. */
static const float FLAG_LIFT = 16.0F;

static rig_folder folder;

static void remove_folder(void)
{
    rig_folder_remove(&folder);
}

/* Returns how many there are. */
static int list_places(const char *entities, const char *prefix, tai_vec3 places[MOST_PLACES])
{
    int count = 0;
    char class[Q2_WORD_SIZE];
    for (q2_entity_keys entity; count < MOST_PLACES && q2_entity_next(&entities, &entity);) {
        q2_entity_string(entity, "classname", class, sizeof class);
        places[count] = q2_entity_vector(entity, "origin");
        count += strncmp(class, prefix, strlen(prefix)) == 0 && q2_entity_is_in_play(entity);
    }
    return count;
}

static void write_flags(FILE *out, const char *entities)
{
    tai_vec3 places[MOST_PLACES];
    int count = list_places(entities, "weapon_", places);
    count = count > 1 ? count : list_places(entities, "info_player_deathmatch", places);
    tai_vec3 ends[2] = {{0, 0, 0}, {0, 0, 0}};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            if (tai_distance(places[i], places[j]) > tai_distance(ends[0], ends[1])) {
                ends[0] = places[i];
                ends[1] = places[j];
            }
        }
    }
    for (int i = 0; i < 2 && strstr(entities, "item_flag_team1") == NULL; i++) {
        (void)fprintf(out, "\n{\n\"classname\" \"item_flag_team%d\"\n\"origin\" \"%g %g %g\"\n}\n",
                      i + 1, (double)ends[i].x, (double)ends[i].y, (double)(ends[i].z + FLAG_LIFT));
    }
}

/* The path of a copy of the map, with its entities and the flags in a new lump at its end. */
static rig_path with_flags(const char *map, char name[TAI_NAME_SIZE])
{
    char *bytes = NULL;
    size_t size = 0;
    uint32_t lump[2] = {0, 0}; /* its place and its size */
    char file[2 * TAI_NAME_SIZE];
    if (folder.path[0] == '\0') {
        require(rig_folder_make(&folder, &error));
        (void)atexit(remove_folder);
    }
    require(read_file(map, LARGEST_MAP, &bytes, &size, &error));
    memcpy(lump, bytes + ENTITY_LUMP_AT, size > ENTITY_LUMP_AT + sizeof lump ? sizeof lump : 0);
    const char *entities = bytes + (lump[0] < size ? lump[0] : size);
    q2_map_name(map, name);
    (void)snprintf(file, sizeof file, "%s.bsp", name);
    const rig_path path = rig_folder_path(&folder, file);
    FILE *out = fopen(path.text, "wb");
    require(out != NULL ? TAI_OK : tai_fail(&error, TAI_ERR_SYSTEM, "cannot write %s", path.text));
    (void)fwrite(bytes, 1, size, out);
    (void)fwrite("\0\0\0", 1, 4 - size % 4, out);
    lump[0] = (uint32_t)ftell(out);
    (void)fputs(entities, out);
    write_flags(out, entities);
    (void)fputc('\0', out);
    lump[1] = (uint32_t)ftell(out) - lump[0];
    (void)fseek(out, ENTITY_LUMP_AT, SEEK_SET);
    (void)fwrite(lump, sizeof lump, 1, out);
    (void)fclose(out);
    free(bytes);
    return path;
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

#include "lab/halflife/scenario.h"

#include "common/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_MAP = 64 << 20, MOST_SPAWNS = 64, LEAST_SPAWNS = 6 };

static const float FEET = -36.0F;

typedef struct spawns {
    int count;
    tai_vec3 list[MOST_SPAWNS]; /* from red's end to blue's, once sorted */
} spawns;

/* Copies every entity but the players' starts, and lists those of deathmatch. */
static void take_spawns(char *entities, FILE *out, spawns *found)
{
    static const char key[] = "\"origin\" \"";
    char *rest = NULL;
    for (char *entity = strtok_r(entities, "}", &rest); entity != NULL && strchr(entity, '{');
         entity = strtok_r(NULL, "}", &rest)) {
        char *origin = strstr(entity, key);
        if (strstr(entity, "\"info_player_") == NULL) {
            (void)fprintf(out, "%s}", entity);
        } else if (strstr(entity, "_deathmatch\"") && origin && found->count < MOST_SPAWNS) {
            const float x = strtof(origin + strlen(key), &origin);
            const float y = strtof(origin, &origin);
            found->list[found->count++] = tai_vec(x, y, strtof(origin, NULL));
        }
    }
}

static void sort(spawns *found)
{
    tai_vec3 *list = found->list;
    tai_vec3 axis = {0, 0, 0};
    for (int i = 0; i < found->count * found->count; i++) {
        const tai_vec3 span = tai_sub(list[i / found->count], list[i % found->count]);
        axis = tai_length(span) > tai_length(axis) ? span : axis;
    }
    for (int i = 1; i < found->count; i++) {
        for (int j = i; j > 0 && tai_dot(list[j], axis) < tai_dot(list[j - 1], axis); j--) {
            const tai_vec3 moved = list[j];
            list[j] = list[j - 1];
            list[j - 1] = moved;
        }
    }
}

static void put(FILE *out, const char *class_name, tai_vec3 at, float rise, const char *keys)
{
    (void)fprintf(out, "\n{\n\"classname\" \"%s\"\n\"origin\" \"%.0f %.0f %.0f\"\n%s}", class_name,
                  (double)at.x, (double)at.y, (double)(at.z + rise), keys);
}

static void put_flags(FILE *out, const spawns *at)
{
    static const char *const teams[] = {"\"team_no\" \"1\"\n", "\"team_no\" \"2\"\n"};
    static const char *const goals[] = {"\"goal_no\" \"1\"\n\"model\" \"models/flag.mdl\"\n",
                                        "\"goal_no\" \"2\"\n\"model\" \"models/flag.mdl\"\n"};
    put(out, "info_ctfdetect", at->list[0], 0, "");
    put(out, "info_ctfspawn", at->list[0], 0, "\"team_no\" \"0\"\n");
    for (int i = 1; i + 1 < at->count; i++) {
        put(out, "info_ctfspawn", at->list[i], 0, teams[2 * i >= at->count]);
    }
    for (int team = 0; team < 2; team++) {
        const tai_vec3 end = at->list[team == 0 ? 0 : at->count - 1];
        put(out, "item_ctfflag", end, FEET, goals[team]);
        put(out, "item_ctfbase", end, FEET, goals[team]);
    }
}

static void put_round(FILE *out, const spawns *at, hl_scenario scenario)
{
    const bool hostages = scenario == HL_WITH_HOSTAGES;
    for (int i = hostages ? 1 : 0; i < at->count; i++) {
        put(out, 2 * i < at->count ? "info_player_deathmatch" : "info_player_start", at->list[i], 0,
            "");
    }
    if (hostages) {
        put(out, "hostage_entity", at->list[0], FEET, "\"model\" \"models/hostage.mdl\"\n");
        put(out, "info_hostage_rescue", at->list[at->count / 2], FEET, "");
    } else {
        put(out, "info_bomb_target", at->list[at->count - 1], 0, "");
        put(out, "info_bomb_target", at->list[at->count - 2], 0, "");
    }
}

static tai_status write_entities(char *entities, hl_scenario scenario, FILE *out, tai_error *error)
{
    if (scenario == HL_AS_IT_IS) {
        (void)fputs(entities, out);
        return TAI_OK;
    }
    char *world = strchr(entities, '{');
    spawns found = {0};
    if (world != NULL) {
        (void)fputs(scenario == HL_WITH_FLAGS ? "{\n\"defaultctf\" \"1\"" : "{", out);
        char *end = world + strcspn(world, "}");
        (void)fprintf(out, "%.*s}", (int)(end - world - 1), world + 1);
        take_spawns(end, out, &found);
    }
    if (found.count < LEAST_SPAWNS) {
        return tai_fail(error, TAI_ERR_INPUT, "the map has fewer than %d spawns", LEAST_SPAWNS);
    }
    sort(&found);
    if (scenario == HL_WITH_FLAGS) {
        put_flags(out, &found);
    } else {
        put_round(out, &found, scenario);
    }
    return TAI_OK;
}

tai_status hl_scenario_text(const char *map_path, hl_scenario scenario, const char *more,
                            char **text, tai_error *error)
{
    char *map = NULL;
    size_t length = 0;
    *text = NULL;
    tai_status status = read_file(map_path, LARGEST_MAP, &map, &length, error);
    if (status != TAI_OK) {
        return status;
    }
    /* A map starts with its version, and the offset and length of its entities. */
    uint32_t header[3] = {0};
    memcpy(header, map, length >= sizeof header ? sizeof header : 0);
    size_t size = 0;
    FILE *out = open_memstream(text, &size);
    if (out == NULL) {
        status = tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    } else if (header[1] == 0 || (uint64_t)header[1] + header[2] > length) {
        status = tai_fail(error, TAI_ERR_INPUT, "%s is not a Half-Life map", map_path);
    } else {
        map[header[1] + header[2]] = '\0';
        status = write_entities(map + header[1], scenario, out, error);
        (void)fprintf(out, "\n%s", more != NULL ? more : "");
    }
    if (out != NULL) {
        (void)fclose(out);
    }
    free(map);
    return status;
}

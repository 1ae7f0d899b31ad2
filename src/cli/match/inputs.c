#include "cli/match/inputs.h"

#include "cli/rosters.h"
#include "hosts/arena/builtin_maps.h"
#include "hosts/common/read_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 16 << 20 };

static tai_status find_mode(const char *name, const arena_mode **mode, tai_error *error)
{
    char names[TAI_TEXT_SIZE] = "";
    for (size_t i = 0; i < arena_mode_count; i++) {
        if (strcasecmp(arena_modes[i]->name, name) == 0) {
            *mode = arena_modes[i];
            return TAI_OK;
        }
        const size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                       arena_modes[i]->name);
    }
    return tai_fail(error, TAI_ERR_INPUT, "the arena has no mode \"%s\"; it has %s", name, names);
}

static tai_status load_map(const char *name, arena_map *map, tai_error *error)
{
    const embedded_file *builtin = embedded_find(arena_builtin_maps, name);
    if (builtin != NULL) {
        const arena_text text = {builtin->name, builtin->text, builtin->length};
        return arena_map_parse(map, &text, error);
    }
    if (strchr(name, '/') == NULL && access(name, F_OK) != 0) {
        char names[TAI_TEXT_SIZE];
        embedded_list_names(arena_builtin_maps, names, sizeof names);
        return tai_fail(error, TAI_ERR_INPUT, "%s: no such file, and not a built-in map (%s)", name,
                        names);
    }
    char *bytes = NULL;
    size_t length = 0;
    tai_status status = read_file(name, MAX_FILE_BYTES, &bytes, &length, error);
    if (status == TAI_OK) {
        status = arena_map_parse(map, &(arena_text){name, bytes, length}, error);
    }
    free(bytes);
    return status;
}

static tai_status load_script(const char *path, match_inputs *inputs, tai_error *error)
{
    char *bytes = NULL;
    size_t length = 0;
    tai_status status = read_file(path, MAX_FILE_BYTES, &bytes, &length, error);
    if (status == TAI_OK) {
        const arena_text text = {path, bytes, length};
        status = arena_script_parse(&inputs->script, &text, &inputs->map, error);
    }
    free(bytes);
    return status;
}

tai_status match_inputs_load(match_inputs *inputs, const match_names *names, tai_error *error)
{
    *inputs = (match_inputs){0};
    tai_status status = find_mode(names->mode, &inputs->mode, error);
    if (status == TAI_OK) {
        status = load_map(names->map, &inputs->map, error);
    }
    for (int team = 0; team < ARENA_TEAMS && status == TAI_OK; team++) {
        if (names->rosters[team] != NULL) {
            status = cli_load_roster(names->rosters[team], &inputs->rosters[team], error);
        }
    }
    if (status == TAI_OK && names->orders != NULL) {
        status = load_script(names->orders, inputs, error);
    }
    return status;
}

void match_inputs_free(match_inputs *inputs)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        tai_roster_destroy(inputs->rosters[team]);
    }
    arena_script_free(&inputs->script);
    arena_map_free(&inputs->map);
}

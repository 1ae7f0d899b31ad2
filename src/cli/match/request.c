#include "cli/match/request.h"

#include "cli/rosters.h"
#include "common/files.h"
#include "hosts/arena/generator.h"
#include "hosts/arena/map.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILE_BYTES = 16 << 20, DECIMAL = 10 };

tai_status match_find_mode(const char *name, const arena_mode **mode, tai_error *error)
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

static void note_size(void *user, const tai_roster_value *value)
{
    if (strcmp(value->key, "size") == 0) {
        *(int *)user = (int)value->number;
    }
}

int match_side_size(arena_side side, const arena_mode *mode, const char *map)
{
    if (side.size == TAI_FILL_ROSTER) {
        tai_roster_describe(side.roster, mode->name, map, note_size, &side.size);
    }
    return side.size;
}

void match_sides(const match_inputs *inputs, int size, arena_side sides[ARENA_TEAMS])
{
    sides[TAI_TEAM_RED] = (arena_side){inputs->rosters[TAI_TEAM_RED], size};
    sides[TAI_TEAM_BLUE] =
        (arena_side){inputs->rosters[TAI_TEAM_BLUE], inputs->mode->teamless ? 0 : size};
}

static tai_status generate_map(const char *name, const arena_mode *mode,
                               const arena_side sides[ARENA_TEAMS], arena_map *map,
                               tai_error *error)
{
    const char *digits = name + strlen(ARENA_GENERATED_PREFIX);
    errno = 0;
    arena_generator_def def = {.source = name,
                               .seed = strtoull(digits, NULL, DECIMAL),
                               .team_size = 1,
                               .broad = mode->needs_breadth};
    if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0' || errno != 0) {
        return tai_fail(
            error, TAI_ERR_INPUT,
            "%s: a generated map takes a whole number, as in " ARENA_GENERATED_PREFIX "7", name);
    }
    for (int team = 0; team < ARENA_TEAMS; team++) {
        const int size = match_side_size(sides[team], mode, name);
        def.team_size = size > def.team_size ? size : def.team_size;
    }
    return arena_map_generate(map, &def, error);
}

tai_status match_load_map(const char *name, const arena_mode *mode,
                          const arena_side sides[ARENA_TEAMS], arena_map *map, tai_error *error)
{
    if (strncasecmp(name, ARENA_GENERATED_PREFIX, strlen(ARENA_GENERATED_PREFIX)) == 0) {
        return generate_map(name, mode, sides, map, error);
    }
    const embedded_file *builtin = embedded_find(arena_builtin_maps, name);
    if (builtin != NULL) {
        const arena_text text = {builtin->name, builtin->text, builtin->length};
        return arena_map_parse(map, &text, error);
    }
    if (tai_sys_file_name(name) == name && !tai_sys_exists(name)) {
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

static const char DEFAULT_ROSTER[] = "default";

static bool has_own_blue_roster(const match_names *names)
{
    const char *red = names->rosters[TAI_TEAM_RED];
    const char *blue = names->rosters[TAI_TEAM_BLUE];
    return blue != NULL && strcmp(blue, DEFAULT_ROSTER) != 0 &&
           (red == NULL || strcmp(blue, red) != 0);
}

tai_status match_inputs_load(match_inputs *inputs, const match_names *names, tai_error *error)
{
    *inputs = (match_inputs){0};
    tai_status status = match_find_mode(names->mode, &inputs->mode, error);
    if (status == TAI_OK && inputs->mode->teamless && has_own_blue_roster(names)) {
        return tai_fail(
            error, TAI_ERR_INPUT,
            "%s has no teams, so it takes one roster: give it as --red, and leave out --blue",
            inputs->mode->name);
    }
    for (int team = 0; team < ARENA_TEAMS && status == TAI_OK; team++) {
        const char *name = names->rosters[team];
        const char *first = names->rosters[0];
        if (team > 0 && name != NULL && first != NULL && strcmp(name, first) == 0) {
            inputs->rosters[team] = inputs->rosters[0];
        } else if (name != NULL) {
            status = cli_load_roster(name, &inputs->rosters[team], error);
        }
    }
    if (status == TAI_OK) {
        arena_side sides[ARENA_TEAMS];
        match_sides(inputs, names->size, sides);
        status = match_load_map(names->map, inputs->mode, sides, &inputs->map, error);
    }
    if (status == TAI_OK && names->orders != NULL) {
        status = load_script(names->orders, inputs, error);
    }
    return status;
}

void match_inputs_free(match_inputs *inputs)
{
    for (int team = 1; team < ARENA_TEAMS; team++) {
        if (inputs->rosters[team] != inputs->rosters[0]) {
            tai_roster_destroy(inputs->rosters[team]);
        }
    }
    tai_roster_destroy(inputs->rosters[0]);
    arena_script_free(&inputs->script);
    arena_map_free(&inputs->map);
}

enum { DEFAULT_SECONDS = 300, DEFAULT_SEED = 1 };

match_request match_request_defaults(void)
{
    return (match_request){
        .names = {.mode = arena_modes[0]->name,
                  .map = ARENA_DEFAULT_MAP,
                  .rosters = {DEFAULT_ROSTER, DEFAULT_ROSTER},
                  .size = TAI_FILL_ROSTER},
        .seconds = DEFAULT_SECONDS,
        .seed = DEFAULT_SEED,
    };
}

tai_status match_request_start_capture(match_request *request, tai_error *error)
{
    const match_names *names = &request->names;
    const char *const inputs[] = {
        embedded_find(arena_builtin_maps, names->map) != NULL ? NULL : names->map, names->orders,
        cli_roster_path(names->rosters[TAI_TEAM_RED]),
        cli_roster_path(names->rosters[TAI_TEAM_BLUE])};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++) {
        if (replay_capture_spare(&request->capture, inputs[i], error) != TAI_OK) {
            return TAI_ERR_INPUT;
        }
    }
    return replay_capture_start(&request->capture, "arena", error);
}

arena_match_def match_request_def(const match_request *request, const match_inputs *inputs)
{
    arena_match_def def = {
        .map = &inputs->map,
        .mode = inputs->mode,
        .script = &inputs->script,
        .seconds = request->seconds,
        .seed = request->seed,
        .recording = request->capture.recording,
    };
    match_sides(inputs, request->names.size, def.sides);
    return def;
}

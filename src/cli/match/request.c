#include "cli/match/request.h"

#include "cli/rosters.h"

enum { DEFAULT_SECONDS = 300, DEFAULT_SEED = 1 };

match_request match_request_defaults(void)
{
    return (match_request){
        .names = {.mode = arena_modes[0]->name,
                  .map = ARENA_DEFAULT_MAP,
                  .rosters = {"default", "default"},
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
    return (arena_match_def){
        .map = &inputs->map,
        .mode = inputs->mode,
        .sides = {{inputs->rosters[TAI_TEAM_RED], request->names.size},
                  {inputs->rosters[TAI_TEAM_BLUE], request->names.size}},
        .script = &inputs->script,
        .seconds = request->seconds,
        .seed = request->seed,
        .recording = request->capture.recording,
    };
}

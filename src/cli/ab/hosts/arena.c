#include "cli/ab/host.h"
#include "cli/match/request.h"

static void watch(arena_match *match, ab_result results[AB_SIDES])
{
    ab_squad_meter meters[AB_SIDES] = {0};
    while (arena_match_tick(match)) {
        for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
            ab_squad_meter_update(&meters[team], match->bridge.world, team, ARENA_TICK_MS,
                                  &results[team]);
        }
    }
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        results[team].score = match->game.teams[team].score;
        results[team].kills = match->game.teams[team].kills;
        results[team].stuck_ms = (double)match->bridge.stuck_ms[team];
        results[team].alive_ms = (double)match->bridge.alive_ms[team];
    }
}

static void hear(void *user, const arena_event *event)
{
    const rig_listener *listener = user;
    if (event->kind == ARENA_EVENT_WARNING) {
        listener->warn(listener->user, event->text);
    }
}

static tai_status play(const ab_fixture *fixture, ab_result results[AB_SIDES], tai_error *error)
{
    arena_map map = {0};
    rig_listener listener = fixture->listener;
    arena_match_def def = {
        .map = &map,
        .sides = {{fixture->rosters[TAI_TEAM_RED], fixture->bots},
                  {fixture->rosters[TAI_TEAM_BLUE], fixture->bots}},
        .seconds = fixture->seconds,
        .seed = fixture->seed,
        .listener = {hear, &listener},
    };
    arena_match *match = NULL;
    if (match_find_mode(fixture->mode, &def.mode, error) != TAI_OK) {
        return error->status;
    }
    /* Without teams both rosters' bots meet in one fight, and blue has to be asked for. */
    if (def.mode->teamless) {
        def.sides[TAI_TEAM_BLUE].size =
            match_side_size(def.sides[TAI_TEAM_BLUE], def.mode, fixture->map);
    }
    const bool ready = match_load_map(fixture->map, def.mode, def.sides, &map, error) == TAI_OK &&
                       arena_match_create(&def, &match, error) == TAI_OK;
    if (ready) {
        watch(match, results);
    }
    arena_match_destroy(match);
    arena_map_free(&map);
    return ready ? TAI_OK : error->status;
}

const ab_host ab_host_arena = {.name = "arena",
                               .default_maps = "gen:1-20",
                               .unused = "diving, dodging, hooking, tricks",
                               .play = play};

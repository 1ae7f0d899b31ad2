#include "fuzz/support/skirmish.h"

#include "fuzz/support/target.h"

#include <math.h>

enum { STEP_MS = 250, STRIDE = 110, LENGTH = 3000 };

tai_world *skirmish_open(const tai_roster *roster, const char *mode, const char *red_objective,
                         const char *blue_objective)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.max_players = SKIRMISH_PLAYERS;
    def.max_objectives = def.max_items = 4;
    def.join_gap_ms = 0;
    tai_world *world = NULL;
    MUST(tai_world_create(&def, &world, NULL) == TAI_OK);
    const tai_weapon_def rifle = {.size = sizeof rifle,
                                  .name = "rifle",
                                  .rating = 0.6F,
                                  .best_range = 1000,
                                  .max_range = LENGTH};
    MUST(tai_world_set_weapon(world, 0, &rifle, NULL) == TAI_OK);
    MUST(tai_team_set_roster(world, TAI_TEAM_RED, roster) == TAI_OK);
    MUST(tai_team_set_roster(world, TAI_TEAM_BLUE, roster) == TAI_OK);
    MUST(tai_world_set_map(world, "field", mode, NULL) == TAI_OK);
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        const tai_objective_def objective = {
            .size = sizeof objective,
            .name = team == TAI_TEAM_RED ? red_objective : blue_objective,
            .kind = mode[0] == 'c' ? TAI_OBJECTIVE_CARRY : TAI_OBJECTIVE_HOLD,
            .owner = team,
            .position = tai_vec((float)team * LENGTH, 0, 0),
            .radius = STRIDE};
        tai_objective_id id;
        (void)tai_objective_add(world, &objective, &id, NULL);
    }
    return world;
}

static void move(tai_world *world, int slot)
{
    const tai_player_id id = tai_player_in_slot(world, slot);
    tai_player_info info = {.size = sizeof info};
    tai_player_facts facts = {.size = sizeof facts};
    tai_intent intent = {.size = sizeof intent};
    if (tai_player_get(world, id, &info) != TAI_OK ||
        tai_player_recall(world, id, &facts) != TAI_OK) {
        return;
    }
    if (!facts.alive) {
        facts.alive = true;
        facts.weapons = 1;
        facts.position = tai_vec((float)info.team * LENGTH, (float)slot * STRIDE, 0);
    } else if (tai_bot_intent(world, id, &intent) == TAI_OK && intent.moving) {
        MUST(isfinite(tai_length(intent.aim)));
        const tai_vec3 way = tai_unit(tai_sub(intent.waypoint, facts.position));
        facts.position = tai_add(facts.position, tai_scale(way, intent.speed * STRIDE));
    }
    MUST(tai_player_report(world, id, &facts) == TAI_OK);
}

void skirmish_play(tai_world *world, int steps)
{
    for (int step = 0; step < steps; step++) {
        for (int slot = 0; slot < SKIRMISH_PLAYERS; slot++) {
            move(world, slot);
        }
        tai_world_step(world, STEP_MS);
        tai_event event = {.size = sizeof event};
        while (tai_world_next_event(world, &event)) {
            fuzz_expect_line(event.text);
        }
    }
}

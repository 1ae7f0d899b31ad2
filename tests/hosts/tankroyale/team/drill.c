#include "hosts/tankroyale/team/drill.h"

#include <criterion/criterion.h>
#include <string.h>

field game;
static tai_roster *roster;

void drill_open(field_kind enemies)
{
    drill_open_with(enemies, "[bot Vesna]\n[bot Odo]\n[bot Marit]\n", 1000);
}

void drill_open_with(field_kind enemies, const char *roster_text, float arena_size)
{
    tai_error error;
    cr_assert_eq(
        tai_roster_parse(roster_text, strlen(roster_text), "roster", NULL, &roster, &error), TAI_OK,
        "%s", error.message);
    field_open(&game, (field_def){{FIELD_TEAM, enemies}, 3, arena_size, arena_size, 1, roster});
    drill_start_round();
}

void drill_close(void)
{
    field_close(&game);
    tai_roster_destroy(roster);
    roster = NULL;
}

void drill_start_round(void)
{
    field_start_round(&game);
    for (int id = game.def.size + 1; id <= 2 * game.def.size; id++) {
        game.tanks[id].energy = 5000;
    }
    drill_run(20);
}

void drill_run(int turns)
{
    for (int i = 0; i < turns; i++) {
        if (!field_step(&game)) {
            cr_assert_fail("the round ended in turn %d", game.turn);
        }
    }
}

void drill_order(int leader, const char *line)
{
    char reply[TAI_TEXT_SIZE];
    cr_assert(tank_crew_leads(crew_of(leader)));
    cr_assert_eq(tank_crew_hear(crew_of(leader), line, reply), TAI_OK, "%s: %s", line, reply);
}

float drill_farthest_from(int id, const tai_vec3 *spot, int turns)
{
    float farthest = 0;
    for (int i = 0; i < turns; i++) {
        drill_run(1);
        farthest = fmaxf(farthest, tai_distance(game.tanks[id].body.at, *spot));
    }
    return farthest;
}

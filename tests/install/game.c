/* The least that a game does with teamai. It is compiled as C and as C++. */
#include <teamai/teamai.h>

#include <stdio.h>

int main(void)
{
    static const char text[] = "[team]\nsize = 2\n";
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    tai_roster *roster = NULL;
    tai_world *world = NULL;
    tai_error error;
    if (tai_roster_parse(text, sizeof text - 1, "text", NULL, &roster, &error) != TAI_OK ||
        tai_world_create(&def, &world, &error) != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        tai_roster_destroy(roster);
        return 1;
    }
    const tai_status status = tai_team_set_roster(world, TAI_TEAM_RED, roster);
    tai_world_step(world, 20);
    tai_world_destroy(world);
    tai_roster_destroy(roster);
    return status == TAI_OK ? 0 : 1;
}

/* Measures navigation and item goals on a real Quake II server. See docs/navigation.md. */
#include "hosts/quake2/rig/server.h"

#include <stdlib.h>
#include <string.h>

enum { TOURS = 4, SEEDS = 4, MATCH_S = 120, MINUTE_MS = 60000 };

static tai_error error;
static q2_server server;

static void require(tai_status status)
{
    if (status != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        q2_server_close(&server);
        exit(EXIT_FAILURE);
    }
}

static void add_results(const char *subject, const char *const keys[], double sums[])
{
    for (int i = 0; keys[i]; i++) {
        sums[i] += q2_server_result(&server, subject, keys[i]);
    }
}

static void measure_reach(const char *map)
{
    static const char *const keys[] = {"items", "reached", "travel_ms", "deaths", NULL};
    double sums[4] = {0};
    for (uint64_t seed = 1; seed <= TOURS; seed++) {
        const q2_server_def def = {.game = strstr(map, "ctf") ? "ctf" : "baseq2",
                                   .map = map,
                                   .seed = seed,
                                   .seconds = MATCH_S};
        q2_server_close(&server);
        require(q2_server_prepare(&server, &def, &error));
        require(rig_folder_copy(&server.folder, "baseq2/game.so", TEAMAI_TOUR, &error));
        require(q2_server_start(&server, &def, &error));
        require(q2_server_finish(&server, &error));
        add_results("tour", keys, sums);
    }
    printf("%-10s %5.0f %6.1f%% %7.1f %6.0f %6.0f %6.0f\n", server.map, sums[0] / TOURS,
           100 * sums[1] / sums[0], sums[2] / sums[1] / 1000, sums[3],
           q2_server_result(&server, "tour", "nodes"), q2_server_result(&server, "tour", "links"));
    (void)fflush(stdout);
}

static void play(const char *map, uint64_t seed, const int sizes[2], const char *const disabled[2])
{
    char rosters[2][TAI_TEXT_SIZE];
    for (int team = 0; team < 2; team++) {
        (void)snprintf(rosters[team], sizeof rosters[team], "[team]\nsize = %d\n%s%s", sizes[team],
                       disabled[team] ? "disable = " : "", disabled[team] ? disabled[team] : "");
    }
    q2_server_close(&server);
    require(q2_server_play(&server,
                           &(q2_server_def){.game = "baseq2",
                                            .map = map,
                                            .team_rosters = {rosters[0], rosters[1]},
                                            .seed = seed,
                                            .seconds = MATCH_S},
                           &error));
}

/* A lone bot without the technique, and then three with it against three without, sides swapped. */
static void measure_technique(const char *word, char *const maps[], int map_count)
{
    static const char *const keys[] = {"items",      "player_ms", "item_goals_reached",
                                       "item_goals", "deaths",    NULL};
    double alone[5] = {0};
    double with[5] = {0};
    double without[5] = {0};
    for (int match = 0; match < SEEDS * map_count; match++) {
        const char *map = maps[match / SEEDS];
        const int lacking = match % 2;
        play(map, 1 + (uint64_t)match % SEEDS, (int[]){1, 0}, (const char *[]){word, NULL});
        add_results("red", keys, alone);
        play(map, 1 + (uint64_t)match % SEEDS / 2, (int[]){3, 3},
             (const char *[]){lacking == 0 ? word : NULL, lacking == 1 ? word : NULL});
        add_results(tai_team_colour((tai_team)lacking), keys, without);
        add_results(tai_team_colour((tai_team)(1 - lacking)), keys, with);
    }
    /* The interval takes the two counts of deaths as Poisson. */
    const double edge = without[4] / with[4];
    const double doubt = exp(1.96 * sqrt(1 / without[4] + 1 / with[4]));
    printf("%-11s %9.1f %9.0f%% %7.2f %7.2f %5.2f-%.2f\n", word ? word : "(nothing)",
           alone[0] * MINUTE_MS / alone[1], 100 * alone[2] / alone[3], with[0] / without[0], edge,
           edge / doubt, edge * doubt);
    (void)fflush(stdout);
}

int main(int argc, char *argv[])
{
    static const char *const words[] = {
        NULL,     "routing",   "claims",   "budgets", "bans",  "repicking", "stocking",
        "timing", "penalties", "recovery", "diving",  "lifts", "strafejump"};
    if (argc > 2 && strcmp(argv[1], "reach") == 0) {
        puts("map        items reached  s each deaths  nodes  links");
        for (int given = 2; given < argc; given++) {
            measure_reach(argv[given]);
        }
    } else if (argc > 2 && strcmp(argv[1], "techniques") == 0) {
        puts("disabled    items/min completion   items   kills 95% interval");
        for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
            measure_technique(words[i], argv + 2, argc - 2);
        }
    } else {
        (void)fputs("Usage: quake2_navigation reach|techniques MAP.bsp...\n", stderr);
        return 2;
    }
    q2_server_close(&server);
    return EXIT_SUCCESS;
}

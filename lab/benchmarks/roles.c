/* Measures what a human's words are worth to her team in the arena. See docs/results.md.
 * Usage: roles_benchmark [MATCHES [FIRST_MAP [ROLE]]] */
#include "hosts/arena/generator.h"
#include "lab/orders/player.h"

#include <stdio.h>
#include <stdlib.h>

enum { TEAM_SIZE = 4, SECONDS = 180, CALLOUT_GAP_MS = 5000, REMINDER_MS = 60000 };

typedef struct role {
    const char *title;
    const arena_mode *mode;
    lab_role play;
    int post; /* -1: her team's base */
    const char *words;
} role;

static const role ROLES[] = {{"ctf", &arena_mode_ctf, LAB_GUARD, -1, "I defend"},
                             {"ctf", &arena_mode_ctf, LAB_RAIDER, -1, "I attack"},
                             {"dom", &arena_mode_dom, LAB_GUARD, 0, "I hold A"},
                             {"bomb", &arena_mode_bomb, LAB_GUARD, 1, "I take B"}};

typedef enum talk { SILENT, STATES_HER_ROLE, CALLS_OUT_TOO, TALK_COUNT } talk;

static void require(tai_status status, const tai_error *error)
{
    if (status != TAI_OK) {
        (void)fprintf(stderr, "roles_benchmark: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void speak(const lab_player *ana, const role *own, talk how, uint32_t *called_at_ms)
{
    arena_match *match = ana->match;
    const uint32_t now_ms = match->game.time_ms;
    if (how != SILENT && now_ms % REMINDER_MS == 10 * ARENA_TICK_MS) {
        (void)arena_bridge_say(&match->bridge, ana->body, own->words);
    }
    const int enemies = how == CALLS_OUT_TOO && now_ms >= *called_at_ms + CALLOUT_GAP_MS
                            ? lab_player_count_enemies(ana)
                            : 0;
    if (enemies > 0) {
        char line[TAI_TEXT_SIZE];
        (void)snprintf(line, sizeof line, "%d here", enemies);
        (void)arena_bridge_say(&match->bridge, ana->body, line);
        *called_at_ms = now_ms;
    }
}

/* Her team's points: 1 for a win and a half for a draw. She plays each side in turn. */
static double play(const arena_map *map, const role *own, talk how, uint64_t seed)
{
    const tai_team team = seed % 2 == 0 ? TAI_TEAM_RED : TAI_TEAM_BLUE;
    const arena_match_def def = {.map = map,
                                 .mode = own->mode,
                                 .sides = {{NULL, TEAM_SIZE}, {NULL, TEAM_SIZE}},
                                 .guests = 1,
                                 .seconds = SECONDS,
                                 .seed = seed};
    arena_match *match = NULL;
    lab_player ana;
    tai_error error;
    require(arena_match_create(&def, &match, &error), &error);
    if (!lab_player_join(&ana, match, team, own->play, own->post < 0 ? (int)team : own->post)) {
        require(tai_fail(&error, TAI_ERR_MEMORY, "the human cannot join"), &error);
    }
    for (uint32_t called_at_ms = 0; arena_match_tick(match);) {
        speak(&ana, own, how, &called_at_ms);
        lab_player_step(&ana);
    }
    const int lead = match->game.teams[team].score - match->game.teams[arena_opponent(team)].score;
    lab_player_free(&ana);
    arena_match_destroy(match);
    return lead == 0 ? 0.5 : lead > 0;
}

/* Over matches that are paired by map and seed. */
typedef struct tally {
    int count;
    double silent;
    double gain[TALK_COUNT], squared_gain[TALK_COUNT];
} tally;

static void add(tally *sums, const double points[TALK_COUNT])
{
    sums->count++;
    sums->silent += points[SILENT];
    for (int how = STATES_HER_ROLE; how < TALK_COUNT; how++) {
        const double gain = points[how] - points[SILENT];
        sums->gain[how] += gain;
        sums->squared_gain[how] += gain * gain;
    }
}

static void print_row(const char *title, const char *words, const tally *sums)
{
    const double count = sums->count;
    printf("|%s|%s|%.1f%%|", title, words, 100 * sums->silent / count);
    for (int how = STATES_HER_ROLE; how < TALK_COUNT; how++) {
        const double mean = sums->gain[how] / count;
        const double variance = (sums->squared_gain[how] - count * mean * mean) / (count - 1);
        printf("%+.1f ± %.1f|", 100 * mean, 100 * 1.96 * sqrt(variance / count));
    }
    putchar('\n');
    (void)fflush(stdout);
}

static void measure(const role *own, long matches, long first_map, tally *all)
{
    tally sums = {0};
    for (long i = 0; i < matches; i++) {
        const arena_generator_def def = {"generated", (uint64_t)(first_map + i / 2), TEAM_SIZE,
                                         own->mode->needs_breadth};
        arena_map map = {0};
        tai_error error;
        double points[TALK_COUNT];
        require(arena_map_generate(&map, &def, &error), &error);
        for (talk how = SILENT; how < TALK_COUNT; how++) {
            points[how] = play(&map, own, how, (uint64_t)(2 * first_map + i));
        }
        arena_map_free(&map);
        add(&sums, points);
        add(all, points);
    }
    print_row(own->title, own->words, &sums);
}

int main(int argc, char **argv)
{
    enum { ROLE_COUNT = sizeof ROLES / sizeof *ROLES };
    const long matches = argc > 1 ? strtol(argv[1], NULL, 10) : 300;
    const long first_map = argc > 2 ? strtol(argv[2], NULL, 10) : 1001;
    const long only = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
    if (argc > 4 || matches < 2 || matches > INT16_MAX || first_map < 0 || first_map > INT16_MAX ||
        only < 0 || only > ROLE_COUNT) {
        (void)fprintf(stderr, "Usage: roles_benchmark [MATCHES [FIRST_MAP [1-%d]]]\n", ROLE_COUNT);
        return 2;
    }
    tally all = {0};
    puts("|Mode|She says|Share when silent|Gain from her word|With callouts too|\n|-|-|-|-|-|");
    for (int i = 0; i < ROLE_COUNT; i++) {
        if (only == 0 || only == i + 1) {
            measure(&ROLES[i], matches, first_map, &all);
        }
    }
    if (only == 0) {
        print_row("All", "", &all);
    }
    return EXIT_SUCCESS;
}

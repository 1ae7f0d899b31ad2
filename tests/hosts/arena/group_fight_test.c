/* Fixed scenes of one life each, in which two groups make for the same room. */
#include "hosts/arena/fixture.h"

#include <stdlib.h>

enum { USUAL_SCENES = 60, SCENE_MS = 40000 };

static const char ROOM[] = "#################################################\n"
                           "###############...................###############\n"
                           "###############...................###############\n"
                           "###############...................###############\n"
                           "###############.........1.........###############\n"
                           "#rr...........................................bb#\n"
                           "#rr...........................................bb#\n"
                           "#...............................................#\n"
                           "###############.........2.........###############\n"
                           "###############...................###############\n"
                           "###############...................###############\n"
                           "###############...................###############\n"
                           "#################################################\n";

static const char LONERS[] = "disable = spacing, focus, sharing";

typedef struct scene {
    int sizes[ARENA_TEAMS];
    uint32_t blue_gap_ms; /* between one blue's setting out and the next's */
    bool rockets;
    const char *blue_settings;
} scene;

/* True while both teams have someone who has not died. */
static bool keep_rules(arena_game *game, const scene *rules, int left[ARENA_TEAMS])
{
    uint32_t blue_start_ms = 0;
    left[TAI_TEAM_RED] = left[TAI_TEAM_BLUE] = 0;
    for (arena_body *body = game->bodies; body < game->bodies + game->slots; body++) {
        if (!body->alive) {
            const uint32_t start_ms = body->team == TAI_TEAM_BLUE ? blue_start_ms : 0;
            body->ready_ms = body->deaths > 0 ? UINT32_MAX : start_ms;
        }
        blue_start_ms += body->team == TAI_TEAM_BLUE ? rules->blue_gap_ms : 0;
        body->rockets = rules->rockets ? ARENA_ROCKETS_PER_PACK : 0;
        left[body->team] += body->deaths == 0;
    }
    return left[TAI_TEAM_RED] > 0 && left[TAI_TEAM_BLUE] > 0;
}

/* The percentage of scenes in which red has more left. TEAMAI_SCENES asks for more of them. */
static int red_wins(scene rules)
{
    const char *asked = getenv("TEAMAI_SCENES");
    const int scenes = asked ? (int)strtol(asked, NULL, 10) : USUAL_SCENES;
    int wins = 0;
    for (int seed = 0; seed < scenes; seed++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = ROOM,
                                          .mode = &arena_mode_dom,
                                          .sizes = {rules.sizes[0], rules.sizes[1]},
                                          .seed = (uint64_t)seed,
                                          .settings = {NULL, rules.blue_settings}});
        arena_game *game = &fixture.match->game;
        int left[ARENA_TEAMS];
        arena_bridge_step(&fixture.match->bridge); /* the bots join */
        while (keep_rules(game, &rules, left) && game->time_ms < SCENE_MS) {
            arena_match_tick(fixture.match);
        }
        wins += left[TAI_TEAM_RED] > left[TAI_TEAM_BLUE];
        close_match(&fixture);
    }
    cr_assert_gt(scenes, 0);
    cr_log_info("|%s|%s|%d%%|", criterion_current_test->name, rules.rockets ? "rockets" : "rifles",
                100 * wins / scenes);
    return 100 * wins / scenes;
}

Test(group_fight, two_beat_one)
{
    cr_expect_geq(red_wins((scene){.sizes = {2, 1}}), 90);
    cr_expect_geq(red_wins((scene){.sizes = {2, 1}, .rockets = true}), 85);
}

Test(group_fight, four_together_beat_four_who_come_two_seconds_apart)
{
    cr_expect_geq(red_wins((scene){.sizes = {4, 4}, .blue_gap_ms = 2000}), 85);
    cr_expect_geq(red_wins((scene){.sizes = {4, 4}, .blue_gap_ms = 2000, .rockets = true}), 70);
}

Test(group_fight, a_group_beats_as_many_who_fight_as_loners)
{
    cr_expect_geq(red_wins((scene){.sizes = {4, 4}, .blue_settings = LONERS}), 65);
}

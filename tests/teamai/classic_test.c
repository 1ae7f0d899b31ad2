#include "support/observe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TestSuite(reassess, .fini = stage_close);

/* Red has one freelancer. */
static void open_with_a_freelancer(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_objective("home", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 0));
    stage_objective("away", TAI_OBJECTIVE_HOLD, BLUE, 0, at(9000, 0));
    stage_bots(RED, "A");
}

static void expect_verdict(int limit_s, int remaining_s, int own, int enemy, const char *expected)
{
    stage.match.time_limit_s = (float)limit_s;
    stage.match.remaining_s = (float)remaining_s;
    stage.match.score[RED] = own;
    stage.match.score[BLUE] = enemy;
    stage_run(5000);
    const tai_squad_info squad = squad_of(stage_actor("A"));
    cr_expect_str_eq(tai_squad_order_name(squad.order), expected,
                     "%d to %d with %d of %d s left gave %s", own, enemy, remaining_s, limit_s,
                     tai_squad_order_name(squad.order));
    cr_expect_str_eq(squad.objective_name, strcmp(expected, "defend") == 0 ? "home" : "away");
}

Test(reassess, every_threshold_of_lead_and_clock)
{
    /* The verdicts for leads of -3 to 3. */
    static const struct {
        int limit_s, remaining_s;
        char verdicts[8];
    } clocks[] = {{0, 0, "AFFFFFD"},       {0, 179, "AFFFFFD"},    {1200, 1200, "AFFFDDD"},
                  {1200, 1199, "AFFFDDD"}, {1200, 600, "AFFFDDD"}, {1200, 181, "AFFFDDD"},
                  {1200, 180, "AFFFDDD"},  {1200, 179, "AAAFDDD"}, {1200, 1, "AAAFDDD"},
                  {1200, 0, "AAAFDDD"},    {180, 180, "AFFFDDD"},  {180, 179, "AAAFDDD"},
                  {120, 120, "AAAFDDD"}};
    static const char *const words[] = {['A'] = "attack", ['D'] = "defend", ['F'] = "freelance"};
    static const int enemy_scores[] = {0, -3, 50};
    open_with_a_freelancer("orders = freelance\nchat = off");
    for (size_t clock = 0; clock < sizeof clocks / sizeof *clocks; clock++) {
        for (int i = 0; i < 3 * 7; i++) {
            const int enemy = enemy_scores[i / 7];
            expect_verdict(clocks[clock].limit_s, clocks[clock].remaining_s, enemy + i % 7 - 3,
                           enemy, words[(size_t)clocks[clock].verdicts[i % 7]]);
        }
    }
}

Test(reassess, the_table_of_cases)
{
    FILE *file = fopen(TEAMAI_SOURCE_DIR "/tests/teamai/reassess-cases.tsv", "r");
    cr_assert_not_null(file);
    open_with_a_freelancer("orders = freelance");
    char line[128];
    int rows = -1; /* the first is the heading */
    while (fgets(line, sizeof line, file)) {
        int numbers[4];
        char *rest = line;
        for (int i = 0; i < 4; i++) {
            numbers[i] = (int)strtol(rest, &rest, 10);
        }
        if (rows++ >= 0) {
            expect_verdict(numbers[0], numbers[1], numbers[2], numbers[3], strtok(rest, "\t\r\n"));
        }
    }
    (void)fclose(file);
    cr_expect_gt(rows, 0);
}

Test(reassess, extreme_scores_do_not_overflow)
{
    open_with_a_freelancer("orders = freelance");
    expect_verdict(0, 0, INT32_MAX, INT32_MIN, "defend");
    expect_verdict(0, 0, INT32_MIN, INT32_MAX, "attack");
}

Test(reassess, runs_every_five_seconds_and_announces_changes_only)
{
    open_with_a_freelancer("orders = freelance");
    stage.match.score[RED] = 3;
    STAGE_KEEP(4980, count_events(TAI_EVENT_STRATEGY) == 0);
    stage_step();
    cr_expect_str_eq(last_text(TAI_EVENT_STRATEGY), "ahead by 3, so the freelancers defend");

    stage.match.score[RED] = 0;
    STAGE_KEEP(4980, count_events(TAI_EVENT_STRATEGY) == 1);
    stage_step();
    EXPECT_SQUADS(RED, "freelance away: A*");
    STAGE_KEEP(11000, count_events(TAI_EVENT_STRATEGY) == 2);
}

Test(reassess, the_roster_sets_the_period)
{
    open_with_a_freelancer("orders = freelance\nreassess_seconds = 1");
    stage.match.score[BLUE] = 3;
    stage_run(1000);
    EXPECT_SQUADS(RED, "attack away: A*");
}

Test(reassess, moves_the_newest_freelance_squad_and_nothing_else)
{
    open_with_a_freelancer("orders = attack, freelance, freelance, freelance, freelance");
    stage_bots(RED, "BCDE");
    stage.match.score[RED] = 3;
    stage_run(5000);
    EXPECT_SQUADS(RED, "defend home: E* | freelance away: D C B* | attack away: A*");
}

Test(reassess, defending_freelancers_swap_between_two_empty_objectives)
{
    open_with_a_freelancer("orders = freelance");
    stage_objective("gate", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 500));
    stage.match.score[RED] = 3;
    for (int round = 0; round < 4; round++) {
        stage_run(5000);
        EXPECT_SQUADS(RED, round % 2 == 0 ? "defend home: A*" : "defend gate: A*");
    }
}

Test(reassess, with_nothing_to_defend_the_objective_stays)
{
    open_with_a_freelancer("orders = freelance");
    stage.props[0].facts.disabled = true;
    stage.match.score[RED] = 3;
    stage_run(5000);
    EXPECT_SQUADS(RED, "attack away: A*");
}

Test(reassess, the_lead_is_over_the_best_rival)
{
    stage_open((stage_def){.roster = "orders = freelance", .team_count = 3});
    stage_objective("home", TAI_OBJECTIVE_HOLD, RED, 0, at(0, 0));
    stage_objective("away", TAI_OBJECTIVE_HOLD, BLUE, 0, at(9000, 0));
    stage_bots(RED, "A");
    stage.match.score[TAI_TEAM_GREEN] = 8;
    expect_verdict(0, 0, 5, 0, "attack");
}

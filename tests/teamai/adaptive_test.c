#include "support/observe.h"

#include <string.h>

TestSuite(draft, .fini = stage_close);

enum { SETTLED_MS = 11000, REACTION_MS = 700 };

static actor *post_bot(const char *name, float x)
{
    actor *bot = stage_bot(RED, name, at(x, 1000));
    bot->pinned = true;
    return bot;
}

/* A stands beside the red flag, and B, C and D ever nearer the blue one. */
static void line_up(const char *roster)
{
    stage_open((stage_def){.strategy = "adaptive", .roster = roster});
    stage_pitch();
    post_bot("D", 7000);
    post_bot("C", 4500);
    post_bot("B", 2000);
    post_bot("A", 800);
    stage_run(SETTLED_MS);
}

/* The first letters of the red bots whose squads have that objective. */
static const char *serving(const char *objective)
{
    static char letters[STAGE_ACTORS + 1];
    int count = 0;
    for (char name[] = "A"; name[0] <= 'D'; name[0]++) {
        if (strcmp(squad_of(stage_actor(name)).objective_name, objective) == 0) {
            letters[count++] = name[0];
        }
    }
    letters[count] = '\0';
    return letters;
}

#define IS_SERVED(objective, letters) (strcmp(serving(objective), letters) == 0)

static void hear(const actor *enemy)
{
    cr_assert_eq(tai_player_report_noise(stage.world, enemy->id, 2000), TAI_OK);
}

Test(draft, the_nearest_bot_guards_and_the_rest_attack)
{
    line_up(NULL);
    cr_expect_str_eq(serving("red flag"), "A");
    cr_expect_str_eq(serving("blue flag"), "BCD");
    cr_expect_str_eq(info_of(stage_actor("A")).squad_reason,
                     "red flag needs a guard; picked from 1 s away");
}

Test(draft, a_bot_that_has_never_spawned_is_not_judged_by_its_position)
{
    stage_open((stage_def){.strategy = "adaptive"});
    stage_pitch();
    post_bot("D", 7000)->facts.alive = false;
    post_bot("C", 4500)->facts.alive = false;
    post_bot("B", 2000)->facts.alive = false;
    post_bot("A", 800)->facts.alive = false;
    stage_run(REACTION_MS);
    for (char name[] = "A"; name[0] <= 'D'; name[0]++) {
        stage_actor(name)->facts.alive = true;
    }
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "A"));
}

Test(draft, status_gives_the_cause_without_the_old_distance)
{
    line_up(NULL);
    stage_order(stage_human(RED, "Ana", at(6000, 900)), "A status");
    stage_step();
    cr_expect_str_eq(last_text(TAI_EVENT_REPLY), "Defending red flag (red flag needs a guard).");
}

Test(draft, a_slightly_nearer_bot_does_not_displace_the_guard_but_a_much_nearer_one_does)
{
    line_up(NULL);
    stage_actor("A")->facts.position = at(2900, 1000);
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "A"));
    stage_actor("A")->facts.position = at(6000, 1000);
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", "B"));
}

Test(draft, enemies_heard_near_the_flag_bring_the_help_that_can_arrive_in_time)
{
    line_up(NULL);
    stage_wall(0, 700, 9000, 750);
    hear(stage_human(BLUE, "X", at(300, 300)));
    hear(stage_human(BLUE, "Y", at(300, 400)));
    hear(stage_human(BLUE, "Z", at(300, 500)));
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "AB"));
    cr_expect_str_eq(info_of(stage_actor("B")).squad_reason,
                     "3 enemies seen near red flag; picked from 3 s away");
    STAGE_AWAIT(20000, IS_SERVED("red flag", "A"));
}

Test(draft, one_bot_attacks_however_many_enemies_are_near_the_flag)
{
    line_up(NULL);
    stage_actor("C")->facts.position = at(2100, 1000);
    stage_actor("D")->facts.position = at(2200, 1000);
    stage_run(REACTION_MS);
    stage_wall(0, 700, 9000, 750);
    for (char name[] = "V"; name[0] <= 'Z'; name[0]++) {
        hear(stage_human(BLUE, name, at(300, 300)));
    }
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "ABC"));
    STAGE_KEEP(2000, IS_SERVED("blue flag", "D"));
}

Test(draft, enemies_that_nobody_has_sensed_change_nothing)
{
    line_up(NULL);
    stage_wall(0, 700, 9000, 750);
    stage_human(BLUE, "X", at(300, 300));
    stage_human(BLUE, "Y", at(300, 400));
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "A"));
}

Test(draft, a_death_on_the_scoreboard_voids_a_report)
{
    line_up("reassess_seconds = 1");
    stage_wall(0, 700, 9000, 750);
    actor *intruder = stage_human(BLUE, "X", at(300, 300));
    hear(intruder);
    hear(stage_human(BLUE, "Y", at(300, 400)));
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "AB"));
    stage_kill(intruder);
    stage_spawn(intruder, at(300, 300));
    STAGE_AWAIT(SETTLED_MS + 500, IS_SERVED("red flag", "A"));
}

Test(draft, a_theft_sends_half_the_team_at_once_and_all_when_we_have_their_flag)
{
    line_up(NULL);
    stage_take(RED_FLAG, stage_human(BLUE, "X", at(500, 1000)));
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "AB"));
    stage_take(BLUE_FLAG, stage_actor("D"));
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "ABC"));
}

Test(draft, a_bot_that_has_just_moved_is_not_moved_again)
{
    line_up(NULL);
    stage_take(RED_FLAG, stage_human(BLUE, "X", at(500, 1000)));
    STAGE_AWAIT(REACTION_MS, IS_SERVED("red flag", "AB"));
    stage_return(RED_FLAG);
    stage_remove(stage_actor("X"));
    STAGE_KEEP(7000, IS_SERVED("red flag", "AB"));
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", "A"));
}

Test(draft, without_events_a_theft_waits_for_the_timer)
{
    line_up("disable = events");
    stage_run(4500);
    stage_take(RED_FLAG, stage_human(BLUE, "X", at(500, 1000)));
    STAGE_KEEP(4000, IS_SERVED("red flag", "A"));
    STAGE_AWAIT(1000, IS_SERVED("red flag", "AB"));
}

Test(draft, a_human_who_stands_by_the_flag_frees_the_guard)
{
    line_up(NULL);
    actor *human = stage_human(RED, "Ana", at(600, 900));
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", ""));
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", ""));
    human->facts.position = at(6000, 900);
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", "A"));
}

Test(draft, a_humans_order_binds_until_the_bot_is_dismissed)
{
    line_up(NULL);
    const actor *human = stage_human(RED, "Ana", at(6000, 900));
    stage_order(human, "A attack");
    stage_order(human, "B follow me");
    stage_take(RED_FLAG, stage_human(BLUE, "X", at(500, 1000)));
    stage_run(REACTION_MS);
    STAGE_KEEP(2 * SETTLED_MS, IS_SERVED("blue flag", "A") || IS_SERVED("blue flag", "AD"));
    cr_expect_eq(squad_of(stage_actor("B")).order, TAI_SQUAD_HUMAN);
    stage_order(human, "A dismiss");
    STAGE_AWAIT(SETTLED_MS, serving("red flag")[0] == 'A');
}

Test(draft, a_named_bots_roster_orders_bind_and_count)
{
    line_up("[bot A]\norders = attack\n[bot D]\norders = defend");
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "D"));
}

Test(draft, defenders_split_between_the_open_targets_by_distance)
{
    stage_open((stage_def){.mode = "assault", .strategy = "adaptive"});
    stage_objective("west", TAI_OBJECTIVE_USE, RED, 1, at(500, 1000));
    stage_objective("east", TAI_OBJECTIVE_USE, RED, 1, at(8500, 1000));
    stage_objective("later", TAI_OBJECTIVE_USE, RED, 0, at(4500, 1000))->facts.disabled = true;
    stage_floor(9000, 2000);
    post_bot("A", 8000);
    post_bot("B", 7500);
    post_bot("C", 1500);
    post_bot("D", 1000);
    stage_run(2 * SETTLED_MS);
    cr_expect_str_eq(serving("east"), "AB");
    cr_expect_str_eq(serving("west"), "CD");
}

Test(draft, with_no_objectives_the_team_is_one_freelance_squad)
{
    stage_open((stage_def){.mode = "tdm", .strategy = "adaptive"});
    stage_bots(RED, "ABCD");
    stage_run(REACTION_MS);
    cr_expect_eq(squad_of(stage_actor("A")).order, TAI_SQUAD_FREELANCE);
    cr_expect_eq(squad_of(stage_actor("A")).member_count, 4);
}

#include "support/observe.h"

#include <stdio.h>
#include <string.h>

TestSuite(commander, .fini = stage_close);

/* By SPREAD_MS, the enemy could be anywhere. */
enum { SPREAD_MS = 31000, SETTLED_MS = 11000, REACTION_MS = 700 };

static actor *post_bot(const char *name, float x)
{
    actor *bot = stage_bot(RED, name, at(x, 1000));
    bot->pinned = true;
    return bot;
}

/* A stands beside the red flag, and B, C and D ever nearer the blue one. The four enemies, W to Z,
 * are behind a wall in their own corner. */
static void line_up(const char *more)
{
    char roster[1024];
    (void)snprintf(roster, sizeof roster, "%s%s", STAGE_DOCTRINE, more ? more : "");
    stage_open((stage_def){.strategy = "adaptive", .roster = roster});
    stage_pitch();
    stage_wall(0, 700, 9000, 750);
    post_bot("D", 7000);
    post_bot("C", 4500);
    post_bot("B", 2000);
    post_bot("A", 800);
    for (char name[] = "W"; name[0] <= 'Z'; name[0]++) {
        stage_human(BLUE, name, at(8900, 100));
    }
    stage_run(SPREAD_MS);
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

/* The enemies named come to the red flag's side of the map, and are heard there. */
static void raid(const char *letters)
{
    for (; *letters != '\0'; letters++) {
        actor *enemy = stage_actor((char[]){*letters, '\0'});
        enemy->facts.position = at(300, 300);
        tai_player_report(stage.world, enemy->id, &enemy->facts);
        cr_assert_eq(tai_player_report_noise(stage.world, enemy->id, 2000), TAI_OK);
    }
}

Test(commander, the_nearest_bot_guards_and_the_reason_names_what_was_compared)
{
    line_up(NULL);
    cr_expect_str_eq(serving("red flag"), "A");
    cr_expect_str_eq(serving("blue flag"), "BCD");
    const char *start = "1 on red flag, 3 on blue flag: ";
    const tai_player_info guard = info_of(stage_actor("A"));
    cr_expect(strncmp(guard.squad_reason, start, strlen(start)) == 0 &&
                  strstr(guard.squad_reason, "% against ") && strstr(guard.squad_reason, "% for "),
              "%s", guard.squad_reason);
    stage_order(stage_human(RED, "Ana", at(6000, 900)), "A status");
    stage_step();
    cr_expect(strstr(last_text(TAI_EVENT_REPLY), guard.squad_reason));
}

Test(commander, a_reason_never_passes_for_current_once_the_facts_have_changed)
{
    line_up(NULL);
    stage_take(BLUE_FLAG, stage_actor("D"));
    stage_run(REACTION_MS);
    cr_expect_str_eq(info_of(stage_actor("D")).squad_reason, "it has the blue flag");
    const tai_player_info during = info_of(stage_actor("A"));
    cr_expect_null(strstr(during.squad_reason, "3 on blue flag"), "%s", during.squad_reason);

    stage_return(BLUE_FLAG);
    stage_step();
    const tai_player_info at_once = info_of(stage_actor("A"));
    cr_expect_str_neq(at_once.squad_reason, during.squad_reason);
    stage_run(REACTION_MS);
    cr_expect_null(strstr(info_of(stage_actor("A")).squad_reason, "earlier"));
    cr_expect_not_null(strstr(info_of(stage_actor("D")).squad_reason, "% against "));
}

Test(commander, without_news_a_reason_says_that_it_is_from_earlier)
{
    line_up("disable = events\n");
    stage_take(RED_FLAG, stage_actor("W"));
    stage_step();
    stage_order(stage_human(RED, "Ana", at(6000, 900)), "B status");
    stage_step();
    cr_expect_not_null(strstr(last_text(TAI_EVENT_REPLY), "(earlier: 1 on red flag"), "%s",
                       last_text(TAI_EVENT_REPLY));
}

Test(commander, a_bot_that_has_never_spawned_is_not_judged_by_its_position)
{
    stage_open((stage_def){.strategy = "adaptive", .roster = STAGE_DOCTRINE});
    stage_pitch();
    post_bot("D", 7000)->facts.alive = false;
    post_bot("C", 4500)->facts.alive = false;
    post_bot("B", 2000)->facts.alive = false;
    post_bot("A", 800)->facts.alive = false;
    stage_run(REACTION_MS);
    for (char name[] = "A"; name[0] <= 'D'; name[0]++) {
        stage_actor(name)->facts.alive = true;
    }
    STAGE_AWAIT(REACTION_MS, serving("red flag")[0] == 'A');
}

Test(commander, a_slightly_nearer_bot_does_not_displace_the_guard_but_a_much_nearer_one_does)
{
    line_up(NULL);
    stage_actor("A")->facts.position = at(2200, 1000);
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "A"));
    stage_actor("A")->facts.position = at(8000, 1000);
    stage_actor("B")->facts.position = at(800, 1000);
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", "B"));
}

/* How many guard after `happen`, summed over commanders that care less or more for their flag. */
static size_t guards_after(void (*happen)(void))
{
    size_t guards = 0;
    for (int tenths = 1; tenths <= 7; tenths++) {
        char roster[128];
        (void)snprintf(roster, sizeof roster,
                       "[team ctf]\ndoctrine_switch_cost = 0.01\ndoctrine_guard_worth = %de-1",
                       tenths);
        line_up(roster);
        happen();
        guards += strlen(serving("red flag"));
    }
    return guards;
}

static void nothing(void)
{
    stage_run(SETTLED_MS);
}

static void hear_raiders(void)
{
    raid("XYZ");
    stage_run(REACTION_MS);
}

Test(commander, enemies_heard_near_the_flag_bring_help_at_once)
{
    cr_expect_gt(guards_after(hear_raiders), guards_after(nothing));
}

Test(commander, enemies_that_nobody_has_sensed_change_nothing)
{
    line_up(NULL);
    stage_actor("X")->facts.position = stage_actor("Y")->facts.position = at(300, 300);
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "A"));
}

Test(commander, someone_attacks_whatever_guarding_is_worth)
{
    stage_open((stage_def){.strategy = "adaptive", .roster = "doctrine_guard_worth = 4"});
    stage_pitch();
    const actor *lone = post_bot("A", 600);
    stage_human(BLUE, "X", at(8900, 100));
    stage.match.score[RED] = 1;
    stage_run(REACTION_MS);
    STAGE_KEEP(SETTLED_MS, squad_of(lone).order == TAI_SQUAD_ATTACK);
}

Test(commander, a_lead_is_guarded)
{
    line_up(NULL);
    stage.match.score[RED] = 1;
    STAGE_AWAIT(SETTLED_MS, IS_SERVED("red flag", "AB"));
}

/* For half a minute. Then the raider dies, and starts again from afar. */
static void suffer_raids(void)
{
    for (int second = 0; second < 30; second++) {
        raid("X");
        stage_run(1000);
    }
    stage_kill(stage_actor("X"));
    stage_run(600);
    stage_spawn(stage_actor("X"), at(8900, 100));
    stage_run(SPREAD_MS);
}

Test(commander, an_enemy_that_keeps_rushing_is_met_by_more_guards)
{
    cr_expect_gt(guards_after(suffer_raids), guards_after(nothing));
}

/* For a minute it never comes, and is heard at its own flag. */
static void find_it_at_home(void)
{
    for (int second = 0; second < 60; second++) {
        for (char name[] = "W"; name[0] <= 'Z'; name[0]++) {
            tai_player_report_noise(stage.world, stage_actor(name)->id, 3000);
        }
        stage_run(1000);
    }
}

Test(commander, an_enemy_that_sits_at_home_is_met_by_more_attackers)
{
    cr_expect_lt(guards_after(find_it_at_home), guards_after(nothing));
}

Test(commander, a_theft_sends_hunters_at_once)
{
    line_up("[team ctf]\ndoctrine_switch_cost = 0.01");
    stage_take(RED_FLAG, stage_actor("X"));
    STAGE_AWAIT(REACTION_MS, strlen(serving("red flag")) >= 2);
    const size_t hunters = strlen(serving("red flag"));
    stage_return(RED_FLAG);
    STAGE_AWAIT(REACTION_MS, strlen(serving("red flag")) < hunters);
}

Test(commander, without_events_a_theft_waits_for_the_timer)
{
    line_up("disable = events");
    stage_run(4500);
    stage_take(RED_FLAG, stage_actor("X"));
    STAGE_KEEP(4000, IS_SERVED("red flag", "A"));
    STAGE_AWAIT(1000, strlen(serving("red flag")) >= 2);
}

static void post_a_human(void)
{
    stage_human(RED, "Ana", at(600, 900));
    stage_run(20000 + SETTLED_MS);
}

Test(commander, a_human_who_stands_by_the_flag_frees_a_guard)
{
    cr_expect_lt(guards_after(post_a_human), guards_after(nothing));
}

Test(commander, a_squad_that_all_goes_to_another_objective_stays_a_squad)
{
    stage_open((stage_def){.mode = "dom", .strategy = "adaptive", .roster = STAGE_DOCTRINE});
    prop *west = stage_objective("west", TAI_OBJECTIVE_HOLD, TAI_TEAM_NONE, 0, at(500, 1000));
    prop *east = stage_objective("east", TAI_OBJECTIVE_HOLD, RED, 0, at(8500, 1000));
    stage_floor(9000, 2000);
    const actor *bot = post_bot("A", 4000);
    stage_run(REACTION_MS);
    const tai_squad_id squad = info_of(bot).squad;
    west->facts.owner = RED;
    east->facts.owner = BLUE;
    STAGE_AWAIT(SETTLED_MS, strcmp(squad_of(bot).objective_name, "east") == 0);
    cr_expect_eq(info_of(bot).squad.bits, squad.bits);
}

Test(commander, a_humans_order_binds_until_the_bot_is_dismissed)
{
    line_up(NULL);
    const actor *human = stage_human(RED, "Ana", at(6000, 900));
    stage_order(human, "A attack");
    stage_order(human, "B follow me");
    stage_take(RED_FLAG, stage_actor("X"));
    stage_run(REACTION_MS);
    STAGE_KEEP(2 * SETTLED_MS, IS_SERVED("blue flag", "A") || IS_SERVED("blue flag", "AD"));
    cr_expect_eq(squad_of(stage_actor("B")).order, TAI_SQUAD_HUMAN);
    stage_order(human, "A dismiss");
    STAGE_AWAIT(SETTLED_MS, serving("red flag")[0] == 'A');
}

Test(commander, a_named_bots_roster_orders_bind_and_count)
{
    line_up("[bot A]\norders = attack\n[bot D]\norders = defend");
    STAGE_KEEP(SETTLED_MS, IS_SERVED("red flag", "D"));
}

Test(commander, defenders_split_between_the_open_targets_by_distance)
{
    stage_open((stage_def){.mode = "assault", .strategy = "adaptive", .roster = STAGE_DOCTRINE});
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

Test(commander, with_no_objectives_everyone_is_in_a_freelance_squad)
{
    stage_open((stage_def){
        .mode = "tdm", .strategy = "adaptive", .roster = "[team]\ndoctrine_squad_share = 0.5"});
    stage_bots(RED, "ABCD");
    stage_run(REACTION_MS);
    for (const char *name = "A\0B\0C\0D\0"; *name; name += 2) {
        cr_expect_eq(squad_of(stage_actor(name)).order, TAI_SQUAD_FREELANCE);
        cr_expect_geq(squad_of(stage_actor(name)).member_count, 2);
    }
}

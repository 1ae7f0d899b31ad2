/* What a game needs whose own bots carry out the tasks. */
#include "support/observe.h"

#include <string.h>

TestSuite(own_bots, .fini = stage_close);

static actor *lone_attacker(stage_def def)
{
    def.roster = "orders = attack";
    stage_open(def);
    stage_pitch();
    return stage_bot(RED, "A", at(3000, 1000));
}

Test(own_bots, a_bot_sees_where_the_game_says_it_looks)
{
    for (int armed = 0; armed <= 1; armed++) {
        for (int side = -1; side <= 1; side += 2) {
            actor *bot = lone_attacker((stage_def){0});
            bot->pinned = true;
            bot->facts.weapons = armed ? bot->facts.weapons : 0;
            stage_step();
            bot->facts.facing = at(-1, 0);
            const actor *enemy = stage_human(BLUE, "E", at(3000 + 600 * (float)side, 1000));
            stage_run(1000);
            cr_expect_eq(targets(bot, enemy), side < 0);
        }
    }
}

Test(own_bots, aim_begins_at_the_eye)
{
    actor *bot = lone_attacker((stage_def){0});
    bot->pinned = true;
    bot->facts.eye_height = 300;
    stage_human(BLUE, "E", at(3400, 1000));
    STAGE_AWAIT(3000, intent_of(bot).fire);
    cr_expect_float_eq(intent_of(bot).aim.z, -0.6, 0.1);
}

Test(own_bots, aim_ends_at_the_chest)
{
    actor *bot = lone_attacker((stage_def){0});
    bot->pinned = true;
    stage_human(BLUE, "E", at(3400, 1000))->facts.chest_height = -300;
    STAGE_AWAIT(3000, intent_of(bot).fire);
    cr_expect_float_eq(intent_of(bot).aim.z, -0.6, 0.1);
}

Test(own_bots, aim_allows_for_the_move_that_comes_before_the_shot)
{
    actor *bot = lone_attacker((stage_def){0});
    bot->facts.fire_delay_s = 0.5F;
    stage_human(BLUE, "E", at(3400, 1000));
    bot->pinned = true;
    for (int step = 0; step < 100; step++) {
        bot->facts.velocity.z = 600;
        stage_step();
    }
    cr_expect_float_eq(intent_of(bot).aim.z, -0.6, 0.1);
}

Test(own_bots, a_footstep_does_not_hide_a_shot)
{
    actor *bot = lone_attacker((stage_def){0});
    const actor *enemy = stage_human(BLUE, "E", at(1500, 1000));
    tai_player_report_noise(stage.world, enemy->id, 2000);
    tai_player_report_noise(stage.world, enemy->id, 100);
    STAGE_AWAIT(200, targets(bot, enemy));
}

/* Like a duel of the game's own: to and fro, gaining no ground. */
static bool keeps_its_task(actor *bot, float sway)
{
    bot->pinned = true;
    stage_run(200);
    bool kept = true;
    for (int i = 0; i < 1500; i++) {
        bot->facts.position = at(3000, 1000 + sway * (float)(i / 20 % 2));
        stage_step();
        kept &= task_of(bot) == TAI_TASK_ATTACK;
    }
    return kept;
}

Test(own_bots, a_bot_that_the_game_keeps_busy_keeps_its_task)
{
    actor *unarmed = lone_attacker((stage_def){0});
    unarmed->facts.weapons = 0;
    cr_expect(keeps_its_task(unarmed, 0));
    cr_expect(keeps_its_task(lone_attacker((stage_def){.game_walks = true}), 60));
    actor *bot = lone_attacker((stage_def){0});
    bot->facts.busy = true;
    cr_expect(keeps_its_task(bot, 60));
    cr_expect_not(keeps_its_task(lone_attacker((stage_def){0}), 60));
}

Test(own_bots, the_game_can_say_that_there_is_no_way)
{
    const actor *bot = lone_attacker((stage_def){.game_walks = true});
    STAGE_AWAIT(20000, heads_for(bot, BLUE_FLAG->home));
    stage_run(200);
    cr_assert_eq(tai_bot_report_no_way(stage.world, bot->id), TAI_OK);
    STAGE_AWAIT(300, task_of(bot) != TAI_TASK_ATTACK);
}

Test(own_bots, a_bot_does_not_go_back_and_forth_between_goals_with_no_way)
{
    const actor *bot = lone_attacker((stage_def){.game_walks = true});
    STAGE_AWAIT(20000, heads_for(bot, BLUE_FLAG->home));
    stage_run(200);
    for (int refusal = 0; refusal < 3; refusal++) {
        cr_assert_eq(tai_bot_report_no_way(stage.world, bot->id), TAI_OK);
        stage_run(400);
        cr_assert_neq(task_of(bot), TAI_TASK_ATTACK, "after refusal %d", refusal);
    }
}

Test(own_bots, a_task_has_its_radius_stance_and_watch)
{
    stage_open((stage_def){.roster = "orders = defend"});
    stage_pitch();
    const actor *guard = stage_bot(RED, "A", at(1000, 1000));
    stage_run(500);
    const tai_player_info info = info_of(guard);
    cr_expect_eq(info.task_stance, TAI_STANCE_GUARD);
    cr_expect_gt(info.task_radius, 0);
    cr_expect_float_eq(tai_length(info.task_watch), 1, 0.01);
}

Test(own_bots, the_next_point_leads_round_a_wall)
{
    stage_open((stage_def){.roster = "orders = attack", .game_walks = true});
    stage_wall(1400, -100, 1600, 1600);
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(2500, 200));
    stage_floor(3000, 2000);
    actor *bot = stage_bot(RED, "A", at(1000, 200));
    bot->pinned = true;
    stage_run(2000);
    const tai_vec3 next = info_of(bot).task_next;
    cr_expect(next.x < 1400 && next.y > 600 && distance_to(bot, next) < 900);
}

/* The eastern half is a long way round from everywhere. */
static float winding(void *user, tai_vec3 from, tai_vec3 to)
{
    (void)user;
    return tai_distance(from, to) / 440 + (from.x > 1000 ? 60.0F : 0.0F);
}

static float walled_off(void *user, tai_vec3 from, tai_vec3 to)
{
    (void)user, (void)from, (void)to;
    return -1;
}

static void ask_for_a_guard(void *user, const tai_world *world, tai_team team, tai_needs *needs)
{
    (void)user, (void)team;
    tai_needs_add(needs, tai_objective_in_slot(world, 0), 1, "it needs a guard");
}

Test(own_bots, the_games_travel_times_decide_who_is_sent)
{
    for (int told = 0; told <= 1; told++) {
        stage_open(
            (stage_def){.travel_seconds = told ? winding : NULL, .roster = "orders = freelance"});
        const tai_strategy_def def = {
            .size = sizeof def, .name = "one", .reassess = ask_for_a_guard};
        cr_assert_eq(tai_strategy_add(stage.world, &def, NULL), TAI_OK);
        cr_assert_eq(tai_team_set_strategy(stage.world, RED, "one", NULL), TAI_OK);
        stage_objective("flag", TAI_OBJECTIVE_CARRY, RED, 0, at(900, 0));
        const actor *near = stage_bot(RED, "A", at(1500, 0));
        const actor *far = stage_bot(RED, "B", at(-3000, 0));
        stage_run(300);
        cr_expect_eq(squad_of(told ? far : near).order, TAI_SQUAD_DEFEND);
        cr_expect_eq(squad_of(told ? near : far).order, TAI_SQUAD_FREELANCE);
    }
}

Test(own_bots, a_warning_says_where)
{
    stage_open((stage_def){.roster = "orders = attack", .travel_seconds = walled_off});
    stage_objective("tower", TAI_OBJECTIVE_USE, BLUE, 0, at(900, 70));
    stage_bot(RED, "A", at(0, 0))->pinned = true;
    STAGE_AWAIT(5000, count_events(TAI_EVENT_WARNING) > 0);
    cr_expect(strstr(last_text(TAI_EVENT_WARNING), "tower (900 70 0) from where A is (0 0 0)"));
    cr_expect_eq(stage.events[stage.event_count - 1].point.y, 70);
}

Test(own_bots, a_strategy_is_chosen_by_a_call)
{
    tai_error error;
    stage_open((stage_def){.mode = "tdm", .strategy = "classic"});
    cr_expect_eq(tai_team_set_strategy(stage.world, RED, "clever", &error), TAI_ERR_ARGUMENT);
    cr_expect(strstr(error.message, "adaptive, classic"));
    cr_expect_eq(tai_team_set_strategy(stage.world, TAI_TEAM_GREEN, NULL, &error),
                 TAI_ERR_ARGUMENT);
    cr_expect_eq(tai_team_set_strategy(stage.world, RED, "Adaptive", NULL), TAI_OK);
    stage_change_map("next", "tdm");
    cr_expect(tai_team_uses(stage.world, RED, "draft"));
    cr_expect_eq(tai_team_set_strategy(stage.world, RED, NULL, NULL), TAI_OK);
    cr_expect_not(tai_team_uses(stage.world, RED, "draft"));
}

Test(own_bots, another_programs_bot_is_neither_followed_nor_obeyed)
{
    stage_open((stage_def){.roster = "orders = follow"});
    const tai_player_def def = {.size = sizeof def, .name = "Other", .is_other_bot = true};
    tai_player_id other;
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    cr_assert_eq(tai_player_add(stage.world, &def, &other, NULL), TAI_OK);
    cr_expect_neq(squad_of(bot).order, TAI_SQUAD_HUMAN);
    cr_expect_eq(tai_player_say(stage.world, other, "all follow"), TAI_ERR_NOT_AN_ORDER);
    const actor *human = stage_human(RED, "Ana", at(0, 500));
    cr_expect_eq(squad_of(bot).leader.bits, human->id.bits);
}

Test(own_bots, a_host_adds_a_technique_that_rosters_can_disable)
{
    static const char text[] = "[team]\ndisable = Sliding, hooking";
    tai_roster *roster;
    stage_open((stage_def){0});
    cr_expect_eq(tai_roster_parse(text, strlen(text), "", stage.world, &roster, NULL),
                 TAI_ERR_INPUT);
    cr_expect_eq(tai_technique_add(stage.world, "hearing", NULL), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_technique_add(stage.world, "sliding", NULL), TAI_OK);
    cr_assert_eq(tai_roster_parse(text, strlen(text), "", stage.world, &roster, NULL), TAI_OK);
    tai_team_set_roster(stage.world, RED, roster);
    cr_expect(!tai_team_uses(stage.world, RED, "sliding") &&
              tai_team_uses(stage.world, BLUE, "sliding"));
    cr_expect_not(tai_team_uses(stage.world, BLUE, "slidng"));
    stage_bot(RED, "A", at(0, 0));
    stage_step();
    cr_expect_str_eq(last_text(TAI_EVENT_WARNING), "disable: this game has no \"hooking\"");
    tai_team_set_roster(stage.world, RED, NULL);
    tai_roster_destroy(roster);
}

Test(own_bots, the_version_is_the_projects)
{
    cr_expect_str_eq(tai_version(), TEAMAI_PROJECT_VERSION);
}

/* Two ways from node 0 to the goal at node 2: by node 1, and the long way by node 3. */
static actor *at_a_fork(tai_team team, const tai_link_ends *ends)
{
    static const tai_node nodes[] = {
        {{0, 0, 0}, 0}, {{1000, 0, 0}, 0}, {{2000, 0, 0}, 0}, {{1000, 2000, 0}, 0}};
    static const tai_link links[] = {{0, 1, 2, TAI_LINK_WALK},
                                     {1, 2, 2, TAI_LINK_JUMP_PAD},
                                     {0, 3, 5, TAI_LINK_WALK},
                                     {3, 2, 5, TAI_LINK_WALK},
                                     {1, 0, 2, TAI_LINK_WALK}};
    const tai_graph_def graph = {.size = sizeof graph,
                                 .nodes = nodes,
                                 .node_count = 4,
                                 .links = links,
                                 .link_count = 5,
                                 .link_ends = ends,
                                 .link_ends_count = ends ? 1 : 0};
    stage_open((stage_def){.roster = "orders = attack"});
    stage_objective("goal", TAI_OBJECTIVE_HOLD, TAI_TEAM_NONE, 0, at(2000, 0));
    cr_assert_eq(tai_world_set_graph(stage.world, &graph, NULL), TAI_OK);
    return stage_bot(team, "A", at(0, 0));
}

Test(own_bots, a_link_is_closed_to_one_team_while_a_bot_is_on_its_way)
{
    for (tai_team team = RED; team <= BLUE; team++) {
        const actor *bot = at_a_fork(team, NULL);
        stage_run(500);
        cr_assert_eq(tai_world_switch_link(stage.world, 1, 2, RED, false, NULL), TAI_OK);
        float farthest = 0;
        STAGE_AWAIT(20000, (farthest = fmaxf(farthest, bot->facts.position.y),
                            distance_to(bot, at(2000, 0)) < 150));
        cr_expect_eq(farthest > 900, team == RED);
    }
    tai_error error;
    cr_expect_eq(tai_world_switch_link(stage.world, 2, 1, RED, true, &error), TAI_ERR_ARGUMENT);
    cr_expect(strstr(error.message, "no link from node 2 to node 1"));
}

Test(own_bots, a_link_is_crossed_from_its_take_off_to_its_landing)
{
    const tai_link_ends ends = {1, at(1700, -300), at(1900, 300)};
    const actor *bot = at_a_fork(RED, &ends);
    STAGE_AWAIT(6000, intent_of(bot).link == TAI_LINK_JUMP_PAD);
    cr_expect_lt(distance_to(bot, ends.take_off), 50);
    cr_expect_eq(intent_of(bot).waypoint.y, 300);
    STAGE_AWAIT(2000, intent_of(bot).link == TAI_LINK_WALK);
    cr_expect_lt(distance_to(bot, ends.landing), 50);
    STAGE_AWAIT(1000, distance_to(bot, at(2000, 0)) < 150);
}

Test(own_bots, a_bot_that_the_game_takes_across_a_link_is_not_sent_back_to_its_take_off)
{
    const tai_link_ends ends = {1, at(1200, -100), at(1900, 0)};
    actor *bot = at_a_fork(RED, &ends);
    STAGE_AWAIT(6000, intent_of(bot).waypoint.y == ends.take_off.y);
    bot->facts.position = at(1700, 0);
    bot->pinned = true;
    STAGE_AWAIT(200, intent_of(bot).waypoint.x >= 2000);
}

static int drawn[TAI_DRAW_ENEMIES + 1];
static tai_vec3 last_label;

static void count_line(void *user, tai_draw_layer layer, tai_vec3 from, tai_vec3 to)
{
    (void)user, (void)from, (void)to;
    drawn[layer]++;
}

static void note_label(void *user, tai_draw_layer layer, tai_vec3 where, const char *text)
{
    (void)user;
    drawn[layer] += layer == TAI_DRAW_ENEMIES && strcmp(text, "Seen: 0 s ago") == 0;
    last_label = where;
}

Test(own_bots, a_team_draws_its_plans_and_only_the_enemies_that_it_knows)
{
    lone_attacker((stage_def){0});
    stage_bot(RED, "B", at(3000, 800));
    stage_human(BLUE, "Seen", at(4500, 1000));
    stage_human(BLUE, "Unseen", at(8900, 100));
    stage_run(300);
    tai_drawer drawer = {.size = sizeof drawer, .line = count_line, .label = note_label};
    cr_assert_eq(tai_world_draw(stage.world, RED, &drawer, NULL), TAI_OK);
    cr_expect(drawn[TAI_DRAW_PATHS] > 4 && drawn[TAI_DRAW_POSTS] > 0);
    cr_expect(drawn[TAI_DRAW_SQUADS] == 1 && drawn[TAI_DRAW_ENEMIES] == 1);
    drawer.layers = TAI_DRAW_ENEMIES;
    tai_world_draw(stage.world, RED, &drawer, NULL);
    cr_expect(drawn[TAI_DRAW_SQUADS] == 1 && last_label.x == 4500);
}

/* The proxy between the two doubles. Each test runs in a process of its own. */
#include "engine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SETTLED = 40, TOP = DOUBLE_CLIENTS - 1, TIME_LIMIT_S = 60 };

static const char ANNA[] = "\\name\\Anna\\skin\\male/ctf_r";

static int bots_in(const char *skin)
{
    int count = 0;
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        const double_edict *player = player_in(slot);
        count += player->shared.in_use && strncmp(player->name, "[BOT]", 5) == 0 &&
                 strstr(player->skin, skin) != NULL;
    }
    return count;
}

static bool bots_are(int red, int blue)
{
    engine_run(SETTLED);
    return bots_in("ctf_r") == red && bots_in("ctf_b") == blue;
}

static void start(const char *roster)
{
    engine_write_file("teamai/roster.ini", roster);
    EXPECT(engine_map());
    engine_run(SETTLED);
}

static void join_as_anna(void)
{
    EXPECT(engine_connect(0, ANNA));
    engine_begin(0);
    engine_run(SETTLED);
}

/* The traps */

static void the_engine_reads_the_games_own_table(void)
{
    EXPECT(engine_map());
    EXPECT(table->edict_size == sizeof(double_edict) && table->edict_count == DOUBLE_CLIENTS + 3);
    EXPECT(bots_are(4, 4));
}

static void bots_take_the_top_slots_and_think_once_a_frame(void)
{
    start("[team]\nsize = 1");
    EXPECT(player_in(TOP)->shared.in_use && !player_in(TOP - 2)->shared.in_use);
    const int before_ms = player_in(TOP)->thought_ms;
    engine_run(10);
    EXPECT(player_in(TOP)->thought_ms - before_ms == 10 * Q2_FRAME_MS);
}

static void messages_reach_humans_whole_and_bots_never(void)
{
    start("[team]\nsize = 2");
    join_as_anna();
    EXPECT(printed("[message 4 Anna]") == 1 && printed("[message") == 1);
    EXPECT(printed("Welcome, Anna") == 1 && printed("100% Anna") == 1);
}

static void a_human_takes_a_bots_slot_and_gives_it_back(void)
{
    start("");
    join_as_anna();
    EXPECT(strcmp(player_in(0)->name, "Anna") == 0 && player_in(0)->thought_ms == 0);
    EXPECT(bots_are(3, 4));
    engine_drop(0);
    EXPECT(bots_are(4, 4));
}

static void a_slot_is_lent_while_a_client_loads_for_too_long(void)
{
    start("");
    EXPECT(engine_connect(0, ANNA));
    engine_run(100);
    EXPECT(!player_in(0)->shared.in_use);
    engine_run(600);
    EXPECT(bots_are(4, 4));
    engine_begin(0);
    EXPECT(strcmp(player_in(0)->name, "Anna") == 0 && bots_are(3, 4));
}

static void the_core_takes_every_item_of_the_map(void)
{
    start("");
    EXPECT(bots_are(4, 4) && printed("ignore some items") == 0);
}

static void a_cache_that_cannot_be_written_is_named_as_the_survey_begins(void)
{
    EXPECT(unsetenv("TEAMAI_SEED") == 0 && setenv("TEAMAI_CACHE", "/dev/null/cache", 1) == 0);
    EXPECT(engine_map());
    engine_run(5);
    EXPECT(printed("will not be kept: cannot write /dev/null/cache") == 1);
}

static void bots_know_the_password(void)
{
    engine_set("password", "open sesame");
    start("");
    EXPECT(!engine_connect(0, ANNA));
    EXPECT(bots_are(4, 4));
}

static void a_game_that_refuses_bots_is_named_once(void)
{
    engine_set("double_bans_all", "1");
    start("");
    engine_run(300);
    EXPECT(printed("the game refused") == 1);
    engine_set("double_bans_all", "0");
    engine_run(100);
    EXPECT(bots_are(4, 4));
}

static void bots_and_sizes_outlast_both_kinds_of_map_change(void)
{
    start("");
    engine_console("sv teamai fill 1 red");
    for (int change = 0; change < 20; change++) {
        EXPECT(bots_are(1, 4));
        engine_next_map();
        EXPECT(bots_are(1, 4));
        EXPECT(engine_map());
    }
}

static void freeze_all(void)
{
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        player_in(slot)->client.state.move.type = Q2_PM_FREEZE;
    }
    engine_run(4);
}

static void bots_end_an_intermission_only_without_humans(void)
{
    start("");
    join_as_anna();
    freeze_all();
    EXPECT(printed("[queued] gamemap") == 0);
    engine_drop(0);
    freeze_all();
    EXPECT(printed("[queued] gamemap") > 0);
}

static void a_dead_bot_respawns(void)
{
    start("");
    player_in(TOP)->shared.flags = Q2_SVF_DEADMONSTER;
    player_in(TOP)->buttons = Q2_BUTTON_ATTACK;
    engine_run(4);
    EXPECT(player_in(TOP)->shared.flags == 0);
}

static void bots_aim_through_the_games_angle_offsets(void)
{
    start("[team]\nsize = 1\nskill = 7");
    engine_run(100);
    EXPECT(player_in(TOP)->shots > 0 && player_in(TOP - 1)->shots > 0);
    EXPECT(fabsf(player_in(TOP)->client.state.view_angles.yaw) > 165.0F);
    EXPECT(fabsf(player_in(TOP - 1)->client.state.view_angles.yaw) < 15.0F);
}

static void a_bot_learns_what_it_carries_and_asks_for_the_best(void)
{
    start("[team]\nsize = 1");
    EXPECT(player_in(TOP)->used[0] == '\0');
    player_in(TOP)->has_railgun = true;
    engine_run(100);
    EXPECT(strcmp(player_in(TOP)->used, "railgun") == 0);
}

static void ctf_bots_join_by_command_and_find_the_flags(void)
{
    engine_set("double_ctf", "1");
    start("[team]\nstrategy = classic"); /* in one room, an adaptive team may all defend */
    EXPECT(strcmp(player_in(TOP)->team, "red") == 0 &&
           strcmp(player_in(TOP - 1)->team, "blue") == 0);
    engine_console("sv teamai status");
    EXPECT(printed("ctf on room") == 1 && printed("attack blue flag") == 1);
}

static void a_flag_out_of_reach_is_named_once_and_bots_still_fight(void)
{
    engine_set("double_ctf", "1");
    engine_set("double_flag_x", "2000");
    engine_write_file("teamai/blue.ini", "[team]\nsize = 0");
    start("[team]\nsize = 1\norders = attack");
    engine_run(100);
    engine_console("sv teamai add blue");
    engine_run(200);
    EXPECT(printed("no route leads to the blue flag") == 1 && player_in(TOP)->shots > 0);
}

static void a_game_with_other_limits_plays_without_bots(void)
{
    engine_set("double_features", "32768");
    start("");
    join_as_anna();
    EXPECT(bots_are(0, 0) && printed("protocol extensions") == 1 &&
           printed("[message 4 Anna]") == 1);
}

/* Loading */

static void refused_because(const char *cause)
{
    EXPECT(!engine_map());
    EXPECT(printed(cause) == 1);
}

static void an_unusable_game_library_is_named_and_the_next_try_works(void)
{
    setenv("TEAMAI_GAME", engine_path("absent.so"), 1);
    refused_because("absent.so: cannot open");
    setenv("TEAMAI_GAME", engine_path("game.so"), 1);
    refused_because("is teamai itself");
    unsetenv("TEAMAI_GAME");
    engine_set("double_api", "3302");
    refused_because("has game API 3302");
    engine_set("double_api", "3");
    EXPECT(engine_map() && bots_are(4, 4) && printed("teamai:") == 3);
}

static void a_bad_roster_still_names_the_game_and_a_reload_brings_bots(void)
{
    char moved[DOUBLE_TEXT_SIZE];
    (void)snprintf(moved, sizeof moved, "%s", engine_path("../other.so"));
    EXPECT(rename(engine_path("game.real.so"), moved) == 0);
    start("[team]\r\nsize = lots\r\n[Host]\r\n  game = other.so ; beside the mod\r\n");
    EXPECT(bots_are(0, 0) && printed("roster.ini:2") == 1 && printed("teamai:") == 1);
    engine_write_file("teamai/roster.ini", "[team]\nsize = 2");
    engine_console("sv teamai reload");
    EXPECT(bots_are(2, 2));
    engine_write_file("teamai/roster.ini", "[team]\nsize = 3\nskil = 1");
    engine_console("sv teamai reload");
    EXPECT(bots_are(2, 2) && printed("nothing has changed") == 1);
}

/* Teams and orders */

static void teams_go_by_skin_or_by_model(void)
{
    start("[team]\nsize = 2");
    EXPECT(engine_connect(0, "\\name\\Anna\\skin\\female/athena"));
    engine_begin(0);
    EXPECT(bots_are(2, 2));
    engine_client_says(0, "order follow");
    EXPECT(printed("To play with the bots") == 1 && printed("no bots on your team") == 1);
    engine_set("dmflags", "128");
    EXPECT(bots_are(2, 1));
}

static void orders_come_by_chat_and_by_a_command_that_the_game_never_sees(void)
{
    start("[team]\nsize = 2\nchat = quiet\n[bot Vesna]");
    join_as_anna();
    engine_client_says(0, "say_team \"[BOT]Vesna, follow me!\"");
    engine_run(1);
    EXPECT(player_in(0)->lines_said == 1 && strstr(player_in(TOP)->said, "ollowing") != NULL);
    engine_run(SETTLED);
    engine_client_says(0, "order hold");
    engine_client_says(0, "order pizza");
    engine_run(1);
    EXPECT(player_in(0)->lines_said == 1 && strstr(player_in(TOP)->said, "olding") != NULL);
    EXPECT(printed("not an order") == 1);
}

static void players_text_stays_text(void)
{
    start("[team]\nsize = 0");
    EXPECT(engine_connect(0, "\\name\\a;%l$x\"\n%n\\skin\\male/ctf_r"));
    engine_begin(0);
    engine_run(1);
    engine_console("sv teamai add red x\\skin\\a;%n");
    EXPECT(bots_are(1, 0) && strcmp(player_in(TOP)->name, "[BOT]x/skin/a,*") == 0);
    engine_client_says(0, "order all follow");
    engine_client_says(0, "order attack \";quit\n%s%n");
    engine_run(SETTLED);
    engine_console("sv teamai status");
    EXPECT(printed("led by a,*lSx' *n:") == 1 && printed("[queued]") == 0);
    EXPECT(strpbrk(player_in(TOP)->said, "\"\\;%$\n") == NULL && player_in(TOP)->lines_said > 0);
}

static int lines_said_by_bots(void)
{
    int count = 0;
    for (int slot = 1; slot < DOUBLE_CLIENTS; slot++) {
        count += player_in(slot)->lines_said;
    }
    return count;
}

static void a_flood_of_orders_gets_a_line_a_second(void)
{
    engine_write_file("teamai/blue.ini", "[team]\nsize = 0");
    start("[team]\nsize = 7\nchat = quiet");
    join_as_anna();
    for (int order = 1; order <= 1000; order++) {
        engine_client_says(0, order % 2 == 0 ? "order all follow" : "order all roam");
        engine_run(order % 10 == 0);
    }
    EXPECT(lines_said_by_bots() >= 9 && lines_said_by_bots() <= 12 && bots_are(6, 0));
}

static void an_enemy_in_a_leaders_slot_inherits_nothing_and_gives_no_orders(void)
{
    engine_write_file("teamai/blue.ini", "[team]\nsize = 0");
    start("[team]\nsize = 1\nchat = quiet\n[bot Vesna]");
    engine_console("sv teamai fill red 2");
    join_as_anna();
    engine_client_says(0, "order Vesna follow");
    engine_run(SETTLED);
    engine_drop(0);
    EXPECT(engine_connect(0, "\\name\\Bo\\skin\\female/ctf_b"));
    engine_begin(0);
    engine_run(SETTLED);
    engine_client_says(0, "order Vesna follow");
    engine_run(SETTLED);
    engine_console("sv teamai status");
    EXPECT(lines_said_by_bots() == 1 && printed("led by Vesna") == 1);
    EXPECT(printed("led by Anna") + printed("led by Bo") == 0);
}

/* Bodies here stay where they are, so only the wish to step aside shows. */
static void a_holder_makes_way_for_a_teammate(void)
{
    engine_write_file("teamai/blue.ini", "[team]\nsize = 0");
    start("[team]\nsize = 2\ndisable = shifting");
    join_as_anna();
    const int slot = player_in(TOP)->shared.in_use ? TOP : TOP - 1;
    tai_vec3 *anna = &player_in(0)->shared.state.origin;
    const tai_vec3 away = *anna;
    *anna = player_in(slot)->shared.state.origin;
    engine_run(1);
    engine_client_says(0, "order hold");
    *anna = away;
    engine_run(SETTLED);
    const int steps = player_in(slot)->steps;
    engine_run(SETTLED);
    EXPECT(player_in(slot)->steps == steps);
    *anna = tai_sub(player_in(slot)->shared.state.origin, tai_vec(33, 0, 0));
    engine_run(10);
    EXPECT(player_in(slot)->steps > steps);
}

static void remarks_are_rare_and_off_stays_off(void)
{
    engine_set("double_ctf", "1");
    start("");
    join_as_anna();
    engine_client_says(0, "team red");
    engine_run(600);
    const int lines = lines_said_by_bots();
    EXPECT(lines > 0 && lines <= 6);
    engine_write_file("teamai/roster.ini", "[team]\nchat = off");
    engine_console("sv teamai reload");
    engine_next_map();
    engine_begin(0);
    engine_run(SETTLED);
    engine_client_says(0, "order status");
    engine_run(600);
    EXPECT(lines_said_by_bots() == lines && printed("teamai:") == 1);
}

static void a_survey_is_announced_and_a_cached_map_is_not(void)
{
    unsetenv("TEAMAI_SEED");
    start("");
    engine_run(1000);
    start("");
    EXPECT(printed("surveying room") == 1 && printed("the survey of room is done") == 1);
}

static void other_server_commands_reach_the_game(void)
{
    start("");
    engine_console("sv addip 10.0.0.1");
    engine_console("sv teamai");
    EXPECT(printed("the game got sv") == 1 && printed("usage: sv teamai fill") == 1);
}

/* Experiments */

static void a_fast_run_quits_on_time_and_slows_for_a_human(void)
{
    engine_set("teamai_speed", "70");
    engine_set("teamai_quit", "10");
    EXPECT(engine_map());
    engine_run(2);
    const double_edict *world = (const double_edict *)table->edicts;
    EXPECT(world->thought_ms == 10200 && printed("[queued] quit") == 1 &&
           printed("result red") == 1);
    engine_set("teamai_quit", "0");
    EXPECT(engine_connect(0, ANNA));
    engine_run(1);
    EXPECT(world->thought_ms == 10300);
}

static void paths_are_drawn_only_when_asked_for(void)
{
    start("[team]\nsize = 0");
    engine_console("sv teamai fill red 2");
    join_as_anna();
    EXPECT(printed("[message 3 23") == 0);
    engine_set("teamai_paths", "1");
    engine_run(SETTLED);
    EXPECT(printed("[message 3 23") > 0);
}

static void a_reloaded_library_keeps_the_last_recording(void)
{
    setenv("TEAMAI_RECORD", engine_path("match.jsonl"), 1);
    start("");
    start("");
    EXPECT(printed("match.jsonl") == 1 && printed("match-2.jsonl") == 1);
}

#define TEST(name)                                                                                 \
    {                                                                                              \
#name, name                                                                                \
    }

static const struct {
    const char *name;
    void (*run)(void);
} tests[] = {
    TEST(the_engine_reads_the_games_own_table),
    TEST(bots_take_the_top_slots_and_think_once_a_frame),
    TEST(messages_reach_humans_whole_and_bots_never),
    TEST(a_human_takes_a_bots_slot_and_gives_it_back),
    TEST(a_slot_is_lent_while_a_client_loads_for_too_long),
    TEST(the_core_takes_every_item_of_the_map),
    TEST(a_cache_that_cannot_be_written_is_named_as_the_survey_begins),
    TEST(bots_know_the_password),
    TEST(a_game_that_refuses_bots_is_named_once),
    TEST(bots_and_sizes_outlast_both_kinds_of_map_change),
    TEST(bots_end_an_intermission_only_without_humans),
    TEST(a_dead_bot_respawns),
    TEST(bots_aim_through_the_games_angle_offsets),
    TEST(a_bot_learns_what_it_carries_and_asks_for_the_best),
    TEST(ctf_bots_join_by_command_and_find_the_flags),
    TEST(a_flag_out_of_reach_is_named_once_and_bots_still_fight),
    TEST(a_game_with_other_limits_plays_without_bots),
    TEST(an_unusable_game_library_is_named_and_the_next_try_works),
    TEST(a_bad_roster_still_names_the_game_and_a_reload_brings_bots),
    TEST(teams_go_by_skin_or_by_model),
    TEST(orders_come_by_chat_and_by_a_command_that_the_game_never_sees),
    TEST(players_text_stays_text),
    TEST(a_flood_of_orders_gets_a_line_a_second),
    TEST(an_enemy_in_a_leaders_slot_inherits_nothing_and_gives_no_orders),
    TEST(a_holder_makes_way_for_a_teammate),
    TEST(remarks_are_rare_and_off_stays_off),
    TEST(a_survey_is_announced_and_a_cached_map_is_not),
    TEST(other_server_commands_reach_the_game),
    TEST(a_fast_run_quits_on_time_and_slows_for_a_human),
    TEST(paths_are_drawn_only_when_asked_for),
    TEST(a_reloaded_library_keeps_the_last_recording),
};

int main(void)
{
    int failures = 0;
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        if (fork() == 0) {
            alarm(TIME_LIMIT_S);
            engine_open();
            tests[i].run();
            engine_close();
            return EXIT_SUCCESS;
        }
        int status = -1;
        if (wait(&status) < 0 || status != 0) {
            (void)fprintf(stderr, "FAILED: %s\n", tests[i].name);
            failures++;
        }
    }
    printf("%d of %zu tests failed in %zu bits\n", failures, sizeof tests / sizeof *tests,
           8 * sizeof(void *));
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

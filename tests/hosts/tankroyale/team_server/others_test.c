/* Our tanks and the benchmark on the real server, among bots on the official APIs. */
#include "harness/command.h"
#include "lab/tankroyale/rig.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BOTS TEAMAI_SOURCE_DIR "/tests/hosts/tankroyale/team_server/bots"
#define JAVA                                                                                       \
    "java -XX:TieredStopAtLevel=1 -cp \"$TEAMAI_TANKROYALE_HOME/bots/lib/*\" " BOTS "/Mate.java"
#define PYTHON "\"$TEAMAI_TANKROYALE_PYTHON\" " BOTS "/mate.py"
#define BENCHMARK "'" TEAMS "/../tankroyale_benchmark' -r 1 "

enum { TURNS = 120 };

/* What a Mate last printed. */
typedef struct mate_report {
    long turn, heard, strange, skipped;
} mate_report;

static tr_rig rig;
static rig_folder scratch;

static void clean(void)
{
    tr_rig_close(&rig);
    rig_folder_remove(&scratch);
}

TestSuite(others, .fini = clean, .timeout = 200);

static void need_server(void)
{
    if (tr_server_check(&rig.error) != TAI_OK) {
        cr_skip_test("%s", rig.error.message);
    }
    cr_assert_eq(rig_folder_make(&scratch, NULL), TAI_OK);
}

static void write_file(const char *name, const char *ending, const char *text)
{
    char path[TAI_TEXT_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s.%s", name, name, ending);
    cr_assert_eq(rig_folder_write(&scratch, path, text, strlen(text), NULL), TAI_OK);
}

static rig_path write_profile(const char *name, const char *more)
{
    char text[TAI_MESSAGE_SIZE];
    (void)snprintf(text, sizeof text,
                   "{\"name\":\"%s\",\"version\":\"1\",\"authors\":[\"teamai\"]%s}", name, more);
    write_file(name, "json", text);
    return rig_folder_path(&scratch, name);
}

static rig_path write_bot(const char *name, const char *command)
{
    char text[RIG_PATH_SIZE];
    (void)snprintf(text, sizeof text, "#!/bin/sh\nexec %s\n", command);
    write_file(name, "sh", text);
    return write_profile(name, "");
}

static void read_field(const char *console, const char *word, long *value)
{
    for (const char *at = console; (at = strstr(at, word)) != NULL; at++) {
        *value = strtol(at + strlen(word), NULL, 10);
    }
}

static void read_report(const tr_tank *tank, mate_report *report)
{
    read_field(tank->out, "turn ", &report->turn);
    read_field(tank->out, "heard ", &report->heard);
    read_field(tank->out, "strange ", &report->strange);
    read_field(tank->out, "skipped ", &report->skipped);
}

/* Three of our tanks, with two Talkers or with one bot that has no use for messages. */
static void play_beside(const char *command, bool talkers)
{
    need_server();
    write_bot(talkers ? "Talker" : "Quiet", command);
    cr_assert_eq(symlink(TEAMS "/TeamAITank", rig_folder_path(&scratch, "TeamAITank").text), 0);
    const rig_path team = write_profile(
        "Mixed", talkers
                     ? ",\"teamMembers\":[\"TeamAITank\",\"TeamAITank\",\"TeamAITank\",\"Talker\","
                       "\"Talker\"]"
                     : ",\"teamMembers\":[\"TeamAITank\",\"TeamAITank\",\"TeamAITank\",\"Quiet\"]");
    const tr_rig_def def = {.folders = {team.text, "FiveTarget"},
                            .width = 2000,
                            .height = 2000,
                            .turn_timeout_ms = 1000,
                            .debugging = true};
    cr_assert(tr_rig_open(&rig, &def), "%s", rig.error.message);
    mate_report reports[TR_MAX_TANKS] = {0};
    int led_turns = 0;
    while (rig.view.turn < TURNS) {
        cr_assert(tr_rig_step(&rig), "%s", rig.error.message);
        for (int i = 0; i < rig.view.tank_count; i++) {
            read_report(&rig.view.tanks[i], &reports[i]);
            led_turns += strstr(rig.view.tanks[i].drawing, "Vesna (leader)") != NULL;
        }
    }
    cr_expect_gt(led_turns, 3 * (TURNS - 20), "all three of ours follow one leader");
    for (int i = 0; i < rig.view.tank_count; i++) {
        const tr_tank *tank = &rig.view.tanks[i];
        if (tank->side == 0 && strcmp(tank->name, "TeamAITank") != 0) {
            cr_expect_gt(reports[i].turn, TURNS - 20, "it has stalled: %s", tank->err);
            cr_expect_eq(reports[i].strange, 0);
            cr_expect(talkers ? reports[i].heard > TURNS - 30 : reports[i].heard == 0);
        }
    }
}

static void need_python(void)
{
    if (getenv("TEAMAI_TANKROYALE_PYTHON") == NULL) {
        cr_skip_test("set TEAMAI_TANKROYALE_PYTHON to a Python that has robocode-tank-royale");
    }
}

Test(others, a_java_teammate_that_ignores_messages_is_not_disturbed)
{
    play_beside(JAVA, false);
}

Test(others, java_teammates_with_their_own_messages_and_ours_leave_each_other_be)
{
    play_beside(JAVA, true);
}

Test(others, a_python_teammate_that_ignores_messages_is_not_disturbed)
{
    need_python();
    play_beside(PYTHON, false);
}

Test(others, python_teammates_with_their_own_messages_and_ours_leave_each_other_be)
{
    need_python();
    play_beside(PYTHON, true);
}

/* A bot on the C API, and one on an official API, each understand what the other sends. */
static void trade_with(const char *name, const char *command)
{
    need_server();
    write_bot(name, command);
    write_bot("Penpal", PENPAL);
    char members[TAI_TEXT_SIZE];
    (void)snprintf(members, sizeof members, ",\"teamMembers\":[\"Penpal\",\"%s\"]", name);
    const rig_path team = write_profile("Pals", members);
    const tr_rig_def def = {.folders = {team.text, "Target"}, .turn_timeout_ms = 1000};
    cr_assert(tr_rig_open(&rig, &def), "%s", rig.error.message);
    mate_report reports[2] = {0};
    while (rig.view.turn < TURNS) {
        cr_assert(tr_rig_step(&rig), "%s", rig.error.message);
        read_report(&rig.view.tanks[0], &reports[0]);
        read_report(&rig.view.tanks[1], &reports[1]);
    }
    for (int i = 0; i < 2; i++) {
        cr_expect(reports[i].heard > TURNS - 30 && reports[i].strange == 0, "%s: %ld, %ld strange",
                  rig.view.tanks[i].name, reports[i].heard, reports[i].strange);
    }
}

Test(others, a_c_bot_trades_messages_with_a_java_teammate)
{
    trade_with("Talker", JAVA);
}

Test(others, a_c_bot_trades_messages_with_a_python_teammate_that_sends_batches)
{
    need_python();
    trade_with("Batcher", PYTHON);
}

Test(others, a_java_bots_skipped_turns_are_counted)
{
    need_server();
    const rig_path sleeper = write_bot("Sleeper", JAVA);
    const tr_rig_def def = {.folders = {sleeper.text, TEAMS "/TeamAITank"}, .turn_timeout_ms = 100};
    cr_assert(tr_rig_open(&rig, &def), "%s", rig.error.message);
    mate_report own = {0};
    while (tr_rig_step(&rig)) {
        read_report(&rig.view.tanks[0], &own);
    }
    const int counted = rig.view.sides[0].skipped_turns;
    /* It cannot tell of a turn that it skips as it dies. */
    cr_expect(own.skipped > 20 && counted >= own.skipped && counted < own.skipped + 10,
              "it says %ld, and the rig %d", own.skipped, counted);
}

Test(others, the_benchmark_gives_each_warning_once_and_two_teams_share_no_recording)
{
    need_server();
    const command_result *run = run_shell(
        "printf '[bot Ada]\\nfavorite_weapon = lazer\\n[bot Bo]\\n' >roster.ini\n"
        "export TEAMAI_ROSTER=$PWD/roster.ini TEAMAI_RECORD=$PWD/a.jsonl\n" BENCHMARK TEAMS
        "/TeamAITwins " TEAMS "/TeamAITwins >/dev/null 2>said || exit\n"
        "grep -c lazer said; grep -c 'plays unrecorded' said; wc -l <said\n"
        "jq -s 'map(select(.type == \"map\")) | length' a.jsonl");
    cr_expect_str_eq(run->out, "1\n1\n2\n1\n", "%s%s", run->out, run->err);
}

Test(others, the_benchmark_names_a_bad_roster_and_spares_a_file_that_has_no_ticks)
{
    need_server();
    const command_result *run =
        run_shell("printf '[team]\\nskil = 3\\n' >roster.ini\n"
                  "TEAMAI_ROSTER=$PWD/roster.ini " BENCHMARK "Target " TEAMS "/TeamAI");
    cr_expect(run->status == 1 && strstr(run->err, "a bot ended before the battle") &&
                  strstr(run->err, "roster.ini:2"),
              "%s", run->err);
    run = run_shell("echo mine >a; " BENCHMARK "-o a Target Target; cat a\n"
                    "for again in 1 2; do " BENCHMARK "-o b Target " TEAMS
                    "/TeamAITank >/dev/null || exit; done");
    cr_expect(run->status == 0 && strstr(run->err, "a exists and is not"), "%s", run->err);
    cr_expect_str_eq(run->out, "mine\n");
}

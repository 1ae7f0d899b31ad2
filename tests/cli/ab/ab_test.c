#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define SHORT "--mode tdm --bots 2 --seconds 40 --maps gen:1-2,rooms --matches 12"
#define UNEVEN "default --both skill=0 --set skill=7 " SHORT

static const char *succeed(const char *script)
{
    const command_result *result = run_shell("set -e; %s", script);
    cr_assert_eq(result->status, 0, "%s\n%s%s", script, result->out, result->err);
    cr_expect_str_empty(result->err);
    return result->out;
}

static void expect_refusal(const char *script, const char *cause)
{
    const command_result *result = run_shell("%s", script);
    cr_expect_eq(result->status, 2, "%s", script);
    cr_expect_str_empty(result->out);
    cr_expect_not_null(strstr(result->err, cause), "%s\n%s", script, result->err);
}

Test(ab, a_roster_against_itself_is_even)
{
    cr_expect_not_null(strstr(run_shell("teamai ab default " SHORT)->out, "is not significant"));
    succeed("teamai ab turtle turtle --json " SHORT " | jq -e '.overall.wins > 0 and "
            "all(.overall, .maps[]; .wins == .losses and .margin == 0 and .a == .b)'");
}

Test(ab, a_setting_changes_only_a)
{
    cr_expect_not_null(strstr(succeed("teamai ab " UNEVEN " --matches 24"), "A is stronger"));
    cr_expect_str_eq(succeed("teamai ab --json " UNEVEN " | jq -c '[.setup.a, .setup.b, "
                             "(.maps[] | .map, .matches)]'"),
                     "[\"default skill=0 skill=7\",\"default skill=0\","
                     "\"gen:1\",4,\"gen:2\",4,\"rooms\",4]\n");
}

Test(ab, a_setting_outranks_the_rosters_sections)
{
    succeed("printf '[team tdm]\\nskill=7\\n[map rooms]\\nskill=7' >a.ini; echo '[team]' >b.ini\n"
            "teamai ab a.ini b.ini --set ' Skill = adept' --json " SHORT
            " | jq -e '.overall.a == .overall.b'");
}

Test(ab, teamai_match_replays_any_match)
{
    succeed("o='--mode tdm --seconds 60 --bots 3 --json'\n"
            "teamai ab turtle all-attack $o --maps lanes,gen:9 --seed 5 --matches 4 --shard 4/4 |\n"
            "  jq -c '.matches[] | [.b.kills, .a.kills]' >lab\n"
            "teamai match $o --red all-attack --blue turtle --map gen:9 --seed 6 |\n"
            "  jq -c '[.teams[].kills]' | cmp - lab");
}

Test(ab, the_number_of_cores_does_not_matter)
{
    succeed("teamai ab " UNEVEN " --json --jobs 1 >one\n"
            "teamai ab " UNEVEN " --json --jobs 5 | cmp - one");
}

Test(ab, shards_run_by_gnu_parallel_merge_to_the_same_result)
{
    if (run_shell("parallel --version | grep GNU")->status != 0) {
        cr_skip_test("GNU parallel is not installed");
    }
    succeed("HOME=$PWD parallel \"'" TEAMAI_COMMAND "' ab " UNEVEN
            " --shard {}/5\" ::: 5 4 3 2 1 >shards\n"
            "teamai ab merge shards >merged; teamai ab merge --json shards >>merged\n"
            "{ teamai ab " UNEVEN "; teamai ab " UNEVEN " --json; } | cmp - merged");
}

Test(ab, merging_names_what_is_wrong)
{
#define SHARD "teamai ab r.ini --seconds 1 --matches 6 --shard "
#define TWO "echo '[team]' >r.ini; " SHARD "1/3 >1; " SHARD "3/3 >3; "
    succeed(TWO SHARD "2/3 >2; teamai ab merge 3 1 2 2");
    expect_refusal(TWO "teamai ab merge 1 3", "2 of 6 matches are missing, starting with shard 2");
    expect_refusal(TWO SHARD "2/3 --seed 2 >2; teamai ab merge 1 2 3",
                   "2: from another experiment");
    expect_refusal(TWO "echo skill=1 >>r.ini;" SHARD "2/3 >2; teamai ab merge 1 2 3", "checksum");
    expect_refusal(TWO "head -c 400 3 >2; teamai ab merge 1 2", "2: cut short");
    expect_refusal(": >empty; teamai ab merge empty", "empty: cut short");
    expect_refusal("teamai ab merge absent", "absent");
}

Test(ab, says_when_a_and_b_are_the_same)
{
    const command_result *result =
        run_shell("teamai ab default --set skill=4 --seconds 1 --matches 6");
    cr_expect(strstr(result->err, "A and B are the same"), "%s", result->err);
    cr_expect(strstr(result->out, "only luck") && strstr(result->out, "its margin +0.00.\n"), "%s",
              result->out);
    cr_expect_null(
        strstr(succeed("teamai ab default --set skill=5 --seconds 1 --matches 2"), "same"));
}

Test(ab, only_a_terminal_gets_a_progress_bar)
{
    const char *out = succeed("script -qec \"'" TEAMAI_COMMAND
                              "' ab default --seconds 1 --matches 4\" /dev/null </dev/null");
    cr_expect_not_null(strstr(out, "#] 4 of 4 matches"), "%s", out);
}

Test(ab, bad_arguments_name_their_cause)
{
    const char *const cases[][2] = {
        {"", "ROSTER_A [ROSTER_B] is missing"},
        {"default default turtle", "one roster or two"},
        {"nobody", "nobody"},
        {"default --set skill", "key = value"},
        {"default --set skill=9", "0 to 7"},
        {"default --both skil=1", "unknown key"},
        {"default --matches 3", "even number"},
        {"default --maps ,", "no map"},
        {"default --maps gen:9-1", "upward"},
        {"default --maps gen:1-999999", "more than 100000"},
        {"default --maps gen:x", "whole number"},
        {"default --maps lanes,nowhere", "nowhere"},
        {"default --mode chess", "chess"},
        {"default --host chess", "arena"},
        {"default --shard 0/2", "K/N"},
        {"default --shard 3", "K/N"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const command_result *result = run_shell("teamai ab --seconds 1 %s", cases[i][0]);
        cr_expect_eq(result->status, 2, "%s", cases[i][0]);
        cr_expect_not_null(strstr(result->err, cases[i][1]), "%s: %s", cases[i][0], result->err);
    }
}

Test(ab, the_search_for_orders_tries_every_mix)
{
    succeed("TEAMAI='" TEAMAI_COMMAND "' MATCHES=2 '" TEAMAI_SOURCE_DIR
            "/scripts/search-orders' 2 turtle --seconds 5 >ranks\n"
            "test $(grep -c % ranks) = 10; grep -q defend,freelance ranks");
}

#ifdef TEAMAI_AB_TEEWORLDS
#include "hosts/teeworlds/rig/server.h"

Test(ab, plays_real_teeworlds_alike_on_any_number_of_cores)
{
    tai_error error;
    if (tw_server_check_installed(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    succeed("o='--host teeworlds --maps ctf1 --matches 2 --seconds 30 --json'\n"
            "teamai ab all-attack --both size=1 --set size=3 $o --jobs 1 >one\n"
            "jq -e '.overall | .margin > 0' one\n"
            "teamai ab all-attack --both size=1 --set size=3 $o --jobs 2 | cmp - one");
    expect_refusal("teamai ab default --host teeworlds --maps 'ctf1;shutdown'", "No such file");
    expect_refusal("teamai ab default --host teeworlds --bots 9", "at most 8");
    expect_refusal("teamai ab default --host teeworlds --mode br", "ctf, tdm");
}
#endif

#ifdef TEAMAI_AB_TANKROYALE
#include "hosts/tankroyale/rig/server.h"

Test(ab, refuses_what_tank_royale_lacks)
{
    expect_refusal("teamai ab default --host tankroyale --mode ctf", "classic, twinduel");
    expect_refusal("teamai ab default --host tankroyale --maps 80x60", "such as 800x600");
    expect_refusal("teamai ab default --host tankroyale --bots 11", "1 to 10 tanks");
}

Test(ab, plays_real_tank_royale, .timeout = 200)
{
    tai_error error;
    if (tr_server_check(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    succeed("teamai ab default --both size=1 --set size=4 --host tankroyale --matches 2 "
            "--seconds 1 --json | jq -e '.overall | .margin > 0'");
}
#endif

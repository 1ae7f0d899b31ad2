#include "harness/command.h"

#include <criterion/criterion.h>

#include <stdio.h>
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
    expect_refusal("echo '[team]' | teamai ab /dev/stdin --set skill=1", "is a pipe");
}

/* Slurm writes both of a job's streams to one file, unless it is told otherwise. */
Test(ab, shards_merge_from_among_a_batch_jobs_messages)
{
#define JOB "teamai ab bodyguards default --seconds 1 --matches 2 --shard "
    succeed("for k in 1 2; do { " JOB
            "$k/2; echo 'job done'; } >$k 2>&1; done; grep -q ^teamai: 1\n"
            "teamai ab merge 1 2 2>&1 | grep '^2 matches'");
    expect_refusal(JOB "0/2 >0 2>&1; teamai ab merge 0", "it ends with: teamai: --shard takes K/N");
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

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++) {
        count++;
    }
    return count;
}

/* Runs the script, which must succeed and say `part` once on stderr. */
static const command_result *expect_once(const char *script, const char *part)
{
    const command_result *result = run_shell("set -e; %s", script);
    cr_assert_eq(result->status, 0, "%s\n%s", script, result->err);
    cr_expect_eq(count_of(result->err, part), 1, "%s\n%s", script, result->err);
    return result;
}

#define MISSPELT "printf '[bot A]\\nfavorite_weapon=rokcet' >r.ini; "
#define WALLED "echo 'rR#Bb' >walled.txt; "

Test(ab, each_warning_of_the_matches_is_passed_on_once)
{
    const command_result *result =
        expect_once(MISSPELT "teamai ab r.ini turtle --json " SHORT, "rokcet");
    cr_expect_eq(count_of(result->err, "A's roster names 1 of 2 bots"), 1, "%s", result->err);
    cr_expect_eq(count_of(result->err, "\n"), 2, "%s", result->err);
    expect_once(WALLED "teamai ab default turtle --maps lanes,walled.txt --matches 12 --seconds 20",
                "walled.txt: no route leads to the blue flag");
    expect_once(MISSPELT "for k in 1 2; do teamai ab r.ini turtle " SHORT
                         " --shard $k/2 2>/dev/null; done >shards; teamai ab merge shards",
                "rokcet");
}

Test(ab, a_roster_with_team_lines_plays_both_sides)
{
    expect_once("printf '[bot A]\\nteam=red\\nskill=7\\n[bot B]\\nteam=blue\\nskill=7' >sided.ini\n"
                "grep -v team= sided.ini >free.ini\n"
                "teamai ab free.ini default --json " SHORT " | jq .overall >free\n"
                "teamai ab sided.ini default --json " SHORT " | jq .overall | cmp - free",
                "sided.ini: its bots play both sides");
}

Test(ab, a_setting_that_changes_nothing_is_named_with_the_reason)
{
    const char *const cases[][2] = {
        {"own.ini --set skill=7 --bots 2",
         "--set skill=7 changes nothing: every bot that plays has a skill"},
        {"own.ini --both skill=7 --bots 1",
         "--both skill=7 changes nothing: every bot that plays has a skill"},
        {"own.ini --set orders=defend --bots 2", "has orders of its own"},
        {"default --set size=8 --bots 4", "--set size=8 changes nothing: --bots"},
        {"default --set skill=7 --set size=8 --bots 4", "changes nothing"},
        {"default turtle --set skill=adept", "A has that value already"},
        {"default --set skill=1 --set Skill=7", "skill=1 changes nothing: a later one"},
        {"default --set chat=off", "no bearing on play"},
        {"default --set orders=defend --both strategy=adaptive", "only classic keeps to the list"},
        {"default --set disable=hooking", "never uses those"},
        {"default --set disable=picture --both strategy=classic", "never uses those"},
        {"default --set disable=hooking,danger", "never uses hooking"},
        {"default turtle --both size=3 --set disable=draft,nerve --set strategy=classic",
         "never uses draft"},
        {"six.ini turtle", "A has 6 players and B has 4"},
    };
    const char *const effective[] = {
        "own.ini --set skill=7 --bots 3", "default --set size=8",
        "default --set strategy=classic --set orders=defend",
        "default --both disable=draft --set disable=", "default --both skill=4 --set skill=5"};
    const char *const start =
        "printf '[bot A]\\nskill=4\\norders=attack\\n[bot B]\\nskill=4\\norders=attack' "
        ">own.ini; printf '[team]\\nsize=6' >six.ini; teamai ab --seconds 1 --matches 2 --json";
    char script[512];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        (void)snprintf(script, sizeof script, "%s %s", start, cases[i][0]);
        expect_once(script, cases[i][1]);
    }
    for (size_t i = 0; i < sizeof effective / sizeof *effective; i++) {
        const command_result *result = run_shell("%s %s", start, effective[i]);
        cr_expect(result->status == 0 && !strstr(result->err, "changes nothing"), "%s: %s",
                  effective[i], result->err);
    }
}

/* Nobody has an objective in team deathmatch, so nobody needs nerve. */
Test(ab, sides_that_play_exactly_alike_are_not_reported_as_a_result)
{
    const command_result *result =
        expect_once("teamai ab default --set disable=nerve " SHORT,
                    "\"default disable=nerve\" and \"default\" changes nothing");
    cr_expect(strstr(result->out, "compares nothing") && !strstr(result->out, "significant"), "%s",
              result->out);
    succeed("teamai ab --json " UNEVEN " | jq -e '.alike == false'");
}

Test(ab, shards_of_other_map_contents_or_builds_do_not_merge)
{
#define PART " ab default turtle --mode tdm --maps own.txt --seconds 1 --matches 2 --shard "
#define FIRST "echo 'r..b' >own.txt; teamai" PART "1/2 >1; "
    succeed(FIRST "teamai" PART "2/2 >2; teamai ab merge 1 2");
    expect_refusal(FIRST "echo 'r...b' >own.txt; teamai" PART "2/2 >2; teamai ab merge 1 2",
                   "2: played on maps whose contents differ");
    expect_refusal(FIRST "cp '" TEAMAI_COMMAND "' other; echo >>other; ./other" PART
                         "2/2 >2; teamai ab merge 1 2",
                   "2: played by another build");
}

Test(ab, the_shards_of_the_first_release_merge_with_each_other_only)
{
#define OLD "'" TEAMAI_SOURCE_DIR "/tests/cli/ab/format1.json'"
#define NEW                                                                                        \
    "teamai ab default --set skill=7 --mode tdm --maps lanes --bots 2 --seconds 30 --matches 4 "   \
    "--shard 2/2 >new; head -n 1 " OLD " >old; "
    succeed("teamai ab merge --json " OLD " | jq -e '.overall | .matches == 4 and .share == 0.25'");
    expect_refusal(NEW "teamai ab merge old new", "another build");
    expect_refusal(NEW "teamai ab merge new old", "another build");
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

Test(ab, the_search_for_a_line_up_tries_every_mix_and_prints_the_roster_that_it_measured)
{
#define SEARCH                                                                                     \
    "TEAMAI='" TEAMAI_COMMAND "' MATCHES=2 REPORT_MATCHES=8 '" TEAMAI_SOURCE_DIR                   \
    "/scripts/search-lineups' "
    succeed(SEARCH
            "ctf 2 --seconds 40 >best.ini 2>heats\n"
            "test $(grep -c '^[0-9] attack' heats) = 8; test $(grep -c ^orders best.ini) = 2\n"
            "teamai ab best.ini default --bots 2 --maps gen:1001-2000 --matches 8 --seed 4 "
            "--seconds 40 >again\n"
            "grep \" $(sed -n 's/^; .*: \\(.*%\\) .*/\\1/p' best.ini) and\" again");
}

#ifdef TEAMAI_AB_TEEWORLDS
#include "lab/teeworlds/server.h"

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
    expect_once(
        MISSPELT
        "teamai ab r.ini turtle --host teeworlds --maps ctf1 --matches 2 --seconds 1 --bots 1",
        "rokcet");
    expect_refusal("teamai ab default --host teeworlds --maps 'ctf1;shutdown'", "No such file");
    expect_refusal("teamai ab default --host teeworlds --bots 9", "at most 8");
    expect_refusal("teamai ab default --host teeworlds --mode br", "ctf, tdm");
}
#endif

#ifdef TEAMAI_AB_TANKROYALE
#include "lab/tankroyale/server.h"

Test(ab, refuses_what_tank_royale_lacks)
{
    expect_refusal("teamai ab default --host tankroyale --mode ctf", "classic, twinduel");
    expect_refusal("teamai ab default --host tankroyale --maps 80x60", "such as 800x600");
    expect_refusal("teamai ab default --host tankroyale --bots 11", "1 to 10 tanks");
}

/* Shards from before the game's own score was kept have none. */
Test(ab, the_games_own_score_is_reported_where_there_is_one)
{
#define SCORED "| jq '.matches[] |= (.a.game_score = 300 | .b.game_score = 100)' >scored\n"
    succeed(
        "set -e; teamai ab default turtle --seconds 1 --matches 2 --shard 1/1 | tee plain " SCORED
        "teamai ab merge plain --json | jq -e '.overall.a | has(\"game_score\") | not'\n"
        "teamai ab merge scored --json | jq -e '.overall.b.game_score == 100'\n"
        "teamai ab merge scored | grep '300 to 100 a match, and A has 75.0%'");
    succeed("set -e; teamai league default turtle all-attack --seconds 1 --matches 2 --shard "
            "1/1 " SCORED "teamai league merge scored | grep -E 'turtle +200 +200'\n"
            "teamai league merge scored --json |\n"
            "jq -e '.standings[] | select(.roster == \"default\").game_score == 300'");
}

Test(ab, plays_real_tank_royale, .timeout = 200)
{
    tai_error error;
    if (tr_server_check(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    succeed("teamai ab default --both size=1 --set size=4 --host tankroyale --matches 2 "
            "--seconds 1 --json | jq -e "
            "'.overall | .margin > 0 and .a.game_score > .b.game_score'");
    expect_once(MISSPELT
                "teamai ab r.ini default --host tankroyale --bots 2 --matches 2 --seconds 1",
                "rokcet");
}
#endif

#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define SHORT "--mode tdm --bots 2 --seconds 30 --maps gen:1-2,rooms --matches 20"
#define ROSTERS "for s in 0 3 7; do printf '[team]\\nskill=%s' $s >s$s; done; "
#define LEAGUE "teamai league s3 s0 s7 " SHORT

static const char *succeed(const char *script)
{
    const command_result *result = run_shell("set -e; %s%s", ROSTERS, script);
    cr_assert_eq(result->status, 0, "%s\n%s%s", script, result->out, result->err);
    cr_expect_str_empty(result->err);
    return result->out;
}

static void expect_on_stderr(const char *script, int status, const char *part)
{
    const command_result *result = run_shell("%s%s", ROSTERS, script);
    cr_expect_eq(result->status, status, "%s", script);
    cr_expect_not_null(strstr(result->err, part), "%s\n%s", script, result->err);
}

Test(league, ranks_the_rosters_and_names_each_ones_worst_opponent)
{
    cr_expect_str_eq(succeed(LEAGUE " --json >j; jq -c '[.standings[] | .roster]' j\n"
                                    "jq -c '[.standings[0, 1] | .worst.opponent]' j\n"
                                    "jq '.standings | .[0].rating_interval[0] > 0 and "
                                    ".[2].rating_interval[1] < 0 and .[1].worst.share < 0.5' j"),
                     "[\"s7\",\"s3\",\"s0\"]\n[\"s3\",\"s7\"]\ntrue\n");
    succeed(LEAGUE " | grep -q '^ 2 s3 .* against s7$'");
}

Test(league, each_pairing_is_what_ab_gives)
{
    succeed(
        "teamai league s3 s0 s7 turtle --all reassess_seconds=2 --json " SHORT " --matches 4 >j\n"
        "jq -r '.pairings[].rosters | join(\" \")' j | while read -r pair; do\n"
        "  teamai ab $pair --both reassess_seconds=2 --json " SHORT " --matches 4 | jq .overall\n"
        "done >ab; test $(grep -c wins ab) = 6\n"
        "jq '.pairings[] | del(.rosters, .alike)' j | cmp - ab");
}

Test(league, shards_merge_to_the_result_of_one_run_on_any_number_of_cores)
{
    succeed("for k in 7 6 5 4 3 2 1; do " LEAGUE " --shard $k/7; done >shards\n"
            "teamai league merge shards >merged; teamai league merge --json shards >>merged\n"
            "{ " LEAGUE " --jobs 1; " LEAGUE " --jobs 3 --json; } | cmp - merged");
}

Test(league, stored_shards_merge)
{
    succeed("teamai league merge --json '" TEAMAI_SOURCE_DIR "/tests/cli/league/format1.json' |\n"
            "  jq -e '[.standings[].roster] == [\"s7\", \"s3\", \"s0\"]'");
}

Test(league, merging_names_what_is_wrong)
{
#define SHARD(rosters) "teamai league " rosters " --seconds 1 --matches 2 --shard "
#define FIRST SHARD("s0 s3 s7") "1/2 >1; "
    expect_on_stderr(FIRST "teamai league merge 1", 2, "3 of 6 matches are missing");
    expect_on_stderr(FIRST SHARD("s3 s0 s7") "2/2 >2; teamai league merge 1 2", 2,
                     "\"rosters\" differs");
    expect_on_stderr(FIRST "echo ';\nsize=2' >>s7; " SHARD("s0 s3 s7") "2/2 >2; "
                                                                       "teamai league merge 1 2",
                     2, "roster_checksum");
    expect_on_stderr(FIRST "teamai ab merge 1", 2, "with teamai league merge");
    expect_on_stderr("teamai league merge '" TEAMAI_SOURCE_DIR "/tests/cli/ab/format1.json'", 2,
                     "with teamai ab merge");
}

Test(league, warnings_name_the_roster)
{
#define BRIEF " --seconds 1 --matches 2"
    expect_on_stderr("printf '[bot A]' >one; teamai league s0 s3 one" BRIEF, 0,
                     "one's roster names 1 of 4 bots");
    expect_on_stderr("printf '[team]\\nsize=6' >six; teamai league s0 s3 six" BRIEF, 0,
                     "s0 has 4 players and six has 6");
    expect_on_stderr("teamai league s0 s3 s7 --all chat=off" BRIEF, 0,
                     "--all chat=off changes nothing");
    expect_on_stderr("cp s3 twin; teamai league s0 s3 twin " SHORT " --matches 2", 0,
                     "s3 and twin played exactly alike");
}

Test(league, bad_arguments_name_their_cause)
{
    expect_on_stderr("teamai league s0", 2, "2 to 64 rosters, not 1");
    expect_on_stderr("teamai league $(seq 65)", 2, "not 65");
    expect_on_stderr("teamai league s0 s3 s0", 2, "s0 is named twice");
    expect_on_stderr("teamai league s0 s3 nobody", 2, "nobody");
    expect_on_stderr("teamai league s0 s3 --set skill=1", 2, "--set");
    expect_on_stderr("teamai league s0 s3 s7 --matches 400000", 2, "goes up to 333332");
}

#ifdef TEAMAI_AB_TEEWORLDS
#include "lab/teeworlds/server.h"

Test(league, plays_real_teeworlds)
{
    tai_error error;
    if (tw_server_check_installed(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    succeed("teamai league s0 s3 s7 --host teeworlds --mode tdm --maps dm1 --bots 1 --matches 2 "
            "--seconds 30 --json | jq -e '[.pairings[] | .a.kills + .b.kills > 0] == "
            "[true, true, true]'");
}
#endif

#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

Test(match_recording, changes_nothing_and_agrees_with_the_result)
{
    const command_result *result = run_shell(
        "play() { teamai match --mode tdm --map field --seconds 60 --json \"$@\"; }; "
        "play >plain && play --record a >recorded && cmp plain recorded && "
        "jq -se --slurpfile result plain '$result[0].teams as $teams"
        " | (map(select(.type == \"team\")) | group_by(.team) | map(last.score) | reverse)"
        "   == ($teams | map(.score))"
        " and (map(select(.type == \"kill\")) | length) >= ($teams | map(.kills) | add)"
        " and $teams[0].kills > 1' a");
    cr_expect_str_eq(result->out, "true\n", "%s", result->err);
}

Test(match_recording, replay_alone_leaves_only_the_page_that_teamai_replay_would_write)
{
    const command_result *result =
        run_shell("teamai match --seconds 20 --replay a.html >/dev/null && ls && "
                  "teamai match --seconds 20 --record b.jsonl >/dev/null && "
                  "teamai replay b.jsonl && cmp a.html b.html");
    cr_expect_eq(result->status, 0);
    cr_expect_str_eq(result->out, "a.html\n");
    cr_expect_str_eq(result->err, "teamai: wrote b.html: open it in a browser\n");
}

Test(match_recording, a_bad_path_is_refused_before_play)
{
    static const char *const arguments[] = {"--record absent/a", "--replay absent/a.html",
                                            "--record a --replay ./a"};
    for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++) {
        const command_result *result =
            run_shell("teamai match %s; code=$?; ls; exit $code", arguments[i]);
        cr_expect_eq(result->status, 2, "%s", arguments[i]);
        cr_expect_str_empty(result->out);
    }
}

Test(match_recording, a_full_disk_does_not_stop_the_match)
{
    const command_result *result = run_shell("teamai match --seconds 20 --record /dev/full");
    cr_expect_eq(result->status, 1);
    cr_expect_not_null(strstr(result->out, "Final score"));
    cr_expect_str_eq(result->err,
                     "teamai: recording to /dev/full has stopped: No space left on device\n");
}

Test(match_recording, an_input_is_never_overwritten)
{
    static const char *const arguments[] = {"--red r --record r", "--blue r --replay ./r",
                                            "--map m --record link", "--orders o --replay o"};
    for (size_t i = 0; i < sizeof arguments / sizeof *arguments; i++) {
        const command_result *result =
            run_shell("echo [team] >r; echo rR.Bb >m; echo 0 A join red >o; ln -sf m link; "
                      "teamai match --seconds 1 %s; echo $?; cat r m o",
                      arguments[i]);
        cr_expect_not_null(strstr(result->err, "would overwrite the input"));
        cr_expect_str_eq(result->out, "2\n[team]\nrR.Bb\n0 A join red\n", "%s", arguments[i]);
    }
    const command_result *result =
        run_shell("touch turtle; teamai match --seconds 1 --red turtle --record turtle");
    cr_expect_eq(result->status, 0, "a shipped roster is no file");
}

Test(match_recording, a_file_that_is_not_ours_is_never_overwritten)
{
    const command_result *result = run_shell(
        "for again in 1 2; do teamai match --seconds 1 --record r --replay p || exit; done\n"
        "echo mine >f; teamai match --record f; teamai match --replay f; grep -qx mine f");
    cr_expect_eq(result->status, 0);
    cr_expect_str_eq(
        result->err,
        "teamai: f exists and is not a recording: remove it, or give another name\n"
        "teamai: f exists and is not a replay page: remove it, or give another name\n");
}

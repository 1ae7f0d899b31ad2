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

Test(match_recording, a_file_that_only_mentions_ours_is_spared_even_through_links)
{
    const command_result *result = run_shell(
        "echo '<title>teamai replay</title> {\"type\":\"teamai-recording\",' >f; cp f before\n"
        "ln -s f soft; ln f hard\n"
        "for name in f soft hard; do for option in --record --replay; do\n"
        "  teamai match --seconds 1 $option $name; [ $? = 2 ] || exit 9\n"
        "done; done; cmp f before");
    cr_expect_eq(result->status, 0, "%s", result->err);
}

Test(match_recording, a_link_to_a_file_yet_to_be_made_is_followed)
{
    const command_result *result = run_shell(
        "mkdir d; ln -s a d/link\n"
        "teamai match --seconds 1 --record d/a --replay d/link; echo $?; ls d\n"
        "teamai match --seconds 1 --replay d/link >/dev/null; readlink d/link; head -n1 d/a");
    cr_expect_str_eq(result->out, "2\nlink\na\n<!doctype html>\n", "%s", result->err);
}

Test(match_recording, the_commands_own_output_is_no_place_to_record)
{
    const command_result *result = run_shell("teamai match --seconds 1 --record a >a");
    cr_expect(result->status == 2 && strstr(result->err, "own output"), "%s", result->err);
}

Test(match_recording, a_second_process_is_told_that_the_recording_is_in_use)
{
    /* The first stalls in mid-match, on output that nobody reads yet. */
    const command_result *result =
        run_shell("{ echo 0 Ana join red; yes 1 Ana say status | head -n 4000; } >o\n"
                  "play() { teamai match --seconds 3 --orders o --record $1; }\n"
                  "play alone >/dev/null\n"
                  "play a | { read -r begun; teamai match --seconds 1 --record a; echo $?; cat "
                  ">/dev/null; }\n"
                  "cmp a alone");
    cr_expect_eq(result->status, 0);
    cr_expect_str_eq(result->out, "1\n");
    cr_expect_str_eq(result->err,
                     "teamai: cannot record to a: another recording is being written to it\n");
}

Test(match_recording, holds_only_the_chat_that_is_for_the_bots_unless_all_is_asked_for)
{
    const command_result *result =
        run_shell("printf '0 Ana join red\\n1 Ana say my pin is 1234\\n2 Ana say all roam\\n' >o\n"
                  "for option in '' --record-chat=all; do\n"
                  "  teamai match --seconds 3 --orders o --record a --replay p $option >/dev/null\n"
                  "  grep -c 'my pin' a p; grep -c 'all roam' a p\n"
                  "done | xargs");
    cr_expect_str_eq(result->out, "a:0 p:0 a:1 p:1 a:1 p:1 a:1 p:1\n", "%s", result->err);
}

Test(match_recording, sifting_all_chat_afterwards_keeps_what_would_have_been_recorded)
{
    const command_result *result = run_shell(
        "printf '0 Ana join red\\n0 Bo join blue\\n' >o\n"
        "for line in 'follow me' 'brb, pizza' 'Vesna attack the blue flag' 'Vesna is silly' "
        "'defend red' 'all follow Ana' 'Odo follow Zed' 'all hold 3 4' 'attack A' status; do\n"
        "  echo \"$((at / 2)) Ana say $line\"; echo \"$((at / 2)) Bo say $line\"; at=$((at + 1))\n"
        "done >>o\n"
        "for mode in ctf tdm dom br assault bomb; do\n"
        "  play() { teamai match --seconds 9 --mode $mode --map gen:1 --orders o \"$@\" "
        ">/dev/null; }\n"
        "  play --replay p; play --record a --record-chat all\n"
        "  teamai replay a --record-chat orders\n"
        "  sed 's/\"chat\":\"all\"/\"chat\":\"orders\"/' a.html | diff - p || exit\n"
        "done; grep -q 'follow me' p && ! grep pizza p");
    cr_expect_eq(result->status, 0, "%s%s", result->out, result->err);
}

/* teamai replay, as far as the page's file. The folder `page` tests what a browser makes of it. */
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define FIXTURE "'" TEAMAI_SOURCE_DIR "/tests/cli/replay/version1.jsonl'"

static void expect_message(const command_result *result, int status, const char *message)
{
    cr_expect_eq(result->status, status, "%s", result->err);
    cr_expect_not_null(strstr(result->err, message), "no \"%s\" in: %s", message, result->err);
}

/* `make` writes a file on its standard output. No page may come of it. */
static void expect_refusal(const char *make, const char *message)
{
    const command_result *result =
        run_shell("(%s) >a.jsonl; teamai replay a.jsonl; code=$?; ls; exit $code", make);
    expect_message(result, 2, message);
    cr_expect_str_eq(result->out, "a.jsonl\n");
}

Test(replay, version_1_still_opens_without_complaint)
{
    const command_result *result =
        run_shell("cp " FIXTURE " a.b.jsonl && teamai replay a.b.jsonl && head -n 1 a.b.html");
    cr_expect_str_eq(result->err, "teamai: wrote a.b.html: open it in a browser\n");
    cr_expect_str_eq(result->out, "<!doctype html>\n");
}

Test(replay, a_file_saved_on_windows_gives_the_same_page)
{
    const command_result *result =
        run_shell("teamai replay " FIXTURE " --output clean.html && "
                  "(printf '\\357\\273\\277\\r\\n'; sed 's/$/\\r\\n\\r/' " FIXTURE ") >a.jsonl && "
                  "teamai replay a.jsonl && tr -d '\\r' <a.html | cmp - clean.html");
    cr_expect_eq(result->status, 0, "%s%s", result->out, result->err);
}

Test(replay, a_recording_cut_anywhere_after_its_map_opens)
{
    const command_result *result =
        run_shell("for size in $(seq 160 97 5000); do head -c $size " FIXTURE " >a.jsonl; "
                  "teamai replay a.jsonl || exit; done");
    expect_message(result, 0, "a.jsonl was cut short");
    cr_expect_null(strstr(result->err, "damaged"));
}

Test(replay, a_power_cut_that_leaves_zeros_is_a_cut_like_any_other)
{
    expect_message(run_shell("(head -n 20 " FIXTURE "; head -c 999 /dev/zero) >a; teamai replay a"),
                   0, "was cut short");
}

Test(replay, damaged_lines_are_counted_and_the_first_is_named)
{
    expect_message(
        run_shell("sed '5s/\"leader\":1/\"leader\":[]/; 9s/}//' " FIXTURE " >a; teamai replay a"),
        0, "left out 2 damaged lines; line 5: \"leader\" is missing or malformed");
}

Test(replay, refuses_what_is_no_recording)
{
    expect_refusal("true", "a.jsonl is not a recording");
    expect_refusal("echo '[team]'", "a.jsonl is not a recording");
    expect_refusal("echo '{\"type\": 1}'", "a.jsonl is not a recording");
    expect_refusal("gzip <" FIXTURE, "a.jsonl is not a recording");
    expect_refusal("head -n 1 " FIXTURE, "ends before any map");
    expect_message(run_shell("teamai replay absent"), 2, "absent: No such file");
    expect_message(run_shell("teamai replay ."), 2, "Is a directory");
}

Test(replay, refuses_a_newer_version)
{
    expect_refusal("sed 's/\"version\":1/\"version\":2/' " FIXTURE,
                   "is a version 2 recording, and this teamai reads up to version 1");
}

Test(replay, refuses_what_is_past_a_limit)
{
    expect_refusal("truncate -s 257M a.jsonl", "larger than the limit of 268435456 bytes");
    expect_refusal("head -n 2 " FIXTURE "; head -c 17M /dev/zero | tr '\\0' 1",
                   "a.jsonl:3: longer than the limit");
}

Test(replay, never_overwrites_the_recording)
{
    expect_message(run_shell("cp " FIXTURE " a.html; teamai replay a.html; code=$?; "
                             "cmp a.html " FIXTURE " && exit $code"),
                   2, "would overwrite the recording");
}

Test(replay, reports_a_page_that_cannot_be_written)
{
    expect_message(run_shell("teamai replay " FIXTURE " --output absent/a.html"), 2,
                   "cannot write absent/a.html: No such file");
    expect_message(run_shell("teamai replay " FIXTURE " --output /dev/full"), 1, "No space left");
}

Test(replay, a_kill_half_way_leaves_the_old_page)
{
    /* Past the limit on a file's size, SIGXFSZ ends the process. */
    const command_result *result = run_shell(
        "teamai replay " FIXTURE " --output a.html && cp a.html old.html || exit 9\n"
        "(ulimit -c 0; ulimit -f 8; teamai replay " FIXTURE " --output a.html) && exit 8\n"
        "cmp a.html old.html");
    cr_assert_eq(result->status, 0, "%s%s", result->out, result->err);
}

Test(replay, overwrites_a_replay_page_but_no_other_file)
{
    expect_message(run_shell("teamai replay " FIXTURE " --output a.html &&"
                             "teamai replay " FIXTURE " --output a.html || exit 9\n"
                             "echo mine >b.html; teamai replay " FIXTURE
                             " --output b.html; code=$?\n"
                             "grep -qx mine b.html && exit $code"),
                   2, "b.html exists and is not a replay page");
}

/* Before line 20, which is the order "all defend" of player 3, a human. */
#define WITH_TALK                                                                                  \
    "sed '20i {\"type\":\"chat\",\"ms\":3000,\"player\":3,\"text\":\"my pin is 1234\"}\\n"         \
    "{\"type\":\"chat\",\"ms\":3000,\"player\":1,\"text\":\"a bot has a word\"}' " FIXTURE " >a\n"

Test(replay, a_page_of_an_older_recording_has_its_orders_and_on_request_the_rest)
{
    const command_result *result = run_shell(
        WITH_TALK
        "cp a before; teamai replay a && cmp a before || exit\n"
        "grep -v 'my pin' a >b; teamai replay b --record-chat all && cmp a.html b.html &&\n"
        "teamai replay a --record-chat all && grep -c 'my pin' a.html");
    expect_message(result, 0, "a has 1 line of team chat");
    cr_expect_str_eq(result->out, "1\n");
}

Test(replay, talk_on_the_last_line_leaves_no_trace)
{
    const command_result *result = run_shell(
        WITH_TALK
        "head -n 19 a >b; head -n 20 a >c; teamai replay b; teamai replay c; cmp b.html c.html");
    cr_expect_eq(result->status, 0, "%s", result->out);
}

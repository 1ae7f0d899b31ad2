#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

Test(command, mistakes_exit_2_and_name_the_cause)
{
    static const char *const cases[][2] = {
        {"teamai", "Usage:"},
        {"teamai rooster", "unknown command \"rooster\""},
        {"teamai roster guard.ini", "try \"teamai roster check guard.ini\""},
        {"printf '[bot All]' >r; teamai roster check r", "r:1: [bot All]: players say that word"},
        {"printf '[bot hold]' >r; teamai roster check r", "choose another name"},
        {"teamai roster check", "ROSTER is missing"},
        {"teamai roster check default extra", "unexpected argument \"extra\""},
        {"teamai roster check default --jsno", "--jsno: unknown option"},
        {"teamai roster check default --mode cft", "--mode takes ctf|tdm"},
        {"teamai roster check default --map --json", "--map needs a value"},
        {"teamai roster check turtel", "not a shipped roster (all-attack, bodyguards, default,"},
        {"printf '[Public]\\nPlayer=(DefaultName=Odo)' >r; teamai roster check r", "roster import"},
        {"teamai roster check .", "Is a directory"},
        {"head -c 1048577 /dev/zero >r; teamai roster check r", "larger than the limit"},
        {"printf '[team]\\nskill=9' >r; teamai roster check r", "r:2: skill:"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const command_result *result = run_shell("%s", cases[i][0]);
        cr_assert_eq(result->status, 2, "%s", cases[i][0]);
        cr_assert_str_empty(result->out);
        cr_assert(strstr(result->err, cases[i][1]), "%s", result->err);
    }
}

Test(command, help_and_version_are_results)
{
    const command_result *result = run_shell("teamai --version && teamai roster check --help");
    cr_assert_eq(result->status, 0);
    cr_assert(strstr(result->out, "teamai 1.") && strstr(result->out, "Example:"));
}

Test(command, help_for_the_first_word_of_a_command_is_its_help)
{
    const command_result *result = run_shell("teamai roster --help");
    cr_assert_eq(result->status, 0);
    cr_assert(strstr(result->out, "Usage: teamai roster check"), "%s", result->out);
}

Test(command, a_failed_write_exits_1)
{
    const command_result *result = run_shell("teamai roster check default >/dev/full");
    cr_assert_eq(result->status, 1);
    cr_assert(strstr(result->err, "cannot write"));
}

Test(roster_check, shipped_rosters_load_by_name_without_a_warning)
{
    const command_result *result = run_shell(
        "for r in default all-attack Turtle bodyguards; do teamai roster check $r || exit; done");
    cr_assert_eq(result->status, 0);
    cr_assert_str_empty(result->err);
}

Test(roster_check, shows_the_line_in_force_and_warns_once)
{
    const command_result *result =
        run_shell("printf '[team]\\nsize=2\\n[map m]\\nsize=3\\n[bot A]' >r;"
                  "teamai roster check r --map m | tr -s ' '");
    cr_assert(strstr(result->out, "size = 3 ; r:4\nskill = 4 ; default\n"), "%s", result->out);
    cr_assert_str_eq(result->err,
                     "teamai: warning: r names 1 of 3 bots; the rest get generated names\n");
}

Test(roster_check, json_holds_values_and_no_sources)
{
    const command_result *result =
        run_shell("printf '[team]\\norders=roam attack\\n[team ctf]\\nsize=1\\n[host]\\ngame=g' |"
                  "teamai roster check /dev/stdin --json | tr -d ' \\t\\n'");
    cr_assert_str_eq(
        result->out,
        "{\"team\":{\"name\":\"\",\"strategy\":\"classic\",\"orders\":[\"freelance\","
        "\"attack\"],\"reassess_seconds\":5,\"size\":4,\"skill\":4,\"chat\":"
        "\"normal\",\"disable\":[]},\"modes\":{\"ctf\":{\"size\":1}},\"maps\":{},\"bots\":[],"
        "\"host\":{\"game\":\"g\"},\"words\":{}}");
}

Test(roster_check, lists_the_words)
{
    const command_result *result =
        run_shell("printf '[words]\\nDefend = Leg It, x\\nall = tous\\ndefend = y' >r; teamai "
                  "roster check r | tr -s ' ';"
                  "teamai roster check r --json | tr -d ' \\t\\n'");
    cr_expect(strstr(result->out, "[words]\ndefend = leg it, x ; r:2\nall = tous ; r:3\n"), "%s",
              result->out);
    cr_expect(strstr(result->out, "\"words\":{\"defend\":[\"legit\",\"x\",\"y\"],\"all\":"), "%s",
              result->out);
}

/* The command. tests/cli/replay/page/page.test.js tries the page itself. */
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

/* `records TYPE FILE` prints the records of that type in a page or a recording, without times. */
#define RECORDS                                                                                    \
    "records() { grep \"^{\\\"type\\\":\\\"$1\\\"\" \"$2\" | jq -c 'del(.ms)'; }; set -e\n"

static void succeed(const char *script)
{
    const command_result *result = run_shell("%s%s", RECORDS, script);
    cr_assert_eq(result->status, 0, "%s\n%s%s", script, result->out, result->err);
}

static void expect_refusal(const char *script, const char *cause)
{
    const command_result *result = run_shell("%s", script);
    cr_expect_eq(result->status, 2, "%s", script);
    cr_expect_not_null(strstr(result->err, cause), "%s\n%s", script, result->err);
}

Test(map, a_recording_tells_what_its_arena_map_does_and_nothing_of_the_players)
{
    succeed("printf '0 Ana join red\\n1 Ana say follow me' >o\n"
            "teamai match --map gen:3 --seconds 5 --orders o --record m.jsonl; grep Ana m.jsonl\n"
            "teamai map m.jsonl; teamai map gen:3\n"
            "for type in places post region nodes way; do\n"
            "  records $type m-map.html >recorded; test -s recorded\n"
            "  records $type gen-3-map.html | cmp - recorded\n"
            "done; test $(grep -c 'Ana\\|Vesna\\|follow me' m-map.html) = 0");
}

Test(map, every_floor_tile_is_in_one_region)
{
    succeed("teamai map rooms --output p\n"
            "records nodes p | jq -c '.points[]' | sort >all; test -z \"$(uniq -d all)\"\n"
            "test $(wc -l <all) = $(records tiles p | jq -r '.rows[]' | tr -cd . | wc -c)");
}

Test(map, chooses_a_mode_that_suits_the_map)
{
    succeed("mode() { printf '%s\\n......\\n......' $1 >own.txt; shift; teamai map own.txt \"$@\";"
            " records map own-map.html | jq -r .mode; }\n"
            "test $(mode r...b) = tdm; test $(mode rR.Bb) = ctf; test $(mode rRXYBb) = bomb\n"
            "test $(mode r1.2b --mode dom) = dom");
}

Test(map, shows_the_names_that_a_roster_gives)
{
    succeed("printf '[map lanes]\\nplace the pit = 45 16' >r.ini\n"
            "teamai map lanes --roster r.ini; records region lanes-map.html | grep 'the pit'");
}

Test(map, replaces_only_a_map_page)
{
    succeed("teamai map lanes --output p; teamai map rooms --output p");
    expect_refusal("teamai match --seconds 1 --replay p >/dev/null; teamai map lanes --output p",
                   "not a map page");
    expect_refusal("printf 'r..b\\n....' >m; teamai map m --output m", "not a map page");
}

Test(map, bad_input_names_its_cause)
{
#define OLD "'" TEAMAI_SOURCE_DIR "/tests/cli/replay/version1.jsonl'"
    expect_refusal("teamai map nowhere", "not a built-in map");
    expect_refusal("teamai map lanes --mode chess", "no mode");
    expect_refusal("echo r..b >m; teamai map m --mode ctf", "no red base");
    expect_refusal("echo r..b >m; teamai map m", "spawns and doorways");
    expect_refusal("echo '{}' >m; teamai map m", "not a recording");
    expect_refusal("teamai map " OLD " --output p", "has no regions");
    expect_refusal("teamai map " OLD " --output p --bots 2", "are for arena maps");
    expect_refusal("teamai map lanes --output no/such", "no/such");
}

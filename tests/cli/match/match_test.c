#include "harness/command.h"

#include <cJSON.h>
#include <criterion/criterion.h>

#include <stdio.h>
#include <string.h>

#define EXAMPLE_ORDERS "'" TEAMAI_SOURCE_DIR "/examples/orders.txt'"

static cJSON *match_json(const char *arguments)
{
    const command_result *result = run_shell("teamai match --json %s", arguments);
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_expect_str_empty(result->err);
    cJSON *json = cJSON_Parse(result->out);
    cr_assert_not_null(json);
    return json;
}

static const cJSON *field(const cJSON *object, const char *key)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, key);
    cr_assert_not_null(value, "no field \"%s\"", key);
    return value;
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

Test(match_command, the_default_account_is_short)
{
    const command_result *result = run_shell("teamai match");
    cr_expect_eq(result->status, 0);
    cr_expect_str_empty(result->err);
    cr_expect_not_null(strstr(result->out, "defend red flag: "));
    cr_expect_not_null(strstr(result->out, "Final score: red "));
    cr_expect_leq(count_lines(result->out), 40);
}

Test(match_command, a_free_for_all_has_that_many_players_in_all_and_the_most_kills_win)
{
    cJSON *json = match_json("--mode ffa --bots 5 --seconds 120");
    const cJSON *best = NULL;
    const cJSON *player = NULL;
    cr_expect_eq(cJSON_GetArraySize(field(json, "players")), 5);
    cJSON_ArrayForEach(player, field(json, "players"))
    {
        cr_expect_gt(field(player, "kills")->valueint, 0);
        best = !best || field(player, "kills")->valueint > field(best, "kills")->valueint ? player
                                                                                          : best;
    }
    cr_assert_not_null(best);
    cr_expect_str_eq(field(json, "winner")->valuestring, field(best, "name")->valuestring);
    cr_expect_eq(cJSON_GetArraySize(field(json, "chat")), 0);

    char verdict[128];
    (void)snprintf(verdict, sizeof verdict, " %s wins.", field(best, "name")->valuestring);
    cJSON_Delete(json);
    cr_expect_not_null(
        strstr(run_shell("teamai match --mode ffa --bots 5 --seconds 120")->out, verdict));
    const command_result *refusal = run_shell("teamai match --mode ffa --blue turtle");
    cr_expect(refusal->status == 2 && strstr(refusal->err, "takes one roster"), "%s", refusal->err);
}

Test(match_command, ab_sets_two_rosters_against_each_other_in_one_free_for_all)
{
    const command_result *result = run_shell("teamai ab default default --mode ffa --both skill=1 "
                                             "--set skill=7 --matches 4 --seconds 60");
    cr_expect_not_null(strstr(result->out, "A's share is 100.0%"), "%s%s", result->out,
                       result->err);
}

Test(match_command, the_account_and_the_json_tell_how_each_mode_was_scored)
{
    static const char *const cases[][2] = {
        {"dom", "held both points"}, {"br", "the ball into the"}, {"assault", "destroys target 1"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char arguments[32];
        (void)snprintf(arguments, sizeof arguments, "--mode %s", cases[i][0]);
        const command_result *result = run_shell("teamai match %s", arguments);
        cr_expect_not_null(strstr(result->out, cases[i][1]), "%s", result->out);
        cJSON *json = match_json(arguments);
        const cJSON *first = cJSON_GetArrayItem(field(json, "scoring"), 0);
        cr_expect_not_null(strstr(field(first, "text")->valuestring, cases[i][1]));
        cr_expect_eq(cJSON_IsNull(field(first, "player")), i == 0);
        cJSON_Delete(json);
    }
}

Test(match_command, json_puts_every_bot_in_a_squad)
{
    cJSON *json = match_json("--bots 5 --seconds 20");
    cr_expect_eq(field(json, "seconds")->valueint, 20);
    cr_expect_eq(cJSON_GetArraySize(field(json, "teams")), 2);
    cr_expect_eq(cJSON_GetArraySize(field(json, "players")), 10);
    for (const cJSON *team = field(json, "teams")->child; team != NULL; team = team->next) {
        cr_expect(cJSON_IsString(field(team, "name")));
        cr_expect(cJSON_IsNumber(field(team, "score")) && cJSON_IsNumber(field(team, "kills")));
        int members = 0;
        for (const cJSON *squad = field(team, "squads")->child; squad; squad = squad->next) {
            cr_expect(cJSON_IsString(field(squad, "order")));
            cr_expect_not_null(strstr(field(squad, "objective")->valuestring, " flag"));
            cr_expect_str_not_empty(field(squad, "leader")->valuestring);
            members += cJSON_GetArraySize(field(squad, "members"));
        }
        cr_expect_eq(members, 5);
    }
    cJSON_Delete(json);
}

Test(match_command, the_seed_decides_the_hash)
{
    cJSON *first = match_json("--seconds 60 --seed 7");
    cJSON *again = match_json("--seconds 60 --seed 7");
    cJSON *other = match_json("--seconds 60 --seed 8");
    cr_expect(cJSON_Compare(first, again, true));
    cr_expect_str_neq(field(first, "hash")->valuestring, field(other, "hash")->valuestring);
    cJSON_Delete(first);
    cJSON_Delete(again);
    cJSON_Delete(other);
}

Test(match_command, each_order_in_the_example_gets_one_reply)
{
    cJSON *json = match_json("--seconds 120 --orders " EXAMPLE_ORDERS);
    int orders = 0;
    int replies = 0;
    for (const cJSON *line = field(json, "chat")->child; line != NULL; line = line->next) {
        orders += strcmp(field(line, "kind")->valuestring, "human") == 0;
        replies += strcmp(field(line, "kind")->valuestring, "reply") == 0;
    }
    cr_expect(orders > 0 && replies == orders, "%d orders, %d replies", orders, replies);
    cJSON_Delete(json);
}

Test(match_command, rosters_set_the_sizes_unless_bots_does)
{
    const char *setup =
        "printf '[team]\\nsize = 0\\n' >a.ini; printf '[team]\\nsize = 7\\n' >b.ini";
    const command_result *result =
        run_shell("%s; teamai match --seconds 1 --red a.ini --blue b.ini", setup);
    cr_expect(strstr(result->out, ": 0 bots") && strstr(result->out, ": 7 bots"));
    result = run_shell("%s; teamai match --seconds 1 --red a.ini --blue b.ini --bots 0", setup);
    cr_expect(result->status == 0 && !strstr(result->out, ": 7 bots"));
}

Test(match_command, one_roster_on_both_sides_shares_its_names_and_its_warning)
{
    const command_result *result = run_shell("teamai match --seconds 1 --json");
    cr_expect(strstr(result->out, "\"Odo\"") && !strstr(result->out, "Odo2"));
    result = run_shell(
        "echo '[bot Odo]' >r.ini; teamai match --seconds 1 --red r.ini "
        "--blue r.ini 2>&1 | grep -c 'roster names 1 of 4 bots; the rest get generated names'");
    cr_expect_str_eq(result->out, "1\n");
}

Test(match_command, bad_input_exits_2_and_names_the_cause)
{
    static const char *const cases[][2] = {
        {"teamai match --mode cft", "it has ctf, tdm, dom, br, assault"},
        {"teamai match --map nowhere", "lanes"},
        {"teamai match --bots 513", "0 to 512"},
        {"teamai match --seconds 0", "--seconds"},
        {"teamai match --red nobody.ini", "nobody.ini"},
        {"teamai match --orders missing.txt", "missing.txt"},
        {"echo 'r.?b' >m; teamai match --map m", "m:1:3: unknown tile '?'"},
        {"echo '# my map' >m; teamai match --map m", "a comment starts with ;"},
        {"echo 'rR.b' >m; teamai match --map m", "no blue base"},
        {"echo '0 Ana fly' >o; teamai match --orders o", "o:1: "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const command_result *result = run_shell("%s", cases[i][0]);
        cr_expect_eq(result->status, 2, "%s", cases[i][0]);
        cr_expect_str_empty(result->out);
        cr_expect_not_null(strstr(result->err, cases[i][1]), "got: %s", result->err);
    }
}

Test(match_command, chat_cannot_drive_the_terminal)
{
    const command_result *result = run_shell("printf '0 Ana join red\\n0 Ana say \\033[2J%%%%s\\n' "
                                             ">o; teamai match --seconds 1 --orders o");
    cr_expect_not_null(strstr(result->out, "<Ana> ?[2J%s"), "got: %s", result->out);
}

Test(match_command, no_output_holds_a_control_or_a_stray_byte_of_a_name_chat_or_path)
{
    const command_result *result = run_shell(
        "bad=$(printf 'x\\033[2J\\302\\2332J\\177\\377<b>%%%%s')\n"
        "echo rR..Bb >\"$bad\"; echo '[team]' >\"$bad.ini\"\n"
        "text=$(printf %%s \"$bad\" | LC_ALL=C tr -d '\\377'); name=$(printf "
        "'<b>%%%%s\\302\\233')\n"
        "printf '0 %%s join red\\n0 %%s say %%s\\n' \"$name\" \"$name\" \"$text\" >o\n"
        "set -- --seconds 1 --map \"$bad\"\n"
        "{ teamai match \"$@\" --orders o --record r --replay p && cat r p &&\n"
        "  teamai match \"$@\" --orders o --json | tee json && teamai bench \"$@\" --bots 1 &&\n"
        "  teamai ab \"$bad.ini\" --seconds 1 --matches 2 --maps \"$bad\" &&\n"
        "  echo 'size=1' >>\"$bad.ini\" && teamai roster check \"$bad.ini\" || exit\n"
        "  teamai match --red \"no$bad\"; } >all 2>&1\n"
        "iconv -f UTF-8 -t UTF-8 all >/dev/null && ! LC_ALL=C grep -aP '[\\x1b\\x7f]|\\xc2\\x9b' "
        "all &&\n"
        "! grep '<b>%%s' p && jq -c '[.players[].bot] | unique' json");
    cr_expect_str_eq(result->out, "[false,true]\n", "%s%s", result->out, result->err);
}

Test(match_command, a_row_of_a_map_may_end_in_a_comment)
{
    const command_result *result =
        run_shell("echo 'rR.Bb  ; tiny' >m; teamai match --seconds 1 --map m");
    cr_expect_not_null(strstr(result->out, "(5 by 1 tiles)"), "%s", result->err);
}

Test(match_command, teams_that_cannot_meet_in_deathmatch_get_a_warning)
{
    const command_result *result = run_shell("for row in r.#.b r...b; do echo $row >m; teamai "
                                             "match --mode tdm --seconds 1 --map m; done");
    cr_expect_str_eq(result->err, "teamai: warning: the teams cannot reach each other: walls part "
                                  "their spawns\n");
}

Test(match_command, actions_after_the_end_get_one_warning)
{
    const command_result *result = run_shell("printf '0 Ana join red\\n5 Ana die\\n9 Ana leave' >o;"
                                             "teamai match --seconds 2 --orders o");
    cr_expect_eq(count_lines(result->err), 1);
    cr_expect_not_null(strstr(result->err, "o:2: Ana acts too late: the match ended with 2 "));
}

Test(match_command, orders_may_have_non_breaking_spaces_and_name_a_flag)
{
    const command_result *result = run_shell(
        "play() { teamai match --seconds 3 --json --orders o; };"
        "printf '0 Ana join red\\n1 Ana walk blue base' >o; play >plain &&"
        "printf '0\\302\\240Ana join\\302\\240red\\n1 Ana walk to the blue flag\\302\\240' >o &&"
        "play | cmp - plain");
    cr_expect_eq(result->status, 0, "%s", result->err);
}

Test(match_command, the_account_shows_the_bots_that_make_room_and_come_back)
{
    const command_result *result = run_shell(
        "printf '1 Ana join red\\n2.5 Ana leave' >o; teamai match --seconds 6 --orders o |"
        "grep -E 'joins|leaves' | cut -d' ' -f2,8-");
    cr_expect_str_eq(result->out, "0:01 joins\n0:01 leaves to make room\n0:02 leaves\n"
                                  "0:04 joins as a bot\n");
}

#include "hosts/arena/fixture.h"

#include <string.h>

static tai_status parse(arena_script *script, const char *text, tai_error *error)
{
    arena_map map = open_map("r.#.\n.B.b\n");
    const tai_status status =
        arena_script_parse(script, &(arena_text){"o", text, strlen(text)}, &map, error);
    arena_map_free(&map);
    return status;
}

Test(arena_script, every_spelling_gives_the_same_cues)
{
    static const char *const spellings[] = {
        "0 Ana join red\n1.5 Ana say hold, please\n90 Ana walk 2 2\n",
        "\xEF\xBB\xBF# plan\r\n0s Ana JOINS the Red team\r\n\r\n  1.50 ana says: hold, please # "
        "c\r\n"
        "1:30\tANA\tgoes to blue base ; c\r\n",
        "90: \"Ana\" walk to 2.5, 2.5\n0:00 Ana: join red\n0:01.5 Ana say \"hold, please\"",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof spellings[0]; i++) {
        arena_script script;
        tai_error error;
        cr_assert_eq(parse(&script, spellings[i], &error), TAI_OK, "%s", error.message);
        cr_assert_eq(script.cue_count, 3);
        cr_expect_eq(script.human_count, 1);
        cr_expect_str_eq(script.names[0], "Ana");
        cr_expect(script.cues[0].action == ARENA_JOIN && script.cues[0].team == TAI_TEAM_RED);
        cr_expect_eq(script.cues[1].time_ms, 1500);
        cr_expect_str_eq(script.cues[1].text, "hold, please");
        cr_expect_eq(script.cues[2].time_ms, 90000);
        cr_expect_eq(script.cues[2].tile, 2 * 6 + 2);
        arena_script_free(&script);
    }
}

Test(arena_script, errors_give_line_and_cause)
{
    static const char *const cases[][2] = {
        {"Ana join red", "o:1: expected a time"},
        {"1,5 Ana join red", "o:1: expected a time"},
        {"99999999999999999999999 Ana join red", "o:1: a time is at most"},
        {"\n0", "o:2: expected a name"},
        {"0 Zo\xEB join red", "o:1: a name is not UTF-8"},
        {"0 Ana dance", "or leave, not \"dance\""},
        {"0 Ana join green", "expected red, blue or spectators, not \"green\""},
        {"0 Ana join red now", "expected the end of the line, not \"now\""},
        {"0 Ana join red\n1 Ana say", "o:2: expected a line of chat"},
        {"0 Ana join red\n1 Ana walk 3 1", "o:2: column 3, row 1 of test is a wall"},
        {"0 Ana join red\n1 Ana walk 5 1", "columns 1 to 4 and rows 1 to 2"},
        {"0 Ana join red\n1 Ana walk red base", "test has no red base"},
        {"5 Ana join red\n1 Ana say hold", "o:2: Ana is not in the game"},
        {"0 Ana join red\n1 Ana leave\n2 Ana die", "o:3: Ana is not in the game"},
        {"0 Ana spectate\n1 Ana walk 1 1", "o:2: Ana is a spectator"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        arena_script script;
        tai_error error;
        cr_assert_eq(parse(&script, cases[i][0], &error), TAI_ERR_INPUT, "%s", cases[i][0]);
        cr_expect_not_null(strstr(error.message, cases[i][1]), "got: %s", error.message);
    }
}

Test(arena_script, a_human_finds_the_way_across_every_map_even_after_dying)
{
    for (const embedded_file *file = arena_builtin_maps; file->name != NULL; file++) {
        match_fixture fixture;
        open_match(&fixture, (match_plan){.grid = file->name,
                                          .orders = "0 Ana join red\n0 Ana walk blue base\n"
                                                    "3 Ana die\n35 Ana walk red base"});
        play_until(&fixture, 65000);
        cr_expect_eq(body_named(&fixture, "Ana")->deaths, 1);
        cr_expect_eq(fixture.match->game.teams[TAI_TEAM_RED].score, 1, "%s", file->name);
        close_match(&fixture);
    }
}

Test(arena_script, a_walk_with_no_way_warns_once)
{
    match_fixture fixture;
    open_match(&fixture, (match_plan){.grid = "rb#..",
                                      .mode = &arena_mode_tdm,
                                      .orders = "0 Ana join red\n0 Ana walk 4 1"});
    play_until(&fixture, 3000);
    cr_expect_eq(fixture.heard[ARENA_EVENT_WARNING], 1);
    close_match(&fixture);
}

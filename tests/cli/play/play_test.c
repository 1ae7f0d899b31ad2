/* teamai play, as a player meets it: in a terminal. */
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define ENDLESS " --seconds 100000"

static void in_tmux(const char *script)
{
    if (run_shell("command -v tmux")->status != 0) {
        cr_skip_test("tmux is not installed");
    }
    const command_result *result =
        run_shell(". '" TEAMAI_SOURCE_DIR "/tests/cli/play/tmux.sh'\n%s", script);
    cr_assert_eq(result->status, 0, "%s%s", result->out, result->err);
}

Test(play, says_what_to_do_without_a_terminal)
{
    const command_result *result = run_shell("teamai play --record r </dev/null; echo $? *");
    cr_assert_str_eq(result->out, "2 *\n");
    cr_assert(strstr(result->err, "needs a terminal") && strstr(result->err, "teamai match"));
    in_tmux("start 120 24 'TERM=dumb teamai play'; see 'TERM=dumb cannot show'; ended 2\n"
            "enter 'TERM=nonesuch teamai play'; see 'TERM=nonesuch cannot show'; until_true "
            "is_restored");
}

Test(play, orders_go_by_key_or_typed_and_show_in_the_squads)
{
    in_tmux(
        "printf '[team]\\nsize=0' >none.ini\n"
        "start 100 30 'teamai play --name Ana --blue none.ini" ENDLESS "'\n"
        "see '1 follow'; see 'on blue flag'; keys p\n"
        "keys 1; see '<Ana> follow me'; see 'with Ana'\n"
        "keys Tab; see 'tab all'; keys 4; see '<Ana> all defend'; see '3 of us'\n"
        "keys Enter; see 'say:'; keys v e s x BSpace; enter ' hold'; keys p; see 'Vesna: holding'\n"
        "keys 8; see '<Ana> all hunt their carrier'; see 'nothing of ours'\n"
        "keys 9; see 'scorting our carrier'; keys 0; see 'alling back'\n"
        "keys t; enter 'nice one'; see 'not an order'\n"
        "keys '?'; see 'order: follow me'; keys Escape; see '1 follow'\n"
        "keys q; see 'again to quit'; keys q; see 'Stopped at'; ended 0");
}

Test(play, a_player_runs_across_a_scrolling_map_and_captures)
{
    in_tmux("printf '#r.R%050dB.b#' 0 | tr 0 . >long.txt\n"
            "start 40 12 'teamai play --map long.txt --bots 0" ENDLESS "'\n"
            "see '##@.*F>'; keys 1; see 'no bots'; keys + + Right; see '<F.*_.*@'\n"
            "keys a; see 'red 1 '");
}

Test(play, a_player_shoots_and_can_play_again_after_the_end)
{
    in_tmux("echo 'r........b' >duel.txt; echo '0 Eve join blue' >eve.txt\n"
            "start 100 24 'teamai play --mode tdm --map duel.txt --bots 0 --orders eve.txt "
            "--seconds 20'\n"
            "see 'aiming at Eve'; keys p f; see 'paused.*auto-fire'; keys + + + + + p\n"
            "see 'You killed Eve'; see 'Red wins'; keys n; see 'red 0 .*aiming at Eve'\n"
            "keys + + + + +; see 'A draw'; keys q; see 'Final score'; ended 0");
}

Test(play, a_spectator_pauses_steps_and_changes_speed)
{
    in_tmux("start 100 40 'teamai play --watch --seconds 60'\n"
            "see 'speed 1x'; see 'Red  4 bots'; see 'Blue  4 bots'\n"
            "keys Space; see paused; clock=$(screen | head -1 | cut -c16-21)\n"
            "keys + + + + +; see 'speed 32x'; keys Tab; see 'following Vesna'\n"
            "keys i; see 'goes back'; keys i; see 'following'; shows \"$clock\"\n"
            "keys $(yes . | head -26); until_true lacks \"$clock\"; shows paused\n"
            "keys Space; see 'q quit  n new'; keys q; see 'Final score'; ended 0\n"
            "teamai match --seconds 60 | grep -E 'Final| kills?$' >expected\n"
            "screen | grep -E 'Final| kills?$' | cmp - expected");
}

Test(play, fits_any_window)
{
    in_tmux("start 20 6 'teamai play --bots 12" ENDLESS "'; see 'Too small'\n"
            "t resize-window -x 30 -y 10; see @; see 'q quit'\n"
            "keys '?'; see 'this help'; keys NPage NPage NPage NPage NPage NPage NPage NPage NPage "
            "NPage NPage NPage\n"
            "see 'in flight'; keys x\n"
            "t resize-window -x 1 -y 1; until_true lacks 'red 0'\n"
            "t resize-window -x 200 -y 60; see 'Red  11 bots'; see '7 status'\n"
            "t resize-window -x 80 -y 14; see 'i shows the rest'; keys q q; ended 0");
}

/* Without the check for leaks, which a hang-up can wedge. */
Test(play, restores_the_terminal_on_signals_and_on_suspending)
{
    in_tmux("export ASAN_OPTIONS=detect_leaks=0\n"
            "echo 'ulimit -c 0; echo $$ >pid; exec teamai play --record r" ENDLESS "' >game\n"
            "start 80 24 'sh game'; see health; keys C-z; until_true is_restored\n"
            "enter fg; see health; keys 7; see '<Player> status'; keys C-c; ended 130\n"
            "for pair in TERM:143 HUP:129 QUIT:131 ABRT:134 SEGV:139; do\n"
            "  enter 'sh game'; see health; is_restored && exit 1\n"
            "  kill -s ${pair%:*} $(cat pid); ended ${pair#*:}\n"
            "  [ $pair != TERM:143 ] || teamai replay r\n"
            "done\n"
            "gone() { ! grep -qs '^State:.[^Z]' /proc/$(cat pid)/status; }\n"
            "enter 'sh game'; see health; keys C-z; see Stopped\n"
            "kill $(cat pid); kill -s CONT $(cat pid); until_true gone; until_true is_restored\n"
            "enter 'sh game'; see health; t kill-server; until_true gone");
}

Test(play, names_and_chat_never_reach_the_terminal_as_controls)
{
    in_tmux("printf '0 Eve join red\\n0 Eve say a\\033]2;title\\007b\\302\\2332Jc%%sd' >eve.txt\n"
            "printf 'M\\033]2;title\\007\\302\\233\\342\\200\\256\\377é' >name\n"
            "start 100 30 'teamai play --orders eve.txt --name \"$(cat name)\"" ENDLESS "'\n"
            "see '<Eve> a.]2;title.b.2Jc%sd'; keys 1; see '<M.]2;title....é> follow me'\n"
            "[ \"$(t display -p '#{pane_title}')\" != title ]");
}

Test(progress, long_work_shows_it_on_a_terminal)
{
    in_tmux("start 100 24 'teamai match --seconds 1000000'\n"
            "see ' of 1000000 game seconds, .* left'; keys C-c; ended 130\n"
            "enter 'teamai bench --seconds 30000'; see 'game seconds at 4 a side'; keys C-c");
    cr_expect_str_empty(run_shell("teamai bench --bots 2 --seconds 2")->err);
}

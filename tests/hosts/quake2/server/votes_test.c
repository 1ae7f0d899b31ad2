/* Bots side with the humans in each mod's votes and ready-ups. */
#include "fixture.h"

#include <string.h>

TestSuite(votes, .fini = close_server, .timeout = 200);

enum { SETTLE_MS = 4000 };

#define LOOKS "\\skin\\male/grunt\\rate\\25000\\spectator\\0"

static q2_human *const bo = &others[0];

static bool red_bots_are(int count)
{
    char pattern[TAI_TEXT_SIZE];
    (void)snprintf(pattern, sizeof pattern, "): %d bots", count);
    return strstr(ask("sv teamai status", "teamai: red.* bots").last, pattern) != NULL;
}

static void start_mod(const char *game, const char *settings)
{
    start((q2_server_def){.game = game, .map = MAP("tai_ctf2"), .settings = settings, .seed = 1});
    AWAIT(logged("BOT.* (connected|entered the game)") >= 4);
}

/* Some games take no command for the first seconds. */
static void enter(q2_human *who, const char *userinfo, const char *command, int wait_ms)
{
    human_connect(who, server.port.number, userinfo);
    AWAIT(who->in_game);
    pass_ms(wait_ms);
    human_send(who, command);
    pass_ms(500);
}

static void enter_two(const char *annas_command, const char *bos_command, int wait_ms)
{
    enter(&human, "\\name\\Anna" LOOKS, annas_command, wait_ms);
    enter(bo, "\\name\\Bo" LOOKS, bos_command, wait_ms);
    pass_ms(SETTLE_MS);
}

/* Nothing comes of Anna's command, until Bo has given his. */
static void takes_both(const char *annas_command, const char *bos_command, const char *outcome)
{
    human_send(&human, annas_command);
    pass_ms(SETTLE_MS);
    cr_assert_not(human_heard(&human, outcome), "%s, on Anna's word alone", outcome);
    human_send(bo, bos_command);
    AWAIT(human_heard(&human, outcome));
}

Test(votes, ctf_warp)
{
    start_mod("ctf", "set warp_list tai_ctf2");
    enter_two("team red", "team blue", 0);
    takes_both("warp tai_ctf2", "yes", "is warping to level");
}

Test(votes, ctf_bots_alone_make_nobody_an_admin)
{
    start_mod("ctf", NULL);
    enter(&human, "\\name\\Anna" LOOKS, "team red", 0);
    human_send(&human, "admin");
    AWAIT(logged("has requested admin rights") == 1);
    human_send(&human, "yes");
    pass_ms(SETTLE_MS);
    cr_assert_eq(logged("has become an admin"), 0);
    enter(bo, "\\name\\Bo" LOOKS, "yes", 500);
    AWAIT(logged("Anna has become an admin") == 1);
}

Test(votes, ctf_competition)
{
    start_mod("ctf", "set competition 2\nset matchstarttime 3");
    enter_two("team red", "team blue", 0);
    takes_both("ready", "ready", "All players have committed");
    AWAIT(human_heard(&human, "MATCH HAS STARTED"));
    const int left = logged("disconnected");
    pass_ms(6000);
    cr_expect(red_bots_are(3) && logged("disconnected") == left);
}

/* The bots fill both teams, of which the game allows four each. */
Test(votes, opentdm)
{
    need_q2pro();
    start_mod("opentdm", "set g_match_countdown 1");
    AWAIT(logged("joined team") == 8);
    enter_two("team 1", "team 2", 1500);
    cr_assert_eq(logged("(Anna|Bo) joined team"), 2);
    takes_both("vote timelimit 7", "yes", "Vote passed");
    pass_ms(2500);
    takes_both("vote overtime 4", "no", "Vote failed");
    pass_ms(2500);
    takes_both("ready", "ready", "Fight");
    cr_expect(red_bots_are(3));
}

Test(votes, openffa)
{
    start_mod("openffa", "set dmflags 16\nset g_vote_mask 255\nset g_warmup 1\nset g_vote_flags 9");
    enter_two("join", "join", 500);
    takes_both("vote timelimit 7", "yes", "Vote passed");
    takes_both("ready", "ready", "All players ready");
}

Test(votes, rocket_arena)
{
    start_mod("openra2", "set g_round_countdown 1");
    enter_two("team 1", "team 2", 500);
    takes_both("vote rounds 3", "yes", "vote passed");
    takes_both("ready", "ready", "Fight");
}

Test(votes, action_map)
{
    const q2_server_def def = {.game = "action",
                               .map = MAP("tai_ctf2"),
                               .settings = "set teamplay 1\nset mapvote_waittime 0",
                               .seed = 1};
    prepare(&def);
    add_file("action/maplist.ini", "tai_ctf2\nother\n");
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK, "%s", error.message);
    AWAIT(logged("BOT.* joined") == 8);
    enter_two("team 1", "team 2", 500);
    takes_both("votemap tai_ctf2", "votemap tai_ctf2", "map votes reached");
}

/* The command goes both ways, so a third human's must not make the bots take theirs back. */
Test(votes, action_scramble)
{
    start_mod("action", "set teamplay 1\nset sv_iplimit 0");
    enter_two("team 1", "team 2", 500);
    enter(&others[1], "\\name\\Cy" LOOKS, "team 1", 500);
    takes_both("votescramble", "votescramble", "[BOT]Anvil voted for team scramble");
    human_send(&others[1], "votescramble");
    pass_ms(1000);
    cr_expect_eq(logged("BOT.* voted for team scramble") - logged("BOT.* changed his mind"), 5);
}

Test(votes, action_matchmode)
{
    start_mod("action", "set teamplay 1\nset matchmode 1");
    enter(&human, "\\name\\Anna" LOOKS, "team 1", 500);
    pass_ms(SETTLE_MS);
    cr_assert_eq(logged("captain"), 0);
    human_send(&human, "captain");
    human_send(&human, "ready");
    AWAIT(human_heard(&human, "The round will begin"));
    cr_expect_eq(logged("BOT.* is now .*captain"), 1);
}

/* It counts only those who vote, and needs two. Its menu is the only way to call one. */
Test(votes, lmctf)
{
    start_mod("lmctf", NULL);
    enter(&human, "\\name\\Anna" LOOKS, "ctfmenu", 500);
    static const char *const keys[] = {"invprev", "invprev", "invuse", "invnext", "invuse"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        human_send(&human, keys[i]);
        pass_ms(300);
    }
    AWAIT(logged("Anna started vote") == 1);
    AWAIT(logged("Vote to skip level Passes") == 1);
}

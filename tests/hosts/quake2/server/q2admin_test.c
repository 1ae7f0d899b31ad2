/* The real q2admin in a chain with us. TEAMAI_Q2ADMIN is the path of its library. */
#include "fixture.h"
#include "harness/command.h"

#include <string.h>
#include <unistd.h>

TestSuite(q2admin, .fini = close_server, .timeout = 200);

/* `steps` run in the mod's folder, which has q2admin as game.so and the mod as ctf.so. */
static void start_after(const char *steps)
{
    const q2_server_def def = {.game = "ctf",
                               .map = MAP("tai_ctf2"),
                               .settings = "set maxclients 4\nset password secret\n"
                                           "set gamelib ctf.so\nset sv_allow_map 1",
                               .seed = 1};
    const char *q2admin = rig_setting("TEAMAI_Q2ADMIN");
    if (access(q2admin, R_OK) != 0) {
        cr_skip_test("TEAMAI_Q2ADMIN is not the path of q2admin's library");
    }
    if (strstr(rig_setting("TEAMAI_QUAKE2_SERVER"), "q2pro") == NULL) {
        cr_skip_test("q2admin admits clients only on q2pro");
    }
    prepare(&def);
    const command_result *result =
        run_shell("set -e; cd %s/baseq2; mv game.real.so ctf.so; cp %s game.so\n"
                  "install=" TEAMAI_BUILT_FOLDER "/install; %s",
                  server.folder.path, q2admin, steps);
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK, "%s", error.message);
}

static void play_in_chain(const char *steps)
{
    start_after(steps);
    AWAIT(logged("BOT.* joined the") == 4);
    pass_ms(15000); /* q2admin questions a client in its first seconds */
    human_connect(&human, server.port.number, "\\name\\Anna\\skin\\male/grunt\\password\\secret");
    AWAIT(human.refused && logged("required userinfo variable missing: rate") == 1);
    cr_expect_eq(logged("disconnected|not active|[Kk]ick|refused|client side proxy"), 0);

    join("\\name\\Anna\\skin\\male/grunt\\rate\\25000\\password\\secret");
    human_send(&human, "team red");
    pass_ms(500);
    human_send(&human, "say_team \"follow me\"");
    AWAIT(human_heard(&human, "ollowing"));
    human_send(&human, "disconnect");
    AWAIT(logged("^Anna disconnected") == 1);
    pass_ms(4000);

    const int entries = logged("BOT.* entered the game");
    rig_process_type(&server.process, "gamemap tai_ctf2");
    AWAIT(logged("BOT.* entered the game") == entries + 4);
    rig_process_type(&server.process, "map tai_ctf2");
    AWAIT(logged("BOT.* entered the game") == entries + 8);
    pass_ms(15000);
    cr_expect_eq(logged("Q2Admin .* -> "), 2);
    cr_expect_eq(logged("not active|[Kk]ick|refused|client side proxy"), 0);
}

Test(q2admin, behind_teamai)
{
    play_in_chain("$install game.so");
}

Test(q2admin, in_front_of_teamai)
{
    play_in_chain("$install ctf.so");
}

static void loop_is_named(const char *steps)
{
    start_after(steps);
    (void)rig_process_wait(&server.process, 1000 * PATIENCE_S);
    cr_expect_eq(logged("^ERROR: .*or a proxy that loads teamai"), 1);
}

Test(q2admin, a_loop_back_to_teamai_is_named)
{
    loop_is_named("$install game.so; ln -sf game.so ctf.so");
}

Test(q2admin, a_loop_back_to_q2admin_is_named)
{
    loop_is_named("$install ctf.so; ln -sf game.so ctf.teamai.real.so");
}

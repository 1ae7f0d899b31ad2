/* The real command, against a server that keeps its own time. */
#include "fixture.h"
#include "harness/command.h"

#include <string.h>

TestSuite(command, .fini = close_rig);

static const char *start_server(const char *settings)
{
    open_rig_with((tw_server_def){.map = "ctf1", .settings = settings, .real_time = true});
    return tw_server_address(rig.server)->text;
}

static void assert_leaves_cleanly_on(const char *signal_name)
{
    const command_result *result =
        run_shell("timeout --preserve-status -s %s 5 '" TEAMAI_COMMAND "' teeworlds --server %s "
                  "--bots 2",
                  signal_name, start_server(NULL));
    cr_assert_eq(result->status, 0, "%s", result->err);
    (void)play_until_logged("client dropped", 1);
    cr_expect_eq(logged("player has entered"), 4);
    cr_expect_eq(logged("client dropped.*reason=''"), 4);
}

Test(command, leaves_cleanly_on_ctrl_c)
{
    assert_leaves_cleanly_on("INT");
}

Test(command, leaves_cleanly_when_terminated)
{
    assert_leaves_cleanly_on("TERM");
}

Test(command, plays_for_a_time_with_a_password_and_prints_json)
{
    const char *server = start_server("password sesame");
    const command_result *result = run_shell("teamai teeworlds --server %s", server);
    cr_assert_eq(result->status, 1);
    cr_assert(strstr(result->err, "Wrong password") != NULL && result->out[0] == '\0');

    result = run_shell(
        "export TEAMAI_TEEWORLDS_PASSWORD=sesame; teamai teeworlds --server %s --password wrong",
        server);
    cr_assert(result->status == 1 && strstr(result->err, "TEAMAI_TEEWORLDS_PASSWORD") != NULL);

    result = run_shell("export TEAMAI_TEEWORLDS_PASSWORD=sesame; teamai teeworlds --server %s "
                       "--team blue --bots 1 "
                       "--seconds 2 --json >summary && tr -d ' \t\n' <summary",
                       server);
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_expect_not_null(strstr(result->out, "{\"map\":\"ctf1\",\"mode\":\"ctf\",\"seconds\":2"));
    cr_expect_not_null(strstr(result->out, "\"stuck_share\":"));
    cr_expect_eq(logged("team_join.*team=0->1"), 1);
}

Test(command, the_time_runs_out_on_a_server_with_no_room)
{
    const command_result *result =
        run_shell("timeout 30 '" TEAMAI_COMMAND "' teeworlds --server %s --seconds 1",
                  start_server("sv_max_clients 1; sv_player_slots 1"));
    cr_expect_eq(result->status, 0, "%s", result->err);
    cr_expect_str_eq(result->out, "The bots did not get to play.\n");
}

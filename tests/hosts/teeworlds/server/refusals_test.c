#include "fixture.h"
#include "hosts/teeworlds/net/connection.h"

#include <string.h>
#include <unistd.h>

TestSuite(refusals, .fini = close_rig);

static void assert_refused(const tw_host *host, const char *reason, const char *remedy)
{
    play_seconds(10);
    tai_error error;
    cr_assert_eq(rig.host_states[rig.host_count - 1], TW_HOST_DONE);
    cr_assert_eq(tw_host_outcome(host, &error), TAI_ERR_SYSTEM);
    cr_assert(strstr(error.message, reason) != NULL && strstr(error.message, remedy) != NULL, "%s",
              error.message);
}

Test(refusals, a_full_server)
{
    open_rig("ctf1", "sv_max_clients 1");
    add_puppet("Human", TW_RED);
    assert_refused(join(2, 2), "This server is full", "sv_max_clients");
}

Test(refusals, the_limit_per_address)
{
    open_rig("ctf1", "sv_max_clients_per_ip 4");
    assert_refused(join(4, 4), "Only 4 players with the same IP", "sv_max_clients_per_ip");
    cr_expect_eq(logged("client dropped"), 4, "those that got in did not leave");
}

Test(refusals, a_wrong_password_but_not_the_right_one)
{
    open_rig("ctf1", "password sesame");
    assert_refused(join(1, OFF), "Wrong password", "--password");
    tw_rig_add_host(&rig,
                    &(tw_host_def){.password = "sesame", .sides = {{.fill = 1}, {.fill = 1}}});
    play_seconds(5);
    cr_expect_eq(logged("player has entered"), 2);
}

Test(refusals, no_answer)
{
    open_rig("ctf1", NULL);
    tw_server_kill(rig.server);
    assert_refused(join(1, OFF), "no answer", "sv_port");
}

Test(refusals, another_game_type)
{
    open_insta("dm1", "sv_gametype fng");
    assert_refused(join(2, 2), "\"fng\"", "sv_gametype");
}

/* The host always names the right version, so a bare connection names a wrong one. */
Test(refusals, another_version)
{
    open_rig("ctf1", NULL);
    int fd = -1;
    cr_assert_eq(tw_address_connect(tw_server_address(rig.server), &fd, NULL), TAI_OK);
    static tw_connection connection;
    tw_connection_open(&connection, fd, 1, 0);
    tw_writer hello = tw_request_hello("");
    hello.bytes[3] = '8';
    for (int tick = 0; tick < 10 && tw_rig_step(&rig); tick++) {
        tw_reader message;
        cr_assert_not(tw_connection_receive(&connection, rig.now_ms, &message));
        tw_connection_send(&connection, &hello, true);
        tw_connection_flush(&connection);
    }
    close(fd);
    const tw_refusal refusal = tw_refusal_explain(&connection, "server");
    cr_expect_eq(refusal.kind, TW_REFUSAL_FINAL);
    cr_expect(strstr(refusal.message, "Wrong version") && strstr(refusal.message, "0.7 server"),
              "%s", refusal.message);
}

Test(refusals, a_ban_for_life)
{
    open_rig("ctf1", NULL);
    tw_puppet_command(add_puppet("Admin", TW_SPECTATORS), "ban 127.0.0.2 0 testing");
    play_seconds(7); /* a server gives the reason only after more than 5 s of silence */
    assert_refused(add_distant_host(2), "You have been banned", "unban");
}

Test(refusals, a_ban_that_is_lifted_early)
{
    open_rig("ctf1", NULL);
    tw_puppet *admin = add_puppet("Admin", TW_SPECTATORS);
    tw_puppet_command(admin, "ban 127.0.0.2 60 Kicked for testing");
    play_seconds(7);
    const tw_host *host = add_distant_host(1);
    play_seconds(130);
    cr_expect_geq(tw_host_summary(host)->away_ms, 129000, "--seconds would not end the wait");
    tw_puppet_command(admin, "unban 127.0.0.2");
    play_seconds(60);
    assert_bots(admin, 1, 1);
    cr_expect_eq(noted("banned for 60 minutes"), 1, "%s", rig.notes);
}

Test(refusals, leaving_at_once_earns_no_ban)
{
    open_rig("ctf1", NULL);
    tw_host *host = add_distant_host(2);
    cr_assert(tw_rig_run(&rig, 200));
    tw_host_leave(host);
    play_seconds(2);
    cr_expect_eq(rig.host_states[0], TW_HOST_DONE);
    cr_expect_eq(logged("client dropped.*127.0.0.2"), 1);
    cr_expect_eq(logged("banned"), 0);
}

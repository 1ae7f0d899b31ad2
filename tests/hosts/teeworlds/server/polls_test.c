#include "polls.h"

TestSuite(polls, .fini = close_rig);

static void open_with_bots(const char *settings)
{
    open_rig("ctf1", settings);
    add_distant_host(3);
    play_seconds(3);
}

Test(polls, a_lone_human_passes_a_vote)
{
    open_with_bots(POLL_SETTINGS);
    a_lone_human_passes_a_vote();
}

Test(polls, most_humans_decide_a_vote)
{
    open_with_bots(POLL_SETTINGS);
    most_humans_decide_a_vote();
}

Test(polls, a_vote_that_most_humans_ignore_fails)
{
    open_with_bots(POLL_SETTINGS);
    add_puppet_from("Ben", TW_BLUE, 4);
    call_for_cake(add_puppet_from("Anna", TW_RED, 3));
    play_seconds(30);
    cr_expect(logged("voted option") == 1 && cakes_eaten() == 0);
}

Test(polls, a_human_at_the_bots_address_keeps_her_vote)
{
    open_with_bots(POLL_SETTINGS);
    tw_puppet *host = add_puppet_from("Host", TW_BLUE, 2);
    call_for_cake(add_puppet_from("Guest", TW_RED, 3));
    play_seconds(15);
    tw_client_vote(host->client, TW_NO);
    play_seconds(15);
    cr_expect(logged("voted option") == 1 && cakes_eaten() == 0);
}

Test(polls, two_humans_at_one_address_pass_a_vote_as_it_closes)
{
    open_with_bots(POLL_SETTINGS);
    add_puppet_from("Ben", TW_BLUE, 3);
    call_for_cake(add_puppet_from("Anna", TW_RED, 3));
    play_seconds(25);
    cr_expect_eq(cakes_eaten(), 1);
}

Test(polls, a_pause_ends_when_the_humans_are_ready)
{
    open_with_bots(POLL_SETTINGS);
    a_pause_ends_when_the_humans_are_ready();
}

Test(polls, an_endless_warm_up_waits_only_for_the_humans)
{
    open_with_bots(POLL_SETTINGS "sv_warmup -1");
    an_endless_warm_up_waits_only_for_the_humans();
}

Test(polls, a_ban_by_vote_is_waited_out)
{
    open_with_bots("sv_inactivekick_time 0");
    a_ban_by_vote_is_waited_out();
}

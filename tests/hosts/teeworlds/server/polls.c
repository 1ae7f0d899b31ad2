#include "polls.h"

#include <stdio.h>

void call_for_cake(tw_puppet *caller)
{
    tw_puppet_call_vote(caller, "option", "Cake");
    play_seconds(1);
}

int cakes_eaten(void)
{
    return logged("onsole]?: eaten");
}

void a_lone_human_passes_a_vote(void)
{
    tw_puppet *human = add_puppet_from("Human", TW_RED, 3);
    play_seconds(5);
    call_for_cake(human);
    cr_expect_eq(cakes_eaten(), 1);
}

static void vote(tw_puppet *human, tw_answer answer)
{
    tw_client_vote(human->client, answer);
    play_seconds(4);
}

void most_humans_decide_a_vote(void)
{
    tw_puppet *anna = add_puppet_from("Anna", TW_RED, 3);
    tw_puppet *ben = add_puppet_from("Ben", TW_BLUE, 4);
    const tw_vote *seen = &anna->client->server.vote;
    play_seconds(5);
    call_for_cake(anna);
    play_seconds(10);
    cr_assert(seen->open && seen->tally.yes == 1 && seen->tally.no == 0, "half is no majority");
    vote(ben, TW_NO);
    cr_assert(!seen->open && cakes_eaten() == 0, "a tie ends at once");

    tw_puppet *cleo = add_puppet_from("Cleo", TW_RED, 5);
    play_seconds(5);
    call_for_cake(ben);
    vote(anna, TW_NO);
    cr_assert(seen->open && seen->tally.yes == 1 && seen->tally.no == 1);
    vote(cleo, TW_YES);
    cr_assert_eq(cakes_eaten(), 1);
}

static void change_ready(tw_puppet *human)
{
    tw_client_send(human->client, tw_request_ready_change());
    play_seconds(2);
}

static int count_unready(const tw_view *view)
{
    int count = 0;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        count += view->unready[client];
    }
    return count;
}

void a_pause_ends_when_the_humans_are_ready(void)
{
    tw_puppet *anna = add_puppet_from("Anna", TW_RED, 3);
    tw_puppet *ben = add_puppet_from("Ben", TW_BLUE, 4);
    const tw_view *view = &ben->client->view;
    play_seconds(12);
    change_ready(anna);
    change_ready(ben);
    play_seconds(5);
    cr_assert(view->scoreboard.paused && count_unready(view) == 5, "%d", count_unready(view));
    change_ready(anna);
    cr_assert_eq(count_unready(view), 0);
    play_seconds(12); /* a countdown */
    cr_assert_not(view->scoreboard.paused);

    change_ready(anna);
    change_ready(ben);
    tw_rig_remove_puppet(&rig, anna);
    play_seconds(12);
    cr_assert_not(view->scoreboard.paused, "the one who was not ready has left");
}

void an_endless_warm_up_waits_only_for_the_humans(void)
{
    tw_puppet *human = add_puppet_from("Human", TW_RED, 3);
    const tw_scoreboard *board = &human->client->view.scoreboard;
    cr_assert_not(board->warm_up, "bots alone start the match");
    tw_puppet_command(human, "sv_map ctf2");
    play_seconds(20);
    cr_assert(board->warm_up);
    tw_client_send(human->client, tw_request_ready_change());
    play_seconds(1);
    cr_assert_not(board->warm_up);
}

void a_ban_by_vote_is_waited_out(void)
{
    tw_puppet *human = add_puppet_from("Human", TW_RED, 3);
    play_seconds(5);
    char bot[sizeof "-2147483648"];
    (void)snprintf(bot, sizeof bot, "%d", tw_puppet_find(human, "Bolt"));
    tw_puppet_call_vote(human, "kick", bot);
    play_seconds(290);
    assert_bots(human, 0, 0);
    play_seconds(20);
    assert_bots(human, 2, 3);
    cr_expect(noted("banned for 5 minutes") == 1 && noted("127.0.0.1") == 3, "%s", rig.notes);
}

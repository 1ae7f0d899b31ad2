#include "hosts/teeworlds/polls.h"

#include <criterion/criterion.h>

/* Each human has an address, and with `shared` one of them has ours. */
static tw_answer answer_to(int humans, bool shared, int yes, int no, bool closing)
{
    return tw_election_answer(&(tw_election){
        .tally = {yes, no, humans + !shared}, .players = humans, .closing = closing});
}

static void check_stock_vote(int humans, int yes, int no)
{
    const bool carried = 2 * yes > humans;
    for (int closing = 0; closing < 2; closing++) {
        cr_assert_eq(answer_to(humans, false, yes, no, closing) == TW_YES, carried);
        cr_assert(answer_to(humans, true, yes, no, closing) != TW_YES || carried ||
                      (closing && 2 * yes == humans),
                  "%d of %d humans win", yes, humans);
        cr_assert_eq(answer_to(humans, true, yes, no, closing) == TW_NO, 2 * no >= humans);
    }
}

Test(election, no_minority_wins_and_no_majority_waits)
{
    for (int humans = 1; humans <= TW_MAX_PLAYERS; humans++) {
        for (int yes = 0; yes <= humans; yes++) {
            for (int no = 0; yes + no <= humans; no++) {
                check_stock_vote(humans, yes, no);
            }
        }
    }
}

Test(election, spectators_count_only_where_the_server_counts_them)
{
    tw_election election = {.tally = {.yes = 1, .total = 2}, .players = 1, .spectators = 3};
    cr_expect_eq(tw_election_answer(&election), TW_YES);
    election.tally.total = 5;
    cr_expect_eq(tw_election_answer(&election), TW_NO_ANSWER);
}

Test(election, a_veto_is_waived_only_at_the_close_and_for_the_side_that_leads)
{
    tw_election election = {.tally = {.yes = 1, .total = 5}, .players = 4, .silence_vetoes = true};
    cr_expect_eq(tw_election_answer(&election), TW_NO_ANSWER);
    election.closing = true;
    cr_expect_eq(tw_election_answer(&election), TW_YES);
    election.tally.no = 1;
    cr_expect_eq(tw_election_answer(&election), TW_NO_ANSWER);
}

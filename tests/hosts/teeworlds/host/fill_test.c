#include "hosts/teeworlds/fill.h"

#include <criterion/criterion.h>
#include <string.h>

static const bool both[] = {true, true};
static const bool red_only[] = {true, false};
static const int no_bots[] = {0, 0};

static tw_server_state server_of(int max_clients, int player_slots)
{
    return (tw_server_state){.info.max_clients = max_clients,
                             .settings.player_slots = player_slots};
}

Test(room, leaves_a_connection_and_a_player_slot_free)
{
    const tw_head_count guests = {.clients = 3, .players = {1, 1}};
    tw_server_state board = server_of(8, 8);
    cr_assert_eq(tw_capacity_for_bots(&board, &guests, both, no_bots).bots, 4);
    board = server_of(32, 8);
    const tw_capacity room = tw_capacity_for_bots(&board, &guests, both, no_bots);
    cr_assert(room.bots == 5 && strstr(room.advice, "sv_player_slots") != NULL);
    board = server_of(2, 8);
    cr_assert_eq(tw_capacity_for_bots(&board, &guests, both, no_bots).bots, 0);
    cr_assert_not(tw_capacity_for_observer(&board.info, guests.clients));
}

Test(room, sixteen_bots_fit_until_someone_waits)
{
    const tw_server_state board = server_of(32, 16);
    cr_assert_eq(tw_capacity_for_bots(&board, &(tw_head_count){0}, both, no_bots).bots, 16);
    cr_assert_eq(tw_capacity_for_bots(&board, &(tw_head_count){.clients = 1}, both, no_bots).bots,
                 15);
}

Test(room, balance_holds_one_team_back_but_sends_nobody_away)
{
    tw_server_state board = server_of(32, 16);
    board.settings.balances_teams = true;
    const tw_head_count guests = {.clients = 3, .players = {1, 2}};
    cr_assert_eq(tw_capacity_for_bots(&board, &guests, red_only, no_bots).bots, 2);
    cr_assert_eq(tw_capacity_for_bots(&board, &guests, red_only, (const int[]){5, 0}).bots, 5);
    cr_assert_eq(tw_capacity_for_bots(&board, &guests, both, no_bots).bots, 13);
}

#include "double.h"
#include "sentries.h"

#include "dummies/drill.h"
#include "lab/common/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
static const char *const hall[] = {
    "############################################################",
    "#..........................................................#",
    "#..........................................................#",
    "#..........................................................#",
    "#..........................................................#",
    "#..........................................................#",
    "#...........................###............................#",
    "#...........................###............................#",
    "#.....R.......r.............###..............b.......B.....#",
    "############################################################",
    NULL};
/* clang-format on */

enum { FLOOR = 8, SECOND = TW_TICKS_PER_SECOND };

static tai_dummy_id dummy;
static tee *body;

static void open_hall(void)
{
    server_load(hall, "CTF");
}

TestSuite(glue, .init = open_hall, .fini = server_close);

static void add_dummy(void)
{
    cr_assert_eq(tai_dummy_add(server.world, TAI_TEAM_RED, "Dummy", &dummy, NULL), TAI_OK);
    server_run(SECOND);
    body = server_find("Dummy");
    cr_assert(body != NULL && body->alive);
}

static void fill(int red, int blue)
{
    cr_assert_eq(tai_team_set_fill(server.world, TAI_TEAM_RED, red), TAI_OK);
    cr_assert_eq(tai_team_set_fill(server.world, TAI_TEAM_BLUE, blue), TAI_OK);
    server_run(2 * SECOND);
}

static tw_vec walk_to(int column)
{
    const tw_vec place = tw_map_centre(&server.map, tw_map_cell(&server.map, column, FLOOR));
    const tai_vec3 point = tai_tw_point(place.x, place.y);
    cr_assert_eq(tai_dummy_walk_to(server.world, dummy, &point), TAI_OK);
    return place;
}

static bool always(const tai_world *world, tai_dummy_id asker, void *user)
{
    (void)world, (void)asker;
    return ++*(int *)user > 0;
}

static void run_ms(int ms)
{
    server_run(ms * SECOND / 1000);
}

static int hunters_shots(void)
{
    return server_find("Hunter")->shots;
}

Test(glue, dummies_pass_the_drill)
{
    drill_dummies(&(drill_ground){.world = server.world,
                                  .run = run_ms,
                                  .shots = hunters_shots,
                                  .post = tai_tw_point(304, 272),
                                  .butt = tai_tw_point(720, 272),
                                  .radius = TW_TILE_SIZE,
                                  .has_jumps = true});
}

Test(glue, a_dummy_crosses_a_wall_arrives_once_within_a_tile_and_stays)
{
    add_dummy();
    const tw_vec place = walk_to(40);
    SERVER_AWAIT(8 * SECOND, tw_distance(body->body.position, place) <= 32);
    cr_assert_eq(server_count_events(TAI_EVENT_DUMMY_ARRIVED), 0);
    server_tick();
    const tai_event *event = &server.events[server.event_count - 1];
    cr_assert(event->kind == TAI_EVENT_DUMMY_ARRIVED && event->point.x == place.x);
    cr_assert_eq(server.event_clients[server.event_count - 1], body - server.tees);
    server_run(2 * SECOND);
    for (int i = 0; i < 3 * SECOND; i++, server_tick()) {
        cr_assert_leq(tw_distance(body->body.position, place), 32);
    }
    cr_assert_eq(server_count_events(TAI_EVENT_DUMMY_ARRIVED), 1);
}

Test(glue, a_dummy_jumps_only_while_it_has_a_destination_and_no_point_stops_it)
{
    add_dummy();
    int asked = 0;
    const tai_dummy_predicate predicate = {always, &asked};
    cr_assert_eq(tai_dummy_jump_if(server.world, dummy, &predicate, 1), TAI_OK);
    server_run(SECOND);
    cr_assert_eq(body->jumps, 0);
    walk_to(14);
    server_run(5 * SECOND);
    cr_assert(asked == 5 * SECOND && body->jumps >= 4, "%d jumps", body->jumps);
    walk_to(55);
    server_run(SECOND / 2);
    cr_assert_eq(tai_dummy_walk_to(server.world, dummy, NULL), TAI_OK);
    server_run(2 * SECOND);
    cr_assert(tw_length(body->body.velocity) < 1 && body->body.position.x < 40 * TW_TILE_SIZE);
}

Test(glue, a_dummy_fires_the_weapon_that_the_mode_gave_it_and_only_when_told)
{
    add_dummy();
    tee *victim = server_admit(0, "Victim", TAI_TEAM_BLUE, 15, FLOOR);
    const tw_vec start = body->body.position;
    cr_assert_eq(tai_dummy_target(server.world, dummy, tai_tw_player(server.glue, 0), 0), TAI_OK);
    server_run(SECOND);
    cr_assert(body->shots == 0 && body->weapon == GUN);

    victim->body.position.x = start.x + 750; /* beyond the gun, within the laser */
    cr_assert_eq(tai_dummy_attack(server.world, dummy), TAI_OK);
    server_run(SECOND);
    cr_assert_eq(body->shots, 0);
    body->weapons |= 1U << LASER;
    body->weapon = LASER;
    server_run(SECOND);
    cr_assert(body->shots > 0 && body->weapon == LASER);
    cr_assert(body->input[1] > 500 && abs(body->input[2]) < 3);
    cr_assert_eq(tw_distance(body->body.position, start), 0);

    cr_assert_eq(tai_dummy_be_peaceful(server.world, dummy), TAI_OK);
    body->shots = 0;
    server_run(SECOND);
    cr_assert_eq(body->shots, 0);
}

Test(glue, a_dummy_draws_the_weapon_that_it_is_told_to)
{
    add_dummy();
    cr_assert_eq(tai_dummy_wield(server.world, dummy, LASER), TAI_OK);
    server_run(SECOND);
    cr_assert_eq(body->weapon, GUN);
    body->weapons |= 1U << LASER;
    SERVER_AWAIT(3, body->weapon == LASER);
}

Test(glue, raw_keys_reach_the_game_until_they_are_let_go)
{
    add_dummy();
    const tw_vec place = walk_to(20);
    tai_tw_keys keys = {sizeof keys, -1, 3, -4, .jump = true, .fire = true, .weapon = 0};
    cr_assert_eq(tai_tw_hold_keys(server.glue, dummy.player, &keys), TAI_OK);
    server_run(SECOND);
    cr_assert(body->input[0] == -1 && body->input[1] == 3 && body->input[2] == -4);
    cr_assert(body->jumps == 1 && body->shots == 1 && body->weapon == 0);
    keys.direction = 2;
    cr_assert_eq(tai_tw_hold_keys(server.glue, dummy.player, &keys), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_tw_hold_keys(server.glue, (tai_player_id){0}, NULL), TAI_ERR_STALE_ID);
    cr_assert_eq(tai_tw_hold_keys(server.glue, dummy.player, NULL), TAI_OK);
    SERVER_AWAIT(5 * SECOND, tw_distance(body->body.position, place) < 32);
    cr_assert_eq(body->shots, 1);
}

Test(glue, a_dummy_captures_for_the_team_and_is_taken_back)
{
    add_dummy();
    const tw_vec place = walk_to(20);
    cr_assert_eq(tai_dummy_hand_over(server.world, dummy), TAI_OK);
    SERVER_AWAIT(30 * SECOND, server.match.scores[TAI_TEAM_RED] > 0);
    cr_assert_eq(tai_dummy_take_back(server.world, dummy), TAI_OK);
    server_run(5 * SECOND);
    cr_assert_leq(tw_distance(body->body.position, place), 32);
    cr_assert_eq(tai_dummy_remove(server.world, dummy), TAI_OK);
    server_tick();
    cr_assert_null(server_find("Dummy"));
}

static tai_tw_info info_for(int players, int max_players, int clients, int max_clients)
{
    tai_tw_info info = {sizeof info, players, max_players, clients, max_clients, "stale"};
    tai_tw_amend_info(server.glue, &info);
    cr_assert(info.players == players && info.players <= info.max_players &&
              info.max_players <= info.max_clients && info.clients <= info.max_clients &&
              info.max_clients <= TAI_TW_CLIENTS);
    return info;
}

Test(glue, server_info_loses_the_bots_slots_and_gains_one_spectator)
{
    tai_tw_info info = info_for(2, 16, 2, 16);
    cr_assert(info.row[0] == '\0' && info.clients == 2 && info.max_players == 16);
    add_dummy();
    cr_assert_str_eq(info_for(0, 8, 0, 8).row, "< 1 bot >");
    fill(3, 2);
    info = info_for(2, 16, 2, 16);
    cr_assert_str_eq(info.row, "< 5 bots >");
    cr_assert(info.max_players == 11 && info.clients == 3 && info.max_clients == 12);
    cr_assert_eq(info_for(2, 2, 2, 2).max_players, 2);
    cr_assert_eq(info_for(3, 16, 59, 64).max_clients, 60);
}

Test(glue, squads_leave_a_slot_free_and_make_room_for_a_human)
{
    server.match.player_slots = 8;
    fill(4, 4);
    cr_assert_eq(server_count_bots(TAI_TEAM_RED) + server_count_bots(TAI_TEAM_BLUE), 7);
    server_admit(0, "Human", TAI_TEAM_RED, 10, FLOOR);
    server_admit(1, "Watcher", TAI_TEAM_NONE, 0, 0);
    server_run(SECOND);
    cr_assert(server_count_bots(TAI_TEAM_RED) == 3 && server_count_bots(TAI_TEAM_BLUE) == 3);
    server.tees[0] = (tee){0};
    server_run(5 * SECOND);
    cr_assert_eq(server_count_bots(TAI_TEAM_RED) + server_count_bots(TAI_TEAM_BLUE), 7);
}

Test(glue, a_bot_stays_on_the_team_that_the_server_or_the_mode_moves_it_to)
{
    add_dummy();
    body->team = TAI_TEAM_BLUE;
    server_run(SECOND);
    cr_assert_eq(body->team, TAI_TEAM_BLUE);
    cr_assert_eq(tai_player_set_team(server.world, dummy.player, TAI_TEAM_RED), TAI_OK);
    server_run(SECOND);
    cr_assert_eq(body->team, TAI_TEAM_RED);
}

Test(glue, a_bot_moves_when_a_client_is_given_its_slot)
{
    add_dummy();
    const int client = (int)(body - server.tees);
    server_admit(client, "Human", TAI_TEAM_BLUE, 40, FLOOR);
    server_run(SECOND);
    cr_assert(server_find("Dummy") == &server.tees[client - 1] && server.tees[client - 1].alive);
    cr_assert_neq(tai_tw_player(server.glue, client).bits, dummy.player.bits);
    cr_assert_eq(tai_tw_client_of(server.glue, dummy.player), client - 1);
}

static tai_task_kind task_of(const tee *bot)
{
    tai_player_info info = {.size = sizeof info};
    cr_assert_eq(tai_player_get(server.world, bot->bot, &info), TAI_OK);
    return info.task;
}

Test(glue, bots_hear_team_chat_and_keep_names_and_orders_on_the_next_map)
{
    add_dummy();
    server_admit(0, "Captain", TAI_TEAM_RED, 20, FLOOR);
    server_admit(1, "Enemy", TAI_TEAM_BLUE, 58, FLOOR);
    fill(3, 0);
    server.event_count = 0;
    tai_tw_hear(server.glue, 1, "all follow me");
    tai_tw_hear(server.glue, 0, "all follow me");
    server_tick();
    cr_assert_eq(server_count_events(TAI_EVENT_REPLY), 1);
    const tee follower = server.tees[server.event_clients[0]];
    cr_assert(follower.occupant == TAI_TW_BOT && follower.bot.bits != dummy.player.bits);

    server_load(hall, "gTDM");
    server_run(3 * SECOND);
    const tee *captain = server_admit(0, "Captain", TAI_TEAM_RED, 2, FLOOR);
    const tee *again = server_find(follower.name);
    SERVER_AWAIT(5 * SECOND, tw_distance(again->body.position, captain->body.position) < 200);
    cr_assert(task_of(again) == TAI_TASK_FOLLOW && server_count_bots(TAI_TEAM_RED) == 2);
    cr_assert(server_find("Dummy")->alive && tai_dummy_attack(server.world, dummy) == TAI_OK);
}

Test(glue, an_order_to_all_gets_one_hint_from_a_teammate)
{
    int bot = -1;
    server_admit(0, "Captain", TAI_TEAM_RED, 20, FLOOR);
    fill(2, 2);
    cr_expect_null(tai_tw_overhear(server.glue, 0, "nice shot", &bot));
    cr_expect(!tai_tw_overhear(server.glue, 64, "hold", &bot) &&
              !tai_tw_overhear(server.glue, 0, NULL, &bot) &&
              !tai_tw_overhear(server.glue, 0, "hold", NULL));
    cr_assert_not_null(tai_tw_overhear(server.glue, 0, "follow me", &bot));
    cr_expect(server.tees[bot].occupant == TAI_TW_BOT && server.tees[bot].team == TAI_TEAM_RED);
    cr_expect_null(tai_tw_overhear(server.glue, 0, "follow me", &bot));
}

Test(glue, a_flood_of_orders_gets_a_line_a_second)
{
    server_admit(0, "Captain", TAI_TEAM_RED, 20, FLOOR);
    fill(7, 0);
    server.event_count = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++, server_tick()) {
        tai_tw_hear(server.glue, 0, tick % 2 == 0 ? "all follow me" : "status");
    }
    const int lines = server_count_events(TAI_EVENT_REPLY);
    cr_assert(lines >= 20 && lines <= 23, "%d lines", lines);
}

static tai_status load_roster(const char *text, tai_error *error)
{
    rig_folder folder;
    cr_assert_eq(rig_folder_make(&folder, NULL), TAI_OK);
    const rig_path path = rig_folder_path(&folder, "team.ini");
    FILE *file = fopen(path.text, "w");
    cr_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
    const tai_status status = tai_tw_load_roster(server.glue, TAI_TEAM_RED, path.text, error);
    rig_folder_remove(&folder);
    return status;
}

Test(glue, a_roster_holds_across_maps_and_a_bad_one_changes_nothing)
{
    tai_error error;
    cr_assert_eq(tai_tw_load_roster(server.glue, TAI_TEAM_RED, "turtle", NULL), TAI_OK);
    cr_assert_eq(load_roster("[team]\nsize = 2\n[team tdm]\nsize = 3\n[bot Vesna]", NULL), TAI_OK);
    cr_assert_eq(load_roster("[team]\nsize = 5\nskil = 1", &error), TAI_ERR_INPUT);
    cr_assert_not_null(strstr(error.message, "team.ini:3"), "%s", error.message);
    cr_assert_eq(tai_tw_load_roster(server.glue, TAI_TEAM_NONE, "", NULL), TAI_ERR_ARGUMENT);
    fill(TAI_FILL_ROSTER, 0);
    cr_assert(server_count_bots(TAI_TEAM_RED) == 2 && server_find("Vesna") != NULL);
    server_load(hall, "TDM");
    server_run(2 * SECOND);
    cr_assert_eq(server_count_bots(TAI_TEAM_RED), 3);
    open_hall();
    server_run(2 * SECOND);
    cr_assert_eq(server_count_bots(TAI_TEAM_RED), 2);
}

Test(glue, a_bad_map_stills_the_bots_until_the_next)
{
    fill(1, 1);
    tai_error error;
    cr_assert_eq(tai_tw_set_map(server.glue, "junk", "CTF", "junk", 4, &error), TAI_ERR_INPUT);
    cr_assert_not_null(strstr(error.message, "\"junk\""));
    server_run(3 * SECOND);
    cr_assert_lt(tw_length(server.tees[TAI_TW_CLIENTS - 1].body.velocity), 1);
    open_hall();
    SERVER_AWAIT(30 * SECOND, server.carriers[0] >= 0 || server.carriers[1] >= 0);
}

Test(glue, five_hundred_map_changes_with_comings_and_goings_leave_the_count_right)
{
    static const char *const cell[] = {"########", "#......#", "#Rr..bB#", "########", NULL};
    fill(2, 2);
    for (int change = 0; change < 500; change++) {
        server.event_count = 0;
        server_load(cell, change % 3 == 0 ? "TDM" : "CTF");
        server_admit(0, change % 2 ? "Odd" : "Even", (tai_team)(change % 2), 3, 2);
        tai_tw_hear(server.glue, 0, "all hold");
        server_run(change % 4);
    }
    server.tees[0] = (tee){0};
    server_run(5 * SECOND);
    cr_assert(server_count_bots(TAI_TEAM_RED) == 2 && server_count_bots(TAI_TEAM_BLUE) == 2);
    cr_assert_neq(task_of(&server.tees[TAI_TW_CLIENTS - 1]), TAI_TASK_HOLD);
}

/* The example */

static int run_sentries(sentries *mode, int ticks)
{
    int arrivals = 0;
    for (int i = 0; i < ticks; i++) {
        server.event_count = 0;
        server_tick();
        for (int event = 0; event < server.event_count; event++) {
            sentries_hear(mode, server.world, &server.events[event]);
        }
        sentries_tick(mode, server.world);
        arrivals += server_count_events(TAI_EVENT_DUMMY_ARRIVED);
    }
    return arrivals;
}

Test(glue, sentries_patrol_shoot_trespassers_and_chase_a_thief)
{
    static sentries mode;
    tee *intruder = server_admit(0, "Intruder", TAI_TEAM_BLUE, 20, FLOOR);
    cr_assert_geq(run_sentries(&mode, 10 * SECOND), 8);
    const tee *guard = server_find("Red sentry");
    cr_assert(guard->shots == 0 && tw_distance(guard->body.position, server.stands[0]) < 200);
    intruder->body.position.x = 16 * TW_TILE_SIZE;
    run_sentries(&mode, SECOND);
    cr_assert_gt(guard->shots, 0);

    intruder->body.position = server.stands[0];
    run_sentries(&mode, 1);
    intruder->body.position.x = 40 * TW_TILE_SIZE;
    run_sentries(&mode, 6 * SECOND);
    cr_assert_gt(guard->body.position.x, 20 * TW_TILE_SIZE);
    *intruder = (tee){0};
    run_sentries(&mode, 8 * SECOND);
    cr_assert_lt(tw_distance(guard->body.position, server.stands[0]), 200);
}

Test(glue, under_the_servers_balance_no_team_leads_by_two)
{
    server.match.balances_teams = true;
    fill(5, 1);
    cr_expect(server_count_bots(TAI_TEAM_RED) == 2 && server_count_bots(TAI_TEAM_BLUE) == 1);
    server_admit(0, "Anna", TAI_TEAM_BLUE, 40, FLOOR);
    server_admit(1, "Bo", TAI_TEAM_BLUE, 42, FLOOR);
    server_run(2 * SECOND);
    cr_expect(server_count_bots(TAI_TEAM_RED) == 3 && server_count_bots(TAI_TEAM_BLUE) == 0);
    server.match.balances_teams = false;
    server_run(2 * SECOND);
    cr_expect_eq(server_count_bots(TAI_TEAM_RED), 5);
    cr_expect_eq(server_count_events(TAI_EVENT_BOT_REMOVED), 1);
}

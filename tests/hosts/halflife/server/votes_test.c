/* Counter-Strike counts bots in both of its votes. A network client votes, in real time. */
#include "client.h"
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TestSuite(votes, .fini = server_close, .timeout = 120);

static void join_five_bots(void)
{
    server_start(
        (hl_rig_def){.mod = "cstrike",
                     .map = MAP("hl_lqdm1"),
                     .scenario = HL_WITH_BOMB_SITES,
                     .team_rosters = {TEAM_OF(4) "[bot Odo]", TEAM_OF(2)},
                     .seed = 1,
                     .settings = HL_RIG_OBJECTIVE_ROUNDS "mp_votemap_min_time 0\nmp_timelimit 20\n",
                     .real_time = true});
    server_await("joined team", 6);
    client_join("Anna", "red");
    client_play(2000, 0, 0);
    client_command("jointeam 1");
    client_play(500, 0, 0);
    client_command("joinclass 1");
    client_play(2000, 0, 0);
}

/* The only map is this one, so a vote for it adds 30 minutes. Later bots must not add more. */
Test(votes, a_lone_human_gets_her_map_once)
{
    join_five_bots();
    client_command("votemap 1");
    client_play(500, 0, 0);
    rig_process_type(&server.process, "teamai kick all");
    client_play(1000, 0, 0);
    rig_process_type(&server.process, "teamai fill roster");
    client_play(4000, 0, 0);
    cr_assert_geq(logged("joined team"), 12);
    rig_process_type(&server.process, "mp_timeleft");
    server_await("mp_timeleft. is ", 1);
    cr_expect_eq(logged("mp_timeleft. is .49:"), 1);
}

static void vote_against(const char *name)
{
    char line[TAI_NAME_SIZE];
    (void)snprintf(line, sizeof line, "%s<[0-9]+>.*joined team", name);
    const rig_matches found = rig_log_search(server.log.text, line, NULL);
    cr_assert_gt(found.count, 0);
    (void)snprintf(line, sizeof line, "vote %ld", strtol(strchr(found.last, '<') + 1, NULL, 10));
    client_command(line);
    client_play(3500, 0, 0); /* the game takes a player's votes 3 s apart */
}

Test(votes, a_lone_human_votes_off_a_teammate_but_not_herself)
{
    join_five_bots();
    vote_against("Anna");
    cr_expect_eq(logged("voted off"), 0);
    vote_against("Odo");
    cr_expect_eq(logged("Odo<.* was kicked.*voted off"), 1);
}

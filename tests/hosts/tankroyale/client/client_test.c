/* A whole tank on the scripted server, with stand-ins for its teammates. */
#include "hosts/tankroyale/api/mock.h"
#include "hosts/tankroyale/team/client.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_INTENT = 2 }; /* after the handshake and BotReady */

#define BATTLE(version, teammates)                                                                 \
    SCRIPT("{'type':'ServerHandshake','sessionId':'s1','version':'" version "'}", LISTEN,          \
           "{'type':'GameStartedEventForBot','myId':1,'teammateIds':[" teammates "],"              \
           "'gameSetup':{'arenaWidth':800,'arenaHeight':600}}",                                    \
           LISTEN, ROUND_STARTED(1), TICK(1, ""), LISTEN, TICK(2, ""), LISTEN, ROUND_ENDED(1),     \
           GAME_ENDED)

static char team[TAI_NAME_SIZE];
static tai_roster *roster;
static int warnings;

static void set_up(void)
{
    (void)snprintf(team, sizeof team, "test-%ld", (long)getpid());
    mock_bot(NULL);
}

static void tear_down(void)
{
    mock_clean();
    tai_roster_destroy(roster);
}

TestSuite(client, .init = set_up, .fini = tear_down);

static void warn(const char *line)
{
    warnings += strstr(line, "favorite_weapon") != NULL;
}

static void play(const char *url)
{
    const tank_client_def def = {
        .server_url = url, .version = "1", .team = team, .roster = roster, .warn = warn};
    tai_error error;
    cr_expect_eq(tank_client_play(&def, &error), TAI_OK, "%s", error.message);
}

static void be_one_of_ours(int id)
{
    cr_assert(tank_roll_call_answer(&(tank_roll_call){team, -1}, id));
}

/* A bit for each receiver of the turn's messages; bit 0 for a broadcast. */
static unsigned receivers(int turn)
{
    const cJSON *intent = mock_heard(FIRST_INTENT + turn - 1);
    cr_assert(trb_wire_is(intent, "BotIntent"));
    unsigned bits = 0;
    const cJSON *message = NULL;
    cJSON_ArrayForEach(message, trb_wire_item(intent, "teamMessages"))
    {
        bits |= 1U << trb_wire_int(message, "receiverId");
    }
    return bits;
}

Test(client, a_team_of_our_own_gets_one_broadcast)
{
    be_one_of_ours(2);
    be_one_of_ours(3);
    mock_serve(BATTLE("1.1.0", "2,3"), play);
    cr_expect(receivers(1) == 1 && receivers(2) == 1);
}

Test(client, another_authors_bot_gets_no_message)
{
    be_one_of_ours(3);
    mock_serve(BATTLE("1.1.0", "2,3"), play);
    cr_expect(receivers(1) == 1U << 3 && receivers(2) == 1U << 3);
}

Test(client, more_tanks_than_a_turn_has_messages_are_all_told_within_two_turns)
{
    for (int id = 2; id <= 9; id++) {
        be_one_of_ours(id);
    }
    mock_serve(BATTLE("1.1.0", "2,3,4,5,6,7,8,9,10"), play);
    cr_expect_eq(receivers(1) | receivers(2), (1U << 10) - (1U << 2));
}

Test(client, a_rosters_warning_is_given_once_to_the_console_and_to_the_user)
{
    static const char text[] = "[bot Ada]\nfavorite_weapon = lazer\n";
    cr_assert_eq(tai_roster_parse(text, strlen(text), "", NULL, &roster, NULL), TAI_OK);
    mock_serve(BATTLE("1.1.0", "2"), play);
    cr_expect_eq(warnings, 1);
    cr_expect_not_null(strstr(trb_wire_text(mock_heard(FIRST_INTENT), "stdErr"),
                              "teamai: warning: [bot Ada] favorite_weapon"));
    cr_expect_null(strstr(trb_wire_text(mock_heard(FIRST_INTENT + 1), "stdErr"), "warning"));
}

/* Whole sessions against the mock. Bots keep a trail of what they were told. */
#include "hosts/tankroyale/api/mock.h"
#include "hosts/tankroyale/api/text.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

static trb_text trail = {.limit = 4096};
static trb_error error;

static void clean(void)
{
    mock_clean();
    free(trail.bytes);
}

TestSuite(session, .fini = clean);

static void note(trb_bot *bot, const trb_event *event, void *user)
{
    (void)bot, (void)user;
    static const char *const WORDS[] = {
        "won",     "skipped",   "tick",  "custom",  "message",    "other-died", "missed",
        "clashed", "hit",       "fired", "was-hit", "wall",       "bump",       "scan",
        "died",    "connected", "game",  "round",   "round-over", "game-over",  "gone"};
    trb_text_add(&trail, "%s", WORDS[event->kind]);
    if (event->bot_id != 0) {
        trb_text_add(&trail, "%d", event->bot_id);
    }
    if (event->name != NULL) {
        trb_text_add(&trail, ":%s", event->name);
    }
    trb_text_add(&trail, " ");
}

static trb_bot *noting_bot(void (*run)(trb_bot *bot, void *user), trb_event_kind last)
{
    trb_bot *bot = mock_bot(run);
    for (trb_event_kind kind = TRB_EVENT_WON_ROUND; kind <= last; kind++) {
        trb_on(bot, kind, kind != TRB_EVENT_TICK ? note : NULL);
    }
    return bot;
}

static void count_turns(trb_bot *bot, void *user)
{
    (void)user;
    do {
        trb_text_add(&trail, "%d.%d ", trb_get_state(bot)->round, trb_get_state(bot)->turn);
        trb_set_target_speed(bot, trb_get_state(bot)->turn);
    } while (trb_go(bot));
    trb_text_add(&trail, "returns ");
}

Test(session, a_game_from_handshake_to_goodbye)
{
    const trb_bot *bot = noting_bot(count_turns, TRB_EVENT_DISCONNECTED);
    cr_expect_eq(mock_play(SCRIPT(OPENING, TICK(1, ""), LISTEN, TICK(2, SCAN(3)), LISTEN,
                                  TICK(3, "{'type':'WonRoundEvent'}"), ROUND_ENDED(1), LISTEN,
                                  ROUND_STARTED(2), TICK_WITH(2, 1, "'energy':100", ""), LISTEN,
                                  ROUND_ENDED(2), GAME_ENDED),
                           &error),
                 TRB_OK, "%s", error.message);
    cr_expect_str_eq(trail.bytes, "connected game round 1.1 scan3 1.2 returns won round-over round "
                                  "2.1 returns round-over game-over gone ");
    cr_expect_str_eq(trb_wire_text(mock_heard(0), "sessionId"), "s1");
    cr_expect_str_eq(trb_wire_text(mock_heard(0), "secret"), "open sesame");
    cr_expect(trb_wire_is(mock_heard(1), "BotReady"));
    cr_expect_eq(trb_wire_number(mock_heard(3), "targetSpeed"), 2);
    cr_expect(trb_wire_is(mock_heard(4), "BotIntent"), "a round's last tick is answered");
    cr_expect_null(mock_heard(6), "one intent a tick");
    cr_expect_eq(trb_get_game(bot)->arena_width, 800);
    cr_expect(trb_is_teammate(bot, 2) && !trb_is_teammate(bot, 3));
}

Test(session, swapped_neighbours_lose_nothing)
{
    noting_bot(count_turns, TRB_EVENT_DISCONNECTED);
    mock_play(SCRIPT(GREETING, LISTEN, GAME_STARTED, LISTEN, TICK(1, ""), ROUND_STARTED(1), LISTEN,
                     TICK(3, SCAN(3)), TICK(2, SCAN(4)), LISTEN, ROUND_ENDED(1),
                     TICK(4, "{'type':'WonRoundEvent'}"), LISTEN),
              NULL);
    cr_expect_str_eq(trail.bytes,
                     "connected game round 1.1 scan4 scan3 1.3 returns round-over won gone ");
}

Test(session, a_late_bot_answers_only_the_newest_tick_and_says_that_it_skipped)
{
    noting_bot(count_turns, TRB_EVENT_DEATH);
    mock_play(SCRIPT(OPENING, TICK(1, ""), LISTEN, TICK(2, SCAN(3)),
                     "{'type':'SkippedTurnEvent','turnNumber':2}", TICK(3, SCAN(4)), TICK(4, ""),
                     TICK(5, ""), LISTEN),
              NULL);
    cr_expect_str_eq(trail.bytes, "1.1 skipped scan4 1.5 returns ");
    cr_expect_str_eq(trb_wire_text(mock_heard(3), "stdErr"), "Skipped turn 2\n");
}

Test(session, each_event_is_told_from_this_bots_side)
{
    noting_bot(NULL, TRB_EVENT_DEATH);
    mock_play(SCRIPT(OPENING,
                     TICK(1, "{'type':'BulletHitBotEvent','victimId':1,'bullet':{'ownerId':4}},"
                             "{'type':'BulletHitBotEvent','victimId':3,'bullet':{'ownerId':1}},"
                             "{'type':'BotHitBotEvent','botId':1,'victimId':5},{'type':'"
                             "BotHitWallEvent','victimId':1},"
                             "{'type':'BotDeathEvent','victimId':2},{'type':'BulletFiredEvent'},{'"
                             "type':'NewEvent'},"
                             "{'type':'BulletHitWallEvent'},{'type':'BulletHitBulletEvent'}"),
                     LISTEN),
              NULL);
    cr_expect_str_eq(trail.bytes, "other-died2 missed clashed hit3 fired was-hit4 wall bump5 ");
}

Test(session, a_death_is_told_once_whether_or_not_the_server_says_it)
{
    noting_bot(count_turns, TRB_EVENT_DEATH);
    mock_play(SCRIPT(OPENING, TICK(1, ""), LISTEN, TICK_WITH(1, 2, "'energy':-1", ""),
                     ROUND_ENDED(1), TICK_WITH(2, 1, "'energy':9", ""), LISTEN,
                     TICK_WITH(2, 2, "'energy':-1", "{'type':'BotDeathEvent','victimId':1}")),
              NULL);
    cr_expect_str_eq(trail.bytes, "1.1 returns died 2.1 returns died ");
    cr_expect_null(mock_heard(4), "the dead send no intent");
}

static bool interruptible;

static void wait_two_turns(trb_bot *bot, const trb_event *event, void *user)
{
    (void)user;
    trb_text_add(&trail, "(scan%d ", event->bot_id);
    trb_set_interruptible(bot, interruptible);
    trb_go(bot);
    const bool finished = trb_go(bot);
    trb_set_target_speed(bot, event->bot_id);
    trb_text_add(&trail, "%s) ", finished ? "done" : "cut");
}

static void play_nested(void)
{
    trb_on(noting_bot(NULL, TRB_EVENT_DEATH), TRB_EVENT_SCANNED_BOT, wait_two_turns);
    mock_play(SCRIPT(OPENING, TICK(1, SCAN(3)), LISTEN,
                     TICK(2, SCAN(4) ",{'type':'BotHitWallEvent'}"), LISTEN, TICK(3, ""), LISTEN,
                     TICK(4, ""), LISTEN, TICK(5, ""), LISTEN),
              NULL);
}

Test(session, a_blocked_handler_lets_in_only_higher_priorities)
{
    play_nested();
    cr_expect_str_eq(trail.bytes, "(scan3 wall done) (scan4 done) ");
}

Test(session, an_interruptible_handler_starts_over_and_its_later_commands_are_ignored)
{
    interruptible = true;
    play_nested();
    cr_expect_str_eq(trail.bytes, "(scan3 wall cut) (scan4 done) ");
    cr_expect_eq(trb_wire_number(mock_heard(3), "targetSpeed"), 0);
    cr_expect_eq(trb_wire_number(mock_heard(5), "targetSpeed"), 4);
}

Test(session, priorities_can_be_changed)
{
    trb_set_priority(noting_bot(NULL, TRB_EVENT_DEATH), TRB_EVENT_SCANNED_BOT, 99);
    mock_play(SCRIPT(OPENING, TICK(1, "{'type':'BotHitWallEvent'}," SCAN(3)), LISTEN), NULL);
    cr_expect_str_eq(trail.bytes, "scan3 wall ");
}

static bool is_even(trb_bot *bot, void *user)
{
    (void)user;
    cr_expect(!trb_go(bot), "a test cannot block");
    return trb_get_state(bot)->turn % 2 == 0;
}

static void watch_even_turns(trb_bot *bot, void *user)
{
    (void)user;
    if (trb_get_state(bot)->round == 1) {
        trb_set_condition(bot, "even", is_even);
        trb_set_condition(bot, "gone", is_even);
        trb_set_condition(bot, "gone", NULL);
        trb_wait_for(bot, is_even);
        trb_text_add(&trail, "waited%d ", trb_get_state(bot)->turn);
    }
}

Test(session, a_condition_fires_once_a_turn_until_the_round_ends)
{
    noting_bot(watch_even_turns, TRB_EVENT_DEATH);
    mock_play(SCRIPT(OPENING, TICK(1, ""), LISTEN, TICK(2, ""), LISTEN, TICK(3, ""), LISTEN,
                     TICK(4, ""), LISTEN, TICK_WITH(2, 2, "'energy':9", ""), LISTEN),
              NULL);
    cr_expect_str_eq(trail.bytes, "custom:even waited2 custom:even ");
}

Test(session, foreign_malformed_and_oversized_team_messages_are_dropped)
{
    trb_text tick = {.limit = 1 << 16};
    trb_text_add(
        &tick,
        TICK(1,
             "{'type':'TeamMessageEvent','senderId':3,'messageType':'foe','message':''},"
             "{'type':'TeamMessageEvent','senderId':2,'messageType':'odd','message':7},"
             "{'type':'TeamMessageEvent','senderId':2,'messageType':'big','message':'%50000s'},"
             "{'type':'TeamMessageEvent','senderId':2,'messageType':'good','message':'hi'},7,null"),
        "");
    noting_bot(NULL, TRB_EVENT_DEATH);
    mock_play(SCRIPT(OPENING, tick.bytes, LISTEN), NULL);
    cr_expect_str_eq(trail.bytes, "message2:good ");
    free(tick.bytes);
}

static void quit(trb_bot *bot, void *user)
{
    (void)user;
    trb_quit(bot);
    cr_expect(!trb_forward(bot, 100));
}

Test(session, a_bot_can_quit_and_play_again)
{
    mock_bot(quit);
    cr_expect_eq(mock_play(SCRIPT(OPENING, TICK(1, ""), LISTEN), &error), TRB_OK);
    cr_expect_eq(mock_play(SCRIPT(GREETING, LISTEN), &error), TRB_OK);
    cr_expect(trb_wire_is(mock_heard(2), "BotHandshake"));
}

Test(session, a_ping_is_answered_and_unknown_messages_pass)
{
    const char *ping = RAW("\x89\x01?");
    mock_bot(NULL);
    cr_expect_eq(mock_play(SCRIPT(GREETING, LISTEN, "{'type':'News'}", ping, LISTEN), &error),
                 TRB_OK);
    cr_expect_eq(cJSON_GetNumberValue(mock_heard(1)), 0x8A);
}

static void expect_failure(const char *const *script, trb_status status, const char *words)
{
    mock_bot(count_turns);
    cr_expect_eq(mock_play(script, &error), status, "%s", error.message);
    cr_expect(strstr(error.message, words) != NULL, "%s", error.message);
}

Test(session, each_failure_names_its_cause)
{
    expect_failure(SCRIPT(GREETING, LISTEN, REFUSE("Invalid secret")), TRB_ERR_REFUSED,
                   "Invalid secret; the one given, or else SERVER_SECRET");
    expect_failure(SCRIPT("{'type':'ServerHandshake','version':'0.30.1'}"), TRB_ERR_VERSION,
                   "0.30.1");
    expect_failure(SCRIPT("{'type':'ServerHandshake','version':'2.0.0'}"), TRB_ERR_VERSION,
                   "needs a version 1.x");
    expect_failure(SCRIPT("{'type':'ServerHandshake','version':'a\\u001b\\u009b\\u007fb'}"),
                   TRB_ERR_VERSION, "\"a    b\"");
    expect_failure(SCRIPT(NOT_WEBSOCKET), TRB_ERR_CONNECT, "not a WebSocket server");
    expect_failure(SCRIPT(OPENING, TICK(1, ""), LISTEN), TRB_ERR_LOST, "lost the connection");
    expect_failure(SCRIPT(OPENING, "{'type':"), TRB_ERR_PROTOCOL, "not a Tank Royale message");
    expect_failure(SCRIPT(OPENING, "{'type':'TickEventForBot','roundNumber':1}"), TRB_ERR_PROTOCOL,
                   "a tick without");
    expect_failure(SCRIPT(OPENING, RAW("\x81\x7F\x01\x01\x01\x01\x01\x01\x01\x01?")),
                   TRB_ERR_PROTOCOL, "more than 4 MiB");
    expect_failure(SCRIPT(OPENING, RAW("\xF1\x01?")), TRB_ERR_PROTOCOL,
                   "malformed WebSocket frame");
}

Test(session, an_absent_server_is_named)
{
    cr_expect_eq(trb_play(mock_bot(NULL), &error),
                 TRB_ERR_CONNECT); /* Its port is not listening. */
    cr_expect(strstr(error.message, "no Tank Royale server at 127.0.0.1:") != NULL, "%s",
              error.message);
}

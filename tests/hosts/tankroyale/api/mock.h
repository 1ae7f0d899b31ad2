/* A scripted stand-in for the server, on a loopback port and a thread of its own. */
#ifndef TAI_TESTS_HOSTS_TANKROYALE_API_MOCK_H
#define TAI_TESTS_HOSTS_TANKROYALE_API_MOCK_H

#include "hosts/tankroyale/api/wire.h"

/* In JSON given to the mock, ' stands for ". This bot is 1, and its teammate 2. */
#define GREETING                                                                                   \
    "{'type':'ServerHandshake','sessionId':'s1','variant':'Tank Royale','version':'1.4.0'}"
#define GAME_STARTED                                                                               \
    "{'type':'GameStartedEventForBot','myId':1,'teammateIds':[2],'gameSetup':{'gameType':'"        \
    "classic','arenaWidth':800,'arenaHeight':600,'turnTimeout':30000}}"
#define ROUND_STARTED(round) "{'type':'RoundStartedEvent','roundNumber':" #round "}"
#define ROUND_ENDED(round)                                                                         \
    "{'type':'RoundEndedEventForBot','roundNumber':" #round ",'results':{'rank':2}}"
#define GAME_ENDED "{'type':'GameEndedEventForBot','results':{'totalScore':70}}"
#define TICK_WITH(round, turn, state, events)                                                      \
    "{'type':'TickEventForBot','roundNumber':" #round ",'turnNumber':" #turn ",'botState':{" state \
    "},'events':[" events "]}"
#define TICK(turn, events) TICK_WITH(1, turn, "'energy':100", events)
#define SCAN(id) "{'type':'ScannedBotEvent','scannedBotId':" #id "}"

/* Steps of a script that are not messages. What is sent between two LISTENs arrives at once. */
#define LISTEN "<"                /* waits for a message from the bot */
#define REFUSE(reason) "!" reason /* closes with 1008 */
#define RAW(bytes) "=" bytes
#define NOT_WEBSOCKET "HTTP/1.1 404 Not Found\r\n\r\n" /* first, in place of the upgrade */

#define UPGRADED                                                                                   \
    "HTTP/1.1 101 Switching Protocols\r\nSec-WebSocket-Accept: "                                   \
    "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n"
#define OPENING GREETING, LISTEN, GAME_STARTED, LISTEN, ROUND_STARTED(1)
#define SCRIPT(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A bot called Test, which mock_clean destroys. */
trb_bot *mock_bot(void (*run)(trb_bot *bot, void *user));

/* Plays mock_bot's bot against the script, at whose end the mock hangs up. */
trb_status mock_play(const char *const *script, trb_error *error);

/* The same for a bot that `play` makes itself, after mock_bot. */
void mock_serve(const char *const *script, void (*play)(const char *url));

/* What the bot sent, from 0; NULL past the last. */
const cJSON *mock_heard(int index);

/* Gives the bot one message with no connection. */
void mock_feed(const char *json);

/* The intent that the bot would send now. The caller deletes it. */
cJSON *mock_take_intent(void);

void mock_clean(void);

#endif

/* What a Tank Royale server sends, from the HTTP upgrade on, to a bot that uses the whole API. The
 * linker stands the input in for the network: each piece is what one read brings. */
#include "fuzz/support/pieces.h"
#include "fuzz/support/target.h"
#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/mock.h"
#include "hosts/tankroyale/api/text.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

enum { MESSAGE, BYTES, KINDS }; /* a message gets a frame's head */

static fuzz_piece rest, piece;
static int intents;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
__typeof__(connect) __wrap_connect;
__typeof__(poll) __wrap_poll;
__typeof__(send) __wrap_send;
__typeof__(recv) __wrap_recv;
__typeof__(trb_link_write_text) __wrap_trb_link_write_text, __real_trb_link_write_text;

int __wrap_connect(int socket, const struct sockaddr *address, socklen_t size)
{
    (void)socket, (void)address, (void)size;
    return 0;
}

int __wrap_poll(struct pollfd *sockets, nfds_t count, int timeout_ms)
{
    (void)sockets, (void)timeout_ms;
    return (int)count;
}

ssize_t __wrap_send(int socket, const void *bytes, size_t size, int flags)
{
    (void)socket, (void)bytes, (void)flags;
    return (ssize_t)size;
}

ssize_t __wrap_recv(int socket, void *bytes, size_t room, int flags)
{
    (void)socket, (void)flags;
    if (piece.size == 0 && fuzz_next_piece(&rest, &piece) && piece.kind % KINDS == MESSAGE) {
        const uint8_t head[] = {0x81, 126, (uint8_t)(piece.size >> 8), (uint8_t)piece.size};
        const uint8_t short_head[] = {0x81, (uint8_t)piece.size};
        const size_t size = piece.size < 126 ? sizeof short_head : sizeof head;
        memcpy(bytes, piece.size < 126 ? short_head : head, size < room ? size : room);
        return (ssize_t)(size < room ? size : room);
    }
    const size_t size = piece.size < room ? piece.size : room;
    memcpy(bytes, piece.bytes, size);
    piece.bytes += size;
    piece.size -= size;
    return (ssize_t)size;
}

void __wrap_trb_link_write_text(trb_link *link, const char *json)
{
    cJSON *intent = cJSON_ParseWithOpts(json, NULL, true);
    MUST(trb_utf8_length(json) > 0 && trb_wire_is(intent, "BotIntent"));
    MUST(fabs(trb_wire_number(intent, "targetSpeed")) <= TRB_MAX_SPEED);
    MUST(fabs(trb_wire_number(intent, "turnRate")) <= TRB_MAX_TURN_RATE);
    MUST(fabs(trb_wire_number(intent, "gunTurnRate")) <= TRB_MAX_GUN_TURN_RATE);
    MUST(fabs(trb_wire_number(intent, "radarTurnRate")) <= TRB_MAX_RADAR_TURN_RATE);
    MUST(fabs(trb_wire_number(intent, "firepower")) <= TRB_MAX_FIREPOWER);
    cJSON_Delete(intent);
    intents++;
    __real_trb_link_write_text(link, json);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static bool is_cool(trb_bot *bot, void *user)
{
    (void)user;
    return trb_get_state(bot)->gun_heat == 0;
}

static void run(trb_bot *bot, void *user)
{
    (void)user;
    trb_set_condition(bot, "cool", is_cool);
    while (trb_forward(bot, 10) && trb_turn(bot, TRB_BODY, 10) && trb_wait_for(bot, is_cool)) {
    }
}

static void react(trb_bot *bot, const trb_event *event, void *user)
{
    (void)user;
    MUST(isfinite(event->x + event->y + event->energy + event->direction + event->speed));
    if (event->kind == TRB_EVENT_TEAM_MESSAGE) {
        MUST(trb_is_teammate(bot, event->bot_id));
        trb_send(bot, event->bot_id, event->name, event->text);
        trb_set_color(bot, TRB_PAINT_BODY, event->text);
        trb_draw_text(bot, 1, 2, 3, event->text);
    } else if (event->kind == TRB_EVENT_SCANNED_BOT) {
        trb_set_turn(bot, TRB_GUN, event->direction);
        trb_set_fire(bot, event->energy);
        trb_draw_circle(bot, event->x, event->y, event->speed);
        trb_rescan(bot);
    } else if (event->kind == TRB_EVENT_HIT_BY_BULLET) {
        trb_print(bot, "%g, %d us left\n", event->bullet->power, trb_time_left_us(bot));
        trb_stop(bot, false);
        trb_resume(bot);
    }
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    rest = (fuzz_piece){0, bytes, size};
    piece = (fuzz_piece){0, bytes, 0};
    intents = 0;
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.name = def.version = def.authors = "fuzz";
    def.server_url = "ws://127.0.0.1";
    def.run = run;
    trb_bot *bot = NULL;
    MUST(trb_create(&def, &bot, NULL) == TRB_OK);
    for (trb_event_kind kind = TRB_EVENT_WON_ROUND; kind <= TRB_EVENT_DISCONNECTED; kind++) {
        trb_on(bot, kind, react);
    }
    trb_error error;
    const trb_status status = trb_play(bot, &error);
    MUST(error.status == status && trb_utf8_length(error.message) > 0);
    fuzz_expect_line(error.message);
    trb_destroy(bot);
    return intents > 0;
}

/* The script is as for the mock, without LISTEN. */
static void seed(const char *const *script)
{
    fuzz_add_piece(BYTES, UPGRADED, strlen(UPGRADED));
    for (; *script != NULL; script++) {
        char *step = strdup(*script);
        for (char *quote = step; (quote = strchr(quote, '\'')) != NULL;) {
            *quote = '"';
        }
        const bool raw = *step == *RAW("");
        fuzz_add_piece(raw ? BYTES : MESSAGE, step + raw, strlen(step + raw));
        free(step);
    }
    fuzz_seed_pieces();
}

#define BULLET "{'bulletId':1,'ownerId':3,'power':2,'x':1,'y':2,'direction':90}"

void fuzz_make_seeds(void)
{
    seed(SCRIPT(
        GREETING, GAME_STARTED, ROUND_STARTED(1),
        TICK_WITH(1, 1, "'energy':9,'speed':8,'direction':5,'isDebuggingEnabled':true",
                  "{'type':'TeamMessageEvent','senderId':2,'messageType':'t','message':'red'},"
                  "{'type':'ScannedBotEvent','x':1,'y':2,'direction':3,'energy':1}"),
        TICK(2, SCAN(3) ",{'type':'BulletHitBotEvent','victimId':1,'bullet':" BULLET "}"),
        "{'type':'SkippedTurnEvent','turnNumber':3}",
        TICK(4, "{'type':'BotHitBotEvent','rammed':true},{'type':'WonRoundEvent'}"), ROUND_ENDED(1),
        GAME_ENDED));
    seed(SCRIPT(GREETING, RAW("\x89\x01?"), GAME_STARTED,
                "{'type':'TickEventForBot','roundNumber':2,'turnNumber':1,'botState':{'gunHeat':1},"
                "'bulletStates':[" BULLET "]}",
                TICK_WITH(2, 2, "'energy':-1", "{'type':'BotDeathEvent','victimId':1}"),
                "{'type':'GameAbortedEvent'}", RAW("\x88\x08\x03\xF0secret")));
}

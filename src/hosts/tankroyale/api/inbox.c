/* The server's messages, but for the inside of a tick. It sends from a pool of threads, so two
 * neighbours may swap: a round begins with RoundStartedEvent or its first tick, whichever is first.
 */
#include "hosts/tankroyale/api/fail.h"
#include "hosts/tankroyale/api/state.h"
#include "hosts/tankroyale/api/wire.h"

#include <stdio.h>
#include <stdlib.h>

enum { SERVER_MAJOR_VERSION = 1, OLD_TEAM_MESSAGES = 5, OLD_TEAM_MESSAGE_SIZE = 4096 };

static const char *keep_label(char label[TRB_LABEL_SIZE], const char *text)
{
    (void)snprintf(label, TRB_LABEL_SIZE, "%s", text);
    return label;
}

static void reply(trb_bot *bot, cJSON *message)
{
    if (bot->link != NULL) {
        trb_link_write(bot->link, message);
    } else {
        cJSON_Delete(message);
    }
}

static void greet(trb_bot *bot, const cJSON *message)
{
    const char *version = trb_wire_text(message, "version");
    char *rest = NULL;
    if (strtol(version, &rest, 10) != SERVER_MAJOR_VERSION) {
        (void)trb_fail(&bot->ending, TRB_ERR_VERSION,
                       "the server is version \"%.40s\", and this bot needs a version %d.x",
                       version, SERVER_MAJOR_VERSION);
        return;
    }
    bot->game.variant = keep_label(bot->variant, trb_wire_text(message, "variant"));
    bot->game.server_version = keep_label(bot->server_version, version);
    /* Before 1.4, the server drops what is past its own limits without a word. */
    const bool old = *rest != '.' || strtol(rest + 1, NULL, 10) < 4;
    bot->game.max_team_messages = old ? OLD_TEAM_MESSAGES : TRB_MAX_TEAM_MESSAGES;
    bot->game.max_team_message_size = old ? OLD_TEAM_MESSAGE_SIZE : TRB_MAX_TEAM_MESSAGE_SIZE;
    reply(bot, trb_wire_with(cJSON_Duplicate(bot->handshake, true), "sessionId",
                             trb_wire_text(message, "sessionId")));
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_CONNECTED});
}

static void start_game(trb_bot *bot, const cJSON *message)
{
    const cJSON *setup = trb_wire_item(message, "gameSetup");
    trb_game *game = &bot->game;
    game->type = keep_label(bot->game_type, trb_wire_text(setup, "gameType"));
    game->my_id = trb_wire_int(message, "myId");
    game->arena_width = trb_wire_int(setup, "arenaWidth");
    game->arena_height = trb_wire_int(setup, "arenaHeight");
    game->rounds = trb_wire_int(setup, "numberOfRounds");
    game->max_inactivity_turns = trb_wire_int(setup, "maxInactivityTurns");
    game->turn_timeout_us = trb_wire_int(setup, "turnTimeout");
    game->gun_cooling_rate = trb_wire_number(setup, "gunCoolingRate");
    game->teammates = bot->teammates;
    game->teammate_count = 0;
    const cJSON *ids = trb_wire_item(message, "teammateIds");
    for (const cJSON *id = ids != NULL ? ids->child : NULL; id != NULL; id = id->next) {
        if (cJSON_IsNumber(id) && id->valueint > 0 && game->teammate_count < TRB_MAX_TEAMMATES) {
            bot->teammates[game->teammate_count++] = id->valueint;
        }
    }
    bot->state = trb_blank_state(0);
    bot->in_game = true;
    bot->phase = TRB_PHASE_IDLE;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_GAME_STARTED});
    reply(bot, trb_wire_begin("BotReady"));
}

static bool opens_round(const trb_bot *bot, const cJSON *message)
{
    return (trb_wire_is(message, "TickEventForBot") || trb_wire_is(message, "RoundStartedEvent")) &&
           trb_wire_int(message, "roundNumber") > bot->state.round && bot->in_game;
}

static void start_round(trb_bot *bot, int round)
{
    bot->state = trb_blank_state(round);
    bot->phase = TRB_PHASE_WAITING;
    bot->dead = false;
    bot->tested_turn = 0;
    trb_queue_clear(&bot->queue);
    trb_conditions_clear(bot);
    trb_team_messages_clear(bot);
    trb_motion_reset(bot);
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_ROUND_STARTED});
}

static void announce_results(trb_bot *bot, trb_event_kind kind, const cJSON *message)
{
    const trb_results results = trb_wire_results(trb_wire_item(message, "results"));
    trb_announce(bot, &(trb_event){.kind = kind,
                                   .turn = trb_wire_int(message, "turnNumber"),
                                   .results = &results});
}

/* The server tells nobody else, so the console does. */
static void skip_turn(trb_bot *bot, int turn)
{
    trb_print_error(bot, "Skipped turn %d\n", turn);
    trb_enqueue(bot, &(trb_event){.kind = TRB_EVENT_SKIPPED_TURN, .turn = turn});
}

bool trb_ends_round(const trb_bot *bot, const cJSON *message)
{
    if (trb_wire_is(message, "RoundEndedEventForBot")) {
        return trb_wire_int(message, "roundNumber") >= bot->state.round;
    }
    return opens_round(bot, message) || trb_wire_is(message, "GameStartedEventForBot") ||
           trb_wire_is(message, "GameEndedEventForBot") || trb_wire_is(message, "GameAbortedEvent");
}

/* Newer servers may add types, so those that are unknown pass. */
void trb_absorb(trb_bot *bot, const cJSON *message)
{
    if (opens_round(bot, message)) {
        start_round(bot, trb_wire_int(message, "roundNumber"));
    }
    if (trb_wire_is(message, "TickEventForBot")) {
        if (bot->state.round > 0 && trb_wire_int(message, "roundNumber") == bot->state.round) {
            trb_absorb_tick(bot, message);
        }
    } else if (trb_wire_is(message, "SkippedTurnEvent")) {
        skip_turn(bot, trb_wire_int(message, "turnNumber"));
    } else if (trb_wire_is(message, "RoundEndedEventForBot")) {
        announce_results(bot, TRB_EVENT_ROUND_ENDED, message);
    } else if (trb_wire_is(message, "GameStartedEventForBot")) {
        start_game(bot, message);
    } else if (trb_wire_is(message, "GameEndedEventForBot")) {
        bot->in_game = false;
        announce_results(bot, TRB_EVENT_GAME_ENDED, message);
    } else if (trb_wire_is(message, "GameAbortedEvent")) {
        bot->in_game = false;
    } else if (trb_wire_is(message, "ServerHandshake")) {
        greet(bot, message);
    }
}

/* The flow of control: trb_play between rounds, and the blocking calls within one. */
#include "hosts/tankroyale/api/fail.h"
#include "hosts/tankroyale/api/state.h"

#include <stdlib.h>
#include <string.h>

static bool goes_on(const trb_bot *bot)
{
    return bot->ending.status == TRB_OK && !bot->quitting;
}

bool trb_is_running(const trb_bot *bot)
{
    return bot->phase == TRB_PHASE_PLAYING && goes_on(bot) && !bot->interrupted &&
           !bot->no_blocking;
}

void trb_quit(trb_bot *bot)
{
    bot->quitting = true;
}

/* NULL when the session is over. */
static cJSON *next_message(trb_bot *bot)
{
    cJSON *message = bot->held;
    bot->held = NULL;
    const int patience = bot->game.server_version == NULL ? TRB_PATIENCE_MS : TRB_FOR_EVER;
    if (message == NULL && trb_link_read(bot->link, patience, &message, &bot->ending) == TRB_OK &&
        message == NULL) {
        (void)trb_fail(&bot->ending, TRB_ERR_CONNECT,
                       "what listens at %s:%s did not greet as a Tank Royale server does",
                       bot->address.host, bot->address.port);
    }
    return message;
}

static void answer(trb_bot *bot)
{
    if (bot->unanswered && goes_on(bot)) {
        bot->unanswered = false;
        char *intent = trb_intent_take(bot);
        trb_link_write_text(bot->link, intent);
        free(intent);
    }
}

/* A bot that has fallen behind takes in all the ticks that are here, and answers the last. */
static void await_tick(trb_bot *bot)
{
    while (trb_is_running(bot) && (!bot->unanswered || trb_link_has_message(bot->link))) {
        cJSON *message = next_message(bot);
        if (trb_ends_round(bot, message)) {
            bot->held = message;
            bot->phase = TRB_PHASE_IDLE;
        } else {
            trb_absorb(bot, message);
            cJSON_Delete(message);
        }
    }
}

bool trb_go(trb_bot *bot)
{
    if (trb_is_running(bot)) {
        trb_dispatch(bot);
    }
    if (trb_is_running(bot)) {
        answer(bot);
        await_tick(bot);
    }
    if (trb_is_running(bot)) {
        trb_dispatch(bot);
    }
    return trb_is_running(bot);
}

static void play_round(trb_bot *bot)
{
    bot->phase = TRB_PHASE_PLAYING;
    if (bot->run != NULL) {
        bot->run(bot, bot->user);
    }
    while (trb_go(bot)) {
    }
    bot->phase = TRB_PHASE_IDLE;
}

/* The last events of a round are still handled, and its last tick is answered, or the server would
 * wait out the turn. */
static void wind_up(trb_bot *bot)
{
    trb_dispatch(bot);
    trb_motion_reset(bot);
    trb_team_messages_clear(bot);
    answer(bot);
}

static void play_games(trb_bot *bot)
{
    while (goes_on(bot)) {
        cJSON *message = next_message(bot);
        trb_absorb(bot, message);
        cJSON_Delete(message);
        if (bot->phase == TRB_PHASE_WAITING && bot->state.turn > 0) {
            play_round(bot);
        }
        if (bot->phase == TRB_PHASE_IDLE && bot->state.turn > 0) {
            wind_up(bot);
        }
    }
}

static trb_status explain_ending(const trb_bot *bot, trb_error *error)
{
    const trb_error *ending = &bot->ending;
    if (ending->status == TRB_ERR_REFUSED && strstr(ending->message, "secret") != NULL) {
        return trb_fail(error, TRB_ERR_REFUSED,
                        cJSON_HasObjectItem(bot->handshake, "secret")
                            ? "%s; the one given, or else SERVER_SECRET, is not among the "
                              "server's bot secrets"
                            : "%s; set SERVER_SECRET to one of the server's bot secrets",
                        ending->message);
    }
    if (ending->status == TRB_ERR_LOST && bot->game.server_version != NULL && !bot->in_game) {
        return trb_fail(error, TRB_OK, "%s", ending->message);
    }
    return trb_fail(error, ending->status, "%s",
                    ending->status != TRB_OK ? ending->message : "the bot quit");
}

trb_status trb_play(trb_bot *bot, trb_error *error)
{
    if (bot->link != NULL) {
        return trb_fail(error, TRB_ERR_ARGUMENT, "the bot is playing already");
    }
    const trb_status opened = trb_link_open(&bot->address, &bot->link, error);
    if (opened != TRB_OK) {
        return opened;
    }
    bot->ending = (trb_error){0};
    bot->game = (trb_game){0};
    bot->state = trb_blank_state(0);
    bot->quitting = bot->in_game = bot->unanswered = false;
    play_games(bot);

    trb_error ending;
    const trb_status status = explain_ending(bot, &ending);
    bot->phase = TRB_PHASE_IDLE;
    trb_announce(bot, &(trb_event){.kind = TRB_EVENT_DISCONNECTED, .text = ending.message});
    cJSON_Delete(bot->held);
    trb_link_close(bot->link);
    bot->held = NULL;
    bot->link = NULL;
    return trb_fail(error, status, "%s", ending.message);
}

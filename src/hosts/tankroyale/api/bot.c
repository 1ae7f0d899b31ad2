/* A bot's life, and what it knows. */
#include "hosts/tankroyale/api/fail.h"
#include "hosts/tankroyale/api/profile.h"
#include "hosts/tankroyale/api/state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CONSOLE_BYTES = 16 << 10, DRAWING_BYTES = 256 << 10 };

void trb_def_init(trb_def *def, size_t size)
{
    memset(def, 0, size);
    def->size = size;
}

trb_state trb_blank_state(int round)
{
    const double unknown = (double)NAN;
    return (trb_state){.round = round,
                       .energy = unknown,
                       .x = unknown,
                       .y = unknown,
                       .direction = unknown,
                       .gun_direction = unknown,
                       .radar_direction = unknown};
}

static trb_status set_up(trb_bot *bot, const trb_def *def, trb_error *error)
{
    bot->user = def->user;
    bot->run = def->run;
    bot->state = trb_blank_state(0);
    bot->intent = (trb_intent){
        .max_speed = TRB_MAX_SPEED,
        .max_turn_rate = {TRB_MAX_TURN_RATE, TRB_MAX_GUN_TURN_RATE, TRB_MAX_RADAR_TURN_RATE}};
    bot->options[TRB_FIRE_ASSIST] = true;
    bot->out.limit = bot->err.limit = CONSOLE_BYTES;
    bot->drawing.limit = DRAWING_BYTES;
    bot->pen = (trb_pen){.line = trb_rgb(UINT8_MAX, UINT8_MAX, UINT8_MAX), .width = 1};
    trb_queue_init(&bot->queue);

    const char *url = def->server_url != NULL ? def->server_url : getenv("SERVER_URL");
    const trb_status status = trb_address_parse(
        url != NULL && *url != '\0' ? url : "ws://localhost:7654", &bot->address, error);
    return status == TRB_OK ? trb_profile_read(def, &bot->handshake, error) : status;
}

trb_status trb_create(const trb_def *def, trb_bot **bot, trb_error *error)
{
    *bot = NULL;
    if (def == NULL || def->size <= offsetof(trb_def, droid)) {
        return trb_fail(error, TRB_ERR_ARGUMENT, "call trb_def_init(&def, sizeof def) first");
    }
    trb_def known = {0};
    memcpy(&known, def, def->size < sizeof known ? def->size : sizeof known);
    trb_bot *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return trb_fail_memory(error);
    }
    const trb_status status = set_up(made, &known, error);
    if (status == TRB_OK) {
        *bot = made;
    } else {
        trb_destroy(made);
    }
    return status;
}

void trb_destroy(trb_bot *bot)
{
    if (bot == NULL) {
        return;
    }
    trb_conditions_clear(bot);
    trb_queue_clear(&bot->queue);
    trb_team_messages_clear(bot);
    cJSON_Delete(bot->handshake);
    free(bot->out.bytes);
    free(bot->err.bytes);
    free(bot->drawing.bytes);
    free(bot);
}

trb_status trb_refuse(trb_bot *bot, trb_status status, const char *format, ...)
{
    trb_error error;
    va_list arguments;
    va_start(arguments, format);
    (void)trb_vfail(&error, status, format, arguments);
    va_end(arguments);
    if (strcmp(error.message, bot->last_error.message) != 0) {
        trb_print_error(bot, "%s\n", error.message);
    }
    bot->last_error = error;
    return status;
}

const trb_error *trb_last_error(const trb_bot *bot)
{
    return &bot->last_error;
}

const trb_game *trb_get_game(const trb_bot *bot)
{
    return &bot->game;
}

const trb_state *trb_get_state(const trb_bot *bot)
{
    return &bot->state;
}

const trb_bullet *trb_get_bullet(const trb_bot *bot, int index)
{
    return index >= 0 && index < bot->state.bullet_count ? &bot->bullets[index] : NULL;
}

bool trb_is_teammate(const trb_bot *bot, int id)
{
    for (int i = 0; i < bot->game.teammate_count; i++) {
        if (bot->teammates[i] == id) {
            return true;
        }
    }
    return false;
}

int trb_time_left_us(const trb_bot *bot)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    const double spent = 1e6 * (double)(now.tv_sec - bot->tick_time.tv_sec) +
                         1e-3 * (double)(now.tv_nsec - bot->tick_time.tv_nsec);
    return (int)fmax(0, bot->game.turn_timeout_us - (bot->state.turn > 0 ? spent : 0));
}

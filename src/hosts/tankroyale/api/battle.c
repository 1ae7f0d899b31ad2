#include "hosts/tankroyale/api/battle.h"

#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MAX_TEAMMATES = 255,
    MAX_BULLETS = 512, /* more than the fastest gun keeps in flight in the largest arena */
    LABEL_SIZE = 64
};

struct trb_battle {
    trb_game game; /* it points to the labels and the teammates */
    char variant[LABEL_SIZE], server_version[LABEL_SIZE], game_type[LABEL_SIZE];
    int teammates[MAX_TEAMMATES];
    cJSON *names; /* the server's list, or NULL */
    bool in_game;
    trb_state state;
    trb_color colors[TRB_PAINTS];
    trb_bullet bullets[MAX_BULLETS];
    struct timespec tick_time;
};

/* The state before a round's first tick. */
static trb_state blank_state(int round)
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

trb_battle *trb_battle_create(void)
{
    trb_battle *battle = calloc(1, sizeof *battle);
    if (battle != NULL) {
        trb_battle_forget(battle);
    }
    return battle;
}

void trb_battle_destroy(trb_battle *battle)
{
    if (battle != NULL) {
        cJSON_Delete(battle->names);
    }
    free(battle);
}

void trb_battle_forget(trb_battle *battle)
{
    cJSON_Delete(battle->names);
    *battle = (trb_battle){.state = blank_state(0)};
}

enum { SERVER_MAJOR_VERSION = 1, OLD_TEAM_MESSAGES = 5, OLD_TEAM_MESSAGE_SIZE = 4096 };

static const char *keep_label(char label[LABEL_SIZE], const char *text)
{
    (void)snprintf(label, LABEL_SIZE, "%s", text);
    return label;
}

trb_status trb_battle_meet_server(trb_battle *battle, const char *url, const cJSON *message,
                                  trb_error *error)
{
    const char *version = trb_wire_text(message, "version");
    char *rest = NULL;
    if (strtol(version, &rest, 10) != SERVER_MAJOR_VERSION) {
        return trb_fail(error, TRB_ERR_VERSION,
                        "the server is version \"%.40s\", and this bot needs a version %d.x",
                        version, SERVER_MAJOR_VERSION);
    }
    battle->game.variant = keep_label(battle->variant, trb_wire_text(message, "variant"));
    battle->game.server_version = keep_label(battle->server_version, version);
    /* Before 1.4, the server drops what is past its own limits without a word. */
    const bool old = *rest != '.' || strtol(rest + 1, NULL, 10) < 4;
    battle->game.max_team_messages = old ? OLD_TEAM_MESSAGES : TRB_MAX_TEAM_MESSAGES;
    battle->game.max_team_message_size = old ? OLD_TEAM_MESSAGE_SIZE : TRB_MAX_TEAM_MESSAGE_SIZE;
    battle->game.max_batched_messages = old ? 0 : TRB_MAX_BATCHED_MESSAGES;
    battle->game.max_team_bytes = TRB_MAX_TEAM_BYTES;
    battle->game.server_url = url;
    return TRB_OK;
}

static double number_or_nan(const cJSON *message, const char *key)
{
    return cJSON_IsNumber(trb_wire_item(message, key)) ? trb_wire_number(message, key)
                                                       : (double)NAN;
}

bool trb_battle_start_game(trb_battle *battle, const cJSON *message)
{
    const cJSON *setup = trb_wire_item(message, "gameSetup");
    trb_game *game = &battle->game;
    game->type = keep_label(battle->game_type, trb_wire_text(setup, "gameType"));
    game->my_id = trb_wire_int(message, "myId");
    game->arena_width = trb_wire_int(setup, "arenaWidth");
    game->arena_height = trb_wire_int(setup, "arenaHeight");
    game->rounds = trb_wire_int(setup, "numberOfRounds");
    game->max_inactivity_turns = trb_wire_int(setup, "maxInactivityTurns");
    game->turn_timeout_us = trb_wire_int(setup, "turnTimeout");
    game->gun_cooling_rate = trb_wire_number(setup, "gunCoolingRate");
    game->ready_timeout_us = trb_wire_int(setup, "readyTimeout");
    game->start_x = number_or_nan(message, "startX");
    game->start_y = number_or_nan(message, "startY");
    game->start_direction = number_or_nan(message, "startDirection");
    game->teammates = battle->teammates;
    game->teammate_count = 0;
    const cJSON *ids = trb_wire_item(message, "teammateIds");
    for (const cJSON *id = ids != NULL ? ids->child : NULL; id != NULL; id = id->next) {
        if (cJSON_IsNumber(id) && id->valueint > 0 && game->teammate_count < MAX_TEAMMATES) {
            battle->teammates[game->teammate_count++] = id->valueint;
        }
    }
    battle->state = blank_state(0);
    battle->in_game = true;
    const cJSON *names = trb_wire_item(message, "botNames");
    cJSON_Delete(battle->names);
    battle->names = cJSON_Duplicate(names, true);
    return battle->names != NULL || names == NULL;
}

void trb_battle_end_game(trb_battle *battle)
{
    battle->in_game = false;
}

void trb_battle_start_round(trb_battle *battle, int round)
{
    battle->state = blank_state(round);
}

void trb_battle_take_tick(trb_battle *battle, int turn, const cJSON *tick)
{
    const int round = battle->state.round;
    const cJSON *own = trb_wire_item(tick, "botState");
    for (trb_paint paint = TRB_PAINT_BODY; paint <= TRB_PAINT_GUN; paint++) {
        battle->colors[paint] = trb_wire_color(own, trb_wire_paint(paint));
    }
    battle->state = trb_wire_state(own);
    battle->state.round = round;
    battle->state.turn = turn;
    for (const cJSON *bullet = trb_wire_first(tick, "bulletStates");
         bullet != NULL && battle->state.bullet_count < MAX_BULLETS; bullet = bullet->next) {
        battle->bullets[battle->state.bullet_count++] = trb_wire_bullet(bullet);
    }
    (void)clock_gettime(CLOCK_MONOTONIC, &battle->tick_time);
}

bool trb_in_game(const trb_bot *bot)
{
    return bot->battle->in_game;
}

const trb_game *trb_get_game(const trb_bot *bot)
{
    return &bot->battle->game;
}

const trb_state *trb_get_state(const trb_bot *bot)
{
    return &bot->battle->state;
}

const trb_bullet *trb_get_bullet(const trb_bot *bot, int index)
{
    return index >= 0 && index < bot->battle->state.bullet_count ? &bot->battle->bullets[index]
                                                                 : NULL;
}

bool trb_is_teammate(const trb_bot *bot, int id)
{
    for (int i = 0; i < bot->battle->game.teammate_count; i++) {
        if (bot->battle->teammates[i] == id) {
            return true;
        }
    }
    return false;
}

const char *trb_get_name(const trb_bot *bot, int id)
{
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, bot->battle->names)
    {
        if (trb_wire_int(entry, "botId") == id) {
            return cJSON_GetStringValue(trb_wire_item(entry, "name"));
        }
    }
    return NULL;
}

bool trb_is_disabled(const trb_bot *bot)
{
    return bot->battle->state.energy == 0;
}

trb_color trb_get_color(const trb_bot *bot, trb_paint paint)
{
    return (unsigned)paint < TRB_PAINTS ? bot->battle->colors[paint] : (trb_color){0};
}

double trb_distance_to(const trb_bot *bot, double x, double y)
{
    return hypot(x - bot->battle->state.x, y - bot->battle->state.y);
}

double trb_direction_of(const trb_bot *bot, double x, double y)
{
    return trb_direction_to(bot->battle->state.x, bot->battle->state.y, x, y);
}

double trb_bearing_of(const trb_bot *bot, trb_part part, double direction)
{
    const trb_state *state = &bot->battle->state;
    const double facings[] = {state->direction, state->gun_direction, state->radar_direction};
    return (unsigned)part <= TRB_RADAR ? trb_bearing(facings[part], direction) : (double)NAN;
}

double trb_bearing_to(const trb_bot *bot, trb_part part, double x, double y)
{
    return trb_bearing_of(bot, part, trb_direction_of(bot, x, y));
}

int trb_time_left_us(const trb_bot *bot)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    const double spent = 1e6 * (double)(now.tv_sec - bot->battle->tick_time.tv_sec) +
                         1e-3 * (double)(now.tv_nsec - bot->battle->tick_time.tv_nsec);
    return (int)fmax(0,
                     bot->battle->game.turn_timeout_us - (bot->battle->state.turn > 0 ? spent : 0));
}

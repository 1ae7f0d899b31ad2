/* What the server has said about itself, the game, and the bot's tank and bullets. */
#ifndef TAI_HOSTS_TANKROYALE_API_BATTLE_H
#define TAI_HOSTS_TANKROYALE_API_BATTLE_H

#include "hosts/tankroyale/api/bot.h"

#include <cJSON.h>

/* From server 1.4. */
enum {
    TRB_MAX_TEAM_MESSAGES = 64,
    TRB_MAX_BATCHED_MESSAGES = 128,
    TRB_MAX_TEAM_MESSAGE_SIZE = 48 << 10,
    TRB_MAX_TEAM_BYTES = 256 << 10 /* past which the server rejects the whole intent */
};

typedef struct trb_battle trb_battle;

trb_battle *trb_battle_create(void);
void trb_battle_destroy(trb_battle *battle);

/* For a new connection. */
void trb_battle_forget(trb_battle *battle);

/* Takes in a ServerHandshake, and borrows `url`. Fails with TRB_ERR_VERSION. */
trb_status trb_battle_meet_server(trb_battle *battle, const char *url, const cJSON *message,
                                  trb_error *error);

/* Takes in a GameStartedEventForBot. False if memory is short. */
bool trb_battle_start_game(trb_battle *battle, const cJSON *message);

void trb_battle_end_game(trb_battle *battle);
void trb_battle_start_round(trb_battle *battle, int round);

/* Takes in a TickEventForBot, but for its events. */
void trb_battle_take_tick(trb_battle *battle, int turn, const cJSON *tick);

bool trb_in_game(const trb_bot *bot);

#endif

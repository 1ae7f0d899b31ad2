/* Our clients on the server. Each has a slot, with the state of the bot that it carries and a
 * controller that times the bot's inputs, so that they reach the server before their ticks. */
#ifndef TAI_HOSTS_TEEWORLDS_SLOTS_H
#define TAI_HOSTS_TEEWORLDS_SLOTS_H

#include "base/stuck_meter.h"
#include "hosts/teeworlds/net/client.h"
#include "hosts/teeworlds/play/driver.h"

/* A zeroed controller is ready for use on a new map. */
typedef struct tw_controller {
    tw_driver driver;
    int32_t sent_tick; /* the last that has had its input */

    int lead_ticks;          /* how far ahead of the latest snapshot the network makes us aim */
    int32_t lead_set_tick;   /* inputs up to here were sent with an earlier lead */
    int32_t least_margin_ms; /* since then */
    float usual_margin_ms;
} tw_controller;

void tw_controller_take_timing(tw_controller *controller, tw_input_timing timing);

/* How long after the latest snapshot a shot that is sent now should leave. */
int tw_controller_shot_ticks(const tw_controller *controller);

/* True if the server is far enough away for datagrams to be lost. */
bool tw_controller_is_remote(const tw_controller *controller);

/* The ticks that are due an input, after the snapshot of tick `now`. Fill them in and send them. */
tw_inputs tw_controller_claim(tw_controller *controller, int32_t now);
void tw_send_inputs(tw_client *client, const tw_inputs *inputs);

/* Claims, fills in and sends the inputs of a bot that is dead or has nothing to do. */
void tw_controller_rest(tw_controller *controller, tw_client *client, bool respawn);

/* Frees the pilot and zeroes the controller. */
void tw_controller_reset(tw_controller *controller);

/* Network clients cannot set the scoreboard's bot mark, so the clan says it. */
#define TW_BOT_CLAN "BOT"

enum { TW_MAX_SLOTS = 2 * TW_MAX_CLIENTS + 1 }; /* bots, others on their way out, and an observer */

typedef struct tw_slot {
    tw_client *client; /* owned */
    /* None in a slot that is leaving, and in the observer: the spectator that stays when no bot
     * does, to see whether there is room again. */
    tai_player_id bot;
    tw_team team; /* where it belongs */
    bool placed;  /* the server has it there */

    /* On the game's clock. */
    uint64_t may_ask_team_ms;
    uint64_t may_say_ready_ms;
    uint64_t spoke_ms;         /* 0: never */
    uint64_t chat_forgiven_ms; /* when a DDNet server will hold none of its lines against it */

    tw_controller controller;

    tai_stuck_meter stuck;
} tw_slot;

typedef struct tw_slots {
    int count;
    tw_slot list[TW_MAX_SLOTS];
} tw_slots;

static inline bool tw_slot_in_game(const tw_slot *slot)
{
    return slot->client->state == TW_CLIENT_IN_GAME;
}

static inline bool tw_slot_has_bot(const tw_slot *slot)
{
    return slot->bot.bits != 0;
}

/* True if it carries a bot that is in the game on its own team. */
static inline bool tw_slot_plays(const tw_slot *slot)
{
    return tw_slot_has_bot(slot) && slot->placed && tw_slot_in_game(slot);
}

/* Adds a client, which carries no bot yet. Fails as tw_client_create does, or with
 * TAI_ERR_FULL. */
tai_status tw_slots_add(tw_slots *slots, const tw_client_def *def, uint64_t now_ms, tw_slot **slot,
                        tai_error *error);

/* Frees a slot. The later ones move up. */
void tw_slots_remove(tw_slots *slots, int index);

/* The primary client is the one that has been in the game longest. All clients get the same
 * messages, so only its copies are acted on. NULL if none is in the game. */
const tw_slot *tw_slots_primary(const tw_slots *slots);

/* The same for the chat of one team. */
const tw_slot *tw_slots_listener(const tw_slots *slots, tw_team team);

/* NULL if no slot has that client id. */
const tw_slot *tw_slots_find(const tw_slots *slots, int client);

int tw_slots_count_bots(const tw_slots *slots, tw_team team);
int tw_slots_count_at(const tw_slots *slots, tw_client_state state);

#endif

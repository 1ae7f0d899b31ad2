/* Our clients on the server. Each sits in a seat, with the state of the bot that it carries. */
#ifndef TAI_HOSTS_TEEWORLDS_CREW_H
#define TAI_HOSTS_TEEWORLDS_CREW_H

#include "common/stuck_meter.h"
#include "hosts/teeworlds/controller.h"

/* Network clients cannot set the scoreboard's bot mark, so the clan says it. */
#define TW_BOT_CLAN "BOT"

enum { TW_MAX_SEATS = 2 * TW_MAX_PLAYERS + 1 }; /* bots, others on their way out, and a lookout */

typedef struct tw_seat {
    tw_client *client; /* owned */
    /* None in a seat that is leaving, and in the lookout: the spectator that stays when no bot
     * does, to see whether there is room again. */
    tai_player_id bot;
    tw_team team; /* where it belongs */
    bool placed;  /* the server has it there */

    /* On the game's clock. */
    uint64_t may_ask_team_ms;
    uint64_t spoke_ms; /* 0: never */

    tw_controller controller;

    stuck_meter stuck;
} tw_seat;

typedef struct tw_crew {
    int count;
    tw_seat seats[TW_MAX_SEATS];
} tw_crew;

static inline bool tw_seat_in_game(const tw_seat *seat)
{
    return seat->client->stage == TW_STAGE_IN_GAME;
}

static inline bool tw_seat_has_bot(const tw_seat *seat)
{
    return seat->bot.bits != 0;
}

/* True if it carries a bot that is in the game on its own team. */
static inline bool tw_seat_plays(const tw_seat *seat)
{
    return tw_seat_has_bot(seat) && seat->placed && tw_seat_in_game(seat);
}

/* Seats a new client, which carries no bot yet. Fails as tw_client_create does, or with
 * TAI_ERR_FULL. */
tai_status tw_crew_add(tw_crew *crew, const tw_client_def *def, uint64_t now_ms, tw_seat **seat,
                       tai_error *error);

/* Frees a seat. The later ones move up. */
void tw_crew_remove(tw_crew *crew, int index);

/* Every client hears the same news, so only the one that has been in the game longest is listened
 * to. NULL if none is in the game. */
const tw_seat *tw_crew_lead(const tw_crew *crew);

/* The same for the chat of one team. */
const tw_seat *tw_crew_listener(const tw_crew *crew, tw_team team);

/* NULL if no seat has that client id. */
const tw_seat *tw_crew_find(const tw_crew *crew, int client);

int tw_crew_count_bots(const tw_crew *crew, tw_team team);
int tw_crew_count_at(const tw_crew *crew, tw_stage stage);

#endif

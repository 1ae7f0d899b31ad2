/* Decides how many clients we have on the server: connects one for each bot that the core's fill
 * adds, lets it go when the bot is removed, and deals with refusals and lost connections. */
#ifndef TAI_HOSTS_TEEWORLDS_SEATING_H
#define TAI_HOSTS_TEEWORLDS_SEATING_H

#include "hosts/teeworlds/admin_notes.h"
#include "hosts/teeworlds/census.h"
#include "hosts/teeworlds/game.h"
#include "hosts/teeworlds/host.h"
#include "hosts/teeworlds/net/enquiry.h"

/* Set the first three fields and zero the rest. */
typedef struct tw_seating {
    tw_host_def *def;
    tw_game *game;
    tw_admin_notes *notes;

    uint64_t now_ms;      /* on the owner's clock, as is the next */
    uint64_t may_join_ms; /* no client connects before this */
    bool has_joined;      /* a client has been in the game */
    bool has_filled;      /* and so, at some time, has every bot there was room for */
    bool server_gone;
    bool crowded;        /* any client of ours would take the last slot */
    tw_enquiry *enquiry; /* owned: whether that is still so; or NULL */
    tw_census census;

    int wanted[TW_TEAM_COUNT]; /* bots, given room */
    int room;                  /* for bots, when last known */
    uint64_t may_grow_ms;      /* on the game's clock, as is the next */
    uint64_t last_roomy_ms;    /* when all the bots wanted last had room */
    tai_random random;
} tw_seating;

void tw_seating_free(tw_seating *seating);

/* At every update: keeps count of those who are still loading. Fails as tw_census_update does. */
tai_status tw_seating_watch(tw_seating *seating, tai_error *error);

/* Before a step: tells the core the sizes to fill to, and how many bots there is room for. */
void tw_seating_plan(tw_seating *seating);

/* These act on the core's events. The first fails if no client can be made. */
tai_status tw_seating_add(tw_seating *seating, const tai_event *event, tai_error *error);
void tw_seating_remove(tw_seating *seating, const tai_event *event);

/* After a step: sends away the clients that carry no bot, but keeps or adds a lookout if one is
 * needed. With no room even for that, it asks the server until there is. Fails as tw_seating_add
 * does. */
tai_status tw_seating_tidy(tw_seating *seating, tai_error *error);

/* Frees the seats whose connections have ended. Fails with TAI_ERR_SYSTEM, giving the server's
 * reason and the remedy, if it is no use going on. */
tai_status tw_seating_clear_lost(tw_seating *seating, tai_error *error);

/* Gives the core each side's roster. With `swap`, the sides first change places. */
void tw_seating_set_sides(tw_seating *seating, bool swap);

#endif

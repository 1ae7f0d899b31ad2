/* Decides how many clients we have on the server, and on which teams. It connects one for each bot
 * that the core's team fill adds, lets it go when the bot is removed, and deals with refusals and
 * lost connections. One slot is always left for a human. */
#ifndef TAI_HOSTS_TEEWORLDS_FILL_H
#define TAI_HOSTS_TEEWORLDS_FILL_H

#include "hosts/teeworlds/net/query.h"
#include "hosts/teeworlds/session.h"

typedef struct tw_capacity {
    int bots;           /* over both teams */
    const char *advice; /* static: the cause of that limit, and the setting to change */
} tw_capacity;

/* `filled` says which teams we fill, and `bots` how many we have on each. One slot is always left
 * for a human. */
tw_capacity tw_capacity_for_bots(const tw_server_state *server, const tw_head_count *guests,
                                 const bool filled[TW_TEAM_COUNT], const int bots[TW_TEAM_COUNT]);

/* False if even a spectator of ours would take the last slot. */
bool tw_capacity_for_observer(const tw_server_info *server, int guests);

typedef struct tw_census_answer {
    int strangers; /* clients that are not ours */
    int loading;   /* those of them that are not guests yet */
    bool full;
} tw_census_answer;

/* The count of strangers who are still loading the map. Zero it to start. */
typedef struct tw_census {
    bool urgent; /* ask more often: one more stranger would cost a bot its slot */

    tw_query *query; /* owned, or NULL */
    bool asking;
    uint64_t asked_ms;
    int own_clients;
    bool answered;
    tw_census_answer latest, earlier;
} tw_census;

/* Lets one waiting client enter `map`, by choice one that will land on its own team. */
void tw_admit_next(tw_slots *slots, const tw_map_offer *map);

/* Asks to move clients that are on the wrong team. A bot that the server has moved from one team
 * to the other stays there. One of our clients must be in the game. */
void tw_place_clients(tw_slots *slots, tai_world *world, uint64_t game_ms, tw_admin_notes *notes);

typedef struct tw_side_def {
    int fill;                 /* as for tai_team_set_fill; TAI_FILL_OFF: we do not play this team */
    const tai_roster *roster; /* borrowed; NULL for the defaults */
} tw_side_def;

typedef struct tw_host_def {
    tw_address address;
    const char *password; /* borrowed; NULL for none */
    uint64_t seed;
    tw_side_def sides[TW_TEAM_COUNT]; /* they change places when the server swaps the teams */
    void (*note)(void *user, const char *line); /* for the admin; may be NULL */
    void *user;
    record_file *recording;   /* borrowed; may be NULL */
    const char *spots_folder; /* where named spots are kept; borrowed. NULL: nowhere */
} tw_host_def;

/* Set the first three fields and zero the rest. */
typedef struct tw_fill {
    tw_host_def *def;
    tw_session *session;
    tw_admin_notes *notes;

    uint64_t now_ms;      /* on the owner's clock, as is the next */
    uint64_t may_join_ms; /* no client connects before this */
    bool has_joined;      /* a client has been in the game */
    bool has_filled;      /* every bot that had room has been in the game at once */
    bool has_waited;      /* for a ban or a limit to end */
    bool server_gone;
    bool teamless;
    uint64_t banned_until_ms; /* on the owner's clock; 0 once a client has got in again */
    bool crowded;             /* any client of ours would take the last slot */
    tw_query *query;          /* owned, or NULL: asks whether it is still crowded */
    tw_census census;

    int wanted[TW_TEAM_COUNT]; /* bots, given room */
    int room;                  /* for bots, when last known */
    uint64_t may_grow_ms;      /* on the game's clock, as is the next */
    uint64_t last_roomy_ms;    /* when all the bots wanted last had room */
    tai_random random;
} tw_fill;

void tw_fill_free(tw_fill *fill);

/* At every update: keeps count of those who are still loading. Fails as tw_query_create does. */
tai_status tw_fill_watch(tw_fill *fill, tai_error *error);

/* Before clients are placed: moves the bots over if the game has lost its teams, or has them again.
 */
void tw_fill_follow_mode(tw_fill *fill);

/* Before a step: tells the core the sizes to fill to, and how many bots there is room for. */
void tw_fill_plan(tw_fill *fill);

/* These act on the core's events. The first fails if no client can be made. */
tai_status tw_fill_add(tw_fill *fill, const tai_event *event, tai_error *error);
void tw_fill_remove(tw_fill *fill, const tai_event *event);

/* After a step: sends away the clients that carry no bot, but keeps or adds an observer if one is
 * needed. With no room even for that, it asks the server until there is. Fails as tw_fill_add
 * does. */
tai_status tw_fill_tidy(tw_fill *fill, tai_error *error);

/* Frees the slots whose connections have ended. Fails with TAI_ERR_SYSTEM, giving the server's
 * reason and the remedy, if it is no use going on. */
tai_status tw_fill_clear_lost(tw_fill *fill, tai_error *error);

/* Gives the core each side's roster. With `swap`, the sides first change places. */
void tw_fill_set_sides(tw_fill *fill, bool swap);

#endif

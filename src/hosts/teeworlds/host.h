/* A team of bots on a Teeworlds 0.7 server: one world, and a network client for each bot.
 *
 * The owner calls tw_host_update until it returns TW_HOST_DONE. Play is paced by the server's
 * snapshots. The owner's clock serves only for resends and time-outs, and may be simulated. */
#ifndef TAI_HOSTS_TEEWORLDS_HOST_H
#define TAI_HOSTS_TEEWORLDS_HOST_H

#include "hosts/teeworlds/fill.h"

typedef enum tw_host_state {
    TW_HOST_JOINING, /* also between maps, and while the server is away */
    TW_HOST_PLAYING,
    TW_HOST_LEAVING,
    TW_HOST_DONE
} tw_host_state;

typedef struct tw_team_summary {
    char name[TAI_NAME_SIZE];
    int bots;
    int score;                   /* in the present match; in CTF, captures */
    int kills;                   /* of enemies, since the host joined */
    uint64_t alive_ms, stuck_ms; /* this team's part of the summary's */
} tw_team_summary;

typedef struct tw_summary {
    char map[TW_MAP_NAME_SIZE]; /* this and `mode` are empty until a game has been joined */
    const char *mode;
    uint64_t played_ms; /* game time in TW_HOST_PLAYING */
    uint64_t
        away_ms; /* on the owner's clock: with no client in the game, after the first or a wait */
    uint64_t alive_ms; /* summed over the bots, as is `stuck_ms`: see stuck_meter.h */
    uint64_t stuck_ms;
    bool teamless; /* all are red then, and its score is the best bot's */
    tw_team_summary teams[TW_TEAM_COUNT];
} tw_summary;

typedef struct tw_host tw_host;

/* Fails with TAI_ERR_ARGUMENT or TAI_ERR_MEMORY. */
tai_status tw_host_create(const tw_host_def *def, tw_host **host, tai_error *error);

/* Says nothing to the server: see tw_host_leave. NULL is allowed. */
void tw_host_destroy(tw_host *host);

/* Reads what has arrived, lets the bots think if there is a new snapshot, and sends.
 * Never blocks. */
tw_host_state tw_host_update(tw_host *host, uint64_t now_ms);

/* Sleeps until there is something to update, or a signal arrives. */
void tw_host_wait(const tw_host *host);

/* Starts to leave the server, which takes a little over a second at most. */
void tw_host_leave(tw_host *host);

/* TAI_OK unless the host has had to leave, as after a refusal. */
tai_status tw_host_outcome(const tw_host *host, tai_error *error);

/* As of the last snapshot played. It lasts as long as the host. */
const tw_summary *tw_host_summary(const tw_host *host);

/* For looking at squads and tasks. */
const tai_world *tw_host_world(const tw_host *host);

/* For looking at the level and the latest frame. */
const tw_game *tw_host_game(const tw_host *host);

#endif

/* A real server and teams of bots, played in lockstep from one thread.
 *
 * No input is ever late and nobody waits for the clock, so a run is as fast as the machine allows
 * and the same seeds give the same game. Rigs can run side by side.
 *
 * The first failure sticks: later calls do nothing, and `error` says what it was. */
#ifndef TAI_LAB_TEEWORLDS_RIG_H
#define TAI_LAB_TEEWORLDS_RIG_H

#include "hosts/teeworlds/host.h"
#include "lab/common/log.h"
#include "lab/teeworlds/server.h"

enum { TW_RIG_MAX_HOSTS = 4, TW_RIG_MAX_ACTORS = 8, TW_RIG_NOTES_SIZE = 8192 };

enum { TW_RIG_PATIENCE_MS = 60000 }; /* of play, for a client to join */

/* Anything else that takes part in each tick, such as a scripted human. The rig destroys it. */
typedef struct tw_actor {
    void *self;
    tai_status (*update)(void *self, uint64_t now_ms, tai_error *error);
    void (*destroy)(void *self);
} tw_actor;

/* It must not be moved once it has a host. */
typedef struct tw_rig {
    tai_error error;
    tw_server *server;
    tw_address address; /* to which new hosts connect */
    tw_actor network;   /* if set, updated just before and just after the server */
    uint64_t now_ms;

    int host_count;
    tw_host *hosts[TW_RIG_MAX_HOSTS];
    tw_host_state host_states[TW_RIG_MAX_HOSTS];
    char notes[TW_RIG_NOTES_SIZE]; /* the hosts' first lines for the admin */

    int actor_count;
    tw_actor actors[TW_RIG_MAX_ACTORS]; /* updated after the hosts */
} tw_rig;

/* Close the rig even if this fails. */
bool tw_rig_open(tw_rig *rig, const tw_server_def *def);

void tw_rig_close(tw_rig *rig);

/* Passes on the warnings among its notes. */
void tw_rig_warnings(tw_rig *rig, rig_listener listener);

/* The server's address, for a client at 127.0.0.`source`. Addresses are what a server bans, and
 * counts votes by. It never bans 127.0.0.1. */
tw_address tw_rig_address_from(const tw_rig *rig, uint8_t source);

/* Starts a host, which the rig owns. An address that `def` lacks is the rig's. NULL
 * on failure. */
tw_host *tw_rig_add_host(tw_rig *rig, const tw_host_def *def);

/* If the rig has failed or is full, this destroys the actor and returns false. */
bool tw_rig_add_actor(tw_rig *rig, tw_actor actor);

/* Destroys the actor that has this `self`. */
void tw_rig_remove_actor(tw_rig *rig, const void *self);

/* Records the failure, unless there has been one already. Returns false. */
bool tw_rig_fail(tw_rig *rig, const char *problem);

/* Plays one tick. A server that has stopped is no failure: the clients carry on without it. */
bool tw_rig_step(tw_rig *rig);

bool tw_rig_run(tw_rig *rig, uint64_t duration_ms);

/* Plays until no host is joining or leaving. Fails if that takes a minute. */
bool tw_rig_settle(tw_rig *rig);

#endif

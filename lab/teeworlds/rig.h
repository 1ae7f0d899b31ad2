/* A real server, teams of bots and scripted humans, played in lockstep from one thread.
 *
 * No input is ever late and nobody waits for the clock, so a run is as fast as the machine allows
 * and the same seeds give the same game. Rigs can run side by side.
 *
 * The first failure sticks: later calls do nothing, and `error` says what it was. */
#ifndef TAI_LAB_TEEWORLDS_RIG_H
#define TAI_LAB_TEEWORLDS_RIG_H

#include "hosts/teeworlds/host.h"
#include "lab/common/log.h"
#include "lab/teeworlds/puppet.h"
#include "lab/teeworlds/relay.h"
#include "lab/teeworlds/server.h"

enum { TW_RIG_MAX_HOSTS = 4, TW_RIG_MAX_PUPPETS = 8, TW_RIG_NOTES_SIZE = 8192 };

/* It must not be moved once it has a host. */
typedef struct tw_rig {
    tai_error error;
    tw_server *server;
    tw_relay *relay; /* or NULL */
    uint64_t now_ms;

    int host_count;
    tw_host *hosts[TW_RIG_MAX_HOSTS];
    tw_host_state host_states[TW_RIG_MAX_HOSTS];
    char notes[TW_RIG_NOTES_SIZE]; /* the hosts' first lines for the admin */

    int puppet_count;
    tw_puppet *puppets[TW_RIG_MAX_PUPPETS];
} tw_rig;

/* Close the rig even if this fails. */
bool tw_rig_open(tw_rig *rig, const tw_server_def *def);

void tw_rig_close(tw_rig *rig);

/* Passes on the warnings among its notes. */
void tw_rig_warnings(tw_rig *rig, rig_listener listener);

/* Puts a poor network between the server and the hosts added from now on. Call it once at most. */
bool tw_rig_impair(tw_rig *rig, const tw_network *network);

/* Starts a host, which the rig owns. An address that `def` lacks is the server's. NULL on failure.
 */
tw_host *tw_rig_add_host(tw_rig *rig, const tw_host_def *def);

/* Adds a puppet, which the rig owns, and plays until it is on its team. NULL on failure. */
tw_puppet *tw_rig_add_puppet(tw_rig *rig, const char *name, tw_team team);

/* It says goodbye to the server, which takes up to a second of play, and is freed. */
void tw_rig_remove_puppet(tw_rig *rig, tw_puppet *puppet);

/* Plays one tick. A server that has stopped is no failure: the clients carry on without it. */
bool tw_rig_step(tw_rig *rig);

bool tw_rig_run(tw_rig *rig, uint64_t duration_ms);

/* Plays until no host is joining or leaving. Fails if that takes a minute. */
bool tw_rig_settle(tw_rig *rig);

#endif

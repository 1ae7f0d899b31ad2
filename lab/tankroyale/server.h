/* The real Tank Royale server, headless and on loopback only, and its booter. Both are jars in the
 * folder that TEAMAI_TANKROYALE_HOME names. */
#ifndef TAI_LAB_TANKROYALE_SERVER_H
#define TAI_LAB_TANKROYALE_SERVER_H

#include "lab/common/process.h"
#include "lab/tankroyale/relay.h"

/* A zeroed one is stopped. */
typedef struct tr_server {
    char url[sizeof "ws://127.0.0.1:65535"]; /* for bots, by way of the relay */
    char controller_url[sizeof "ws://127.0.0.1:65535"];
    tr_relay *relay;
    char bot_secret[TAI_NAME_SIZE], controller_secret[TAI_NAME_SIZE];
    rig_folder folder, booter_folder;
    rig_process process, booter;
} tr_server;

/* TAI_OK if the jars are there, or TAI_ERR_SYSTEM with what to do about it. */
tai_status tr_server_check(tai_error *error);

/* A bot's or team's folder: `name` itself if it holds a '/', or else that of `bots` in the home. */
rig_path tr_bot_folder(const char *name);

/* The server takes connections at once, and answers when Java is up. `tps` of 0 is flat out. With
 * `initial_positions`, bots start where their profiles ask. Fails with TAI_ERR_SYSTEM. Stop it
 * whether or not it fails. */
tai_status tr_server_start(tr_server *server, int tps, bool initial_positions, tai_error *error);

/* Has the booter start a folder, given by its absolute path. The first call starts the booter. Its
 * bots get our PATH, HOME, TMPDIR, XDG_ and TEAMAI_ variables, and `environment`, a list of
 * NAME=VALUE that ends in NULL, or NULL. */
tai_status tr_server_boot(tr_server *server, const char *folder, const char *const *environment,
                          tai_error *error);

/* Whether the booter has ended, could not start a bot, or has started one that has ended. */
bool tr_server_lost_bot(tr_server *server);

/* The process that the booter started and that the server sees at `port`; 0 if there is none. */
pid_t tr_server_bot_process(const tr_server *server, int port);

void tr_server_stop(tr_server *server);

#endif

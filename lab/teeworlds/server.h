/* A private, unmodified teeworlds-server on the loopback address, and its log. */
#ifndef TAI_LAB_TEEWORLDS_SERVER_H
#define TAI_LAB_TEEWORLDS_SERVER_H

#include "hosts/teeworlds/net/connection.h"
#include "lab/common/process.h"

#define TW_SERVER_CONSOLE_PASSWORD "rig"

/* Unless `settings` says otherwise it plays endless CTF for 16, with no balancing or swapping. */
typedef struct tw_server_def {
    const char *map;      /* a stock map's name, or the absolute path of a map file */
    const char *settings; /* console commands separated by semicolons, or NULL */
    uint64_t seed;
    const char *program; /* NULL: as for tw_server_check_installed */
    bool real_time;      /* it keeps its own time, and tw_server_tick just sleeps */
} tw_server_def;

typedef struct tw_server tw_server;

/* Fails with TAI_ERR_SYSTEM if the server is not installed. The environment variable
 * TEAMAI_TEEWORLDS_SERVER gives its path, if that is not Debian's. */
tai_status tw_server_check_installed(tai_error *error);

/* Its path. */
const char *tw_server_program(void);

/* Starts a server, and borrows the def's text. Fails with TAI_ERR_SYSTEM or TAI_ERR_MEMORY. */
tai_status tw_server_create(const tw_server_def *def, tw_server **server, tai_error *error);

/* Stops it and removes its files. NULL is allowed. */
void tw_server_destroy(tw_server *server);

/* Ends the process as a crash would: its clients are told nothing. */
void tw_server_kill(tw_server *server);

/* Starts it again on the same port, with an empty log. */
tai_status tw_server_restart(tw_server *server, tai_error *error);

/* Lets it read what was sent to it and play one tick. False if it is not running. */
bool tw_server_tick(tw_server *server);

const tw_address *tw_server_address(const tw_server *server);

/* The CPU time that it has used. */
double tw_server_cpu_ms(const tw_server *server);

long tw_server_resident_kb(const tw_server *server);

/* How many lines of its log match an extended regular expression. */
int tw_server_count(const tw_server *server, const char *pattern);

/* Where it runs. */
const rig_folder *tw_server_folder(const tw_server *server);

/* Copies the log to stderr. */
void tw_server_print_log(const tw_server *server);

#endif

/* A private, real server for one of our plug-ins, on the loopback address. Each game's rig says
 * which files it needs and how to start it. */
#ifndef TAI_LAB_COMMON_SERVER_H
#define TAI_LAB_COMMON_SERVER_H

#include "lab/common/log.h"
#include "lab/common/process.h"

/* A zeroed server is closed. */
typedef struct rig_server {
    rig_folder folder;
    rig_port port;
    rig_process process;
    rig_path log;
    const char *failure; /* a pattern for the lines that say it will never play */
} rig_server;

/* The value of an environment variable, or "". */
const char *rig_setting(const char *variable);

/* A file in the same folder as `program`. */
rig_path rig_beside(const char *program, const char *name, const char *ending);

/* Gives it a port and an empty folder. Whatever the outcome, call rig_server_close. Fails with
 * TAI_ERR_SYSTEM. */
tai_status rig_server_open(rig_server *server, const char *failure, tai_error *error);
void rig_server_close(rig_server *server);

/* One with neither `source` nor `text` is left out. */
typedef struct rig_file {
    const char *name;
    const char *source;
    const char *text;
} rig_file;

/* Writes them in order. Fails as rig_folder_copy does. */
tai_status rig_server_furnish(const rig_server *server, const rig_file *files, size_t count,
                              tai_error *error);

typedef struct rig_launch {
    rig_words arguments, environment;
    const char *preload; /* a library, or NULL */
    uint64_t seed;       /* 0: the bots' is not fixed */
    bool cold;           /* TEAMAI_CACHE is not passed on */
    bool as_self;        /* see rig_process_start_as_self */
} rig_launch;

/* Fails with TAI_ERR_SYSTEM. */
tai_status rig_server_start(rig_server *server, rig_launch *launch, tai_error *error);

/* Waits for it to print its results and quit. Fails with TAI_ERR_SYSTEM, quoting the server. */
tai_status rig_server_finish(rig_server *server, tai_error *error);

static inline double rig_server_result(const rig_server *server, const char *subject,
                                       const char *key)
{
    return rig_log_result(server->log.text, subject, key);
}

static inline void rig_server_warnings(const rig_server *server, rig_listener listener)
{
    rig_read_warnings(fopen(server->log.text, "r"), listener);
}

/* Of the lines in its log. */
static inline int rig_server_count(const rig_server *server, const char *pattern)
{
    return rig_log_search(server->log.text, pattern, NULL).count;
}

/* Writes a roster out again, for a plug-in in another process to read. It holds the team and bots
 * in force for `mode` and `map`, with `size` unless that is TAI_FILL_ROSTER. The caller frees it.
 * NULL: out of memory. */
char *rig_roster_text(const tai_roster *roster, const char *mode, const char *map, int size);

#endif

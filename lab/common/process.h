/* A child process that is kept apart from the rest of the machine: it runs in a private folder, on
 * a loopback port that no other rig will use, with its console on a socket and its output in the
 * folder's file `log`. It dies with the thread that started it. */
#ifndef TAI_LAB_COMMON_PROCESS_H
#define TAI_LAB_COMMON_PROCESS_H

#include "lab/common/folder.h"

#include <sys/types.h>

/* A file of teamai's own: at `installed` from the running program's folder, or else at `built`. */
rig_path rig_own_file(const char *installed, const char *built);

typedef struct rig_port {
    int number;
    int lock; /* a descriptor: the port is ours until it is closed, or the process ends */
} rig_port;

/* Fails with TAI_ERR_SYSTEM, leaving `lock` at -1. */
tai_status rig_port_reserve(rig_port *port, tai_error *error);

/* Words for a command line or an environment. A zeroed list is empty. */
typedef struct rig_words {
    char *list[128];
    int count;
    char text[4 * RIG_PATH_SIZE];
    size_t used;
} rig_words;

/* Adds one word, formatted as by printf. What does not fit is left out. */
__attribute__((format(printf, 2, 3))) void rig_words_add(rig_words *words, const char *format, ...);

/* A zeroed process is not running. */
typedef struct rig_process {
    pid_t id;
    int console;
    bool clean_exit; /* this and the rest are set when it has ended */
    double cpu_s;
    long peak_kb;
} rig_process;

/* Runs the first argument, with nothing but `environment`. Some servers refuse to run as root, so
 * root gives the folder and the process to `nobody`. Fails with TAI_ERR_SYSTEM. */
tai_status rig_process_start(rig_process *process, const rig_folder *folder,
                             const rig_words *arguments, const rig_words *environment,
                             tai_error *error);

/* The same, but the user stays as it is, and `input` is its stdin unless that is -1. */
tai_status rig_process_start_as_self(rig_process *process, const rig_folder *folder,
                                     const rig_words *arguments, const rig_words *environment,
                                     int input, tai_error *error);

/* Types a line at the console. */
void rig_process_type(const rig_process *process, const char *line);

/* Sleeps for up to `ms`, and returns whether it is still running. */
bool rig_process_wait(rig_process *process, int ms);

/* Its resident memory now; 0 if it has ended. */
long rig_process_resident_kb(const rig_process *process);

void rig_process_kill(rig_process *process);

#endif

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for setgroups, wait4 and nftw */
#include "lab/common/process.h"

#include "lab/common/log.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <libgen.h>
#include <limits.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 8 };

tai_status rig_folder_make(rig_folder *folder, tai_error *error)
{
    rig_folder made = {"/tmp/teamai-rig-XXXXXX"};
    if (mkdtemp(made.path) == NULL) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot make %s: %s", made.path, strerror(errno));
    }
    *folder = made;
    return TAI_OK;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void rig_folder_remove(rig_folder *folder)
{
    if (folder->path[0] != '\0') {
        (void)nftw(folder->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        folder->path[0] = '\0';
    }
}

rig_path rig_own_file(const char *installed, const char *built)
{
    char self[PATH_MAX];
    rig_path path = {""};
    if (realpath("/proc/self/exe", self) != NULL) {
        (void)snprintf(path.text, sizeof path.text, "%s/%s", dirname(self), installed);
    }
    if (access(path.text, R_OK) != 0) {
        (void)snprintf(path.text, sizeof path.text, "%s", built);
    }
    return path;
}

enum { FIRST_PORT = 21000, PORT_COUNT = 8000 };

static int bound_socket(int type, int number)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)number),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int fd = socket(AF_INET, type | SOCK_CLOEXEC, 0);
    if (fd >= 0 && bind(fd, (const struct sockaddr *)&address, sizeof address) != 0) {
        close(fd);
        return -1;
    }
    return fd;
}

/* The server needs only the UDP port, so holding the TCP port of the same number is the lock. */
tai_status rig_port_reserve(rig_port *port, tai_error *error)
{
    for (int i = 0; i < PORT_COUNT; i++) {
        port->number = FIRST_PORT + (getpid() + i) % PORT_COUNT;
        port->lock = bound_socket(SOCK_STREAM, port->number);
        if (port->lock < 0) {
            continue;
        }
        const int probe = bound_socket(SOCK_DGRAM, port->number);
        if (probe >= 0) {
            close(probe);
            return TAI_OK;
        }
        close(port->lock);
    }
    port->lock = -1;
    return tai_fail(error, TAI_ERR_SYSTEM, "no port is free on 127.0.0.1");
}

enum { NOBODY = 65534 };

void rig_words_add(rig_words *words, const char *format, ...)
{
    char *word = words->text + words->used;
    const size_t room = sizeof words->text - words->used;
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(word, room, format, arguments);
    va_end(arguments);
    if (length < room && (size_t)words->count + 1 < sizeof words->list / sizeof *words->list) {
        words->list[words->count++] = word;
        words->used += length + 1;
    }
}

static int give_away(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return lchown(path, NOBODY, NOBODY);
}

static bool leave_root(void)
{
    return geteuid() != 0 ||
           (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
}

typedef struct launch {
    const rig_folder *folder;
    const rig_words *arguments, *environment;
    int input;
    bool as_nobody;
} launch;

/* In the child. */
static _Noreturn void become_server(const launch *how, int console)
{
    if ((how->as_nobody && !leave_root()) || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 ||
        chdir(how->folder->path) != 0) {
        _exit(EXIT_FAILURE);
    }
    const int log = open("log", O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    if (dup2(log, STDOUT_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0 ||
        dup2(how->input < 0 ? console : how->input, STDIN_FILENO) < 0 ||
        (how->input >= 0 && fcntl(console, F_SETFD, 0) != 0)) {
        _exit(EXIT_FAILURE);
    }
    /* Another thread's child may hold the new copy open for writing, until it too gets here. */
    do {
        execve(how->arguments->list[0], how->arguments->list, how->environment->list);
    } while (errno == ETXTBSY);
    _exit(EXIT_FAILURE);
}

static tai_status start(rig_process *process, const launch *how, tai_error *error)
{
    int ends[2];
    if ((how->as_nobody && geteuid() == 0 &&
         nftw(how->folder->path, give_away, OPEN_FOLDERS, FTW_PHYS) != 0) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot prepare a server: %s", strerror(errno));
    }
    const pid_t id = fork();
    if (id == 0) {
        become_server(how, ends[1]);
    }
    close(ends[1]);
    if (id < 0) {
        close(ends[0]);
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot start a process");
    }
    *process = (rig_process){.id = id, .console = ends[0]};
    return TAI_OK;
}

tai_status rig_process_start(rig_process *process, const rig_folder *folder,
                             const rig_words *arguments, const rig_words *environment,
                             tai_error *error)
{
    return start(process, &(launch){folder, arguments, environment, -1, true}, error);
}

tai_status rig_process_start_as_self(rig_process *process, const rig_folder *folder,
                                     const rig_words *arguments, const rig_words *environment,
                                     int input, tai_error *error)
{
    return start(process, &(launch){folder, arguments, environment, input, false}, error);
}

void rig_process_type(const rig_process *process, const char *line)
{
    char text[RIG_LINE_SIZE];
    (void)snprintf(text, sizeof text, "%s\n", line);
    if (process->id != 0) {
        (void)send(process->console, text, strlen(text), MSG_NOSIGNAL);
    }
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void reap(rig_process *process)
{
    int status = 0;
    struct rusage usage = {0};
    (void)wait4(process->id, &status, 0, &usage);
    close(process->console);
    *process = (rig_process){.clean_exit = WIFEXITED(status) && WEXITSTATUS(status) == 0,
                             .cpu_s = seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
                             .peak_kb = usage.ru_maxrss};
}

bool rig_process_wait(rig_process *process, int ms)
{
    /* Its end of the console closes when it exits. */
    struct pollfd hang_up = {.fd = process->console};
    if (process->id != 0 && poll(&hang_up, 1, ms) > 0) {
        reap(process);
    }
    return process->id != 0;
}

long rig_process_resident_kb(const rig_process *process)
{
    char path[TAI_NAME_SIZE];
    (void)snprintf(path, sizeof path, "/proc/%ld/status", (long)process->id);
    const rig_matches line = rig_log_search(path, "^VmRSS:", NULL);
    return strtol(line.last + strlen("VmRSS:"), NULL, 10);
}

void rig_process_kill(rig_process *process)
{
    if (process->id != 0) {
        kill(process->id, SIGKILL);
        reap(process);
    }
}

#include "lab/teeworlds/server.h"

#include "hosts/teeworlds/protocol.h"
#include "lab/common/log.h"
#include "lab/common/process.h"
#include "lab/teeworlds/lockstep.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_MS = 30000, LINE_SIZE = 4096 };

static const char LOCKSTEP_LINK[] = "./lockstep.so";

static const char standard_settings[] =
    "bindaddr 127.0.0.1; sv_register 0; sv_rcon_password " TW_SERVER_CONSOLE_PASSWORD "; "
    "sv_max_clients 32; sv_max_clients_per_ip 32; sv_player_slots 16; sv_gametype ctf; "
    "sv_scorelimit 0; sv_match_swap 0; sv_teambalance_time 0";

struct tw_server {
    tw_server_def def;
    rig_port port;
    tw_address address;
    rig_folder folder;
    rig_path log;
    pid_t process; /* 0 while it is not running */
    int lockstep;
};

const char *tw_server_program(void)
{
    const char *path = getenv("TEAMAI_TEEWORLDS_SERVER");
    return path != NULL ? path : "/usr/games/teeworlds-server";
}

tai_status tw_server_check_installed(tai_error *error)
{
    if (access(tw_server_program(), X_OK) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "%s is missing: install teeworlds-server, or set TEAMAI_TEEWORLDS_SERVER",
                        tw_server_program());
    }
    return TAI_OK;
}

/* An installed program finds the library from its own place; any other uses the build's. It is
 * linked into the working folder because LD_PRELOAD cannot hold a path with a space. */
static bool link_lockstep_library(void)
{
    const rig_path library = rig_own_file(TEAMAI_INSTALLED_LOCKSTEP, TEAMAI_LOCKSTEP_LIBRARY);
    return symlink(library.text, LOCKSTEP_LINK) == 0 || errno == EEXIST;
}

/* In the child. The server looks for maps in its working folder too. */
static _Noreturn void become_server(const tw_server *server, int lockstep)
{
    const tw_server_def *def = &server->def;
    const bool map_is_file = def->map[0] == '/';
    char place[LINE_SIZE];
    (void)snprintf(place, sizeof place, "sv_port %d; sv_map %s", server->port.number,
                   map_is_file ? "custom" : def->map);
    char seed[sizeof "18446744073709551615"];
    (void)snprintf(seed, sizeof seed, "%" PRIu64, def->seed);

    const int log = open(server->log.text, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
    if (dup2(log, STDOUT_FILENO) < 0 || dup2(log, STDERR_FILENO) < 0 ||
        dup2(lockstep, TW_LOCKSTEP_FD) < 0 || fcntl(TW_LOCKSTEP_FD, F_SETFD, 0) != 0 ||
        chdir(server->folder.path) != 0 || !link_lockstep_library() ||
        prctl(PR_SET_PDEATHSIG, SIGKILL) != 0) {
        _exit(EXIT_FAILURE);
    }
    if (map_is_file && mkdir("maps", S_IRWXU) == 0 && symlink(def->map, "maps/custom.map") != 0) {
        _exit(EXIT_FAILURE);
    }
    setenv("HOME", server->folder.path, 1);
    setenv("XDG_DATA_HOME", server->folder.path, 1);
    setenv(TW_LOCKSTEP_SEED, seed, 1);
    setenv("LD_PRELOAD", def->real_time ? "" : LOCKSTEP_LINK, 1);
    const char *path = def->program != NULL ? def->program : tw_server_program();
    execl(path, path, standard_settings, place, def->settings, (char *)NULL);
    _exit(EXIT_FAILURE);
}

static bool await_idle(const tw_server *server)
{
    struct pollfd idle = {.fd = server->lockstep, .events = POLLIN};
    char byte = 0;
    return poll(&idle, 1, PATIENCE_MS) == 1 && read(server->lockstep, &byte, 1) == 1;
}

static bool await_start(tw_server *server)
{
    if (!server->def.real_time) {
        return await_idle(server);
    }
    for (int waited_ms = 0; waited_ms < PATIENCE_MS; waited_ms += TW_TICK_MS) {
        if (!tw_server_tick(server)) {
            return false;
        }
        if (tw_server_count(server, "\\[server]: version") > 0) {
            return true;
        }
    }
    return false;
}

tai_status tw_server_restart(tw_server *server, tai_error *error)
{
    tw_server_kill(server);
    (void)remove(server->log.text);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot make a socket: %s", strerror(errno));
    }
    const pid_t process = fork();
    if (process == 0) {
        become_server(server, ends[1]);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot start a process");
    }
    server->process = process;
    server->lockstep = ends[0];
    if (!await_start(server)) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s did not start on the map %s",
                        server->def.program != NULL ? server->def.program : tw_server_program(),
                        server->def.map);
    }
    return TAI_OK;
}

static tai_status set_up(tw_server *server, tai_error *error)
{
    if (rig_port_reserve(&server->port, error) != TAI_OK ||
        (server->def.program == NULL && tw_server_check_installed(error) != TAI_OK)) {
        return TAI_ERR_SYSTEM;
    }
    if (rig_folder_make(&server->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    server->log = rig_folder_path(&server->folder, "log");
    char address[TW_ADDRESS_TEXT_SIZE];
    (void)snprintf(address, sizeof address, "127.0.0.1:%d", server->port.number);
    const tai_status status = tw_address_resolve(&server->address, address, error);
    return status == TAI_OK ? tw_server_restart(server, error) : status;
}

tai_status tw_server_create(const tw_server_def *def, tw_server **server, tai_error *error)
{
    tw_server *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    made->def = *def;
    const tai_status status = set_up(made, error);
    if (status != TAI_OK) {
        tw_server_destroy(made);
        return status;
    }
    *server = made;
    return TAI_OK;
}

void tw_server_kill(tw_server *server)
{
    if (server->process != 0) {
        kill(server->process, SIGKILL);
        waitpid(server->process, NULL, 0);
        close(server->lockstep);
        server->process = 0;
    }
}

void tw_server_destroy(tw_server *server)
{
    if (server == NULL) {
        return;
    }
    tw_server_kill(server);
    rig_folder_remove(&server->folder);
    if (server->port.lock >= 0) {
        close(server->port.lock);
    }
    free(server);
}

bool tw_server_tick(tw_server *server)
{
    if (server->process == 0) {
        return false;
    }
    if (server->def.real_time) {
        /* Its end of the socket is unused, but closes when it exits. */
        struct pollfd hang_up = {.fd = server->lockstep, .events = POLLIN};
        return poll(&hang_up, 1, TW_TICK_MS) <= 0;
    }
    const char grant = 0;
    return send(server->lockstep, &grant, 1, MSG_NOSIGNAL) == 1 && await_idle(server);
}

const tw_address *tw_server_address(const tw_server *server)
{
    return &server->address;
}

double tw_server_cpu_ms(const tw_server *server)
{
    clockid_t clock_id = 0;
    struct timespec used = {0};
    if (clock_getcpuclockid(server->process, &clock_id) == 0) {
        (void)clock_gettime(clock_id, &used);
    }
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

long tw_server_resident_kb(const tw_server *server)
{
    return rig_process_resident_kb(&(rig_process){.id = server->process});
}

const rig_folder *tw_server_folder(const tw_server *server)
{
    return &server->folder;
}

int tw_server_count(const tw_server *server, const char *pattern)
{
    return rig_log_search(server->log.text, pattern, NULL).count;
}

void tw_server_print_log(const tw_server *server)
{
    (void)rig_log_search(server->log.text, "^", stderr);
}

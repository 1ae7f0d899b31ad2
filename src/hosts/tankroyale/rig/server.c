#include "hosts/tankroyale/rig/server.h"

#include "hosts/common/rig/log.h"

#include <arpa/inet.h>
#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BOOTER_EXIT_MS = 5000, INODE_COLUMN = 9 };

extern char **environ;

static rig_path home_file(const char *prefix, const char *name)
{
    const char *home = getenv("TEAMAI_TANKROYALE_HOME");
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s%s", home != NULL ? home : "", prefix, name);
    return path;
}

tai_status tr_server_check(tai_error *error)
{
    if (home_file("", "").text[0] != '/' ||
        access(home_file("robocode-tankroyale-", "server.jar").text, R_OK) != 0 ||
        access(home_file("robocode-tankroyale-", "booter.jar").text, R_OK) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "set TEAMAI_TANKROYALE_HOME to the absolute path of a folder with "
                        "robocode-tankroyale-server.jar and robocode-tankroyale-booter.jar");
    }
    return TAI_OK;
}

rig_path tr_bot_folder(const char *name)
{
    rig_path path = home_file("bots/", name);
    if (strchr(name, '/') != NULL) {
        (void)snprintf(path.text, sizeof path.text, "%s", name);
    }
    return path;
}

/* The server waits out a whole turn if every answer comes before it has set its timer. That is rare
 * when the threads that it wakes cannot pre-empt it, which is what batch scheduling means. */
static void add_java(rig_words *arguments)
{
    rig_words_add(arguments, "/usr/bin/chrt");
    rig_words_add(arguments, "--batch");
    rig_words_add(arguments, "0");
    rig_words_add(arguments, "java");
    rig_words_add(arguments, "-XX:+UseSerialGC");
    rig_words_add(arguments, "-XX:TieredStopAtLevel=1");
    rig_words_add(arguments, "-XX:-UsePerfData");
}

static void add_own_variables(rig_words *environment)
{
    static const char *const PASSED[] = {"PATH=", "HOME=", "TMPDIR=", "XDG_", "TEAMAI_"};
    for (char **variable = environ; *variable != NULL; variable++) {
        for (size_t i = 0; i < sizeof PASSED / sizeof *PASSED; i++) {
            if (strncmp(*variable, PASSED[i], strlen(PASSED[i])) == 0) {
                rig_words_add(environment, "%s", *variable);
            }
        }
    }
}

/* Given a port number, the server would listen on every interface. -1 with errno set. */
static int listen_on_loopback(tr_server *server)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (listener >= 0 && (bind(listener, (struct sockaddr *)&address, size) != 0 ||
                          listen(listener, SOMAXCONN) != 0 ||
                          getsockname(listener, (struct sockaddr *)&address, &size) != 0)) {
        close(listener);
        return -1;
    }
    (void)snprintf(server->url, sizeof server->url, "ws://127.0.0.1:%d", ntohs(address.sin_port));
    return listener;
}

tai_status tr_server_start(tr_server *server, int tps, tai_error *error)
{
    *server = (tr_server){0};
    if (tr_server_check(error) != TAI_OK || rig_folder_make(&server->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    uint64_t secrets[2];
    const int listener = getentropy(secrets, sizeof secrets) == 0 ? listen_on_loopback(server) : -1;
    if (listener < 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot listen on loopback: %s", strerror(errno));
    }
    (void)snprintf(server->bot_secret, TAI_NAME_SIZE, "%" PRIx64, secrets[0]);
    (void)snprintf(server->controller_secret, TAI_NAME_SIZE, "%" PRIx64, secrets[1]);

    rig_words arguments = {0};
    rig_words environment = {0};
    add_java(&arguments);
    rig_words_add(&arguments, "-jar");
    rig_words_add(&arguments, "%s", home_file("robocode-tankroyale-", "server.jar").text);
    rig_words_add(&arguments, "--port=inherit");
    rig_words_add(&arguments, "--enable-initial-position");
    rig_words_add(&arguments, "--tps=%d", tps > 0 ? tps : -1);
    rig_words_add(&arguments, "--bot-secrets=%s", server->bot_secret);
    rig_words_add(&arguments, "--controller-secrets=%s", server->controller_secret);
    add_own_variables(&environment);
    const tai_status status = rig_process_start_as_self(&server->process, &server->folder,
                                                        &arguments, &environment, listener, error);
    close(listener);
    return status;
}

static tai_status start_booter(tr_server *server, const char *const *variables, tai_error *error)
{
    rig_words arguments = {0};
    rig_words environment = {0};
    add_java(&arguments);
    rig_words_add(&arguments, "-Dserver.url=%s", server->url);
    rig_words_add(&arguments, "-Dserver.secret=%s", server->bot_secret);
    rig_words_add(&arguments, "-jar");
    rig_words_add(&arguments, "%s", home_file("robocode-tankroyale-", "booter.jar").text);
    rig_words_add(&arguments, "boot");
    for (; variables != NULL && *variables != NULL; variables++) {
        rig_words_add(&environment, "%s", *variables);
    }
    add_own_variables(&environment);
    if (rig_folder_make(&server->booter_folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    return rig_process_start_as_self(&server->booter, &server->booter_folder, &arguments,
                                     &environment, -1, error);
}

tai_status tr_server_boot(tr_server *server, const char *folder, const char *const *environment,
                          tai_error *error)
{
    if (server->booter_folder.path[0] == '\0' &&
        start_booter(server, environment, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    char line[RIG_LINE_SIZE];
    (void)snprintf(line, sizeof line, "boot %s", folder);
    rig_process_type(&server->booter, line);
    return TAI_OK;
}

/* What /proc/PID/fd shows for the connection from `port`. */
static void name_socket(int port, char name[TAI_NAME_SIZE])
{
    char pattern[TAI_NAME_SIZE];
    (void)snprintf(pattern, sizeof pattern, "^ *[0-9]+: [0-9A-F]+:%04X [^ ]+ 01 ", (unsigned)port);
    rig_matches line = rig_log_search("/proc/net/tcp", pattern, NULL);
    if (line.count < 1) {
        line = rig_log_search("/proc/net/tcp6", pattern, NULL);
    }
    const char *at = line.last;
    for (int column = 0; column < INODE_COLUMN; column++) {
        at += strspn(at, " ");
        at += strcspn(at, " ");
    }
    (void)snprintf(name, TAI_NAME_SIZE, "socket:[%lu]", strtoul(at, NULL, 10));
}

static bool holds(long process, const char *socket_name)
{
    char pattern[TAI_NAME_SIZE];
    (void)snprintf(pattern, sizeof pattern, "/proc/%ld/fd/*", process);
    glob_t files = {0};
    (void)glob(pattern, GLOB_NOSORT, NULL, &files);
    bool found = false;
    for (size_t i = 0; i < files.gl_pathc && !found; i++) {
        char target[TAI_NAME_SIZE] = "";
        found = readlink(files.gl_pathv[i], target, sizeof target - 1) > 0 &&
                strcmp(target, socket_name) == 0;
    }
    globfree(&files);
    return found;
}

/* The booter prints "PID;FOLDER" for each bot. */
pid_t tr_server_bot_process(const tr_server *server, int port)
{
    char socket_name[TAI_NAME_SIZE];
    name_socket(port, socket_name);
    FILE *log = fopen(rig_folder_path(&server->booter_folder, "log").text, "r");
    pid_t found = 0;
    for (char line[RIG_LINE_SIZE];
         log != NULL && found == 0 && fgets(line, sizeof line, log) != NULL;) {
        char *end = NULL;
        const long process = strtol(line, &end, 10);
        found = *end == ';' && holds(process, socket_name) ? (pid_t)process : 0;
    }
    if (log != NULL) {
        (void)fclose(log);
    }
    return found;
}

void tr_server_stop(tr_server *server)
{
    rig_process_kill(&server->process);
    rig_process_type(&server->booter, "quit");
    (void)rig_process_wait(&server->booter, BOOTER_EXIT_MS);
    rig_process_kill(&server->booter);
    rig_folder_remove(&server->folder);
    rig_folder_remove(&server->booter_folder);
}

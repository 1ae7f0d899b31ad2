#include "lab/tankroyale/server.h"

#include "lab/common/log.h"

#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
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

tai_status tr_server_start(tr_server *server, int tps, bool initial_positions, tai_error *error)
{
    *server = (tr_server){0};
    if (tr_server_check(error) != TAI_OK || rig_folder_make(&server->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    uint64_t secrets[2];
    int port = 0;
    int relay_port = 0;
    /* Given a port number, the server would listen on every interface. */
    const int listener =
        getentropy(secrets, sizeof secrets) == 0 ? tr_listen_on_loopback(&port) : -1;
    if (listener < 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot listen on loopback: %s", strerror(errno));
    }
    if (tr_relay_start(port, &server->relay, &relay_port, error) != TAI_OK) {
        close(listener);
        return TAI_ERR_SYSTEM;
    }
    (void)snprintf(server->url, sizeof server->url, "ws://127.0.0.1:%d", (uint16_t)relay_port);
    (void)snprintf(server->controller_url, sizeof server->controller_url, "ws://127.0.0.1:%d",
                   (uint16_t)port);
    (void)snprintf(server->bot_secret, TAI_NAME_SIZE, "%" PRIx64, secrets[0]);
    (void)snprintf(server->controller_secret, TAI_NAME_SIZE, "%" PRIx64, secrets[1]);

    rig_words arguments = {0};
    rig_words environment = {0};
    add_java(&arguments);
    rig_words_add(&arguments, "-jar");
    rig_words_add(&arguments, "%s", home_file("robocode-tankroyale-", "server.jar").text);
    rig_words_add(&arguments, "--port=inherit");
    if (initial_positions) {
        rig_words_add(&arguments, "--enable-initial-position");
    }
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
    /* Reading one bot's stderr takes up a thread of this pool for as long as the bot lives. */
    rig_words_add(&arguments, "-Djava.util.concurrent.ForkJoinPool.common.parallelism=64");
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

/* The booter prints "PID;FOLDER" for each bot. Returns the first that `fits`, or 0. */
static pid_t find_booted(const tr_server *server, bool (*fits)(long process, const char *detail),
                         const char *detail)
{
    FILE *log = fopen(rig_folder_path(&server->booter_folder, "log").text, "r");
    pid_t found = 0;
    for (char line[RIG_LINE_SIZE];
         log != NULL && found == 0 && fgets(line, sizeof line, log) != NULL;) {
        char *end = NULL;
        const long process = strtol(line, &end, 10);
        found = process > 0 && *end == ';' && fits(process, detail) ? (pid_t)process : 0;
    }
    if (log != NULL) {
        (void)fclose(log);
    }
    return found;
}

pid_t tr_server_bot_process(const tr_server *server, int port)
{
    char socket_name[TAI_NAME_SIZE];
    name_socket(tr_relay_find(server->relay, port).bot_port, socket_name);
    return find_booted(server, holds, socket_name);
}

static bool has_ended(long process, const char *detail)
{
    (void)detail;
    return kill((pid_t)process, 0) != 0 && errno == ESRCH;
}

bool tr_server_lost_bot(tr_server *server)
{
    const rig_path log = rig_folder_path(&server->booter_folder, "log");
    return !rig_process_wait(&server->booter, 0) || find_booted(server, has_ended, NULL) != 0 ||
           rig_log_search(log.text, "^ERROR: Bot directory", NULL).count > 0;
}

void tr_server_stop(tr_server *server)
{
    rig_process_kill(&server->process);
    rig_process_type(&server->booter, "quit");
    (void)rig_process_wait(&server->booter, BOOTER_EXIT_MS);
    rig_process_kill(&server->booter);
    tr_relay_stop(server->relay);
    server->relay = NULL;
    rig_folder_remove(&server->folder);
    rig_folder_remove(&server->booter_folder);
}

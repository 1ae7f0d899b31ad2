#include "hosts/tankroyale/team/control_socket.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The tank's end */

enum { PATIENCE_POLLS = 30 * TANK_CONTROL_SOCKET_QUEUE };

tank_team_name tank_team_name_of(const char *server_url, const char *team_id)
{
    tank_team_name name;
    const char *scheme_end = strstr(server_url, "://");
    (void)snprintf(name.text, sizeof name.text, "%.40s-%.12s",
                   scheme_end ? scheme_end + 3 : server_url, team_id);
    for (char *at = name.text; *at != '\0'; at++) {
        if (!isalnum((unsigned char)*at) && !strchr(".:-", *at)) {
            *at = '_';
        }
    }
    return name;
}

tai_status tank_control_socket_address(const char *team, const char *suffix,
                                       struct sockaddr_un *address, tai_error *error)
{
    const char *base = getenv("TMPDIR");
    char *path = address->sun_path;
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    const int length = snprintf(path, sizeof address->sun_path, "%s/teamai-%u/%s.%s",
                                base && *base ? base : "/tmp", (unsigned)geteuid(), team, suffix);
    if (length >= (int)sizeof address->sun_path) {
        return tai_fail(error, TAI_ERR_SYSTEM, "TMPDIR is too long a path for a socket");
    }
    char *folder_end = strrchr(path, '/');
    *folder_end = '\0';
    struct stat folder;
    if ((mkdir(path, S_IRWXU) != 0 && errno != EEXIST) || lstat(path, &folder) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s: %s", path, strerror(errno));
    }
    if (!S_ISDIR(folder.st_mode) || folder.st_uid != geteuid() ||
        (folder.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s must be a folder that only you can enter", path);
    }
    *folder_end = '/';
    return TAI_OK;
}

tai_status tank_control_socket_open(tank_control_socket *control, const char *team,
                                    tai_error *error)
{
    char process[24];
    (void)snprintf(process, sizeof process, "%ld", (long)getpid());
    *control = (tank_control_socket){.listener = -1, .caller = -1};
    if (tank_control_socket_address(team, process, &control->address, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    (void)unlink(control->address.sun_path);
    control->listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (bind(control->listener, (const struct sockaddr *)&control->address,
             sizeof control->address) != 0 ||
        chmod(control->address.sun_path, S_IRUSR | S_IWUSR) != 0 ||
        listen(control->listener, TANK_CONTROL_SOCKET_QUEUE) != 0) {
        tai_fail(error, TAI_ERR_SYSTEM, "%s: %s", control->address.sun_path, strerror(errno));
        tank_control_socket_close(control);
        return TAI_ERR_SYSTEM;
    }
    return TAI_OK;
}

void tank_control_socket_hang_up(tank_control_socket *control)
{
    if (control->caller >= 0) {
        (void)close(control->caller);
    }
    control->caller = -1;
}

void tank_control_socket_close(tank_control_socket *control)
{
    tank_control_socket_hang_up(control);
    if (control->listener >= 0) {
        (void)unlink(control->address.sun_path);
        (void)close(control->listener);
    }
    control->listener = -1;
}

bool tank_control_socket_has_calls(const tank_control_socket *control)
{
    return control->caller >= 0 ||
           poll(&(struct pollfd){.fd = control->listener, .events = POLLIN}, 1, 0) > 0;
}

bool tank_control_socket_poll(tank_control_socket *control, char line[TANK_LINE_SIZE])
{
    if (control->caller < 0 && control->listener >= 0) {
        control->caller = accept(control->listener, NULL, NULL);
        control->patience = PATIENCE_POLLS;
    }
    struct pollfd call = {.fd = control->caller, .events = POLLIN};
    if (control->caller < 0 || (poll(&call, 1, 0) == 0 && --control->patience > 0)) {
        return false;
    }
    /* A caller who has given up, as in a pause, must not be obeyed later. */
    const ssize_t length =
        call.revents == POLLIN ? recv(control->caller, line, TANK_LINE_SIZE - 1, 0) : 0;
    if (length <= 0) {
        tank_control_socket_hang_up(control);
        return false;
    }
    line[length] = '\0';
    return true;
}

void tank_control_socket_answer(tank_control_socket *control, tai_status status,
                                const char *speaker, const char *reply)
{
    tank_answer answer = {.status = (int32_t)status};
    (void)snprintf(answer.speaker, sizeof answer.speaker, "%s", speaker);
    (void)snprintf(answer.reply, sizeof answer.reply, "%s", reply);
    (void)send(control->caller, &answer, sizeof answer, MSG_DONTWAIT | MSG_NOSIGNAL);
    tank_control_socket_hang_up(control);
}

/* The caller's end */

enum { MAX_TEAMS = 32, MAX_TANKS = 64, REDIAL_MS = 500 };

/* The teams that fit, and a line to each of their tanks that took the call. */
typedef struct directory {
    int team_count, line_count;
    tank_team_name teams[MAX_TEAMS];
    struct pollfd lines[MAX_TANKS];
} directory;

static void hang_up(directory *found)
{
    for (int i = 0; i < found->line_count; i++) {
        (void)close(found->lines[i].fd);
    }
    found->line_count = found->team_count = 0;
}

/* False if the tank is gone. One that is out of the round has a socket that may be full. */
static bool dial(directory *found, const struct sockaddr_un *address)
{
    const int line = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const int fault =
        connect(line, (const struct sockaddr *)address, sizeof *address) == 0 ? 0 : errno;
    if (fault == 0 && found->line_count < MAX_TANKS) {
        found->lines[found->line_count++] = (struct pollfd){.fd = line, .events = POLLIN};
    } else {
        (void)close(line);
    }
    if (fault == ECONNREFUSED) {
        (void)unlink(address->sun_path);
    }
    return fault == 0 || fault == EAGAIN;
}

static void consider(directory *found, const char *entry, const char *wanted)
{
    const char *dot = strrchr(entry, '.');
    tank_team_name team;
    struct sockaddr_un address;
    if (!dot || dot == entry || dot[1] == '\0' || dot[1 + strspn(dot + 1, "0123456789")] != '\0') {
        return;
    }
    (void)snprintf(team.text, sizeof team.text, "%.*s", (int)(dot - entry), entry);
    const size_t length = strlen(team.text);
    const bool fits = !wanted || (strlen(wanted) <= length &&
                                  strcmp(team.text + length - strlen(wanted), wanted) == 0);
    if (!fits || tank_control_socket_address(team.text, dot + 1, &address, NULL) != TAI_OK ||
        !dial(found, &address)) {
        return;
    }
    int known = 0;
    while (known < found->team_count && strcmp(found->teams[known].text, team.text) != 0) {
        known++;
    }
    if (known == found->team_count && known < MAX_TEAMS) {
        found->teams[found->team_count++] = team;
    }
}

static tai_status look_up(directory *found, const char *wanted, tai_error *error)
{
    struct sockaddr_un folder;
    if (tank_control_socket_address("", "", &folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    DIR *entries = opendir(folder.sun_path);
    if (!entries) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s: %s", folder.sun_path, strerror(errno));
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        consider(found, entry->d_name, wanted);
    }
    (void)closedir(entries);
    if (found->team_count == 0) {
        return wanted ? tai_fail(error, TAI_ERR_SYSTEM, "no team called \"%s\" is running", wanted)
                      : tai_fail(error, TAI_ERR_SYSTEM,
                                 "no Tank Royale team of yours is running; start one with the "
                                 "booter or `teamai tankroyale`");
    }
    char names[TAI_MESSAGE_SIZE] = "";
    for (int i = 0; i < found->team_count; i++) {
        const size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                       found->teams[i].text);
    }
    return found->team_count == 1
               ? TAI_OK
               : tai_fail(error, TAI_ERR_INPUT, "%d teams are running; choose one with --team: %s",
                          found->team_count, names);
}

static int64_t clock_ms(void)
{
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Followers hang up, and the dead say nothing. */
static bool await(directory *found, int64_t deadline, tank_answer *answer)
{
    for (int64_t now = clock_ms(); now < deadline; now = clock_ms()) {
        (void)poll(found->lines, (nfds_t)found->line_count, (int)(deadline - now));
        for (int i = found->line_count - 1; i >= 0; i--) {
            if (found->lines[i].revents == 0) {
                continue;
            }
            if (recv(found->lines[i].fd, answer, sizeof *answer, 0) == (ssize_t)sizeof *answer) {
                answer->speaker[sizeof answer->speaker - 1] =
                    answer->reply[sizeof answer->reply - 1] = '\0';
                return true;
            }
            (void)close(found->lines[i].fd);
            found->lines[i] = found->lines[--found->line_count];
        }
    }
    return false;
}

tai_status tank_send_order(const char *team, const char *line, int wait_ms, tank_answer *answer,
                           tai_error *error)
{
    const size_t size = strlen(line) + 1;
    if (size >= TANK_LINE_SIZE) {
        return tai_fail(error, TAI_ERR_INPUT, "an order has at most %d bytes", TANK_LINE_SIZE - 2);
    }
    const int64_t deadline = clock_ms() + wait_ms;
    directory found = {0};
    do {
        const tai_status status = look_up(&found, team, error);
        for (int i = 0; i < found.line_count && status == TAI_OK; i++) {
            (void)send(found.lines[i].fd, line, size, MSG_NOSIGNAL);
        }
        /* The team may be between leaders, or its leader too busy to take the call. */
        const int64_t redial = clock_ms() + REDIAL_MS;
        const bool answered =
            status == TAI_OK && await(&found, redial < deadline ? redial : deadline, answer);
        hang_up(&found);
        if (status != TAI_OK || answered) {
            return status;
        }
    } while (clock_ms() < deadline);
    return tai_fail(error, TAI_ERR_SYSTEM,
                    "the team does not answer: its battle is paused, or has not begun");
}

#include "hosts/tankroyale/team/order_desk.h"

#include <ctype.h>
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_POLLS = 30 * TANK_DESK_QUEUE };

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

tai_status tank_desk_address(const char *team, const char *suffix, struct sockaddr_un *address,
                             tai_error *error)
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

tai_status tank_desk_open(tank_desk *desk, const char *team, tai_error *error)
{
    char process[24];
    (void)snprintf(process, sizeof process, "%ld", (long)getpid());
    *desk = (tank_desk){.listener = -1, .caller = -1};
    if (tank_desk_address(team, process, &desk->address, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    (void)unlink(desk->address.sun_path);
    desk->listener = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (bind(desk->listener, (const struct sockaddr *)&desk->address, sizeof desk->address) != 0 ||
        chmod(desk->address.sun_path, S_IRUSR | S_IWUSR) != 0 ||
        listen(desk->listener, TANK_DESK_QUEUE) != 0) {
        tai_fail(error, TAI_ERR_SYSTEM, "%s: %s", desk->address.sun_path, strerror(errno));
        tank_desk_close(desk);
        return TAI_ERR_SYSTEM;
    }
    return TAI_OK;
}

void tank_desk_hang_up(tank_desk *desk)
{
    if (desk->caller >= 0) {
        (void)close(desk->caller);
    }
    desk->caller = -1;
}

void tank_desk_close(tank_desk *desk)
{
    tank_desk_hang_up(desk);
    if (desk->listener >= 0) {
        (void)unlink(desk->address.sun_path);
        (void)close(desk->listener);
    }
    desk->listener = -1;
}

bool tank_desk_has_calls(const tank_desk *desk)
{
    return desk->caller >= 0 ||
           poll(&(struct pollfd){.fd = desk->listener, .events = POLLIN}, 1, 0) > 0;
}

bool tank_desk_poll(tank_desk *desk, char line[TANK_LINE_SIZE])
{
    if (desk->caller < 0 && desk->listener >= 0) {
        desk->caller = accept(desk->listener, NULL, NULL);
        desk->patience = PATIENCE_POLLS;
    }
    struct pollfd call = {.fd = desk->caller, .events = POLLIN};
    if (desk->caller < 0 || (poll(&call, 1, 0) == 0 && --desk->patience > 0)) {
        return false;
    }
    /* A caller who has given up, as in a pause, must not be obeyed later. */
    const ssize_t length =
        call.revents == POLLIN ? recv(desk->caller, line, TANK_LINE_SIZE - 1, 0) : 0;
    if (length <= 0) {
        tank_desk_hang_up(desk);
        return false;
    }
    line[length] = '\0';
    return true;
}

void tank_desk_answer(tank_desk *desk, tai_status status, const char *speaker, const char *reply)
{
    tank_answer answer = {.status = (int32_t)status};
    (void)snprintf(answer.speaker, sizeof answer.speaker, "%s", speaker);
    (void)snprintf(answer.reply, sizeof answer.reply, "%s", reply);
    (void)send(desk->caller, &answer, sizeof answer, MSG_DONTWAIT | MSG_NOSIGNAL);
    tank_desk_hang_up(desk);
}

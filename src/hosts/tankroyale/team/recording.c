#include "hosts/tankroyale/team/recording.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct lock_path {
    char text[sizeof(struct sockaddr_un) + sizeof ".lock"];
} lock_path;

static lock_path lock_path_of(const tank_scribe *scribe)
{
    lock_path path;
    (void)snprintf(path.text, sizeof path.text, "%s.lock", scribe->address.sun_path);
    return path;
}

tai_status tank_scribe_open(tank_scribe *scribe, const char *team, tai_error *error)
{
    *scribe = (tank_scribe){.socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0), .lock = -1};
    return scribe->socket < 0 ? tai_fail(error, TAI_ERR_SYSTEM, "no socket: %s", strerror(errno))
                              : tank_desk_address(team, "record", &scribe->address, error);
}

void tank_scribe_close(tank_scribe *scribe)
{
    if (scribe->lock >= 0) {
        (void)unlink(scribe->address.sun_path);
        (void)unlink(lock_path_of(scribe).text);
        (void)close(scribe->lock);
    }
    (void)close(scribe->socket);
    tank_command_close(&scribe->command);
}

void tank_scribe_send(const tank_scribe *scribe, const tank_situation *situation)
{
    (void)sendto(scribe->socket, situation, sizeof *situation, 0,
                 (const struct sockaddr *)&scribe->address, sizeof scribe->address);
}

bool tank_scribe_claim(tank_scribe *scribe)
{
    const int lock = open(lock_path_of(scribe).text, O_CREAT | O_RDWR, 0600);
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        (void)close(lock);
        return false;
    }
    scribe->lock = lock;
    (void)unlink(scribe->address.sun_path);
    return bind(scribe->socket, (const struct sockaddr *)&scribe->address,
                sizeof scribe->address) == 0;
}

bool tank_scribe_record(tank_scribe *scribe, const tai_roster *roster, recorder *recording,
                        int wait_ms)
{
    tank_command *command = &scribe->command;
    tank_situation situation;
    if (poll(&(struct pollfd){.fd = scribe->socket, .events = POLLIN}, 1, wait_ms) <= 0 ||
        recv(scribe->socket, &situation, sizeof situation, 0) != (ssize_t)sizeof situation) {
        return false;
    }
    /* Each round is a map of the recording. */
    const bool fresh =
        !command->world || situation.round != command->round ||
        situation.turn < command->turn - TANK_HISTORY ||
        memcmp(situation.setup.foreign, command->setup.foreign, sizeof command->setup.foreign) != 0;
    if (!fresh || tank_command_open(command, &situation.setup, roster, recording, NULL) == TAI_OK) {
        tank_orders orders;
        tank_command_step(command, &situation, &orders);
    }
    return true;
}

#include "hosts/tankroyale/team/roll_call.h"

#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* The leading NUL makes the name abstract: it is no file, and goes when its process does. */
static struct sockaddr_un address_of(const tank_roll_call *roll, int id)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    (void)snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "teamai/%s/%d", roll->team,
                   id);
    return address;
}

bool tank_roll_call_answer(tank_roll_call *roll, int id)
{
    if (roll->socket < 0) {
        const struct sockaddr_un address = address_of(roll, id);
        roll->socket = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
        if (roll->socket >= 0 &&
            bind(roll->socket, (const struct sockaddr *)&address, sizeof address) != 0) {
            tank_roll_call_leave(roll);
        }
    }
    return roll->socket >= 0;
}

void tank_roll_call_leave(tank_roll_call *roll)
{
    if (roll->socket >= 0) {
        (void)close(roll->socket);
    }
    roll->socket = -1;
}

bool tank_roll_call_finds(const tank_roll_call *roll, int id)
{
    const struct sockaddr_un address = address_of(roll, id);
    const int caller = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (caller < 0) {
        return false;
    }
    const bool found = connect(caller, (const struct sockaddr *)&address, sizeof address) == 0;
    (void)close(caller);
    return found;
}

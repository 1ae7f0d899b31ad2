#include "lab/common/port.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

/* Below the range from which the system gives clients their ports. */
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

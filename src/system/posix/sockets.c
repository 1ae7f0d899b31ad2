#include "system/sockets.h"

#include <errno.h>
#include <netdb.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

tai_status tai_sys_resolve(const char *host, const char *port, tai_sys_address *address,
                           tai_error *error)
{
    struct addrinfo *found = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM, .ai_flags = AI_NUMERICSERV};
    const int problem = getaddrinfo(host, port, &hints, &found);
    if (problem != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s", gai_strerror(problem));
    }
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next != NULL) {
        chosen = chosen->ai_next;
    }
    chosen = chosen->ai_family == AF_INET ? chosen : found;
    address->size = chosen->ai_addrlen;
    memcpy(address->bytes, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return TAI_OK;
}

tai_status tai_sys_socket_open(const tai_sys_address *remote, const tai_sys_address *local,
                               int *made, tai_error *error)
{
    const struct sockaddr *to = (const void *)remote->bytes;
    *made = socket(to->sa_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (*made >= 0 &&
        (local->size == 0 || bind(*made, (const void *)local->bytes, local->size) == 0) &&
        connect(*made, to, remote->size) == 0) {
        return TAI_OK;
    }
    const tai_status status = tai_fail(error, TAI_ERR_SYSTEM, "%s", strerror(errno));
    if (*made >= 0) {
        close(*made);
    }
    return status;
}

void tai_sys_socket_close(int socket)
{
    close(socket);
}

void tai_sys_socket_send(int socket, const void *bytes, size_t size)
{
    (void)send(socket, bytes, size, MSG_DONTWAIT);
}

ptrdiff_t tai_sys_socket_receive(int socket, void *bytes, size_t capacity)
{
    return recv(socket, bytes, capacity, MSG_DONTWAIT);
}

void tai_sys_socket_wait(const int *sockets, int count, int ms)
{
    struct pollfd watched[TAI_SYS_MAX_SOCKETS];
    int used = 0;
    for (; used < count && used < TAI_SYS_MAX_SOCKETS; used++) {
        watched[used] = (struct pollfd){.fd = sockets[used], .events = POLLIN};
    }
    (void)poll(watched, (nfds_t)used, ms);
}

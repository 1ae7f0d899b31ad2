#include "system/sockets.h"

#include "system/windows/wide.h"

#include <mmsystem.h>
#include <string.h>
#include <winsock2.h>
#include <ws2tcpip.h>

static tai_status fail(int code, tai_error *error)
{
    char words[TAI_MESSAGE_SIZE];
    return tai_fail(error, TAI_ERR_SYSTEM, "%s",
                    tai_sys_error_text((DWORD)code, words, sizeof words));
}

/* Every socket needs an address first, so this starts Winsock. It also asks for waits that end
 * within a millisecond of their time, not 16. */
tai_status tai_sys_resolve(const char *host, const char *port, tai_sys_address *address,
                           tai_error *error)
{
    WSADATA started;
    struct addrinfo *found = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM};
    int problem = WSAStartup(MAKEWORD(2, 2), &started);
    problem = problem != 0 ? problem : getaddrinfo(host, port, &hints, &found);
    if (problem != 0) {
        return fail(problem, error);
    }
    (void)timeBeginPeriod(1);
    const struct addrinfo *chosen = found;
    while (chosen->ai_family != AF_INET && chosen->ai_next != NULL) {
        chosen = chosen->ai_next;
    }
    chosen = chosen->ai_family == AF_INET ? chosen : found;
    address->size = (unsigned)chosen->ai_addrlen;
    memcpy(address->bytes, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return TAI_OK;
}

/* Like every handle of the kernel's, a socket fits in 32 bits. */
tai_status tai_sys_socket_open(const tai_sys_address *remote, const tai_sys_address *local,
                               int *made, tai_error *error)
{
    const struct sockaddr *to = (const void *)remote->bytes;
    const SOCKET own = socket(to->sa_family, SOCK_DGRAM, 0);
    u_long never_blocks = 1;
    *made = (int)own;
    if (own != INVALID_SOCKET && ioctlsocket(own, (long)FIONBIO, &never_blocks) == 0 &&
        (local->size == 0 || bind(own, (const void *)local->bytes, (int)local->size) == 0) &&
        connect(own, to, (int)remote->size) == 0) {
        return TAI_OK;
    }
    const tai_status status = fail(WSAGetLastError(), error);
    (void)closesocket(own);
    return status;
}

void tai_sys_socket_close(int socket)
{
    (void)closesocket((SOCKET)socket);
}

void tai_sys_socket_send(int socket, const void *bytes, size_t size)
{
    (void)send((SOCKET)socket, bytes, (int)size, 0);
}

ptrdiff_t tai_sys_socket_receive(int socket, void *bytes, size_t capacity)
{
    const int size = recv((SOCKET)socket, bytes, (int)capacity, 0);
    return size < 0 && WSAGetLastError() == WSAEMSGSIZE ? (ptrdiff_t)capacity : size;
}

void tai_sys_socket_wait(const int *sockets, int count, int ms)
{
    _Static_assert(TAI_SYS_MAX_SOCKETS <= FD_SETSIZE, "a set holds them all");
    fd_set watched = {0};
    for (int i = 0; i < count && i < TAI_SYS_MAX_SOCKETS; i++) {
        watched.fd_array[watched.fd_count++] = (SOCKET)sockets[i];
    }
    struct timeval limit = {ms / 1000, ms % 1000 * 1000};
    if (select(0, &watched, NULL, NULL, &limit) < 0) { /* as it is for an empty set */
        Sleep((DWORD)ms);
    }
}

/* Connected datagram sockets. Only tai_sys_resolve and tai_sys_socket_wait block. */
#ifndef TAI_SYSTEM_SOCKETS_H
#define TAI_SYSTEM_SOCKETS_H

#include "teamai/types.h"

#include <stddef.h>

typedef struct tai_sys_address {
    _Alignas(8) unsigned char bytes[128]; /* a sockaddr */
    unsigned size;                        /* 0: none */
} tai_sys_address;

/* `port` is a number. Of a host with both kinds of address it takes IPv4, on which a server bound
 * to that name listens at least. Fails with TAI_ERR_SYSTEM and the bare cause. */
tai_status tai_sys_resolve(const char *host, const char *port, tai_sys_address *address,
                           tai_error *error);

/* Without a `local` address the system chooses one. Fails as tai_sys_resolve does. */
tai_status tai_sys_socket_open(const tai_sys_address *remote, const tai_sys_address *local,
                               int *made, tai_error *error);
void tai_sys_socket_close(int socket);

/* A datagram that cannot be sent is lost, like any other. */
void tai_sys_socket_send(int socket, const void *bytes, size_t size);

/* Returns the size of the next datagram, cut to `capacity`; or -1 if there is none. */
ptrdiff_t tai_sys_socket_receive(int socket, void *bytes, size_t capacity);

enum { TAI_SYS_MAX_SOCKETS = 64 };

/* Sleeps for `ms`, or until one of the first TAI_SYS_MAX_SOCKETS has a datagram. */
void tai_sys_socket_wait(const int *sockets, int count, int ms);

#endif

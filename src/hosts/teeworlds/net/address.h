/* Where a server is, and sockets that lead there. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_ADDRESS_H
#define TAI_HOSTS_TEEWORLDS_NET_ADDRESS_H

#include "teamai/teamai.h"

#include <sys/socket.h>

enum { TW_ADDRESS_TEXT_SIZE = 272 };

typedef struct tw_address {
    char text[TW_ADDRESS_TEXT_SIZE]; /* as the user gave it */
    struct sockaddr_storage remote;
    socklen_t remote_size;
    struct sockaddr_storage local;
    socklen_t local_size; /* 0: the system chooses where to send from */
} tw_address;

/* Looks up HOST, HOST:PORT, IPV6 or [IPV6]:PORT. Fails with TAI_ERR_ARGUMENT for another form, or
 * TAI_ERR_SYSTEM for an unknown host. */
tai_status tw_address_resolve(tw_address *address, const char *text, tai_error *error);

/* Makes a connected datagram socket. Fails with TAI_ERR_SYSTEM. */
tai_status tw_address_connect(const tw_address *address, int *fd, tai_error *error);

#endif

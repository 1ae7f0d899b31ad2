#include "hosts/teeworlds/net/address.h"

#include "hosts/teeworlds/net/protocol.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Cuts `text` down to the host. `*port` is left alone if there is none. NULL for a bad form. */
static const char *split(char *text, const char **port)
{
    char *rest = strchr(text, ':');
    if (text[0] == '[') {
        rest = strchr(++text, ']');
        if (rest == NULL || (rest[1] != ':' && rest[1] != '\0')) {
            return NULL;
        }
        *rest++ = '\0';
    } else if (rest != strrchr(text, ':')) {
        return text;
    }
    if (rest != NULL && *rest == ':') {
        *rest = '\0';
        *port = rest + 1;
    }
    return text[0] != '\0' ? text : NULL;
}

static bool is_port(const char *text)
{
    const long number = strtol(text, NULL, 10);
    return text[strspn(text, "0123456789")] == '\0' && number >= 1 && number <= UINT16_MAX;
}

/* A server bound to "localhost" or to a name of both families listens on IPv4 at least. */
static const struct addrinfo *prefer_ipv4(const struct addrinfo *found)
{
    for (const struct addrinfo *each = found; each != NULL; each = each->ai_next) {
        if (each->ai_family == AF_INET) {
            return each;
        }
    }
    return found;
}

tai_status tw_address_resolve(tw_address *address, const char *text, tai_error *error)
{
    *address = (tw_address){0};
    char default_port[sizeof "65535"];
    (void)snprintf(default_port, sizeof default_port, "%d", TW_DEFAULT_PORT);
    char parts[TW_ADDRESS_TEXT_SIZE];
    const bool fits = (size_t)snprintf(parts, sizeof parts, "%s", text) < sizeof parts;
    memcpy(address->text, parts, strlen(parts));

    const char *port = default_port;
    const char *host = split(parts, &port);
    if (!fits || host == NULL || !is_port(port)) {
        return tai_fail(error, TAI_ERR_ARGUMENT,
                        "\"%s\" is not HOST:PORT with a port from 1 to 65535", address->text);
    }
    struct addrinfo *found = NULL;
    const struct addrinfo hints = {.ai_socktype = SOCK_DGRAM, .ai_flags = AI_NUMERICSERV};
    const int problem = getaddrinfo(host, port, &hints, &found);
    if (problem != 0) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot find the host \"%s\": %s", host,
                        gai_strerror(problem));
    }
    const struct addrinfo *chosen = prefer_ipv4(found);
    address->remote_size = chosen->ai_addrlen;
    memcpy(&address->remote, chosen->ai_addr, chosen->ai_addrlen);
    freeaddrinfo(found);
    return TAI_OK;
}

tai_status tw_address_connect(const tw_address *address, int *fd, tai_error *error)
{
    *fd = socket(address->remote.ss_family, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (*fd >= 0 &&
        (address->local_size == 0 ||
         bind(*fd, (const struct sockaddr *)&address->local, address->local_size) == 0) &&
        connect(*fd, (const struct sockaddr *)&address->remote, address->remote_size) == 0) {
        return TAI_OK;
    }
    const tai_status status =
        tai_fail(error, TAI_ERR_SYSTEM, "cannot reach %s: %s", address->text, strerror(errno));
    if (*fd >= 0) {
        close(*fd);
    }
    return status;
}

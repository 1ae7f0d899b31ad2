/* TLS for wss://, by the system's OpenSSL. That is loaded only when such a server is dialled, so no
 * other bot needs it or pays for it. The server's certificate must be one that the system trusts,
 * or SSL_CERT_FILE, and must name the host. */
#ifndef TAI_HOSTS_TANKROYALE_API_TLS_H
#define TAI_HOSTS_TANKROYALE_API_TLS_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

typedef struct trb_tls trb_tls;

/* It reads and writes no socket: the caller carries the sealed bytes. Returns NULL, or what is
 * wrong as static text. Destroy it either way; NULL is allowed there. */
const char *trb_tls_create(const char *host, trb_tls **tls);
void trb_tls_destroy(trb_tls *tls);

/* Takes the handshake as far as it can go. Returns NULL, or what is wrong as static text. */
const char *trb_tls_shake(trb_tls *tls, bool *done);

/* The sealed side: bytes that came, and bytes to send. The second returns 0 when there are none. */
bool trb_tls_feed(trb_tls *tls, const void *bytes, size_t length);
size_t trb_tls_drain(trb_tls *tls, void *bytes, size_t room);

/* The plain side. Reading returns 0 at the end, and -1 if it must be fed first. */
bool trb_tls_write(trb_tls *tls, const void *bytes, size_t length);
ssize_t trb_tls_read(trb_tls *tls, void *bytes, size_t room);

/* Whether it holds bytes that have not been read. */
bool trb_tls_has_bytes(const trb_tls *tls);

#endif

#include "hosts/tankroyale/api/tls.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* From OpenSSL's ssl.h, tls1.h and bio.h. They are the same in 1.1 and 3. */
enum {
    VERIFY_PEER = 1,
    ERROR_WANT_READ = 2,
    CTRL_SET_TLSEXT_HOSTNAME = 55,
    CTRL_SET_MIN_PROTO_VERSION = 123,
    TLS_1_2 = 0x0303
};

/* What it returns, its name, and what it takes. */
#define OPENSSL_CALLS(X)                                                                           \
    X(const void *, TLS_client_method, void)                                                       \
    X(void *, SSL_CTX_new, const void *)                                                           \
    X(int, SSL_CTX_set_default_verify_paths, void *)                                               \
    X(void, SSL_CTX_free, void *)                                                                  \
    X(void *, SSL_new, void *)                                                                     \
    X(void, SSL_free, void *)                                                                      \
    X(long, SSL_ctrl, void *, int, long, const void *)                                             \
    X(void, SSL_set_verify, void *, int, void *)                                                   \
    X(int, SSL_set1_host, void *, const char *)                                                    \
    X(void *, SSL_get0_param, void *)                                                              \
    X(int, X509_VERIFY_PARAM_set1_ip_asc, void *, const char *)                                    \
    X(void, SSL_set_bio, void *, void *, void *)                                                   \
    X(int, SSL_connect, void *)                                                                    \
    X(int, SSL_get_error, const void *, int)                                                       \
    X(long, SSL_get_verify_result, const void *)                                                   \
    X(const char *, X509_verify_cert_error_string, long)                                           \
    X(int, SSL_read, void *, void *, int)                                                          \
    X(int, SSL_write, void *, const void *, int)                                                   \
    X(int, SSL_pending, const void *)                                                              \
    X(const void *, BIO_s_mem, void)                                                               \
    X(void *, BIO_new, const void *)                                                               \
    X(int, BIO_read, void *, void *, int)                                                          \
    X(int, BIO_write, void *, const void *, int)                                                   \
    X(size_t, BIO_ctrl_pending, void *)

struct trb_tls {
#define DECLARE(result, name, ...)                                                                 \
    result (*name)(__VA_ARGS__); /* NOLINT(bugprone-macro-parentheses) */
    OPENSSL_CALLS(DECLARE)
#undef DECLARE
    void *context, *session;
    void *in, *out; /* the session owns these */
};

/* OpenSSL cannot be unloaded safely, so it stays. */
static bool load(trb_tls *tls)
{
    void *library = dlopen("libssl.so.3", RTLD_NOW);
    library = library != NULL ? library : dlopen("libssl.so.1.1", RTLD_NOW);
#define CALL(result, name, ...) {#name, &tls->name},
    const struct {
        const char *name;
        void *pointer;
    } calls[] = {OPENSSL_CALLS(CALL)};
#undef CALL
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        void *symbol = library != NULL ? dlsym(library, calls[i].name) : NULL;
        if (symbol == NULL) {
            return false;
        }
        memcpy(calls[i].pointer, (const void *)&symbol, sizeof symbol);
    }
    return true;
}

static bool expect_host(const trb_tls *tls, const char *host)
{
    struct in6_addr number;
    if (inet_pton(AF_INET, host, &number) == 1 || inet_pton(AF_INET6, host, &number) == 1) {
        return tls->X509_VERIFY_PARAM_set1_ip_asc(tls->SSL_get0_param(tls->session), host) == 1;
    }
    return tls->SSL_set1_host(tls->session, host) == 1 &&
           tls->SSL_ctrl(tls->session, CTRL_SET_TLSEXT_HOSTNAME, 0, host) == 1;
}

const char *trb_tls_create(const char *host, trb_tls **tls)
{
    trb_tls *made = *tls = calloc(1, sizeof *made);
    if (made == NULL) {
        return "out of memory";
    }
    if (!load(made)) {
        return "wss:// needs OpenSSL's libssl, 1.1 or 3, which is not installed";
    }
    made->context = made->SSL_CTX_new(made->TLS_client_method());
    if (made->context != NULL && made->SSL_CTX_set_default_verify_paths(made->context) == 1) {
        made->session = made->SSL_new(made->context);
    }
    if (made->session != NULL) {
        made->in = made->BIO_new(made->BIO_s_mem());
        made->out = made->BIO_new(made->BIO_s_mem());
        made->SSL_set_bio(made->session, made->in, made->out);
        made->SSL_set_verify(made->session, VERIFY_PEER, NULL);
    }
    const bool ready =
        made->in != NULL && made->out != NULL && expect_host(made, host) &&
        made->SSL_ctrl(made->session, CTRL_SET_MIN_PROTO_VERSION, TLS_1_2, NULL) == 1;
    return ready ? NULL : "OpenSSL could not be set up";
}

void trb_tls_destroy(trb_tls *tls)
{
    if (tls != NULL && tls->context != NULL) {
        tls->SSL_free(tls->session);
        tls->SSL_CTX_free(tls->context);
    }
    free(tls);
}

const char *trb_tls_shake(trb_tls *tls, bool *done)
{
    const int result = tls->SSL_connect(tls->session);
    *done = result == 1;
    if (*done || tls->SSL_get_error(tls->session, result) == ERROR_WANT_READ) {
        return NULL;
    }
    const long verdict = tls->SSL_get_verify_result(tls->session);
    return verdict != 0 ? tls->X509_verify_cert_error_string(verdict)
                        : "what listens there does not speak TLS";
}

bool trb_tls_feed(trb_tls *tls, const void *bytes, size_t length)
{
    return tls->BIO_write(tls->in, bytes, (int)length) == (int)length;
}

size_t trb_tls_drain(trb_tls *tls, void *bytes, size_t room)
{
    const int length = tls->BIO_read(tls->out, bytes, (int)room);
    return length > 0 ? (size_t)length : 0;
}

bool trb_tls_write(trb_tls *tls, const void *bytes, size_t length)
{
    return length == 0 || tls->SSL_write(tls->session, bytes, (int)length) == (int)length;
}

ssize_t trb_tls_read(trb_tls *tls, void *bytes, size_t room)
{
    const int length = tls->SSL_read(tls->session, bytes, (int)room);
    if (length > 0) {
        return length;
    }
    return tls->SSL_get_error(tls->session, length) == ERROR_WANT_READ ? -1 : 0;
}

bool trb_tls_has_bytes(const trb_tls *tls)
{
    return tls->SSL_pending(tls->session) > 0 || tls->BIO_ctrl_pending(tls->in) > 0;
}

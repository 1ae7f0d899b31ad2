#include "hosts/teeworlds/refusal.h"

#include <stdio.h>
#include <string.h>

/* A server gives its reason only as text. */
static const struct {
    const char *phrase;
    tw_refusal_kind kind;
    const char *advice;
} reasons[] = {
    {"Kicked", TW_REFUSAL_FOR_NOW, ""},
    {"been banned", TW_REFUSAL_FINAL, "; wait for the ban to end, or run unban on the server"},
    {"Wrong password", TW_REFUSAL_FINAL, "; pass the server's \"password\" setting as --password"},
    {"Wrong version", TW_REFUSAL_FINAL, "; teamai needs a Teeworlds 0.7 server, such as 0.7.5"},
    {"server is full", TW_REFUSAL_FOR_NOW, "; raise sv_max_clients on the server"},
    {"same IP", TW_REFUSAL_ADDRESS_LIMIT,
     "; raise sv_max_clients_per_ip on the server, or lower --bots"},
    {"Server shutdown", TW_REFUSAL_SERVER_GONE, ""},
};

tw_refusal tw_refusal_explain(const tw_connection *connection, const char *server)
{
    tw_refusal refusal = {.kind = TW_REFUSAL_SERVER_GONE};
    if (connection->ending == TW_ENDED_UNANSWERED) {
        (void)snprintf(refusal.message, sizeof refusal.message,
                       "no answer from %s; check that a Teeworlds 0.7 server runs there, that "
                       "--server matches its bindaddr and sv_port, and that it has not banned us",
                       server);
        return refusal;
    }
    if (connection->ending == TW_ENDED_BY_TIMEOUT) {
        (void)snprintf(refusal.message, sizeof refusal.message, "%s stopped answering", server);
        return refusal;
    }
    refusal.kind = TW_REFUSAL_FOR_NOW;
    const char *advice = "";
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        if (strstr(connection->reason, reasons[i].phrase) != NULL) {
            refusal.kind = reasons[i].kind;
            advice = reasons[i].advice;
            break;
        }
    }
    (void)snprintf(refusal.message, sizeof refusal.message, "%s says \"%s\"%s", server,
                   connection->reason, advice);
    return refusal;
}

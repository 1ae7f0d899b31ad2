#include "hosts/tankroyale/api/fail.h"

#include "hosts/tankroyale/api/text.h"

#include <stdio.h>

trb_status trb_vfail(trb_error *error, trb_status status, const char *format, va_list arguments)
{
    if (error == NULL) {
        return status;
    }
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    /* A message may quote the server, and ends up in a terminal. */
    trb_utf8_mend(error->message);
    for (unsigned char *at = (unsigned char *)error->message; *at != '\0'; at++) {
        if (*at < ' ' || *at == 0x7F) {
            *at = ' ';
        } else if (at[0] == 0xC2 && at[1] < 0xA0) { /* U+0080 to U+009F are controls too */
            at[0] = at[1] = ' ';
        }
    }
    return status;
}

trb_status trb_fail(trb_error *error, trb_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)trb_vfail(error, status, format, arguments);
    va_end(arguments);
    return status;
}

trb_status trb_fail_memory(trb_error *error)
{
    return trb_fail(error, TRB_ERR_MEMORY, "out of memory");
}

#include "hosts/tankroyale/api/fail.h"

#include <stdio.h>

trb_status trb_vfail(trb_error *error, trb_status status, const char *format, va_list arguments)
{
    if (error == NULL) {
        return status;
    }
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    /* A message may quote the server, and ends up in a terminal. */
    for (char *at = error->message; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ') {
            *at = ' ';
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

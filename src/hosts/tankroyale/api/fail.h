/* Fills in errors. */
#ifndef TAI_HOSTS_TANKROYALE_API_FAIL_H
#define TAI_HOSTS_TANKROYALE_API_FAIL_H

#include <tankroyale/bot.h>

#include <stdarg.h>

/* Both return `status`. `error` may be NULL. */
TRB_PRINTF(3) trb_status trb_fail(trb_error *error, trb_status status, const char *format, ...);
__attribute__((format(printf, 3, 0))) trb_status trb_vfail(trb_error *error, trb_status status,
                                                           const char *format, va_list arguments);

trb_status trb_fail_memory(trb_error *error);

#endif

/* The functions of teamai/types.h. */
#include "teamai/types.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

tai_status tai_fail(tai_error *error, tai_status status, const char *format, ...)
{
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->status = status;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        /* Messages quote bad input, and end up in consoles and terminals. */
        tai_utf8_make_printable(error->message);
    }
    return status;
}

const char *tai_status_text(tai_status status)
{
#define TEXT_OF(name, text) text,
    static const char *const texts[] = {TAI_STATUS_LIST(TEXT_OF)};
#undef TEXT_OF
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

const char *tai_team_colour(tai_team team)
{
    static const char *const colours[TAI_MAX_TEAMS] = {"red", "blue", "green", "yellow"};
    return team >= 0 && (int)team < TAI_MAX_TEAMS ? colours[team] : "none";
}

const char *tai_version(void)
{
#define TEXT_OF(number) #number
#define VERSION_OF(major, minor, patch) TEXT_OF(major) "." TEXT_OF(minor) "." TEXT_OF(patch)
    return VERSION_OF(TAI_VERSION_MAJOR, TAI_VERSION_MINOR, TAI_VERSION_PATCH);
}

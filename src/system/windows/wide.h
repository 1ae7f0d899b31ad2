/* Between teamai's UTF-8 and the UTF-16 of Windows' own calls. */
#ifndef TAI_SYSTEM_WINDOWS_WIDE_H
#define TAI_SYSTEM_WINDOWS_WIDE_H

#include "system/files.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct tai_sys_wide {
    wchar_t text[TAI_SYS_PATH_SIZE];
} tai_sys_wide;

/* Each gives an empty text for one that is too long. */
const wchar_t *tai_sys_widen(const char *text, tai_sys_wide *room);
const char *tai_sys_narrow(const wchar_t *text, char *room, size_t size);

/* Windows' own words for an error, with no full stop. */
const char *tai_sys_error_text(DWORD code, char *room, size_t size);

#endif

#include "system/windows/wide.h"

const wchar_t *tai_sys_widen(const char *text, tai_sys_wide *room)
{
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, room->text,
                             TAI_SYS_PATH_SIZE) &&
        !MultiByteToWideChar(CP_ACP, 0, text, -1, room->text, TAI_SYS_PATH_SIZE)) {
        room->text[0] = L'\0';
    }
    return room->text;
}

const char *tai_sys_narrow(const wchar_t *text, char *room, size_t size)
{
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, room, (int)size, NULL, NULL)) {
        room[0] = '\0';
    }
    return room;
}

const char *tai_sys_error_text(DWORD code, char *room, size_t size)
{
    tai_sys_wide words;
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, code, 0, words.text, TAI_SYS_PATH_SIZE, NULL);
    while (length > 0 && (words.text[length - 1] <= L' ' || words.text[length - 1] == L'.')) {
        length--;
    }
    words.text[length] = L'\0';
    if (tai_sys_narrow(words.text, room, size)[0] == '\0') {
        (void)snprintf(room, size, "Windows' error %lu", code);
    }
    return room;
}

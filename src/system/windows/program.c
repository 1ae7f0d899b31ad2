#include "system/program.h"

#include "system/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <ntsecapi.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static UINT console_code_page;
static void (*on_interrupt)(int);

/* The console outlasts us. */
static void restore_console(void)
{
    (void)fflush(NULL);
    (void)SetConsoleOutputCP(console_code_page);
}

void tai_sys_begin_program(void)
{
    (void)_setmode(_fileno(stdout), O_BINARY);
    (void)_setmode(_fileno(stderr), O_BINARY);
    /* Unbuffered, a character's bytes would reach the console one by one. */
    (void)setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    console_code_page = GetConsoleOutputCP();
    if (console_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        (void)atexit(restore_console);
    }
}

static BOOL WINAPI hear_console(DWORD event)
{
    on_interrupt(SIGINT);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); /* the window is closing: to return would end the process at once */
    }
    return TRUE;
}

void tai_sys_catch_interrupts(void (*handler)(int))
{
    on_interrupt = handler;
    (void)SetConsoleCtrlHandler(hear_console, TRUE);
}

int tai_sys_terminal_columns(void)
{
    CONSOLE_SCREEN_BUFFER_INFO console;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) ? console.dwSize.X
                                                                                : 0;
}

int tai_sys_core_count(void)
{
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return (int)machine.dwNumberOfProcessors;
}

const char *tai_sys_program_path(char room[TAI_SYS_PATH_SIZE])
{
    room[0] = '\0';
    (void)GetModuleFileNameA(NULL, room, TAI_SYS_PATH_SIZE);
    return room;
}

bool tai_sys_random(void *bytes, size_t count)
{
    return RtlGenRandom(bytes, (ULONG)count);
}

/* tmpfile would make its file in the drive's root, where users may not write. "D" deletes it. */
void tai_sys_text_stream_open(tai_sys_text_stream *stream)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    const bool named =
        GetTempPathW(MAX_PATH, folder) != 0 && GetTempFileNameW(folder, L"tai", 0, path) != 0;
    *stream = (tai_sys_text_stream){.file = named ? _wfopen(path, L"w+bTD") : NULL};
}

char *tai_sys_text_stream_close(tai_sys_text_stream *stream)
{
    FILE *file = stream->file;
    if (file == NULL) {
        return NULL;
    }
    const long length = fflush(file) == 0 && !ferror(file) ? ftell(file) : -1;
    stream->length = (size_t)length;
    char *text = length >= 0 ? calloc(stream->length + 1, 1) : NULL;
    rewind(file);
    if (text != NULL && fread(text, 1, stream->length, file) != stream->length) {
        free(text);
        text = NULL;
    }
    (void)fclose(file);
    return text;
}

/* 0 if there is none. The numbers are those of Microsoft's "Code Page Identifiers". */
static UINT code_page_of(const char *encoding)
{
    static const struct {
        const char *name; /* a number after it is added to the page */
        UINT page;
    } PAGES[] = {{"UTF-8", CP_UTF8}, {"ASCII", 20127},        {"WINDOWS-", 0},
                 {"IBM", 0},         {"ISO-8859-11", 874},    {"ISO-8859-", 28590},
                 {"KOI8-R", 20866},  {"MAC-CYRILLIC", 10007}, {"MAC-CENTRALEUROPE", 10029},
                 {"TIS-620", 874},   {"SHIFT_JIS", 932},      {"EUC-JP", 20932},
                 {"GB18030", 54936}, {"BIG5", 950},           {"UHC", 949},
                 {"EUC-KR", 949}};
    for (size_t i = 0; i < sizeof PAGES / sizeof *PAGES; i++) {
        const size_t length = strlen(PAGES[i].name);
        if (strncmp(encoding, PAGES[i].name, length) == 0) {
            return PAGES[i].page + strtoul(encoding + length, NULL, 10);
        }
    }
    return 0;
}

/* Each returns the number of units, or -1 for damage. */

static int read_utf16(const unsigned char *bytes, int length, wchar_t *units)
{
    const int high = bytes[0] == 0xFF;
    for (int at = 2; at + 1 < length; at += 2) {
        *units++ = (wchar_t)(bytes[at + high] << CHAR_BIT | bytes[at + !high]);
    }
    return length % 2 == 0 ? length / 2 - 1 : -1;
}

/* For a byte that a page lacks, Windows gives a C1 control or the replacement character. */
static int read_code_page(UINT page, const char *bytes, int length, wchar_t *units)
{
    const int count = MultiByteToWideChar(page, 0, bytes, length, units, length);
    for (int i = 0; i < count && page != CP_UTF8; i++) {
        units[i] = (units[i] >= 0x80 && units[i] < 0xA0) || units[i] == 0xFFFD ? L' ' : units[i];
    }
    return count > 0 || length == 0 ? count : -1;
}

tai_sys_conversion tai_sys_to_utf8(const char *encoding, const char *bytes, size_t length,
                                   char *text)
{
    const bool is_utf16 = strcmp(encoding, "UTF-16") == 0;
    const UINT page = code_page_of(encoding);
    errno = EINVAL;
    wchar_t *units =
        is_utf16 || (page != 0 && IsValidCodePage(page)) ? calloc(length + 1, sizeof *units) : NULL;
    if (units == NULL) {
        return TAI_SYS_NO_CONVERTER;
    }
    const int count = is_utf16 ? read_utf16((const unsigned char *)bytes, (int)length, units)
                               : read_code_page(page, bytes, (int)length, units);
    const bool sound = count == (int)wcslen(units) &&
                       WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, -1, text,
                                           3 * (int)length + 1, NULL, NULL) > 0;
    free(units);
    return sound ? TAI_SYS_CONVERTED : TAI_SYS_DAMAGED;
}

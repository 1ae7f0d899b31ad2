#include "cli/replay/page.h"

#include "cli/commands.h"
#include "cli/replay/reader.h"
#include "common/embedded.h"
#include "common/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* How page/head.html starts, in every release. */
static const file_kind PAGE = {
    "replay page",
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\"\n"
    "      content=\"default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'\">\n"
    "<title>teamai replay</title>\n"};

/* The files of src/cli/replay/page. */
extern const embedded_file replay_markup[], replay_styles[], replay_scripts[];

bool replay_same_file(const char *path, const char *other_path)
{
    struct stat file;
    struct stat other;
    return path != NULL && other_path != NULL && stat(path, &file) == 0 &&
           stat(other_path, &other) == 0 && S_ISREG(file.st_mode) && file.st_dev == other.st_dev &&
           file.st_ino == other.st_ino;
}

/* Two names for a file that is not there yet can be told only by making it. */
static bool would_be_same_file(const char *recording, const char *page)
{
    char target[PATH_MAX];
    FILE *made = write_file_target(page, target) ? fopen(target, "wbx") : NULL;
    const bool same = replay_same_file(recording, page);
    if (made != NULL) {
        (void)fclose(made);
        (void)remove(target);
    }
    return same;
}

tai_status replay_check_page(const char *recording, const char *page, tai_error *error)
{
    const tai_status status = write_file_check(page, error);
    if (status != TAI_OK) {
        return status;
    }
    if (would_be_same_file(recording, page)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "the page %s would overwrite the recording: give it another name", page);
    }
    return own_file_check(page, &PAGE, error);
}

static void put_files(FILE *page, const char *element, const embedded_file *files)
{
    for (const embedded_file *each = files; each->name != NULL; each++) {
        (void)fprintf(page, "<%s>\n%s</%s>\n", element, each->text, element);
    }
}

/* JSON has "<" only in strings. Escaped there, no player's text can end the element. */
static void put_records(FILE *page, const char *records)
{
    (void)fputs("<script type=\"application/jsonl\" id=\"recording\">\n", page);
    while (*records != '\0') {
        const size_t plain = strcspn(records, "<");
        (void)fwrite(records, 1, plain, page);
        records += plain;
        if (*records == '<') {
            (void)fputs("\\u003c", page);
            records++;
        }
    }
    (void)fputs("\n</script>\n", page);
}

static void put_page(FILE *page, const void *records)
{
    (void)fputs(embedded_find(replay_markup, "head")->text, page);
    put_files(page, "style", replay_styles);
    (void)fputs(embedded_find(replay_markup, "body")->text, page);
    put_files(page, "script", replay_scripts);
    put_records(page, records);
}

tai_status replay_write_page(const char *recording, const char *page, replay_chat chat,
                             tai_error *error)
{
    char *records = NULL;
    tai_status status = replay_read(recording, &records, error);
    if (status == TAI_OK) {
        status = replay_check_page(recording, page, error);
    }
    if (status == TAI_OK) {
        status = replay_sift_chat(recording, records, chat, error);
    }
    if (status == TAI_OK) {
        status = write_file(page, put_page, records, error);
    }
    free(records);
    return status;
}

/* teamai replay */

/* "logs/final.jsonl" gives "logs/final.html". */
static void name_page(const char *recording, char *page, size_t size)
{
    const char *dot = strrchr(recording, '.');
    const bool has_extension = dot != NULL && strchr(dot, '/') == NULL;
    const size_t stem = has_extension ? (size_t)(dot - recording) : strlen(recording);
    (void)snprintf(page, size, "%.*s.html", (int)stem, recording);
}

cli_exit cli_replay(cli_call *call)
{
    const char *recording = NULL;
    const char *page = NULL;
    int chat = REPLAY_CHAT_AS_ASKED;
    const cli_option options[] = {
        {"output", "FILE.html", "the page to write (default: FILE, ending in .html)",
         .text = &page},
        {"record-chat", RECORDED_CHAT_NAMES,
         "humans' team chat to show (default: orders, unless all was asked for when recording)",
         .choice = &chat},
        {0},
    };
    const cli_syntax syntax = {.options = options,
                               .operand_name = "FILE",
                               .operand = &recording,
                               .example = "teamai replay match.jsonl"};
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    char beside[PATH_MAX + sizeof ".html"];
    if (page == NULL) {
        name_page(recording, beside, sizeof beside);
        page = beside;
    }
    tai_error error;
    if (replay_write_page(recording, page, (replay_chat)chat, &error) != TAI_OK) {
        return cli_report(&error);
    }
    cli_note("wrote %s: open it in a browser", page);
    return CLI_OK;
}

#include "cli/replay/page.h"

#include "cli/commands.h"
#include "cli/replay/packing.h"
#include "cli/replay/reader.h"
#include "cli/replay/summary.h"
#include "common/embedded.h"
#include "common/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The files of page/, and those of page/common/, which every page has. */
extern const embedded_file replay_markup[], replay_styles[], replay_scripts[], page_styles[],
    page_scripts[];

static const page_design REPLAY_PAGE = {
    {"replay page", PAGE_OPENING("teamai replay")}, replay_markup, replay_scripts, replay_styles};

bool replay_same_file(const char *path, const char *other_path)
{
    tai_sys_file file;
    tai_sys_file other;
    return path != NULL && other_path != NULL && tai_sys_stat(path, &file) &&
           tai_sys_stat(other_path, &other) && tai_sys_same_file(&file, &other);
}

/* Two names for a file that is not there yet can be told only by making it. */
static bool would_be_same_file(const char *recording, const char *page)
{
    char target[TAI_SYS_PATH_SIZE];
    FILE *made = write_file_target(page, target) ? tai_sys_fopen(target, "wbx") : NULL;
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
    return own_file_check(page, &REPLAY_PAGE.kind, error);
}

static void put_files(FILE *page, const char *element, const embedded_file *files)
{
    for (const embedded_file *each = files; each != NULL && each->name != NULL; each++) {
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

#define TITLE_ENTRY(name, title) "[\"" #name "\", \"" title "\"], "

static const char MODE_TITLES[] =
    "<script>const MODE_TITLES = new Map([" TAI_MODE_LIST(TITLE_ENTRY) "]);</script>\n";

typedef struct page_content {
    const page_design *design;
    const char *records;
} page_content;

static void put_page(FILE *page, const void *user)
{
    const page_content *content = user;
    (void)fputs(content->design->kind.opening, page);
    put_files(page, "style", page_styles);
    put_files(page, "style", content->design->styles);
    (void)fputs(embedded_find(content->design->markup, "body")->text, page);
    (void)fputs(MODE_TITLES, page);
    put_files(page, "script", page_scripts);
    put_files(page, "script", content->design->scripts);
    put_records(page, content->records);
}

tai_status page_write(const page_design *design, const char *records, const char *path,
                      tai_error *error)
{
    return write_file(path, put_page, &(page_content){design, records}, error);
}

void page_name_after(const char *input, const char *ending, char *page, size_t size)
{
    const char *dot = strrchr(tai_sys_file_name(input), '.');
    const size_t stem = dot != NULL ? (size_t)(dot - input) : strlen(input);
    (void)snprintf(page, size, "%.*s%s", (int)stem, input, ending);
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
    char *packed = NULL;
    if (status == TAI_OK) {
        status = replay_pack(records, &packed, error);
    }
    if (status == TAI_OK) {
        status = page_write(&REPLAY_PAGE, packed, page, error);
    }
    free(packed);
    free(records);
    return status;
}

/* teamai replay */

cli_exit cli_replay(cli_call *call)
{
    const char *recording = NULL;
    const char *page = NULL;
    int chat = REPLAY_CHAT_AS_ASKED;
    bool summary = false;
    const cli_option options[] = {
        {"output", "FILE.html", "the page to write (default: FILE, ending in .html)",
         .text = &page},
        {"record-chat", RECORDED_CHAT_NAMES,
         "humans' team chat to show (default: orders, unless all was asked for when recording)",
         .choice = &chat},
        {"summary", NULL, "print the match report, and write a page only with --output",
         .flag = &summary},
        {0},
    };
    const cli_syntax syntax = {.options = options,
                               .operand_name = "FILE",
                               .operand = &recording,
                               .example = "teamai replay match.jsonl"};
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    tai_error error;
    if (summary && replay_print_summary(recording, &error) != TAI_OK) {
        return cli_report(&error);
    }
    if (summary && page == NULL) {
        return CLI_OK;
    }
    char beside[PATH_MAX + sizeof ".html"];
    if (page == NULL) {
        page_name_after(recording, ".html", beside, sizeof beside);
        page = beside;
    }
    if (replay_write_page(recording, page, (replay_chat)chat, &error) != TAI_OK) {
        return cli_report(&error);
    }
    cli_note("wrote %s: open it in a browser", page);
    return CLI_OK;
}

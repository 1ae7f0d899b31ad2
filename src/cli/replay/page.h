/* Turns a recording into one HTML file that needs nothing else. */
#ifndef TAI_CLI_REPLAY_PAGE_H
#define TAI_CLI_REPLAY_PAGE_H

#include "cli/replay/reader.h"
#include "common/embedded.h"
#include "common/files.h"

/* How a page starts, in every release. */
#define PAGE_OPENING(title)                                                                        \
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"                              \
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"                   \
    "<meta http-equiv=\"Content-Security-Policy\"\n"                                               \
    "      content=\"default-src 'none'; script-src 'unsafe-inline'; style-src "                   \
    "'unsafe-inline'\">\n"                                                                         \
    "<title>" title "</title>\n"

/* What a kind of page has besides the styles and the drawing code that all share. */
typedef struct page_design {
    file_kind kind;
    const embedded_file *markup; /* one is called "body" */
    const embedded_file *scripts;
    const embedded_file *styles; /* or NULL */
} page_design;

/* `records` are sound lines of a recording. Fails as write_file does. */
tai_status page_write(const page_design *design, const char *records, const char *path,
                      tai_error *error);

/* "logs/final.jsonl" and ".html" give "logs/final.html". */
void page_name_after(const char *input, const char *ending, char *page, size_t size);

/* Do both paths lead to one regular file? Either may be NULL. */
bool replay_same_file(const char *path, const char *other_path);

/* Fails with TAI_ERR_INPUT if the page cannot be opened, is the recording under another name, or
 * is some other file than a replay page. It changes no file. */
tai_status replay_check_page(const char *recording, const char *page, tai_error *error);

/* Fails as replay_check_page, replay_read and replay_sift_chat do, or with TAI_ERR_SYSTEM. */
tai_status replay_write_page(const char *recording, const char *page, replay_chat chat,
                             tai_error *error);

#endif

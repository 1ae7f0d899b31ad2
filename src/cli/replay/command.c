/* teamai replay: makes a page of a recording. */
#include "cli/commands.h"

#include "cli/replay/page.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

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

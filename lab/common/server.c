#include "lab/common/server.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_MS = 20 * 60 * 1000, LOOK_GAP_MS = 1000 };

const char *rig_setting(const char *variable)
{
    const char *value = getenv(variable);
    return value != NULL ? value : "";
}

rig_path rig_beside(const char *program, const char *name, const char *ending)
{
    const char *slash = strrchr(program, '/');
    rig_path path;
    (void)snprintf(path.text, sizeof path.text, "%.*s%s%s",
                   slash != NULL ? (int)(slash + 1 - program) : 0, program, name, ending);
    return path;
}

tai_status rig_server_open(rig_server *server, const char *failure, tai_error *error)
{
    *server = (rig_server){.failure = failure};
    if (rig_port_reserve(&server->port, error) != TAI_OK ||
        rig_folder_make(&server->folder, error) != TAI_OK) {
        return TAI_ERR_SYSTEM;
    }
    server->log = rig_folder_path(&server->folder, "log");
    return TAI_OK;
}

void rig_server_close(rig_server *server)
{
    rig_process_kill(&server->process);
    if (server->port.lock > 0) {
        close(server->port.lock);
    }
    server->port.lock = -1;
    rig_folder_remove(&server->folder);
}

tai_status rig_server_furnish(const rig_server *server, const rig_file *files, size_t count,
                              tai_error *error)
{
    tai_status status = TAI_OK;
    for (const rig_file *file = files; file < files + count && status == TAI_OK; file++) {
        if (file->source != NULL) {
            status = rig_folder_copy(&server->folder, file->name, file->source, error);
        } else if (file->text != NULL) {
            status = rig_folder_write(&server->folder, file->name, file->text, strlen(file->text),
                                      error);
        }
    }
    return status;
}

/* A plug-in that was built with ASan loads only in a server that has its runtime first. */
static void add_preloads(rig_words *environment, const char *library)
{
    const rig_matches mapped = rig_log_search("/proc/self/maps", "/libasan\\.so", NULL);
    const char *runtime = mapped.count > 0 ? strchr(mapped.last, '/') : "";
    rig_words_add(environment, "LD_PRELOAD=%.*s %s", (int)strcspn(runtime, "\n"), runtime,
                  library != NULL ? library : "");
    /* The engines leak as they quit, and a long quarantine would look like a leak of ours. */
    rig_words_add(environment, "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=8");
}

tai_status rig_server_start(rig_server *server, rig_launch *launch, tai_error *error)
{
    rig_words *environment = &launch->environment;
    rig_words_add(environment, "HOME=%s", server->folder.path);
    rig_words_add(environment, "TEAMAI_CACHE=%s", launch->cold ? "" : rig_setting("TEAMAI_CACHE"));
    if (launch->seed != 0) {
        rig_words_add(environment, "TEAMAI_SEED=%" PRIu64, launch->seed);
    }
    add_preloads(environment, launch->preload);
    if (launch->as_self) {
        return rig_process_start_as_self(&server->process, &server->folder, &launch->arguments,
                                         environment, -1, error);
    }
    return rig_process_start(&server->process, &server->folder, &launch->arguments, environment,
                             error);
}

tai_status rig_server_finish(rig_server *server, tai_error *error)
{
    /* A server that has failed to load something may wait at its console for ever. */
    for (int waited_ms = 0;
         waited_ms < PATIENCE_MS && rig_process_wait(&server->process, LOOK_GAP_MS) &&
         rig_server_count(server, server->failure) == 0;
         waited_ms += LOOK_GAP_MS) {
    }
    rig_process_kill(&server->process);
    if (rig_server_result(server, "frames", "count") > 0) {
        return TAI_OK;
    }
    const rig_matches cause = rig_log_search(server->log.text, server->failure, NULL);
    return tai_fail(error, TAI_ERR_SYSTEM, "the server did not finish its match%s%.*s",
                    cause.count > 0 ? ": " : "", (int)strcspn(cause.last, "\n"), cause.last);
}

typedef struct writer {
    FILE *out;
    int size;
    char bot[TAI_NAME_SIZE]; /* whose section is open */
} writer;

/* A roster's text never holds both kinds of quote. */
static const char *quote_for(const char *text)
{
    return strchr(text, '"') != NULL ? "'" : "\"";
}

static void write_value(void *user, const tai_roster_value *value)
{
    writer *to = user;
    const bool is_bot = strcmp(value->section, "bot") == 0;
    if (is_bot && strcmp(to->bot, value->subject) != 0) {
        const char *quote = quote_for(value->subject);
        (void)snprintf(to->bot, sizeof to->bot, "%s", value->subject);
        (void)fprintf(to->out, "[bot %s%s%s]\n", quote, value->subject, quote);
    }
    if (strcmp(value->key, "size") == 0 && to->size != TAI_FILL_ROSTER) {
        (void)fprintf(to->out, "size = %d\n", to->size);
    } else if (value->line == 0 || strcmp(value->section, "host") == 0) {
        return;
    } else if (value->type == TAI_ROSTER_NUMBER) {
        (void)fprintf(to->out, "%s = %.9g\n", value->key, value->number);
    } else if (value->text[0] != '\0') {
        const char *quote = value->type == TAI_ROSTER_TEXT ? quote_for(value->text) : "";
        (void)fprintf(to->out, "%s = %s%s%s\n", value->key, quote, value->text, quote);
    }
}

char *rig_roster_text(const tai_roster *roster, const char *mode, const char *map, int size)
{
    char *text = NULL;
    size_t length = 0;
    writer to = {.out = open_memstream(&text, &length), .size = size};
    if (to.out != NULL) {
        (void)fputs("[team]\n", to.out);
        tai_roster_describe(roster, mode, map, write_value, &to);
        (void)fclose(to.out);
    }
    return text;
}

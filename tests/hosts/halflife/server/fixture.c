#include "fixture.h"

#include <unistd.h>

enum { PATIENCE_MS = 120000, LOOK_GAP_MS = 20 };

rig_server server;

void server_close(void)
{
    if (rig_setting("TEAMAI_TEST_LOG")[0] != '\0') {
        (void)rig_log_search(server.log.text, "^", stderr);
    }
    rig_server_close(&server);
}

void require_engine(hl_rig_engine engine, const char *reason)
{
    if (hl_rig_engine_in_use() != engine) {
        cr_skip_test("%s", reason);
    }
}

void server_prepare(const hl_rig_def *def)
{
    tai_error error;
    server_close();
    if (hl_rig_check_installed(def, &error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    if (access(def->map, R_OK) != 0) {
        cr_skip_test("%s is missing", def->map);
    }
    cr_assert(hl_rig_prepare(&server, def, &error) == TAI_OK, "%s", error.message);
}

void server_start(hl_rig_def def)
{
    tai_error error;
    server_prepare(&def);
    cr_assert(hl_rig_start(&server, &def, &error) == TAI_OK, "%s", error.message);
}

void server_play(hl_rig_def def)
{
    tai_error error;
    def.seed = def.seed != 0 ? def.seed : 1;
    server_start(def);
    cr_assert(rig_server_finish(&server, &error) == TAI_OK, "%s", error.message);
    cr_assert(server.process.clean_exit);
}

void server_await(const char *pattern, int count)
{
    for (int waited_ms = 0; logged(pattern) < count; waited_ms += LOOK_GAP_MS) {
        cr_assert(waited_ms < PATIENCE_MS && rig_process_wait(&server.process, LOOK_GAP_MS),
                  "the log has %d of %d: %s", logged(pattern), count, pattern);
    }
}

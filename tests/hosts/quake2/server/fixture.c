#include "fixture.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

rig_server server;
q2_human human;
q2_human others[OTHERS];
tai_error error;

void close_server(void)
{
    if (getenv("TEAMAI_TEST_LOG") != NULL) {
        (void)rig_log_search(server.log.text, "^", stderr);
    }
    rig_server_close(&server);
}

void prepare(const q2_server_def *def)
{
    if (q2_server_check_installed(def->game, &error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    if (access(def->map, R_OK) != 0) {
        cr_skip_test("the maps are not in ../shared/maps/quake2");
    }
    rig_server_close(&server);
    cr_assert_eq(q2_server_prepare(&server, def, &error), TAI_OK, "%s", error.message);
}

void need_q2pro(void)
{
    if (strstr(rig_setting("TEAMAI_QUAKE2_SERVER"), "q2proded") == NULL) {
        cr_skip_test("TEAMAI_QUAKE2_SERVER is not q2proded");
    }
}

void start(q2_server_def def)
{
    prepare(&def);
    cr_assert_eq(q2_server_start(&server, &def, &error), TAI_OK, "%s", error.message);
}

void add_file(const char *name, const char *text)
{
    cr_assert_eq(rig_folder_write(&server.folder, name, text, strlen(text), &error), TAI_OK, "%s",
                 error.message);
}

void play_prepared(const q2_server_def *def)
{
    cr_assert_eq(q2_server_start(&server, def, &error), TAI_OK, "%s", error.message);
    cr_assert_eq(rig_server_finish(&server, &error), TAI_OK, "%s", error.message);
    cr_assert(server.process.clean_exit);
}

void play(q2_server_def def)
{
    prepare(&def);
    play_prepared(&def);
}

int logged(const char *pattern)
{
    return rig_log_search(server.log.text, pattern, NULL).count;
}

void pass_ms(int ms)
{
    for (int waited = 0; waited < ms; waited += TICK_MS) {
        cr_assert(rig_process_wait(&server.process, TICK_MS), "the server has stopped");
        if (human.socket != 0) {
            human_update(&human);
        }
        for (int i = 0; i < OTHERS && others[i].socket != 0; i++) {
            human_update(&others[i]);
        }
    }
}

rig_matches ask(const char *command, const char *pattern)
{
    const int before = logged(pattern);
    rig_process_type(&server.process, command);
    AWAIT(logged(pattern) > before);
    return rig_log_search(server.log.text, pattern, NULL);
}

void join(const char *userinfo)
{
    const int before = logged("Anna entered the game");
    human_connect(&human, server.port.number, userinfo);
    AWAIT(human.in_game && logged("Anna entered the game") > before);
}

#include "fixture.h"

#include "hosts/teeworlds/sketch.h"
#include "lab/common/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

tw_rig rig;
static tw_server_def server_def;
static tai_error missing;
static rig_folder map_folder;
static tai_roster *roster;

void open_rig_with(tw_server_def def)
{
    if (def.program == NULL && tw_server_check_installed(&missing) != TAI_OK) {
        cr_skip_test("%s", missing.message);
    }
    server_def = def;
    cr_assert(tw_rig_open(&rig, &server_def), "%s", rig.error.message);
}

void open_rig(const char *map, const char *settings)
{
    open_rig_with((tw_server_def){.map = map, .settings = settings, .seed = 1});
}

void open_insta(const char *map, const char *settings)
{
    static char all[512];
    const char *program = getenv("TEAMAI_DDNET_INSTA_SERVER");
    if (program == NULL) {
        cr_skip_test("TEAMAI_DDNET_INSTA_SERVER does not name ddnet-insta's server");
    }
    (void)snprintf(
        all, sizeof all,
        "sv_ipv4only 1; stdout_output_level 2; dbg_sql 0; sv_gametype gctf; sv_max_clients 64; "
        "sv_max_clients_per_ip 64; sv_connlimit_time 0; %s",
        settings != NULL ? settings : "");
    open_rig_with((tw_server_def){.map = map, .settings = all, .seed = 1, .program = program});
}

void open_rig_on_sketch(const char *const *rows, size_t padding, const char *settings)
{
    static rig_path path;
    size_t size = 0;
    uint8_t *bytes = file_from_sketch(rows, padding, &size);
    cr_assert_eq(rig_folder_make(&map_folder, NULL), TAI_OK);
    cr_assert_eq(rig_folder_write(&map_folder, "sketch.map", (const char *)bytes, size, NULL),
                 TAI_OK);
    free(bytes);
    path = rig_folder_path(&map_folder, "sketch.map");
    open_rig(path.text, settings);
}

void close_rig(void)
{
    if (rig.server != NULL && getenv("TEAMAI_TEST_LOG") != NULL) {
        tw_server_print_log(rig.server);
        (void)fputs(rig.notes, stderr);
    }
    tw_rig_close(&rig);
    rig_folder_remove(&map_folder);
    tai_roster_destroy(roster);
    roster = NULL;
}

tw_host *join(int red_fill, int blue_fill)
{
    tw_host *host = tw_trial_join(&rig, red_fill, blue_fill, 1);
    cr_assert_not_null(host, "%s", rig.error.message);
    return host;
}

tw_host *join_with(const char *roster_text, int red_fill, int blue_fill)
{
    cr_assert_eq(tai_roster_parse(roster_text, strlen(roster_text), "test", NULL, &roster, NULL),
                 TAI_OK);
    tw_host *host = tw_rig_add_host(
        &rig, &(tw_host_def){.seed = 1, .sides = {{red_fill, roster}, {blue_fill, roster}}});
    cr_assert(tw_rig_settle(&rig), "%s", rig.error.message);
    return host;
}

tw_host *add_distant_host(int size)
{
    return tw_rig_add_host(&rig, &(tw_host_def){.address = tw_rig_address_from(&rig, 2),
                                                .sides = {{.fill = size}, {.fill = size}}});
}

tw_puppet *add_puppet(const char *name, tw_team team)
{
    return add_puppet_from(name, team, 1);
}

tw_puppet *add_puppet_from(const char *name, tw_team team, uint8_t source)
{
    tw_puppet *puppet = tw_rig_add_puppet_from(&rig, name, team, source);
    cr_assert_not_null(puppet, "%s", rig.error.message);
    return puppet;
}

void play_seconds(int seconds)
{
    cr_assert(tw_rig_run(&rig, (uint64_t)seconds * 1000), "%s", rig.error.message);
}

bool play_until_logged(const char *pattern, int seconds)
{
    const int before = logged(pattern);
    for (int i = 0; i < seconds && logged(pattern) == before; i++) {
        play_seconds(1);
    }
    return logged(pattern) > before;
}

int logged(const char *pattern)
{
    return tw_server_count(rig.server, pattern);
}

int noted(const char *text)
{
    int count = 0;
    for (const char *at = strstr(rig.notes, text); at != NULL; at = strstr(at + 1, text)) {
        count++;
    }
    return count;
}

void assert_bots(const tw_puppet *witness, int red, int blue)
{
    const int red_seen = tw_puppet_count_bots(witness, TW_RED);
    const int blue_seen = tw_puppet_count_bots(witness, TW_BLUE);
    cr_assert(red_seen == red && blue_seen == blue, "bots %d v %d, not %d v %d\n%s", red_seen,
              blue_seen, red, blue, rig.notes);
}

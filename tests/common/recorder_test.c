#include "common/files.h"
#include "common/recorder.h"

#include <criterion/criterion.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STEP_MS = 50 };

static char path[] = "/tmp/teamai-recording-XXXXXX";
static tai_world *world;
static recorder *recording;
static int note_count;
static char last_note[TAI_MESSAGE_SIZE];

static void take_note(void *user, const char *line)
{
    (void)user;
    note_count++;
    (void)snprintf(last_note, sizeof last_note, "%s", line);
}

static void set_up(void)
{
    cr_assert_eq(close(mkstemp(path)), 0);
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.body_radius = 0.5F;
    def.run_speed = 6;
    cr_assert_eq(tai_world_create(&def, &world, NULL), TAI_OK);
    cr_assert_eq(tai_world_set_map(world, "yard", "ctf", NULL), TAI_OK);
}

static void tear_down(void)
{
    (void)recorder_close(recording);
    tai_world_destroy(world);
    (void)remove(path);
}

TestSuite(recorder, .init = set_up, .fini = tear_down);

static void record_to(const char *file)
{
    const recorder_def def = {.path = file, .host = "test", .note = take_note};
    cr_assert_eq(recorder_open(&def, &recording, NULL), TAI_OK);
    recorder_map(recording, world);
}

static bool finish(void)
{
    const bool whole = recorder_close(recording);
    recording = NULL;
    return whole;
}

static void play_ms(int duration_ms)
{
    for (int ms = 0; ms < duration_ms; ms += STEP_MS) {
        tai_world_step(world, STEP_MS);
        recorder_step(recording, STEP_MS);
    }
}

static tai_player_id add_player(const char *name, bool is_bot, tai_vec3 position)
{
    const tai_player_def def = {
        .size = sizeof def, .team = TAI_TEAM_RED, .is_bot = is_bot, .name = name};
    const tai_player_facts facts = {.size = sizeof facts,
                                    .alive = true,
                                    .position = position,
                                    .facing = {0, 1, 0},
                                    .health = 40};
    tai_player_id id;
    cr_assert_eq(tai_player_add(world, &def, &id, NULL), TAI_OK);
    cr_assert_eq(tai_player_report(world, id, &facts), TAI_OK);
    return id;
}

static tai_objective_id add_flag(const char *name, tai_team team, float x)
{
    const tai_objective_def def = {
        .size = sizeof def, .name = name, .owner = team, .position = {x, 0, 0}, .radius = 1};
    tai_objective_id id;
    cr_assert_eq(tai_objective_add(world, &def, &id, NULL), TAI_OK);
    return id;
}

/* How often the file has `pattern`, in which ' stands for a double quote. */
static int written(const char *pattern)
{
    char wanted[TAI_MESSAGE_SIZE];
    (void)snprintf(wanted, sizeof wanted, "%s", pattern);
    for (char *at = strchr(wanted, '\''); at != NULL; at = strchr(at, '\'')) {
        *at = '"';
    }
    char *text = NULL;
    size_t length = 0;
    cr_assert_eq(read_file(path, 1 << 20, &text, &length, NULL), TAI_OK);
    int count = 0;
    for (const char *at = strstr(text, wanted); at != NULL; at = strstr(at + 1, wanted)) {
        count++;
    }
    free(text);
    return count;
}

Test(recorder, writes_a_frame_every_tenth_of_a_second_and_the_rest_once)
{
    record_to(path);
    add_player("Ana", false, tai_vec(1.5F, -0.074F, 100));
    play_ms(1000);
    cr_assert(finish());
    cr_expect_eq(written("{'type':'teamai-recording','ms':0,'version':1,'host':'test',"
                         "'chat':'orders'}\n"
                         "{'type':'map','ms':0,'name':'yard','mode':'ctf','space':'3d',"
                         "'body_radius':0.5}\n"),
                 1);
    cr_expect_eq(written("'player':1,'name':'Ana','team':'red','bot':false}"), 1);
    cr_expect_eq(written("'team':'blue','name':'Blue','score':0}"), 1);
    cr_expect_eq(written("'bodies':[[1,1.5,-0.07,100,90,40,0]]}"), 11);
    cr_expect_eq(written("{'type':'end','ms':1000}\n"), 1);
}

Test(recorder, any_bytes_become_valid_json_text)
{
    record_to(path);
    recorder_reply(recording, add_player("Ana", false, tai_vec(0, 0, 0)),
                   "\"\\\n Žiga 🙂 \xFF \xC0\xAF \xED\xA0\x80 \xE2\x82");
    cr_assert(finish());
    cr_expect_eq(written("'text':'\\u0022\\u005c\\u000a Žiga 🙂 \\ufffd \\ufffd\\ufffd "
                         "\\ufffd\\ufffd\\ufffd \\ufffd\\ufffd'}"),
                 1);
}

Test(recorder, follows_an_objective_a_kill_and_a_departure)
{
    const tai_objective_id flag = add_flag("blue flag", TAI_TEAM_BLUE, 30);
    const tai_player_id ana = add_player("Ana", false, tai_vec(7, 8, 9));
    record_to(path);
    play_ms(200);
    const tai_objective_facts dropped = {.size = sizeof dropped,
                                         .owner = TAI_TEAM_BLUE,
                                         .state = TAI_DROPPED,
                                         .position = {7, 8, 0},
                                         .progress = 0.25F};
    cr_assert_eq(tai_objective_report(world, flag, &dropped), TAI_OK);
    recorder_kill(recording, ana, (tai_player_id){0});
    cr_assert_eq(tai_player_remove(world, ana), TAI_OK);
    recorder_kill(recording, ana, ana);
    play_ms(200);
    cr_assert(finish());
    cr_expect_eq(written("'name':'blue flag','kind':'carry','home':[30,0,0],'radius':1"), 2);
    cr_expect_eq(written("'state':'dropped','carrier':0,'at':[7,8,0],'progress':25}"), 1);
    cr_expect_eq(written("'type':'kill'"), 1);
    cr_expect_eq(written("'ms':200,'player':1,'killer':0,'at':[7,8,9]}"), 1);
    cr_expect_eq(written("{'type':'leave','ms':250,'player':1}"), 1);
}

Test(recorder, a_bot_whose_body_never_moves_has_a_route_reasons_and_a_stuck_spot)
{
    add_flag("red flag", TAI_TEAM_RED, 0);
    add_flag("blue flag", TAI_TEAM_BLUE, 90);
    add_player("Odo", true, tai_vec(40, 0, 0));
    record_to(path);
    play_ms(1500);
    cr_expect_eq(written("'type':'stuck'"), 0);
    play_ms(1500);
    cr_assert(finish());
    cr_expect_geq(written("'at':[40,0,0],'for_ms':2000}"), 1);
    cr_expect_eq(written("'type':'squad'"), 1);
    cr_expect_geq(written("'type':'task'"), 1);
    cr_expect_eq(written("'reason':''"), 0);
    cr_expect_geq(written("'points':[["), 1);
}

Test(recorder, each_map_starts_afresh)
{
    record_to(path);
    add_player("Ana", false, tai_vec(0, 0, 0));
    play_ms(200);
    cr_assert_eq(tai_world_set_map(world, "pit", "tdm", NULL), TAI_OK);
    recorder_map(recording, world);
    recorder_rectangle(recording, 800, 600);
    play_ms(200);
    cr_assert(finish());
    cr_expect_eq(written("{'type':'map','ms':200,'name':'pit','mode':'tdm'"), 1);
    cr_expect_eq(written("{'type':'rectangle','ms':200,'width':800,'height':600}"), 1);
    cr_expect_eq(written("'name':'Ana'"), 2);
    cr_expect_eq(written("'name':'Red'"), 2);
}

Test(recorder, a_large_floor_takes_several_records)
{
    enum { NODES = 9000 };
    static tai_node nodes[NODES];
    for (int i = 0; i < NODES; i++) {
        nodes[i].position = tai_vec((float)(3 * i), 0, 5);
    }
    const tai_link links[] = {{0, 1, 1, TAI_LINK_WALK}, {0, 100, 1, TAI_LINK_TELEPORT}};
    record_to(path);
    recorder_floor(recording, &(tai_graph_def){.size = sizeof(tai_graph_def),
                                               .nodes = nodes,
                                               .node_count = NODES,
                                               .links = links,
                                               .link_count = 2});
    cr_assert(finish());
    cr_expect_eq(written("{'type':'floor','ms':0,'spacing':3,'points':[["), 3);
    cr_expect_eq(written(",0,5]"), NODES);
}

Test(recorder, a_crash_loses_a_second_at_most)
{
    record_to(path);
    play_ms(2500);
    cr_expect_eq(written("{'type':'frame','ms':1500,"), 1);
}

Test(recorder, a_full_disk_gives_one_message)
{
    record_to("/dev/full");
    add_player("Odo", true, tai_vec(0, 0, 0));
    play_ms(5000);
    recorder_map(recording, world);
    play_ms(5000);
    cr_expect_not(finish());
    cr_expect_eq(note_count, 1);
    cr_expect_str_eq(last_note, "recording to /dev/full has stopped: No space left on device");
}

Test(recorder, stops_short_of_a_file_size_limit_that_would_kill_the_process)
{
    struct rlimit usual;
    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const bool lowered = setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}) == 0;
    const recorder_def def = {.path = path, .host = "test", .note = take_note};
    (void)recorder_open(&def, &recording, NULL);
    recorder_map(recording, world);
    play_ms(60000);
    const bool whole = finish();
    cr_assert(lowered && setrlimit(RLIMIT_FSIZE, &usual) == 0);
    cr_expect_not(whole);
    cr_expect_eq(note_count, 1);
    cr_expect_not_null(strstr(last_note, "the limit of 4096 bytes"));
    cr_expect_gt(written("'type':'frame'"), 50);
}

Test(recorder, refuses_a_pipe_rather_than_wait_for_it)
{
    cr_assert(remove(path) == 0 && mkfifo(path, 0600) == 0);
    tai_error error;
    const recorder_def def = {.path = path, .host = "test"};
    cr_assert_eq(recorder_open(&def, &recording, &error), TAI_ERR_INPUT);
    cr_expect_null(recording);
    cr_expect_not_null(strstr(error.message, "it is a pipe"));
}

Test(recorder, an_older_file_stays_until_there_is_a_map)
{
    const recorder_def def = {.path = path, .host = "test"};
    FILE *older = fopen(path, "w");
    cr_assert(fprintf(older, "%-*s", 100000, "{\"type\":\"teamai-recording\",") > 0 &&
              fclose(older) == 0);
    struct stat facts;
    for (int maps = 0; maps < 2; maps++) {
        recorder *again = NULL;
        cr_assert_eq(recorder_open(&def, &again, NULL), TAI_OK);
        recorder_map(maps > 0 ? again : NULL, world);
        cr_assert(recorder_close(again) && stat(path, &facts) == 0);
        cr_expect(maps > 0 ? facts.st_size > 0 && facts.st_size < 1000 : facts.st_size == 100000);
    }
}

Test(recorder, a_file_that_is_no_recording_is_refused_and_untouched)
{
    static const char *const texts[] = {"mine", "\n", "# {\"type\":\"teamai-recording\",\"ms\":0}",
                                        "{\"type\":\"teamai-recordings\"}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        FILE *mine = fopen(path, "w");
        cr_assert(fputs(texts[i], mine) >= 0 && fclose(mine) == 0);
        tai_error error;
        cr_assert_eq(recorder_open(&(recorder_def){.path = path, .host = ""}, &recording, &error),
                     TAI_ERR_INPUT, "%s", texts[i]);
        cr_expect_not_null(strstr(error.message, "exists and is not a recording"));
        cr_expect_eq(written(texts[i]), 1);
    }
}

Test(recorder, a_second_recorder_is_refused_until_the_first_has_closed)
{
    const recorder_def def = {.path = path, .host = "second"};
    recorder *second = NULL;
    tai_error error;
    record_to(path);
    cr_assert_eq(recorder_open(&def, &second, &error), TAI_ERR_REFUSED);
    cr_expect_not_null(strstr(error.message, "another recording is being written"));
    play_ms(1000);
    cr_expect(finish() && written("'host':'test'") == 1 && written("second") == 0);
    cr_expect_eq(recorder_open(&def, &recording, NULL), TAI_OK);
}

Test(recorder, humans_chat_is_kept_only_if_it_is_for_the_bots_or_all_is_asked_for)
{
    record_to(path);
    const tai_player_id ana = add_player("Ana", false, tai_vec(0, 0, 0));
    cr_expect_eq(recorder_say(recording, world, ana, "secret, with no bots"), TAI_ERR_REFUSED);
    add_player("Vesna", true, tai_vec(1, 0, 0));
    cr_expect_eq(recorder_say(recording, world, ana, "my secret is 1234"), TAI_ERR_NOT_AN_ORDER);
    cr_expect_eq(recorder_say(recording, world, ana, "follow me"), TAI_OK);
    cr_expect_eq(recorder_say(recording, world, ana, "Vesna follow Zed"), TAI_ERR_REFUSED);
    cr_assert_eq(tai_player_set_team(world, ana, TAI_TEAM_NONE), TAI_OK);
    cr_expect_eq(recorder_say(recording, world, ana, "a spectator's secret"), TAI_ERR_REFUSED);
    recorder_set_chat(recording, RECORD_ALL_CHAT);
    (void)recorder_say(recording, world, ana, "good game");
    cr_assert(finish());
    cr_expect_eq(written("secret"), 0);
    cr_expect(written("follow me") == 1 && written("follow Zed") == 1 && written("good game") == 1);
}

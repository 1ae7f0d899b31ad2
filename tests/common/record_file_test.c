#include "common/files.h"
#include "common/record_file.h"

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
static record_file *recording;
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
    (void)record_file_close(recording);
    tai_world_destroy(world);
    (void)remove(path);
}

TestSuite(record_file, .init = set_up, .fini = tear_down);

static void record_to(const char *file)
{
    const record_file_def def = {.path = file, .host = "test", .note = take_note};
    cr_assert_eq(record_file_open(&def, &recording, NULL), TAI_OK);
    record_file_begin_map(recording, world, NULL);
}

static bool finish(void)
{
    const bool whole = record_file_close(recording);
    recording = NULL;
    return whole;
}

static void play_ms(int duration_ms)
{
    for (int ms = 0; ms < duration_ms; ms += STEP_MS) {
        tai_world_step(world, STEP_MS);
        tai_recorder_step(record_file_recorder(recording), STEP_MS);
    }
}

static tai_player_id add_player(const char *name, bool is_bot, tai_vec3 position)
{
    const tai_player_def def = {.size = sizeof def, .is_bot = is_bot, .name = name};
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

Test(record_file, a_crash_loses_a_second_at_most)
{
    record_to(path);
    play_ms(2500);
    cr_expect_eq(written("{'type':'frame','ms':1500,"), 1);
}

Test(record_file, a_full_disk_gives_one_message)
{
    record_to("/dev/full");
    add_player("Odo", true, tai_vec(0, 0, 0));
    play_ms(5000);
    record_file_begin_map(recording, world, NULL);
    play_ms(5000);
    cr_expect_not(finish());
    cr_expect_eq(note_count, 1);
    cr_expect_str_eq(last_note, "recording to /dev/full has stopped: No space left on device");
}

Test(record_file, stops_short_of_a_file_size_limit_that_would_kill_the_process)
{
    struct rlimit usual;
    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    const bool lowered = setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, usual.rlim_max}) == 0;
    const record_file_def def = {.path = path, .host = "test", .note = take_note};
    (void)record_file_open(&def, &recording, NULL);
    record_file_begin_map(recording, world, NULL);
    play_ms(60000);
    const bool whole = finish();
    cr_assert(lowered && setrlimit(RLIMIT_FSIZE, &usual) == 0);
    cr_expect_not(whole);
    cr_expect_eq(note_count, 1);
    cr_expect_not_null(strstr(last_note, "the limit of 4096 bytes"));
    cr_expect_gt(written("'type':'frame'"), 50);
}

Test(record_file, refuses_a_pipe_rather_than_wait_for_it)
{
    cr_assert(remove(path) == 0 && mkfifo(path, 0600) == 0);
    tai_error error;
    const record_file_def def = {.path = path, .host = "test"};
    cr_assert_eq(record_file_open(&def, &recording, &error), TAI_ERR_INPUT);
    cr_expect_null(recording);
    cr_expect_not_null(strstr(error.message, "it is a pipe"));
}

Test(record_file, an_older_file_stays_until_there_is_a_map)
{
    const record_file_def def = {.path = path, .host = "test"};
    FILE *older = fopen(path, "w");
    cr_assert(fprintf(older, "%-*s", 100000, "{\"type\":\"teamai-recording\",") > 0 &&
              fclose(older) == 0);
    struct stat facts;
    for (int maps = 0; maps < 2; maps++) {
        record_file *again = NULL;
        cr_assert_eq(record_file_open(&def, &again, NULL), TAI_OK);
        record_file_begin_map(maps > 0 ? again : NULL, world, NULL);
        cr_assert(record_file_close(again) && stat(path, &facts) == 0);
        cr_expect(maps > 0 ? facts.st_size > 0 && facts.st_size < 1000 : facts.st_size == 100000);
    }
}

Test(record_file, a_file_that_is_no_recording_is_refused_and_untouched)
{
    static const char *const texts[] = {"mine", "\n", "# {\"type\":\"teamai-recording\",\"ms\":0}",
                                        "{\"type\":\"teamai-recordings\"}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        FILE *mine = fopen(path, "w");
        cr_assert(fputs(texts[i], mine) >= 0 && fclose(mine) == 0);
        tai_error error;
        cr_assert_eq(
            record_file_open(&(record_file_def){.path = path, .host = ""}, &recording, &error),
            TAI_ERR_INPUT, "%s", texts[i]);
        cr_expect_not_null(strstr(error.message, "exists and is not a recording"));
        cr_expect_eq(written(texts[i]), 1);
    }
}

Test(record_file, a_second_recorder_is_refused_until_the_first_has_closed)
{
    const record_file_def def = {.path = path, .host = "second"};
    record_file *second = NULL;
    tai_error error;
    record_to(path);
    cr_assert_eq(record_file_open(&def, &second, &error), TAI_ERR_REFUSED);
    cr_expect_not_null(strstr(error.message, "another recording is being written"));
    play_ms(1000);
    cr_expect(finish() && written("'host':'test'") == 1 && written("second") == 0);
    cr_expect_eq(record_file_open(&def, &recording, NULL), TAI_OK);
}

Test(record_file, the_choice_of_chat_holds_from_before_the_first_map)
{
    cr_assert_eq(record_file_open(&(record_file_def){.path = path, .host = ""}, &recording, NULL),
                 TAI_OK);
    record_file_set_chat(recording, TAI_RECORD_ALL_CHAT);
    cr_expect_null(record_file_recorder(recording));
    record_file_begin_map(recording, world, NULL);
    cr_expect(finish() && written("'chat':'all'") == 1);
}

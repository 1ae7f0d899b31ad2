/* Recordings. One that is accepted is made into a page, whose records must all be JSON and must
 * not be able to end the element that holds them. */
#include "cli/replay/page.h"
#include "common/files.h"
#include "common/record_file.h"
#include "fuzz/support/skirmish.h"
#include "fuzz/support/target.h"

#include <cJSON.h>
#include <string.h>

enum { LARGEST_PAGE = 1 << 20 };

static const char RECORDS[] = "id=\"recording\">\n";

static void check_page(void)
{
    char *page = NULL;
    size_t length = 0;
    MUST(read_file("page.html", LARGEST_PAGE, &page, &length, NULL) == TAI_OK);
    char *rest = strstr(page, RECORDS);
    MUST(rest != NULL);
    rest += strlen(RECORDS);
    char *end = strchr(rest, '<');
    MUST(end != NULL && strcmp(end, "</script>\n") == 0);
    end[-1] = '\0';
    while (rest != NULL) {
        cJSON *record = cJSON_Parse(fuzz_next_line(&rest));
        MUST(cJSON_IsObject(record));
        cJSON_Delete(record);
    }
    free(page);
}

bool fuzz_one(const uint8_t *bytes, size_t size)
{
    fuzz_write("input.jsonl", bytes, size);
    (void)remove("page.html");
    tai_error error;
    if (!fuzz_accepted(replay_write_page("input.jsonl", "page.html", REPLAY_CHAT_AS_ASKED, &error),
                       &error)) {
        return false;
    }
    check_page();
    return true;
}

static void seed_from_the_recorder(void)
{
    tai_world *world = skirmish_open(NULL, "ctf", "</script>", "\"flag\"");
    record_file *recording = NULL;
    MUST(record_file_open(&(record_file_def){.path = "made.jsonl", .host = "fuzz"}, &recording,
                          NULL) == TAI_OK);
    const tai_recorded_map field = {
        .size = sizeof field, .ground = TAI_GROUND_FIELD, .width = 3000, .height = 2000};
    record_file_begin_map(recording, world, &field);
    MUST(tai_team_set_fill(world, TAI_TEAM_RED, 2) == TAI_OK);
    for (int step = 0; step < 3; step++) {
        skirmish_play(world, 1);
        tai_recorder_step(record_file_recorder(recording), 1000);
    }
    tai_recorder_chat(record_file_recorder(recording), tai_player_in_slot(world, 0), "<!-- \\ \x1B",
                      TAI_OK);
    tai_recorder_kill(record_file_recorder(recording), tai_player_in_slot(world, 0),
                      tai_player_in_slot(world, 1));
    MUST(record_file_close(recording));
    tai_world_destroy(world);

    char *text = NULL;
    size_t length = 0;
    MUST(read_file("made.jsonl", LARGEST_PAGE, &text, &length, NULL) == TAI_OK);
    fuzz_seed(text, length);
    free(text);
}

void fuzz_make_seeds(void)
{
    fuzz_seed_files("tests/cli/replay/version1.jsonl");
    seed_from_the_recorder();
}

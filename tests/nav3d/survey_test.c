#include "lab/common/process.h"
#include "nav3d/boxes.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static rig_folder folder;
static rig_path cache;
static glob_t files;

static size_t list_files(void)
{
    globfree(&files);
    return glob(rig_folder_path(&folder, "cache/*").text, 0, NULL, &files) == 0 ? files.gl_pathc
                                                                                : 0;
}

static void make_folder(void)
{
    cr_assert_eq(rig_folder_make(&folder, NULL), TAI_OK);
    cache = rig_folder_path(&folder, "cache");
}

static void clean_up(void)
{
    boxes_close();
    globfree(&files);
    rig_folder_remove(&folder);
}

TestSuite(survey, .init = make_folder, .fini = clean_up);

static const tai_vec3 FAR_SIDE = {900, -64, 0};

/* A gap that can be jumped, or walked round by a bridge behind two walls. */
static void hall_with_a_gap(void)
{
    boxes_open(1024);
    boxes_floor(0, 448, 0);
    boxes_floor(576, 1024, 0);
    boxes_floor(448, 576, -400);
    boxes_solid(box(448, 64, -16, 576, 128, 0));
    boxes_solid(box(130, 40, 0, 960, 56, 1024));
    boxes.cache_folder = cache.text;
}

static tai_nav3d_progress survey_again(void)
{
    boxes_start();
    cr_assert_eq(boxes_survey(NULL), TAI_OK);
    return boxes_progress();
}

Test(survey, each_call_keeps_near_its_effort_and_leaves_the_game_as_it_was)
{
    hall_with_a_gap();
    boxes_mover(NAV3D_LIFT, TAI_NAV3D_BY_TOUCH, box(128, -128, 0, 256, 0, 8), tai_vec(0, 0, 200));
    boxes_start();
    boxes.movers[0].offset.z = 77;
    int calls = 0;
    for (; !boxes_progress().complete; calls++) {
        boxes.traces = 0;
        tai_nav3d_work(boxes.nav, 500, NULL);
        cr_assert_lt(boxes.traces, 2000);
        cr_assert(!boxes.bodies_hidden && !boxes.movers[0].hidden &&
                  boxes.movers[0].offset.z == 77);
    }
    cr_expect_gt(calls, 20);
}

Test(survey, the_grid_is_the_same_however_the_work_is_cut_up)
{
    hall_with_a_gap();
    boxes.cache_folder = NULL;
    const tai_nav3d_progress in_slices = survey_again();
    boxes_start();
    while (!boxes_progress().complete) {
        tai_nav3d_work(boxes.nav, UINT32_MAX, NULL);
    }
    cr_expect_eq(boxes_progress().node_count, in_slices.node_count);
    cr_expect_eq(boxes_progress().link_count, in_slices.link_count);
}

Test(survey, a_cached_grid_serves_until_the_walls_or_the_entities_change)
{
    hall_with_a_gap();
    const tai_nav3d_progress first = survey_again();
    const tai_nav3d_progress second = survey_again();
    cr_expect(!first.from_cache && second.from_cache);
    cr_expect_eq(second.link_count, first.link_count);
    cr_expect(boxes_reaches(FAR_SIDE, 5));

    boxes_solid(box(700, -128, 0, 716, -100, 100));
    cr_expect_not(survey_again().from_cache);
    cr_expect_eq(list_files(), 1);
    boxes_volume(NAV3D_HURT, box(700, -128, 0, 716, -100, 100), tai_vec(0, 0, 0));
    cr_expect_not(survey_again().from_cache);
    cr_expect_eq(list_files(), 2);
}

Test(survey, a_damaged_cache_is_replaced)
{
    static const long places[] = {0, 26, 30, 500, 20000};
    hall_with_a_gap();
    survey_again();
    cr_assert_eq(list_files(), 1);
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        FILE *file = fopen(files.gl_pathv[0], "r+b");
        cr_assert(file && fseek(file, places[i], SEEK_SET) == 0 && fputs("\x7F\x7F", file) >= 0);
        (void)fclose(file);
        cr_expect_not(survey_again().from_cache, "at byte %ld", places[i]);
    }
    cr_assert_eq(truncate(files.gl_pathv[0], 1000), 0);
    cr_expect_not(survey_again().from_cache);
    cr_expect(survey_again().from_cache);
}

Test(survey, a_cache_that_cannot_be_written_is_named_and_bots_play_on)
{
    hall_with_a_gap();
    static char nowhere[] = "/dev/null/cache";
    boxes.cache_folder = nowhere;
    boxes_start();
    tai_error error;
    cr_expect_eq(boxes_survey(&error), TAI_ERR_SYSTEM);
    cr_expect_not_null(strstr(error.message, "/dev/null/cache: Not a directory"));
    cr_expect(boxes_reaches(FAR_SIDE, 5));
}

Test(survey, jumps_that_fail_in_play_are_given_up_and_stay_so_on_the_next_map)
{
    hall_with_a_gap();
    survey_again();
    /* A grille that the survey never saw. */
    boxes_solid(box(510, -128, 60, 514, 40, 1024));
    const int start_ms = boxes.now_ms;
    cr_assert(boxes_reaches(FAR_SIDE, 60));
    const int learning_ms = boxes.now_ms - start_ms;

    boxes.solid_count--;
    survey_again();
    boxes_solid(box(510, -128, 60, 514, 40, 1024));
    cr_expect(boxes_progress().from_cache);
    const int again_ms = boxes.now_ms;
    cr_assert(boxes_reaches(FAR_SIDE, 60));
    cr_expect_lt(boxes.now_ms - again_ms, learning_ms - 1000);
}

Test(survey, one_that_is_cut_short_goes_on_from_there)
{
    hall_with_a_gap();
    boxes.cache_folder = NULL;
    const tai_nav3d_progress whole = survey_again();
    const uint32_t all_traces = boxes.traces;

    boxes.cache_folder = cache.text;
    boxes_start();
    for (boxes.traces = 0; boxes.traces < all_traces * 2 / 3;) {
        tai_nav3d_work(boxes.nav, 200, NULL);
    }
    cr_assert_not(boxes_progress().complete);
    boxes.traces = 0;
    const tai_nav3d_progress resumed = survey_again();
    cr_expect_lt(boxes.traces, all_traces / 2);
    cr_expect_eq(resumed.node_count, whole.node_count);
    cr_expect(boxes_reaches(FAR_SIDE, 5));
}

Test(survey, the_way_to_an_objective_comes_before_the_rest)
{
    boxes_open(8192);
    boxes_floor(0, 8192, 0);
    boxes.entities[0].point = tai_vec(4096, 0, 0);
    boxes_point(TAI_NAV3D_OBJECTIVE, tai_vec(7000, 0, 0));
    boxes_start();
    while (!boxes_progress().routed) {
        tai_nav3d_work(boxes.nav, 200, NULL);
    }
    const uint32_t at_first = boxes_progress().node_count;
    boxes_survey(NULL);
    cr_expect_lt(at_first, boxes_progress().node_count / 2);
}

Test(survey, a_gap_that_has_been_barred_is_given_up_whole_within_ten_seconds)
{
    hall_with_a_gap();
    survey_again();
    boxes_solid(box(440, -128, 0, 448, 40, 1024));
    boxes_send(FAR_SIDE);
    while (boxes.body.feet.x < 400) {
        boxes_step();
        cr_assert_lt(boxes.now_ms, 3000);
    }
    for (const int end_ms = boxes.now_ms + 10000; boxes.body.feet.y < 56; boxes_step()) {
        cr_assert_lt(boxes.now_ms, end_ms);
    }
}

Test(survey, more_gravity_is_noticed_and_the_gap_is_walked_round)
{
    hall_with_a_gap();
    survey_again();
    boxes.effort = 5000;
    boxes.sim.physics.gravity *= 4;
    while (boxes.now_ms < 3000) {
        boxes_step();
    }
    boxes_send(FAR_SIDE);
    for (; tai_distance(boxes.body.feet, FAR_SIDE) > 24; boxes_step()) {
        cr_assert_gt(boxes.body.feet.z, -50);
        cr_assert_lt(boxes.now_ms, 20000);
    }
}

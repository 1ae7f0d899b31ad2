/* A cache that is senseless, or whose folder is full, read-only or shared. */

#include "lab/common/process.h"
#include "nav3d/boxes.h"
#include "nav3d/cache.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const tai_vec3 FAR_SIDE = {320, 0, 0};

static rig_folder folder;

static void open_hall(void)
{
    boxes_open(384);
    boxes_floor(0, 384, 0);
    boxes.cache_folder = folder.path;
}

static void set_up(void)
{
    cr_assert_eq(rig_folder_make(&folder, NULL), TAI_OK);
    open_hall();
}

static void tear_down(void)
{
    boxes_close();
    rig_folder_remove(&folder);
}

TestSuite(navigation, .init = set_up, .fini = tear_down);

static size_t files_in_cache(void)
{
    glob_t found = {0};
    (void)glob(rig_folder_path(&folder, "*").text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void expect_only_a_message(const char *cause)
{
    boxes_start();
    tai_error error = {0};
    cr_expect_eq(boxes_survey(&error), TAI_ERR_SYSTEM);
    cr_expect(strstr(error.message, cause) && strstr(error.message, "surveyed again"), "%s",
              error.message);
    cr_expect_eq(files_in_cache(), 0);
    cr_expect(boxes_reaches(FAR_SIDE, 3));
}

Test(navigation, a_cache_that_fills_part_way_through_keeps_no_scrap)
{
    cr_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    cr_assert_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, RLIM_INFINITY}), 0);
    expect_only_a_message("File too large");
    cr_assert_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}), 0);
}

Test(navigation, a_read_only_cache_costs_only_time)
{
    /* Root may write anywhere, so it acts as the user "nobody" for a while. */
    const uid_t own = geteuid();
    cr_assert_eq(chmod(folder.path, 0555), 0);
    cr_assert(own != 0 || seteuid(65534) == 0);
    expect_only_a_message("Permission denied");
    cr_assert_eq(seteuid(own), 0);
}

static nav3d_grid grid = {.allocator = &boxes.allocator};
static nav3d_cache cache;

static bool load_grid(void)
{
    static tai_nav3d_def def;
    def = boxes_def();
    tai_vec3 spawn = boxes.entities[0].point;
    nav3d_sim sim = boxes.sim;
    sim.level = (nav3d_level){.spawns = &spawn, .spawn_count = 1};
    tai_nav3d_cache_init(&cache, &def, &sim);
    tai_nav3d_grid_release(&grid);
    tai_nav3d_grid_init(&grid, &boxes.allocator);
    return tai_nav3d_cache_load(&cache, &sim.level, &grid) == TAI_OK;
}

/* Saves the grid with its first link changed, and begins the map again. */
static bool is_believed_with_toll(float switch_cost_s)
{
    cr_assert(load_grid());
    grid.links[0].switch_cost_s = switch_cost_s;
    cr_assert_eq(tai_nav3d_cache_save(&cache, &grid, NULL), TAI_OK);
    boxes_start();
    cr_expect_eq(boxes_survey(NULL), TAI_OK);
    return boxes_progress().from_cache;
}

Test(navigation, a_cache_with_a_right_checksum_and_senseless_contents_does_no_harm)
{
    boxes_start();
    boxes_survey(NULL);
    cr_expect_not(is_believed_with_toll(-99));
    cr_expect_not(is_believed_with_toll(NAN));
    cr_expect(is_believed_with_toll(1e9F));
}

Test(navigation, a_lift_that_would_take_hours_does_not_cost_the_bots_their_graph)
{
    boxes_solid(box(256, 64, 0, 384, 128, 900));
    const int lift = boxes_mover(NAV3D_LIFT, TAI_NAV3D_BY_TOUCH, box(192, 64, 0, 256, 128, 8),
                                 tai_vec(0, 0, 892));
    boxes.sim.level.movers[lift].speed = 0.001F;
    boxes_start();
    cr_expect_eq(boxes_survey(NULL), TAI_OK);
}

/* Surveys, and then saves the grid again and again. It must find a whole one there each time. */
static bool serve_from_shared_cache(void)
{
    boxes_start();
    bool sound = boxes_survey(NULL) == TAI_OK;
    for (int round = 0; round < 100 && sound; round++) {
        sound = load_grid() && tai_nav3d_cache_save(&cache, &grid, NULL) == TAI_OK;
    }
    return sound;
}

Test(navigation, two_servers_share_one_cache_folder)
{
    const pid_t other = fork();
    cr_assert_geq(other, 0);
    const bool sound = serve_from_shared_cache();
    if (other == 0) {
        _exit(!sound);
    }
    int status = -1;
    cr_assert_eq(waitpid(other, &status, 0), other);
    cr_expect(sound && status == 0);
    cr_expect_eq(files_in_cache(), 1);
}

/* One obstacle bars a corridor, and a bot must pass it both ways to capture a flag. */
#include "course.h"
#include "fixture.h"

#define POINT_AT(class_name, x, z, keys)                                                           \
    "{ \"classname\" \"" class_name "\" \"origin\" \"" #x " 0 " #z "\" " keys " }\n"
#define POINT(class_name, x, keys) POINT_AT(class_name, x, 37, keys)
#define KEY(key, value) "\"" #key "\" \"" #value "\" "
#define FLAG(x, z, team)                                                                           \
    POINT_AT("item_ctfflag", x, z, KEY(goal_no, team) KEY(model, flag.mdl))                        \
    POINT_AT("item_ctfbase", x, z, KEY(goal_no, team) KEY(model, flag.mdl))
#define ACROSS(from, to, bottom, top)                                                              \
    {from, -COURSE_SIDE, bottom},                                                                  \
    {                                                                                              \
        to, COURSE_SIDE, top                                                                       \
    }

#define FLAGS_AT(z)                                                                                \
    POINT_AT("worldspawn", 0, 0, KEY(defaultctf, 1))                                               \
    POINT("info_ctfdetect", 0, "")                                                                 \
    POINT_AT("info_ctfspawn", -400, z, KEY(team_no, 0))                                            \
    POINT_AT("info_ctfspawn", -350, z, KEY(team_no, 1))                                            \
    POINT_AT("info_ctfspawn", -300, z, KEY(team_no, 1))                                            \
    POINT_AT("info_ctfspawn", -450, z, KEY(team_no, 1)) FLAG(-550, z, 1) FLAG(550, z, 2)
#define FLAGS FLAGS_AT(37)

static rig_folder folder;

static void tidy_up(void)
{
    server_close();
    rig_folder_remove(&folder);
}

static int team_size = 1;

static void play(const char *mod, const brush brushes[COURSE_BRUSHES], const char *entities,
                 const char *settings)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK);
    const rig_path map = rig_folder_path(&folder, "course.bsp");
    char roster[TAI_TEXT_SIZE];
    (void)snprintf(roster, sizeof roster, "[team]\nsize = %d\norders = attack\nstrategy = classic",
                   team_size);
    course_write(map.text, brushes, entities);
    server_play((hl_rig_def){.mod = mod,
                             .map = map.text,
                             .settings = settings,
                             .team_rosters = {roster, TEAM_OF(0)},
                             .seconds = 60});
}

static int captures_past(const brush brushes[COURSE_BRUSHES])
{
    play("gearbox", brushes, FLAGS, NULL);
    return logged("CapturedFlag");
}

#define EXPECT_PASSED(...) cr_assert(captures_past((brush[COURSE_BRUSHES]){__VA_ARGS__}) >= 3)

TestSuite(obstacles, .fini = tidy_up);

Test(obstacles, a_high_wall_is_reported)
{
    cr_assert(captures_past((brush[COURSE_BRUSHES]){{"func_wall", ACROSS(-32, 32, 0, 80), NULL}}) ==
              0);
    cr_assert(logged("no route leads to the blue flag") == 1);
}

Test(obstacles, a_crouch_jump)
{
    EXPECT_PASSED({"func_wall", ACROSS(-32, 32, 0, 56), NULL});
}

Test(obstacles, a_duct)
{
    EXPECT_PASSED({"func_wall", ACROSS(-48, 48, 48, COURSE_TOP), NULL});
}

Test(obstacles, a_doorway_that_teammates_share)
{
    team_size = 3;
    EXPECT_PASSED({"func_wall", {-32, -COURSE_SIDE, 0}, {32, -24, COURSE_TOP}, NULL},
                  {"func_wall", {-32, 24, 0}, {32, COURSE_SIDE, COURSE_TOP}, NULL});
    cr_assert(rig_server_result(&server, "red", "stuck_ms") < 3000);
}

Test(obstacles, ladders)
{
    EXPECT_PASSED({"func_wall", ACROSS(-64, 64, 0, 192), NULL},
                  {"func_ladder", {-68, -16, 0}, {-64, 16, 192}, NULL},
                  {"func_ladder", {64, -16, 0}, {68, 16, 192}, NULL});
}

/* A fall from the top would hurt. */
Test(obstacles, ladders_that_must_be_climbed_down_too)
{
    play("gearbox",
         (brush[COURSE_BRUSHES]){{"func_wall", ACROSS(-64, 64, 0, 240), NULL},
                                 {"func_ladder", ACROSS(-68, -64, 0, 240), NULL},
                                 {"func_ladder", ACROSS(64, 68, 0, 240), NULL}},
         FLAGS, NULL);
    cr_assert(logged("CapturedFlag") >= 3 && rig_server_result(&server, "red", "stuck_ms") == 0);
}

/* Ladders line the way down from a bank, and catch whoever drops from it. */
Test(obstacles, a_drop_between_ladders)
{
    play("gearbox",
         (brush[COURSE_BRUSHES]){{"func_wall", ACROSS(-600, 0, 0, 160), NULL},
                                 {"func_wall", ACROSS(64, 96, 100, COURSE_TOP), NULL},
                                 {"func_ladder", ACROSS(0, 20, 0, 160), NULL},
                                 {"func_ladder", ACROSS(44, 64, 100, 160), NULL}},
         FLAGS_AT(197), NULL);
    cr_assert(logged("CapturedFlag") >= 3 && rig_server_result(&server, "red", "stuck_ms") == 0);
}

Test(obstacles, a_thick_wall_that_a_button_sinks_into_the_floor)
{
    EXPECT_PASSED(
        {"func_door", ACROSS(-48, 48, 0, 160),
         KEY(angle, -2) KEY(lip, -1) KEY(speed, 200) KEY(targetname, wall) KEY(spawnflags, 32)},
        {"func_button", {-240, 60, 44}, {-224, 64, 60}, KEY(target, wall) KEY(spawnflags, 1)});
}

Test(obstacles, the_long_jump_is_used)
{
    const brush none[COURSE_BRUSHES] = {{0}};
    const int running = captures_past(none);
    tidy_up();
    play("gearbox", none, FLAGS POINT("item_longjump", -500, ""), NULL);
    cr_assert(logged("CapturedFlag") > running, "%d against %d", logged("CapturedFlag"), running);
}

Test(obstacles, lifts)
{
    EXPECT_PASSED({"func_wall", ACROSS(-64, 64, 0, 160), NULL},
                  {"func_plat", ACROSS(-160, -64, 0, 160), NULL},
                  {"func_plat", ACROSS(64, 160, 0, 160), NULL});
}

Test(obstacles, a_breakable)
{
    EXPECT_PASSED({"func_breakable", ACROSS(-8, 8, 0, COURSE_TOP), KEY(health, 30)});
}

Test(obstacles, breakable_planks_over_a_deadly_floor)
{
    play("gearbox",
         (brush[COURSE_BRUSHES]){{"func_wall", ACROSS(-600, -200, 0, 160), NULL},
                                 {"func_wall", ACROSS(200, 600, 0, 160), NULL},
                                 {"trigger_hurt", ACROSS(-200, 200, 0, 4), KEY(dmg, 1000)},
                                 {"func_breakable", ACROSS(-200, 200, 152, 160), KEY(health, 30)}},
         FLAGS_AT(197), NULL);
    cr_assert(logged("CapturedFlag") >= 3);
}

Test(obstacles, a_door_to_use)
{
    EXPECT_PASSED(
        {"func_wall", ACROSS(-8, 8, 112, COURSE_TOP), NULL},
        {"func_door", ACROSS(-8, 8, 0, 112), KEY(angle, -1) KEY(wait, 2) KEY(spawnflags, 256)});
}

Test(obstacles, a_door_with_buttons)
{
    EXPECT_PASSED(
        {"func_wall", ACROSS(-8, 8, 112, COURSE_TOP), NULL},
        {"func_door", ACROSS(-8, 8, 0, 112), KEY(angle, -1) KEY(wait, 3) KEY(targetname, door)},
        {"func_button", {-140, 60, 44}, {-124, 64, 60}, KEY(target, door) KEY(spawnflags, 1)},
        {"func_button", {124, 60, 44}, {140, 64, 60}, KEY(target, door) KEY(spawnflags, 1)});
}

#define ROTATING_DOOR(flags)                                                                       \
    {                                                                                              \
        "func_door_rotating", {-4, 0, 0}, {4, 2 * COURSE_SIDE - 8, COURSE_TOP},                    \
            "\"origin\" \"0 -60 0\" " KEY(distance, 90) KEY(wait, 2) KEY(spawnflags, flags)        \
    }

Test(obstacles, a_rotating_door)
{
    EXPECT_PASSED(ROTATING_DOOR(0));
}

Test(obstacles, a_rotating_door_to_use)
{
    EXPECT_PASSED(ROTATING_DOOR(256));
}

Test(obstacles, a_rotating_door_that_opens_one_way)
{
    EXPECT_PASSED(ROTATING_DOOR(16));
}

#define CORNER(x, name, next)                                                                      \
    POINT_AT("path_corner", x, 8, KEY(targetname, name) KEY(target, next) KEY(wait, 1.5))

Test(obstacles, a_train_over_a_deadly_floor)
{
    play("gearbox",
         (brush[COURSE_BRUSHES]){
             {"trigger_hurt", ACROSS(-200, 200, 0, 4), KEY(dmg, 1000)},
             {"func_train", ACROSS(-64, 64, 0, 16), KEY(target, near) KEY(speed, 200)}},
         FLAGS CORNER(-200, near, far) CORNER(200, far, near), NULL);
    cr_assert(logged("CapturedFlag") >= 2 && rig_server_result(&server, "red", "deaths") == 0);
}

/* The way leads over a bank, under a wall, and out over the far bank. */
Test(obstacles, a_dive)
{
    play("gearbox",
         (brush[COURSE_BRUSHES]){{"func_wall", ACROSS(-600, -160, 0, 160), NULL},
                                 {"func_wall", ACROSS(160, 600, 0, 160), NULL},
                                 {"func_wall", ACROSS(-16, 16, 96, COURSE_TOP), NULL},
                                 {"func_water", ACROSS(-160, 160, 0, 150), KEY(skin, -3)}},
         FLAGS_AT(197), NULL);
    cr_assert(logged("CapturedFlag") >= 2);
}

Test(obstacles, updraughts)
{
    EXPECT_PASSED({"func_wall", ACROSS(-64, 64, 0, 160), NULL},
                  {"trigger_push", ACROSS(-160, -64, 0, 128), KEY(angle, -1) KEY(speed, 1400)},
                  {"trigger_push", ACROSS(64, 160, 0, 128), KEY(angle, -1) KEY(speed, 1400)});
}

Test(obstacles, a_wind_on_each_side)
{
    EXPECT_PASSED(
        {"trigger_push", {-200, 0, 0}, {200, COURSE_SIDE, 128}, KEY(angle, 360) KEY(speed, 600)},
        {"trigger_push",
         {-200, -COURSE_SIDE, 0},
         {200, -32, 128},
         KEY(angle, 180) KEY(speed, 600)});
}

Test(obstacles, a_wall_charger_is_drained)
{
    play("valve", (brush[COURSE_BRUSHES]){{"func_recharge", {200, 56, 32}, {232, 64, 80}, NULL}},
         POINT_AT("worldspawn", 0, 0, "") POINT("info_player_deathmatch", -400, ""),
         "teamai_trace 1");
    cr_assert(logged("message Battery to 1: 30") > 0);
}

/* One obstacle bars a corridor, and a bot must pass it both ways to capture a flag. */
#include "course.h"
#include "fixture.h"

#define POINT(class_name, x, keys)                                                                 \
    "{ \"classname\" \"" class_name "\" \"origin\" \"" #x " 0 37\" " keys " }\n"
#define KEY(key, value) "\"" #key "\" \"" #value "\" "
#define FLAG(x, team)                                                                              \
    POINT("item_ctfflag", x, KEY(goal_no, team) KEY(model, flag.mdl))                              \
    POINT("item_ctfbase", x, KEY(goal_no, team) KEY(model, flag.mdl))
#define ACROSS(from, to, bottom, top)                                                              \
    {from, -COURSE_SIDE, bottom},                                                                  \
    {                                                                                              \
        to, COURSE_SIDE, top                                                                       \
    }

static const char FLAGS[] = POINT("worldspawn", 0, KEY(defaultctf, 1))
    POINT("info_ctfdetect", 0, "") POINT("info_ctfspawn", -400, KEY(team_no, 0))
        POINT("info_ctfspawn", -450, KEY(team_no, 1)) FLAG(-550, 1) FLAG(550, 2);

static rig_folder folder;

static void tidy_up(void)
{
    server_close();
    rig_folder_remove(&folder);
}

static void play(const char *mod, const brush brushes[COURSE_BRUSHES], const char *entities,
                 const char *settings)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK);
    const rig_path map = rig_folder_path(&folder, "course.bsp");
    course_write(map.text, brushes, entities);
    server_play((hl_rig_def){.mod = mod,
                             .map = map.text,
                             .settings = settings,
                             .team_rosters = {TEAM_OF(1) "orders = attack", TEAM_OF(0)},
                             .seconds = 60});
}

static int captures_past(const brush brushes[COURSE_BRUSHES])
{
    play("gearbox", brushes, FLAGS, NULL);
    return logged("CapturedFlag");
}

#define EXPECT_PASSED(...) cr_assert(captures_past((brush[COURSE_BRUSHES]){__VA_ARGS__}) >= 2)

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

Test(obstacles, ladders)
{
    EXPECT_PASSED({"func_wall", ACROSS(-64, 64, 0, 192), NULL},
                  {"func_ladder", {-68, -16, 0}, {-64, 16, 192}, NULL},
                  {"func_ladder", {64, -16, 0}, {68, 16, 192}, NULL});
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

Test(obstacles, a_wall_charger_is_drained)
{
    play("valve", (brush[COURSE_BRUSHES]){{"func_recharge", {200, 56, 32}, {232, 64, 80}, NULL}},
         POINT("worldspawn", 0, "") POINT("info_player_deathmatch", -400, ""), "teamai_trace 1");
    cr_assert(logged("message Battery to 1: 30") > 0);
}

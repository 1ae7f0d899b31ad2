/* A lone bot in a room of boxes, with machinery between two flags. */
#include "blockout.h"
#include "fixture.h"

#define MACHINE(name) TEAMAI_SOURCE_DIR "/tests/hosts/quake2/machines/" name ".bsp"

static void clean_up(void)
{
    close_server();
    blockout_remove();
}

TestSuite(machines, .fini = clean_up, .timeout = 100);

static q2_server_def alone_on(const char *map, const char *rest_of_roster)
{
    static char roster[TAI_TEXT_SIZE];
    (void)snprintf(roster, sizeof roster, "[team]\nsize = 1\n%s", rest_of_roster);
    return (q2_server_def){.game = "ctf",
                           .map = map,
                           .team_rosters = {roster, "[team]\nsize = 0\ndisable = hooking"},
                           .seed = 1,
                           .seconds = 300};
}

static int captures(void)
{
    return logged("captured the BLUE flag");
}

/* The hook is off, since it would get over any pit and up to any ledge. */
static void expect_captures(const char *map, int least)
{
    play(alone_on(map, "disable = hooking"));
    cr_expect_geq(captures(), least, "%d captures on %s", captures(), map);
    cr_expect_leq(rig_server_result(&server, "red", "deaths"), 1, "%s", map);
    cr_expect_lt(rig_server_result(&server, "red", "stalled_ms"), 3000, "%s", map);
    cr_expect_eq(logged("warning"), 0, "%s", map);
}

Test(machines, each_is_worked)
{
    static const char *const maps[] = {
        MACHINE("btn_call"),   MACHINE("btn_plat"), MACHINE("btn_shoot"), MACHINE("door_once"),
        MACHINE("door_timer"), MACHINE("elevator"), MACHINE("gap_lava"),  MACHINE("gap_wall")};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        expect_captures(maps[i], 15);
    }
}

Test(machines, a_ledge_is_reached_by_grapple_and_not_without)
{
    play(alone_on(MACHINE("grapple"), ""));
    cr_expect_geq(captures(), 15);
    cr_expect_lt(rig_server_result(&server, "red", "stalled_ms"), 3000);
    play(alone_on(MACHINE("grapple"), "disable = hooking"));
    cr_expect_eq(captures(), 0);
}

Test(machines, a_jump_is_given_up_when_gravity_grows)
{
    q2_server_def def = alone_on(MACHINE("gap_lava"), "disable = hooking");
    def.seconds = 0;
    def.settings = "set teamai_speed 40";
    start(def);
    AWAIT(captures() >= 2);
    rig_process_type(&server.process, "sv_gravity 1400");
    const int before = captures();
    AWAIT(captures() >= before + 8);
    cr_expect_leq(logged("does a back flip"), 1);
}

/* Other combinations */

static const tai_box DOORWAY = {{0, -64, 0}, {16, 64, 128}};

/* The floor is at 0 and ends at `pit`, to either side of x = 0. */
static void hall(float pit, const char *blue_flag)
{
    blockout_open(box(-768, -256, -256, 768, 256, 640));
    blockout_solid(box(-768, -256, -256, -pit, 256, 0));
    blockout_solid(box(pit, -256, -256, 768, 256, 0));
    blockout_brush(box(-pit, -256, -256, pit, 256, -200), "trigger_hurt dmg=1000");
    blockout_point("info_player_deathmatch origin=-680,120,32");
    blockout_point("info_player_team1 origin=-680,-120,32");
    blockout_point("item_flag_team1 origin=-560,0,32");
    blockout_point(blue_flag);
}

static void divided_hall(void)
{
    hall(0, "item_flag_team2 origin=640,0,32");
    blockout_solid(box(0, -256, 0, 16, -64, 640));
    blockout_solid(box(0, 64, 0, 16, 256, 640));
    blockout_solid(box(0, -64, 128, 16, 64, 640));
}

static void hall_with_a_pit(void)
{
    hall(224, "item_flag_team2 origin=640,0,32");
}

static void button(float x, float z, const char *keys)
{
    char all[TAI_TEXT_SIZE];
    (void)snprintf(all, sizeof all, "func_button angle=90 %s", keys);
    blockout_brush(box(x, 248, z + 32, x + 32, 256, z + 64), all);
}

Test(machines, a_door_behind_a_slow_relay)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=2");
    blockout_point("trigger_relay targetname=relay target=door delay=1.5");
    button(-300, 0, "target=relay");
    button(300, 0, "target=relay");
    expect_captures(blockout_write(), 12);
}

Test(machines, a_counter_of_a_button_a_target_and_a_trigger)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=-1");
    blockout_point("trigger_counter targetname=count target=door count=3");
    button(-300, 0, "target=count wait=-1");
    button(-500, 400, "target=count wait=-1 health=1");
    blockout_brush(box(-100, -256, 0, -36, -192, 64), "trigger_once target=count");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_button_that_counts_three_times)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=-1");
    blockout_point("trigger_counter targetname=count target=door count=3");
    button(-300, 0, "target=count wait=0.5");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_button_in_a_locked_closet_up_a_called_lift)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=-1");
    blockout_solid(box(-300, 96, 0, 0, 256, 200));
    blockout_solid(box(-200, 96, 200, 0, 128, 640));
    blockout_brush(box(-396, 160, -16, -300, 256, 200),
                   "func_door angle=-2 lip=16 targetname=lift wait=1");
    blockout_brush(box(-200, 128, 200, -184, 256, 640),
                   "func_door angle=-1 targetname=closet wait=-1");
    button(-480, 0, "target=lift wait=1");
    button(-700, 0, "target=closet");
    button(-100, 200, "target=door");
    expect_captures(blockout_write(), 20);
}

Test(machines, a_door_that_is_shot_open_from_the_far_end)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=1");
    blockout_brush(box(-768, -8, 500, -760, 8, 516),
                   "func_button angle=180 target=door health=1 wait=1");
    blockout_brush(box(760, -8, 500, 768, 8, 516), "func_button target=door health=20 wait=1");
    expect_captures(blockout_write(), 12);
}

Test(machines, a_wall_that_an_item_removes)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_wall targetname=wall");
    blockout_point("ammo_cells origin=-100,200,32 killtarget=wall");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_trigger_that_a_button_turns_on_and_a_key_unlocks)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=-1");
    blockout_brush(box(-64, -64, 0, -8, 64, 128),
                   "trigger_multiple spawnflags=4 targetname=mat target=lock");
    blockout_point("trigger_key targetname=lock item=key_red_key target=door");
    blockout_point("key_red_key origin=-300,-200,32");
    button(-700, 0, "target=mat wait=-1");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_door_that_a_timer_opens_now_and_then)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door wait=2");
    blockout_point("func_timer spawnflags=1 wait=5 target=door");
    expect_captures(blockout_write(), 20);
}

Test(machines, a_door_that_toggles)
{
    divided_hall();
    blockout_brush(DOORWAY, "func_door angle=-1 targetname=door spawnflags=32");
    blockout_point("trigger_always target=door delay=100");
    button(-300, 0, "target=door");
    button(300, 0, "target=door");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_door_that_swings_at_whoever_comes_and_would_crush)
{
    divided_hall();
    blockout_solid(box(0, 16, 0, 16, 64, 128));
    blockout_brush(box(-4, 0, 0, 4, 80, 128),
                   "func_door_rotating origin=8,-64,0 distance=90 dmg=100 wait=1");
    expect_captures(blockout_write(), 20);
}

Test(machines, a_laser_that_a_button_turns_off)
{
    divided_hall();
    blockout_solid(box(0, -64, 60, 16, 64, 128));
    blockout_point("target_laser origin=8,-62,20 angle=90 spawnflags=1 dmg=500 targetname=beam");
    button(-300, 0, "target=beam");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_bridge_that_slides_out)
{
    hall_with_a_pit();
    blockout_brush(box(-672, -48, -24, -224, 48, -8),
                   "func_door lip=2 speed=150 targetname=bridge wait=4");
    button(-300, 0, "target=bridge");
    button(300, 0, "target=bridge");
    expect_captures(blockout_write(), 12);
}

Test(machines, a_bridge_that_appears)
{
    hall_with_a_pit();
    blockout_brush(box(-224, -48, -16, 224, 48, 0), "func_wall spawnflags=1 targetname=bridge");
    button(-300, 0, "target=bridge");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_drawbridge)
{
    hall_with_a_pit();
    blockout_brush(box(-8, -48, 0, 8, 48, 448), "func_door_rotating origin=224,0,-8 spawnflags=130 "
                                                "distance=90 speed=60 wait=-1 targetname=bridge");
    button(-300, 0, "target=bridge");
    expect_captures(blockout_write(), 25);
}

Test(machines, a_ferry_that_a_button_starts)
{
    hall_with_a_pit();
    blockout_brush(box(-224, 128, -16, -96, 256, 0),
                   "func_train targetname=ferry target=near speed=200");
    blockout_point("path_corner origin=-224,128,-16 targetname=near target=far wait=1");
    blockout_point("path_corner origin=96,128,-16 targetname=far target=near wait=1");
    button(-400, 0, "target=ferry");
    expect_captures(blockout_write(), 12);
}

Test(machines, an_elevator_with_three_floors)
{
    hall(0, "item_flag_team2 origin=640,0,432");
    blockout_solid(box(400, -256, 184, 768, 256, 200));
    blockout_solid(box(400, -256, 384, 768, 256, 400));
    blockout_brush(box(272, 128, -8, 400, 256, 8), "func_train targetname=car target=f0 speed=200");
    blockout_point("trigger_elevator targetname=motor target=car");
    blockout_point("path_corner origin=272,128,-8 targetname=f0 wait=-1");
    blockout_point("path_corner origin=272,128,184 targetname=f1 wait=-1");
    blockout_point("path_corner origin=272,128,384 targetname=f2 wait=-1");
    button(200, 0, "target=motor pathtarget=f0 wait=1");
    button(320, 0, "target=motor pathtarget=f1 wait=1");
    button(320, 200, "target=motor pathtarget=f2 wait=1");
    blockout_point("item_health_large origin=600,0,432");
    expect_captures(blockout_write(), 8);
}

Test(machines, a_hatch_to_a_cellar)
{
    hall(0, "item_flag_team2 origin=640,0,32");
    blockout_solid(box(300, -256, 0, 316, 256, 120));
    for (int step = 1; step <= 4; step++) {
        blockout_solid(box(100 + 40 * (float)step, -256, 0, 300, -128, 30 * (float)step));
    }
    blockout_solid(box(300, -256, 104, 400, 256, 120));
    blockout_solid(box(496, -256, 104, 768, 256, 120));
    blockout_solid(box(400, -256, 104, 496, 160, 120));
    blockout_brush(box(400, 160, 104, 496, 256, 120), "func_door angle=0 targetname=hatch wait=3");
    button(320, 120, "target=hatch");
    blockout_point("misc_teleporter origin=700,-200,16 target=home");
    blockout_point("misc_teleporter_dest origin=-400,-200,16 targetname=home");
    expect_captures(blockout_write(), 15);
}

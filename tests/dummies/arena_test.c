#include "dummies/drill.h"
#include "hosts/arena/stage.h"

static match_stage stage;
static uint32_t now_ms;

static void run(int ms)
{
    play_until(&stage, now_ms += ms);
}

static int shots(void)
{
    return (int)body_named(&stage, "Hunter")->ready_ms;
}

Test(arena, dummies_pass_the_drill)
{
    static const char hall[] = "####################\n"
                               "#r.......#........b#\n"
                               "#R.......#........B#\n"
                               "#..................#\n"
                               "#..................#\n"
                               "####################\n";
    stage_match(&stage, (match_plan){.grid = hall, .sizes = {1, 1}});
    cr_assert_eq(tai_team_set_fill(stage.match->bridge.world, TAI_TEAM_BLUE, 0), TAI_OK);
    const float tile = 2 * ARENA_BODY_RADIUS;
    drill_dummies(&(drill_ground){.world = stage.match->bridge.world,
                                  .run = run,
                                  .shots = shots,
                                  .post = tai_vec(18 * tile, 3 * tile, 0),
                                  .butt = tai_vec(6 * tile, 4 * tile, 0),
                                  .radius = tile});
    strike_match(&stage);
}

#include "dummies/drill.h"
#include "hosts/arena/fixture.h"

static match_fixture fixture;
static uint32_t now_ms;

static void run(int ms)
{
    play_until(&fixture, now_ms += ms);
}

static int shots(void)
{
    return (int)body_named(&fixture, "Hunter")->ready_ms;
}

Test(arena, dummies_pass_the_drill)
{
    static const char hall[] = "####################\n"
                               "#r.......#........b#\n"
                               "#R.......#........B#\n"
                               "#..................#\n"
                               "#..................#\n"
                               "####################\n";
    open_match(&fixture, (match_plan){.grid = hall, .sizes = {1, 1}});
    cr_assert_eq(tai_team_set_fill(fixture.match->bridge.world, TAI_TEAM_BLUE, 0), TAI_OK);
    const float tile = 2 * ARENA_BODY_RADIUS;
    drill_dummies(&(drill_ground){.world = fixture.match->bridge.world,
                                  .run = run,
                                  .shots = shots,
                                  .post = tai_vec(18 * tile, 3 * tile, 0),
                                  .butt = tai_vec(6 * tile, 4 * tile, 0),
                                  .radius = tile});
    close_match(&fixture);
}

/* Rounds of gunplay. Each site is in a room with a door to the west, and one to the other site. */
#include "support/observe.h"

#include <string.h>

static prop *sites[2], *bomb;

TestSuite(rounds, .fini = stage_close);

static void open_with(const char *roster, uint64_t seed)
{
    stage_open((stage_def){.mode = "bomb",
                           .strategy = "adaptive",
                           .roster = roster,
                           .seed = seed,
                           .gunplay = true,
                           .space = TAI_SPACE_TOP_DOWN});
    sites[0] = stage_objective("site A", TAI_OBJECTIVE_USE, BLUE, 1, at(7300, 300));
    sites[1] = stage_objective("site B", TAI_OBJECTIVE_USE, BLUE, 1, at(7300, 4700));
    bomb = stage_objective("bomb", TAI_OBJECTIVE_CARRY, TAI_TEAM_NONE, 0, at(0, 0));
    stage_wall(1500, 1150, 7550, 3850);
    stage_wall(6250, -100, 6450, 750);
    stage_wall(6250, 4250, 6450, 5100);
    stage_floor(8000, 5000);
    stage.match.blast_radius = 2000;
    stage.match.defuse_s = 10;
    stage.match.tool_defuse_s = 5;
}

static void plant(prop *site, float fuse_s, float heard_within)
{
    bomb->facts.disabled = sites[0]->facts.disabled = sites[1]->facts.disabled = true;
    site->facts.disabled = false;
    site->facts.owner = RED;
    site->facts.heard_within = heard_within;
    stage_drop(site, site->home);
    stage.match.fuse_remaining_s = fuse_s;
}

static bool is_inside(const actor *player)
{
    return player->facts.position.x > 6450;
}

static bool has_reason(const actor *bot, const char *reason)
{
    return strcmp(info_of(bot).task_reason, reason) == 0;
}

static int gap_in_a_retake_ms(const char *roster, float fuse_s)
{
    open_with(roster, 0);
    const actor *near = stage_bot(BLUE, "A", at(4000, 600));
    const actor *far = stage_bot(BLUE, "B", at(1000, 600));
    stage_step();
    plant(sites[0], fuse_s, 0);
    STAGE_AWAIT(30000, is_inside(near));
    const int first_ms = stage.now_ms;
    STAGE_AWAIT(30000, is_inside(far));
    return stage.now_ms - first_ms;
}

Test(rounds, a_site_is_retaken_together_unless_the_fuse_is_short)
{
    cr_expect_lt(gap_in_a_retake_ms(NULL, 60), 2500);
    cr_expect_gt(gap_in_a_retake_ms(NULL, 19), 5000);
    cr_expect_gt(gap_in_a_retake_ms("disable = executes", 60), 5000);
}

/* A bit for each play that shows in some round of that length; 0 is endless. */
static unsigned plays_seen(float round_s)
{
    static const char *const plays[] = {"rushing in", "going in from two sides",
                                        "drawing the guards away", "taking it slowly"};
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        open_with(NULL, seed);
        stage.match.round_remaining_s = round_s;
        stage_bots(RED, "ABCDE");
        stage_take(bomb, stage_actor("C"));
        while (!intent_of(stage_actor("C")).use) {
            REQUIRE(stage.now_ms < 70000);
            stage_run(500);
            for (int i = 0; i < 5 * 4; i++) {
                seen |= (unsigned)has_reason(&stage.actors[i / 4], plays[i % 4]) << i % 4;
            }
        }
    }
    return seen;
}

Test(rounds, attackers_vary_their_play_and_always_plant)
{
    cr_expect_eq(plays_seen(0), 15);
}

Test(rounds, attackers_do_not_take_it_slowly_in_a_short_round)
{
    cr_expect_eq(plays_seen(50), 7);
}

Test(rounds, the_bombs_guards_stand_apart_and_away_from_it_and_face_no_wall)
{
    open_with(NULL, 0);
    const actor *guards[] = {stage_bot(RED, "A", at(7200, 300)),
                             stage_bot(RED, "B", at(7300, 300))};
    stage_human(BLUE, "X", at(500, 2500));
    stage_step();
    plant(sites[0], 40, 0);
    stage_run(6000);
    for (int i = 0; i < 2; i++) {
        cr_expect(has_reason(guards[i], "holding an angle"), "%s", info_of(guards[i]).task_reason);
        const tai_vec3 ahead =
            tai_add(guards[i]->facts.position, tai_scale(intent_of(guards[i]).aim, 300));
        cr_expect(is_inside(guards[i]) && stage_line_clear(guards[i]->facts.position, ahead));
        cr_expect_gt(distance_to(guards[i], sites[0]->home), 300);
    }
    cr_expect_gt(distance_to(guards[0], guards[1]->facts.position), 150);
}

Test(rounds, a_bomb_that_nobody_saw_planted_must_be_searched_for)
{
    tai_vec3 after_2_s[2];
    for (int site = 0; site < 2; site++) {
        open_with(NULL, 0);
        const actor *bot = stage_bot(BLUE, "A", at(7800, 2300));
        stage_step();
        plant(sites[site], 90, 700);
        stage_run(2000);
        after_2_s[site] = bot->facts.position;
        cr_expect(has_reason(bot, "looking for the bomb"));
        STAGE_AWAIT(40000, intent_of(bot).use);
        cr_expect_lt(distance_to(bot, sites[site]->home), 100);
    }
    cr_expect_eq(tai_distance(after_2_s[0], after_2_s[1]), 0);
}

Test(rounds, both_sides_leave_the_blast)
{
    open_with(NULL, 0);
    const actor *guard = stage_bot(RED, "A", at(7200, 300));
    const actor *late = stage_bot(BLUE, "B", at(7800, 1900));
    stage_step();
    plant(sites[0], 4, 0);
    STAGE_AWAIT(500, has_reason(late, "it is too late to defuse") &&
                         has_reason(guard, "the bomb is about to go off"));
    STAGE_AWAIT(7000, distance_to(guard, sites[0]->home) > 1900 &&
                          distance_to(late, sites[0]->home) > 1900);
}

Test(rounds, an_attacker_who_cannot_plant_in_time_saves_its_gun)
{
    open_with(NULL, 0);
    const actor *bot = stage_bot(RED, "A", at(1000, 600));
    stage_take(bomb, bot);
    stage.match.round_remaining_s = 6;
    STAGE_AWAIT(1000, has_reason(bot, "it is too late to plant"));
}

Test(rounds, a_guard_leaves_in_good_time_unless_an_enemy_could_still_defuse)
{
    for (int near = 0; near < 2; near++) {
        open_with(NULL, 0);
        actor *guard = stage_bot(RED, "A", at(7200, 300));
        const actor *enemy = stage_human(BLUE, "X", near ? at(7800, 700) : at(500, 2500));
        guard->pinned = true;
        plant(sites[0], 30, 0);
        for (int step = 0; step < 100; step++) {
            stage.match.fuse_remaining_s = step < 50 ? 30 : 7;
            tai_player_report_spotted(stage.world, enemy->id, RED);
            stage_step();
        }
        cr_expect_neq(has_reason(guard, "the bomb is about to go off"), near);
    }
}

/* What makes a bot look human, each beside the same bot with that switched off. */
#include "support/observe.h"

TestSuite(manners, .fini = stage_close);

static actor *bot;
static actor *enemy;

/* Bot A stands pinned at the origin, facing along x. */
static void meet(const char *roster, tai_vec3 enemy_position)
{
    stage_open((stage_def){.mode = "tdm", .roster = roster, .with_manners = true});
    bot = stage_bot(RED, "A", at(0, 0));
    bot->pinned = true;
    enemy = stage_human(BLUE, "E", enemy_position);
}

static bool notices(const char *roster, tai_vec3 position)
{
    meet(roster, position);
    stage_step();
    return targets(bot, enemy);
}

Test(manners, the_game_caps_the_field_of_view)
{
    cr_expect(notices("skill = 7", at(600, 1000)));
    cr_expect_not(notices("skill = 7", at(550, 1000)));
    cr_expect(notices("skill = 7\ndisable = facing", at(-1000, 0)));
}

static bool is_alerted(const char *roster, bool by_pain)
{
    meet(roster, at(-500, 0));
    stage_step();
    if (by_pain) {
        tai_player_report_damage(stage.world, bot->id, enemy->id);
    } else {
        tai_player_report_noise(stage.world, enemy->id, 700);
    }
    stage_run(100);
    return targets(bot, enemy);
}

Test(manners, hearing_and_pain_can_be_switched_off)
{
    cr_expect(is_alerted("disable = pain", false));
    cr_expect_not(is_alerted("disable = hearing", false));
    cr_expect(is_alerted("disable = hearing", true));
    cr_expect_not(is_alerted("disable = pain", true));
}

/* The farthest that the aim moves in one step, between those times. */
static float largest_jerk(const char *roster, int from_ms, int to_ms)
{
    meet(roster, at(700, 700));
    stage_run(from_ms);
    float largest = 0;
    while (stage.now_ms < to_ms) {
        const tai_vec3 before = intent_of(bot).aim;
        stage_step();
        largest = fmaxf(largest, tai_distance(before, intent_of(bot).aim));
    }
    return largest;
}

Test(manners, the_view_turns_and_drifts_rather_than_jumps)
{
    cr_expect_lt(largest_jerk("", 100, 1000), 0.2F);
    cr_expect_gt(largest_jerk("disable = turning", 100, 1000), 0.6F);
    cr_expect_lt(largest_jerk("", 1000, 3000), 0.04F);
    cr_expect_gt(largest_jerk("disable = drift", 1000, 3000), 0.1F);
}

static int hops_in_a_fight(const char *roster)
{
    meet(roster, at(700, 0));
    int hops = 0;
    for (; stage.now_ms < 5000; stage_step()) {
        hops += intent_of(bot).hop;
        bot->facts.position.y = (float)(stage.now_ms % 400); /* or it would hop to get free */
    }
    return hops;
}

Test(manners, it_hops_in_fights)
{
    cr_expect_geq(hops_in_a_fight(""), 5);
    cr_expect_eq(hops_in_a_fight("disable = hopping"), 0);
}

static float rocket_pitch(const char *roster)
{
    meet(roster, at(700, 0));
    bot->facts.weapon = ROCKET;
    bot->facts.weapons = 1U << ROCKET;
    stage_run(1000);
    return intent_of(bot).aim.z;
}

Test(manners, rockets_go_at_the_feet)
{
    cr_expect_lt(rocket_pitch("[bot A]\naccuracy = 5"), -0.04F);
    cr_expect_gt(rocket_pitch("disable = splash\n[bot A]\naccuracy = 5"), -0.02F);
}

typedef struct vigil {
    float walked, strayed, looked;
} vigil;

static vigil hold_a_post(const char *roster)
{
    stage_open((stage_def){.mode = "tdm", .roster = roster, .with_manners = true});
    stage_floor(2000, 2000);
    bot = stage_bot(RED, "A", at(1000, 1000));
    actor *human = stage_human(RED, "H", at(1000, 1000));
    stage_step();
    tai_player_say(stage.world, human->id, "A hold");
    human->facts.position = at(100, 100);
    stage_run(2000);
    vigil seen = {0};
    while (stage.now_ms < 40000) {
        const tai_vec3 place = bot->facts.position;
        const tai_vec3 aim = intent_of(bot).aim;
        stage_step();
        seen.walked += distance_to(bot, place);
        seen.looked += tai_distance(aim, intent_of(bot).aim);
        seen.strayed = fmaxf(seen.strayed, distance_to(bot, at(1000, 1000)));
    }
    return seen;
}

Test(manners, a_waiting_bot_shifts_and_looks_about_but_keeps_its_post)
{
    const vigil lively = hold_a_post("");
    cr_expect(lively.walked > 400 && lively.strayed < 250, "%g, %g", lively.walked, lively.strayed);
    cr_expect_gt(lively.looked, 3);
    const vigil still = hold_a_post("disable = shifting, gaze");
    cr_expect(still.walked == 0 && still.looked == 0);
}

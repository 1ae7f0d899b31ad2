#include "support/observe.h"

TestSuite(senses, .fini = stage_close);

/* A bot at the origin that cannot move, and so keeps looking along x, where it wants to go. */
static actor *sentry(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_objective("goal", TAI_OBJECTIVE_USE, BLUE, 0, at(90000, 0));
    actor *bot = stage_bot(RED, "A", at(0, 0));
    bot->pinned = true;
    return bot;
}

static bool notices(const char *roster, float degrees, float distance)
{
    const actor *bot = sentry(roster);
    const float angle = degrees * 3.14159265F / 180;
    const actor *enemy = stage_human(BLUE, "E", at(distance * cosf(angle), distance * sinf(angle)));
    stage_run(300);
    return targets(bot, enemy);
}

Test(senses, the_field_of_view_widens_with_skill)
{
    cr_expect(notices("skill = 1", 43, 1000) && !notices("skill = 1", 47, 1000));
    cr_expect(notices("skill = 5", -88, 1000) && !notices("skill = 5", -92, 1000));
    cr_expect(notices("skill = 6", 100, 1000) && !notices("skill = 7", 104, 1000));
}

Test(senses, sight_has_a_range_and_touch_needs_no_sight)
{
    cr_expect(notices(NULL, 0, 3500) && !notices(NULL, 0, 3550));
    cr_expect(notices(NULL, 180, 90) && !notices(NULL, 180, 110));
}

Test(senses, a_noise_carries_through_walls_as_far_as_its_range)
{
    const actor *bot = sentry(NULL);
    stage_wall(400, -500, 500, 500);
    const actor *enemy = stage_human(BLUE, "E", at(1000, 0));
    tai_player_report_noise(stage.world, enemy->id, 990);
    STAGE_KEEP(1000, !targets(bot, enemy));
    tai_player_report_noise(stage.world, enemy->id, 1010);
    STAGE_AWAIT(120, targets(bot, enemy));
    STAGE_KEEP(2000, !intent_of(bot).fire);
}

Test(senses, pain_turns_a_bot_on_its_attacker)
{
    const actor *bot = sentry(NULL);
    const actor *enemy = stage_human(BLUE, "E", at(-1000, 0));
    STAGE_KEEP(1000, !targets(bot, enemy));
    tai_player_report_damage(stage.world, bot->id, enemy->id);
    STAGE_AWAIT(2000, intent_of(bot).fire);
    cr_expect_lt(intent_of(bot).aim.x, -0.9F);
}

Test(senses, a_hunter_goes_to_where_it_saw_the_enemy_not_to_where_it_is)
{
    stage_open((stage_def){.mode = "tdm"});
    stage_wall(-5000, 500, 5000, 600);
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    actor *enemy = stage_human(BLUE, "E", at(3000, 0));
    STAGE_AWAIT(120, targets(bot, enemy));
    enemy->facts.position = at(0, 1000);
    stage_run(120);
    STAGE_KEEP(3000, heads_for(bot, at(3000, 0)) && !intent_of(bot).fire);
}

/* A sum over the bots' places, aims and tasks, after a while with an enemy behind a wall. */
static tai_vec3 play_with_lurker(const char *mode, tai_vec3 lair, float health)
{
    stage_open((stage_def){.mode = mode});
    stage_wall(-9999, 2100, 99999, 2200);
    stage_pitch();
    stage_objective("point", TAI_OBJECTIVE_HOLD, TAI_TEAM_NONE, 0, at(4500, 1800));
    stage_objective("switch", TAI_OBJECTIVE_USE, BLUE, 0, at(7000, 1800));
    stage_objective("goal", TAI_OBJECTIVE_DELIVER, BLUE, 0, at(8000, 300));
    stage_bots(RED, "ABCDEFG");
    actor *enemy = stage_human(BLUE, "E", lair);
    enemy->facts.velocity = at(400, 0);
    enemy->facts.health = health;
    stage_run(15000);
    tai_vec3 sum = at(0, 0);
    for (const actor *bot = stage.actors; bot < stage.actors + 7; bot++) {
        sum = tai_add(tai_add(sum, bot->facts.position),
                      tai_add(intent_of(bot).aim, info_of(bot).task_position));
    }
    return sum;
}

Test(senses, an_unsensed_enemy_changes_nothing)
{
    static const char *const modes[] = {"ctf",     "tdm",  "dom",    "br",
                                        "assault", "bomb", "rescue", "elimination"};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        const tai_vec3 near = play_with_lurker(modes[i], at(1000, 2300), 100);
        const tai_vec3 far = play_with_lurker(modes[i], at(5000, 90000), 5);
        cr_expect_eq(tai_distance(near, far), 0, "%s", modes[i]);
    }
}

Test(senses, a_noise_tells_only_roughly_where_it_came_from)
{
    stage_open((stage_def){.mode = "tdm"});
    stage_wall(400, -5000, 500, 5000);
    actor *bot = stage_bot(RED, "A", at(0, 0));
    const actor *enemy = stage_human(BLUE, "E", at(2000, 0));
    bot->pinned = true;
    float total = 0;
    for (int i = 0; i < 4; i++) {
        stage_run(800);
        tai_player_report_noise(stage.world, enemy->id, 3000);
        stage_run(200);
        cr_assert(targets(bot, enemy));
        const float error = tai_distance(info_of(bot).task_position, enemy->facts.position);
        cr_expect_lt(error, 430);
        total += error;
    }
    cr_expect_gt(total / 4, 100);
}

Test(senses, teammates_spectators_and_the_unlocated_are_no_targets)
{
    const actor *bot = sentry(NULL);
    stage_human(RED, "Friend", at(500, 0));
    stage_human(TAI_TEAM_NONE, "Spectator", at(600, 0));
    actor *enemy = stage_human(BLUE, "E", at(700, 200));
    enemy->facts.unlocated = true;
    STAGE_KEEP(500, intent_of(bot).target.bits == 0);
    enemy->facts.unlocated = false;
    STAGE_AWAIT(2000, intent_of(bot).fire);
    tai_player_set_team(stage.world, enemy->id, RED);
    STAGE_KEEP(500, !intent_of(bot).fire);
}

#include "support/observe.h"
#include "teamai/world_state.h"

TestSuite(enemies, .fini = stage_close);

static actor *pinned(tai_team team, const char *name, tai_vec3 position)
{
    actor *bot = stage_bot(team, name, position);
    bot->pinned = true;
    return bot;
}

/* Red's bots face along x, toward both of the far objectives. */
static actor *lookout(const char *roster)
{
    stage_open((stage_def){.roster = roster});
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(80000, 0));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(90000, 0));
    return pinned(RED, "A", at(0, 0));
}

static tai_member *member_of(const actor *bot)
{
    return &tai_lineups_recruit(&stage.world->lineups, bot->id)->member;
}

static const tai_contact *contact_with(const actor *bot, const actor *enemy)
{
    const tai_squad *squad = member_of(bot)->squad;
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        if (squad->enemies[i].enemy.bits == enemy->id.bits) {
            return &squad->enemies[i];
        }
    }
    return NULL;
}

Test(enemies, a_sighting_is_shared_within_the_squad_only_and_ends_with_a_death)
{
    lookout("orders = attack, attack, freelance");
    const actor *squadmate = pinned(RED, "B", at(0, 9000));
    const actor *stranger = pinned(RED, "C", at(0, 9100));
    actor *enemy = stage_human(BLUE, "E", at(1000, 0));
    stage_run(300);
    STAGE_KEEP(1000, targets(squadmate, enemy) && !intent_of(squadmate).fire);
    cr_expect_not(targets(stranger, enemy));
    stage_kill(enemy);
    STAGE_KEEP(200, !targets(squadmate, enemy));
}

/* How long the bot keeps an enemy who has vanished. */
static int memory_ms(const actor *bot, actor *enemy)
{
    STAGE_AWAIT(300, targets(bot, enemy));
    stage_run(200);
    enemy->facts.position = at(-50000, 0);
    const int start_ms = stage.now_ms;
    while (targets(bot, enemy) && stage.now_ms - start_ms < 30000) {
        stage_step();
    }
    return stage.now_ms - start_ms;
}

Test(enemies, contact_is_lost_after_7_s_or_4_s_for_a_guard)
{
    const actor *bot = lookout("orders = attack");
    cr_expect_float_eq(memory_ms(bot, stage_human(BLUE, "E", at(1000, 0))), 7000, 150);
    bot = lookout("orders = defend");
    cr_expect_float_eq(memory_ms(bot, stage_human(BLUE, "E", at(1000, 0))), 4000, 150);
    bot = lookout(NULL);
    stage_order(stage_human(RED, "Ana", at(5000, 0)), "hold");
    cr_expect_float_eq(memory_ms(bot, stage_human(BLUE, "E", at(1000, 0))), 4000, 150);
}

Test(enemies, a_squadmates_contact_counts_for_5_s)
{
    const actor *bot = lookout("orders = defend");
    pinned(RED, "B", at(0, 200));
    cr_expect_float_eq(memory_ms(bot, stage_human(BLUE, "E", at(1000, 0))), 5000, 150);
}

Test(enemies, a_carrier_is_never_forgotten_but_a_new_round_clears_all)
{
    const actor *bot = lookout(NULL);
    actor *thief = stage_human(BLUE, "E", at(1000, 0));
    stage_take(RED_FLAG, thief);
    cr_expect_eq(memory_ms(bot, thief), 30000);
    tai_match_report_restart(stage.world);
    STAGE_KEEP(300, !targets(bot, thief));
}

Test(enemies, a_ninth_replaces_the_first_that_nobody_targets)
{
    const actor *bot = lookout(NULL);
    actor *crowd[TAI_ENEMY_SLOTS];
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        crowd[i] = stage_human(BLUE, "E", at(400 + 300 * (float)i, 0));
    }
    stage_run(200);
    for (int i = 1; i < TAI_ENEMY_SLOTS; i++) {
        crowd[i]->facts.position.x = -50000;
    }
    const actor *ninth = stage_human(BLUE, "Ninth", at(3000, 0));
    stage_run(200);
    cr_expect(targets(bot, crowd[0]));
    cr_expect(contact_with(bot, ninth) && !contact_with(bot, crowd[1]) &&
              contact_with(bot, crowd[2]));
}

static float threat_of(const actor *bot, const actor *enemy)
{
    stage_run(200);
    const tai_contact *contact = contact_with(bot, enemy);
    return contact ? tai_squad_threat(member_of(bot), contact) : NAN;
}

Test(enemies, each_term_of_the_threat)
{
    actor *bot = lookout("orders = attack\ndisable = focus");
    actor *enemy = pinned(BLUE, "E", at(2100, 0));
    for (int ring = 0; ring <= 4; ring++) {
        enemy->facts.position.x = 2100 - 500 * (float)ring;
        cr_expect_float_eq(threat_of(bot, enemy), 1 + 0.2 * ring, 0.001);
    }
    enemy->facts.position.x = 2100;
    bot->facts.health = 50;
    enemy->facts.health = 60;
    cr_expect_float_eq(threat_of(bot, enemy), 1.3, 0.001);
    enemy->facts.weapons = 1U << ROCKET;
    cr_expect_float_eq(threat_of(bot, enemy), 1.4, 0.001);
    enemy->facts.position.z = 500;
    cr_expect_float_eq(threat_of(bot, enemy), 1.6, 0.001);
    enemy->facts.position.z = -500;
    cr_expect_float_eq(threat_of(bot, enemy), 1.25, 0.001);
    stage_wall(900, -500, 1000, 500);
    cr_expect_float_eq(threat_of(bot, enemy), 0, 0.001);
}

Test(enemies, a_group_takes_the_wounded_first_and_trades_a_death)
{
    const actor *bot = lookout("orders = attack");
    actor *enemy = pinned(BLUE, "E", at(2100, 0));
    const float fresh = threat_of(bot, enemy);
    enemy->facts.health = 50;
    const float wounded = threat_of(bot, enemy);
    actor *mate = pinned(RED, "B", at(0, 300));
    const float shot_at = threat_of(bot, enemy);
    cr_expect(wounded > fresh && shot_at > wounded);

    mate->facts.alive = false;
    tai_player_report_kill(stage.world, mate->id, enemy->id);
    stage_run(1000);
    cr_expect_gt(threat_of(bot, enemy), wounded);
    stage_run(4000);
    cr_expect_eq(threat_of(bot, enemy), wounded);
}

Test(enemies, humans_and_carriers_weigh_more)
{
    const actor *bot = lookout(NULL);
    actor *human = stage_human(BLUE, "E", at(2100, 0));
    cr_expect_float_eq(threat_of(bot, human), 1.75, 0.001);
    stage_take(RED_FLAG, human);
    cr_expect_float_eq(threat_of(bot, human), 1.25 + 1.5, 0.001);
    human->facts.position.x = 1400;
    cr_expect_float_eq(threat_of(bot, human), 1.25 + 0.4 + 6, 0.001);
}

Test(enemies, changing_target_has_its_costs)
{
    const actor *bot = lookout(NULL);
    actor *first = pinned(BLUE, "E", at(3200, 0));
    stage_run(200);
    actor *second = pinned(BLUE, "F", at(2400, 0));
    cr_expect_float_eq(threat_of(bot, second), 1 - 0.2 - 0.25, 0.001);
    second->facts.position.x = 2100;
    cr_expect_float_eq(threat_of(bot, second), 1 - 0.2, 0.001);
    second->facts.position.x = -50000;
    cr_expect_float_eq(threat_of(bot, second), -0.2 - 5, 0.001);
    cr_expect(targets(bot, first));
    second->facts.position.x = 900;
    STAGE_AWAIT(120, targets(bot, second));
}

Test(enemies, a_visible_carrier_is_not_swapped)
{
    actor *bot = lookout(NULL);
    const actor *thief = pinned(BLUE, "E", at(3400, 0));
    stage_take(RED_FLAG, thief);
    stage_run(200);
    stage_human(BLUE, "Brute", at(200, 0))->facts.health = 900;
    STAGE_KEEP(1000, targets(bot, thief));
}

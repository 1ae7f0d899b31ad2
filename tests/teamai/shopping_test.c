/* The team's money. */
#include "support/observe.h"

#include <string.h>

enum { RIFLE_PRICE = 2500, ARMOUR_PRICE = 600, FIRST_ARMOUR = 1, RIFLE_WARE = 0 };

static const tai_ware_def WARES[] = {
    {sizeof(tai_ware_def), TAI_WARE_WEAPON, RIFLE, RIFLE_PRICE, 0},
    {sizeof(tai_ware_def), TAI_WARE_ARMOUR, 0, ARMOUR_PRICE, 0},
    {sizeof(tai_ware_def), TAI_WARE_WEAPON, ROCKET, 100, 1U << BLUE}};

TestSuite(shopping, .fini = stage_close);

static void open_shop(const char *roster)
{
    const tai_drop_rules rules = {.size = sizeof rules, .weapons = true};
    stage_open(
        (stage_def){.mode = "tdm", .strategy = "adaptive", .roster = roster, .gunplay = true});
    cr_assert_eq(tai_world_set_drop_rules(stage.world, &rules, NULL), TAI_OK);
    for (int i = 0; i < 3; i++) {
        cr_assert_eq(tai_world_set_ware(stage.world, i, &WARES[i], NULL), TAI_OK);
    }
}

static actor *with_money(actor *player, int money)
{
    player->facts.weapon = PISTOL;
    player->facts.weapons = 1U << PISTOL;
    player->facts.may_buy = true;
    player->facts.money = money;
    return player;
}

/* Carries out what the bots ask for. Whatever is dropped goes to `receiver`. */
static void trade(actor *receiver)
{
    for (int step = 0; step < 100; step++) {
        stage_step();
        for (actor *each = stage.actors; each < stage.actors + STAGE_ACTORS && each->id.bits != 0;
             each++) {
            const tai_intent intent = each->is_bot ? intent_of(each) : (tai_intent){0};
            const tai_ware_def *ware = &WARES[intent.ware];
            if (intent.buy) {
                cr_assert_geq(each->facts.money, ware->price);
                each->facts.money -= ware->price;
                each->facts.weapons |= (uint32_t)(ware->kind == TAI_WARE_WEAPON) << ware->weapon;
                each->facts.armour += ware->kind == TAI_WARE_ARMOUR ? 100 : 0;
            }
            if (intent.drop == TAI_DROP_WEAPON) {
                cr_assert_not_null(receiver);
                cr_assert_gt(tai_dot(intent.aim, tai_unit(tai_sub(receiver->facts.position,
                                                                  each->facts.position))),
                             0);
                each->facts.weapons &= ~(1U << intent.drop_weapon);
                receiver->facts.weapons |= 1U << intent.drop_weapon;
            }
        }
    }
}

static bool has_rifle(const char *name)
{
    return (stage_actor(name)->facts.weapons & 1U << RIFLE) != 0;
}

Test(shopping, a_bot_buys_a_gun_and_armour_and_nothing_that_is_for_the_other_side)
{
    open_shop(NULL);
    const actor *bot = with_money(stage_bot(RED, "A", at(0, 0)), 4000);
    trade(NULL);
    cr_expect(has_rifle("A") && bot->facts.armour == 100);
    cr_expect_eq(bot->facts.money, 4000 - RIFLE_PRICE - ARMOUR_PRICE);
}

/* A can just afford a rifle, and the other three cannot. */
static int spent_after(tai_team winner, const char *roster)
{
    open_shop(roster);
    stage.match.score[winner] = 1;
    stage_step();
    tai_match_report_restart(stage.world);
    stage_bots(RED, "ABCD");
    for (int i = 0; i < 4; i++) {
        with_money(&stage.actors[i], i == 0 ? 3200 : 1400);
    }
    trade(NULL);
    int spent = 3200 + 3 * 1400;
    for (int i = 0; i < 4; i++) {
        spent -= stage.actors[i].facts.money;
    }
    return spent;
}

Test(shopping, a_poor_team_that_has_lost_saves_together)
{
    cr_expect_eq(spent_after(BLUE, NULL), 0);
    cr_expect_eq(spent_after(RED, NULL), RIFLE_PRICE + 4 * ARMOUR_PRICE);
    cr_expect_eq(spent_after(BLUE, "disable = economy"), RIFLE_PRICE + 4 * ARMOUR_PRICE);
}

Test(shopping, a_rich_bot_buys_for_a_poor_human_before_a_poor_bot_and_says_so)
{
    open_shop(NULL);
    with_money(stage_bot(RED, "Rich", at(0, 0)), 6000);
    with_money(stage_bot(RED, "Poor", at(-200, 0)), 700);
    actor *human = with_money(stage_human(RED, "Ana", at(200, 0)), 700);
    trade(human);
    cr_expect(has_rifle("Ana") && has_rifle("Rich") && !has_rifle("Poor"));
    bool told = false;
    for (int i = 0; i < stage.event_count; i++) {
        told |= strcmp(stage.events[i].text, "Ana, I dropped you a gun.") == 0;
    }
    cr_expect(told);
}

Test(shopping, a_bad_ware_is_refused_with_the_cause)
{
    tai_error error;
    tai_ware_def free_gun = WARES[RIFLE_WARE];
    free_gun.price = 0;
    open_shop(NULL);
    cr_expect_eq(tai_world_set_ware(stage.world, 0, &free_gun, &error), TAI_ERR_ARGUMENT);
    cr_expect(strstr(error.message, "a price from 1"));
    cr_expect_eq(tai_world_set_ware(stage.world, TAI_MAX_WARES, &WARES[FIRST_ARMOUR], &error),
                 TAI_ERR_ARGUMENT);
    cr_expect(strstr(error.message, "from 0 to 31"));
}

Test(shopping, one_who_survives_a_round_shops_for_the_next)
{
    open_shop(NULL);
    actor *bot = with_money(stage_bot(RED, "A", at(0, 0)), 0);
    trade(NULL);
    tai_match_report_restart(stage.world);
    bot->facts.money = 4000;
    trade(NULL);
    cr_expect(has_rifle("A"));
}

/* A team that has lost a round and cannot arm most of its players saves, so that it can arm them
 * all in the next. Otherwise each bot buys the best gun that leaves it enough for armour, and then
 * its share of the tools and grenades. One that is rich first buys for a teammate who is not.
 *
 * "Armed" is with a rifle: any gun that is rated nearly as high as the best. Without the `economy`
 * technique, each bot just buys what it can. */
#include "teamai/shopping.h"

#include "teamai/orders/talk.h"

enum { MOST_SHOPPERS = 32, GIFT_MS = 2500, LEAST_TOOLS = 2, LEAST_FOR_A_SNIPER = 4 };

static const float RIFLE_SHARE = 0.95F; /* of the best rating */
static const float ARMED_SHARE = 0.6F;  /* of the team, for it to buy */
static const float LEAST_GAIN = 0.09F;  /* in rating, for which a gun is replaced */
static const float WORN = 70.0F;        /* armour below this is bought again */

typedef struct shopper {
    const tai_player *body;
    tai_recruit *recruit; /* NULL for one who does not shop with us now */
    int money;
    float rating; /* of the best gun that it will have */
} shopper;

typedef struct trip {
    tai_team_ai *ai;
    const tai_scene *scene;
    shopper shoppers[MOST_SHOPPERS];
    int count;
    int rifle;        /* the cheapest, or TAI_NO_WARE */
    int least_armour; /* its price, or 0 */
    int tools;        /* that the team will have */
    bool has_sniper;
} trip;

/* The wares */

/* NULL unless the team can buy it. */
static const tai_ware_def *ware_at(const trip *round, int index)
{
    const tai_ware_def *ware = &round->ai->game->wares.list[index];
    return ware->price > 0 && (ware->teams == 0 || (ware->teams >> round->ai->team & 1U) != 0)
               ? ware
               : NULL;
}

/* NULL unless it is a weapon that the team can buy. */
static const tai_weapon_def *weapon_at(const trip *round, int index)
{
    const tai_ware_def *ware = ware_at(round, index);
    return ware && ware->kind == TAI_WARE_WEAPON ? &round->scene->weapons[ware->weapon].def : NULL;
}

static int price_of(const trip *round, int index)
{
    return round->ai->game->wares.list[index].price;
}

static void read_prices(trip *round)
{
    float best = 0.0F;
    for (int i = 0; i < TAI_MAX_WARES; i++) {
        const tai_ware_def *ware = ware_at(round, i);
        const tai_weapon_def *weapon = weapon_at(round, i);
        best =
            weapon && !weapon->sniping && !weapon->grenade ? tai_max(best, weapon->rating) : best;
        if (ware && ware->kind == TAI_WARE_ARMOUR &&
            (round->least_armour == 0 || ware->price < round->least_armour)) {
            round->least_armour = ware->price;
        }
    }
    round->rifle = TAI_NO_WARE;
    for (int i = 0; i < TAI_MAX_WARES; i++) {
        const tai_weapon_def *weapon = weapon_at(round, i);
        if (weapon && !weapon->sniping && !weapon->grenade &&
            weapon->rating >= RIFLE_SHARE * best &&
            (round->rifle == TAI_NO_WARE || price_of(round, i) < price_of(round, round->rifle))) {
            round->rifle = i;
        }
    }
}

/* The shoppers */

static void list_shoppers(trip *round)
{
    for (const tai_player *mate = NULL;
         round->count < MOST_SHOPPERS &&
         (mate = tai_next_teammate(&round->ai->knowledge, mate)) != NULL;) {
        tai_recruit *recruit = tai_team_ai_recruit_of(round->ai, mate);
        shopper *each = &round->shoppers[round->count];
        *each = (shopper){.body = mate,
                          .recruit = recruit && mate->may_buy && recruit->basket.life != mate->lives
                                         ? recruit
                                         : NULL,
                          .money = (int)tai_clamp((float)mate->money, 0.0F, TAI_MOST_MONEY)};
        for (int i = 0; i < round->scene->weapon_slots; i++) {
            const tai_weapon_def *gun = &round->scene->weapons[i].def;
            if (tai_player_carries_gun(round->scene, mate, i)) {
                each->rating = tai_max(each->rating, gun->rating);
                round->has_sniper |= gun->sniping && mate->alive;
            }
        }
        round->tools += mate->alive && mate->has_tool;
        round->count += mate->alive;
    }
}

static int armour_money(const trip *round, const shopper *each)
{
    return each->body->armour < WORN ? round->least_armour : 0;
}

static bool is_armed(const trip *round, const shopper *each)
{
    return each->rating >= weapon_at(round, round->rifle)->rating;
}

/* What it has left once it is armed and armoured; below 0 if it cannot be. */
static int surplus_of(const trip *round, const shopper *each)
{
    return each->money - armour_money(round, each) -
           (is_armed(round, each) ? 0 : price_of(round, round->rifle));
}

static bool is_needy(const trip *round, const shopper *each)
{
    return !is_armed(round, each) && surplus_of(round, each) < 0;
}

static bool should_save(const trip *round)
{
    int armed = 0;
    for (const shopper *each = round->shoppers; each < round->shoppers + round->count; each++) {
        armed += !is_needy(round, each) +
                 (each->recruit && surplus_of(round, each) >= price_of(round, round->rifle));
    }
    return round->ai->lost_round && (float)armed < ARMED_SHARE * (float)round->count;
}

/* Humans first. NULL if nobody is in need. */
static shopper *neediest(trip *round)
{
    shopper *found = NULL;
    for (shopper *each = round->shoppers; each < round->shoppers + round->count; each++) {
        if (is_needy(round, each) && each->body->may_buy &&
            (each->recruit || each->body->is_human) &&
            (!found || each->body->is_human > found->body->is_human)) {
            found = each;
        }
    }
    return found;
}

static void give_guns(trip *round)
{
    const tai_weapon_def *rifle = weapon_at(round, round->rifle);
    for (shopper *each = round->shoppers; each < round->shoppers + round->count; each++) {
        shopper *receiver = neediest(round);
        if (!receiver || !each->recruit ||
            surplus_of(round, each) < price_of(round, round->rifle) ||
            !round->ai->game->field.drops.weapons || rifle->holster == 0 ||
            (!is_armed(round, each) &&
             tai_scene_in_holster(round->scene, each->body, rifle->holster) >= 0)) {
            continue;
        }
        each->recruit->basket.gift =
            (tai_gift){receiver->body->id, round->rifle,
                       is_armed(round, each) ? TAI_GIFT_AWAITED : TAI_GIFT_TO_BUY,
                       round->scene->now + GIFT_MS};
        each->money -= is_armed(round, each) ? 0 : price_of(round, round->rifle);
        each->rating = 0.0F;
        receiver->rating = 1.0F;
    }
}

/* Filling a basket */

/* False if the shopper cannot afford it. */
static bool take(shopper *each, int ware, int cost)
{
    tai_basket *basket = &each->recruit->basket;
    if (ware == TAI_NO_WARE || cost > each->money || basket->count == TAI_BASKET_SIZE) {
        return false;
    }
    each->money -= cost;
    basket->wares[basket->count++] = ware;
    return true;
}

/* A team has room for one sniper, and gives the role to one who asks for it. */
static void take_gun(trip *round, shopper *each)
{
    const tai_combat *combat = &each->recruit->member.bot.combat;
    const bool may_snipe = !round->has_sniper && round->count >= LEAST_FOR_A_SNIPER;
    int best = TAI_NO_WARE;
    float highest = each->rating + LEAST_GAIN;
    for (int i = 0; i < TAI_MAX_WARES; i++) {
        const tai_weapon_def *gun = weapon_at(round, i);
        if (!gun || gun->grenade || price_of(round, i) > each->money - armour_money(round, each) ||
            (gun->sniping && !may_snipe && gun != tai_combat_favourite_weapon(combat))) {
            continue;
        }
        const float rating = tai_combat_weapon_rating(combat, ware_at(round, i)->weapon);
        best = rating > highest ? i : best;
        highest = tai_max(rating, highest);
    }
    if (best != TAI_NO_WARE && take(each, best, price_of(round, best))) {
        each->rating = weapon_at(round, best)->rating;
        round->has_sniper |= weapon_at(round, best)->sniping;
    }
}

/* One who still has good armour pays only for what the dearer adds. */
static void take_armour(const trip *round, shopper *each)
{
    const int owned = round->least_armour - armour_money(round, each);
    int best = TAI_NO_WARE;
    int most = 0;
    for (int i = 0; i < TAI_MAX_WARES; i++) {
        const tai_ware_def *ware = ware_at(round, i);
        if (ware && ware->kind == TAI_WARE_ARMOUR && ware->price - owned > most &&
            ware->price - owned <= each->money) {
            best = i;
            most = ware->price - owned;
        }
    }
    take(each, best, most);
}

static void take_tool(trip *round, shopper *each, bool is_rich)
{
    const bool guards =
        tai_team_ai_least_defended(round->ai) && round->ai->game->field.bomb.tool_defuse_s > 0.0F;
    for (int i = 0; i < TAI_MAX_WARES && guards && !each->body->has_tool &&
                    (round->tools < LEAST_TOOLS || is_rich);
         i++) {
        if (ware_at(round, i) && ware_at(round, i)->kind == TAI_WARE_TOOL &&
            take(each, i, price_of(round, i))) {
            round->tools++;
            return;
        }
    }
}

/* The kinds go round the team, and the rich take one of each. */
static void take_grenades(const trip *round, shopper *each, bool is_rich)
{
    static const tai_grenade_kind kinds[] = {TAI_GRENADE_BLAST, TAI_GRENADE_FLASH,
                                             TAI_GRENADE_BLAST, TAI_GRENADE_SMOKE};
    const tai_grenade_kind dealt =
        kinds[(size_t)(each - round->shoppers) % (sizeof kinds / sizeof *kinds)];
    const tai_bot *bot = &each->recruit->member.bot;
    for (int i = 0; i < TAI_MAX_WARES && tai_agent_uses(&bot->self, TAI_TECHNIQUE_GRENADES); i++) {
        const tai_weapon_def *weapon = weapon_at(round, i);
        if (weapon && weapon->grenade && tai_grenades_find(&bot->grenades, weapon->grenade) < 0 &&
            (weapon->grenade == dealt || (is_rich && weapon->grenade != TAI_GRENADE_SMOKE))) {
            take(each, i, price_of(round, i));
        }
    }
}

static void fill_baskets(tai_team_ai *ai)
{
    trip round = {.ai = ai, .scene = &ai->game->field.scene};
    read_prices(&round);
    list_shoppers(&round);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (tai_recruit_body(recruit)->may_buy &&
            recruit->basket.life != tai_recruit_body(recruit)->lives) {
            recruit->basket = (tai_basket){.life = tai_recruit_body(recruit)->lives};
        }
    }
    const bool as_a_team = round.rifle != TAI_NO_WARE && !ai->game->mode->teamless &&
                           tai_team_ai_uses(ai, TAI_TECHNIQUE_ECONOMY);
    const int kit =
        round.rifle != TAI_NO_WARE ? price_of(&round, round.rifle) + round.least_armour : 0;
    const bool saving = as_a_team && should_save(&round);
    if (saving && ai->human_count > 0 && !ai->told_to_save) {
        ai->told_to_save = true;
        tai_talk_offer(ai, tai_recruit_body(ai->recruits), "We're saving this round.");
    }
    if (as_a_team && !saving) {
        give_guns(&round);
    }
    for (shopper *each = round.shoppers; each < round.shoppers + round.count; each++) {
        if (each->recruit && !(saving && surplus_of(&round, each) < kit / 2)) {
            take_gun(&round, each);
            take_armour(&round, each);
            take_tool(&round, each, each->money > kit);
            take_grenades(&round, each, each->money > kit / 2);
        }
    }
}

/* Buying */

static void buy(tai_recruit *recruit, int ware)
{
    recruit->member.bot.self.intent.buy = true;
    recruit->member.bot.self.intent.ware = ware;
}

static void make_gift(tai_team_ai *ai, tai_recruit *recruit)
{
    tai_gift *gift = &recruit->basket.gift;
    tai_agent *self = &recruit->member.bot.self;
    const tai_player *receiver = tai_teammate(&ai->knowledge, gift->receiver);
    const int holster = self->scene->weapons[ai->game->wares.list[gift->ware].weapon].def.holster;
    const int gun = tai_scene_in_holster(self->scene, self->body, holster);
    if (!receiver || self->scene->now >= gift->until ||
        (gift->stage == TAI_GIFT_OFFERED && gun < 0)) {
        if (receiver && receiver->is_human && gift->stage == TAI_GIFT_OFFERED && gun < 0) {
            char text[TAI_TEXT_SIZE] = "";
            tai_text_append(text, sizeof text, "%s, I dropped you a gun.", receiver->name);
            tai_talk_offer(ai, self->body, text);
        }
        gift->receiver = (tai_player_id){0};
        self->intent.drop = TAI_DROP_NOTHING;
    } else if (gift->stage == TAI_GIFT_TO_BUY) {
        buy(recruit, gift->ware);
        gift->stage = TAI_GIFT_AWAITED;
    } else if (gun >= 0) {
        const tai_vec3 toward = tai_direction(self->body->position, receiver->position);
        tai_combat_turn_to(&recruit->member.bot.combat, toward, TAI_THINK_MS);
        self->intent.aim = self->view;
        self->intent.drop = TAI_DROP_WEAPON;
        self->intent.drop_weapon = gun;
        gift->stage = TAI_GIFT_OFFERED;
    }
}

void tai_shopping_step(tai_team_ai *ai)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_player *body = tai_recruit_body(recruit);
        tai_basket *basket = &recruit->basket;
        tai_intent *intent = &recruit->member.bot.self.intent;
        intent->buy = false;
        if (!body->alive || !body->may_buy) {
            continue;
        }
        if (basket->life != body->lives) {
            fill_baskets(ai);
        }
        if (ai->game->match.paused) {
            tai_combat_choose_weapon(&recruit->member.bot.combat);
        }
        if (basket->gift.receiver.bits != 0) {
            make_gift(ai, recruit);
        } else if (basket->bought < basket->count) {
            buy(recruit, basket->wares[basket->bought++]);
        }
        /* It must not run out of the shop before it has paid. */
        intent->moving &= basket->gift.receiver.bits == 0 && basket->bought == basket->count;
    }
}

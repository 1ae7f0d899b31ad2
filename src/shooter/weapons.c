#include "shooter/weapons.h"

#include "base/sized.h"

enum {
    ASK_AGAIN_MS = 500,
    SCOPE_AGAIN_MS = 350,
    PRIME_AGAIN_MS = 400, /* by when the game has told that a grenade is gone */
    FIGHT_MS = 1000,
    CALM_MS = 1500,           /* after a fight, before a weapon that can still fire is reloaded */
    LONGEST_CHARGE_MS = 6000, /* a gun held much longer may hurt its holder */
    STEEPEST_LOFT_DEGREES = 80
};

static const char *flaw_of(const tai_shooter_handling *handling)
{
    if ((unsigned)handling->trigger > TAI_TRIGGER_CHARGE) {
        return "has an unknown trigger";
    }
    if (!(handling->charge_s >= 0.0F && 1000.0F * handling->charge_s <= LONGEST_CHARGE_MS)) {
        return "has a charge_s that is not from 0 to 6";
    }
    if (!(fabsf(handling->loft_degrees) <= STEEPEST_LOFT_DEGREES)) {
        return "has a loft_degrees that is not from -80 to 80";
    }
    return handling->rounds_per_shot < 0 || handling->plenty < 0 ? "has a negative number of rounds"
                                                                 : NULL;
}

tai_status tai_armoury_set(tai_armoury *armoury, tai_world *world, int index,
                           const tai_weapon_def *def, const tai_shooter_handling *handling,
                           tai_error *error)
{
    tai_shooter_handling given = {.size = sizeof given};
    const char *flaw =
        handling == NULL || tai_sized_copy(&given, handling) ? flaw_of(&given) : TAI_NO_SIZE;
    if (flaw != NULL) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the handling of weapon %d %s", index, flaw);
    }
    const tai_status status = tai_world_set_weapon(world, index, def, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_weapon_def whole = {.size = sizeof whole};
    (void)tai_sized_copy(&whole, def);
    armoury->weapons[index] = (tai_shooter_weapon){whole.rating,
                                                   whole.max_range,
                                                   whole.projectile_speed,
                                                   whole.grenade != TAI_NO_GRENADE,
                                                   whole.moving_spread > 0.0F,
                                                   given};
    armoury->count = index < armoury->count ? armoury->count : index + 1;
    return TAI_OK;
}

bool tai_armoury_has_good_weapon(const tai_armoury *armoury, uint32_t carried)
{
    bool found = false;
    for (int i = 0; i < armoury->count; i++) {
        found |= (carried >> i & 1U) != 0 && armoury->weapons[i].rating >= TAI_GOOD_WEAPON &&
                 !armoury->weapons[i].is_grenade;
    }
    return found;
}

static bool is_enough(const tai_shooter_handling *handling, int64_t rounds)
{
    return handling->rounds_per_shot == 0 || rounds >= handling->rounds_per_shot;
}

void tai_hands_take_stock(tai_hands *hands, const tai_armoury *armoury,
                          const tai_shooter_body *body, tai_player_facts *facts)
{
    const bool submerged = body->depth == TAI_NAV3D_OVER_THE_HEAD;
    facts->weapons = facts->short_of = 0;
    for (int i = 0; i < armoury->count; i++) {
        const tai_shooter_handling *handling = &armoury->weapons[i].handling;
        const int64_t rounds = (int64_t)body->rounds[i] + body->spare[i];
        const bool charging = i == hands->weapon && hands->charged_ms > 0;
        const bool usable = (body->carried >> i & 1U) != 0 && !(submerged && handling->dry_only) &&
                            (charging || is_enough(handling, rounds));
        facts->weapons |= (uint32_t)usable << i;
        facts->short_of |= (uint32_t)(rounds < handling->plenty) << i;
        hands->fullest[i] =
            body->rounds[i] > hands->fullest[i] ? body->rounds[i] : hands->fullest[i];
    }
    const int rounds = body->rounds[body->weapon];
    const bool same = body->weapon == hands->last_weapon;
    hands->shots += same && rounds < hands->last_rounds;
    hands->reloading &= same && rounds == hands->last_rounds;
    hands->last_weapon = body->weapon;
    hands->last_rounds = rounds;
    facts->shots = hands->shots;
    facts->reloading = hands->reloading;
    facts->scoped = body->scoped;
}

bool tai_hands_are_fighting(const tai_hands *hands, uint64_t now_ms)
{
    return now_ms < hands->fighting_until_ms;
}

void tai_hands_let_go(tai_hands *hands)
{
    hands->charged_ms = 0;
    hands->pressed = hands->venting = false;
}

/* A charged gun fires as the trigger is let go, so the bot holds on until it has a shot. */
static bool keep_charging(tai_hands *hands, const tai_shooter_handling *handling,
                          tai_hands_wish wish, bool may_begin)
{
    const bool full = (float)hands->charged_ms >= 1000.0F * handling->charge_s;
    const bool hold = hands->charged_ms == 0
                          ? may_begin
                          : !(full && wish.fire) && hands->charged_ms < LONGEST_CHARGE_MS;
    const uint32_t held_ms = wish.frame_ms < LONGEST_CHARGE_MS ? wish.frame_ms : LONGEST_CHARGE_MS;
    hands->venting = hands->charged_ms > 0 && !hold && !wish.fire;
    hands->charged_ms = hold ? hands->charged_ms + held_ms : 0;
    return hold;
}

/* Once primed, it is thrown when its time comes, wherever the bot then looks. */
static bool keep_priming(tai_hands *hands, const tai_shooter_handling *handling,
                         tai_hands_wish wish)
{
    const bool hold = hands->charged_ms == 0
                          ? wish.fire && wish.now_ms >= hands->prime_at_ms
                          : (float)hands->charged_ms < 1000.0F * handling->charge_s;
    hands->prime_at_ms = hold ? wish.now_ms + PRIME_AGAIN_MS : hands->prime_at_ms;
    hands->charged_ms =
        hold ? hands->charged_ms +
                   (wish.frame_ms < LONGEST_CHARGE_MS ? wish.frame_ms : LONGEST_CHARGE_MS)
             : 0;
    return hold;
}

void tai_hands_work(tai_hands *hands, const tai_armoury *armoury, const tai_shooter_body *body,
                    tai_hands_wish wish, tai_shooter_input *input)
{
    if (wish.engaged) {
        hands->fighting_until_ms = wish.now_ms + FIGHT_MS;
        hands->calm_at_ms = hands->fighting_until_ms + CALM_MS;
    }
    if (hands->charged_ms == 0 && wish.weapon != hands->weapon) {
        hands->weapon = wish.weapon;
        hands->ask_at_ms = 0;
    }
    const int weapon = input->weapon = hands->weapon;
    if (weapon != body->weapon) {
        input->draw = wish.now_ms >= hands->ask_at_ms;
        hands->ask_at_ms = input->draw ? wish.now_ms + ASK_AGAIN_MS : hands->ask_at_ms;
        tai_hands_let_go(hands);
        return;
    }
    const tai_shooter_handling *handling = &armoury->weapons[weapon].handling;
    const bool loaded = is_enough(handling, body->rounds[weapon]);
    if (armoury->weapons[weapon].is_grenade) {
        hands->pressed = keep_priming(hands, handling, wish);
    } else if (handling->trigger == TAI_TRIGGER_CHARGE) {
        hands->pressed = keep_charging(hands, handling, wish,
                                       loaded && tai_hands_are_fighting(hands, wish.now_ms));
    } else {
        const bool must_let_go = handling->trigger == TAI_TRIGGER_TAP && hands->pressed;
        tai_hands_let_go(hands);
        hands->pressed = wish.fire && loaded && !must_let_go;
    }
    const int enough = wish.wary ? hands->fullest[weapon] / 3 : hands->fullest[weapon];
    const bool top_up = wish.now_ms >= hands->calm_at_ms && body->rounds[weapon] < enough;
    input->fire = hands->pressed;
    input->reload = !hands->pressed && body->spare[weapon] > 0 && (!loaded || top_up);
    hands->reloading |= input->reload;
    if (wish.scope != body->scoped && !hands->pressed && !hands->reloading &&
        wish.now_ms >= hands->scope_at_ms) {
        hands->scope_at_ms = wish.now_ms + SCOPE_AGAIN_MS;
        input->scope = true;
    }
}

int tai_hands_choose(const tai_armoury *armoury, const tai_player_facts *facts,
                     const tai_intent *intent)
{
    if (intent->drop != TAI_DROP_WEAPON || intent->weapon != intent->drop_weapon) {
        return intent->weapon;
    }
    int best = intent->weapon;
    float highest = -1.0F;
    for (int i = 0; i < armoury->count; i++) {
        if (i != intent->drop_weapon && (facts->weapons >> i & 1U) != 0 &&
            !armoury->weapons[i].is_grenade && armoury->weapons[i].rating > highest) {
            best = i;
            highest = armoury->weapons[i].rating;
        }
    }
    return best;
}

void tai_hands_drop(tai_hands *hands, const tai_shooter_body *body, const tai_intent *intent,
                    uint64_t now_ms, tai_shooter_input *input)
{
    const bool in_hand = intent->drop == TAI_DROP_WEAPON && body->weapon == intent->drop_weapon;
    if (intent->drop != TAI_DROP_NOTHING && !in_hand && now_ms >= hands->drop_at_ms) {
        hands->drop_at_ms = now_ms + ASK_AGAIN_MS;
        input->drop = intent->drop;
        input->drop_weapon = intent->drop_weapon;
    }
}

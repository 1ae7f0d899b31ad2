#include "hosts/halflife/shop.h"

#include <strings.h>

enum {
    OPENING_MS = 700, /* after a spawn, by when the mod has told what the player has */
    OPEN_MS = 4000,
    GEAR_DELAY_MS = 200
};

void hl_shop_describe_wares(const hl_shop *shop)
{
    const hl_profile *profile = &shop->host->profile;
    for (int i = 0; profile->wares[i].subject.text[0] != '\0'; i++) {
        const hl_ware *ware = &profile->wares[i];
        const int team = profile_list_find(PROFILE_COLOURS, ',', ware->sold_to.text);
        const tai_ware_def def = {
            .size = sizeof def,
            .kind = ware->kind,
            .weapon = ware->kind == TAI_WARE_WEAPON ? hl_profile_weapon_of(profile, ware) : 0,
            .price = (int)ware->price,
            .teams = team >= 0 ? 1U << team : 0};
        /* One with no price is refused, and so is not sold. */
        (void)tai_world_set_ware(tai_shooter_world(shop->host->shooter), i, &def, NULL);
    }
}

void hl_shop_read_message(hl_shop *shop, const hl_message *message)
{
    if (message->to == TAI_NO_SLOT) {
        return;
    }
    const hl_mod *mod = &shop->host->profile.mod;
    hl_customer *customer = &shop->customers[message->to];
    const bool shown = message->numbers[HL_FIELD_ACTIVE] > 0;
    if (message->means == HL_MEANS_MONEY) {
        customer->money = message->numbers[HL_FIELD_AMOUNT];
    } else if (message->means == HL_MEANS_ICON &&
               strcasecmp(message->name.text, mod->shop_icon.text) == 0) {
        customer->in_shop = shown;
    } else if (message->means == HL_MEANS_ICON &&
               strcasecmp(message->name.text, mod->tool_icon.text) == 0) {
        customer->has_tool = shown;
    } else if (message->means == HL_MEANS_SPAWN) {
        customer->opens_at_ms = hl_now_ms(shop->host) + OPENING_MS;
        customer->gear_at_ms = customer->opens_at_ms + GEAR_DELAY_MS;
    }
}

static const hl_side *side_of(const hl_shop *shop, int slot)
{
    return &shop->host->profile.sides[hl_slot_info(shop->host, slot)->team];
}

/* A team with its own list of guns leaves the TeamAI no say. */
void hl_shop_describe(const hl_shop *shop, int slot, tai_shooter_body *body)
{
    const hl_customer *customer = &shop->customers[slot];
    const uint64_t now_ms = hl_now_ms(shop->host);
    body->money = customer->money;
    body->has_tool = customer->has_tool;
    body->may_buy = (customer->in_shop || shop->host->profile.mod.shop_icon.text[0] == '\0') &&
                    now_ms >= customer->opens_at_ms && now_ms < customer->opens_at_ms + OPEN_MS &&
                    side_of(shop, slot)->guns[0] == '\0';
}

/* The mod refuses what the bot cannot afford. */
static void buy_guns_and_gear(const hl_shop *shop, int slot)
{
    profile_word command;
    for (const char *rest = side_of(shop, slot)->guns;
         tai_shooter_wants_weapon(shop->host->shooter, hl_weapons_of(shop->arsenal, slot)) &&
         profile_list_next(&rest, ',', &command);) {
        hl_run_command(shop->host, slot, command.text);
    }
    for (const char *rest = side_of(shop, slot)->gear; profile_list_next(&rest, ',', &command);) {
        hl_run_command(shop->host, slot, command.text);
    }
}

void hl_shop_serve(hl_shop *shop, int slot, const tai_shooter_input *input)
{
    hl_customer *customer = &shop->customers[slot];
    const uint64_t now_ms = hl_now_ms(shop->host);
    if (input->buy) {
        const hl_ware *ware = &shop->host->profile.wares[input->ware];
        hl_run_command(shop->host, slot, ware->subject.text);
        customer->gear_at_ms = ware->kind == TAI_WARE_WEAPON ? now_ms : customer->gear_at_ms;
    }
    if (customer->gear_at_ms != 0 && now_ms >= customer->gear_at_ms) {
        customer->gear_at_ms = 0;
        buy_guns_and_gear(shop, slot);
    }
}

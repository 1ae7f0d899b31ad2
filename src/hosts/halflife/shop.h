/* Each player's money and tools, as the mod's messages tell of them, and the commands that buy. */
#ifndef TAI_HOSTS_HALFLIFE_SHOP_H
#define TAI_HOSTS_HALFLIFE_SHOP_H

#include "hosts/halflife/arsenal.h"

typedef struct hl_customer {
    int money;
    bool in_shop, has_tool;
    uint64_t opens_at_ms; /* for this life; 0 before its first */
    uint64_t gear_at_ms;  /* 0: there is none to buy */
} hl_customer;

typedef struct hl_shop {
    hl_host *host;
    const hl_arsenal *arsenal;
    hl_customer customers[HL_MAX_CLIENTS];
} hl_shop;

/* Tells the world of the profile's wares. */
void hl_shop_describe_wares(const hl_shop *shop);

/* Takes a message about money, an icon or a spawn, and ignores any other. */
void hl_shop_read_message(hl_shop *shop, const hl_message *message);

/* Fills in `money`, `may_buy` and `has_tool`. */
void hl_shop_describe(const hl_shop *shop, int slot, tai_shooter_body *body);

/* Gives a living bot's commands for what the input says to buy, and for its team's guns and gear.
 */
void hl_shop_serve(hl_shop *shop, int slot, const tai_shooter_input *input);

#endif

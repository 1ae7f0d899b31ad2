/* For a game in which players buy their kit. The TeamAI decides whether the team buys or saves, and
 * who gets what. The game reports each player's `money` and `may_buy` (facts.h), and carries out
 * each intent's `buy` and `drop` (results.h). See docs/gunplay.md. */
#ifndef TEAMAI_SHOP_H
#define TEAMAI_SHOP_H

#include "teamai/types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tai_ware_kind {
    TAI_WARE_WEAPON, /* a gun or a grenade */
    TAI_WARE_ARMOUR, /* the dearer, the better; the cheapest is part of the others */
    TAI_WARE_TOOL    /* it speeds the work of the side that guards, as a defusing kit does */
} tai_ware_kind;

enum { TAI_MAX_WARES = 32 };

typedef struct tai_ware_def {
    uint32_t size;
    tai_ware_kind kind;
    int weapon;     /* its index, for TAI_WARE_WEAPON */
    int price;      /* above 0, with the ammunition that goes with it */
    uint32_t teams; /* a bit for each that may buy it; 0: all */
} tai_ware_def;

/* Describes ware `index`, from 0 to below TAI_MAX_WARES, after any weapon that it is. Fails with
 * TAI_ERR_ARGUMENT. */
TAI_API tai_status tai_world_set_ware(tai_world *world, int index, const tai_ware_def *def,
                                      tai_error *error);

#ifdef __cplusplus
}
#endif

#endif

/* What the game's shop sells, and what one bot means to buy there. */
#ifndef TAI_TEAMAI_WARES_H
#define TAI_TEAMAI_WARES_H

#include "base/time.h"
#include "teamai/shop.h"

enum { TAI_MOST_MONEY = 1000000, TAI_NO_WARE = -1, TAI_BASKET_SIZE = 8 };

typedef struct tai_wares {
    bool exist;
    tai_ware_def list[TAI_MAX_WARES]; /* one that was never described has no price */
} tai_wares;

/* A gun for a teammate. It is the one that the bot has, or else one that it first buys. */
typedef struct tai_gift {
    tai_player_id receiver; /* none: there is no gift, or it has been made */
    int ware;
    enum { TAI_GIFT_TO_BUY, TAI_GIFT_AWAITED, TAI_GIFT_OFFERED } stage;
    tai_time until;
} tai_gift;

typedef struct tai_basket {
    uint32_t life; /* for which it was filled */
    tai_gift gift; /* it comes first */
    int wares[TAI_BASKET_SIZE];
    int count, bought;
} tai_basket;

#endif

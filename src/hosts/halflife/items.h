/* Pick-ups and wall chargers. */
#ifndef TAI_HOSTS_HALFLIFE_ITEMS_H
#define TAI_HOSTS_HALFLIFE_ITEMS_H

#include "hosts/halflife/navigation.h"

enum { HL_MAX_ITEMS = 512 };

typedef struct hl_item {
    tai_item_id id;
    hl_edict *entity; /* NULL once it is gone for good */
    hl_word class_name;
    tai_vec3 origin;
    const hl_item_class *charger; /* or NULL */
    bool present;
} hl_item;

typedef struct hl_items {
    const hl_host *host;
    hl_navigation *navigation;
    int count;
    hl_item list[HL_MAX_ITEMS];
    int charger_count;
} hl_items;

void hl_items_find(hl_items *items);
void hl_items_report(hl_items *items);

/* A charger within the player's reach that has something to give it, or NULL. */
const hl_edict *hl_items_charger_for(const hl_items *items, const hl_edict *player);

/* Is the bot out for items, and so free to stand at a charger? */
bool hl_items_is_collecting(const hl_items *items, tai_player_id bot);

#endif

/* Pick-ups and wall chargers. */
#ifndef TAI_HOSTS_HALFLIFE_ITEMS_H
#define TAI_HOSTS_HALFLIFE_ITEMS_H

#include "hosts/halflife/host.h"

enum { HL_MAX_ITEMS = 512 };

typedef struct hl_item {
    tai_item_id id;
    hl_edict *entity; /* NULL once it is gone for good */
    profile_word class_name;
    tai_vec3 origin;
    bool is_charger;
} hl_item;

typedef struct hl_items {
    const hl_host *host;
    int count;
    hl_item list[HL_MAX_ITEMS];
} hl_items;

void hl_items_find(hl_items *items);
void hl_items_report(hl_items *items);

#endif

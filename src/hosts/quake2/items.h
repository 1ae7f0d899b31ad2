/* The map's items, known by their models. */
#ifndef TAI_HOSTS_QUAKE2_ITEMS_H
#define TAI_HOSTS_QUAKE2_ITEMS_H

#include "hosts/quake2/api.h"
#include "teamai/teamai.h"

enum { Q2_MAX_MAP_ITEMS = 512 };

typedef struct q2_item {
    const q2_edict *entity;
    tai_item_id id;
    int model;
    bool present;
} q2_item;

typedef struct q2_items {
    int count;
    q2_item list[Q2_MAX_MAP_ITEMS];
} q2_items;

struct q2_host;

/* Tells the world of every item. Call once they have dropped to the floor. */
void q2_items_find(struct q2_host *host);

/* Reports which are there, and counts those that were taken. */
void q2_items_report(struct q2_host *host);

/* Can it be picked up now? */
static inline bool q2_is_on_offer(const q2_edict *entity)
{
    return entity->in_use && entity->solid == Q2_SOLID_TRIGGER &&
           (entity->flags & Q2_SVF_NOCLIENT) == 0;
}

#endif

/* What the game's model and item numbers stand for, learned as it registers them on each map. */
#ifndef TAI_HOSTS_QUAKE2_CATALOGUE_H
#define TAI_HOSTS_QUAKE2_CATALOGUE_H

#include "hosts/quake2/api.h"
#include "hosts/quake2/weapons.h"

/* A zeroed catalogue knows nothing. Item 0 is none. */
typedef struct q2_catalogue {
    char models[Q2_MAX_MODELS][Q2_PATH_SIZE];
    uint8_t view_models[Q2_WEAPON_COUNT];
    uint8_t weapon_items[Q2_WEAPON_COUNT];
    uint8_t ammunition_items[Q2_WEAPON_COUNT];
    char items[Q2_MAX_ITEMS][Q2_PATH_SIZE];
} q2_catalogue;

/* Each ignores a number that is out of range. */
void q2_catalogue_add_model(q2_catalogue *catalogue, int number, const char *name);
void q2_catalogue_add_item(q2_catalogue *catalogue, int number, const char *name);

/* "" if it has none. */
const char *q2_catalogue_model_of(const q2_catalogue *catalogue, const q2_edict *entity);

q2_weapon_id q2_catalogue_weapon_of(const q2_catalogue *catalogue, const q2_edict *player);

#endif

/* What the game's model and item numbers stand for in the profile, learned on each map as the game
 * registers them. */
#ifndef TAI_HOSTS_QUAKE2_CATALOGUE_H
#define TAI_HOSTS_QUAKE2_CATALOGUE_H

#include "hosts/quake2/layout.h"
#include "hosts/quake2/profile.h"

typedef enum q2_meaning_kind {
    Q2_MEANS_NOTHING,
    Q2_MEANS_WEAPON, /* as it lies, or in the inventory */
    Q2_MEANS_VIEW_MODEL,
    Q2_MEANS_ITEM,
    Q2_MEANS_FLAG
} q2_meaning_kind;

typedef struct q2_meaning {
    uint8_t kind;  /* a q2_meaning_kind */
    uint8_t index; /* among the profile's weapons, items or sides */
} q2_meaning;

enum { Q2_CATALOGUE_TEXT = 1 << 15 };

/* A zeroed catalogue knows nothing. Model 0 and item 0 are none. */
typedef struct q2_catalogue {
    q2_meaning models[Q2_MAX_MODELS];
    uint16_t model_names[Q2_MAX_MODELS]; /* where each starts in `text`; 0 if it is unknown */
    size_t text_used;
    char text[Q2_CATALOGUE_TEXT];

    q2_meaning items[Q2_MAX_ITEMS]; /* what is both a weapon and an item is a weapon here */
    uint8_t weapon_items[TAI_MAX_WEAPONS];
    uint8_t ammunition_items[TAI_MAX_WEAPONS];
    uint8_t class_items[Q2_MAX_ITEM_CLASSES];
} q2_catalogue;

/* Each ignores a number that is out of range. */
void q2_catalogue_add_model(q2_catalogue *catalogue, const q2_profile *profile, int number,
                            const char *name);
void q2_catalogue_add_item(q2_catalogue *catalogue, const q2_profile *profile, int number,
                           const char *name);

/* These take any number. */
q2_meaning q2_catalogue_model(const q2_catalogue *catalogue, int number);
q2_meaning q2_catalogue_item(const q2_catalogue *catalogue, int number);
const char *q2_catalogue_model_name(const q2_catalogue *catalogue, int number);

static inline q2_meaning q2_catalogue_entity(const q2_catalogue *catalogue, const q2_edict *entity)
{
    return q2_catalogue_model(catalogue, entity->in_use ? entity->state.models[0] : 0);
}

#endif

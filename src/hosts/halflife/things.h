/* Live grenades, smoke, mines and loose guns. Each is known by the model that the mod gives it. */
#ifndef TAI_HOSTS_HALFLIFE_THINGS_H
#define TAI_HOSTS_HALFLIFE_THINGS_H

#include "hosts/halflife/host.h"

enum { HL_MAX_THINGS = 256 };

typedef struct hl_thing {
    const hl_edict *entity;
    int weapon;
    int owner; /* a slot, or TAI_NO_SLOT; a mine soon forgets its own */
    uint64_t born_ms;
    bool smoking; /* at `cloud`, though its grenade hops about */
    tai_vec3 cloud;
} hl_thing;

/* Set `host`, and zero the rest for each map. */
typedef struct hl_things {
    const hl_host *host;
    int count;
    hl_thing list[HL_MAX_THINGS];
} hl_things;

/* The mod is giving an entity a model, in the move of the bot in `mover`, if that is a slot. */
void hl_things_note_model(hl_things *things, const hl_edict *entity, const char *model, int mover);

/* Adds them to the world's things. */
void hl_things_report(hl_things *things);

#endif

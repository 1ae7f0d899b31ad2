#include "hosts/quake2/catalogue.h"

#include <stdio.h>
#include <strings.h>

static bool is(const char *known, const char *name)
{
    return known != NULL && strcasecmp(known, name) == 0;
}

void q2_catalogue_add_model(q2_catalogue *catalogue, int number, const char *name)
{
    if (number <= 0 || number >= Q2_MAX_MODELS || catalogue->models[number][0] != '\0') {
        return;
    }
    (void)snprintf(catalogue->models[number], Q2_PATH_SIZE, "%s", name);
    for (int weapon = 0; weapon < Q2_WEAPON_COUNT; weapon++) {
        if (is(q2_weapons[weapon].view_model, name)) {
            catalogue->view_models[weapon] = (uint8_t)number;
        }
    }
}

void q2_catalogue_add_item(q2_catalogue *catalogue, int number, const char *name)
{
    if (number <= 0 || number >= Q2_MAX_ITEMS) {
        return;
    }
    (void)snprintf(catalogue->items[number], Q2_PATH_SIZE, "%s", name);
    for (int weapon = 0; weapon < Q2_WEAPON_COUNT; weapon++) {
        if (is(q2_weapons[weapon].def.name, name)) {
            catalogue->weapon_items[weapon] = (uint8_t)number;
        }
        if (is(q2_weapons[weapon].ammunition, name)) {
            catalogue->ammunition_items[weapon] = (uint8_t)number;
        }
    }
}

const char *q2_catalogue_model_of(const q2_catalogue *catalogue, const q2_edict *entity)
{
    const int number = entity->state.models[0];
    return entity->in_use && number > 0 && number < Q2_MAX_MODELS ? catalogue->models[number] : "";
}

q2_weapon_id q2_catalogue_weapon_of(const q2_catalogue *catalogue, const q2_edict *player)
{
    const int model = player->client->state.gun_model;
    for (int weapon = 0; weapon < Q2_WEAPON_COUNT && model != 0; weapon++) {
        if (catalogue->view_models[weapon] == model) {
            return (q2_weapon_id)weapon;
        }
    }
    return Q2_OTHER_WEAPON;
}

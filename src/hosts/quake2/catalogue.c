#include "hosts/quake2/catalogue.h"

#include <string.h>
#include <strings.h>

static bool is(const char *known, const char *name)
{
    return known[0] != '\0' && strcasecmp(known, name) == 0;
}

static q2_meaning meaning(q2_meaning_kind kind, int index)
{
    return (q2_meaning){(uint8_t)kind, (uint8_t)index};
}

static q2_meaning meaning_of_model(const q2_profile *profile, const char *name)
{
    for (int side = 0; side < Q2_SIDES; side++) {
        if (is(profile->sides[side].flag_model.text, name)) {
            return meaning(Q2_MEANS_FLAG, side);
        }
    }
    for (int i = 0; profile->items[i].subject.text[0] != '\0'; i++) {
        if (is(profile->items[i].model.text, name)) {
            return meaning(Q2_MEANS_ITEM, i);
        }
    }
    for (int i = 0; profile->weapons[i].subject.text[0] != '\0'; i++) {
        if (is(profile->weapons[i].model.text, name)) {
            return meaning(Q2_MEANS_WEAPON, i);
        }
        if (profile_list_find(profile->weapons[i].view_models, ',', name) >= 0) {
            return meaning(Q2_MEANS_VIEW_MODEL, i);
        }
    }
    return meaning(Q2_MEANS_NOTHING, 0);
}

/* Returns where the copy starts. Names that find no room share the last byte, and so are empty. */
static uint16_t keep_name(q2_catalogue *catalogue, const char *name)
{
    const size_t start = catalogue->text_used + 1;
    const size_t length = strlen(name);
    if (start + length >= Q2_CATALOGUE_TEXT) {
        return Q2_CATALOGUE_TEXT - 1;
    }
    memcpy(catalogue->text + start, name, length + 1);
    catalogue->text_used = start + length;
    return (uint16_t)start;
}

void q2_catalogue_add_model(q2_catalogue *catalogue, const q2_profile *profile, int number,
                            const char *name)
{
    if (number > 0 && number < Q2_MAX_MODELS && catalogue->model_names[number] == 0) {
        catalogue->model_names[number] = keep_name(catalogue, name);
        catalogue->models[number] = meaning_of_model(profile, name);
    }
}

void q2_catalogue_add_item(q2_catalogue *catalogue, const q2_profile *profile, int number,
                           const char *name)
{
    if (number <= 0 || number >= Q2_MAX_ITEMS) {
        return;
    }
    for (int i = 0; profile->items[i].subject.text[0] != '\0'; i++) {
        if (is(profile->items[i].subject.text, name)) {
            catalogue->items[number] = meaning(Q2_MEANS_ITEM, i);
            catalogue->class_items[i] = (uint8_t)number;
        }
    }
    for (int i = 0; profile->weapons[i].subject.text[0] != '\0'; i++) {
        if (is(q2_weapon_item(&profile->weapons[i]), name)) {
            catalogue->items[number] = meaning(Q2_MEANS_WEAPON, i);
            catalogue->weapon_items[i] = (uint8_t)number;
        }
        const profile_word ammunition = q2_weapon_ammunition(&profile->weapons[i]);
        if (is(ammunition.text, name)) {
            catalogue->ammunition_items[i] = (uint8_t)number;
        }
    }
}

q2_meaning q2_catalogue_model(const q2_catalogue *catalogue, int number)
{
    return catalogue->models[number > 0 && number < Q2_MAX_MODELS ? number : 0];
}

q2_meaning q2_catalogue_item(const q2_catalogue *catalogue, int number)
{
    return catalogue->items[number > 0 && number < Q2_MAX_ITEMS ? number : 0];
}

const char *q2_catalogue_model_name(const q2_catalogue *catalogue, int number)
{
    return catalogue->text +
           catalogue->model_names[number > 0 && number < Q2_MAX_MODELS ? number : 0];
}

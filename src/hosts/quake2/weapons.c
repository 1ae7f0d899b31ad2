#include "hosts/quake2/weapons.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define VIEW(name) "models/weapons/v_" name "/tris.md2"

/* Speeds, spreads and blasts are those of p_weapon.c in id Software's release 3.20. A grenade
 * leaves with 200 units a second upward on top of its speed, and so is faster than that. */
const q2_weapon q2_weapons[Q2_WEAPON_COUNT] = {
    [Q2_BLASTER] = {.def = {.name = "blaster",
                            .rating = 0.2F,
                            .best_range = 300,
                            .max_range = 1500,
                            .projectile_speed = 1000},
                    .view_model = VIEW("blast"),
                    .ready_frame = 9},
    [Q2_SHOTGUN] = {.def = {.name = "shotgun",
                            .rating = 0.45F,
                            .best_range = 250,
                            .max_range = 1100,
                            .spread = 0.06F},
                    .view_model = VIEW("shotg"),
                    .ammunition = "shells",
                    .handling = {.rounds_per_shot = 1, .plenty = 20},
                    .ready_frame = 19},
    [Q2_SUPER_SHOTGUN] = {.def = {.name = "super shotgun",
                                  .rating = 0.8F,
                                  .best_range = 150,
                                  .max_range = 600,
                                  .spread = 0.2F},
                          .view_model = VIEW("shotg2"),
                          .ammunition = "shells",
                          .handling = {.rounds_per_shot = 2, .plenty = 20},
                          .ready_frame = 18},
    [Q2_MACHINEGUN] = {.def = {.name = "machinegun",
                               .rating = 0.55F,
                               .best_range = 350,
                               .max_range = 1600,
                               .spread = 0.04F},
                       .view_model = VIEW("machn"),
                       .ammunition = "bullets",
                       .handling = {.rounds_per_shot = 1, .plenty = 100}},
    [Q2_CHAINGUN] = {.def = {.name = "chaingun",
                             .rating = 0.9F,
                             .best_range = 350,
                             .max_range = 1500,
                             .spread = 0.04F},
                     .view_model = VIEW("chain"),
                     .ammunition = "bullets",
                     .handling = {.rounds_per_shot = 1, .plenty = 150}},
    [Q2_HAND_GRENADE] = {.def = {.name = "grenades",
                                 .rating = 0.25F,
                                 .best_range = 260,
                                 .max_range = 330,
                                 .projectile_speed = 480,
                                 .gravity = 800,
                                 .splash_radius = 165},
                         .view_model = VIEW("handgr"),
                         .ammunition = "grenades",
                         .handling = {.rounds_per_shot = 1, .loft_degrees = 24.7F},
                         .ready_frame = 16},
    [Q2_GRENADE_LAUNCHER] = {.def = {.name = "grenade launcher",
                                     .rating = 0.5F,
                                     .best_range = 280,
                                     .max_range = 450,
                                     .projectile_speed = 632,
                                     .gravity = 800,
                                     .splash_radius = 160},
                             .view_model = VIEW("launch"),
                             .ammunition = "grenades",
                             .handling = {.rounds_per_shot = 1,
                                          .plenty = 10,
                                          .loft_degrees = 18.4F},
                             .ready_frame = 17},
    [Q2_ROCKET_LAUNCHER] = {.def = {.name = "rocket launcher",
                                    .rating = 0.85F,
                                    .best_range = 300,
                                    .max_range = 1200,
                                    .projectile_speed = 650,
                                    .splash_radius = 120},
                            .view_model = VIEW("rocket"),
                            .ammunition = "rockets",
                            .handling = {.rounds_per_shot = 1, .plenty = 15},
                            .ready_frame = 13},
    [Q2_HYPERBLASTER] = {.def = {.name = "hyperblaster",
                                 .rating = 0.75F,
                                 .best_range = 250,
                                 .max_range = 1100,
                                 .projectile_speed = 1000},
                         .view_model = VIEW("hyperb"),
                         .ammunition = "cells",
                         .handling = {.rounds_per_shot = 1, .plenty = 100}},
    [Q2_RAILGUN] =
        {{.name = "railgun", .rating = 0.8F, .best_range = 700, .max_range = 4000, .sniping = true},
         .view_model = VIEW("rail"),
         .ammunition = "slugs",
         .handling = {.rounds_per_shot = 1, .plenty = 15},
         .ready_frame = 19},
    [Q2_BFG] = {.def = {.name = "bfg10k",
                        .rating = 0.8F,
                        .best_range = 500,
                        .max_range = 1200,
                        .projectile_speed = 400,
                        .splash_radius = 256},
                .view_model = VIEW("bfg"),
                .ammunition = "cells",
                .handling = {.rounds_per_shot = 50, .plenty = 100},
                .ready_frame = 33},
    [Q2_OTHER_WEAPON] = {.def = {.name = "other"}},
};

void q2_weapons_describe(tai_shooter *shooter)
{
    for (int index = 0; index < Q2_WEAPON_COUNT; index++) {
        q2_weapon weapon = q2_weapons[index];
        weapon.def.size = sizeof weapon.def;
        weapon.handling.size = sizeof weapon.handling;
        (void)tai_shooter_set_weapon(shooter, index, &weapon.def, &weapon.handling, NULL);
    }
}

bool q2_flash_is_shot(int flash)
{
    enum { LOGIN = 9, RESPAWN = 11, HYPERBLASTER = 14 };
    return flash >= 0 && flash <= HYPERBLASTER && (flash < LOGIN || flash > RESPAWN);
}

/* The catalogue */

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

/* Inventories */

void q2_inventory_read(q2_inventory *inventory, const q2_outbox *message,
                       const q2_catalogue *catalogue)
{
    if (!q2_outbox_holds(message, Q2_SVC_INVENTORY, 1 + Q2_MAX_ITEMS)) {
        return;
    }
    inventory->power_up = 0;
    for (int item = 1; item < Q2_MAX_ITEMS; item++) {
        const char *name = catalogue->items[item];
        inventory->counts[item] = (int16_t)message->parts[1 + item].whole;
        if (inventory->counts[item] > 0 &&
            (strcmp(name, "Quad Damage") == 0 || strcmp(name, "Invulnerability") == 0)) {
            inventory->power_up = item;
        }
    }
}

void q2_inventory_describe(const q2_inventory *inventory, const q2_catalogue *catalogue,
                           tai_shooter_body *body)
{
    for (int weapon = 0; weapon < Q2_WEAPON_COUNT; weapon++) {
        body->carried |= (uint32_t)(inventory->counts[catalogue->weapon_items[weapon]] > 0)
                         << weapon;
        body->rounds[weapon] = inventory->counts[catalogue->ammunition_items[weapon]];
    }
}

/* The stock weapons, the numbers that the game gives them on each map, and what a bot carries. */
#ifndef TAI_HOSTS_QUAKE2_WEAPONS_H
#define TAI_HOSTS_QUAKE2_WEAPONS_H

#include "hosts/quake2/outbox.h"
#include "teamai/shooter.h"

typedef enum q2_weapon_id {
    Q2_BLASTER,
    Q2_SHOTGUN,
    Q2_SUPER_SHOTGUN,
    Q2_MACHINEGUN,
    Q2_CHAINGUN,
    Q2_HAND_GRENADE,
    Q2_GRENADE_LAUNCHER,
    Q2_ROCKET_LAUNCHER,
    Q2_HYPERBLASTER,
    Q2_RAILGUN,
    Q2_BFG,
    Q2_OTHER_WEAPON, /* the grapple, or a mod's own: bots put it away */
    Q2_WEAPON_COUNT
} q2_weapon_id;

typedef struct q2_weapon {
    tai_weapon_def def;     /* its name is the game's, but for case */
    const char *view_model; /* NULL for Q2_OTHER_WEAPON */
    const char *ammunition; /* the item's name; NULL if it needs none */
    tai_shooter_handling handling;
    int ready_frame; /* of the view model, from which it can fire; 0 if it fires while held */
} q2_weapon;

extern const q2_weapon q2_weapons[Q2_WEAPON_COUNT];

void q2_weapons_describe(tai_shooter *shooter);

/* Does a muzzle flash message with this number tell of a shot? */
bool q2_flash_is_shot(int flash);

/* What the game's model and item numbers stand for, learned as it registers them */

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

/* What a bot carries. The game tells only a player who opens the inventory screen. */

typedef struct q2_inventory {
    int16_t counts[Q2_MAX_ITEMS];
    uint64_t fresh_until_ms; /* zero it when the bot may have gained something */
    int power_up;            /* the item to use in the next fight, or 0 */
} q2_inventory;

/* Reads a message to the bot, if it lists what the bot carries. */
void q2_inventory_read(q2_inventory *inventory, const q2_outbox *message,
                       const q2_catalogue *catalogue);

/* Fills in `carried` and `rounds`. */
void q2_inventory_describe(const q2_inventory *inventory, const q2_catalogue *catalogue,
                           tai_shooter_body *body);

#endif

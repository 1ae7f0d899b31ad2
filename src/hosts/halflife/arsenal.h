/* Guns and ammunition, as the mod's messages tell of them.
 *
 * A gun has the mod's id. A weapon is one way to fire a gun, with its index in the profile. */
#ifndef TAI_HOSTS_HALFLIFE_ARSENAL_H
#define TAI_HOSTS_HALFLIFE_ARSENAL_H

#include "hosts/halflife/messages.h"

/* What one player has. */
typedef struct hl_inventory {
    int gun;                      /* in hand, or 0 */
    uint64_t carried;             /* from a mod that does not keep this in the edict */
    int clips[HL_MAX_WEAPON_IDS]; /* -1 for a gun without one */
    int ammo[HL_MAX_AMMO_KINDS];
    int weapon;         /* that a bot last chose */
    uint64_t ask_at_ms; /* when it may next ask for a gun */
} hl_inventory;

typedef struct hl_arsenal {
    hl_host *host;
    struct hl_gun {
        int ammo[2]; /* for the primary and secondary fire; -1 if it needs none */
        int limit;   /* of the primary */
        int weapon;  /* the first that fires it */
    } guns[HL_MAX_WEAPON_IDS];
    int gun_of[TAI_MAX_WEAPONS]; /* 0 until the mod lists it */
    int bomb;                    /* a gun, or 0 */
    hl_inventory inventories[HL_MAX_CLIENTS];
} hl_arsenal;

/* Tells the shooter of the profile's weapons. hl_arsenal_learn keeps that up to date. */
void hl_arsenal_describe_weapons(const hl_arsenal *arsenal);

void hl_arsenal_learn(hl_arsenal *arsenal, const hl_message *list);

/* Takes a message about a player's weapon, ammunition or guns, and ignores any other. */
void hl_inventory_learn(hl_inventory *inventory, const hl_message *message);

/* A bit for each gun. */
uint64_t hl_guns_of(const hl_arsenal *arsenal, int slot);

/* A bit for each weapon. */
uint32_t hl_weapons_of(const hl_arsenal *arsenal, int slot);

int hl_weapon_in_hand(const hl_arsenal *arsenal, int slot);

/* Fills in `carried`, `rounds`, `spare` and `scoped`. */
void hl_arsenal_describe(const hl_arsenal *arsenal, int slot, tai_shooter_body *body);

/* Asks for the gun unless it is in hand, and returns whether it is. */
bool hl_arsenal_draw(hl_arsenal *arsenal, int slot, int gun, const char *class_name);

/* Draws the input's weapon, and returns the buttons that fire, reload or scope it. */
int hl_arsenal_buttons(hl_arsenal *arsenal, int slot, const tai_shooter_input *input);

/* Gives the mod's command, if the input says to drop something. */
void hl_arsenal_drop(const hl_arsenal *arsenal, int slot, const tai_shooter_input *input);

/* The slot's player has left. */
void hl_arsenal_forget(hl_arsenal *arsenal, int slot);

#endif

/* Guns and ammunition, as the mod's messages tell of them, and how a bot works the trigger.
 *
 * A gun has the mod's id. A weapon is one way to fire a gun, with its index in the profile. */
#ifndef TAI_HOSTS_HALFLIFE_ARSENAL_H
#define TAI_HOSTS_HALFLIFE_ARSENAL_H

#include "hosts/halflife/messages.h"

/* What one player has. */
typedef struct hl_inventory {
    int gun;                      /* in hand, or 0 */
    uint32_t carried;             /* from a mod that does not keep this in the edict */
    int clips[HL_MAX_WEAPON_IDS]; /* -1 for a gun without one */
    int fullest[HL_MAX_WEAPON_IDS];
    int ammo[HL_MAX_AMMO_KINDS];
} hl_inventory;

typedef struct hl_firing {
    int weapon; /* that the bot last chose */
    uint64_t ask_at_ms;
    uint64_t calm_at_ms;
    uint32_t charged_ms;
    bool pressed;
    bool venting; /* it lets go of a charge that it has no shot for */
} hl_firing;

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
    hl_firing firing[HL_MAX_CLIENTS];
} hl_arsenal;

void hl_arsenal_learn(hl_arsenal *arsenal, const hl_message *list);

/* Takes a message about a player's weapon, ammunition or guns, and ignores any other. */
void hl_inventory_learn(hl_inventory *inventory, const hl_message *message);

/* A bit for each gun. */
uint32_t hl_guns_of(const hl_arsenal *arsenal, int slot);

int hl_weapon_in_hand(const hl_arsenal *arsenal, int slot);

/* Fills in `weapon`, `weapons` and `short_of`. */
void hl_arsenal_describe(const hl_arsenal *arsenal, int slot, bool is_bot, tai_player_facts *facts);

/* Asks for the gun unless it is in hand, and returns whether it is. */
bool hl_arsenal_draw(hl_arsenal *arsenal, int slot, int gun, const char *class_name);

/* Draws, fires and reloads for one step. Returns the buttons to hold. */
int hl_arsenal_fire(hl_arsenal *arsenal, int slot, int weapon, bool fire, bool in_combat);

/* The slot's bot has died, and its charge with it. */
void hl_arsenal_drop_charge(hl_arsenal *arsenal, int slot);

/* The slot's player has left. */
void hl_arsenal_forget(hl_arsenal *arsenal, int slot);

#endif

/* All that differs between mods, read from INI text. docs/quake2-mods.md gives the keys. */
#ifndef TAI_HOSTS_QUAKE2_PROFILE_H
#define TAI_HOSTS_QUAKE2_PROFILE_H

#include "profile/reader.h"

enum {
    Q2_SIDES = 2,                         /* the teams that bots play for */
    Q2_MAX_WEAPONS = TAI_MAX_WEAPONS - 1, /* the next index stands for any other */
    Q2_MAX_ITEM_CLASSES = 64,
    Q2_MAX_PETITIONS = 6
};

static inline bool q2_is_side(tai_team team)
{
    return team == TAI_TEAM_RED || team == TAI_TEAM_BLUE;
}

/* Each enum is in the order of the words that a profile uses for it. */
#define Q2_INVENTORY_WAYS "list, cycle"
typedef enum q2_inventory_way {
    Q2_INVENTORY_LIST, /* `inven` sends all of it */
    Q2_INVENTORY_CYCLE /* `invnextw` selects each weapon in turn */
} q2_inventory_way;

#define Q2_GIFTS "health, armour, ammo, power, rune, nothing"
typedef enum q2_gift {
    Q2_GIVES_HEALTH,
    Q2_GIVES_ARMOUR,
    Q2_GIVES_AMMO,
    Q2_GIVES_POWER,
    Q2_GIVES_RUNE, /* a player holds one, until death */
    Q2_GIVES_NOTHING
} q2_gift;

typedef char q2_text[PROFILE_TEXT_SIZE];

/* A section's struct starts with its subject: the NAME of [weapon NAME]. */

typedef struct q2_mod {
    profile_word subject;

    q2_text skin, join, gear;
    q2_text teamplay_cvars;
    profile_word flags_cvar, password_cvar, team_limit_cvar;
    bool watchers_keep_team;
    q2_text says_left;
    bool reconnects; /* ClientConnect does no harm to a player who is in the slot */

    q2_inventory_way inventory;
    int spare_stat;
    profile_word reload_command, heal_command, door_command, scope_command, unscope_command;
    profile_word grapple, grapple_model;
    float grapple_speed;
    float muzzle_drop, head_rise;
    float painful_fall_speed, deadly_fall_speed;
} q2_mod;

typedef struct q2_ready_rules {
    profile_word subject;
    q2_text yes, no;
    q2_text says_yes, says_no;
    bool by_captain;
} q2_ready_rules;

typedef struct q2_vote_rules {
    profile_word subject;
    q2_text yes, no;
    q2_text says_yes, says_no;
    q2_text says_called, says_candidate;
    bool spectators;
} q2_vote_rules;

/* A vote that nobody calls: each player names a choice, with the command that is its subject. */
typedef struct q2_petition {
    profile_word subject;
    q2_text says;
} q2_petition;

typedef struct q2_side {
    profile_word subject;
    profile_word skin;
    q2_text skins, join;
    profile_word flag_class, flag_model;
    int carrier_effect; /* of whoever holds this side's flag */
    int score_stat;     /* 0 if the score is the sum of frags */
} q2_side;

typedef struct q2_weapon {
    profile_word subject;
    profile_word item; /* the game's name for it, unless that is the subject */
    q2_text view_models;
    profile_word model;
    q2_text supplies;
    tai_weapon_def def;
    tai_shooter_handling handling;
    float uses, holster;
    int ready_frame; /* of the view model, from which it can fire; 0 if it fires while held */
    int magazine;
    bool tops_up, climbs;
} q2_weapon;

typedef struct q2_item_class {
    profile_word subject;
    profile_word model;
    q2_gift kind;
    float amount, limit, respawn_s;
    bool used; /* it waits in the inventory */
} q2_item_class;

/* A list ends at the first empty subject. */
typedef struct q2_profile {
    q2_mod mod;
    q2_ready_rules ready;
    q2_vote_rules vote;
    q2_side sides[Q2_SIDES];
    q2_weapon weapons[Q2_MAX_WEAPONS + 1];
    q2_item_class items[Q2_MAX_ITEM_CLASSES + 1];
    q2_petition petitions[Q2_MAX_PETITIONS + 1];
    bool is_fallback;    /* the mod is unknown */
    profile_word source; /* where q2_profile_load found it */
} q2_profile;

/* The profiles that come with teamai, named after the first word of their mods' `gamename`. */
extern const embedded_file q2_profiles[];

/* As profile_parse. */
tai_status q2_profile_parse(q2_profile *profile, const char *text, size_t length,
                            const char *source, tai_error *error);

/* What a game library has told of itself, by the variables that it registers. */
typedef struct q2_identity {
    profile_word name;
    bool has_ctf_cvar;
} q2_identity;

/* Reads teamai/profile.ini in the mod's folder, or else the profile of the mod's name, or else that
 * of the game that it seems to be made from. Fails as profile_load_own_file does. */
tai_status q2_profile_load(q2_profile *profile, const char *mod_folder, const q2_identity *mod,
                           tai_error *error);

/* The index that stands for any weapon that the profile lacks. Bots put those away. */
int q2_profile_other_weapon(const q2_profile *profile);

/* As the game's `use` command takes it. */
static inline const char *q2_weapon_item(const q2_weapon *weapon)
{
    return weapon->item.text[0] != '\0' ? weapon->item.text : weapon->subject.text;
}

/* The name of the item that it fires; empty if it needs none. */
static inline profile_word q2_weapon_ammunition(const q2_weapon *weapon)
{
    return profile_list_at(weapon->supplies, ',', 0);
}

/* Tells the shooter of every weapon. Fails as tai_shooter_set_weapon does. */
tai_status q2_profile_describe_weapons(const q2_profile *profile, tai_shooter *shooter,
                                       tai_error *error);

#endif

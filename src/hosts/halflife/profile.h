/* All that differs between mods, read from INI text. docs/halflife.md gives the keys. */
#ifndef TAI_HOSTS_HALFLIFE_PROFILE_H
#define TAI_HOSTS_HALFLIFE_PROFILE_H

#include "profile/reader.h"
#include "teamai/plugin.h"

enum { HL_MAX_SECTIONS = 64, HL_MAX_FIELDS = PROFILE_MAX_CHOICES };

/* Each enum is in the order of the words that a profile uses for it. */
#define HL_MEANINGS                                                                                \
    "nothing, weapon_list, weapon, ammo, carried, spawn, death, team, score, round, radio, "       \
    "money, clock, icon, fade"
typedef enum hl_meaning {
    HL_MEANS_NOTHING,
    HL_MEANS_WEAPON_LIST,
    HL_MEANS_WEAPON,
    HL_MEANS_AMMO,
    HL_MEANS_CARRIED,
    HL_MEANS_SPAWN,
    HL_MEANS_DEATH,
    HL_MEANS_TEAM,
    HL_MEANS_SCORE,
    HL_MEANS_ROUND,
    HL_MEANS_RADIO,
    HL_MEANS_MONEY,
    HL_MEANS_CLOCK,
    HL_MEANS_ICON,
    HL_MEANS_FADE,
    HL_MEANING_COUNT
} hl_meaning;

#define HL_FIELDS                                                                                  \
    "end, -, zero, name, player, killer, weapon, active, ammo, ammo2, limit, amount, amount2, "    \
    "hold, alpha"
typedef enum hl_field {
    HL_FIELD_END,
    HL_FIELD_SKIPPED,
    HL_FIELD_ZERO, /* unless it is 0, the message means nothing */
    HL_FIELD_NAME,
    HL_FIELD_PLAYER,
    HL_FIELD_KILLER,
    HL_FIELD_WEAPON,
    HL_FIELD_ACTIVE,
    HL_FIELD_AMMO,
    HL_FIELD_AMMO2,
    HL_FIELD_LIMIT,
    HL_FIELD_AMOUNT,
    HL_FIELD_AMOUNT2,
    HL_FIELD_HOLD,
    HL_FIELD_ALPHA,
    HL_FIELD_COUNT
} hl_field;

#define HL_GRENADES "no, blast, flash, smoke, mine" /* of tai_grenade_kind */

#define HL_WARE_KINDS "weapon, armour, tool"

#define HL_ITEM_KINDS "health, armour"

#define HL_ROLES "nothing, flag, goal, site, hostage, rescue, point, exit"
typedef enum hl_role {
    HL_ROLE_NOTHING,
    HL_ROLE_FLAG,
    HL_ROLE_GOAL, /* where a flag scores, if that is not the team's own flag */
    HL_ROLE_SITE, /* for a bomb */
    HL_ROLE_HOSTAGE,
    HL_ROLE_RESCUE,
    HL_ROLE_POINT,
    HL_ROLE_EXIT /* that the other side, or its VIP, has to reach */
} hl_role;

#define HL_LIVES "auto, yes, no"
typedef enum hl_lives { HL_LIVES_BY_OBJECTIVES, HL_ONE_LIFE, HL_MANY_LIVES } hl_lives;

/* A section's struct starts with its subject: the NAME of [weapon NAME]. */

typedef struct hl_mod {
    profile_word subject;
    profile_word teamplay_cvar, team_list_cvar, team_key;
    bool team_in_edict; /* numbered from 1; otherwise a message names it */
    char spawns[PROFILE_TEXT_SIZE];
    float painful_fall_speed, deadly_fall_speed;
    float jump_s; /* the longest detour that is worth taking to avoid a jump */
    float run_speed, quiet_speed;
    float eye_height, head_rise;
    float sight_range, shot_range, step_range;
    hl_lives lives;
    profile_word bomb_weapon, dropped_bomb, planted_bomb;
    profile_word fuse_cvar;
    float blast_radius, bomb_range, defuse_s, tool_defuse_s;
    profile_word shop_icon, tool_icon, vip_model;
    profile_word drop_command, no_drop_cvar;
    profile_word refusal; /* the radio command that says no */
} hl_mod;

typedef struct hl_side {
    profile_word subject;
    profile_word name;
    profile_word spawn; /* the team holds one player for each entity of this class */
    char join[PROFILE_TEXT_SIZE], guns[PROFILE_TEXT_SIZE], gear[PROFILE_TEXT_SIZE];
} hl_side;

typedef struct hl_layout {
    profile_word subject;
    hl_meaning means;
    hl_field fields[HL_MAX_FIELDS];
} hl_layout;

/* One way to fire a gun. */
typedef struct hl_weapon {
    profile_word subject;
    profile_word class_name;
    char supplies[PROFILE_TEXT_SIZE];
    tai_weapon_def def;
    tai_shooter_handling handling; /* but for its rounds, which depend on the mod's messages */
    bool secondary_button, secondary_ammo;
    float uses; /* rounds for a shot; 0 counts as 1 */
    float holster;
    profile_word model;        /* while it lies or flies */
    profile_word thrown_class; /* of a live one */
    bool inherited;            /* from the base */
} hl_weapon;

/* Its subject is the command that buys it. */
typedef struct hl_ware {
    profile_word subject;
    tai_ware_kind kind;
    profile_word weapon; /* unless the subject names it */
    float price;
    profile_word sold_to;
} hl_ware;

typedef struct hl_item_class {
    profile_word subject;
    tai_item_kind kind;
    float amount, respawn_s;
    bool charger;
} hl_item_class;

typedef struct hl_objective_class {
    profile_word subject;
    hl_role role;
    tai_team guards;
    profile_word owner_key, taker_key, needs_key;
    bool owner_carries, fallback;
    float radius;
} hl_objective_class;

typedef struct hl_call {
    profile_word subject;
    profile_word order, otherwise, answer;
    bool also_in_chat;
} hl_call;

enum { HL_MAX_VOTES = 4 };

typedef struct hl_vote {
    profile_word subject;
    profile_word share_cvar;
    bool on_teammate;
} hl_vote;

/* A list ends at the first empty subject. */
typedef struct hl_profile {
    hl_mod mod;
    hl_side sides[TAI_MAX_TEAMS];
    hl_layout layouts[HL_MAX_SECTIONS + 1];
    hl_weapon weapons[TAI_MAX_WEAPONS + 1];
    hl_item_class items[HL_MAX_SECTIONS + 1];
    hl_objective_class objectives[HL_MAX_SECTIONS + 1];
    hl_call calls[HL_MAX_SECTIONS + 1];
    hl_vote votes[HL_MAX_VOTES + 1];
    hl_ware wares[TAI_MAX_WARES + 1];
    bool is_fallback;    /* the mod is unknown, so it is taken for Half-Life */
    profile_word source; /* where hl_profile_load found it */
} hl_profile;

/* The profiles that come with teamai, named after their mods' folders. */
extern const embedded_file hl_profiles[];

/* Adds what `text` says to `profile`, which starts out zeroed. Fails with TAI_ERR_INPUT, giving
 * source, line, key and what is allowed. */
tai_status hl_profile_parse(hl_profile *profile, const char *text, size_t length,
                            const char *source, tai_error *error);

/* The index of the weapon that a ware is, or -1. */
int hl_profile_weapon_of(const hl_profile *profile, const hl_ware *ware);

/* Does the mod give one life a round, on every map? */
bool hl_profile_has_one_life(const hl_profile *profile);

/* Reads teamai/profile.ini in the mod's folder, or else the profile of that folder's name, or
 * else Half-Life's. Fails as hl_profile_parse does. */
tai_status hl_profile_load(hl_profile *profile, const char *mod_folder, tai_error *error);

#endif

#include "hosts/halflife/profile.h"

#include "profile/arms.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define KEY PROFILE_KEY
#define PICK PROFILE_PICK

static const profile_key MOD_KEYS[] = {
    {"base", PROFILE_BASE, 0, NULL},
    KEY("teamplay_cvar", WORD, hl_mod, teamplay_cvar),
    KEY("team_list_cvar", WORD, hl_mod, team_list_cvar),
    KEY("team_key", WORD, hl_mod, team_key),
    KEY("team_in_edict", FLAG, hl_mod, team_in_edict),
    KEY("spawns", TEXT, hl_mod, spawns),
    KEY("run_speed", NUMBER, hl_mod, run_speed),
    KEY("painful_fall_speed", NUMBER, hl_mod, painful_fall_speed),
    KEY("deadly_fall_speed", NUMBER, hl_mod, deadly_fall_speed),
    KEY("jump_seconds", NUMBER, hl_mod, jump_s),
    KEY("quiet_speed", NUMBER, hl_mod, quiet_speed),
    KEY("eye_height", NUMBER, hl_mod, eye_height),
    KEY("head_rise", NUMBER, hl_mod, head_rise),
    KEY("sight_range", NUMBER, hl_mod, sight_range),
    KEY("shot_range", NUMBER, hl_mod, shot_range),
    KEY("step_range", NUMBER, hl_mod, step_range),
    KEY("fuse_cvar", WORD, hl_mod, fuse_cvar),
    KEY("blast_radius", NUMBER, hl_mod, blast_radius),
    KEY("bomb_range", NUMBER, hl_mod, bomb_range),
    KEY("defuse_seconds", NUMBER, hl_mod, defuse_s),
    KEY("tool_defuse_seconds", NUMBER, hl_mod, tool_defuse_s),
    KEY("shop_icon", WORD, hl_mod, shop_icon),
    KEY("tool_icon", WORD, hl_mod, tool_icon),
    KEY("vip_model", WORD, hl_mod, vip_model),
    PICK("one_life", hl_mod, lives, HL_LIVES),
    KEY("bomb_weapon", WORD, hl_mod, bomb_weapon),
    KEY("dropped_bomb", WORD, hl_mod, dropped_bomb),
    KEY("planted_bomb", WORD, hl_mod, planted_bomb),
    KEY("drop_command", WORD, hl_mod, drop_command),
    KEY("no_drop_cvar", WORD, hl_mod, no_drop_cvar),
    KEY("refusal", WORD, hl_mod, refusal),
    {0}};

static const profile_key TEAM_KEYS[] = {
    KEY("name", WORD, hl_side, name), KEY("spawn", WORD, hl_side, spawn),
    KEY("join", TEXT, hl_side, join), KEY("guns", TEXT, hl_side, guns),
    KEY("gear", TEXT, hl_side, gear), {0}};

static const profile_key MESSAGE_KEYS[] = {
    PICK("means", hl_layout, means, HL_MEANINGS),
    {"fields", PROFILE_CHOICES, offsetof(hl_layout, fields), HL_FIELDS},
    {0}};

static const profile_key WEAPON_KEYS[] = {
    KEY("class", WORD, hl_weapon, class_name),
    PROFILE_WEAPON_KEYS(hl_weapon),
    KEY("secondary_button", FLAG, hl_weapon, secondary_button),
    KEY("secondary_ammo", FLAG, hl_weapon, secondary_ammo),
    PICK("grenade", hl_weapon, def.grenade, HL_GRENADES),
    KEY("thrown_class", WORD, hl_weapon, thrown_class),
    KEY("fuse_seconds", NUMBER, hl_weapon, def.fuse_s),
    KEY("lob_gain", NUMBER, hl_weapon, def.lob_gain),
    KEY("lob_speed", NUMBER, hl_weapon, def.lob_speed),
    {0}};

static const profile_key WARE_KEYS[] = {PICK("gives", hl_ware, kind, HL_WARE_KINDS),
                                        KEY("weapon", WORD, hl_ware, weapon),
                                        KEY("price", NUMBER, hl_ware, price),
                                        KEY("sold_to", WORD, hl_ware, sold_to),
                                        {0}};

static const profile_key ITEM_KEYS[] = {PROFILE_ITEM_KEYS(hl_item_class, HL_ITEM_KINDS),
                                        KEY("charger", FLAG, hl_item_class, charger),
                                        {0}};

static const profile_key OBJECTIVE_KEYS[] = {
    PICK("role", hl_objective_class, role, HL_ROLES),
    PICK("guards", hl_objective_class, guards, PROFILE_COLOURS),
    KEY("owner_key", WORD, hl_objective_class, owner_key),
    KEY("taker_key", WORD, hl_objective_class, taker_key),
    KEY("needs_key", WORD, hl_objective_class, needs_key),
    KEY("owner_carries", FLAG, hl_objective_class, owner_carries),
    KEY("fallback", FLAG, hl_objective_class, fallback),
    KEY("radius", NUMBER, hl_objective_class, radius),
    {0}};

static const profile_key RADIO_KEYS[] = {KEY("order", WORD, hl_call, order),
                                         KEY("otherwise", WORD, hl_call, otherwise),
                                         KEY("answer", WORD, hl_call, answer),
                                         KEY("also_in_chat", FLAG, hl_call, also_in_chat),
                                         {0}};

static const profile_key VOTE_KEYS[] = {KEY("share_cvar", WORD, hl_vote, share_cvar),
                                        KEY("on_teammate", FLAG, hl_vote, on_teammate),
                                        {0}};

#define SECTION(name, keys, member, type, limit)                                                   \
    {                                                                                              \
        name, keys, offsetof(hl_profile, member), sizeof(type), limit, NULL                        \
    }

static const profile_section SECTIONS[] = {
    SECTION("mod", MOD_KEYS, mod, hl_mod, 1),
    {"team", TEAM_KEYS, offsetof(hl_profile, sides), sizeof(hl_side), TAI_MAX_TEAMS,
     PROFILE_COLOURS},
    SECTION("message", MESSAGE_KEYS, layouts, hl_layout, HL_MAX_SECTIONS),
    SECTION("weapon", WEAPON_KEYS, weapons, hl_weapon, TAI_MAX_WEAPONS),
    SECTION("item", ITEM_KEYS, items, hl_item_class, HL_MAX_SECTIONS),
    SECTION("objective", OBJECTIVE_KEYS, objectives, hl_objective_class, HL_MAX_SECTIONS),
    SECTION("radio", RADIO_KEYS, calls, hl_call, HL_MAX_SECTIONS),
    SECTION("vote", VOTE_KEYS, votes, hl_vote, HL_MAX_VOTES),
    SECTION("ware", WARE_KEYS, wares, hl_ware, TAI_MAX_WARES),
    {0}};

/* A profile's own guns matter more than its base's grenades. NULL if there is none to give up. */
static void *give_up_a_grenade(void *whole, const profile_section *full)
{
    hl_profile *profile = whole;
    for (int i = TAI_MAX_WEAPONS - 1; i >= 0 && full->keys == WEAPON_KEYS; i--) {
        hl_weapon *weapon = &profile->weapons[i];
        if (!weapon->inherited || weapon->def.grenade == TAI_NO_GRENADE) {
            continue;
        }
        for (hl_ware *ware = profile->wares; ware->subject.text[0] != '\0'; ware++) {
            if (ware->kind == TAI_WARE_WEAPON && hl_profile_weapon_of(profile, ware) == i) {
                *ware =
                    (hl_ware){.subject = ware->subject, .kind = TAI_WARE_TOOL}; /* with no price */
            }
        }
        *weapon = (hl_weapon){0};
        return weapon;
    }
    return NULL;
}

static void mark_inherited(void *whole)
{
    hl_profile *profile = whole;
    for (hl_weapon *each = profile->weapons; each->subject.text[0] != '\0'; each++) {
        each->inherited = true;
    }
}

int hl_profile_weapon_of(const hl_profile *profile, const hl_ware *ware)
{
    const profile_word *name = ware->weapon.text[0] != '\0' ? &ware->weapon : &ware->subject;
    for (int i = 0; profile->weapons[i].subject.text[0] != '\0'; i++) {
        if (strcasecmp(profile->weapons[i].subject.text, name->text) == 0) {
            return i;
        }
    }
    return -1;
}

static tai_status check_wares(const hl_profile *profile, const char *source, tai_error *error)
{
    for (const hl_ware *ware = profile->wares; ware->subject.text[0]; ware++) {
        if (ware->kind == TAI_WARE_WEAPON && hl_profile_weapon_of(profile, ware) < 0) {
            return tai_fail(
                error, TAI_ERR_INPUT,
                "%s: [ware %s] needs gives, or the name of a [weapon]; there is no [weapon %s]",
                source, ware->subject.text,
                ware->weapon.text[0] != '\0' ? ware->weapon.text : ware->subject.text);
        }
        if (ware->sold_to.text[0] != '\0' &&
            profile_list_find(PROFILE_COLOURS ", any", ',', ware->sold_to.text) < 0) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: [ware %s] is sold_to \"%s\", not one of: " PROFILE_COLOURS ", any",
                            source, ware->subject.text, ware->sold_to.text);
        }
    }
    return TAI_OK;
}

static tai_status check(const void *whole, const char *source, tai_error *error)
{
    const hl_profile *profile = whole;
    for (const hl_weapon *each = profile->weapons; each->subject.text[0]; each++) {
        const profile_weapon weapon = {each->subject.text, "class", each->class_name.text,
                                       &each->def, &each->handling};
        if (profile_check_weapon(weapon, source, error) != TAI_OK) {
            return TAI_ERR_INPUT;
        }
    }
    return profile->mod.run_speed > 0.0F && profile->mod.spawns[0] != '\0'
               ? check_wares(profile, source, error)
               : tai_fail(error, TAI_ERR_INPUT, "%s: [mod] needs a base, or run_speed and spawns",
                          source);
}

static const profile_format FORMAT = {.sections = SECTIONS,
                                      .built_in = hl_profiles,
                                      .check = check,
                                      .base_read = mark_inherited,
                                      .make_room = give_up_a_grenade};

tai_status hl_profile_parse(hl_profile *profile, const char *text, size_t length,
                            const char *source, tai_error *error)
{
    return profile_parse(&FORMAT, profile, text, length, source, error);
}

bool hl_profile_has_one_life(const hl_profile *profile)
{
    if (profile->mod.lives != HL_LIVES_BY_OBJECTIVES) {
        return profile->mod.lives == HL_ONE_LIFE;
    }
    bool found = profile->mod.bomb_weapon.text[0] != '\0';
    for (const hl_objective_class *each = profile->objectives; each->subject.text[0]; each++) {
        found |= each->role == HL_ROLE_SITE || each->role == HL_ROLE_HOSTAGE;
    }
    return found;
}

tai_status hl_profile_load(hl_profile *profile, const char *mod_folder, tai_error *error)
{
    if (!profile_has_own_file(mod_folder)) {
        const embedded_file *file = embedded_find(hl_profiles, tai_sys_file_name(mod_folder));
        profile->is_fallback = file == NULL;
        file = file != NULL ? file : embedded_find(hl_profiles, "valve");
        (void)snprintf(profile->source.text, sizeof profile->source.text, "%s", file->name);
        return hl_profile_parse(profile, file->text, file->length, file->name, error);
    }
    profile->source = (profile_word){PROFILE_OWN_FILE};
    return profile_load_own_file(&FORMAT, profile, mod_folder, error);
}

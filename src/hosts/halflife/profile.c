#include "hosts/halflife/profile.h"

#include "base/ini.h"
#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LARGEST_PROFILE = 1 << 20 };

static const double LARGEST_NUMBER = 100000;

typedef enum value_type { WORD, TEXT, NUMBER, FLAG, CHOICE, CHOICES, BASE } value_type;

typedef struct key {
    const char *name;
    value_type type;
    size_t offset;
    const char *choices;
} key;

#define KEY(name, type, section, member)                                                           \
    {                                                                                              \
        name, type, offsetof(section, member), NULL                                                \
    }
#define PICK(name, section, member, words)                                                         \
    {                                                                                              \
        name, CHOICE, offsetof(section, member), words                                             \
    }

static const key MOD_KEYS[] = {{"base", BASE, 0, NULL},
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

static const key TEAM_KEYS[] = {
    KEY("name", WORD, hl_side, name), KEY("spawn", WORD, hl_side, spawn),
    KEY("join", TEXT, hl_side, join), KEY("guns", TEXT, hl_side, guns),
    KEY("gear", TEXT, hl_side, gear), {0}};

static const key MESSAGE_KEYS[] = {PICK("means", hl_layout, means, HL_MEANINGS),
                                   {"fields", CHOICES, offsetof(hl_layout, fields), HL_FIELDS},
                                   {0}};

static const key WEAPON_KEYS[] = {KEY("class", WORD, hl_weapon, class_name),
                                  KEY("supplies", TEXT, hl_weapon, supplies),
                                  KEY("rating", NUMBER, hl_weapon, def.rating),
                                  KEY("best_range", NUMBER, hl_weapon, def.best_range),
                                  KEY("max_range", NUMBER, hl_weapon, def.max_range),
                                  KEY("speed", NUMBER, hl_weapon, def.projectile_speed),
                                  KEY("gravity", NUMBER, hl_weapon, def.gravity),
                                  KEY("splash", NUMBER, hl_weapon, def.splash_radius),
                                  KEY("spread", NUMBER, hl_weapon, def.spread),
                                  KEY("sniping", FLAG, hl_weapon, def.sniping),
                                  PICK("trigger", hl_weapon, handling.trigger, HL_TRIGGERS),
                                  KEY("charge_seconds", NUMBER, hl_weapon, handling.charge_s),
                                  KEY("secondary_button", FLAG, hl_weapon, secondary_button),
                                  KEY("secondary_ammo", FLAG, hl_weapon, secondary_ammo),
                                  KEY("dry_only", FLAG, hl_weapon, handling.dry_only),
                                  KEY("guided", FLAG, hl_weapon, handling.guided),
                                  KEY("uses", NUMBER, hl_weapon, uses),
                                  KEY("moving_spread", NUMBER, hl_weapon, def.moving_spread),
                                  KEY("steady_speed", NUMBER, hl_weapon, def.steady_speed),
                                  KEY("burst_spread", NUMBER, hl_weapon, def.burst_spread),
                                  KEY("recovery_seconds", NUMBER, hl_weapon, def.recovery_s),
                                  KEY("unscoped_spread", NUMBER, hl_weapon, def.unscoped_spread),
                                  KEY("crouched_share", NUMBER, hl_weapon, def.crouched_share),
                                  KEY("holster", NUMBER, hl_weapon, holster),
                                  KEY("model", WORD, hl_weapon, model),
                                  PICK("grenade", hl_weapon, def.grenade, HL_GRENADES),
                                  KEY("thrown_class", WORD, hl_weapon, thrown_class),
                                  KEY("fuse_seconds", NUMBER, hl_weapon, def.fuse_s),
                                  KEY("loft", NUMBER, hl_weapon, handling.loft_degrees),
                                  KEY("lob_gain", NUMBER, hl_weapon, def.lob_gain),
                                  KEY("lob_speed", NUMBER, hl_weapon, def.lob_speed),
                                  {0}};

static const key WARE_KEYS[] = {PICK("gives", hl_ware, kind, HL_WARE_KINDS),
                                KEY("weapon", WORD, hl_ware, weapon),
                                KEY("price", NUMBER, hl_ware, price),
                                KEY("sold_to", WORD, hl_ware, sold_to),
                                {0}};

static const key ITEM_KEYS[] = {PICK("gives", hl_item_class, kind, HL_ITEM_KINDS),
                                KEY("amount", NUMBER, hl_item_class, amount),
                                KEY("respawn_seconds", NUMBER, hl_item_class, respawn_s),
                                KEY("charger", FLAG, hl_item_class, charger),
                                {0}};

static const key OBJECTIVE_KEYS[] = {PICK("role", hl_objective_class, role, HL_ROLES),
                                     PICK("guards", hl_objective_class, guards, HL_COLOURS),
                                     KEY("owner_key", WORD, hl_objective_class, owner_key),
                                     KEY("taker_key", WORD, hl_objective_class, taker_key),
                                     KEY("needs_key", WORD, hl_objective_class, needs_key),
                                     KEY("owner_carries", FLAG, hl_objective_class, owner_carries),
                                     KEY("fallback", FLAG, hl_objective_class, fallback),
                                     KEY("radius", NUMBER, hl_objective_class, radius),
                                     {0}};

static const key RADIO_KEYS[] = {KEY("order", WORD, hl_call, order),
                                 KEY("otherwise", WORD, hl_call, otherwise),
                                 KEY("answer", WORD, hl_call, answer),
                                 KEY("also_in_chat", FLAG, hl_call, also_in_chat),
                                 {0}};

typedef struct section_kind {
    const key *keys;
    size_t offset, size;
    int limit;
} section_kind;

#define SECTIONS "mod, team, message, weapon, item, objective, radio, ware"
enum { MOD, TEAM };
static const section_kind KINDS[] = {
    {MOD_KEYS, offsetof(hl_profile, mod), sizeof(hl_mod), 1},
    {TEAM_KEYS, offsetof(hl_profile, sides), sizeof(hl_side), TAI_MAX_TEAMS},
    {MESSAGE_KEYS, offsetof(hl_profile, layouts), sizeof(hl_layout), HL_MAX_SECTIONS},
    {WEAPON_KEYS, offsetof(hl_profile, weapons), sizeof(hl_weapon), TAI_MAX_WEAPONS},
    {ITEM_KEYS, offsetof(hl_profile, items), sizeof(hl_item_class), HL_MAX_SECTIONS},
    {OBJECTIVE_KEYS, offsetof(hl_profile, objectives), sizeof(hl_objective_class), HL_MAX_SECTIONS},
    {RADIO_KEYS, offsetof(hl_profile, calls), sizeof(hl_call), HL_MAX_SECTIONS},
    {WARE_KEYS, offsetof(hl_profile, wares), sizeof(hl_ware), TAI_MAX_WARES}};

typedef struct reader {
    tai_ini ini;
    hl_profile *profile;
    char heading[TAI_LINE_SIZE];
    bool has_values;
} reader;

static tai_status choose(const char *choices, const char *what, const char *word, int *index,
                         tai_error *error)
{
    *index = hl_list_find(choices, ',', word);
    return *index >= 0 ? TAI_OK
                       : tai_fail(error, TAI_ERR_INPUT, "%s is \"%s\", not one of: %s", what, word,
                                  choices);
}

/* A profile's own guns matter more than its base's grenades. NULL if there is none to give up. */
static hl_weapon *give_up_a_grenade(hl_profile *profile)
{
    for (int i = TAI_MAX_WEAPONS - 1; i >= 0; i--) {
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

/* The struct for [heading], which a base may have begun. NULL on failure. */
static char *find_section(reader *read, const char *heading, const section_kind **kind)
{
    hl_word word;
    int index = 0;
    hl_list_next(&heading, ' ', &word);
    const hl_word subject = hl_list_at(heading, ']', 0);
    if (choose(SECTIONS, "the section", word.text, &index, &read->ini.problem) != TAI_OK) {
        return NULL;
    }
    *kind = &KINDS[index];
    char *first = (char *)read->profile + (*kind)->offset;
    if ((index == MOD) != (subject.text[0] == '\0')) {
        tai_fail(&read->ini.problem, TAI_ERR_INPUT, "[%s] %s", word.text,
                 index == MOD ? "takes no name" : "needs a name");
        return NULL;
    }
    if (index == TEAM) {
        return choose(HL_COLOURS, "the team", subject.text, &index, &read->ini.problem) == TAI_OK
                   ? first + (size_t)index * (*kind)->size
                   : NULL;
    }
    for (int i = 0; i < (*kind)->limit; i++) {
        char *section = first + (size_t)i * (*kind)->size;
        if (section[0] == '\0' || strcasecmp(section, subject.text) == 0) {
            return memcpy(section, &subject, sizeof subject);
        }
    }
    hl_weapon *spare = (*kind)->keys == WEAPON_KEYS ? give_up_a_grenade(read->profile) : NULL;
    if (spare != NULL) {
        return memcpy(spare, &subject, sizeof subject);
    }
    tai_fail(&read->ini.problem, TAI_ERR_INPUT, "there are more than %d of [%s]", (*kind)->limit,
             word.text);
    return NULL;
}

static tai_status read_base(const reader *read, const char *name, tai_error *error)
{
    const embedded_file *base = embedded_find(hl_profiles, name);
    char names[HL_TEXT_SIZE];
    embedded_list_names(hl_profiles, names, sizeof names);
    if (base == NULL) {
        return tai_fail(error, TAI_ERR_INPUT, "base is \"%s\", not one of: %s", name, names);
    }
    if (read->has_values) {
        return tai_fail(error, TAI_ERR_INPUT, "base must be the first key");
    }
    const tai_status status =
        hl_profile_parse(read->profile, base->text, base->length, name, error);
    for (hl_weapon *each = read->profile->weapons; each->subject.text[0] != '\0'; each++) {
        each->inherited = true;
    }
    return status;
}

static tai_status read_number(const key *which, const char *value, char *place, tai_error *error)
{
    double typed = 0;
    if (!tai_text_number(value, &typed) || typed < 0 || typed > LARGEST_NUMBER) {
        return tai_fail(error, TAI_ERR_INPUT, "%s is \"%s\", not a number from 0 to %.0f%s",
                        which->name, value, LARGEST_NUMBER,
                        strchr(value, ',') ? "; write it with a point and no comma" : "");
    }
    const float number = (float)typed;
    memcpy(place, &number, sizeof number);
    return TAI_OK;
}

static tai_status read_choices(const key *which, const char *value, char *place, tai_error *error)
{
    int chosen[HL_MAX_FIELDS] = {0};
    hl_word word;
    for (int count = 0; hl_list_next(&value, ',', &word); count++) {
        if (count == HL_MAX_FIELDS) {
            return tai_fail(error, TAI_ERR_INPUT, "there are more than %d fields", HL_MAX_FIELDS);
        }
        if (choose(which->choices, "a field", word.text, &chosen[count], error) != TAI_OK) {
            return TAI_ERR_INPUT;
        }
    }
    memcpy(place, chosen, sizeof chosen);
    return TAI_OK;
}

static tai_status read_value(reader *read, const key *which, const char *value, char *place)
{
    tai_error *error = &read->ini.problem;
    const int size = which->type == WORD ? HL_WORD_SIZE : HL_TEXT_SIZE;
    int index = 0;
    switch (which->type) {
    case BASE:
        return read_base(read, value, error);
    case NUMBER:
        return read_number(which, value, place, error);
    case CHOICES:
        return read_choices(which, value, place, error);
    case CHOICE:
        choose(which->choices, which->name, value, &index, error);
        memcpy(place, &index, sizeof index);
        return error->status;
    case FLAG:
        choose("no, yes, false, true, off, on, 0, 1", which->name, value, &index, error);
        *(bool *)place = index % 2 == 1;
        return error->status;
    default:
        return snprintf(place, (size_t)size, "%s", value) < size
                   ? TAI_OK
                   : tai_fail(error, TAI_ERR_INPUT, "%s is longer than %d bytes", which->name,
                              size - 1);
    }
}

/* BestRange and best-range are best_range. */
static bool is_spelling_of(const char *key_name, const char *typed)
{
    for (;; key_name++, typed++) {
        key_name += strspn(key_name, "_");
        typed += strspn(typed, "_- ");
        if (*key_name == '\0' || *key_name != tolower((unsigned char)*typed)) {
            return *key_name == *typed;
        }
    }
}

/* A section counts only once it has a key. */
static void note_heading(void *user, const char *heading)
{
    reader *read = user;
    (void)snprintf(read->heading, sizeof read->heading, "%s", heading);
}

static void read_setting(void *user, const char *name, const char *value)
{
    reader *read = user;
    const section_kind *kind = NULL;
    char *section = find_section(read, read->heading, &kind);
    char known[TAI_MESSAGE_SIZE] = "";
    for (const key *each = section ? kind->keys : NULL; each && each->name; each++) {
        if (is_spelling_of(each->name, name)) {
            read_value(read, each, value, section + each->offset);
            read->has_values = true;
            return;
        }
        const size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", each->name);
    }
    if (section != NULL) {
        tai_fail(&read->ini.problem, TAI_ERR_INPUT, "the key is \"%s\", not one of: %s", name,
                 known);
    }
}

enum { LONGEST_FUSE_S = 10, STEEPEST_LOFT = 80 }; /* that the shooter allows */

int hl_profile_weapon_of(const hl_profile *profile, const hl_ware *ware)
{
    const hl_word *name = ware->weapon.text[0] != '\0' ? &ware->weapon : &ware->subject;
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
            hl_list_find(HL_COLOURS ", any", ',', ware->sold_to.text) < 0) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: [ware %s] is sold_to \"%s\", not one of: " HL_COLOURS ", any",
                            source, ware->subject.text, ware->sold_to.text);
        }
    }
    return TAI_OK;
}

static tai_status check(const hl_profile *profile, const char *source, tai_error *error)
{
    for (const hl_weapon *weapon = profile->weapons; weapon->subject.text[0]; weapon++) {
        const tai_weapon_def *def = &weapon->def;
        if (!weapon->class_name.text[0] || def->rating > 1.0F ||
            def->max_range <= def->best_range) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: [weapon %s] needs a class, a rating of at most 1, and a max_range "
                            "above its best_range",
                            source, weapon->subject.text);
        }
        const struct {
            const char *key;
            float value;
            int most;
        } limits[] = {{"moving_spread", def->moving_spread, 1},
                      {"burst_spread", def->burst_spread, 1},
                      {"unscoped_spread", def->unscoped_spread, 1},
                      {"crouched_share", def->crouched_share, 1},
                      {"fuse_seconds", def->fuse_s, LONGEST_FUSE_S},
                      {"loft", weapon->handling.loft_degrees, STEEPEST_LOFT}};
        for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
            if (limits[i].value > (float)limits[i].most) {
                return tai_fail(error, TAI_ERR_INPUT, "%s: [weapon %s] has a %s above %d", source,
                                weapon->subject.text, limits[i].key, limits[i].most);
            }
        }
    }
    return profile->mod.run_speed > 0.0F && profile->mod.spawns[0] != '\0'
               ? check_wares(profile, source, error)
               : tai_fail(error, TAI_ERR_INPUT, "%s: [mod] needs a base, or run_speed and spawns",
                          source);
}

tai_status hl_profile_parse(hl_profile *profile, const char *text, size_t length,
                            const char *source, tai_error *error)
{
    reader read = {.ini = {.syntax = TAI_INI_BARE,
                           .on_heading = note_heading,
                           .on_setting = read_setting,
                           .user = &read},
                   .profile = profile};
    return tai_ini_read(&read.ini, text, length) == TAI_OK
               ? check(profile, source, error)
               : tai_fail(error, TAI_ERR_INPUT, "%s:%d: %s", source, read.ini.line,
                          read.ini.problem.message);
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
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/teamai/profile.ini", mod_folder);
    if (access(path, F_OK) != 0) {
        const char *slash = strrchr(mod_folder, '/');
        const embedded_file *file = embedded_find(hl_profiles, slash ? slash + 1 : mod_folder);
        profile->is_fallback = file == NULL;
        file = file != NULL ? file : embedded_find(hl_profiles, "valve");
        (void)snprintf(profile->source.text, sizeof profile->source.text, "%s", file->name);
        return hl_profile_parse(profile, file->text, file->length, file->name, error);
    }
    profile->source = (hl_word){"teamai/profile.ini"};
    char *text = NULL;
    size_t length = 0;
    tai_status status = tai_plugin_read_file(path, LARGEST_PROFILE, &text, &length, error);
    if (status == TAI_OK) {
        status = hl_profile_parse(profile, text, length, path, error);
        free(text);
    }
    return status;
}

#include "hosts/quake2/profile.h"

#include "hosts/quake2/api.h"
#include "profile/arms.h"

#include <stdio.h>
#include <string.h>

#define KEY PROFILE_KEY

static const profile_key MOD_KEYS[] = {
    {"base", PROFILE_BASE, 0, NULL},
    KEY("skin", TEXT, q2_mod, skin),
    KEY("join", TEXT, q2_mod, join),
    KEY("gear", TEXT, q2_mod, gear),
    KEY("teamplay_cvar", TEXT, q2_mod, teamplay_cvars),
    KEY("flags_cvar", WORD, q2_mod, flags_cvar),
    KEY("password_cvar", WORD, q2_mod, password_cvar),
    KEY("team_limit_cvar", WORD, q2_mod, team_limit_cvar),
    KEY("watchers_keep_team", FLAG, q2_mod, watchers_keep_team),
    KEY("says_left", TEXT, q2_mod, says_left),
    KEY("reconnects", FLAG, q2_mod, reconnects),
    PROFILE_PICK("inventory", q2_mod, inventory, Q2_INVENTORY_WAYS),
    KEY("spare_stat", WHOLE, q2_mod, spare_stat),
    KEY("reload_command", WORD, q2_mod, reload_command),
    KEY("heal_command", WORD, q2_mod, heal_command),
    KEY("door_command", WORD, q2_mod, door_command),
    KEY("scope_command", WORD, q2_mod, scope_command),
    KEY("unscope_command", WORD, q2_mod, unscope_command),
    KEY("grapple", WORD, q2_mod, grapple),
    KEY("grapple_model", WORD, q2_mod, grapple_model),
    KEY("grapple_speed", NUMBER, q2_mod, grapple_speed),
    KEY("muzzle_drop", NUMBER, q2_mod, muzzle_drop),
    KEY("head_rise", NUMBER, q2_mod, head_rise),
    KEY("painful_fall_speed", NUMBER, q2_mod, painful_fall_speed),
    KEY("deadly_fall_speed", NUMBER, q2_mod, deadly_fall_speed),
    {0}};

static const profile_key TEAM_KEYS[] = {KEY("skin", WORD, q2_side, skin),
                                        KEY("skins", TEXT, q2_side, skins),
                                        KEY("join", TEXT, q2_side, join),
                                        KEY("flag_class", WORD, q2_side, flag_class),
                                        KEY("flag_model", WORD, q2_side, flag_model),
                                        KEY("carrier_effect", WHOLE, q2_side, carrier_effect),
                                        KEY("score_stat", WHOLE, q2_side, score_stat),
                                        {0}};

static const profile_key WEAPON_KEYS[] = {KEY("item", WORD, q2_weapon, item),
                                          KEY("view_model", TEXT, q2_weapon, view_models),
                                          KEY("plenty", WHOLE, q2_weapon, handling.plenty),
                                          KEY("ready_frame", WHOLE, q2_weapon, ready_frame),
                                          KEY("magazine", WHOLE, q2_weapon, magazine),
                                          KEY("tops_up", FLAG, q2_weapon, tops_up),
                                          KEY("climbs", FLAG, q2_weapon, climbs),
                                          PROFILE_WEAPON_KEYS(q2_weapon),
                                          {0}};

static const profile_key ITEM_KEYS[] = {KEY("model", WORD, q2_item_class, model),
                                        PROFILE_ITEM_KEYS(q2_item_class, Q2_GIFTS),
                                        KEY("limit", NUMBER, q2_item_class, limit),
                                        KEY("use", FLAG, q2_item_class, used),
                                        {0}};

static const profile_key READY_KEYS[] = {KEY("yes", TEXT, q2_ready_rules, yes),
                                         KEY("no", TEXT, q2_ready_rules, no),
                                         KEY("says_yes", TEXT, q2_ready_rules, says_yes),
                                         KEY("says_no", TEXT, q2_ready_rules, says_no),
                                         KEY("by_captain", FLAG, q2_ready_rules, by_captain),
                                         {0}};

static const profile_key VOTE_KEYS[] = {KEY("yes", TEXT, q2_vote_rules, yes),
                                        KEY("no", TEXT, q2_vote_rules, no),
                                        KEY("says_yes", TEXT, q2_vote_rules, says_yes),
                                        KEY("says_no", TEXT, q2_vote_rules, says_no),
                                        KEY("says_called", TEXT, q2_vote_rules, says_called),
                                        KEY("says_candidate", TEXT, q2_vote_rules, says_candidate),
                                        KEY("spectators", FLAG, q2_vote_rules, spectators),
                                        {0}};

static const profile_key PETITION_KEYS[] = {KEY("says", TEXT, q2_petition, says), {0}};

#define PLACE(member, type) offsetof(q2_profile, member), sizeof(type)

static const profile_section SECTIONS[] = {
    {"mod", MOD_KEYS, PLACE(mod, q2_mod), 1, NULL},
    {"team", TEAM_KEYS, PLACE(sides, q2_side), Q2_SIDES, "red, blue"},
    {"weapon", WEAPON_KEYS, PLACE(weapons, q2_weapon), Q2_MAX_WEAPONS, NULL},
    {"item", ITEM_KEYS, PLACE(items, q2_item_class), Q2_MAX_ITEM_CLASSES, NULL},
    {"ready", READY_KEYS, PLACE(ready, q2_ready_rules), 1, NULL},
    {"vote", VOTE_KEYS, PLACE(vote, q2_vote_rules), 1, NULL},
    {"petition", PETITION_KEYS, PLACE(petitions, q2_petition), Q2_MAX_PETITIONS, NULL},
    {0}};

/* Checks */

enum { LARGEST_MAGAZINE = 1000 };

static bool has_item(const q2_profile *profile, const char *name)
{
    bool found = false;
    for (const q2_item_class *each = profile->items; each->subject.text[0] != '\0'; each++) {
        found |= tai_text_equal(each->subject.text, name);
    }
    return found;
}

static tai_status check_weapon(const q2_profile *profile, const q2_weapon *weapon,
                               const char *source, tai_error *error)
{
    const char *name = weapon->subject.text;
    const char *rest = weapon->supplies;
    for (profile_word supply; profile_list_next(&rest, ',', &supply);) {
        if (!has_item(profile, supply.text)) {
            return tai_fail(error, TAI_ERR_INPUT,
                            "%s: [weapon %s] has %s among its supplies, but there is no [item %s]",
                            source, name, supply.text, supply.text);
        }
    }
    if (weapon->magazine > LARGEST_MAGAZINE) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: [weapon %s] has a magazine above %d", source,
                        name, LARGEST_MAGAZINE);
    }
    return profile_check_weapon(
        (profile_weapon){name, "view_model", weapon->view_models, &weapon->def, &weapon->handling},
        source, error);
}

/* What is wrong with the teams and stats, or NULL. */
static const char *flaw_of_rules(const q2_profile *profile)
{
    const q2_side *red = &profile->sides[TAI_TEAM_RED];
    const q2_side *blue = &profile->sides[TAI_TEAM_BLUE];
    if ((red->join[0] == '\0') != (blue->join[0] == '\0')) {
        return "both teams need a join, or neither";
    }
    if ((red->flag_model.text[0] == '\0') != (blue->flag_model.text[0] == '\0')) {
        return "both teams need a flag_model, or neither";
    }
    if (red->flag_model.text[0] != '\0' && (!red->carrier_effect || !blue->carrier_effect)) {
        return "a team with a flag_model needs a carrier_effect";
    }
    if (red->score_stat >= Q2_MAX_WIDE_STATS || blue->score_stat >= Q2_MAX_WIDE_STATS ||
        profile->mod.spare_stat >= Q2_MAX_WIDE_STATS) {
        return "a score_stat or spare_stat is at most 63";
    }
    if (strpbrk(profile->mod.skin, "\\\"") || strpbrk(red->skin.text, "\\\"") ||
        strpbrk(blue->skin.text, "\\\"")) {
        return "a skin is written as male/grunt, with no backslash or quotes";
    }
    return profile->weapons[0].subject.text[0] == '\0'
               ? "a profile needs a base under [mod], or a [weapon]"
               : NULL;
}

/* An entry of a list would otherwise be cut without a word. */
static tai_status check_lists(const char *section, const profile_key *keys, const char *source,
                              tai_error *error)
{
    for (const profile_key *key = keys; key->name != NULL; key++) {
        for (const char *rest = key->type == PROFILE_TEXT ? section + key->offset : "";
             *rest != '\0';) {
            rest += strspn(rest, ", \t");
            const size_t length = strcspn(rest, ",");
            if (length >= PROFILE_WORD_SIZE) {
                return tai_fail(error, TAI_ERR_INPUT,
                                "%s: %s has more than %d bytes between commas: %.*s", source,
                                key->name, PROFILE_WORD_SIZE - 1, (int)length, rest);
            }
            rest += length;
        }
    }
    return TAI_OK;
}

static tai_status check(const void *whole, const char *source, tai_error *error)
{
    const q2_profile *profile = whole;
    for (const profile_section *kind = SECTIONS; kind->name != NULL; kind++) {
        for (size_t i = 0; i < (size_t)kind->limit; i++) {
            const char *section = (const char *)whole + kind->offset + i * kind->size;
            if (check_lists(section, kind->keys, source, error) != TAI_OK) {
                return TAI_ERR_INPUT;
            }
        }
    }
    for (const q2_weapon *each = profile->weapons; each->subject.text[0] != '\0'; each++) {
        if (check_weapon(profile, each, source, error) != TAI_OK) {
            return TAI_ERR_INPUT;
        }
    }
    const char *flaw = flaw_of_rules(profile);
    return flaw == NULL ? TAI_OK : tai_fail(error, TAI_ERR_INPUT, "%s: %s", source, flaw);
}

/* Reading */

static const profile_format FORMAT = {
    .sections = SECTIONS, .built_in = q2_profiles, .check = check, .tidies_values = true};

tai_status q2_profile_parse(q2_profile *profile, const char *text, size_t length,
                            const char *source, tai_error *error)
{
    return profile_parse(&FORMAT, profile, text, length, source, error);
}

tai_status q2_profile_load(q2_profile *profile, const char *mod_folder, const q2_identity *mod,
                           tai_error *error)
{
    if (profile_has_own_file(mod_folder)) {
        profile->source = (profile_word){PROFILE_OWN_FILE};
        return profile_load_own_file(&FORMAT, profile, mod_folder, error);
    }
    const profile_word name = profile_list_at(mod->name.text, ' ', 0);
    const embedded_file *file = embedded_find(q2_profiles, name.text);
    profile->is_fallback = file == NULL;
    /* Many mods keep the name of the game that they are made from. */
    if (file == NULL || tai_text_equal(name.text, "baseq2")) {
        file = embedded_find(q2_profiles, mod->has_ctf_cvar ? "ctf" : "baseq2");
    }
    (void)snprintf(profile->source.text, sizeof profile->source.text, "%s", file->name);
    const tai_status status =
        q2_profile_parse(profile, file->text, file->length, file->name, error);
    profile->mod.reconnects &= !profile->is_fallback;
    return status;
}

/* Weapons */

int q2_profile_other_weapon(const q2_profile *profile)
{
    int count = 0;
    while (profile->weapons[count].subject.text[0] != '\0') {
        count++;
    }
    return count;
}

tai_status q2_profile_describe_weapons(const q2_profile *profile, tai_shooter *shooter,
                                       tai_error *error)
{
    const int other = q2_profile_other_weapon(profile);
    tai_status status = TAI_OK;
    for (int index = 0; index <= other && status == TAI_OK; index++) {
        q2_weapon weapon = profile->weapons[index];
        weapon.def.size = sizeof weapon.def;
        weapon.def.name = index < other ? weapon.subject.text : "other";
        weapon.def.holster = (int)weapon.holster;
        weapon.handling.size = sizeof weapon.handling;
        weapon.handling.rounds_per_shot =
            weapon.supplies[0] != '\0' ? (int)fmaxf(weapon.uses, 1.0F) : 0;
        status = tai_shooter_set_weapon(shooter, index, &weapon.def, &weapon.handling, error);
    }
    return status;
}

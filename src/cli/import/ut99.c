/* The arrays' meanings are those that Botpack.ChallengeBotInfo gives them in Individualize. */
#include "cli/import/ut99.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ANY_TEAM = 255, DECIMAL = 10 };

/* A trait is `base` plus `scale` times the array's value. */
static const struct {
    const char *key;
    import_trait trait;
    double base, scale, min, max;
} TRAITS[] = {
    {"CombatStyle", IMPORT_COMBAT_STYLE, 0.2, 0.7, 0, 1},
    {"BotAccuracy", IMPORT_ACCURACY, 0, 1, -5, 5},
    {"StrafingAbility", IMPORT_STRAFING_ABILITY, 0, 1, -5, 5},
    {"Alertness", IMPORT_REACTION_TIME, 0, 1, -5, 5},
    {"BotJumpy", IMPORT_JUMPINESS, 0, 1, 0, 1},
};

static bool is(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

static bool read_number(import_cast *cast, const char *key, const char *value, double *number)
{
    const bool read = import_number(value, number);
    if (!read) {
        import_note(cast, "skipped %s=%.40s: not a number", key, value);
    }
    return read;
}

static void read_team(import_cast *cast, import_bot *bot, const char *value)
{
    double team = ANY_TEAM;
    bot->teams = 0;
    if (!read_number(cast, "BotTeams", value, &team) || team == ANY_TEAM) {
        return;
    }
    if (team >= 0 && team < TAI_MAX_TEAMS) {
        bot->teams = 1U << (unsigned)team;
    } else {
        import_note(cast, "skipped BotTeams=%g: teams are 0 to 3, or 255 for any", team);
    }
}

static void read_trait(import_cast *cast, import_bot *bot, int slot, import_setting setting)
{
    for (size_t i = 0; i < sizeof TRAITS / sizeof *TRAITS; i++) {
        if (!is(setting.key, TRAITS[i].key)) {
            continue;
        }
        char owner[TAI_NAME_SIZE];
        (void)snprintf(owner, sizeof owner, "bot %d", slot);
        double value = 0;
        if (read_number(cast, setting.key, setting.value, &value)) {
            bot->personality.has[TRAITS[i].trait] = value != 0;
            bot->personality.traits[TRAITS[i].trait] = import_clamp(
                cast, bot->character[0] != '\0' ? bot->character : owner, setting.key,
                TRAITS[i].base + TRAITS[i].scale * value, TRAITS[i].min, TRAITS[i].max);
        }
        return;
    }
    import_skip_key(cast, setting.key);
}

static void read_element(import_cast *cast, import_bot *bot, int slot, import_setting setting)
{
    double offset = 0;
    if (is(setting.key, "BotNames")) {
        import_copy_name(cast, bot->character, setting.value);
        bot->personality.line = cast->line;
    } else if (is(setting.key, "FavoriteWeapon")) {
        import_copy_name(cast, bot->personality.weapon, setting.value);
    } else if (is(setting.key, "BotTeams")) {
        read_team(cast, bot, setting.value);
    } else if (!is(setting.key, "BotSkills")) {
        read_trait(cast, bot, slot, setting);
    } else if (read_number(cast, setting.key, setting.value, &offset)) {
        bot->personality.skill_offset = offset;
    }
}

void ut99_read(import_cast *cast, ut99_list *list, import_setting setting)
{
    setting.value = import_unquote(setting.value);
    if (setting.value[0] == '\0') {
        return;
    }
    double skill = 0;
    char *index = strpbrk(setting.key, "[(");
    if (index != NULL) {
        char *end = NULL;
        const long slot = strtol(index + 1, &end, DECIMAL);
        if (end == index + 1 || slot < 0 || slot >= UT99_SLOTS) {
            import_note(cast, "skipped %.40s: the index must be 0 to %d", setting.key,
                        UT99_SLOTS - 1);
            return;
        }
        setting.key[strcspn(setting.key, "[( ")] = '\0';
        read_element(cast, &list->slots[slot], (int)slot, setting);
    } else if (!is(setting.key, "Difficulty")) {
        import_skip_key(cast, setting.key);
    } else if (read_number(cast, setting.key, setting.value, &skill)) {
        cast->has_skill = true;
        cast->skill = (int)import_clamp(cast, "the team", setting.key, skill, 0, TAI_MAX_SKILL);
    }
}

void ut99_finish(import_cast *cast, const ut99_list *list)
{
    for (const import_bot *slot = list->slots; slot < list->slots + UT99_SLOTS; slot++) {
        cast->line = slot->personality.line;
        import_bot *bot =
            slot->character[0] != '\0' ? import_character(cast, slot->character) : NULL;
        if (bot != NULL && bot->personality.origin >= IMPORT_UT99_LIST) {
            import_note(cast, "skipped a second bot called %s", slot->character);
        } else if (bot != NULL) {
            bot->teams |= slot->teams;
            bot->personality = slot->personality;
            bot->personality.origin = IMPORT_UT99_LIST;
            bot->personality.source = cast->source;
        }
    }
}

/* The fields are those of UnrealGame.CustomBotConfig and XGame.xUtil's PlayerRecord. */
#include "cli/import/ut2003.h"

#include "cli/import/syntax.h"

#include <string.h>
#include <strings.h>

enum { MOST_SKILL_BONUS = 5, MOST_LISTED_SKILL_BONUS = 4 };

static const struct {
    const char *key;
    bool is_share;      /* from 0 to 1; the others are added to the skill */
    double listed_base; /* what a player list's value is added to */
} TRAITS[IMPORT_TRAITS] = {
    [IMPORT_AGGRESSIVENESS] = {"Aggressiveness", true, 0.4},
    [IMPORT_COMBAT_STYLE] = {"CombatStyle", true, 0.2},
    [IMPORT_ACCURACY] = {"Accuracy", false, 0},
    [IMPORT_STRAFING_ABILITY] = {"StrafingAbility", false, 0},
    [IMPORT_TACTICS] = {"Tactics", false, 0},
    [IMPORT_REACTION_TIME] = {"ReactionTime", false, 0},
    [IMPORT_JUMPINESS] = {"Jumpiness", true, 0},
};

static const struct {
    const char *position, *number, *orders;
} POSITIONS[] = {{"POS_Auto", "0", NULL},
                 {"POS_Defense", "1", "defend"},
                 {"POS_Offense", "2", "attack"},
                 {"POS_Roam", "3", "freelance"},
                 {"POS_Supporting", "4", "follow"}};

typedef struct record {
    char character[TAI_NAME_SIZE];
    import_personality personality;
    bool jumpy; /* UT2003's switch, which Jumpiness replaced */
} record;

static bool is(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

static void read_orders(import_cast *cast, import_personality *personality, const char *value)
{
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++) {
        if (is(value, POSITIONS[i].position) || is(value, POSITIONS[i].number)) {
            personality->orders = POSITIONS[i].orders;
            return;
        }
    }
    import_note(cast, "skipped CustomOrders=%.40s: not one of the game's orders", value);
}

static void read_trait(import_cast *cast, import_personality *personality, import_setting field)
{
    for (int trait = 0; trait < IMPORT_TRAITS; trait++) {
        if (is(field.key, TRAITS[trait].key)) {
            personality->has[trait] = import_number(field.value, &personality->traits[trait]);
            if (!personality->has[trait]) {
                import_note(cast, "skipped %s=%.40s: not a number", field.key, field.value);
            }
            return;
        }
    }
    import_skip_key(cast, field.key);
}

static void read_field(import_cast *cast, record *into, import_setting field)
{
    if (is(field.key, "CharacterName") || is(field.key, "DefaultName")) {
        import_copy_name(cast, into->character, field.value);
    } else if (is(field.key, "PlayerName")) {
        import_copy_name(cast, into->personality.nickname, field.value);
    } else if (is(field.key, "FavoriteWeapon")) {
        import_copy_name(cast, into->personality.weapon, field.value);
    } else if (is(field.key, "CustomOrders")) {
        read_orders(cast, &into->personality, field.value);
    } else if (is(field.key, "bJumpy")) {
        into->jumpy = is(field.value, "True") || is(field.value, "1");
    } else {
        read_trait(cast, &into->personality, field);
    }
}

static void settle_traits(import_cast *cast, record *read)
{
    import_personality *personality = &read->personality;
    const bool listed = personality->origin == IMPORT_PLAYER_LIST;
    const double bonus = listed ? MOST_LISTED_SKILL_BONUS : MOST_SKILL_BONUS;
    if (read->jumpy && !personality->has[IMPORT_JUMPINESS]) {
        personality->has[IMPORT_JUMPINESS] = true;
        personality->traits[IMPORT_JUMPINESS] = 1;
    }
    for (int trait = 0; trait < IMPORT_TRAITS; trait++) {
        const double base = listed ? TRAITS[trait].listed_base : 0;
        const double value = base + (personality->has[trait] ? personality->traits[trait] : 0);
        const bool share = TRAITS[trait].is_share;
        personality->has[trait] |= base > 0;
        personality->traits[trait] = import_clamp(cast, read->character, TRAITS[trait].key, value,
                                                  share ? 0 : -bonus, share ? 1 : bonus);
    }
}

static void read_fields(import_cast *cast, record *into, char *rest)
{
    import_setting field;
    while (import_take_field(&rest, &field)) {
        if (field.value == NULL && field.key[0] != '\0') {
            import_note(cast, "skipped \"%.40s\": not Key=Value", field.key);
        } else if (field.value != NULL && field.value[0] != '\0') {
            read_field(cast, into, field);
        }
    }
    if (rest != NULL) {
        import_note(cast,
                    "no closing bracket: a record must be on one line, so the rest is skipped");
    }
}

void ut2003_read_record(import_cast *cast, import_origin origin, char *value)
{
    record read = {.personality = {.origin = origin, .source = cast->source, .line = cast->line}};
    if (*value == '(') {
        read_fields(cast, &read, value + 1);
    }
    if (read.character[0] == '\0') {
        memcpy(read.character, read.personality.nickname, sizeof read.character);
    }
    if (read.character[0] == '\0') {
        import_note(cast, "skipped a record that does not name its bot, as in (%s=\"Vesna\")",
                    origin == IMPORT_PLAYER_LIST ? "DefaultName" : "CharacterName");
        return;
    }
    import_bot *bot = import_character(cast, read.character);
    if (bot != NULL && bot->personality.origin < origin) {
        settle_traits(cast, &read);
        bot->personality = read.personality;
    } else if (bot != NULL && bot->personality.origin == origin) {
        import_note(cast, "skipped a second record for %s: the game uses the first",
                    bot->character);
    }
}

void ut2003_read_pick(import_cast *cast, tai_team team, char *value)
{
    char name[TAI_NAME_SIZE];
    import_copy_name(cast, name, import_unquote(value));
    import_bot *bot = name[0] != '\0' ? import_character(cast, name) : NULL;
    if (bot != NULL) {
        bot->place = bot->place > 0 ? bot->place : ++cast->picked;
        bot->teams |= team == TAI_TEAM_NONE ? 0 : 1U << (unsigned)team;
    }
}

#include "cli/import/import.h"

#include "base/text.h"
#include "base/utf8.h"
#include "cli/import/syntax.h"
#include "system/program.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum import_trait {
    IMPORT_AGGRESSIVENESS,
    IMPORT_COMBAT_STYLE,
    IMPORT_ACCURACY,
    IMPORT_STRAFING_ABILITY,
    IMPORT_TACTICS,
    IMPORT_REACTION_TIME,
    IMPORT_JUMPINESS,
    IMPORT_TRAITS
} import_trait;

/* Where a bot's personality came from. A later kind overrides an earlier one. */
typedef enum import_origin {
    IMPORT_NAME_ONLY,
    IMPORT_PLAYER_LIST,
    IMPORT_UT99_LIST,
    IMPORT_CUSTOM_CONFIG
} import_origin;

typedef struct import_personality {
    import_origin origin;
    const char *source;
    int line;
    char nickname[TAI_NAME_SIZE]; /* replaces the character's name, unless empty */
    char weapon[TAI_NAME_SIZE];   /* Unreal's class, or empty */
    const char *orders;           /* the roster's word, or NULL */
    double skill_offset;          /* from the team's */
    bool has[IMPORT_TRAITS];
    double traits[IMPORT_TRAITS];
} import_personality;

typedef struct import_bot {
    char character[TAI_NAME_SIZE];
    unsigned teams; /* a bit for each tai_team that lists it */
    int place;      /* among the bots that were picked to play, from 1; else 0 */
    import_personality personality;
} import_bot;

/* The bots found so far, and what the import has to say about them. */
typedef struct import_state {
    import_bot bots[IMPORT_MAX_BOTS];
    int count, picked;
    bool has_skill;
    int skill; /* the team's */

    const char *source; /* with `line`, the place that a note names; NULL for none */
    int line;
    cli_list *notes;
    int notes_left_out;
    char skipped_keys[TAI_MESSAGE_SIZE / 2]; /* each once, with ", " after it */
    int skipped_sections;
    tai_error error; /* the first failure, which ends the import */
} import_state;

enum {
    MOST_NOTES = 500,
    LONGEST_KEY = 32,

    NO_BREAK_SPACE = 0xA0
};

static void keep(import_state *state, char *note)
{
    tai_utf8_make_printable(note);
    if (!cli_list_add(state->notes, note)) {
        tai_fail(&state->error, TAI_ERR_MEMORY, "out of memory for the import");
    }
}

TAI_PRINTF(2, 3) static void import_note(import_state *state, const char *format, ...)
{
    if (state->notes->count >= MOST_NOTES) {
        state->notes_left_out++;
        return;
    }
    char note[TAI_MESSAGE_SIZE] = "";
    if (state->source != NULL) {
        (void)snprintf(note, sizeof note, "%.200s:%d: ", state->source, state->line);
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(note + strlen(note), sizeof note - strlen(note), format, arguments);
    va_end(arguments);
    keep(state, note);
}

/* Remembers a key that rosters have no use for. */
static void skip_key(import_state *state, const char *key)
{
    char entry[LONGEST_KEY + sizeof ", "];
    const size_t length = (size_t)snprintf(entry, sizeof entry, "%.*s, ", LONGEST_KEY, key);
    char *at = state->skipped_keys;
    for (; *at != '\0'; at = strstr(at, ", ") + strlen(", ")) {
        if (strncasecmp(at, entry, length) == 0) {
            return;
        }
    }
    const size_t room = sizeof state->skipped_keys - (size_t)(at - state->skipped_keys);
    if (length + sizeof "..., " <= room) {
        memcpy(at, entry, length + 1);
    } else if (strstr(state->skipped_keys, "..., ") == NULL) {
        memcpy(at, "..., ", sizeof "..., ");
    }
}

/* Adds the notes that sum up the rest. */
static void close_notes(import_state *state)
{
    char note[TAI_MESSAGE_SIZE];
    if (state->notes_left_out > 0) {
        (void)snprintf(note, sizeof note, "and %d more notes", state->notes_left_out);
        keep(state, note);
    }
    if (state->skipped_keys[0] != '\0') {
        (void)snprintf(note, sizeof note, "skipped keys that a roster has no use for: %.*s",
                       (int)(strlen(state->skipped_keys) - strlen(", ")), state->skipped_keys);
        keep(state, note);
    }
    if (state->skipped_sections > 0) {
        (void)snprintf(note, sizeof note, "skipped %d section%s with no bot settings",
                       state->skipped_sections, state->skipped_sections == 1 ? "" : "s");
        keep(state, note);
    }
}

/* The character of that name in any case, which is added if it is new. NULL on failure. */
static import_bot *import_character(import_state *state, const char *name)
{
    for (int i = 0; i < state->count; i++) {
        if (strcasecmp(state->bots[i].character, name) == 0) {
            return &state->bots[i];
        }
    }
    if (state->count == IMPORT_MAX_BOTS) {
        tai_fail(&state->error, TAI_ERR_INPUT, "%s:%d: more than the limit of %d bots",
                 state->source, state->line, IMPORT_MAX_BOTS);
        return NULL;
    }
    import_bot *bot = &state->bots[state->count++];
    (void)snprintf(bot->character, sizeof bot->character, "%s", name);
    bot->personality = (import_personality){.source = state->source, .line = state->line};
    return bot;
}

/* Copies a name without colour codes, control characters or extra blanks, and notes if it is cut.
 */
static void copy_name(import_state *state, char name[TAI_NAME_SIZE], const char *text)
{
    size_t used = 0;
    int colour_left = 0;
    bool after_blank = false;
    name[0] = '\0';
    while (*text != '\0') {
        const tai_character next = tai_utf8_read(text, SIZE_MAX);
        if (colour_left > 0 || next.code == IMPORT_COLOUR_MARK) {
            colour_left = colour_left > 0 ? colour_left - 1 : IMPORT_COLOUR_PARTS;
        } else if (next.code == ' ' || next.code == NO_BREAK_SPACE ||
                   !tai_utf8_is_printable(next)) {
            after_blank = used > 0;
        } else if (used + after_blank + next.length >= TAI_NAME_SIZE) {
            import_note(state, "%s: the name was cut to %d bytes", name, TAI_NAME_SIZE - 1);
            return;
        } else {
            used += (size_t)snprintf(name + used, TAI_NAME_SIZE - used, "%s%.*s",
                                     after_blank ? " " : "", (int)next.length, text);
            after_blank = false;
        }
        text += next.length;
    }
}

/* `value` brought within the limits, with a note if it was not. */
static double import_clamp(import_state *state, const char *owner, const char *key, double value,
                           double min, double max)
{
    const double clamped = fmin(fmax(value, min), max);
    if (fabs(clamped - value) > 1e-9) {
        import_note(state, "%s: %s comes to %g, clamped to %g", owner, key, value, clamped);
    }
    return clamped;
}

/* UT2003 and UT2004. The fields are those of UnrealGame.CustomBotConfig and XGame.xUtil's
 * PlayerRecord. */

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

static void read_orders(import_state *state, import_personality *personality, const char *value)
{
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++) {
        if (is(value, POSITIONS[i].position) || is(value, POSITIONS[i].number)) {
            personality->orders = POSITIONS[i].orders;
            return;
        }
    }
    import_note(state, "skipped CustomOrders=%.40s: not one of the game's orders", value);
}

static void read_trait(import_state *state, import_personality *personality, import_setting field)
{
    for (int trait = 0; trait < IMPORT_TRAITS; trait++) {
        if (is(field.key, TRAITS[trait].key)) {
            personality->has[trait] = tai_text_number(field.value, &personality->traits[trait]);
            if (!personality->has[trait]) {
                import_note(state, "skipped %s=%.40s: not a number", field.key, field.value);
            }
            return;
        }
    }
    skip_key(state, field.key);
}

static void read_field(import_state *state, record *into, import_setting field)
{
    if (is(field.key, "CharacterName") || is(field.key, "DefaultName")) {
        copy_name(state, into->character, field.value);
    } else if (is(field.key, "PlayerName")) {
        copy_name(state, into->personality.nickname, field.value);
    } else if (is(field.key, "FavoriteWeapon")) {
        copy_name(state, into->personality.weapon, field.value);
    } else if (is(field.key, "CustomOrders")) {
        read_orders(state, &into->personality, field.value);
    } else if (is(field.key, "bJumpy")) {
        into->jumpy = is(field.value, "True") || is(field.value, "1");
    } else {
        read_trait(state, &into->personality, field);
    }
}

static void settle_traits(import_state *state, record *read)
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
        personality->traits[trait] = import_clamp(state, read->character, TRAITS[trait].key, value,
                                                  share ? 0 : -bonus, share ? 1 : bonus);
    }
}

static void read_fields(import_state *state, record *into, char *rest)
{
    import_setting field;
    while (import_take_field(&rest, &field)) {
        if (field.value == NULL && field.key[0] != '\0') {
            import_note(state, "skipped \"%.40s\": not Key=Value", field.key);
        } else if (field.value != NULL && field.value[0] != '\0') {
            read_field(state, into, field);
        }
    }
    if (rest != NULL) {
        import_note(state,
                    "no closing bracket: a record must be on one line, so the rest is skipped");
    }
}

/* Reads the bracketed value of ConfigArray (IMPORT_CUSTOM_CONFIG) or Player (IMPORT_PLAYER_LIST).
 */
static void ut2003_read_record(import_state *state, import_origin origin, char *value)
{
    record read = {.personality = {.origin = origin, .source = state->source, .line = state->line}};
    if (*value == '(') {
        read_fields(state, &read, value + 1);
    }
    if (read.character[0] == '\0') {
        memcpy(read.character, read.personality.nickname, sizeof read.character);
    }
    if (read.character[0] == '\0') {
        import_note(state, "skipped a record that does not name its bot, as in (%s=\"Vesna\")",
                    origin == IMPORT_PLAYER_LIST ? "DefaultName" : "CharacterName");
        return;
    }
    import_bot *bot = import_character(state, read.character);
    if (bot != NULL && bot->personality.origin < origin) {
        settle_traits(state, &read);
        bot->personality = read.personality;
    } else if (bot != NULL && bot->personality.origin == origin) {
        import_note(state, "skipped a second record for %s: the game uses the first",
                    bot->character);
    }
}

/* Reads the value of Characters. `team` may be TAI_TEAM_NONE. */
static void ut2003_read_pick(import_state *state, tai_team team, char *value)
{
    char name[TAI_NAME_SIZE];
    copy_name(state, name, import_unquote(value));
    import_bot *bot = name[0] != '\0' ? import_character(state, name) : NULL;
    if (bot != NULL) {
        bot->place = bot->place > 0 ? bot->place : ++state->picked;
        bot->teams |= team == TAI_TEAM_NONE ? 0 : 1U << (unsigned)team;
    }
}

/* UT99 keeps each property of its bots in an array of its own. Their meanings are those that
 * Botpack.ChallengeBotInfo gives them in Individualize. */

enum { UT99_SLOTS = 32 };

/* A zeroed list is empty. */
typedef struct ut99_list {
    import_bot slots[UT99_SLOTS];
} ut99_list;

enum { ANY_TEAM = 255, DECIMAL = 10 };

/* A trait is `base` plus `scale` times the array's value. */
static const struct {
    const char *key;
    import_trait trait;
    double base, scale, min, max;
} UT99_TRAITS[] = {
    {"CombatStyle", IMPORT_COMBAT_STYLE, 0.2, 0.7, 0, 1},
    {"BotAccuracy", IMPORT_ACCURACY, 0, 1, -5, 5},
    {"StrafingAbility", IMPORT_STRAFING_ABILITY, 0, 1, -5, 5},
    {"Alertness", IMPORT_REACTION_TIME, 0, 1, -5, 5},
    {"BotJumpy", IMPORT_JUMPINESS, 0, 1, 0, 1},
};

static bool read_number(import_state *state, const char *key, const char *value, double *number)
{
    const bool read = tai_text_number(value, number);
    if (!read) {
        import_note(state, "skipped %s=%.40s: not a number", key, value);
    }
    return read;
}

static void read_team(import_state *state, import_bot *bot, const char *value)
{
    double team = ANY_TEAM;
    bot->teams = 0;
    if (!read_number(state, "BotTeams", value, &team) || team == ANY_TEAM) {
        return;
    }
    if (team >= 0 && team < TAI_MAX_TEAMS) {
        bot->teams = 1U << (unsigned)team;
    } else {
        import_note(state, "skipped BotTeams=%g: teams are 0 to 3, or 255 for any", team);
    }
}

static void read_ut99_trait(import_state *state, import_bot *bot, int slot, import_setting setting)
{
    for (size_t i = 0; i < sizeof UT99_TRAITS / sizeof *UT99_TRAITS; i++) {
        if (!is(setting.key, UT99_TRAITS[i].key)) {
            continue;
        }
        char owner[TAI_NAME_SIZE];
        (void)snprintf(owner, sizeof owner, "bot %d", slot);
        double value = 0;
        if (read_number(state, setting.key, setting.value, &value)) {
            bot->personality.has[UT99_TRAITS[i].trait] = value != 0;
            bot->personality.traits[UT99_TRAITS[i].trait] =
                import_clamp(state, bot->character[0] != '\0' ? bot->character : owner, setting.key,
                             UT99_TRAITS[i].base + UT99_TRAITS[i].scale * value, UT99_TRAITS[i].min,
                             UT99_TRAITS[i].max);
        }
        return;
    }
    skip_key(state, setting.key);
}

static void read_element(import_state *state, import_bot *bot, int slot, import_setting setting)
{
    double offset = 0;
    if (is(setting.key, "BotNames")) {
        copy_name(state, bot->character, setting.value);
        bot->personality.line = state->line;
    } else if (is(setting.key, "FavoriteWeapon")) {
        copy_name(state, bot->personality.weapon, setting.value);
    } else if (is(setting.key, "BotTeams")) {
        read_team(state, bot, setting.value);
    } else if (!is(setting.key, "BotSkills")) {
        read_ut99_trait(state, bot, slot, setting);
    } else if (read_number(state, setting.key, setting.value, &offset)) {
        bot->personality.skill_offset = offset;
    }
}

/* Reads a line of [Botpack.ChallengeBotInfo]. */
static void ut99_read(import_state *state, ut99_list *list, import_setting setting)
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
            import_note(state, "skipped %.40s: the index must be 0 to %d", setting.key,
                        UT99_SLOTS - 1);
            return;
        }
        setting.key[strcspn(setting.key, "[( ")] = '\0';
        read_element(state, &list->slots[slot], (int)slot, setting);
    } else if (!is(setting.key, "Difficulty")) {
        skip_key(state, setting.key);
    } else if (read_number(state, setting.key, setting.value, &skill)) {
        state->has_skill = true;
        state->skill = (int)import_clamp(state, "the team", setting.key, skill, 0, TAI_MAX_SKILL);
    }
}

/* At the end of the file: adds the slots that have a name to the bots found. */
static void ut99_finish(import_state *state, const ut99_list *list)
{
    for (const import_bot *slot = list->slots; slot < list->slots + UT99_SLOTS; slot++) {
        state->line = slot->personality.line;
        import_bot *bot =
            slot->character[0] != '\0' ? import_character(state, slot->character) : NULL;
        if (bot != NULL && bot->personality.origin >= IMPORT_UT99_LIST) {
            import_note(state, "skipped a second bot called %s", slot->character);
        } else if (bot != NULL) {
            bot->teams |= slot->teams;
            bot->personality = slot->personality;
            bot->personality.origin = IMPORT_UT99_LIST;
            bot->personality.source = state->source;
        }
    }
}

/* Writing the roster */

enum { DEFAULT_SKILL = 4, NUMBER_BYTES = 6, HEADING_SIZE = TAI_NAME_SIZE + sizeof "[bot \"\"]\n" };

static const char *const TRAIT_KEYS[IMPORT_TRAITS] = {
    [IMPORT_AGGRESSIVENESS] = "aggressiveness",
    [IMPORT_COMBAT_STYLE] = "combat_style",
    [IMPORT_ACCURACY] = "accuracy",
    [IMPORT_STRAFING_ABILITY] = "strafing_ability",
    [IMPORT_TACTICS] = "tactics",
    [IMPORT_REACTION_TIME] = "reaction_time",
    [IMPORT_JUMPINESS] = "jumpiness",
};

/* Unreal's weapons that the arena has a name for. */
static const char *const WEAPONS[][2] = {
    {"RocketLauncher", "rocket"}, {"UT_Eightball", "rocket"}, {"AssaultRifle", "rifle"},
    {"ShockRifle", "rifle"},      {"SniperRifle", "rifle"},   {"ClassicSniperRifle", "rifle"}};

typedef struct entry {
    const import_bot *bot;
    char name[TAI_NAME_SIZE];
    char heading[HEADING_SIZE];
} entry;

/* Names. The roster's own reader is the judge of which will do. */

static void compare_name(void *user, const tai_roster_value *value)
{
    const char **expected = user;
    if (*expected != NULL && strcmp(value->section, "bot") == 0 &&
        strcmp(value->subject, *expected) == 0) {
        *expected = NULL;
    }
}

static bool declares(const char *text, const char *name)
{
    tai_roster *roster = NULL;
    if (tai_roster_parse(text, strlen(text), "", NULL, &roster, NULL) == TAI_OK) {
        tai_roster_describe(roster, NULL, NULL, compare_name, &name);
    }
    tai_roster_destroy(roster);
    return name == NULL;
}

static bool find_heading(entry *named)
{
    static const char *const QUOTES[] = {"", "\"", "'"};
    for (size_t i = 0; i < sizeof QUOTES / sizeof *QUOTES; i++) {
        (void)snprintf(named->heading, sizeof named->heading, "[bot %.1s%s%.1s]\n", QUOTES[i],
                       named->name, QUOTES[i]);
        if (declares(named->heading, named->name)) {
            return true;
        }
    }
    return false;
}

static bool clash(const entry *a, const entry *b)
{
    const char *x = a->name;
    const char *y = b->name;
    while (*x != '\0' && strncasecmp(x, y, 1) == 0) {
        x++;
        y++;
    }
    if ((*x & *y & 0x80) == 0 || strlen(x) != strlen(y)) {
        return *x == *y;
    }
    char both[2 * HEADING_SIZE]; /* they may yet differ only in case, beyond ASCII */
    (void)snprintf(both, sizeof both, "%s%s", a->heading, b->heading);
    return !declares(both, b->name);
}

static bool is_usable(entry *named, const entry *first)
{
    bool usable = find_heading(named);
    for (const entry *earlier = first; usable && earlier < named; earlier++) {
        usable = !clash(earlier, named);
    }
    return usable;
}

/* Tries the name, the name with a number, and then "Bot" with a number. False if memory runs out.
 */
static bool choose_name(import_state *state, entry *named, const entry *first)
{
    const import_bot *bot = named->bot;
    const char *wanted =
        bot->personality.nickname[0] != '\0' ? bot->personality.nickname : bot->character;
    (void)snprintf(named->name, sizeof named->name, "%s", wanted);
    if (is_usable(named, first)) {
        return true;
    }
    const int place = (int)(named - first) + 1;
    for (int tries = 0; tries <= place; tries++) {
        const bool keep = tries == 0 && strlen(wanted) + NUMBER_BYTES < TAI_NAME_SIZE;
        (void)snprintf(named->name, sizeof named->name, "%.50s %d", keep ? wanted : "Bot",
                       place + tries - (tries > 0));
        if (is_usable(named, first)) {
            import_note(state, "renamed %s to %s: the name is taken, or is a word of the orders",
                        wanted, named->name);
            return true;
        }
    }
    return false;
}

/* Sections */

TAI_PRINTF(2, 3) static void comment(FILE *out, const char *format, ...)
{
    char text[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tai_utf8_make_printable(text);
    (void)fprintf(out, "; %s\n", text);
}

static void write_weapon(import_state *state, FILE *out, const entry *named)
{
    const char *class = named->bot->personality.weapon;
    /* Package.Name, or Class'Package.Name' */
    const char *last = strrchr(class, '.') != NULL ? strrchr(class, '.') + 1 : class;
    char name[TAI_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(last, last != class ? "'" : ""), last);
    const char *weapon = name;
    if (class[0] == '\0' || strcasecmp(class, "None") == 0) {
        return;
    }
    if (weapon[0] == '\0' || strpbrk(weapon, "\"';#") != NULL) {
        import_note(state, "%s: skipped FavoriteWeapon=%s: not a class name", named->name, class);
        return;
    }
    for (size_t i = 0; i < sizeof WEAPONS / sizeof *WEAPONS; i++) {
        weapon = strcasecmp(weapon, WEAPONS[i][0]) == 0 ? WEAPONS[i][1] : weapon;
    }
    (void)fprintf(out, "favorite_weapon = %s ", weapon);
    comment(out, "was %s", class);
}

static void write_bot(import_state *state, FILE *out, const entry *named)
{
    const import_personality *personality = &named->bot->personality;
    (void)fputc('\n', out);
    comment(out, "%s, from %.200s:%d", named->bot->character, state->source, state->line);
    (void)fputs(named->heading, out);
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        if (named->bot->teams == 1U << (unsigned)team) {
            (void)fprintf(out, "team = %s\n", tai_team_colour(team));
        }
    }
    if (personality->orders != NULL) {
        (void)fprintf(out, "orders = %s\n", personality->orders);
    }
    if (personality->skill_offset != 0) {
        const double skill =
            (state->has_skill ? state->skill : DEFAULT_SKILL) + personality->skill_offset;
        (void)fprintf(
            out, "skill = %ld\n",
            lround(import_clamp(state, named->name, "the skill", skill, 0, TAI_MAX_SKILL)));
    }
    for (int trait = 0; trait < IMPORT_TRAITS; trait++) {
        if (personality->has[trait]) {
            const double value = personality->traits[trait];
            /* %g would give a tiny value an exponent, which a roster refuses. */
            (void)fprintf(out, "%s = %g\n", TRAIT_KEYS[trait], fabs(value) < 1e-4 ? 0 : value);
        }
    }
    write_weapon(state, out, named);
}

static void write_opening(const import_state *state, FILE *out)
{
    comment(out, "Imported from Unreal Tournament. Edit it, then try `teamai roster check FILE`.");
    comment(out, "Bots join in this order, and one with a `team` plays on that side alone.");
    (void)fputs("\n[team]\n; size = 4 ; players wanted, humans included\n", out);
    (void)fprintf(out, "%sskill = %d ; 0 (novice) to 7 (godlike)\n", state->has_skill ? "" : "; ",
                  state->has_skill ? state->skill : DEFAULT_SKILL);
}

/* Those that were picked to play come first, so that they are the ones who join. */
static void line_up(const import_state *state, entry *entries)
{
    int next = state->picked;
    for (const import_bot *bot = state->bots; bot < state->bots + state->count; bot++) {
        entries[bot->place > 0 ? bot->place - 1 : next++].bot = bot;
    }
}

static bool write_roster(import_state *state, entry *entries, FILE *out)
{
    line_up(state, entries);
    write_opening(state, out);
    for (entry *each = entries; each < entries + state->count; each++) {
        state->source = each->bot->personality.source;
        state->line = each->bot->personality.line;
        if (!choose_name(state, each, entries)) {
            return false;
        }
        write_bot(state, out, each);
    }
    close_notes(state);
    (void)fputs(state->notes->count > 0 ? "\n; Notes on the import:\n" : "", out);
    for (int i = 0; i < state->notes->count; i++) {
        comment(out, "%s", state->notes->items[i]);
    }
    return !ferror(out);
}

/* Renames the bots whose names a roster would refuse, and closes the notes. Returns the text for
 * the caller to free, or NULL if memory runs out. */
static char *import_write(import_state *state)
{
    tai_sys_text_stream out;
    tai_sys_text_stream_open(&out);
    entry *entries = calloc((size_t)state->count, sizeof *entries);
    const bool written =
        entries != NULL && out.file != NULL && write_roster(state, entries, out.file);
    free(entries);
    char *text = tai_sys_text_stream_close(&out);
    if (!written) {
        free(text);
        return NULL;
    }
    return text;
}

/* Reading the files */

/* A section that lists bots under one key, which repeats. */
typedef struct section {
    const char *heading, *key;
    import_origin origin;
    tai_team team;
} section;

static const section SECTIONS[] = {
    {"UnrealGame.CustomBotConfig", "ConfigArray", IMPORT_CUSTOM_CONFIG, TAI_TEAM_NONE},
    {"Public", "Player", IMPORT_PLAYER_LIST, TAI_TEAM_NONE},
    {"XGame.DMRosterConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_NONE},
    {"XGame.TeamRedConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_RED},
    {"XGame.TeamBlueConfigured", "Characters", IMPORT_NAME_ONLY, TAI_TEAM_BLUE},
    {"Botpack.ChallengeBotInfo", "BotNames", IMPORT_UT99_LIST, TAI_TEAM_NONE},
    {NULL, NULL, IMPORT_NAME_ONLY, TAI_TEAM_NONE},
};

/* A key may have an index, as in "Characters[0]". */
static bool is_key_of(const section *list, const char *key)
{
    const size_t length = strcspn(key, "[( ");
    return strlen(list->key) == length && strncasecmp(list->key, key, length) == 0;
}

static const section *enter(import_state *state, const char *heading)
{
    for (const section *each = SECTIONS; each->heading != NULL; each++) {
        if (strcasecmp(each->heading, heading) == 0) {
            return each;
        }
    }
    state->skipped_sections++;
    return NULL;
}

static void note_stray(import_state *state, const char *key)
{
    for (const section *each = SECTIONS; each->heading != NULL; each++) {
        if (is_key_of(each, key)) {
            import_note(state, "skipped %.40s: it is not under a heading such as [%s]", key,
                        each->heading);
            return;
        }
    }
}

static void read_setting(import_state *state, const section *in, ut99_list *ut99, char *line)
{
    const import_setting setting = import_split(line);
    if (in == NULL) {
        note_stray(state, setting.key);
    } else if (setting.value == NULL) {
        import_note(state, "skipped \"%.40s\": not Key=Value", setting.key);
    } else if (in->origin == IMPORT_UT99_LIST) {
        ut99_read(state, ut99, setting);
    } else if (!is_key_of(in, setting.key)) {
        skip_key(state, setting.key);
    } else if (in->origin == IMPORT_NAME_ONLY) {
        ut2003_read_pick(state, in->team, setting.value);
    } else {
        ut2003_read_record(state, in->origin, setting.value);
    }
}

static void read_text(import_state *state, char *rest)
{
    ut99_list ut99 = {0};
    const section *in = NULL;
    char *line = NULL;
    for (state->line = 1; state->error.status == TAI_OK && (line = import_take_line(&rest)) != NULL;
         state->line++) {
        const char *heading = import_heading(line);
        if (heading != NULL) {
            in = enter(state, heading);
        } else if (strchr(";#", line[0]) == NULL && strncmp(line, "//", 2) != 0) {
            read_setting(state, in, &ut99, line);
        }
    }
    ut99_finish(state, &ut99);
}

static void read_files(import_state *state, const import_file *files, int count,
                       cli_list *encodings)
{
    for (int i = 0; i < count && state->error.status == TAI_OK; i++) {
        import_decoded decoded;
        state->source = files[i].source;
        if (import_decode(&files[i], &decoded, &state->error) == TAI_OK) {
            if (!cli_list_add(encodings, decoded.encoding)) {
                tai_fail(&state->error, TAI_ERR_MEMORY, "out of memory for the import");
            }
            read_text(state, decoded.text);
        }
        free(decoded.text);
    }
    if (state->error.status == TAI_OK && state->count == 0) {
        tai_fail(&state->error, TAI_ERR_INPUT,
                 "no bots in %s. UT2003 and UT2004 keep them in .upl files, and in the game's .ini "
                 "once they are customised or picked for a team; UT99 keeps them in User.ini",
                 count == 1 ? files[0].source : "these files");
    }
}

tai_status import_roster(const import_file *files, int count, import_result *result,
                         tai_error *error)
{
    *result = (import_result){0};
    import_state *state = calloc(1, sizeof *state);
    if (state == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the import");
    }
    state->notes = &result->notes;
    read_files(state, files, count, &result->encodings);
    if (state->error.status == TAI_OK) {
        result->bot_count = state->count;
        result->roster = import_write(state);
        if (result->roster == NULL) {
            tai_fail(&state->error, TAI_ERR_MEMORY, "out of memory for the roster");
        }
    }
    const tai_error outcome = state->error;
    free(state);
    return outcome.status == TAI_OK ? TAI_OK
                                    : tai_fail(error, outcome.status, "%s", outcome.message);
}

void import_result_free(import_result *result)
{
    free(result->roster);
    cli_list_free(&result->notes);
    cli_list_free(&result->encodings);
    *result = (import_result){0};
}

#include "cli/import/writer.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
static bool choose_name(import_cast *cast, entry *named, const entry *first)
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
            import_note(cast, "renamed %s to %s: the name is taken, or is a word of the orders",
                        wanted, named->name);
            return true;
        }
    }
    return false;
}

/* Sections */

__attribute__((format(printf, 2, 3))) static void comment(FILE *out, const char *format, ...)
{
    char text[TAI_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    tai_utf8_make_printable(text);
    (void)fprintf(out, "; %s\n", text);
}

static void write_weapon(import_cast *cast, FILE *out, const entry *named)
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
        import_note(cast, "%s: skipped FavoriteWeapon=%s: not a class name", named->name, class);
        return;
    }
    for (size_t i = 0; i < sizeof WEAPONS / sizeof *WEAPONS; i++) {
        weapon = strcasecmp(weapon, WEAPONS[i][0]) == 0 ? WEAPONS[i][1] : weapon;
    }
    (void)fprintf(out, "favorite_weapon = %s ", weapon);
    comment(out, "was %s", class);
}

static void write_bot(import_cast *cast, FILE *out, const entry *named)
{
    const import_personality *personality = &named->bot->personality;
    (void)fputc('\n', out);
    comment(out, "%s, from %.200s:%d", named->bot->character, cast->source, cast->line);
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
            (cast->has_skill ? cast->skill : DEFAULT_SKILL) + personality->skill_offset;
        (void)fprintf(
            out, "skill = %ld\n",
            lround(import_clamp(cast, named->name, "the skill", skill, 0, TAI_MAX_SKILL)));
    }
    for (int trait = 0; trait < IMPORT_TRAITS; trait++) {
        if (personality->has[trait]) {
            const double value = personality->traits[trait];
            /* %g would give a tiny value an exponent, which a roster refuses. */
            (void)fprintf(out, "%s = %g\n", TRAIT_KEYS[trait], fabs(value) < 1e-4 ? 0 : value);
        }
    }
    write_weapon(cast, out, named);
}

static void write_opening(const import_cast *cast, FILE *out)
{
    comment(out, "Imported from Unreal Tournament. Edit it, then try `teamai roster check FILE`.");
    comment(out, "Bots join in this order, and one with a `team` plays on that side alone.");
    (void)fputs("\n[team]\n; size = 4 ; players wanted, humans included\n", out);
    (void)fprintf(out, "%sskill = %d ; 0 (novice) to 7 (godlike)\n", cast->has_skill ? "" : "; ",
                  cast->has_skill ? cast->skill : DEFAULT_SKILL);
}

/* Those that were picked to play come first, so that they are the ones who join. */
static void line_up(const import_cast *cast, entry *entries)
{
    int next = cast->picked;
    for (const import_bot *bot = cast->bots; bot < cast->bots + cast->count; bot++) {
        entries[bot->place > 0 ? bot->place - 1 : next++].bot = bot;
    }
}

static bool write_roster(import_cast *cast, entry *entries, FILE *out)
{
    line_up(cast, entries);
    write_opening(cast, out);
    for (entry *each = entries; each < entries + cast->count; each++) {
        cast->source = each->bot->personality.source;
        cast->line = each->bot->personality.line;
        if (!choose_name(cast, each, entries)) {
            return false;
        }
        write_bot(cast, out, each);
    }
    import_close_notes(cast);
    (void)fputs(cast->notes->count > 0 ? "\n; Notes on the import:\n" : "", out);
    for (int i = 0; i < cast->notes->count; i++) {
        comment(out, "%s", cast->notes->items[i]);
    }
    return !ferror(out);
}

char *import_write(import_cast *cast)
{
    char *text = NULL;
    size_t length = 0;
    entry *entries = calloc((size_t)cast->count, sizeof *entries);
    FILE *out = entries != NULL ? open_memstream(&text, &length) : NULL;
    const bool written = out != NULL && write_roster(cast, entries, out);
    free(entries);
    if (out == NULL || fclose(out) != 0 || !written) {
        free(text);
        return NULL;
    }
    return text;
}

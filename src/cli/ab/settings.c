#include "cli/ab/settings.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The techniques of a commander that drafts, which classic never uses. */
static const char DRAFTING[] =
    "draft, events, picture, plans, waves, crossfire, escorts, ambush, sweeps, breaks";

static const char BOTH[] = "--both";
static const char ALL[] = "--all";
static const char SET[] = "--set";
static const char IDLE[] = " changes nothing: ";

/* What a roster puts in force on one map, as far as it decides whether `key` matters. */
typedef struct line_up {
    const char *key;
    char value[TAI_MESSAGE_SIZE];
    char disabled[TAI_MESSAGE_SIZE];
    bool classic;
    int size;                            /* of the team */
    int skill_line;                      /* the team's, which a bot without its own shows too */
    int named;                           /* bots visited so far */
    int with_own_skill, with_own_orders; /* of those that play */
} line_up;

typedef struct setting {
    const char *text;
    const char *option;
    const char *key; /* as the roster spells it; static */
    bool changes[AB_MAX_CONTENDERS];
    bool changes_heeded[AB_MAX_CONTENDERS]; /* the same, leaving out the words that nobody heeds */
} setting;

typedef struct inquiry {
    const ab_experiment *experiment;
    const ab_record *record;
    setting *settings; /* those for all come first */
    int count;
} inquiry;

static void note_value(void *user, const tai_roster_value *value)
{
    line_up *team = user;
    const bool is_bot = strcmp(value->section, "bot") == 0;
    if (is_bot && strcmp(value->key, "orders") == 0) { /* a bot's first key */
        team->with_own_orders += team->named++ < team->size && strcmp(value->text, "any") != 0;
    } else if (is_bot && strcmp(value->key, "skill") == 0) {
        team->with_own_skill += team->named <= team->size && value->line != team->skill_line;
    } else if (strcmp(value->key, "skill") == 0) {
        team->skill_line = value->line;
    } else if (strcmp(value->key, "size") == 0 && team->size == TAI_FILL_ROSTER) {
        team->size = (int)value->number;
    } else if (strcmp(value->key, "strategy") == 0) {
        team->classic = strcmp(value->text, "classic") == 0;
    } else if (strcmp(value->key, "disable") == 0) {
        (void)snprintf(team->disabled, sizeof team->disabled, "%s", value->text);
    }
    if (!is_bot && strcmp(value->section, "words") != 0 && strcmp(value->key, team->key) == 0) {
        (void)snprintf(team->value, sizeof team->value, "%s, %g", value->text, value->number);
    }
}

static bool is_sized_by_mode(const ab_experiment *experiment)
{
    const char *sized = experiment->host->sized_mode;
    return sized && strcasecmp(experiment->mode, sized) == 0;
}

static line_up line_up_on(const inquiry *asked, int contender, int map, const char *key)
{
    const ab_experiment *experiment = asked->experiment;
    const ab_host *host = experiment->host;
    line_up team = {.key = key, .size = experiment->bots};
    tai_roster_describe(
        experiment->rosters[contender], host->core_mode ? host->core_mode : experiment->mode,
        host->core_map ? host->core_map : asked->record->maps.items[map], note_value, &team);
    return team;
}

/* No technique's word is part of another's. */
static bool is_heeded(const char *word, const ab_host *host, const line_up *team)
{
    return !strstr(host->unused, word) && !(team->classic && strstr(DRAFTING, word));
}

static uint64_t add_heeded_words(uint64_t hash, const ab_host *host, line_up *team)
{
    char *rest = NULL;
    for (const char *word = strtok_r(team->disabled, ", ", &rest); word;
         word = strtok_r(NULL, ", ", &rest)) {
        if (is_heeded(word, host, team)) {
            hash = tai_hash_add(hash, word, strlen(word) + 1);
        }
    }
    return tai_hash_add(hash, "\n", 1);
}

typedef struct digest {
    uint64_t value, heeded;
} digest;

/* Covers one key's value on every map that is played. */
static digest digest_of(const inquiry *asked, int contender, const char *key)
{
    digest sum = {TAI_HASH_START, TAI_HASH_START};
    for (int map = 0; map < ab_count_played_maps(asked->record); map++) {
        line_up team = line_up_on(asked, contender, map, key);
        sum.value = tai_hash_add(sum.value, team.value, strlen(team.value) + 1);
        sum.heeded = add_heeded_words(sum.heeded, asked->experiment->host, &team);
    }
    return sum;
}

static void note_key(void *user, const tai_roster_value *value)
{
    if (value->line < 0) {
        ((setting *)user)->key = value->key;
    }
}

static tai_status find_key(setting *given, tai_error *error)
{
    tai_roster *blank = NULL;
    tai_status status = tai_roster_parse("", 0, given->text, NULL, &blank, error);
    status = status == TAI_OK ? tai_roster_set(blank, given->text, error) : status;
    if (status == TAI_OK) {
        tai_roster_describe(blank, NULL, NULL, note_key, given);
    }
    tai_roster_destroy(blank);
    return status;
}

static bool is(const setting *given, const char *key)
{
    return strcmp(given->key, key) == 0;
}

/* How many contenders, from the first, the setting is for. */
static int count_subjects(const inquiry *asked, const setting *given)
{
    return given->option == SET ? 1 : asked->record->contender_count;
}

static tai_status apply(const inquiry *asked, setting *given, tai_error *error)
{
    for (int contender = 0; contender < count_subjects(asked, given); contender++) {
        const digest before = digest_of(asked, contender, given->key);
        if (tai_roster_set(asked->experiment->rosters[contender], given->text, error) != TAI_OK) {
            return error->status;
        }
        const digest after = digest_of(asked, contender, given->key);
        given->changes[contender] = before.value != after.value;
        given->changes_heeded[contender] = before.heeded != after.heeded;
    }
    return TAI_OK;
}

/* Why the key's value does not matter to this team; NULL if it may. */
static const char *why_unheeded(const ab_experiment *experiment, const setting *given,
                                const line_up *team)
{
    if (is(given, "name") || is(given, "chat")) {
        return "it has no bearing on play";
    }
    if (is(given, "size") && experiment->bots != TAI_FILL_ROSTER) {
        return "--bots decides the size";
    }
    if (is(given, "size") && is_sized_by_mode(experiment)) {
        return "the mode decides the size";
    }
    if (is(given, "skill") && team->with_own_skill >= team->size) {
        return "every bot that plays has a skill of its own in the roster";
    }
    if (is(given, "orders") && team->with_own_orders >= team->size) {
        return "every bot that plays has orders of its own in the roster";
    }
    const bool drafts = !team->classic && !strstr(team->disabled, "draft") &&
                        !strstr(experiment->host->unused, "draft");
    if (is(given, "orders") && drafts) {
        return "the adaptive strategy deals the bots itself; only classic keeps to the list";
    }
    return NULL;
}

static const char *why_idle_for(const inquiry *asked, const setting *given, int contender)
{
    if (is(given, "disable") && given->changes[contender] && !given->changes_heeded[contender]) {
        return "this game or strategy never uses those techniques";
    }
    const char *reason = "";
    for (int map = 0; map < ab_count_played_maps(asked->record) && reason; map++) {
        const line_up team = line_up_on(asked, contender, map, given->key);
        reason = why_unheeded(asked->experiment, given, &team);
    }
    return reason;
}

/* NULL unless the setting changes nothing. */
static const char *why_idle(const inquiry *asked, const setting *given)
{
    bool orders_are_set = false;
    for (const setting *other = asked->settings; other < asked->settings + asked->count; other++) {
        orders_are_set |= is(other, "orders");
        if (other > given && other->option == given->option && is(other, given->key)) {
            return "a later one takes its place";
        }
    }
    /* --both may well pin a value that is in force, and a strategy may be pinned against the change
     * that `orders` would bring. */
    if (given->option == SET && !given->changes[AB_A] &&
        !(is(given, "strategy") && orders_are_set)) {
        return "A has that value already";
    }
    for (int contender = 1; contender < count_subjects(asked, given); contender++) {
        if (!why_idle_for(asked, given, contender)) {
            return NULL;
        }
    }
    return why_idle_for(asked, given, AB_A);
}

static tai_status apply_all(const inquiry *asked, tai_error *error)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < asked->count && status == TAI_OK; i++) {
        status = find_key(&asked->settings[i], error);
    }
    /* `disable` goes last, since the strategy decides which of its words are heeded. */
    for (int last = 0; last <= 1; last++) {
        for (int i = 0; i < asked->count && status == TAI_OK; i++) {
            setting *given = &asked->settings[i];
            status = is(given, "disable") == last ? apply(asked, given, error) : TAI_OK;
        }
    }
    return status;
}

static bool is_heeded_by_any(const inquiry *asked, const setting *given, const char *word)
{
    bool heeded = false;
    for (int contender = 0; contender < count_subjects(asked, given) && !heeded; contender++) {
        const line_up team = line_up_on(asked, contender, 0, given->key);
        heeded = is_heeded(word, asked->experiment->host, &team);
    }
    return heeded;
}

/* For a `disable` of which only some words count. */
static void warn_of_unheeded_words(const inquiry *asked, const setting *given, ab_record *record)
{
    line_up team = line_up_on(asked, AB_A, 0, given->key);
    char *rest = NULL;
    for (const char *word = strtok_r(team.disabled, ", ", &rest); word;
         word = strtok_r(NULL, ", ", &rest)) {
        if (!is_heeded_by_any(asked, given, word)) {
            char text[TAI_MESSAGE_SIZE];
            (void)snprintf(text, sizeof text, "%s %s: this game or strategy never uses %s",
                           given->option, given->text, word);
            ab_record_warn(record, text);
        }
    }
}

static void warn_of_uneven_teams(const inquiry *asked, ab_record *record)
{
    const int first = line_up_on(asked, AB_A, 0, "size").size;
    for (int contender = 1; contender < record->contender_count; contender++) {
        const int size = line_up_on(asked, contender, 0, "size").size;
        if (size != first && !is_sized_by_mode(asked->experiment)) {
            char text[TAI_MESSAGE_SIZE];
            (void)snprintf(text, sizeof text, "%s has %d players and %s has %d; --bots evens them",
                           ab_contender_name(record, AB_A), first,
                           ab_contender_name(record, contender), size);
            ab_record_warn(record, text);
            return;
        }
    }
}

tai_status ab_settings_apply(const ab_experiment *experiment, const cli_list *for_all,
                             const cli_list *for_a, ab_record *record, tai_error *error)
{
    const int count = for_all->count + for_a->count;
    const inquiry asked = {experiment, record, calloc((size_t)count + 1, sizeof(setting)), count};
    if (!asked.settings) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the settings");
    }
    for (int i = 0; i < count; i++) {
        asked.settings[i] =
            i < for_all->count ? (setting){.text = for_all->items[i],
                                           .option = record->kind == AB_LEAGUE ? ALL : BOTH}
                               : (setting){.text = for_a->items[i - for_all->count], .option = SET};
    }
    const tai_status status = apply_all(&asked, error);
    bool size_is_set = false;
    for (int i = 0; i < count && status == TAI_OK; i++) {
        const setting *given = &asked.settings[i];
        const char *reason = why_idle(&asked, given);
        if (reason) {
            char text[TAI_MESSAGE_SIZE];
            (void)snprintf(text, sizeof text, "%s %s%s%s", given->option, given->text, IDLE,
                           reason);
            ab_record_warn(record, text);
        } else if (is(given, "disable")) {
            warn_of_unheeded_words(&asked, given, record);
        }
        size_is_set |= is(given, "size");
    }
    if (status == TAI_OK && !size_is_set) {
        warn_of_uneven_teams(&asked, record);
    }
    free(asked.settings);
    return status;
}

bool ab_settings_were_idle(const ab_record *record)
{
    bool found = false;
    for (int i = 0; i < record->warnings.count; i++) {
        found |= strstr(record->warnings.texts[i], IDLE) != NULL;
    }
    return found;
}

#include "teamai/orders/lexicon.h"

#include "base/embedded.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

extern const embedded_file tai_shipped_words[];

#define KEY_OF(name, key) [name] = (key),
static const char *const KEYS[] = {[TAI_MEANS_NOTHING] = "", TAI_MEANING_LIST(KEY_OF)};
#undef KEY_OF

enum { KEY_COUNT = sizeof KEYS / sizeof *KEYS, FIRST_CAPACITY = 256 };

const char *tai_meaning_key(tai_meaning meaning)
{
    return KEYS[meaning];
}

/* False if they do not fit. */
static bool join(const tai_words *words, char between, char text[TAI_PHRASE_SIZE])
{
    size_t used = 0;
    text[0] = '\0';
    for (int i = 0; i < words->count; i++) {
        const size_t length = strlen(words->list[i].text);
        if (used + length + 1 >= TAI_PHRASE_SIZE) {
            return false;
        }
        if (i > 0) {
            text[used++] = between;
        }
        memcpy(text + used, words->list[i].text, length + 1);
        used += length;
    }
    return true;
}

static tai_status read_key(const char *key, tai_meaning *meaning, tai_error *error)
{
    tai_words words;
    char plain[TAI_PHRASE_SIZE] = "";
    const char *near = NULL;
    const bool fits =
        tai_words_split(&words, key) && join(&words, '_', plain) && strlen(plain) < TAI_WORD_SIZE;
    for (int i = 1; fits && i < KEY_COUNT; i++) {
        if (strcmp(plain, KEYS[i]) == 0) {
            *meaning = (tai_meaning)i;
            return TAI_OK;
        }
    }
    for (int i = 1; fits && i < KEY_COUNT; i++) {
        near = tai_words_typo(plain, KEYS[i]) != TAI_TYPO_TOO_GREAT ? KEYS[i] : near;
    }
    return near ? tai_fail(error, TAI_ERR_INPUT, "[words] has no key \"%s\"; did you mean %s?", key,
                           near)
                : tai_fail(error, TAI_ERR_INPUT,
                           "[words] has no key \"%s\"; it has attack, defend, follow, filler and "
                           "the others that docs/orders.md lists",
                           key);
}

static bool make_room(tai_lexicon *lexicon, const tai_allocator *allocator)
{
    if (lexicon->count < lexicon->capacity) {
        return true;
    }
    const int capacity = lexicon->capacity > 0 ? 2 * lexicon->capacity : FIRST_CAPACITY;
    tai_phrase *phrases = tai_allocate(allocator, (size_t)capacity, sizeof *phrases);
    if (!phrases) {
        return false;
    }
    if (lexicon->count > 0) {
        memcpy(phrases, lexicon->phrases, (size_t)lexicon->count * sizeof *phrases);
    }
    tai_release(allocator, lexicon->phrases);
    lexicon->phrases = phrases;
    lexicon->capacity = capacity;
    return true;
}

/* One that is spelt alike and means something else, or NULL. */
static const tai_phrase *twin_of(const tai_lexicon *lexicon, const tai_phrase *phrase)
{
    for (const tai_phrase *each = lexicon->phrases;
         lexicon->count > 0 && each < lexicon->phrases + lexicon->count; each++) {
        if (each->meaning != phrase->meaning && strcmp(each->text, phrase->text) == 0) {
            return each;
        }
    }
    return NULL;
}

static tai_status add_phrase(tai_lexicon *lexicon, const tai_allocator *allocator,
                             tai_meaning meaning, const char *text, tai_ini *ini)
{
    tai_error *error = &ini->problem;
    tai_phrase phrase = {.meaning = meaning, .language = lexicon->last_language, .line = ini->line};
    tai_words words;
    if (!tai_words_split(&words, text) || !join(&words, ' ', phrase.text)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: \"%s\" is longer than %d bytes; put commas between phrases",
                        KEYS[meaning], text, TAI_PHRASE_SIZE - 1);
    }
    if (words.count == 0) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: a phrase needs a letter or a digit",
                        KEYS[meaning]);
    }
    if (meaning == TAI_MEANS_SPELLING && words.count != 2) {
        return tai_fail(error, TAI_ERR_INPUT, "spelling: \"%s\" must be two words, as in: u you",
                        text);
    }
    const tai_phrase *twin = lexicon->is_shipped ? NULL : twin_of(lexicon, &phrase);
    if (twin) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: \"%s\" means %s on line %d", KEYS[meaning],
                        phrase.text, KEYS[twin->meaning], twin->line);
    }
    if (lexicon->count == TAI_MAX_PHRASES) {
        return tai_fail(error, TAI_ERR_INPUT, "there are more than %d phrases", TAI_MAX_PHRASES);
    }
    if (!make_room(lexicon, allocator)) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for %d phrases", lexicon->count + 1);
    }
    lexicon->phrases[lexicon->count++] = phrase;
    return TAI_OK;
}

tai_status tai_lexicon_add(tai_lexicon *lexicon, const tai_allocator *allocator, const char *key,
                           const char *phrases, tai_ini *ini)
{
    tai_meaning meaning = TAI_MEANS_NOTHING;
    tai_status status = read_key(key, &meaning, &ini->problem);
    while (status == TAI_OK) {
        const size_t length = strcspn(phrases, ",");
        char text[TAI_LINE_SIZE] = "";
        memcpy(text, phrases, length < sizeof text ? length : sizeof text - 1);
        status = add_phrase(lexicon, allocator, meaning, text, ini);
        phrases += length + strspn(phrases + length, ", ");
        if (*phrases == '\0') {
            break;
        }
    }
    return status;
}

/* The shipped files */

typedef struct loader {
    tai_ini ini;
    tai_lexicon *lexicon;
    const tai_allocator *allocator;
} loader;

static void skip_heading(void *user, const char *heading)
{
    (void)user;
    (void)heading;
}

static void load_line(void *user, const char *key, const char *phrases)
{
    loader *load = user;
    tai_lexicon_add(load->lexicon, load->allocator, key, phrases, &load->ini);
}

static bool load_file(tai_lexicon *lexicon, const tai_allocator *allocator,
                      const embedded_file *file)
{
    loader load = {{.syntax = TAI_INI_BARE,
                    .on_heading = skip_heading,
                    .on_setting = load_line,
                    .user = &load},
                   lexicon,
                   allocator};
    const tai_status status = tai_ini_read(&load.ini, file->text, file->length);
    assert(status != TAI_ERR_INPUT);
    return status == TAI_OK;
}

bool tai_lexicon_init(tai_lexicon *lexicon, const tai_allocator *allocator)
{
    const embedded_file *english = embedded_find(tai_shipped_words, "english");
    *lexicon = (tai_lexicon){.last_language = TAI_ENGLISH, .is_shipped = true};
    bool loaded = load_file(lexicon, allocator, english);
    for (const embedded_file *file = tai_shipped_words; loaded && file->name; file++) {
        if (file != english) {
            lexicon->last_language++;
            loaded = load_file(lexicon, allocator, file);
        }
    }
    return loaded;
}

void tai_lexicon_release(tai_lexicon *lexicon, const tai_allocator *allocator)
{
    tai_release(allocator, lexicon->phrases);
}

/* Dialects */

const tai_phrase *tai_dialect_next(const tai_dialect *dialect, int *cursor)
{
    while (*cursor < dialect->shipped->count) {
        const tai_phrase *phrase = &dialect->shipped->phrases[(*cursor)++];
        if (phrase->language == TAI_ENGLISH || phrase->language == dialect->language) {
            return phrase;
        }
    }
    const int own = (*cursor)++ - dialect->shipped->count;
    return dialect->own && own < dialect->own->count ? &dialect->own->phrases[own] : NULL;
}

tai_meaning tai_dialect_meaning(const tai_dialect *dialect, const char *word)
{
    tai_meaning meaning = TAI_MEANS_NOTHING;
    int cursor = 0;
    for (const tai_phrase *phrase; (phrase = tai_dialect_next(dialect, &cursor)) != NULL;) {
        if (phrase->text[0] == word[0] && strcmp(phrase->text, word) == 0) {
            meaning = phrase->meaning;
        }
    }
    return meaning;
}

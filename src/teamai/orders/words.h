/* A line or a name as a list of words in one plain spelling: lower case, without accents,
 * apostrophes, invisible characters, colour codes or smileys. Punctuation is kept as marks. */
#ifndef TAI_TEAMAI_ORDERS_WORDS_H
#define TAI_TEAMAI_ORDERS_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { TAI_LONGEST_ORDER = 512, TAI_MAX_WORDS = 64, TAI_WORD_SIZE = 32 };

/* What follows a word. */
typedef struct tai_marks {
    bool pause; /* a comma, or anything stronger */
    bool question;
    bool exclamation;
    bool ellipsis;
} tai_marks;

typedef struct tai_token {
    char text[TAI_WORD_SIZE]; /* a longer word is cut */
    tai_marks marks;
} tai_token;

typedef struct tai_words {
    tai_token list[TAI_MAX_WORDS];
    int count;
} tai_words;

/* False if the line is too long to be an order. */
bool tai_words_split(tai_words *words, const char *line);

/* The words from `first` on, with spaces between them: as many whole ones as fit. */
void tai_words_join(const tai_words *words, int first, char *text, size_t size);

/* Is `word` the name as players shorten it: "lg" for "lightning gun", or "ak" for "ak47"? */
bool tai_words_abbreviate(const tai_words *name, const char *word);

/* Does `words` have all of `phrase`, from `at` on? Never if that is empty. */
bool tai_words_have_at(const tai_words *words, int at, const tai_words *phrase);

/* How a word can differ from the one that was meant, from the slightest. */
typedef enum tai_typo {
    TAI_TYPO_NONE,
    TAI_TYPO_REPEATS, /* "gooo", "folow" */
    TAI_TYPO_SWAP,    /* "defned" */
    TAI_TYPO_SLIP,    /* a letter lost, added or wrong. Short words have too many neighbours */
    TAI_TYPO_TOO_GREAT
} tai_typo;

/* Both are shorter than TAI_WORD_SIZE, and `meant` is not empty. */
tai_typo tai_words_typo(const char *typed, const char *meant);

/* Likewise, and a name of four letters may end in the wrong one, as names that are only heard do.
 */
tai_typo tai_words_typo_of_name(const char *typed, const char *meant);

#endif

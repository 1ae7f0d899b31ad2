/* A line or a name as a list of words, without the punctuation that people type around them. */
#ifndef TAI_TEAMAI_ORDERS_WORDS_H
#define TAI_TEAMAI_ORDERS_WORDS_H

#include <stdbool.h>

enum { TAI_LONGEST_ORDER = 512, TAI_MAX_WORDS = 64 };

/* `list` points into `text`, so do not copy one. */
typedef struct tai_words {
    char text[TAI_LONGEST_ORDER];
    const char *list[TAI_MAX_WORDS];
    int count;
} tai_words;

/* False if the line is too long to be an order. */
bool tai_words_split(tai_words *words, const char *line);

/* How many words `phrase` has, if `words` has them from `at` on, in any case; else 0. */
int tai_words_match(const tai_words *words, int at, const char *phrase);

/* Is `word` one of the words of `text`, in any case? */
bool tai_words_contain(const char *text, const char *word);

/* False unless `word` is a number, with or without a bracket before or after it. */
bool tai_words_number(const char *word, float *number);

#endif

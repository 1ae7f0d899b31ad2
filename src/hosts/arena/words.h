/* Reads one line of an orders file from left to right. Each arena_take function skips the
 * separators before what it reads. */
#ifndef TAI_HOSTS_ARENA_WORDS_H
#define TAI_HOSTS_ARENA_WORDS_H

#include "teamai/teamai.h"

typedef struct arena_words {
    const char *at, *end;
} arena_words;

/* True if nothing is left but a comment. */
bool arena_take_end(arena_words *words);

/* Takes the next word if it is one of `choices`, such as "join|joins", in any case. */
bool arena_take_word(arena_words *words, const char *choices);

/* Takes digits with an optional fraction, as thousandths. */
bool arena_take_number(arena_words *words, uint64_t *thousandths);

/* Takes "90", "90.5", "90s" or "1:30". */
bool arena_take_time(arena_words *words, uint64_t *time_ms);

/* Takes a word, or several in quotes. Empty if there is none. */
arena_words arena_take_name(arena_words *words);

/* Takes all up to a comment, or what stands in quotes. Empty if there is nothing. */
arena_words arena_take_text(arena_words *words);

#endif

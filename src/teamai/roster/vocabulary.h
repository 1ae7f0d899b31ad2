/* The modes or the strategies that a roster may name. They are copied, because a roster can outlive
 * the world that it was read for. */
#ifndef TAI_TEAMAI_ROSTER_VOCABULARY_H
#define TAI_TEAMAI_ROSTER_VOCABULARY_H

#include "teamai/extend.h"
#include "teamai/roster/keys.h"

enum { TAI_VOCABULARY_SIZE = 2 * TAI_MAX_ADDED };

/* It points into itself, so it cannot be moved. */
typedef struct tai_vocabulary {
    tai_word words[TAI_VOCABULARY_SIZE + 1];
    char texts[TAI_VOCABULARY_SIZE][TAI_NAME_SIZE];
} tai_vocabulary;

/* Fills two zeroed vocabularies. A NULL world has only what is built in. */
void tai_vocabulary_learn(const tai_world *world, tai_vocabulary *modes,
                          tai_vocabulary *strategies);

#endif

/* A line as a list of terms: its phrases and names, each with a meaning, and its typos put right.
 * The work is bounded by the words of a line times those that the team knows. */
#ifndef TAI_TEAMAI_ORDERS_TERMS_H
#define TAI_TEAMAI_ORDERS_TERMS_H

#include "teamai/orders/landmarks.h"

typedef struct tai_term {
    tai_meaning meaning;
    char text[TAI_WORD_SIZE]; /* its first word */
    int first_word;
    tai_marks marks; /* of its last */
    bool asked;      /* a question mark ends its part of the line */
    /* What the word is by itself: ON for a TO, THEY for an ENEMY, STRESS for a FILLER, IT for a
     * thing. */
    tai_meaning said;
    float number;

    tai_player_id player; /* whose name it could be; or none */
    tai_player_id rival;  /* who has as good a claim to it; or none */
    bool mere_start;      /* of that name */
} tai_term;

typedef struct tai_terms {
    tai_dialect dialect; /* the one that knows most of the line */
    tai_words words;     /* as they were typed */
    tai_term list[TAI_MAX_WORDS];
    int count;
} tai_terms;

/* False if the line is too long to be an order. */
bool tai_terms_read(const tai_team_ai *ai, const tai_landmarks *landmarks, const char *line,
                    tai_terms *terms);

#endif

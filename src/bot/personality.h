/* What sets one bot apart from another of the same skill. */
#ifndef TAI_BOT_PERSONALITY_H
#define TAI_BOT_PERSONALITY_H

#include "teamai/types.h"

typedef struct tai_personality {
    float aggressiveness; /* 0 to 1: how much stronger an enemy must be before it retreats */
    float combat_style;   /* 0 hangs back, 1 charges */
    float jumpiness;      /* 0 to 1 */
    /* From -5 to 5, each added to the skill level for its own purpose. */
    float accuracy;
    float strafing;
    float tactics;
    float reaction;
    char favorite_weapon[TAI_NAME_SIZE];
} tai_personality;

#define TAI_DEFAULT_PERSONALITY ((tai_personality){.aggressiveness = 0.3F, .combat_style = 0.2F})

#endif

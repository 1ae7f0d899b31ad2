/* The abilities that follow from a skill level and a personality. */
#ifndef TAI_BOT_TRAITS_H
#define TAI_BOT_TRAITS_H

#include "base/time.h"
#include "bot/personality.h"

typedef struct tai_traits {
    int skill;
    tai_personality personality;
    float speed;          /* a share of running speed */
    float view_cosine;    /* of half the field of view */
    float turn_rate;      /* radians per second */
    float aim_error;      /* radians, at most */
    float strafe_chance;  /* per combat decision */
    float tactics;        /* skill plus the personality's tactics */
    tai_time reaction_ms; /* from first seeing an enemy to turning on it */
    tai_time decision_ms; /* between combat decisions */
    bool dodges;          /* while it travels */
    bool leads;           /* moving targets */
} tai_traits;

tai_traits tai_traits_of(int skill, const tai_personality *personality);

#endif

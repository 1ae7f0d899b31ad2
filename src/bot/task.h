/* What a squad asks of one bot. */
#ifndef TAI_BOT_TASK_H
#define TAI_BOT_TASK_H

#include "bot/scene.h"
#include "teamai/results.h"

/* How far an enemy may draw the bot from its task. */
typedef enum tai_stance {
    TAI_STANCE_PRESS_ON, /* not at all: it shoots on the way */
    TAI_STANCE_GUARD,    /* once there, it fights around the place without charging */
    TAI_STANCE_ENGAGE    /* the fight is the task; the place is where the enemy was last known */
} tai_stance;

/* What the bot does with its hands, in place of fighting. */
typedef enum tai_deed { TAI_DEED_NONE, TAI_DEED_USE, TAI_DEED_THROW } tai_deed;

typedef struct tai_task {
    tai_task_kind kind;
    const char *why; /* for people to read; it outlasts the task */
    tai_stance stance;
    bool steadfast; /* it is worth dying for, so the bot does not flee */
    tai_place place;
    float radius;   /* how near counts as there */
    float detour_s; /* what it may spend on an item along the way */
    tai_vec3 watch; /* the way to face once there; zero for any */
    tai_deed deed;
    tai_vec3 mark; /* what the deed is aimed at */
} tai_task;

#endif

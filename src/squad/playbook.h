/* The plays among which attackers choose in a game of rounds, how each has fared, and how far the
 * present one has got. A team has one, which all its attacking squads follow. */
#ifndef TAI_SQUAD_PLAYBOOK_H
#define TAI_SQUAD_PLAYBOOK_H

#include "base/time.h"
#include "teamai/maths.h"
#include "teamai/types.h"

typedef enum tai_play {
    TAI_PLAY_RUSH,  /* straight in, with no pause */
    TAI_PLAY_SPLIT, /* half go in from another side */
    TAI_PLAY_FEINT, /* one shows itself at another objective first */
    TAI_PLAY_SLOW,  /* they come without a sound, and wait for the guards to stir */
    TAI_PLAY_RETAKE /* against the bomb's clock; it is never drawn */
} tai_play;

/* Each time is 0 until that has happened. */
typedef struct tai_attempt {
    tai_play play;
    tai_player_id decoy;
    tai_time feinted_at;
    tai_time staged_at; /* the first attacker is ready to go in, */
    tai_time primed_at; /* and so are the rest, so grenades are thrown */
    tai_time went_at;
} tai_attempt;

/* Zeroed, it is ready for use. */
typedef struct tai_playbook {
    bool called; /* in this round */
    tai_attempt attempt;
    float tried[TAI_PLAY_RETAKE], won[TAI_PLAY_RETAKE];
} tai_playbook;

/* Draws this round's play. One that has won against this enemy is likelier. */
void tai_playbook_call(tai_playbook *book, bool may_split, bool may_feint, tai_random *random);

void tai_playbook_end_round(tai_playbook *book, bool won);

#endif

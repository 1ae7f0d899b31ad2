/* A game mode's squad tactics. Each mode has one file. */
#ifndef TAI_SQUAD_TACTICS_H
#define TAI_SQUAD_TACTICS_H

#include "bot/scene.h"

struct tai_member;

typedef struct tai_tactics {
    bool spread_out; /* squadmates avoid each other's next step */
    bool baseless;   /* objectives change hands, so none is a base for routes to start from */

    /* The mode's own rules, which come before all other duties. True if one set the task.
     * May be NULL. */
    bool (*assign)(struct tai_member *member);

    /* What the mode adds to an enemy's threat. May be NULL. */
    float (*threat)(const struct tai_member *member, const tai_player *enemy, bool visible);
} tai_tactics;

extern const tai_tactics tai_tactics_general;
extern const tai_tactics tai_tactics_ctf;
extern const tai_tactics tai_tactics_tdm;
extern const tai_tactics tai_tactics_dom;
extern const tai_tactics tai_tactics_br;
extern const tai_tactics tai_tactics_assault;
extern const tai_tactics tai_tactics_bomb;
extern const tai_tactics tai_tactics_rescue;
extern const tai_tactics tai_tactics_elimination;

#endif

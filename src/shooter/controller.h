/* The players' bodies, and the controller that turns each bot's intent into input. The callers have
 * checked that every slot that they pass holds a player. */
#ifndef TAI_SHOOTER_CONTROLLER_H
#define TAI_SHOOTER_CONTROLLER_H

#include "shooter/level.h"
#include "shooter/slots.h"
#include "shooter/weapons.h"

typedef struct tai_pawn {
    tai_player_id owner;       /* if the slot holds another, the rest is out of date */
    tai_shooter_body body;     /* as reported, */
    tai_player_facts facts;    /* and as the world was told */
    uint64_t suspect_until_ms; /* having fired, it may be blamed for a wound */
    tai_hands hands;
    tai_vec3 missile_mark;   /* where its guided missile is bound, */
    uint64_t guide_until_ms; /* and until when */
} tai_pawn;

typedef struct tai_controller {
    const tai_slots *slots;
    const tai_level *level;
    const tai_armoury *armoury;
    tai_pawn *pawns;   /* one for each slot */
    uint32_t frame_ms; /* of the last step */
} tai_controller;

/* What is wrong with a body, going on from "the body"; or NULL. */
const char *tai_body_flaw(const tai_shooter_body *body);

/* Takes a body that has no flaw, and tells the world of it. */
void tai_controller_take_body(tai_controller *controller, int slot, const tai_shooter_body *body);

/* The slot's player has died, or begins a round or a map. */
void tai_controller_end_life(tai_controller *controller, int slot);

void tai_controller_note_shot(tai_controller *controller, int slot);

/* The enemy in sight who has lately fired most nearly at the victim, or TAI_NO_SLOT. */
int tai_controller_suspect(tai_controller *controller, int victim);

/* For a bot of ours. */
tai_shooter_input tai_controller_drive(tai_controller *controller, int slot);

#endif

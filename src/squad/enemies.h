/* The enemies that a squad's members have told each other about, and each one's choice of target.
 */
#ifndef TAI_SQUAD_ENEMIES_H
#define TAI_SQUAD_ENEMIES_H

#include "bot/scene.h"

struct tai_member;
struct tai_squad;

enum { TAI_ENEMY_SLOTS = 8 };

typedef struct tai_contact {
    tai_player_id enemy; /* none: the slot is free */
    tai_vec3 position;
    tai_time sensed_at; /* by any member */
} tai_contact;

/* Shares what the member has just sensed, drops lost contacts, and picks its target. */
void tai_enemies_update(struct tai_member *member);

/* For an enemy who died or left. */
void tai_enemies_forget(struct tai_squad *squad, tai_player_id enemy);

/* The sum by which a member ranks a contact. */
float tai_enemies_threat(const struct tai_member *member, const tai_contact *contact);

#endif

/* What a TeamAI makes of the humans on its team: what they say that they will do, where they stay,
 * and the enemies that they call out. */
#ifndef TAI_TEAMAI_HUMANS_H
#define TAI_TEAMAI_HUMANS_H

#include "teamai/team_ai.h"

/* Call it in each step. It works once a second, and only if the team has humans. */
void tai_humans_watch(tai_team_ai *ai);

/* She will see to that objective, or to none if it is NULL. */
void tai_humans_note_claim(tai_team_ai *ai, const tai_player *human, tai_objective *objective);

/* The objective that she has said she will see to, or NULL. */
const tai_objective *tai_humans_claim(const tai_team_ai *ai, const tai_player *human);

/* Has she stayed by that objective for long enough to be more than passing? */
bool tai_humans_keeps_guard(const tai_team_ai *ai, const tai_player *human,
                            const tai_objective *objective);

/* Files enemies as seen at `position`: `named`, if that is one, and as many of those whom the team
 * has lost track of as make up `count`. */
void tai_humans_call_out(tai_team_ai *ai, tai_player_id named, int count, tai_vec3 position);

/* She has found nobody in the region at `position`. What a bot senses there now still stands. */
void tai_humans_call_clear(tai_team_ai *ai, tai_vec3 position);

/* The objective in play that she is beside, whoever owns it; or NULL. */
tai_objective *tai_humans_post(const tai_team_ai *ai, const tai_player *human);

#endif

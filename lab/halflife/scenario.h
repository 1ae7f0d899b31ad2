/* Gives a deathmatch map the objectives of another mode, as text for a maps/NAME.ent file.
 *
 * The two spawn points that are farthest apart become the teams' ends. */
#ifndef TAI_LAB_HALFLIFE_SCENARIO_H
#define TAI_LAB_HALFLIFE_SCENARIO_H

#include "teamai/teamai.h"

typedef enum hl_scenario {
    HL_AS_IT_IS,
    HL_WITH_FLAGS,      /* for Opposing Force */
    HL_WITH_BOMB_SITES, /* this and the next for Counter-Strike */
    HL_WITH_HOSTAGES
} hl_scenario;

/* `more` is added as it is, and may be NULL. The caller frees `*text`. Fails with TAI_ERR_INPUT
 * or TAI_ERR_MEMORY. */
tai_status hl_scenario_text(const char *map_path, hl_scenario scenario, const char *more,
                            char **text, tai_error *error);

#endif

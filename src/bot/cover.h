/* Getting out of harm's way: from a live grenade or a mine, and out of sight while blind or
 * reloading. It comes before the bot's task. */
#ifndef TAI_BOT_COVER_H
#define TAI_BOT_COVER_H

#include "bot/combat.h"

typedef struct tai_cover {
    tai_combat *combat;
    tai_place refuge;
    tai_time until;   /* it keeps to that refuge, while it has a reason */
    bool in_use;      /* since the last thought */
    bool flees;       /* from a grenade */
    bool averts_eyes; /* from `flash` */
    tai_vec3 flash;
    bool shoots_mine; /* at `mine` */
    tai_vec3 mine;
} tai_cover;

/* Call at each thought. Replaces `goal`, and returns true, if the bot must take cover. */
bool tai_cover_choose_step(tai_cover *cover, tai_goal *goal);

/* Call in each step, after aiming. */
void tai_cover_act(tai_cover *cover, tai_vec3 last_view, tai_time elapsed_ms);

#endif

/* What a script has told a dummy, and the intent that follows from it. */
#ifndef TAI_BOT_DUMMY_H
#define TAI_BOT_DUMMY_H

#include "bot/bot.h"
#include "teamai/dummy.h"

typedef struct tai_predicates {
    tai_dummy_predicate list[TAI_MAX_PREDICATES];
    int count;
} tai_predicates;

/* A zeroed script stands still. */
typedef struct tai_dummy_script {
    bool has_destination;
    tai_vec3 destination;
    bool arrived;
    bool arrival_untold; /* a report for the TeamAI, which clears it */
    tai_predicates jump_if;

    tai_player_id target;
    float deviation; /* radians */
    bool attacking;
    bool wields;
    int weapon;
    tai_predicates attack_if;

    bool is_raw;
    tai_intent raw;
} tai_dummy_script;

/* Readies a bot for a script: at full speed, and with no skills for a host to add to it. */
void tai_dummy_take_charge(tai_bot *bot);

/* `point` is NULL for none. */
void tai_dummy_set_destination(tai_dummy_script *script, const tai_vec3 *point);

/* Writes the bot's intent for this step. `target` is the script's, or NULL: a dummy needs no senses
 * to aim at it. `world` is only for the predicates. */
void tai_dummy_step(tai_dummy_script *script, tai_bot *bot, const tai_player *target,
                    const tai_world *world);

#endif

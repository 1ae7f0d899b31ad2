/* What a script has told a dummy, and the intent that follows from it. */
#ifndef TAI_BOT_SCRIPT_H
#define TAI_BOT_SCRIPT_H

#include "bot/bot.h"
#include "teamai/dummy.h"

typedef struct tai_predicates {
    tai_dummy_predicate list[TAI_MAX_PREDICATES];
    int count;
} tai_predicates;

/* A zeroed script stands still. */
typedef struct tai_script {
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
} tai_script;

/* Readies a bot for a script: at full speed, and with no skills for a host to add to it. */
void tai_script_take_charge(tai_bot *bot);

/* `point` is NULL for none. */
void tai_script_set_destination(tai_script *script, const tai_vec3 *point);

/* Writes the bot's intent for this step. `world` is only for the predicates. */
void tai_script_step(tai_script *script, tai_bot *bot, const tai_world *world);

#endif

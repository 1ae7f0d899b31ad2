/* Free-for-all: each bot for itself. It fights whoever it meets, and otherwise arms itself and
 * searches. */
#include "modes/mode.h"

const tai_mode tai_mode_ffa = {
    .name = "ffa",
    .squad_cap = 1,
    .teamless = true,
};

/* The modes that every world has. */
#ifndef TAI_MODES_BUILT_IN_H
#define TAI_MODES_BUILT_IN_H

#include "modes/mode.h"

/* NULL past the last. */
const tai_mode *tai_built_in_mode(int index);

/* What a game's own mode builds on, unless it names another. */
extern const tai_mode tai_mode_general;

#endif

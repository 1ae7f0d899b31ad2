#include "hosts/arena/rules/mode.h"

const arena_mode *const arena_modes[] = {&arena_mode_ctf, &arena_mode_tdm};
const size_t arena_mode_count = sizeof arena_modes / sizeof arena_modes[0];

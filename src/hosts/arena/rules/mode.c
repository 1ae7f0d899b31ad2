#include "hosts/arena/rules/mode.h"

const arena_mode *const arena_modes[] = {&arena_mode_ctf, &arena_mode_tdm, &arena_mode_dom,
                                         &arena_mode_br, &arena_mode_assault};
const size_t arena_mode_count = sizeof arena_modes / sizeof arena_modes[0];

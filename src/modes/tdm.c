/* Team deathmatch has no rules of its own. With no objective, each squad follows its leader, who
 * fights, collects and roams between the map's items. */
#include "modes/mode.h"

const tai_mode tai_mode_tdm = {
    .name = "tdm",
    .orders = {TAI_H, TAI_A, TAI_D, TAI_F, TAI_H, TAI_A, TAI_D, TAI_F},
    .squad_cap = 2,
};

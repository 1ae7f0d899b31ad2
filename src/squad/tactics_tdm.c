/* Team deathmatch has no rules of its own. With no objective, each squad follows its leader, who
 * fights, collects and roams between the map's items. */
#include "squad/tactics.h"

const tai_tactics tai_tactics_tdm = {0};

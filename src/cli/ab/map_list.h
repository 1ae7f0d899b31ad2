/* The maps of an experiment, from a list such as "lanes,gen:1-20,my/map.txt". */
#ifndef TAI_CLI_AB_MAP_LIST_H
#define TAI_CLI_AB_MAP_LIST_H

#include "cli/options.h"

enum { AB_MAX_MAPS = 100000 };

/* Adds each name to `maps`, and each of a range: "ctf1-3" is ctf1, ctf2 and ctf3, unless a file
 * has that name. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status ab_map_list_read(const char *text, cli_list *maps, tai_error *error);

#endif

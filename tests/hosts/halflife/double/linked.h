/* The plug-in linked into a test, between the doubles, where it can be started afresh at will.
 * Its mod's folder is ./valve. */
#ifndef TESTS_HOSTS_HALFLIFE_DOUBLE_LINKED_H
#define TESTS_HOSTS_HALFLIFE_DOUBLE_LINKED_H

#include "hosts/halflife/addon.h"

/* A shipped profile, changed so that bots can join the double's teams and fire its gun. */
#define HALFLIFE_PROFILE_LIKE(base)                                                                \
    "[mod]\nbase = " base "\nteam_key = model\nteam_list_cvar = mp_teamlist\nteam_in_edict = no\n" \
    "[team red]\nname =\n[message TeamInfo]\nmeans = team\n"                                       \
    "[weapon gun]\nclass = weapon_9mmAR\nrating = 0.5\nmax_range = 2000"

/* Loads a map with no entities yet. False if the plug-in refused the profile. */
bool halflife_open(const void *profile, size_t size);

/* `line` is "class key=value ...". The keys that the engine would read are put into effect. */
void halflife_add_entity(const char *line);

/* Long enough for the level to begin and for bots to join. Returns the slot of a person who
 * joins too, or -1. */
int halflife_settle(void);

#endif

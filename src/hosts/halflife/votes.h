/* The votes of the profile's [vote] sections, in which the mod counts bots as players. */
#ifndef TAI_HOSTS_HALFLIFE_VOTES_H
#define TAI_HOSTS_HALFLIFE_VOTES_H

#include "hosts/halflife/host.h"

/* A poll for each section. Zero it for a new level. */
typedef struct hl_votes {
    tai_plugin_poll polls[HL_MAX_VOTES];
} hl_votes;

/* Looks at the command that a player has sent. */
void hl_votes_hear_command(hl_votes *votes, const hl_host *host, int slot);

/* Has the bots vote for whatever enough of the humans have. */
void hl_votes_cast(hl_votes *votes, hl_host *host);

#endif

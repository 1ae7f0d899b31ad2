/* The game's votes and ready-ups, in which the bots side with the humans. The profile says how each
 * shows in what the game prints, and what a bot is to type. */
#ifndef TAI_HOSTS_QUAKE2_VOTES_H
#define TAI_HOSTS_QUAKE2_VOTES_H

#include "hosts/quake2/host.h"
#include "hosts/quake2/patterns.h"

enum { Q2_PETITION_CHOICES = 64 };

/* Call q2_votes_clear before the rest. */
typedef struct q2_votes {
    q2_host *host;
    uint64_t repeat_at_ms; /* games refuse commands that come too close together */

    tai_plugin_poll ready;
    tai_player_id ready_players[Q2_MAX_CLIENTS]; /* as the game has announced them */
    uint32_t bots;                               /* a digest of who they are, */
    uint64_t settled_at_ms;                      /* and when they will have stayed for a while */

    tai_plugin_poll vote;
    uint64_t vote_ends_ms;
    int candidate; /* the slot of one who has no say in it, or TAI_NO_SLOT */

    tai_plugin_poll petitions[Q2_MAX_PETITIONS];
    int choice_count;
    profile_word choices[Q2_PETITION_CHOICES]; /* an answer is an index, plus 1 */
} q2_votes;

/* For a new map, or the end of a match. */
void q2_votes_clear(q2_votes *votes);

void q2_votes_read_line(q2_votes *votes, const q2_line *line);

/* A human's command, in its first two words. */
void q2_votes_read_command(q2_votes *votes, int slot, const char *first, const char *second);

/* Has the bots give their answers. */
void q2_votes_answer(q2_votes *votes);

/* Is a match about to start, or under way? */
bool q2_votes_bots_are_ready(const q2_votes *votes);

#endif

/* Votes and ready-ups, in which a server counts our clients as players. They side with the humans.
 */
#ifndef TAI_HOSTS_TEEWORLDS_POLLS_H
#define TAI_HOSTS_TEEWORLDS_POLLS_H

#include "hosts/teeworlds/session.h"

/* What is known of a vote that we have not answered. A server gives each address one vote, and
 * tells nobody who is at which. So a human may share ours, and lose her vote if we cast it. */
typedef struct tw_election {
    tw_tally tally;      /* of addresses, ours included */
    int players;         /* who are human */
    int spectators;      /* likewise; a few servers let them vote */
    bool closing;        /* the humans have had their time */
    bool silence_vetoes; /* the server ignores those who abstain, unless they have played long */
} tw_election;

tw_answer tw_election_answer(const tw_election *election);

/* Sends whatever our clients should now say. One of them must be in the game. */
void tw_polls_answer(tw_session *session);

#endif

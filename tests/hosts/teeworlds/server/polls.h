/* Votes and ready-ups that must go the same way on every kind of server. Each starts on one that
 * has POLL_SETTINGS, and where bots fill the teams to 3. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_SERVER_POLLS_H
#define TAI_TESTS_HOSTS_TEEWORLDS_SERVER_POLLS_H

#include "fixture.h"

#define POLL_SETTINGS "sv_player_ready_mode 1; add_vote Cake echo eaten; "

/* The caller's own vote is a yes. */
void call_for_cake(tw_puppet *caller);
int cakes_eaten(void);

void a_lone_human_passes_a_vote(void);
void most_humans_decide_a_vote(void);
void a_pause_ends_when_the_humans_are_ready(void);

/* With sv_warmup -1. */
void an_endless_warm_up_waits_only_for_the_humans(void);

/* Only for network bots, at 127.0.0.2. */
void a_ban_by_vote_is_waited_out(void);

#endif

/* What happens between two frames' facts: deaths, shots, sounds and wounds. */
#ifndef TAI_HOSTS_QUAKE2_NEWS_H
#define TAI_HOSTS_QUAKE2_NEWS_H

#include "hosts/quake2/host.h"

/* A line that the game prints for all at the level of deaths: the only word of who killed whom. */
void q2_news_obituary(q2_host *host, const char *line);

/* A message that the game is about to send to everyone near. */
void q2_news_message(q2_host *host, const q2_outbox *message);

void q2_news_sound(q2_host *host, int slot, int channel);

/* Call after the game's frame, before the engine clears entities' events. */
void q2_news_footsteps(q2_host *host);

/* The bot has been hurt. The game does not say by whom, so it suspects who last shot its way. */
void q2_news_pain(q2_host *host, int victim);

#endif

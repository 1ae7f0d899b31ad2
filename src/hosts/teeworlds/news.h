/* Acts on the messages that our clients receive, once each however many of them hear it. */
#ifndef TAI_HOSTS_TEEWORLDS_NEWS_H
#define TAI_HOSTS_TEEWORLDS_NEWS_H

#include "hosts/teeworlds/seating.h"

/* Reads all that has arrived for every seat. Kills of enemies are counted in `summary`. */
void tw_read_news(tw_game *game, tw_seating *seating, tw_summary *summary);

#endif

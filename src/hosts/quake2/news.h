/* What the game prints, sends and sounds between two steps: deaths, shots, noises and votes. */
#ifndef TAI_HOSTS_QUAKE2_NEWS_H
#define TAI_HOSTS_QUAKE2_NEWS_H

#include "hosts/quake2/players.h"
#include "hosts/quake2/votes.h"

typedef struct q2_news {
    q2_players *players;
    q2_votes *votes;
    /* A line may be printed to each player in turn. */
    q2_text last_line;
    uint32_t last_command;
} q2_news;

/* Takes any text that the game prints. `to` is a slot, or TAI_NO_SLOT for everyone or the console.
 */
void q2_news_read_text(q2_news *news, int to, q2_print_level level, const char *text);

/* Takes text for everyone or the console, which is the only report of who killed whom. */
void q2_news_read_obituary(q2_players *players, const char *text);

/* A message that the game is about to send to everyone near, or to the one in `slot`. */
void q2_news_read_multicast(const q2_news *news, const q2_outbox *message);
void q2_news_read_unicast(const q2_news *news, int slot, const q2_outbox *message);

void q2_news_note_sound(const q2_news *news, int slot, int channel);

/* Call after the game's frame, before the engine clears entities' events. */
void q2_news_note_footsteps(const q2_news *news);

#endif

/* Says the bots' lines in team chat without tripping the server's flood protection, and without
 * filling their teammates' screens, however fast orders come.
 *
 * A reply whose bot must stay silent is said by a teammate, or in pieces, or waits. */
#ifndef TAI_SHOOTER_CHAT_PACER_H
#define TAI_SHOOTER_CHAT_PACER_H

#include "teamai/teamai.h"

enum {
    CHAT_LONGEST_LINE = TAI_TEXT_SIZE - 1,
    CHAT_WAITING_REPLIES = 4, /* for each team */
    CHAT_BURST_LINES = 3      /* that a team may say at once; after them, one for each gap */
};

/* Who is in one of the game's slots. A zeroed voice is not a bot's. */
typedef struct chat_voice {
    tai_player_id bot;
    tai_team team;
    size_t room; /* the longest line, in bytes, that the server would take from it now */
} chat_voice;

/* The game, for the length of one call. */
typedef struct chat_room {
    const tai_world *world;
    uint64_t now_ms;
    uint32_t gap_ms;
    int slot_count;
    void *user;
    chat_voice (*voice)(void *user, int slot);
    void (*say)(void *user, int slot, const char *line);
} chat_room;

typedef struct chat_reply {
    tai_player_id bot;
    uint64_t queued_ms;
    char text[TAI_TEXT_SIZE]; /* what is still to be said */
} chat_reply;

typedef struct chat_channel {
    uint64_t busy_until_ms; /* each line adds a gap */
    int count;
    chat_reply replies[CHAT_WAITING_REPLIES]; /* oldest first */
} chat_channel;

/* A zeroed pacer has nothing to say. */
typedef struct chat_pacer {
    chat_channel teams[TAI_MAX_TEAMS];
} chat_pacer;

/* Queues a reply. In a flood of orders the team's oldest is dropped. */
void tai_chat_pacer_reply(chat_pacer *pacer, const chat_room *room, const tai_event *event);

/* Says a remark at once, or never. */
void tai_chat_pacer_remark(chat_pacer *pacer, const chat_room *room, const tai_event *event);

/* Says as much of the waiting replies as the server will accept. */
void tai_chat_pacer_speak(chat_pacer *pacer, const chat_room *room);

#endif

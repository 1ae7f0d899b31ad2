/* Collects the network messages that the mod writes, and reads them by the profile's layouts. */
#ifndef TAI_HOSTS_HALFLIFE_MESSAGES_H
#define TAI_HOSTS_HALFLIFE_MESSAGES_H

#include "hosts/halflife/host.h"

/* A message's fields. Those that its layout lacks are -1. */
typedef struct hl_message {
    hl_meaning means;
    int to; /* a slot, or TAI_NO_SLOT for everyone */
    int numbers[HL_FIELD_COUNT];
    profile_word name;
} hl_message;

typedef struct hl_messages {
    hl_host *host;
    struct hl_message_kind {
        profile_word name; /* empty until it is known */
        const hl_layout *layout;
    } kinds[HL_MAX_MESSAGES];

    /* The one that is being written. */
    const hl_layout *layout; /* NULL: it is of no use to us */
    int count;
    hl_message message;
    char trace[TAI_MESSAGE_SIZE]; /* empty unless it is to be logged */
} hl_messages;

/* Ids differ from mod to mod, so layouts are found by name. */
void hl_messages_name(hl_messages *messages, int id, const char *name);

/* The id of the message of that name, or -1. */
int hl_messages_find(hl_messages *messages, const char *name);

void hl_messages_begin(hl_messages *messages, int id, const hl_edict *to);
void hl_messages_add_whole(hl_messages *messages, int value);
void hl_messages_add_real(hl_messages *messages, float value);
void hl_messages_add_text(hl_messages *messages, const char *text);

/* The finished message, until the next begins; NULL if it is of no use to us. */
const hl_message *hl_messages_end(hl_messages *messages);

#endif

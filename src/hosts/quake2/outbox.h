/* Holds a message that the game is writing until it says who it is for.
 *
 * The engine cannot take back bytes once written, and has nowhere to send those for a bot. */
#ifndef TAI_HOSTS_QUAKE2_OUTBOX_H
#define TAI_HOSTS_QUAKE2_OUTBOX_H

#include "hosts/quake2/api.h"

#include <stdbool.h>

/* More than any engine's largest message holds. */
enum { Q2_OUTBOX_PARTS = 1 << 15, Q2_OUTBOX_TEXT = 1 << 16 };

typedef enum q2_part_kind {
    Q2_PART_CHAR,
    Q2_PART_BYTE,
    Q2_PART_SHORT,
    Q2_PART_LONG,
    Q2_PART_FLOAT,
    Q2_PART_STRING,
    Q2_PART_POSITION,
    Q2_PART_DIRECTION,
    Q2_PART_NO_DIRECTION,
    Q2_PART_ANGLE
} q2_part_kind;

typedef struct q2_part {
    q2_part_kind kind;
    union {
        int whole;
        float real;
        tai_vec3 vector;
        const char *text;
    };
} q2_part;

/* A zeroed outbox is empty. */
typedef struct q2_outbox {
    int count;
    size_t text_used;
    bool overflowed;
    q2_part parts[Q2_OUTBOX_PARTS];
    char text[Q2_OUTBOX_TEXT];
} q2_outbox;

/* A string is copied. */
void q2_outbox_add(q2_outbox *outbox, q2_part part);

/* Writes the message to the engine and empties the outbox. One that overflowed is dropped. */
void q2_outbox_forward(q2_outbox *outbox, const q2_engine *engine);

void q2_outbox_discard(q2_outbox *outbox);

/* Is it a message of this type, with that many parts? */
bool q2_outbox_holds(const q2_outbox *outbox, int type, int count);

#endif

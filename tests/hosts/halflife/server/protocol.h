/* What a client says differently to each engine. Both number their packets alike: a packet opens
 * with its own sequence and the last one received, and the rest is its body. */
#ifndef TESTS_HOSTS_HALFLIFE_SERVER_PROTOCOL_H
#define TESTS_HOSTS_HALFLIFE_SERVER_PROTOCOL_H

#include "teamai/teamai.h"

#include <stddef.h>

enum { CLC_NOP = 1, CLC_MOVE = 2, CLC_STRING = 3, MOVE_SIZE = 16 };

typedef struct applicant {
    const char *name, *model;
    long challenge;
    uint8_t number; /* tells clients at one address apart */
} applicant;

typedef struct running_map {
    int count; /* of the maps that the server has started */
    uint32_t checksum;
} running_map;

/* The first fields of the rig's delta.lst. */
typedef struct move {
    uint8_t ms;
    uint16_t yaw, speed;
} move;

typedef struct protocol {
    const char *ask_challenge, *before_challenge;
    const char *welcome; /* starts the answer to a request that is granted */
    const char *begin, *leave;
    bool sends_number; /* as the first two bytes of each body */

    void (*write_request)(char text[TAI_MESSAGE_SIZE], const applicant *who);
    void (*write_spawn)(char text[TAI_NAME_SIZE], running_map map);

    /* Returns its length. */
    size_t (*write_move)(uint8_t message[MOVE_SIZE], move step, uint32_t sequence);

    /* These act on a body, and are NULL if it travels as it is. */
    void (*scramble)(uint8_t *body, size_t size, uint32_t sequence);
    void (*unscramble)(uint8_t *body, size_t size, uint32_t sequence);
} protocol;

/* That of the rig's engine. */
const protocol *protocol_in_use(void);

#endif

/* As much of a protocol 34 client as it takes to join, give commands and read chat. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_SERVER_HUMAN_H
#define TAI_TESTS_HOSTS_QUAKE2_SERVER_HUMAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { HUMAN_MEMORY = 1 << 20 };

typedef struct q2_human {
    int socket; /* 0 until it connects */
    const char *userinfo;
    bool slow; /* set it to put off beginning, as a long download does */
    bool accepted, refused;
    bool loading;
    long map_number; /* as the server counts its maps */
    bool in_game;
    uint32_t sent, received;
    uint32_t reliable_bit; /* flips with each reliable packet received */
    size_t heard_size;
    char heard[HUMAN_MEMORY]; /* those packets, end to end */
} q2_human;

/* Starts to join the server on this port of the loopback address. `userinfo` is borrowed. */
void human_connect(q2_human *human, int port, const char *userinfo);

/* Answers whatever has arrived. */
void human_update(q2_human *human);

/* Sends a console command, once. */
void human_send(q2_human *human, const char *command);

/* Has the text arrived since the last call that found something? */
bool human_heard(q2_human *human, const char *text);

#endif

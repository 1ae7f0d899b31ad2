#include "human.h"

#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PACKET_SIZE = 4096, HEADER_SIZE = 8, NOP = 1, STRING_COMMAND = 4, STUFF = 11 };

#define RELIABLE 0x80000000U
#define CONNECTIONLESS "\xFF\xFF\xFF\xFF"

/* It tells apart the clients at one address. */
static char qport(const q2_human *human)
{
    return (char)human->socket;
}

static void send_bytes(const q2_human *human, const void *bytes, size_t size)
{
    cr_assert_eq(send(human->socket, bytes, size, 0), (ssize_t)size);
}

void human_connect(q2_human *human, int port, const char *userinfo)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (human->socket != 0) {
        close(human->socket);
    }
    memset(human, 0, sizeof *human);
    human->userinfo = userinfo;
    human->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    cr_assert_eq(connect(human->socket, (const struct sockaddr *)&address, sizeof address), 0);
    static const char hello[] = CONNECTIONLESS "getchallenge\n";
    send_bytes(human, hello, strlen(hello));
}

/* Loopback loses nothing, so nothing is sent as reliable. The header is little-endian. */
void human_send(q2_human *human, const char *command)
{
    const uint32_t header[] = {++human->sent, human->received | human->reliable_bit};
    char packet[PACKET_SIZE] = {
        [HEADER_SIZE] = qport(human), 0, command != NULL ? STRING_COMMAND : NOP};
    size_t size = HEADER_SIZE + 3;
    memcpy(packet, header, sizeof header);
    if (command != NULL) {
        size += (size_t)snprintf(packet + size, sizeof packet - size, "%s", command) + 1;
    }
    send_bytes(human, packet, size);
}

static bool starts(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void shake_hands(q2_human *human, const char *text)
{
    if (starts(text, "challenge ")) {
        char request[PACKET_SIZE];
        const int size =
            snprintf(request, sizeof request, CONNECTIONLESS "connect 34 %d %ld \"%s\"\n",
                     qport(human), strtol(strchr(text, ' '), NULL, 10), human->userinfo);
        send_bytes(human, request, (size_t)size);
    } else if (starts(text, "client_connect")) {
        human->accepted = true;
        human_send(human, "new");
    } else if (starts(text, "print\n")) {
        human->refused = true;
    }
}

/* Finds the commands that the server stuffs into our console by their look, with no parsing. */
static void obey(q2_human *human, const char *stuffed)
{
    char line[PACKET_SIZE];
    const int length = (int)strcspn(stuffed, "\n");
    if (starts(stuffed, "cmd ")) {
        (void)snprintf(line, sizeof line, "%.*s", length - 4, stuffed + 4);
        human_send(human, line);
    } else if (starts(stuffed, "precache ")) {
        human->map_number = strtol(strchr(stuffed, ' '), NULL, 10);
        human->loading = true;
    } else if (starts(stuffed, "reconnect")) {
        human->in_game = human->loading = false;
        human_send(human, "new");
    }
}

static void receive(q2_human *human, const char *packet, size_t size)
{
    uint32_t sequence = 0;
    memcpy(&sequence, packet, sizeof sequence);
    human->received = sequence & ~RELIABLE;
    human->reliable_bit ^= sequence & RELIABLE;
    if (human->heard_size + size > HUMAN_MEMORY) {
        human->heard_size = 0;
    }
    memcpy(human->heard + human->heard_size, packet, size);
    human->heard_size += size;
    for (size_t at = HEADER_SIZE; at < size && (sequence & RELIABLE) != 0; at++) {
        if (packet[at] == STUFF) {
            obey(human, packet + at + 1);
        }
    }
}

void human_update(q2_human *human)
{
    char packet[PACKET_SIZE + 1];
    for (ssize_t size = 0; (size = recv(human->socket, packet, PACKET_SIZE, 0)) >= HEADER_SIZE;) {
        packet[size] = '\0';
        if (starts(packet, CONNECTIONLESS)) {
            shake_hands(human, packet + strlen(CONNECTIONLESS));
        } else {
            receive(human, packet, (size_t)size);
        }
    }
    if (human->loading && !human->slow) {
        (void)snprintf(packet, sizeof packet, "begin %ld", human->map_number);
        human_send(human, packet);
        human->loading = false;
        human->in_game = true;
    }
    if (human->accepted) {
        human_send(human, NULL);
    }
}

bool human_heard(q2_human *human, const char *text)
{
    for (size_t at = 0; at + strlen(text) <= human->heard_size; at++) {
        if (memcmp(human->heard + at, text, strlen(text)) == 0) {
            human->heard_size = 0;
            return true;
        }
    }
    return false;
}

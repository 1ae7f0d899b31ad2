#include "lab/teeworlds/old_client.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* A datagram is three bytes of flags, ack and chunk count, then its body, then the token. */
enum { HEADER_SIZE = 3, CONTROL = 0x10, COMPRESSED = 0x80, VITAL = 0x40 };
enum { CONNECT = 1, CONNECT_ACCEPTED = 2, ACCEPT = 3 };

enum {
    HELLO = TW_ENGINE_ID(1),
    MAP_CHANGE = TW_ENGINE_ID(2),
    CONNECTION_READY = TW_ENGINE_ID(4),
    SPLIT_SNAPSHOT = TW_ENGINE_ID(5),
    UNCHANGED_SNAPSHOT = TW_ENGINE_ID(6),
    WHOLE_SNAPSHOT = TW_ENGINE_ID(7),
    READY = TW_ENGINE_ID(14),
    ENTER = TW_ENGINE_ID(15),
    INPUT = TW_ENGINE_ID(16),
    CHAT = TW_GAME_ID(3),
    READY_TO_ENTER = TW_GAME_ID(8),
    SAY = TW_GAME_ID(17),
    PROFILE = TW_GAME_ID(20)
};

static const char TOKEN_MARK[] = "TKEN";

static void transmit(const tw_old_client *client, bool control, const tw_writer *body)
{
    const unsigned ack = client->received_count % TW_SEQUENCE_COUNT;
    tw_writer datagram = {
        .bytes = {(uint8_t)((control ? CONTROL : 0) | ack >> 8), (uint8_t)ack, !control},
        .size = HEADER_SIZE};
    tw_write_bytes(&datagram, body->bytes, body->size);
    tw_write_bytes(&datagram, client->token, TW_TOKEN_SIZE);
    (void)send(client->socket, datagram.bytes, datagram.size, MSG_DONTWAIT);
}

/* Every message goes as vital, in a datagram of its own. */
static void send_message(tw_old_client *client, const tw_writer *message)
{
    const unsigned sequence = ++client->sent_count % TW_SEQUENCE_COUNT;
    tw_writer chunk = {.bytes = {(uint8_t)(VITAL | message->size >> 4),
                                 (uint8_t)((message->size & 0x0F) | (sequence >> 2 & 0xF0)),
                                 (uint8_t)sequence},
                       .size = 3};
    tw_write_bytes(&chunk, message->bytes, message->size);
    transmit(client, false, &chunk);
}

static tw_writer message_of(int32_t id)
{
    tw_writer message = {0};
    tw_write_int(&message, id);
    return message;
}

static void send_bare(tw_old_client *client, int32_t id)
{
    const tw_writer message = message_of(id);
    send_message(client, &message);
}

static void send_profile(tw_old_client *client)
{
    tw_writer profile = message_of(PROFILE);
    tw_write_text(&profile, client->name);
    tw_write_text(&profile, ""); /* clan */
    tw_write_int(&profile, -1);  /* country */
    tw_write_text(&profile, "default");
    for (int colour = 0; colour < 3; colour++) {
        tw_write_int(&profile, 0);
    }
    send_message(client, &profile);
}

static void send_input(tw_old_client *client)
{
    const tw_input input = {.direction = client->direction,
                            .aim_x = client->direction < 0 ? -100 : 100,
                            .fire_count = client->fires};
    int32_t fields[TW_INPUT_FIELDS]; /* they are as in 0.7 */
    tw_input_to_fields(&input, fields);
    tw_writer message = message_of(INPUT);
    tw_write_int(&message, client->tick);
    tw_write_int(&message, client->tick + 1);
    tw_write_int(&message, (int32_t)sizeof fields);
    for (int i = 0; i < TW_INPUT_FIELDS; i++) {
        tw_write_int(&message, fields[i]);
    }
    send_message(client, &message);
}

static void take_chat(tw_old_client *client, tw_reader *message)
{
    if (tw_read_int(message) == 1) {
        (void)tw_read_int(message); /* the speaker */
        tw_read_text(message, client->heard, sizeof client->heard);
        client->heard_count++;
    }
}

static void take_message(tw_old_client *client, tw_reader message)
{
    switch (tw_read_int(&message)) {
    case MAP_CHANGE:
        send_bare(client, READY);
        break;
    case CONNECTION_READY:
        send_profile(client);
        break;
    case READY_TO_ENTER:
        send_bare(client, ENTER);
        break;
    case SPLIT_SNAPSHOT:
    case UNCHANGED_SNAPSHOT:
    case WHOLE_SNAPSHOT:
        client->tick = tw_read_int(&message);
        client->in_game = true;
        send_input(client);
        break;
    case CHAT:
        take_chat(client, &message);
        break;
    default:
        break;
    }
}

static void take_chunks(tw_old_client *client, tw_reader body, int count)
{
    for (const uint8_t *head; count > 0 && (head = tw_read_bytes(&body, 2)) != NULL; count--) {
        const bool vital = (head[0] & VITAL) != 0;
        const uint8_t *low = vital ? tw_read_bytes(&body, 1) : NULL;
        const size_t size = (size_t)(head[0] & 0x3F) << 4 | (head[1] & 0x0FU);
        const uint8_t *bytes = tw_read_bytes(&body, size);
        const bool due = low != NULL && ((head[1] & 0xF0U) << 2 | *low) ==
                                            (client->received_count + 1) % TW_SEQUENCE_COUNT;
        client->received_count += due;
        if (bytes != NULL && (due || !vital)) {
            take_message(client, tw_reader_of(bytes, size));
        }
    }
}

static void take_token(tw_old_client *client, tw_reader body)
{
    const uint8_t *control = tw_read_bytes(&body, sizeof TOKEN_MARK);
    const uint8_t *token = tw_read_bytes(&body, TW_TOKEN_SIZE);
    if (token == NULL || control == NULL || *control != CONNECT_ACCEPTED || client->has_token) {
        return;
    }
    memcpy(client->token, token, TW_TOKEN_SIZE);
    client->has_token = true;
    transmit(client, true, &(tw_writer){.bytes = {ACCEPT}, .size = 1});
    tw_writer hello = message_of(HELLO);
    tw_write_text(&hello, "0.6 626fce9a778df4d4");
    tw_write_text(&hello, ""); /* the password */
    send_message(client, &hello);
}

static tai_status update(void *self, uint64_t now_ms, tai_error *error)
{
    (void)now_ms, (void)error;
    tw_old_client *client = self;
    uint8_t datagram[TW_DATAGRAM_SIZE];
    ssize_t size = 0;
    while ((size = recv(client->socket, datagram, sizeof datagram, MSG_DONTWAIT)) >= HEADER_SIZE) {
        const tw_reader body = tw_reader_of(datagram + HEADER_SIZE, (size_t)size - HEADER_SIZE);
        uint8_t plain[TW_DATAGRAM_SIZE];
        size_t plain_size = sizeof plain;
        if (datagram[0] & CONTROL) {
            take_token(client, body);
        } else if (!(datagram[0] & COMPRESSED)) {
            take_chunks(client, body, datagram[2]);
        } else if (tw_huffman_decode(&client->code, body.next, body.left, plain, &plain_size)) {
            take_chunks(client, tw_reader_of(plain, plain_size), datagram[2]);
        }
    }
    return TAI_OK;
}

static void destroy(void *self)
{
    tw_old_client *client = self;
    close(client->socket);
    free(client);
}

tw_old_client *tw_rig_add_old_client(tw_rig *rig, const char *name)
{
    tw_old_client *client = calloc(1, sizeof *client);
    if (client == NULL ||
        tw_address_connect(tw_server_address(rig->server), &client->socket, NULL) != TAI_OK) {
        free(client);
        (void)tw_rig_fail(rig, "cannot make a 0.6 client");
        return NULL;
    }
    if (!tw_rig_add_actor(rig, (tw_actor){client, update, destroy})) {
        return NULL;
    }
    client->name = name;
    tw_huffman_init(&client->code);
    memset(client->token, UINT8_MAX, TW_TOKEN_SIZE);
    tw_writer knock = {.bytes = {CONNECT}, .size = 1};
    tw_write_bytes(&knock, TOKEN_MARK, sizeof TOKEN_MARK - 1);
    transmit(client, true, &knock);
    for (int waited_ms = 0; waited_ms < TW_RIG_PATIENCE_MS && tw_rig_step(rig);
         waited_ms += TW_TICK_MS) {
        if (client->in_game) {
            return client;
        }
    }
    (void)tw_rig_fail(rig, "a 0.6 client could not join");
    return NULL;
}

void tw_old_client_say(tw_old_client *client, const char *line)
{
    tw_writer message = message_of(SAY);
    tw_write_int(&message, 1);
    tw_write_text(&message, line);
    send_message(client, &message);
}

#include "protocol.h"

#include "lab/halflife/rig.h"

#include <string.h>

static uint32_t crc_of_byte(uint32_t crc)
{
    for (int bit = 0; bit < 8; bit++) {
        crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return crc;
}

/* CRC-32 of the bytes and of four more, which the sequence picks from the CRC's own table. */
static uint8_t checksum(const uint8_t *bytes, size_t count, uint32_t sequence)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < count + 4; i++) {
        const uint32_t at = sequence % 1020 + (uint32_t)(i - count);
        const uint32_t byte = i < count ? bytes[i] : crc_of_byte(at / 4) >> 8 * (at % 4);
        crc = crc >> 8 ^ crc_of_byte((crc ^ byte) & 0xFF);
    }
    return (uint8_t)~crc;
}

/* What comes before a move's fields: the share of packets lost, and the counts of repeated moves
 * and of new ones. */
static const uint8_t ONE_NEW_MOVE[] = {0, 0, 1};

/* Xash3D's protocol 49, as in its sv_client.c and net_chan.c */

static void request_49(char text[TAI_MESSAGE_SIZE], const applicant *who)
{
    (void)snprintf(text, TAI_MESSAGE_SIZE,
                   "connect 49 %ld \"\\uuid\\%032d\\qport\\%d\\ext\\0\" "
                   "\"\\name\\%s\\model\\%s\\rate\\100000\"\n",
                   who->challenge, who->number, who->number, who->name, who->model);
}

static void spawn_49(char text[TAI_NAME_SIZE], running_map map)
{
    (void)snprintf(text, TAI_NAME_SIZE, "spawn %d", map.count);
}

static size_t move_49(uint8_t message[MOVE_SIZE], move step, uint32_t sequence)
{
    enum { HEAD = 2, FIELDS = 7, BODY = sizeof ONE_NEW_MOVE + FIELDS };
    /* Each of the rig's eleven fields has a bit that says whether it is there. */
    const uint64_t fields = 1 | (uint64_t)step.ms << 1 | 1 << 9 | (uint64_t)step.yaw << 10 |
                            1 << 26 | (uint64_t)step.speed << 27;
    uint8_t *body = message + HEAD;
    memcpy(body, ONE_NEW_MOVE, sizeof ONE_NEW_MOVE);
    memcpy(body + sizeof ONE_NEW_MOVE, &fields, FIELDS);
    message[0] = CLC_MOVE;
    message[1] = checksum(body, BODY - 1, sequence); /* it leaves out the partly filled byte */
    return HEAD + BODY;
}

/* ReHLDS's protocol 48, as in its sv_main.cpp, sv_user.cpp, net_chan.cpp and common.cpp.
 *
 * It scrambles each whole word of four bytes: their order is reversed, and they are then masked by
 * the word's place, a key and a table. */

enum { WORD = 4, TABLE_SIZE = 16 };

static const uint8_t MOVE_TABLE[TABLE_SIZE] = {0x7A, 0x64, 0x05, 0xF1, 0x1B, 0x9B, 0xA0, 0xB5,
                                               0xCA, 0xED, 0x61, 0x0D, 0x4A, 0xDF, 0x8E, 0xC7};
static const uint8_t PACKET_TABLE[TABLE_SIZE] = {0x05, 0x61, 0x7A, 0xED, 0x1B, 0xCA, 0x0D, 0x9B,
                                                 0x4A, 0xF1, 0x64, 0xC7, 0xB5, 0x8E, 0xDF, 0xA0};

static void reverse_words(uint8_t *bytes, size_t size)
{
    for (uint8_t *word = bytes; word + WORD <= bytes + size; word += WORD) {
        const uint8_t reversed[WORD] = {word[3], word[2], word[1], word[0]};
        memcpy(word, reversed, WORD);
    }
}

static void mask_words(uint8_t *bytes, size_t size, uint32_t key, const uint8_t table[TABLE_SIZE])
{
    for (size_t at = 0; at < size - size % WORD; at++) {
        const size_t place = at % WORD;
        const uint32_t by_key = key >> 8 * place ^ ~key >> 8 * (WORD - 1 - place);
        const size_t by_table =
            0xA5 | place << place | place | table[(at / WORD + place) % TABLE_SIZE];
        bytes[at] ^= (uint8_t)(by_key ^ by_table);
    }
}

static void scramble_48(uint8_t *body, size_t size, uint32_t sequence)
{
    reverse_words(body, size);
    mask_words(body, size, sequence & 0xFF, PACKET_TABLE);
}

static void unscramble_48(uint8_t *body, size_t size, uint32_t sequence)
{
    mask_words(body, size, sequence & 0xFF, PACKET_TABLE);
    reverse_words(body, size);
}

/* Steam's ticket follows the line. A LAN server takes any that is not empty. */
static void request_48(char text[TAI_MESSAGE_SIZE], const applicant *who)
{
    (void)snprintf(text, TAI_MESSAGE_SIZE,
                   "connect 48 %ld \"\\prot\\3\\raw\\steam\\cdkey\\%032d\" "
                   "\"\\name\\%s\\model\\%s\\rate\\100000\"\nnone",
                   who->challenge, who->number, who->name, who->model);
}

static void spawn_48(char text[TAI_NAME_SIZE], running_map map)
{
    int32_t proof = (int32_t)map.checksum;
    scramble_48((uint8_t *)&proof, sizeof proof, ~(uint32_t)map.count);
    (void)snprintf(text, TAI_NAME_SIZE, "spawn %d %d", map.count, proof);
}

static size_t move_48(uint8_t message[MOVE_SIZE], move step, uint32_t sequence)
{
    enum { HEAD = 3, FIELDS = 7, BODY = sizeof ONE_NEW_MOVE + FIELDS };
    /* Three bits count the bytes of a mask, which has a bit for each field that is there. */
    const uint64_t fields = 1 | 7 << 3 | (uint64_t)step.ms << 11 | (uint64_t)step.yaw << 19 |
                            (uint64_t)step.speed << 35;
    uint8_t *body = message + HEAD;
    memcpy(body, ONE_NEW_MOVE, sizeof ONE_NEW_MOVE);
    memcpy(body + sizeof ONE_NEW_MOVE, &fields, FIELDS);
    message[0] = CLC_MOVE;
    message[1] = BODY;
    message[2] = checksum(body, BODY, sequence);
    reverse_words(body, BODY);
    mask_words(body, BODY, sequence, MOVE_TABLE);
    return HEAD + BODY;
}

const protocol *protocol_in_use(void)
{
    static const protocol protocols[] = {[HL_XASH3D] = {.ask_challenge = "getchallenge\n",
                                                        .before_challenge = "challenge ",
                                                        .welcome = "client_connect",
                                                        .begin = "begin",
                                                        .leave = "disconnect",
                                                        .sends_number = true,
                                                        .write_request = request_49,
                                                        .write_spawn = spawn_49,
                                                        .write_move = move_49},
                                         [HL_REHLDS] = {.ask_challenge = "getchallenge steam\n",
                                                        .before_challenge = "A00000000 ",
                                                        .welcome = "B ",
                                                        .begin = "sendents",
                                                        .leave = "dropclient",
                                                        .write_request = request_48,
                                                        .write_spawn = spawn_48,
                                                        .write_move = move_48,
                                                        .scramble = scramble_48,
                                                        .unscramble = unscramble_48}};
    return &protocols[hl_rig_engine_in_use()];
}

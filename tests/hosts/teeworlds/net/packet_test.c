#include "base/text.h"
#include "hosts/teeworlds/net/packet.h"
#include "wire.h"

#include <criterion/criterion.h>
#include <string.h>

Test(packing, integers_have_the_protocols_bytes)
{
    const tw_writer writer = PACKED(0, 63, 64, -1, -65);
    const uint8_t expected[] = {0x00, 0x3F, 0x80, 0x01, 0x40, 0xC0, 0x01};
    cr_assert_eq(writer.size, sizeof expected);
    cr_assert_arr_eq(writer.bytes, expected, sizeof expected);
}

Test(packing, the_extreme_integers_survive)
{
    const tw_writer writer = PACKED(INT32_MIN, INT32_MAX);
    tw_reader reader = reading(&writer);
    cr_assert_eq(tw_read_int(&reader), INT32_MIN);
    cr_assert_eq(tw_read_int(&reader), INT32_MAX);
    cr_assert(!reader.failed && reader.left == 0);
}

Test(packing, a_cut_integer_fails_and_so_does_all_that_follows)
{
    const uint8_t bytes[] = {0x81, 0x81};
    tw_reader reader = tw_reader_of(bytes, sizeof bytes);
    cr_assert_eq(tw_read_int(&reader), 0);
    cr_assert(reader.failed);
    cr_assert_null(tw_read_bytes(&reader, 0));
}

Test(packing, a_value_out_of_range_gives_the_least)
{
    const tw_writer writer = PACKED(64);
    tw_reader reader = reading(&writer);
    cr_assert_eq(tw_read_range(&reader, 3, 63), 3);
    cr_assert(reader.failed);
}

Test(packing, text_without_an_end_fails)
{
    const uint8_t bytes[] = {'a', 'b'};
    tw_reader reader = tw_reader_of(bytes, sizeof bytes);
    char text[8] = "old";
    tw_read_text(&reader, text, sizeof text);
    cr_assert(reader.failed);
    cr_assert_str_empty(text);
}

Test(packing, a_full_writer_fails)
{
    static const uint8_t filling[TW_WRITER_SIZE] = {0};
    tw_writer writer = {0};
    tw_write_bytes(&writer, filling, sizeof filling);
    cr_assert(!writer.failed);
    tw_write_int(&writer, 1);
    cr_assert(writer.failed && writer.size == TW_WRITER_SIZE);
}

Test(text, is_cut_between_characters)
{
    char text[5];
    tai_text_copy(text, sizeof text, "Zoë€");
    cr_assert_str_eq(text, "Zoë");
    tai_text_copy(text, sizeof text, "Zo€");
    cr_assert_str_eq(text, "Zo");
}

Test(text, loses_terminal_escapes_and_broken_characters)
{
    char text[48];
    tai_text_copy(text, sizeof text, "\x1B[2J\n\xC2\x9B|\xC0\x80|\xED\xA0\x80|\xE2\x82");
    cr_assert_str_eq(text, " [2J  |\uFFFD\uFFFD|\uFFFD\uFFFD\uFFFD|\uFFFD\uFFFD");
}

static const uint8_t coded[] = {0xB1, 0x08, 0x2A, 0x6E, 0x00};
static const uint8_t plain[] = {0, 1, 0, 2, 0, 0x80, 0};
static tw_huffman code;

static void build_code(void)
{
    tw_huffman_init(&code);
}

TestSuite(huffman, .init = build_code);
TestSuite(packet, .init = build_code);

Test(huffman, decodes_the_protocols_code)
{
    uint8_t out[sizeof plain];
    size_t size = sizeof out;
    cr_assert(tw_huffman_decode(&code, coded, sizeof coded, out, &size));
    cr_assert_eq(size, sizeof plain);
    cr_assert_arr_eq(out, plain, sizeof plain);
}

Test(huffman, refuses_text_that_is_cut_or_too_long)
{
    uint8_t out[sizeof plain];
    size_t size = sizeof out;
    cr_assert_not(tw_huffman_decode(&code, coded, sizeof coded - 2, out, &size));
    size = sizeof out - 1;
    cr_assert_not(tw_huffman_decode(&code, coded, sizeof coded, out, &size));
}

Test(packet, has_the_protocols_bytes_both_ways)
{
    tw_packet packet = {.wants_resend = true, .ack = 0x321, .token = {1, 2, 3, 4}};
    const tw_chunk sent = {.vital = true, .sequence = 0x2FF, .bytes = plain + 1, .size = 1};
    cr_assert(tw_packet_append(&packet, &sent));
    uint8_t datagram[TW_DATAGRAM_SIZE];
    const uint8_t expected[] = {0x0B, 0x21, 1, 1, 2, 3, 4, 0x40, 0x81, 0xFF, 1};
    cr_assert_eq(tw_packet_format(&packet, datagram), sizeof expected);
    cr_assert_arr_eq(datagram, expected, sizeof expected);

    cr_assert(tw_packet_parse(&code, expected, sizeof expected, &packet));
    cr_assert(packet.wants_resend && !packet.control && packet.ack == 0x321);
    tw_reader payload = tw_reader_of(packet.payload, packet.size);
    tw_chunk chunk;
    cr_assert(tw_read_chunk(&payload, &chunk));
    cr_assert(chunk.vital && chunk.sequence == 0x2FF && chunk.size == 1 && chunk.bytes[0] == 1);
    cr_assert_not(tw_read_chunk(&payload, &chunk));
}

Test(packet, refuses_the_short_the_long_the_connectionless_and_the_explosive)
{
    uint8_t datagram[TW_DATAGRAM_SIZE + 1] = {0};
    tw_packet packet;
    cr_assert(tw_packet_parse(&code, datagram, TW_DATAGRAM_SIZE, &packet));
    cr_assert_not(tw_packet_parse(&code, datagram, TW_PACKET_HEADER_SIZE - 1, &packet));
    cr_assert_not(tw_packet_parse(&code, datagram, sizeof datagram, &packet));
    datagram[0] = 0x21;
    cr_assert_not(tw_packet_parse(&code, datagram, TW_DATAGRAM_SIZE, &packet));
    memset(datagram, 0xFF, sizeof datagram); /* each set bit is a zero byte */
    datagram[0] = 0x10;
    cr_assert_not(tw_packet_parse(&code, datagram, TW_DATAGRAM_SIZE, &packet));
}

Test(packet, a_chunk_longer_than_its_packet_is_refused)
{
    const uint8_t bytes[] = {0x00, 0x03, 1, 2};
    tw_reader payload = tw_reader_of(bytes, sizeof bytes);
    tw_chunk chunk;
    cr_assert_not(tw_read_chunk(&payload, &chunk));
}

Test(packet, a_full_one_takes_no_more)
{
    tw_packet packet = {.size = TW_PAYLOAD_SIZE - 3};
    cr_assert_not(tw_packet_append(&packet, &(tw_chunk){.bytes = plain, .size = 2}));
    cr_assert(tw_packet_append(&packet, &(tw_chunk){.bytes = plain, .size = 1}));
}

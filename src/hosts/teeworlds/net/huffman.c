#include "hosts/teeworlds/net/huffman.h"

/* The protocol's weight for each byte value, then for the end symbol. */
static const uint32_t symbol_weights[TW_HUFFMAN_SYMBOLS] = {
    1073741824, 4545, 2657, 431, 1950, 919, 444, 482, 2244, 617, 838, 542, 715, 1814, 304, 240,
    754,        212,  647,  186, 283,  131, 146, 166, 543,  164, 167, 136, 179, 859,  363, 113,
    157,        154,  204,  108, 137,  180, 202, 176, 872,  404, 168, 134, 151, 111,  113, 109,
    120,        126,  129,  100, 41,   20,  16,  22,  18,   18,  17,  19,  16,  37,   13,  21,
    362,        166,  99,   78,  95,   88,  81,  70,  83,   284, 91,  187, 77,  68,   52,  68,
    59,         66,   61,   638, 71,   157, 50,  46,  69,   43,  11,  24,  13,  19,   10,  12,
    12,         20,   14,   9,   20,   20,  10,  10,  15,   15,  12,  12,  7,   19,   15,  14,
    13,         18,   35,   19,  17,   14,  8,   5,   15,   17,  9,   15,  14,  18,   8,   10,
    2173,       134,  157,  68,  188,  60,  170, 60,  194,  62,  175, 71,  148, 67,   167, 78,
    211,        67,   156,  69,  1674, 90,  174, 53,  147,  89,  181, 51,  174, 63,   163, 80,
    167,        94,   128,  122, 223,  153, 218, 77,  200,  110, 190, 73,  174, 69,   145, 66,
    277,        143,  141,  60,  136,  53,  180, 57,  142,  57,  158, 61,  166, 112,  152, 92,
    26,         22,   21,   28,  20,   26,  30,  21,  32,   27,  20,  17,  23,  21,   30,  22,
    22,         21,   27,   25,  17,   27,  23,  18,  39,   26,  15,  21,  12,  18,   18,  27,
    20,         18,   15,   19,  11,   17,  33,  12,  18,   15,  19,  18,  16,  26,   17,  18,
    9,          10,   25,   22,  22,   17,  20,  16,  6,    16,  15,  20,  14,  18,   24,  335,
    1};

enum { NODE_COUNT = 2 * TW_HUFFMAN_SYMBOLS - 1, ROOT = NODE_COUNT - 1 };

/* Of equally light nodes the protocol takes the latest. A weight of 0 marks a node as taken. */
static uint16_t take_lightest(uint32_t *weights, size_t count, uint32_t *sum)
{
    size_t lightest = 0;
    for (size_t node = 0; node < count; node++) {
        if (weights[node] != 0 && (weights[lightest] == 0 || weights[node] <= weights[lightest])) {
            lightest = node;
        }
    }
    *sum += weights[lightest];
    weights[lightest] = 0;
    return (uint16_t)lightest;
}

void tw_huffman_init(tw_huffman *code)
{
    uint32_t weights[NODE_COUNT] = {0};
    for (size_t symbol = 0; symbol < TW_HUFFMAN_SYMBOLS; symbol++) {
        weights[symbol] = symbol_weights[symbol];
    }
    for (size_t node = TW_HUFFMAN_SYMBOLS; node < NODE_COUNT; node++) {
        uint16_t *fork = code->forks[node - TW_HUFFMAN_SYMBOLS];
        fork[0] = take_lightest(weights, node, &weights[node]);
        fork[1] = take_lightest(weights, node, &weights[node]);
    }
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        uint16_t node = ROOT;
        uint8_t bits = 0;
        for (; bits < 8 && node >= TW_HUFFMAN_SYMBOLS; bits++) {
            node = code->forks[node - TW_HUFFMAN_SYMBOLS][byte >> bits & 1];
        }
        code->shortcuts[byte].node = node;
        code->shortcuts[byte].bits = bits;
    }
}

bool tw_huffman_decode(const tw_huffman *code, const uint8_t *in, size_t in_size, uint8_t *out,
                       size_t *out_size)
{
    size_t written = 0;
    for (size_t bit = 0;;) {
        size_t node = ROOT;
        if (bit / 8 + 1 < in_size) {
            const uint8_t byte = (uint8_t)((in[bit / 8] | in[bit / 8 + 1] << 8) >> (bit % 8));
            node = code->shortcuts[byte].node;
            bit += code->shortcuts[byte].bits;
        }
        for (; node >= TW_HUFFMAN_SYMBOLS && bit < in_size * 8; bit++) {
            node = code->forks[node - TW_HUFFMAN_SYMBOLS][(in[bit / 8] >> (bit % 8)) & 1];
        }
        if (node == TW_HUFFMAN_END) {
            *out_size = written;
            return true;
        }
        if (node > TW_HUFFMAN_END || written == *out_size) {
            return false;
        }
        out[written++] = (uint8_t)node;
    }
}

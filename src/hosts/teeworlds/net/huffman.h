/* The fixed Huffman code of packet payloads. Servers accept plain packets, so we only decode. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_HUFFMAN_H
#define TAI_HOSTS_TEEWORLDS_NET_HUFFMAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_HUFFMAN_END = 256, TW_HUFFMAN_SYMBOLS };

/* Nodes below TW_HUFFMAN_SYMBOLS are leaves. The others index `forks`, whose last is the root. */
typedef struct tw_huffman {
    uint16_t forks[TW_HUFFMAN_SYMBOLS - 1][2];
    struct {
        uint16_t node;
        uint8_t bits;
    } shortcuts[UINT8_MAX + 1]; /* where each byte leads from the root, stopping at a leaf */
} tw_huffman;

void tw_huffman_init(tw_huffman *code);

/* `*out_size` gives the room in `out` and receives the decoded length. Returns false if the text
 * does not fit or lacks its end symbol. */
bool tw_huffman_decode(const tw_huffman *code, const uint8_t *in, size_t in_size, uint8_t *out,
                       size_t *out_size);

#endif

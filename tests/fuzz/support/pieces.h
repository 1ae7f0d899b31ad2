/* An input cut into pieces, each with a byte that says what to do with it. */
#ifndef TAI_TESTS_FUZZ_SUPPORT_PIECES_H
#define TAI_TESTS_FUZZ_SUPPORT_PIECES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct fuzz_piece {
    uint8_t kind;
    const uint8_t *bytes;
    size_t size;
} fuzz_piece;

/* Takes the next piece from the front of `rest`. False at the end. */
bool fuzz_next_piece(fuzz_piece *rest, fuzz_piece *piece);

/* Adds a piece to the seed that is being made. */
void fuzz_add_piece(int kind, const void *bytes, size_t size);

/* Gives the pieces added so far to fuzz_seed, and starts afresh. */
void fuzz_seed_pieces(void);

#endif

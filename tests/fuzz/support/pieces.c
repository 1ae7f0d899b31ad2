#include "fuzz/support/pieces.h"

#include "fuzz/support/target.h"

#include <string.h>

/* A mark between pieces, unlike a length before each, survives an insertion. */
static const uint8_t MARK[] = {0xFE, 0x5A};

static uint8_t seed[1 << 14];
static size_t seed_size;

bool fuzz_next_piece(fuzz_piece *rest, fuzz_piece *piece)
{
    if (rest->size == 0) {
        return false;
    }
    size_t end = 1;
    while (end < rest->size && !(rest->bytes[end] == MARK[0] && end + 1 < rest->size &&
                                 rest->bytes[end + 1] == MARK[1])) {
        end++;
    }
    *piece = (fuzz_piece){rest->bytes[0], rest->bytes + 1, end - 1};
    end += end < rest->size ? sizeof MARK : 0;
    rest->bytes += end;
    rest->size -= end;
    return true;
}

void fuzz_add_piece(int kind, const void *bytes, size_t size)
{
    MUST(seed_size + 1 + size + sizeof MARK <= sizeof seed);
    seed[seed_size++] = (uint8_t)kind;
    memcpy(seed + seed_size, bytes, size);
    memcpy(seed + seed_size + size, MARK, sizeof MARK);
    seed_size += size + sizeof MARK;
}

void fuzz_seed_pieces(void)
{
    fuzz_seed(seed, seed_size);
    seed_size = 0;
}

#include "hosts/teeworlds/net/download.h"

#include <sha2.h>
#include <stdlib.h>
#include <string.h>

static void fail(tw_download *download, const char *problem)
{
    download->state = TW_DOWNLOAD_FAILED;
    download->problem = problem;
}

bool tw_same_map(const tw_map_offer *a, const tw_map_offer *b)
{
    return memcmp(a->sha256, b->sha256, TW_SHA256_SIZE) == 0 && a->size == b->size &&
           strcmp(a->name, b->name) == 0;
}

void tw_download_start(tw_download *download, const tw_map_offer *offer)
{
    tw_download_clear(download);
    download->offer = *offer;
    if (offer->size == 0 || offer->size > TW_DOWNLOAD_MAX_BYTES) {
        fail(download, "is empty or larger than 64 MiB");
        return;
    }
    download->state = TW_DOWNLOAD_ASKING;
    download->bytes = malloc(offer->size);
    if (download->bytes == NULL) {
        fail(download, "does not fit in memory");
    }
}

static bool matches_its_hash(const tw_download *download)
{
    SHA2_CTX context;
    uint8_t digest[SHA256_DIGEST_LENGTH];
    SHA256Init(&context);
    SHA256Update(&context, download->bytes, download->received);
    SHA256Final(digest, &context);
    return memcmp(digest, download->offer.sha256, sizeof digest) == 0;
}

void tw_download_take(tw_download *download, const uint8_t *piece, size_t size)
{
    if (download->state != TW_DOWNLOAD_WAITING) {
        return;
    }
    if (size > download->offer.size - download->received) {
        fail(download, "is longer than the server announced");
        return;
    }
    memcpy(download->bytes + download->received, piece, size);
    download->received += size;
    if (download->received == download->offer.size) {
        download->state = TW_DOWNLOAD_DONE;
        if (!matches_its_hash(download)) {
            fail(download, "does not match the SHA-256 that the server announced");
        }
    } else if (++download->pieces_in_batch == download->offer.pieces_per_request) {
        download->pieces_in_batch = 0;
        download->state = TW_DOWNLOAD_ASKING;
    }
}

void tw_download_clear(tw_download *download)
{
    free(download->bytes);
    *download = (tw_download){0};
}

/* A map on its way from the server into memory. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_DOWNLOAD_H
#define TAI_HOSTS_TEEWORLDS_NET_DOWNLOAD_H

#include "hosts/teeworlds/net/protocol.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_DOWNLOAD_MAX_BYTES = 64 << 20, TW_SHA256_SIZE = 32 };

typedef struct tw_map_offer {
    char name[TW_MAP_NAME_SIZE];
    uint8_t sha256[TW_SHA256_SIZE];
    size_t size;
    int pieces_per_request; /* above 0 */
} tw_map_offer;

typedef enum tw_download_state {
    TW_DOWNLOAD_IDLE,
    TW_DOWNLOAD_WAITING, /* for the rest of a batch */
    TW_DOWNLOAD_ASKING,  /* the next batch must be requested */
    TW_DOWNLOAD_DONE,
    TW_DOWNLOAD_FAILED /* see `problem` */
} tw_download_state;

/* A zeroed download is idle. */
typedef struct tw_download {
    tw_download_state state;
    const char *problem; /* static; completes "the map ..." */
    tw_map_offer offer;
    uint8_t *bytes;
    size_t received;
    int pieces_in_batch;
} tw_download;

bool tw_same_map(const tw_map_offer *a, const tw_map_offer *b);

void tw_download_start(tw_download *download, const tw_map_offer *offer);

/* Appends a piece. Pieces that nobody asked for are ignored. */
void tw_download_take(tw_download *download, const uint8_t *piece, size_t size);

/* Frees the bytes and leaves the download idle. */
void tw_download_clear(tw_download *download);

#endif

/* One player's session with a server: joining, downloading maps, and the latest that it
 * was told. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_CLIENT_H
#define TAI_HOSTS_TEEWORLDS_NET_CLIENT_H

#include "hosts/teeworlds/net/connection.h"
#include "hosts/teeworlds/net/messages.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TW_DOWNLOAD_MAX_BYTES = 64 << 20 };

typedef enum tw_download_state {
    TW_DOWNLOAD_IDLE,
    TW_DOWNLOAD_WAITING, /* for the rest of a batch */
    TW_DOWNLOAD_ASKING,  /* the next batch must be requested */
    TW_DOWNLOAD_DONE,
    TW_DOWNLOAD_FAILED /* see `problem` */
} tw_download_state;

/* A map on its way from the server into memory. A zeroed download is idle. */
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

typedef enum tw_client_state {
    TW_CLIENT_CONNECTING,
    TW_CLIENT_GREETING,
    TW_CLIENT_OFFERED, /* waits for tw_client_download or tw_client_enter, on every new map */
    TW_CLIENT_DOWNLOADING,
    TW_CLIENT_ENTERING,
    TW_CLIENT_IN_GAME,
    TW_CLIENT_LEAVING,
    TW_CLIENT_GONE /* `connection` says why */
} tw_client_state;

typedef struct tw_vote {
    bool open;
    bool answered;      /* by this client */
    uint64_t opened_ms; /* when we heard of it, on the connection's clock */
    uint64_t lasts_ms;  /* from then, and up to a second more */
    tw_tally tally;
} tw_vote;

/* What the server has said about the present map's game. Complete in TW_CLIENT_IN_GAME. */
typedef struct tw_server_state {
    tw_server_info info;
    tw_settings settings;
    tw_rules rules;
    tw_vote vote;
    bool has_tuning;
    int32_t tuning[TW_TUNING_VALUES];
    tw_participant participants[TW_MAX_CLIENTS];
} tw_server_state;

typedef struct tw_client_def {
    const tw_address *address;
    const char *name; /* cut to what a server keeps */
    const char *clan;
    const char *password; /* borrowed; NULL for none */
} tw_client_def;

/* The owner reads the fields, and changes them only through the functions. */
typedef struct tw_client {
    char name[TW_NAME_SIZE];
    char clan[TW_CLAN_SIZE];
    const char *password;
    tw_client_state state;
    uint64_t progress_ms; /* when joining last moved on */
    int id;               /* TW_NOBODY unless it has entered this map's game */
    tw_map_offer offer;
    tw_download download;
    tw_server_state server;
    tw_view view;
    tw_snapshot_stream snapshots;
    tw_connection connection;
} tw_client;

/* Starts to connect. Fails with TAI_ERR_MEMORY or TAI_ERR_SYSTEM. */
tai_status tw_client_create(const tw_client_def *def, uint64_t now_ms, tw_client **client,
                            tai_error *error);

/* Says nothing to the server: see tw_client_leave. NULL is allowed. */
void tw_client_destroy(tw_client *client);

/* Takes the next message that has arrived, after applying it to the client. Call it until it
 * returns false, then send, then call tw_client_flush. */
bool tw_client_receive(tw_client *client, uint64_t now_ms, tw_message *message);

void tw_client_flush(tw_client *client);

/* Fetches the offered map. The state is TW_CLIENT_OFFERED again once `download` is done
 * or failed. */
void tw_client_download(tw_client *client);

/* Joins the offered map's game, on a team of the server's choosing. Frees any download. */
void tw_client_enter(tw_client *client);

/* The state becomes TW_CLIENT_GONE within TW_SHORTEST_STAY_MS. */
void tw_client_leave(tw_client *client);

/* Sends a request from messages.h reliably. */
void tw_client_send(tw_client *client, tw_writer request);

/* Answers the vote that is open. */
void tw_client_vote(tw_client *client, tw_answer answer);

/* Sends all twice from now on, or once again. */
void tw_client_set_doubling(tw_client *client, bool on);

/* Snapshots come at their full rate only while inputs are sent. */
void tw_client_send_input(tw_client *client, int32_t tick, const tw_input *input);

#endif

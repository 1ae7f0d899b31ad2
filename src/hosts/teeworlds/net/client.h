/* One player's session with a server: joining, changing map, and the latest that it was told. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_CLIENT_H
#define TAI_HOSTS_TEEWORLDS_NET_CLIENT_H

#include "hosts/teeworlds/net/address.h"
#include "hosts/teeworlds/net/connection.h"
#include "hosts/teeworlds/net/requests.h"
#include "hosts/teeworlds/net/view.h"

typedef enum tw_stage {
    TW_STAGE_CONNECTING,
    TW_STAGE_GREETING,
    TW_STAGE_OFFERED, /* waits for tw_client_download or tw_client_enter, on every new map */
    TW_STAGE_DOWNLOADING,
    TW_STAGE_ENTERING,
    TW_STAGE_IN_GAME,
    TW_STAGE_LEAVING,
    TW_STAGE_GONE /* `connection` says why */
} tw_stage;

/* What the server has said about the present map's game. Complete in TW_STAGE_IN_GAME. */
typedef struct tw_board {
    tw_server_info info;
    tw_settings settings;
    int time_limit_minutes;
    bool has_tuning;
    int32_t tuning[TW_TUNING_VALUES];
    tw_participant participants[TW_MAX_CLIENTS];
} tw_board;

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
    tw_stage stage;
    uint64_t progress_ms; /* when joining last moved on */
    int id;               /* TW_NOBODY unless it has entered this map's game */
    tw_map_offer offer;
    tw_download download;
    tw_board board;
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

/* Fetches the offered map. The stage is TW_STAGE_OFFERED again once `download` is done or failed.
 */
void tw_client_download(tw_client *client);

/* Joins the offered map's game, on a team of the server's choosing. Frees any download. */
void tw_client_enter(tw_client *client);

/* The stage becomes TW_STAGE_GONE within TW_SHORTEST_STAY_MS. */
void tw_client_leave(tw_client *client);

/* Sends one of requests.h reliably. */
void tw_client_send(tw_client *client, tw_writer request);

/* Sends all twice from now on, or once again. */
void tw_client_set_doubling(tw_client *client, bool on);

/* Snapshots come at their full rate only while inputs are sent. */
void tw_client_send_input(tw_client *client, int32_t tick, const tw_input *input);

#endif

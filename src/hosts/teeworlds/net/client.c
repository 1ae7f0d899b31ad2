#include "hosts/teeworlds/net/client.h"

#include "base/text.h"

#include <stdlib.h>
#include <unistd.h>

static void set_stage(tw_client *client, tw_stage stage)
{
    client->stage = stage;
    client->progress_ms = client->connection.now_ms;
}

tai_status tw_client_create(const tw_client_def *def, uint64_t now_ms, tw_client **client,
                            tai_error *error)
{
    uint32_t token = 0;
    int fd = -1;
    tai_status status = tw_make_token(&token, error);
    if (status == TAI_OK) {
        status = tw_address_connect(def->address, &fd, error);
    }
    if (status != TAI_OK) {
        return status;
    }
    tw_client *made = calloc(1, sizeof *made);
    if (made == NULL) {
        close(fd);
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory");
    }
    tai_text_copy(made->name, sizeof made->name, def->name);
    tai_text_copy(made->clan, sizeof made->clan, def->clan);
    made->password = def->password != NULL ? def->password : "";
    made->id = TW_NOBODY;
    made->view.tick = TW_NO_TICK;
    tw_connection_open(&made->connection, fd, token, now_ms);
    *client = made;
    return TAI_OK;
}

void tw_client_destroy(tw_client *client)
{
    if (client != NULL) {
        close(client->connection.socket);
        tw_download_clear(&client->download);
        tw_stream_clear(&client->snapshots);
        free(client);
    }
}

void tw_client_send(tw_client *client, tw_writer request)
{
    tw_connection_send(&client->connection, &request, true);
}

void tw_client_set_doubling(tw_client *client, bool on)
{
    client->connection.doubles = on;
}

void tw_client_send_input(tw_client *client, int32_t tick, const tw_input *input)
{
    const tw_writer request = tw_request_input(tw_stream_ack(&client->snapshots), tick, input);
    tw_connection_send(&client->connection, &request, false);
}

static void take_offer(tw_client *client, const tw_map_offer *offer)
{
    client->offer = *offer;
    client->id = TW_NOBODY;
    client->board = (tw_board){0};
    client->view = (tw_view){.tick = TW_NO_TICK};
    tw_download_clear(&client->download);
    tw_stream_clear(&client->snapshots);
    set_stage(client, TW_STAGE_OFFERED);
}

static void continue_download(tw_client *client)
{
    if (client->download.state == TW_DOWNLOAD_ASKING) {
        client->download.state = TW_DOWNLOAD_WAITING;
        tw_client_send(client, tw_request_map_batch());
    }
    const bool unfinished = client->download.state == TW_DOWNLOAD_WAITING;
    set_stage(client, unfinished ? TW_STAGE_DOWNLOADING : TW_STAGE_OFFERED);
}

void tw_client_download(tw_client *client)
{
    tw_download_start(&client->download, &client->offer);
    continue_download(client);
}

void tw_client_enter(tw_client *client)
{
    tw_download_clear(&client->download);
    tw_client_send(client, tw_request_ready());
    set_stage(client, TW_STAGE_ENTERING);
}

void tw_client_leave(tw_client *client)
{
    if (client->stage != TW_STAGE_GONE) {
        tw_connection_leave(&client->connection);
        set_stage(client, TW_STAGE_LEAVING);
    }
}

static void update_board(tw_board *board, const tw_message *message)
{
    tw_participant *participant = &board->participants[message->client];
    switch (message->kind) {
    case TW_MESSAGE_SERVER_INFO:
        board->info = message->server_info;
        break;
    case TW_MESSAGE_SETTINGS:
        board->settings = message->settings;
        break;
    case TW_MESSAGE_TIME_LIMIT:
        board->time_limit_minutes = message->time_limit_minutes;
        break;
    case TW_MESSAGE_TUNING:
        board->has_tuning = true;
        for (int i = 0; i < TW_TUNING_VALUES; i++) {
            board->tuning[i] = message->tuning[i];
        }
        break;
    case TW_MESSAGE_JOINED:
        *participant = message->participant;
        break;
    case TW_MESSAGE_LEFT:
        *participant = (tw_participant){0};
        break;
    case TW_MESSAGE_CHANGED_TEAM:
        participant->team = message->participant.team;
        participant->team_fixed_until = message->participant.team_fixed_until;
        break;
    default:
        break;
    }
}

static void continue_entering(tw_client *client, const tw_message *message)
{
    if (message->kind == TW_MESSAGE_WANTS_PROFILE) {
        tw_client_send(client, tw_request_profile(client->name, client->clan));
    } else if (message->kind == TW_MESSAGE_MAY_ENTER) {
        tw_client_send(client, tw_request_enter());
    } else if (message->kind == TW_MESSAGE_JOINED && message->is_own) {
        client->id = message->client;
        set_stage(client, TW_STAGE_IN_GAME);
    }
}

static void apply(tw_client *client, const tw_message *message)
{
    update_board(&client->board, message);
    if (message->kind == TW_MESSAGE_MAP_OFFER) {
        take_offer(client, &message->offer);
    } else if (client->stage == TW_STAGE_DOWNLOADING && message->kind == TW_MESSAGE_MAP_PIECE) {
        tw_download_take(&client->download, message->map_piece.next, message->map_piece.left);
        continue_download(client);
    } else if (client->stage == TW_STAGE_ENTERING) {
        continue_entering(client, message);
    } else if (client->stage == TW_STAGE_IN_GAME && message->kind == TW_MESSAGE_SNAPSHOT) {
        const tw_snapshot *snapshot = tw_stream_take(&client->snapshots, &message->part);
        if (snapshot != NULL) {
            tw_view_read(&client->view, snapshot);
        }
    }
}

static void follow_connection(tw_client *client)
{
    if (client->connection.state == TW_CONNECTION_CLOSED) {
        client->stage = TW_STAGE_GONE;
    } else if (client->connection.state == TW_CONNECTION_OPEN &&
               client->stage == TW_STAGE_CONNECTING) {
        tw_client_send(client, tw_request_hello(client->password));
        set_stage(client, TW_STAGE_GREETING);
    }
}

bool tw_client_receive(tw_client *client, uint64_t now_ms, tw_message *message)
{
    tw_reader bytes;
    while (tw_connection_receive(&client->connection, now_ms, &bytes)) {
        if (client->stage != TW_STAGE_LEAVING && tw_message_parse(bytes, message)) {
            apply(client, message);
            return true;
        }
    }
    follow_connection(client);
    return false;
}

void tw_client_flush(tw_client *client)
{
    /* A map change that crosses our reply leaves each side waiting for the other. */
    const bool awaits_reply = client->stage == TW_STAGE_GREETING ||
                              client->stage == TW_STAGE_DOWNLOADING ||
                              client->stage == TW_STAGE_ENTERING;
    if (awaits_reply && client->connection.now_ms - client->progress_ms >= TW_SILENCE_TIMEOUT_MS) {
        tw_connection_give_up(&client->connection);
    }
    tw_connection_flush(&client->connection);
    follow_connection(client);
}

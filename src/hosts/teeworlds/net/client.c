#include "hosts/teeworlds/net/client.h"

#include "base/text.h"

#include <sha2.h>
#include <stdlib.h>
#include <string.h>

/* Map downloads */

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

/* The session */

static void set_state(tw_client *client, tw_client_state state)
{
    client->state = state;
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
        tai_sys_socket_close(fd);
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
        tai_sys_socket_close(client->connection.socket);
        tw_download_clear(&client->download);
        tw_stream_clear(&client->snapshots);
        free(client);
    }
}

void tw_client_send(tw_client *client, tw_writer request)
{
    tw_connection_send(&client->connection, &request, true);
}

void tw_client_vote(tw_client *client, tw_answer answer)
{
    tw_client_send(client, tw_request_vote(answer));
    client->server.vote.answered = true;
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
    client->server = (tw_server_state){0};
    client->view = (tw_view){.tick = TW_NO_TICK};
    tw_download_clear(&client->download);
    tw_stream_clear(&client->snapshots);
    set_state(client, TW_CLIENT_OFFERED);
}

static void continue_download(tw_client *client)
{
    if (client->download.state == TW_DOWNLOAD_ASKING) {
        client->download.state = TW_DOWNLOAD_WAITING;
        tw_client_send(client, tw_request_map_batch());
    }
    const bool unfinished = client->download.state == TW_DOWNLOAD_WAITING;
    set_state(client, unfinished ? TW_CLIENT_DOWNLOADING : TW_CLIENT_OFFERED);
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
    set_state(client, TW_CLIENT_ENTERING);
}

void tw_client_leave(tw_client *client)
{
    if (client->state != TW_CLIENT_GONE) {
        tw_connection_leave(&client->connection);
        set_state(client, TW_CLIENT_LEAVING);
    }
}

static void update_server_state(tw_server_state *server, const tw_message *message, uint64_t now_ms)
{
    tw_participant *participant = &server->participants[message->client];
    switch (message->kind) {
    case TW_MESSAGE_SERVER_INFO:
        server->info = message->server_info;
        break;
    case TW_MESSAGE_SETTINGS:
        server->settings = message->settings;
        break;
    case TW_MESSAGE_RULES:
        server->rules = message->rules;
        break;
    case TW_MESSAGE_VOTE:
        server->vote = (tw_vote){.open = message->vote_seconds > 0,
                                 .opened_ms = now_ms,
                                 .lasts_ms = (uint64_t)message->vote_seconds * 1000};
        break;
    case TW_MESSAGE_TALLY:
        server->vote.tally = message->tally;
        break;
    case TW_MESSAGE_TUNING:
        server->has_tuning = true;
        for (int i = 0; i < TW_TUNING_VALUES; i++) {
            server->tuning[i] = message->tuning[i];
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
        set_state(client, TW_CLIENT_IN_GAME);
    }
}

static void apply(tw_client *client, const tw_message *message)
{
    update_server_state(&client->server, message, client->connection.now_ms);
    if (message->kind == TW_MESSAGE_MAP_OFFER) {
        take_offer(client, &message->offer);
    } else if (client->state == TW_CLIENT_DOWNLOADING && message->kind == TW_MESSAGE_MAP_PIECE) {
        tw_download_take(&client->download, message->map_piece.next, message->map_piece.left);
        continue_download(client);
    } else if (client->state == TW_CLIENT_ENTERING) {
        continue_entering(client, message);
    } else if (client->state == TW_CLIENT_IN_GAME && message->kind == TW_MESSAGE_SNAPSHOT) {
        const tw_snapshot *snapshot = tw_stream_take(&client->snapshots, &message->part);
        if (snapshot != NULL) {
            tw_view_read(&client->view, snapshot);
        }
    }
}

static void follow_connection(tw_client *client)
{
    if (client->connection.state == TW_CONNECTION_CLOSED) {
        client->state = TW_CLIENT_GONE;
    } else if (client->connection.state == TW_CONNECTION_OPEN &&
               client->state == TW_CLIENT_CONNECTING) {
        tw_client_send(client, tw_request_hello(client->password));
        set_state(client, TW_CLIENT_GREETING);
    }
}

bool tw_client_receive(tw_client *client, uint64_t now_ms, tw_message *message)
{
    tw_reader bytes;
    while (tw_connection_receive(&client->connection, now_ms, &bytes)) {
        if (client->state != TW_CLIENT_LEAVING && tw_message_parse(bytes, message)) {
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
    const bool awaits_reply = client->state == TW_CLIENT_GREETING ||
                              client->state == TW_CLIENT_DOWNLOADING ||
                              client->state == TW_CLIENT_ENTERING;
    if (awaits_reply && client->connection.now_ms - client->progress_ms >= TW_SILENCE_TIMEOUT_MS) {
        tw_connection_give_up(&client->connection);
    }
    tw_connection_flush(&client->connection);
    follow_connection(client);
}

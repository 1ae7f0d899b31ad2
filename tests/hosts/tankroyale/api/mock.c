#include "hosts/tankroyale/api/mock.h"

#include "hosts/tankroyale/api/intent.h"
#include "hosts/tankroyale/api/link.h"
#include "hosts/tankroyale/api/session.h"

#include <criterion/criterion.h>

#include <arpa/inet.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TEXT_FRAME = 0x81, CLOSE_FRAME = 0x88, BUFFER_SIZE = 1 << 20 };

static trb_bot *bot;
static char url[64];
static int listener = -1;
static cJSON *heard;
static char outgoing[BUFFER_SIZE];
static size_t outgoing_length;

static void swap_quotes(char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
}

static void put(const void *bytes, size_t length)
{
    memcpy(outgoing + outgoing_length, bytes, length);
    outgoing_length += length;
}

static void put_frame(uint8_t kind, const char *payload)
{
    const size_t length = strlen(payload);
    const uint8_t head[] = {kind, length < 126 ? (uint8_t)length : 126, (uint8_t)(length >> 8),
                            (uint8_t)length};
    put(head, length < 126 ? 2 : 4);
    put(payload, length);
    swap_quotes(outgoing + outgoing_length - length, length);
}

static void flush(int client)
{
    (void)trb_socket_write(client, outgoing, outgoing_length);
    outgoing_length = 0;
}

static bool get(int client, void *bytes, size_t length)
{
    return length == 0 || recv(client, bytes, length, MSG_WAITALL) == (ssize_t)length;
}

/* A frame that is not JSON is kept as its first byte, a number. */
static bool listen_once(int client)
{
    static uint8_t payload[BUFFER_SIZE];
    uint8_t head[2];
    uint8_t wide[8] = {0};
    uint8_t mask[4];
    if (!get(client, head, sizeof head)) {
        return false;
    }
    size_t length = head[1] & 0x7F;
    const size_t width = length == 126 ? 2 : (length == 127 ? 8 : 0);
    bool whole = get(client, wide, width);
    for (size_t i = 0; i < width; i++) {
        length = (i == 0 ? 0 : length << 8) | wide[i];
    }
    whole = whole && get(client, mask, sizeof mask) && get(client, payload, length);
    for (size_t i = 0; whole && i < length; i++) {
        payload[i] ^= mask[i % sizeof mask];
    }
    if (whole && head[0] != CLOSE_FRAME) {
        cJSON *message = cJSON_ParseWithLength((char *)payload, length);
        cJSON_AddItemToArray(heard, message != NULL ? message : cJSON_CreateNumber(head[0]));
    }
    return whole;
}

static void *serve(void *steps)
{
    const char *const *step = steps;
    const int client = accept(listener, NULL, NULL);
    char text[1024];
    (void)recv(client, text, sizeof text, 0);
    const char *answer = strcmp(*step, NOT_WEBSOCKET) == 0 ? *step++ : UPGRADED;
    put(answer, strlen(answer));
    for (; *step != NULL; step++) {
        if (**step == '<') {
            flush(client);
            (void)listen_once(client);
        } else if (**step == '!') {
            (void)snprintf(text, sizeof text, "\x03\xF0%s", *step + 1);
            put_frame(CLOSE_FRAME, text);
        } else if (**step == '=') {
            put(*step + 1, strlen(*step + 1));
        } else {
            put_frame(TEXT_FRAME, *step);
        }
    }
    flush(client);
    (void)shutdown(client, SHUT_WR);
    while (listen_once(client)) {
    }
    close(client);
    return NULL;
}

trb_bot *mock_bot(void (*run)(trb_bot *bot, void *user))
{
    mock_clean();
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert(bind(listener, (struct sockaddr *)&address, size) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    (void)snprintf(url, sizeof url, "ws://127.0.0.1:%d", ntohs(address.sin_port));
    trb_def def;
    trb_def_init(&def, sizeof def);
    def.name = def.version = def.authors = "Test";
    def.server_url = url;
    def.secret = "open sesame";
    def.run = run;
    trb_error error;
    cr_assert_eq(trb_create(&def, &bot, &error), TRB_OK, "%s", error.message);
    heard = cJSON_CreateArray();
    return bot;
}

static pthread_t start_serving(const char *const *script)
{
    pthread_t server;
    cr_assert(listen(listener, 1) == 0 &&
              pthread_create(&server, NULL, serve, (void *)script) == 0);
    return server;
}

trb_status mock_play(const char *const *script, trb_error *error)
{
    const pthread_t server = start_serving(script);
    const trb_status status = trb_play(bot, error);
    pthread_join(server, NULL);
    return status;
}

void mock_serve(const char *const *script, void (*play)(const char *url))
{
    const pthread_t server = start_serving(script);
    play(url);
    pthread_join(server, NULL);
}

const cJSON *mock_heard(int index)
{
    return cJSON_GetArrayItem(heard, index);
}

void mock_feed(const char *json)
{
    char *text = strdup(json);
    swap_quotes(text, strlen(text));
    cJSON *message = trb_wire_parse(text, strlen(text), NULL);
    cr_assert_not_null(message, "%s", json);
    trb_absorb(bot, message);
    cJSON_Delete(message);
    free(text);
}

cJSON *mock_take_intent(void)
{
    char *text = trb_intent_take(bot);
    cJSON *intent = cJSON_ParseWithOpts(text, NULL, true);
    cr_assert_not_null(intent, "%s", text);
    free(text);
    return intent;
}

void mock_clean(void)
{
    trb_destroy(bot);
    cJSON_Delete(heard);
    if (listener >= 0) {
        close(listener);
    }
    bot = NULL;
    heard = NULL;
    listener = -1;
}

#include "latecomer.h"

enum { MOST = 3 };

static tw_client *clients[MOST];
static int count;

void play_with_latecomers(int ms)
{
    for (int played = 0; played < ms; played += TW_TICK_MS) {
        cr_assert(tw_rig_step(&rig), "%s", rig.error.message);
        for (int i = 0; i < count; i++) {
            tw_message message;
            while (tw_client_receive(clients[i], rig.now_ms, &message)) {
            }
            tw_client_flush(clients[i]);
        }
    }
}

tw_client *add_latecomer(const char *password)
{
    const tw_client_def def = {
        .address = tw_server_address(rig.server), .name = "Late", .clan = "", .password = password};
    cr_assert_lt(count, MOST);
    cr_assert_eq(tw_client_create(&def, rig.now_ms, &clients[count], NULL), TAI_OK);
    tw_client *client = clients[count++];
    while (client->state < TW_CLIENT_OFFERED) {
        play_with_latecomers(TW_TICK_MS);
    }
    return client;
}

void free_latecomers(void)
{
    while (count > 0) {
        tw_client_destroy(clients[--count]);
    }
}

void latecomers_all_get_to_play(void)
{
    for (int i = 0; i < MOST; i++) {
        const tw_client *client = add_latecomer(NULL);
        cr_assert_eq(client->state, TW_CLIENT_OFFERED, "%s", client->connection.reason);
        play_with_latecomers(1000);
    }
    for (int i = 0; i < MOST; i++) {
        tw_client_enter(clients[i]);
    }
    play_with_latecomers(1000);
    for (int i = 0; i < MOST; i++) {
        cr_assert_eq(clients[i]->state, TW_CLIENT_IN_GAME);
        cr_expect_neq(clients[i]->server.participants[clients[i]->id].team, TW_SPECTATORS);
    }
}

#include "lab/teeworlds/rig.h"

#include <netinet/in.h>
#include <stdio.h>
#include <string.h>

static bool is_sound(const tw_rig *rig)
{
    return rig->error.status == TAI_OK;
}

bool tw_rig_fail(tw_rig *rig, const char *problem)
{
    if (is_sound(rig)) {
        (void)tai_fail(&rig->error, TAI_ERR_SYSTEM, "%s", problem);
    }
    return false;
}

bool tw_rig_open(tw_rig *rig, const tw_server_def *def)
{
    *rig = (tw_rig){0};
    if (tw_server_create(def, &rig->server, &rig->error) != TAI_OK) {
        return false;
    }
    rig->address = *tw_server_address(rig->server);
    return true;
}

void tw_rig_close(tw_rig *rig)
{
    while (rig->host_count > 0) {
        tw_host_destroy(rig->hosts[--rig->host_count]);
    }
    while (rig->actor_count > 0) {
        tw_rig_remove_actor(rig, rig->actors[0].self);
    }
    tw_server_destroy(rig->server);
    rig->server = NULL;
    if (rig->network.self != NULL) {
        rig->network.destroy(rig->network.self);
        rig->network.self = NULL;
    }
}

static void keep_note(void *user, const char *line)
{
    tw_rig *rig = user;
    const size_t used = strlen(rig->notes);
    (void)snprintf(rig->notes + used, sizeof rig->notes - used, "%s\n", line);
}

void tw_rig_warnings(tw_rig *rig, rig_listener listener)
{
    rig_read_warnings(fmemopen(rig->notes, strlen(rig->notes), "r"), listener);
}

tw_address tw_rig_address_from(const tw_rig *rig, uint8_t source)
{
    tw_address address = *tw_server_address(rig->server);
    const struct sockaddr_in local = {.sin_family = AF_INET,
                                      .sin_addr = {htonl(INADDR_LOOPBACK - 1 + source)}};
    memcpy(address.local.bytes, &local, sizeof local);
    address.local.size = sizeof local;
    return address;
}

tw_host *tw_rig_add_host(tw_rig *rig, const tw_host_def *def)
{
    if (!is_sound(rig) || rig->host_count == TW_RIG_MAX_HOSTS) {
        (void)tw_rig_fail(rig, "too many hosts");
        return NULL;
    }
    tw_host_def complete = *def;
    if (def->address.remote.size == 0) {
        complete.address = rig->address;
    }
    complete.note = keep_note;
    complete.user = rig;
    if (tw_host_create(&complete, &rig->hosts[rig->host_count], &rig->error) != TAI_OK) {
        return NULL;
    }
    rig->host_states[rig->host_count] = TW_HOST_JOINING;
    return rig->hosts[rig->host_count++];
}

bool tw_rig_add_actor(tw_rig *rig, tw_actor actor)
{
    if (!is_sound(rig) || rig->actor_count == TW_RIG_MAX_ACTORS) {
        actor.destroy(actor.self);
        return tw_rig_fail(rig, "too many actors");
    }
    rig->actors[rig->actor_count++] = actor;
    return true;
}

void tw_rig_remove_actor(tw_rig *rig, const void *self)
{
    for (int i = 0; i < rig->actor_count; i++) {
        const tw_actor actor = rig->actors[i];
        if (actor.self == self) {
            rig->actors[i] = rig->actors[--rig->actor_count];
            actor.destroy(actor.self);
            return;
        }
    }
}

static void update_network(tw_rig *rig)
{
    if (rig->network.self != NULL) {
        (void)rig->network.update(rig->network.self, rig->now_ms, &rig->error);
    }
}

bool tw_rig_step(tw_rig *rig)
{
    if (!is_sound(rig)) {
        return false;
    }
    update_network(rig);
    (void)tw_server_tick(rig->server);
    rig->now_ms += TW_TICK_MS;
    update_network(rig);
    for (int i = 0; i < rig->host_count; i++) {
        rig->host_states[i] = tw_host_update(rig->hosts[i], rig->now_ms);
    }
    for (int i = 0; i < rig->actor_count && is_sound(rig); i++) {
        (void)rig->actors[i].update(rig->actors[i].self, rig->now_ms, &rig->error);
    }
    return is_sound(rig);
}

bool tw_rig_run(tw_rig *rig, uint64_t duration_ms)
{
    const uint64_t end_ms = rig->now_ms + duration_ms;
    while (rig->now_ms < end_ms && tw_rig_step(rig)) {
    }
    return is_sound(rig);
}

bool tw_rig_settle(tw_rig *rig)
{
    for (int waited_ms = 0; waited_ms < TW_RIG_PATIENCE_MS && tw_rig_step(rig);
         waited_ms += TW_TICK_MS) {
        bool settled = true;
        for (int i = 0; i < rig->host_count; i++) {
            settled &=
                rig->host_states[i] == TW_HOST_PLAYING || rig->host_states[i] == TW_HOST_DONE;
        }
        if (settled) {
            return true;
        }
    }
    return tw_rig_fail(rig, "the bots neither joined nor gave up within a minute");
}

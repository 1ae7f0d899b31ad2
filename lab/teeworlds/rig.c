#include "lab/teeworlds/rig.h"

#include <stdio.h>
#include <string.h>

enum { PATIENCE_MS = 60000 };

static bool is_sound(const tw_rig *rig)
{
    return rig->error.status == TAI_OK;
}

static bool fail(tw_rig *rig, const char *problem)
{
    if (is_sound(rig)) {
        (void)tai_fail(&rig->error, TAI_ERR_SYSTEM, "%s", problem);
    }
    return false;
}

bool tw_rig_open(tw_rig *rig, const tw_server_def *def)
{
    *rig = (tw_rig){0};
    return tw_server_create(def, &rig->server, &rig->error) == TAI_OK;
}

void tw_rig_close(tw_rig *rig)
{
    while (rig->host_count > 0) {
        tw_host_destroy(rig->hosts[--rig->host_count]);
    }
    while (rig->puppet_count > 0) {
        tw_puppet_destroy(rig->puppets[--rig->puppet_count]);
    }
    tw_server_destroy(rig->server);
    rig->server = NULL;
    tw_relay_destroy(rig->relay);
    rig->relay = NULL;
}

bool tw_rig_impair(tw_rig *rig, const tw_network *network)
{
    return is_sound(rig) && tw_relay_create(network, tw_server_address(rig->server), &rig->relay,
                                            &rig->error) == TAI_OK;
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

tw_host *tw_rig_add_host(tw_rig *rig, const tw_host_def *def)
{
    if (!is_sound(rig) || rig->host_count == TW_RIG_MAX_HOSTS) {
        (void)fail(rig, "too many hosts");
        return NULL;
    }
    tw_host_def complete = *def;
    if (def->address.remote_size == 0) {
        complete.address =
            rig->relay != NULL ? *tw_relay_address(rig->relay) : *tw_server_address(rig->server);
    }
    complete.note = keep_note;
    complete.user = rig;
    if (tw_host_create(&complete, &rig->hosts[rig->host_count], &rig->error) != TAI_OK) {
        return NULL;
    }
    rig->host_states[rig->host_count] = TW_HOST_JOINING;
    return rig->hosts[rig->host_count++];
}

tw_puppet *tw_rig_add_puppet(tw_rig *rig, const char *name, tw_team team)
{
    if (!is_sound(rig) || rig->puppet_count == TW_RIG_MAX_PUPPETS) {
        (void)fail(rig, "too many puppets");
        return NULL;
    }
    const tw_client_def def = {.address = tw_server_address(rig->server), .name = name, .clan = ""};
    tw_puppet *puppet = NULL;
    if (tw_puppet_create(&def, team, rig->now_ms, &puppet, &rig->error) != TAI_OK) {
        return NULL;
    }
    rig->puppets[rig->puppet_count++] = puppet;
    for (int waited_ms = 0; waited_ms < PATIENCE_MS && tw_rig_step(rig); waited_ms += TW_TICK_MS) {
        if (tw_puppet_ready(puppet)) {
            return puppet;
        }
    }
    (void)fail(rig, "a puppet could not join its team");
    return NULL;
}

void tw_rig_remove_puppet(tw_rig *rig, tw_puppet *puppet)
{
    tw_client_leave(puppet->client);
    while (puppet->client->stage != TW_STAGE_GONE && tw_rig_step(rig)) {
    }
    for (int i = 0; i < rig->puppet_count; i++) {
        if (rig->puppets[i] == puppet) {
            rig->puppets[i] = rig->puppets[--rig->puppet_count];
        }
    }
    tw_puppet_destroy(puppet);
}

static void pump(tw_rig *rig)
{
    if (rig->relay != NULL) {
        tw_relay_pump(rig->relay, rig->now_ms);
    }
}

bool tw_rig_step(tw_rig *rig)
{
    if (!is_sound(rig)) {
        return false;
    }
    pump(rig);
    (void)tw_server_tick(rig->server);
    rig->now_ms += TW_TICK_MS;
    pump(rig);
    for (int i = 0; i < rig->host_count; i++) {
        rig->host_states[i] = tw_host_update(rig->hosts[i], rig->now_ms);
    }
    for (int i = 0; i < rig->puppet_count && is_sound(rig); i++) {
        (void)tw_puppet_update(rig->puppets[i], rig->now_ms, &rig->error);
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
    for (int waited_ms = 0; waited_ms < PATIENCE_MS && tw_rig_step(rig); waited_ms += TW_TICK_MS) {
        bool settled = true;
        for (int i = 0; i < rig->host_count; i++) {
            settled &=
                rig->host_states[i] == TW_HOST_PLAYING || rig->host_states[i] == TW_HOST_DONE;
        }
        if (settled) {
            return true;
        }
    }
    return fail(rig, "the bots neither joined nor gave up within a minute");
}

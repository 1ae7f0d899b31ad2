#include "hosts/halflife/host.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Entities' keys */

static const double LARGEST_NUMBER = 1e6;

void hl_entity_keys_clear(hl_entity_keys *keys)
{
    keys->count = 0;
    memset(keys->spans, 0, sizeof keys->spans);
}

void hl_entity_keys_add(hl_entity_keys *keys, int entity, const hl_key_value *pair)
{
    if (entity < 0 || entity >= HL_MAX_EDICTS || keys->count == HL_MAX_PAIRS) {
        return;
    }
    /* An entity that removes itself as it spawns leaves its edict to a later one. */
    struct hl_key_span *span = &keys->spans[entity];
    if (pair->class_name == NULL || span->first + span->count != keys->count) {
        *span = (struct hl_key_span){.first = keys->count};
    }
    hl_pair *kept = &keys->pairs[keys->count++];
    (void)snprintf(kept->key, sizeof kept->key, "%s", pair->key);
    (void)snprintf(kept->value, sizeof kept->value, "%s", pair->value);
    span->count++;
}

const char *hl_key_text(const hl_server *server, const hl_edict *entity, const char *key)
{
    const hl_entity_keys *keys = &server->keys;
    const int number = (int)(entity - server->edicts);
    for (int i = 0; number < HL_MAX_EDICTS && i < keys->spans[number].count; i++) {
        const hl_pair *pair = &keys->pairs[keys->spans[number].first + i];
        if (strcmp(pair->key, key) == 0) {
            return pair->value;
        }
    }
    return NULL;
}

float hl_key_number(const hl_server *server, const hl_edict *entity, const char *key)
{
    const char *text = hl_key_text(server, entity, key);
    double number = 0;
    return text != NULL && tai_text_number(text, &number) && fabs(number) < LARGEST_NUMBER
               ? (float)number
               : 0.0F;
}

/* Entities */

static const float DEEPEST_FLOOR = 256.0F;

hl_edict *hl_find(const hl_server *server, hl_edict *after, const char *field, const char *value)
{
    /* Engines end a search with NULL or with the world. */
    hl_edict *found = value[0] != '\0' ? server->engine.find_by_string(after, field, value) : NULL;
    return found != server->edicts ? found : NULL;
}

bool hl_is_a(const hl_server *server, const hl_edict *entity, const char *class_name)
{
    return !entity->free && strcmp(hl_text(server, entity->v.class_name), class_name) == 0;
}

tai_box hl_box_of(const hl_edict *entity)
{
    return tai_box_moved((tai_box){entity->v.mins, entity->v.maxs}, entity->v.origin);
}

tai_vec3 hl_standing_at(const hl_server *server, tai_vec3 point)
{
    const tai_vec3 from = tai_raised(point, 1.0F);
    const tai_vec3 to = tai_raised(point, -DEEPEST_FLOOR);
    hl_trace floor;
    server->engine.trace_line(&from, &to, HL_IGNORE_BODIES, NULL, &floor);
    return floor.fraction < 1.0F && !floor.start_solid ? tai_raised(floor.end, HL_STANDING_HALF)
                                                       : point;
}

bool hl_is_alive(const hl_edict *player)
{
    const hl_vars *v = &player->v;
    return v->dead == 0 && v->health > 0 && v->solid != HL_SOLID_NOT && v->observer_mode == 0 &&
           !(v->effects & HL_EF_NO_DRAW);
}

tai_vec3 hl_feet_of(const hl_edict *player)
{
    const bool crouched = (player->v.flags & HL_FL_DUCKING) != 0;
    return tai_raised(player->v.origin, crouched ? -HL_CROUCHED_HALF : -HL_STANDING_HALF);
}

tai_vec3 hl_centre_of(const hl_edict *player)
{
    return tai_raised(hl_feet_of(player), HL_STANDING_HALF);
}

float hl_setting(const hl_server *server, const char *cvar, float fallback)
{
    const hl_cvar *variable = server->engine.cvar(cvar);
    return variable != NULL && variable->value > 0.0F ? variable->value : fallback;
}

/* Bots' commands */

static void send(hl_host *host, int slot)
{
    host->game.client_command(hl_player(host, slot));
    host->command.count = 0;
}

void hl_run_command(hl_host *host, int slot, const char *line)
{
    hl_command *command = &host->command;
    for (profile_word word;
         command->count < HL_MAX_COMMAND_WORDS && profile_list_next(&line, ' ', &word);) {
        if (command->count == 0) {
            (void)snprintf(command->rest, sizeof command->rest, "%s", line + strspn(line, " "));
        }
        memcpy(command->words[command->count++], word.text, sizeof word.text);
    }
    if (command->count > 0) {
        send(host, slot);
    }
}

void hl_say_to_team(hl_host *host, int slot, const char *text)
{
    host->command = (hl_command){.count = 2, .words = {"say_team"}};
    (void)snprintf(host->command.words[1], TAI_TEXT_SIZE, "%s", text);
    (void)snprintf(host->command.rest, TAI_TEXT_SIZE, "%s", text);
    send(host, slot);
}

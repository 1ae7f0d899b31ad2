#include "hosts/tankroyale/api/wire.h"

#include "hosts/tankroyale/api/skim.h"
#include "hosts/tankroyale/api/text.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { QUOTED_BYTES = 40 };
static const double LARGEST = 1e9;

cJSON *trb_wire_parse(const char *bytes, size_t length, trb_error *error)
{
    errno = 0;
    cJSON *message = trb_skim(bytes, length);
    if (message == NULL && errno != ENOMEM) {
        message = cJSON_ParseWithLength(bytes, length);
    }
    if (message == NULL && errno == ENOMEM) {
        (void)trb_fail_memory(error);
        return NULL;
    }
    if (*trb_wire_text(message, "type") == '\0') {
        cJSON_Delete(message);
        (void)trb_fail(error, TRB_ERR_PROTOCOL,
                       "the server sent something that is not a Tank Royale message: \"%.*s\"",
                       length < QUOTED_BYTES ? (int)length : QUOTED_BYTES, length > 0 ? bytes : "");
        return NULL;
    }
    return message;
}

cJSON *trb_wire_begin(const char *type)
{
    return trb_wire_with(cJSON_CreateObject(), "type", type);
}

cJSON *trb_wire_with(cJSON *object, const char *key, const char *text)
{
    if (cJSON_AddStringToObject(object, key, text) == NULL) {
        cJSON_Delete(object);
        return NULL;
    }
    return object;
}

bool trb_wire_take_text(cJSON *object, const char *key, trb_text *text)
{
    if (text->length == 0) {
        return true;
    }
    trb_utf8_mend(text->bytes);
    const bool added = cJSON_AddStringToObject(object, key, text->bytes) != NULL;
    trb_text_trim(text, 0);
    return added;
}

bool trb_wire_is(const cJSON *message, const char *type)
{
    return strcmp(trb_wire_text(message, "type"), type) == 0;
}

const cJSON *trb_wire_item(const cJSON *object, const char *key)
{
    const cJSON *item = cJSON_IsObject(object) ? object->child : NULL;
    while (item != NULL && (*item->string != *key || strcmp(item->string, key) != 0)) {
        item = item->next;
    }
    return item;
}

const cJSON *trb_wire_first(const cJSON *object, const char *key)
{
    const cJSON *list = trb_wire_item(object, key);
    return cJSON_IsArray(list) ? list->child : NULL;
}

const char *trb_wire_text(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(trb_wire_item(object, key));
    return text != NULL ? text : "";
}

double trb_wire_number(const cJSON *object, const char *key)
{
    const double number = cJSON_GetNumberValue(trb_wire_item(object, key));
    return fabs(number) <= LARGEST ? number : 0;
}

int trb_wire_int(const cJSON *object, const char *key)
{
    return (int)trb_wire_number(object, key);
}

bool trb_wire_flag(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(trb_wire_item(object, key));
}

trb_color trb_wire_color(const cJSON *object, const char *key)
{
    const char *text = trb_wire_text(object, key);
    trb_color color = {0};
    if (*text == '#') {
        (void)trb_color_parse(text, &color, NULL);
    }
    return color;
}

const char *trb_wire_paint(trb_paint paint)
{
    static const char *const KEYS[TRB_PAINTS] = {"bodyColor",   "turretColor", "radarColor",
                                                 "bulletColor", "scanColor",   "tracksColor",
                                                 "gunColor"};
    return KEYS[paint];
}

trb_state trb_wire_state(const cJSON *object)
{
    return (trb_state){.energy = trb_wire_number(object, "energy"),
                       .x = trb_wire_number(object, "x"),
                       .y = trb_wire_number(object, "y"),
                       .direction = trb_wire_number(object, "direction"),
                       .gun_direction = trb_wire_number(object, "gunDirection"),
                       .radar_direction = trb_wire_number(object, "radarDirection"),
                       .radar_sweep = trb_wire_number(object, "radarSweep"),
                       .speed = trb_wire_number(object, "speed"),
                       .turn_rate = trb_wire_number(object, "turnRate"),
                       .gun_turn_rate = trb_wire_number(object, "gunTurnRate"),
                       .radar_turn_rate = trb_wire_number(object, "radarTurnRate"),
                       .gun_heat = trb_wire_number(object, "gunHeat"),
                       .enemy_count = trb_wire_int(object, "enemyCount"),
                       .droid = trb_wire_flag(object, "isDroid"),
                       .debugging = trb_wire_flag(object, "isDebuggingEnabled")};
}

trb_bullet trb_wire_bullet(const cJSON *object)
{
    return (trb_bullet){.id = trb_wire_int(object, "bulletId"),
                        .owner_id = trb_wire_int(object, "ownerId"),
                        .power = trb_wire_number(object, "power"),
                        .x = trb_wire_number(object, "x"),
                        .y = trb_wire_number(object, "y"),
                        .direction = trb_wire_number(object, "direction"),
                        .color = trb_wire_color(object, "color")};
}

trb_results trb_wire_results(const cJSON *object)
{
    return (trb_results){.rank = trb_wire_int(object, "rank"),
                         .survival = trb_wire_number(object, "survival"),
                         .last_survivor_bonus = trb_wire_number(object, "lastSurvivorBonus"),
                         .bullet_damage = trb_wire_number(object, "bulletDamage"),
                         .bullet_kill_bonus = trb_wire_number(object, "bulletKillBonus"),
                         .ram_damage = trb_wire_number(object, "ramDamage"),
                         .ram_kill_bonus = trb_wire_number(object, "ramKillBonus"),
                         .total_score = trb_wire_number(object, "totalScore"),
                         .first_places = trb_wire_int(object, "firstPlaces"),
                         .second_places = trb_wire_int(object, "secondPlaces"),
                         .third_places = trb_wire_int(object, "thirdPlaces")};
}

#include "cli/replay/schema.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { MOST_FIELDS = 11, POINT_NUMBERS = 3, BODY_NUMBERS = 7 };

typedef bool (*form)(const cJSON *value);

static bool text(const cJSON *value)
{
    return cJSON_IsString(value);
}

static bool flag(const cJSON *value)
{
    return cJSON_IsBool(value);
}

static bool number(const cJSON *value)
{
    return cJSON_IsNumber(value) && isfinite(value->valuedouble);
}

static bool number_or_absent(const cJSON *value)
{
    return value == NULL || number(value);
}

static bool is_list_of(const cJSON *list, form element, int least)
{
    if (!cJSON_IsArray(list)) {
        return false;
    }
    int count = 0;
    for (const cJSON *each = list->child; each != NULL; each = each->next, count++) {
        if (!element(each)) {
            return false;
        }
    }
    return count >= least;
}

static bool point(const cJSON *value)
{
    return is_list_of(value, number, POINT_NUMBERS);
}

static bool point_or_absent(const cJSON *value)
{
    return value == NULL || point(value);
}

static bool body(const cJSON *value)
{
    return is_list_of(value, number, BODY_NUMBERS);
}

static bool points(const cJSON *value)
{
    return is_list_of(value, point, 0);
}

static bool bodies(const cJSON *value)
{
    return is_list_of(value, body, 0);
}

static bool texts(const cJSON *value)
{
    return is_list_of(value, text, 0);
}

static const struct {
    const char *type;
    struct {
        const char *name;
        form has_form;
    } fields[MOST_FIELDS];
} RECORDS[] = {
    {"frame", {{"bodies", bodies}}},
    {"route", {{"player", number}, {"points", points}}},
    {"task", {{"player", number}, {"task", text}, {"reason", text}}},
    {"squad",
     {{"player", number},
      {"squad", number},
      {"order", text},
      {"objective", text},
      {"leader", number},
      {"reason", text}}},
    {"player", {{"player", number}, {"name", text}, {"team", text}, {"bot", flag}}},
    {"leave", {{"player", number}}},
    {"kill", {{"player", number}, {"killer", number}, {"at", point_or_absent}}},
    {"stuck", {{"player", number}, {"at", point}, {"for_ms", number}}},
    {"chat", {{"player", number}, {"text", text}}},
    {"strategy", {{"team", text}, {"text", text}}},
    {"warning", {{"team", text}, {"text", text}}},
    {"team", {{"team", text}, {"name", text}, {"score", number}}},
    {"item", {{"index", number}, {"kind", text}, {"at", point}, {"present", flag}}},
    {"objective",
     {{"index", number},
      {"name", text},
      {"kind", text},
      {"home", point},
      {"radius", number},
      {"team", text},
      {"disabled", flag},
      {"state", text},
      {"carrier", number},
      {"at", point_or_absent},
      {"progress", number_or_absent}}},
    {"map", {{"name", text}, {"mode", text}, {"space", text}, {"body_radius", number}}},
    {"tiles", {{"size", number}, {"rows", texts}}},
    {"floor", {{"spacing", number}, {"points", points}}},
    {"rectangle", {{"width", number}, {"height", number}}},
    {"teamai-recording", {{"version", number}, {"host", text}}},
};

const char *replay_faulty_field(const cJSON *record)
{
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, "type"));
    if (type == NULL) {
        return "type";
    }
    if (!number(cJSON_GetObjectItemCaseSensitive(record, "ms"))) {
        return "ms";
    }
    for (size_t i = 0; i < sizeof RECORDS / sizeof *RECORDS; i++) {
        if (strcmp(type, RECORDS[i].type) != 0) {
            continue;
        }
        for (int f = 0; f < MOST_FIELDS && RECORDS[i].fields[f].name != NULL; f++) {
            const char *name = RECORDS[i].fields[f].name;
            if (!RECORDS[i].fields[f].has_form(cJSON_GetObjectItemCaseSensitive(record, name))) {
                return name;
            }
        }
    }
    return NULL;
}

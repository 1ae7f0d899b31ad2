#include "cli/ab/shards.h"

#include "cli/output.h"
#include "common/files.h"

#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1, MAX_FILE_BYTES = 384 << 20 }; /* a match takes some 300 bytes */

static const char BLANKS[] = " \t\r\n\xEF\xBB\xBF"; /* a byte order mark among them */
static const char *const SIDE_KEYS[AB_SIDES] = {"a", "b"};

#define AB_RESULT_FIELDS(X) X(score) X(kills) X(squad_changes) X(bot_ms) X(stuck_ms) X(alive_ms)

cJSON *ab_shard_to_json(const ab_record *record)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "shard_format", FORMAT);
    cJSON_AddItemToObject(json, "setup", cJSON_Duplicate(record->setup, true));
    cJSON *warnings = cJSON_AddArrayToObject(json, "warnings");
    for (int i = 0; i < record->warnings.count; i++) {
        cJSON_AddItemToArray(warnings, cJSON_CreateString(record->warnings.texts[i]));
    }
    cJSON *matches = cJSON_AddArrayToObject(json, "matches");
    for (int match = 0; match < record->match_count; match++) {
        if (record->matches[match].played) {
            cJSON *entry = cJSON_CreateObject();
            cJSON_AddNumberToObject(entry, "match", match);
            for (int side = 0; side < AB_SIDES; side++) {
                const ab_result *result = &record->matches[match].results[side];
                cJSON *into = cJSON_AddObjectToObject(entry, SIDE_KEYS[side]);
#define WRITE(field) cJSON_AddNumberToObject(into, #field, result->field);
                AB_RESULT_FIELDS(WRITE)
#undef WRITE
                if (result->game_score != 0) {
                    cJSON_AddNumberToObject(into, "game_score", result->game_score);
                }
            }
            cJSON_AddItemToArray(matches, entry);
        }
    }
    return json;
}

static bool read_number(const cJSON *object, const char *key, double *number)
{
    *number = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    return isfinite(*number);
}

static bool read_match(ab_record *record, const cJSON *entry)
{
    double place = 0;
    if (!read_number(entry, "match", &place) || place < 0 || place >= record->match_count) {
        return false;
    }
    ab_match *match = &record->matches[(int)place];
    match->played = true;
    for (int side = 0; side < AB_SIDES; side++) {
        const cJSON *from = cJSON_GetObjectItem(entry, SIDE_KEYS[side]);
#define READ(field) match->played &= read_number(from, #field, &match->results[side].field);
        AB_RESULT_FIELDS(READ)
#undef READ
        double game_score = 0;
        match->results[side].game_score =
            read_number(from, "game_score", &game_score) ? game_score : 0;
    }
    return match->played;
}

static tai_status refuse(ab_kind kind, const char *path, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT, "%s: cut short, or not the output of teamai %s --shard",
                    path, ab_kind_name(kind));
}

/* The first of `setup`'s values that `other` lacks or has otherwise, or NULL. */
static const char *first_difference(const cJSON *setup, const cJSON *other)
{
    for (const cJSON *value = setup->child; value; value = value->next) {
        if (!cJSON_Compare(value, cJSON_GetObjectItem(other, value->string), true)) {
            return value->string;
        }
    }
    return NULL;
}

static tai_status check_setup(const ab_record *record, const cJSON *setup, const char *path,
                              tai_error *error)
{
    const char *key = first_difference(record->setup, setup);
    key = key ? key : first_difference(setup, record->setup);
    if (!key) {
        return TAI_OK;
    }
    /* A shard that names no build is from another than one that does, whatever else differs. */
    if (!cJSON_GetObjectItem(setup, "build_checksum") !=
            !cJSON_GetObjectItem(record->setup, "build_checksum") ||
        strcmp(key, "build_checksum") == 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: played by another build of teamai or the game than the first shard",
                        path);
    }
    if (strcmp(key, "map_checksum") == 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s: played on maps whose contents differ from the first shard's", path);
    }
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s: from another experiment: \"%s\" differs from the first shard's", path,
                    key);
}

static tai_status read_shard(ab_record *record, ab_kind kind, const cJSON *shard, const char *path,
                             tai_error *error)
{
    if (cli_json_ran_short()) {
        return tai_fail(error, TAI_ERR_MEMORY, "%s: out of memory", path);
    }
    const cJSON *setup = cJSON_GetObjectItem(shard, "setup");
    const cJSON *matches = cJSON_GetObjectItem(shard, "matches");
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(shard, "shard_format")) != FORMAT ||
        !cJSON_IsObject(setup) || !cJSON_IsArray(matches)) {
        return refuse(kind, path, error);
    }
    if (!record->setup && ab_record_init(record, cJSON_Duplicate(setup, true), error) != TAI_OK) {
        return error->status == TAI_ERR_INPUT ? refuse(kind, path, error) : error->status;
    }
    if (record->kind != kind) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: join these shards with teamai %s merge", path,
                        ab_kind_name(record->kind));
    }
    tai_status status = check_setup(record, setup, path, error);
    for (const cJSON *entry = matches->child; entry && status == TAI_OK; entry = entry->next) {
        status = read_match(record, entry) ? TAI_OK : refuse(kind, path, error);
    }
    const cJSON *warning = NULL;
    cJSON_ArrayForEach(warning, cJSON_GetObjectItem(shard, "warnings"))
    {
        if (status == TAI_OK && cJSON_IsString(warning)) {
            ab_record_warn(record, warning->valuestring);
        }
    }
    return status;
}

/* A batch system puts warnings and its own messages in the same file as a job's output. */
static const char *skip_to_shard(const char *text)
{
    for (text += strspn(text, BLANKS); *text != '{' && *text != '\0';
         text += strspn(text, BLANKS)) {
        text += strcspn(text, "\r\n");
    }
    return text;
}

/* For the output of a job that failed, whose last line most likely says why. */
static tai_status refuse_messages(ab_kind kind, const char *path, const char *text,
                                  tai_error *error)
{
    const char *last = NULL;
    for (text += strspn(text, BLANKS); *text != '\0'; text += strspn(text, BLANKS)) {
        last = text;
        text += strcspn(text, "\r\n");
    }
    if (!last) {
        return refuse(kind, path, error);
    }
    return tai_fail(error, TAI_ERR_INPUT,
                    "%s: not the output of teamai %s --shard; it ends with: %.*s", path,
                    ab_kind_name(kind), (int)strcspn(last, "\r\n"), last);
}

tai_status ab_shards_read(ab_record *record, ab_kind kind, const char *path, tai_error *error)
{
    char *text = NULL;
    size_t length = 0;
    tai_status status = read_file(path, MAX_FILE_BYTES, &text, &length, error);
    if (status != TAI_OK) {
        return status;
    }
    const char *rest = skip_to_shard(text);
    if (*rest == '\0') {
        status = refuse_messages(kind, path, text, error);
    }
    while (status == TAI_OK && rest < text + length) {
        cJSON *shard =
            cJSON_ParseWithLengthOpts(rest, length - (size_t)(rest - text), &rest, false);
        status = read_shard(record, kind, shard, path, error);
        cJSON_Delete(shard);
        rest = skip_to_shard(rest);
    }
    free(text);
    return status;
}

tai_status ab_shards_check_complete(const ab_record *record, tai_error *error)
{
    int missing = 0;
    int first = 0;
    for (int match = 0; match < record->match_count; match++) {
        if (!record->matches[match].played && missing++ == 0) {
            first = match;
        }
    }
    /* Shard K starts with match K - 1, so the first gap names the first shard that is absent. */
    return missing == 0 ? TAI_OK
                        : tai_fail(error, TAI_ERR_INPUT,
                                   "%d of %d matches are missing, starting with shard %d's",
                                   missing, record->match_count, first + 1);
}

#include "hosts/tankroyale/api/profile.h"

#include "hosts/tankroyale/api/text.h"
#include "hosts/tankroyale/api/wire.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_FILE = 65536, VALUE_SIZE = 1024, REQUIRED_FIELDS = 3 };

static const char BLANKS[] = " \t\r\n";

/* The limits are those of the official APIs' BotInfo. */
typedef struct field {
    const char *key, *variable;
    int longest;    /* in characters */
    int most_items; /* 0: not a list */
    const char *fallback;
} field;

static const field FIELDS[] = {{"name", "BOT_NAME", 30, 0, NULL},
                               {"version", "BOT_VERSION", 20, 0, NULL},
                               {"authors", "BOT_AUTHORS", 50, 20, NULL},
                               {"description", "BOT_DESCRIPTION", 250, 0, NULL},
                               {"homepage", "BOT_HOMEPAGE", 150, 0, NULL},
                               {"countryCodes", "BOT_COUNTRY_CODES", 2, 20, NULL},
                               {"gameTypes", "BOT_GAME_TYPES", 20, 10, NULL},
                               {"platform", "BOT_PLATFORM", 30, 0, "Native"},
                               {"programmingLang", "BOT_PROG_LANG", 30, 0, "C"},
                               {"teamMemberName", NULL, 1000, 0, NULL},
                               {"teamName", "TEAM_NAME", 250, 0, NULL},
                               {"teamVersion", "TEAM_VERSION", 250, 0, NULL}};

typedef struct reader {
    const cJSON *file;
    const char *origin; /* for errors: the file, or just "the bot's profile" */
    cJSON *handshake;
    trb_error *error;
} reader;

/* Adds one value without its blanks, unless that leaves nothing. */
static trb_status add_value(const reader *in, const field *rule, const char *text, size_t length,
                            cJSON *values)
{
    for (; length > 0 && strchr(BLANKS, *text) != NULL; length--) {
        text++;
    }
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        length--;
    }
    char value[VALUE_SIZE];
    (void)snprintf(value, sizeof value, "%.*s", length < sizeof value ? (int)length : VALUE_SIZE,
                   text);
    if (length >= sizeof value || trb_utf8_length(value) > rule->longest) {
        return trb_fail(in->error, TRB_ERR_PROFILE,
                        "%s: \"%s\" may have %d characters, and \"%.60s\" has more", in->origin,
                        rule->key, rule->longest, value);
    }
    if (trb_utf8_length(value) < 0) {
        return trb_fail(in->error, TRB_ERR_PROFILE, "%s: \"%s\" is not UTF-8", in->origin,
                        rule->key);
    }
    for (char *at = value; strcmp(rule->key, "countryCodes") == 0 && *at != '\0'; at++) {
        *at = (char)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
    }
    if (length > 0 && !cJSON_AddItemToArray(values, cJSON_CreateString(value))) {
        return trb_fail_memory(in->error);
    }
    return TRB_OK;
}

static trb_status added(const reader *in, const cJSON *item)
{
    return item != NULL ? TRB_OK : trb_fail_memory(in->error);
}

static trb_status add_text(const reader *in, const field *rule, const char *text, cJSON *values)
{
    trb_status status = TRB_OK;
    while (text != NULL && *text != '\0' && status == TRB_OK) {
        const size_t length = strcspn(text, rule->most_items > 0 ? "," : "");
        status = add_value(in, rule, text, length, values);
        text += length + (text[length] == ',');
    }
    return status;
}

static trb_status add_json(const reader *in, const field *rule, const cJSON *item, cJSON *values)
{
    if (item == NULL || cJSON_IsNull(item) || cJSON_IsString(item)) {
        return add_text(in, rule, cJSON_GetStringValue(item), values);
    }
    bool fits = rule->most_items > 0 && cJSON_IsArray(item);
    trb_status status = TRB_OK;
    for (const cJSON *each = item->child; each != NULL && fits && status == TRB_OK;
         each = each->next) {
        fits = cJSON_IsString(each);
        if (fits) {
            status = add_value(in, rule, each->valuestring, strlen(each->valuestring), values);
        }
    }
    return fits
               ? status
               : trb_fail(in->error, TRB_ERR_PROFILE, "%s: \"%s\" must be %s in quotes", in->origin,
                          rule->key, rule->most_items > 0 ? "a list of texts" : "text");
}

static trb_status gather(const reader *in, const field *rule, const char *given, cJSON *values)
{
    trb_status status = add_text(in, rule, given, values);
    if (status == TRB_OK && values->child == NULL) {
        status = add_json(in, rule, cJSON_GetObjectItem(in->file, rule->key), values);
    }
    if (status == TRB_OK && values->child == NULL && rule->variable != NULL) {
        status = add_text(in, rule, getenv(rule->variable), values);
    }
    if (status == TRB_OK && values->child == NULL) {
        status = add_text(in, rule, rule->fallback, values);
    }
    if (status == TRB_OK && rule->most_items > 0 && cJSON_GetArraySize(values) > rule->most_items) {
        return trb_fail(in->error, TRB_ERR_PROFILE, "%s: \"%s\" may have %d items", in->origin,
                        rule->key, rule->most_items);
    }
    return status;
}

static trb_status read_field(const reader *in, const field *rule, const char *given)
{
    cJSON *values = cJSON_AddArrayToObject(in->handshake, rule->key);
    if (values == NULL) {
        return trb_fail_memory(in->error);
    }
    trb_status status = gather(in, rule, given, values);
    if (status == TRB_OK && values->child == NULL && rule < FIELDS + REQUIRED_FIELDS) {
        return trb_fail(in->error, TRB_ERR_PROFILE,
                        "%s lacks \"%s\"; give it there, in trb_def, or in %s", in->origin,
                        rule->key, rule->variable);
    }
    if (rule->most_items == 0) {
        cJSON_DetachItemViaPointer(in->handshake, values);
        if (status == TRB_OK && values->child != NULL) {
            status = added(
                in, cJSON_AddStringToObject(in->handshake, rule->key, values->child->valuestring));
        }
        cJSON_Delete(values);
    }
    return status;
}

/* "x, y, direction", with commas or blanks between them. Any may be left empty. */
static trb_status read_position(const reader *in)
{
    static const char *const KEYS[] = {"x", "y", "direction"};
    const cJSON *item = cJSON_GetObjectItem(in->file, "initialPosition");
    if (item != NULL && !cJSON_IsNull(item) && !cJSON_IsString(item)) {
        return trb_fail(in->error, TRB_ERR_PROFILE,
                        "%s: \"initialPosition\" must be text in quotes, like \"50, 70, 90\"",
                        in->origin);
    }
    const char *text =
        cJSON_IsString(item) ? cJSON_GetStringValue(item) : getenv("BOT_INITIAL_POS");
    if (text == NULL) {
        return TRB_OK;
    }
    cJSON *position = cJSON_AddObjectToObject(in->handshake, "initialPosition");
    const char *at = text + strspn(text, BLANKS);
    errno = position != NULL ? 0 : ENOMEM;
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS && errno != ENOMEM; i++) {
        const char *end = at;
        cJSON *number = cJSON_ParseWithOpts(at, &end, false);
        if (cJSON_IsNumber(number)) {
            cJSON_AddNumberToObject(position, KEYS[i], number->valuedouble);
            at = end + strspn(end, BLANKS);
        }
        cJSON_Delete(number);
        at += *at == ',';
        at += strspn(at, BLANKS);
    }
    if (errno == ENOMEM) {
        return trb_fail_memory(in->error);
    }
    return *at == '\0' ? TRB_OK
                       : trb_fail(in->error, TRB_ERR_PROFILE,
                                  "%s: the initial position \"%.60s\" is not like \"50, 70, 90\"",
                                  in->origin, text);
}

static trb_status read_team(const reader *in)
{
    const char *text = getenv("TEAM_ID");
    if (text == NULL || *text == '\0') {
        return TRB_OK;
    }
    char *end = NULL;
    const long long id = strtoll(text, &end, 10);
    if (end == text || end[strspn(end, BLANKS)] != '\0' || id < 0 || id > INT_MAX) {
        return trb_fail(in->error, TRB_ERR_PROFILE,
                        "TEAM_ID is \"%.60s\", and must be a whole number", text);
    }
    return added(in, cJSON_AddNumberToObject(in->handshake, "teamId", (double)id));
}

static trb_status read_all(const reader *in, const trb_def *def)
{
    const char *given[REQUIRED_FIELDS] = {def->name, def->version, def->authors};
    trb_status status = TRB_OK;
    for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS && status == TRB_OK; i++) {
        const char *other = FIELDS[i].variable == NULL ? def->team_member_name : NULL;
        status = read_field(in, &FIELDS[i], i < REQUIRED_FIELDS ? given[i] : other);
    }
    status = status == TRB_OK ? read_position(in) : status;
    status = status == TRB_OK ? read_team(in) : status;
    const char *secret = def->secret != NULL ? def->secret : getenv("SERVER_SECRET");
    if (status == TRB_OK && secret != NULL && trb_utf8_length(secret) < 0) {
        return trb_fail(in->error, TRB_ERR_PROFILE, "the secret is not UTF-8");
    }
    if (status == TRB_OK && secret != NULL) {
        status = added(in, cJSON_AddStringToObject(in->handshake, "secret", secret));
    }
    return status == TRB_OK ? added(in, cJSON_AddBoolToObject(in->handshake, "isDroid", def->droid))
                            : status;
}

/* The server can wait for a bot that is stopped at a breakpoint. */
static bool is_being_debugged(void)
{
    const char *said = getenv("ROBOCODE_DEBUG");
    if (said != NULL && (strcasecmp(said, "true") == 0 || strcasecmp(said, "false") == 0)) {
        return strcasecmp(said, "true") == 0;
    }
    FILE *status = fopen("/proc/self/status", "r");
    long tracer = 0;
    for (char line[VALUE_SIZE]; status != NULL && fgets(line, sizeof line, status) != NULL;) {
        if (strncmp(line, "TracerPid:", strlen("TracerPid:")) == 0) {
            tracer = strtol(line + strlen("TracerPid:"), NULL, 10);
        }
    }
    if (status != NULL) {
        (void)fclose(status);
    }
    return tracer != 0;
}

cJSON *trb_profile_greet(const cJSON *handshake, const char *session_id, bool has_batches)
{
    cJSON *greeting = trb_wire_with(cJSON_Duplicate(handshake, true), "sessionId", session_id);
    if (!has_batches) {
        cJSON_DeleteItemFromObject(greeting, "teamMemberName");
    }
    /* A teammate may send a batch only to bots that name a version. */
    if ((has_batches && !cJSON_AddNumberToObject(greeting, "teamMessageBatchVersion", 1)) ||
        !cJSON_AddBoolToObject(greeting, "debuggerAttached", is_being_debugged())) {
        cJSON_Delete(greeting);
        return NULL;
    }
    return greeting;
}

static trb_status fail_syntax(const char *origin, const char *bytes, size_t length, const char *end,
                              trb_error *error)
{
    if (memchr(bytes, '\0', length) != NULL) {
        return trb_fail(error, TRB_ERR_PROFILE, "%s is UTF-16 or binary; save it as UTF-8", origin);
    }
    int line = 1;
    for (const char *at = bytes; at < end; at++) {
        line += *at == '\n';
    }
    return trb_fail(error, TRB_ERR_PROFILE,
                    "%s:%d: this is not a JSON object; look for a comment, or a stray or missing "
                    "comma or quote",
                    origin, line);
}

trb_status trb_profile_parse(const trb_def *def, const char *bytes, size_t length,
                             cJSON **handshake, trb_error *error)
{
    const char *origin = def->profile != NULL ? def->profile : "the bot's profile";
    const char *end = bytes;
    *handshake = NULL;
    errno = 0;
    cJSON *file = cJSON_ParseWithLengthOpts(bytes, length, &end, false);
    if (file == NULL && errno == ENOMEM) {
        return trb_fail_memory(error);
    }
    const reader in = {file, origin, trb_wire_begin("BotHandshake"), error};
    const trb_status status =
        cJSON_IsObject(file) ? read_all(&in, def) : fail_syntax(origin, bytes, length, end, error);
    cJSON_Delete(file);
    if (status != TRB_OK) {
        cJSON_Delete(in.handshake);
    }
    *handshake = status == TRB_OK ? in.handshake : NULL;
    return status;
}

trb_status trb_profile_read(const trb_def *def, cJSON **handshake, trb_error *error)
{
    if (def->profile == NULL) {
        return trb_profile_parse(def, "{}", strlen("{}"), handshake, error);
    }
    char *bytes = malloc(LARGEST_FILE + 1);
    if (bytes == NULL) {
        return trb_fail_memory(error);
    }
    FILE *file = fopen(def->profile, "rb");
    const size_t length = file != NULL ? fread(bytes, 1, LARGEST_FILE + 1, file) : 0;
    trb_status status = TRB_OK;
    if (file == NULL || ferror(file)) {
        status =
            trb_fail(error, TRB_ERR_PROFILE, "cannot read %s: %s", def->profile, strerror(errno));
    } else if (length > LARGEST_FILE) {
        status = trb_fail(error, TRB_ERR_PROFILE, "%s is larger than %d KiB", def->profile,
                          LARGEST_FILE / 1024);
    } else {
        status = trb_profile_parse(def, bytes, length, handshake, error);
    }
    if (file != NULL) {
        (void)fclose(file);
    }
    free(bytes);
    return status;
}

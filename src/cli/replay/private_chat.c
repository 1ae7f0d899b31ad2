#include "cli/replay/private_chat.h"

#include "cli/output.h"

#include <string.h>

enum { MOST_PLAYERS = TAI_MAX_TEAMS * TAI_MAX_TEAM_SIZE, MOST_OBJECTIVES = 256 };

/* Who and what is on the map, as their latest records. */
typedef struct scene {
    cJSON *players, *objectives;
    bool starved; /* of memory */
} scene;

static const char *text_of(const cJSON *record, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(record, key));
    return text != NULL ? text : "";
}

static bool is_type(const cJSON *record, const char *type)
{
    return strcmp(text_of(record, "type"), type) == 0;
}

static bool is_bot(const cJSON *player)
{
    return cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(player, "bot"));
}

static tai_team team_of(const cJSON *record)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (strcmp(text_of(record, "team"), tai_team_colour((tai_team)team)) == 0) {
            return (tai_team)team;
        }
    }
    return TAI_TEAM_NONE;
}

/* The one in `list` that has the same `key` as `record`, or NULL. */
static cJSON *find(const cJSON *list, const cJSON *record, const char *key)
{
    const cJSON *wanted = cJSON_GetObjectItemCaseSensitive(record, key);
    cJSON *each = list->child;
    while (each != NULL &&
           !cJSON_Compare(cJSON_GetObjectItemCaseSensitive(each, key), wanted, true)) {
        each = each->next;
    }
    return each;
}

static void forget(cJSON *list, const cJSON *record, const char *key)
{
    cJSON_Delete(cJSON_DetachItemViaPointer(list, find(list, record, key)));
}

static void forget_all(cJSON *list)
{
    while (list->child != NULL) {
        cJSON_DeleteItemFromArray(list, 0);
    }
}

static void remember(scene *now, cJSON *list, const cJSON *record, const char *key, int most)
{
    forget(list, record, key);
    if (cJSON_GetArraySize(list) < most) {
        now->starved |= !cJSON_AddItemToArray(list, cJSON_Duplicate(record, true));
    }
}

static void add_objectives(tai_world *world, const scene *now)
{
    for (const cJSON *each = now->objectives->child; each != NULL; each = each->next) {
        const tai_objective_def def = {.size = sizeof def,
                                       .name = text_of(each, "name"),
                                       .kind = TAI_OBJECTIVE_HOLD,
                                       .owner = team_of(each),
                                       .radius = 1};
        tai_objective_id id;
        (void)tai_objective_add(world, &def, &id, NULL);
    }
}

/* Returns the id of `speaker`, which is one of them. */
static tai_player_id add_players(tai_world *world, const scene *now, const cJSON *speaker)
{
    tai_player_id found = {0};
    for (const cJSON *each = now->players->child; each != NULL; each = each->next) {
        const tai_player_def def = {.size = sizeof def,
                                    .team = team_of(each),
                                    .is_bot = is_bot(each),
                                    .name = text_of(each, "name")};
        tai_player_id id;
        (void)tai_player_add(world, &def, each == speaker ? &found : &id, NULL);
    }
    /* The words decide, even if no bot was there to hear them. */
    tai_team_info team = {.size = sizeof team};
    if (tai_team_get(world, team_of(speaker), &team) == TAI_OK && team.bot_count == 0) {
        const tai_player_def hearer = {
            .size = sizeof hearer, .team = team_of(speaker), .is_bot = true};
        tai_player_id id;
        (void)tai_player_add(world, &hearer, &id, NULL);
    }
    return found;
}

/* Says the line again in a world with the same names. Only they decide whether it is an order; the
 * mode and the places decide whether it can be obeyed. */
static bool is_order(scene *now, const cJSON *speaker, const char *line)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.team_count = TAI_MAX_TEAMS;
    def.max_players = cJSON_GetArraySize(now->players) + 1;
    def.max_objectives = cJSON_GetArraySize(now->objectives);
    tai_world *world = NULL;
    tai_status status = tai_world_create(&def, &world, NULL);
    status = status != TAI_OK ? status : tai_world_set_map(world, "recorded", "dom", NULL);
    bool order = false;
    if (status == TAI_OK) {
        add_objectives(world, now);
        const tai_player_id id = add_players(world, now, speaker);
        order = recorder_was_order(world, id, tai_player_say(world, id, line));
    }
    now->starved |= status == TAI_ERR_MEMORY;
    tai_world_destroy(world);
    return order;
}

static bool is_private(scene *now, const cJSON *chat)
{
    const cJSON *speaker = find(now->players, chat, "player");
    return speaker == NULL || !(is_bot(speaker) || is_order(now, speaker, text_of(chat, "text")));
}

/* Every line is sound, so only a lack of memory gives NULL. */
static cJSON *parse_line(scene *now, const char *line)
{
    cJSON *record = cJSON_ParseWithLength(line, strcspn(line, "\n"));
    now->starved |= record == NULL;
    return record;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* A player can speak up to a frame before its record. Returns the line after those that it took. */
static const char *read_ahead(scene *now, const char *line)
{
    for (bool more = true; more && *line != '\0';) {
        cJSON *record = parse_line(now, line);
        if (is_type(record, "player")) {
            remember(now, now->players, record, "player", MOST_PLAYERS);
        } else if (is_type(record, "objective")) {
            remember(now, now->objectives, record, "index", MOST_OBJECTIVES);
        }
        more = !is_type(record, "frame") && !is_type(record, "map");
        cJSON_Delete(record);
        line = next_line(line);
    }
    return line;
}

/* Returns how many lines it took out. */
static size_t sift(scene *now, char *records, replay_chat chat)
{
    size_t removed = 0;
    bool sifting = true;
    char *kept = records;
    const char *ahead = records;
    for (const char *line = records; *line != '\0' && !now->starved;) {
        if (ahead <= line) {
            ahead = read_ahead(now, line);
        }
        cJSON *record = parse_line(now, line);
        if (is_type(record, "teamai-recording")) {
            sifting = chat == REPLAY_CHAT_ORDERS || text_of(record, "chat")[0] == '\0';
        } else if (is_type(record, "map")) {
            forget_all(now->players);
            forget_all(now->objectives);
        } else if (is_type(record, "leave")) {
            forget(now->players, record, "player");
        }
        const size_t length = (size_t)(next_line(line) - line);
        if (sifting && is_type(record, "chat") && is_private(now, record)) {
            removed++;
        } else {
            memmove(kept, line, length);
            kept += length;
        }
        cJSON_Delete(record);
        line += length;
    }
    /* Newlines go between lines, even if the last one was taken out. */
    kept -= kept > records && kept[-1] == '\n';
    *kept = '\0';
    return removed;
}

/* Saves parsing a long recording again. */
static bool is_sifted_already(scene *now, const char *records)
{
    cJSON *header = parse_line(now, records);
    const bool sifted = text_of(header, "chat")[0] != '\0' &&
                        strstr(next_line(records), "teamai-recording") == NULL;
    cJSON_Delete(header);
    return sifted;
}

tai_status replay_sift_chat(const char *path, char *records, replay_chat chat, tai_error *error)
{
    cJSON players = {.type = cJSON_Array};
    cJSON objectives = {.type = cJSON_Array};
    scene now = {&players, &objectives, false};
    if (chat == REPLAY_CHAT_ALL ||
        (chat == REPLAY_CHAT_AS_ASKED && is_sifted_already(&now, records))) {
        return TAI_OK;
    }
    const size_t removed = sift(&now, records, chat);
    forget_all(&players);
    forget_all(&objectives);
    if (now.starved) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the chat in %s", path);
    }
    if (removed > 0) {
        cli_note("%s has %zu line%s of team chat that the bots took for no order; the page leaves "
                 "out such lines unless you add --record-chat all",
                 path, removed, removed == 1 ? "" : "s");
    }
    return TAI_OK;
}

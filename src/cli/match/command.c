/* teamai match: plays one match in the arena. */
#include "cli/commands.h"
#include "cli/match/account.h"

#include "cli/match/request.h"
#include "cli/output.h"
#include "hosts/arena/match.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>

/* The result as JSON. docs/arena.md lists the fields. */

/* A zeroed one is ready for use. */
typedef struct match_json {
    cJSON *chat;
    cJSON *scoring;
    bool out_of_memory;
} match_json;

/* Adds `item` to an object, or to an array if `key` is NULL, and returns it. After a failed
 * allocation it returns NULL, which is itself a harmless parent. */
static cJSON *add(match_json *json, cJSON *parent, const char *key, cJSON *item)
{
    if (key != NULL ? cJSON_AddItemToObject(parent, key, item)
                    : cJSON_AddItemToArray(parent, item)) {
        return item;
    }
    json->out_of_memory = true;
    cJSON_Delete(item);
    return NULL;
}

static void add_text(match_json *json, cJSON *parent, const char *key, const char *text)
{
    (void)add(json, parent, key, text != NULL ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void add_number(match_json *json, cJSON *parent, const char *key, double number)
{
    (void)add(json, parent, key, cJSON_CreateNumber(number));
}

static void add_seconds(match_json *json, cJSON *parent, const char *key, uint64_t time_ms)
{
    add_number(json, parent, key, (double)time_ms / 1000);
}

static const char *chat_kind(arena_event_kind kind)
{
    switch (kind) {
    case ARENA_EVENT_SAY:
        return "human";
    case ARENA_EVENT_REPLY:
        return "reply";
    case ARENA_EVENT_REMARK:
        return "remark";
    default:
        return NULL;
    }
}

/* The array at `*list`, which is made on first use. */
static cJSON *started(cJSON **list)
{
    if (*list == NULL) {
        *list = cJSON_CreateArray();
    }
    return *list;
}

static void match_json_hear(match_json *json, const arena_event *event)
{
    if (chat_kind(event->kind) != NULL) {
        cJSON *line = add(json, started(&json->chat), NULL, cJSON_CreateObject());
        add_seconds(json, line, "time", event->time_ms);
        add_text(json, line, "team", tai_team_colour(event->team));
        add_text(json, line, "speaker", event->player);
        add_text(json, line, "kind", chat_kind(event->kind));
        add_text(json, line, "text", event->text);
    } else if (event->kind == ARENA_EVENT_SCORE) {
        cJSON *deed = add(json, started(&json->scoring), NULL, cJSON_CreateObject());
        add_seconds(json, deed, "time", event->time_ms);
        add_text(json, deed, "team", tai_team_colour(event->team));
        add_text(json, deed, "player", event->player[0] != '\0' ? event->player : NULL);
        add_text(json, deed, "text", event->text);
    }
}

static void add_squad(match_json *json, cJSON *squads, const arena_match *match,
                      const tai_squad_info *info)
{
    cJSON *squad = add(json, squads, NULL, cJSON_CreateObject());
    add_text(json, squad, "order", tai_squad_order_name(info->order));
    add_text(json, squad, "objective", info->objective.bits != 0 ? info->objective_name : NULL);
    add_text(json, squad, "leader", match_player(match, info->leader).name);
    cJSON *members = add(json, squad, "members", cJSON_CreateArray());
    for (tai_player_id id = info->first_member; id.bits != 0;) {
        const tai_player_info member = match_player(match, id);
        add_text(json, members, NULL, member.name);
        id = member.next_member;
    }
}

static void add_team(match_json *json, cJSON *teams, const arena_match *match, tai_team index)
{
    const tai_team_info info = match_team(match, index);
    const arena_team *totals = &match->game.teams[index];
    cJSON *team = add(json, teams, NULL, cJSON_CreateObject());
    add_text(json, team, "name", info.name);
    add_number(json, team, "score", totals->score);
    add_number(json, team, "kills", totals->kills);
    add_number(json, team, "damage", (double)totals->damage);
    add_number(json, team, "team_damage", (double)totals->team_damage);
    add_seconds(json, team, "bot_seconds", match->bridge.alive_ms[index]);
    add_seconds(json, team, "stuck_seconds", match->bridge.stuck_ms[index]);
    cJSON *squads = add(json, team, "squads", cJSON_CreateArray());
    for (tai_squad_id id = info.first_squad; id.bits != 0;) {
        const tai_squad_info squad = match_squad(match, id);
        add_squad(json, squads, match, &squad);
        id = squad.next;
    }
}

static void add_position(match_json *json, cJSON *player, const arena_body *body)
{
    cJSON *position =
        add(json, player, "position", body->alive ? cJSON_CreateArray() : cJSON_CreateNull());
    if (body->alive) {
        add_number(json, position, NULL, round((double)body->position.x * 100) / 100);
        add_number(json, position, NULL, round((double)body->position.y * 100) / 100);
    }
}

static void add_player(match_json *json, cJSON *players, const arena_match *match, int index)
{
    const arena_body *body = &match->game.bodies[index];
    const tai_player_info info = match_player(match, match->bridge.players[index].id);
    cJSON *player = add(json, players, NULL, cJSON_CreateObject());
    add_text(json, player, "name", info.name);
    add_text(json, player, "team", tai_team_colour(body->team));
    (void)add(json, player, "bot", cJSON_CreateBool(info.is_bot));
    add_position(json, player, body);
    add_number(json, player, "kills", body->kills);
    add_number(json, player, "deaths", body->deaths);
    add_text(json, player, "task", info.is_bot ? tai_task_name(info.task) : NULL);
}

/* The result, with the chat and scoring heard so far, for the caller to delete. NULL if memory ran
 * out. */
static cJSON *match_json_finish(match_json *json, const arena_match *match)
{
    const arena_game *game = &match->game;
    char digits[sizeof "18446744073709551615"];
    cJSON *root = cJSON_CreateObject();
    add_text(json, root, "mode", game->mode->name);
    add_text(json, root, "map", game->map->name);
    (void)snprintf(digits, sizeof digits, "%" PRIu64, match->seed);
    (void)add(json, root, "seed", cJSON_CreateRaw(digits));
    add_seconds(json, root, "seconds", game->time_ms);
    (void)snprintf(digits, sizeof digits, "%016" PRIx64, game->hash);
    add_text(json, root, "hash", digits);

    cJSON *teams = add(json, root, "teams", cJSON_CreateArray());
    add_team(json, teams, match, TAI_TEAM_RED);
    if (!game->mode->teamless) {
        add_team(json, teams, match, TAI_TEAM_BLUE);
    }
    add_text(json, root, "winner", match_winner(game));
    cJSON *players = add(json, root, "players", cJSON_CreateArray());
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].present) {
            add_player(json, players, match, i);
        }
    }
    (void)add(json, root, "chat", started(&json->chat));
    (void)add(json, root, "scoring", started(&json->scoring));
    json->chat = json->scoring = NULL;

    if (json->out_of_memory) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

/* The command */

typedef struct audience {
    bool as_json;
    arena_match *match;
    match_account account;
    match_json json;
    cli_progress progress;
} audience;

static void hear(void *user, const arena_event *event)
{
    audience *to = user;
    if (event->kind == ARENA_EVENT_WARNING) {
        cli_progress_hide(&to->progress);
        cli_note("warning: %s", event->text);
    } else if (to->as_json) {
        match_json_hear(&to->json, event);
    } else if (match_account_wants(&to->account, event)) {
        cli_progress_hide(&to->progress);
        match_account_tell(to->match, event);
    }
}

static cli_exit play(arena_match_def def, bool as_json)
{
    audience to = {.as_json = as_json};
    def.listener = (arena_listener){hear, &to};
    tai_error error;
    if (arena_match_create(&def, &to.match, &error) != TAI_OK) {
        return cli_report(&error);
    }
    if (!as_json) {
        match_account_begin(to.match);
    }
    cli_progress_start(&to.progress, def.seconds, "game seconds");
    cli_progress_defer(&to.progress);
    while (arena_match_tick(to.match)) {
        cli_progress_show(&to.progress, to.match->game.time_ms / 1000);
    }
    cli_progress_hide(&to.progress);
    cli_exit code = CLI_OK;
    if (as_json) {
        code = cli_print_json(match_json_finish(&to.json, to.match));
    } else {
        match_account_end(to.match);
    }
    arena_match_destroy(to.match);
    return code;
}

cli_exit cli_match(cli_call *call)
{
    match_request asked = match_request_defaults();
    bool as_json = false;
    const cli_option options[] = {
        MATCH_REQUEST_OPTIONS(&asked),
        {"json", NULL, "print the result as JSON", .flag = &as_json},
        {0},
    };
    const cli_syntax syntax = {
        .options = options,
        .example = "teamai match --map rooms --red turtle --blue all-attack --bots 6",
    };
    if (!cli_parse(call, &syntax)) {
        return call->exit;
    }
    match_inputs inputs;
    tai_error error;
    const bool loaded = match_inputs_load(&inputs, &asked.names, &error) == TAI_OK &&
                        match_request_start_capture(&asked, &error) == TAI_OK;
    const cli_exit code =
        loaded ? play(match_request_def(&asked, &inputs), as_json) : cli_report(&error);
    match_inputs_free(&inputs);
    return replay_capture_finish(&asked.capture, code);
}

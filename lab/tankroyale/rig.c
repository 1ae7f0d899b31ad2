#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): for realpath */
#include "lab/tankroyale/rig.h"

#include "base/utf8.h"
#include "common/files.h"
#include "hosts/tankroyale/api/wire.h"
#include "hosts/tankroyale/team/client.h"
#include "lab/common/log.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The view */

const tr_tank *tr_view_tank(const tr_view *view, int id)
{
    for (int i = 0; i < view->tank_count; i++) {
        if (view->tanks[i].id == id) {
            return &view->tanks[i];
        }
    }
    return NULL;
}

void tr_view_warnings(const tr_view *view, rig_listener listener)
{
    for (int i = 0; i < view->warnings.count; i++) {
        listener.warn(listener.user, view->warnings.texts[i]);
    }
}

static void collect_warnings(tr_view *view, const char *console)
{
    while ((console = strstr(console, TANK_WARNING_PREFIX)) != NULL) {
        console += strlen(TANK_WARNING_PREFIX);
        char warning[TAI_MESSAGE_SIZE];
        (void)snprintf(warning, sizeof warning, "%.*s", (int)strcspn(console, "\n"), console);
        tai_utf8_make_printable(warning);
        (void)rig_warnings_add(&view->warnings, warning);
    }
}

static const cJSON *find_state(const cJSON *tick, int id)
{
    const cJSON *state = NULL;
    cJSON_ArrayForEach(state, trb_wire_item(tick, "botStates"))
    {
        if (trb_wire_int(state, "id") == id) {
            break;
        }
    }
    return state;
}

static void update_tank(tr_view *view, tr_tank *tank)
{
    const cJSON *state = find_state(view->tick, tank->id);
    if (state != NULL) {
        tank->state = trb_wire_state(state);
        tank->state.round = view->round;
        tank->state.turn = view->turn;
    }
    tank->alive = state != NULL && tank->state.energy >= 0;
    tank->out = trb_wire_text(state, "stdOut");
    tank->err = trb_wire_text(state, "stdErr");
    tank->drawing = trb_wire_text(state, "debugGraphics");
    view->sides[tank->side].tank_turns += tank->alive;
    collect_warnings(view, tank->err);
}

static void count_event(tr_view *view, const cJSON *event)
{
    const tr_tank *shooter =
        tr_view_tank(view, trb_wire_int(trb_wire_item(event, "bullet"), "ownerId"));
    const tr_tank *victim = tr_view_tank(view, trb_wire_int(event, "victimId"));
    if (shooter != NULL && trb_wire_is(event, "BulletFiredEvent")) {
        view->sides[shooter->side].shots++;
        view->sides[shooter->side].firepower +=
            trb_wire_number(trb_wire_item(event, "bullet"), "power");
    } else if (shooter != NULL && victim != NULL && trb_wire_is(event, "BulletHitBotEvent")) {
        tr_tally *tally = &view->sides[shooter->side];
        const bool friendly = shooter->side == victim->side;
        tally->hits += !friendly;
        *(friendly ? &tally->friendly_damage : &tally->damage) += trb_wire_number(event, "damage");
    } else if (victim != NULL && trb_wire_is(event, "BotHitWallEvent")) {
        view->sides[victim->side].wall_hits++;
    }
}

void tr_view_take_tick(tr_view *view, const cJSON *tick)
{
    view->tick = tick;
    view->round = trb_wire_int(tick, "roundNumber");
    view->turn = trb_wire_int(tick, "turnNumber");
    view->turns++;
    for (int i = 0; i < view->tank_count; i++) {
        update_tank(view, &view->tanks[i]);
    }
    const cJSON *event = NULL;
    cJSON_ArrayForEach(event, trb_wire_item(tick, "events"))
    {
        count_event(view, event);
    }
}

/* There is a row for each team, and for each bot that is in none. */
static void take_results(tr_view *view, const cJSON *ended)
{
    for (const cJSON *row = trb_wire_first(ended, "results"); row != NULL; row = row->next) {
        const bool of_team = trb_wire_flag(row, "isTeam");
        for (const tr_tank *tank = view->tanks; tank < view->tanks + view->tank_count; tank++) {
            if (of_team == (tank->team_id != 0) &&
                trb_wire_int(row, "id") == (of_team ? tank->team_id : tank->id)) {
                view->sides[tank->side].game_score = trb_wire_number(row, "totalScore");
            }
        }
    }
}

/* The server's own first places go by the score of single tanks. */
void tr_view_end_round(tr_view *view, const cJSON *ended)
{
    take_results(view, ended);
    bool left[TR_SIDES] = {false};
    for (const tr_tank *tank = view->tanks; tank < view->tanks + view->tank_count; tank++) {
        left[tank->side] |= tank->alive;
        view->sides[tank->side].survivors += tank->alive;
        view->sides[tank->side].deaths += !tank->alive;
    }
    view->rounds_played++;
    if (left[0] == left[1]) {
        view->draws++;
    } else {
        view->sides[left[0] ? 0 : 1].wins++;
    }
}

/* The battle */

enum { PATIENCE_MS = 60000, GLANCE_MS = 200, DIALS = 6, LARGEST_PROFILE = 1 << 16 };

static bool fail(tr_rig *rig, const char *problem)
{
    const rig_matches server = rig_log_search(rig_folder_path(&rig->server.folder, "log").text,
                                              "ERROR|Error|Exception|chrt:", NULL);
    const rig_matches booter = rig_log_search(
        rig_folder_path(&rig->server.booter_folder, "log").text, "^[^0-9[:space:]]", NULL);
    (void)tai_fail(&rig->error, TAI_ERR_SYSTEM, "%s%s%.150s%s%.*s", problem,
                   server.count > 0 ? "; the server said: " : "", server.last,
                   booter.count > 0 ? "; the booter said: " : "", (int)strcspn(booter.last, "\n"),
                   booter.last);
    return false;
}

/* NULL if it fails. */
static cJSON *next_message(tr_rig *rig)
{
    cJSON *message = NULL;
    trb_error error = {.message = "the server or a bot was silent for a minute"};
    (void)trb_link_read(rig->link, PATIENCE_MS, &message, &error);
    if (message == NULL) {
        fail(rig, error.message);
    }
    return message;
}

static cJSON *await(tr_rig *rig, const char *type)
{
    cJSON *message = next_message(rig);
    while (message != NULL && !trb_wire_is(message, type)) {
        cJSON_Delete(message);
        message = next_message(rig);
    }
    return message;
}

static bool take_control(tr_rig *rig)
{
    trb_address address;
    trb_error error;
    trb_status status = trb_address_parse(rig->server.controller_url, &address, &error);
    /* On a busy machine, Java takes longer to start than a link waits. */
    for (int dial = 0; status == TRB_OK && rig->link == NULL; dial++) {
        const trb_status opened = trb_link_open(&address, &rig->link, &error);
        status = dial < DIALS ? TRB_OK : opened;
    }
    cJSON *greeting = status == TRB_OK ? await(rig, "ServerHandshake") : NULL;
    if (greeting == NULL) {
        return status != TRB_OK && fail(rig, error.message);
    }
    cJSON *handshake = trb_wire_begin("ControllerHandshake");
    cJSON_AddStringToObject(handshake, "sessionId", trb_wire_text(greeting, "sessionId"));
    cJSON_AddStringToObject(handshake, "name", "teamai");
    cJSON_AddStringToObject(handshake, "version", "1");
    cJSON_AddStringToObject(handshake, "secret", rig->server.controller_secret);
    trb_link_write(rig->link, handshake);
    cJSON_Delete(greeting);
    return true;
}

/* Gives the folder's absolute path and its number of tanks; 0 if it fails. */
static int count_folder_tanks(tr_rig *rig, const char *name, char folder[PATH_MAX])
{
    const rig_path given = tr_bot_folder(name);
    if (realpath(given.text, folder) == NULL) {
        (void)tai_fail(&rig->error, TAI_ERR_INPUT, "%s: %s", given.text, strerror(errno));
        return 0;
    }
    char path[PATH_MAX + PATH_MAX + sizeof ".json"];
    (void)snprintf(path, sizeof path, "%s%s.json", folder, strrchr(folder, '/'));
    char *text = NULL;
    size_t length = 0;
    if (read_file(path, LARGEST_PROFILE, &text, &length, &rig->error) != TAI_OK) {
        return 0;
    }
    cJSON *profile = cJSON_Parse(text);
    const int members = cJSON_GetArraySize(trb_wire_item(profile, "teamMembers"));
    cJSON_Delete(profile);
    free(text);
    if (members > TR_MAX_TANKS / TR_SIDES) {
        (void)tai_fail(&rig->error, TAI_ERR_INPUT, "%s has more than %d members", path,
                       TR_MAX_TANKS / TR_SIDES);
        return 0;
    }
    return members > 0 ? members : 1;
}

static tr_tank *find_tank(tr_view *view, const cJSON *bot)
{
    for (int i = 0; i < view->tank_count; i++) {
        if (strcmp(view->tanks[i].session, trb_wire_text(bot, "sessionId")) == 0) {
            return &view->tanks[i];
        }
    }
    return NULL;
}

/* NULL if it fails, which is at once if a bot cannot start. */
static cJSON *await_bots(tr_rig *rig)
{
    trb_error error = {.message = "the server or a bot was silent for a minute"};
    bool lost = false;
    for (int waited_ms = 0; waited_ms < PATIENCE_MS;) {
        cJSON *message = NULL;
        if (trb_link_read(rig->link, GLANCE_MS, &message, &error) != TRB_OK) {
            break;
        }
        if (trb_wire_is(message, "BotListUpdate")) {
            return message;
        }
        /* One glance later, so that the booter has passed on the bot's last words. */
        if (lost) {
            (void)snprintf(error.message, sizeof error.message, "a bot ended before the battle");
            cJSON_Delete(message);
            break;
        }
        lost = tr_server_lost_bot(&rig->server);
        waited_ms += message == NULL ? GLANCE_MS : 0;
        cJSON_Delete(message);
    }
    fail(rig, error.message);
    return NULL;
}

/* The sides boot one after the other, so whoever is new is on this one, whatever its name. */
static bool boot_side(tr_rig *rig, int side, int size, cJSON *addresses)
{
    tr_view *view = &rig->view;
    for (const int wanted = view->tank_count + size; view->tank_count < wanted;) {
        cJSON *list = await_bots(rig);
        if (list == NULL) {
            return false;
        }
        const cJSON *bot = NULL;
        cJSON_ArrayForEach(bot, trb_wire_item(list, "bots"))
        {
            if (find_tank(view, bot) == NULL && view->tank_count < wanted) {
                tr_tank *tank = &view->tanks[view->tank_count++];
                *tank = (tr_tank){.side = side, .port = trb_wire_int(bot, "port")};
                (void)snprintf(tank->name, sizeof tank->name, "%s", trb_wire_text(bot, "name"));
                (void)snprintf(tank->session, sizeof tank->session, "%s",
                               trb_wire_text(bot, "sessionId"));
                cJSON *address = cJSON_CreateObject();
                cJSON_AddStringToObject(address, "host", trb_wire_text(bot, "host"));
                cJSON_AddNumberToObject(address, "port", tank->port);
                cJSON_AddItemToArray(addresses, address);
            }
        }
        cJSON_Delete(list);
    }
    return true;
}

static int or_else(int value, int fallback)
{
    return value > 0 ? value : fallback;
}

static void add_setup(cJSON *start, const tr_rig_def *def, int tanks)
{
    const struct {
        const char *key, *lock;
        double value;
    } settings[] = {
        {"arenaWidth", "isArenaWidthLocked", or_else(def->width, 800)},
        {"arenaHeight", "isArenaHeightLocked", or_else(def->height, 600)},
        {"minNumberOfParticipants", "isMinNumberOfParticipantsLocked", tanks},
        {"maxNumberOfParticipants", "isMaxNumberOfParticipantsLocked", tanks},
        {"numberOfRounds", "isNumberOfRoundsLocked", or_else(def->rounds, 1)},
        {"gunCoolingRate", "isGunCoolingRateLocked", 0.1},
        {"maxInactivityTurns", "isMaxInactivityTurnsLocked", 450},
        {"turnTimeout", "isTurnTimeoutLocked", 1000.0 * or_else(def->turn_timeout_ms, 250)},
        {"readyTimeout", "isReadyTimeoutLocked", 1000.0 * PATIENCE_MS / 2}};
    cJSON *setup = cJSON_AddObjectToObject(start, "gameSetup");
    cJSON_AddStringToObject(setup, "gameType",
                            def->game_type != NULL ? def->game_type : TRB_GAME_CLASSIC);
    cJSON_AddNumberToObject(setup, "defaultTurnsPerSecond", or_else(def->tps, -1));
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        cJSON_AddNumberToObject(setup, settings[i].key, settings[i].value);
        cJSON_AddBoolToObject(setup, settings[i].lock, false);
    }
}

bool tr_rig_open(tr_rig *rig, const tr_rig_def *def)
{
    *rig = (tr_rig){.debugging = def->debugging};
    char folders[TR_SIDES][PATH_MAX];
    int sizes[TR_SIDES];
    bool fine = tr_server_check(&rig->error) == TAI_OK;
    for (int side = 0; side < TR_SIDES && fine; side++) {
        sizes[side] = count_folder_tanks(rig, def->folders[side], folders[side]);
        fine = sizes[side] > 0;
    }
    fine = fine &&
           tr_server_start(&rig->server, def->tps, def->initial_positions, &rig->error) == TAI_OK &&
           take_control(rig);
    cJSON *start = trb_wire_begin("StartGame");
    cJSON *addresses = cJSON_AddArrayToObject(start, "botAddresses");
    for (int side = 0; side < TR_SIDES && fine; side++) {
        fine =
            tr_server_boot(&rig->server, folders[side], def->environment, &rig->error) == TAI_OK &&
            boot_side(rig, side, sizes[side], addresses);
    }
    if (!fine) {
        cJSON_Delete(start);
        return false;
    }
    add_setup(start, def, rig->view.tank_count);
    trb_link_write(rig->link, start);
    return true;
}

static void learn_ids(tr_rig *rig, const cJSON *started)
{
    const cJSON *participant = NULL;
    cJSON_ArrayForEach(participant, trb_wire_item(started, "participants"))
    {
        tr_tank *tank = find_tank(&rig->view, participant);
        if (tank == NULL) {
            continue;
        }
        tank->id = trb_wire_int(participant, "id");
        tank->team_id = trb_wire_int(participant, "teamId");
        if (rig->debugging) {
            cJSON *policy = trb_wire_begin("BotPolicyUpdate");
            cJSON_AddNumberToObject(policy, "botId", tank->id);
            cJSON_AddBoolToObject(policy, "debuggingEnabled", true);
            trb_link_write(rig->link, policy);
        }
    }
}

static void count_skips(tr_rig *rig)
{
    tr_view *view = &rig->view;
    for (int side = 0; side < TR_SIDES; side++) {
        view->sides[side].skipped_turns = 0;
    }
    for (const tr_tank *tank = view->tanks; tank < view->tanks + view->tank_count; tank++) {
        view->sides[tank->side].skipped_turns +=
            tr_relay_find(rig->server.relay, tank->port).skipped_turns;
    }
}

/* Unlike a bot, a controller gets its messages in order: they are broadcast from the game's thread.
 */
bool tr_rig_step(tr_rig *rig)
{
    while (!rig->over && rig->error.status == TAI_OK) {
        cJSON *message = next_message(rig);
        count_skips(rig);
        if (trb_wire_is(message, "TickEventForObserver")) {
            cJSON_Delete(rig->tick);
            rig->tick = message;
            tr_view_take_tick(&rig->view, message);
            return true;
        }
        if (trb_wire_is(message, "GameStartedEventForObserver")) {
            learn_ids(rig, message);
        } else if (trb_wire_is(message, "RoundEndedEventForObserver")) {
            tr_view_end_round(&rig->view, message);
        } else if (trb_wire_is(message, "GameAbortedEvent")) {
            fail(rig, "the server aborted the game");
        }
        rig->over = trb_wire_is(message, "GameEndedEventForObserver");
        cJSON_Delete(message);
    }
    return false;
}

pid_t tr_rig_process(const tr_rig *rig, const tr_tank *tank)
{
    return tr_server_bot_process(&rig->server, tank->port);
}

void tr_rig_close(tr_rig *rig)
{
    trb_link_close(rig->link);
    cJSON_Delete(rig->tick);
    tr_server_stop(&rig->server);
    rig->link = NULL;
    rig->view.tick = rig->tick = NULL;
}

#include "shooter/plugin.h"

#include "common/files.h"
#include "common/survey_cache.h"
#include "shooter/safe_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static void (*observer)(const plugin_event *event);

void plugin_set_observer(void (*observe)(const plugin_event *event))
{
    observer = observe;
}

void plugin_notify(plugin_event event)
{
    if (observer != NULL) {
        observer(&event);
    }
}

void plugin_note(const plugin *self, const char *format, ...)
{
    char line[2 * TAI_MESSAGE_SIZE] = "teamai: ";
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line + used, sizeof line - used, format, arguments);
    va_end(arguments);
    self->game.print(self->game.user, line);
}

const char *plugin_game_library(const plugin *self)
{
    return self->settings.game_library;
}

void plugin_seed_game(const plugin *self)
{
    if (self->settings.seed_is_fixed) {
        srand((unsigned)self->settings.seed);
    }
}

tai_world *plugin_world(const plugin *self)
{
    return self->world;
}

uint64_t plugin_now_ms(const plugin *self)
{
    return self->now_ms;
}

tai_team_info plugin_team(const plugin *self, tai_team team)
{
    tai_team_info info = {.size = sizeof info};
    (void)tai_team_get(self->world, team, &info);
    return info;
}

tai_player_info plugin_player(const plugin *self, tai_player_id id)
{
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(self->world, id, &info);
    return info;
}

/* Team sizes and rosters */

/* Gives the world `sizes`, or those that the game has made of them. */
static void apply_sizes(plugin *self)
{
    for (int team = 0; team < self->bot_teams; team++) {
        const int size =
            self->balance.resized[team] ? self->balance.sizes[team] : self->sizes[team];
        (void)tai_team_set_fill(self->world, (tai_team)team, self->has_rosters ? size : 0);
        const int limit = self->balance.limits[team];
        if (self->balance.limited[team] && plugin_team(self, (tai_team)team).wanted_size > limit) {
            (void)tai_team_set_fill(self->world, (tai_team)team, limit);
        }
    }
}

void plugin_set_size(plugin *self, tai_team team, int size)
{
    self->sizes[team] = size;
    self->balance.resized[team] = false;
    self->balance.refusals = 0;
    self->balance.paused_until_ms = 0;
    apply_sizes(self);
}

void plugin_save_sizes(const plugin *self, char text[TAI_NAME_SIZE])
{
    const int *sizes = self->sizes;
    (void)snprintf(text, TAI_NAME_SIZE, "%d %d %d %d", sizes[0], sizes[1], sizes[2], sizes[3]);
}

void plugin_restore_sizes(plugin *self, const char *text)
{
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        char *end = NULL;
        const long size = strtol(text, &end, 10);
        if (end != text && size >= TAI_FILL_ROSTER && size <= TAI_MAX_TEAM_SIZE) {
            self->sizes[team] = (int)size;
        }
        text = end;
    }
    apply_sizes(self);
}

static void apply_rosters(plugin *self)
{
    for (int team = 0; team < self->bot_teams; team++) {
        (void)tai_team_set_roster(self->world, (tai_team)team,
                                  plugin_roster_for(&self->rosters, (tai_team)team));
    }
    apply_sizes(self);
}

void plugin_set_bot_teams(plugin *self, int bot_teams)
{
    for (int team = bot_teams; team < self->bot_teams; team++) {
        (void)tai_team_set_fill(self->world, (tai_team)team, 0);
        (void)tai_team_set_roster(self->world, (tai_team)team, NULL);
    }
    self->bot_teams = bot_teams;
    apply_rosters(self);
}

static void find_foreign_name(void *user, const tai_roster_value *value)
{
    if (strcmp(value->section, "bot") == 0 && !safe_text_is_ascii(value->subject)) {
        safe_text_copy(user, TAI_NAME_SIZE, value->subject);
    }
}

static void warn_of_foreign_names(const plugin *self)
{
    char shown[TAI_NAME_SIZE] = "";
    for (tai_team team = TAI_TEAM_RED; (int)team < TAI_MAX_TEAMS; team++) {
        tai_roster_describe(plugin_roster_for(&self->rosters, team), NULL, NULL, find_foreign_name,
                            shown);
    }
    if (shown[0] != '\0') {
        plugin_note(self, "a bot's name will show as \"%s\": this game has only ASCII", shown);
    }
}

tai_status plugin_reload(plugin *self, tai_error *error)
{
    plugin_rosters fresh;
    const tai_status status = plugin_rosters_read(&fresh, &self->settings, error);
    if (status != TAI_OK) {
        return status;
    }
    plugin_rosters old = self->rosters;
    self->rosters = fresh;
    self->has_rosters = true;
    self->balance = (plugin_balance){0};
    apply_rosters(self);
    plugin_rosters_free(&old);
    warn_of_foreign_names(self);
    return TAI_OK;
}

/* Giving way when the game moves, refuses or removes bots, so that fill never fights it */

enum {
    FIRST_PAUSE_MS = 10000,
    SHORT_PAUSES = 4, /* the first few pauses do not grow, since the cause may soon pass */
    PAUSE_DOUBLINGS = 6,
    CALM_MS = 600000, /* after this long without a refusal or kick, pauses start short again */
    FIRST_RETRY_MS = 3000,
    RETRY_DOUBLINGS = 3,
    WORTH_TELLING = 3 /* times in a row */
};

static int min_int(int a, int b)
{
    return a < b ? a : b;
}

static int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* True only at the first call. */
static bool once(bool *told)
{
    const bool first = !*told;
    *told = true;
    return first;
}

/* Notes a change of team. Call it before the slot shows the new team. */
static void note_move(plugin *self, const plugin_slot *slot, tai_team to)
{
    if (slot->team != to && slot->team != TAI_TEAM_NONE && to != TAI_TEAM_NONE) {
        self->balance.gains[slot->team]--;
        self->balance.gains[to]++;
        self->balance.bot_moved |= slot->is_bot;
    }
}

/* The size at which fill leaves the team alone, now that it has gained that many players. */
static int size_after(const plugin *self, tai_team team, int gain)
{
    const tai_team_info info = plugin_team(self, team);
    const int present = info.bot_count + info.human_count;
    /* On a full server a team is below its size, and must not go on asking for more. */
    const int size = self->free_slots > 0 ? max_int(info.wanted_size + gain, present) : present;
    return min_int(size, TAI_MAX_TEAM_SIZE);
}

/* If the game has moved a bot since the last step, the teams keep the sizes that it gave them.
 * Humans who moved along with a bot were moved by the game too, as when it swaps the sides. */
static void accept_moves(plugin *self)
{
    plugin_balance *balance = &self->balance;
    bool resized = false;
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        if (balance->bot_moved && balance->gains[team] != 0) {
            balance->sizes[team] = size_after(self, (tai_team)team, balance->gains[team]);
            balance->resized[team] = resized = true;
        }
        balance->gains[team] = 0;
    }
    balance->bot_moved = false;
    if (!resized) {
        return;
    }
    apply_sizes(self);
    if (once(&balance->told_of_move)) {
        plugin_note(self, "the game moved a bot to another team; its sizes stand for this map");
    }
}

void plugin_limit_team(plugin *self, tai_team team, int limit)
{
    plugin_balance *balance = &self->balance;
    if (!balance->limited[team] || balance->limits[team] != limit) {
        balance->limited[team] = true;
        balance->limits[team] = limit;
        apply_sizes(self);
    }
}

/* Is it too soon to offer the game another bot? */
static bool is_fill_paused(const plugin *self)
{
    return self->now_ms < self->balance.paused_until_ms;
}

static void pause_fill(plugin *self)
{
    plugin_balance *balance = &self->balance;
    if (is_fill_paused(self)) {
        return;
    }
    if (self->now_ms > balance->paused_until_ms + CALM_MS) {
        balance->refusals = 0;
    }
    const int doublings = min_int(max_int(++balance->refusals - SHORT_PAUSES, 0), PAUSE_DOUBLINGS);
    balance->paused_until_ms = self->now_ms + ((uint64_t)FIRST_PAUSE_MS << doublings);
}

/* The game would not let that bot connect. */
static void note_refusal(plugin *self, const char *name)
{
    pause_fill(self);
    if (once(&self->balance.told_of_refusal)) {
        plugin_note(self, "the game refused %s; bots will try again in %d s, then ever less often",
                    name, FIRST_PAUSE_MS / 1000);
    }
}

void plugin_report_kick(plugin *self)
{
    pause_fill(self);
    if (self->balance.refusals >= WORTH_TELLING && once(&self->balance.told_of_kicks)) {
        plugin_note(self, "the game keeps removing bots, so they will return ever less often");
    }
}

uint32_t plugin_report_team_refusal(plugin *self, int slot, int count)
{
    const plugin_slot *bot = &self->slots[slot];
    if (count >= WORTH_TELLING && once(&self->balance.told_of_wait)) {
        plugin_note(self, "the game keeps %s off the %s team; it will wait for a place", bot->name,
                    tai_team_colour(bot->team));
    }
    return (uint32_t)FIRST_RETRY_MS << min_int(max_int(count - 1, 0), RETRY_DOUBLINGS);
}

/* Slots */

const plugin_slot *plugin_slot_at(const plugin *self, int slot)
{
    return &self->slots[slot];
}

int plugin_slot_of(const plugin *self, tai_player_id id)
{
    for (int slot = 0; slot < self->slot_count && id.bits != 0; slot++) {
        if (self->slots[slot].id.bits == id.bits) {
            return slot;
        }
    }
    return -1;
}

void plugin_set_player(plugin *self, int slot, const char *name, tai_team team)
{
    plugin_slot *taken = &self->slots[slot];
    if (taken->id.bits == 0) {
        char safe[TAI_NAME_SIZE];
        safe_text_copy(safe, sizeof safe, name);
        const tai_player_def def = {.size = sizeof def, .team = team, .name = safe};
        (void)tai_player_add(self->world, &def, &taken->id, NULL);
    } else {
        note_move(self, taken, team);
        (void)tai_player_set_team(self->world, taken->id, team);
    }
    taken->team = team;
    if (name != taken->name) {
        (void)snprintf(taken->name, sizeof taken->name, "%s", name);
    }
}

void plugin_clear_slot(plugin *self, int slot)
{
    (void)tai_player_remove(self->world, self->slots[slot].id);
    self->slots[slot] = (plugin_slot){.team = TAI_TEAM_NONE};
}

static bool is_shown(const plugin *self, const char *name)
{
    for (int slot = 0; slot < self->slot_count; slot++) {
        if (strcmp(self->slots[slot].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* Makes the name unique: one that differs from another only past the game's limit ends in a digit
 * instead. A final space is removed, since nobody could type it. */
static void tell_apart(const plugin *self, char *name)
{
    char *last = name + strlen(name) - 1;
    while (*last == ' ') {
        *last-- = '\0';
    }
    for (char digit = '2'; digit <= '9' && is_shown(self, name); digit++) {
        *last = digit;
    }
}

bool plugin_spawn_bot(plugin *self, tai_player_id id)
{
    const tai_player_info bot = plugin_player(self, id);
    const size_t tag = strlen(PLUGIN_BOT_TAG);
    plugin_slot made = {.id = id, .is_bot = true, .team = bot.team, .name = PLUGIN_BOT_TAG};
    safe_text_copy(made.name + tag, self->game.name_size - tag, bot.name);
    tell_apart(self, made.name);

    const int slot = self->game.add_bot(self->game.user, bot.team, made.name);
    if (slot >= 0) {
        plugin_clear_slot(self, slot);
        self->slots[slot] = made;
        self->free_slots--;
        return true;
    }
    note_refusal(self, made.name);
    (void)tai_player_remove(self->world, id);
    return false;
}

void plugin_remove_bot(plugin *self, int slot)
{
    self->game.remove_bot(self->game.user, slot);
    plugin_clear_slot(self, slot);
    self->free_slots++;
}

/* Team chat, at the pace that the game allows each player */

static chat_voice voice(void *user, int slot)
{
    const plugin *self = user;
    const plugin_slot *taken = &self->slots[slot];
    const bool rested = self->now_ms >= self->chat.silent_until_ms[slot];
    return taken->is_bot ? (chat_voice){taken->id, taken->team, rested ? CHAT_LONGEST_LINE : 0}
                         : (chat_voice){0};
}

static void say(void *user, int slot, const char *line)
{
    plugin *self = user;
    char safe[TAI_TEXT_SIZE];
    safe_text_copy(safe, sizeof safe, line);
    self->chat.silent_until_ms[slot] = self->now_ms + self->game.chat_gap_ms;
    self->game.say(self->game.user, slot, safe);
}

static chat_room room_of(plugin *self)
{
    return (chat_room){self->world, self->now_ms, self->game.chat_gap_ms, self->slot_count, self,
                       voice,       say};
}

/* Takes a reply or a remark. */
static void queue_chat(plugin *self, const tai_event *event)
{
    const chat_room room = room_of(self);
    if (event->kind == TAI_EVENT_REPLY) {
        tai_chat_pacer_reply(&self->chat.pacer, &room, event);
    } else if (plugin_team(self, event->team).human_count > 0) {
        /* With nobody to read it, a remark would only fill the server's log. */
        tai_chat_pacer_remark(&self->chat.pacer, &room, event);
    }
}

/* Says the waiting replies that the server will now accept. */
static void send_chat(plugin *self)
{
    const chat_room room = room_of(self);
    tai_chat_pacer_speak(&self->chat.pacer, &room);
}

void plugin_plain_order(char *out, size_t size, const char *line)
{
    const size_t tag = strlen(PLUGIN_BOT_TAG);
    size_t used = 0;
    while (*line != '\0' && used + 1 < size) {
        if (strncasecmp(line, PLUGIN_BOT_TAG, tag) == 0) {
            line += tag;
        } else if (*line == '"') {
            line++;
        } else {
            out[used++] = *line++;
        }
    }
    out[used] = '\0';
}

const char *plugin_hear(plugin *self, int slot, const char *line)
{
    const plugin_slot *speaker = &self->slots[slot];
    if (speaker->team == TAI_TEAM_NONE || plugin_team(self, speaker->team).bot_count == 0) {
        return "You have no bots on your team.";
    }
    char order[TAI_MESSAGE_SIZE];
    plugin_plain_order(order, sizeof order, line);
    const tai_status heard = tai_player_say(self->world, speaker->id, order);
    tai_recorder_chat(record_file_recorder(self->recording.file), speaker->id, order, heard);
    return heard == TAI_ERR_NOT_AN_ORDER ? "That is not an order. Try: order help" : NULL;
}

/* Recording, which can start in mid-map and never overwrites another */

static void note(void *user, const char *line)
{
    plugin_note(user, "%s", line);
}

static bool is_taken(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* The server reloads the plug-in for some map changes, and each load starts a recording. Servers
 * that start together may also race for one name. */
static tai_status open_unused(record_file_def def, char *path, size_t size, record_file **file,
                              tai_error *error)
{
    const char *wanted = def.path;
    const char *dot = strrchr(wanted, '.');
    const char *ending = dot != NULL && strchr(dot, '/') == NULL ? dot : strchr(wanted, '\0');
    (void)snprintf(path, size, "%s", wanted);
    def.path = path;
    for (int number = 2;; number++) {
        const tai_status status =
            is_taken(path) ? TAI_ERR_REFUSED : record_file_open(&def, file, error);
        if (status != TAI_ERR_REFUSED) {
            return status;
        }
        (void)snprintf(path, size, "%.*s-%d%s", (int)(ending - wanted), wanted, number, ending);
    }
}

void plugin_recording_start(plugin *self, const char *path)
{
    char unused[3 * PLUGIN_PATH_SIZE];
    const record_file_def def = {.path = path,
                                 .host = self->game.name,
                                 .note = note,
                                 .user = self,
                                 .chat = self->settings.chat};
    record_file *file = NULL;
    tai_error error;
    if (open_unused(def, unused, sizeof unused, &file, &error) != TAI_OK) {
        plugin_note(self, "%s", error.message);
        return;
    }
    plugin_recording_stop(self);
    self->recording.file = file;
    if (strcmp(unused, path) != 0) {
        plugin_note(self, "%s is taken, and stays as it is", path);
    }
    plugin_note(self, "recording to %s", unused);
    if (self->map[0] != '\0') {
        record_file_begin_map(file, self->world, NULL);
    }
}

void plugin_recording_set_chat(plugin *self, const char *choice)
{
    if (choice[0] != '\0' && !recorded_chat_find(choice, &self->settings.chat)) {
        plugin_note(self, "record-chat takes orders or all");
        return;
    }
    record_file_set_chat(self->recording.file, self->settings.chat);
    plugin_note(self, "recordings hold %s",
                self->settings.chat == TAI_RECORD_ALL_CHAT
                    ? "all team chat"
                    : "only the orders among humans' team chat");
}

static void record_new_map(plugin *self)
{
    record_file_begin_map(self->recording.file, self->world, NULL);
}

void plugin_recording_stop(plugin *self)
{
    if (self->recording.file != NULL) {
        (void)record_file_close(self->recording.file);
        self->recording.file = NULL;
        plugin_note(self, "the recording has ended; in a shell, `teamai replay FILE` shows it");
    }
}

static void free_recording(plugin *self)
{
    plugin_recording_stop(self);
}

/* Navigation */

static void take_graph(void *user, const tai_graph_def *graph)
{
    (void)graph;
    plugin *self = user;
    if (self->survey == PLUGIN_SURVEYING) {
        plugin_note(self, "the survey of %s is done", self->map);
    }
    self->survey = PLUGIN_SURVEYED;
}

static size_t load_cache(void *user, const char *name, void *bytes, size_t capacity)
{
    return survey_cache_load(((plugin *)user)->settings.cache_folder, name, bytes, capacity);
}

static tai_status save_cache(void *user, const char *name, const void *bytes, size_t size,
                             tai_error *error)
{
    return survey_cache_save(((plugin *)user)->settings.cache_folder, name, bytes, size, error);
}

tai_nav3d_def plugin_survey_def(plugin *self)
{
    return (tai_nav3d_def){.size = sizeof(tai_nav3d_def),
                           .world = self->world,
                           .repeatable = self->settings.seed_is_fixed,
                           .user = self,
                           .load_cache = load_cache,
                           .save_cache = save_cache,
                           .show_graph = take_graph};
}

tai_nav3d_progress plugin_survey_progress(const tai_nav3d *nav)
{
    tai_nav3d_progress progress = {.size = sizeof progress};
    (void)tai_nav3d_get_progress(nav, &progress);
    return progress;
}

static void announce(const plugin *self)
{
    tai_error error;
    const bool kept = write_file_make_folder(self->settings.cache_folder, &error) == TAI_OK;
    plugin_note(self, "surveying %s%s; until that is done, bots know only some ways", self->map,
                kept ? ", once" : "");
    if (!kept) {
        plugin_note(self, "the survey will not be kept: %s", error.message);
    }
}

void plugin_survey(plugin *self, tai_nav3d *nav, uint32_t effort)
{
    const bool at_once = self->settings.seed_is_fixed;
    if (self->survey == PLUGIN_UNSURVEYED && !at_once && plugin_survey_progress(nav).surveying) {
        self->survey = PLUGIN_SURVEYING;
        announce(self);
    }
    do {
        tai_error error;
        if (tai_nav3d_work(nav, effort, &error) != TAI_OK) {
            plugin_note(self, "%s", error.message);
        }
    } while (at_once && !plugin_survey_progress(nav).complete);
}

/* Starting, maps and steps */

plugin *plugin_create(const plugin_game *game, const char *mod_folder)
{
    plugin *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->game = *game;
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        self->sizes[team] = TAI_FILL_ROSTER;
    }
    tai_error error;
    if (plugin_settings_read(&self->settings, mod_folder, &error) != TAI_OK) {
        plugin_note(self, "%s", error.message);
    }
    if (plugin_reload(self, &error) != TAI_OK) {
        plugin_note(self, "%s; no bots until it is fixed and reloaded", error.message);
    }
    return self;
}

void plugin_destroy(plugin *self)
{
    if (self == NULL) {
        return;
    }
    free_recording(self);
    tai_world_destroy(self->world);
    plugin_rosters_free(&self->rosters);
    free(self->chat.silent_until_ms);
    free(self->slots);
    free(self);
}

tai_status plugin_start(plugin *self, tai_world_def def, int bot_teams, tai_error *error)
{
    self->slots = calloc((size_t)def.max_players, sizeof *self->slots);
    self->chat.silent_until_ms = calloc((size_t)def.max_players, sizeof(uint64_t));
    if (self->slots == NULL || self->chat.silent_until_ms == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for %d players", def.max_players);
    }
    def.seed = self->settings.seed;
    const tai_status status = tai_world_create(&def, &self->world, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_technique_add(self->world, "diving", NULL);
    self->slot_count = def.max_players;
    for (int slot = 0; slot < self->slot_count; slot++) {
        plugin_clear_slot(self, slot);
    }
    self->bot_teams = bot_teams;
    apply_rosters(self);
    if (self->settings.recording[0] != '\0') {
        plugin_recording_start(self, self->settings.recording);
    }
    return TAI_OK;
}

tai_status plugin_set_map(plugin *self, const char *name, const char *mode, tai_error *error)
{
    (void)snprintf(self->map, sizeof self->map, "%s", name);
    (void)snprintf(self->mode, sizeof self->mode, "%s", mode);
    const tai_status status = tai_world_set_map(self->world, name, mode, error);
    self->survey = PLUGIN_UNSURVEYED;
    self->item_refused = false;
    self->balance = (plugin_balance){0};
    apply_sizes(self);
    record_new_map(self);
    plugin_notify((plugin_event){.kind = PLUGIN_NEW_MAP});
    return status;
}

bool plugin_add_item(plugin *self, const tai_item_def *def, tai_item_id *id)
{
    tai_error error;
    const bool added = tai_item_add(self->world, def, id, &error) == TAI_OK;
    if (!added && !self->item_refused) {
        self->item_refused = true;
        plugin_note(self, "bots ignore some items on %s: %s", self->map, error.message);
    }
    return added;
}

static void handle(plugin *self, const tai_event *event)
{
    const int slot = plugin_slot_of(self, event->player);
    tai_recorder_event(record_file_recorder(self->recording.file), event);
    if (event->kind == TAI_EVENT_BOT_ADDED) {
        plugin_spawn_bot(self, event->player);
    } else if (event->kind == TAI_EVENT_BOT_REMOVED && slot >= 0) {
        plugin_remove_bot(self, slot);
    } else if (event->kind == TAI_EVENT_REPLY || event->kind == TAI_EVENT_REMARK) {
        queue_chat(self, event);
    } else if (event->kind == TAI_EVENT_WARNING && (slot < 0 || self->survey == PLUGIN_SURVEYED)) {
        plugin_note(self, "warning: %s", event->text);
    }
}

void plugin_step(plugin *self, uint32_t elapsed_ms, int free_slots)
{
    self->now_ms += elapsed_ms;
    self->free_slots = free_slots;
    accept_moves(self);
    int limit = free_slots > 0 && is_fill_paused(self) ? 0 : free_slots;
    for (int slot = 0; slot < self->slot_count; slot++) {
        limit += self->slots[slot].is_bot;
    }
    tai_world_set_bot_limit(self->world, limit);
    tai_world_step(self->world, elapsed_ms);
    tai_recorder_step(record_file_recorder(self->recording.file), elapsed_ms);

    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(self->world, &event)) {
        handle(self, &event);
    }
    send_chat(self);
}

void plugin_report_kill(plugin *self, int victim, int killer)
{
    const tai_player_id by = killer >= 0 ? self->slots[killer].id : (tai_player_id){0};
    (void)tai_player_report_kill(self->world, self->slots[victim].id, by);
    tai_recorder_kill(record_file_recorder(self->recording.file), self->slots[victim].id, by);
}

void plugin_report_match(plugin *self, const tai_match_facts *facts)
{
    memcpy(self->scores, facts->score, sizeof self->scores);
    (void)tai_match_report(self->world, facts);
    plugin_notify((plugin_event){.kind = PLUGIN_MATCH_REPORTED});
}

static void print_scores(const plugin *self)
{
    for (tai_team team = TAI_TEAM_RED; (int)team < TAI_MAX_TEAMS; team++) {
        const tai_team_info info = plugin_team(self, team);
        if (info.bot_count + info.human_count > 0) {
            plugin_note(self, "result %s score=%d", tai_team_colour(team), self->scores[team]);
        }
    }
}

bool plugin_end_run(const plugin *self, float limit_s)
{
    const bool over = limit_s > 0.0F && (double)self->now_ms >= 1000.0 * (double)limit_s;
    if (over && observer != NULL) {
        plugin_notify((plugin_event){.kind = PLUGIN_RUN_ENDS});
    } else if (over) {
        print_scores(self);
    }
    return over;
}

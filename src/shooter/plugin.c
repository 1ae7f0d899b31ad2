#include "shooter/safe_text.h"
#include "shooter/state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
    plugin_recording_free(self);
    tai_world_destroy(self->world);
    plugin_rosters_free(&self->rosters);
    free(self->chat.silent_until_ms);
    free(self->seats);
    free(self);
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

void plugin_apply_sizes(plugin *self)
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

static void apply_rosters(plugin *self)
{
    for (int team = 0; team < self->bot_teams; team++) {
        (void)tai_team_set_roster(self->world, (tai_team)team,
                                  plugin_roster_for(&self->rosters, (tai_team)team));
    }
    plugin_apply_sizes(self);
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

tai_status plugin_start(plugin *self, tai_world_def def, int bot_teams, tai_error *error)
{
    self->seats = calloc((size_t)def.max_players, sizeof *self->seats);
    self->chat.silent_until_ms = calloc((size_t)def.max_players, sizeof(uint64_t));
    if (self->seats == NULL || self->chat.silent_until_ms == NULL) {
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for %d players", def.max_players);
    }
    def.seed = self->settings.seed;
    const tai_status status = tai_world_create(&def, &self->world, error);
    if (status != TAI_OK) {
        return status;
    }
    self->seat_count = def.max_players;
    for (int seat = 0; seat < self->seat_count; seat++) {
        plugin_vacate(self, seat);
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
    plugin_apply_sizes(self);
    plugin_recording_new_map(self);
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
    const int seat = plugin_seat_of(self, event->player);
    recorder_event(self->recording.file, event);
    if (event->kind == TAI_EVENT_BOT_ADDED) {
        plugin_embody(self, event->player);
    } else if (event->kind == TAI_EVENT_BOT_REMOVED && seat >= 0) {
        plugin_dismiss(self, seat);
    } else if (event->kind == TAI_EVENT_REPLY || event->kind == TAI_EVENT_REMARK) {
        plugin_chat_take(self, event);
    } else if (event->kind == TAI_EVENT_WARNING && (seat < 0 || self->survey == PLUGIN_SURVEYED)) {
        plugin_note(self, "warning: %s", event->text);
    }
}

void plugin_step(plugin *self, uint32_t elapsed_ms, int free_seats)
{
    self->now_ms += elapsed_ms;
    self->free_seats = free_seats;
    plugin_balance_settle(self);
    int limit = free_seats > 0 && plugin_balance_is_paused(self) ? 0 : free_seats;
    for (int seat = 0; seat < self->seat_count; seat++) {
        limit += self->seats[seat].is_bot;
    }
    tai_world_set_bot_limit(self->world, limit);
    tai_world_step(self->world, elapsed_ms);
    recorder_step(self->recording.file, elapsed_ms);

    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(self->world, &event)) {
        handle(self, &event);
    }
    plugin_chat_speak(self);
}

void plugin_report_kill(plugin *self, int victim, int killer)
{
    const tai_player_id by = killer >= 0 ? self->seats[killer].id : (tai_player_id){0};
    (void)tai_player_report_kill(self->world, self->seats[victim].id, by);
    recorder_kill(self->recording.file, self->seats[victim].id, by);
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

const char *plugin_hear(plugin *self, int seat, const char *line)
{
    const plugin_seat *speaker = &self->seats[seat];
    if (speaker->team == TAI_TEAM_NONE || plugin_team(self, speaker->team).bot_count == 0) {
        return "You have no bots on your team.";
    }
    char order[TAI_MESSAGE_SIZE];
    plugin_plain_order(order, sizeof order, line);
    return recorder_say(self->recording.file, self->world, speaker->id, order) ==
                   TAI_ERR_NOT_AN_ORDER
               ? "That is not an order. Try: order help"
               : NULL;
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
    plugin_apply_sizes(self);
}

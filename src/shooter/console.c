/* The `teamai` console command. */
#include "shooter/plugin.h"
#include "shooter/safe_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* What `status` and `why` print */

typedef struct text_line {
    char text[TAI_MESSAGE_SIZE];
} text_line;

static void add_item(text_line *list, const char *item)
{
    const size_t used = strlen(list->text);
    (void)snprintf(list->text + used, sizeof list->text - used, "%s%.200s", used > 0 ? "; " : "",
                   item);
}

static void add_setting(void *user, const tai_roster_value *value)
{
    if (strcmp(value->section, "team") != 0 ||
        (value->type != TAI_ROSTER_NUMBER && value->text[0] == '\0')) {
        return;
    }
    char number[TAI_NAME_SIZE];
    char source[TAI_NAME_SIZE];
    char item[TAI_MESSAGE_SIZE];
    (void)snprintf(number, sizeof number, "%g", value->number);
    (void)snprintf(source, sizeof source, " (line %d)", value->line);
    (void)snprintf(item, sizeof item, "%s = %s%s", value->key,
                   value->type == TAI_ROSTER_NUMBER ? number : value->text,
                   value->line > 0 ? source : "");
    add_item(user, item);
}

static void report_settings(const plugin *self, tai_team team)
{
    const tai_roster *roster = plugin_roster_for(&self->rosters, team);
    text_line settings = {""};
    tai_roster_describe(roster, self->mode, self->map, add_setting, &settings);
    if (self->rosters.own[team] != NULL) {
        plugin_note(self, "  %s.ini: %s", tai_team_colour(team), settings.text);
    } else {
        plugin_note(self, "  %s: %s", roster != NULL ? self->settings.roster_path : "no roster",
                    settings.text);
    }
}

/* These games' consoles garble anything but ASCII, so such a name is given as the scoreboard has
 * it. */
static const char *name_of(const plugin *self, tai_player_id id, const char *name)
{
    const int slot = plugin_slot_of(self, id);
    return slot < 0 || safe_text_is_ascii(name) ? name : self->slots[slot].name;
}

static void name_leader(const plugin *self, const tai_squad_info *squad, char name[TAI_NAME_SIZE])
{
    const tai_player_info leader = plugin_player(self, squad->leader);
    (void)snprintf(name, TAI_NAME_SIZE, "%s",
                   leader.name[0] != '\0' ? name_of(self, squad->leader, leader.name)
                                          : "the console");
}

static void report_squad(const plugin *self, const tai_squad_info *squad)
{
    text_line members = {""};
    for (tai_player_id id = squad->first_member; id.bits != 0;) {
        const tai_player_info bot = plugin_player(self, id);
        char item[TAI_TEXT_SIZE];
        (void)snprintf(item, sizeof item, "%s %s", name_of(self, id, bot.name),
                       tai_task_name(bot.task));
        add_item(&members, item);
        id = bot.next_member;
    }
    char leader[TAI_NAME_SIZE];
    name_leader(self, squad, leader);
    plugin_note(self, "  %s%s%s, led by %s: %s", tai_squad_order_name(squad->order),
                squad->objective_name[0] != '\0' ? " " : "", squad->objective_name, leader,
                members.text);
}

static const char *origin_of_size(const plugin *self, tai_team team)
{
    if (self->balance.limited[team] &&
        self->balance.limits[team] == plugin_team(self, team).wanted_size) {
        return " (all that the map has room for)";
    }
    if (self->balance.resized[team]) {
        return " (set by the game's team balance)";
    }
    return self->sizes[team] != TAI_FILL_ROSTER ? " (set at the console)" : "";
}

/* The map, and each team's settings in force, squads and tasks. */
static void print_status(const plugin *self)
{
    plugin_note(self, "%s on %s, seed %" PRIu64 "%s%s", self->mode, self->map, self->settings.seed,
                self->survey == PLUGIN_SURVEYING ? "; the map is being surveyed" : "",
                self->has_rosters ? "" : "; no bots, because the roster is bad");
    for (tai_team team = TAI_TEAM_RED; team < self->bot_teams; team++) {
        const tai_team_info info = plugin_team(self, team);
        plugin_note(self, "%s (%s): %d bots, %d humans, filling to %d%s", tai_team_colour(team),
                    info.name, info.bot_count, info.human_count, info.wanted_size,
                    origin_of_size(self, team));
        report_settings(self, team);
        tai_squad_info squad = {.size = sizeof squad, .next = info.first_squad};
        while (tai_squad_get(self->world, squad.next, &squad) == TAI_OK) {
            report_squad(self, &squad);
        }
    }
}

static tai_vec3 position_of(const plugin *self, tai_player_id id)
{
    tai_player_facts facts = {.size = sizeof facts};
    (void)tai_player_recall(self->world, id, &facts);
    return facts.position;
}

/* The reasons for the task and the squad of the bot in `slot`. */
static void print_why(const plugin *self, int slot)
{
    const tai_player_info bot = plugin_player(self, self->slots[slot].id);
    tai_squad_info squad = {.size = sizeof squad};
    (void)tai_squad_get(self->world, bot.squad, &squad);
    const tai_vec3 here = position_of(self, self->slots[slot].id);
    plugin_note(self, "%s (%s) at %.0f %.0f %.0f is %s: %s",
                name_of(self, self->slots[slot].id, bot.name), tai_team_colour(bot.team),
                (double)here.x, (double)here.y, (double)here.z, tai_task_name(bot.task),
                bot.task_reason);
    char leader[TAI_NAME_SIZE];
    name_leader(self, &squad, leader);
    const float gap =
        squad.leader.bits != 0 ? tai_distance(here, position_of(self, squad.leader)) : 0;
    plugin_note(self, "  its squad is %s, led by %s from %.0f away: %s",
                tai_squad_order_name(squad.order), leader, (double)gap, bot.squad_reason);
}

/* The verbs */

#define GAPS " \t\""

/* What follows the verb. */
typedef struct arguments {
    tai_team team; /* if one came first or last */
    const char *rest;
} arguments;

static bool is(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0;
}

static bool concerns(arguments given, tai_team team)
{
    return given.team == TAI_TEAM_NONE || given.team == team;
}

static int head_count(const plugin *self, tai_team team)
{
    const tai_team_info info = plugin_team(self, team);
    return info.bot_count + info.human_count;
}

/* Fill may not have caught up with the last command. */
static int planned_size(const plugin *self, tai_team team)
{
    const int wanted = plugin_team(self, team).wanted_size;
    const int humans = plugin_team(self, team).human_count;
    return wanted > humans ? wanted : humans;
}

static void resize(plugin *self, tai_team team, int size)
{
    plugin_set_size(self, team, size < TAI_MAX_TEAM_SIZE ? size : TAI_MAX_TEAM_SIZE);
    plugin_note(self, "the %s team fills to %d", tai_team_colour(team),
                plugin_team(self, team).wanted_size);
}

/* The slot of the bot with that name, in the roster or on the scoreboard, or of the only one whose
 * name starts so; else -1. */
static int slot_named(const plugin *self, const char *name, bool whole)
{
    const size_t tag = strlen(PLUGIN_BOT_TAG);
    name += strncasecmp(name, PLUGIN_BOT_TAG, tag) == 0 ? tag : 0;
    int found = -1;
    int count = 0;
    for (int slot = 0; slot < self->slot_count; slot++) {
        const tai_player_info bot = plugin_player(self, self->slots[slot].id);
        if (bot.is_bot && (is(bot.name, name) || is(self->slots[slot].name + tag, name))) {
            return slot;
        }
        if (bot.is_bot && !whole && strncasecmp(bot.name, name, strlen(name)) == 0) {
            found = slot;
            count++;
        }
    }
    return count == 1 ? found : -1;
}

static int find_bot(const plugin *self, const char *name)
{
    const int slot = slot_named(self, name, false);
    if (slot < 0) {
        plugin_note(self, "\"%s\" does not name one bot; `%s status` lists them", name,
                    self->game.command);
    }
    return slot;
}

static tai_team smallest_team(const plugin *self)
{
    tai_team smallest = TAI_TEAM_RED;
    for (tai_team team = TAI_TEAM_BLUE; team < self->bot_teams; team++) {
        smallest = planned_size(self, team) < planned_size(self, smallest) ? team : smallest;
    }
    return smallest;
}

/* -1 unless the text is a whole number up to the size of the largest team. */
static int count_in(const char *text)
{
    char *end = NULL;
    const long count = strtol(text, &end, 10);
    return end != text && *end == '\0' && count >= 0 && count <= TAI_MAX_TEAM_SIZE ? (int)count
                                                                                   : -1;
}

static tai_team team_to_grow(const plugin *self, arguments given)
{
    return given.team != TAI_TEAM_NONE ? given.team : smallest_team(self);
}

/* Is it allowed as a bot's name in a roster? A colour is not, since it more likely means a team
 * that is not playing. */
static bool is_fit_name(const char *name)
{
    for (tai_team team = TAI_TEAM_RED; (int)team < TAI_MAX_TEAMS; team++) {
        if (is(name, tai_team_colour(team))) {
            return false;
        }
    }
    char section[TAI_MESSAGE_SIZE];
    tai_roster *roster = NULL;
    (void)snprintf(section, sizeof section, "[bot %.*s]", TAI_NAME_SIZE, name);
    const tai_status status = tai_roster_parse(section, strlen(section), "", NULL, &roster, NULL);
    tai_roster_destroy(roster);
    return status != TAI_ERR_INPUT;
}

static void add_named(plugin *self, tai_team team, const char *name)
{
    const int size = planned_size(self, team) + 1;
    const tai_player_def def = {.size = sizeof def, .team = team, .is_bot = true, .name = name};
    tai_player_id id;
    if (slot_named(self, name, true) >= 0) {
        plugin_note(self, "%s is already playing", name);
    } else if (strlen(name) >= TAI_NAME_SIZE) {
        plugin_note(self, "a name holds at most %d bytes", TAI_NAME_SIZE - 1);
    } else if (!is_fit_name(name)) {
        plugin_note(self, "\"%s\" is neither a team in this game nor a name for a bot", name);
    } else if (tai_player_add(self->world, &def, &id, NULL) == TAI_OK &&
               plugin_spawn_bot(self, id)) {
        plugin_note(self, "added a bot called \"%s\"", name);
        resize(self, team, size);
    }
}

static void add(plugin *self, arguments given)
{
    const int count = given.rest[0] != '\0' ? count_in(given.rest) : 1;
    if (self->free_slots <= 0) {
        plugin_note(self, "no player slot is free");
    } else if (given.rest[strspn(given.rest, "+-0123456789")] != '\0') {
        add_named(self, team_to_grow(self, given), given.rest);
    } else if (count < 1 || count > self->free_slots) {
        plugin_note(self, "add takes a name, or a count from 1 to %d, the free slots",
                    self->free_slots);
    } else {
        for (int i = 0; i < count; i++) {
            const tai_team team = team_to_grow(self, given);
            resize(self, team, planned_size(self, team) + 1);
        }
    }
}

/* The largest of the given teams that has a bot, or none. */
static tai_team team_to_shrink(const plugin *self, arguments given)
{
    tai_team largest = TAI_TEAM_NONE;
    int most = 0;
    for (tai_team team = TAI_TEAM_RED; team < self->bot_teams; team++) {
        const int size = planned_size(self, team);
        if (concerns(given, team) && size > plugin_team(self, team).human_count && size >= most) {
            largest = team;
            most = size;
        }
    }
    return largest;
}

static void shrink(plugin *self, tai_team team)
{
    const int planned = planned_size(self, team);
    const int present = head_count(self, team);
    const int size = present > 0 && present < planned ? present : planned;
    resize(self, team, size > 0 ? size - 1 : 0);
}

static void resize_all(plugin *self, arguments given, int size)
{
    for (tai_team team = TAI_TEAM_RED; team < self->bot_teams; team++) {
        if (concerns(given, team)) {
            resize(self, team, size);
        }
    }
}

static void kick(plugin *self, arguments given)
{
    if (is(given.rest, "all")) {
        resize_all(self, given, 0);
    } else if (given.rest[0] != '\0') {
        const int slot = find_bot(self, given.rest);
        if (slot >= 0) {
            shrink(self, self->slots[slot].team);
            plugin_remove_bot(self, slot);
        }
    } else if (team_to_shrink(self, given) != TAI_TEAM_NONE) {
        shrink(self, team_to_shrink(self, given));
    } else {
        plugin_note(self, "there is no bot to kick");
    }
}

static void fill(plugin *self, arguments given)
{
    const int size = count_in(given.rest);
    if (is(given.rest, "roster")) {
        resize_all(self, given, TAI_FILL_ROSTER);
    } else if (size >= 0) {
        resize_all(self, given, size);
    } else {
        plugin_note(self, "fill takes a size from 0 to %d, or `roster`, not \"%s\"",
                    TAI_MAX_TEAM_SIZE, given.rest);
    }
}

static void order(plugin *self, arguments given)
{
    bool heard = false;
    char line[TAI_MESSAGE_SIZE];
    plugin_plain_order(line, sizeof line, given.rest);
    for (tai_team team = TAI_TEAM_RED; team < self->bot_teams; team++) {
        char reply[TAI_TEXT_SIZE];
        if (concerns(given, team) && plugin_team(self, team).bot_count > 0 &&
            tai_team_order(self->world, team, line, reply) != TAI_ERR_NOT_AN_ORDER) {
            plugin_note(self, "%s: %s", tai_team_colour(team), reply);
            heard = true;
        }
    }
    if (!heard) {
        plugin_note(self, "no bot takes \"%s\" as an order; try `%s order help`", given.rest,
                    self->game.command);
    }
}

static void status(plugin *self, arguments given)
{
    (void)given;
    print_status(self);
}

static void why(plugin *self, arguments given)
{
    const bool everyone = given.rest[0] == '\0';
    const int named = everyone ? -1 : find_bot(self, given.rest);
    for (int slot = 0; slot < self->slot_count; slot++) {
        const plugin_slot *each = &self->slots[slot];
        if (slot == named || (everyone && each->is_bot && concerns(given, each->team))) {
            print_why(self, slot);
        }
    }
}

static void reload(plugin *self, arguments given)
{
    (void)given;
    tai_error error;
    if (plugin_reload(self, &error) != TAI_OK) {
        plugin_note(self, "%s; nothing has changed", error.message);
    } else if (self->rosters.shared == NULL) {
        plugin_note(self, "reloaded, but there is no %s", self->settings.roster_path);
    } else {
        plugin_note(self, "reloaded the roster");
    }
}

/* The console may be remote, so it can write only in the plug-in's own folder. */
static void record(plugin *self, arguments given)
{
    char path[2 * PLUGIN_PATH_SIZE];
    char name[TAI_NAME_SIZE];
    safe_text_copy(name, sizeof name, given.rest[0] != '\0' ? given.rest : self->map);
    (void)snprintf(path, sizeof path, "%s/teamai/%s.jsonl", self->settings.mod_folder, name);
    if (is(name, "stop") && self->recording.file == NULL) {
        plugin_note(self, "not recording");
    } else if (is(name, "stop")) {
        plugin_recording_stop(self);
    } else if (strchr(name, '/') != NULL) {
        plugin_note(self, "record takes a name, not a path");
    } else {
        plugin_recording_start(self, path);
    }
}

static void record_chat(plugin *self, arguments given)
{
    plugin_recording_set_chat(self, given.rest);
}

static const struct verb {
    const char *word;
    const char *usage;
    void (*run)(plugin *self, arguments given);
    bool needs_roster;
} verbs[] = {
    {"add", " [TEAM] [NAME|COUNT]", add, true},
    {"kick", " [TEAM] [NAME|all]", kick, true},
    {"fill", " [TEAM] SIZE|roster", fill, true},
    {"order", " [TEAM] ORDER", order, true},
    {"status", "", status, false},
    {"why", " [TEAM] [NAME]", why, true},
    {"reload", "", reload, false},
    {"record", " [NAME|stop]", record, false},
    {"record-chat", " [" RECORDED_CHAT_NAMES "]", record_chat, false},
};

enum { VERB_COUNT = sizeof verbs / sizeof *verbs };

static tai_team team_named(const plugin *self, const char *word, size_t length)
{
    for (tai_team team = TAI_TEAM_RED; team < self->bot_teams; team++) {
        const char *colour = tai_team_colour(team);
        if (length == strlen(colour) && strncasecmp(word, colour, length) == 0) {
            return team;
        }
    }
    return TAI_TEAM_NONE;
}

/* An order can end in a colour of its own, as in "attack blue". */
static arguments parse(const plugin *self, char *text, bool team_may_come_last)
{
    const size_t first_length = strcspn(text, " ");
    const tai_team first = team_named(self, text, first_length);
    if (first != TAI_TEAM_NONE) {
        return (arguments){first, text + first_length + (text[first_length] == ' ')};
    }
    char *gap = team_may_come_last ? strrchr(text, ' ') : NULL;
    const tai_team last = gap != NULL ? team_named(self, gap + 1, strlen(gap + 1)) : TAI_TEAM_NONE;
    if (last != TAI_TEAM_NONE) {
        *gap = '\0';
    }
    return (arguments){last, text};
}

/* Copies the words without quotes, and with one space between them. */
static void tidy(char out[TAI_MESSAGE_SIZE], const char *line)
{
    out[0] = '\0';
    for (line += strspn(line, GAPS); *line != '\0'; line += strspn(line, GAPS)) {
        const size_t used = strlen(out);
        const size_t length = strcspn(line, GAPS);
        (void)snprintf(out + used, TAI_MESSAGE_SIZE - used, "%s%.*s", used > 0 ? " " : "",
                       (int)length, line);
        line += length;
    }
}

void plugin_command(plugin *self, const char *line)
{
    char words[TAI_MESSAGE_SIZE];
    tidy(words, line);
    char *rest = words + strcspn(words, " ");
    if (*rest != '\0') {
        *rest++ = '\0';
    }
    const struct verb *verb = verbs;
    while (verb < verbs + VERB_COUNT && !is(words, verb->word)) {
        verb++;
    }
    if (verb == verbs + VERB_COUNT) {
        for (verb = verbs; verb < verbs + VERB_COUNT; verb++) {
            plugin_note(self, "usage: %s %s%s", self->game.command, verb->word, verb->usage);
        }
    } else if (verb->needs_roster && !self->has_rosters) {
        plugin_note(self, "the roster is bad: fix it, then `%s reload`", self->game.command);
    } else {
        verb->run(self, parse(self, rest, verb->run != order));
    }
}

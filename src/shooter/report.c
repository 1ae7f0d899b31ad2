#include "shooter/report.h"

#include "shooter/safe_text.h"
#include "shooter/state.h"

#include "teamai/recall.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct line {
    char text[TAI_MESSAGE_SIZE];
} line;

static void add_item(line *list, const char *item)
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
    line settings = {""};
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
    const int seat = plugin_seat_of(self, id);
    return seat < 0 || safe_text_is_ascii(name) ? name : self->seats[seat].name;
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
    line members = {""};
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

void plugin_report_status(const plugin *self)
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

void plugin_report_why(const plugin *self, int seat)
{
    const tai_player_info bot = plugin_player(self, self->seats[seat].id);
    tai_squad_info squad = {.size = sizeof squad};
    (void)tai_squad_get(self->world, bot.squad, &squad);
    const tai_vec3 here = position_of(self, self->seats[seat].id);
    plugin_note(self, "%s (%s) at %.0f %.0f %.0f is %s: %s",
                name_of(self, self->seats[seat].id, bot.name), tai_team_colour(bot.team),
                (double)here.x, (double)here.y, (double)here.z, tai_task_name(bot.task),
                bot.task_reason);
    char leader[TAI_NAME_SIZE];
    name_leader(self, &squad, leader);
    const float gap =
        squad.leader.bits != 0 ? tai_distance(here, position_of(self, squad.leader)) : 0;
    plugin_note(self, "  its squad is %s, led by %s from %.0f away: %s",
                tai_squad_order_name(squad.order), leader, (double)gap, bot.squad_reason);
}

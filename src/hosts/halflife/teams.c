#include "hosts/halflife/teams.h"

#include <strings.h>

enum { JOIN_GAP_MS = 300, JOIN_AGAIN_MS = 3000, LEAST_TEAMS = 2 };

static const float GOOD_RATING = 0.5F;

/* What the SDK's teams are called when the admin lists none: two of its stock models. */
static const char UNLISTED_TEAMS[] = "hgrunt;scientist";

static tai_status read_list(hl_host *host, tai_error *error)
{
    hl_level *level = &host->level;
    const hl_mod *mod = &host->profile.mod;
    const hl_cvar *cvar = host->server.engine.cvar(mod->team_list_cvar.text);
    const char *list = cvar != NULL ? cvar->string : "";
    const int listed = hl_list_count(list, ';');
    if (listed == 1) {
        plugin_note(host->plugin, "%s has only one team. A list needs quotes: \"%s\"",
                    mod->team_list_cvar.text, UNLISTED_TEAMS);
    } else if (listed > TAI_MAX_TEAMS) {
        plugin_note(host->plugin, "%s has %d teams. Bots join only the first %d",
                    mod->team_list_cvar.text, listed, TAI_MAX_TEAMS);
    }
    list = listed >= LEAST_TEAMS ? list : UNLISTED_TEAMS;
    while (level->team_count < TAI_MAX_TEAMS &&
           hl_list_next(&list, ';', &level->team_names[level->team_count])) {
        level->team_count++;
    }
    if (mod->teamplay_cvar.text[0] != '\0' &&
        hl_setting(&host->server, mod->teamplay_cvar.text, 0) == 0) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "they play only in teams; set %s 1 and change the map",
                        mod->teamplay_cvar.text);
    }
    return TAI_OK;
}

static int count_of(const hl_server *server, const hl_word *class_name)
{
    int count = 0;
    for (hl_edict *each = NULL;
         class_name->text[0] != '\0' &&
         (each = hl_find(server, each, "classname", class_name->text)) != NULL;) {
        count++;
    }
    return count;
}

tai_status hl_teams_find(hl_host *host, tai_error *error)
{
    hl_level *level = &host->level;
    const hl_side *sides = host->profile.sides;
    level->teams_are_listed =
        sides[0].name.text[0] == '\0' ||
        (host->profile.mod.team_list_cvar.text[0] != '\0' && level->objectives.count == 0);
    if (level->teams_are_listed) {
        return read_list(host, error);
    }
    for (; level->team_count < TAI_MAX_TEAMS && sides[level->team_count].name.text[0] != '\0';
         level->team_count++) {
        level->team_names[level->team_count] = sides[level->team_count].name;
        level->places[level->team_count] = count_of(&host->server, &sides[level->team_count].spawn);
    }
    return TAI_OK;
}

tai_team hl_team_named(const hl_host *host, const char *name)
{
    const hl_level *level = &host->level;
    for (int team = 0; team < level->team_count; team++) {
        if (strcasecmp(level->team_names[team].text, name) == 0) {
            return (tai_team)team;
        }
    }
    /* Without a list, any model is a team. All such players count as one more enemy team. */
    const bool stranger = level->teams_are_listed && name[0] != '\0';
    return stranger && level->team_count < TAI_MAX_TEAMS ? (tai_team)level->team_count
                                                         : TAI_TEAM_NONE;
}

void hl_teams_keep_room(hl_host *host)
{
    bool choosing = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const hl_slot *each = &host->slots[slot];
        choosing |= each->human && hl_team_named(host, each->team_name.text) == TAI_TEAM_NONE;
    }
    for (int team = 0; team < host->level.team_count; team++) {
        if (host->level.places[team] > 0) {
            plugin_limit_team(host->plugin, (tai_team)team, host->level.places[team] - choosing);
        }
    }
}

hl_word hl_team_name_at(const hl_host *host, int team)
{
    return team >= 0 && team < host->level.team_count ? host->level.team_names[team]
                                                      : (hl_word){""};
}

static void join(hl_host *host, int slot, const hl_side *side)
{
    hl_bot *bot = &host->slots[slot].bot;
    const bool has_team = hl_team_named(host, host->slots[slot].team_name.text) != TAI_TEAM_NONE;
    /* A mod may spawn a bot unasked, and kills a living player who asks for a team or a class. */
    const bool too_late =
        hl_is_alive(hl_player(host, slot)) && (has_team || hl_profile_has_one_life(&host->profile));
    const char *commands = too_late || host->level.teams_are_listed ? "" : side->join;
    const hl_word choices = hl_list_at(commands, ',', bot->join_step++);
    const int count = hl_list_count(choices.text, '|');
    if (count > 0) {
        /* Teams take turns at the slots. */
        const int turn = slot / host->level.team_count;
        bot->join_at_ms = hl_now_ms(host) + JOIN_GAP_MS;
        hl_command_run(host, slot, hl_list_at(choices.text, '|', turn % count).text);
        return;
    }
    bot->joined = has_team;
    bot->join_step = 0;
    bot->refusals = has_team ? 0 : bot->refusals + 1;
    bot->join_at_ms =
        hl_now_ms(host) +
        (has_team ? JOIN_AGAIN_MS : plugin_report_team_refusal(host->plugin, slot, bot->refusals));
}

static bool is_well_armed(const hl_host *host, int slot)
{
    for (int weapon = 0; weapon < TAI_MAX_WEAPONS; weapon++) {
        if (host->profile.weapons[weapon].def.rating >= GOOD_RATING &&
            (hl_guns_of(host, slot) >> host->arsenal.gun_of[weapon] & 1U) != 0) {
            return true;
        }
    }
    return false;
}

/* The mod refuses what the bot cannot afford. */
static void buy(hl_host *host, int slot, const hl_side *side)
{
    hl_word command;
    for (const char *rest = side->guns;
         !is_well_armed(host, slot) && hl_list_next(&rest, ',', &command);) {
        hl_command_run(host, slot, command.text);
    }
    for (const char *rest = side->gear; hl_list_next(&rest, ',', &command);) {
        hl_command_run(host, slot, command.text);
    }
}

void hl_teams_enlist(hl_host *host, int slot)
{
    hl_bot *bot = &host->slots[slot].bot;
    const hl_side *side = &host->profile.sides[hl_seat(host, slot)->team];
    if (!bot->joined && hl_now_ms(host) >= bot->join_at_ms) {
        join(host, slot, side);
    }
    if (bot->buy_at_ms != 0 && hl_now_ms(host) >= bot->buy_at_ms && host->slots[slot].alive) {
        bot->buy_at_ms = 0;
        buy(host, slot, side);
    }
}

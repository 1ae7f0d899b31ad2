/* What players type or call, by the commands that the games of Quake's family have in common. */
#include "plugin/plugin.h"
#include "teamai/orders.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *tai_plugin_hear(tai_plugin *plugin, int slot, const char *line)
{
    if (tai_plugin_commanded_team(plugin, slot) == TAI_TEAM_NONE) {
        return tai_plugin_no_bots(plugin);
    }
    char order[TAI_MESSAGE_SIZE];
    tai_plugin_plain_order(order, sizeof order, line != NULL ? line : "");
    return tai_shooter_hear(plugin->shooter, slot, order) == TAI_ERR_NOT_AN_ORDER
               ? "That is not an order. Try: order help"
               : NULL;
}

static const char *overhear(tai_plugin *plugin, int slot, const char *line)
{
    const tai_player_id player = tai_shooter_player_in(plugin->shooter, slot)->id;
    tai_player_id *hinted = &plugin->hinted[slot % TAI_PLUGIN_HINTED];
    char order[TAI_MESSAGE_SIZE];
    tai_plugin_plain_order(order, sizeof order, line);
    if (hinted->bits == player.bits ||
        tai_player_interpret(tai_shooter_world(plugin->shooter), player, order, NULL) != TAI_OK) {
        return NULL;
    }
    *hinted = player;
    return "Bots take orders in team chat.";
}

/* The voice chats of Team Arena's menus, by their ids in its voicechat.h. NULL for any other. */
static const char *order_for_voice(const char *id)
{
    static const char *const orders[][2] = {
        {"getflag", "get the flag"},    {"offense", "attack"},
        {"defend", "defend"},           {"defendflag", "defend the flag"},
        {"patrol", "patrol here"},      {"camp", "hold here"},
        {"followme", "follow me"},      {"followflagcarrier", "escort our carrier"},
        {"returnflag", "get our flag"}, {"ondefense", "I defend"},
        {"wantondefense", "I defend"},  {"onoffense", "I attack"},
        {"wantonoffense", "I attack"},  {"ongetflag", "I attack"}};
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        if (strcasecmp(orders[i][0], id) == 0) {
            return orders[i][1];
        }
    }
    return NULL;
}

/* `hearer` is a bot's name, or "" for whoever is nearest. */
static void hear_voice(tai_plugin *plugin, int slot, const char *hearer, const char *id)
{
    const char *order = order_for_voice(id);
    if (order != NULL) {
        char line[TAI_MESSAGE_SIZE];
        (void)snprintf(line, sizeof line, "%s %s", hearer, order);
        (void)tai_plugin_hear(plugin, slot, line);
    }
}

static bool is(const char *command, const char *name)
{
    return strcasecmp(command, name) == 0;
}

const char *tai_plugin_hear_command(tai_plugin *plugin, int slot, const char *command,
                                    const char *arguments)
{
    if (command == NULL || arguments == NULL) {
        return NULL;
    }
    if (is(command, "order")) {
        return tai_plugin_hear(plugin, slot, arguments);
    }
    if (plugin->shooter == NULL || slot < 0) {
        return NULL;
    }
    /* What is told to one player names that player's slot first. */
    char *told = NULL;
    const long number = strtol(arguments, &told, 10);
    told += strspn(told, " ");
    if (is(command, "say") || is(command, "tell")) {
        return overhear(plugin, slot, is(command, "tell") ? told : arguments);
    }
    if (is(command, "say_team")) {
        (void)tai_plugin_hear(plugin, slot, arguments);
    } else if (is(command, "vsay_team") || is(command, "vosay_team")) {
        hear_voice(plugin, slot, "", arguments);
    } else if ((is(command, "vtell") || is(command, "votell")) && number >= 0 && number < INT_MAX) {
        const tai_shooter_player *hearer = tai_shooter_player_in(plugin->shooter, (int)number);
        hear_voice(plugin, slot, hearer->name, hearer->is_bot ? told : "");
    }
    return NULL;
}

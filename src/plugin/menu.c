/* The menu of orders. Each entry is a line that the player could have typed, so the menu teaches
 * the words, and its orders are judged and answered as any other. */
#include "base/text.h"
#include "plugin/plugin.h"
#include "plugin/safe_text.h"

#include <string.h>

typedef enum page { FIRST_PAGE, OBJECTIVES_PAGE, MORE_PAGE } page;

/* The first page ends with these, which are not orders. */
enum { TO_OBJECTIVES = TAI_MENU_ENTRIES - 3, TO_MORE, NEXT_AUDIENCE };

static const char *const FIRST[] = {"Follow me", "Hold here", "Go there", "Attack",
                                    "Defend",    "Dismiss",   NULL};
static const char *const MORE[] = {
    "Fall back",        "Regroup", "Wait for my go", "Go go go",         "Watch there",
    "Drop me a weapon", "Roam",    "Status",         "What is the plan", NULL};
static const char *const OF_FLAGS[] = {"Hunt their carrier", "Escort our carrier",
                                       "Drop me the flag", NULL};
static const char *const OF_BOMBS[] = {"Plant",        "Defuse",           "Guard the bomb",
                                       "Get the bomb", "Drop me the bomb", NULL};
static const char *const OF_ITEMS[] = {"Get health", "Get armour", "Get a weapon", NULL};

_Static_assert(sizeof FIRST / sizeof *FIRST == TO_OBJECTIVES + 1, "the first page is full");

static void add(tai_plugin_menu *menu, const char *start, const char *end)
{
    if (menu->count < TAI_MENU_ENTRIES) {
        char *order = menu->orders[menu->count];
        order[0] = '\0';
        tai_text_append(order, TAI_MENU_TEXT_SIZE, "%s%s", start, end);
        tai_safe_text_copy(menu->labels[menu->count++], TAI_MENU_TEXT_SIZE, order);
    }
}

static void add_all(tai_plugin_menu *menu, const char *const *orders)
{
    for (; *orders != NULL; orders++) {
        add(menu, *orders, "");
    }
}

static void add_objectives(tai_plugin_menu *menu, const tai_world *world, tai_team team)
{
    const char *map = "";
    const char *mode = "";
    tai_world_recall_map(world, &map, &mode);
    if (strcmp(mode, "ctf") == 0 || strcmp(mode, "bomb") == 0) {
        add_all(menu, strcmp(mode, "ctf") == 0 ? OF_FLAGS : OF_BOMBS);
    }
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    for (int slot = 0;
         tai_objective_recall(world, tai_objective_in_slot(world, slot), &def, &facts) == TAI_OK;
         slot++) {
        if (!facts.disabled && (def.kind != TAI_OBJECTIVE_CARRY || def.owner != TAI_TEAM_NONE)) {
            add(menu, def.owner == team ? "Defend " : "Attack ", def.name);
        }
    }
    if (tai_item_in_slot(world, 0).bits != 0) {
        add_all(menu, OF_ITEMS);
    }
}

/* The words for whom the orders are for. They are empty if that is left to the order. */
static void name_audience(const tai_world *world, tai_team team, const tai_plugin_menu *menu,
                          char who[TAI_NAME_SIZE])
{
    tai_player_info bot = {.size = sizeof bot};
    const bool is_here = tai_player_get(world, menu->bot, &bot) == TAI_OK && bot.team == team;
    tai_text_copy(who, TAI_NAME_SIZE, menu->for_all ? "all" : "");
    tai_text_append(who, TAI_NAME_SIZE, "%s", is_here ? bot.name : "");
}

/* From nobody to all, and then through the team's bots. */
static void next_audience(const tai_plugin *plugin, tai_team team, tai_plugin_menu *menu)
{
    const int slot_count = tai_plugin_info(plugin).slot_count;
    const int last = tai_shooter_slot_of(plugin->shooter, menu->bot);
    menu->for_all = !menu->for_all && last == TAI_NO_SLOT;
    menu->bot = (tai_player_id){0};
    for (int slot = last + 1; slot < slot_count && !menu->for_all && menu->bot.bits == 0; slot++) {
        const tai_shooter_player *player = tai_shooter_player_in(plugin->shooter, slot);
        menu->bot = player->is_bot && player->team == team ? player->id : menu->bot;
    }
}

static void turn_to(const tai_plugin *plugin, tai_team team, tai_plugin_menu *menu, page shown)
{
    const tai_world *world = tai_shooter_world(plugin->shooter);
    char who[TAI_NAME_SIZE];
    char title[TAI_MENU_TEXT_SIZE] = "";
    name_audience(world, team, menu, who);
    tai_text_append(title, sizeof title, "Orders%s%s", who[0] != '\0' ? " for " : "", who);
    tai_safe_text_copy(menu->title, sizeof menu->title, title);
    menu->page = (int)shown;
    menu->count = 0;
    if (shown == FIRST_PAGE) {
        add_all(menu, FIRST);
        add(menu, "Objectives and items", " >");
        add(menu, "More", " >");
        add(menu, "Choose who", "");
    } else if (shown == MORE_PAGE) {
        add_all(menu, MORE);
    } else {
        add_objectives(menu, world, team);
    }
}

static bool is_whole(const tai_plugin_menu *menu)
{
    return menu != NULL && menu->size >= sizeof *menu;
}

const char *tai_plugin_open_menu(tai_plugin *plugin, int slot, tai_plugin_menu *menu)
{
    if (!is_whole(menu)) {
        return "The server has no menu of orders.";
    }
    const tai_team team = tai_plugin_commanded_team(plugin, slot);
    menu->count = 0;
    if (team == TAI_TEAM_NONE) {
        return tai_plugin_no_bots(plugin);
    }
    turn_to(plugin, team, menu, FIRST_PAGE);
    return NULL;
}

void tai_plugin_choose(tai_plugin *plugin, int slot, tai_plugin_menu *menu, int entry)
{
    if (!is_whole(menu)) {
        return;
    }
    const tai_team team = tai_plugin_commanded_team(plugin, slot);
    const bool is_entry = entry >= 0 && entry < menu->count && entry < TAI_MENU_ENTRIES;
    menu->count = 0;
    if (team == TAI_TEAM_NONE || !is_entry) {
        return;
    }
    if (menu->page != FIRST_PAGE || entry < TO_OBJECTIVES) {
        char line[TAI_TEXT_SIZE];
        name_audience(tai_shooter_world(plugin->shooter), team, menu, line);
        tai_text_append(line, sizeof line, " %.*s", TAI_MENU_TEXT_SIZE, menu->orders[entry]);
        (void)tai_shooter_hear(plugin->shooter, slot, line);
    } else if (entry == NEXT_AUDIENCE) {
        next_audience(plugin, team, menu);
        turn_to(plugin, team, menu, FIRST_PAGE);
    } else {
        turn_to(plugin, team, menu, entry == TO_MORE ? MORE_PAGE : OBJECTIVES_PAGE);
    }
}

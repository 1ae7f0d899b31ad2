#include "hosts/quake2/menu.h"

#include <stdio.h>
#include <strings.h>

enum { LAYOUT_SIZE = 1024, FIRST_ROW = 56, ROW_HEIGHT = 10, COLUMNS = 24 };

/* What the keys 1 to 9, and then 0, send in id's default.cfg. */
static const char *const KEYS[] = {
    "Blaster",          "Shotgun",         "Super Shotgun", "Machinegun", "Chaingun",
    "Grenade Launcher", "Rocket Launcher", "HyperBlaster",  "Railgun",    "BFG10K"};

static void draw(const q2_menu *menu, const q2_host *host, int slot)
{
    const tai_plugin_menu *content = &menu->content;
    char layout[LAYOUT_SIZE];
    if (content->count == 0) {
        return;
    }
    int used = snprintf(layout, sizeof layout,
                        "xv 32 yv 8 picn inventory xv 0 yv 36 cstring2 \"%.*s\" xv 52 ", COLUMNS,
                        content->title);
    for (int i = 0; i < content->count; i++) {
        used += snprintf(layout + used, sizeof layout - (size_t)used, "yv %d %s\"%c%d %.*s\" ",
                         FIRST_ROW + ROW_HEIGHT * i, i == menu->cursor ? "string2 " : "string ",
                         i == menu->cursor ? '>' : ' ', i + 1, COLUMNS, content->labels[i]);
    }
    (void)snprintf(layout + used, sizeof layout - (size_t)used, "yv %d string \" 0 Close\"",
                   FIRST_ROW + ROW_HEIGHT * (TAI_MENU_ENTRIES + 1));
    host->engine.write_byte(Q2_SVC_LAYOUT);
    host->engine.write_string(layout);
    host->engine.unicast(q2_player(host, slot), true);
}

const char *q2_menu_open(q2_menu *menu, q2_host *host, int slot)
{
    q2_run_command(host, slot, "putaway"); /* whatever the game is showing */
    menu->content.size = sizeof menu->content;
    menu->cursor = 0;
    const char *hint = tai_plugin_open_menu(host->plugin, slot, &menu->content);
    draw(menu, host, slot);
    return hint;
}

static bool is(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0;
}

/* The entry that the command chooses, which can be one past the last; or -1. */
static int entry_chosen(const q2_menu *menu, const q2_engine *engine)
{
    for (int i = 0; is(engine->argv(0), "use") && i < (int)(sizeof KEYS / sizeof *KEYS); i++) {
        if (is(engine->args(), KEYS[i])) {
            return i;
        }
    }
    return is(engine->argv(0), "invuse") ? menu->cursor : -1;
}

bool q2_menu_take_command(q2_menu *menu, q2_host *host, int slot)
{
    const char *command = host->engine.argv(0);
    const int count = menu->content.count;
    const int entry = entry_chosen(menu, &host->engine);
    if (count == 0) {
        return false;
    }
    if (entry >= 0) {
        const int page = menu->content.page;
        tai_plugin_choose(host->plugin, slot, &menu->content, entry);
        menu->cursor = menu->content.page == page ? entry : 0;
    } else if (is(command, "invnext") || is(command, "invprev")) {
        menu->cursor = (menu->cursor + (is(command, "invnext") ? 1 : count - 1)) % count;
    } else {
        if (is(command, "putaway") || is(command, "inven")) {
            q2_menu_close(menu);
        }
        return false;
    }
    draw(menu, host, slot);
    return true;
}

void q2_menu_keep_shown(const q2_menu *menu, const q2_host *host, int slot)
{
    const q2_edict *player = q2_player(host, slot);
    if (menu->content.count > 0 && player->client != NULL) {
        q2_stats_of(player)[Q2_STAT_LAYOUTS] |= 1;
    }
}

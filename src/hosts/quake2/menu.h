/* The menu of orders, drawn as a layout, as the CTF mod draws its own. It is worked with the keys
 * of the inventory, or with the number keys, which the stock bindings give to the weapons. */
#ifndef TAI_HOSTS_QUAKE2_MENU_H
#define TAI_HOSTS_QUAKE2_MENU_H

#include "hosts/quake2/host.h"

/* Zeroed, it is closed. */
typedef struct q2_menu {
    tai_plugin_menu content;
    int cursor;
} q2_menu;

/* Returns a hint for the player, or NULL. */
const char *q2_menu_open(q2_menu *menu, q2_host *host, int slot);

/* Looks at a command that the player has sent. True if it was for the menu, and not for the game.
 */
bool q2_menu_take_command(q2_menu *menu, q2_host *host, int slot);

static inline void q2_menu_close(q2_menu *menu)
{
    menu->content.count = 0;
}

/* Call after each of the game's frames, which hides any layout that is not the game's. */
void q2_menu_keep_shown(const q2_menu *menu, const q2_host *host, int slot);

#endif

#include "hosts/halflife/orders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The menu. Every client of an SDK mod draws a ShowMenu message, and answers with `menuselect`. */

#define MENU_MESSAGE "ShowMenu"

enum {
    MENU_SHOWN_S = 20,
    MENU_PIECE = 170, /* of its text: Valve's engine allows a message 192 bytes */
    CLOSING_KEY = 10  /* the 0 key */
};

static void send_menu(const hl_orders *orders, int slot, int id, int keys, const char *text)
{
    const hl_engine *engine = &orders->host->server.engine;
    while (*text != '\0') {
        char piece[MENU_PIECE + 1];
        (void)snprintf(piece, sizeof piece, "%.*s", MENU_PIECE, text);
        text += strlen(piece);
        engine->message_begin(HL_TO_ONE, id, NULL, hl_player(orders->host, slot));
        engine->write_short(keys);
        engine->write_char(MENU_SHOWN_S);
        engine->write_byte(*text != '\0'); /* more follows */
        engine->write_string(piece);
        engine->message_end();
    }
}

static void show_menu(hl_orders *orders, int slot)
{
    struct hl_menu *menu = &orders->menus[slot];
    const tai_plugin_menu *content = &menu->content;
    char text[(TAI_MENU_ENTRIES + 3) * TAI_MENU_TEXT_SIZE];
    if (content->count == 0) {
        return;
    }
    int used = snprintf(text, sizeof text, "%s\n\n", content->title);
    for (int i = 0; i < content->count; i++) {
        used += snprintf(text + used, sizeof text - (size_t)used, "%d. %s\n", i + 1,
                         content->labels[i]);
    }
    (void)snprintf(text + used, sizeof text - (size_t)used, "\n0. Close\n");
    const int keys = ((1 << content->count) - 1) | 1 << (CLOSING_KEY - 1);
    send_menu(orders, slot, hl_messages_find(orders->messages, MENU_MESSAGE), keys, text);
    menu->shown_until_ms = hl_now_ms(orders->host) + UINT64_C(1000) * MENU_SHOWN_S;
}

/* Returns a hint, or NULL. */
static const char *open_menu(hl_orders *orders, int slot)
{
    tai_plugin_menu *content = &orders->menus[slot].content;
    if (hl_messages_find(orders->messages, MENU_MESSAGE) < 0) {
        return "This mod shows no menus. Try: order help";
    }
    content->size = sizeof *content;
    const char *hint = tai_plugin_open_menu(orders->host->plugin, slot, content);
    show_menu(orders, slot);
    return hint;
}

/* False if the key is for some other menu. */
static bool take_key(hl_orders *orders, int slot, const char *number)
{
    struct hl_menu *menu = &orders->menus[slot];
    const long key = strtol(number, NULL, 10);
    if (menu->content.count == 0 || hl_now_ms(orders->host) >= menu->shown_until_ms) {
        return false;
    }
    tai_plugin_choose(orders->host->plugin, slot, &menu->content,
                      key > 0 && key < CLOSING_KEY ? (int)key - 1 : -1);
    show_menu(orders, slot);
    return true;
}

void hl_orders_note_message(hl_orders *orders, int id, const hl_edict *to)
{
    const int slot = hl_slot_of(orders->host, to);
    if (slot != TAI_NO_SLOT && orders->menus[slot].content.count > 0 &&
        id == hl_messages_find(orders->messages, MENU_MESSAGE)) {
        orders->menus[slot].content.count = 0;
    }
}

/* Commands */

static void take_order(hl_orders *orders, int slot, const char *line)
{
    const hl_host *host = orders->host;
    const char *hint =
        line[0] != '\0' ? tai_plugin_hear(host->plugin, slot, line) : open_menu(orders, slot);
    if (hint != NULL) {
        host->server.engine.print_client(hl_player(host, slot), HL_PRINT_CONSOLE, hint);
        host->server.engine.print_client(hl_player(host, slot), HL_PRINT_CONSOLE, "\n");
    }
}

bool hl_orders_hear_command(hl_orders *orders, int slot)
{
    hl_host *host = orders->host;
    const hl_engine *engine = &host->server.engine;
    if (slot == TAI_NO_SLOT || !host->level.begun || !orders->players->slots[slot].human) {
        return false;
    }
    const char *command = engine->argv(0);
    const char *line = engine->argc() > 1 ? engine->args() : "";
    orders->caller = slot + 1;
    if (strcasecmp(command, "order") == 0) {
        take_order(orders, slot, line);
        return true;
    }
    const char *hint = tai_plugin_hear_command(host->plugin, slot, command, line);
    if (hint != NULL) {
        engine->print_client(hl_player(host, slot), HL_PRINT_CENTRE, hint);
    }
    return strcasecmp(command, "menuselect") == 0 && take_key(orders, slot, line);
}

/* The radio */

enum { ANSWER_WITHIN_MS = 1500 };

void hl_orders_hear_radio(hl_orders *orders, int speaker, const char *sentence)
{
    hl_host *host = orders->host;
    const hl_call *call = host->profile.calls;
    while (call->subject.text[0] != '\0' && strcasecmp(call->subject.text, sentence) != 0) {
        call++;
    }
    const tai_shooter_player *info = hl_slot_info(host, speaker);
    /* The game has a player call "go" as a round starts, and that is no order. */
    if (call->order.text[0] == '\0' || orders->caller != speaker + 1 ||
        info->team == TAI_TEAM_NONE) {
        return;
    }
    /* Each teammate is sent a copy. */
    struct hl_heard *last = &orders->last_calls[info->team];
    if (last->call != call || last->speaker != speaker || last->at_ms != hl_now_ms(host)) {
        tai_status status = tai_shooter_hear(host->shooter, speaker, call->order.text);
        if (status == TAI_ERR_NOT_AN_ORDER && call->otherwise.text[0] != '\0') {
            status = tai_shooter_hear(host->shooter, speaker, call->otherwise.text);
        }
        *last = (struct hl_heard){call, speaker, hl_now_ms(host), status != TAI_ERR_NOT_AN_ORDER,
                                  status != TAI_OK};
    }
}

bool hl_orders_answer_radio(hl_orders *orders, int slot)
{
    hl_host *host = orders->host;
    struct hl_heard *last = &orders->last_calls[hl_slot_info(host, slot)->team];
    const bool due = last->unanswered && hl_now_ms(host) <= last->at_ms + ANSWER_WITHIN_MS;
    last->unanswered = false;
    if (!due || !orders->players->slots[slot].alive) {
        return false;
    }
    hl_run_command(host, slot,
                   last->refused ? host->profile.mod.refusal.text : last->call->answer.text);
    return !last->refused && !last->call->also_in_chat && last->call->answer.text[0] != '\0';
}

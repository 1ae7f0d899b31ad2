/* The whole library: its parts, its frame, and the hooks through which it sees the calls between
 * engine and mod. proxy.c and metamod.c are the two ways to load it. */
#ifndef TAI_HOSTS_HALFLIFE_ADDON_H
#define TAI_HOSTS_HALFLIFE_ADDON_H

#include "hosts/halflife/controller.h"
#include "hosts/halflife/items.h"
#include "hosts/halflife/orders.h"
#include "hosts/halflife/things.h"
#include "hosts/halflife/votes.h"

enum { HL_SLOW_FACTS_MS = 100 }; /* how often items, things and scores are reported */

typedef struct hl_addon {
    hl_host host;
    hl_messages messages;
    hl_arsenal arsenal;
    hl_navigation navigation;
    hl_players players;
    hl_shop shop;
    hl_items items;
    hl_things things;
    hl_objectives objectives;
    hl_controller controller;
    hl_orders orders;
    hl_votes votes;
    bool is_second_copy; /* of the library in this server: it only passes calls on */
} hl_addon;

/* Neither interface has a user pointer, so the hooks reach the library through this. */
extern hl_addon hl_the_addon;

/* Reads the settings and the profile. False if there is no memory, which it has printed. */
bool hl_addon_create(hl_addon *addon);

/* Registers the console command and variables. */
void hl_addon_register(hl_addon *addon);

/* Frees what it holds, and calls neither the engine nor the mod. */
void hl_addon_destroy(hl_addon *addon);

void hl_addon_run_frame(hl_addon *addon);

/* Acts on the network message that the mod has just written. */
void hl_addon_end_message(hl_addon *addon);

/* Each hook ends by passing its call on: to the real function in a proxy, or by leaving that to
 * Metamod. */
void hl_hook_engine(hl_engine *table);
void hl_hook_game(hl_game *table);

#endif

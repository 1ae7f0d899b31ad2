/* What every shooter's server plug-in shares: settings, the world, player slots and fill, chat,
 * recording, navigation and the console command. It is the one header of this folder that a host
 * includes.
 *
 * A host creates a plugin as the server loads it, opens the real game library, and calls
 * plugin_start. In each frame it reports who is in the other slots, reports facts to plugin_world,
 * calls plugin_step, and carries out the intent of each slot that holds a bot. Slots are the
 * game's, numbered from 0. */
#ifndef TAI_SHOOTER_SHOOTER_H
#define TAI_SHOOTER_SHOOTER_H

#include "base/space.h"
#include "teamai/nav3d.h"
#include "teamai/teamai.h"

/* Starts the name that the game shows for a bot. */
#define PLUGIN_BOT_TAG "[BOT]"

enum { PLUGIN_PATH_SIZE = 4096 };

typedef struct plugin plugin;

/* What the plug-in asks of the game. Names and chat are safe for it: see safe_text.h. */
typedef struct plugin_game {
    const char *name;    /* for people; static */
    const char *command; /* as typed at the console, such as "teamai"; static */
    void *user;
    void (*print)(void *user, const char *line);                 /* on the console */
    int (*add_bot)(void *user, tai_team team, const char *name); /* its slot, or -1 if refused */
    void (*remove_bot)(void *user, int slot);
    void (*say)(void *user, int slot, const char *line); /* in team chat */
    size_t name_size;                                    /* of a player's name, with its NUL */
    uint32_t chat_gap_ms; /* between one player's lines, to pass the flood protection */
} plugin_game;

/* Reads the environment, and the rosters in `mod_folder`/teamai. It prints what is wrong with them,
 * and a bad roster means no bots until a reload. Returns NULL if memory runs out. */
plugin *plugin_create(const plugin_game *game, const char *mod_folder);

/* Calls nothing of the game but `print`. NULL is allowed. */
void plugin_destroy(plugin *self);

/* Prints "teamai: " and the rest on the console. */
__attribute__((format(printf, 2, 3))) void plugin_note(const plugin *self, const char *format, ...);

/* The path of the real game library, or "" if neither the roster nor the environment gives one. */
const char *plugin_game_library(const plugin *self);

/* If the admin has fixed the seed, seeds the C library's generator, from which many games draw.
 * Call it for each map. */
void plugin_seed_game(const plugin *self);

/* Makes the world, with def.max_players slots and the plug-in's seed. Bots play for the first
 * `bot_teams` teams. Fails as tai_world_create does. The functions below need it to succeed. */
tai_status plugin_start(plugin *self, tai_world_def def, int bot_teams, tai_error *error);

tai_world *plugin_world(const plugin *self);

/* For a game whose teams change with the map. The world has at least that many. */
void plugin_set_bot_teams(plugin *self, int bot_teams);

/* In place of tai_world_set_map. */
tai_status plugin_set_map(plugin *self, const char *name, const char *mode, tai_error *error);

/* In place of tai_item_add. The console hears of the first refusal on each map. */
bool plugin_add_item(plugin *self, const tai_item_def *def, tai_item_id *id);

/* Slots */

typedef struct plugin_slot {
    tai_player_id id; /* none: the slot is empty */
    bool is_bot;      /* of ours */
    tai_team team;
    char name[TAI_NAME_SIZE]; /* as the game shows it */
} plugin_slot;

const plugin_slot *plugin_slot_at(const plugin *self, int slot);

/* The slot of `id`, or -1. */
int plugin_slot_of(const plugin *self, tai_player_id id);

/* A human, or another program's bot, is in the slot. Call it again as name or team change.
 *
 * Call it also when the game moves a bot of ours to another team. The bot then stays there, and
 * both teams keep their new sizes until the map ends or the admin sets others. */
void plugin_set_player(plugin *self, int slot, const char *name, tai_team team);

/* Whoever was in the slot has left the game. Fill replaces a bot. */
void plugin_clear_slot(plugin *self, int slot);

/* On this map, fill takes the team to no more than `limit` players. Call it as often as needed. */
void plugin_limit_team(plugin *self, tai_team team, int limit);

/* The game has removed a bot of its own accord. Fill pauses, for longer each time. */
void plugin_report_kick(plugin *self);

/* The game has kept the slot's bot off its team `count` times in a row. Returns how long the bot
 * should wait, in milliseconds, before it asks again. */
uint32_t plugin_report_team_refusal(plugin *self, int slot, int count);

/* Playing */

/* Steps the world, adds and removes bots, and lets them talk. `free_slots` is how many more bots
 * the game could take now, and below 0 if some must go. */
void plugin_step(plugin *self, uint32_t elapsed_ms, int free_slots);

/* In place of tai_player_report_kill. `killer` is -1 for a death by the map. */
void plugin_report_kill(plugin *self, int victim, int killer);

/* In place of tai_match_report. */
void plugin_report_match(plugin *self, const tai_match_facts *facts);

/* For `teamai_quit`. If `limit_s` is above 0 and the steps add up to it, prints the result and
 * returns true. */
bool plugin_end_run(const plugin *self, float limit_s);

/* The sum of the steps. */
uint64_t plugin_now_ms(const plugin *self);

/* Passes on a player's team chat or `order` command, quoted or not. Returns NULL if the bots took
 * it as an order, and otherwise a static hint for a player who meant it as one. */
const char *plugin_hear(plugin *self, int slot, const char *line);

/* Runs the console command. `line` is what follows the word "teamai". */
void plugin_command(plugin *self, const char *line);

/* The team sizes set at the console, as text to keep while the server reloads the plug-in. */
void plugin_save_sizes(const plugin *self, char text[TAI_NAME_SIZE]);
void plugin_restore_sizes(plugin *self, const char *text);

/* Navigation */

/* The start of the definition for the map that has been set. The host adds `physics` and `game`. */
tai_nav3d_def plugin_survey_def(plugin *self);

tai_nav3d_progress plugin_survey_progress(const tai_nav3d *nav);

/* One frame's tai_nav3d_work. It prints failures, and the start and end of a survey. With a fixed
 * seed it does all of the work at once, since a match that is to repeat must not depend on whether
 * the map is in the cache. */
void plugin_survey(plugin *self, tai_nav3d *nav, uint32_t effort);

/* The real game library, which a proxy stands in front of */

typedef struct plugin_library {
    void *handle; /* for dlclose */
    char path[PLUGIN_PATH_SIZE];
} plugin_library;

/* Unless the admin names another, the proxy NAME.so wraps NAME.real.so beside it. Fails with
 * TAI_ERR_INPUT. */
tai_status plugin_library_open(plugin_library *library, const plugin *self, const char *own_path,
                               tai_error *error);

/* Cast it to its real type. */
typedef void plugin_function(void);

/* NULL if the library exports nothing of that name. */
plugin_function *plugin_library_find(const plugin_library *library, const char *name);

/* Observing */

typedef enum plugin_event_kind {
    PLUGIN_NEW_MAP,
    PLUGIN_FRAME_BEGINS, /* these two enclose the plug-in's work in one of the server's frames */
    PLUGIN_FRAME_ENDS,
    PLUGIN_MATCH_REPORTED,
    PLUGIN_BOT_MOVES,  /* the living bot in `slot` is about to carry out its intent */
    PLUGIN_SHOT,       /* by `slot`, with `weapon` */
    PLUGIN_DAMAGE,     /* of `amount` to `slot`, by `attacker` */
    PLUGIN_DEATH,      /* of `slot`, by `attacker` or -1; `text` is how, if the game says */
    PLUGIN_ITEM_TAKEN, /* from `position` */
    PLUGIN_RUN_ENDS    /* the observer prints the result */
} plugin_event_kind;

typedef struct plugin_event {
    plugin_event_kind kind;
    int slot, attacker, weapon;
    float amount;
    tai_vec3 position;
    const char *text;
} plugin_event;

/* An observer sees the events of every plug-in in this library, and must not change play. A library
 * has none unless its build adds one. */
void plugin_set_observer(void (*observe)(const plugin_event *event));
void plugin_notify(plugin_event event);

#endif

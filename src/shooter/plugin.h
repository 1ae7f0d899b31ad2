/* What every server plug-in shares: settings, the world, who sits where, chat, recording and
 * the console command.
 *
 * A host creates one as the server loads it, opens plugin_game_library, and calls plugin_start.
 * In each frame it seats the other players, reports facts to plugin_world, calls plugin_step, and
 * carries out the intent of each seat that holds a bot. Seats are the game's player slots, from 0.
 */
#ifndef TAI_SHOOTER_PLUGIN_H
#define TAI_SHOOTER_PLUGIN_H

#include "teamai/teamai.h"

/* Starts the name that the game shows for a bot. */
#define PLUGIN_BOT_TAG "[BOT]"

typedef struct plugin plugin;

/* What the plug-in asks of the game. Names and chat are safe for it: see safe_text.h. */
typedef struct plugin_game {
    const char *name;    /* for people; static */
    const char *command; /* as typed at the console, such as "teamai"; static */
    void *user;
    void (*print)(void *user, const char *line);                 /* on the console */
    int (*add_bot)(void *user, tai_team team, const char *name); /* its seat, or -1 if refused */
    void (*remove_bot)(void *user, int seat);
    void (*say)(void *user, int seat, const char *line); /* in team chat */
    size_t name_size;                                    /* of a player's name, with its NUL */
    uint32_t chat_gap_ms; /* between one player's lines, to pass the flood protection */
} plugin_game;

/* Reads the environment, and the rosters in `mod_folder`/teamai. It prints what is wrong with
 * them, and a bad roster means no bots until a reload. NULL: out of memory. */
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

/* Makes the world, with def.max_players seats and the plug-in's seed. Bots play for the first
 * `bot_teams` teams. Fails as tai_world_create does. The functions below need it to succeed. */
tai_status plugin_start(plugin *self, tai_world_def def, int bot_teams, tai_error *error);

tai_world *plugin_world(const plugin *self);

/* For a game whose teams change with the map. The world has at least that many. */
void plugin_set_bot_teams(plugin *self, int bot_teams);

/* In place of tai_world_set_map. */
tai_status plugin_set_map(plugin *self, const char *name, const char *mode, tai_error *error);

/* In place of tai_item_add. The console hears of the first refusal on each map. */
bool plugin_add_item(plugin *self, const tai_item_def *def, tai_item_id *id);

/* Seats */

typedef struct plugin_seat {
    tai_player_id id; /* none: the seat is empty */
    bool is_bot;      /* of ours */
    tai_team team;
    char name[TAI_NAME_SIZE]; /* as the game shows it */
} plugin_seat;

const plugin_seat *plugin_seat_at(const plugin *self, int seat);

/* The seat of `id`, or -1. */
int plugin_seat_of(const plugin *self, tai_player_id id);

/* A human, or another program's bot, is in the seat. Call it again as name or team change.
 *
 * Call it also when the game moves a bot of ours to another team. The bot then stays there, and
 * both teams keep their new sizes until the map ends or the admin sets others. */
void plugin_seat_player(plugin *self, int seat, const char *name, tai_team team);

/* Whoever was in the seat has left the game. Fill replaces a bot. */
void plugin_vacate(plugin *self, int seat);

/* On this map, fill takes the team to no more than `limit` players. Call it as often as needed. */
void plugin_limit_team(plugin *self, tai_team team, int limit);

/* The game has removed a bot of its own accord. Fill pauses, for longer each time. */
void plugin_report_kick(plugin *self);

/* The game has kept the seat's bot off its team `count` times in a row. Returns how long the bot
 * should wait, in milliseconds, before it asks again. */
uint32_t plugin_report_team_refusal(plugin *self, int seat, int count);

/* Playing */

/* Steps the world, adds and removes bots, and lets them talk. `free_seats` is how many more bots
 * the game could take now, and below 0 if some must go. */
void plugin_step(plugin *self, uint32_t elapsed_ms, int free_seats);

/* In place of tai_player_report_kill. `killer` is -1 for a death by the map. */
void plugin_report_kill(plugin *self, int victim, int killer);

/* The sum of the steps. */
uint64_t plugin_now_ms(const plugin *self);

/* Passes on a player's team chat or `order` command, quoted or not. Returns NULL if the bots took
 * it as an order, and otherwise a static hint for a player who meant it as one. */
const char *plugin_hear(plugin *self, int seat, const char *line);

/* Runs the console command. `line` is what follows the word "teamai". */
void plugin_command(plugin *self, const char *line);

/* The team sizes set at the console, as text to keep while the server reloads the plug-in. */
void plugin_save_sizes(const plugin *self, char text[TAI_NAME_SIZE]);
void plugin_restore_sizes(plugin *self, const char *text);

#endif

/* The state of a plug-in. plugin.c writes it, and the console command reads it. */
#ifndef TAI_SHOOTER_PLUGIN_H
#define TAI_SHOOTER_PLUGIN_H

#include "shooter/chat_pacer.h"
#include "shooter/settings.h"

/* How fill has given way to the game, when that moved, refused or removed bots. It lasts for one
 * map, and starts zeroed. */
typedef struct plugin_balance {
    bool resized[TAI_MAX_TEAMS]; /* by the game, to `sizes` */
    int sizes[TAI_MAX_TEAMS];

    bool limited[TAI_MAX_TEAMS]; /* by the map, to `limits` */
    int limits[TAI_MAX_TEAMS];

    int gains[TAI_MAX_TEAMS]; /* of players who changed team since the last step, */
    bool bot_moved;           /* and whether one was a bot */

    int refusals; /* how often the game has lately refused or removed a bot */
    uint64_t paused_until_ms;

    bool told_of_move, told_of_wait, told_of_refusal, told_of_kicks;
} plugin_balance;

typedef struct plugin_chat {
    uint64_t *silent_until_ms; /* per slot */
    chat_pacer pacer;
} plugin_chat;

typedef struct plugin_recording {
    record_file *file; /* or NULL */
} plugin_recording;

typedef enum plugin_survey_state {
    PLUGIN_UNSURVEYED,
    PLUGIN_SURVEYING, /* and the admin has been told */
    PLUGIN_SURVEYED   /* until then, a bot's complaint that it has no route is not printed */
} plugin_survey_state;

struct plugin {
    plugin_game game;
    plugin_settings settings;
    plugin_rosters rosters;
    bool has_rosters; /* false after a bad one, until a reload succeeds */

    tai_world *world;
    char map[TAI_NAME_SIZE];
    char mode[TAI_NAME_SIZE];
    plugin_survey_state survey;
    bool item_refused; /* on this map */
    uint64_t now_ms;
    int bot_teams;
    int sizes[TAI_MAX_TEAMS]; /* from the console, or TAI_FILL_ROSTER */

    plugin_slot *slots;
    int slot_count;
    int free_slots;
    int scores[TAI_MAX_TEAMS];
    plugin_balance balance;
    plugin_chat chat;
    plugin_recording recording;
};

/* Has the game give the world's new bot a body. If it refuses, the bot is removed again. */
bool plugin_spawn_bot(plugin *self, tai_player_id id);

/* Takes a bot out of the game and the world. */
void plugin_remove_bot(plugin *self, int slot);

/* Copies an order without quotes, and without the tag that the game shows before a bot's name. */
void plugin_plain_order(char *out, size_t size, const char *line);

/* Sets the size that the admin wants, or TAI_FILL_ROSTER. Fill then tries again at once. */
void plugin_set_size(plugin *self, tai_team team, int size);

/* On failure the old rosters stay. */
tai_status plugin_reload(plugin *self, tai_error *error);

tai_team_info plugin_team(const plugin *self, tai_team team);
tai_player_info plugin_player(const plugin *self, tai_player_id id);

/* Prints where it records, or why it cannot. A path that is taken gets a number. */
void plugin_recording_start(plugin *self, const char *path);

/* Prints that a recording has ended, if one has. */
void plugin_recording_stop(plugin *self);

/* Applies to this recording and later ones, and prints the choice in force. "" changes nothing. */
void plugin_recording_set_chat(plugin *self, const char *choice);

#endif

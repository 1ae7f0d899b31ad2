/* The inside of a plug-in, for the files of this folder. */
#ifndef TAI_SHOOTER_STATE_H
#define TAI_SHOOTER_STATE_H

#include "shooter/balance.h"
#include "shooter/chat.h"
#include "shooter/plugin.h"
#include "shooter/recording.h"
#include "shooter/settings.h"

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

    plugin_seat *seats;
    int seat_count;
    int free_seats;
    plugin_balance balance;
    plugin_chat chat;
    plugin_recording recording;
};

/* Has the game give the world's new bot a body. If it refuses, the bot is removed again. */
bool plugin_embody(plugin *self, tai_player_id id);

/* Takes a bot out of the game and the world. */
void plugin_dismiss(plugin *self, int seat);

/* Copies an order without quotes, and without the tag that the game shows before a bot's name. */
void plugin_plain_order(char *out, size_t size, const char *line);

/* Gives the world `sizes`, or those that the game has made of them. */
void plugin_apply_sizes(plugin *self);

/* On failure the old rosters stay. */
tai_status plugin_reload(plugin *self, tai_error *error);

tai_team_info plugin_team(const plugin *self, tai_team team);
tai_player_info plugin_player(const plugin *self, tai_player_id id);

#endif

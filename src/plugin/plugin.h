/* The state of a plug-in. plugin.c writes it, and the console command reads it. */
#ifndef TAI_PLUGIN_PLUGIN_H
#define TAI_PLUGIN_PLUGIN_H

#include "common/record_file.h"
#include "plugin/settings.h"

enum { TAI_PLUGIN_HINTED = 64 };

struct tai_plugin {
    tai_plugin_def def; /* its texts are the next two and the settings' folder */
    char game[TAI_NAME_SIZE];
    char command[TAI_NAME_SIZE];
    tai_settings settings;
    tai_rosters rosters;
    bool has_rosters; /* false after a bad one, until a reload succeeds */

    tai_shooter_def host;      /* the host's callbacks, which the plug-in's stand in front of */
    tai_shooter *shooter;      /* NULL until it has started */
    int sizes[TAI_MAX_TEAMS];  /* from the console, or TAI_FILL_ROSTER */
    int teamless_size;         /* likewise, for modes without teams */
    int skills[TAI_MAX_TEAMS]; /* from the console, or TAI_SKILL_ROSTER */
    bool has_map;
    record_file *recording;                  /* or NULL */
    tai_player_id hinted[TAI_PLUGIN_HINTED]; /* by slot: who has been told where orders go */
};

/* What to tell a player who commands no team. */
const char *tai_plugin_no_bots(const tai_plugin *plugin);

/* The team of the slot's player, if the mode has teams and that one has bots; otherwise none. */
tai_team tai_plugin_commanded_team(const tai_plugin *plugin, int slot);

/* True until a map is set. */
bool tai_plugin_has_teams(const tai_plugin *plugin);

/* The console's size for the team in this mode, or TAI_FILL_ROSTER. */
int tai_plugin_size(const tai_plugin *plugin, tai_team team);

/* The rest needs a plug-in that has started. */

tai_shooter_info tai_plugin_info(const tai_plugin *plugin);
tai_team_info tai_plugin_team(const tai_plugin *plugin, tai_team team);

/* Copies an order without quotes, and without the tag that the game shows before a bot's name. */
void tai_plugin_plain_order(char *out, size_t size, const char *line);

/* Sets the size that the admin wants, or TAI_FILL_ROSTER. Fill then tries again at once. */
void tai_plugin_set_size(tai_plugin *plugin, tai_team team, int size);

/* Sets the skill of a team's bots, as tai_team_set_skill does. */
void tai_plugin_set_skill(tai_plugin *plugin, tai_team team, int skill);

/* On failure the old rosters stay. */
tai_status tai_plugin_reload(tai_plugin *plugin, tai_error *error);

/* Prints where it records, or why it cannot. A path that is taken gets a number. */
void tai_plugin_start_recording(tai_plugin *plugin, const char *path);

/* Prints that a recording has ended, if one has. */
void tai_plugin_stop_recording(tai_plugin *plugin);

/* Applies to this recording and later ones, and prints the choice in force. "" changes nothing. */
void tai_plugin_set_recorded_chat(tai_plugin *plugin, const char *choice);

#endif

/* Finds a plug-in's files and reads its environment. */
#ifndef TAI_SHOOTER_SETTINGS_H
#define TAI_SHOOTER_SETTINGS_H

#include "common/record_file.h"
#include "shooter/shooter.h"

typedef struct plugin_settings {
    char mod_folder[PLUGIN_PATH_SIZE];
    char cache_folder[PLUGIN_PATH_SIZE];
    char roster_path[PLUGIN_PATH_SIZE];
    bool roster_required; /* it was named, so it must exist */
    char game_library[PLUGIN_PATH_SIZE];
    char recording[PLUGIN_PATH_SIZE]; /* or empty */
    tai_recorded_chat chat;
    uint64_t seed;
    bool seed_is_fixed;
} plugin_settings;

/* Fails with TAI_ERR_INPUT for a bad seed or choice of chat, having filled in the rest. */
tai_status plugin_settings_read(plugin_settings *settings, const char *mod_folder,
                                tai_error *error);

/* Each is NULL where there is no file. */
typedef struct plugin_rosters {
    tai_roster *shared;
    tai_roster *own[TAI_MAX_TEAMS]; /* teamai/red.ini and so on */
} plugin_rosters;

/* Reads all or nothing. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status plugin_rosters_read(plugin_rosters *rosters, const plugin_settings *settings,
                               tai_error *error);

void plugin_rosters_free(plugin_rosters *rosters);

static inline const tai_roster *plugin_roster_for(const plugin_rosters *rosters, tai_team team)
{
    return rosters->own[team] != NULL ? rosters->own[team] : rosters->shared;
}

#endif

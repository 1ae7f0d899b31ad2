/* The map that the server is on: its tiles, its survey, and what the core has been told of it. */
#ifndef TAI_HOSTS_TEEWORLDS_LEVEL_H
#define TAI_HOSTS_TEEWORLDS_LEVEL_H

#include "hosts/teeworlds/move/terrain.h"
#include "hosts/teeworlds/net/client.h"

enum { TW_LEVEL_MAX_PICKUPS = 512, TW_FULL_HEALTH = 10 };

typedef enum tw_level_state {
    TW_LEVEL_NONE,
    TW_LEVEL_LOADED, /* the mode and tuning are not known until a client is in the game */
    TW_LEVEL_SURVEYING,
    TW_LEVEL_READY
} tw_level_state;

typedef struct tw_pickup {
    tai_item_id id;
    tw_vec position;
    uint32_t respawn_ms;
    uint64_t back_by_ms; /* 0 unless it was missing when last looked for */
} tw_pickup;

/* A zeroed level has no map. It must not be moved once it has one. */
typedef struct tw_level {
    tw_level_state state;
    tw_map_offer offer;
    tw_map map;

    const char *mode; /* static: "ctf", "tdm" or "lts" */
    bool has_flags;   /* both of them; otherwise the core plays "tdm" */
    int32_t tuning[TW_TUNING_VALUES];
    tw_physics physics;
    tw_terrain *terrain;
    tai_objective_id flags[TW_TEAM_COUNT]; /* or none */
    tw_vec stands[TW_TEAM_COUNT];
    int pickup_count;
    tw_pickup pickups[TW_LEVEL_MAX_PICKUPS];
} tw_level;

/* Replaces the map with a finished download. Fails with TAI_ERR_SYSTEM, naming the map. */
tai_status tw_level_load(tw_level *level, const tw_download *download, tai_error *error);

bool tw_level_has(const tw_level *level, const tw_map_offer *offer);

/* Describes the loaded map to the core and starts the survey. Fails with TAI_ERR_SYSTEM for a game
 * type that we do not play, or TAI_ERR_MEMORY. */
tai_status tw_level_open(tw_level *level, const tw_board *board, tai_world *world,
                         tai_error *error);

/* Does a slice of the survey, and gives the core the graph after the last. */
tai_status tw_level_survey(tw_level *level, tai_world *world, tai_error *error);

/* Bots play while the survey finishes, since that takes long on a large map. */
bool tw_level_playable(const tw_level *level);

bool tw_level_tuned_as(const tw_level *level, const tw_board *board);

/* Goes back to TW_LEVEL_LOADED. Nothing may still borrow the terrain. */
void tw_level_close(tw_level *level);

void tw_level_free(tw_level *level);

/* As tai_world_def.line_clear, with a level for `user`. */
bool tw_level_line_clear(void *user, tai_vec3 from, tai_vec3 to);

#endif

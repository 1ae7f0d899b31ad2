/* The map that the server is on: its tiles, its survey, and what the core has been told of it. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_LEVEL_H
#define TAI_HOSTS_TEEWORLDS_PLAY_LEVEL_H

#include "hosts/teeworlds/move/terrain.h"
#include "hosts/teeworlds/protocol.h"

enum { TW_LEVEL_MAX_PICKUPS = 512, TW_FULL_HEALTH = 10, TW_FLAG_TOUCH_RADIUS = 42 };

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
    char name[TW_MAP_NAME_SIZE];
    tw_map map;

    const char *mode; /* static: "ctf", "tdm", "lts", "ffa" or "lms" */
    bool has_flags;   /* both of them; otherwise the core plays "tdm" or "ffa" */
    bool has_tuning;
    int32_t tuning[TW_TUNING_COUNT];
    tw_physics physics;
    tw_terrain *terrain;
    tai_objective_id flags[TW_TEAM_COUNT]; /* or none */
    tw_vec stands[TW_TEAM_COUNT];
    bool stocked;
    int pickup_count;
    tw_pickup pickups[TW_LEVEL_MAX_PICKUPS];
} tw_level;

/* Replaces the map with a file's bytes. Fails as tw_map_parse does, naming the map. */
tai_status tw_level_read(tw_level *level, const char *name, const uint8_t *bytes, size_t size,
                         tai_error *error);

/* "ctf", "tdm" or "lts"; NULL for a game type that is none of them. Static. */
const char *tw_team_mode_of(const char *game_type);

/* For a game that has no teams: "lms", or else "ffa". Static. */
const char *tw_teamless_mode_of(const char *game_type);

/* For a game of which only the type is known: one of those five, or else "tdm". Static. */
const char *tw_guess_mode(const char *game_type);

/* Describes the loaded map to the core. `mode` is static. Fails as tai_world_set_map does. */
tai_status tw_level_open(tw_level *level, const char *mode, tai_world *world, tai_error *error);

/* Tells the core of the map's pickups, unless it knows. Call it once the server has shown one,
 * since survival and instagib games leave them out. */
void tw_level_stock(tw_level *level, tai_world *world);

/* Starts the survey, or starts it again. `tuning` is the server's list, or NULL for the stock one.
 * Nothing may still borrow the terrain. Fails with TAI_ERR_MEMORY. */
tai_status tw_level_tune(tw_level *level, const int32_t *tuning, tai_error *error);

/* Does a slice of the survey, and gives the core the graph after the last. */
tai_status tw_level_survey(tw_level *level, tai_world *world, tai_error *error);

/* Bots play while the survey finishes, since that takes long on a large map. */
bool tw_level_playable(const tw_level *level);

bool tw_level_tuned_as(const tw_level *level, const int32_t *tuning);

/* Goes back to TW_LEVEL_LOADED. Nothing may still borrow the terrain. */
void tw_level_close(tw_level *level);

void tw_level_free(tw_level *level);

/* As tai_world_def.line_clear, with a level for `user`. */
bool tw_level_line_clear(void *user, tai_vec3 from, tai_vec3 to);

#endif

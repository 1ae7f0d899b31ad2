/* The game as the bots play it, from network clients or from inside the server: the core's world,
 * the level, and the frame, which is all that is known at the latest tick. A host fills in the
 * frame, and then reports it to the core with the functions here. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_GAME_H
#define TAI_HOSTS_TEEWORLDS_PLAY_GAME_H

#include "hosts/teeworlds/move/plan.h"
#include "hosts/teeworlds/play/combat.h"
#include "hosts/teeworlds/play/level.h"

/* One character from snapshot to snapshot. Its item is often old, since a server sends a new one
 * only when simulating the last would go wrong. A zeroed track has seen nothing. */
typedef struct tw_track {
    tw_character item;
    tw_body body;
    int32_t tick; /* of `body` */
} tw_track;

/* Brings the track up to `tick` from the latest item. */
void tw_track_update(tw_track *track, const tw_character *item, int32_t tick,
                     const tw_physics *physics);

typedef struct tw_sighting {
    tai_player_id player; /* or none */
    tw_team team;
    bool seen;
    bool hurt;          /* since the last frame */
    bool fired;         /* likewise */
    int32_t dead_until; /* the tick by which a killed player must have respawned */
    int32_t view_tick;  /* of the last view that showed it */
    tw_track track;     /* current only if `seen` */
    tw_body soon;       /* likewise: as it should be when our next inputs arrive */
} tw_sighting;

/* A grab or a capture that a body is bound to make. The server's word comes a round trip later. */
typedef struct tw_flag_forecast {
    int carrier;   /* as in tw_flag */
    int32_t until; /* a tick */
} tw_flag_forecast;

/* A zeroed frame is ready for a new map. */
typedef struct tw_frame {
    int32_t tick;
    tw_sighting players[TW_MAX_CLIENTS];
    tw_flag flags[TW_TEAM_COUNT];
    tw_flag_forecast forecasts[TW_TEAM_COUNT];
} tw_frame;

/* Brings a sighting up to `tick`, all but `hurt`. `item` is NULL for a player who is not seen. */
void tw_sighting_update(tw_sighting *sighting, const tw_character *item, int32_t tick,
                        const tw_physics *physics);

/* Notes the grab or capture, if any, that one of our bots makes by being at `position` at a later
 * `tick`. The core is then told of flags as it is of bodies: as they are about to be. */
void tw_frame_foresee_flags(tw_frame *frame, const tw_level *level, int client, tw_vec position,
                            int32_t tick);

/* The client id of a player who is seen, or TW_NOBODY. */
int tw_frame_find(const tw_frame *frame, tai_player_id player);

/* The scene for a client that is seen. `others` receives the bodies that it points to. */
tw_scene tw_frame_scene(const tw_frame *frame, int client, tw_body others[TW_MAX_CLIENTS]);

/* The match, as last reported to the core. */
typedef struct tw_match {
    int32_t start_tick;
    int32_t points[TW_TEAM_COUNT]; /* on the server's scoreboard */
    int scores[TW_TEAM_COUNT];     /* in CTF, captures */
} tw_match;

/* What a bot whispers to a player who has given an order to all. */
#define TW_TEAM_CHAT_HINT "We take orders in team chat."

/* It must not be moved once it is open. */
typedef struct tw_game {
    tai_world *world;
    tw_level level;
    tw_frame frame;
    tw_match match;
    bool harmless_blasts; /* see tw_report_arms */
} tw_game;

/* Gives a zeroed game its world, with the game's measures and weapons. Fails as tai_world_create
 * does. */
tai_status tw_game_open(tw_game *game, uint64_t seed, uint32_t join_gap_ms, tai_error *error);

void tw_game_close(tw_game *game);

/* `elapsed_ticks` have passed since the last report. */
void tw_report_match(tw_game *game, const tw_scoreboard *board, int time_limit_minutes,
                     int elapsed_ticks);

/* Instagib has no pickups and gives one weapon, and its grenades hurt only enemies. Call this with
 * the inventory of each living bot. */
void tw_report_arms(tw_game *game, const tw_inventory *inventory);

/* A player of whom all is known. `own` is NULL while it is dead. */
void tw_report_player(tai_world *world, tai_player_id player, const tw_sighting *own,
                      const tw_inventory *inventory);

/* Anyone else, who is taken to be alive somewhere if not seen and not known to be dead. */
void tw_report_guest(const tw_game *game, tai_player_id guest, const tw_sighting *sighting);

/* Shots, hits and flags. */
void tw_report_action(const tw_game *game);

/* A server that balances teams moves a player whenever one team is two larger than the other, and
 * fill would then remove that bot and add another for ever. This gives how many of the `wanted`
 * bots must stay away to prevent that; `others` are the players that fill cannot remove. Take the
 * result off the world's bot limit, since the largest team gives way first. */
int tw_balance_surplus(const int wanted[TW_TEAM_COUNT], const int others[TW_TEAM_COUNT]);

#endif

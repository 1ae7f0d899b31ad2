/* Reading back what the world has been told, for recorders and debug views. This is the truth as
 * the host reported it, not what any bot knows. Nothing here allocates, and a status is
 * TAI_ERR_STALE_ID, or TAI_ERR_ARGUMENT for a size that is not set. */
#ifndef TEAMAI_RECALL_H
#define TEAMAI_RECALL_H

#include "teamai/facts.h"
#include "teamai/map.h"
#include "teamai/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The def that the world was created with, less its seed, allocator and callbacks. Defaults are
 * filled in. */
TAI_API tai_status tai_world_recall(const tai_world *world, tai_world_def *def);

/* The arguments of tai_world_set_map. Both last until it is next called. */
TAI_API void tai_world_recall_map(const tai_world *world, const char **name, const char **mode);

TAI_API tai_status tai_match_recall(const tai_world *world, tai_match_facts *facts);

/* Who has a slot, from 0 to below max_players; or none. A player keeps one slot until removed. */
TAI_API tai_player_id tai_player_in_slot(const tai_world *world, int slot);

/* A dead or unlocated player has the last position that was reported. */
TAI_API tai_status tai_player_recall(const tai_world *world, tai_player_id id,
                                     tai_player_facts *facts);

/* Objectives and items count from 0 in the order added; past the last there is none. */
TAI_API tai_objective_id tai_objective_in_slot(const tai_world *world, int slot);
TAI_API tai_item_id tai_item_in_slot(const tai_world *world, int slot);

/* The def has the present owner, and its name lasts as long as the map. */
TAI_API tai_status tai_objective_recall(const tai_world *world, tai_objective_id id,
                                        tai_objective_def *def, tai_objective_facts *facts);
TAI_API tai_status tai_item_recall(const tai_world *world, tai_item_id id, tai_item_def *def,
                                   bool *present);

/* Writes up to `capacity` points of the way that a bot means to go, nearest first, and returns
 * how many: 0 for a bot at rest or any other player. A long way is known only in part. */
TAI_API int tai_bot_route(const tai_world *world, tai_player_id bot, tai_vec3 *points,
                          int capacity);

#ifdef __cplusplus
}
#endif

#endif

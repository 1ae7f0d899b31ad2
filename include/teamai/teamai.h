/* teamai: a hierarchical team AI. This is the one header a game includes.
 *
 * A host creates a world, describes its map, and then in every frame
 *   1. reports facts (facts.h),
 *   2. calls tai_world_step,
 *   3. reads each bot's intent or task, and the queued events (results.h).
 *
 * Conventions
 *   - Lengths are in the host's own units and z points up. Other units are in the name.
 *   - A struct that starts with `size` can gain fields. Set `size` to its sizeof before any
 *     call, whether the library reads or fills it. Zero is the default of every other field
 *     unless the struct has an _init function.
 *   - Arguments are copied unless the function says otherwise. Text is UTF-8, and a byte that is
 *     not becomes U+FFFD.
 *   - A call that takes a def says in a `tai_error` why it failed.
 *   - A `tai_error *`, or a pointer for an id or a reply, may be NULL if you do not want it.
 *     Text or a struct that is needed and is NULL gives TAI_ERR_ARGUMENT. A world, and the place
 *     for a new world or roster, must never be NULL.
 *   - Players, objectives and graphs may come and go between any two calls.
 *   - An id whose owner is gone gives TAI_ERR_STALE_ID and changes nothing.
 *   - Worlds share nothing. Use each from one thread at a time.
 */
#ifndef TEAMAI_TEAMAI_H
#define TEAMAI_TEAMAI_H

#include "teamai/draw.h"
#include "teamai/dummy.h"
#include "teamai/extend.h"
#include "teamai/facts.h"
#include "teamai/map.h"
#include "teamai/maths.h"
#include "teamai/orders.h"
#include "teamai/places.h"
#include "teamai/recall.h"
#include "teamai/recorder.h"
#include "teamai/results.h"
#include "teamai/roster.h"
#include "teamai/shop.h"
#include "teamai/types.h"
#include "teamai/world.h"

#endif

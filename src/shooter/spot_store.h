/* Keeps the spots that players name from one run of a server to the next, through the game's
 * callbacks. */
#ifndef TAI_SHOOTER_SPOT_STORE_H
#define TAI_SHOOTER_SPOT_STORE_H

#include "teamai/types.h"

/* As `load_spots` and `save_spots` in tai_shooter_def. Unless it has both, it keeps nothing. */
typedef struct tai_spot_store {
    void *user;
    size_t (*load)(void *user, const char *name, void *bytes, size_t capacity);
    tai_status (*save)(void *user, const char *name, const void *bytes, size_t size,
                       tai_error *error);
} tai_spot_store;

/* Each is for the world's present map. A failure's message is for the admin, and play goes on. */
tai_status tai_spot_store_load(const tai_spot_store *store, tai_world *world, tai_error *error);
tai_status tai_spot_store_save(const tai_spot_store *store, const tai_world *world,
                               tai_error *error);

#endif

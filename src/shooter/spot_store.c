#include "shooter/spot_store.h"

#include "shooter/map_file.h"
#include "teamai/orders.h"

enum { LARGEST_TEXT = 2 * TAI_SPOTS_TEXT_SIZE }; /* with room for an admin's comments */

static tai_status refuse_size(const tai_map_file *name, tai_error *error)
{
    return tai_fail(error, TAI_ERR_INPUT,
                    "named spots: %s is over %d bytes, so it is neither read nor replaced",
                    name->text, LARGEST_TEXT);
}

tai_status tai_spot_store_load(const tai_spot_store *store, tai_world *world, tai_error *error)
{
    const tai_map_file name = tai_map_file_of(world);
    char text[LARGEST_TEXT];
    tai_error problem;
    const size_t size =
        store->load && store->save ? store->load(store->user, name.text, text, sizeof text) : 0;
    if (size > sizeof text) {
        return refuse_size(&name, error);
    }
    return size == 0 || tai_world_read_spots(world, text, size, &problem) == TAI_OK
               ? TAI_OK
               : tai_fail(error, TAI_ERR_INPUT, "named spots: %s: %s", name.text, problem.message);
}

tai_status tai_spot_store_save(const tai_spot_store *store, const tai_world *world,
                               tai_error *error)
{
    const tai_map_file name = tai_map_file_of(world);
    char text[LARGEST_TEXT];
    tai_error problem = {0};
    if (!store->load || !store->save) {
        return TAI_OK;
    }
    if (store->load(store->user, name.text, text, sizeof text) > sizeof text) {
        return refuse_size(&name, error);
    }
    const size_t size = tai_world_write_spots(world, text);
    const tai_status status = store->save(store->user, name.text, text, size, &problem);
    return status == TAI_OK ? TAI_OK
                            : tai_fail(error, status, "named spots will not outlast the server: %s",
                                       problem.message);
}

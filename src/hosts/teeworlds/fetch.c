#include "hosts/teeworlds/fetch.h"

_Static_assert((int)TW_TUNING_VALUES == (int)TW_TUNING_COUNT, "the list goes straight to physics");

tai_status tw_level_load(tw_level *level, const tw_download *download, tai_error *error)
{
    const char *name = download->offer.name;
    if (download->state != TW_DOWNLOAD_DONE) {
        tw_level_free(level);
        return tai_fail(error, TAI_ERR_SYSTEM, "the map \"%s\" %s", name, download->problem);
    }
    tai_error cause;
    if (tw_level_read(level, name, download->bytes, download->received, &cause) != TAI_OK) {
        return tai_fail(error, TAI_ERR_SYSTEM, "%s", cause.message);
    }
    return TAI_OK;
}

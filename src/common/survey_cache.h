/* Keeps navigation's caches as files in a folder, which servers may share. These two are the
 * callbacks of a tai_nav3d_def, and their `folder` is its path. */
#ifndef TAI_COMMON_SURVEY_CACHE_H
#define TAI_COMMON_SURVEY_CACHE_H

#include "teamai/types.h"

size_t survey_cache_load(void *folder, const char *name, void *bytes, size_t capacity);

/* Makes the folder if its parent exists. No reader ever sees half a file. */
tai_status survey_cache_save(void *folder, const char *name, const void *bytes, size_t size,
                             tai_error *error);

#endif

/* Keeps surveys or named spots as files in a folder, which servers may share. These two are the
 * library's callbacks for either, and their `folder` is its path. */
#ifndef TAI_COMMON_FOLDER_STORE_H
#define TAI_COMMON_FOLDER_STORE_H

#include "teamai/types.h"

size_t folder_store_load(void *folder, const char *name, void *bytes, size_t capacity);

/* Makes the folder if its parent exists. No reader ever sees half a file. */
tai_status folder_store_save(void *folder, const char *name, const void *bytes, size_t size,
                             tai_error *error);

#endif

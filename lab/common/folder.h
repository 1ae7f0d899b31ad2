/* A private folder for a server or a double to run in. */
#ifndef TAI_LAB_COMMON_FOLDER_H
#define TAI_LAB_COMMON_FOLDER_H

#include "teamai/teamai.h"

enum { RIG_PATH_SIZE = 4096 };

#ifdef _WIN32
enum { RIG_FOLDER_SIZE = 512 };
#else
enum { RIG_FOLDER_SIZE = sizeof "/tmp/teamai-rig-XXXXXX" };
#endif

typedef struct rig_folder {
    char path[RIG_FOLDER_SIZE]; /* empty until it is made */
} rig_folder;

typedef struct rig_path {
    char text[RIG_PATH_SIZE];
} rig_path;

/* Fails with TAI_ERR_SYSTEM. */
tai_status rig_folder_make(rig_folder *folder, tai_error *error);

/* Removes all of it, if it was made. */
void rig_folder_remove(rig_folder *folder);

rig_path rig_folder_path(const rig_folder *folder, const char *name);

/* Each makes the folders on the way, and an executable file. They fail with TAI_ERR_SYSTEM, or
 * TAI_ERR_INPUT if `source` cannot be read. */
tai_status rig_folder_write(const rig_folder *folder, const char *name, const char *bytes,
                            size_t length, tai_error *error);
tai_status rig_folder_copy(const rig_folder *folder, const char *name, const char *source,
                           tai_error *error);

#endif

/* A recorder that writes to a file. The file is claimed before there is a world, so that a bad path
 * fails before any play. It is limited in size, and silent after its first failure.
 *
 * Every function but the first takes NULL and does nothing. */
#ifndef TAI_COMMON_RECORD_FILE_H
#define TAI_COMMON_RECORD_FILE_H

#include "teamai/teamai.h"

enum { RECORDING_MAX_BYTES = 256 << 20 };

/* The names of tai_recorded_chat in settings, in its order. */
#define RECORDED_CHAT_NAMES "orders|all"

/* False, leaving `*chat` alone, if `name` is neither. */
bool recorded_chat_find(const char *name, tai_recorded_chat *chat);

typedef struct record_file_def {
    const char *path; /* created, or emptied if it is an older recording */
    const char *host; /* the game's name, for people */
    /* Called once at most, to say why recording has stopped. May be NULL. */
    void (*note)(void *user, const char *line);
    void *user;
    tai_recorded_chat chat;
} record_file_def;

typedef struct record_file record_file;

/* Fails with TAI_ERR_INPUT, naming the path and the cause, with TAI_ERR_REFUSED if another recorder
 * has the file, or with TAI_ERR_MEMORY, and leaves `*made` NULL. A file that is no recording is
 * refused, and so is a pipe, because its reader could stall or kill the server. */
tai_status record_file_open(const record_file_def *def, record_file **made, tai_error *error);

/* Call after each tai_world_set_map. Until the first, an older file at the path stays as it is. */
void record_file_begin_map(record_file *file, const tai_world *world, const tai_recorded_map *map);

/* For the calls of teamai/recorder.h. NULL until the first map, and then the same to the end. */
tai_recorder *record_file_recorder(const record_file *file);

/* As tai_recorder_set_chat, also before the first map. */
void record_file_set_chat(record_file *file, tai_recorded_chat chat);

/* Ends the file and frees it, without reading the world. False if it had to stop early. */
bool record_file_close(record_file *file);

#endif

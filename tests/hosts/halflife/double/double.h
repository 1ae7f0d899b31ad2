/* A stand-in engine, Metamod and mod, for testing the library where there is no real server.
 *
 * The world is one empty room. The doubles keep the traps that real servers set. */
#ifndef TESTS_HOSTS_HALFLIFE_DOUBLE_DOUBLE_H
#define TESTS_HOSTS_HALFLIFE_DOUBLE_DOUBLE_H

#include "hosts/halflife/abi.h"

#include <stdbool.h>

enum { DOUBLE_CLIENTS = 10, DOUBLE_EDICTS = 64, DOUBLE_ROOM = 400 };

/* Behind front.so, and on Windows, the caller must be offered no physics interface. BY_LIBLIST is a
 * proxy with no library beside it. */
typedef enum double_loading { AS_PROXY, BEHIND_FRONT, IN_METAMOD, BY_LIBLIST } double_loading;

typedef struct double_client {
    int user_id; /* outlasts the client */
    bool connected;
    char name[HL_NAME_SIZE], model[HL_NAME_SIZE];
    char info[4 * HL_NAME_SIZE];
    bool human, entered;
    int moved_ms;
} double_client;

extern hl_edict edicts[DOUBLE_EDICTS];
extern double_client clients[DOUBLE_CLIENTS];

/* Runs in a new folder, whose mod has that name. False if the engine found no game. */
bool engine_start(double_loading loading, const char *mod, const char *roster, const char *profile);
void engine_stop(void);

/* In the mod's `teamai` folder. A NULL text writes nothing. */
bool engine_write_file(const char *name, const char *text);

/* `entities` is "class x y key=value ...; ...", besides the spawn points. */
void engine_map(const char *entities);
void engine_run(int ms, int frame_ms);
void engine_console(const char *arguments);
void engine_set(const char *name, const char *value);

/* In 32 bits, frames and console commands then begin with the stack that far off 16 bytes. */
void engine_skew_stack(unsigned bytes);

/* How often the engine was called with such a stack. */
int engine_misaligned_calls(void);

/* Each returns the slot. A stranger is another plug-in's bot. */
int engine_add_human(const char *name, const char *model);
int engine_add_stranger(const char *name, const char *model);
void engine_drop(int slot);

/* A human's three steps. The first returns the slot, or -1 if the server is full; the second, the
 * game's answer. A change of map sends humans back to the second. */
int engine_connect(const char *name, const char *model);
bool engine_ask_game(int slot);
void engine_enter(int slot);

/* How many clients have left, or been kicked. */
int engine_departures(void);

void engine_client_command(int slot, const char *word, const char *rest);

/* How many printed lines hold `text`. The mod prints what players say, command and achieve. */
int printed(const char *text);

/* metamod.c, for engine.c. It fills in the table that the engine calls. */
bool metamod_load(void *plugin, void *mod, const hl_whole_engine *engine, hl_globals *globals,
                  hl_game *table);
void metamod_unload(void);

#endif

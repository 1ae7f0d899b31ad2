/* A double of an engine. It loads the real proxy in front of the game's double, and ends the test
 * wherever a real engine would crash. It needs no Criterion, so it also runs in 32 bits. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_DOUBLE_ENGINE_H
#define TAI_TESTS_HOSTS_QUAKE2_DOUBLE_ENGINE_H

#include "game.h"

enum { DOUBLE_CLIENTS = 8 };

#define EXPECT(condition) expect(condition, #condition, __LINE__)
void expect(bool holds, const char *condition, int line);

/* The table that the engine was given; NULL while no game is loaded. */
extern q2_game *table;

/* Makes the mod's folder, with the proxy as game.so and the double as game.real.so. */
void engine_open(void);
void engine_close(void);

void engine_set(const char *name, const char *value);

/* These take a name in the mod's folder. */
void engine_write_file(const char *name, const char *text);
void engine_copy_file(const char *name, const char *source);
const char *engine_path(const char *name);

/* The `map` command: loads the library afresh. False if the game raised an error. */
bool engine_map(void);

void engine_unload(void);

/* The `gamemap` command: the library stays. */
void engine_next_map(void);

void engine_run(int frames);
void engine_console(const char *line);

/* A network client. */
bool engine_connect(int slot, const char *userinfo);
void engine_begin(int slot);
void engine_client_says(int slot, const char *line);
void engine_drop(int slot);

double_edict *player_in(int slot);

/* How often the text has appeared on the console, or in what clients were sent. */
int printed(const char *text);

#endif

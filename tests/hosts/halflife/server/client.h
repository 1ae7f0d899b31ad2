/* Just enough of a client to join the test's own server, walk, and give commands. */
#ifndef TESTS_HOSTS_HALFLIFE_SERVER_CLIENT_H
#define TESTS_HOSTS_HALFLIFE_SERVER_CLIENT_H

#include <stdbool.h>

/* It forgets any earlier connection, as does the next. */
void client_join(const char *name, const char *model);

/* Another client, which takes a slot and never enters. Unless it `asks` for the game's data, the
 * game never hears of it. False if the server refuses it. */
bool client_stall(const char *name, bool asks);

/* Asks as a server list does. */
int client_count_listed_bots(void);

/* For a server that outruns the clock: from now on, time passes with each packet. */
void client_hurry(void);

void client_command(const char *line);

void client_leave(void);

/* Plays for that long in real time, running toward `yaw` degrees at `speed`. */
void client_play(int ms, int yaw, int speed);

/* Has any packet since the last command held this text? */
bool client_has_read(const char *text);

#endif

/* Just enough of Xash3D's protocol 49 to join the test's own server, walk, and give commands. */
#ifndef TESTS_HOSTS_HALFLIFE_SERVER_CLIENT_H
#define TESTS_HOSTS_HALFLIFE_SERVER_CLIENT_H

#include <stdbool.h>

/* Joins as Anna. */
void client_join(const char *model);

void client_command(const char *line);

/* Plays for that long in real time, running toward `yaw` degrees at `speed`. */
void client_play(int ms, int yaw, int speed);

/* Has any packet since the last command held this text? */
bool client_has_read(const char *text);

#endif

/* One rig for each test that plays on the real server. */
#ifndef TAI_TESTS_HOSTS_TEEWORLDS_SERVER_FIXTURE_H
#define TAI_TESTS_HOSTS_TEEWORLDS_SERVER_FIXTURE_H

#include "lab/teeworlds/trials.h"

#include <criterion/criterion.h>

enum { OFF = TAI_FILL_OFF };

extern tw_rig rig;

/* Skips the test if the server is not installed. */
void open_rig_with(tw_server_def def);
void open_rig(const char *map, const char *settings);

/* The same on the server that TEAMAI_DDNET_INSTA_SERVER names. Unless `settings` says otherwise, it
 * plays gCTF with 64 slots, and has no limit on connections. */
void open_insta(const char *map, const char *settings);

/* Serves a map drawn as in sketch.h, in a file that is `padding` bytes longer than it need be. */
void open_rig_on_sketch(const char *const *rows, size_t padding, const char *settings);

/* Give it as the suite's .fini. With TEAMAI_TEST_LOG set, it prints the server's log. */
void close_rig(void);

/* Each of these fails the test if the rig fails. */
tw_host *join(int red_fill, int blue_fill);
tw_host *join_with(const char *roster_text, int red_fill, int blue_fill);
tw_puppet *add_puppet(const char *name, tw_team team);
tw_puppet *add_puppet_from(const char *name, tw_team team, uint8_t source);
void play_seconds(int seconds);

/* Plays until one more line of the log matches. False if none does in that time. */
bool play_until_logged(const char *pattern, int seconds);

int logged(const char *pattern);

/* How many of the hosts' lines for the admin contain `text`. */
int noted(const char *text);

/* Starts a host at 127.0.0.2, which a server can ban, with `size` players on each team. */
tw_host *add_distant_host(int size);

/* By the scoreboard that the puppet sees. */
void assert_bots(const tw_puppet *witness, int red, int blue);

#endif

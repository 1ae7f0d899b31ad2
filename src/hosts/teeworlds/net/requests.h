/* The messages that a client sends. All but input must be sent as vital. */
#ifndef TAI_HOSTS_TEEWORLDS_NET_REQUESTS_H
#define TAI_HOSTS_TEEWORLDS_NET_REQUESTS_H

#include "hosts/teeworlds/net/input.h"
#include "hosts/teeworlds/net/messages.h"

/* In the order of joining. */
tw_writer tw_request_hello(const char *password);
tw_writer tw_request_map_batch(void);
tw_writer tw_request_ready(void);
tw_writer tw_request_profile(const char *name, const char *clan);
tw_writer tw_request_enter(void);

/* Also acknowledges the snapshot of `seen_tick`. */
tw_writer tw_request_input(int32_t seen_tick, int32_t tick, const tw_input *input);

tw_writer tw_request_team_chat(const char *text);

enum { TW_TEAM_REQUEST_GAP_MS = 3200 }; /* a server ignores a second request within 3 s */
tw_writer tw_request_team(tw_team team);

/* The remote console. */
tw_writer tw_request_console_login(const char *password);
tw_writer tw_request_console_command(const char *command);

#endif

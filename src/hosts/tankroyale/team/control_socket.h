/* Where people reach a running team: local sockets, in a folder that only their user can enter.
 * Each tank has one, named TEAM.PROCESS, and only the leader answers. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CONTROL_SOCKET_H
#define TAI_HOSTS_TANKROYALE_TEAM_CONTROL_SOCKET_H

#include "teamai/types.h"

#include <sys/un.h>

enum { TANK_LINE_SIZE = 512, TANK_TEAM_NAME_SIZE = 56, TANK_CONTROL_SOCKET_QUEUE = 16 };

typedef struct tank_team_name {
    char text[TANK_TEAM_NAME_SIZE];
} tank_team_name;

/* Such as "localhost:7654-1". */
tank_team_name tank_team_name_of(const char *server_url, const char *team_id);

/* Makes the folder if need be. Fails with TAI_ERR_SYSTEM, as when others can enter it. */
tai_status tank_control_socket_address(const char *team, const char *suffix,
                                       struct sockaddr_un *address, tai_error *error);

typedef struct tank_control_socket {
    struct sockaddr_un address;
    int listener; /* -1 if it is closed */
    int caller;   /* likewise */
    int patience; /* polls left for the caller to speak */
} tank_control_socket;

/* On TAI_ERR_SYSTEM the socket is closed, and the other calls do nothing. */
tai_status tank_control_socket_open(tank_control_socket *control, const char *team,
                                    tai_error *error);
void tank_control_socket_close(tank_control_socket *control);

bool tank_control_socket_has_calls(const tank_control_socket *control);

/* Takes the next call, and never blocks. True if someone waits for an answer to `line`: then call
 * one of the next two. */
bool tank_control_socket_poll(tank_control_socket *control, char line[TANK_LINE_SIZE]);
void tank_control_socket_answer(tank_control_socket *control, tai_status status,
                                const char *speaker, const char *reply);
void tank_control_socket_hang_up(tank_control_socket *control);

/* One packet. */
typedef struct tank_answer {
    int32_t status; /* tai_team_order's */
    char speaker[TAI_NAME_SIZE], reply[TAI_TEXT_SIZE];
} tank_answer;

/* Gives a running team an order, from another process. `team` is a team's name or the end of only
 * one, or NULL if only one is running. Fails with TAI_ERR_INPUT if the line is too long or several
 * teams fit, and TAI_ERR_SYSTEM if none does or no answer comes in `wait_ms`. The order is then not
 * carried out. */
tai_status tank_send_order(const char *team, const char *line, int wait_ms, tank_answer *answer,
                           tai_error *error);

#endif

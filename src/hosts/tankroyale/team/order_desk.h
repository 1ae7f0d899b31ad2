/* Where people reach a running team: local sockets, in a folder that only their user can enter.
 * Each tank has one, named TEAM.PROCESS, and only the leader answers. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_ORDER_DESK_H
#define TAI_HOSTS_TANKROYALE_TEAM_ORDER_DESK_H

#include "teamai/types.h"

#include <sys/un.h>

enum { TANK_LINE_SIZE = 512, TANK_TEAM_NAME_SIZE = 56, TANK_DESK_QUEUE = 16 };

typedef struct tank_team_name {
    char text[TANK_TEAM_NAME_SIZE];
} tank_team_name;

/* Such as "localhost:7654-1". */
tank_team_name tank_team_name_of(const char *server_url, const char *team_id);

/* Makes the folder if need be. Fails with TAI_ERR_SYSTEM, as when others can enter it. */
tai_status tank_desk_address(const char *team, const char *suffix, struct sockaddr_un *address,
                             tai_error *error);

typedef struct tank_desk {
    struct sockaddr_un address;
    int listener; /* -1 if it is closed */
    int caller;   /* likewise */
    int patience; /* polls left for the caller to speak */
} tank_desk;

/* On TAI_ERR_SYSTEM the desk is closed, and the other calls do nothing. */
tai_status tank_desk_open(tank_desk *desk, const char *team, tai_error *error);
void tank_desk_close(tank_desk *desk);

bool tank_desk_has_calls(const tank_desk *desk);

/* Takes the next call, and never blocks. True if someone waits for an answer to `line`: then call
 * one of the next two. */
bool tank_desk_poll(tank_desk *desk, char line[TANK_LINE_SIZE]);
void tank_desk_answer(tank_desk *desk, tai_status status, const char *speaker, const char *reply);
void tank_desk_hang_up(tank_desk *desk);

/* One packet. */
typedef struct tank_answer {
    int32_t status; /* tai_team_order's */
    char speaker[TAI_NAME_SIZE], reply[TAI_TEXT_SIZE];
} tank_answer;

#endif

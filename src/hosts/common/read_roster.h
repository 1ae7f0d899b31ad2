/* A roster from a file. */
#ifndef TAI_HOSTS_COMMON_READ_ROSTER_H
#define TAI_HOSTS_COMMON_READ_ROSTER_H

#include "teamai/teamai.h"

/* Fails as read_file and tai_roster_parse do. The caller destroys the roster. */
tai_status read_roster(const char *path, tai_roster **roster, tai_error *error);

#endif

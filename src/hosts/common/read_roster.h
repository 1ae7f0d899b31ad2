/* A roster from a file. */
#ifndef TAI_HOSTS_COMMON_READ_ROSTER_H
#define TAI_HOSTS_COMMON_READ_ROSTER_H

#include "hosts/common/embedded.h"
#include "teamai/teamai.h"

/* Fails as read_file and tai_roster_parse do. The caller destroys the roster. */
tai_status read_roster(const char *path, tai_roster **roster, tai_error *error);

/* The same, unless `name` is that of one of the `shipped` rosters. */
tai_status read_roster_called(const char *name, const embedded_file *shipped, tai_roster **roster,
                              tai_error *error);

#endif

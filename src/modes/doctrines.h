#ifndef TAI_MODES_DOCTRINES_H
#define TAI_MODES_DOCTRINES_H

#include "squad/doctrine.h"

/* The doctrine for the mode of that name. One that has none of its own gets a general one. */
tai_doctrine tai_doctrine_for(const char *mode, int team_size);

#endif

/* Old 32-bit engines and games call with the stack aligned to 4 bytes, where today's compilers
 * expect 16. In 32 bits the doubles make every call to the plug-in in that way. */
#ifndef TAI_TESTS_HOSTS_QUAKE2_DOUBLE_SKEW_H
#define TAI_TESTS_HOSTS_QUAKE2_DOUBLE_SKEW_H

#include "hosts/quake2/api.h"

/* Each replaces functions with ones that call them 4, 8 and 12 bytes off, in turn. A program or
 * library can have one of each in use. */
void skew_entry_point(q2_entry_point **entry);
void skew_exports(q2_game *game);
void skew_imports(q2_engine *engine);

#endif

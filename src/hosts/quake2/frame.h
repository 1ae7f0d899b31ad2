/* One frame of the engine: the bots' turn and then the game's, as often as the admin asks. */
#ifndef TAI_HOSTS_QUAKE2_FRAME_H
#define TAI_HOSTS_QUAKE2_FRAME_H

#include "hosts/quake2/host.h"

void q2_frame_run(q2_host *host);

#endif

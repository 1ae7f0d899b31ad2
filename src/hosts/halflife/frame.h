/* One of the server's frames, cut into the bots' steps. */
#ifndef TAI_HOSTS_HALFLIFE_FRAME_H
#define TAI_HOSTS_HALFLIFE_FRAME_H

#include "hosts/halflife/host.h"

void hl_frame_run(hl_host *host);

#endif

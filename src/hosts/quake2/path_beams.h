/* The debug view: each bot's path, drawn as a beam for the humans on the server. */
#ifndef TAI_HOSTS_QUAKE2_PATH_BEAMS_H
#define TAI_HOSTS_QUAKE2_PATH_BEAMS_H

#include "hosts/quake2/host.h"

void q2_path_beams_draw(const q2_host *host);

#endif

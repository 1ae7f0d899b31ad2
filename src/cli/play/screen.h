/* Lays the screen out for the window's present size, and draws it. */
#ifndef TAI_CLI_PLAY_SCREEN_H
#define TAI_CLI_PLAY_SCREEN_H

#include "cli/play/session.h"

/* False if the window is too small to play in, which it then says. */
bool screen_draw(play_session *session);

#endif

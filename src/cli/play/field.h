/* The view of the arena, which scrolls to follow its subject. */
#ifndef TAI_CLI_PLAY_FIELD_H
#define TAI_CLI_PLAY_FIELD_H

#include "cli/play/session.h"

/* Also moves the camera. */
void field_draw(play_session *session, play_box box);

/* Draws a body as the field shows it. */
void field_put_body(const play_session *session, int body, int x, int y);

#endif

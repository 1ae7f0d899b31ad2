/* The list of squads: who is in each, what they are doing, and why. */
#ifndef TAI_CLI_PLAY_SQUADS_H
#define TAI_CLI_PLAY_SQUADS_H

#include "cli/play/session.h"

/* Beside the field: with as many reasons as fit. */
void squads_draw_panel(const play_session *session, play_box box);

/* With every reason, less the first `scroll` rows. Returns how many rows there are in all. */
int squads_draw_page(const play_session *session, play_box box, int scroll);

#endif

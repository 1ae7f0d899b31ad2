/* Reports the picture to the core. */
#ifndef TAI_HOSTS_TEEWORLDS_PLAY_REPORT_H
#define TAI_HOSTS_TEEWORLDS_PLAY_REPORT_H

#include "hosts/teeworlds/play/pitch.h"
#include "hosts/teeworlds/play/weapons.h"

/* `elapsed_ticks` have passed since the last report. */
void tw_report_match(tw_pitch *pitch, const tw_scoreboard *board, int time_limit_minutes,
                     int elapsed_ticks);

/* A player of whom all is known. `own` is NULL while it is dead. */
void tw_report_player(tai_world *world, tai_player_id player, const tw_sighting *own,
                      const tw_arsenal *arsenal);

/* Anyone else, who is taken to be alive somewhere if not seen and not known to be dead. */
void tw_report_guest(const tw_pitch *pitch, tai_player_id guest, const tw_sighting *sighting);

/* Shots, hits and flags. */
void tw_report_action(const tw_pitch *pitch);

#endif

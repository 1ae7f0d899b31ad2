/* How a tank's warning starts in the game's console, where the rig looks for it. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_WARNING_H
#define TAI_HOSTS_TANKROYALE_TEAM_WARNING_H

#define TANK_WARNING_PREFIX "teamai: warning: "

#endif

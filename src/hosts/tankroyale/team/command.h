/* The TeamAI's view of a battle: tanks become facts, and its tasks become duties. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_COMMAND_H
#define TAI_HOSTS_TANKROYALE_TEAM_COMMAND_H

#include "common/record_file.h"
#include "hosts/tankroyale/team/craft/tracker.h"
#include "hosts/tankroyale/team/message.h"

enum { TANK_MAX_WARNINGS = 32 };

typedef struct tank_report {
    bool present, lost; /* as in tank_track */
    int killer;
    tank_body body;
    float energy;
} tank_report;

/* All that the TeamAI is told of a turn. It has no pointers, so another process can record it. */
typedef struct tank_situation {
    tank_setup setup;
    int round, turn, enemies_left;
    tank_report tanks[TANK_IDS];
    tank_standing standing;
} tank_situation;

/* A zeroed one is closed. The world points at it, so it must not move while open. */
typedef struct tank_command {
    tai_world *world;
    record_file *recording; /* or NULL */
    tank_setup setup;
    int round, turn;
    tai_player_id players[TANK_IDS];
    tai_objective_id centre;
    bool alive[TANK_IDS];
    int warning_count; /* of the last step */
    char warnings[TANK_MAX_WARNINGS][TAI_TEXT_SIZE];
} tank_command;

/* Starts a battle, and ends any earlier one. It borrows `roster` and `recording`, either of which
 * may be NULL. Fails with TAI_ERR_MEMORY. */
tai_status tank_command_open(tank_command *command, const tank_setup *setup,
                             const tai_roster *roster, record_file *recording, tai_error *error);
void tank_command_close(tank_command *command);

void tank_command_step(tank_command *command, const tank_situation *situation, tank_orders *orders);

/* Puts the team's game score in the recording, if there is one. */
void tank_command_record_score(const tank_command *command, int points);

/* Passes on a human's line, and brings `standing` up to date. Fails as tai_team_order does. */
tai_status tank_command_hear(tank_command *command, const char *line, tank_standing *standing,
                             char reply[TAI_TEXT_SIZE]);

/* False if the roster disables that technique. */
bool tank_command_allows(const tank_command *command, const char *technique);

/* With the tank's name. */
tai_player_info tank_command_info(const tank_command *command, int id);

#endif

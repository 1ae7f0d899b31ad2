/* One tank as a member of its team. There is no I/O.
 *
 * Every message is also a heartbeat, and the lowest id that is still heard leads. Every tank keeps
 * a TeamAI up to date, so that any can take over at once, but its orders count only while the
 * leader's are lacking or out of date. */
#ifndef TAI_HOSTS_TANKROYALE_TEAM_CREW_H
#define TAI_HOSTS_TANKROYALE_TEAM_CREW_H

#include "hosts/tankroyale/team/command.h"
#include "hosts/tankroyale/team/craft/craft.h"

/* How much of a team the tanks are. Without a commander, each has a TeamAI to itself. */
typedef enum tank_teamwork {
    TANK_COMMANDED,
    TANK_LEADERLESS, /* they share their news */
    TANK_ALONE       /* they neither send nor read messages */
} tank_teamwork;

/* Large, and not to be moved: allocate it zeroed. */
typedef struct tank_crew {
    tank_teamwork teamwork;
    tank_craft craft;
    tank_command command;
    tank_situation situation;

    int leader;     /* whose orders it has, perhaps its own; or 0 */
    int ordered_at; /* the turn in which it last had any */
    tank_orders orders;

    tank_message inbox[TANK_TEAM_SIZE]; /* the latest from each rank */
    bool unread[TANK_TEAM_SIZE];
    int told_edition;               /* of the standing orders, in its last message */
    char outbox[TANK_MESSAGE_SIZE]; /* to send with the turn's controls, unless empty */
} tank_crew;

/* It borrows `roster`, which may be NULL. Fails with TAI_ERR_MEMORY. */
tai_status tank_crew_start_battle(tank_crew *crew, const tank_setup *setup,
                                  const tai_roster *roster, uint64_t seed, tai_error *error);

/* Frees what it holds. */
void tank_crew_end(tank_crew *crew);

/* Takes a message for the next tank_crew_turn. One that is not a teammate's own is dropped. */
void tank_crew_receive(tank_crew *crew, int sender, const char *text, size_t length);

tank_controls tank_crew_turn(tank_crew *crew, const tank_senses *senses);

static inline bool tank_crew_leads(const tank_crew *crew)
{
    return crew->leader == crew->situation.setup.me;
}

/* False early in a round, while it may not know the tanks, or the orders given since it died. */
static inline bool tank_crew_is_briefed(const tank_crew *crew)
{
    return crew->situation.turn >= TANK_SWEEP_TURNS;
}

/* A human's line, for a tank that leads. Fails as tai_team_order does. */
tai_status tank_crew_hear(tank_crew *crew, const char *line, char reply[TAI_TEXT_SIZE]);

#endif

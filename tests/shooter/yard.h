/* The smallest game that a shooter can play in: a walled yard, 40 metres square, with y up. Bodies
 * go where their input says unless they are pinned, and nobody is hurt. There is one yard at a
 * time. Give each suite `.fini = yard_close`. */
#ifndef TAI_TESTS_SHOOTER_YARD_H
#define TAI_TESTS_SHOOTER_YARD_H

#include "teamai/shooter.h"

#include <criterion/criterion.h>

#define RED TAI_TEAM_RED
#define BLUE TAI_TEAM_BLUE
#define YARD_HALF 20.0F

enum { YARD_SLOTS = 6, YARD_STEP_MS = 50 };

/* Bots take slots from the first up, and these humans the last two. */
enum { BOT = 0, FRIEND = YARD_SLOTS - 2, ENEMY = YARD_SLOTS - 1 };

typedef struct yard_state {
    /* Change these between yard_prepare and yard_open. */
    tai_world_def world;
    tai_nav3d_physics physics;
    tai_nav3d_game game;
    tai_shooter_def def;
    const char *settings; /* lines of [team]; NULL: the top skill */

    tai_shooter *shooter;
    tai_shooter_body bodies[YARD_SLOTS]; /* reported before each step */
    tai_shooter_input inputs[YARD_SLOTS];
    bool pinned;          /* bots only look and shoot */
    char output[1 << 12]; /* what was printed and said */
} yard_state;

extern yard_state yard;

/* Fills in the defs for a human being, in a world with no bots until they are asked for. */
void yard_prepare(void);

/* Starts on a new map of that mode. Every body carries weapon 0, a rifle that never runs out. */
void yard_open(const char *mode);
void yard_close(void);

/* Adds a red bot in slot BOT, facing along +x. */
void yard_add_bot(tai_vec3 feet);
void yard_add_human(int slot, tai_team team, tai_vec3 feet);

void yard_step(void);

/* Steps until `condition` holds, and fails if that takes longer than the limit. */
#define YARD_AWAIT(limit_ms, condition)                                                            \
    for (int waited_ms = 0; !(condition); waited_ms += YARD_STEP_MS, yard_step()) {                \
        cr_assert_lt(waited_ms, (limit_ms), "not within %d ms: %s", (limit_ms), #condition);       \
    }

/* Steps for that long, and fails if `condition` ever does not hold. */
#define YARD_KEEP(duration_ms, condition)                                                          \
    for (int kept_ms = 0; kept_ms < (duration_ms); kept_ms += YARD_STEP_MS) {                      \
        yard_step();                                                                               \
        cr_assert((condition), "false after %d ms: %s", kept_ms, #condition);                      \
    }

#endif

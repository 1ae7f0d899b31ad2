/* Reading the stage through the public API. Returned text lasts until the function's next call. */
#ifndef TAI_TESTS_SUPPORT_OBSERVE_H
#define TAI_TESTS_SUPPORT_OBSERVE_H

#include "support/stage.h"

/* cr_assert for inner loops: Criterion's own takes time even when it passes. */
#define REQUIRE(condition) require((condition), #condition, __FILE__, __LINE__)
void require(bool holds, const char *condition, const char *file, int line);

tai_intent intent_of(const actor *bot);
tai_player_info info_of(const actor *player);
tai_squad_info squad_of(const actor *bot);
tai_team_info team_info(tai_team team);
const char *name_of(tai_player_id id);

tai_task_kind task_of(const actor *bot);
bool targets(const actor *bot, const actor *enemy);
float distance_to(const actor *player, tai_vec3 position);

/* Does its task lead to within a node's spacing of `position`? */
bool heads_for(const actor *bot, tai_vec3 position);

/* The team's squads and their members, newest first: "attack blue flag: C B A* | Ana's: D". A
 * star marks a bot that leads. */
const char *squads_of(tai_team team);
#define EXPECT_SQUADS(team, expected)                                                              \
    cr_expect_str_eq(squads_of(team), (expected), "got \"%s\"", squads_of(team))

/* These read stage.events. */
int count_events(tai_event_kind kind);
const char *last_text(tai_event_kind kind); /* "" if there is none */
bool was_remarked(const char *words);

#endif

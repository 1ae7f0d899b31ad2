/* The built-in strategies. Each is a file of its name, and is listed in catalogue.c. */
#ifndef TAI_TEAMAI_STRATEGIES_H
#define TAI_TEAMAI_STRATEGIES_H

#include "teamai/team_ai.h"

extern const tai_strategy tai_strategy_classic;
extern const tai_strategy tai_strategy_adaptive;

/* The classic verdict, for a team that is `lead` ahead of its best rival. */
tai_verdict tai_classic_verdict(const tai_match_facts *match, int64_t lead);

#endif

/* A strategy: what a TeamAI does when its timer fires. */
#ifndef TAI_TEAMAI_STRATEGY_H
#define TAI_TEAMAI_STRATEGY_H

#include "squad/squad.h"

struct tai_team_ai;

typedef struct tai_strategy {
    const char *name;
    void (*reassess)(struct tai_team_ai *ai);
    int squad_cap; /* 0: the mode's */
    bool drafts;   /* it uses the techniques of TAI_COMMAND_LIST */
} tai_strategy;

extern const tai_strategy tai_strategy_classic;
extern const tai_strategy tai_strategy_adaptive;

/* The built-in ones and then those added to `world`, which may be NULL; NULL past the last. */
const tai_strategy *tai_strategy_at(const tai_world *world, int index);

/* NULL if none of those has that name. */
const tai_strategy *tai_strategy_named(const tai_world *world, const char *name);

/* What a team does without, given the techniques that its roster has `disabled`. */
tai_techniques tai_strategy_forgoes(const tai_strategy *strategy, tai_techniques disabled);

/* The classic verdict, for a team that is `lead` ahead of its best rival. */
tai_verdict tai_classic_verdict(const tai_match_facts *match, int64_t lead);

#endif

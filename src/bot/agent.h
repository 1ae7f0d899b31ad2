/* What all the parts of one bot share: who it is, what it has been asked to do, and the intent that
 * they write together. Movement fills in where to go, and combat where to aim. */
#ifndef TAI_BOT_AGENT_H
#define TAI_BOT_AGENT_H

#include "bot/beliefs.h"
#include "bot/traits.h"
#include "teamai/results.h"

enum { TAI_THINK_MS = 100 };

/* What the bot does with its hands, in place of fighting. */
typedef enum tai_action {
    TAI_ACTION_NONE,
    TAI_ACTION_USE,
    TAI_ACTION_THROW,
    TAI_ACTION_DROP
} tai_action;

/* What a squad asks of one bot. */
typedef struct tai_task {
    tai_task_kind kind;
    const char *why; /* for people to read; the text must last as long as the task */
    tai_stance stance;
    bool no_retreat; /* it is worth dying for, so the bot does not flee */
    bool urgent;     /* it does not even stop to shoot */
    bool quiet;      /* it goes there without a sound, where the game allows that */
    tai_place place;
    float radius;   /* how near counts as there */
    float detour_s; /* what it may spend on an item along the way */
    tai_vec3 watch; /* the way to face once there; zero for any */
    tai_action action;
    tai_vec3 action_point; /* what the action is aimed at */
    tai_drop_kind drop;    /* these two are for TAI_ACTION_DROP, as in tai_intent */
    int drop_weapon;
} tai_task;

typedef struct tai_agent {
    tai_scene *scene;
    tai_knowledge *knowledge; /* these two are its team's, or a loner's own */
    tai_beliefs *beliefs;
    tai_player *body;
    tai_traits traits;
    tai_techniques disabled;
    tai_random random;

    tai_place place; /* as of the last thought */
    tai_vec3 view;   /* the unit vector along which it aims */
    tai_task task;
    tai_intent intent;
} tai_agent;

static inline bool tai_agent_uses(const tai_agent *agent, tai_technique technique)
{
    return !tai_techniques_have(agent->disabled, technique);
}

/* For a technique that a bot learns only at `skill`. */
static inline bool tai_agent_masters(const tai_agent *agent, tai_technique technique, int skill)
{
    return agent->traits.skill >= skill && tai_agent_uses(agent, technique);
}

/* A hand that must stop on a head moves more slowly. */
static inline float tai_agent_turn_rate(const tai_agent *agent)
{
    return agent->traits.turn_rate * (agent->scene->gunplay ? 0.75F : 1.0F);
}

static inline const tai_weapon_def *tai_agent_weapon(const tai_agent *agent)
{
    return tai_scene_weapon_of(agent->scene, agent->body);
}

#endif

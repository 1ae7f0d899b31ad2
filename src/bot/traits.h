/* What a bot is able to do: its personality, the abilities that follow from that and its skill, and
 * the techniques that a roster can switch off so as to measure each against its absence. */
#ifndef TAI_BOT_TRAITS_H
#define TAI_BOT_TRAITS_H

#include "base/time.h"
#include "teamai/types.h"

/* What sets one bot apart from another of the same skill. */
typedef struct tai_personality {
    float aggressiveness; /* 0 to 1: how much stronger an enemy must be before it retreats */
    float combat_style;   /* 0 hangs back, 1 charges */
    float jumpiness;      /* 0 to 1 */
    /* From -5 to 5, each added to the skill level for its own purpose. */
    float accuracy;
    float strafing;
    float tactics;
    float reaction;
    char favorite_weapon[TAI_NAME_SIZE];
} tai_personality;

#define TAI_DEFAULT_PERSONALITY ((tai_personality){.aggressiveness = 0.3F, .combat_style = 0.2F})

typedef struct tai_traits {
    int skill;
    tai_personality personality;
    float speed;          /* a share of running speed */
    float view_cosine;    /* of half the field of view */
    float turn_rate;      /* radians per second */
    float aim_error;      /* radians, at most */
    float strafe_chance;  /* per combat decision */
    float tactics;        /* skill plus the personality's tactics */
    tai_time reaction_ms; /* from first seeing an enemy to turning on it */
    tai_time decision_ms; /* between combat decisions */
    bool dodges;          /* while it travels */
    bool leads;           /* moving targets */
} tai_traits;

tai_traits tai_traits_of(int skill, const tai_personality *personality);

/* The technique, and the roster's word for it. These belong to a commander that drafts. */
#define TAI_COMMAND_LIST(X)                                                                        \
    X(TAI_TECHNIQUE_DRAFT, "draft")                                                                \
    X(TAI_TECHNIQUE_EVENTS, "events")                                                              \
    X(TAI_TECHNIQUE_PICTURE, "picture")                                                            \
    X(TAI_TECHNIQUE_PLANS, "plans")                                                                \
    X(TAI_TECHNIQUE_WAVES, "waves")                                                                \
    X(TAI_TECHNIQUE_CROSSFIRE, "crossfire")                                                        \
    X(TAI_TECHNIQUE_ESCORTS, "escorts")                                                            \
    X(TAI_TECHNIQUE_AMBUSH, "ambush")                                                              \
    X(TAI_TECHNIQUE_SWEEPS, "sweeps")                                                              \
    X(TAI_TECHNIQUE_BREAKS, "breaks")                                                              \
    X(TAI_TECHNIQUE_EXECUTES, "executes")                                                          \
    X(TAI_TECHNIQUE_ANGLES, "angles")                                                              \
    X(TAI_TECHNIQUE_ECONOMY, "economy")

/* The rest are a bot's own, and the same under every strategy. */
#define TAI_TECHNIQUE_LIST(X)                                                                      \
    TAI_COMMAND_LIST(X)                                                                            \
    X(TAI_TECHNIQUE_DANGER, "danger")                                                              \
    X(TAI_TECHNIQUE_SUPPLY, "supply")                                                              \
    X(TAI_TECHNIQUE_NERVE, "nerve")                                                                \
    X(TAI_TECHNIQUE_SPACING, "spacing")                                                            \
    X(TAI_TECHNIQUE_FOCUS, "focus")                                                                \
    X(TAI_TECHNIQUE_SHARING, "sharing")                                                            \
    X(TAI_TECHNIQUE_ROUTING, "routing")                                                            \
    X(TAI_TECHNIQUE_REPICKING, "repicking")                                                        \
    X(TAI_TECHNIQUE_STOCKING, "stocking")                                                          \
    X(TAI_TECHNIQUE_TIMING, "timing")                                                              \
    X(TAI_TECHNIQUE_GAZE, "gaze")                                                                  \
    X(TAI_TECHNIQUE_TURNING, "turning")                                                            \
    X(TAI_TECHNIQUE_DRIFT, "drift")                                                                \
    X(TAI_TECHNIQUE_FACING, "facing")                                                              \
    X(TAI_TECHNIQUE_HEARING, "hearing")                                                            \
    X(TAI_TECHNIQUE_PAIN, "pain")                                                                  \
    X(TAI_TECHNIQUE_HOPPING, "hopping")                                                            \
    X(TAI_TECHNIQUE_SHIFTING, "shifting")                                                          \
    X(TAI_TECHNIQUE_SPLASH, "splash")                                                              \
    X(TAI_TECHNIQUE_LEADING, "leading")                                                            \
    X(TAI_TECHNIQUE_FLEEING, "fleeing")                                                            \
    X(TAI_TECHNIQUE_STEADYING, "steadying")                                                        \
    X(TAI_TECHNIQUE_BURSTS, "bursts")                                                              \
    X(TAI_TECHNIQUE_HEADSHOTS, "headshots")                                                        \
    X(TAI_TECHNIQUE_CROUCHING, "crouching")                                                        \
    X(TAI_TECHNIQUE_CORNERS, "corners")                                                            \
    X(TAI_TECHNIQUE_SNEAKING, "sneaking")                                                          \
    X(TAI_TECHNIQUE_COVER, "cover")                                                                \
    X(TAI_TECHNIQUE_GRENADES, "grenades")

#define TAI_TECHNIQUE_ENUMERATOR(name, word) name,
typedef enum tai_technique {
    TAI_TECHNIQUE_LIST(TAI_TECHNIQUE_ENUMERATOR) TAI_TECHNIQUE_COUNT
} tai_technique;
#undef TAI_TECHNIQUE_ENUMERATOR

/* The bits past TAI_TECHNIQUE_COUNT are for hosts' techniques, as a roster numbers them. */
typedef struct tai_techniques {
    uint64_t bits;
} tai_techniques;

static inline bool tai_techniques_have(tai_techniques set, tai_technique technique)
{
    return (set.bits >> technique & 1U) != 0;
}

static inline void tai_techniques_add(tai_techniques *set, tai_technique technique)
{
    set->bits |= UINT64_C(1) << technique;
}

#endif

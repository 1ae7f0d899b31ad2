/* Why a strategy wants a bot where it is. */
#ifndef TAI_TEAMAI_ADAPTIVE_CAUSE_H
#define TAI_TEAMAI_ADAPTIVE_CAUSE_H

/* The cause, and the words that go before and after its objective's name. */
#define TAI_CAUSE_LIST(X)                                                                          \
    X(TAI_CAUSE_NONE, "", "")                                                                      \
    X(TAI_CAUSE_GUARD, "", " needs a guard")                                                       \
    X(TAI_CAUSE_THREAT, " seen near ", "")                                                         \
    X(TAI_CAUSE_RECOVER, "", " is out")                                                            \
    X(TAI_CAUSE_TAKE, "", " needs attackers")                                                      \
    X(TAI_CAUSE_ESCORT, "the carrier of ", " needs an escort")                                     \
    X(TAI_CAUSE_ASKED, "", "") /* by a game's own strategy, in its own words */

#define TAI_CAUSE_ENUMERATOR(name, before, after) name,
typedef enum tai_cause { TAI_CAUSE_LIST(TAI_CAUSE_ENUMERATOR) } tai_cause;
#undef TAI_CAUSE_ENUMERATOR

#endif

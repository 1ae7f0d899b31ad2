/* The phrases that orders are made of, each with its meaning. They come from the files in words/,
 * and from a roster's [words]. */
#ifndef TAI_TEAMAI_ORDERS_LEXICON_H
#define TAI_TEAMAI_ORDERS_LEXICON_H

#include "base/ini.h"
#include "teamai/orders/words.h"
#include "teamai/types.h"

/* Each with its key in a file. The tests below rely on the order. */
#define TAI_MEANING_LIST(X)                                                                        \
    /* Verbs */                                                                                    \
    X(TAI_MEANS_FOLLOW, "follow")                                                                  \
    X(TAI_MEANS_COME, "come")                                                                      \
    X(TAI_MEANS_COVER, "cover")                                                                    \
    X(TAI_MEANS_ESCORT, "escort")                                                                  \
    X(TAI_MEANS_HELP, "help")                                                                      \
    X(TAI_MEANS_NEED, "need")                                                                      \
    X(TAI_MEANS_HOLD, "hold")                                                                      \
    X(TAI_MEANS_WAIT, "wait")                                                                      \
    X(TAI_MEANS_WATCH, "watch")                                                                    \
    X(TAI_MEANS_PATROL, "patrol")                                                                  \
    X(TAI_MEANS_GO, "go")                                                                          \
    X(TAI_MEANS_RUSH, "rush")                                                                      \
    X(TAI_MEANS_ROTATE, "rotate")                                                                  \
    X(TAI_MEANS_ATTACK, "attack")                                                                  \
    X(TAI_MEANS_DEFEND, "defend")                                                                  \
    X(TAI_MEANS_GET, "get")                                                                        \
    X(TAI_MEANS_HUNT, "hunt")                                                                      \
    X(TAI_MEANS_RECOVER, "recover")                                                                \
    X(TAI_MEANS_FALL_BACK, "fall_back")                                                            \
    X(TAI_MEANS_REGROUP, "regroup")                                                                \
    X(TAI_MEANS_TOGETHER, "together")                                                              \
    X(TAI_MEANS_CHARGE, "charge")                                                                  \
    X(TAI_MEANS_SIGNAL, "signal")                                                                  \
    X(TAI_MEANS_PLANT, "plant")                                                                    \
    X(TAI_MEANS_DEFUSE, "defuse")                                                                  \
    X(TAI_MEANS_GUARD_BOMB, "guard_bomb")                                                          \
    X(TAI_MEANS_AVOID, "avoid")                                                                    \
    X(TAI_MEANS_DROP, "drop")                                                                      \
    X(TAI_MEANS_ROAM, "roam")                                                                      \
    X(TAI_MEANS_DISMISS, "dismiss")                                                                \
    X(TAI_MEANS_STOP, "stop")                                                                      \
    X(TAI_MEANS_NAME, "name")                                                                      \
    X(TAI_MEANS_QUIET, "quiet")                                                                    \
    X(TAI_MEANS_SPEAK, "speak")                                                                    \
    X(TAI_MEANS_INCOMING, "incoming")                                                              \
    X(TAI_MEANS_CLEAR, "clear")                                                                    \
    X(TAI_MEANS_IN_POSITION, "in_position")                                                        \
    X(TAI_MEANS_STATUS, "status")                                                                  \
    X(TAI_MEANS_WHERE, "where")                                                                    \
    X(TAI_MEANS_WHO_CARRIES, "who_carries")                                                        \
    X(TAI_MEANS_WHO_IS_AT, "who_is_at")                                                            \
    X(TAI_MEANS_WHO_DEFENDS, "who_defends")                                                        \
    X(TAI_MEANS_WHO_ATTACKS, "who_attacks")                                                        \
    X(TAI_MEANS_HOW_MANY, "how_many")                                                              \
    X(TAI_MEANS_PLAN, "plan")                                                                      \
    X(TAI_MEANS_MANUAL, "manual")                                                                  \
    /* Their "-ing" forms */                                                                       \
    X(TAI_MEANS_FOLLOWING, "following")                                                            \
    X(TAI_MEANS_HOLDING, "holding")                                                                \
    X(TAI_MEANS_GOING, "going")                                                                    \
    X(TAI_MEANS_ATTACKING, "attacking")                                                            \
    X(TAI_MEANS_DEFENDING, "defending")                                                            \
    X(TAI_MEANS_COMING, "coming")                                                                  \
    /* Who */                                                                                      \
    X(TAI_MEANS_ALL, "all")                                                                        \
    X(TAI_MEANS_REST, "rest")                                                                      \
    X(TAI_MEANS_ATTACKERS, "attackers")                                                            \
    X(TAI_MEANS_DEFENDERS, "defenders")                                                            \
    X(TAI_MEANS_SOMEONE, "someone")                                                                \
    X(TAI_MEANS_YOU, "you")                                                                        \
    X(TAI_MEANS_HALF, "half")                                                                      \
    X(TAI_MEANS_MORE, "more")                                                                      \
    X(TAI_MEANS_EXCEPT, "except")                                                                  \
    X(TAI_MEANS_ONE, "one")                                                                        \
    X(TAI_MEANS_TWO, "two")                                                                        \
    X(TAI_MEANS_THREE, "three")                                                                    \
    X(TAI_MEANS_FOUR, "four")                                                                      \
    X(TAI_MEANS_FIVE, "five")                                                                      \
    /* Nouns */                                                                                    \
    X(TAI_MEANS_ME, "me")                                                                          \
    X(TAI_MEANS_HERE, "here")                                                                      \
    X(TAI_MEANS_THERE, "there")                                                                    \
    X(TAI_MEANS_OURS, "ours")                                                                      \
    X(TAI_MEANS_THEIRS, "theirs")                                                                  \
    X(TAI_MEANS_ENEMY, "enemy")                                                                    \
    X(TAI_MEANS_FLAG, "flag")                                                                      \
    X(TAI_MEANS_BOMB, "bomb")                                                                      \
    X(TAI_MEANS_BASE, "base")                                                                      \
    X(TAI_MEANS_SITE, "site")                                                                      \
    X(TAI_MEANS_CARRIER, "carrier")                                                                \
    X(TAI_MEANS_THIEF, "thief")                                                                    \
    X(TAI_MEANS_BACK, "back")                                                                      \
    X(TAI_MEANS_EACH, "each")                                                                      \
    X(TAI_MEANS_ROUTE, "route")                                                                    \
    X(TAI_MEANS_MID, "mid")                                                                        \
    X(TAI_MEANS_TOP, "top")                                                                        \
    X(TAI_MEANS_BOTTOM, "bottom")                                                                  \
    X(TAI_MEANS_LEFT, "left")                                                                      \
    X(TAI_MEANS_RIGHT, "right")                                                                    \
    X(TAI_MEANS_COLOUR, "colour")                                                                  \
    X(TAI_MEANS_HEALTH, "health")                                                                  \
    X(TAI_MEANS_ARMOUR, "armour")                                                                  \
    X(TAI_MEANS_POWERUP, "powerup")                                                                \
    X(TAI_MEANS_AMMO, "ammo")                                                                      \
    X(TAI_MEANS_WEAPON, "weapon")                                                                  \
    X(TAI_MEANS_ROCKET, "rocket")                                                                  \
    X(TAI_MEANS_RAILGUN, "railgun")                                                                \
    X(TAI_MEANS_SHOTGUN, "shotgun")                                                                \
    X(TAI_MEANS_GRENADE, "grenade")                                                                \
    /* Small words, and those that tell talk from orders */                                        \
    X(TAI_MEANS_I, "i")                                                                            \
    X(TAI_MEANS_WE, "we")                                                                          \
    X(TAI_MEANS_THEY, "they")                                                                      \
    X(TAI_MEANS_IT, "it")                                                                          \
    X(TAI_MEANS_AWAIT, "await")                                                                    \
    X(TAI_MEANS_TO, "to")                                                                          \
    X(TAI_MEANS_ON, "on")                                                                          \
    X(TAI_MEANS_AND, "and")                                                                        \
    X(TAI_MEANS_THE, "the")                                                                        \
    X(TAI_MEANS_DONT, "dont")                                                                      \
    X(TAI_MEANS_PLEASE, "please")                                                                  \
    X(TAI_MEANS_YES, "yes")                                                                        \
    X(TAI_MEANS_FILLER, "filler")                                                                  \
    X(TAI_MEANS_STRESS, "stress")                                                                  \
    X(TAI_MEANS_LAUGH, "laugh")                                                                    \
    X(TAI_MEANS_IS, "is")                                                                          \
    X(TAI_MEANS_ASIDE, "aside")                                                                    \
    X(TAI_MEANS_ASK, "ask")                                                                        \
    X(TAI_MEANS_CHAT, "chat")                                                                      \
    X(TAI_MEANS_SPELLING, "spelling")

#define TAI_MEANING_ENUMERATOR(name, key) name,
typedef enum tai_meaning {
    TAI_MEANS_NOTHING, /* the word is unknown */
    TAI_MEANING_LIST(TAI_MEANING_ENUMERATOR)
    /* These come from the line and the game, and not from a file. */
    TAI_MEANS_NUMBER,
    TAI_MEANS_PLAYER,
    TAI_MEANS_LANDMARK, /* a word of a place's or an objective's name */
    TAI_MEANS_ARM       /* a word of a weapon's name */
} tai_meaning;
#undef TAI_MEANING_ENUMERATOR

static inline bool tai_means_verb(tai_meaning meaning)
{
    return meaning >= TAI_MEANS_FOLLOW && meaning <= TAI_MEANS_COMING;
}

static inline bool tai_means_question(tai_meaning meaning)
{
    return meaning >= TAI_MEANS_STATUS && meaning <= TAI_MEANS_MANUAL;
}

static inline bool tai_means_doing(tai_meaning meaning)
{
    return meaning >= TAI_MEANS_FOLLOWING && meaning <= TAI_MEANS_COMING;
}

static inline bool tai_means_who(tai_meaning meaning)
{
    return (meaning >= TAI_MEANS_ALL && meaning <= TAI_MEANS_EXCEPT) ||
           meaning == TAI_MEANS_NUMBER || meaning == TAI_MEANS_PLAYER;
}

static inline bool tai_means_noun(tai_meaning meaning)
{
    return (meaning >= TAI_MEANS_ME && meaning <= TAI_MEANS_GRENADE) ||
           meaning == TAI_MEANS_LANDMARK || meaning == TAI_MEANS_ARM;
}

static inline bool tai_means_direction(tai_meaning meaning)
{
    return meaning >= TAI_MEANS_MID && meaning <= TAI_MEANS_RIGHT;
}

static inline bool tai_means_item(tai_meaning meaning)
{
    return (meaning >= TAI_MEANS_HEALTH && meaning <= TAI_MEANS_GRENADE) ||
           meaning == TAI_MEANS_ARM;
}

/* A word of these can be a spot's name as well, as "well" and "corridor" can. */
static inline bool tai_means_little(tai_meaning meaning)
{
    return meaning == TAI_MEANS_FILLER || meaning == TAI_MEANS_ROUTE || meaning == TAI_MEANS_CHAT;
}

enum { TAI_PHRASE_SIZE = 48, TAI_MAX_PHRASES = 8192 };

/* The others count on from English. Its phrases, and a roster's, hold in every language. */
enum { TAI_ENGLISH = 0 };

typedef struct tai_phrase {
    char text[TAI_PHRASE_SIZE]; /* its words, with a space between them */
    tai_meaning meaning;
    int language;
    int line; /* of its file */
} tai_phrase;

/* Zeroed, it is empty. Only the shipped files may give a phrase two meanings, as "bot" has. */
typedef struct tai_lexicon {
    tai_phrase *phrases;
    int count;
    int capacity;
    int last_language;
    bool is_shipped;
} tai_lexicon;

/* Reads the shipped files. False if memory is short; release `lexicon` either way. */
bool tai_lexicon_init(tai_lexicon *lexicon, const tai_allocator *allocator);

void tai_lexicon_release(tai_lexicon *lexicon, const tai_allocator *allocator);

/* Adds a line of [words]: a meaning's key, and phrases with commas between them. `ini` is reading
 * it, and gets any problem: TAI_ERR_INPUT or TAI_ERR_MEMORY. */
tai_status tai_lexicon_add(tai_lexicon *lexicon, const tai_allocator *allocator, const char *key,
                           const char *phrases, tai_ini *ini);

/* For a meaning that a file can give. Static. */
const char *tai_meaning_key(tai_meaning meaning);

/* The phrases in force for one reading of a line. */
typedef struct tai_dialect {
    const tai_lexicon *shipped;
    const tai_lexicon *own; /* the roster's, or NULL */
    int language;
} tai_dialect;

/* Walks them from the weakest claim to the strongest. `cursor` starts at 0. NULL at the end. */
const tai_phrase *tai_dialect_next(const tai_dialect *dialect, int *cursor);

/* What `word` means by itself. */
tai_meaning tai_dialect_meaning(const tai_dialect *dialect, const char *word);

#endif

#include "hosts/tankroyale/team/craft/habits.h"

#include <string.h>

static const float FIRST_BELIEFS[TANK_THEORIES] = {
    [TANK_AIMS_HEAD_ON] = 0.3F,      [TANK_AIMS_LINEAR] = 0.15F,
    [TANK_AIMS_CIRCULAR] = 0.15F,    [TANK_AIMS_AS_BEFORE] = 0.2F,
    [TANK_AIMS_WHERE_WE_GO] = 0.05F, [TANK_AIMS_WHERE_WE_WENT] = 0.05F,
    [TANK_AIMS_ANYWHERE] = 0.1F};

/* Teams tend to share a gun, so a lesson from one enemy says something of the rest. */
static const float LEARNING_RATE = 0.08F;
static const float LEARNING_RATE_OF_OTHERS = 0.03F;
static const float LEAST_BELIEF = 0.01F;

/* In guess factors. */
static const float EXACT_WIDTH = 0.09F;
static const float LEARNED_WIDTH = 0.18F;
static const float ANY_WIDTH = 1.6F;

static void forget_lessons(tank_lessons *lessons)
{
    lessons->book = (tank_casebook){.cases = lessons->cases, .capacity = TANK_LESSONS};
}

void tank_habits_forget(tank_habits *habits)
{
    forget_lessons(&habits->hits);
    forget_lessons(&habits->visits);
    for (int id = 0; id < TANK_IDS; id++) {
        memcpy(habits->beliefs[id], FIRST_BELIEFS, sizeof FIRST_BELIEFS);
    }
}

/* Splits `whole` over the like cases. */
static int recall(const tank_lessons *lessons, const tank_aiming *aiming, tank_guess whole,
                  int wanted, float ageing, tank_guess *guesses)
{
    tank_match matches[TANK_MAX_MATCHES];
    const tank_case like = {aiming->target.traits, aiming->enemy};
    const int count = tank_casebook_search(&lessons->book, &like, ageing, wanted, matches);
    const float reach = aiming->target.orbit * tank_escape_angle(aiming->power);
    float total = 0.0F;
    for (int i = 0; i < count; i++) {
        guesses[i] = whole;
        guesses[i].bearing += reach * lessons->factors[matches[i].index];
        guesses[i].chance = 1.0F / (0.1F + matches[i].unlikeness);
        total += guesses[i].chance;
    }
    for (int i = 0; i < count; i++) {
        guesses[i].chance *= whole.chance / total;
    }
    return count;
}

int tank_habits_guess(const tank_habits *habits, const tank_aiming *aiming, tai_vec3 arena,
                      tank_guess guesses[TANK_MAX_GUESSES])
{
    const tank_pose *target = &aiming->target;
    const float escape = tank_escape_angle(aiming->power);
    int count = 0;
    for (tank_theory theory = 0; theory < TANK_THEORIES; theory++) {
        tank_guess guess = {theory, target->bearing, LEARNED_WIDTH * escape,
                            aiming->chance * habits->beliefs[aiming->enemy][theory]};
        switch (theory) {
        case TANK_AIMS_AS_BEFORE:
            count += recall(&habits->hits, aiming, guess, 12, 0.004F, guesses + count);
            break;
        case TANK_AIMS_WHERE_WE_GO:
            count += recall(&habits->visits, aiming, guess, 20, 0.0F, guesses + count);
            break;
        case TANK_AIMS_WHERE_WE_WENT:
            count += recall(&habits->visits, aiming, guess, 6, 0.01F, guesses + count);
            break;
        case TANK_AIMS_LINEAR:
        case TANK_AIMS_CIRCULAR:
            guess.bearing =
                tank_pose_intercept(target, theory == TANK_AIMS_LINEAR ? 0.0F : target->turn_rate,
                                    aiming->origin, aiming->power, arena);
            __attribute__((fallthrough));
        default:
            guess.half_width = (theory == TANK_AIMS_ANYWHERE ? ANY_WIDTH : EXACT_WIDTH) * escape;
            guesses[count++] = guess;
        }
    }
    return count;
}

static void note(tank_lessons *lessons, const tank_aiming *aiming, float bearing)
{
    const int index =
        tank_casebook_add(&lessons->book, (tank_case){aiming->target.traits, aiming->enemy});
    lessons->factors[index] = aiming->target.orbit * tank_wrap(bearing - aiming->target.bearing) /
                              tank_escape_angle(aiming->power);
}

static void shift_beliefs(tank_habits *habits, int enemy, const float *support, float total)
{
    for (int id = 0; id < TANK_IDS; id++) {
        const float rate = id == enemy ? LEARNING_RATE : LEARNING_RATE_OF_OTHERS;
        for (int theory = 0; theory < TANK_THEORIES; theory++) {
            float *belief = &habits->beliefs[id][theory];
            *belief = fmaxf(*belief + rate * (support[theory] / total - *belief), LEAST_BELIEF);
        }
    }
}

void tank_habits_learn_shot(tank_habits *habits, const tank_aiming *aimings, int count,
                            float bearing, tai_vec3 arena)
{
    float support[TANK_THEORIES] = {0};
    float total = 0.0F;
    float most = 0.0F;
    const tank_aiming *meant = NULL;
    for (const tank_aiming *aiming = aimings; aiming < aimings + count; aiming++) {
        tank_guess guesses[TANK_MAX_GUESSES];
        float likelihood = 0.0F;
        for (int i = tank_habits_guess(habits, aiming, arena, guesses) - 1; i >= 0; i--) {
            const tank_guess *guess = &guesses[i];
            const float miss = fabsf(tank_wrap(bearing - guess->bearing)) / guess->half_width;
            const float density = guess->chance * fmaxf(1.0F - miss, 0.0F) / guess->half_width;
            support[guess->theory] += density;
            likelihood += density;
        }
        total += likelihood;
        if (likelihood > most) {
            meant = aiming;
            most = likelihood;
        }
    }
    if (meant) {
        shift_beliefs(habits, meant->enemy, support, total);
        note(&habits->hits, meant, bearing);
    }
}

void tank_habits_learn_visit(tank_habits *habits, const tank_aiming *aiming, float bearing)
{
    note(&habits->visits, aiming, bearing);
}

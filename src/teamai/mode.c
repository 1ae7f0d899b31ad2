#include "teamai/mode.h"

#include "base/text.h"
#include "teamai/world_state.h"

#define A TAI_ROLE_ATTACK
#define D TAI_ROLE_DEFEND
#define F TAI_ROLE_FREELANCE
#define H TAI_ROLE_FOLLOW

static const tai_choices GENERAL = {0};
static const tai_choices SIDED = {.by_side = true};

static const tai_mode MODES[] = {
    {"ctf", {A, D, A, A, A, D, F, A}, 3, &tai_tactics_ctf, &GENERAL},
    {"tdm", {H, A, D, F, H, A, D, F}, 2, &tai_tactics_tdm, &GENERAL},
    {"dom", {A, D, A, F, D, A, F, F}, 5, &tai_tactics_dom, &tai_choices_dom},
    {"br", {A, A, D, A, F, D, A, D}, 3, &tai_tactics_br, &GENERAL},
    {"assault", {A, A, A, A, A, A, A, A}, 3, &tai_tactics_assault, &tai_choices_assault},
    {"bomb", {A, A, A, A, A, A, A, A}, 16, &tai_tactics_bomb, &SIDED},
    {"rescue", {A, A, A, A, A, A, A, A}, 3, &tai_tactics_rescue, &SIDED},
    {"elimination",
     {A, A, A, A, F, A, A, A},
     5,
     &tai_tactics_elimination,
     &tai_choices_elimination},
};

const tai_mode tai_mode_general = {"", {A, D, A, F, A, D, A, F}, 3, &tai_tactics_general, &GENERAL};

enum { BUILT_IN = sizeof MODES / sizeof *MODES };
_Static_assert((int)BUILT_IN <= (int)TAI_MAX_ADDED, "a roster's vocabulary holds both kinds");

const tai_mode *tai_mode_at(const tai_world *world, int index)
{
    if (index < BUILT_IN) {
        return &MODES[index];
    }
    const int added = index - BUILT_IN;
    return world && added < world->additions.mode_count ? &world->additions.modes[added].mode
                                                        : NULL;
}

const tai_mode *tai_mode_named(const tai_world *world, const char *name, tai_error *error)
{
    char known[TAI_MESSAGE_SIZE] = "";
    const tai_mode *mode = NULL;
    for (int i = 0; (mode = tai_mode_at(world, i)) != NULL; i++) {
        if (tai_text_equal(name, mode->name)) {
            return mode;
        }
        tai_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", mode->name);
    }
    tai_fail(error, TAI_ERR_ARGUMENT, "there is no mode \"%s\"; the modes are %s", name, known);
    return NULL;
}

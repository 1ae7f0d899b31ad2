#include "teamai/mode.h"

#include "base/text.h"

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
};

const tai_mode *tai_mode_named(const char *name, tai_error *error)
{
    char known[TAI_TEXT_SIZE] = "";
    for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
        if (tai_text_equal(name, MODES[i].name)) {
            return &MODES[i];
        }
        tai_text_append(known, sizeof known, "%s%s", i > 0 ? ", " : "", MODES[i].name);
    }
    tai_fail(error, TAI_ERR_ARGUMENT, "there is no mode \"%s\"; the modes are %s", name, known);
    return NULL;
}

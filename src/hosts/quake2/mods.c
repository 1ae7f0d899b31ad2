#include "hosts/quake2/mods.h"

#include <string.h>

/* Model and skin both differ, so these are two teams whichever of them `dmflags` goes by. */
#define RED_SKIN "male/ctf_r"
#define BLUE_SKIN "female/ctf_b"

const q2_mod q2_base_game = {.sides = {{.skin = RED_SKIN}, {.skin = BLUE_SKIN}}};

static const q2_mod mods[] = {
    {.cvar = "ctf",
     .not_obituary = " defends ",
     .sides = {{RED_SKIN, "team red", "item_flag_team1", "players/male/flag1.md2", "red flag",
                Q2_EF_RED_FLAG, 18},
               {BLUE_SKIN, "team blue", "item_flag_team2", "players/male/flag2.md2", "blue flag",
                Q2_EF_BLUE_FLAG, 20}}},
};

const q2_mod *q2_mod_with_cvar(const char *name)
{
    for (size_t i = 0; i < sizeof mods / sizeof *mods; i++) {
        if (strcmp(mods[i].cvar, name) == 0) {
            return &mods[i];
        }
    }
    return NULL;
}

static const char *after_model(const char *skin)
{
    const char *slash = strchr(skin, '/');
    return slash != NULL ? slash + 1 : skin;
}

static bool same_model(const char *a, const char *b)
{
    const size_t length = strcspn(a, "/");
    return length == strcspn(b, "/") && strncmp(a, b, length) == 0;
}

tai_team q2_mod_team(const q2_mod *mod, const char *skin, int dmflags)
{
    const bool by_model = !q2_mod_has_own_teams(mod) && (dmflags & Q2_DF_MODEL_TEAMS) != 0;
    for (int side = 0; side < Q2_SIDES; side++) {
        const char *own = mod->sides[side].skin;
        if (by_model ? same_model(own, skin) : strcmp(after_model(own), after_model(skin)) == 0) {
            return (tai_team)side;
        }
    }
    return q2_mod_has_own_teams(mod) ? TAI_TEAM_NONE : TAI_TEAM_GREEN;
}

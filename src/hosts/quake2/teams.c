#include "hosts/quake2/teams.h"

#include "hosts/quake2/patterns.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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

/* As `dmflags` has the stock game group its players. */
static tai_team chosen_by_skin(const q2_host *host, const char *skin)
{
    const bool by_model = (q2_dmflags(host) & Q2_DF_MODEL_TEAMS) != 0;
    for (int side = 0; side < Q2_SIDES; side++) {
        const char *own = host->profile.sides[side].skin.text;
        if (by_model ? same_model(own, skin) : strcmp(after_model(own), after_model(skin)) == 0) {
            return (tai_team)side;
        }
    }
    return TAI_TEAM_GREEN;
}

static bool is_listed(const q2_host *host, const char *skins, const char *skin)
{
    bool found = false;
    for (profile_word entry; !found && profile_list_next(&skins, ',', &entry);) {
        found = entry.text[0] == '$' ? strcasecmp(q2_cvar_text(host, entry.text + 1), skin) == 0
                                     : q2_pattern_matches(entry.text, skin);
    }
    return found;
}

static tai_team given_by_game(const q2_teams *teams, const q2_host *host, const char *skin)
{
    for (int side = 0; side < Q2_SIDES; side++) {
        if (is_listed(host, host->profile.sides[side].skins, skin)) {
            return (tai_team)side;
        }
    }
    for (int i = 0; i < teams->learned_count && i < Q2_LEARNED_SKINS; i++) {
        if (strcasecmp(teams->learned[i].skin.text, skin) == 0) {
            return teams->learned[i].team;
        }
    }
    return TAI_TEAM_NONE;
}

tai_team q2_teams_find(const q2_teams *teams, const q2_host *host, const char *skin)
{
    switch (host->level.teaming) {
    case Q2_TEAMS_BY_GAME:
        return skin[0] != '\0' ? given_by_game(teams, host, skin) : TAI_TEAM_NONE;
    case Q2_TEAMS_BY_SKIN:
        return chosen_by_skin(host, skin);
    default:
        return TAI_TEAM_RED;
    }
}

void q2_teams_learn(q2_teams *teams, const char *skin, tai_team team)
{
    struct q2_learned_skin *learned = &teams->learned[teams->learned_count++ % Q2_LEARNED_SKINS];
    (void)snprintf(learned->skin.text, sizeof learned->skin.text, "%s", skin);
    learned->team = team;
}

profile_word q2_teams_skin_for(const q2_host *host, tai_team team, int slot)
{
    const profile_word *own = &host->profile.sides[team == TAI_TEAM_BLUE].skin;
    const profile_word skin = host->level.teaming != Q2_NO_TEAMS && own->text[0] != '\0'
                                  ? *own
                                  : q2_share_out(host->profile.mod.skin, slot);
    return skin.text[0] != '\0' ? skin : (profile_word){"male/grunt"};
}

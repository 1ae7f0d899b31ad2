#include "teamai/roster/sections.h"
#include "teamai/roster/values.h"

static void visit_section(const tai_section *section, bool with_defaults, tai_roster_visitor visit,
                          void *user)
{
    const tai_key *keys = tai_section_keys(section->kind);
    for (int i = 0; keys[i].name; i++) {
        if (with_defaults || section->key_lines[i] != 0) {
            char buffer[TAI_MESSAGE_SIZE];
            tai_roster_value value = {.section = tai_section_words[section->kind].text,
                                      .subject = section->subject,
                                      .line = section->key_lines[i]};
            tai_value_show(&keys[i], &section->values, &value, buffer);
            visit(user, &value);
        }
    }
}

static tai_section with_team_skill(tai_section bot, const tai_section *team)
{
    if (bot.values.bot.skill < 0) {
        bot.values.bot.skill = team->values.team.skill;
        bot.key_lines[tai_key_find(tai_bot_keys, "skill") - tai_bot_keys] =
            team->key_lines[tai_key_find(tai_team_keys, "skill") - tai_team_keys];
    }
    return bot;
}

void tai_roster_describe(const tai_roster *roster, const char *mode, const char *map,
                         tai_roster_visitor visit, void *user)
{
    if (!visit) {
        return;
    }
    const tai_section team = tai_section_in_force(roster, mode, map);
    visit_section(&team, true, visit, user);
    for (int i = 0; roster && i < roster->count; i++) {
        const tai_section *section = &roster->sections[i];
        if (section->kind == TAI_SECTION_BOT) {
            const tai_section bot = with_team_skill(*section, &team);
            visit_section(&bot, true, visit, user);
        } else if (section->kind == TAI_SECTION_HOST ||
                   (!mode && !map && section->subject[0] != '\0')) {
            visit_section(section, false, visit, user);
        }
    }
}

#include "teamai/misfits.h"

#include "base/text.h"
#include "teamai/world_state.h"

#include <string.h>

enum { MOST_OF_A_KIND = 8 }; /* a huge roster must not flood the host's console */

static void warn(const tai_team_ai *ai, const char *text)
{
    tai_events_post(&ai->world->events, TAI_EVENT_WARNING, ai->team, (tai_player_id){0}, text);
}

static bool has_weapon(const tai_scene *scene, const char *name)
{
    bool found = false;
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        found |= tai_text_equal(name, scene->weapons[weapon].name);
    }
    return found;
}

/* A list too long for one event goes on in the next. */
static void warn_of_weapon(const tai_team_ai *ai, const tai_bot_profile *bot)
{
    const tai_scene *scene = &ai->world->field.scene;
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(text, sizeof text, "[bot %s] favorite_weapon: this game has no \"%s\", only",
                    bot->name, bot->personality.favorite_weapon);
    const char *gap = " ";
    for (int weapon = 0; weapon < scene->weapon_slots; weapon++) {
        const char *name = scene->weapons[weapon].name;
        if (name[0] == '\0') {
            continue;
        }
        if (strlen(text) + strlen(gap) + strlen(name) >= sizeof text) {
            warn(ai, text);
            tai_text_copy(text, sizeof text, "...");
            gap = " ";
        }
        tai_text_append(text, sizeof text, "%s%s", gap, name);
        gap = ", ";
    }
    warn(ai, text);
}

static void report_weapons(const tai_team_ai *ai)
{
    const char *told[MOST_OF_A_KIND];
    int count = 0;
    const tai_bot_profile *bot = NULL;
    for (int i = 0; count < MOST_OF_A_KIND && (bot = tai_roster_bot(ai->roster, i)) != NULL; i++) {
        const char *name = bot->personality.favorite_weapon;
        bool settled = name[0] == '\0' || has_weapon(&ai->world->field.scene, name);
        for (int earlier = 0; earlier < count; earlier++) {
            settled |= tai_text_equal(name, told[earlier]);
        }
        if (!settled) {
            told[count++] = name;
            warn_of_weapon(ai, bot);
        }
    }
}

/* By name, because a host may have read one file once for each team. */
static bool is_on_its_teams_roster(const tai_world *world, const tai_bot_profile *bot, int index)
{
    const tai_bot_profile *twin = tai_roster_bot(world->teams[bot->team].roster, index);
    return twin && tai_text_equal(twin->name, bot->name);
}

static void report_teams(const tai_team_ai *ai)
{
    int count = 0;
    const tai_bot_profile *bot = NULL;
    for (int i = 0; count < MOST_OF_A_KIND && (bot = tai_roster_bot(ai->roster, i)) != NULL; i++) {
        const bool exists = tai_world_has_team(ai->world, bot->team);
        if (bot->team == TAI_TEAM_NONE || (exists && is_on_its_teams_roster(ai->world, bot, i))) {
            continue;
        }
        char text[TAI_TEXT_SIZE] = "";
        tai_text_append(text, sizeof text, "[bot %s] will not play: the %s team %s", bot->name,
                        tai_team_colour(bot->team),
                        exists ? "does not use its roster" : "is not in this game");
        warn(ai, text);
        count++;
    }
}

void tai_misfits_report(tai_team_ai *ai)
{
    tai_world *world = ai->world;
    if (ai->reviewed_roster == ai->roster || !ai->seats || world->field.scene.weapon_slots == 0) {
        return;
    }
    report_weapons(ai);
    report_teams(ai);
    for (int team = 0; team < world->team_count; team++) {
        if (world->teams[team].roster == ai->roster) {
            world->teams[team].reviewed_roster = ai->roster;
        }
    }
}

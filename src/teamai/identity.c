#include "teamai/identity.h"

#include "base/text.h"
#include "teamai/world_state.h"

#include <string.h>

/* Every initial differs, so one or two letters address a bot. */
static const char SPARE_NAMES[][8] = {"Anvil", "Bolt",   "Cinder", "Drift", "Ember", "Flint",
                                      "Gale",  "Husk",   "Iron",   "Jolt",  "Kiln",  "Latch",
                                      "Moss",  "Nickel", "Onyx",   "Pike",  "Quill", "Rivet",
                                      "Slate", "Tack",   "Umber",  "Vane"};

enum {
    SPARE_NAME_COUNT = sizeof SPARE_NAMES / sizeof *SPARE_NAMES,
    NUMBER_ROOM = 6,
    ARMY_SIZE = 64
};

static bool name_is_taken(const tai_scene *scene, const tai_player *newcomer, const char *name)
{
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_player *player = &scene->players[slot];
        if (player->present && player != newcomer && tai_text_equal(player->name, name)) {
            return true;
        }
    }
    return false;
}

static bool is_seated(const tai_team_ai *ai, const tai_bot_profile *profile)
{
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (tai_text_equal(seat->profile.name, profile->name)) {
            return true;
        }
    }
    return false;
}

static bool is_seated_elsewhere(const tai_team_ai *ai, const tai_bot_profile *profile)
{
    for (int team = 0; team < ai->world->team_count; team++) {
        const tai_team_ai *other = &ai->world->teams[team];
        if (other != ai && other->roster == ai->roster && is_seated(other, profile)) {
            return true;
        }
    }
    return false;
}

/* Teams share out a roster that has a name for everyone. A shorter one serves each of them whole,
 * so that neither lacks the bots with special orders. */
static bool has_names_for_all(const tai_team_ai *ai)
{
    int wanted = 0;
    for (int team = 0; team < ai->world->team_count; team++) {
        const tai_team_ai *other = &ai->world->teams[team];
        wanted += other->roster == ai->roster ? tai_fill_wanted_size(other) : 0;
    }
    return wanted == 0 || tai_roster_bot(ai->roster, wanted - 1) != NULL;
}

/* Entries that name the team come before those that would play for any. */
static const tai_bot_profile *unused_entry(const tai_team_ai *ai)
{
    const bool share_out = has_names_for_all(ai);
    const tai_bot_profile *found = NULL;
    const tai_bot_profile *twin = NULL; /* of a bot on another team */
    const tai_bot_profile *profile = NULL;
    for (int i = 0; (profile = tai_roster_bot(ai->roster, i)) != NULL; i++) {
        if (profile->team == ai->team && !is_seated(ai, profile)) {
            return profile;
        }
        if (found || profile->team != TAI_TEAM_NONE || is_seated(ai, profile)) {
            continue;
        }
        if (!share_out || !is_seated_elsewhere(ai, profile)) {
            found = profile;
        } else if (!twin) {
            twin = profile;
        }
    }
    return found ? found : twin;
}

/* `base`, with a number after it from the second on. */
static void numbered(char name[TAI_NAME_SIZE], const char *base, int number)
{
    tai_text_copy(name, number > 1 ? TAI_NAME_SIZE - NUMBER_ROOM : TAI_NAME_SIZE, base);
    if (number > 1) {
        tai_text_append(name, TAI_NAME_SIZE, "%d", number);
    }
}

static void warn_of_too_few_names(tai_team_ai *ai)
{
    if (ai->warned_of_names || !tai_roster_bot(ai->roster, 0)) {
        return;
    }
    /* Teams that share a roster share its one warning. */
    for (int team = 0; team < ai->world->team_count; team++) {
        ai->world->teams[team].warned_of_names |= ai->world->teams[team].roster == ai->roster;
    }
    int names = 0;
    const tai_bot_profile *entry = NULL;
    for (int i = 0; (entry = tai_roster_bot(ai->roster, i)) != NULL; i++) {
        names += entry->team == ai->team || entry->team == TAI_TEAM_NONE ? 1 : 0;
    }
    const int size = tai_fill_wanted_size(ai);
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(text, sizeof text,
                    "the %s team's roster names %d of %d bots; the rest get generated names",
                    tai_team_colour(ai->team), names, size > names ? size : names + 1);
    tai_events_post(&ai->world->events, TAI_EVENT_WARNING, ai->team, (tai_player_id){0}, text);
}

void tai_identity_choose(tai_team_ai *ai, tai_seat *seat)
{
    const tai_scene *scene = &ai->world->field.scene;
    tai_player *body = tai_seat_body(seat);
    const tai_bot_profile *entry = unused_entry(ai);
    /* In an army, starting from the bot's slot saves trying every name that is taken. */
    const int slot = (int)(body - scene->players);
    int attempt = !entry && slot >= ARMY_SIZE ? slot : 0;
    do {
        if (entry) {
            numbered(body->name, entry->name, attempt + 1);
        } else {
            numbered(body->name, SPARE_NAMES[attempt % SPARE_NAME_COUNT],
                     attempt / SPARE_NAME_COUNT + 1);
        }
        attempt++;
    } while (name_is_taken(scene, body, body->name));

    memcpy(seat->profile.name, entry ? entry->name : body->name, TAI_NAME_SIZE);
    if (!entry) {
        warn_of_too_few_names(ai);
    }
}

void tai_identity_refresh(const tai_team_ai *ai, tai_seat *seat)
{
    tai_bot_profile *own = &seat->profile;
    own->team = TAI_TEAM_NONE;
    own->role = TAI_ROLE_ANY;
    own->skill = -1;
    own->personality = TAI_DEFAULT_PERSONALITY;
    const tai_bot_profile *entry = NULL;
    for (int i = 0; (entry = tai_roster_bot(ai->roster, i)) != NULL; i++) {
        if (tai_text_equal(entry->name, own->name)) {
            *own = *entry;
        }
    }
    seat->member.bot.disabled = ai->settings.disabled;
    seat->member.bot.traits =
        tai_traits_of(own->skill >= 0 ? own->skill : ai->settings.skill, &own->personality);
}

#include "teamai/fill.h"

#include "teamai/world_state.h"

enum { KEEP_PLACE_MS = 2000 };

int tai_fill_wanted_size(const tai_team_ai *ai)
{
    if (ai->fill.size == TAI_FILL_OFF) {
        return 0;
    }
    return ai->fill.size == TAI_FILL_ROSTER ? ai->settings.size : ai->fill.size;
}

void tai_fill_human_left(tai_team_ai *ai)
{
    ai->fill.add_at = ai->world->field.scene.now + KEEP_PLACE_MS;
}

int tai_fill_fixed_bots(const tai_team_ai *ai)
{
    int count = ai->dummy_count;
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        count += seat->is_dummy || ai->fill.size == TAI_FILL_OFF;
    }
    return count;
}

/* How many bots each team should have. Over the limit, the largest team gives way first. The
 * result depends only on the settings and the humans, so it cannot oscillate. */
static void share_out(const tai_world *world, int quotas[TAI_MAX_TEAMS])
{
    int total = 0;
    int fixed[TAI_MAX_TEAMS] = {0};
    for (int team = 0; team < world->team_count; team++) {
        const tai_team_ai *ai = &world->teams[team];
        const int gap = tai_fill_wanted_size(ai) - ai->human_count;
        fixed[team] = tai_fill_fixed_bots(ai);
        quotas[team] = gap > fixed[team] ? gap : fixed[team];
        total += quotas[team];
    }
    for (; total > world->bot_limit; total--) {
        int largest = -1;
        int largest_size = 0;
        for (int team = 0; team < world->team_count; team++) {
            const int size = quotas[team] + world->teams[team].human_count;
            if (quotas[team] > fixed[team] && size >= largest_size) {
                largest = team;
                largest_size = size;
            }
        }
        if (largest < 0) {
            return;
        }
        quotas[largest]--;
    }
}

/* The newest bot, unless it carries an objective or has a human's order and another has not. */
static const tai_player *most_dispensable(const tai_team_ai *ai)
{
    const tai_player *best = NULL;
    int best_claim = INT32_MAX;
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const int claim = (tai_seat_body(seat)->carrying ? 2 : 0) + (seat->order.giver ? 1 : 0);
        if (claim <= best_claim && !seat->is_dummy) {
            best = tai_seat_body(seat);
            best_claim = claim;
        }
    }
    return best;
}

static void shrink(tai_team_ai *ai, int quota)
{
    tai_events *events = &ai->world->events;
    while (ai->bot_count + ai->dummy_count > quota && !tai_events_full(events)) {
        const tai_player *bot = most_dispensable(ai);
        if (!bot) {
            return;
        }
        tai_events_post(events, TAI_EVENT_BOT_REMOVED, ai->team, bot->id, bot->name);
        tai_player_remove(ai->world, bot->id);
    }
}

static bool grow(tai_team_ai *ai, int quota)
{
    tai_world *world = ai->world;
    const tai_scene *scene = &world->field.scene;
    /* One more event can come of a new bot: the warning that names have run out. */
    const bool room_to_tell = world->events.count + 2 <= world->events.capacity;
    const tai_player_def def = {.size = sizeof def, .team = ai->team, .is_bot = true};
    tai_player_id id;
    if (ai->bot_count + ai->dummy_count >= quota || scene->now < ai->fill.add_at || !room_to_tell ||
        tai_player_add(world, &def, &id, NULL) != TAI_OK) {
        return false;
    }
    ai->fill.add_at = scene->now + world->join_gap_ms;
    tai_events_post(&world->events, TAI_EVENT_BOT_ADDED, ai->team, id,
                    tai_scene_player(scene, id)->name);
    return true;
}

void tai_fill_step(tai_world *world)
{
    int quotas[TAI_MAX_TEAMS] = {0};
    share_out(world, quotas);
    for (int team = 0; team < world->team_count; team++) {
        shrink(&world->teams[team], quotas[team]);
    }
    /* The teams take turns, as servers that balance their sides require. */
    for (bool grew = true; grew;) {
        grew = false;
        for (int team = 0; team < world->team_count; team++) {
            grew |= grow(&world->teams[team], quotas[team]);
        }
    }
}

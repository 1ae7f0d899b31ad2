#include "squad/salvage.h"

#include "squad/tasks.h"

enum { CALM_MS = 1500 };

/* The game may not let this bot have a gun at all. */
enum { MOST_FUMBLES = 4000 / TAI_THINK_MS };

static const float LEAST_GAIN = 0.09F; /* in rating */
static const float TRIP_S = 8.0F;      /* that a gain of 1 is worth */
static const float DISARMED_TRIP_S = 6.0F;
static const float TOOL_TRIP_S = 4.0F;
static const float CLOCK_MARGIN_S = 20.0F;
static const float SWAPPING_REACH = 4.0F; /* body radii */

static bool is_for_a_human(const tai_bot *bot, const tai_thing_facts *gun)
{
    const tai_scene *scene = bot->self.scene;
    bool found = false;
    tai_nearby nearby =
        tai_teammates_near(bot->self.knowledge, gun->position, 2.0F * scene->run_speed);
    for (const tai_player *mate;
         (mate = tai_next_teammate_near(bot->self.knowledge, &nearby)) != NULL;) {
        found |= mate->is_human && tai_scene_weapon_of(scene, mate)->rating < TAI_GOOD_WEAPON;
    }
    return found && gun->team == bot->self.body->team;
}

/* The one that gains most for the trip, or NULL. */
static const tai_thing_facts *best_gun(const tai_member *member)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const float own = tai_combat_best_rating(&bot->combat);
    const float reach = DISARMED_TRIP_S * scene->run_speed *
                        (tai_combat_is_melee(&bot->combat) ? 1.0F : 1.0F - own);
    const tai_thing_facts *best = NULL;
    float most_s = 0.0F;
    for (const tai_thing_facts *each = NULL;
         (each = tai_senses_next_thing(&bot->senses, TAI_THING_WEAPON, reach, each)) != NULL;) {
        const tai_weapon_def *def = &scene->weapons[each->weapon].def;
        const float gain = tai_combat_weapon_rating(&bot->combat, each->weapon) - own;
        const bool must_swap = tai_scene_in_holster(scene, bot->self.body, def->holster) >= 0;
        if (gain < LEAST_GAIN || def->grenade != TAI_NO_GRENADE ||
            (must_swap && !member->squad->field->drops.weapons) ||
            tai_movement_failed(&bot->move, each->position) || is_for_a_human(bot, each)) {
            continue;
        }
        const float spare_s =
            TRIP_S * gain -
            tai_scene_estimate(scene, bot->self.place, tai_scene_place(scene, each->position));
        best = spare_s > most_s ? each : best;
        most_s = tai_max(spare_s, most_s);
    }
    return best;
}

/* The nearest that is worth the trip, or NULL. */
static const tai_thing_facts *nearest_tool(const tai_bot *bot)
{
    const tai_scene *scene = bot->self.scene;
    const float reach = TOOL_TRIP_S * scene->run_speed;
    const tai_thing_facts *nearest = NULL;
    float least_s = TOOL_TRIP_S;
    for (const tai_thing_facts *each = NULL;
         !bot->self.body->has_tool &&
         (each = tai_senses_next_thing(&bot->senses, TAI_THING_TOOL, reach, each)) != NULL;) {
        const tai_place place = tai_scene_place(scene, each->position);
        const float trip_s = tai_scene_estimate(scene, bot->self.place, place);
        if (trip_s < least_s && !tai_scene_harms(scene, place.node) &&
            !tai_movement_failed(&bot->move, each->position)) {
            nearest = each;
            least_s = trip_s;
        }
    }
    return nearest;
}

bool tai_salvage_assign(tai_member *member)
{
    tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const tai_vec3 here = bot->self.body->position;
    tai_wander_goal *goal = &member->agenda.salvage;
    const bool calm = scene->habits.scavenges || !tai_combat_has_target(&bot->combat) ||
                      scene->now - bot->combat.target.seen_at > CALM_MS ||
                      tai_combat_is_melee(&bot->combat);
    if (!calm || member->agenda.fumbles >= MOST_FUMBLES || member->holding ||
        member->task.action == TAI_ACTION_USE ||
        member->squad->field->deadline_s < CLOCK_MARGIN_S) {
        return false;
    }
    const tai_thing_facts *gun = best_gun(member);
    const tai_thing_facts *prize = gun ? gun : nearest_tool(bot);
    if (prize) {
        *goal = (tai_wander_goal){tai_scene_place(scene, prize->position),
                                  scene->now + scene->habits.gun_memory_ms};
    } else if (scene->now >= goal->until ||
               tai_within(here, goal->place.position, SWAPPING_REACH * scene->body_radius)) {
        goal->until = 0;
        return false;
    }
    tai_task_rush(member, TAI_TASK_COLLECT,
                  gun ? "a better gun is lying there" : "something useful is lying there",
                  goal->place);
    member->task.radius = scene->body_radius / 2.0F;
    member->agenda.fumbles +=
        tai_within(here, goal->place.position, 2.0F * SWAPPING_REACH * scene->body_radius);
    const int held =
        gun ? tai_scene_in_holster(scene, bot->self.body, scene->weapons[gun->weapon].def.holster)
            : -1;
    if (held >= 0 && tai_within(here, gun->position, SWAPPING_REACH * scene->body_radius)) {
        member->task.action = TAI_ACTION_DROP;
        member->task.action_point = tai_advance(here, bot->self.view, scene->run_speed);
        member->task.drop = TAI_DROP_WEAPON;
        member->task.drop_weapon = held;
    }
    return true;
}

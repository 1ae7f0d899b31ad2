/* Hostage rescue. Guarding needs no rule here. A rescuer gathers the hostages that stand together,
 * and leads them to the nearest zone at their own pace. */
#include "base/space.h"
#include "modes/chase.h"
#include "modes/mode.h"
#include "modes/work.h"
#include "nav/travel.h"
#include "squad/formation.h"
#include "squad/tasks.h"

/* In rule units. */
static const float LEASH = 400.0F;
static const float AT_HEEL = 180.0F;

enum { STALLED_MS = 1200, SNAGGED_MS = 6000, DRAW_MS = 2000 };

static const float SAME_ROOM_S = 2.0F;

/* In seconds along the way out. */
static const float LEADING_AHEAD_S = 0.9F;
static const float SCOUTING_AHEAD_S = 3.0F;
static const float CORNER_LAG_S = 0.6F;
static const float LONGEST_LAG_S = 1.2F;
static const float PLACE_IN_LINE_S = 0.15F;
static const float PROGRESS_S = 0.25F;

/* A member's state in this mode. */
typedef struct leader {
    float left_s;         /* the straggler's way out, when it last gained ground or was at heel, */
    tai_time since;       /* and when that was; */
    tai_vec3 spot;        /* where it stands, */
    tai_time still_since; /* and since when */
} leader;

_Static_assert(sizeof(leader) <= sizeof(tai_mode_state), "it must fit");

typedef struct hostages {
    const tai_objective *waiting;   /* the nearest hostage that nobody leads */
    const tai_objective *straggler; /* one that the member leads, */
    int led;                        /* of so many */
    const tai_objective *escorted;  /* one that a teammate leads */
    const tai_objective *zone;      /* the quickest to reach */
} hostages;

/* A hostage shows on its rescuers' radar. */
static float distance_to(const tai_member *member, const tai_objective *objective)
{
    return tai_distance(member->bot.self.body->position,
                        tai_objective_marker(objective, &member->bot));
}

static bool is_nearer(const tai_member *member, const tai_objective *one,
                      const tai_objective *other)
{
    return !other || distance_to(member, one) < distance_to(member, other);
}

static bool is_quicker(const tai_member *member, const tai_objective *zone,
                       const tai_objective *other)
{
    const tai_agent *self = &member->bot.self;
    return !other || tai_objective_seconds_from(zone, self->scene, self->place) <
                         tai_objective_seconds_from(other, self->scene, self->place);
}

static hostages find_hostages(const tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    hostages found = {0};
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *each = &field->objectives[i];
        if (each->disabled || each->owner == member->squad->team) {
            continue;
        }
        if (each->kind == TAI_OBJECTIVE_DELIVER) {
            found.zone = is_quicker(member, each, found.zone) ? each : found.zone;
        } else if (each->state != TAI_CARRIED) {
            found.waiting = is_nearer(member, each, found.waiting) ? each : found.waiting;
        } else if (each->carrier.bits != member->bot.self.body->id.bits) {
            found.escorted = each;
        } else {
            found.straggler = each;
            found.led++;
        }
    }
    return found;
}

/* The place that far along the way that a hostage can walk to the zone. */
static tai_place on_the_way(const tai_scene *scene, const tai_objective *zone, tai_place from,
                            float ahead_s)
{
    return zone->seconds_to && from.node != TAI_NO_NODE && zone->seconds_to[from.node] > ahead_s &&
                   tai_travel_possible(zone->seconds_to[from.node])
               ? tai_scene_node_place(scene, tai_travel_led_ahead(scene->graph, zone->seconds_to,
                                                                  from.node, ahead_s))
               : zone->home;
}

static float way_out_s(const tai_member *member, const tai_objective *zone, tai_vec3 position)
{
    const tai_scene *scene = member->bot.self.scene;
    return tai_objective_seconds_from(zone, scene, tai_scene_place(scene, position));
}

/* Of those that the member leads, the one with the longest way out. */
static tai_vec3 last_in_line(const tai_member *member, hostages seen)
{
    const tai_battlefield *field = member->squad->field;
    tai_vec3 last = tai_objective_marker(seen.straggler, &member->bot);
    float longest_s = 0.0F;
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *each = &field->objectives[i];
        if (!each->disabled && each->carrier.bits == member->bot.self.body->id.bits) {
            const tai_vec3 position = tai_objective_marker(each, &member->bot);
            const float seconds = way_out_s(member, seen.zone, position);
            last = seconds > longest_s ? position : last;
            longest_s = tai_max(seconds, longest_s);
        }
    }
    return last;
}

/* Has the last in line long gained no ground, though it has some to make up? */
static bool has_stalled(tai_member *member, float left_s, bool at_heel)
{
    const tai_time now = member->bot.self.scene->now;
    leader *state = (leader *)(void *)&member->agenda.mode;
    if (at_heel || left_s < state->left_s - PROGRESS_S) {
        state->left_s = left_s;
        state->since = now;
    }
    return now - state->since > STALLED_MS;
}

/* Has it kept to one spot for longer than going back for it takes? */
static bool is_snagged(tai_member *member, tai_vec3 behind)
{
    const tai_scene *scene = member->bot.self.scene;
    leader *state = (leader *)(void *)&member->agenda.mode;
    if (state->still_since == 0 || !tai_within(behind, state->spot, 2.0F * scene->body_radius)) {
        state->spot = behind;
        state->still_since = scene->now;
    }
    return scene->now - state->still_since > SNAGGED_MS;
}

/* It is drawn off a corner to each side in turn, so that it comes at the way out afresh. */
static tai_place place_to_draw_it(const tai_scene *scene, tai_vec3 behind)
{
    const int turn = (int)(scene->now / DRAW_MS % TAI_COMPASS_POINTS);
    return tai_scene_walk(scene, tai_scene_place(scene, behind), tai_compass(3 * turn),
                          tai_rule_length(scene, AT_HEEL));
}

/* A hostage finds only short ways by itself, so its leader waits at corners, and goes back for one
 * that has stalled. */
static void lead(tai_member *member, hostages seen)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const tai_vec3 here = bot->self.body->position;
    const tai_vec3 behind = last_in_line(member, seen);
    const float left_s = way_out_s(member, seen.zone, behind);
    const float lag_s = left_s - tai_objective_seconds_from(seen.zone, scene, bot->self.place) -
                        PLACE_IN_LINE_S * (float)(seen.led - 1);
    const bool in_sight = tai_scene_in_sight(scene, here, behind);
    const bool at_heel =
        lag_s < CORNER_LAG_S || (in_sight && fabsf(here.z - behind.z) < 2.0F * scene->body_radius &&
                                 tai_within(here, behind, tai_rule_length(scene, AT_HEEL)));
    if (is_snagged(member, behind)) {
        tai_task_rush(member, TAI_TASK_CARRY, "drawing a hostage off a corner",
                      place_to_draw_it(scene, behind));
    } else if (has_stalled(member, left_s, at_heel)) {
        tai_task_rush(member, TAI_TASK_CARRY, "a hostage has fallen behind",
                      tai_scene_place(scene, behind));
    } else if (!at_heel && (!in_sight || lag_s > LONGEST_LAG_S)) {
        tai_task_guard(member, TAI_TASK_CARRY, "waiting for a hostage", bot->self.place,
                       tai_direction(here, behind));
    } else if (tai_within(here, seen.zone->home.position, tai_rule_length(scene, AT_HEEL))) {
        /* It stops short of its leader, who must therefore go on through the zone. */
        tai_task_rush(member, TAI_TASK_CARRY, "leading hostages into the zone",
                      tai_scene_walk(scene, seen.zone->home,
                                     tai_direction(behind, seen.zone->home.position),
                                     0.8F * tai_rule_length(scene, AT_HEEL)));
    } else {
        tai_task_rush(member, TAI_TASK_CARRY, "leading hostages out",
                      on_the_way(scene, seen.zone, bot->self.place, LEADING_AHEAD_S));
    }
}

/* Whoever gets between a hostage and its leader stops it, so the escort of a bot goes in front. */
static bool escort(tai_member *member, hostages seen)
{
    const tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    const tai_player *carrier = tai_teammate(bot->self.knowledge, seen.escorted->carrier);
    if (!tai_chase_escort(member, seen.escorted, seen.zone, "a teammate leads the hostages")) {
        return false;
    }
    if (carrier->is_bot && member->task.kind == TAI_TASK_ESCORT) {
        const tai_place ahead = on_the_way(
            scene, seen.zone, tai_scene_place(scene, carrier->position), SCOUTING_AHEAD_S);
        tai_task_guard(member, TAI_TASK_ESCORT, "clearing the hostages' way", ahead,
                       tai_direction(carrier->position, ahead.position));
        member->task.radius = tai_rule_length(scene, LEASH);
    }
    return true;
}

static bool should_free(const tai_member *member, hostages seen)
{
    const tai_scene *scene = member->bot.self.scene;
    const bool at_hand =
        seen.waiting &&
        tai_scene_estimate(
            scene, member->bot.self.place,
            tai_scene_place(scene, tai_objective_marker(seen.waiting, &member->bot))) < SAME_ROOM_S;
    if (seen.straggler || tai_squad_led_by_human(member->squad)) {
        /* The way there may make a teammate the nearer, which must not turn the member back. */
        const bool begun = seen.waiting && member->task.kind == TAI_TASK_ATTACK;
        return at_hand && seen.straggler &&
               (begun ||
                tai_work_is_nearest(member, tai_objective_marker(seen.waiting, &member->bot)));
    }
    return seen.waiting != NULL;
}

static bool assign(tai_member *member)
{
    const hostages seen = find_hostages(member);
    if (member->holding || !seen.zone) {
        return false;
    }
    /* The squad's plan brings it there. */
    if (!seen.straggler && !seen.escorted && seen.waiting && member->squad->mission.plan &&
        member->bot.self.scene->gunplay && !tai_objective_is_near(seen.waiting, &member->bot)) {
        return false;
    }
    if (should_free(member, seen)) {
        const tai_place place = tai_scene_place(member->bot.self.scene,
                                                tai_objective_marker(seen.waiting, &member->bot));
        if (distance_to(member, seen.waiting) < tai_rule_length(member->bot.self.scene, LEASH) &&
            !tai_work_is_nearest(member, place.position)) {
            tai_formation_stand(member, place, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                                "a teammate is freeing the hostage");
        } else {
            tai_work_use(member, "freeing a hostage", place, seen.waiting->radius);
        }
        return true;
    }
    if (seen.straggler) {
        lead(member, seen);
        return true;
    }
    return seen.escorted && escort(member, seen);
}

const tai_mode tai_mode_rescue = {
    .name = "rescue",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 3,
    .tactics = {.baseless = true, .leads = true, .assign = assign},
    .by_side = true};

/* An attack goes in waves, timed to arrive together.
 *
 * Everyone who attacks an objective, in any squad, has a time of arrival; the dead have theirs from
 * their spawn. A wave is the first to arrive, and all who can within the doctrine's patience after
 * that. Its go-time is the last one's, and the others spend their slack short of the objective: on
 * items, or in cover. Each squad takes a route of its own, so that two make a pincer.
 *
 * Once its first is within `commit_s`, a wave waits for nobody, and those behind make up the next.
 */
#include "squad/attack.h"

#include "nav/travel.h"
#include "squad/advance.h"
#include "squad/tasks.h"

enum { MOST_ATTACKERS = 2 * TAI_MOST_IN_A_SQUAD };

static const float AT_WORK_S = 1.5F;  /* one who is this near is needed there */
static const float TOGETHER_S = 0.8F; /* arrivals this close count as one */
static const float FETCHING_SLACK_S = 2.0F;
static const float LOOK_AHEAD_S = 1.5F;
static const float CLOCK_MARGIN_S = 12.0F; /* for the fight and the work, once there */

static float seconds_to_arrive(const tai_member *member)
{
    const tai_squad *squad = member->squad;
    if (tai_plan_is_ready(member)) {
        return tai_advance_seconds_left(member, squad->objective);
    }
    return tai_beliefs_seconds_to_spawn(squad->side->beliefs, member->bot.self.body->id) +
           tai_objective_seconds_from(squad->objective, &squad->field->scene, member->spawn);
}

/* Those whose arrivals one squad takes into account. */
typedef struct attackers {
    const tai_member *list[MOST_ATTACKERS];
    int count;
} attackers;

static void enrol(attackers *all, const tai_squad *squad, bool dealt_only)
{
    for (const tai_member *member = squad->members; member && all->count < MOST_ATTACKERS;
         member = member->next) {
        all->list[all->count] = member;
        all->count += member->slot.dealt || !dealt_only;
    }
}

/* In an army, the first squads on the list set the time for the rest. */
static attackers attackers_with(const tai_squad *squad)
{
    attackers all = {0};
    enrol(&all, squad, false);
    for (const tai_squad *other = squad->side->squads; other && all.count < MOST_ATTACKERS;
         other = other->next) {
        if (other != squad && other->objective == squad->objective &&
            other->mission.plan == &tai_plan_attack) {
            enrol(&all, other, true);
        }
    }
    return all;
}

/* NULL if nobody who can arrive does so later than `after_s`. */
static const tai_member *first_after(const attackers *all, float after_s)
{
    const tai_member *first = NULL;
    for (int i = 0; i < all->count; i++) {
        const float arrival_s = all->list[i]->slot.arrival_s;
        if (arrival_s > after_s && tai_travel_possible(arrival_s) &&
            (!first || arrival_s < first->slot.arrival_s)) {
            first = all->list[i];
        }
    }
    return first;
}

/* Forms the wave that `first` leads, and gives its members in `squad` their slots. Returns the time
 * up to which it takes them in. */
static float form_wave(tai_squad *squad, const attackers *all, const tai_member *first)
{
    const tai_doctrine *doctrine = squad->side->doctrine;
    const float first_s = first->slot.arrival_s;
    if (first_s < doctrine->commit_s) {
        return first_s + 2.0F * TOGETHER_S;
    }
    /* Without a fixed go-time, each respawn would put the wave off again. */
    const float latest_s = first->slot.arrive_by > 0
                               ? tai_seconds(first->slot.arrive_by - squad->field->scene.now)
                               : first_s + doctrine->patience_s;
    const float until_s =
        tai_max(tai_min(latest_s, squad->field->deadline_s - CLOCK_MARGIN_S), first_s);
    const tai_member *last = first;
    for (int i = 0; i < all->count; i++) {
        const float arrival_s = all->list[i]->slot.arrival_s;
        last = arrival_s <= until_s && arrival_s > last->slot.arrival_s ? all->list[i] : last;
    }
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member->slot.arrival_s >= first_s && member->slot.arrival_s <= until_s) {
            member->slot.slack_s = last->slot.arrival_s - member->slot.arrival_s;
            member->slot.place = tai_plan_is_ready(last) ? last->bot.self.place : last->spawn;
        }
    }
    return until_s;
}

/* What opens when this objective falls, and of several the farthest from it; NULL if nothing does.
 */
static const tai_objective *next_in_line(const tai_battlefield *field, const tai_objective *present)
{
    const tai_objective *next = NULL;
    float farthest_s = 0.0F;
    for (const tai_objective *each = field->objectives;
         each < field->objectives + field->objective_count; each++) {
        if (each == present || each->kind != present->kind || each->owner != present->owner) {
            continue;
        }
        if (!each->disabled) {
            return NULL;
        }
        const float seconds = tai_objective_seconds_from(each, &field->scene, present->home);
        if (each->priority < present->priority && tai_travel_possible(seconds) &&
            (!next || each->priority > next->priority ||
             (each->priority == next->priority && seconds > farthest_s))) {
            next = each;
            farthest_s = seconds;
        }
    }
    return next;
}

/* When the objective is about to fall, the member who is best placed for the next one goes there,
 * to work on it before its guards can come. */
static void send_vanguard(tai_squad *squad)
{
    const tai_objective *present = squad->objective;
    const tai_objective *next = present->progress > squad->side->doctrine->vanguard_at
                                    ? next_in_line(squad->field, present)
                                    : NULL;
    tai_member *best = NULL;
    float least_s = INFINITY;
    for (tai_member *member = squad->members; next && member; member = member->next) {
        const float detour_s =
            tai_objective_seconds_from(next, &squad->field->scene, member->bot.self.place) -
            member->slot.arrival_s;
        if (tai_plan_is_ready(member) && !member->named_objective && detour_s < least_s) {
            best = member;
            least_s = detour_s;
        }
    }
    if (best && squad->size > 1 && best->slot.arrival_s > AT_WORK_S &&
        !tai_movement_failed(&best->bot.move, next->home.position)) {
        best->slot.duty = TAI_DUTY_VANGUARD;
        best->slot.place = next->home;
    }
}

/* It is that of the member who is farthest on. */
static tai_phase phase_of(const tai_squad *squad)
{
    const tai_member *front = NULL;
    for (const tai_member *member = squad->members; member; member = member->next) {
        if (tai_plan_is_ready(member) &&
            (!front || member->slot.arrival_s < front->slot.arrival_s)) {
            front = member;
        }
    }
    if (front && front->slot.arrival_s < squad->side->doctrine->commit_s + TOGETHER_S &&
        front->task.kind != TAI_TASK_REGROUP) {
        return TAI_PHASE_GO_IN;
    }
    if (front && front->task.kind == TAI_TASK_RETREAT) {
        return TAI_PHASE_FALL_BACK;
    }
    return !front || front->task.kind == TAI_TASK_REGROUP ? TAI_PHASE_GATHER : TAI_PHASE_MOVE;
}

static void step(tai_squad *squad)
{
    for (tai_member *member = squad->members; member; member = member->next) {
        member->slot.arrival_s = seconds_to_arrive(member);
        member->slot.slack_s = 0.0F;
        member->slot.duty = TAI_DUTY_PRESS;
    }
    const attackers all = attackers_with(squad);
    for (const tai_member *first = first_after(&all, -1.0F); first;) {
        first = first_after(&all, form_wave(squad, &all, first));
    }
    send_vanguard(squad);
    const tai_phase phase = phase_of(squad);
    if (squad->mission.phase == TAI_PHASE_GO_IN && phase != TAI_PHASE_GO_IN) {
        squad->mission.outcome = TAI_MISSION_FAILED;
    }
    squad->mission.phase = phase;
}

/* The point on the way in from which an enemy would come. */
static tai_vec3 way_in(const tai_member *member, tai_place from)
{
    const tai_objective *objective = member->squad->objective;
    const tai_graph *graph = member->bot.self.scene->graph;
    if (!objective->seconds_to || from.node == TAI_NO_NODE) {
        return objective->home.position;
    }
    return tai_graph_position(
        graph, tai_travel_ahead(graph, objective->seconds_to, from.node, LOOK_AHEAD_S));
}

static bool fight(tai_member *member, bool committed)
{
    const tai_doctrine *doctrine = member->squad->side->doctrine;
    const tai_slot *slot = &member->slot;
    const float odds = tai_plan_in_contact(member) ? tai_plan_odds(member) : INFINITY;
    if (isinf(odds)) {
        return false;
    }
    if (odds < doctrine->retreat_odds && slot->slack_s > TOGETHER_S) {
        tai_task_rush(member, TAI_TASK_RETREAT, "falling back on the squad", slot->place);
        return true;
    }
    return odds >= (committed ? doctrine->clear_odds : doctrine->engage_odds) &&
           tai_task_fight(member, committed ? "clearing the way in" : "the squad has the numbers");
}

static bool assign(tai_member *member)
{
    const tai_doctrine *doctrine = member->squad->side->doctrine;
    const tai_agent *self = &member->bot.self;
    tai_slot *slot = &member->slot;
    const bool committed = slot->arrival_s < doctrine->commit_s;
    const bool hurried = member->squad->field->deadline_s < slot->arrival_s + CLOCK_MARGIN_S;
    if (hurried || member->task.action == TAI_ACTION_USE || !tai_travel_possible(slot->arrival_s)) {
        return false;
    }
    if (slot->duty == TAI_DUTY_VANGUARD) {
        tai_task_guard(member, TAI_TASK_ATTACK, "going on to the next target", slot->place,
                       tai_vec(0, 0, 0));
        return true;
    }
    if (fight(member, committed)) {
        return true;
    }
    if (committed) {
        return false;
    }
    const float enough_s = member->task.kind == TAI_TASK_REGROUP ? TOGETHER_S / 2.0F : TOGETHER_S;
    const bool early =
        slot->slack_s > enough_s && slot->arrival_s < doctrine->commit_s + doctrine->stage_s;
    if (!early) {
        return false;
    }
    if (slot->arrive_by == 0) {
        slot->arrive_by =
            self->scene->now + tai_milliseconds(slot->arrival_s + slot->slack_s + TOGETHER_S);
    }
    tai_advance_pause(member);
    if (slot->slack_s < FETCHING_SLACK_S ||
        !tai_task_fetch(member, TAI_FOR_ANYTHING, slot->slack_s / 2.0F)) {
        tai_plan_take_cover(member, "waiting to go in together", self->place, 0.0F,
                            way_in(member, self->place));
    }
    return true;
}

const tai_plan tai_plan_attack = {
    .name = "attack", .technique = TAI_TECHNIQUE_WAVES, .step = step, .assign = assign};

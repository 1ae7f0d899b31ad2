/* Where a fight is over in a second, numbers count only if they are in it from the start. So the
 * attackers of all squads move as one pack, with a carrier at its back, and join each other's
 * fights. They gather short of the objective, throw their grenades, and go in as those burst.
 *
 * The team's playbook says how that is varied in this round. Being seen at the gathering place, or
 * the clock, ends all waiting. */
#include "squad/execute.h"

#include "bot/corners.h"
#include "nav/travel.h"
#include "squad/advance.h"
#include "squad/tasks.h"

enum {
    MOST_IN_A_PACK = 2 * TAI_MOST_IN_A_SQUAD,
    LEAST_TO_DIVIDE = 4,
    GATHERING_MS = 7000, /* the longest that they wait for the rest, */
    LURKING_MS = 10000,  /* for the guards to stir, */
    FEINTING_MS = 16000, /* and for a feint */
    FEINT_TELLS_MS = 3000,
    PRIMING_MS = 900, /* in which each may begin a throw */
    LONGEST_THROWS_MS = 5000,
    BURST_LEAD_MS = 400,
    WARY_MS = 800 /* for which one waits at a corner where it has seen an enemy */
};

/* Travel times to the objective. */
static const float STAGE_S = 4.0F;
static const float INSIDE_S = 1.5F;
static const float SNEAKING_S = 9.0F;

/* By how much one is ahead of the last, in seconds. */
static const float SLOWS_S = 1.6F;
static const float WAITS_S = 3.0F;
static const float STRAGGLES_S = 12.0F;
static const float CARRIER_LAG_S = 1.0F;

static const float HELP_S = 5.0F; /* the farthest that one goes to a teammate's fight */
static const float CLOCK_MARGIN_S = 18.0F;
static const float DAWDLING_S = 20.0F;     /* what a slow play adds */
static const float LEADING_DELAY = 2.0F;   /* of a way out with hostages, against running it */
static const float RETAKE_MARGIN_S = 6.0F; /* besides the defusing */

typedef struct pack {
    tai_side *side;
    tai_attempt *attempt;
    tai_member *members[MOST_IN_A_PACK]; /* the living */
    int count;
    float front_s, rear_s; /* of all but the decoy and stragglers */
} pack;

static bool is_decoy(const tai_member *member)
{
    const tai_attempt *attempt = &member->squad->side->playbook.attempt;
    return attempt->decoy.bits == member->bot.self.body->id.bits && attempt->feinted_at == 0;
}

static pack muster(tai_side *side)
{
    pack all = {.side = side, .attempt = &side->playbook.attempt, .front_s = INFINITY};
    for (const tai_squad *squad = side->squads; squad; squad = squad->next) {
        for (tai_member *member = squad->mission.plan == &tai_plan_execute ? squad->members : NULL;
             member && all.count < MOST_IN_A_PACK; member = member->next) {
            member->slot.arrival_s = tai_advance_seconds_left(member, squad->objective);
            if (tai_plan_is_ready(member) && tai_travel_possible(member->slot.arrival_s)) {
                all.members[all.count++] = member;
                all.front_s =
                    is_decoy(member) ? all.front_s : tai_min(all.front_s, member->slot.arrival_s);
            }
        }
    }
    for (int i = 0; i < all.count; i++) {
        const float arrival_s = all.members[i]->slot.arrival_s;
        if (!is_decoy(all.members[i]) && arrival_s < all.front_s + STRAGGLES_S) {
            all.rear_s = tai_max(all.rear_s, arrival_s);
        }
    }
    return all;
}

/* Another objective like the squad's, at which the enemy must fear an attack too; or NULL. */
static const tai_objective *other_target(const tai_squad *squad)
{
    const tai_battlefield *field = squad->field;
    for (const tai_objective *each = field->objectives;
         each < field->objectives + field->objective_count; each++) {
        if (each->kind == squad->objective->kind && each->owner == squad->objective->owner &&
            !each->disabled &&
            tai_objective_seconds_from(each, &field->scene, squad->objective->home) >
                2.0F * STAGE_S) {
            return each;
        }
    }
    return NULL;
}

/* How long it takes to bring the squad's objective out; 0 if it stays where it is. */
static float way_out_s(const tai_squad *squad)
{
    const tai_battlefield *field = squad->field;
    float least = INFINITY;
    for (const tai_objective *zone = field->objectives;
         zone < field->objectives + field->objective_count; zone++) {
        if (zone->kind == TAI_OBJECTIVE_DELIVER && zone->owner != squad->team && !zone->disabled) {
            least = tai_min(
                least, tai_objective_seconds_from(zone, &field->scene, squad->objective->home));
        }
    }
    return field->tactics->leads && tai_travel_possible(least) ? LEADING_DELAY * least : 0.0F;
}

static void call_play(const pack *all, tai_squad *squad)
{
    tai_playbook *book = &all->side->playbook;
    const bool divides = all->count >= LEAST_TO_DIVIDE;
    if (squad->field->bomb.ticking && (!book->called || all->attempt->play != TAI_PLAY_RETAKE)) {
        book->called = true;
        *all->attempt = (tai_attempt){.play = TAI_PLAY_RETAKE};
    } else if (!book->called) {
        tai_playbook_call(book, divides, divides && other_target(squad),
                          &all->members[0]->bot.self.random);
        for (int i = 0; i < all->count && all->attempt->play == TAI_PLAY_FEINT; i++) {
            const tai_player *body = all->members[i]->bot.self.body;
            all->attempt->decoy = body->carrying ? all->attempt->decoy : body->id;
        }
    }
    if (all->attempt->play == TAI_PLAY_SLOW && all->attempt->went_at == 0 &&
        squad->field->deadline_s < all->rear_s + DAWDLING_S + way_out_s(squad) + CLOCK_MARGIN_S) {
        all->attempt->play = TAI_PLAY_RUSH;
    }
}

static bool is_hurried(const tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    const float margin_s =
        field->bomb.ticking
            ? RETAKE_MARGIN_S + tai_bomb_defuse_s(&field->bomb, member->bot.self.body)
            : CLOCK_MARGIN_S;
    return field->deadline_s < member->slot.arrival_s + margin_s;
}

static bool must_go_now(const pack *all)
{
    bool must = all->front_s < INSIDE_S ||
                (all->attempt->play == TAI_PLAY_RUSH && all->attempt->staged_at != 0);
    for (int i = 0; i < all->count; i++) {
        const tai_member *member = all->members[i];
        must |= !is_decoy(member) && member->slot.arrival_s < STAGE_S + SLOWS_S &&
                (is_hurried(member) || member->bot.combat.target.visible);
    }
    return must;
}

static bool is_ready_to_throw(const pack *all, tai_time now)
{
    const tai_attempt *attempt = all->attempt;
    const tai_time waited_ms = now - attempt->staged_at;
    const bool feinted = attempt->feinted_at != 0 && now - attempt->feinted_at > FEINT_TELLS_MS;
    return attempt->staged_at != 0 &&
           (all->rear_s < STAGE_S + SLOWS_S || waited_ms > GATHERING_MS) &&
           (attempt->play != TAI_PLAY_SLOW || waited_ms > LURKING_MS) &&
           (attempt->play != TAI_PLAY_FEINT || feinted || waited_ms > FEINTING_MS);
}

static bool grenades_are_spent(const pack *all, tai_time now)
{
    bool spent = now - all->attempt->primed_at > PRIMING_MS;
    for (int i = 0; i < all->count; i++) {
        const tai_grenades *grenades = &all->members[i]->bot.grenades;
        spent &= !tai_grenades_in_hand(grenades) && now >= grenades->burst_at - BURST_LEAD_MS;
    }
    return spent || now - all->attempt->primed_at > LONGEST_THROWS_MS;
}

static void follow_attempt(const pack *all, tai_time now)
{
    tai_attempt *attempt = all->attempt;
    const tai_player *decoy = tai_teammate(all->side->knowledge, attempt->decoy);
    if (attempt->feinted_at == 0 && (!decoy || !decoy->alive || attempt->went_at != 0)) {
        attempt->feinted_at = now;
    }
    if (attempt->staged_at == 0 && all->front_s < STAGE_S) {
        attempt->staged_at = now;
    }
    if (attempt->primed_at == 0 && is_ready_to_throw(all, now)) {
        attempt->primed_at = now;
    }
    if (attempt->went_at == 0 &&
        (must_go_now(all) || (attempt->primed_at != 0 && grenades_are_spent(all, now)))) {
        attempt->went_at = now;
    }
}

static void step(tai_squad *squad)
{
    const pack all = muster(squad->side);
    if (all.count == 0) {
        return;
    }
    call_play(&all, squad);
    follow_attempt(&all, squad->field->scene.now);
    for (int i = 0; i < all.count; i++) {
        tai_member *member = all.members[i];
        const bool hangs_back = member->bot.self.body->carrying && all.count > 1;
        member->slot.slack_s =
            all.rear_s - member->slot.arrival_s +
            (hangs_back && member->slot.arrival_s < all.front_s + CARRIER_LAG_S ? SLOWS_S : 0.0F);
        if (all.attempt->play == TAI_PLAY_SPLIT && i < all.count / 2 &&
            all.attempt->staged_at == 0) {
            tai_advance_flank(member);
        }
    }
    const tai_phase waiting = all.attempt->staged_at != 0 ? TAI_PHASE_GATHER : TAI_PHASE_MOVE;
    squad->mission.phase = all.attempt->went_at != 0 ? TAI_PHASE_GO_IN : waiting;
}

/* Each member's part */

/* Not on a ladder, in the air or in water. */
static bool may_wait(const tai_agent *self)
{
    const tai_scene *scene = self->scene;
    return self->intent.link == TAI_LINK_WALK &&
           (self->place.node == TAI_NO_NODE ||
            (tai_graph_may_stop(scene->graph, self->place.node) &&
             fabsf(tai_graph_position(scene->graph, self->place.node).z - self->place.position.z) <
                 2.0F * scene->body_radius));
}

static void stand_ready(tai_member *member, const char *why, tai_vec3 toward)
{
    const tai_agent *self = &member->bot.self;
    const bool there = member->task.why == why;
    const tai_place footing = self->place.node != TAI_NO_NODE
                                  ? tai_scene_node_place(self->scene, self->place.node)
                                  : self->place;
    const tai_place place = there ? member->task.place : footing;
    const tai_vec3 watch =
        there ? member->task.watch
              : tai_direction(tai_player_eye(self->body), tai_corner_toward(self, toward));
    tai_advance_pause(member);
    tai_task_guard(member, TAI_TASK_REGROUP, why, place, watch);
}

/* Where the guards are known to be, or else the objective itself. */
static tai_vec3 guards_of(const tai_member *member, const tai_objective *objective)
{
    const tai_report *enemy =
        tai_knowledge_report_on(member->squad->side->knowledge, member->bot.combat.target.id);
    return enemy && tai_objective_seconds_from(objective, member->bot.self.scene, enemy->place) <
                        STAGE_S
               ? enemy->place.position
               : objective->home.position;
}

/* Is a teammate's grenade of that kind on its way already? */
static bool is_being_thrown(const tai_member *member, tai_grenade_kind kind)
{
    const tai_scene *scene = member->bot.self.scene;
    bool found = false;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        const tai_grenades *grenades = &mate->bot.grenades;
        found |=
            tai_grenades_in_hand(grenades) && scene->weapons[grenades->weapon].def.grenade == kind;
    }
    return found;
}

/* The door by which help would come to the guards, unless it is the attackers' own. */
static bool smoke_off_help(tai_member *member)
{
    tai_squad *squad = member->squad;
    const tai_scene *scene = member->bot.self.scene;
    if (tai_grenades_find(&member->bot.grenades, TAI_GRENADE_SMOKE) < 0 ||
        is_being_thrown(member, TAI_GRENADE_SMOKE)) {
        return false;
    }
    tai_approaches *approaches = &squad->mission.approaches;
    *approaches = approaches->graph == scene->graph ? *approaches
                                                    : tai_approaches_find(scene, squad->objective);
    const tai_approach *best = NULL;
    float greatest = 0.0F;
    for (const tai_approach *way = approaches->list; way < approaches->list + approaches->count;
         way++) {
        const float threat = tai_approach_threat(way, squad->objective, squad->side->beliefs);
        if (threat > greatest &&
            tai_scene_estimate(scene, member->bot.self.place, way->door) > STAGE_S - 1.0F) {
            best = way;
            greatest = threat;
        }
    }
    return best &&
           tai_grenades_throw(&member->bot.grenades, TAI_GRENADE_SMOKE, best->door.position);
}

static bool throw_at(tai_member *member, const tai_objective *objective)
{
    tai_grenades *grenades = &member->bot.grenades;
    const tai_vec3 mark = guards_of(member, objective);
    const bool flashes = tai_random_unit(&member->bot.self.random) < 0.5F &&
                         !is_being_thrown(member, TAI_GRENADE_FLASH);
    return tai_grenades_throw(grenades, flashes ? TAI_GRENADE_FLASH : TAI_GRENADE_BLAST, mark) ||
           smoke_off_help(member);
}

/* It goes until it can throw something in, or is seen. */
static bool feint(tai_member *member)
{
    tai_attempt *attempt = &member->squad->side->playbook.attempt;
    const tai_objective *target = other_target(member->squad);
    tai_bot *bot = &member->bot;
    const float seconds =
        target ? tai_objective_seconds_from(target, bot->self.scene, bot->self.place) : 0.0F;
    if (seconds < 2.0F * INSIDE_S || !tai_travel_possible(seconds) || bot->self.body->carrying ||
        (seconds < STAGE_S + SLOWS_S && (bot->combat.target.visible || throw_at(member, target)))) {
        attempt->feinted_at = bot->self.scene->now;
        return false;
    }
    tai_task_rush(member, TAI_TASK_ATTACK, "drawing the guards away", target->home);
    return true;
}

static bool assign(tai_member *member)
{
    static const char *const reasons[] = {[TAI_PLAY_RUSH] = "rushing in",
                                          [TAI_PLAY_SPLIT] = "going in from two sides",
                                          [TAI_PLAY_FEINT] = "going in after a feint",
                                          [TAI_PLAY_SLOW] = "taking it slowly",
                                          [TAI_PLAY_RETAKE] = "retaking together"};
    const tai_objective *objective = member->squad->objective;
    const tai_attempt *attempt = &member->squad->side->playbook.attempt;
    const tai_target *target = &member->bot.combat.target;
    const tai_slot *slot = &member->slot;
    const tai_time now = member->bot.self.scene->now;
    if (member->task.action == TAI_ACTION_USE || !tai_travel_possible(slot->arrival_s) ||
        is_hurried(member) || tai_movement_failed(&member->bot.move, objective->home.position)) {
        return false;
    }
    if (is_decoy(member) && feint(member)) {
        return true;
    }
    if (tai_plan_back_up(member, HELP_S)) {
        tai_advance_pause(member);
        return true;
    }
    const bool may_stop = may_wait(&member->bot.self);
    if (may_stop && tai_combat_has_target(&member->bot.combat) && now - target->seen_at < WARY_MS &&
        tai_within(member->bot.self.body->position, target->position,
                   tai_agent_weapon(&member->bot.self)->max_range) &&
        member->bot.self.body->weapons != 0 && !tai_combat_is_melee(&member->bot.combat)) {
        stand_ready(member, "an enemy is at the corner", target->position);
    } else if (may_stop && attempt->went_at == 0 && slot->arrival_s < STAGE_S) {
        stand_ready(member, "waiting to go in together", objective->home.position);
        if (attempt->primed_at != 0 && now - attempt->primed_at <= PRIMING_MS) {
            throw_at(member, objective);
        }
    } else if (slot->arrival_s < INSIDE_S ||
               (tai_objective_is_near(objective, &member->bot) &&
                (!may_stop || (attempt->went_at != 0 && slot->slack_s < SLOWS_S)))) {
        return false;
    } else if (may_stop &&
               slot->slack_s > (member->task.kind == TAI_TASK_REGROUP ? SLOWS_S : WAITS_S)) {
        stand_ready(member, "waiting for the others", objective->home.position);
    } else {
        tai_advance_attack(member, objective);
        member->task.why = reasons[attempt->play];
        member->task.quiet = slot->slack_s > SLOWS_S ||
                             (attempt->play == TAI_PLAY_SLOW && slot->arrival_s < SNEAKING_S);
    }
    return true;
}

const tai_plan tai_plan_execute = {
    .name = "execute", .technique = TAI_TECHNIQUE_EXECUTES, .step = step, .assign = assign};

/* The adaptive strategy: a commander that looks ahead.
 *
 * Every objective in play is a front, with a worth and a number of enemies to be expected there.
 * That comes from the team's beliefs, and from where this enemy has been found so far. A deployment
 * puts each free bot on a front. Its chance on each is that of a fight between the two sides'
 * numbers, in which a bot counts for less the farther off it is; and its value is the sum of chance
 * times worth, less a cost for each bot that it moves.
 *
 * The candidates are the present deployment and, for each front, everyone on it; each is improved
 * by moving single bots. Fronts follow from an objective's kind and state alone, so this holds in
 * any mode. */
#include "teamai/strategies.h"

#include "base/chance.h"
#include "nav/travel.h"
#include "squad/plan.h"
#include "teamai/draft.h"
#include "teamai/humans.h"

#include <string.h>

enum { NO_FRONT = -1, IMPROVING_ROUNDS = 6, BOTS_PER_MOVE = 8 };

static const float LEAST_ENEMIES = 0.25F; /* a front that nobody contests still needs somebody */
static const float MOST_GUARDS = 8.0F;    /* more only stand in one another's way */
static const float USUAL_RUN_S = 12.0F;   /* from a spawn to the farthest front */
static const float HABIT_S = 20.0F;       /* of watching a front, over which its habit is learned */
static const float SETBACK_COST = 0.1F;   /* of a front's worth, for each failure in a row */
static const float BACKING = 2.0F;  /* what a human's word to attack a front does to its worth */
static const float RELIANCE = 0.4F; /* and her word to guard one */
static const float LEAST_VALUE = 1e-6F;
static const float WHIM = 0.15F; /* the most that chance adds to its worth, in a round */

typedef struct front {
    tai_objective *objective;
    tai_place place;
    bool guarded; /* it is ours, and at home */
    float worth;
    float enemies;
    float reach_s;
    float bound; /* the strength that is there whatever the commander does */
} front;

typedef struct situation {
    tai_team_ai *ai;
    front fronts[TAI_MAX_FRONTS];
    int count;
    float total_worth;
    float move_cost; /* for each bot */
} situation;

/* One candidate. Which bot is where is in each recruit's `postings`, at this one's index. */
typedef struct deployment {
    int index;
    float strength[TAI_MAX_FRONTS];
    int heads[TAI_MAX_FRONTS];
    int moves;
} deployment;

/* The fronts */

/* A point that is closed will open again, and whoever stands there then has it. Where one side
 * attacks, what is neutral is only a means to that, such as a bomb. The way to a goal of theirs is
 * by the ball. */
static bool is_a_front(const tai_team_ai *ai, const tai_objective *objective)
{
    if ((ai->game->mode->by_side && objective->owner == TAI_TEAM_NONE) ||
        (objective->kind == TAI_OBJECTIVE_DELIVER && objective->owner != ai->team)) {
        return false;
    }
    return !objective->disabled || objective->kind == TAI_OBJECTIVE_HOLD;
}

static bool is_carried_by_us(const tai_team_ai *ai, const tai_objective *objective)
{
    return tai_teammate(&ai->knowledge, objective->carrier) != NULL;
}

static float worth_of(const tai_team_ai *ai, const tai_objective *objective, bool carrying)
{
    const tai_doctrine *doctrine = &ai->doctrine;
    const tai_front_notes *notes = &objective->notes[ai->team];
    if (objective->owner != ai->team) {
        return is_carried_by_us(ai, objective)
                   ? doctrine->escort_worth
                   : (1.0F + notes->whim) / (1.0F + SETBACK_COST * (float)notes->setbacks);
    }
    if (objective->state != TAI_AT_HOME) {
        return doctrine->recover_worth;
    }
    const int64_t lead = tai_team_ai_lead(ai);
    const float caution = lead == 0 ? 1.0F : 1.0F + doctrine->lead_caution;
    return (carrying ? doctrine->guard_carrying_worth : doctrine->guard_worth) *
           (lead > 0 ? caution : 1.0F / caution);
}

/* What is found at a front is learned only while one of the team is there to see. */
static void learn_habit(const tai_team_ai *ai, const front *where, float found)
{
    const tai_scene *scene = &ai->game->field.scene;
    tai_front_notes *notes = &where->objective->notes[ai->team];
    tai_nearby nearby = tai_teammates_near(&ai->knowledge, where->objective->home.position,
                                           2.0F * scene->run_speed);
    const float watched_s = tai_min(tai_seconds(scene->now - notes->reviewed_at), 2.0F);
    notes->reviewed_at = scene->now;
    if (tai_next_teammate_near(&ai->knowledge, &nearby)) {
        notes->watched_s = tai_min(notes->watched_s + watched_s, HABIT_S);
        notes->usual_enemies +=
            (found - notes->usual_enemies) * watched_s / tai_max(notes->watched_s, 1.0F);
    }
}

static void expect_enemies(situation *now)
{
    const tai_team_ai *ai = now->ai;
    const tai_doctrine *doctrine = &ai->doctrine;
    const bool pictured = tai_team_ai_uses(ai, TAI_TECHNIQUE_PICTURE);
    const bool respawns = !isinf(ai->beliefs.respawn_s) && isinf(ai->game->field.deadline_s);
    float elsewhere = (float)ai->beliefs.alive + (respawns ? (float)ai->beliefs.dead / 2.0F : 0.0F);
    float sharing[2] = {0}; /* how many fronts are theirs, and ours */
    for (front *each = now->fronts; each < now->fronts + now->count; each++) {
        each->enemies =
            pictured ? tai_plan_enemies_near(&ai->side, each->objective, doctrine->alarm_s) : 0.0F;
        learn_habit(ai, each, each->enemies);
        elsewhere -= each->enemies;
        sharing[each->objective->owner == ai->team] += 1.0F;
    }
    for (front *each = now->fronts; each < now->fronts + now->count; each++) {
        const bool ours = each->objective->owner == ai->team;
        const float share = ours ? doctrine->attack_share : doctrine->defence_share;
        each->enemies += LEAST_ENEMIES + share * tai_max(elsewhere, 0.0F) / sharing[ours] +
                         doctrine->habit * each->objective->notes[ai->team].usual_enemies;
        each->worth *= each->guarded ? 1.0F + doctrine->urgency * each->enemies : 1.0F;
        now->total_worth += each->worth;
    }
}

/* On a large map everything is far, and a doctrine's reaches stretch with it. */
static float stretch_of(const situation *now)
{
    const tai_scene *scene = &now->ai->game->field.scene;
    const tai_recruit *anyone = now->ai->recruits;
    float farthest_s = USUAL_RUN_S;
    for (int i = 0; i < now->count && anyone; i++) {
        const float seconds =
            tai_objective_seconds_from(now->fronts[i].objective, scene, anyone->member.spawn);
        farthest_s = tai_travel_possible(seconds) ? tai_max(farthest_s, seconds) : farthest_s;
    }
    return farthest_s / USUAL_RUN_S;
}

static float strength_at(float seconds, float reach_s)
{
    const float lateness = seconds / reach_s;
    return 1.0F / (1.0F + lateness * lateness);
}

/* A human who has spoken for a front is bound to it, but counts for less while she is far off or
 * dead, as a bot does. She is not left to attack alone, but is trusted to guard. */
static void heed_claims(const tai_team_ai *ai, front *where)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_scene *scene = &field->scene;
    bool claimed = false;
    for (const tai_player *mate = NULL;
         ai->human_count > 0 && (mate = tai_next_teammate(&ai->knowledge, mate)) != NULL;) {
        if (tai_humans_claim(ai, mate) != where->objective) {
            continue;
        }
        float seconds = isinf(field->deadline_s) ? USUAL_RUN_S : INFINITY;
        if (mate->alive) {
            seconds =
                tai_scene_estimate(scene, tai_scene_place(scene, mate->position), where->place);
        }
        where->bound -= 1.0F - strength_at(seconds, where->reach_s);
        claimed |= tai_travel_possible(seconds);
    }
    if (claimed) {
        where->worth *= where->guarded ? RELIANCE : BACKING;
    }
}

static situation size_up(tai_team_ai *ai)
{
    const tai_battlefield *field = &ai->game->field;
    situation now = {.ai = ai};
    bool carrying = false;
    for (int i = 0; i < field->objective_count; i++) {
        carrying |= is_carried_by_us(ai, &field->objectives[i]);
    }
    for (int i = 0; i < field->objective_count && now.count < TAI_MAX_FRONTS; i++) {
        tai_objective *objective = &field->objectives[i];
        if (!is_a_front(ai, objective)) {
            continue;
        }
        const tai_place place = tai_draft_place_of(ai, objective);
        const bool guarded = objective->owner == ai->team && objective->state == TAI_AT_HOME;
        now.fronts[now.count++] =
            (front){.objective = objective,
                    .place = place,
                    .guarded = guarded,
                    .worth = worth_of(ai, objective, carrying) + 0.01F,
                    .reach_s = guarded ? ai->doctrine.guard_reach_s : ai->doctrine.attack_reach_s,
                    .bound = (float)tai_draft_count_bound(ai, objective, place)};
        heed_claims(ai, &now.fronts[now.count - 1]);
    }
    now.move_cost = ai->doctrine.switch_cost / (float)(ai->bot_count + ai->human_count);
    expect_enemies(&now);
    return now;
}

/* A thief can be met at either end of its way. */
static float seconds_to(const situation *now, const tai_recruit *recruit, const front *where)
{
    const tai_team_ai *ai = now->ai;
    const tai_score_line thief = tai_scoreboard(&ai->knowledge, where->objective->carrier);
    const tai_objective *lair = thief.present && where->objective->owner == ai->team
                                    ? tai_battlefield_base(&ai->game->field, thief.team)
                                    : NULL;
    const float seconds = tai_draft_seconds_to(ai, recruit, where->objective, where->place);
    return lair ? tai_min(seconds, tai_draft_seconds_to(ai, recruit, lair, lair->home)) : seconds;
}

/* Fills in each recruit's present front, and what it would count for on each. */
static void weigh_recruits(const situation *now)
{
    const float stretch = stretch_of(now);
    for (tai_recruit *recruit = now->ai->recruits; recruit; recruit = recruit->next) {
        tai_draft_notes *notes = &recruit->draft;
        notes->free = tai_draft_is_free(now->ai, recruit);
        notes->posting = NO_FRONT;
        for (int i = 0; i < now->count && notes->free; i++) {
            notes->strength[i] = strength_at(seconds_to(now, recruit, &now->fronts[i]),
                                             stretch * now->fronts[i].reach_s);
            notes->posting =
                tai_draft_serves(recruit, now->fronts[i].objective) ? i : notes->posting;
        }
    }
}

/* Comparing deployments */

/* Between Lanchester's linear law and his square law. */
static float chance_on(const situation *now, int index, float strength)
{
    const float massing = now->ai->doctrine.massing;
    const float enemies = now->fronts[index].enemies;
    const float ours = strength * (1.0F + massing * strength);
    return ours / (ours + enemies * (1.0F + massing * enemies));
}

/* From 0 to 1. */
static float prospects(const situation *now, const deployment *plan)
{
    float sum = 0.0F;
    float all = now->ai->doctrine.sweep_worth * now->total_worth;
    const float whole = now->total_worth + all;
    for (int i = 0; i < now->count; i++) {
        const float chance = chance_on(
            now, i,
            tai_clamp(plan->strength[i], 0.0F, now->fronts[i].guarded ? MOST_GUARDS : INFINITY));
        sum += now->fronts[i].worth * chance;
        all *= chance;
    }
    return (sum + all) / whole;
}

/* Does it leave everyone on guard, though there is something else to do? */
static bool is_idle(const situation *now, const deployment *plan)
{
    bool chance = false;
    bool taken = false;
    for (int i = 0; i < now->count; i++) {
        chance |= !now->fronts[i].guarded;
        taken |= !now->fronts[i].guarded && (plan->heads[i] > 0 || now->fronts[i].bound > 0.0F);
    }
    return chance && !taken;
}

/* A team that only sits at home is no fun to play with or against, whatever its prospects. */
static float value_of(const situation *now, const deployment *plan)
{
    return (is_idle(now, plan) ? 0.0F : prospects(now, plan)) - now->move_cost * (float)plan->moves;
}

/* Adds the recruit to a front's totals, or with a `sign` of -1 takes it off. */
static void count_in(deployment *plan, const tai_recruit *recruit, int front_index, int sign)
{
    const tai_draft_notes *notes = &recruit->draft;
    plan->strength[front_index] += (float)sign * notes->strength[front_index];
    plan->heads[front_index] += sign;
    const bool settled = notes->posting != NO_FRONT && notes->posted_at != TAI_LONG_AGO;
    plan->moves += settled && notes->posting != front_index ? sign : 0;
}

static deployment with_move(deployment plan, const tai_recruit *recruit, int to)
{
    count_in(&plan, recruit, recruit->draft.postings[plan.index], -1);
    count_in(&plan, recruit, to, 1);
    return plan;
}

/* Makes the single move that gains most. False if none gains. */
static bool improve(const situation *now, deployment *plan, tai_recruit *first, int count)
{
    float best_value = value_of(now, plan) + 1e-5F;
    tai_recruit *mover = NULL;
    int destination = NO_FRONT;
    for (tai_recruit *each = first; each && count-- > 0; each = each->next) {
        for (int to = 0; to < now->count && each->draft.free; to++) {
            if (to == each->draft.postings[plan->index]) {
                continue;
            }
            const deployment moved = with_move(*plan, each, to);
            const float value = value_of(now, &moved);
            if (value > best_value) {
                best_value = value;
                mover = each;
                destination = to;
            }
        }
    }
    if (mover) {
        *plan = with_move(*plan, mover, destination);
        mover->draft.postings[plan->index] = (uint8_t)destination;
    }
    return mover != NULL;
}

/* Candidate i has everyone on front i, and the one after those has everyone where they are. */
static deployment draw_up(const situation *now, int index)
{
    deployment plan = {.index = index};
    for (int i = 0; i < now->count; i++) {
        plan.strength[i] = now->fronts[i].bound;
    }
    for (tai_recruit *recruit = now->ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->draft.free) {
            const int present = recruit->draft.posting == NO_FRONT ? 0 : recruit->draft.posting;
            recruit->draft.postings[index] = (uint8_t)(index < now->count ? index : present);
            count_in(&plan, recruit, recruit->draft.postings[index], 1);
        }
    }
    return plan;
}

/* In an army, each few bots make a move in every round. */
static void refine(const situation *now, deployment *plan)
{
    bool gained = true;
    for (int round = 0; round < IMPROVING_ROUNDS && gained; round++) {
        gained = false;
        int place = 0;
        for (tai_recruit *first = now->ai->recruits; first; first = first->next) {
            gained |= place++ % BOTS_PER_MOVE == 0 && improve(now, plan, first, BOTS_PER_MOVE);
        }
    }
}

static bool has_same_heads(const deployment *a, const deployment *b)
{
    bool same = true;
    for (int i = 0; i < TAI_MAX_FRONTS; i++) {
        same &= a->heads[i] == b->heads[i];
    }
    return same;
}

/* Carrying one out */

/* "1 on red flag, 3 on blue flag: 58% against 42% for 0 and 4". Each has its share of the two
 * values. */
static void describe(const situation *now, const deployment *chosen, const deployment *rival,
                     char text[TAI_TEXT_SIZE])
{
    for (int i = 0; i < now->count; i++) {
        tai_text_append(text, TAI_TEXT_SIZE, "%s%d on %s", i > 0 ? ", " : "", chosen->heads[i],
                        now->fronts[i].objective->name);
    }
    if (!rival) {
        return;
    }
    const float ours = tai_max(value_of(now, chosen), LEAST_VALUE);
    const int share =
        (int)(100.0F * ours / (ours + tai_max(value_of(now, rival), LEAST_VALUE)) + 0.5F);
    tai_text_append(text, TAI_TEXT_SIZE, ": %d%% against %d%% for", share, 100 - share);
    for (int i = 0; i < now->count; i++) {
        const char *joint = i + 1 == now->count ? " and" : ",";
        tai_text_append(text, TAI_TEXT_SIZE, "%s %d", i > 0 ? joint : "", rival->heads[i]);
    }
}

/* A squad whose members all go to one front takes that as its mission, and stays a squad. */
static void send_whole_squads(const situation *now, const deployment *chosen)
{
    tai_team_ai *ai = now->ai;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        tai_squad *squad = recruit->member.squad;
        const int to = recruit->draft.postings[chosen->index];
        if (!recruit->draft.free || &recruit->member != squad->members || squad->freelancer ||
            squad->objective == now->fronts[to].objective) {
            continue;
        }
        int going = 0;
        for (const tai_recruit *mate = ai->recruits; mate; mate = mate->next) {
            going += mate->member.squad == squad && mate->draft.free &&
                     mate->draft.postings[chosen->index] == to;
        }
        if (going == squad->size) {
            tai_team_ai_send_squad(ai, squad, now->fronts[to].objective);
        }
    }
}

/* A comparison stands until the deployment or the situation changes. */
static void explain(const situation *now, const deployment *chosen, const deployment *rival,
                    bool changed)
{
    tai_team_ai *ai = now->ai;
    const uint64_t present = tai_team_ai_situation(ai);
    int heads = 0;
    for (int i = 0; i < now->count; i++) {
        heads += chosen->heads[i];
    }
    if (heads == 0) {
        ai->comparison[0] = '\0';
    } else if (changed || present != ai->compared_in || ai->comparison[0] == '\0') {
        ai->comparison[0] = '\0';
        ai->compared_in = present;
        describe(now, chosen, rival, ai->comparison);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->draft.free && (changed || recruit->why_held_in != 0)) {
            memcpy(recruit->why, ai->comparison, sizeof recruit->why);
            recruit->why_held_in = present;
        }
    }
}

static void deploy(const situation *now, const deployment *chosen, const deployment *rival)
{
    if (!chosen) {
        return;
    }
    bool changed = false;
    for (const tai_recruit *recruit = now->ai->recruits; recruit; recruit = recruit->next) {
        changed |= recruit->draft.free &&
                   (recruit->draft.posting != recruit->draft.postings[chosen->index] ||
                    recruit->draft.posted_at == TAI_LONG_AGO);
    }
    explain(now, chosen, rival, changed);
    if (!changed) {
        return;
    }
    send_whole_squads(now, chosen);
    for (tai_recruit *recruit = now->ai->recruits; recruit; recruit = recruit->next) {
        if (!recruit->draft.free) {
            continue;
        }
        tai_objective *objective = now->fronts[recruit->draft.postings[chosen->index]].objective;
        if (!tai_draft_serves(recruit, objective)) {
            tai_team_ai_put_on_objective(now->ai, &recruit->member, objective);
        }
        recruit->draft.posted_at = now->ai->game->field.scene.now;
    }
}

static void command(const situation *now)
{
    deployment candidates[2 * (TAI_MAX_FRONTS + 1)];
    int count = 0;
    const deployment *best = NULL;
    weigh_recruits(now);
    for (int i = now->count; i >= 0; i--) {
        deployment *plan = &candidates[count + 1];
        *plan = candidates[count] = draw_up(now, i);
        count += 2;
        refine(now, plan);
        best = !best || value_of(now, plan) > value_of(now, best) + 1e-5F ? plan : best;
    }
    const deployment *rival = NULL;
    for (const deployment *each = candidates; each < candidates + count; each++) {
        if (!has_same_heads(each, best) && (!rival || value_of(now, each) > value_of(now, rival))) {
            rival = each;
        }
    }
    deploy(now, best, rival);
}

static void reassess(tai_team_ai *ai)
{
    if (!tai_team_ai_uses(ai, TAI_TECHNIQUE_DRAFT) || ai->game->mode->update) {
        tai_strategy_classic.reassess(ai);
        return;
    }
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        tai_front_notes *notes = &ai->game->field.objectives[i].notes[ai->team];
        notes->whim =
            notes->whim > 0.0F ? notes->whim : tai_random_between(&ai->random, 0.001F, WHIM);
    }
    const situation now = size_up(ai);
    if (now.count > 0) {
        command(&now);
        return;
    }
    ai->comparison[0] = '\0';
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (tai_draft_is_free(ai, recruit)) {
            tai_draft_let_loose(ai, recruit);
        }
    }
}

const tai_strategy tai_strategy_adaptive = {
    .name = "adaptive", .reassess = reassess, .drafts = true};

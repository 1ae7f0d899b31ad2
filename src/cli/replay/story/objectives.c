#include "cli/replay/story/objectives.h"

#include "base/geometry.h"

#include <string.h>

enum { LONGEST_PASS_MS = 4000, NEARLY_DONE = 90, DONE = 100 };

/* In body radii, beyond an objective's own. The first allows for a stride between frames. */
static const float TOUCH = 7;
static const float NEAR_MISS = 12;

/* One objective's step from a record to its next. */
typedef struct change {
    story *tale;
    const chronicle *past;
    const past_state *before, *now;
    int64_t ms;
    const char *the; /* "the " for "the red flag", but nothing for "hostage 2" */
} change;

static const past_state *state_at(const chronicle *past, int index)
{
    return index >= 0 ? &past->states.items[index] : NULL;
}

/* A deed of `player` that is told as a verb, the objective's name and an ending. */
static deed *tell(const change *it, deed_kind kind, player_index player, const char *verb,
                  const char *ending)
{
    deed *told = story_tell(it->tale, kind, it->ms, player, "%s %s%s%s", verb, it->the,
                            it->now->name, ending);
    told->state = it->before;
    return told;
}

/* A sentence about the objective. */
static void tell_that_it(const change *it, const char *predicate)
{
    story_tell(it->tale, DEED_OTHER, it->ms, NOBODY, "%s%s %s", it->the, it->now->name, predicate);
}

/* Half-time and a rebuilding change every target at once, and are told for the first. */
static void tell_once(const change *it, deed_kind kind, const char *words, const char *name)
{
    const story *tale = it->tale;
    for (int i = tale->deeds.count; i-- > 0 && tale->deeds.items[i].ms == it->ms;) {
        if (strncmp(tale->deeds.items[i].text, words, strlen(words)) == 0) {
            return;
        }
    }
    story_tell(it->tale, kind, it->ms, NOBODY, "%s%s", words, name);
}

static player_index toucher(const change *it, tai_team team, tai_vec3 at)
{
    /* The radius of a thing that is carried is that of its base. */
    const float radius = it->now->kind == TAI_OBJECTIVE_CARRY ? 0 : it->now->radius;
    const float reach = radius + TOUCH * it->past->body_radius;
    return chronicle_nearest(it->past, team, at, reach, it->ms);
}

static bool is_restart(const change *it)
{
    const int next = LIST_FROM(it->past->restarts, it->ms - SAME_EVENT_MS);
    return next < it->past->restarts.count &&
           it->past->restarts.items[next] <= it->ms + SAME_EVENT_MS;
}

/* Things that are carried */

static int64_t left_home_ms(const change *it)
{
    const past_state *first = it->before;
    for (const past_state *each = first; each != NULL && each->state != TAI_AT_HOME;
         each = state_at(it->past, each->previous)) {
        first = each;
    }
    return first->ms;
}

/* Is that within `radii` of a place to which `team` brings things? */
static bool is_by_a_goal(const chronicle *past, tai_team team, tai_vec3 at, float radii)
{
    for (int i = 0; i < STORY_OBJECTIVES; i++) {
        const past_state *goal = state_at(past, past->latest_states[i] - 1);
        if (goal != NULL && goal->kind == TAI_OBJECTIVE_DELIVER && goal->team != team &&
            tai_distance(goal->home, at) <= goal->radius + radii * past->body_radius) {
            return true;
        }
    }
    return false;
}

/* Its carrier has let it go, alive. What that was shows in what becomes of it. */
static void tell_release(const change *it)
{
    const chronicle *past = it->past;
    const player_index thrower = it->before->carrier;
    const tai_team team = chronicle_team(past, thrower, it->ms);
    const bool is_ball = chronicle_is(past, "br");
    bool came_near = false;
    const past_state *end = it->now;
    for (; end != NULL && end->state == TAI_DROPPED; end = state_at(past, end->next)) {
        came_near |= is_ball && end->located && is_by_a_goal(past, team, end->at, NEAR_MISS);
    }
    const bool soon = end != NULL && end->ms - it->ms <= LONGEST_PASS_MS;
    if (soon && is_ball && end->state == TAI_AT_HOME &&
        story_claim_score(it->tale, team, end->ms)) {
        change goal = *it;
        goal.ms = end->ms;
        tell(&goal, DEED_CAPTURE, thrower, "shot", " into the goal")->from_ms = left_home_ms(it);
    } else if (soon && end->carrier != NOBODY && end->carrier != thrower &&
               chronicle_team(past, end->carrier, end->ms) == team) {
        story_tell(it->tale, DEED_OTHER, it->ms, thrower, "passed %s%s to %s", it->the,
                   it->now->name, chronicle_name(past, end->carrier));
    } else if (came_near) {
        tell(it, DEED_OTHER, thrower, "shot", " at the goal, and did not score");
    } else {
        tell(it, DEED_OTHER, thrower, is_ball ? "threw" : "dropped", "");
    }
}

static void tell_homecoming(const change *it, bool located, tai_vec3 at)
{
    const bool owned = it->now->team != TAI_TEAM_NONE;
    const player_index player = located && owned ? toucher(it, it->now->team, at) : NOBODY;
    if (player != NOBODY) {
        tell(it, DEED_RETURN, player, "returned", "");
    } else {
        tell_that_it(it, "is back");
    }
}

static void tell_end_of_carry(const change *it)
{
    const chronicle *past = it->past;
    const player_index carrier = it->before->carrier;
    const tai_team team = chronicle_team(past, carrier, it->before->ms);
    const int64_t since_ms =
        it->before->ms > it->ms - SAME_EVENT_MS ? it->before->ms : it->ms - SAME_EVENT_MS;
    /* Some games tell of a death a step after they show what it dropped. */
    const bool told_late =
        !chronicle_is(past, "br") &&
        chronicle_body(past, carrier, chronicle_frame(past, it->ms + STEP_MS)) == NULL;
    const past_kill *death =
        chronicle_death(past, carrier, since_ms - STEP_MS, it->ms + (told_late ? STEP_MS : 0));
    const bool home = it->now->state == TAI_AT_HOME;
    if (home && chronicle_is(past, "br") && story_claim_score(it->tale, team, it->ms)) {
        tell(it, DEED_CAPTURE, carrier, "carried", " into the goal")->from_ms = left_home_ms(it);
    } else if (home && !chronicle_is(past, "bomb rescue") &&
               story_claim_score(it->tale, team, it->ms)) {
        tell(it, DEED_CAPTURE, carrier, "captured", "")->from_ms = left_home_ms(it);
    } else if (death != NULL) {
        static const char *const ENDS[2][2] = {{"died carrying", "died leading"},
                                               {"was killed carrying", "was killed leading"}};
        const bool by_other = death->killer != NOBODY && death->killer != carrier;
        tell(it, DEED_CARRIER_DOWN, carrier, ENDS[by_other][chronicle_is(past, "rescue")], "")->ms =
            death->ms;
        if (home && it->now->team != TAI_TEAM_NONE && !chronicle_is(past, "rescue")) {
            tell_homecoming(it, death->located, death->at);
        }
    } else if (past->players.items[carrier].left_ms <= it->ms + SAME_EVENT_MS ||
               chronicle_team(past, carrier, it->ms + SAME_EVENT_MS) != team) {
        tell(it, DEED_OTHER, carrier, "left the team, and lost", "");
    } else if (it->now->disabled || (is_restart(it) && !chronicle_is(past, "br")) ||
               (home && chronicle_is(past, "bomb"))) {
        return;
    } else if (chronicle_is(past, "rescue")) {
        tell(it, DEED_OTHER, carrier, "no longer leads", "");
    } else if (home) {
        tell_that_it(it, "is back");
    } else {
        tell_release(it);
    }
}

/* A hostage goes out of play when it is safe, and when it is dead. */
static void tell_fate_of_hostage(const change *it)
{
    const player_index leader = it->before->carrier;
    const past_body *body = chronicle_body(it->past, leader, chronicle_frame(it->past, it->ms));
    if (body != NULL && is_by_a_goal(it->past, it->now->team, body->at, 2 * NEAR_MISS)) {
        tell(it, DEED_CAPTURE, leader, "rescued", "")->from_ms = left_home_ms(it);
    } else {
        tell_that_it(it, "is out of play");
    }
}

static void tell_carried(const change *it)
{
    const past_state *before = it->before;
    const past_state *now = it->now;
    if (chronicle_is(it->past, "rescue") && now->disabled && !before->disabled) {
        tell_fate_of_hostage(it);
        return;
    }
    if (before->carrier != NOBODY && before->carrier != now->carrier) {
        tell_end_of_carry(it);
    }
    if (now->carrier != NOBODY && now->carrier != before->carrier) {
        const bool seized = before->state == TAI_AT_HOME;
        if (chronicle_is(it->past, "bomb") && (before->state != TAI_DROPPED || is_restart(it))) {
            tell(it, DEED_OTHER, now->carrier, "has", "");
        } else {
            tell(it, seized ? DEED_SEIZURE : DEED_OTHER, now->carrier,
                 seized ? "took" : "picked up", "");
        }
    }
    if (before->state == TAI_DROPPED && now->state == TAI_AT_HOME && !is_restart(it) &&
        !chronicle_is(it->past, "bomb rescue")) {
        const story *tale = it->tale;
        const deed *last = tale->deeds.count > 0 ? &tale->deeds.items[tale->deeds.count - 1] : NULL;
        if (last == NULL || last->kind != DEED_CAPTURE || last->ms != it->ms ||
            now->team != TAI_TEAM_NONE) {
            tell_homecoming(it, before->located, before->at);
        }
    }
}

/* Things that stay put */

/* If nobody of the team is in sight there, it is the team's deed. */
static void tell_work(const change *it, deed_kind kind, tai_team team, const char *verb)
{
    const tai_vec3 at = it->now->located ? it->now->at : it->now->home;
    tell(it, kind, toucher(it, team, at), verb, "")->team = team;
}

static tai_team rival_of(tai_team team)
{
    return team == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED;
}

static void tell_opening(const change *it)
{
    if (it->now->disabled != it->before->disabled) {
        tell_that_it(it, it->now->disabled ? "is locked" : "is open");
    }
}

/* The last target is rebuilt in the step in which it falls, so only the score shows its fall. */
static void tell_target(const change *it)
{
    const past_state *before = it->before;
    const past_state *now = it->now;
    const tai_team attackers = rival_of(before->team);
    const bool reset = now->progress < before->progress;
    const bool may_have_fallen =
        !before->disabled && (reset ? before->progress >= NEARLY_DONE : now->disabled);
    const bool fell = may_have_fallen && (story_claim_score(it->tale, attackers, it->ms) ||
                                          (now->disabled && now->progress >= DONE));
    if (fell) {
        tell_work(it, DEED_CAPTURE, attackers, "destroyed");
    }
    if (now->team != before->team && now->team != TAI_TEAM_NONE) {
        tell_once(it, DEED_ROUND, "Half-time: the targets are rebuilt, and the attack goes to ",
                  chronicle_team_name(it->past, rival_of(now->team)));
    } else if (reset && (fell || before->progress >= DONE)) {
        /* Records come in the order of the targets, and the fall is to be told first. */
        const past_state *last =
            &it->past->states.items[LIST_FROM(it->past->states, it->ms + 1) - 1];
        if (now == last || fell) {
            tell_once(it, DEED_ROUND, "The targets are rebuilt", "");
        }
    } else if (!fell) {
        tell_opening(it);
    }
}

/* A site is its defenders', except while the bomb lies planted at it. */
static void tell_site(const change *it)
{
    const past_state *now = it->now;
    if (past_state_is_planted(now)) {
        if (!past_state_is_planted(it->before)) {
            tell_work(it, DEED_SEIZURE, now->team, "planted the bomb at");
        }
        return;
    }
    const past_state *held = it->before;
    while (held != NULL && past_state_is_planted(held)) {
        held = state_at(it->past, held->previous);
    }
    if (held != NULL && held->team != TAI_TEAM_NONE && now->team == rival_of(held->team) &&
        is_restart(it)) {
        tell_once(it, DEED_ROUND, "Half-time: the teams change sides, and the attack goes to ",
                  chronicle_team_name(it->past, held->team));
    }
}

static void tell_change(const change *it)
{
    const past_state *now = it->now;
    if (now->kind == TAI_OBJECTIVE_CARRY) {
        tell_carried(it);
    } else if (chronicle_is(it->past, "bomb")) {
        tell_site(it);
    } else if (now->kind == TAI_OBJECTIVE_USE) {
        tell_target(it);
    } else {
        if (now->team != it->before->team && now->team != TAI_TEAM_NONE) {
            tell_work(it, DEED_SEIZURE, now->team, "took");
        }
        tell_opening(it);
    }
}

void story_tell_objectives(story *tale)
{
    const chronicle *past = tale->past;
    for (int i = 0; i < past->states.count; i++) {
        const past_state *now = &past->states.items[i];
        const bool has_article = now->kind == TAI_OBJECTIVE_CARRY && !chronicle_is(past, "rescue");
        if (now->previous >= 0) {
            tell_change(&(change){tale, past, state_at(past, now->previous), now, now->ms,
                                  has_article ? "the " : ""});
        }
    }
}

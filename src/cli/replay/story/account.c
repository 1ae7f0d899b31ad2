#include "cli/replay/story/account.h"

#include "base/geometry.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MOMENTS = 6,
    APART_MS = 1000,
    MOST_PLACED = 1000, /* deaths whose regions are looked up, which is slow */
    MOST_GOALS = 16,    /* objectives at which arrivals are watched */
    TOGETHER_MS = 2000,
    VISIT_GAP_MS = 5000,
    FATAL_MS = 10000,
    JUST_KILLED_MS = 5000
};

static const float NEAR = 30; /* body radii: about two seconds' run */

typedef struct inquiry {
    chronicle *past;
    period during;
    side loser, rival;
    const char *name, *rival_name;
    const deed *first, *end; /* the period's */
    cJSON *findings;
} inquiry;

/* Counts events, and keeps the times of the first few that are apart. */
typedef struct evidence {
    int count, kept;
    double moments[MOST_MOMENTS];
} evidence;

static void note(evidence *seen, int64_t ms)
{
    const bool apart =
        seen->kept == 0 || fabs((double)ms - seen->moments[seen->kept - 1]) >= APART_MS;
    if (seen->kept < MOST_MOMENTS && apart) {
        seen->moments[seen->kept++] = (double)ms;
    }
    seen->count++;
}

TAI_PRINTF(3, 4) static void find(const inquiry *ask, const evidence *seen, const char *format, ...)
{
    if (seen->count == 0) {
        return;
    }
    char text[4 * TAI_TEXT_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);
    cJSON *finding = cJSON_CreateObject();
    cJSON_AddStringToObject(finding, "text", text);
    cJSON_AddItemToObject(finding, "moments", cJSON_CreateDoubleArray(seen->moments, seen->kept));
    cJSON_AddItemToArray(ask->findings, finding);
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

typedef struct phrase {
    char text[TAI_NAME_SIZE];
} phrase;

static phrase times(int count)
{
    phrase made = {""};
    tai_text_append(made.text, sizeof made.text, count == 2 ? "twice" : "%d times", count);
    return count == 1 ? (phrase){"once"} : made;
}

/* What follows "3 times" to say that `some` of those were of one kind. */
static phrase share(int some, int all)
{
    phrase made = {""};
    if (some < all) {
        tai_text_append(made.text, sizeof made.text, ", %d of them", some);
    } else if (all > 1) {
        tai_text_append(made.text, sizeof made.text, ", each time");
    }
    return made;
}

const char *side_name(const chronicle *past, side who)
{
    return past->teamless ? chronicle_name(past, who.player) : chronicle_team_name(past, who.team);
}

static bool is_on(const inquiry *ask, side who, player_index player, int64_t ms)
{
    return player != NOBODY &&
           (ask->past->teamless ? player == who.player
                                : chronicle_team(ask->past, player, ms) == who.team);
}

/* Rounds and objectives */

static void find_rounds_lost(const inquiry *ask)
{
    evidence ends[ROUND_END_COUNT] = {0};
    for (const deed *each = ask->first; each < ask->end; each++) {
        if (each->kind == DEED_ROUND_WON && each->team != ask->loser.team) {
            note(&ends[each->end], each->ms);
        }
    }
    for (int end = ROUND_WIPED_OUT; end < ROUND_END_COUNT; end++) {
        find(ask, &ends[end], "%s lost %d round%s because %s.", ask->name, ends[end].count,
             plural(ends[end].count),
             end == ROUND_WIPED_OUT ? "all its players were dead"
                                    : round_end_words((round_end)end));
    }
}

static bool led_to_a_capture(const inquiry *ask, const deed *seizure)
{
    for (const deed *each = seizure + 1; each < ask->end; each++) {
        if (each->state != NULL && each->state->objective == seizure->state->objective &&
            (each->kind == DEED_CAPTURE || each->kind == DEED_SEIZURE)) {
            return each->kind == DEED_CAPTURE;
        }
    }
    return false;
}

static bool guard_just_killed(const inquiry *ask, const deed *loss, float reach)
{
    const chronicle *past = ask->past;
    for (int i = LIST_FROM(past->kills, loss->ms - JUST_KILLED_MS);
         i < past->kills.count && past->kills.items[i].ms <= loss->ms; i++) {
        const past_kill *kill = &past->kills.items[i];
        const past_body *last =
            chronicle_body(past, kill->victim, chronicle_frame(past, kill->ms - 1));
        if ((kill->located || last != NULL) && is_on(ask, ask->loser, kill->victim, kill->ms) &&
            kill->killer != NOBODY && !is_on(ask, ask->loser, kill->killer, kill->ms) &&
            tai_distance(kill->located ? kill->at : last->at, loss->state->home) <= reach) {
            return true;
        }
    }
    return false;
}

/* Losses of an objective that have one cause. */
typedef struct losses {
    const char *cause;
    evidence seen;
    int captures;
} losses;

static void find_losses(const inquiry *ask, const losses *some, const char *what, int all)
{
    char cost[TAI_TEXT_SIZE] = "";
    if (some->captures > 0) {
        tai_text_append(cost, sizeof cost, " That cost it %d %s%s.", some->captures,
                        chronicle_is(ask->past, "rescue") ? "rescue" : "capture",
                        plural(some->captures));
    }
    find(ask, &some->seen, "%s lost %s %s%s %s.%s", ask->name, what, times(all).text,
         share(some->seen.count, all).text, some->cause, cost);
}

static void find_objectives_lost(const inquiry *ask)
{
    static const char *const LOSSES[] = {[TAI_OBJECTIVE_CARRY] = "its flag",
                                         [TAI_OBJECTIVE_HOLD] = "a point",
                                         [TAI_OBJECTIVE_USE] = "a target",
                                         [TAI_OBJECTIVE_DELIVER] = "a goal"};
    const chronicle *past = ask->past;
    const char *what = chronicle_is(past, "bomb") ? "a bomb site" : NULL;
    what = chronicle_is(past, "rescue") ? "a hostage" : what;
    losses unguarded = {.cause = "with nobody near"};
    losses outfought = {.cause = "after losing the fight beside it"};
    int all = 0;
    for (const deed *each = ask->first; each < ask->end; each++) {
        const past_state *state = each->state;
        if (state == NULL || state->team != ask->loser.team ||
            !(each->kind == DEED_SEIZURE ||
              (each->kind == DEED_CAPTURE && state->kind == TAI_OBJECTIVE_USE))) {
            continue;
        }
        all++;
        what = what != NULL ? what : LOSSES[state->kind];
        const float reach = fmaxf(state->radius, NEAR * past->body_radius);
        if (chronicle_nearest(past, state->team, state->home, reach, each->ms) == NOBODY) {
            losses *kind = guard_just_killed(ask, each, reach) ? &outfought : &unguarded;
            note(&kind->seen, each->ms);
            kind->captures += state->kind == TAI_OBJECTIVE_CARRY && led_to_a_capture(ask, each);
        }
    }
    if (all > 0) {
        find_losses(ask, &unguarded, what, all);
        find_losses(ask, &outfought, what, all);
    }
}

/* Attacks */

typedef struct arrivals {
    int all, fatal;
    evidence alone;
} arrivals;

/* When a player was last in a frame, and last near one objective. */
typedef struct visit {
    int frame;
    int64_t near_ms;
} visit;

static bool has_company(const chronicle *past, const past_body *body, tai_team team, int64_t ms)
{
    const past_frame frame = chronicle_frame(past, ms);
    for (int i = frame.first; i < frame.first + frame.count; i++) {
        const past_body *mate = &past->bodies.items[i];
        if (mate->player != body->player &&
            tai_distance(mate->at, body->at) <= NEAR * past->body_radius &&
            chronicle_team(past, mate->player, ms) == team) {
            return true;
        }
    }
    return false;
}

/* It is alone unless a teammate is near it, is at the objective or gets there just after. */
static void judge_arrival(const chronicle *past, const past_body *body, const past_state *goal,
                          int64_t ms, arrivals *found)
{
    const tai_team team = chronicle_team(past, body->player, ms);
    const past_body at_goal = {.player = body->player, .at = goal->home};
    found->all++;
    if (!has_company(past, body, team, ms) && !has_company(past, &at_goal, team, ms) &&
        !has_company(past, &at_goal, team, ms + TOGETHER_MS)) {
        note(&found->alone, ms);
        found->fatal += chronicle_death(past, body->player, ms, ms + FATAL_MS) != NULL;
    }
}

/* To spawn near an objective is not to arrive at it. */
static void watch_arrivals(const inquiry *ask, tai_team team, const past_state *goal, visit *visits,
                           arrivals *found)
{
    const chronicle *past = ask->past;
    for (int i = 0; i < past->players.count; i++) {
        visits[i] = (visit){-2, -VISIT_GAP_MS};
    }
    for (int f = LIST_FROM(past->frames, ask->during.from_ms);
         f < past->frames.count && past->frames.items[f].ms <= ask->during.to_ms; f++) {
        const past_frame frame = past->frames.items[f];
        while (goal->next >= 0 && past->states.items[goal->next].ms <= frame.ms) {
            goal = &past->states.items[goal->next];
        }
        const bool is_theirs = goal->team != team && goal->team != TAI_TEAM_NONE &&
                               !goal->disabled && goal->state == TAI_AT_HOME;
        for (int i = frame.first; i < frame.first + frame.count; i++) {
            const past_body *body = &past->bodies.items[i];
            visit *last = &visits[body->player];
            const bool near = tai_distance(body->at, goal->home) <= NEAR * past->body_radius;
            if (near && is_theirs && last->frame == f - 1 &&
                frame.ms - last->near_ms >= VISIT_GAP_MS &&
                chronicle_team(past, body->player, frame.ms) == team) {
                judge_arrival(past, body, goal, frame.ms, found);
            }
            *last = (visit){f, near ? frame.ms : last->near_ms};
        }
    }
}

static int by_value(const void *one, const void *other)
{
    const double *a = one;
    const double *b = other;
    return (*a > *b) - (*a < *b);
}

static arrivals arrivals_of(const inquiry *ask, tai_team team)
{
    chronicle *past = ask->past;
    arrivals found = {0};
    visit *visits = calloc((size_t)past->players.count + 1, sizeof *visits);
    past->starved |= visits == NULL;
    for (int i = 0, goals = 0; visits != NULL && i < past->states.count && goals < MOST_GOALS;
         i++) {
        if (past->states.items[i].previous < 0) {
            goals++;
            watch_arrivals(ask, team, &past->states.items[i], visits, &found);
        }
    }
    free(visits);
    qsort(found.alone.moments, (size_t)found.alone.kept, sizeof *found.alone.moments, by_value);
    return found;
}

static int head_count(const inquiry *ask, tai_team team)
{
    const int64_t ms = (ask->during.from_ms + ask->during.to_ms) / 2;
    int count = 0;
    for (player_index i = 0; i < ask->past->players.count; i++) {
        const past_player *player = &ask->past->players.items[i];
        count += player->postings.count > 0 && player->postings.items[0].ms <= ms &&
                 player->left_ms > ms && chronicle_team(ask->past, i, ms) == team;
    }
    return count;
}

static void find_lone_attacks(const inquiry *ask)
{
    if (head_count(ask, ask->loser.team) < 2) {
        return;
    }
    const arrivals own = arrivals_of(ask, ask->loser.team);
    const arrivals theirs = arrivals_of(ask, ask->rival.team);
    char comparison[2 * TAI_TEXT_SIZE] = "";
    if (theirs.all > 0) {
        tai_text_append(comparison, sizeof comparison, " Of %s's, %d of %d came alone.",
                        ask->rival_name, theirs.alone.count, theirs.all);
    }
    /* It explains nothing unless the share is half as large again as the rival's. */
    const bool stands_out =
        2 * (int64_t)own.alone.count * theirs.all >= 3 * (int64_t)theirs.alone.count * own.all;
    if (own.fatal > 0 && 4 * own.alone.count >= own.all && stands_out) {
        find(ask, &own.alone,
             "%s's attackers arrived one at a time: %d of %d came alone, and %d of those soon "
             "died.%s",
             ask->name, own.alone.count, own.all, own.fatal, comparison);
    }
}

/* Deaths */

/* One who leads several hostages dies only once. */
static bool is_carrier_down(const inquiry *ask, const deed *each)
{
    return each->kind == DEED_CARRIER_DOWN &&
           !(each > ask->first && each[-1].kind == DEED_CARRIER_DOWN && each[-1].ms == each->ms &&
             each[-1].player == each->player);
}

/* Finds the region in which most of the loser's deaths of one kind were, if the map has regions. */
static const char *worst_place(const inquiry *ask, bool of_carriers, evidence *there)
{
    struct {
        const char *name;
        evidence deaths;
    } places[TAI_MAX_REGIONS + 1] = {{"", {0}}};
    int count = 1;
    int worst = 0;
    int placed = 0;
    for (const deed *each = ask->first; each < ask->end && placed < MOST_PLACED; each++) {
        const player_index carrier = is_carrier_down(ask, each) ? each->player : NOBODY;
        const player_index victim = of_carriers ? carrier : each->victim;
        const past_kill *death = is_on(ask, ask->loser, victim, each->ms)
                                     ? chronicle_death(ask->past, victim, each->ms, each->ms)
                                     : NULL;
        if (death == NULL || !death->located) {
            continue;
        }
        const char *name = chronicle_place(ask->past, death->at);
        int i = 0;
        while (i < count && strcmp(places[i].name, name) != 0) {
            i++;
        }
        count += i == count;
        placed++;
        places[i].name = name;
        note(&places[i].deaths, each->ms);
        worst = places[i].deaths.count > places[worst].deaths.count ? i : worst;
    }
    *there = places[worst].deaths;
    return placed < MOST_PLACED ? places[worst].name : "";
}

static void find_carriers_down(const inquiry *ask)
{
    evidence down = {0};
    for (const deed *each = ask->first; each < ask->end; each++) {
        if (is_carrier_down(ask, each) && each->team == ask->loser.team) {
            note(&down, each->ms);
        }
    }
    evidence there;
    const char *place = worst_place(ask, true, &there);
    if (place[0] != '\0') {
        find(ask, &there, "%s lost a carrier %s%s at %s.", ask->name, times(down.count).text,
             share(there.count, down.count).text, place);
    } else {
        find(ask, &down, "%s lost a carrier %s.", ask->name, times(down.count).text);
    }
}

/* Its moments are those of the longest run of deaths that the loser did not answer. */
static void find_fights_lost(const inquiry *ask)
{
    evidence run = {0};
    evidence worst = {0};
    int won = 0;
    int lost = 0;
    for (const deed *each = ask->first; each < ask->end; each++) {
        if (each->kind != DEED_KILL) {
            continue;
        }
        if (is_on(ask, ask->loser, each->victim, each->ms) &&
            is_on(ask, ask->rival, each->player, each->ms)) {
            lost++;
            note(&run, each->ms);
            worst = run.count > worst.count ? run : worst;
        } else if (is_on(ask, ask->loser, each->player, each->ms) &&
                   is_on(ask, ask->rival, each->victim, each->ms)) {
            won++;
            run = (evidence){0};
        }
    }
    if (lost > won) {
        phrase streak = {""};
        if (worst.count > 1) {
            tai_text_append(streak.text, sizeof streak.text, ", at worst %d in a row", worst.count);
        }
        find(ask, &worst, "%s lost the fights with %s by %d kill%s to %d%s.", ask->name,
             ask->rival_name, won, plural(won), lost, streak.text);
    }
}

static void find_needless_deaths(const inquiry *ask)
{
    evidence own_fault = {0};
    int deaths = 0;
    for (const deed *each = ask->first; each < ask->end; each++) {
        const bool died = is_on(ask, ask->loser, each->victim, each->ms);
        deaths += died;
        if (died && each->kind != DEED_KILL) {
            note(&own_fault, each->ms);
        }
    }
    evidence there;
    const char *place = worst_place(ask, false, &there);
    if (place[0] != '\0' && there.count > 2 &&
        (ask->past->states.count == 0 || 3 * there.count > deaths)) {
        find(ask, &there, "%d of %s's %d deaths were at %s.", there.count, ask->name, deaths,
             place);
    }
    if (10 * own_fault.count > deaths) {
        find(ask, &own_fault, "%d of %s's %d death%s came from no enemy.", own_fault.count,
             ask->name, deaths, plural(deaths));
    }
}

static void find_fewer_players(const inquiry *ask)
{
    const int own = head_count(ask, ask->loser.team);
    const int theirs = head_count(ask, ask->rival.team);
    evidence middle = {0};
    if (own < theirs) {
        note(&middle, (ask->during.from_ms + ask->during.to_ms) / 2);
        find(ask, &middle, "%s had %d player%s against %d.", ask->name, own, plural(own), theirs);
    }
}

/* When the rival took a lead in kills or rounds that it kept; or -1. */
static int64_t ahead_by_deeds_since(const inquiry *ask)
{
    const bool teamless = ask->past->teamless;
    int lead = 0;
    int64_t since_ms = -1;
    for (const deed *each = ask->first; each < ask->end; each++) {
        if (each->kind == (teamless ? DEED_KILL : DEED_ROUND_WON)) {
            since_ms = lead > 0 ? since_ms : each->ms;
            lead += teamless ? each->player == ask->rival.player : each->team == ask->rival.team;
            lead -= teamless ? each->player == ask->loser.player : each->team == ask->loser.team;
        }
    }
    return lead > 0 ? since_ms : -1;
}

static int64_t ahead_by_score_since(const inquiry *ask)
{
    const chronicle *past = ask->past;
    int64_t own = 0;
    int64_t theirs = 0;
    int64_t since_ms = -1;
    for (int i = 0; i < LIST_FROM(past->scores, ask->during.to_ms + 1); i++) {
        const past_score *each = &past->scores.items[i];
        since_ms = theirs > own ? since_ms : each->ms;
        own = each->team == ask->loser.team ? each->score : own;
        theirs = each->team == ask->rival.team ? each->score : theirs;
    }
    return theirs > own ? since_ms : -1;
}

static void find_turning_point(const inquiry *ask)
{
    const chronicle *past = ask->past;
    const bool by_deeds = past->teamless || chronicle_is(past, "elimination");
    const int64_t ms = by_deeds ? ahead_by_deeds_since(ask) : ahead_by_score_since(ask);
    const bool by_tie = past->tie_winner != TAI_TEAM_NONE && ask->during.to_ms == past->length_ms;
    evidence turn = {0};
    if (ms > ask->during.from_ms) {
        note(&turn, ms);
        find(ask, &turn,
             by_tie ? "The score was level, and the tie-break went to %s."
                    : "%s went ahead for good.",
             ask->rival_name);
    }
}

void account_for(const story *tale, period during, side loser, side rival, cJSON *findings)
{
    static const deed NO_DEEDS[1];
    const deed *deeds = tale->deeds.count > 0 ? tale->deeds.items : NO_DEEDS;
    const inquiry ask = {.past = tale->past,
                         .during = during,
                         .loser = loser,
                         .rival = rival,
                         .name = side_name(tale->past, loser),
                         .rival_name = side_name(tale->past, rival),
                         .first = deeds + LIST_FROM(tale->deeds, during.from_ms),
                         .end = deeds + LIST_FROM(tale->deeds, during.to_ms + 1),
                         .findings = findings};
    if (!tale->past->teamless) {
        find_fewer_players(&ask);
        find_rounds_lost(&ask);
        find_objectives_lost(&ask);
        find_lone_attacks(&ask);
        find_carriers_down(&ask);
    }
    find_fights_lost(&ask);
    find_needless_deaths(&ask);
    find_turning_point(&ask);
}

#include "cli/replay/story/rounds.h"

#include "base/text.h"
#include "cli/replay/story/objectives.h"

#include <inttypes.h>
#include <string.h>

enum { SETTLING_MS = 2000, NEARLY_DONE = 98 };

static const char ROUND_MODES[] = "bomb rescue lts";

/* Older recordings */

static void add_restart(chronicle *past, int64_t ms)
{
    const int count = past->restarts.count;
    if (ms > (count > 0 ? past->restarts.items[count - 1] : 0) + SETTLING_MS) {
        LIST_ADD(past->restarts, &past->starved, ms);
    }
}

/* A round's clock is wound up, or a team has much more left than it had. */
static void infer_restarts(chronicle *past)
{
    for (int i = 1; i < past->clocks.count; i++) {
        if (past->clocks.items[i].round_s > past->clocks.items[i - 1].round_s + 1) {
            add_restart(past, past->clocks.items[i].ms);
        }
    }
    for (int i = 0; i < past->scores.count && chronicle_is(past, "elimination"); i++) {
        const past_score *score = &past->scores.items[i];
        if (score->rise > 1 && 2 * score->rise > score->score) {
            add_restart(past, score->ms);
        }
    }
}

/* The arena gives a point at the last instant to one of two level teams, with nothing about to
 * fall.
 */
static void infer_tie_break(chronicle *past)
{
    const past_score *last = &past->scores.items[past->scores.count - 1];
    const tai_team rival = last->team == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED;
    bool earned = false;
    for (int i = 0; i < STORY_OBJECTIVES; i++) {
        const past_state *state =
            past->latest_states[i] > 0 ? &past->states.items[past->latest_states[i] - 1] : NULL;
        earned |= state != NULL && (state->ms == last->ms || !state->disabled) &&
                  (state->progress >= NEARLY_DONE || (state->ms == last->ms && state->disabled));
    }
    if (!earned && last->rise == 1 && last->ms == past->length_ms &&
        last->score == past->latest_scores[rival] + 1) {
        past->tie_winner = last->team;
    }
}

/* From the start of the team's half of an assault to its last target; or -1. */
static int64_t attack_ms(const chronicle *past, tai_team team)
{
    int first = 0;
    while (first < past->states.count && past->states.items[first].team == team) {
        first++;
    }
    for (int i = past->scores.count; i-- > 0 && first < past->states.count;) {
        if (past->scores.items[i].team == team && past->scores.items[i].rise > 0) {
            return past->scores.items[i].ms - (first > 0 ? past->states.items[first].ms : 0);
        }
    }
    return -1;
}

static void time_tie_break(chronicle *past)
{
    const int64_t won_ms = attack_ms(past, past->tie_winner);
    const int64_t lost_ms =
        attack_ms(past, past->tie_winner == TAI_TEAM_RED ? TAI_TEAM_BLUE : TAI_TEAM_RED);
    if (won_ms >= 0 && won_ms < lost_ms) {
        const int decimals = lost_ms - won_ms > 100 ? 1 : 2;
        tai_text_append(past->tie_reason, sizeof past->tie_reason, "%s%.*f s against %.*f s",
                        past->tie_reason[0] != '\0' ? ", " : "", decimals, (double)won_ms / 1000,
                        decimals, (double)lost_ms / 1000);
    }
}

void chronicle_complete(chronicle *past)
{
    if (past->restarts.count == 0) {
        infer_restarts(past);
    }
    if (past->tie_winner == TAI_TEAM_NONE && past->finished && past->scores.count > 0 &&
        strcmp(past->host, "arena") == 0 && chronicle_is(past, "dom br assault")) {
        infer_tie_break(past);
    }
    for (int i = past->scores.count; i-- > 0 && past->tie_winner != TAI_TEAM_NONE;) {
        if (past->scores.items[i].team == past->tie_winner) {
            past->scores.items[i].rise--;
            break;
        }
    }
    if (past->tie_winner != TAI_TEAM_NONE && strcmp(past->host, "arena") == 0 &&
        chronicle_is(past, "assault")) {
        time_tie_break(past);
    }
}

/* Sides and matches */

/* Have both teams' players, or nearly all of them, just gone over to the other? */
static bool sides_changed(const chronicle *past, int64_t ms)
{
    int moved[TAI_MAX_TEAMS] = {0};
    int stayed = 0;
    for (player_index i = 0; i < past->players.count; i++) {
        const tai_team before = chronicle_team(past, i, ms - SETTLING_MS);
        const tai_team after = chronicle_team(past, i, ms + SETTLING_MS);
        if (before != TAI_TEAM_NONE && after != TAI_TEAM_NONE &&
            past->players.items[i].left_ms > ms) {
            moved[before] += before != after;
            stayed += before == after;
        }
    }
    return moved[TAI_TEAM_RED] > stayed && moved[TAI_TEAM_BLUE] > stayed;
}

static void excuse_scores(chronicle *past, int64_t ms)
{
    for (int i = LIST_FROM(past->scores, ms - SETTLING_MS);
         i < past->scores.count && past->scores.items[i].ms <= ms + SETTLING_MS; i++) {
        past->scores.items[i].told = true;
    }
}

static void tell_changes_of_sides(story *tale)
{
    chronicle *past = tale->past;
    for (int i = 0; i < past->restarts.count; i++) {
        const int64_t ms = past->restarts.items[i];
        if ((i == 0 || ms > past->restarts.items[i - 1] + SETTLING_MS) && sides_changed(past, ms)) {
            story_tell(tale, DEED_SIDES_CHANGED, ms, NOBODY, "Half-time: the teams change sides");
            excuse_scores(past, ms);
        }
    }
}

/* A match begins again when the score is wiped. A lone point can also be lost by a suicide. */
static void tell_new_matches(story *tale)
{
    const chronicle *past = tale->past;
    int64_t scores[TAI_MAX_TEAMS] = {0};
    int64_t lost = 0;
    for (int i = 0; i < past->scores.count; i++) {
        const past_score *each = &past->scores.items[i];
        const bool together = i > 0 && each->ms == past->scores.items[i - 1].ms;
        lost = (together ? lost : 0) - each->rise;
        scores[each->team] = each->score;
        const bool last = i + 1 == past->scores.count || past->scores.items[i + 1].ms != each->ms;
        if (last && lost > (chronicle_is(past, "tdm ffa") ? 1 : 0) &&
            memcmp(scores, (int64_t[TAI_MAX_TEAMS]){0}, sizeof scores) == 0) {
            story_tell(tale, DEED_NEW_MATCH, each->ms, NOBODY, "A new match begins");
        }
    }
}

/* Rounds */

static bool is_wiped_out(const chronicle *past, tai_team winners, int64_t from_ms, int64_t ms)
{
    const past_frame frame = chronicle_frame(past, ms + STEP_MS);
    for (int i = frame.first; i < frame.first + frame.count; i++) {
        if (chronicle_team(past, past->bodies.items[i].player, ms) != winners) {
            return false;
        }
    }
    return LIST_FROM(past->kills, from_ms) < LIST_FROM(past->kills, ms + STEP_MS);
}

/* The site at which the bomb lay planted just before, or NULL. */
static const past_state *planted_site(const chronicle *past, int64_t from_ms, int64_t ms)
{
    for (int i = LIST_FROM(past->states, ms); i-- > 0 && past->states.items[i].ms >= from_ms;) {
        if (past_state_is_planted(&past->states.items[i])) {
            return &past->states.items[i];
        }
    }
    return NULL;
}

static bool has_rescued(const story *tale, int64_t ms)
{
    for (int i = 0; i < tale->deeds.count; i++) {
        const deed *each = &tale->deeds.items[i];
        if (each->kind == DEED_CAPTURE && each->ms >= ms - SETTLING_MS &&
            each->ms <= ms + SAME_EVENT_MS) {
            return true;
        }
    }
    return false;
}

static void tell_round_won(story *tale, tai_team team, int64_t ms)
{
    const chronicle *past = tale->past;
    const int restart = LIST_FROM(past->restarts, ms - SAME_EVENT_MS);
    const int64_t from_ms = restart > 0 ? past->restarts.items[restart - 1] : 0;
    const int tick = LIST_FROM(past->clocks, ms - SETTLING_MS / 2);
    const past_clocks clocks = tick > 0 ? past->clocks.items[tick - 1] : (past_clocks){0};
    const past_state *site = planted_site(past, from_ms, ms);
    round_end end = ROUND_OTHERWISE;
    if (site != NULL && site->team != team) {
        end = ROUND_DEFUSED;
        const float reach = site->radius + 8 * past->body_radius;
        story_tell(tale, DEED_RETURN, ms,
                   chronicle_nearest(past, team, site->located ? site->at : site->home, reach, ms),
                   "defused the bomb")
            ->team = team;
    } else if (site != NULL && clocks.fuse_s <= 2) {
        end = ROUND_EXPLODED;
    } else if (has_rescued(tale, ms)) {
        end = ROUND_RESCUED;
    } else if (is_wiped_out(past, team, from_ms, ms)) {
        end = ROUND_WIPED_OUT;
    } else if (tick > 0 && site == NULL && clocks.round_s <= 2) {
        end = ROUND_TIMED_OUT;
    }
    deed *told = story_tell(tale, DEED_ROUND_WON, ms, NOBODY, "won the round%s%s",
                            end != ROUND_OTHERWISE ? ": " : "", round_end_words(end));
    told->team = team;
    told->end = end;
}

/* In elimination the score is what each team has left. */
static void tell_survivors(story *tale, int64_t ms)
{
    const int64_t red = chronicle_score(tale->past, TAI_TEAM_RED, ms);
    const int64_t blue = chronicle_score(tale->past, TAI_TEAM_BLUE, ms);
    if (red != blue) {
        story_tell(tale, DEED_ROUND_WON, ms, NOBODY, "ended the round with more left")->team =
            red > blue ? TAI_TEAM_RED : TAI_TEAM_BLUE;
    }
}

static void tell_scores(story *tale)
{
    const chronicle *past = tale->past;
    for (int i = 0; i < past->scores.count; i++) {
        const past_score *score = &past->scores.items[i];
        if (score->rise <= 0 || score->told) {
            continue;
        }
        if (chronicle_is(past, ROUND_MODES)) {
            tell_round_won(tale, score->team, score->ms);
        } else {
            story_tell(tale, DEED_SCORE, score->ms, NOBODY, "scored, and has %" PRId64,
                       score->score)
                ->team = score->team;
        }
    }
}

static void tell_restarts(story *tale)
{
    const chronicle *past = tale->past;
    int64_t last_ms = 0;
    for (int i = 0; i < past->restarts.count; i++) {
        const int64_t ms = past->restarts.items[i];
        if (ms > last_ms + SETTLING_MS) {
            if (chronicle_is(past, "elimination")) {
                tell_survivors(tale, ms - 1);
            }
            deed *told = story_tell(tale, DEED_ROUND, ms, NOBODY, "%s", "");
            told->place = chronicle_is(past, "bomb") ? -1 : told->place; /* before who has it */
        }
        last_ms = ms;
    }
    if (chronicle_is(past, "elimination") && past->finished) {
        tell_survivors(tale, past->length_ms);
    }
}

/* Where rounds are won, one that nobody won is played again under its number. */
static void number_rounds(story *tale)
{
    const bool are_won = chronicle_is(tale->past, ROUND_MODES);
    int number = 1;
    bool decided = !are_won;
    for (int i = 0; i < tale->deeds.count; i++) {
        deed *each = &tale->deeds.items[i];
        decided |= each->kind == DEED_ROUND_WON;
        if (each->kind == DEED_NEW_MATCH) {
            each->round = number = 1;
            decided = false;
        } else if (each->kind == DEED_ROUND) {
            each->round = number += decided;
            if (each->text[0] == '\0') {
                tai_text_append(each->text, sizeof each->text, "Round %d begins", number);
            }
            decided = !are_won;
        }
    }
}

void story_tell_rounds(story *tale)
{
    const chronicle *past = tale->past;
    tell_changes_of_sides(tale);
    if (!chronicle_is(past, "elimination")) {
        tell_new_matches(tale);
    }
    if (!past->teamless && !chronicle_is(past, "tdm elimination")) {
        tell_scores(tale);
    }
    if (!chronicle_is(past, "assault")) {
        tell_restarts(tale);
    }
    if (past->tie_winner != TAI_TEAM_NONE) {
        story_tell(tale, DEED_TIE_BREAK, past->length_ms, NOBODY, "won the tie-break%s%s",
                   past->tie_reason[0] != '\0' ? ": " : "", past->tie_reason)
            ->team = past->tie_winner;
    }
    story_sort(tale);
    number_rounds(tale);
}

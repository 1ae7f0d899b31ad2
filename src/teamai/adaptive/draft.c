#include "teamai/adaptive/draft.h"

#include "nav/travel.h"
#include "teamai/world_state.h"

/* A seat's `posting` is the index of a need, or one of these. */
enum { SPARE = -1, BOUND = -2 };

enum { SETTLING_MS = 8000 };

static const float SWITCHING_S = 5.0F; /* how much nearer a bot must be to displace another */
static const float RESPAWN_S = 3.0F;
static const float APPEARS_WITHIN_S = 4.0F;

/* It is dead, and has not yet shown where it spawns. */
static bool is_nowhere(const tai_seat *seat)
{
    return !tai_seat_body(seat)->alive &&
           (seat->member.life == 0 || seat->member.spawn.node == TAI_NO_NODE);
}

static bool is_bound(const tai_team_ai *ai, const tai_seat *seat)
{
    const bool by_roster = seat->profile.role != TAI_ROLE_ANY && !ai->world->mode->choices->by_side;
    return by_roster || seat->order.giver || tai_squad_led_by_human(seat->member.squad) ||
           tai_seat_body(seat)->carrying;
}

/* A bot that has just been moved gets time to be of use there. */
static bool is_settling_in(const tai_seat *seat)
{
    const tai_squad *squad = seat->member.squad;
    return seat->cause != TAI_CAUSE_NONE && squad->objective && !squad->objective->disabled &&
           squad->field->scene.now - seat->posted_at < SETTLING_MS;
}

static bool serves(const tai_seat *seat, const tai_need *need)
{
    return seat->member.squad->objective == need->objective && !seat->member.squad->freelancer;
}

static float seconds_to(const tai_need *need, const tai_scene *scene, tai_place from)
{
    return need->objective->state == TAI_AT_HOME
               ? tai_objective_seconds_from(need->objective, scene, from)
               : tai_scene_estimate(scene, from, need->place);
}

/* The dead are taken to come back where they last did. */
static float travel_s(const tai_seat *seat, const tai_need *need)
{
    const tai_bot *bot = &seat->member.bot;
    if (!bot->body->alive) {
        return RESPAWN_S + seconds_to(need, bot->scene, seat->member.spawn);
    }
    const bool has_looked = bot->life == bot->body->lives;
    return seconds_to(need, bot->scene,
                      has_looked ? bot->place : tai_scene_place(bot->scene, bot->body->position));
}

static float cost_s(const tai_seat *seat, const tai_need *need)
{
    if (serves(seat, need)) {
        return travel_s(seat, need) - SWITCHING_S;
    }
    return is_settling_in(seat) ? INFINITY : travel_s(seat, need);
}

static bool appears_to_serve(const tai_player *player, const tai_need *need, const tai_scene *scene)
{
    return tai_player_in_play(player) &&
           seconds_to(need, scene, tai_scene_place(scene, player->position)) < APPEARS_WITHIN_S;
}

/* Those who already serve the need's objective, whom this need cannot move. */
static int count_present(const tai_team_ai *ai, const tai_needs *needs, const tai_need *need)
{
    const tai_scene *scene = &ai->world->field.scene;
    int present = 0;
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const tai_squad *squad = seat->member.squad;
        if (seat->posting >= 0) {
            present += needs->list[seat->posting].objective == need->objective;
        } else if (seat->posting == BOUND) {
            const bool aimless = squad->freelancer || !squad->objective;
            present +=
                aimless ? appears_to_serve(tai_seat_body(seat), need, scene) : serves(seat, need);
        }
    }
    for (int slot = 0; ai->human_count > 0 && slot < scene->player_slots; slot++) {
        const tai_player *player = &scene->players[slot];
        present += player->present && !player->is_bot && player->team == ai->team &&
                   appears_to_serve(player, need, scene);
    }
    return present;
}

static tai_seat *cheapest_spare(const tai_team_ai *ai, float within_s)
{
    tai_seat *best = NULL;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (seat->posting == SPARE && seat->cost_s < (best ? best->cost_s : within_s)) {
            best = seat;
        }
    }
    return best;
}

static void fill(const tai_team_ai *ai, const tai_needs *needs, int index)
{
    const tai_need *need = &needs->list[index];
    int missing = need->heads - count_present(ai, needs, need);
    for (tai_seat *seat = ai->seats; seat && missing > 0; seat = seat->next) {
        seat->cost_s = cost_s(seat, need);
    }
    for (tai_seat *seat = NULL; missing > 0 && (seat = cheapest_spare(ai, need->within_s));
         missing--) {
        seat->posting = index;
    }
}

static int choose_for_spare(const tai_seat *seat, const tai_needs *needs)
{
    int best = SPARE;
    float least_s = INFINITY;
    for (int i = 0; i < needs->count; i++) {
        const float seconds = cost_s(seat, &needs->list[i]) + needs->list[i].reluctance_s;
        if (seconds < least_s) {
            best = i;
            least_s = seconds;
        }
    }
    return best;
}

static void explain(tai_seat *seat, const tai_need *need)
{
#define WORDS(name, before, after) [name] = {before, after},
    static const char *const words[][2] = {TAI_CAUSE_LIST(WORDS)};
#undef WORDS
    seat->cause = need->cause;
    seat->why[0] = '\0';
    if (need->cause == TAI_CAUSE_THREAT) {
        TAI_SEAT_EXPLAIN(seat, "%d %s", need->enemies, need->enemies == 1 ? "enemy" : "enemies");
    }
    tai_text_append(seat->why, sizeof seat->why, "%s%s%s", words[need->cause][0],
                    need->objective->name, words[need->cause][1]);
    const float away_s = travel_s(seat, need);
    if (tai_travel_possible(away_s)) {
        tai_text_append(seat->why, sizeof seat->why, "; picked from %d s away",
                        (int)(away_s + 0.5F));
    }
}

static void post(tai_team_ai *ai, tai_seat *seat, const tai_need *need)
{
    const bool moves = !serves(seat, need);
    if (moves) {
        tai_team_ai_put_on_objective(ai, &seat->member, need->objective);
        seat->posted_at = ai->world->field.scene.now;
    }
    if (need->cause == TAI_CAUSE_ASKED) {
        seat->cause = need->cause;
        TAI_SEAT_EXPLAIN(seat, "%s", need->reason);
    } else if (moves || seat->cause != need->cause) {
        explain(seat, need);
    }
}

static void let_loose(tai_team_ai *ai, tai_seat *seat)
{
    if (!seat->member.squad->freelancer) {
        tai_team_ai_put_on_freelance(ai, &seat->member);
        TAI_SEAT_EXPLAIN(seat, "no objective needs it");
        seat->cause = TAI_CAUSE_NONE;
    }
}

void tai_draft(tai_team_ai *ai, const tai_needs *needs)
{
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        seat->posting = is_bound(ai, seat) || is_nowhere(seat) ? BOUND : SPARE;
    }
    for (int i = 0; i < needs->count; i++) {
        fill(ai, needs, i);
    }
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const int posting = seat->posting == SPARE ? choose_for_spare(seat, needs) : seat->posting;
        if (posting >= 0) {
            post(ai, seat, &needs->list[posting]);
        } else if (posting == SPARE && !is_settling_in(seat)) {
            let_loose(ai, seat);
        }
    }
}

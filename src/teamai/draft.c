#include "teamai/draft.h"

#include "nav/travel.h"
#include "teamai/humans.h"

static const float UNKNOWN_RESPAWN_S = 3.0F;
static const float APPEARS_WITHIN_S = 4.0F;

/* It is dead, and has not yet shown where it spawns. */
static bool is_nowhere(const tai_recruit *recruit)
{
    return !tai_recruit_body(recruit)->alive &&
           (recruit->member.life == 0 || recruit->member.spawn.node == TAI_NO_NODE);
}

static bool is_kept_on_guard(const tai_recruit *recruit)
{
    const tai_recruit *added = recruit->kept_with;
    return added && added->order.role == TAI_ROLE_DEFEND &&
           added->member.squad == recruit->member.squad;
}

bool tai_draft_is_free(const tai_team_ai *ai, const tai_recruit *recruit)
{
    /* Where one side attacks, roles mean nothing, and what is carried is a means, such as a bomb.
     */
    const bool tied = recruit->profile.role != TAI_ROLE_ANY || tai_recruit_body(recruit)->carrying;
    return !(tied && !ai->game->mode->by_side) && !recruit->order.giver &&
           !tai_squad_led_by_human(recruit->member.squad) && !is_nowhere(recruit) &&
           !is_kept_on_guard(recruit);
}

bool tai_draft_serves(const tai_recruit *recruit, const tai_objective *objective)
{
    return recruit->member.squad->objective == objective && !recruit->member.squad->freelancer;
}

tai_place tai_draft_place_of(const tai_team_ai *ai, const tai_objective *objective)
{
    return objective->state == TAI_AT_HOME
               ? objective->home
               : tai_scene_place(&ai->game->field.scene,
                                 tai_objective_whereabouts(objective, ai->team));
}

static float seconds_from(const tai_scene *scene, tai_place from, const tai_objective *objective,
                          tai_place place)
{
    return objective->state == TAI_AT_HOME ? tai_objective_seconds_from(objective, scene, from)
                                           : tai_scene_estimate(scene, from, place);
}

/* The dead are taken to come back where they last did. */
float tai_draft_seconds_to(const tai_team_ai *ai, const tai_recruit *recruit,
                           const tai_objective *objective, tai_place place)
{
    const tai_agent *self = &recruit->member.bot.self;
    if (!self->body->alive) {
        const float wait_s = tai_beliefs_seconds_to_spawn(&ai->beliefs, self->body->id);
        return (isinf(wait_s) && ai->game->field.deadline_s == INFINITY ? UNKNOWN_RESPAWN_S
                                                                        : wait_s) +
               seconds_from(self->scene, recruit->member.spawn, objective, place);
    }
    const bool has_looked = recruit->member.bot.life == self->body->lives;
    return seconds_from(
        self->scene, has_looked ? self->place : tai_scene_place(self->scene, self->body->position),
        objective, place);
}

static bool appears_to_serve(const tai_scene *scene, const tai_player *player,
                             const tai_objective *objective, tai_place place)
{
    return tai_player_in_play(player) &&
           seconds_from(scene, tai_scene_place(scene, player->position), objective, place) <
               APPEARS_WITHIN_S;
}

/* A human is taken at her word. Without one, a guard is who stays, and not who passes. */
static bool human_serves(const tai_team_ai *ai, const tai_player *human,
                         const tai_objective *objective, tai_place place)
{
    const tai_objective *claimed = tai_humans_claim(ai, human);
    if (claimed) {
        return claimed == objective;
    }
    return objective->owner == ai->team && objective->state == TAI_AT_HOME
               ? tai_humans_keeps_guard(ai, human, objective)
               : appears_to_serve(&ai->game->field.scene, human, objective, place);
}

int tai_draft_count_bound(const tai_team_ai *ai, const tai_objective *objective, tai_place place)
{
    const tai_scene *scene = &ai->game->field.scene;
    int present = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_squad *squad = recruit->member.squad;
        if (!tai_draft_is_free(ai, recruit) && !is_nowhere(recruit)) {
            present += squad->freelancer || !squad->objective
                           ? appears_to_serve(scene, tai_recruit_body(recruit), objective, place)
                           : tai_draft_serves(recruit, objective);
        }
    }
    for (const tai_player *mate = NULL;
         ai->human_count > 0 && (mate = tai_next_teammate(&ai->knowledge, mate)) != NULL;) {
        present += mate->is_human
                       ? human_serves(ai, mate, objective, place)
                       : !mate->is_bot && appears_to_serve(scene, mate, objective, place);
    }
    return present;
}

void tai_draft_let_loose(tai_team_ai *ai, tai_recruit *recruit)
{
    if (!recruit->member.squad->freelancer) {
        tai_team_ai_put_on_freelance(ai, &recruit->member);
        TAI_EXPLAIN(recruit, "no objective needs it");
        recruit->draft.posted_at = TAI_LONG_AGO;
    }
}

/* The needs of a game's own strategy */

enum { MAX_NEEDS = 32, SETTLING_MS = 8000 };

/* A recruit's `posting` is the index of a need, or one of these. */
enum { SPARE = -1, BOUND = -2 };

static const float SWITCHING_S = 5.0F; /* how much nearer a bot must be to displace another */

typedef struct tai_need {
    tai_objective *objective;
    int heads;
    char reason[TAI_TEXT_SIZE];
} tai_need;

/* In the order in which they get their heads. */
struct tai_needs {
    const tai_team_ai *ai;
    tai_need list[MAX_NEEDS];
    int count;
};

tai_status tai_needs_add(tai_needs *needs, tai_objective_id objective, int players,
                         const char *reason)
{
    tai_objective *found = tai_battlefield_objective(&needs->ai->game->field, objective);
    if (!found) {
        return TAI_ERR_STALE_ID;
    }
    if (players < 0) {
        return TAI_ERR_ARGUMENT;
    }
    if (needs->count == MAX_NEEDS) {
        return TAI_ERR_FULL;
    }
    tai_need *need = &needs->list[needs->count++];
    *need = (tai_need){.objective = found, .heads = players};
    tai_text_copy(need->reason, sizeof need->reason, reason ? reason : "the strategy says so");
    return TAI_OK;
}

/* A bot that has just been moved gets time to be of use there. */
static bool is_settling_in(const tai_recruit *recruit)
{
    const tai_squad *squad = recruit->member.squad;
    return squad->objective && !squad->objective->disabled &&
           squad->field->scene.now - recruit->draft.posted_at < SETTLING_MS;
}

static tai_recruit *cheapest_spare(const tai_team_ai *ai)
{
    tai_recruit *best = NULL;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->draft.posting == SPARE && tai_travel_possible(recruit->draft.cost_s) &&
            (!best || recruit->draft.cost_s < best->draft.cost_s)) {
            best = recruit;
        }
    }
    return best;
}

static void fill(const tai_team_ai *ai, const tai_needs *needs, int index)
{
    const tai_objective *objective = needs->list[index].objective;
    const tai_place place = tai_draft_place_of(ai, objective);
    int missing = needs->list[index].heads - tai_draft_count_bound(ai, objective, place);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const int posting = recruit->draft.posting;
        const float seconds = tai_draft_seconds_to(ai, recruit, objective, place);
        missing -= posting >= 0 && needs->list[posting].objective == objective;
        recruit->draft.cost_s = is_settling_in(recruit) ? INFINITY : seconds;
        if (tai_draft_serves(recruit, objective)) {
            recruit->draft.cost_s = seconds - SWITCHING_S;
        }
    }
    for (tai_recruit *recruit = NULL; missing > 0 && (recruit = cheapest_spare(ai)) != NULL;
         missing--) {
        recruit->draft.posting = index;
    }
}

void tai_draft_for(tai_team_ai *ai, const tai_strategy_def *def, const tai_world *world)
{
    tai_needs needs = {.ai = ai};
    def->reassess(def->user, world, ai->team, &needs);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const bool free = tai_draft_is_free(ai, recruit) && !tai_recruit_body(recruit)->carrying;
        recruit->draft.posting = free ? SPARE : BOUND;
    }
    for (int i = 0; i < needs.count; i++) {
        fill(ai, &needs, i);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_need *need =
            recruit->draft.posting >= 0 ? &needs.list[recruit->draft.posting] : NULL;
        if (need && !tai_draft_serves(recruit, need->objective)) {
            tai_team_ai_put_on_objective(ai, &recruit->member, need->objective);
            recruit->draft.posted_at = ai->game->field.scene.now;
        }
        if (need) {
            TAI_EXPLAIN(recruit, "%s", need->reason);
            recruit->why_held_in = tai_team_ai_situation(ai);
        } else if (recruit->draft.posting == SPARE && !is_settling_in(recruit)) {
            tai_draft_let_loose(ai, recruit);
        } else if (recruit->draft.posting == SPARE) {
            TAI_EXPLAIN(recruit, "it has only just been sent there");
        }
    }
}

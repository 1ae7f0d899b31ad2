#include "teamai/orders/audience.h"

#include "squad/handover.h"

static const float SAME_PLACE_S = 3.0F; /* of running */

/* Why a bot should be left alone, from the weakest reason to the strongest. */
typedef enum reluctance {
    WANTED,
    FREE,
    DEAD,
    UNDER_THE_GIVERS_ORDER,
    ALREADY_DOING_IT,
    LAST_DEFENDER,
    UNDER_ANOTHERS_ORDER,
    A_CARRIER
} reluctance;

static bool follows(const tai_recruit *recruit, const tai_player *giver)
{
    return tai_member_leader(&recruit->member) == giver && !recruit->member.holding;
}

bool tai_audience_already_does(const tai_recruit *recruit, const tai_player *giver,
                               const tai_request *request)
{
    const tai_member *member = &recruit->member;
    const tai_squad *squad = member->squad;
    const tai_squad_order role = tai_squad_order_of(squad);
    const bool same_objective = !request->objective || request->objective == squad->objective;
    switch (request->verb) {
    case TAI_VERB_FOLLOW:
        return follows(recruit, request->leader ? request->leader : giver);
    case TAI_VERB_HOLD:
        return member->holding &&
               (!request->has_spot || tai_within(member->hold_spot, request->spot,
                                                 SAME_PLACE_S * squad->field->scene.run_speed));
    case TAI_VERB_ATTACK:
        return role == TAI_SQUAD_ATTACK && same_objective;
    case TAI_VERB_DEFEND:
        return role == TAI_SQUAD_DEFEND && same_objective;
    case TAI_VERB_FREELANCE:
        return role == TAI_SQUAD_FREELANCE;
    default:
        return recruit->order.giver && tai_request_standing(recruit).verb == request->verb;
    }
}

bool tai_audience_can_give(const tai_recruit *recruit, const tai_request *request)
{
    const tai_battlefield *field = recruit->member.squad->field;
    const tai_player *body = tai_recruit_body(recruit);
    return request->weapons != 0
               ? tai_handover_spare_weapon(&field->scene, body, request->weapons) >= 0
               : tai_handover_prize(field, body) != NULL;
}

/* Only a name reaches a bot that has nothing to drop. */
static bool is_of_use(const tai_recruit *recruit, const tai_request *request)
{
    return request->verb != TAI_VERB_DROP || request->negated ||
           (request->who.named_count > 0 && !request->who.except) ||
           tai_audience_can_give(recruit, request);
}

static reluctance reluctance_of(const tai_recruit *recruit, const tai_player *giver,
                                const tai_request *request)
{
    const tai_squad *squad = recruit->member.squad;
    if (tai_recruit_body(recruit)->carrying) {
        return request->verb == TAI_VERB_PLANT ? WANTED : A_CARRIER;
    }
    if (recruit->order.giver && recruit->order.giver != giver) {
        return UNDER_ANOTHERS_ORDER;
    }
    /* "2 def" makes it two, and "2 more def" adds two. */
    if (tai_audience_already_does(recruit, giver, request)) {
        return request->who.count > 0 && !request->who.more ? WANTED : ALREADY_DOING_IT;
    }
    if (tai_squad_order_of(squad) == TAI_SQUAD_DEFEND && squad->size == 1) {
        return LAST_DEFENDER;
    }
    if (recruit->order.giver) {
        return UNDER_THE_GIVERS_ORDER;
    }
    return tai_recruit_body(recruit)->alive ? FREE : DEAD;
}

/* Where the work is, as far as the request says. */
static tai_vec3 scene_of(const tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    if (request->item) {
        return request->item->def.position;
    }
    if (request->objective && request->objective->player.bits == 0 &&
        request->verb != TAI_VERB_ATTACK) {
        return tai_objective_whereabouts(request->objective, ai->team);
    }
    return request->has_spot ? request->spot : giver->position;
}

static bool mark_nearest_spare(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_place place = tai_scene_place(scene, scene_of(ai, giver, request));
    tai_recruit *best = NULL;
    reluctance least = A_CARRIER;
    float least_seconds = INFINITY;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_player *body = tai_recruit_body(recruit);
        if (recruit->addressed || recruit->spoken_for || body == request->leader ||
            !is_of_use(recruit, request)) {
            continue;
        }
        const reluctance own = reluctance_of(recruit, giver, request);
        const float seconds =
            tai_scene_estimate(scene, tai_scene_place(scene, body->position), place);
        if (!best || own < least || (own == least && seconds < least_seconds)) {
            best = recruit;
            least = own;
            least_seconds = seconds;
        }
    }
    if (best) {
        best->addressed = true;
    }
    return best != NULL;
}

static bool is_called(const tai_recruit *recruit, const tai_audience *who)
{
    const tai_squad_order role = tai_squad_order_of(recruit->member.squad);
    bool named = false;
    for (int i = 0; i < who->named_count; i++) {
        named |= who->named[i] == recruit;
    }
    const bool grouped = (who->attackers && role == TAI_SQUAD_ATTACK) ||
                         (who->defenders && role == TAI_SQUAD_DEFEND);
    if (who->except) {
        return !named && !grouped && !recruit->spoken_for;
    }
    const bool everyone = who->all && !who->attackers && !who->defenders && who->count == 0;
    return named || (!recruit->spoken_for && (grouped || everyone));
}

/* With nobody named. */
static bool is_implied(const tai_recruit *recruit, const tai_player *giver,
                       const tai_request *request)
{
    const tai_squad *squad = recruit->member.squad;
    if (request->negated) {
        return true;
    }
    if (request->on_signal) {
        return tai_squad_order_of(squad) != TAI_SQUAD_DEFEND ||
               (!squad->objective || squad->objective->kind == TAI_OBJECTIVE_USE);
    }
    switch (request->verb) {
    case TAI_VERB_HOLD:
        return follows(recruit, giver) && request->place[0] == '\0';
    case TAI_VERB_DISMISS:
    case TAI_VERB_STOP:
        return recruit->order.giver == giver || squad->leader == giver;
    case TAI_VERB_GO:
        return recruit->member.errand.kind == TAI_ERRAND_WAIT;
    default:
        return request->verb == TAI_VERB_FALL_BACK || request->verb == TAI_VERB_REGROUP ||
               !tai_verb_moves_bots(request->verb);
    }
}

int tai_audience_mark(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    const bool given = tai_audience_is_given(&request->who);
    int count = 0;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const bool meant = given ? is_called(recruit, &request->who)
                                 : !recruit->spoken_for && is_implied(recruit, giver, request);
        recruit->addressed = meant && is_of_use(recruit, request) &&
                             (request->negated ? tai_audience_already_does(recruit, giver, request)
                                               : tai_recruit_body(recruit) != request->leader);
        count += recruit->addressed ? 1 : 0;
    }
    const bool needs_one = !given && request->verb < TAI_VERB_DISMISS;
    const int wanted = needs_one ? 1 : request->who.count;
    while (!request->negated && count < wanted && mark_nearest_spare(ai, giver, request)) {
        count++;
    }
    return count;
}

const tai_recruit *tai_audience_speaker(const tai_team_ai *ai, const tai_player *giver)
{
    const tai_recruit *best = ai->recruits;
    for (const tai_recruit *recruit = best->next; recruit; recruit = recruit->next) {
        const bool nearer = tai_distance(tai_recruit_body(recruit)->position, giver->position) <
                            tai_distance(tai_recruit_body(best)->position, giver->position);
        if (recruit->addressed == best->addressed ? nearer : recruit->addressed) {
            best = recruit;
        }
    }
    return best;
}

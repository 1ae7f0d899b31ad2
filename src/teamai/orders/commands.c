#include "teamai/orders/commands.h"

#include "squad/handover.h"
#include "teamai/orders/prizes.h"

/* What each order that stands makes of a bot. */
static const struct {
    tai_role role;
    tai_errand_kind errand;
    bool holds;
} DUTIES[] = {
    [TAI_VERB_FOLLOW] = {TAI_ROLE_FOLLOW, TAI_ERRAND_NONE, false},
    [TAI_VERB_HOLD] = {TAI_ROLE_FOLLOW, TAI_ERRAND_NONE, true},
    [TAI_VERB_WATCH] = {TAI_ROLE_FOLLOW, TAI_ERRAND_WATCH, true},
    [TAI_VERB_PATROL] = {TAI_ROLE_FOLLOW, TAI_ERRAND_PATROL, true},
    [TAI_VERB_ATTACK] = {TAI_ROLE_ATTACK, TAI_ERRAND_NONE, false},
    [TAI_VERB_DEFEND] = {TAI_ROLE_DEFEND, TAI_ERRAND_NONE, false},
    [TAI_VERB_FREELANCE] = {TAI_ROLE_FREELANCE, TAI_ERRAND_NONE, false},
    [TAI_VERB_HUNT] = {TAI_ROLE_FREELANCE, TAI_ERRAND_HUNT, false},
    [TAI_VERB_RECOVER] = {TAI_ROLE_DEFEND, TAI_ERRAND_RECOVER, false},
    [TAI_VERB_ESCORT] = {TAI_ROLE_ATTACK, TAI_ERRAND_ESCORT, false},
    [TAI_VERB_FALL_BACK] = {TAI_ROLE_FREELANCE, TAI_ERRAND_FALL_BACK, false},
    [TAI_VERB_REGROUP] = {TAI_ROLE_FOLLOW, TAI_ERRAND_REGROUP, false},
    [TAI_VERB_PLANT] = {TAI_ROLE_ATTACK, TAI_ERRAND_PLANT, false},
    [TAI_VERB_DEFUSE] = {TAI_ROLE_ATTACK, TAI_ERRAND_DEFUSE, false},
    [TAI_VERB_FETCH] = {TAI_ROLE_FREELANCE, TAI_ERRAND_FETCH, false},
    [TAI_VERB_DROP] = {TAI_ROLE_FREELANCE, TAI_ERRAND_HAND_OVER, false},
};

void tai_commands_complete(const tai_team_ai *ai, tai_request *request)
{
    const tai_objective *bomb = tai_prizes_bomb(ai->game);
    if (request->verb == TAI_VERB_RECOVER) {
        request->objective = tai_prizes_lost(ai);
    } else if (request->verb == TAI_VERB_DROP && request->weapons == 0) {
        request->objective = tai_prizes_in_our_hands(ai);
    } else if (request->verb == TAI_VERB_DEFUSE) {
        request->objective = tai_prizes_planted_site(ai->game);
    } else if (request->verb == TAI_VERB_PLANT && bomb && !request->negated &&
               (!request->objective || request->objective->kind != TAI_OBJECTIVE_USE)) {
        request->objective = tai_prizes_nearest_site(ai, bomb);
    }
}

static tai_command command_for(const tai_team_ai *ai, const tai_player *giver,
                               const tai_request *request)
{
    tai_command command = {
        .giver = giver,
        .role = DUTIES[request->verb].role,
        .hold =
            DUTIES[request->verb].holds || (request->verb == TAI_VERB_REGROUP && request->has_spot),
        .spot = request->has_spot ? request->spot : giver->position,
        .leader = request->leader == giver ? NULL : request->leader,
        .objective = request->objective,
        .route = request->route,
        .errand = {.kind = request->on_signal ? TAI_ERRAND_WAIT : DUTIES[request->verb].errand,
                   .enemy = request->enemy,
                   .item = request->item ? request->item->id : (tai_item_id){0},
                   .objective = request->objective}};
    if (request->verb == TAI_VERB_PLANT) {
        command.errand.objective = tai_prizes_bomb(ai->game);
    } else if (request->verb == TAI_VERB_FALL_BACK) {
        command.errand.objective =
            tai_prizes_bomb(ai->game) ? NULL : tai_team_ai_least_defended(ai);
    } else if (request->verb == TAI_VERB_FETCH) {
        command.objective = NULL;
    } else if (request->verb == TAI_VERB_RECOVER && request->objective->owner != ai->team) {
        command.role = TAI_ROLE_ATTACK;
        command.errand.enemy = request->objective->carrier;
    }
    return command;
}

static void give(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                 const tai_request *request)
{
    tai_command command = command_for(ai, giver, request);
    const bool where_it_stands = command.hold && !request->has_spot && !giver->present;
    if (where_it_stands) {
        command.spot = tai_recruit_body(recruit)->position;
    } else if (ai->game->mode->interpret && command.errand.kind == TAI_ERRAND_NONE) {
        ai->game->mode->interpret(&ai->side, &command);
    }
    tai_team_ai_command(ai, recruit, &command);
}

static void hand_over(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                      const tai_request *request)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_player *body = tai_recruit_body(recruit);
    tai_command command = command_for(ai, giver, &(tai_request){.verb = TAI_VERB_DROP});
    command.errand.receiver = request->leader ? request->leader->id : giver->id;
    if (request->weapons != 0) {
        command.errand.weapon = tai_handover_spare_weapon(&field->scene, body, request->weapons);
    } else {
        command.errand.objective = tai_handover_prize(field, body);
    }
    tai_team_ai_command(ai, recruit, &command);
}

static void stand_still(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver)
{
    const tai_player *body = tai_recruit_body(recruit);
    const tai_command command = {.giver = giver,
                                 .role = TAI_ROLE_FOLLOW,
                                 .hold = true,
                                 .spot =
                                     body->alive ? body->position : recruit->member.spawn.position};
    tai_team_ai_command(ai, recruit, &command);
}

/* Another of the same owner's, or NULL. */
static tai_objective *alternative_to(const tai_team_ai *ai, const tai_objective *objective)
{
    for (int i = 0; objective && i < ai->game->field.objective_count; i++) {
        tai_objective *other = &ai->game->field.objectives[i];
        if (other != objective && !other->disabled && other->kind == objective->kind &&
            (other->owner == objective->owner || other->kind == TAI_OBJECTIVE_HOLD)) {
            return other;
        }
    }
    return NULL;
}

/* Merely dismissed, an attacker or a defender would be sent back to what it was doing. */
static void desist(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                   const tai_request *request)
{
    tai_request instead = {.verb = request->verb,
                           .objective = alternative_to(ai, request->objective)};
    if (request->verb != TAI_VERB_ATTACK && request->verb != TAI_VERB_DEFEND) {
        tai_team_ai_dismiss(ai, recruit);
        return;
    }
    if (!instead.objective) {
        instead.verb = request->verb == TAI_VERB_ATTACK ? TAI_VERB_DEFEND : TAI_VERB_ATTACK;
    }
    if (instead.verb == TAI_VERB_DEFEND && !tai_team_ai_least_defended(ai)) {
        stand_still(ai, recruit, giver);
        return;
    }
    instead.verb = !instead.objective && instead.verb == TAI_VERB_ATTACK && ai->game->mode->by_side
                       ? TAI_VERB_FREELANCE
                       : instead.verb;
    give(ai, recruit, giver, &instead);
}

static void carry_out_for(tai_team_ai *ai, tai_recruit *recruit, const tai_player *giver,
                          const tai_request *request)
{
    const bool has_own_task =
        recruit->order.giver && tai_request_standing(recruit).verb != TAI_VERB_FOLLOW;
    if (request->negated) {
        desist(ai, recruit, giver, request);
    } else if (request->verb == TAI_VERB_DISMISS ||
               (request->verb == TAI_VERB_STOP && has_own_task)) {
        tai_team_ai_dismiss(ai, recruit);
    } else if (request->verb == TAI_VERB_DROP) {
        hand_over(ai, recruit, giver, request);
    } else if (request->verb == TAI_VERB_STOP) {
        stand_still(ai, recruit, giver);
    } else if (request->verb == TAI_VERB_GO && recruit->member.errand.kind == TAI_ERRAND_WAIT &&
               !recruit->member.holding) {
        recruit->member.errand = (tai_errand){0};
    } else if (request->verb == TAI_VERB_GO) {
        give(ai, recruit, giver, &(tai_request){.verb = TAI_VERB_ATTACK});
    } else {
        give(ai, recruit, giver, request);
    }
}

/* "def" asks for one more, so the commander may not take away those who were there. */
static void keep_guards_beside(const tai_team_ai *ai, const tai_recruit *newcomer)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.squad == newcomer->member.squad && !recruit->order.giver) {
            recruit->kept_with = newcomer;
        }
    }
}

void tai_commands_give(tai_team_ai *ai, const tai_player *giver, const tai_request *request)
{
    const bool adds = request->who.more || !tai_audience_is_given(&request->who);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (!recruit->addressed) {
            continue;
        }
        carry_out_for(ai, recruit, giver, request);
        recruit->spoken_for = !request->negated;
        if (adds && request->verb == TAI_VERB_DEFEND && !request->negated) {
            keep_guards_beside(ai, recruit);
        }
    }
}

#include "teamai/orders/request.h"

bool tai_request_is(tai_request *request, tai_verb verb)
{
    request->verb = verb;
    return true;
}

bool tai_request_is_faulty(tai_request *request, tai_verb verb, const char *fault)
{
    tai_text_copy(request->fault, sizeof request->fault, fault);
    return tai_request_is(request, verb);
}

void tai_request_refuse_object(tai_request *request)
{
    const char *fault = "Can't: no such place here.";
    if (request->verb == TAI_VERB_FOLLOW || request->verb == TAI_VERB_DROP) {
        fault = "Can't: no such teammate.";
    } else if (request->verb == TAI_VERB_HUNT) {
        fault = "Can't: no such enemy.";
    } else if (request->verb == TAI_VERB_ATTACK || request->verb == TAI_VERB_DEFEND) {
        fault = "Can't: no such objective here.";
    }
    tai_request_is_faulty(request, request->verb, fault);
}

bool tai_request_lacks_object(tai_request *request, tai_verb verb)
{
    request->verb = verb;
    tai_request_refuse_object(request);
    return true;
}

void tai_request_set_spot(tai_request *request, tai_vec3 spot, const char *name)
{
    request->has_spot = true;
    request->spot = spot;
    tai_text_copy(request->place, sizeof request->place, name);
}

/* Back into words */

static tai_verb standing_verb(const tai_recruit *recruit)
{
    static const tai_verb of_errand[] = {
        [TAI_ERRAND_WATCH] = TAI_VERB_WATCH,     [TAI_ERRAND_PATROL] = TAI_VERB_PATROL,
        [TAI_ERRAND_HUNT] = TAI_VERB_HUNT,       [TAI_ERRAND_RECOVER] = TAI_VERB_RECOVER,
        [TAI_ERRAND_ESCORT] = TAI_VERB_ESCORT,   [TAI_ERRAND_FALL_BACK] = TAI_VERB_FALL_BACK,
        [TAI_ERRAND_REGROUP] = TAI_VERB_REGROUP, [TAI_ERRAND_PLANT] = TAI_VERB_PLANT,
        [TAI_ERRAND_DEFUSE] = TAI_VERB_DEFUSE,   [TAI_ERRAND_FETCH] = TAI_VERB_FETCH,
        [TAI_ERRAND_HAND_OVER] = TAI_VERB_DROP};
    static const tai_verb of_role[] = {[TAI_ROLE_ATTACK] = TAI_VERB_ATTACK,
                                       [TAI_ROLE_DEFEND] = TAI_VERB_DEFEND,
                                       [TAI_ROLE_FREELANCE] = TAI_VERB_FREELANCE,
                                       [TAI_ROLE_FOLLOW] = TAI_VERB_FOLLOW};
    const tai_errand_kind errand = recruit->member.errand.kind;
    if (errand != TAI_ERRAND_NONE && errand != TAI_ERRAND_WAIT) {
        return of_errand[errand];
    }
    return recruit->member.holding ? TAI_VERB_HOLD : of_role[recruit->order.role];
}

tai_request tai_request_standing(const tai_recruit *recruit)
{
    const tai_member *member = &recruit->member;
    const tai_errand *errand = &member->errand;
    tai_request request = {.verb = standing_verb(recruit),
                           .on_signal = errand->kind == TAI_ERRAND_WAIT};
    if (request.verb == TAI_VERB_FETCH) {
        request.item = tai_scene_item(member->bot.self.scene, errand->item);
        request.objective = errand->objective;
    } else if (request.verb == TAI_VERB_DROP) {
        request.leader = tai_teammate(member->bot.self.knowledge, errand->receiver);
        request.objective = errand->objective;
        request.weapons = errand->objective ? 0 : 1U << errand->weapon;
    } else if (member->holding) {
        tai_request_set_spot(&request, member->hold_spot, "");
    } else if (request.verb == TAI_VERB_FOLLOW) {
        request.leader = tai_member_leader(member);
    } else if (request.verb == TAI_VERB_HUNT) {
        request.enemy = errand->enemy;
    } else if (request.verb == TAI_VERB_ATTACK || request.verb == TAI_VERB_DEFEND ||
               request.verb == TAI_VERB_PLANT) {
        request.objective = recruit->order.objective;
        request.route = request.objective ? member->route : request.route;
    }
    return request;
}

static const char *name_of_item(const tai_scene *scene, const tai_item_def *item)
{
    static const char *const kinds[] = {[TAI_ITEM_HEALTH] = "health",
                                        [TAI_ITEM_ARMOUR] = "armour",
                                        [TAI_ITEM_WEAPON] = "weapon",
                                        [TAI_ITEM_SUPER] = "powerup"};
    const bool named = item->kind == TAI_ITEM_WEAPON && item->supplies == 0 &&
                       scene->weapons[item->weapon].name[0] != '\0';
    return named ? scene->weapons[item->weapon].name : kinds[item->kind];
}

/* A set of several is any "weapon". */
static const char *name_of_weapons(const tai_scene *scene, uint32_t weapons)
{
    for (int i = 0; i < scene->weapon_slots; i++) {
        if (weapons == 1U << i && scene->weapons[i].name[0] != '\0') {
            return scene->weapons[i].name;
        }
    }
    return weapons != 0 ? "weapon" : "";
}

void tai_request_describe(const tai_team_ai *ai, const tai_request *request,
                          char text[TAI_TEXT_SIZE])
{
#define WORDS_OF(name, words) words,
    static const char *const verbs[] = {TAI_VERB_LIST(WORDS_OF)};
#undef WORDS_OF
    const tai_scene *scene = &ai->game->field.scene;
    const tai_score_line enemy = tai_scoreboard(&ai->knowledge, request->enemy);
    const char *parts[] = {request->objective ? request->objective->name : "",
                           name_of_weapons(scene, request->weapons),
                           request->leader && request->verb == TAI_VERB_DROP ? "to" : "",
                           request->leader ? request->leader->name : "",
                           enemy.present ? enemy.name : "",
                           request->item ? name_of_item(scene, &request->item->def) : "",
                           request->place};
    text[0] = '\0';
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s", request->negated ? "don't " : "",
                    verbs[request->verb]);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        tai_text_append(text, TAI_TEXT_SIZE, "%s%s", parts[i][0] != '\0' ? " " : "", parts[i]);
    }
    const float axes[] = {request->spot.x, request->spot.y, request->spot.z};
    const bool shown[] = {true, scene->space != TAI_SPACE_SIDE_ON,
                          scene->space != TAI_SPACE_TOP_DOWN};
    for (size_t i = 0;
         i < sizeof axes / sizeof *axes && request->has_spot && request->place[0] == '\0'; i++) {
        if (shown[i]) {
            tai_text_append(text, TAI_TEXT_SIZE, " %.0f", (double)(roundf(axes[i]) + 0.0F));
        }
    }
    if (request->route.routes.count > 0) {
        tai_text_append(text, TAI_TEXT_SIZE, " by %s", request->route.name);
    }
    if (request->on_signal) {
        tai_text_append(text, TAI_TEXT_SIZE, "%s",
                        request->verb == TAI_VERB_HOLD ? " until my go" : " on my go");
    }
}

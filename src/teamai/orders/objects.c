/* A verb means different things with different objects: "get the flag" is an attack, "get our flag"
 * a chase and "get health" an errand. So a clause is read by the kind of its object first. */
#include "teamai/orders/objects.h"

#include "teamai/orders/prizes.h"

#include <string.h>

static bool is_for_all(tai_request *request, tai_verb verb)
{
    request->who.all |= !tai_audience_is_given(&request->who);
    return tai_request_is(request, verb);
}

/* Families of verbs */

static bool protects(tai_meaning verb)
{
    return verb == TAI_MEANS_DEFEND || verb == TAI_MEANS_COVER || verb == TAI_MEANS_ESCORT ||
           verb == TAI_MEANS_HELP;
}

static bool assails(tai_meaning verb)
{
    return verb == TAI_MEANS_ATTACK || verb == TAI_MEANS_RUSH || verb == TAI_MEANS_CHARGE ||
           verb == TAI_MEANS_HUNT;
}

static bool only_moves(tai_meaning verb)
{
    return verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_GO || verb == TAI_MEANS_COME ||
           verb == TAI_MEANS_ROTATE || verb == TAI_MEANS_SIGNAL || verb == TAI_MEANS_NEED ||
           verb == TAI_MEANS_AVOID || verb == TAI_MEANS_RECOVER || verb == TAI_MEANS_FALL_BACK ||
           verb == TAI_MEANS_TOGETHER || verb == TAI_MEANS_FOLLOW;
}

static bool stays(tai_meaning verb)
{
    return verb == TAI_MEANS_HOLD || verb == TAI_MEANS_WAIT || verb == TAI_MEANS_STOP;
}

static bool moves_everyone(tai_meaning verb)
{
    return verb == TAI_MEANS_RUSH || verb == TAI_MEANS_CHARGE || verb == TAI_MEANS_ROTATE ||
           verb == TAI_MEANS_SIGNAL || verb == TAI_MEANS_FALL_BACK || verb == TAI_MEANS_TOGETHER;
}

/* No object */

static bool read_bomb_guard(const tai_context *context, const tai_objective *bomb,
                            tai_request *request)
{
    const tai_team_ai *ai = context->ai;
    tai_objective *site = tai_prizes_planted_site(ai->game);
    if (site) {
        request->objective = site;
        return tai_request_is(request, site->owner == ai->team ? TAI_VERB_DEFEND : TAI_VERB_DEFUSE);
    }
    if (tai_teammate(&ai->knowledge, bomb->carrier)) {
        return tai_request_is(request, TAI_VERB_ESCORT);
    }
    if (bomb->state != TAI_DROPPED) {
        return tai_request_is(request, TAI_VERB_DEFEND);
    }
    const tai_vec3 seen = tai_objective_whereabouts(bomb, ai->team);
    tai_request_set_spot(request,
                         tai_team_ai_least_defended(ai)
                             ? seen
                             : tai_knowledge_marker(&ai->knowledge, bomb->slot, seen),
                         bomb->name);
    return tai_request_is(request, TAI_VERB_HOLD);
}

static bool anyone_is(const tai_context *context, bool waiting)
{
    bool found = false;
    for (const tai_recruit *each = context->ai->recruits; each; each = each->next) {
        found |= waiting ? each->member.errand.kind == TAI_ERRAND_WAIT
                         : each->member.squad->leader == context->giver ||
                               each->order.giver == context->giver;
    }
    return found;
}

static bool read_help(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_words *words = &context->terms->words;
    const bool the_word_alone = words->count == 1 && !clause->verb_term->marks.exclamation &&
                                strcmp(words->list[0].text, "help") == 0;
    request->urgent = !the_word_alone && context->giver->present;
    return tai_request_is(request, request->urgent ? TAI_VERB_FOLLOW : TAI_VERB_MANUAL);
}

static bool read_go(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (anyone_is(context, true) && !clause->negated && !clause->on_signal) {
        return tai_request_is(request, TAI_VERB_GO);
    }
    /* The side that guards the sites has nothing to storm but the enemy. */
    const bool guarding =
        context->ai->game->mode->by_side && tai_team_ai_least_defended(context->ai);
    return clause->verb == TAI_MEANS_CHARGE
               ? is_for_all(request, guarding ? TAI_VERB_FREELANCE : TAI_VERB_ATTACK)
               : clause->verb == TAI_MEANS_GO && tai_request_is(request, TAI_VERB_ATTACK);
}

bool tai_objects_read_none(const tai_context *context, const tai_clause *clause,
                           tai_request *request)
{
    static const struct {
        tai_meaning word;
        tai_verb verb;
    } plain[] = {{TAI_MEANS_FOLLOW, TAI_VERB_FOLLOW},       {TAI_MEANS_COME, TAI_VERB_FOLLOW},
                 {TAI_MEANS_COVER, TAI_VERB_FOLLOW},        {TAI_MEANS_ESCORT, TAI_VERB_ESCORT},
                 {TAI_MEANS_HOLD, TAI_VERB_HOLD},           {TAI_MEANS_WATCH, TAI_VERB_WATCH},
                 {TAI_MEANS_PATROL, TAI_VERB_PATROL},       {TAI_MEANS_RUSH, TAI_VERB_ATTACK},
                 {TAI_MEANS_ATTACK, TAI_VERB_ATTACK},       {TAI_MEANS_DEFEND, TAI_VERB_DEFEND},
                 {TAI_MEANS_RECOVER, TAI_VERB_RECOVER},     {TAI_MEANS_ROTATE, TAI_VERB_REGROUP},
                 {TAI_MEANS_FALL_BACK, TAI_VERB_FALL_BACK}, {TAI_MEANS_REGROUP, TAI_VERB_REGROUP},
                 {TAI_MEANS_PLANT, TAI_VERB_PLANT},         {TAI_MEANS_DEFUSE, TAI_VERB_DEFUSE},
                 {TAI_MEANS_ROAM, TAI_VERB_FREELANCE},      {TAI_MEANS_DISMISS, TAI_VERB_DISMISS},
                 {TAI_MEANS_QUIET, TAI_VERB_QUIET},         {TAI_MEANS_SPEAK, TAI_VERB_SPEAK}};
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
        if (plain[i].word == clause->verb) {
            return tai_request_is(request, plain[i].verb);
        }
    }
    const bool has_ears = tai_audience_is_given(&clause->who) || anyone_is(context, false);
    switch (clause->verb) {
    case TAI_MEANS_NOTHING:
        return clause->on_signal && tai_request_is(request, TAI_VERB_ATTACK);
    case TAI_MEANS_HELP:
        return read_help(context, clause, request);
    case TAI_MEANS_GUARD_BOMB:
        return tai_prizes_bomb(context->ai->game) &&
               read_bomb_guard(context, tai_prizes_bomb(context->ai->game), request);
    case TAI_MEANS_WAIT:
        return (clause->on_signal || (has_ears && !clause->verb_term->marks.ellipsis)) &&
               tai_request_is(request, clause->on_signal ? TAI_VERB_ATTACK : TAI_VERB_HOLD);
    case TAI_MEANS_STOP:
        return has_ears && !clause->negated && tai_request_is(request, TAI_VERB_STOP);
    case TAI_MEANS_HUNT:
        return clause->negated ? tai_request_is(request, TAI_VERB_HUNT)
                               : tai_audience_is_given(&clause->who) &&
                                     tai_request_is(request, TAI_VERB_FREELANCE);
    case TAI_MEANS_TOGETHER:
        return is_for_all(request, TAI_VERB_FOLLOW);
    case TAI_MEANS_GO:
    case TAI_MEANS_SIGNAL:
    case TAI_MEANS_CHARGE:
        return read_go(context, clause, request);
    default:
        return false;
    }
}

/* Players as objects */

static bool read_player(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_player_id id = clause->player->player;
    const tai_player *mate =
        context->ai->game->mode->teamless ? NULL : tai_teammate(&context->ai->knowledge, id);
    tai_objective *objective = tai_targets_player_objective(&context->ai->game->field, id);
    request->who.ambiguous =
        clause->player->rival.bits != 0 ? clause->player : request->who.ambiguous;
    if (objective && (clause->verb == TAI_MEANS_DEFEND || (!mate && assails(clause->verb)))) {
        request->objective = objective;
        return tai_request_is(request,
                              clause->verb == TAI_MEANS_DEFEND ? TAI_VERB_DEFEND : TAI_VERB_ATTACK);
    }
    if (mate) {
        request->leader = mate;
        return tai_request_is(request, TAI_VERB_FOLLOW);
    }
    request->enemy = id;
    return (assails(clause->verb) || clause->verb == TAI_MEANS_GET ||
            clause->verb == TAI_MEANS_STOP || clause->verb == TAI_MEANS_NEED ||
            clause->verb == TAI_MEANS_AVOID || clause->verb == TAI_MEANS_NOTHING ||
            clause->verb == TAI_MEANS_FOLLOW) &&
           tai_request_is(request, TAI_VERB_HUNT);
}

void tai_objects_note_place(const tai_context *context, const tai_clause *clause,
                            tai_request *request)
{
    tai_clause place = *clause;
    place.noun_count = 0;
    for (int i = 0; i < clause->noun_count; i++) {
        const tai_meaning noun = clause->nouns[i]->meaning;
        const bool of_carrier =
            i + 1 < clause->noun_count && clause->nouns[i + 1]->meaning == TAI_MEANS_CARRIER;
        if (!of_carrier && noun != TAI_MEANS_BOMB && (noun != TAI_MEANS_FLAG || i > 0)) {
            place.nouns[place.noun_count++] = clause->nouns[i];
        }
    }
    const bool named = tai_targets_names_a_place(&place) || tai_clause_has(&place, TAI_MEANS_FLAG);
    const tai_objective *objective = named ? tai_targets_objective(context, &place, true) : NULL;
    const tai_landmark *landmark = tai_targets_place(context, &place);
    if (landmark && (!objective || tai_clause_has(clause, TAI_MEANS_BASE))) {
        tai_request_set_spot(request, landmark->position, landmark->name);
    } else if (objective) {
        tai_request_set_spot(request, objective->home.position, objective->name);
    } else if (tai_clause_has(clause, TAI_MEANS_THERE) &&
               tai_landmarks_aimed_at(&context->ai->game->field.scene, context->giver,
                                      &request->spot)) {
        tai_request_set_spot(request, request->spot, "there");
    } else if ((tai_clause_has(clause, TAI_MEANS_HERE) || tai_clause_has(clause, TAI_MEANS_ME)) &&
               tai_player_in_play(context->giver)) {
        tai_request_set_spot(request, context->giver->position, "here");
    }
}

bool tai_objects_read_carrier(const tai_context *context, const tai_clause *clause,
                              tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const bool theirs = tai_clause_has(clause, TAI_MEANS_THIEF) ||
                        tai_clause_has(clause, TAI_MEANS_ENEMY) ||
                        (clause->noun_count > 0 && clause->nouns[0]->meaning == TAI_MEANS_THEIRS);
    const bool kindly = protects(verb) || verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_HOLD ||
                        verb == TAI_MEANS_WATCH || (verb == TAI_MEANS_GO && clause->directed);
    if (!theirs && kindly) {
        return tai_request_is(request, TAI_VERB_ESCORT);
    }
    tai_objects_note_place(context, clause, request);
    if (verb == TAI_MEANS_NOTHING || clause->mood == TAI_MOOD_SIGHTING) {
        const bool ours = clause->nouns[0]->meaning == TAI_MEANS_OURS;
        return !ours &&
               (request->has_spot || clause->directed ||
                (theirs && clause->mood == TAI_MOOD_ORDER)) &&
               tai_request_is(request, TAI_VERB_RECOVER);
    }
    return tai_request_is(request, TAI_VERB_RECOVER);
}

static bool read_me(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_WAIT && !tai_audience_is_given(&clause->who) &&
        !anyone_is(context, false)) {
        return tai_request_is(request, TAI_VERB_REGROUP);
    }
    if (verb == TAI_MEANS_WAIT || verb == TAI_MEANS_REGROUP || verb == TAI_MEANS_TOGETHER) {
        return tai_objects_read_none(context, clause, request);
    }
    if (verb == TAI_MEANS_FALL_BACK || (verb == TAI_MEANS_DEFEND && clause->directed)) {
        return tai_request_is(request,
                              verb == TAI_MEANS_DEFEND ? TAI_VERB_DEFEND : TAI_VERB_REGROUP);
    }
    return (protects(verb) || verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_COME ||
            (clause->directed && (only_moves(verb) || assails(verb) || verb == TAI_MEANS_HOLD ||
                                  verb == TAI_MEANS_GET))) &&
           tai_request_is(request, TAI_VERB_FOLLOW);
}

/* "kill them", "stop him" */
static bool read_enemy(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    bool robbed = false;
    for (const tai_term *term = context->terms->list; term < clause->nouns[0]; term++) {
        robbed |= term->meaning == TAI_MEANS_FLAG || term->meaning == TAI_MEANS_THIEF;
    }
    for (int i = 0; i < context->ai->game->field.objective_count; i++) {
        const tai_objective *objective = &context->ai->game->field.objectives[i];
        robbed |= objective->owner == context->ai->team && objective->state == TAI_CARRIED;
    }
    if (clause->verb == TAI_MEANS_STOP) {
        return tai_request_is(request, robbed ? TAI_VERB_RECOVER : TAI_VERB_DEFEND);
    }
    return (assails(clause->verb) || clause->verb == TAI_MEANS_GET) &&
           tai_request_is(request, robbed && clause->verb != TAI_MEANS_ATTACK ? TAI_VERB_RECOVER
                                                                              : TAI_VERB_ATTACK);
}

/* Places as objects */

/* The spot is set, unless it is where the giver stands. */
static bool read_spot(const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_WATCH) {
        return tai_request_is(request, TAI_VERB_WATCH);
    }
    if (verb == TAI_MEANS_REGROUP) {
        return tai_request_is(request, TAI_VERB_REGROUP);
    }
    if (verb == TAI_MEANS_PATROL || verb == TAI_MEANS_ROAM || assails(verb)) {
        return tai_request_is(request, TAI_VERB_PATROL);
    }
    return (stays(verb) || protects(verb) || only_moves(verb) || verb == TAI_MEANS_GET) &&
           tai_request_is(request, TAI_VERB_HOLD);
}

static bool read_here(const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_PLANT) {
        return tai_request_is(request, TAI_VERB_PLANT);
    }
    if (only_moves(verb) || verb == TAI_MEANS_GET || verb == TAI_MEANS_HELP) {
        return (verb != TAI_MEANS_NOTHING || tai_audience_is_given(&clause->who)) &&
               tai_request_is(request, TAI_VERB_FOLLOW);
    }
    return read_spot(clause, request);
}

static bool read_there(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (clause->verb == TAI_MEANS_NOTHING && !tai_audience_is_given(&clause->who)) {
        return false;
    }
    tai_objects_note_place(context, clause, request);
    return read_spot(clause, request) &&
           (request->has_spot ||
            tai_request_is_faulty(request, request->verb, "Can't: I can't tell where you aim."));
}

static bool read_back(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    if (verb == TAI_MEANS_NOTHING && !tai_audience_is_given(&clause->who)) {
        return false;
    }
    if (tai_clause_has(clause, TAI_MEANS_OURS)) {
        return (protects(verb) || verb == TAI_MEANS_WATCH) &&
               tai_request_is(request, TAI_VERB_FOLLOW);
    }
    if (assails(verb)) {
        return tai_request_is(request, TAI_VERB_ATTACK);
    }
    const bool to_guard = verb != TAI_MEANS_GET && verb != TAI_MEANS_FALL_BACK &&
                          verb != TAI_MEANS_NOTHING && tai_team_ai_least_defended(context->ai);
    return (only_moves(verb) || stays(verb) || protects(verb) || verb == TAI_MEANS_GET) &&
           tai_request_is(request, to_guard ? TAI_VERB_DEFEND : TAI_VERB_FALL_BACK);
}

static bool read_at_objective(const tai_context *context, const tai_clause *clause,
                              tai_objective *objective, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const bool ours = objective->owner == context->ai->team;
    const bool changes_hands = objective->kind == TAI_OBJECTIVE_HOLD;
    const bool either_side = changes_hands || tai_prizes_bomb(context->ai->game);
    const bool guards = stays(verb) || protects(verb) || (verb == TAI_MEANS_WATCH && ours);
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_PLANT || verb == TAI_MEANS_DEFUSE) {
        request->objective = objective;
        return tai_request_is(request, verb == TAI_MEANS_PLANT ? TAI_VERB_PLANT : TAI_VERB_DEFUSE);
    }
    if (guards && (ours || changes_hands || (verb == TAI_MEANS_DEFEND && !either_side))) {
        request->objective = objective;
        return tai_request_is(request, TAI_VERB_DEFEND);
    }
    if (assails(verb) || only_moves(verb) || verb == TAI_MEANS_GET || verb == TAI_MEANS_HELP) {
        request->objective = objective;
        const bool attacks =
            !ours || (assails(verb) && verb != TAI_MEANS_HUNT && (changes_hands || !either_side));
        return tai_request_is(request, attacks ? TAI_VERB_ATTACK : TAI_VERB_DEFEND);
    }
    tai_request_set_spot(request, objective->home.position, objective->name);
    return read_spot(clause, request);
}

static bool read_route(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    tai_objective *named = tai_targets_objective_among(context, clause);
    const bool fetches = clause->verb == TAI_MEANS_GET || only_moves(clause->verb);
    const bool sets_out =
        (assails(clause->verb) && clause->verb != TAI_MEANS_HUNT) ||
        (fetches && clause->verb != TAI_MEANS_FALL_BACK &&
         tai_clause_has(clause, TAI_MEANS_ROUTE)) ||
        (named && fetches && clause->noun_count > 1 && !tai_targets_place(context, clause));
    tai_objective *objective = named ? named : tai_targets_likely(context);
    if (!sets_out || !objective || objective->owner == context->ai->team ||
        !tai_targets_route(context, clause, objective, &request->route)) {
        return false;
    }
    request->objective = objective;
    return tai_request_is(request, TAI_VERB_ATTACK);
}

static bool read_place(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const bool flag = tai_clause_has(clause, TAI_MEANS_FLAG);
    const bool takes =
        verb == TAI_MEANS_GET && !clause->directed && !tai_clause_has(clause, TAI_MEANS_BACK);
    const bool outward = assails(verb) || takes || (flag && verb == TAI_MEANS_GO);
    tai_objective *objective = tai_targets_objective(context, clause, !outward);
    const tai_landmark *place = tai_targets_place(context, clause);
    request->who.all |= moves_everyone(verb) && !tai_audience_is_given(&clause->who);
    if (objective) {
        return read_at_objective(context, clause, objective, request);
    }
    if (read_route(context, clause, request)) {
        return true;
    }
    if (place) {
        tai_request_set_spot(request, place->position, place->name);
        return read_spot(clause, request);
    }
    if (only_moves(verb) && verb != TAI_MEANS_NOTHING && tai_clause_has(clause, TAI_MEANS_BASE) &&
        clause->noun_count == 1) {
        return tai_request_is(request, TAI_VERB_FALL_BACK);
    }
    if (outward || verb == TAI_MEANS_DEFEND) {
        return tai_request_lacks_object(request, outward ? TAI_VERB_ATTACK : TAI_VERB_DEFEND);
    }
    return (verb != TAI_MEANS_NOTHING || tai_audience_is_given(&clause->who)) &&
           read_spot(clause, request) && tai_request_lacks_object(request, request->verb);
}

/* Things as objects */

static bool read_flag(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const tai_objective *flag = tai_targets_objective(context, clause, false);
    const bool ours =
        flag ? flag->owner == context->ai->team : tai_clause_has(clause, TAI_MEANS_OURS);
    const bool wants_it = verb == TAI_MEANS_GET || verb == TAI_MEANS_NEED;
    const bool for_me = tai_clause_has(clause, TAI_MEANS_ME);

    if (verb == TAI_MEANS_RECOVER ||
        (verb == TAI_MEANS_HUNT && !tai_clause_has(clause, TAI_MEANS_THEIRS)) ||
        (wants_it && !clause->directed && (ours || tai_clause_has(clause, TAI_MEANS_BACK)))) {
        return tai_request_is(request, TAI_VERB_RECOVER);
    }
    if (verb == TAI_MEANS_ESCORT || (verb == TAI_MEANS_FOLLOW && !for_me)) {
        return tai_request_is(request, TAI_VERB_ESCORT);
    }
    if (verb == TAI_MEANS_HELP && for_me) {
        return tai_request_is(request, TAI_VERB_FOLLOW);
    }
    const bool vague = verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_NEED;
    return (!vague || tai_audience_is_given(&clause->who)) && read_place(context, clause, request);
}

static bool read_bomb(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    tai_objective *bomb = tai_prizes_bomb(context->ai->game);
    tai_clause site = *clause;
    site.noun_count = 0;
    for (int i = 0; i < clause->noun_count; i++) {
        if (clause->nouns[i]->meaning == TAI_MEANS_LANDMARK) {
            site.nouns[site.noun_count++] = clause->nouns[i];
        }
    }
    const bool to_site =
        site.noun_count > 0 && (verb == TAI_MEANS_GET || only_moves(verb)) && clause->directed;
    if (verb == TAI_MEANS_DEFUSE) {
        return tai_request_is(request, TAI_VERB_DEFUSE);
    }
    if (verb == TAI_MEANS_PLANT || to_site) {
        request->objective =
            site.noun_count > 0 ? tai_targets_objective_among(context, &site) : NULL;
        return tai_request_is(request, TAI_VERB_PLANT);
    }
    if ((verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_NEED) &&
        !tai_audience_is_given(&clause->who)) {
        return false;
    }
    if (!bomb) {
        return tai_request_is_faulty(request, TAI_VERB_FETCH, "Can't: there is no bomb here.");
    }
    if (protects(verb) || stays(verb) || verb == TAI_MEANS_WATCH || verb == TAI_MEANS_FOLLOW ||
        tai_prizes_planted_site(context->ai->game)) {
        return read_bomb_guard(context, bomb, request);
    }
    request->objective = bomb;
    return tai_request_is(request, TAI_VERB_FETCH);
}

static bool read_item(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const tai_player *taker =
        clause->who.named_count > 0 ? tai_recruit_body(clause->who.named[0]) : context->giver;
    const tai_item *item = tai_targets_item(context, clause, taker->position);
    const bool fetches =
        verb == TAI_MEANS_GET || verb == TAI_MEANS_GO || verb == TAI_MEANS_RUSH ||
        ((verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_NEED || verb == TAI_MEANS_FALL_BACK) &&
         clause->who.named_in_full);

    if (!fetches && (only_moves(verb) || verb == TAI_MEANS_STOP || !read_spot(clause, request))) {
        return false;
    }
    if (!item) {
        return tai_request_is_faulty(request, TAI_VERB_FETCH, "Can't: there is none here.");
    }
    if (!fetches) {
        tai_request_set_spot(request, item->def.position, "there");
        return true;
    }
    request->item = item;
    return tai_request_is(request, TAI_VERB_FETCH);
}

/* "need a gun" and "I need the bomb" ask for it too. */
static bool asks_for_a_drop(const tai_context *context, const tai_clause *clause)
{
    const bool of_gun =
        tai_targets_names_an_item(clause) && tai_targets_weapons(context, clause) != 0;
    const bool wants = (clause->verb == TAI_MEANS_NEED && !tai_targets_names_a_place(clause) &&
                        !clause->directed && !tai_audience_is_given(&clause->who)) ||
                       (clause->verb == TAI_MEANS_GET && tai_clause_has(clause, TAI_MEANS_ME));
    return clause->verb == TAI_MEANS_DROP ||
           (wants && (of_gun || (tai_clause_has(clause, TAI_MEANS_BOMB) &&
                                 tai_prizes_in_our_hands(context->ai))));
}

/* With no thing named, it is a weapon in a game that lets those be dropped. */
static bool read_drop(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_team_ai *ai = context->ai;
    const bool of_prize =
        tai_clause_has(clause, TAI_MEANS_FLAG) || tai_clause_has(clause, TAI_MEANS_BOMB);
    if (!of_prize && tai_targets_names_an_item(clause)) {
        request->weapons = tai_targets_weapons(context, clause);
        if (request->weapons == 0) {
            return tai_request_is_faulty(request, TAI_VERB_DROP, "Can't: no such weapon here.");
        }
    } else if (!of_prize &&
               (tai_targets_names_a_place(clause) || tai_clause_has(clause, TAI_MEANS_ENEMY) ||
                (tai_clause_has(clause, TAI_MEANS_ME) && clause->trailing > 0))) {
        return false;
    } else if (!of_prize &&
               (ai->game->field.drops.weapons || !tai_prizes_exist(&ai->game->field))) {
        request->weapons = UINT32_MAX;
    }
    request->leader = clause->player ? tai_teammate(&ai->knowledge, clause->player->player) : NULL;
    return clause->player && !request->leader ? tai_request_lacks_object(request, TAI_VERB_DROP)
                                              : tai_request_is(request, TAI_VERB_DROP);
}

bool tai_objects_read(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (clause->verb == TAI_MEANS_GUARD_BOMB) {
        return tai_objects_read_none(context, clause, request);
    }
    if (asks_for_a_drop(context, clause)) {
        return read_drop(context, clause, request);
    }
    if (clause->coordinate_count > 0) {
        tai_request_set_spot(request,
                             tai_targets_coordinates(&context->ai->game->field.scene,
                                                     clause->coordinates, clause->coordinate_count),
                             "");
        return read_spot(clause, request);
    }
    if (clause->player) {
        return read_player(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF)) {
        return tai_objects_read_carrier(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_BOMB)) {
        return read_bomb(context, clause, request);
    }
    if (tai_targets_names_an_item(clause) && !tai_targets_place(context, clause)) {
        return read_item(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_ME) &&
        (clause->verb == TAI_MEANS_FOLLOW || clause->verb == TAI_MEANS_COVER ||
         clause->verb == TAI_MEANS_ESCORT)) {
        return read_me(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_FLAG)) {
        return read_flag(context, clause, request);
    }
    if (tai_targets_names_a_place(clause) || tai_clause_has(clause, TAI_MEANS_COLOUR)) {
        return read_place(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_HERE)) {
        return read_here(clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_THERE) && !tai_clause_has(clause, TAI_MEANS_BACK)) {
        return read_there(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_ME)) {
        return read_me(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_BACK)) {
        return read_back(context, clause, request);
    }
    return tai_clause_has(clause, TAI_MEANS_ENEMY)
               ? read_enemy(context, clause, request)
               : tai_objects_read_none(context, clause, request);
}

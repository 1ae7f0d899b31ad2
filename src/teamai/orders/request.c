/* A verb means different things with different objects: "get the flag" is an attack, "get our flag"
 * a chase and "get health" an errand. So a clause is read by the kind of its object first. Each
 * reader returns false if the two make no sense together, and the clause is then talk. */
#include "teamai/orders/request.h"

#include "teamai/orders/targets.h"

#include <string.h>

enum { MOST_TRAILING_WORDS = 3, LONGEST_SPOT_NAME = 3 /* words */ };

static bool is(tai_request *request, tai_verb verb)
{
    request->verb = verb;
    return true;
}

static bool is_for_all(tai_request *request, tai_verb verb)
{
    request->who.all |= !tai_audience_is_given(&request->who);
    return is(request, verb);
}

static bool is_faulty(tai_request *request, tai_verb verb, const char *fault)
{
    tai_text_copy(request->fault, sizeof request->fault, fault);
    return is(request, verb);
}

void tai_request_refuse_object(tai_request *request)
{
    const char *fault = "Can't: no such place here.";
    if (request->verb == TAI_VERB_FOLLOW) {
        fault = "Can't: no such teammate.";
    } else if (request->verb == TAI_VERB_HUNT) {
        fault = "Can't: no such enemy.";
    } else if (request->verb == TAI_VERB_ATTACK || request->verb == TAI_VERB_DEFEND) {
        fault = "Can't: no such objective here.";
    }
    is_faulty(request, request->verb, fault);
}

static bool lacks_object(tai_request *request, tai_verb verb)
{
    request->verb = verb;
    tai_request_refuse_object(request);
    return true;
}

static void set_spot(tai_request *request, tai_vec3 spot, const char *name)
{
    request->has_spot = true;
    request->spot = spot;
    tai_text_copy(request->place, sizeof request->place, name);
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
           verb == TAI_MEANS_FALL_BACK || verb == TAI_MEANS_TOGETHER || verb == TAI_MEANS_FOLLOW;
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

/* Players say these to each other all the time, so they count only as the whole line. */
static bool is_everyday(tai_meaning verb)
{
    return verb == TAI_MEANS_WAIT || verb == TAI_MEANS_STOP || verb == TAI_MEANS_GO ||
           verb == TAI_MEANS_COME || verb == TAI_MEANS_WATCH || verb == TAI_MEANS_PATROL ||
           verb == TAI_MEANS_DROP || verb == TAI_MEANS_HUNT || verb == TAI_MEANS_SIGNAL ||
           verb == TAI_MEANS_QUIET || verb == TAI_MEANS_SPEAK || verb == TAI_MEANS_HOLD;
}

static bool read_help(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_words *words = &context->terms->words;
    const bool the_word_alone = words->count == 1 && !clause->verb_term->marks.exclamation &&
                                strcmp(words->list[0].text, "help") == 0;
    request->urgent = !the_word_alone && context->giver->present;
    return is(request, request->urgent ? TAI_VERB_FOLLOW : TAI_VERB_MANUAL);
}

static bool read_go(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (anyone_is(context, true) && !clause->negated && !clause->on_signal) {
        return is(request, TAI_VERB_GO);
    }
    return clause->verb == TAI_MEANS_CHARGE
               ? is_for_all(request, TAI_VERB_ATTACK)
               : clause->verb == TAI_MEANS_GO && is(request, TAI_VERB_ATTACK);
}

static bool read_alone(const tai_context *context, const tai_clause *clause, tai_request *request)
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
                 {TAI_MEANS_DROP, TAI_VERB_DROP},           {TAI_MEANS_ROAM, TAI_VERB_FREELANCE},
                 {TAI_MEANS_DISMISS, TAI_VERB_DISMISS},     {TAI_MEANS_QUIET, TAI_VERB_QUIET},
                 {TAI_MEANS_SPEAK, TAI_VERB_SPEAK}};
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++) {
        if (plain[i].word == clause->verb) {
            return is(request, plain[i].verb);
        }
    }
    const bool has_ears = tai_audience_is_given(&clause->who) || anyone_is(context, false);
    switch (clause->verb) {
    case TAI_MEANS_NOTHING:
        return clause->on_signal && is(request, TAI_VERB_ATTACK);
    case TAI_MEANS_HELP:
        return read_help(context, clause, request);
    case TAI_MEANS_WAIT:
        return (clause->on_signal || (has_ears && !clause->verb_term->marks.ellipsis)) &&
               is(request, clause->on_signal ? TAI_VERB_ATTACK : TAI_VERB_HOLD);
    case TAI_MEANS_STOP:
        return has_ears && !clause->negated && is(request, TAI_VERB_STOP);
    case TAI_MEANS_HUNT:
        return tai_audience_is_given(&clause->who) && is(request, TAI_VERB_FREELANCE);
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
    const tai_player *mate = tai_teammate(&context->ai->knowledge, id);
    tai_objective *objective = tai_targets_player_objective(&context->ai->game->field, id);
    request->who.ambiguous =
        clause->player->rival.bits != 0 ? clause->player : request->who.ambiguous;
    if (objective && (clause->verb == TAI_MEANS_DEFEND || (!mate && assails(clause->verb)))) {
        request->objective = objective;
        return is(request, clause->verb == TAI_MEANS_DEFEND ? TAI_VERB_DEFEND : TAI_VERB_ATTACK);
    }
    if (mate) {
        request->leader = mate;
        return is(request, TAI_VERB_FOLLOW);
    }
    request->enemy = id;
    return (assails(clause->verb) || clause->verb == TAI_MEANS_GET ||
            clause->verb == TAI_MEANS_STOP || clause->verb == TAI_MEANS_NEED ||
            clause->verb == TAI_MEANS_FOLLOW) &&
           is(request, TAI_VERB_HUNT);
}

static void note_place(const tai_context *context, const tai_clause *clause, tai_request *request)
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
        set_spot(request, landmark->position, landmark->name);
    } else if (objective) {
        set_spot(request, objective->home.position, objective->name);
    } else if (tai_clause_has(clause, TAI_MEANS_THERE) &&
               tai_landmarks_aimed_at(&context->ai->game->field.scene, context->giver,
                                      &request->spot)) {
        set_spot(request, request->spot, "there");
    } else if ((tai_clause_has(clause, TAI_MEANS_HERE) || tai_clause_has(clause, TAI_MEANS_ME)) &&
               tai_player_in_play(context->giver)) {
        set_spot(request, context->giver->position, "here");
    }
}

static bool read_carrier(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const bool theirs = tai_clause_has(clause, TAI_MEANS_THIEF) ||
                        tai_clause_has(clause, TAI_MEANS_ENEMY) ||
                        (clause->noun_count > 0 && clause->nouns[0]->meaning == TAI_MEANS_THEIRS);
    const bool kindly = protects(verb) || verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_HOLD ||
                        verb == TAI_MEANS_WATCH || (verb == TAI_MEANS_GO && clause->directed);
    if (!theirs && kindly) {
        return is(request, TAI_VERB_ESCORT);
    }
    note_place(context, clause, request);
    if (verb == TAI_MEANS_NOTHING || clause->mood == TAI_MOOD_SIGHTING) {
        const bool ours = clause->nouns[0]->meaning == TAI_MEANS_OURS;
        return !ours &&
               (request->has_spot || clause->directed ||
                (theirs && clause->mood == TAI_MOOD_ORDER)) &&
               is(request, TAI_VERB_RECOVER);
    }
    return is(request, TAI_VERB_RECOVER);
}

static bool read_me(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_WAIT || verb == TAI_MEANS_REGROUP || verb == TAI_MEANS_TOGETHER) {
        return read_alone(context, clause, request);
    }
    if (verb == TAI_MEANS_FALL_BACK) {
        return is(request, TAI_VERB_REGROUP);
    }
    return (protects(verb) || verb == TAI_MEANS_FOLLOW || verb == TAI_MEANS_COME ||
            (clause->directed && (only_moves(verb) || assails(verb) || verb == TAI_MEANS_HOLD ||
                                  verb == TAI_MEANS_GET))) &&
           is(request, TAI_VERB_FOLLOW);
}

/* "kill them", "stop him" */
static bool read_enemy(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    bool robbed = false;
    for (int i = 0; i < context->ai->game->field.objective_count; i++) {
        const tai_objective *objective = &context->ai->game->field.objectives[i];
        robbed |= objective->owner == context->ai->team && objective->state == TAI_CARRIED;
    }
    if (clause->verb == TAI_MEANS_STOP) {
        return is(request, robbed ? TAI_VERB_RECOVER : TAI_VERB_DEFEND);
    }
    return (assails(clause->verb) || clause->verb == TAI_MEANS_GET) &&
           is(request,
              robbed && clause->verb != TAI_MEANS_ATTACK ? TAI_VERB_RECOVER : TAI_VERB_ATTACK);
}

/* Places as objects */

/* The spot is set, unless it is where the giver stands. */
static bool read_spot(const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_WATCH) {
        return is(request, TAI_VERB_WATCH);
    }
    if (verb == TAI_MEANS_REGROUP) {
        return is(request, TAI_VERB_REGROUP);
    }
    if (verb == TAI_MEANS_PATROL || verb == TAI_MEANS_ROAM || assails(verb)) {
        return is(request, TAI_VERB_PATROL);
    }
    return (stays(verb) || protects(verb) || only_moves(verb) || verb == TAI_MEANS_GET) &&
           is(request, TAI_VERB_HOLD);
}

static bool read_here(const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_PLANT || verb == TAI_MEANS_DROP) {
        return is(request, verb == TAI_MEANS_PLANT ? TAI_VERB_PLANT : TAI_VERB_DROP);
    }
    if (only_moves(verb) || verb == TAI_MEANS_GET || verb == TAI_MEANS_HELP) {
        return (verb != TAI_MEANS_NOTHING || tai_audience_is_given(&clause->who)) &&
               is(request, TAI_VERB_FOLLOW);
    }
    return read_spot(clause, request);
}

static bool read_there(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (clause->verb == TAI_MEANS_NOTHING && !tai_audience_is_given(&clause->who)) {
        return false;
    }
    note_place(context, clause, request);
    return read_spot(clause, request) &&
           (request->has_spot ||
            is_faulty(request, request->verb, "Can't: I can't tell where you aim."));
}

static bool read_back(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    if (verb == TAI_MEANS_NOTHING && !tai_audience_is_given(&clause->who)) {
        return false;
    }
    if (tai_clause_has(clause, TAI_MEANS_OURS)) {
        return (protects(verb) || verb == TAI_MEANS_WATCH) && is(request, TAI_VERB_FOLLOW);
    }
    if (assails(verb)) {
        return is(request, TAI_VERB_ATTACK);
    }
    const bool to_guard = verb != TAI_MEANS_GET && verb != TAI_MEANS_FALL_BACK &&
                          verb != TAI_MEANS_NOTHING && tai_team_ai_least_defended(context->ai);
    return (only_moves(verb) || stays(verb) || protects(verb) || verb == TAI_MEANS_GET) &&
           is(request, to_guard ? TAI_VERB_DEFEND : TAI_VERB_FALL_BACK);
}

static bool read_at_objective(const tai_context *context, const tai_clause *clause,
                              tai_objective *objective, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const bool ours = objective->owner == context->ai->team;
    const bool changes_hands = objective->kind == TAI_OBJECTIVE_HOLD;
    const bool either_side = changes_hands || tai_landmarks_bomb(context->ai->game);
    const bool guards = stays(verb) || protects(verb) || (verb == TAI_MEANS_WATCH && ours);
    request->urgent = verb == TAI_MEANS_HELP;
    if (verb == TAI_MEANS_PLANT || verb == TAI_MEANS_DEFUSE) {
        request->objective = objective;
        return is(request, verb == TAI_MEANS_PLANT ? TAI_VERB_PLANT : TAI_VERB_DEFUSE);
    }
    if (guards && (ours || changes_hands || (verb == TAI_MEANS_DEFEND && !either_side))) {
        request->objective = objective;
        return is(request, TAI_VERB_DEFEND);
    }
    if (assails(verb) || only_moves(verb) || verb == TAI_MEANS_GET || verb == TAI_MEANS_HELP) {
        request->objective = objective;
        const bool attacks = !ours || (assails(verb) && (changes_hands || !either_side));
        return is(request, attacks ? TAI_VERB_ATTACK : TAI_VERB_DEFEND);
    }
    set_spot(request, objective->home.position, objective->name);
    return read_spot(clause, request);
}

/* The team's own choice, without making one. */
static tai_objective *likely_target(const tai_context *context)
{
    const tai_team_ai *ai = context->ai;
    tai_objective *picked = ai->side.picked_objective;
    tai_objective *found = picked && !picked->disabled
                               ? picked
                               : tai_targets_objective(context, &(tai_clause){0}, false);
    const bool placed = found && found->player.bits == 0 && found->owner != ai->team;
    return placed && !found->disabled ? found : NULL;
}

static bool read_route(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    tai_objective *named = tai_targets_objective_among(context, clause);
    const bool fetches = clause->verb == TAI_MEANS_GET || only_moves(clause->verb);
    const bool sets_out =
        assails(clause->verb) ||
        (fetches && clause->verb != TAI_MEANS_FALL_BACK &&
         tai_clause_has(clause, TAI_MEANS_ROUTE)) ||
        (named && fetches && clause->noun_count > 1 && !tai_targets_place(context, clause));
    tai_objective *objective = named ? named : likely_target(context);
    if (!sets_out || !objective || objective->owner == context->ai->team ||
        !tai_targets_route(context, clause, objective, &request->route)) {
        return false;
    }
    request->objective = objective;
    return is(request, TAI_VERB_ATTACK);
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
        set_spot(request, place->position, place->name);
        return read_spot(clause, request);
    }
    if (outward || verb == TAI_MEANS_DEFEND) {
        return lacks_object(request, outward ? TAI_VERB_ATTACK : TAI_VERB_DEFEND);
    }
    return (verb != TAI_MEANS_NOTHING || tai_audience_is_given(&clause->who)) &&
           read_spot(clause, request) && lacks_object(request, request->verb);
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
    if (verb == TAI_MEANS_DROP) {
        return is(request, TAI_VERB_DROP);
    }
    if (verb == TAI_MEANS_RECOVER ||
        (verb == TAI_MEANS_HUNT && !tai_clause_has(clause, TAI_MEANS_THEIRS)) ||
        (wants_it && !clause->directed && (ours || tai_clause_has(clause, TAI_MEANS_BACK)))) {
        return is(request, TAI_VERB_RECOVER);
    }
    if (verb == TAI_MEANS_ESCORT || (verb == TAI_MEANS_FOLLOW && !for_me)) {
        return is(request, TAI_VERB_ESCORT);
    }
    if (verb == TAI_MEANS_HELP && for_me) {
        return is(request, TAI_VERB_FOLLOW);
    }
    const bool vague = verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_NEED;
    return (!vague || tai_audience_is_given(&clause->who)) && read_place(context, clause, request);
}

static bool read_bomb_guard(const tai_context *context, const tai_objective *bomb,
                            tai_request *request)
{
    const tai_team_ai *ai = context->ai;
    tai_objective *site = tai_landmarks_planted_site(ai->game);
    if (site) {
        request->objective = site;
        return is(request, site->owner == ai->team ? TAI_VERB_DEFEND : TAI_VERB_DEFUSE);
    }
    if (tai_teammate(&ai->knowledge, bomb->carrier)) {
        return is(request, TAI_VERB_ESCORT);
    }
    if (bomb->state != TAI_DROPPED) {
        return is(request, TAI_VERB_DEFEND);
    }
    const tai_vec3 seen = tai_objective_whereabouts(bomb, ai->team);
    set_spot(request,
             tai_team_ai_least_defended(ai)
                 ? seen
                 : tai_knowledge_marker(&ai->knowledge, bomb->slot, seen),
             bomb->name);
    return is(request, TAI_VERB_HOLD);
}

static bool read_bomb(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    tai_objective *bomb = tai_landmarks_bomb(context->ai->game);
    tai_clause site = *clause;
    site.noun_count = 0;
    for (int i = 0; i < clause->noun_count; i++) {
        if (clause->nouns[i]->meaning == TAI_MEANS_LANDMARK) {
            site.nouns[site.noun_count++] = clause->nouns[i];
        }
    }
    const bool to_site =
        site.noun_count > 0 && (verb == TAI_MEANS_GET || only_moves(verb)) && clause->directed;
    if (verb == TAI_MEANS_DROP || verb == TAI_MEANS_DEFUSE) {
        return is(request, verb == TAI_MEANS_DROP ? TAI_VERB_DROP : TAI_VERB_DEFUSE);
    }
    if (verb == TAI_MEANS_PLANT || to_site) {
        request->objective =
            site.noun_count > 0 ? tai_targets_objective_among(context, &site) : NULL;
        return is(request, TAI_VERB_PLANT);
    }
    if (verb == TAI_MEANS_NOTHING || verb == TAI_MEANS_NEED) {
        return false;
    }
    if (!bomb) {
        return is_faulty(request, TAI_VERB_FETCH, "Can't: there is no bomb here.");
    }
    if (protects(verb) || stays(verb) || verb == TAI_MEANS_WATCH || verb == TAI_MEANS_FOLLOW ||
        tai_landmarks_planted_site(context->ai->game)) {
        return read_bomb_guard(context, bomb, request);
    }
    request->objective = bomb;
    return is(request, TAI_VERB_FETCH);
}

static bool read_item(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_meaning verb = clause->verb;
    const tai_player *taker =
        clause->who.named_count > 0 ? tai_recruit_body(clause->who.named[0]) : context->giver;
    const tai_item *item = tai_targets_item(context, clause, taker->position);
    const bool fetches = verb == TAI_MEANS_GET || verb == TAI_MEANS_GO || verb == TAI_MEANS_RUSH;
    if (verb == TAI_MEANS_DROP) {
        return is(request, TAI_VERB_DROP);
    }
    if (!fetches && (only_moves(verb) || verb == TAI_MEANS_STOP || !read_spot(clause, request))) {
        return false;
    }
    if (!item) {
        return is_faulty(request, TAI_VERB_FETCH, "Can't: there is none here.");
    }
    if (!fetches) {
        set_spot(request, item->def.position, "there");
        return true;
    }
    request->item = item;
    return is(request, TAI_VERB_FETCH);
}

static bool read_object(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    if (clause->coordinate_count > 0) {
        set_spot(request,
                 tai_targets_coordinates(&context->ai->game->field.scene, clause->coordinates,
                                         clause->coordinate_count),
                 "");
        return read_spot(clause, request);
    }
    if (clause->player) {
        return read_player(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF)) {
        return read_carrier(context, clause, request);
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
    if (tai_clause_has(clause, TAI_MEANS_THERE)) {
        return read_there(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_ME)) {
        return read_me(context, clause, request);
    }
    if (tai_clause_has(clause, TAI_MEANS_BACK)) {
        return read_back(context, clause, request);
    }
    return tai_clause_has(clause, TAI_MEANS_ENEMY) ? read_enemy(context, clause, request)
                                                   : read_alone(context, clause, request);
}

/* What is not an order */

static bool read_question(const tai_context *context, const tai_clause *clause,
                          tai_request *request)
{
    const bool of_prize =
        tai_clause_has(clause, TAI_MEANS_FLAG) || tai_clause_has(clause, TAI_MEANS_BOMB) ||
        tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF);
    if (clause->strange + clause->trailing > 0 && !clause->who.named_in_full) {
        return false;
    }
    if (of_prize || clause->verb == TAI_MEANS_WHO_CARRIES) {
        const bool of_guards = clause->verb == TAI_MEANS_WHO_DEFENDS;
        request->who.defenders = of_guards;
        return of_prize && is(request, of_guards ? TAI_VERB_STATUS : TAI_VERB_WHO_CARRIES);
    }
    switch (clause->verb) {
    case TAI_MEANS_WHERE:
        if (clause->player) {
            request->leader = tai_teammate(&context->ai->knowledge, clause->player->player);
            request->enemy = request->leader ? request->enemy : clause->player->player;
        }
        return tai_clause_has(clause, TAI_MEANS_ENEMY)
                   ? is(request, TAI_VERB_WHERE_ENEMY)
                   : clause->noun_count == 0 && is(request, TAI_VERB_WHERE);
    case TAI_MEANS_PLAN:
        return is(request, TAI_VERB_PLAN);
    case TAI_MEANS_MANUAL:
        return is(request, TAI_VERB_MANUAL);
    default:
        request->who.defenders |= clause->verb == TAI_MEANS_WHO_DEFENDS;
        request->who.attackers |= clause->verb == TAI_MEANS_WHO_ATTACKS;
        return !clause->player && !tai_clause_has(clause, TAI_MEANS_ENEMY) &&
               is(request, TAI_VERB_STATUS);
    }
}

static bool read_sighting(const tai_context *context, const tai_clause *clause,
                          tai_request *request)
{
    if (clause->asked || clause->negated || !context->giver->present) {
        return false;
    }
    if (tai_clause_has(clause, TAI_MEANS_CARRIER) || tai_clause_has(clause, TAI_MEANS_THIEF)) {
        return read_carrier(context, clause, request);
    }
    note_place(context, clause, request);
    request->enemy = clause->player ? clause->player->player : request->enemy;
    const tai_objective *home = tai_team_ai_least_defended(context->ai);
    if (!request->has_spot && clause->verb == TAI_MEANS_INCOMING &&
        !tai_targets_names_a_place(clause)) {
        const bool at_home = home && home->kind == TAI_OBJECTIVE_CARRY;
        set_spot(request, at_home ? home->home.position : context->giver->position,
                 at_home ? home->name : "here");
    }
    return request->has_spot && is(request, TAI_VERB_SIGHTING);
}

/* The objective is left out for one who will roam or hold some other place. */
static bool read_claim(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    tai_request order = {0};
    const bool says_what = clause->verb != TAI_MEANS_NOTHING || tai_targets_names_a_place(clause);
    if (!says_what || clause->asked || clause->negated || !context->giver->present ||
        (is_everyday(clause->verb) && !tai_clause_has_object(clause)) ||
        !read_object(context, clause, &order) || order.fault[0] != '\0') {
        return false;
    }
    request->objective = order.objective;
    if (!order.objective && order.verb == TAI_VERB_DEFEND) {
        request->objective = tai_team_ai_least_defended(context->ai);
    } else if (!order.objective && order.verb == TAI_VERB_ATTACK) {
        request->objective = likely_target(context);
    }
    return (request->objective || order.verb == TAI_VERB_FREELANCE || order.has_spot) &&
           is(request, TAI_VERB_CLAIM);
}

static bool read_name(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const tai_terms *terms = context->terms;
    const tai_term *first = clause->verb_term + 1;
    first += first + 1 < terms->list + terms->count && first->meaning == TAI_MEANS_THE;
    if (first >= terms->list + terms->count || clause->asked ||
        terms->words.count - first->first_word > LONGEST_SPOT_NAME) {
        return false;
    }
    set_spot(request, context->giver->position, "");
    for (int i = first->first_word; i < terms->words.count; i++) {
        tai_text_append(request->place, sizeof request->place, "%s%s",
                        i > first->first_word ? " " : "", terms->words.list[i].text);
    }
    if (!tai_player_in_play(context->giver)) {
        return is_faulty(request, TAI_VERB_NAME, "Can't: we can't see you.");
    }
    const bool taken = first->first_word + 1 == terms->words.count &&
                       first->meaning != TAI_MEANS_LANDMARK &&
                       !tai_means_direction(first->meaning) && first->meaning != TAI_MEANS_CHAT &&
                       tai_dialect_meaning(&terms->dialect, request->place) != TAI_MEANS_NOTHING;
    return taken ? is_faulty(request, TAI_VERB_NAME, "Can't: that word means something else.")
                 : is(request, TAI_VERB_NAME);
}

/* Clauses */

/* Unknown words where the object should be: "Vesna hold the bridge", but not "push notifications".
 */
static bool read_strange(const tai_context *context, const tai_clause *clause, tai_request *request)
{
    const bool plain = tai_grammar_is_plain_order(clause->verb);
    const bool firm = plain || clause->verb == TAI_MEANS_ATTACK || clause->verb == TAI_MEANS_DEFEND;
    if (tai_clause_has_object(clause) || (plain && clause->strange == 1)) {
        const bool readable = read_object(context, clause, request);
        request->doubtful = clause->strange > 1 || !(firm || clause->verb == TAI_MEANS_GET ||
                                                     clause->verb == TAI_MEANS_HUNT);
        return readable;
    }
    const bool posts = clause->verb == TAI_MEANS_HOLD || clause->verb == TAI_MEANS_WATCH ||
                       clause->verb == TAI_MEANS_DEFEND;
    if (posts && !clause->who.named_in_full && clause->strange == 1 &&
        clause->verb_term[1].meaning == TAI_MEANS_THE) {
        return lacks_object(request, TAI_VERB_HOLD);
    }
    if (!clause->who.named_in_full) {
        return firm && tai_audience_is_given(&clause->who) && clause->strange == 1 &&
               read_alone(context, clause, request);
    }
    if (clause->strange > 2 || !read_alone(context, clause, request)) {
        request->doubtful = true;
        return read_alone(context, clause, request);
    }
    const bool takes_object = request->verb <= TAI_VERB_FREELANCE;
    request->doubtful = !takes_object;
    if (clause->verb == TAI_MEANS_HUNT || clause->verb == TAI_MEANS_GO) {
        return lacks_object(request, clause->verb == TAI_MEANS_GO ? TAI_VERB_HOLD : TAI_VERB_HUNT);
    }
    return !takes_object || lacks_object(request, request->verb);
}

/* By itself "2 mid" is a callout and "right" is agreement, but "2 mid 2 top" is a split. */
static bool read_verbless(const tai_context *context, const tai_clauses *all,
                          const tai_clause *clause, tai_request *request)
{
    const bool addressed = tai_audience_is_given(&clause->who);
    if (clause->who.count > 0 && !clause->who.more && !clause->directed && all->count == 1) {
        return read_sighting(context, clause, request);
    }
    const bool ambiguous =
        tai_clause_has(clause, TAI_MEANS_LEFT) || tai_clause_has(clause, TAI_MEANS_RIGHT) ||
        tai_clause_has(clause, TAI_MEANS_COLOUR) || tai_clause_has(clause, TAI_MEANS_SITE);
    const bool of_carrier =
        tai_clause_has(clause, TAI_MEANS_THIEF) || tai_clause_has(clause, TAI_MEANS_CARRIER);
    if (!addressed && !clause->on_signal && !of_carrier &&
        (all->amid_talk || (ambiguous && clause->noun_count == 1))) {
        return false;
    }
    return read_object(context, clause, request);
}

static bool read_order(const tai_context *context, const tai_clauses *all, const tai_clause *clause,
                       tai_request *request)
{
    if (clause->verb == TAI_MEANS_NOTHING) {
        return read_verbless(context, all, clause, request);
    }
    /* As in "top frag baby", the verb is then the middle of a longer name. */
    if (clause->trailing > 0 && clause->noun_count > 0 && clause->nouns[0] < clause->verb_term) {
        return false;
    }
    if (clause->strange > 0) {
        return read_strange(context, clause, request);
    }
    const bool is_bare = !tai_clause_has_object(clause) && !tai_audience_is_given(&clause->who);
    return !(is_bare && is_everyday(clause->verb) && all->amid_talk && !clause->on_signal) &&
           read_object(context, clause, request);
}

static bool read_clause(const tai_context *context, const tai_clauses *all,
                        const tai_clause *clause, tai_request *request)
{
    *request = (tai_request){.who = clause->who, .negated = clause->negated};
    if (clause->for_a_human && clause->who.named_count == 0) {
        return false;
    }
    if (clause->mood != TAI_MOOD_ORDER) {
        return (clause->mood == TAI_MOOD_CLAIM ? read_claim : read_sighting)(context, clause,
                                                                             request);
    }
    if (tai_means_question(clause->verb)) {
        return read_question(context, clause, request);
    }
    if (clause->verb == TAI_MEANS_NAME) {
        return read_name(context, clause, request);
    }
    const bool understood = read_order(context, all, clause, request);
    request->doubtful |= !understood || clause->doubtful ||
                         clause->trailing > MOST_TRAILING_WORDS ||
                         (clause->asked && !clause->polite && request->verb != TAI_VERB_MANUAL);
    request->verb = understood ? request->verb : TAI_VERB_UNCLEAR;
    request->on_signal = clause->on_signal && tai_verb_moves_bots(request->verb);
    if (request->on_signal &&
        (request->verb != TAI_VERB_HOLD || (!request->has_spot && clause->noun_count == 0))) {
        request->verb = TAI_VERB_ATTACK;
        request->has_spot = false;
        request->objective = request->objective && request->objective->owner != context->ai->team
                                 ? request->objective
                                 : NULL;
    }
    return !request->doubtful || (clause->who.named_in_full && !clause->who.except);
}

static bool is_only_yes(const tai_terms *terms)
{
    bool yes = terms->count > 0 && terms->list[0].meaning == TAI_MEANS_YES;
    for (int i = 1; i < terms->count; i++) {
        yes &= terms->list[i].meaning == TAI_MEANS_FILLER ||
               terms->list[i].meaning == TAI_MEANS_PLEASE;
    }
    return yes;
}

void tai_requests_read(const tai_team_ai *ai, const tai_player *giver, const char *line,
                       tai_requests *requests)
{
    tai_landmarks landmarks;
    tai_terms terms;
    tai_clauses clauses;
    requests->count = 0;
    tai_landmarks_gather(ai, &landmarks);
    if (!tai_terms_read(ai, &landmarks, line, &terms)) {
        return;
    }
    if (is_only_yes(&terms)) {
        requests->list[requests->count++] = (tai_request){.verb = TAI_VERB_YES};
        return;
    }
    tai_grammar_parse(ai, &terms, &clauses);
    const tai_context context = {ai, giver, &landmarks, &terms};
    for (int i = 0; i < clauses.count; i++) {
        tai_request *request = &requests->list[requests->count];
        if (!read_clause(&context, &clauses, &clauses.list[i], request)) {
            continue;
        }
        const tai_term *name = request->who.ambiguous;
        if (name) {
            request->fault[0] = '\0';
            tai_text_append(request->fault, sizeof request->fault, "Who: %s or %s?",
                            tai_scoreboard(&ai->knowledge, name->player).name,
                            tai_scoreboard(&ai->knowledge, name->rival).name);
        }
        request->who.ambiguous = NULL;
        requests->count++;
    }
}

/* Back into words */

static tai_verb standing_verb(const tai_recruit *recruit)
{
    static const tai_verb of_errand[] = {
        [TAI_ERRAND_WATCH] = TAI_VERB_WATCH,     [TAI_ERRAND_PATROL] = TAI_VERB_PATROL,
        [TAI_ERRAND_HUNT] = TAI_VERB_HUNT,       [TAI_ERRAND_RECOVER] = TAI_VERB_RECOVER,
        [TAI_ERRAND_ESCORT] = TAI_VERB_ESCORT,   [TAI_ERRAND_FALL_BACK] = TAI_VERB_FALL_BACK,
        [TAI_ERRAND_REGROUP] = TAI_VERB_REGROUP, [TAI_ERRAND_PLANT] = TAI_VERB_PLANT,
        [TAI_ERRAND_DEFUSE] = TAI_VERB_DEFUSE,   [TAI_ERRAND_FETCH] = TAI_VERB_FETCH};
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
    } else if (member->holding) {
        set_spot(&request, member->hold_spot, "");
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

void tai_request_describe(const tai_team_ai *ai, const tai_request *request,
                          char text[TAI_TEXT_SIZE])
{
#define WORDS_OF(name, words) words,
    static const char *const verbs[] = {TAI_VERB_LIST(WORDS_OF)};
#undef WORDS_OF
    const tai_scene *scene = &ai->game->field.scene;
    const tai_score_line enemy = tai_scoreboard(&ai->knowledge, request->enemy);
    const char *parts[] = {
        request->objective ? request->objective->name : "",
        request->leader ? request->leader->name : "", enemy.present ? enemy.name : "",
        request->item ? name_of_item(scene, &request->item->def) : "", request->place};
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
            tai_text_append(text, TAI_TEXT_SIZE, " %.0f", (double)axes[i]);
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

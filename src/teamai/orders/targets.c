#include "teamai/orders/targets.h"

#include "squad/names.h"
#include "teamai/orders/prizes.h"

#include <string.h>

/* Has the name that word, or one that means the same, as "centre" does for "mid"? */
static bool name_has(const tai_context *context, const char *name, const tai_term *noun)
{
    const bool has_synonyms = noun->meaning < TAI_MEANS_NUMBER && noun->meaning != TAI_MEANS_COLOUR;
    tai_words words;
    tai_words_split(&words, name);
    bool found = false;
    for (int i = 0; i < words.count && !found; i++) {
        found = strcmp(words.list[i].text, noun->text) == 0 ||
                (has_synonyms && tai_dialect_meaning(&context->terms->dialect,
                                                     words.list[i].text) == noun->meaning);
    }
    return found;
}

static bool is_place_word(const tai_term *noun)
{
    return noun->meaning == TAI_MEANS_LANDMARK || tai_means_direction(noun->meaning);
}

/* These say nothing about which place is meant. */
static bool is_beside_the_point(const tai_term *noun)
{
    return noun->meaning == TAI_MEANS_ME || noun->meaning == TAI_MEANS_HERE ||
           noun->meaning == TAI_MEANS_THERE || noun->meaning == TAI_MEANS_BACK ||
           noun->meaning == TAI_MEANS_ROUTE || noun->meaning == TAI_MEANS_EACH ||
           noun->meaning == TAI_MEANS_CARRIER || noun->meaning == TAI_MEANS_THIEF;
}

/* In "enemy at base" the enemy is the subject, and in "enemy base" the owner. */
static bool says_theirs(const tai_clause *clause, const tai_term *noun)
{
    const bool in_sighting =
        clause->mood == TAI_MOOD_SIGHTING || tai_clause_has(clause, TAI_MEANS_CARRIER);
    return noun->meaning == TAI_MEANS_THEIRS || (noun->meaning == TAI_MEANS_ENEMY && !in_sighting);
}

bool tai_targets_names_a_place(const tai_clause *clause)
{
    bool found = tai_clause_has(clause, TAI_MEANS_BASE) || tai_clause_has(clause, TAI_MEANS_SITE) ||
                 tai_clause_has(clause, TAI_MEANS_EACH);
    for (int i = 0; i < clause->noun_count; i++) {
        found |= is_place_word(clause->nouns[i]);
    }
    return found;
}

/* Objectives */

static bool describes(const tai_context *context, const tai_clause *clause,
                      const tai_objective *objective, const tai_term *noun)
{
    const bool ours = objective->owner == context->ai->team;
    if (noun->meaning == TAI_MEANS_OURS || says_theirs(clause, noun)) {
        return ours == (noun->meaning == TAI_MEANS_OURS);
    }
    if (noun->meaning == TAI_MEANS_BASE && tai_prizes_bomb(context->ai->game)) {
        return false;
    }
    if (noun->meaning == TAI_MEANS_BASE || noun->meaning == TAI_MEANS_SITE ||
        noun->meaning == TAI_MEANS_EACH) {
        return objective->owner != TAI_TEAM_NONE || objective->kind != TAI_OBJECTIVE_CARRY;
    }
    return is_beside_the_point(noun) || noun->meaning == TAI_MEANS_ENEMY ||
           name_has(context, objective->name, noun) ||
           strcmp(noun->text, tai_team_colour(objective->owner)) == 0;
}

/* "the site" is the one that the speaker is nearest to. */
static bool is_nearer(const tai_context *context, const tai_clause *clause,
                      const tai_objective *objective, const tai_objective *other)
{
    return tai_clause_has(clause, TAI_MEANS_SITE) && context->giver && context->giver->present &&
           tai_distance(objective->home.position, context->giver->position) <
               tai_distance(other->home.position, context->giver->position);
}

tai_objective *tai_targets_objective(const tai_context *context, const tai_clause *clause,
                                     bool ours)
{
    tai_objective *best = NULL;
    tai_objective *found = NULL;
    for (int i = 0; i < context->landmarks->count; i++) {
        tai_objective *objective = context->landmarks->list[i].objective;
        bool fits = objective != NULL;
        for (int noun = 0; fits && noun < clause->noun_count; noun++) {
            fits = describes(context, clause, objective, clause->nouns[noun]);
        }
        if (fits && !objective->disabled && (objective->owner == context->ai->team) == ours &&
            (!best || is_nearer(context, clause, objective, best))) {
            best = objective;
        }
        found =
            fits && (!found || is_nearer(context, clause, objective, found)) ? objective : found;
    }
    return best ? best : found;
}

static bool is_of_an_objective(const tai_context *context, const tai_term *noun)
{
    bool found = !is_place_word(noun);
    for (int i = 0; i < context->landmarks->count && !found; i++) {
        const tai_landmark *landmark = &context->landmarks->list[i];
        found = landmark->objective && name_has(context, landmark->name, noun);
    }
    return found;
}

/* The clause with only the nouns that are of an objective, or with only the others. */
static tai_clause part_of(const tai_context *context, const tai_clause *clause, bool of_objective)
{
    tai_clause part = *clause;
    part.noun_count = 0;
    for (int i = 0; i < clause->noun_count; i++) {
        if (is_of_an_objective(context, clause->nouns[i]) == of_objective) {
            part.nouns[part.noun_count++] = clause->nouns[i];
        }
    }
    return part;
}

tai_objective *tai_targets_objective_among(const tai_context *context, const tai_clause *clause)
{
    const tai_clause part = part_of(context, clause, true);
    const bool names_one = part.noun_count > (tai_clause_has(&part, TAI_MEANS_ROUTE) ? 1 : 0);
    return names_one ? tai_targets_objective(context, &part, false) : NULL;
}

tai_objective *tai_targets_likely(const tai_context *context)
{
    const tai_team_ai *ai = context->ai;
    tai_objective *picked = ai->side.picked_objective;
    tai_objective *found = picked && !picked->disabled
                               ? picked
                               : tai_targets_objective(context, &(tai_clause){0}, false);
    const bool placed = found && found->player.bits == 0 && found->owner != ai->team &&
                        found != tai_prizes_bomb(ai->game);
    return placed && !found->disabled ? found : NULL;
}

tai_objective *tai_targets_player_objective(const tai_battlefield *field, tai_player_id player)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].player.bits == player.bits) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

/* Places */

/* How much the name says that the nouns do not; negative unless it says all that they do. "top" is
 * "top mid" before it is "our top". */
static int surplus_of(const tai_context *context, const tai_clause *clause, const char *name)
{
    tai_words words;
    tai_words_split(&words, name);
    for (int i = 0; i < clause->noun_count; i++) {
        const tai_term *noun = clause->nouns[i];
        const tai_term wanted =
            says_theirs(clause, noun) ? (tai_term){.meaning = TAI_MEANS_THEIRS} : *noun;
        const bool idle = is_beside_the_point(noun) || noun->meaning == TAI_MEANS_SITE ||
                          wanted.meaning == TAI_MEANS_ENEMY;
        if (!idle && !name_has(context, name, &wanted)) {
            return -1;
        }
    }
    const bool central = name_has(context, name, &(tai_term){.meaning = TAI_MEANS_MID});
    const bool theirs = name_has(context, name, &(tai_term){.meaning = TAI_MEANS_THEIRS});
    return 3 * words.count - central + theirs;
}

const tai_landmark *tai_targets_place(const tai_context *context, const tai_clause *clause)
{
    const tai_landmark *best = NULL;
    int least = 0;
    for (int i = 0; i < context->landmarks->count && tai_targets_names_a_place(clause); i++) {
        const tai_landmark *landmark = &context->landmarks->list[i];
        const int surplus = landmark->objective ? -1 : surplus_of(context, clause, landmark->name);
        if (surplus >= 0 && (!best || surplus < least)) {
            best = landmark;
            least = surplus;
        }
    }
    return best;
}

/* Routes */

/* A mode without bases has none worked out, so they are found from where the team starts. */
static tai_routes routes_to(const tai_team_ai *ai, const tai_objective *objective)
{
    const tai_regions *regions = ai->game->field.scene.regions;
    return objective->routes[ai->team].count > 0
               ? objective->routes[ai->team]
               : tai_routes_find(regions, tai_region_of(regions, ai->recruits->member.spawn.node),
                                 tai_region_of(regions, objective->home.node));
}

/* Seen from above, routes are named for the screen, but a player's left is that of her way there.
 * Returns the index of the route farthest to that side; or -1. */
static int flanking_route(const tai_scene *scene, const tai_routes *routes, const tai_clause *way,
                          const tai_objective *objective)
{
    const float sign =
        (float)(tai_clause_has(way, TAI_MEANS_RIGHT) - tai_clause_has(way, TAI_MEANS_LEFT));
    int best = -1;
    float most = -INFINITY;
    for (int i = 0; i < routes->count && sign != 0.0F && scene->space == TAI_SPACE_TOP_DOWN; i++) {
        const tai_route *route = &routes->list[i];
        const tai_vec3 start = tai_region_position(scene->regions, route->regions[0]);
        const tai_vec3 middle =
            tai_graph_position(scene->graph, route->waypoints[TAI_ROUTE_WAYPOINTS / 2]);
        const float offset =
            sign * tai_dot(middle, tai_scene_side(scene, tai_sub(objective->home.position, start)));
        best = offset > most ? i : best;
        most = tai_max(offset, most);
    }
    return best;
}

static bool find_named_route(const tai_context *context, const tai_clause *way,
                             const tai_objective *objective, tai_ordered_route *route)
{
    const tai_team_ai *ai = context->ai;
    const tai_routes routes = routes_to(ai, objective);
    const tai_viewer viewer = {&ai->game->field, ai->team};
    int found = flanking_route(&ai->game->field.scene, &routes, way, objective);
    for (int i = routes.count - 1; i >= 0; i--) {
        tai_names_route(viewer, &routes, i, route->name);
        found = surplus_of(context, way, route->name) >= 0 ? i : found;
    }
    if (found >= 0) {
        tai_names_route(viewer, &routes, found, route->name);
        route->routes = (tai_routes){.list = {routes.list[found]}, .count = 1};
    }
    return found >= 0;
}

bool tai_targets_route(const tai_context *context, const tai_clause *clause,
                       const tai_objective *objective, tai_ordered_route *route)
{
    const tai_clause way = part_of(context, clause, false);
    if (way.noun_count == 0) {
        return false;
    }
    if (find_named_route(context, &way, objective, route)) {
        return true;
    }
    const tai_landmark *place = tai_targets_place(context, clause);
    place = place ? place : tai_targets_place(context, &way);
    const tai_node_index node =
        place ? tai_scene_node_at(&context->ai->game->field.scene, place->position) : TAI_NO_NODE;
    *route = (tai_ordered_route){0};
    if (node == TAI_NO_NODE) {
        return false;
    }
    route->routes.count = 1;
    for (int i = 0; i < TAI_ROUTE_WAYPOINTS; i++) {
        route->routes.list[0].waypoints[i] = node;
    }
    memcpy(route->name, place->name, sizeof route->name);
    return true;
}

bool tai_targets_route_called(const tai_team_ai *ai, const char *name,
                              const tai_objective *objective, tai_ordered_route *route)
{
    tai_landmarks landmarks;
    tai_terms terms;
    tai_clause clause = {0};
    tai_landmarks_gather(ai, &landmarks);
    tai_terms_read(ai, &landmarks, name, &terms);
    for (int i = 0; i < terms.count && clause.noun_count < TAI_MAX_NOUNS; i++) {
        if (tai_means_noun(terms.list[i].meaning)) {
            clause.nouns[clause.noun_count++] = &terms.list[i];
        }
    }
    return tai_targets_route(&(tai_context){ai, NULL, &landmarks, &terms}, &clause, objective,
                             route);
}

/* Items */

bool tai_targets_names_an_item(const tai_clause *clause)
{
    bool found = false;
    for (int i = 0; i < clause->noun_count; i++) {
        found |= tai_means_item(clause->nouns[i]->meaning);
    }
    return found;
}

/* The weapons that have that very name; else those of its kind. */
static uint32_t weapons_called(const tai_context *context, const tai_term *noun)
{
    const tai_scene *scene = &context->ai->game->field.scene;
    uint32_t named = 0;
    uint32_t alike = 0;
    for (int i = 0; i < scene->weapon_slots; i++) {
        const char *name = scene->weapons[i].name;
        tai_words words;
        tai_words_split(&words, name);
        named |=
            (uint32_t)(tai_text_equal(name, noun->text) || tai_words_abbreviate(&words, noun->text))
            << i;
        alike |= (uint32_t)(noun->meaning == TAI_MEANS_WEAPON || name_has(context, name, noun))
                 << i;
    }
    return named != 0 ? named : alike;
}

uint32_t tai_targets_weapons(const tai_context *context, const tai_clause *clause)
{
    uint32_t weapons = UINT32_MAX;
    for (int i = 0; i < clause->noun_count; i++) {
        weapons &= tai_means_item(clause->nouns[i]->meaning)
                       ? weapons_called(context, clause->nouns[i])
                       : UINT32_MAX;
    }
    return weapons;
}

static bool is_wanted(const tai_clause *clause, const tai_item_def *item, uint32_t weapons)
{
    static const tai_meaning kinds[] = {[TAI_ITEM_HEALTH] = TAI_MEANS_HEALTH,
                                        [TAI_ITEM_ARMOUR] = TAI_MEANS_ARMOUR,
                                        [TAI_ITEM_WEAPON] = TAI_MEANS_AMMO,
                                        [TAI_ITEM_SUPER] = TAI_MEANS_POWERUP};
    return tai_clause_has(clause, kinds[item->kind]) ||
           (item->kind == TAI_ITEM_WEAPON && item->supplies == 0 &&
            (weapons >> item->weapon & 1U) != 0);
}

const tai_item *tai_targets_item(const tai_context *context, const tai_clause *clause,
                                 tai_vec3 from)
{
    const tai_scene *scene = &context->ai->game->field.scene;
    const uint32_t weapons = tai_targets_weapons(context, clause);
    const tai_item *best = NULL;
    for (const tai_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (is_wanted(clause, &item->def, weapons) &&
            (!best || tai_distance_squared(item->def.position, from) <
                          tai_distance_squared(best->def.position, from))) {
            best = item;
        }
    }
    return best;
}

tai_vec3 tai_targets_coordinates(const tai_scene *scene, const float given[3], int count)
{
    if (scene->space == TAI_SPACE_SIDE_ON) {
        return tai_vec(given[0], 0, given[count - 1]);
    }
    const bool in_3d = scene->space == TAI_SPACE_3D;
    tai_vec3 spot = tai_vec(given[0], given[1], in_3d ? given[2] : 0);
    const bool find_floor = in_3d && count == 2 && scene->graph;
    float least = INFINITY;
    for (uint32_t node = 0; find_floor && node < scene->graph->node_count; node++) {
        const tai_vec3 floor = tai_graph_position(scene->graph, node);
        const float gap = tai_distance_squared(floor, tai_vec(spot.x, spot.y, floor.z));
        if (gap < least) {
            least = gap;
            spot.z = floor.z;
        }
    }
    return spot;
}

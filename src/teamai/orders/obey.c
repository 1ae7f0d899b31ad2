#include "teamai/orders/obey.h"

#include "nav/travel.h"

#include <string.h>

/* Whom an order is for */

/* Why a bot should be left alone, from the weakest reason to the strongest. */
typedef enum reluctance {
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

static bool already_does(const tai_recruit *recruit, const tai_player *giver,
                         const tai_request *order)
{
    const tai_squad *squad = recruit->member.squad;
    const tai_squad_order role = tai_squad_order_of(squad);
    const bool same_objective = !order->objective || order->objective == squad->objective;
    switch (order->verb) {
    case TAI_VERB_FOLLOW:
        return follows(recruit, order->leader ? order->leader : giver);
    case TAI_VERB_HOLD:
        return recruit->member.holding;
    case TAI_VERB_ATTACK:
        return role == TAI_SQUAD_ATTACK && same_objective;
    case TAI_VERB_DEFEND:
        return role == TAI_SQUAD_DEFEND && same_objective;
    default:
        return role == TAI_SQUAD_FREELANCE;
    }
}

static reluctance reluctance_of(const tai_recruit *recruit, const tai_player *giver,
                                const tai_request *order)
{
    const tai_squad *squad = recruit->member.squad;
    if (tai_recruit_body(recruit)->carrying) {
        return A_CARRIER;
    }
    if (recruit->order.giver && recruit->order.giver != giver) {
        return UNDER_ANOTHERS_ORDER;
    }
    if (already_does(recruit, giver, order)) {
        return ALREADY_DOING_IT;
    }
    if (tai_squad_order_of(squad) == TAI_SQUAD_DEFEND && squad->size == 1) {
        return LAST_DEFENDER;
    }
    if (recruit->order.giver) {
        return UNDER_THE_GIVERS_ORDER;
    }
    return tai_recruit_body(recruit)->alive ? FREE : DEAD;
}

static float seconds_away(const tai_recruit *recruit, tai_place giver)
{
    const tai_bot *bot = &recruit->member.bot;
    return tai_scene_estimate(bot->self.scene,
                              tai_scene_place(bot->self.scene, bot->self.body->position), giver);
}

static bool mark_nearest_spare(tai_team_ai *ai, const tai_player *giver, const tai_request *order)
{
    const tai_place place = tai_scene_place(&ai->game->field.scene, giver->position);
    tai_recruit *best = NULL;
    reluctance least = A_CARRIER;
    float least_seconds = INFINITY;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const reluctance own = reluctance_of(recruit, giver, order);
        const float seconds = seconds_away(recruit, place);
        if (tai_recruit_body(recruit) != order->leader &&
            (!best || own < least || (own == least && seconds < least_seconds))) {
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

static bool is_meant(const tai_recruit *recruit, const tai_player *giver, const tai_request *order)
{
    if (order->addressed) {
        return tai_request_addresses(order, recruit);
    }
    switch (order->verb) {
    case TAI_VERB_STATUS:
    case TAI_VERB_HELP:
        return true;
    case TAI_VERB_HOLD:
        return follows(recruit, giver);
    case TAI_VERB_DISMISS:
        return recruit->order.giver == giver || recruit->member.squad->leader == giver;
    default:
        return false;
    }
}

/* Sets each recruit's `addressed` and returns how many are. With nobody named, `status` and `help`
 * are for all, `hold` for the giver's followers, `dismiss` for those under the giver's orders,
 * and anything else for the nearest bot that can be spared. */
static int mark_addressees(tai_team_ai *ai, const tai_player *giver, const tai_request *order)
{
    int count = 0;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->addressed =
            is_meant(recruit, giver, order) && tai_recruit_body(recruit) != order->leader;
        count += recruit->addressed ? 1 : 0;
    }
    if (count > 0 || order->addressed || order->verb == TAI_VERB_DISMISS) {
        return count;
    }
    return mark_nearest_spare(ai, giver, order) ? 1 : 0;
}

/* The addressed bot nearest the giver, or the nearest of any if none is addressed. */
static const tai_recruit *choose_speaker(const tai_team_ai *ai, const tai_player *giver)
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

/* The answer to `status` */

typedef enum occupation {
    CARRYING,
    ATTACKING,
    DEFENDING,
    ROAMING,
    FOLLOWING,
    HOLDING,
    OCCUPATION_COUNT
} occupation;

static const char *const OCCUPATION_NAMES[OCCUPATION_COUNT] = {"Carrying", "Attacking", "Defending",
                                                               "Roaming",  "Following", "Holding"};

static occupation occupation_of(const tai_recruit *recruit)
{
    static const occupation by_order[] = {[TAI_SQUAD_ATTACK] = ATTACKING,
                                          [TAI_SQUAD_DEFEND] = DEFENDING,
                                          [TAI_SQUAD_FREELANCE] = ROAMING,
                                          [TAI_SQUAD_HUMAN] = FOLLOWING};
    if (tai_recruit_body(recruit)->carrying) {
        return CARRYING;
    }
    return recruit->member.holding ? HOLDING : by_order[tai_squad_order_of(recruit->member.squad)];
}

static const char *object_of(const tai_recruit *recruit, occupation own)
{
    const tai_squad *squad = recruit->member.squad;
    for (int i = 0; own == CARRYING && i < squad->field->objective_count; i++) {
        if (squad->field->objectives[i].carrier.bits == tai_recruit_body(recruit)->id.bits) {
            return squad->field->objectives[i].name;
        }
    }
    if (own == FOLLOWING) {
        return tai_member_leader(&recruit->member)->name;
    }
    return (own == ATTACKING || own == DEFENDING) && squad->objective ? squad->objective->name
                                                                      : NULL;
}

static const char *danger_of(const tai_bot *bot)
{
    if (!bot->self.body->alive) {
        return ", once I respawn";
    }
    if (bot->combat.steps.retreating) {
        return ", but falling back";
    }
    if (bot->self.task.kind == TAI_TASK_RECOVER) {
        return ", after a chase";
    }
    return bot->combat.target.visible ? ", in a fight" : "";
}

/* One bot's role, any danger it is in, and the reason for the role. */
static void status_of_bot(const tai_recruit *recruit, char text[TAI_TEXT_SIZE])
{
    const occupation own = occupation_of(recruit);
    const char *object = object_of(recruit, own);
    text[0] = '\0';
    const char *why = own == CARRYING ? recruit->member.bot.self.task.why : recruit->why;
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s%s%s (%s).", OCCUPATION_NAMES[own], object ? " " : "",
                    object ? object : "", danger_of(&recruit->member.bot), why);
}

void tai_orders_describe(const tai_recruit *recruit, char text[TAI_TEXT_SIZE])
{
    const tai_member *member = &recruit->member;
    const tai_standing_order *order = &recruit->order;
    text[0] = '\0';
    if (!order->giver) {
        return;
    }
    if (member->holding) {
        const tai_vec3 spot = member->hold_spot;
        const tai_space space = member->bot.self.scene->space;
        tai_text_append(text, TAI_TEXT_SIZE, "hold %.0f", (double)spot.x);
        if (space != TAI_SPACE_SIDE_ON) {
            tai_text_append(text, TAI_TEXT_SIZE, " %.0f", (double)spot.y);
        }
        if (space != TAI_SPACE_TOP_DOWN) {
            tai_text_append(text, TAI_TEXT_SIZE, " %.0f", (double)spot.z);
        }
    } else if (order->role == TAI_ROLE_FOLLOW) {
        tai_text_append(text, TAI_TEXT_SIZE, "follow %s", tai_member_leader(member)->name);
    } else if (order->role == TAI_ROLE_FREELANCE) {
        tai_text_append(text, TAI_TEXT_SIZE, "freelance");
    } else {
        tai_text_append(
            text, TAI_TEXT_SIZE, "%s%s%s", order->role == TAI_ROLE_DEFEND ? "defend" : "attack",
            order->objective ? " " : "", order->objective ? order->objective->name : "");
    }
}

static void summarise(const tai_team_ai *ai, bool by_name, char *text, size_t size)
{
    text[0] = '\0';
    for (int which = 0; which < OCCUPATION_COUNT; which++) {
        char names[TAI_TEXT_SIZE] = "";
        int count = 0;
        for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
            if (recruit->addressed && occupation_of(recruit) == (occupation)which) {
                tai_text_append(names, sizeof names, "%s%s", count++ > 0 ? ", " : "",
                                tai_recruit_body(recruit)->name);
            }
        }
        if (count == 0) {
            continue;
        }
        tai_text_append(text, size, "%s%s: ", text[0] != '\0' ? " " : "", OCCUPATION_NAMES[which]);
        if (by_name) {
            tai_text_append(text, size, "%s.", names);
        } else {
            tai_text_append(text, size, "%d.", count);
        }
    }
}

/* Who among the addressed bots is doing what: by name if that fits a line, else by number. */
static void status_of_addressed(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    char by_name[2 * TAI_TEXT_SIZE];
    summarise(ai, true, by_name, sizeof by_name);
    summarise(ai, strlen(by_name) < TAI_TEXT_SIZE, text, TAI_TEXT_SIZE);
}

/* Obeying */

enum { WORDINGS = 4 };

/* Each is short, because some games limit chat by the letter. */
static const char *const ACKNOWLEDGEMENTS[][WORDINGS] = {
    [TAI_VERB_FOLLOW] = {"Following you", "OK, following", "Roger, following", "Yes, following"},
    [TAI_VERB_HOLD] = {"Holding here", "OK, holding", "Roger, holding", "Yes, holding"},
    [TAI_VERB_ATTACK] = {"Attacking", "OK, attacking", "Roger, attacking", "Yes, attacking"},
    [TAI_VERB_DEFEND] = {"Defending", "OK, defending", "Roger, defending", "Yes, defending"},
    [TAI_VERB_FREELANCE] = {"Roaming", "OK, roaming", "Roger, roaming", "Yes, roaming"},
    [TAI_VERB_DISMISS] = {"Back to work", "OK, dismissed", "Roger, dismissed", "Yes, dismissed"},
};

static const char HELP[] =
    "Say [name or all] follow, hold, attack, defend, freelance, dismiss or status.";

/* Gives the orders that come from outside the game. */
static const tai_player OUTSIDER = {.name = "the admin", .team = TAI_TEAM_NONE};

/* Only a sure answer counts: a bot that is dead, or off the graph, may yet get there. */
static bool nobody_can_reach(const tai_team_ai *ai, tai_vec3 position)
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_place place = tai_scene_place(scene, position);
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_player *body = tai_recruit_body(recruit);
        if (recruit->addressed && (!tai_player_in_play(body) ||
                                   tai_travel_possible(tai_scene_estimate(
                                       scene, tai_scene_place(scene, body->position), place)))) {
            return false;
        }
    }
    return true;
}

/* Either verb sends a bot to such a one, to take it and keep it. */
static bool changes_hands(const tai_objective *objective)
{
    return objective->kind == TAI_OBJECTIVE_HOLD;
}

static const char *objection_to_objective(tai_team_ai *ai, const tai_request *order)
{
    const bool defend = order->verb == TAI_VERB_DEFEND;
    const tai_objective *objective = order->objective;
    if (!objective) {
        objective = defend ? tai_team_ai_least_defended(ai) : tai_team_ai_to_attack(ai);
    } else if (objective->disabled && !changes_hands(objective)) {
        return "Can't: that is out of play.";
    } else if ((objective->owner == ai->team) != defend && !changes_hands(objective)) {
        return defend ? "Can't: that is not ours." : "Can't: that is ours.";
    }
    if (!objective && defend) {
        return "Can't: nothing to defend.";
    }
    if (!objective) {
        return ai->game->mode->by_side ? "Can't: nothing to attack." : NULL;
    }
    return objective->player.bits == 0 && nobody_can_reach(ai, objective->home.position)
               ? "Can't: no route there."
               : NULL;
}

/* Two numbers are along and up in a side-on game. Elsewhere they mean the floor there. */
static tai_vec3 named_spot(const tai_scene *scene, const tai_request *order)
{
    const float *given = order->coordinates;
    if (scene->space == TAI_SPACE_SIDE_ON) {
        return tai_vec(given[0], 0, given[order->coordinate_count - 1]);
    }
    const bool in_3d = scene->space == TAI_SPACE_3D;
    tai_vec3 spot = tai_vec(given[0], given[1], in_3d ? given[2] : 0);
    const bool find_floor = in_3d && order->coordinate_count == 2 && scene->graph;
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

static const float FARTHEST_FROM_GRAPH_S = 5.0F; /* of running */

/* Numbers, unlike the place where someone stands, can be in a wall or off the map. */
static bool is_off_the_map(const tai_team_ai *ai, tai_vec3 spot)
{
    const tai_scene *scene = &ai->game->field.scene;
    if (!scene->graph) {
        return !tai_sight_clear(&scene->sight, spot, spot);
    }
    const tai_node_index node = tai_scene_node_at(scene, spot);
    return node == TAI_NO_NODE || !tai_within(spot, tai_graph_position(scene->graph, node),
                                              FARTHEST_FROM_GRAPH_S * scene->run_speed);
}

static const char *objection_to_following(const tai_team_ai *ai, const tai_player *giver,
                                          const tai_request *order)
{
    const tai_player *leader = order->leader ? order->leader : giver;
    if (leader == &OUTSIDER) {
        return "Can't: that needs you in the game. Say follow NAME.";
    }
    if (!tai_player_in_play(leader) || !nobody_can_reach(ai, leader->position)) {
        return NULL;
    }
    return leader == giver ? "Can't follow: no route to you." : "Can't follow: no route there.";
}

static const char *objection_to_holding(const tai_team_ai *ai, const tai_player *giver,
                                        const tai_request *order)
{
    if (order->coordinate_count > 0) {
        const tai_vec3 spot = named_spot(&ai->game->field.scene, order);
        if (is_off_the_map(ai, spot)) {
            return "Can't hold: that is off the map.";
        }
        return nobody_can_reach(ai, spot) ? "Can't hold: no route there." : NULL;
    }
    if (giver == &OUTSIDER) {
        return NULL;
    }
    if (!giver->alive) {
        return "Can't hold: you are dead.";
    }
    if (!giver->located) {
        return "Can't hold: we can't see you.";
    }
    return nobody_can_reach(ai, giver->position) ? "Can't hold: no route there." : NULL;
}

static const char *nobody_there(const tai_request *order)
{
    if (order->leader && !order->attackers && !order->defenders) {
        return "Can't: I don't follow myself.";
    }
    if (!order->addressed) {
        return "Nobody has your orders.";
    }
    return order->attackers ? "Can't: nobody is attacking." : "Can't: nobody is defending.";
}

/* Why the order cannot be carried out, or NULL. */
static const char *objection(tai_team_ai *ai, const tai_player *giver, const tai_request *order,
                             int count)
{
    if (order->fault[0] != '\0') {
        return order->fault;
    }
    if (count == 0) {
        return nobody_there(order);
    }
    switch (order->verb) {
    case TAI_VERB_FOLLOW:
        return objection_to_following(ai, giver, order);
    case TAI_VERB_HOLD:
        return objection_to_holding(ai, giver, order);
    case TAI_VERB_ATTACK:
    case TAI_VERB_DEFEND:
        return objection_to_objective(ai, order);
    default:
        return NULL;
    }
}

static void carry_out(tai_team_ai *ai, const tai_player *giver, const tai_request *order)
{
    static const tai_role roles[] = {
        [TAI_VERB_FOLLOW] = TAI_ROLE_FOLLOW,       [TAI_VERB_HOLD] = TAI_ROLE_FOLLOW,
        [TAI_VERB_ATTACK] = TAI_ROLE_ATTACK,       [TAI_VERB_DEFEND] = TAI_ROLE_DEFEND,
        [TAI_VERB_FREELANCE] = TAI_ROLE_FREELANCE, [TAI_VERB_DISMISS] = TAI_ROLE_ANY};
    tai_command command = {.giver = giver,
                           .role = roles[order->verb],
                           .hold = order->verb == TAI_VERB_HOLD,
                           .spot = giver->position,
                           .leader = order->leader == giver ? NULL : order->leader,
                           .objective = order->objective};
    const bool where_they_stand = command.hold && giver == &OUTSIDER && !order->coordinate_count;
    if (order->coordinate_count > 0) {
        command.spot = named_spot(&ai->game->field.scene, order);
    }
    if (ai->game->mode->interpret && !where_they_stand) {
        ai->game->mode->interpret(&ai->side, &command);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->addressed && order->verb == TAI_VERB_DISMISS) {
            tai_team_ai_dismiss(ai, recruit);
        } else if (recruit->addressed) {
            command.spot = where_they_stand ? tai_recruit_body(recruit)->position : command.spot;
            tai_team_ai_command(ai, recruit, &command);
        }
    }
}

static void acknowledge(tai_team_ai *ai, const tai_request *order, int count,
                        char reply[TAI_TEXT_SIZE])
{
    tai_text_copy(reply, TAI_TEXT_SIZE,
                  ACKNOWLEDGEMENTS[order->verb][tai_random_below(&ai->random, WORDINGS)]);
    if (order->leader) {
        tai_text_copy(reply, TAI_TEXT_SIZE, "Following ");
        tai_text_append(reply, TAI_TEXT_SIZE, "%s", order->leader->name);
    } else if (order->coordinate_count > 0) {
        tai_text_copy(reply, TAI_TEXT_SIZE, "Holding there");
    } else if (order->objective) {
        tai_text_append(reply, TAI_TEXT_SIZE, " %s", order->objective->name);
    }
    if (count > 1) {
        tai_text_append(reply, TAI_TEXT_SIZE, " (%d of us)", count);
    }
    tai_text_append(reply, TAI_TEXT_SIZE, ".");
}

tai_status tai_orders_obey(tai_team_ai *ai, const tai_player *giver, const tai_request *order,
                           char reply[TAI_TEXT_SIZE])
{
    giver = giver ? giver : &OUTSIDER;
    const int count = mark_addressees(ai, giver, order);
    const tai_recruit *speaker = choose_speaker(ai, giver);
    const char *refusal = objection(ai, giver, order, count);
    if (refusal || order->verb == TAI_VERB_HELP) {
        tai_text_copy(reply, TAI_TEXT_SIZE, refusal ? refusal : HELP);
    } else if (order->verb != TAI_VERB_STATUS) {
        carry_out(ai, giver, order);
        acknowledge(ai, order, count, reply);
    } else if (count == 1) {
        status_of_bot(speaker, reply);
    } else {
        status_of_addressed(ai, reply);
    }
    if (giver != &OUTSIDER) {
        tai_team_ai_reply(ai, tai_recruit_body(speaker), reply);
    }
    return refusal ? TAI_ERR_REFUSED : TAI_OK;
}

tai_status tai_orders_hear(tai_team_ai *ai, const tai_player *giver, const char *line,
                           char reply[TAI_TEXT_SIZE])
{
    tai_request order;
    return tai_request_parse(ai, line, &order) ? tai_orders_obey(ai, giver, &order, reply)
                                               : TAI_ERR_NOT_AN_ORDER;
}

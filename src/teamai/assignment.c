#include "teamai/assignment.h"

#include "teamai/targets.h"
#include "teamai/world_state.h"

/* The leader of the first human squad, or else the first human on the team; or NULL. */
static const tai_player *human_to_follow(const tai_team_ai *ai)
{
    for (const tai_squad *squad = ai->squads; squad; squad = squad->next) {
        if (tai_squad_led_by_human(squad) && squad->leader->present) {
            return squad->leader;
        }
    }
    const tai_scene *scene = &ai->world->field.scene;
    for (int slot = 0; slot < scene->player_slots; slot++) {
        const tai_player *player = &scene->players[slot];
        if (player->present && !player->is_bot && player->team == ai->team) {
            return player;
        }
    }
    return NULL;
}

/* Defend with nothing to defend, and follow with no human, become attack. */
static void place(tai_team_ai *ai, tai_member *member, tai_role role, const tai_player *human)
{
    if (role == TAI_ROLE_FREELANCE) {
        tai_team_ai_put_on_freelance(ai, member);
    } else if (role == TAI_ROLE_FOLLOW && human) {
        tai_team_ai_put_under(ai, member, human);
    } else if (role != TAI_ROLE_DEFEND || !tai_team_ai_put_on_defence(ai, member)) {
        tai_team_ai_put_on_offence(ai, member);
    }
}

static void place_by_role(tai_team_ai *ai, tai_seat *seat, const tai_player *human)
{
    static const char *const words[] = {[TAI_ROLE_ATTACK] = "attack",
                                        [TAI_ROLE_DEFEND] = "defend",
                                        [TAI_ROLE_FREELANCE] = "freelance",
                                        [TAI_ROLE_FOLLOW] = "follow"};
    seat->cause = TAI_CAUSE_NONE;
    if (ai->world->mode->choices->by_side && !(seat->role == TAI_ROLE_FOLLOW && human)) {
        place(ai, &seat->member, TAI_ROLE_DEFEND, NULL);
        TAI_SEAT_EXPLAIN(seat, "it is our turn to %s",
                         tai_squad_order_name(tai_squad_order_of(seat->member.squad)));
        return;
    }
    place(ai, &seat->member, seat->role, human);
    const bool fell_back = seat->role != TAI_ROLE_ATTACK && !seat->member.squad->freelancer &&
                           tai_squad_order_of(seat->member.squad) == TAI_SQUAD_ATTACK &&
                           !(seat->role == TAI_ROLE_DEFEND && tai_targets_least_defended(ai));
    const char *hindrance =
        seat->role == TAI_ROLE_FOLLOW ? ", but no human is here" : ", but nothing needs it";
    TAI_SEAT_EXPLAIN(seat, "the %s says %s%s",
                     seat->profile.role != TAI_ROLE_ANY ? "roster" : "order list",
                     words[seat->role], fell_back ? hindrance : "");
}

static tai_role next_role(tai_team_ai *ai, const tai_seat *seat)
{
    if (seat->profile.role != TAI_ROLE_ANY) {
        return seat->profile.role;
    }
    const bool own_list = ai->settings.order_count > 0;
    const int count = own_list ? ai->settings.order_count : TAI_MODE_ORDERS;
    const int entry = ai->order_offset % count;
    ai->order_offset = entry + 1;
    if (!own_list && entry == 0 && ai->human_count == 0 &&
        ai->world->mode->choices->first_goes_freelance) {
        return TAI_ROLE_FREELANCE;
    }
    return own_list ? ai->settings.orders[entry] : ai->world->mode->orders[entry];
}

static void end_order(tai_seat *seat)
{
    seat->order = (tai_standing_order){0};
    seat->cause = TAI_CAUSE_NONE;
    seat->member.holding = false;
    seat->member.named_leader = NULL;
    seat->member.named_objective = NULL;
    seat->member.bot.zeal = 0.0F;
}

void tai_assign_recruit(tai_team_ai *ai, tai_seat *seat)
{
    tai_seat **link = &ai->seats;
    while (*link) {
        link = &(*link)->next;
    }
    *link = seat;
    ai->bot_count++;
    seat->role = next_role(ai, seat);
    place_by_role(ai, seat, human_to_follow(ai));
}

void tai_assign_discharge(tai_team_ai *ai, tai_seat *seat)
{
    tai_seat **link = &ai->seats;
    while (*link != seat) {
        link = &(*link)->next;
    }
    *link = seat->next;
    seat->next = NULL;
    ai->bot_count--;
    end_order(seat);
    tai_team_ai_take_out(ai, &seat->member);
}

/* A named objective lapses when it leaves play or changes hands, unless it is one to hold.
 * One that is a player only waits for that player's next life. */
static tai_objective *named_objective(const tai_team_ai *ai, tai_standing_order *order)
{
    const tai_objective *named = order->objective;
    if (named && named->disabled && tai_scene_player(&ai->world->field.scene, named->player)) {
        return NULL;
    }
    if (named && named->kind != TAI_OBJECTIVE_HOLD &&
        (named->disabled || (named->owner == ai->team) != (order->role == TAI_ROLE_DEFEND))) {
        order->objective = NULL;
    }
    return order->objective;
}

static void obey(tai_team_ai *ai, tai_seat *seat)
{
    tai_objective *objective = named_objective(ai, &seat->order);
    /* Not simply put on defence: those defenders can be freelancers, who leave with the score. */
    if (!objective && seat->order.role == TAI_ROLE_DEFEND) {
        objective = tai_targets_least_defended(ai);
    }
    if (!objective && seat->order.role == TAI_ROLE_ATTACK && ai->world->mode->choices->by_side) {
        objective = tai_targets_least_defended(ai); /* the sides have changed since the order */
    }
    if (objective) {
        tai_team_ai_put_on_objective(ai, &seat->member, objective);
    } else {
        place(ai, &seat->member, seat->order.role, seat->order.giver);
    }
}

void tai_assign_command(tai_team_ai *ai, tai_seat *seat, const tai_command *command)
{
    tai_member *member = &seat->member;
    if (command->role == TAI_ROLE_DEFEND && !tai_targets_least_defended(ai)) {
        return;
    }
    seat->order = (tai_standing_order){command->giver, command->role, command->objective};
    member->holding = command->hold;
    member->hold_spot = command->spot;
    member->named_leader = command->leader;
    member->named_objective = command->objective;
    member->hold_facing = tai_unit(command->giver->facing);
    member->bot.zeal = command->role == TAI_ROLE_FOLLOW ? 1.0F : 0.0F;
    obey(ai, seat);
    TAI_SEAT_EXPLAIN(seat, "%s gave the order", command->giver->name);
    tai_member_rethink(member);
}

void tai_assign_uphold_orders(tai_team_ai *ai)
{
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const tai_squad *squad = seat->member.squad;
        const tai_objective *named = named_objective(ai, &seat->order);
        if ((named && named != squad->objective) ||
            (seat->order.role == TAI_ROLE_DEFEND && squad->freelancer)) {
            obey(ai, seat);
        }
    }
}

void tai_assign_dismiss(tai_team_ai *ai, tai_seat *seat)
{
    end_order(seat);
    place_by_role(ai, seat, NULL);
    if (seat->role == TAI_ROLE_FOLLOW) {
        TAI_SEAT_EXPLAIN(seat, "%s", "dismissed from following");
    }
}

void tai_assign_human_joined(tai_team_ai *ai, const tai_player *human)
{
    if (++ai->human_count > 1) {
        return;
    }
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (seat->role == TAI_ROLE_FOLLOW) {
            place_by_role(ai, seat, human);
        }
    }
}

void tai_assign_human_left(tai_team_ai *ai, const tai_player *human)
{
    ai->human_count--;
    tai_squad *squad = tai_team_ai_squad_led_by(ai, human);
    if (squad) {
        squad->leader = squad->members->bot.body;
        tai_squad_set_objective(squad, tai_targets_to_attack(ai));
    }
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const bool was_led = seat->member.squad == squad;
        if (was_led) {
            TAI_SEAT_EXPLAIN(seat, "%s, who led the squad, has left", human->name);
        }
        const bool released = seat->order.giver ? seat->order.giver == human : was_led;
        const bool stays_on = was_led && seat->profile.role == TAI_ROLE_ANY;
        if (released) {
            end_order(seat);
        }
        if (released && !stays_on) {
            place_by_role(ai, seat, human_to_follow(ai));
        }
    }
}

void tai_assign_leader_left(tai_team_ai *ai, const tai_player *leader)
{
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (seat->member.named_leader == leader) {
            tai_assign_dismiss(ai, seat);
        }
    }
}

/* A new map makes a hold a follow, and nobody can follow someone outside the game. */
static bool follows_nobody(const tai_seat *seat)
{
    return seat->order.giver && !seat->order.giver->present &&
           seat->order.role == TAI_ROLE_FOLLOW && !seat->member.holding &&
           !seat->member.named_leader;
}

void tai_assign_redeal(tai_team_ai *ai)
{
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        if (follows_nobody(seat)) {
            end_order(seat);
        }
        tai_team_ai_take_out(ai, &seat->member);
    }
    ai->order_offset = 0;
    ai->picked_objective = NULL;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        seat->role = next_role(ai, seat);
        if (seat->order.giver) {
            obey(ai, seat);
        } else {
            place_by_role(ai, seat, human_to_follow(ai));
        }
    }
}

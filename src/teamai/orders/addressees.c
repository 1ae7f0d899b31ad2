#include "teamai/orders/addressees.h"

#include "teamai/world_state.h"

/* Why a bot should be left alone, from the weakest reason to the strongest. */
typedef enum reluctance {
    FREE,
    DEAD,
    UNDER_THE_GIVERS_ORDER,
    ALREADY_DOING_IT,
    LAST_DEFENDER,
    UNDER_ANOTHERS_ORDER,
    CARRYING
} reluctance;

static bool follows(const tai_seat *seat, const tai_player *giver)
{
    return tai_member_leader(&seat->member) == giver && !seat->member.holding;
}

static bool already_does(const tai_seat *seat, const tai_player *giver, const tai_order *order)
{
    const tai_squad *squad = seat->member.squad;
    const tai_squad_order role = tai_squad_order_of(squad);
    const bool same_objective = !order->objective || order->objective == squad->objective;
    switch (order->verb) {
    case TAI_VERB_FOLLOW:
        return follows(seat, order->leader ? order->leader : giver);
    case TAI_VERB_HOLD:
        return seat->member.holding;
    case TAI_VERB_ATTACK:
        return role == TAI_SQUAD_ATTACK && same_objective;
    case TAI_VERB_DEFEND:
        return role == TAI_SQUAD_DEFEND && same_objective;
    default:
        return role == TAI_SQUAD_FREELANCE;
    }
}

static reluctance reluctance_of(const tai_seat *seat, const tai_player *giver,
                                const tai_order *order)
{
    const tai_squad *squad = seat->member.squad;
    if (tai_seat_body(seat)->carrying) {
        return CARRYING;
    }
    if (seat->order.giver && seat->order.giver != giver) {
        return UNDER_ANOTHERS_ORDER;
    }
    if (already_does(seat, giver, order)) {
        return ALREADY_DOING_IT;
    }
    if (tai_squad_order_of(squad) == TAI_SQUAD_DEFEND && squad->size == 1) {
        return LAST_DEFENDER;
    }
    if (seat->order.giver) {
        return UNDER_THE_GIVERS_ORDER;
    }
    return tai_seat_body(seat)->alive ? FREE : DEAD;
}

static float seconds_away(const tai_seat *seat, tai_place giver)
{
    const tai_bot *bot = &seat->member.bot;
    return tai_scene_estimate(bot->scene, tai_scene_place(bot->scene, bot->body->position), giver);
}

static bool mark_nearest_spare(tai_team_ai *ai, const tai_player *giver, const tai_order *order)
{
    const tai_place place = tai_scene_place(&ai->world->field.scene, giver->position);
    tai_seat *best = NULL;
    reluctance least = CARRYING;
    float least_seconds = INFINITY;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const reluctance own = reluctance_of(seat, giver, order);
        const float seconds = seconds_away(seat, place);
        if (tai_seat_body(seat) != order->leader &&
            (!best || own < least || (own == least && seconds < least_seconds))) {
            best = seat;
            least = own;
            least_seconds = seconds;
        }
    }
    if (best) {
        best->addressed = true;
    }
    return best != NULL;
}

static bool is_meant(const tai_seat *seat, const tai_player *giver, const tai_order *order)
{
    if (order->addressed) {
        return tai_order_addresses(order, seat);
    }
    switch (order->verb) {
    case TAI_VERB_STATUS:
    case TAI_VERB_HELP:
        return true;
    case TAI_VERB_HOLD:
        return follows(seat, giver);
    case TAI_VERB_DISMISS:
        return seat->order.giver == giver || seat->member.squad->leader == giver;
    default:
        return false;
    }
}

int tai_addressees_mark(tai_team_ai *ai, const tai_player *giver, const tai_order *order)
{
    int count = 0;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        seat->addressed = is_meant(seat, giver, order) && tai_seat_body(seat) != order->leader;
        count += seat->addressed ? 1 : 0;
    }
    if (count > 0 || order->addressed || order->verb == TAI_VERB_DISMISS) {
        return count;
    }
    return mark_nearest_spare(ai, giver, order) ? 1 : 0;
}

const tai_seat *tai_addressees_speaker(const tai_team_ai *ai, const tai_player *giver)
{
    const tai_seat *best = ai->seats;
    for (const tai_seat *seat = best->next; seat; seat = seat->next) {
        const bool nearer = tai_distance(tai_seat_body(seat)->position, giver->position) <
                            tai_distance(tai_seat_body(best)->position, giver->position);
        if (seat->addressed == best->addressed ? nearer : seat->addressed) {
            best = seat;
        }
    }
    return best;
}

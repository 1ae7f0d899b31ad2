#include "teamai/orders/status.h"

#include "base/text.h"

#include <string.h>

typedef enum duty { CARRYING, ATTACKING, DEFENDING, ROAMING, FOLLOWING, HOLDING, DUTY_COUNT } duty;

static const char *const DUTY_NAMES[DUTY_COUNT] = {"Carrying", "Attacking", "Defending",
                                                   "Roaming",  "Following", "Holding"};

static duty duty_of(const tai_seat *seat)
{
    static const duty by_order[] = {[TAI_SQUAD_ATTACK] = ATTACKING,
                                    [TAI_SQUAD_DEFEND] = DEFENDING,
                                    [TAI_SQUAD_FREELANCE] = ROAMING,
                                    [TAI_SQUAD_HUMAN] = FOLLOWING};
    if (tai_seat_body(seat)->carrying) {
        return CARRYING;
    }
    return seat->member.holding ? HOLDING : by_order[tai_squad_order_of(seat->member.squad)];
}

static const char *object_of(const tai_seat *seat, duty own)
{
    const tai_squad *squad = seat->member.squad;
    for (int i = 0; own == CARRYING && i < squad->field->objective_count; i++) {
        if (squad->field->objectives[i].carrier.bits == tai_seat_body(seat)->id.bits) {
            return squad->field->objectives[i].name;
        }
    }
    if (own == FOLLOWING) {
        return tai_member_leader(&seat->member)->name;
    }
    return (own == ATTACKING || own == DEFENDING) && squad->objective ? squad->objective->name
                                                                      : NULL;
}

static const char *danger_of(const tai_bot *bot)
{
    if (!bot->body->alive) {
        return ", once I respawn";
    }
    if (bot->footwork.retreating) {
        return ", but falling back";
    }
    if (bot->task.kind == TAI_TASK_RECOVER) {
        return ", after a chase";
    }
    return bot->target.visible ? ", in a fight" : "";
}

void tai_status_of_bot(const tai_seat *seat, char text[TAI_TEXT_SIZE])
{
    const duty own = duty_of(seat);
    const char *object = object_of(seat, own);
    text[0] = '\0';
    /* How far away a drafted bot was, which follows the semicolon, is no longer true. */
    const char *why = own == CARRYING ? seat->member.bot.task.why : seat->why;
    const size_t length = seat->cause != TAI_CAUSE_NONE ? strcspn(why, ";") : strlen(why);
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s%s%s (%.*s).", DUTY_NAMES[own], object ? " " : "",
                    object ? object : "", danger_of(&seat->member.bot), (int)length, why);
}

void tai_status_of_order(const tai_seat *seat, char text[TAI_TEXT_SIZE])
{
    const tai_member *member = &seat->member;
    const tai_standing_order *order = &seat->order;
    text[0] = '\0';
    if (!order->giver) {
        return;
    }
    if (member->holding) {
        const tai_vec3 spot = member->hold_spot;
        const tai_space space = member->bot.scene->space;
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
    for (int which = 0; which < DUTY_COUNT; which++) {
        char names[TAI_TEXT_SIZE] = "";
        int count = 0;
        for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
            if (seat->addressed && duty_of(seat) == (duty)which) {
                tai_text_append(names, sizeof names, "%s%s", count++ > 0 ? ", " : "",
                                tai_seat_body(seat)->name);
            }
        }
        if (count == 0) {
            continue;
        }
        tai_text_append(text, size, "%s%s: ", text[0] != '\0' ? " " : "", DUTY_NAMES[which]);
        if (by_name) {
            tai_text_append(text, size, "%s.", names);
        } else {
            tai_text_append(text, size, "%d.", count);
        }
    }
}

void tai_status_of_addressed(const tai_team_ai *ai, char text[TAI_TEXT_SIZE])
{
    char by_name[2 * TAI_TEXT_SIZE];
    summarise(ai, true, by_name, sizeof by_name);
    summarise(ai, strlen(by_name) < TAI_TEXT_SIZE, text, TAI_TEXT_SIZE);
}

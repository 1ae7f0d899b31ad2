#include "hosts/teeworlds/net/view.h"

#include <math.h>
#include <string.h>

enum {
    PROJECTILE = 2,
    PICKUP = 4,
    FLAG = 5,
    MATCH = 6,
    SCORES = 7,
    CARRIERS = 8,
    CHARACTER = 10,
    DAMAGE = 22
};
enum { WARM_UP = 1, ROUND_OVER = 4, MATCH_OVER = 8, PAUSED = 16 };
enum { CHARACTER_FIELDS = 22, DAMAGE_VICTIM = 2, DAMAGE_IS_OWN = 6 };
enum { REACH_X = 1000, REACH_Y = 800, REACH = 1100 };

_Static_assert(sizeof(tw_character) == CHARACTER_FIELDS * sizeof(int32_t),
               "a character is copied straight from its item");

static bool is_client(int32_t id)
{
    return id >= 0 && id < TW_MAX_CLIENTS;
}

static void read_character(tw_view *view, int client, const int32_t *fields)
{
    tw_character *character = &view->characters[client];
    memcpy(character, fields, sizeof *character);
    view->seen[client] = true;
    if (character->weapon < 0 || character->weapon >= TW_WEAPON_COUNT) {
        character->weapon = TW_HAMMER;
    }
}

static void read_carriers(tw_view *view, const int32_t *fields)
{
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        if (is_client(fields[team]) || fields[team] == TW_FLAG_DROPPED) {
            view->flags[team].carrier = fields[team];
        }
    }
}

static void read_item(tw_view *view, const tw_item *item, const int32_t *fields)
{
    switch (item->type) {
    case PROJECTILE:
        if (view->grenade_count < TW_VIEW_MAX_GRENADES) {
            view->grenade_count += tw_read_grenade(fields, &view->grenades[view->grenade_count]);
        }
        break;
    case PICKUP:
        if (view->pickup_count < TW_VIEW_MAX_PICKUPS) {
            view->pickups[view->pickup_count++] = (tw_point){fields[0], fields[1]};
        }
        break;
    case FLAG:
        if (fields[2] == TW_RED || fields[2] == TW_BLUE) {
            view->flags[fields[2]].seen = true;
            view->flags[fields[2]].position = (tw_point){fields[0], fields[1]};
        }
        break;
    case MATCH:
        view->scoreboard.start_tick = fields[0];
        view->scoreboard.warm_up = (fields[1] & WARM_UP) != 0;
        view->scoreboard.paused = (fields[1] & (ROUND_OVER | MATCH_OVER | PAUSED)) != 0;
        break;
    case SCORES:
        memcpy(view->scoreboard.scores, fields, sizeof view->scoreboard.scores);
        break;
    case CARRIERS:
        read_carriers(view, fields);
        break;
    case CHARACTER:
        if (is_client(item->id)) {
            read_character(view, item->id, fields);
        }
        break;
    case DAMAGE:
        if (is_client(fields[DAMAGE_VICTIM]) && fields[DAMAGE_IS_OWN] == 0) {
            view->hurt[fields[DAMAGE_VICTIM]] = true;
        }
        break;
    default:
        break;
    }
}

void tw_view_read(tw_view *view, const tw_snapshot *snapshot)
{
    memset(view, 0, offsetof(tw_view, characters));
    view->tick = snapshot->tick;
    view->flags[TW_RED].carrier = view->flags[TW_BLUE].carrier = TW_FLAG_AT_HOME;
    for (size_t i = 0; i < snapshot->item_count; i++) {
        const tw_item *item = &snapshot->items[i];
        read_item(view, item, &snapshot->fields[item->first_field]);
    }
}

bool tw_view_reaches(float dx, float dy)
{
    return fabsf(dx) <= REACH_X && fabsf(dy) <= REACH_Y && dx * dx + dy * dy <= REACH * REACH;
}

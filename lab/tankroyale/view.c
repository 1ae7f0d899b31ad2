#include "lab/tankroyale/view.h"

#include "base/utf8.h"
#include "hosts/tankroyale/api/wire.h"
#include "hosts/tankroyale/team/warning.h"

#include <stdio.h>
#include <string.h>

const tr_tank *tr_view_tank(const tr_view *view, int id)
{
    for (int i = 0; i < view->tank_count; i++) {
        if (view->tanks[i].id == id) {
            return &view->tanks[i];
        }
    }
    return NULL;
}

void tr_view_warnings(const tr_view *view, rig_listener listener)
{
    for (int i = 0; i < view->warnings.count; i++) {
        listener.warn(listener.user, view->warnings.texts[i]);
    }
}

static void collect_warnings(tr_view *view, const char *console)
{
    while ((console = strstr(console, TANK_WARNING_PREFIX)) != NULL) {
        console += strlen(TANK_WARNING_PREFIX);
        char warning[TAI_MESSAGE_SIZE];
        (void)snprintf(warning, sizeof warning, "%.*s", (int)strcspn(console, "\n"), console);
        tai_utf8_make_printable(warning);
        (void)rig_warnings_add(&view->warnings, warning);
    }
}

static const cJSON *find_state(const cJSON *tick, int id)
{
    const cJSON *state = NULL;
    cJSON_ArrayForEach(state, trb_wire_item(tick, "botStates"))
    {
        if (trb_wire_int(state, "id") == id) {
            break;
        }
    }
    return state;
}

static void update_tank(tr_view *view, tr_tank *tank)
{
    const cJSON *state = find_state(view->tick, tank->id);
    if (state != NULL) {
        tank->state = trb_wire_state(state);
        tank->state.round = view->round;
        tank->state.turn = view->turn;
    }
    tank->alive = state != NULL && tank->state.energy >= 0;
    tank->out = trb_wire_text(state, "stdOut");
    tank->err = trb_wire_text(state, "stdErr");
    tank->drawing = trb_wire_text(state, "debugGraphics");
    view->sides[tank->side].tank_turns += tank->alive;
    collect_warnings(view, tank->err);
}

static void count_event(tr_view *view, const cJSON *event)
{
    const tr_tank *shooter =
        tr_view_tank(view, trb_wire_int(trb_wire_item(event, "bullet"), "ownerId"));
    const tr_tank *victim = tr_view_tank(view, trb_wire_int(event, "victimId"));
    if (shooter != NULL && trb_wire_is(event, "BulletFiredEvent")) {
        view->sides[shooter->side].shots++;
    } else if (shooter != NULL && victim != NULL && trb_wire_is(event, "BulletHitBotEvent")) {
        tr_tally *tally = &view->sides[shooter->side];
        const bool friendly = shooter->side == victim->side;
        tally->hits += !friendly;
        *(friendly ? &tally->friendly_damage : &tally->damage) += trb_wire_number(event, "damage");
    } else if (victim != NULL && trb_wire_is(event, "BotHitWallEvent")) {
        view->sides[victim->side].wall_hits++;
    }
}

void tr_view_take_tick(tr_view *view, const cJSON *tick)
{
    view->tick = tick;
    view->round = trb_wire_int(tick, "roundNumber");
    view->turn = trb_wire_int(tick, "turnNumber");
    view->turns++;
    for (int i = 0; i < view->tank_count; i++) {
        update_tank(view, &view->tanks[i]);
    }
    const cJSON *event = NULL;
    cJSON_ArrayForEach(event, trb_wire_item(tick, "events"))
    {
        count_event(view, event);
    }
}

/* The server's own first places go by the score of single tanks. */
void tr_view_end_round(tr_view *view)
{
    bool left[TR_SIDES] = {false};
    for (const tr_tank *tank = view->tanks; tank < view->tanks + view->tank_count; tank++) {
        left[tank->side] |= tank->alive;
        view->sides[tank->side].survivors += tank->alive;
        view->sides[tank->side].deaths += !tank->alive;
    }
    view->rounds_played++;
    if (left[0] == left[1]) {
        view->draws++;
    } else {
        view->sides[left[0] ? 0 : 1].wins++;
    }
}

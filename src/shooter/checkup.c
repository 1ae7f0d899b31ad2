#include "shooter/checkup.h"

#include <string.h>

enum { SETTLED_MS = 5000, TIMELESS_STEPS = 1000 };

static bool has_flag_to_take(const tai_world *world, tai_team team)
{
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    for (int slot = 0;
         tai_objective_recall(world, tai_objective_in_slot(world, slot), &def, &facts) == TAI_OK;
         slot++) {
        if (def.kind == TAI_OBJECTIVE_CARRY && def.owner != team) {
            return true;
        }
    }
    return false;
}

static bool has_described(const tai_armoury *armoury, uint32_t carried)
{
    bool found = false;
    for (int i = 0; i < armoury->count; i++) {
        found |= (carried >> i & 1U) != 0 && armoury->weapons[i].max_range > 0.0F;
    }
    return found;
}

static void check_bot(const tai_controller *controller, int slot)
{
    const tai_level *level = controller->level;
    const tai_team team = controller->slots->players[slot].team;
    const uint32_t carried = controller->pawns[slot].body.carried;
    const char *mode = NULL;
    tai_world_recall_map(level->world, NULL, &mode);
    if (carried != 0 && !has_described(controller->armoury, carried) &&
        tai_admin_is_news(level->admin, "weapons")) {
        tai_admin_tell(level->admin,
                       "warning: bots cannot fire: no weapon that they carry has been described");
    }
    if (strcmp(mode, "ctf") == 0 && !has_flag_to_take(level->world, team) &&
        tai_admin_is_news(level->admin, "flags")) {
        tai_admin_tell(
            level->admin,
            "warning: the %s team has no flag to take: none was added, or it is reported "
            "as the owner of all",
            tai_team_colour(team));
    }
}

static bool is_living_bot(const tai_controller *controller, int slot)
{
    return controller->slots->players[slot].is_bot && controller->pawns[slot].body.alive;
}

void tai_checkup_step(tai_checkup *checkup, const tai_controller *controller, uint32_t elapsed_ms)
{
    const tai_level *level = controller->level;
    if (checkup->done || level->nav == NULL) {
        return;
    }
    checkup->timed |= elapsed_ms > 0;
    if (!checkup->timed && ++checkup->steps == TIMELESS_STEPS) {
        tai_admin_tell(level->admin,
                       "warning: %d steps have taken no time; a step is in milliseconds",
                       TIMELESS_STEPS);
    }
    bool playing = false;
    for (int slot = 0; slot < controller->slots->count; slot++) {
        playing |= is_living_bot(controller, slot);
    }
    checkup->played_ms += playing ? elapsed_ms : 0;
    checkup->done = checkup->played_ms >= SETTLED_MS;
    if (checkup->done && !level->has_spawn) {
        tai_admin_tell(level->admin,
                       "warning: the map has no spawn point for its survey to start from");
    }
    for (int slot = 0; checkup->done && slot < controller->slots->count; slot++) {
        if (is_living_bot(controller, slot)) {
            check_bot(controller, slot);
        }
    }
}

#include "hosts/quake2/flags.h"

#include "hosts/quake2/entity_text.h"
#include "hosts/quake2/host.h"

#include <string.h>

static const float BASE_RADIUS = 400.0F;

static bool has_class(const char *entities, const char *class)
{
    char name[TAI_NAME_SIZE];
    for (q2_entity_keys entity; q2_entity_next(&entities, &entity);) {
        if (q2_entity_string(entity, "classname", name, sizeof name) && strcmp(name, class) == 0) {
            return true;
        }
    }
    return false;
}

bool q2_flags_expected(const q2_host *host, const char *entities)
{
    const q2_side *sides = host->mod->sides;
    return sides[0].flag_class != NULL && has_class(entities, sides[0].flag_class) &&
           has_class(entities, sides[1].flag_class);
}

/* Wherever the side's flag lies, or NULL. */
static const q2_edict *lying(const q2_host *host, int side)
{
    for (int number = host->slot_count + 1; number < host->game->edict_count; number++) {
        const q2_edict *entity = q2_edict_at(host->game, number);
        if (q2_is_on_offer(entity) && strcmp(q2_catalogue_model_of(&host->level.catalogue, entity),
                                             host->mod->sides[side].flag_model) == 0) {
            return entity;
        }
    }
    return NULL;
}

void q2_flags_find(q2_host *host)
{
    for (int side = 0; side < Q2_SIDES && host->level.has_flags; side++) {
        q2_flag *flag = &host->level.flags[side];
        const char *name = host->mod->sides[side].flag_name;
        flag->home = lying(host, side);
        if (flag->home == NULL) {
            plugin_note(host->plugin, "the game did not place the %s; bots fight instead", name);
            continue;
        }
        const tai_objective_def def = {.size = sizeof def,
                                       .name = name,
                                       .kind = TAI_OBJECTIVE_CARRY,
                                       .owner = (tai_team)side,
                                       .position = flag->home->state.origin,
                                       .radius = BASE_RADIUS};
        (void)tai_objective_add(q2_world(host), &def, &flag->id, NULL);
    }
}

/* False in the frame after a human takes it, when it is nowhere. */
static bool locate(const q2_host *host, int side, tai_objective_facts *facts)
{
    if (q2_is_on_offer(host->level.flags[side].home)) {
        facts->state = TAI_AT_HOME;
        return true;
    }
    for (int slot = 0; slot < host->slot_count; slot++) {
        const q2_entity_state *player = &q2_player(host, slot)->state;
        if (host->slots[slot].alive && (player->effects & host->mod->sides[side].carrier_effect)) {
            facts->state = TAI_CARRIED;
            facts->carrier = q2_seat(host, slot)->id;
            facts->position = player->origin;
            return true;
        }
    }
    const q2_edict *dropped = lying(host, side);
    if (dropped != NULL) {
        facts->state = TAI_DROPPED;
        facts->position = dropped->state.origin;
    }
    return dropped != NULL;
}

void q2_flags_report(q2_host *host)
{
    for (int side = 0; side < Q2_SIDES; side++) {
        const q2_flag *flag = &host->level.flags[side];
        tai_objective_facts facts = {.size = sizeof facts, .owner = (tai_team)side};
        if (flag->home != NULL && locate(host, side, &facts)) {
            (void)tai_objective_report(q2_world(host), flag->id, &facts);
        }
    }
}

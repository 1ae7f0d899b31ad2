#include "hosts/halflife/things.h"

#include <strings.h>

static const float LONGEST_BEAM = 2048.0F;
static const float CLOUD_RISE = 60.0F; /* of its middle, above the grenade */

static bool still_is_one(const hl_things *things, const hl_thing *thing)
{
    const hl_host *host = things->host;
    return !thing->entity->free && strcasecmp(hl_text(&host->server, thing->entity->v.model),
                                              host->profile.weapons[thing->weapon].model.text) == 0;
}

void hl_things_note_model(hl_things *things, const hl_edict *entity, const char *model, int mover)
{
    const hl_weapon *weapons = things->host->profile.weapons;
    for (int i = 0; i < things->count; i++) {
        if (things->list[i].entity == entity) {
            things->list[i] = things->list[--things->count];
        }
    }
    for (int i = 0;
         model != NULL && weapons[i].subject.text[0] != '\0' && things->count < HL_MAX_THINGS;
         i++) {
        if (weapons[i].model.text[0] != '\0' && strcasecmp(weapons[i].model.text, model) == 0) {
            things->list[things->count++] =
                (hl_thing){entity, i, mover, .born_ms = hl_now_ms(things->host)};
            return;
        }
    }
}

/* A model's pitch is the reverse of a view's. */
static tai_vec3 end_of_beam(const hl_server *server, const hl_edict *mine)
{
    const tai_vec3 way = tai_view_direction((tai_view){-mine->v.angles.pitch, mine->v.angles.yaw});
    const tai_vec3 far = tai_add(mine->v.origin, tai_scale(way, LONGEST_BEAM));
    hl_trace beam;
    server->engine.trace_line(&mine->v.origin, &far, HL_IGNORE_BODIES, mine, &beam);
    return beam.end;
}

static void describe_live(const hl_host *host, hl_thing *thing, tai_thing_facts *facts)
{
    const tai_weapon_def *def = &host->profile.weapons[thing->weapon].def;
    const hl_vars *v = &thing->entity->v;
    facts->position = tai_raised(v->origin, 1.0F);
    if (def->grenade == TAI_GRENADE_SMOKE && !thing->smoking && (v->flags & HL_FL_ON_GROUND) &&
        (float)(hl_now_ms(host) - thing->born_ms) > 1000.0F * def->fuse_s) {
        thing->smoking = true;
        thing->cloud = tai_raised(v->origin, CLOUD_RISE);
    }
    if (thing->smoking) {
        facts->kind = TAI_THING_SMOKE;
        facts->position = thing->cloud;
    } else if (def->grenade == TAI_GRENADE_MINE) {
        facts->kind = TAI_THING_MINE;
        facts->end = end_of_beam(&host->server, thing->entity);
    }
}

static void report(const hl_host *host, hl_thing *thing, bool live_ones)
{
    const hl_weapon *weapon = &host->profile.weapons[thing->weapon];
    const hl_vars *v = &thing->entity->v;
    const bool live = hl_is_a(&host->server, thing->entity, weapon->thrown_class.text);
    if (live != live_ones || (v->effects & HL_EF_NO_DRAW) || v->move_type == HL_MOVE_FOLLOW ||
        (!live && (weapon->def.grenade != TAI_NO_GRENADE || !(v->flags & HL_FL_ON_GROUND)))) {
        return;
    }
    thing->owner =
        hl_slot_of(host, v->owner) != TAI_NO_SLOT ? hl_slot_of(host, v->owner) : thing->owner;
    tai_thing_facts facts = {.size = sizeof facts,
                             .kind = live ? TAI_THING_GRENADE : TAI_THING_WEAPON,
                             .position = tai_raised(v->origin, HL_STANDING_HALF),
                             .weapon = thing->weapon,
                             .team = hl_slot_info(host, thing->owner)->team,
                             .owner = hl_slot_info(host, thing->owner)->id};
    if (live) {
        describe_live(host, thing, &facts);
    }
    (void)tai_thing_report(tai_shooter_world(host->shooter), &facts);
}

void hl_things_report(hl_things *things)
{
    for (int i = things->count - 1; i >= 0; i--) {
        if (still_is_one(things, &things->list[i])) {
            report(things->host, &things->list[i], true);
        } else {
            things->list[i] = things->list[--things->count];
        }
    }
    for (int i = 0; i < things->count; i++) {
        report(things->host, &things->list[i], false);
    }
}

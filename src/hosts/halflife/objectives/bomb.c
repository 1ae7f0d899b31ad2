/* A bomb round. The bomb is a gun in its carrier's pack, and elsewhere an entity of some model. */
#include "hosts/halflife/host.h"

enum { LOOK_GAP_MS = 100 };

static void begin(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    const tai_objective_def def = {.size = sizeof def,
                                   .name = "bomb",
                                   .kind = TAI_OBJECTIVE_CARRY,
                                   .owner = TAI_TEAM_NONE,
                                   .position = objectives->list[0].position};
    (void)tai_objective_add(hl_world(host), &def, &objectives->bomb, NULL);
}

static const hl_edict *showing(const hl_server *server, const hl_word *model)
{
    hl_edict *entity = NULL;
    do {
        entity = hl_find(server, entity, "model", model->text);
    } while (entity != NULL &&
             ((entity->v.effects & HL_EF_NO_DRAW) || (entity->v.flags & HL_FL_REMOVED)));
    return entity;
}

/* A planter with no other weapon keeps the gun, but empty. */
static bool has_bomb(const hl_host *host, int slot)
{
    const hl_slot *holder = &host->slots[slot];
    const int ammo = host->arsenal.guns[host->arsenal.bomb].ammo[0];
    return holder->alive && (hl_guns_of(host, slot) >> host->arsenal.bomb & 1U) != 0 &&
           (ammo < 0 || holder->pack.ammo[ammo] > 0);
}

static void report_bomb(hl_host *host)
{
    tai_objective_facts facts = {.size = sizeof facts, .owner = TAI_TEAM_NONE, .disabled = true};
    for (int slot = 0; slot < host->slot_count; slot++) {
        if (has_bomb(host, slot)) {
            facts.state = TAI_CARRIED;
            facts.carrier = hl_seat(host, slot)->id;
            facts.position = hl_centre_of(hl_player(host, slot));
        }
    }
    const hl_edict *dropped =
        facts.state != TAI_CARRIED ? showing(&host->server, &host->profile.mod.dropped_bomb) : NULL;
    if (dropped != NULL) {
        facts.state = TAI_DROPPED;
        facts.position = hl_standing_at(&host->server, dropped->v.origin);
    }
    facts.disabled = facts.state == TAI_AT_HOME || host->level.objectives.planted != NULL;
    (void)tai_objective_report(hl_world(host), host->level.objectives.bomb, &facts);
}

static void report(hl_host *host)
{
    hl_objectives *objectives = &host->level.objectives;
    if (!hl_every(host, LOOK_GAP_MS) && !host->level.new_round) {
        return;
    }
    const hl_edict *planted = showing(&host->server, &host->profile.mod.planted_bomb);
    const hl_objective *mined =
        planted ? hl_objective_nearest(objectives, HL_ROLE_SITE, planted->v.origin) : NULL;
    objectives->planted = planted;
    report_bomb(host);
    for (int i = 0; i < objectives->count; i++) {
        const hl_objective *site = &objectives->list[i];
        tai_objective_facts facts = {
            .size = sizeof facts, .owner = site->owner, .disabled = mined != NULL && mined != site};
        if (mined == site) {
            facts.owner = hl_opponent_of(site->owner);
            facts.state = TAI_DROPPED;
            facts.position = hl_standing_at(&host->server, planted->v.origin);
        }
        (void)tai_objective_report(hl_world(host), site->id, &facts);
    }
}

static hl_task task(hl_host *host, int slot)
{
    if (!has_bomb(host, slot)) {
        return (hl_task){host->level.objectives.planted, HL_IN_USE};
    }
    const bool drawn =
        hl_hands_draw(host, slot, host->arsenal.bomb, host->profile.mod.bomb_weapon.text);
    return (hl_task){hl_player(host, slot), drawn ? HL_IN_ATTACK : 0};
}

const hl_contest hl_contest_bomb = {
    .mode = "bomb", .needs = HL_ROLE_SITE, .begin = begin, .report = report, .task = task};

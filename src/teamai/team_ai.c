#include "teamai/team_ai.h"

#include "teamai/misfits.h"
#include "teamai/targets.h"
#include "teamai/world_state.h"

enum { REACTION_GAP_MS = 500 };

static void reassess_if_due(tai_team_ai *ai, tai_intel *intel, tai_time now)
{
    const bool timer = now >= ai->reassess_at;
    if (timer) {
        ai->reassess_at =
            now + ai->settings.reassess_ms - (now - ai->reassess_at) % ai->settings.reassess_ms;
    }
    if (timer ||
        (intel->news && now >= ai->react_at && tai_team_ai_uses(ai, TAI_TECHNIQUE_EVENTS))) {
        ai->strategy->reassess(ai);
        ai->react_at = now + REACTION_GAP_MS;
        intel->news = false;
    }
}

void tai_team_ai_step(tai_team_ai *ai, tai_time elapsed_ms)
{
    tai_misfits_report(ai);
    tai_battlefield *field = &ai->world->field;
    tai_intel_age(&field->intel[ai->team], &field->scene);
    reassess_if_due(ai, &field->intel[ai->team], field->scene.now);
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        tai_member_step(&seat->member, elapsed_ms);
    }
}

tai_squad *tai_team_ai_squad_led_by(const tai_team_ai *ai, const tai_player *leader)
{
    tai_squad *squad = ai->squads;
    while (squad && squad->leader != leader) {
        squad = squad->next;
    }
    return squad;
}

static void disband(tai_team_ai *ai, tai_squad *squad)
{
    tai_squad **link = &ai->squads;
    while (*link != squad) {
        link = &(*link)->next;
    }
    *link = squad->next;
    ai->attack_squad = ai->attack_squad == squad ? NULL : ai->attack_squad;
    ai->freelance_squad = ai->freelance_squad == squad ? NULL : ai->freelance_squad;
    tai_squad_set_objective(squad, NULL);
    *squad = (tai_squad){.id = squad->id};
}

void tai_team_ai_take_out(tai_team_ai *ai, tai_member *member)
{
    tai_squad *squad = member->squad;
    ai->world->field.intel[ai->team].news = true;
    if (squad) {
        tai_squad_remove(squad, member);
        if (squad->size == 0) {
            disband(ai, squad);
        }
    }
}

static void join(tai_team_ai *ai, tai_member *member, tai_squad *squad)
{
    if (member->squad != squad) {
        tai_team_ai_take_out(ai, member);
        tai_squad_add(squad, member);
    }
}

/* The pool has a slot per player, and the founder leaves its old squad first, so one is free.
 * Slots are taken in turn, so that none runs out of ids long before the rest. */
static tai_squad *found(tai_team_ai *ai, tai_member *founder, const tai_player *leader,
                        tai_objective *objective)
{
    tai_team_ai_take_out(ai, founder);
    tai_world *world = ai->world;
    do {
        world->newest_squad = (world->newest_squad + 1) % world->max_players;
    } while (world->squads[world->newest_squad].field);
    const int slot = world->newest_squad;
    tai_squad *squad = &world->squads[slot];
    *squad = (tai_squad){.id = {tai_id_after(world->field.scene.player_mask, squad->id.bits, slot)},
                         .field = &world->field,
                         .team = ai->team,
                         .next = ai->squads,
                         .leader = leader};
    ai->squads = squad;
    tai_squad_add(squad, founder);
    tai_squad_set_objective(squad, objective);
    return squad;
}

static bool has_room(const tai_team_ai *ai, const tai_squad *squad, const tai_member *member)
{
    const int cap =
        ai->strategy->squad_cap > 0 ? ai->strategy->squad_cap : ai->world->mode->squad_cap;
    return squad && (member->squad == squad || squad->size < cap);
}

void tai_team_ai_put_on_offence(tai_team_ai *ai, tai_member *member)
{
    if (has_room(ai, ai->attack_squad, member)) {
        join(ai, member, ai->attack_squad);
    } else {
        ai->attack_squad = found(ai, member, member->bot.body, tai_targets_to_attack(ai));
    }
}

void tai_team_ai_put_on_freelance(tai_team_ai *ai, tai_member *member)
{
    if (has_room(ai, ai->freelance_squad, member)) {
        join(ai, member, ai->freelance_squad);
    } else {
        ai->freelance_squad = found(ai, member, member->bot.body, tai_targets_to_attack(ai));
        ai->freelance_squad->freelancer = true;
    }
}

bool tai_team_ai_put_on_defence(tai_team_ai *ai, tai_member *member)
{
    tai_objective *objective = tai_targets_least_defended(ai);
    if (objective && objective->owner != ai->team) {
        tai_team_ai_put_on_objective(ai, member, objective);
    } else if (objective && objective->defenders) {
        join(ai, member, objective->defenders);
    } else if (objective) {
        found(ai, member, member->bot.body, objective);
    }
    return objective != NULL;
}

void tai_team_ai_put_on_objective(tai_team_ai *ai, tai_member *member, tai_objective *objective)
{
    const bool ours = objective->owner == ai->team;
    tai_squad *squad = ai->squads;
    while (squad && (squad->objective != objective || squad->freelancer ||
                     !(ours || has_room(ai, squad, member)))) {
        squad = squad->next;
    }
    if (squad) {
        join(ai, member, squad);
    } else {
        squad = found(ai, member, member->bot.body, objective);
    }
    if (ours) {
        objective->defenders = squad;
    }
}

void tai_team_ai_put_under(tai_team_ai *ai, tai_member *member, const tai_player *human)
{
    tai_squad *squad = tai_team_ai_squad_led_by(ai, human);
    if (squad) {
        join(ai, member, squad);
    } else {
        found(ai, member, human, NULL);
    }
}

void tai_team_ai_merge(tai_team_ai *ai, tai_squad *squad, tai_squad *into)
{
    for (int left = squad->size; left > 0; left--) {
        join(ai, squad->members, into);
    }
}

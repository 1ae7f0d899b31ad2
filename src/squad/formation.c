#include "squad/formation.h"

#include "base/chance.h"
#include "squad/tasks.h"

/* In rule units, at company scale. */
static const float INNER_RING = 180.0F;
static const float OUTER_RING = 500.0F;
static const float CLOSE_ENOUGH = 750.0F;
static const float CENTRE_DRIFT = 150.0F;

static const float WALKING_SHARE = 0.4F; /* of running speed */
static const float KEEP_UP_S = 0.3F;

/* Sixteen slots on a spiral out from the inner ring, each 135 degrees on from the last. */
static tai_place slot_place(const tai_scene *scene, tai_place centre, tai_vec3 front, int slot)
{
    const float ring = INNER_RING + (OUTER_RING - INNER_RING) * (float)slot / TAI_FORMATION_SLOTS;
    const float angle = (float)(slot * 3 % 8 - 4) * TAI_PI / 4.0F;
    const tai_vec3 way = scene->space == TAI_SPACE_SIDE_ON
                             ? tai_vec(slot % 2 == 0 ? -1.0F : 1.0F, 0, 0)
                             : tai_turn(front, tai_scene_side(scene, front), angle);
    return tai_scene_walk(scene, centre, way, tai_company_length(scene, ring));
}

static bool is_free(const tai_member *member, int slot, tai_place place, tai_vec3 centre)
{
    const tai_scene *scene = member->bot.self.scene;
    const float elbow_room = 3.0F * scene->body_radius;
    for (const tai_member *mate = member->squad->members; mate; mate = mate->next) {
        if (mate != member && mate->agenda.slot != TAI_NO_SLOT &&
            (mate->agenda.slot == slot ||
             tai_within(mate->agenda.slot_place.position, place.position, elbow_room))) {
            return false;
        }
    }
    return !tai_within(place.position, centre, elbow_room) &&
           (place.node == TAI_NO_NODE || tai_graph_may_stop(scene->graph, place.node)) &&
           tai_sight_clear(&scene->sight, centre, place.position);
}

/* A random free slot; slots on the member's own side weigh more, to spare the leader a bump. */
static void choose_slot(tai_member *member, tai_place centre, tai_vec3 front)
{
    tai_bot *bot = &member->bot;
    tai_agenda *agenda = &member->agenda;
    const tai_vec3 own_side = tai_direction(centre.position, bot->self.body->position);
    float total = 0.0F;
    agenda->slot = TAI_FORMATION_SLOTS; /* if none is free, anywhere near will do */
    agenda->slot_place = centre;
    agenda->slot_centre = centre.position;
    for (int slot = 0; slot < TAI_FORMATION_SLOTS; slot++) {
        const tai_place place = slot_place(bot->self.scene, centre, front, slot);
        const bool near_side = tai_dot(tai_sub(place.position, centre.position), own_side) >= 0.0F;
        if (is_free(member, slot, place, centre.position) &&
            tai_random_displaces(&bot->self.random, near_side ? 1.0F : 0.05F, &total)) {
            agenda->slot = slot;
            agenda->slot_place = place;
        }
    }
}

void tai_formation_stand(tai_member *member, tai_place centre, tai_vec3 front, tai_task_kind kind,
                         const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_agenda *agenda = &member->agenda;
    if (agenda->slot == TAI_NO_SLOT ||
        !tai_within(agenda->slot_centre, centre.position,
                    tai_company_length(bot->self.scene, CENTRE_DRIFT)) ||
        tai_movement_failed(&bot->move, agenda->slot_place.position)) {
        choose_slot(member, centre, front);
    }
    tai_task_guard(member, kind, why, agenda->slot_place,
                   tai_direction(centre.position, agenda->slot_place.position));
    if (agenda->slot == TAI_FORMATION_SLOTS) {
        member->task.radius = tai_company_length(bot->self.scene, 2.0F * INNER_RING);
    }
}

static tai_vec3 front_of(const tai_member *member, const tai_player *leader)
{
    const tai_objective *objective = member->squad->objective;
    tai_vec3 way = leader->facing;
    if (objective) {
        const tai_belief player =
            tai_knowledge_belief(member->bot.self.knowledge, objective->player);
        if (player.known || objective->player.bits == 0) {
            way = tai_sub(player.known ? player.position : objective->home.position,
                          leader->position);
        }
    }
    const tai_vec3 level = tai_unit(tai_vec(way.x, way.y, 0));
    return tai_dot(level, level) > 0.0F ? level : tai_vec(1, 0, 0);
}

/* Makes for where the leader was last known, and from there on searches. */
static bool seek(tai_member *member, const tai_player *leader, tai_task_kind kind, const char *why)
{
    const tai_bot *bot = &member->bot;
    if (leader->located_at == TAI_LONG_AGO ||
        tai_within(bot->self.body->position, leader->position,
                   tai_company_length(bot->self.scene, INNER_RING))) {
        member->agenda.lost_leader = true;
    }
    if (!member->agenda.lost_leader) {
        tai_task_rush(member, kind, why, tai_scene_place(bot->self.scene, leader->position));
    }
    return !member->agenda.lost_leader;
}

static bool is_resting(const tai_scene *scene, const tai_player *leader)
{
    return !leader->alive || tai_length(leader->velocity) <= WALKING_SHARE * scene->run_speed;
}

/* Where a running leader will be soon. The farther off she is, the farther ahead that looks. */
static tai_place meeting_place(const tai_member *member, const tai_player *leader, tai_place place)
{
    const tai_agent *self = &member->bot.self;
    const tai_vec3 level = tai_vec(leader->velocity.x, leader->velocity.y, 0);
    const float gap_s =
        tai_distance(self->body->position, leader->position) / self->scene->run_speed;
    return tai_scene_walk(self->scene, place, tai_unit(level),
                          tai_length(level) * tai_min(gap_s / 3.0F, 2.0F));
}

bool tai_formation_follow(tai_member *member, const tai_player *leader, tai_task_kind kind,
                          const char *why)
{
    tai_bot *bot = &member->bot;
    const tai_scene *scene = bot->self.scene;
    if (tai_movement_failed(&bot->move, leader->position)) {
        return false;
    }
    if (leader->located_at == TAI_LONG_AGO || (leader->alive && !leader->located)) {
        return seek(member, leader, kind, why);
    }
    member->agenda.lost_leader = false;
    if (leader->is_human && !leader->alive && isfinite(member->squad->side->beliefs->respawn_s)) {
        tai_formation_stand(member, member->spawn, front_of(member, leader), kind,
                            "its leader will be back there");
        return true;
    }

    const tai_place place = tai_scene_place(scene, leader->position);
    const bool in_sight =
        tai_within(bot->self.body->position, leader->position,
                   tai_company_length(scene, CLOSE_ENOUGH)) &&
        tai_sight_clear(&scene->sight, bot->self.body->position, leader->position);
    if (in_sight && is_resting(scene, leader)) {
        tai_member_remark_once(member, TAI_REMARK_GOT_YOUR_BACK);
        tai_formation_stand(member, place, front_of(member, leader), kind, why);
        return true;
    }
    member->agenda.slot = TAI_NO_SLOT;
    tai_task_rush(member, kind, why,
                  leader->is_human && !in_sight ? meeting_place(member, leader, place) : place);
    member->task.watch = leader->facing;
    member->task.detour_s = in_sight ? TAI_HURRIED_DETOUR_S : 0.0F;
    if (leader->is_bot && kind == TAI_TASK_FOLLOW &&
        tai_agent_uses(&bot->self, TAI_TECHNIQUE_STOCKING)) {
        member->task.detour_s = TAI_DETOUR_S;
    }
    if (in_sight) {
        /* It stays behind a leader who is moving off, but does not brake for one. */
        const tai_vec3 toward = tai_direction(bot->self.body->position, leader->position);
        const float opening = tai_max(tai_dot(leader->velocity, toward), 0.0F);
        member->task.radius =
            tai_max(tai_company_length(scene, 1.5F * INNER_RING) - KEEP_UP_S * opening,
                    3.0F * scene->body_radius);
    }
    return true;
}

bool tai_formation_is_left_behind(const tai_member *member)
{
    const tai_agent *self = &member->bot.self;
    const tai_player *leader = tai_member_leader(member);
    return leader->is_human && tai_player_in_play(leader) && !is_resting(self->scene, leader) &&
           !self->body->carrying && member->errand.kind == TAI_ERRAND_NONE &&
           !tai_within(self->body->position, leader->position,
                       tai_company_length(self->scene, INNER_RING));
}

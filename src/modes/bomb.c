/* A bomb round. Getting to a site and guarding one need no rule here, before or after the bomb is
 * planted: the site then changes hands, and lies where the bomb does. */
#include "modes/mode.h"
#include "modes/work.h"
#include "squad/formation.h"
#include "squad/plan.h"
#include "squad/tasks.h"

static const float DEFUSING_REACH = 2.5F; /* body radii */

enum { COVERED_MS = 2500 };

static const float TIME_IN_HAND_S = 30.0F;

static const char LEAVING[] = "the bomb is about to go off";
static const float SAVING_S = 8.0F;      /* the most of a round that is given up to keep a gun */
static const float WINDING = 1.7F;       /* of a way out, against a straight line */
static const float LIKELY = 0.5F;        /* that an enemy is there */
static const float EXPOSURE_COST = 3.0F; /* of ending within the blast, against a longer run */

/* In choosing a site to search. */
static const float GUARDING_S = 6.0F;
static const float ENEMY_CLUE_S = 5.0F;
static const float SEARCHED_S = 1000.0F;

/* NULL once it is planted. */
static const tai_objective *loose_bomb(const tai_battlefield *field)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_CARRY && !field->objectives[i].disabled) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

/* In gunplay, whoever has just killed the carrier is still aiming there. */
static bool is_covered(const tai_member *member, const tai_objective *bomb)
{
    const tai_battlefield *field = member->squad->field;
    const tai_target *target = &member->bot.combat.target;
    return field->scene.gunplay && field->deadline_s > TIME_IN_HAND_S &&
           tai_combat_has_target(&member->bot.combat) &&
           field->scene.now - target->reported_at < COVERED_MS &&
           tai_within(target->position, tai_objective_marker(bomb, &member->bot),
                      field->scene.sight_range / 2.0F);
}

/* Its side always knows where a dropped bomb lies. */
static bool fetch(tai_member *member, const tai_objective *bomb)
{
    const tai_squad *squad = member->squad;
    const tai_vec3 position = tai_objective_marker(bomb, &member->bot);
    if (bomb->state == TAI_CARRIED || tai_squad_order_of(squad) != TAI_SQUAD_ATTACK ||
        squad->field->scene.now < bomb->notes[squad->team].left_until || is_covered(member, bomb) ||
        !tai_work_is_nearest(member, position)) {
        return false;
    }
    tai_task_rush(member, TAI_TASK_RECOVER, "the bomb is on the ground",
                  tai_scene_place(member->bot.self.scene, position));
    return true;
}

static bool plant(tai_member *member, const tai_objective *bomb, const tai_objective *site)
{
    if (bomb->carrier.bits == member->bot.self.body->id.bits) {
        tai_work_use(member, "planting the bomb", site->home, site->radius);
    } else {
        tai_formation_stand(member, site->home, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                            "securing the site for the bomb");
    }
    return true;
}

static bool defuse(tai_member *member, const tai_objective *site)
{
    const tai_scene *scene = member->bot.self.scene;
    const tai_place bomb = tai_scene_place(scene, tai_objective_marker(site, &member->bot));
    if (member->task.action == TAI_ACTION_USE || tai_work_is_nearest(member, bomb.position)) {
        tai_work_use(member, "defusing the bomb", bomb, DEFUSING_REACH * scene->body_radius);
    } else {
        tai_formation_stand(member, bomb, tai_vec(1, 0, 0), TAI_TASK_ESCORT,
                            "covering the defusal");
    }
    return true;
}

/* The clocks */

/* NULL unless the bomb is planted. */
static const tai_objective *mined_site(const tai_battlefield *field)
{
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].kind == TAI_OBJECTIVE_USE &&
            field->objectives[i].state == TAI_DROPPED) {
            return &field->objectives[i];
        }
    }
    return NULL;
}

/* The nearest region that the blast spares, or else the one that it harms least. */
static tai_place shelter_from(const tai_bot *bot, tai_vec3 bomb, float radius)
{
    const tai_scene *scene = bot->self.scene;
    tai_place best = bot->self.place;
    float least = INFINITY;
    for (int i = 0; scene->regions && i < scene->regions->count; i++) {
        const tai_place centre = tai_scene_node_place(scene, scene->regions->list[i].centre);
        const float exposure_s =
            tai_max(radius - tai_distance(centre.position, bomb), 0.0F) / scene->run_speed;
        const float cost =
            tai_scene_estimate(scene, bot->self.place, centre) + EXPOSURE_COST * exposure_s;
        if (cost < least && !tai_movement_failed(&bot->move, centre.position)) {
            least = cost;
            best = centre;
        }
    }
    return best;
}

static bool run_from_blast(tai_member *member, tai_vec3 bomb, const char *why)
{
    const tai_bot *bot = &member->bot;
    const float radius = member->squad->field->bomb.blast_radius;
    if (!tai_within(bot->self.body->position, bomb, radius)) {
        tai_task_guard(member, TAI_TASK_HIDE, why, bot->self.place,
                       tai_direction(bot->self.body->position, bomb));
        return true;
    }
    const bool running = member->task.kind == TAI_TASK_RETREAT && member->task.why == why &&
                         !tai_movement_failed(&bot->move, member->task.place.position);
    tai_task_rush(member, TAI_TASK_RETREAT, why,
                  running ? member->task.place : shelter_from(bot, bomb, radius));
    member->task.urgent = member->squad->field->deadline_s < radius / bot->self.scene->run_speed;
    return true;
}

static bool can_anyone_defuse(const tai_member *member, const tai_objective *site)
{
    const tai_battlefield *field = member->squad->field;
    const tai_knowledge *knowledge = member->squad->side->knowledge;
    const tai_vec3 bomb = tai_objective_whereabouts(site, member->squad->team);
    const float reach = 2.0F * DEFUSING_REACH * field->scene.body_radius;
    bool can = false;
    for (const tai_player *mate = NULL; (mate = tai_next_teammate(knowledge, mate)) != NULL;) {
        const float way_s = tai_distance(mate->position, bomb) / field->scene.run_speed;
        const bool at_work =
            tai_within(mate->position, bomb, reach) && tai_length(mate->velocity) == 0.0F;
        can |= tai_player_in_play(mate) &&
               (at_work || way_s + tai_bomb_defuse_s(&field->bomb, mate) < field->deadline_s);
    }
    return can;
}

/* A guard goes when it must, unless an enemy could still get there in time to defuse. */
static bool may_leave(const tai_member *member, const tai_objective *site, tai_vec3 bomb)
{
    const tai_battlefield *field = member->squad->field;
    const tai_side *side = member->squad->side;
    const float escape_s =
        WINDING * (field->bomb.blast_radius - tai_distance(member->bot.self.body->position, bomb)) /
        field->scene.run_speed;
    const float chance_s = field->deadline_s - field->bomb.tool_defuse_s;
    return side->beliefs->alive == 0 || chance_s < 0.0F ||
           (field->deadline_s < escape_s && tai_plan_enemies_near(side, site, chance_s) < LIKELY);
}

static bool heed_fuse(tai_member *member, const tai_objective *site)
{
    const tai_battlefield *field = member->squad->field;
    const bool ours = site->owner == member->squad->team;
    const tai_vec3 bomb = tai_objective_whereabouts(site, member->squad->team);
    if (!field->bomb.ticking || field->bomb.blast_radius == 0.0F ||
        member->task.action == TAI_ACTION_USE) {
        return false;
    }
    if (!ours) {
        return !can_anyone_defuse(member, site) &&
               run_from_blast(member, bomb, "it is too late to defuse");
    }
    return (member->task.why == LEAVING || may_leave(member, site, bomb)) &&
           run_from_blast(member, bomb, LEAVING);
}

/* An attacker who can no longer plant in time keeps its gun for the next round. */
static bool save_gun(tai_member *member)
{
    const tai_squad *squad = member->squad;
    const tai_bot *bot = &member->bot;
    if (!bot->self.scene->gunplay || tai_squad_order_of(squad) != TAI_SQUAD_ATTACK ||
        !squad->objective || member->task.action == TAI_ACTION_USE ||
        tai_combat_best_rating(&bot->combat) < TAI_GOOD_WEAPON ||
        squad->field->deadline_s >
            tai_objective_seconds_from(squad->objective, bot->self.scene, bot->self.place) ||
        squad->field->deadline_s > SAVING_S) {
        return false;
    }
    tai_plan_take_cover(member, "it is too late to plant", bot->self.place, 0.0F,
                        squad->objective->home.position);
    return true;
}

/* Finding a planted bomb */

/* The whole team goes to the same site: the one with enemies near it, or else the nearest. Once
 * only one is left, the team knows enough. */
static bool search(tai_member *member, const tai_objective *secret)
{
    int unsearched = 0;
    tai_battlefield *field = member->squad->field;
    const tai_side *side = member->squad->side;
    const tai_objective *best = NULL;
    float least = INFINITY;
    for (tai_objective *site = field->objectives; site < field->objectives + field->objective_count;
         site++) {
        tai_front_notes *notes = &site->notes[side->team];
        if (tai_within(member->bot.self.body->position, site->home.position,
                       secret->heard_within - 2.0F * site->radius)) {
            notes->searched_at = field->scene.now;
        }
        float cost = -ENEMY_CLUE_S * tai_plan_enemies_near(side, site, GUARDING_S);
        for (const tai_squad *squad = side->squads; squad; squad = squad->next) {
            for (const tai_member *mate = squad->members; mate; mate = mate->next) {
                cost += tai_plan_is_ready(mate)
                            ? tai_objective_seconds_from(site, &field->scene, mate->bot.self.place)
                            : 0.0F;
            }
        }
        /* A large site may hide it out of earshot, so those that have been searched come last. */
        cost += notes->searched_at >= secret->left_home_at
                    ? SEARCHED_S - tai_seconds(field->scene.now - notes->searched_at)
                    : 0.0F;
        unsearched += site->kind == TAI_OBJECTIVE_USE && notes->searched_at < secret->left_home_at;
        if (site->kind == TAI_OBJECTIVE_USE && cost < least) {
            least = cost;
            best = site;
        }
    }
    if (unsearched == 1 && best == secret) {
        tai_objective_deduce(&field->objectives[secret - field->objectives], side->team,
                             field->scene.now);
    }
    if (best) {
        tai_task_rush(member, TAI_TASK_ATTACK, "looking for the bomb", best->home);
    }
    return best != NULL;
}

static bool assign(tai_member *member)
{
    const tai_battlefield *field = member->squad->field;
    const tai_objective *bomb = loose_bomb(field);
    if (bomb) {
        return save_gun(member) || fetch(member, bomb);
    }
    const tai_objective *secret = tai_battlefield_secret(field, member->squad->team);
    if (secret) {
        return !tai_squad_led_by_human(member->squad) && search(member, secret);
    }
    return mined_site(field) && heed_fuse(member, mined_site(field));
}

static bool work(tai_member *member)
{
    const tai_objective *bomb = loose_bomb(member->squad->field);
    const tai_objective *site = tai_work_at_hand(member, TAI_OBJECTIVE_USE);
    if (bomb) {
        return site && plant(member, bomb, site);
    }
    return site && site->state == TAI_DROPPED && !site->notes[member->squad->team].hidden &&
           defuse(member, site);
}

const tai_mode tai_mode_bomb = {
    .name = "bomb",
    .orders = {TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A, TAI_A},
    .squad_cap = 16,
    .tactics = {.spread_out = true, .baseless = true, .assign = assign, .work = work},
    .by_side = true};

/* The API that answers the host's questions. */
#include "base/sized.h"
#include "squad/attack.h"
#include "squad/names.h"
#include "teamai/orders/obey.h"
#include "teamai/recall.h"
#include "teamai/roster/sections.h"
#include "teamai/world_state.h"

#include <string.h>

static tai_status deliver(void *to, const void *from)
{
    return tai_sized_copy(to, from) ? TAI_OK : TAI_ERR_ARGUMENT;
}

static tai_player_id id_of(const tai_member *member)
{
    return member ? member->bot.self.body->id : (tai_player_id){0};
}

static tai_squad_id squad_id_of(const tai_squad *squad)
{
    return squad ? squad->id : (tai_squad_id){0};
}

tai_status tai_bot_intent(const tai_world *world, tai_player_id bot, tai_intent *intent)
{
    const tai_player *player = tai_truth_player(&world->truth, bot);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    return player->is_bot
               ? deliver(intent,
                         &tai_lineups_recruit(&world->lineups, player->id)->member.bot.self.intent)
               : TAI_ERR_ARGUMENT;
}

int tai_bot_path(const tai_world *world, tai_player_id bot, uint32_t *nodes, int capacity)
{
    const tai_recruit *recruit = tai_lineups_recruit(&world->lineups, bot);
    return recruit && nodes ? tai_movement_path(&recruit->member.bot.move, nodes, capacity) : 0;
}

int tai_bot_route(const tai_world *world, tai_player_id bot, tai_vec3 *points, int capacity)
{
    const tai_recruit *recruit = tai_lineups_recruit(&world->lineups, bot);
    return recruit && tai_recruit_body(recruit)->alive && points
               ? tai_movement_route(&recruit->member.bot.move, points, capacity)
               : 0;
}

tai_status tai_player_get(const tai_world *world, tai_player_id id, tai_player_info *info)
{
    const tai_player *player = tai_truth_player(&world->truth, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    tai_player_info own = {.size = sizeof own,
                           .team = player->team,
                           .is_bot = player->is_bot,
                           .is_human = player->is_human};
    memcpy(own.name, player->name, sizeof own.name);
    if (player->is_bot) {
        const tai_recruit *recruit = tai_lineups_recruit(&world->lineups, id);
        const tai_member *member = &recruit->member;
        own.skill = member->bot.self.traits.skill;
        own.squad = squad_id_of(member->squad);
        if (member->squad) {
            own.objective = member->squad->objective ? member->squad->objective->id : own.objective;
            own.next_member = id_of(member->next);
        }
        own.task = player->alive ? member->bot.self.task.kind : TAI_TASK_NONE;
        tai_text_copy(own.task_reason, sizeof own.task_reason,
                      player->alive ? member->bot.self.task.why : "not in play");
        tai_team_ai_reason(&world->lineups.teams[player->team].ai, recruit, own.squad_reason);
        own.item_goals = member->bot.items.goals;
        own.item_goals_reached = member->bot.items.goals_reached;
        own.target = member->bot.combat.target.id;
        tai_orders_describe(&world->lineups.teams[player->team].ai, recruit, own.order);
        const tai_task *task = &member->bot.self.task;
        own.task_position = task->place.position;
        own.task_radius = task->radius;
        own.task_stance = task->stance;
        own.task_watch = tai_unit(task->watch);
        own.task_next = tai_movement_next_point(&member->bot.move);
        own.task_use = task->action == TAI_ACTION_USE;
    }
    return deliver(info, &own);
}

tai_status tai_squad_get(const tai_world *world, tai_squad_id id, tai_squad_info *info)
{
    const tai_squad *squad = tai_squad_find(&world->game.squads, id);
    if (!squad) {
        return TAI_ERR_STALE_ID;
    }
    tai_squad_info own = {.size = sizeof own,
                          .order = tai_squad_order_of(squad),
                          .leader = squad->leader->id,
                          .first_member = id_of(squad->members),
                          .member_count = squad->size,
                          .next = squad_id_of(squad->next)};
    if (squad->objective) {
        own.objective = squad->objective->id;
        memcpy(own.objective_name, squad->objective->name, sizeof own.objective_name);
    }
    const tai_mission *mission = &squad->mission;
    tai_text_copy(own.plan, sizeof own.plan, mission->plan ? mission->plan->name : "");
    own.phase = mission->phase;
    if (mission->plan == &tai_plan_attack && mission->routes.count > 1) {
        tai_names_route((tai_viewer){squad->field, squad->team}, &mission->routes, mission->route,
                        own.route);
    }
    return deliver(info, &own);
}

tai_status tai_team_get(const tai_world *world, tai_team team, tai_team_info *info)
{
    static const char *const default_names[TAI_MAX_TEAMS] = {"Red", "Blue", "Green", "Yellow"};
    if (!tai_game_has_team(&world->game, team)) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_lineup *lineup = &world->lineups.teams[team];
    const tai_team_ai *ai = &lineup->ai;
    tai_team_info own = {.size = sizeof own,
                         .bot_count = ai->bot_count + lineup->dummy_count,
                         .human_count = ai->human_count,
                         .wanted_size = tai_lineup_wanted_size(lineup),
                         .first_squad = squad_id_of(ai->side.squads)};
    tai_text_copy(own.name, sizeof own.name,
                  ai->settings.name[0] != '\0' ? ai->settings.name : default_names[team]);
    return deliver(info, &own);
}

bool tai_team_uses(const tai_world *world, tai_team team, const char *technique)
{
    if (!technique || !tai_game_has_team(&world->game, team)) {
        return false;
    }
    const tai_lineup *lineup = &world->lineups.teams[team];
    const tai_word *word = tai_word_find(tai_roster_techniques(lineup->roster), technique);
    return word ? !tai_techniques_have(lineup->ai.settings.disabled, (tai_technique)word->value)
                : tai_catalogue_has_technique(&world->catalogue, technique);
}

bool tai_world_next_event(tai_world *world, tai_event *event)
{
    const tai_event *oldest = tai_sized_is_set(event) ? tai_events_take(&world->game.events) : NULL;
    return oldest && tai_sized_copy(event, oldest);
}

const char *tai_task_name(tai_task_kind kind)
{
#define NAME_OF(name, text) text,
    static const char *const names[] = {TAI_TASK_LIST(NAME_OF)};
#undef NAME_OF
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown";
}

const char *tai_phase_name(tai_phase phase)
{
#define NAME_OF(name, text) text,
    static const char *const names[] = {TAI_PHASE_LIST(NAME_OF)};
#undef NAME_OF
    return (size_t)phase < sizeof names / sizeof *names ? names[phase] : "unknown";
}

/* The host's own reports, read back */

tai_status tai_world_recall(const tai_world *world, tai_world_def *def)
{
    const tai_scene *scene = &world->game.field.scene;
    const tai_world_def own = {.size = sizeof own,
                               .team_count = world->game.team_count,
                               .max_players = world->truth.max_players,
                               .max_objectives = world->def.max_objectives,
                               .max_items = world->def.max_items,
                               .space = scene->space,
                               .run_speed = scene->run_speed,
                               .body_radius = scene->body_radius,
                               .full_health = scene->full_health,
                               .sight_range = scene->sight_range,
                               .formation_radius = scene->formation_radius,
                               .widest_view_degrees = scene->manners.widest_view_degrees,
                               .hop_chance = scene->manners.hop_chance,
                               .shift_distance = scene->manners.shift_distance,
                               .arrival_radius = scene->arrival_radius,
                               .game_walks = scene->game_walks,
                               .join_gap_ms = world->lineups.join_gap_ms};
    return tai_sized_copy(def, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

void tai_world_recall_map(const tai_world *world, const char **name, const char **mode)
{
    TAI_GIVE(name, world->game.map_name);
    TAI_GIVE(mode, world->game.mode->name);
}

tai_status tai_match_recall(const tai_world *world, tai_match_facts *facts)
{
    return tai_sized_copy(facts, &world->game.match) ? TAI_OK : TAI_ERR_ARGUMENT;
}

tai_player_id tai_player_in_slot(const tai_world *world, int slot)
{
    const tai_truth *truth = &world->truth;
    const bool taken = slot >= 0 && slot < truth->player_slots && truth->players[slot].present;
    return taken ? truth->players[slot].id : (tai_player_id){0};
}

tai_status tai_player_recall(const tai_world *world, tai_player_id id, tai_player_facts *facts)
{
    const tai_player *player = tai_truth_player(&world->truth, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    const tai_player_facts own = {.size = sizeof own,
                                  .alive = player->alive,
                                  .unlocated = !player->located,
                                  .position = player->position,
                                  .velocity = player->velocity,
                                  .facing = player->facing,
                                  .health = player->health,
                                  .armour = player->armour,
                                  .weapon = player->weapon,
                                  .weapons = player->weapons,
                                  .short_of = player->short_of,
                                  .eye_height = player->eye_height,
                                  .busy = player->busy,
                                  .chest_height = player->chest_height,
                                  .fire_delay_s = player->fire_delay_s,
                                  .head_height = player->head_height,
                                  .shots = player->shots,
                                  .reloading = player->reloading,
                                  .scoped = player->scoped,
                                  .may_buy = player->may_buy,
                                  .has_tool = player->has_tool,
                                  .money = player->money};
    return tai_sized_copy(facts, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* Those that a mode derives from the players were not the host's to tell. */
tai_objective_id tai_objective_in_slot(const tai_world *world, int slot)
{
    const tai_battlefield *field = &world->game.field;
    for (int i = 0; i < field->objective_count && slot >= 0; i++) {
        if (field->objectives[i].player.bits == 0 && slot-- == 0) {
            return field->objectives[i].id;
        }
    }
    return (tai_objective_id){0};
}

tai_item_id tai_item_in_slot(const tai_world *world, int slot)
{
    const tai_scene *scene = &world->game.field.scene;
    return slot >= 0 && slot < scene->item_count ? scene->items[slot].id : (tai_item_id){0};
}

tai_status tai_objective_recall(const tai_world *world, tai_objective_id id, tai_objective_def *def,
                                tai_objective_facts *facts)
{
    const tai_objective *objective = tai_battlefield_objective(&world->game.field, id);
    if (!objective) {
        return TAI_ERR_STALE_ID;
    }
    const tai_player *player = tai_truth_player(&world->truth, objective->player);
    const tai_vec3 home = player ? player->position : objective->home.position;
    const float full_health = world->game.field.scene.full_health;
    const tai_objective_def own_def = {.size = sizeof own_def,
                                       .name = objective->name,
                                       .kind = objective->kind,
                                       .owner = objective->owner,
                                       .position = home,
                                       .radius = objective->radius,
                                       .priority = objective->priority};
    const tai_prop prop = tai_truth_prop(&world->truth, objective->slot);
    const tai_objective_facts own_facts = {
        .size = sizeof own_facts,
        .owner = objective->owner,
        .disabled = objective->disabled,
        .state = objective->state,
        .carrier = objective->carrier,
        .unlocated = !prop.located,
        .position = objective->state == TAI_AT_HOME ? home : prop.position,
        .progress =
            player ? tai_max(1.0F - player->health / full_health, 0.0F) : objective->progress};
    return tai_sized_copy(def, &own_def) && tai_sized_copy(facts, &own_facts) ? TAI_OK
                                                                              : TAI_ERR_ARGUMENT;
}

tai_status tai_item_recall(const tai_world *world, tai_item_id id, tai_item_def *def, bool *present)
{
    const tai_item *item = tai_scene_item(&world->game.field.scene, id);
    if (!item) {
        return TAI_ERR_STALE_ID;
    }
    TAI_GIVE(present, item->present);
    return tai_sized_copy(def, &item->def) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* Answering the host's questions. */
#include "base/sized.h"
#include "base/text.h"
#include "teamai/orders/status.h"
#include "teamai/roster/keys.h"
#include "teamai/world_state.h"

static tai_status deliver(void *to, const void *from)
{
    return tai_sized_copy(to, from) ? TAI_OK : TAI_ERR_ARGUMENT;
}

static tai_player_id id_of(const tai_member *member)
{
    return member ? member->bot.body->id : (tai_player_id){0};
}

static tai_squad_id squad_id_of(const tai_squad *squad)
{
    return squad ? squad->id : (tai_squad_id){0};
}

tai_status tai_bot_intent(const tai_world *world, tai_player_id bot, tai_intent *intent)
{
    const tai_player *player = tai_scene_player(&world->field.scene, bot);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    return player->is_bot ? deliver(intent, &tai_world_seat(world, player)->member.bot.intent)
                          : TAI_ERR_ARGUMENT;
}

int tai_bot_path(const tai_world *world, tai_player_id bot, uint32_t *nodes, int capacity)
{
    const tai_player *player = tai_scene_player(&world->field.scene, bot);
    return player && player->is_bot && nodes
               ? tai_journey_path(&tai_world_seat(world, player)->member.bot, nodes, capacity)
               : 0;
}

tai_status tai_player_get(const tai_world *world, tai_player_id id, tai_player_info *info)
{
    const tai_player *player = tai_scene_player(&world->field.scene, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    tai_player_info own = {.size = sizeof own, .team = player->team, .is_bot = player->is_bot};
    memcpy(own.name, player->name, sizeof own.name);
    if (player->is_bot) {
        const tai_member *member = &tai_world_seat(world, player)->member;
        own.skill = member->bot.traits.skill;
        own.squad = squad_id_of(member->squad);
        if (member->squad) {
            own.objective = member->squad->objective ? member->squad->objective->id : own.objective;
            own.next_member = id_of(member->next);
        }
        own.task = player->alive ? member->bot.task.kind : TAI_TASK_NONE;
        tai_text_copy(own.task_reason, sizeof own.task_reason,
                      player->alive ? member->bot.task.why : "not in play");
        memcpy(own.squad_reason, tai_world_seat(world, player)->why, sizeof own.squad_reason);
        own.item_goals = member->bot.item_goals;
        own.item_goals_reached = member->bot.item_goals_reached;
        own.target = member->bot.target.id;
        tai_status_of_order(tai_world_seat(world, player), own.order);
        own.task_position = member->bot.task.place.position;
    }
    return deliver(info, &own);
}

tai_status tai_squad_get(const tai_world *world, tai_squad_id id, tai_squad_info *info)
{
    const int slot = tai_id_slot(world->field.scene.player_mask, id.bits);
    if (slot < 0 || slot >= world->max_players || !world->squads[slot].field ||
        world->squads[slot].id.bits != id.bits) {
        return TAI_ERR_STALE_ID;
    }
    const tai_squad *squad = &world->squads[slot];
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
    return deliver(info, &own);
}

tai_status tai_team_get(const tai_world *world, tai_team team, tai_team_info *info)
{
    static const char *const default_names[TAI_MAX_TEAMS] = {"Red", "Blue", "Green", "Yellow"};
    if (!tai_world_has_team(world, team)) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_team_ai *ai = &world->teams[team];
    tai_team_info own = {.size = sizeof own,
                         .bot_count = ai->bot_count + ai->dummy_count,
                         .human_count = ai->human_count,
                         .wanted_size = tai_fill_wanted_size(ai),
                         .first_squad = squad_id_of(ai->squads)};
    tai_text_copy(own.name, sizeof own.name,
                  ai->settings.name[0] != '\0' ? ai->settings.name : default_names[team]);
    return deliver(info, &own);
}

bool tai_team_uses(const tai_world *world, tai_team team, const char *technique)
{
    const tai_word *word = technique ? tai_word_find(tai_technique_words, technique) : NULL;
    return !word || !tai_world_has_team(world, team) ||
           !tai_techniques_have(world->teams[team].settings.disabled, (tai_technique)word->value);
}

bool tai_world_next_event(tai_world *world, tai_event *event)
{
    const tai_event *oldest = tai_sized_is_set(event) ? tai_events_take(&world->events) : NULL;
    return oldest && tai_sized_copy(event, oldest);
}

const char *tai_task_name(tai_task_kind kind)
{
#define NAME_OF(name, text) text,
    static const char *const names[] = {TAI_TASK_LIST(NAME_OF)};
#undef NAME_OF
    return (size_t)kind < sizeof names / sizeof *names ? names[kind] : "unknown";
}

const char *tai_squad_order_name(tai_squad_order order)
{
    static const char *const names[] = {"attack", "defend", "freelance", "human"};
    return (size_t)order < sizeof names / sizeof *names ? names[order] : "unknown";
}

const char *tai_team_colour(tai_team team)
{
    static const char *const colours[TAI_MAX_TEAMS] = {"red", "blue", "green", "yellow"};
    return team >= 0 && (int)team < TAI_MAX_TEAMS ? colours[team] : "none";
}

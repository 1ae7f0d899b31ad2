/* Reports fail only for stale ids and numbers that are not finite, and the arena has neither. */
#include "hosts/arena/report.h"

#include "hosts/arena/rules/pickups.h"

#define SHOT_HEARD_WITHIN 20.0F /* tiles */

static tai_player_id id_of(const arena_bridge *bridge, int body)
{
    return body == ARENA_NOBODY ? (tai_player_id){0} : bridge->seats[body].id;
}

static void report_match(const arena_bridge *bridge, uint32_t limit_ms)
{
    const arena_game *game = bridge->game;
    const tai_match_facts facts = {
        .size = sizeof facts,
        .time_limit_s = (float)limit_ms / 1000,
        .remaining_s = (float)(limit_ms - game->time_ms) / 1000,
        .score = {game->teams[TAI_TEAM_RED].score, game->teams[TAI_TEAM_BLUE].score},
    };
    (void)tai_match_report(bridge->world, &facts);
}

static void report_body(const arena_bridge *bridge, int index)
{
    const arena_body *body = &bridge->game->bodies[index];
    const uint32_t guns = 1U << ARENA_RIFLE | (body->rockets > 0 ? 1U << ARENA_ROCKET : 0);
    const tai_player_facts facts = {
        .size = sizeof facts,
        .alive = body->alive,
        .position = body->position,
        .velocity = body->velocity,
        .facing = body->facing,
        .health = body->alive ? (float)body->health : 0,
        .weapon = (int)body->weapon,
        .weapons = body->weapon == ARENA_LAUNCHER ? 1U << ARENA_LAUNCHER : guns,
    };
    (void)tai_player_report(bridge->world, id_of(bridge, index), &facts);
}

static void report_news(const arena_bridge *bridge, int index)
{
    const arena_body_news *news = &bridge->game->bodies[index].news;
    const tai_player_id id = id_of(bridge, index);
    const tai_player_id attacker = id_of(bridge, news->attacker);
    if (news->died) {
        recorder_kill(bridge->recording, id, attacker);
        (void)tai_player_report_kill(bridge->world, id, attacker);
        return;
    }
    if (news->fired) {
        (void)tai_player_report_noise(bridge->world, id, SHOT_HEARD_WITHIN);
    }
    if (attacker.bits != 0 && news->attacker != index) {
        (void)tai_player_report_damage(bridge->world, id, attacker);
    }
}

static void report_objective(const arena_bridge *bridge, int index)
{
    const arena_objective *objective = &bridge->game->objectives[index];
    const tai_objective_facts facts = {
        .size = sizeof facts,
        .owner = objective->owner,
        .disabled = objective->disabled,
        .state = objective->state,
        .carrier = id_of(bridge, objective->carrier),
        .position = objective->position,
        .progress = objective->progress,
    };
    (void)tai_objective_report(bridge->world, bridge->objectives[index], &facts);
}

void arena_report(const arena_bridge *bridge, uint32_t limit_ms)
{
    const arena_game *game = bridge->game;
    report_match(bridge, limit_ms);
    if (game->restarted) {
        tai_match_report_restart(bridge->world);
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].present) {
            report_body(bridge, i);
        }
    }
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].present) {
            report_news(bridge, i);
        }
    }
    for (int i = 0; i < game->objective_count; i++) {
        report_objective(bridge, i);
    }
    for (int i = 0; i < game->pickup_count; i++) {
        (void)tai_item_report(bridge->world, bridge->items[i],
                              arena_pickup_present(game, &game->pickups[i]));
    }
}

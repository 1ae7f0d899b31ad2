#include "hosts/arena/rules/game.h"

#include "hosts/arena/rules/combat.h"
#include "hosts/arena/rules/crowd.h"
#include "hosts/arena/rules/hash.h"
#include "hosts/arena/rules/mode.h"
#include "hosts/arena/rules/movement.h"
#include "hosts/arena/rules/pickups.h"
#include "hosts/arena/rules/spawning.h"

#include <stdio.h>
#include <stdlib.h>

static const arena_body_news NO_NEWS = {.attacker = ARENA_NOBODY};

tai_status arena_game_init(arena_game *game, const arena_game_def *def, tai_error *error)
{
    const int slots = def->slots > 0 ? def->slots : 1;
    *game = (arena_game){
        .map = def->map,
        .mode = def->mode,
        .listener = def->listener,
        .random = {def->seed},
        .limit_ms = def->limit_ms,
        .slots = slots,
        .bodies = calloc((size_t)slots, sizeof *game->bodies),
        .rockets = calloc((size_t)slots * ARENA_ROCKETS_IN_FLIGHT, sizeof *game->rockets),
        .crowd = arena_crowd_create(def->map, slots),
    };
    if (game->bodies == NULL || game->rockets == NULL || game->crowd == NULL ||
        !arena_pickups_place(game) || !arena_spawns_find(game)) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the arena");
    }
    return game->mode->set_up != NULL ? game->mode->set_up(game, error) : TAI_OK;
}

void arena_game_free(arena_game *game)
{
    for (int team = 0; team < ARENA_TEAMS; team++) {
        free(game->spawns[team].tiles);
    }
    free(game->pickups);
    arena_crowd_destroy(game->crowd);
    free(game->rockets);
    free(game->bodies);
}

int arena_game_join(arena_game *game, const char *name, tai_team team)
{
    for (int i = 0; i < game->slots; i++) {
        arena_body *body = &game->bodies[i];
        if (!body->present) {
            *body = (arena_body){.present = true, .team = team, .news = NO_NEWS};
            (void)snprintf(body->name, sizeof body->name, "%s", name);
            return i;
        }
    }
    return ARENA_NOBODY;
}

static void take_out_of_play(arena_game *game, int body)
{
    game->bodies[body].alive = false;
    if (game->mode->lose_body != NULL) {
        game->mode->lose_body(game, body);
    }
}

void arena_game_leave(arena_game *game, int body)
{
    take_out_of_play(game, body);
    arena_combat_forget(game, body);
    game->bodies[body].present = false;
}

void arena_game_doom(arena_game *game, int body)
{
    game->bodies[body].health = 0;
}

/* Comes after all the shooting, so two bodies can kill each other. */
static void bury_the_dead(arena_game *game)
{
    for (int i = 0; i < game->slots; i++) {
        arena_body *body = &game->bodies[i];
        if (!body->alive || body->health > 0) {
            continue;
        }
        body->news.died = true;
        body->deaths++;
        body->ready_ms = game->time_ms + ARENA_RESPAWN_MS + game->mode->extra_respawn_ms;
        const int killer = body->news.attacker;
        if (killer != ARENA_NOBODY && game->bodies[killer].team != body->team) {
            game->bodies[killer].kills++;
            game->teams[game->bodies[killer].team].kills++;
        }
        take_out_of_play(game, i);
    }
}

static void break_tie(arena_game *game)
{
    const arena_team *red = &game->teams[TAI_TEAM_RED];
    const arena_team *blue = &game->teams[TAI_TEAM_BLUE];
    if (red->score == blue->score && red->merit != blue->merit) {
        const tai_team winner = red->merit > blue->merit ? TAI_TEAM_RED : TAI_TEAM_BLUE;
        game->teams[winner].score++;
        arena_game_announce(game, ARENA_EVENT_SCORE, winner, "", game->mode->tie_break);
    }
}

void arena_game_tick(arena_game *game)
{
    game->time_ms += ARENA_TICK_MS;
    game->restarted = false;
    for (int i = 0; i < game->slots; i++) {
        game->bodies[i].news = NO_NEWS;
    }
    /* Shots come first, so they meet the positions that their aim was taken at. */
    arena_combat_tick(game);
    bury_the_dead(game);
    arena_movement_tick(game);
    arena_crowd_rebuild(game);
    arena_spawning_tick(game);
    arena_pickups_tick(game);
    game->mode->tick(game);
    if (game->time_ms == game->limit_ms && game->mode->tie_break != NULL) {
        break_tie(game);
    }
    game->hash = arena_hash_state(game);
}

void arena_game_restart(arena_game *game)
{
    game->restarted = true;
    game->rocket_count = 0;
    for (int i = 0; i < game->slots; i++) {
        game->bodies[i].alive = false;
        game->bodies[i].ready_ms = game->time_ms;
    }
    for (int i = 0; i < game->pickup_count; i++) {
        game->pickups[i].back_ms = game->time_ms;
    }
    arena_crowd_rebuild(game);
}

void arena_game_announce(const arena_game *game, arena_event_kind kind, tai_team team,
                         const char *player, const char *text)
{
    if (game->listener.hear != NULL) {
        const arena_event event = {kind, game->time_ms, team, player, text};
        game->listener.hear(game->listener.user, &event);
    }
}

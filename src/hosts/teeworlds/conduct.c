#include "hosts/teeworlds/conduct.h"

/* The bots share this much planning effort, down to the least with which each still moves well. */
enum { SHARED_EFFORT = 4 * TW_PILOT_USUAL_EFFORT, LEAST_EFFORT = 20 };

enum { NOTICE_TICKS = 6 }; /* a grenade is not reacted to before this age */

static bool is_flag_stand(const tw_level *level, tw_vec point)
{
    return tw_distance(level->stands[TW_RED], point) < 1 ||
           tw_distance(level->stands[TW_BLUE], point) < 1;
}

static tw_goal goal_of(const tw_game *game, const tai_intent *intent, tai_task_kind task)
{
    tw_goal goal = tw_goal_of(intent, task);
    goal.turns_back = is_flag_stand(&game->level, goal.position);
    goal.effort = tw_clamp(SHARED_EFFORT / game->crew.count, LEAST_EFFORT, SHARED_EFFORT);
    return goal;
}

static int client_of(const tw_game *game, tai_player_id player)
{
    for (int client = 0; client < TW_MAX_CLIENTS && player.bits != 0; client++) {
        if (game->picture.players[client].seen &&
            tw_lobby_player(&game->lobby, &game->crew, client).bits == player.bits) {
            return client;
        }
    }
    return TW_NOBODY;
}

/* A server does not say whose a grenade is. One that is on its way to the bot is seldom its own. */
static int find_grenades(const tw_view *view, int tick, int lag_ticks, tw_vec self,
                         tw_grenade grenades[TW_VIEW_MAX_GRENADES])
{
    int count = 0;
    for (int i = 0; i < view->grenade_count; i++) {
        const tw_projectile *shot = &view->grenades[i];
        const int64_t age = (int64_t)tick - shot->start_tick;
        const tw_vec origin =
            tw_limit((tw_vec){(float)shot->origin.x, (float)shot->origin.y}, TW_MAX_COORDINATE);
        const tw_vec direction =
            tw_unit((tw_vec){(float)shot->direction.x, (float)shot->direction.y});
        if (age >= NOTICE_TICKS - lag_ticks && age >= 0 && age < TW_GRENADE_LIFE_TICKS &&
            tw_distance(origin, self) > 4 * TW_TILE_SIZE) {
            grenades[count++] = (tw_grenade){origin, direction, (int)age};
        }
    }
    return count;
}

bool tw_conduct(const tw_game *game, tw_seat *seat)
{
    const tw_picture *picture = &game->picture;
    const tw_sighting *own = &picture->players[seat->client->id];
    tai_intent intent = {.size = sizeof intent};
    tai_player_info info = {.size = sizeof info};
    (void)tai_bot_intent(game->world, seat->bot, &intent);
    (void)tai_player_get(game->world, seat->bot, &info);
    seat->arsenal.chosen = (tw_weapon)tw_clamp(intent.weapon, 0, TW_WEAPON_COUNT - 1);
    tw_bout bout = {.physics = &game->level.physics,
                    .tick = picture->tick,
                    .talents = tw_talents_of(game->world, &info),
                    .task = info.task,
                    .self = own->soon};
    const int target = client_of(game, intent.target);
    if (target != TW_NOBODY) {
        bout.target = &picture->players[target].soon;
        bout.target_has_flag = picture->flags[seat->team].carrier == target;
        bout.target_fired = picture->players[target].fired;
    }
    tw_body others[TW_MAX_CLIENTS];
    tw_grenade grenades[TW_VIEW_MAX_GRENADES];
    tw_drive drive = {.goal = goal_of(game, &intent, info.task),
                      .attack = tw_fighter_attack(&seat->controller.fighter, &bout, &intent),
                      .own = &own->track.item,
                      .now = picture->tick,
                      .scene = tw_picture_scene(picture, seat->client->id, others)};
    if (seat->client->view.tick < picture->tick) {
        /* The picture has coasted the body since then, but the pilot knows which keys it held. */
        tw_track as_seen = {0};
        tw_track_update(&as_seen, &own->track.item, seat->client->view.tick, &game->level.physics);
        drive.scene.tick = as_seen.tick;
        drive.scene.self = as_seen.body;
    }
    if (drive.attack.hook_target) {
        drive.scene.quarry = &picture->players[target].track.body;
    }
    if (bout.talents.dodges) {
        drive.scene.grenades = grenades;
        drive.scene.grenade_count =
            find_grenades(&seat->client->view, drive.scene.tick, seat->controller.lead_ticks,
                          bout.self.position, grenades);
    }
    tw_controller_drive(&seat->controller, seat->client, &drive);
    return intent.moving;
}

#include "teamai/players.h"

#include "base/sized.h"
#include "base/text.h"
#include "teamai/assignment.h"
#include "teamai/dummies.h"
#include "teamai/identity.h"
#include "teamai/world_state.h"

static bool may_join(const tai_world *world, tai_team team, bool is_bot)
{
    return tai_world_has_team(world, team) || (team == TAI_TEAM_NONE && !is_bot);
}

void tai_players_seat(tai_team_ai *ai, tai_seat *seat)
{
    if (seat->scripted) {
        tai_dummies_enlist(ai, seat);
    } else {
        tai_identity_refresh(ai, seat);
        tai_assign_recruit(ai, seat);
    }
}

void tai_players_unseat(tai_team_ai *ai, tai_seat *seat)
{
    if (seat->scripted) {
        tai_dummies_discharge(ai, seat);
    } else {
        tai_assign_discharge(ai, seat);
    }
    tai_bot_reset(&seat->member.bot);
}

static void enter_team(tai_world *world, tai_player *player, tai_team team)
{
    player->team = team;
    if (team == TAI_TEAM_NONE) {
        return;
    }
    tai_team_ai *ai = &world->teams[team];
    tai_world_settle(world);
    if (player->is_bot) {
        tai_players_seat(ai, tai_world_seat(world, player));
    } else {
        tai_assign_human_joined(ai, player);
    }
}

static void leave_team(tai_world *world, tai_player *player)
{
    const tai_team team = player->team;
    player->team = TAI_TEAM_NONE;
    player->alive = false;
    if (team == TAI_TEAM_NONE) {
        return;
    }
    tai_team_ai *ai = &world->teams[team];
    if (player->is_bot) {
        tai_players_unseat(ai, tai_world_seat(world, player));
    } else {
        tai_assign_human_left(ai, player);
        tai_fill_human_left(ai);
    }
    tai_assign_leader_left(ai, player);
}

static void seat_bot(tai_world *world, tai_player *player, const tai_player_def *def, bool as_dummy)
{
    tai_seat *seat = tai_world_seat(world, player);
    *seat = (tai_seat){.is_dummy = as_dummy, .scripted = as_dummy};
    tai_bot_init(&seat->member.bot, &world->field.scene, player, tai_random_bits(&world->random));
    if (def->name) {
        memcpy(seat->profile.name, player->name, TAI_NAME_SIZE);
    } else {
        tai_identity_choose(&world->teams[def->team], seat);
    }
}

/* A slot that has run out of ids stays empty, so that no stale id is ever live again. */
static bool is_free(const tai_scene *scene, int slot)
{
    const tai_player *last = &scene->players[slot];
    return !last->present && !tai_id_is_last(scene->player_mask, last->id.bits);
}

tai_status tai_players_admit(tai_world *world, const tai_player_def *def, bool as_dummy,
                             tai_player_id *id, tai_error *error)
{
    tai_scene *scene = &world->field.scene;
    if (!may_join(world, def->team, def->is_bot)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a %s cannot join team %d: the teams are 0 to %d",
                        def->is_bot ? "bot" : "player", (int)def->team, world->team_count - 1);
    }
    int slot = 0;
    while (slot < scene->player_slots && !is_free(scene, slot)) {
        slot++;
    }
    if (slot == world->max_players) {
        return tai_fail(error, TAI_ERR_FULL, "no room for a player: max_players is %d", slot);
    }
    scene->player_slots += slot == scene->player_slots ? 1 : 0;

    tai_player *player = &scene->players[slot];
    *player = (tai_player){.id = {tai_id_after(scene->player_mask, player->id.bits, slot)},
                           .present = true,
                           .is_bot = def->is_bot,
                           .team = TAI_TEAM_NONE,
                           .located_at = TAI_LONG_AGO,
                           .noise_at = TAI_LONG_AGO};
    tai_text_copy(player->name, sizeof player->name, def->name ? def->name : "");
    if (player->is_bot) {
        seat_bot(world, player, def, as_dummy);
    }
    enter_team(world, player, def->team);
    TAI_GIVE(id, player->id);
    return TAI_OK;
}

tai_status tai_player_add(tai_world *world, const tai_player_def *def, tai_player_id *id,
                          tai_error *error)
{
    tai_player_def given = {.size = sizeof given};
    TAI_GIVE(id, (tai_player_id){0});
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a player's def " TAI_NO_SIZE);
    }
    return tai_players_admit(world, &given, false, id, error);
}

tai_status tai_player_remove(tai_world *world, tai_player_id id)
{
    tai_player *player = tai_scene_player(&world->field.scene, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    leave_team(world, player);
    player->present = false;
    return TAI_OK;
}

tai_status tai_player_set_team(tai_world *world, tai_player_id id, tai_team team)
{
    tai_player *player = tai_scene_player(&world->field.scene, id);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!may_join(world, team, player->is_bot)) {
        return TAI_ERR_ARGUMENT;
    }
    if (team != player->team) {
        leave_team(world, player);
        enter_team(world, player, team);
    }
    return TAI_OK;
}

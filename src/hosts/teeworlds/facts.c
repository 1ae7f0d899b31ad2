#include "hosts/teeworlds/facts.h"

#include "hosts/teeworlds/play/report.h"

#include <string.h>

static void report_bot(const tw_pitch *pitch, tw_seat *seat)
{
    const tw_track *own = tw_seat_plays(seat) ? tw_picture_own(&pitch->picture, seat) : NULL;
    tw_arsenal *arsenal = &seat->controller.driver.arsenal;
    tw_arsenal_observe(arsenal, own != NULL ? &own->item : NULL);
    if (strcmp(pitch->level.mode, "lts") == 0 &&
        (own == NULL || seat->client->view.scoreboard.paused)) {
        tw_arsenal_arm_for_survival(arsenal);
    }
    tw_report_player(pitch->world, seat->bot,
                     own != NULL ? &pitch->picture.players[seat->client->id] : NULL, arsenal);
}

/* A view that would show a pickup at `position`, with a margin for the viewer's own movement. */
static const tw_view *view_of(const tw_game *game, tw_vec position)
{
    const float margin = 1.1F;
    for (int i = 0; i < game->crew.count; i++) {
        const tw_seat *seat = &game->crew.seats[i];
        const tw_track *own = tw_picture_own(&game->pitch.picture, seat);
        if (own != NULL) {
            const tw_vec offset = tw_scale(tw_sub(position, own->body.position), margin);
            if (tw_view_reaches(offset.x, offset.y)) {
                return &seat->client->view;
            }
        }
    }
    return NULL;
}

static bool shows_pickup(const tw_view *view, tw_vec position)
{
    const tw_point wanted = {(int32_t)position.x, (int32_t)position.y};
    for (int i = 0; i < view->pickup_count; i++) {
        if (view->pickups[i].x == wanted.x && view->pickups[i].y == wanted.y) {
            return true;
        }
    }
    return false;
}

/* Out of sight, a pickup that was missing is taken to be back once it has had the time. */
static void report_pickup(tw_game *game, tw_pickup *pickup)
{
    const tw_view *view = view_of(game, pickup->position);
    const bool present =
        view != NULL ? shows_pickup(view, pickup->position) : game->time_ms >= pickup->back_by_ms;
    if (present) {
        pickup->back_by_ms = 0;
    } else if (game->time_ms >= pickup->back_by_ms) {
        pickup->back_by_ms = game->time_ms + pickup->respawn_ms;
    }
    (void)tai_item_report(game->pitch.world, pickup->id, present);
}

void tw_report_facts(tw_game *game, int elapsed_ticks)
{
    const tw_client *lead = tw_crew_lead(&game->crew)->client;
    tw_report_match(&game->pitch, &lead->view.scoreboard, lead->board.time_limit_minutes,
                    elapsed_ticks);
    for (int i = 0; i < game->crew.count; i++) {
        if (tw_seat_has_bot(&game->crew.seats[i])) {
            report_bot(&game->pitch, &game->crew.seats[i]);
        }
        if (tw_picture_uses(&game->pitch.picture, &game->crew.seats[i]) &&
            game->crew.seats[i].client->view.pickup_count > 0) {
            tw_level_stock(&game->pitch.level, game->pitch.world);
        }
    }
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        if (game->lobby.guests[client].player.bits != 0) {
            tw_report_guest(&game->pitch, game->lobby.guests[client].player,
                            &game->pitch.picture.players[client]);
        }
    }
    tw_report_action(&game->pitch);
    for (int i = 0; i < game->pitch.level.pickup_count; i++) {
        report_pickup(game, &game->pitch.level.pickups[i]);
    }
}

#include "hosts/teeworlds/news.h"

static void take_own_news(tw_seat *seat, const tw_message *message)
{
    if (message->kind == TW_MESSAGE_INPUT_TIMING) {
        tw_controller_take_timing(&seat->controller, message->timing);
        tw_client_set_doubling(seat->client, tw_controller_is_remote(&seat->controller));
    } else if (message->kind == TW_MESSAGE_GOT_WEAPON) {
        tw_arsenal_pick_up(&seat->controller.driver.arsenal, message->weapon);
    } else if (message->kind == TW_MESSAGE_MAP_OFFER) {
        tw_controller_reset(&seat->controller);
        seat->placed = false;
        seat->may_ask_team_ms = 0;
    }
}

/* Bots, ours or not, give no orders: what they say are replies. */
static void take_chat(tw_game *game, const tw_seat *hearer, const tw_message *message)
{
    const tw_guest *speaker = &game->lobby.guests[message->client];
    if (speaker->player.bits != 0 && !speaker->is_bot &&
        hearer == tw_crew_listener(&game->crew, speaker->team)) {
        (void)recorder_say(game->recording, game->pitch.world, speaker->player, message->text);
    }
}

static void take_kill(tw_game *game, const tw_board *board, const tw_message *message,
                      tw_summary *summary)
{
    tw_picture_note_kill(&game->pitch.picture, message->client);
    const tai_player_id victim = tw_lobby_player(&game->lobby, &game->crew, message->client);
    const tai_player_id killer = tw_lobby_player(&game->lobby, &game->crew, message->killer);
    recorder_kill(game->recording, victim, killer);
    (void)tai_player_report_kill(game->pitch.world, victim, killer);
    if (message->killer != TW_NOBODY) {
        const tw_team team = board->participants[message->killer].team;
        if (team != TW_SPECTATORS && team != board->participants[message->client].team) {
            summary->teams[team].kills++;
        }
    }
}

static void take_common_news(tw_game *game, tw_seating *seating, const tw_board *board,
                             const tw_message *message, tw_summary *summary)
{
    switch (message->kind) {
    case TW_MESSAGE_JOINED:
    case TW_MESSAGE_LEFT:
    case TW_MESSAGE_CHANGED_TEAM:
        tw_lobby_sync(&game->lobby, &game->crew, game->pitch.world, game->time_ms);
        break;
    case TW_MESSAGE_TEAMS_SWAPPED:
        tw_seating_set_sides(seating, true);
        break;
    case TW_MESSAGE_KILL:
        take_kill(game, board, message, summary);
        break;
    default:
        break;
    }
}

void tw_read_news(tw_game *game, tw_seating *seating, tw_summary *summary)
{
    for (int i = 0; i < game->crew.count; i++) {
        tw_seat *seat = &game->crew.seats[i];
        tw_message message;
        while (tw_client_receive(seat->client, seating->now_ms, &message)) {
            take_own_news(seat, &message);
            if (message.kind == TW_MESSAGE_TEAM_CHAT) {
                take_chat(game, seat, &message);
            } else if (seat == tw_crew_lead(&game->crew)) {
                take_common_news(game, seating, &seat->client->board, &message, summary);
            }
        }
    }
}

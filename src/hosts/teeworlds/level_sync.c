#include "hosts/teeworlds/level_sync.h"

#include "hosts/teeworlds/fetch.h"
#include "hosts/teeworlds/record.h"

#include <string.h>

enum { SLICES_AT_ONCE = 4 };

static void close_level(tw_game *game)
{
    for (int i = 0; i < game->crew.count; i++) {
        tw_controller_reset(&game->crew.seats[i].controller);
    }
    tw_level_close(&game->pitch.level);
    game->pitch.picture = (tw_picture){0};
    game->pitch.match = (tw_match){0};
}

static bool has_map(const tw_game *game, const tw_map_offer *offer)
{
    return game->pitch.level.state != TW_LEVEL_NONE && tw_same_map(&game->offer, offer);
}

/* One client downloads a new map for all, once none is left in the old one. */
static tai_status fetch_level(tw_game *game, tai_error *error)
{
    if (tw_crew_count_at(&game->crew, TW_STAGE_DOWNLOADING) > 0) {
        return TAI_OK;
    }
    tw_client *fetcher = NULL;
    for (int i = 0; i < game->crew.count; i++) {
        tw_client *client = game->crew.seats[i].client;
        if (client->stage != TW_STAGE_OFFERED || has_map(game, &client->offer)) {
            continue;
        }
        if (client->download.state != TW_DOWNLOAD_IDLE) {
            game->offer = client->download.offer;
            return tw_level_load(&game->pitch.level, &client->download, error);
        }
        fetcher = fetcher != NULL ? fetcher : client;
    }
    if (fetcher != NULL) {
        tw_client_download(fetcher);
    }
    return TAI_OK;
}

static void note_missing_flags(tw_admin_notes *notes, const tw_level *level)
{
    if (strcmp(level->mode, "ctf") == 0 && !level->has_flags) {
        tw_note(notes, "%s lacks a flag, so nobody can capture; bots fight instead", level->name);
    }
}

static const int32_t *tuning_of(const tw_board *board)
{
    return board->has_tuning ? board->tuning : NULL;
}

static tai_status open_level(tw_pitch *pitch, const tw_board *board, tai_error *error)
{
    const char *mode = tw_mode_of(board->info.game_type);
    if (mode == NULL) {
        return tai_fail(error, TAI_ERR_SYSTEM,
                        "the server plays \"%s\", and teamai plays only team games; "
                        "set sv_gametype to ctf, tdm or lts on the server",
                        board->info.game_type);
    }
    const tai_status status = tw_level_open(&pitch->level, mode, pitch->world, error);
    return status == TAI_OK ? tw_level_tune(&pitch->level, tuning_of(board), error) : status;
}

/* Unlike a server, the host has the whole of a tick to itself. */
static tai_status survey(tw_pitch *pitch, tai_error *error)
{
    tai_status status = TAI_OK;
    for (int slice = 0; slice < SLICES_AT_ONCE && pitch->level.state == TW_LEVEL_SURVEYING;
         slice++) {
        status = tw_level_survey(&pitch->level, pitch->world, error);
    }
    return status;
}

tai_status tw_level_sync(tw_game *game, const tw_address *address, tw_admin_notes *notes,
                         tai_error *error)
{
    tw_level *level = &game->pitch.level;
    const tw_seat *lead = tw_crew_lead(&game->crew);
    if (level->state > TW_LEVEL_LOADED &&
        (lead == NULL || !tw_level_tuned_as(level, tuning_of(&lead->client->board)))) {
        close_level(game);
    }
    if (lead == NULL) {
        tw_lobby_await_guests(&game->lobby, game->time_ms);
        return fetch_level(game, error);
    }
    if (level->state == TW_LEVEL_SURVEYING) {
        return survey(&game->pitch, error);
    }
    if (level->state != TW_LEVEL_LOADED) {
        return TAI_OK;
    }
    const tai_status status = open_level(&game->pitch, &lead->client->board, error);
    if (status == TAI_OK) {
        tw_record_level(game);
        tw_note(notes, "playing %s on %s at %s", level->mode, level->name, address->text);
        note_missing_flags(notes, level);
    }
    return status;
}

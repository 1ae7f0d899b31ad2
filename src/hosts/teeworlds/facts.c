#include "hosts/teeworlds/facts.h"

enum { POINTS_PER_CAPTURE = 100, SHOT_HEARD_WITHIN = 900, SHOT_FLIGHT_TICKS = 60 };

/* Taking a flag from its stand scores a point too, and a hundred of those are not a capture. */
static void count_captures(tw_match *match, const tw_view *view)
{
    const bool reset = view->scores[TW_RED] < match->points[TW_RED] ||
                       view->scores[TW_BLUE] < match->points[TW_BLUE];
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        const int32_t points = view->scores[team] > 0 ? view->scores[team] : 0;
        match->scores[team] =
            reset ? points / POINTS_PER_CAPTURE
                  : match->scores[team] + (points - match->points[team]) / POINTS_PER_CAPTURE;
        match->points[team] = points;
    }
}

static void report_match(tw_game *game, const tw_client *lead, int elapsed_ticks)
{
    const tw_view *view = &lead->view;
    tw_match *match = &game->match;
    /* A pause moves the start on by as long as it lasts. A restart moves it further. */
    if ((int64_t)view->match_start_tick - match->start_tick > 2 * (int64_t)elapsed_ticks) {
        tai_match_report_restart(game->world);
    }
    match->start_tick = view->match_start_tick;

    tai_match_facts facts = {.size = sizeof facts};
    facts.paused = view->paused || !tw_level_playable(&game->level);
    facts.time_limit_s = (float)lead->board.time_limit_minutes * 60;
    const float played_s = ((float)view->tick - (float)match->start_tick) / TW_TICKS_PER_SECOND;
    facts.remaining_s = tw_max(0, facts.time_limit_s - (view->warm_up ? 0 : tw_max(0, played_s)));
    if (game->level.has_flags) {
        count_captures(match, view);
    } else {
        match->scores[TW_RED] = view->scores[TW_RED];
        match->scores[TW_BLUE] = view->scores[TW_BLUE];
    }
    facts.score[TAI_TEAM_RED] = match->scores[TW_RED];
    facts.score[TAI_TEAM_BLUE] = match->scores[TW_BLUE];
    (void)tai_match_report(game->world, &facts);
}

static tai_player_facts facts_of(const tw_sighting *sighting)
{
    const tw_track *track = &sighting->track;
    const float angle = (float)track->item.angle / TW_FIXED_POINT;
    return (tai_player_facts){
        .size = sizeof(tai_player_facts),
        .alive = true,
        .position = tw_to_core(sighting->soon.position),
        .velocity = tw_to_core(tw_scale(sighting->soon.velocity, TW_TICKS_PER_SECOND)),
        .facing = tw_to_core((tw_vec){cosf(angle), sinf(angle)}),
        .health = (float)tw_clamp(track->item.health, 0, TW_FULL_HEALTH),
        .armour = (float)tw_clamp(track->item.armour, 0, TW_FULL_HEALTH),
        .weapon = track->item.weapon,
        .weapons = 1U << track->item.weapon};
}

static void report_bot(tw_game *game, tw_seat *seat)
{
    const tw_track *own = tw_seat_plays(seat) ? tw_picture_own(&game->picture, seat) : NULL;
    tw_arsenal_observe(&seat->arsenal, own != NULL ? &own->item : NULL);
    tai_player_facts facts = {.size = sizeof facts};
    if (own != NULL) {
        facts = facts_of(&game->picture.players[seat->client->id]);
        facts.weapons = tw_arsenal_usable(&seat->arsenal, (tw_weapon)own->item.weapon);
        facts.weapon = (facts.weapons >> seat->arsenal.chosen & 1U) != 0 ? (int)seat->arsenal.chosen
                                                                         : facts.weapon;
    }
    (void)tai_player_report(game->world, seat->bot, &facts);
}

static void report_guest(tw_game *game, const tw_guest *guest, const tw_sighting *sighting)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (sighting->seen) {
        facts = facts_of(sighting);
    } else if (guest->team != TW_SPECTATORS && game->picture.tick >= sighting->dead_until) {
        facts.alive = true;
        facts.unlocated = true;
    }
    (void)tai_player_report(game->world, guest->player, &facts);
}

/* The server does not say who dealt a hit. The nearest enemy who has just fired gets the blame. */
static int likely_attacker(const tw_picture *picture, const tw_board *board, int victim)
{
    int attacker = TW_NOBODY;
    float nearest = INFINITY;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_sighting *suspect = &picture->players[client];
        const float distance =
            tw_distance(suspect->track.body.position, picture->players[victim].track.body.position);
        if (suspect->seen && distance < nearest &&
            board->participants[client].team != board->participants[victim].team &&
            suspect->track.item.attack_tick >= picture->tick - SHOT_FLIGHT_TICKS) {
            attacker = client;
            nearest = distance;
        }
    }
    return attacker;
}

static void report_fighting(tw_game *game, const tw_board *board, int client)
{
    const tw_sighting *sighting = &game->picture.players[client];
    if (!sighting->fired && !sighting->hurt) {
        return;
    }
    const tai_player_id player = tw_lobby_player(&game->lobby, &game->crew, client);
    if (sighting->fired) {
        (void)tai_player_report_noise(game->world, player, SHOT_HEARD_WITHIN);
    }
    const int attacker =
        sighting->hurt ? likely_attacker(&game->picture, board, client) : TW_NOBODY;
    if (attacker != TW_NOBODY) {
        (void)tai_player_report_damage(game->world, player,
                                       tw_lobby_player(&game->lobby, &game->crew, attacker));
    }
}

static void report_flag(tw_game *game, tw_team team)
{
    const tw_flag *flag = &game->picture.flags[team];
    tai_objective_facts facts = {.size = sizeof facts, .owner = (tai_team)team};
    if (flag->carrier == TW_FLAG_DROPPED) {
        facts.state = TAI_DROPPED;
        facts.unlocated = !flag->seen;
        facts.position = tw_to_core((tw_vec){(float)flag->position.x, (float)flag->position.y});
    } else if (flag->carrier != TW_FLAG_AT_HOME) {
        const tw_sighting *carrier = &game->picture.players[flag->carrier];
        facts.state = TAI_CARRIED;
        facts.carrier = tw_lobby_player(&game->lobby, &game->crew, flag->carrier);
        facts.unlocated = !carrier->seen;
        facts.position = tw_to_core(carrier->track.body.position);
    }
    (void)tai_objective_report(game->world, game->level.flags[team], &facts);
}

/* A view that would show a pickup at `position`, with a margin for the viewer's own movement. */
static const tw_view *view_of(const tw_game *game, tw_vec position)
{
    const float margin = 1.1F;
    for (int i = 0; i < game->crew.count; i++) {
        const tw_seat *seat = &game->crew.seats[i];
        const tw_track *own = tw_picture_own(&game->picture, seat);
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
    (void)tai_item_report(game->world, pickup->id, present);
}

void tw_report_facts(tw_game *game, int elapsed_ticks)
{
    const tw_client *lead = tw_crew_lead(&game->crew)->client;
    report_match(game, lead, elapsed_ticks);
    for (int i = 0; i < game->crew.count; i++) {
        if (tw_seat_has_bot(&game->crew.seats[i])) {
            report_bot(game, &game->crew.seats[i]);
        }
    }
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        if (game->lobby.guests[client].player.bits != 0) {
            report_guest(game, &game->lobby.guests[client], &game->picture.players[client]);
        }
    }
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        report_fighting(game, &lead->board, client);
    }
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        if (game->level.flags[team].bits != 0) {
            report_flag(game, team);
        }
    }
    for (int i = 0; i < game->level.pickup_count; i++) {
        report_pickup(game, &game->level.pickups[i]);
    }
}

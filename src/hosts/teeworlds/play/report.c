#include "hosts/teeworlds/play/report.h"

enum { POINTS_PER_CAPTURE = 100, SHOT_HEARD_WITHIN = 900, SHOT_FLIGHT_TICKS = 60 };

/* Taking a flag from its stand scores a point too, and a hundred of those are not a capture. */
static void count_captures(tw_match *match, const tw_scoreboard *board)
{
    const bool reset = board->scores[TW_RED] < match->points[TW_RED] ||
                       board->scores[TW_BLUE] < match->points[TW_BLUE];
    for (int team = 0; team < TW_TEAM_COUNT; team++) {
        const int32_t points = board->scores[team] > 0 ? board->scores[team] : 0;
        match->scores[team] =
            reset ? points / POINTS_PER_CAPTURE
                  : match->scores[team] + (points - match->points[team]) / POINTS_PER_CAPTURE;
        match->points[team] = points;
    }
}

void tw_report_match(tw_pitch *pitch, const tw_scoreboard *board, int time_limit_minutes,
                     int elapsed_ticks)
{
    tw_match *match = &pitch->match;
    /* A pause moves the start on by as long as it lasts. A restart moves it further. */
    if ((int64_t)board->start_tick - match->start_tick > 2 * (int64_t)elapsed_ticks) {
        tai_match_report_restart(pitch->world);
    }
    match->start_tick = board->start_tick;

    tai_match_facts facts = {.size = sizeof facts};
    facts.paused = board->paused || !tw_level_playable(&pitch->level);
    facts.time_limit_s = (float)time_limit_minutes * 60;
    const float played_s =
        ((float)pitch->picture.tick - (float)match->start_tick) / TW_TICKS_PER_SECOND;
    facts.remaining_s = tw_max(0, facts.time_limit_s - (board->warm_up ? 0 : tw_max(0, played_s)));
    if (pitch->level.has_flags) {
        count_captures(match, board);
    } else {
        match->scores[TW_RED] = board->scores[TW_RED];
        match->scores[TW_BLUE] = board->scores[TW_BLUE];
    }
    facts.score[TAI_TEAM_RED] = match->scores[TW_RED];
    facts.score[TAI_TEAM_BLUE] = match->scores[TW_BLUE];
    (void)tai_match_report(pitch->world, &facts);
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

void tw_report_player(tai_world *world, tai_player_id player, const tw_sighting *own,
                      const tw_arsenal *arsenal)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (own != NULL) {
        facts = facts_of(own);
        facts.weapons = tw_arsenal_usable(arsenal, (tw_weapon)own->track.item.weapon);
        facts.weapon =
            (facts.weapons >> arsenal->chosen & 1U) != 0 ? (int)arsenal->chosen : facts.weapon;
    }
    (void)tai_player_report(world, player, &facts);
}

void tw_report_guest(const tw_pitch *pitch, tai_player_id guest, const tw_sighting *sighting)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (sighting->seen) {
        facts = facts_of(sighting);
    } else if (pitch->picture.tick >= sighting->dead_until) {
        facts.alive = true;
        facts.unlocated = true;
    }
    (void)tai_player_report(pitch->world, guest, &facts);
}

/* The server does not say who dealt a hit. The nearest enemy who has just fired gets the blame. */
static int likely_attacker(const tw_picture *picture, int victim)
{
    int attacker = TW_NOBODY;
    float nearest = INFINITY;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_sighting *suspect = &picture->players[client];
        const float distance =
            tw_distance(suspect->track.body.position, picture->players[victim].track.body.position);
        if (suspect->seen && distance < nearest && suspect->team != picture->players[victim].team &&
            suspect->track.item.attack_tick >= picture->tick - SHOT_FLIGHT_TICKS) {
            attacker = client;
            nearest = distance;
        }
    }
    return attacker;
}

static void report_fighting(const tw_pitch *pitch, int client)
{
    const tw_sighting *sighting = &pitch->picture.players[client];
    if (!sighting->fired && !sighting->hurt) {
        return;
    }
    const tai_player_id player = sighting->player;
    if (sighting->fired) {
        (void)tai_player_report_noise(pitch->world, player, SHOT_HEARD_WITHIN);
    }
    const int attacker = sighting->hurt ? likely_attacker(&pitch->picture, client) : TW_NOBODY;
    if (attacker != TW_NOBODY) {
        (void)tai_player_report_damage(pitch->world, player,
                                       pitch->picture.players[attacker].player);
    }
}

static void report_flag(const tw_pitch *pitch, tw_team team)
{
    const tw_flag *flag = &pitch->picture.flags[team];
    tai_objective_facts facts = {.size = sizeof facts, .owner = (tai_team)team};
    if (flag->carrier == TW_FLAG_DROPPED) {
        facts.state = TAI_DROPPED;
        facts.unlocated = !flag->seen;
        facts.position = tw_to_core((tw_vec){(float)flag->position.x, (float)flag->position.y});
    } else if (flag->carrier != TW_FLAG_AT_HOME) {
        const tw_sighting *carrier = &pitch->picture.players[flag->carrier];
        facts.state = TAI_CARRIED;
        facts.carrier = carrier->player;
        facts.unlocated = !carrier->seen;
        facts.position = tw_to_core(carrier->track.body.position);
    }
    (void)tai_objective_report(pitch->world, pitch->level.flags[team], &facts);
}

void tw_report_action(const tw_pitch *pitch)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        report_fighting(pitch, client);
    }
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        if (pitch->level.flags[team].bits != 0) {
            report_flag(pitch, team);
        }
    }
}

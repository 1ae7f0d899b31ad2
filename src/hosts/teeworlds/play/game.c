#include "hosts/teeworlds/play/game.h"

/* Characters */

/* A server renews an item after 150 ticks at most. */
enum { OLDEST_ITEM_TICKS = 200, JUMP_HELD = 1, AIR_JUMP_USED = 2 };

static tw_vec vec_of(tw_point point, float divisor)
{
    return (tw_vec){(float)point.x / divisor, (float)point.y / divisor};
}

static tw_body body_of(const tw_character *item)
{
    tw_body body = {.position = vec_of(item->position, 1),
                    .velocity = vec_of(item->velocity, TW_FIXED_POINT),
                    .hook_position = vec_of(item->hook_position, 1),
                    .hook_direction = vec_of(item->hook_direction, TW_FIXED_POINT),
                    .hook =
                        (tw_hook_state)tw_clamp(item->hook_state, TW_HOOK_SPENT, TW_HOOK_HOLDING),
                    .direction = item->direction,
                    .hooks_player = item->hooked_client != TW_NOBODY,
                    .jump_held = (item->jumped & JUMP_HELD) != 0,
                    .air_jump_used = (item->jumped & AIR_JUMP_USED) != 0};
    tw_body_sanitise(&body);
    return body;
}

void tw_track_update(tw_track *track, const tw_character *item, int32_t tick,
                     const tw_physics *physics)
{
    const bool same_item = item->tick > 0 && item->tick == track->item.tick &&
                           item->position.x == track->item.position.x &&
                           item->position.y == track->item.position.y;
    if (!same_item) {
        track->body = body_of(item);
        track->tick = item->tick > 0 ? item->tick : tick;
    }
    tw_body_coast(&track->body, physics, tw_clamp(tick - track->tick, 0, OLDEST_ITEM_TICKS));
    track->item = *item;
    track->tick = tick;
}

/* The frame */

void tw_sighting_update(tw_sighting *sighting, const tw_character *item, int32_t tick,
                        const tw_physics *physics)
{
    sighting->fired =
        sighting->seen && item != NULL && item->attack_tick > sighting->track.item.attack_tick;
    sighting->seen = item != NULL;
    if (item != NULL) {
        sighting->dead_until = 0;
        tw_track_update(&sighting->track, item, tick, physics);
        sighting->soon = sighting->track.body;
    }
}

enum { FORECAST_GRACE_TICKS = 4 }; /* for the snapshot that brings the server's word */

void tw_frame_foresee_flags(tw_frame *frame, const tw_level *level, int client, tw_vec position,
                            int32_t tick)
{
    const tw_team ours = frame->players[client].team;
    if (!level->has_flags || ours == TW_SPECTATORS) {
        return;
    }
    const tw_team theirs = tw_other_team(ours);
    const bool carries = frame->flags[theirs].carrier == client;
    const tw_team touched = carries ? ours : theirs;
    if (frame->flags[touched].carrier == TW_FLAG_AT_HOME &&
        tw_distance(position, level->stands[touched]) < TW_FLAG_TOUCH_RADIUS) {
        frame->forecasts[theirs] =
            (tw_flag_forecast){carries ? TW_FLAG_AT_HOME : client, tick + FORECAST_GRACE_TICKS};
    }
}

int tw_frame_find(const tw_frame *frame, tai_player_id player)
{
    for (int client = 0; client < TW_MAX_CLIENTS && player.bits != 0; client++) {
        if (frame->players[client].seen && frame->players[client].player.bits == player.bits) {
            return client;
        }
    }
    return TW_NOBODY;
}

tw_scene tw_frame_scene(const tw_frame *frame, int client, tw_body others[TW_MAX_CLIENTS])
{
    tw_scene scene = {
        .tick = frame->tick, .self = frame->players[client].track.body, .others = others};
    for (int other = 0; other < TW_MAX_CLIENTS; other++) {
        if (other != client && frame->players[other].seen) {
            others[scene.other_count++] = frame->players[other].track.body;
        }
    }
    return scene;
}

/* The world */

enum {
    RUN_SPEED = 500,
    SIGHT_RANGE = 800, /* a wide screen shows about this far to each side */
    FORMATION_RADIUS = 5 * TW_TILE_SIZE
};

tai_status tw_game_open(tw_game *game, uint64_t seed, uint32_t join_gap_ms, tai_error *error)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.seed = seed;
    def.max_players = 2 * TW_MAX_CLIENTS;
    def.max_items = TW_LEVEL_MAX_PICKUPS;
    def.space = TAI_SPACE_SIDE_ON;
    def.run_speed = RUN_SPEED;
    def.body_radius = TW_BODY_SIZE / 2.0F;
    def.full_health = TW_FULL_HEALTH;
    def.sight_range = SIGHT_RANGE;
    def.formation_radius = FORMATION_RADIUS;
    def.join_gap_ms = join_gap_ms;
    def.arrival_radius = TW_TILE_SIZE;
    def.line_clear = tw_level_line_clear;
    def.user = &game->level;
    const tai_status status = tai_world_create(&def, &game->world, error);
    if (status == TAI_OK) {
        tw_weapons_describe(game->world, false);
        tai_technique_add(game->world, "dodging", NULL);
        tai_technique_add(game->world, "hooking", NULL);
        tai_technique_add(game->world, "tricks", NULL);
    }
    return status;
}

void tw_game_close(tw_game *game)
{
    tai_world_destroy(game->world);
    tw_level_free(&game->level);
}

/* Reports to the core */

enum { POINTS_PER_CAPTURE = 100, SHOT_HEARD_WITHIN = 900, SHOT_FLIGHT_TICKS = 60 };

/* A capture scores 100 points and taking a flag scores one. Captures are counted from jumps in the
 * score, so that a hundred takings do not pass for one. */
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

void tw_report_match(tw_game *game, const tw_scoreboard *board, int time_limit_minutes,
                     int elapsed_ticks)
{
    tw_match *match = &game->match;
    /* A pause moves the start on by as long as it lasts. A restart moves it further. */
    if ((int64_t)board->start_tick - match->start_tick > 2 * (int64_t)elapsed_ticks) {
        tai_match_report_restart(game->world);
    }
    match->start_tick = board->start_tick;

    tai_match_facts facts = {.size = sizeof facts};
    facts.paused = board->paused || !tw_level_playable(&game->level);
    facts.time_limit_s = (float)time_limit_minutes * 60;
    const float played_s =
        ((float)game->frame.tick - (float)match->start_tick) / TW_TICKS_PER_SECOND;
    facts.remaining_s =
        tai_max(0, facts.time_limit_s - (board->warm_up ? 0 : tai_max(0, played_s)));
    if (game->level.mode != NULL && strcmp(game->level.mode, "ctf") == 0) {
        count_captures(match, board);
    } else {
        match->scores[TW_RED] = board->scores[TW_RED];
        match->scores[TW_BLUE] = board->scores[TW_BLUE];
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

void tw_report_arms(tw_game *game, const tw_inventory *inventory)
{
    const bool harmless = !game->level.stocked && inventory->carried == 1U << TW_GRENADE;
    if (inventory->carried != 0 && harmless != game->harmless_blasts) {
        game->harmless_blasts = harmless;
        tw_weapons_describe(game->world, harmless);
    }
}

void tw_report_player(tai_world *world, tai_player_id player, const tw_sighting *own,
                      const tw_inventory *inventory)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (own != NULL) {
        facts = facts_of(own);
        facts.weapons = tw_inventory_usable(inventory, (tw_weapon)own->track.item.weapon);
        facts.weapon =
            (facts.weapons >> inventory->chosen & 1U) != 0 ? (int)inventory->chosen : facts.weapon;
    }
    (void)tai_player_report(world, player, &facts);
}

void tw_report_guest(const tw_game *game, tai_player_id guest, const tw_sighting *sighting)
{
    tai_player_facts facts = {.size = sizeof facts};
    if (sighting->seen) {
        facts = facts_of(sighting);
    } else if (game->frame.tick >= sighting->dead_until) {
        facts.alive = true;
        facts.unlocated = true;
    }
    (void)tai_player_report(game->world, guest, &facts);
}

/* The server does not say who dealt a hit. The nearest enemy who has just fired gets the blame. */
static int likely_attacker(const tw_game *game, int victim)
{
    const tw_frame *frame = &game->frame;
    const bool has_teams = tai_world_has_teams(game->world);
    int attacker = TW_NOBODY;
    float nearest = INFINITY;
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        const tw_sighting *suspect = &frame->players[client];
        const float distance =
            tw_distance(suspect->track.body.position, frame->players[victim].track.body.position);
        const bool hostile =
            has_teams ? suspect->team != frame->players[victim].team : client != victim;
        if (suspect->seen && distance < nearest && hostile &&
            suspect->track.item.attack_tick >= frame->tick - SHOT_FLIGHT_TICKS) {
            attacker = client;
            nearest = distance;
        }
    }
    return attacker;
}

static void report_fighting(const tw_game *game, int client)
{
    const tw_sighting *sighting = &game->frame.players[client];
    if (!sighting->fired && !sighting->hurt) {
        return;
    }
    const tai_player_id player = sighting->player;
    if (sighting->fired) {
        (void)tai_player_report_noise(game->world, player, SHOT_HEARD_WITHIN);
    }
    const int attacker = sighting->hurt ? likely_attacker(game, client) : TW_NOBODY;
    if (attacker != TW_NOBODY) {
        (void)tai_player_report_damage(game->world, player, game->frame.players[attacker].player);
    }
}

static void report_flag(const tw_game *game, tw_team team)
{
    const tw_flag *flag = &game->frame.flags[team];
    tai_objective_facts facts = {.size = sizeof facts, .owner = (tai_team)team};
    const tw_flag_forecast *forecast = &game->frame.forecasts[team];
    const int holder = game->frame.tick < forecast->until ? forecast->carrier : flag->carrier;
    if (holder == TW_FLAG_DROPPED) {
        facts.state = TAI_DROPPED;
        facts.unlocated = !flag->seen;
        facts.position = tw_to_core((tw_vec){(float)flag->position.x, (float)flag->position.y});
    } else if (holder != TW_FLAG_AT_HOME) {
        const tw_sighting *carrier = &game->frame.players[holder];
        facts.state = TAI_CARRIED;
        facts.carrier = carrier->player;
        facts.unlocated = !carrier->seen;
        facts.position = tw_to_core(carrier->track.body.position);
    }
    (void)tai_objective_report(game->world, game->level.flags[team], &facts);
}

void tw_report_action(const tw_game *game)
{
    for (int client = 0; client < TW_MAX_CLIENTS; client++) {
        report_fighting(game, client);
    }
    for (tw_team team = TW_RED; team <= TW_BLUE; team++) {
        if (game->level.flags[team].bits != 0) {
            report_flag(game, team);
        }
    }
}

/* Team balance */

int tw_balance_surplus(const int wanted[TW_TEAM_COUNT], const int others[TW_TEAM_COUNT])
{
    const int red_lead = wanted[TW_RED] + others[TW_RED] - wanted[TW_BLUE] - others[TW_BLUE];
    return tw_clamp(red_lead - 1, 0, wanted[TW_RED]) + tw_clamp(-red_lead - 1, 0, wanted[TW_BLUE]);
}

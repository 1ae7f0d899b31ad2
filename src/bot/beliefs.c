#include "bot/beliefs.h"

#include "base/memory.h"
#include "nav/travel.h"

#include <string.h>

/* A region takes about SPREAD_MS to cross. */
enum { SPREAD_MS = 1500, CLEARED_MS = 4000, TURN_MS = 37 };

static const float FAR_SIDE = 0.75F;     /* of the farthest that any region is from our spawns */
static const float UNMET_TRAFFIC = 2.0F; /* what a region counts for in which nobody was met */
static const float RESPAWN_LEARNING = 0.3F;

bool tai_beliefs_init(tai_beliefs *beliefs, const tai_knowledge *knowledge, int max_players,
                      const tai_allocator *allocator)
{
    *beliefs = (tai_beliefs){.knowledge = knowledge, .respawn_s = INFINITY};
    beliefs->suspects = tai_allocate(allocator, (size_t)max_players, sizeof *beliefs->suspects);
    return beliefs->suspects != NULL;
}

void tai_beliefs_release(tai_beliefs *beliefs, const tai_allocator *allocator)
{
    tai_release(allocator, beliefs->suspects);
}

void tai_beliefs_forget(tai_beliefs *beliefs)
{
    const tai_knowledge *knowledge = beliefs->knowledge;
    for (tai_score_line line = {0}; (line = tai_scoreboard_next(knowledge, line.id)).present;) {
        beliefs->suspects[line.slot] = (tai_suspect){0};
    }
    memset(beliefs->unsensed, 0, sizeof beliefs->unsensed);
    beliefs->own_spawns = beliefs->enemy_spawns = beliefs->cleared = 0;
    /* Loners are many, so they take turns. */
    const tai_scene *scene = knowledge->scene;
    const tai_time turn = knowledge->loner ? (tai_time)knowledge->loner->id.bits * TURN_MS : 0;
    beliefs->update_at = knowledge->loner ? scene->now + turn % scene->habits.belief_gap_ms : 0;
}

static tai_region_set far_side(const tai_regions *regions, tai_region_set own_spawns)
{
    float seconds[TAI_MAX_REGIONS];
    float most_s = 0.0F;
    for (int i = 0; i < regions->count; i++) {
        seconds[i] = INFINITY;
        for (tai_region_set rest = own_spawns; rest != 0;) {
            const tai_node_index spawn = regions->list[tai_region_take(&rest)].centre;
            seconds[i] = tai_min(
                seconds[i], tai_travel_estimate(regions->graph, spawn, regions->list[i].centre));
        }
        most_s = tai_travel_possible(seconds[i]) ? tai_max(most_s, seconds[i]) : most_s;
    }
    tai_region_set far = 0;
    for (int i = 0; i < regions->count; i++) {
        far |= seconds[i] >= FAR_SIDE * most_s ? tai_region_bit((tai_region_index)i) : 0;
    }
    return far;
}

/* Returns whether the player has just come to life. */
static bool follow_scoreboard(tai_beliefs *beliefs, const tai_score_line *line)
{
    tai_suspect *suspect = &beliefs->suspects[line->slot];
    const tai_time now = beliefs->knowledge->scene->now;
    const bool known = suspect->id.bits == line->id.bits;
    if (known && suspect->alive == line->alive) {
        return false;
    }
    if (known && line->alive && suspect->since != TAI_LONG_AGO) {
        const float waited_s = tai_seconds(now - suspect->since);
        beliefs->respawn_s =
            isinf(beliefs->respawn_s)
                ? waited_s
                : beliefs->respawn_s + RESPAWN_LEARNING * (waited_s - beliefs->respawn_s);
    }
    *suspect = (tai_suspect){line->id, line->alive, known ? now : TAI_LONG_AGO, 0};
    return line->alive;
}

/* Returns the regions that teammates stand in, in sight of the middle. */
static tai_region_set follow_teammates(tai_beliefs *beliefs)
{
    const tai_knowledge *knowledge = beliefs->knowledge;
    const tai_scene *scene = knowledge->scene;
    const tai_region_set known_spawns = beliefs->own_spawns;
    tai_region_set watched = 0;
    for (const tai_player *mate = NULL; (mate = tai_next_teammate(knowledge, mate)) != NULL;) {
        const tai_score_line line = tai_scoreboard(knowledge, mate->id);
        const bool spawned = follow_scoreboard(beliefs, &line);
        if (!mate->is_bot || !tai_player_in_play(mate)) {
            continue;
        }
        const tai_region_index region = tai_region_of(scene->regions, mate->node);
        beliefs->own_spawns |=
            spawned ? tai_region_bit(tai_scene_region_at(scene, mate->position)) : 0;
        if ((tai_region_bit(region) & ~watched) != 0 &&
            tai_scene_in_sight(scene, mate->position,
                               tai_region_position(scene->regions, region))) {
            watched |= tai_region_bit(region);
        }
    }
    if (beliefs->own_spawns != known_spawns) {
        beliefs->enemy_spawns = knowledge->loner ? tai_regions_all(scene->regions)
                                                 : far_side(scene->regions, beliefs->own_spawns);
    }
    return watched;
}

static tai_region_set with_neighbours(const tai_regions *regions, tai_region_set set)
{
    for (tai_region_set rest = set; rest != 0;) {
        set |= regions->list[tai_region_take(&rest)].exits;
    }
    return set;
}

static void add_expectation(tai_beliefs *beliefs, tai_region_set set)
{
    const float *traffic = beliefs->knowledge->region_traffic;
    const int count = beliefs->knowledge->scene->regions->count;
    float total = 0.0F;
    for (int i = 0; i < count; i++) {
        total += (set >> i & 1U) != 0 ? traffic[i] + UNMET_TRAFFIC : 0.0F;
    }
    for (int i = 0; i < count; i++) {
        beliefs->unsensed[i] += (set >> i & 1U) != 0 ? (traffic[i] + UNMET_TRAFFIC) / total : 0.0F;
    }
}

static void follow_enemy(tai_beliefs *beliefs, const tai_score_line *line, tai_region_set watched,
                         bool spreads)
{
    const tai_scene *scene = beliefs->knowledge->scene;
    const tai_regions *regions = scene->regions;
    tai_suspect *suspect = &beliefs->suspects[line->slot];
    const tai_report *report = tai_knowledge_report_on(beliefs->knowledge, line->id);
    if (report && scene->now - report->at < TAI_FRESH_REPORT_MS) {
        suspect->regions = tai_region_bit(tai_region_of(regions, report->place.node));
        return;
    }
    if (suspect->regions == 0) {
        suspect->regions = beliefs->enemy_spawns;
    } else if (spreads || (suspect->regions & ~watched) == 0) {
        suspect->regions = with_neighbours(regions, suspect->regions);
    }
    /* One who has slipped past could be anywhere. */
    suspect->regions &= ~watched;
    suspect->regions = suspect->regions != 0 ? suspect->regions : tai_regions_all(regions);
    add_expectation(beliefs, suspect->regions);
}

void tai_beliefs_update(tai_beliefs *beliefs)
{
    const tai_knowledge *knowledge = beliefs->knowledge;
    const tai_time now = knowledge->scene->now;
    if (now < beliefs->update_at) {
        return;
    }
    const bool spreads = now >= beliefs->spread_at;
    beliefs->update_at = now + knowledge->scene->habits.belief_gap_ms;
    beliefs->spread_at = spreads ? now + SPREAD_MS : beliefs->spread_at;
    beliefs->alive = beliefs->dead = 0;
    memset(beliefs->unsensed, 0, sizeof beliefs->unsensed);
    beliefs->cleared = now < beliefs->cleared_until ? beliefs->cleared : 0;
    const tai_region_set watched = follow_teammates(beliefs) | beliefs->cleared;
    for (tai_score_line line = {0}; (line = tai_scoreboard_next(knowledge, line.id)).present;) {
        if (!line.is_enemy) {
            continue;
        }
        follow_scoreboard(beliefs, &line);
        *(line.alive ? &beliefs->alive : &beliefs->dead) += 1;
        if (line.alive && knowledge->scene->regions) {
            follow_enemy(beliefs, &line, watched, spreads);
        }
    }
}

void tai_beliefs_clear_region(tai_beliefs *beliefs, tai_region_index region)
{
    beliefs->cleared |= tai_region_bit(region);
    beliefs->cleared_until = beliefs->knowledge->scene->now + CLEARED_MS;
    beliefs->update_at = 0;
}

float tai_beliefs_seconds_to_spawn(const tai_beliefs *beliefs, tai_player_id player)
{
    const tai_score_line line = tai_scoreboard(beliefs->knowledge, player);
    const tai_suspect *suspect = &beliefs->suspects[line.slot];
    if (line.alive) {
        return 0.0F;
    }
    const bool timed = !suspect->alive && suspect->id.bits == player.bits;
    const float dead_s =
        timed ? tai_seconds(beliefs->knowledge->scene->now - suspect->since) : 0.0F;
    /* One who is long overdue is not to be counted on. */
    return dead_s > 2.0F * beliefs->respawn_s ? INFINITY
                                              : tai_max(beliefs->respawn_s - dead_s, 0.0F);
}

#include "sentries.h"

#include <teamai/teeworlds.h>

enum { TILE = 32, BEAT = 3 * TILE, FORBIDDEN_ZONE = 12 * TILE, DEVIATION_DEGREES = 4 };

/* A player who is not there is not alive. */
static tai_player_facts facts_of(const tai_world *world, tai_player_id player)
{
    tai_player_facts facts = {.size = sizeof facts};
    (void)tai_player_recall(world, player, &facts);
    return facts;
}

static tai_dummy_info orders_of(const tai_world *world, tai_dummy_id dummy)
{
    tai_dummy_info info = {.size = sizeof info};
    (void)tai_dummy_get(world, dummy, &info);
    return info;
}

static bool target_trespasses(const tai_world *world, tai_dummy_id dummy, void *user)
{
    const sentry *guard = user;
    const tai_player_facts target = facts_of(world, orders_of(world, dummy).target);
    return target.alive && tai_distance(target.position, guard->flag) < FORBIDDEN_ZONE;
}

static bool target_leaps_overhead(const tai_world *world, tai_dummy_id dummy, void *user)
{
    const tai_vec3 target = facts_of(world, orders_of(world, dummy).target).position;
    return target_trespasses(world, dummy, user) &&
           target.z > facts_of(world, dummy.player).position.z + 2 * TILE;
}

static void post(sentry *guard, tai_world *world, tai_team team)
{
    const char *name = team == TAI_TEAM_RED ? "Red sentry" : "Blue sentry";
    if (tai_dummy_add(world, team, name, &guard->dummy, NULL) == TAI_OK) {
        tai_dummy_attack(world, guard->dummy);
        tai_dummy_attack_if(world, guard->dummy, &(tai_dummy_predicate){target_trespasses, guard},
                            1);
        tai_dummy_jump_if(world, guard->dummy, &(tai_dummy_predicate){target_leaps_overhead, guard},
                          1);
    }
}

static tai_player_id nearest_enemy(const tai_world *world, tai_team team, tai_vec3 place)
{
    tai_player_id nearest = {0};
    float least = INFINITY;
    for (int slot = 0; slot < TAI_TW_CLIENTS; slot++) {
        const tai_player_id player = tai_player_in_slot(world, slot);
        const tai_player_facts facts = facts_of(world, player);
        tai_player_info info = {.size = sizeof info};
        if (facts.alive && tai_distance(facts.position, place) < least &&
            tai_player_get(world, player, &info) == TAI_OK && info.team != team) {
            nearest = player;
            least = tai_distance(facts.position, place);
        }
    }
    return nearest;
}

void sentries_tick(sentries *mode, tai_world *world)
{
    tai_objective_def flag = {.size = sizeof flag};
    tai_objective_facts facts = {.size = sizeof facts};
    for (int i = 0;
         tai_objective_recall(world, tai_objective_in_slot(world, i), &flag, &facts) == TAI_OK;
         i++) {
        sentry *guard = &mode->of_team[flag.owner];
        guard->flag = flag.position;
        if (guard->dummy.player.bits == 0) {
            post(guard, world, flag.owner);
        }
        tai_player_set_team(world, guard->dummy.player, flag.owner); /* even if the teams swap */
        if (!orders_of(world, guard->dummy).has_destination) {       /* as on each new map */
            tai_dummy_walk_to(world, guard->dummy, &guard->flag);
        }
        tai_dummy_target(world, guard->dummy, nearest_enemy(world, flag.owner, guard->flag),
                         DEVIATION_DEGREES);
        /* Getting a stolen flag back is work for the TeamAI. */
        (facts.state == TAI_AT_HOME ? tai_dummy_take_back : tai_dummy_hand_over)(world,
                                                                                 guard->dummy);
    }
}

/* At one end of its beat, a sentry turns for the other. */
void sentries_hear(const sentries *mode, tai_world *world, const tai_event *event)
{
    for (const sentry *guard = mode->of_team; guard < mode->of_team + 2; guard++) {
        if (event->kind == TAI_EVENT_DUMMY_ARRIVED &&
            event->player.bits == guard->dummy.player.bits) {
            tai_vec3 next = guard->flag;
            next.x += event->point.x > next.x ? -BEAT : BEAT;
            tai_dummy_walk_to(world, guard->dummy, &next);
        }
    }
}

/* A host that has gone wrong calls every public function with whatever comes to hand: numbers that
 * are not finite or are absurd, stale and made-up ids, and time that stops, leaps or runs back. */
#include "support/observe.h"
#include "support/walls.h"

#include <float.h>

TestSuite(faults, .fini = stage_close);

#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define ANY_OF(list) ((list)[below(sizeof(list) / sizeof *(list))])

enum { ROUNDS = 14, CALLS = 6000, SLOTS = 12, REMEMBERED = 16 };

static tai_random dice;
static uint32_t ids[REMEMBERED]; /* of players, objectives and items alike, and many of them gone */

static int below(size_t bound)
{
    return (int)tai_random_below(&dice, (uint32_t)bound);
}

static float number(void)
{
    static const float odd[] = {NAN,    INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, FLT_MIN, 1e-44F,
                                1e-20F, 3e11F,    -3e11F,    1e20F,   4e9F,     0,       -1};
    return below(8) == 0 ? ANY_OF(odd) : (float)below(1000);
}

static tai_vec3 point(void)
{
    return tai_vec(number(), number(), below(4) == 0 ? number() : 0);
}

/* From 0 to below `usual`, or else out of that range. */
static int whole(int usual)
{
    const int odd[] = {INT32_MIN, INT32_MAX, -1, -2, usual};
    return below(12) == 0 ? ANY_OF(odd) : below((size_t)usual);
}

static uint32_t any_id(void)
{
    return below(8) == 0 ? (uint32_t)tai_random_bits(&dice) : ANY_OF(ids);
}

static tai_player_id player(void)
{
    return below(4) == 0 ? (tai_player_id){any_id()}
                         : tai_player_in_slot(stage.world, whole(SLOTS));
}

static void remember(uint32_t id)
{
    ids[below(REMEMBERED)] = id;
}

static void set_graph(void)
{
    enum { NODES = 12, LINKS = 30 };
    tai_node nodes[NODES];
    tai_link links[LINKS];
    for (int i = 0; i < LINKS; i++) {
        nodes[i % NODES] = (tai_node){at((float)below(1000), (float)below(1000)), below(8)};
        links[i] = (tai_link){below(NODES), below(NODES), 1, below(4) == 0 ? below(9) : 0};
    }
    ANY_OF(nodes).position = point();
    ANY_OF(links).seconds = number();
    ANY_OF(links).kind = whole(9);
    ANY_OF(links).to = whole(NODES);
    tai_world_set_graph(stage.world, SIZED(tai_graph_def, nodes, NODES, links, LINKS), NULL);
}

static void describe_something(void)
{
    tai_world *world = stage.world;
    tai_objective_id objective;
    tai_item_id item;
    switch (below(5)) {
    case 0:
        set_graph();
        break;
    case 1:
        tai_world_set_weapon(world, whole(4),
                             SIZED(tai_weapon_def, "gun", number(), number(), number(), number(),
                                   number(), number(), number(), below(2), below(8) == 0),
                             NULL);
        break;
    case 2:
        tai_item_add(world,
                     SIZED(tai_item_def, whole(4), point(), whole(4), number(), whole(9000),
                           number(), whole(2)),
                     &item, NULL);
        remember(item.bits);
        break;
    default:
        tai_objective_add(
            world,
            SIZED(tai_objective_def, "flag", whole(4), whole(2), point(), number(), below(3)),
            &objective, NULL);
        remember(objective.bits);
    }
}

static void change_the_teams(void)
{
    static const char *const lines[] = {"all hold", "follow", "attack flag", "defend", "status"};
    tai_world *world = stage.world;
    tai_player_id added;
    char reply[TAI_TEXT_SIZE];
    switch (below(12)) {
    case 0:
        tai_player_remove(world, player());
        break;
    case 1:
        tai_player_set_team(world, player(), whole(2));
        break;
    case 2:
        tai_team_set_fill(world, whole(2), whole(6));
        tai_world_set_bot_limit(world, whole(40));
        break;
    case 3:
        tai_team_set_roster(world, whole(2), below(4) == 0 ? NULL : stage.roster);
        break;
    case 4:
        tai_match_report_restart(world);
        break;
    case 5:
        tai_team_order(world, whole(2), ANY_OF(lines), reply);
        break;
    case 6:
    case 7:
        if (tai_player_in_slot(world, SLOTS - 1).bits == 0) {
            tai_player_add(world, SIZED(tai_player_def, whole(2), below(3) > 0), &added, NULL);
            remember(added.bits);
        }
        break;
    default:
        tai_player_say(world, player(), ANY_OF(lines));
    }
}

static void report_something(void)
{
    tai_world *world = stage.world;
    switch (below(16)) {
    case 0:
        tai_match_report(world, SIZED(tai_match_facts, below(16) == 0, number(), number(),
                                      {whole(5), whole(5)}));
        break;
    case 1:
        tai_player_report_kill(world, player(), player());
        break;
    case 2:
        tai_player_report_damage(world, player(), player());
        tai_player_report_noise(world, player(), number());
        break;
    case 3:
        tai_item_report(world, (tai_item_id){any_id()}, below(2));
        tai_bot_report_link(world, player(), whole(12), whole(12), whole(4));
        break;
    case 4:
    case 5:
    case 6:
        tai_objective_report(world, (tai_objective_id){any_id()},
                             SIZED(tai_objective_facts, whole(2), below(8) == 0, whole(3), player(),
                                   below(4) == 0, point(), number()));
        break;
    default:
        tai_player_report(world, player(),
                          SIZED(tai_player_facts, below(16) > 0, below(16) == 0, point(), point(),
                                point(), number(), number(), whole(4), whole(16), whole(16)));
    }
}

static bool is_finite(tai_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

/* Returns whether the player is a bot that means to move. */
static bool check_player(tai_player_id id)
{
    const tai_world *world = stage.world;
    tai_player_info info = {.size = sizeof info};
    tai_player_facts facts = {.size = sizeof facts};
    tai_intent intent = {.size = sizeof intent};
    tai_vec3 route[4];
    uint32_t path[4];
    const bool known = tai_player_get(world, id, &info) == TAI_OK;
    REQUIRE(known == (tai_player_recall(world, id, &facts) == TAI_OK));
    REQUIRE(info.is_bot == (tai_bot_intent(world, id, &intent) == TAI_OK));
    REQUIRE(info.is_bot || tai_bot_path(world, id, path, 4) == 0);
    for (int i = tai_bot_route(world, id, route, 4); i-- > 0;) {
        REQUIRE(is_finite(route[i]));
    }
    REQUIRE(is_finite(facts.position) && is_finite(info.task_position));
    REQUIRE(is_finite(intent.waypoint) && is_finite(intent.goal) && isfinite(intent.goal_radius));
    REQUIRE(intent.speed >= 0 && intent.speed <= 1 && tai_length(intent.aim) < 1.01F);
    REQUIRE(intent.weapon >= 0 && intent.weapon < TAI_MAX_WEAPONS);
    REQUIRE((unsigned)intent.link <= TAI_LINK_GRAPPLE);
    return intent.moving;
}

static void read_anything_else(void)
{
    const tai_world *world = stage.world;
    tai_objective_def def = {.size = sizeof def};
    tai_objective_facts facts = {.size = sizeof facts};
    tai_item_def item = {.size = sizeof item};
    tai_objective_recall(world, (tai_objective_id){any_id()}, &def, &facts);
    tai_objective_recall(world, tai_objective_in_slot(world, whole(8)), &def, &facts);
    tai_item_recall(world, (tai_item_id){any_id()}, &item, &(bool){false});
    tai_item_recall(world, tai_item_in_slot(world, whole(8)), &item, &(bool){false});
    REQUIRE(is_finite(facts.position) && isfinite(facts.progress) && is_finite(item.position));
    tai_squad_get(world, (tai_squad_id){any_id()}, SIZED(tai_squad_info, .member_count = 0));
    tai_team_get(world, whole(2), SIZED(tai_team_info, .bot_count = 0));
    tai_team_uses(world, whole(2), "hearing");
    REQUIRE(tai_team_colour(whole(4)) && tai_task_name(whole(14)) &&
            tai_squad_order_name(whole(4)));
}

/* Returns how many bots mean to move. */
static int step_somehow(void)
{
    /* A clock that runs back makes an unsigned difference huge. */
    static const uint32_t odd_ms[] = {0, 1, 3600000, INT32_MAX, (uint32_t)-20};
    tai_world_step(stage.world, below(16) == 0 ? ANY_OF(odd_ms) : 100);
    for (tai_event event = {.size = sizeof event}; tai_world_next_event(stage.world, &event);) {
    }
    int moving = check_player(player());
    for (int slot = 0; slot < SLOTS; slot++) {
        moving += check_player(tai_player_in_slot(stage.world, slot));
    }
    read_anything_else();
    return moving;
}

static void expect_a_sound_game_to_follow(void)
{
    for (int slot = 0; slot < STAGE_ACTORS; slot++) {
        tai_player_remove(stage.world, tai_player_in_slot(stage.world, slot));
    }
    for (tai_team team = RED; team <= BLUE; team++) {
        tai_team_set_fill(stage.world, team, TAI_FILL_OFF);
    }
    stage_change_map("after", "ctf");
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 100));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(2000, 100));
    stage_floor(2000, 200);
    const actor *bot = stage_bot(RED, "A", at(100, 100));
    stage_order(stage_human(RED, "Ana", at(0, 0)), "attack");
    STAGE_AWAIT(10000, distance_to(bot, BLUE_FLAG->home) < 100);
}

Test(faults, no_call_does_harm_and_a_sound_game_can_follow)
{
    static const char *const modes[] = {"ctf", "tdm", "dom", "br", "assault", "bomb", "rescue"};
    for (int round = 0; round < ROUNDS; round++) {
        dice.state = (uint64_t)round;
        stage_open((stage_def){.mode = modes[round / 2 % 7],
                               .strategy = round % 2 ? "classic" : "adaptive",
                               .space = round % 3,
                               .with_manners = round % 4 == 0});
        int moving = 0;
        for (int call = 0; call < CALLS; call++) {
            const int kind = below(call % 1000 < 50 ? 4 : 100);
            if (call % 1000 == 999) {
                stage_change_map("next", modes[round / 2 % 7]);
            } else if (kind < 2) {
                describe_something();
            } else if (kind < 8) {
                change_the_teams();
            } else if (kind < 70) {
                report_something();
            } else {
                moving += step_somehow();
            }
        }
        cr_expect_gt(moving, 100, "round %d: the bots hardly played", round);
        expect_a_sound_game_to_follow();
    }
}

Test(faults, a_link_of_an_unknown_kind_is_refused_and_so_never_reaches_an_intent)
{
    stage_open((stage_def){0});
    const tai_node nodes[] = {{at(0, 0), 0}, {at(100, 0), 0}};
    const tai_link link = {0, 1, 1, TAI_LINK_GRAPPLE + 1};
    cr_expect_eq(tai_world_set_graph(stage.world, SIZED(tai_graph_def, nodes, 2, &link, 1), NULL),
                 TAI_ERR_ARGUMENT);
}

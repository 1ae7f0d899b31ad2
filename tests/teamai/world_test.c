/* The promises of the public headers: ids, bad arguments, sizes and memory. */
#include "support/observe.h"
#include "support/walls.h"

#include <stdlib.h>
#include <string.h>

TestSuite(world, .fini = stage_close);

Test(world, a_stale_id_is_refused_and_its_slots_next_owner_inherits_nothing)
{
    stage_open((stage_def){.roster = "orders = attack"});
    actor *bot = stage_bot(RED, "Old", at(0, 0));
    const actor old = *bot;
    stage_order(stage_human(RED, "Ana", at(0, 0)), "hold");
    stage_remove(bot);
    bot = stage_bot(RED, "New", at(0, 0));

    tai_world *world = stage.world;
    const tai_player_id ids[] = {old.id, {0}, {UINT32_MAX}};
    for (int i = 0; i < 3; i++) {
        const tai_status results[] = {
            tai_player_report(world, ids[i], &old.facts),
            tai_player_report_kill(world, ids[i], bot->id),
            tai_player_report_damage(world, ids[i], bot->id),
            tai_player_report_noise(world, ids[i], 1),
            tai_player_say(world, ids[i], "hold"),
            tai_player_set_team(world, ids[i], BLUE),
            tai_player_get(world, ids[i], &(tai_player_info){.size = sizeof(tai_player_info)}),
            tai_bot_intent(world, ids[i], &(tai_intent){.size = sizeof(tai_intent)}),
            tai_player_remove(world, ids[i])};
        for (size_t call = 0; call < sizeof results / sizeof *results; call++) {
            cr_expect_eq(results[call], TAI_ERR_STALE_ID, "id %d, call %zu", i, call);
        }
    }
    stage_step();
    EXPECT_SQUADS(RED, "attack: New*");
    cr_expect_eq(task_of(bot), TAI_TASK_ROAM);
}

Test(world, a_map_change_makes_objective_and_item_ids_stale)
{
    stage_open((stage_def){0});
    const prop old = *stage_objective("old", TAI_OBJECTIVE_USE, RED, 0, at(0, 0));
    const tai_item_id item = stage_item(TAI_ITEM_SUPER, 0, at(0, 0));
    stage_change_map("next", "CTF");
    for (int round = 0; round < 2; round++) {
        cr_expect_eq(tai_objective_report(stage.world, old.id, &old.facts), TAI_ERR_STALE_ID);
        cr_expect_eq(tai_item_report(stage.world, item, true), TAI_ERR_STALE_ID);
        stage_objective("new", TAI_OBJECTIVE_USE, RED, 0, at(0, 0));
        stage_item(TAI_ITEM_SUPER, 0, at(0, 0));
    }
}

Test(world, bad_arguments_are_refused)
{
    stage_open((stage_def){0});
    const tai_objective_id flag =
        stage_objective("flag", TAI_OBJECTIVE_CARRY, RED, 0, at(0, 0))->id;
    const tai_player_id bot = stage_bot(RED, "A", at(0, 0))->id;
    const tai_player_id human = stage_human(RED, "Ana", at(0, 0))->id;
    tai_world *world = stage.world;
#define SIZED(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
    const tai_status results[] = {
        tai_world_set_map(world, "map", "chess", NULL),
        tai_team_set_roster(world, TAI_TEAM_GREEN, NULL),
        tai_team_set_fill(world, RED, TAI_MAX_TEAM_SIZE + 1),
        tai_player_set_team(world, bot, TAI_TEAM_NONE),
        tai_player_add(world, SIZED(tai_player_def, .team = TAI_TEAM_GREEN), &(tai_player_id){0},
                       NULL),
        tai_bot_intent(world, human, SIZED(tai_intent, .moving = false)),
        tai_player_report(world, bot, SIZED(tai_player_facts, .alive = true, .position.x = NAN)),
        tai_player_report(world, bot, SIZED(tai_player_facts, .alive = true, .weapon = 32)),
        tai_player_report_noise(world, bot, -1),
        tai_match_report(world, SIZED(tai_match_facts, .remaining_s = INFINITY)),
        tai_objective_report(world, flag, SIZED(tai_objective_facts, .owner = TAI_TEAM_GREEN)),
        tai_objective_add(world, SIZED(tai_objective_def, .name = NULL), &(tai_objective_id){0},
                          NULL),
        tai_item_add(world, SIZED(tai_item_def, .kind = TAI_ITEM_WEAPON, .weapon = -1),
                     &(tai_item_id){0}, NULL),
        tai_world_set_weapon(world, TAI_MAX_WEAPONS, SIZED(tai_weapon_def, .rating = 1), NULL),
        tai_world_set_weapon(world, 0, SIZED(tai_weapon_def, .spread = NAN), NULL),
        tai_world_set_graph(world, SIZED(tai_graph_def, .node_count = 1), NULL),
        tai_world_set_graph(
            world,
            SIZED(tai_graph_def, &(tai_node){0}, 1, &(tai_link){0, 0, 1, TAI_LINK_JUMP_PAD + 1}, 1),
            NULL),
        /* NULL. */
        tai_dummy_add(world, RED, NULL, &(tai_dummy_id){0}, NULL),
        tai_world_set_map(world, NULL, "ctf", NULL), tai_player_say(world, human, NULL),
        tai_player_report(world, bot, NULL),
        /* No size. */
        tai_player_report(world, bot, &(tai_player_facts){0}),
        tai_player_get(world, bot, &(tai_player_info){0})};
#undef SIZED
    for (size_t call = 0; call < sizeof results / sizeof *results; call++) {
        cr_expect_eq(results[call], TAI_ERR_ARGUMENT, "call %zu", call);
    }
}

Test(world, a_bad_def_names_the_field_and_limits_are_kept)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.run_speed = NAN;
    tai_error error;
    cr_expect_eq(tai_world_create(&def, &stage.world, &error), TAI_ERR_ARGUMENT);
    cr_expect_not_null(strstr(error.message, "run_speed"));

    def.run_speed = 1;
    def.max_players = 1;
    def.max_objectives = def.max_items = 0;
    cr_assert_eq(tai_world_create(&def, &stage.world, NULL), TAI_OK);
    stage_bot(RED, "A", at(0, 0));
    const tai_player_def player = {.size = sizeof player};
    const tai_objective_def objective = {.size = sizeof objective, .name = "flag"};
    const tai_item_def item = {.size = sizeof item};
    cr_expect_eq(tai_player_add(stage.world, &player, &(tai_player_id){0}, NULL), TAI_ERR_FULL);
    cr_expect_eq(tai_objective_add(stage.world, &objective, &(tai_objective_id){0}, NULL),
                 TAI_ERR_FULL);
    cr_expect_eq(tai_item_add(stage.world, &item, &(tai_item_id){0}, NULL), TAI_ERR_FULL);
}

Test(world, an_older_callers_structs_are_not_read_or_written_past_their_size)
{
    tai_world_def def;
    memset(&def, 0xFF, sizeof def);
    tai_world_def_init(&def, offsetof(tai_world_def, body_radius));
    cr_expect(isnan(def.body_radius) && def.team_count == 2);
    cr_assert_eq(tai_world_create(&def, &stage.world, NULL), TAI_OK);

    const tai_player_def player = {offsetof(tai_player_def, name), BLUE, true, "Unread", true};
    tai_player_id id;
    cr_assert_eq(tai_player_add(stage.world, &player, &id, NULL), TAI_OK);
    tai_player_info info = {.size = offsetof(tai_player_info, skill), .skill = 99};
    cr_assert_eq(tai_player_get(stage.world, id, &info), TAI_OK);
    cr_expect_str_eq(info.name, "Anvil");
    cr_expect(info.team == BLUE && info.skill == 99 && info.size < sizeof info);
}

Test(world, a_newer_callers_extra_fields_are_left_alone)
{
    struct {
        tai_world_def known;
        uint64_t added;
    } def = {.added = 7};
    tai_world_def_init(&def.known, sizeof def);
    cr_expect_eq(def.added, 0);
    cr_assert_eq(tai_world_create(&def.known, &stage.world, NULL), TAI_OK);

    struct {
        tai_team_info known;
        uint32_t added;
    } info = {{.size = sizeof info}, 7};
    cr_assert_eq(tai_team_get(stage.world, BLUE, &info.known), TAI_OK);
    cr_expect_str_eq(info.known.name, "Blue");
    cr_expect(info.added == 7 && info.known.size == sizeof info);
}

typedef struct ledger {
    int requests;
    int failing; /* the request to refuse, counted from 1 */
    int blocks;
} ledger;

static void *resize(void *user, void *block, size_t size)
{
    ledger *books = user;
    if (size == 0) {
        books->blocks--;
        free(block);
        return NULL;
    }
    if (++books->requests == books->failing) {
        return NULL;
    }
    books->blocks += block == NULL;
    return realloc(block, size);
}

Test(world, nothing_is_allocated_in_play_and_map_changes_keep_memory_flat)
{
    ledger books = {0};
    stage_open((stage_def){.allocator = {resize, &books}});
    int blocks = 0;
    for (int map = 0; map < 3; map++) {
        stage_change_map("pitch", "ctf");
        stage_pitch();
        cr_expect(map == 0 || books.blocks == blocks);
        blocks = books.blocks;
    }
    const int requests = books.requests;
    stage_item(TAI_ITEM_SUPER, 0, at(2000, 1000));
    stage_bots(RED, "ABCD");
    tai_team_set_fill(stage.world, BLUE, 2);
    stage_take(RED_FLAG, stage_bot(BLUE, "X", at(500, 1000)));
    stage_order(stage_human(RED, "Ana", at(0, 0)), "follow me");
    stage_run(10000);
    stage_kill(stage_actor("A"));
    stage_remove(stage_actor("Ana"));
    tai_match_report_restart(stage.world);
    stage_run(1000);
    cr_expect_eq(books.requests, requests);
    stage_close();
    cr_expect_eq(books.blocks, 0);
}

Test(world, a_graph_given_in_pieces_comes_into_play_with_the_last)
{
    stage_open((stage_def){0});
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 1, at(0, 100));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 1, at(4000, 100));
    actor *bot = stage_bot(RED, "A", at(2000, 100));
    bot->pinned = true;
    const tai_graph_def graph = walls_floor(&(wall_list){0}, 4000, 200);
    uint32_t node = 0;
    int pieces = 0;
    cr_assert_eq(tai_world_begin_graph(stage.world, &graph, NULL), TAI_OK);
    for (; tai_world_advance_graph(stage.world); pieces++) {
        stage_step();
        cr_assert_eq(tai_bot_path(stage.world, bot->id, &node, 1), 0);
    }
    cr_assert_gt(pieces, 15);
    STAGE_AWAIT(1000, tai_bot_path(stage.world, bot->id, &node, 1) == 1);

    /* A new map ends the work. */
    cr_assert_eq(tai_world_begin_graph(stage.world, &graph, NULL), TAI_OK);
    cr_assert(tai_world_advance_graph(stage.world));
    stage_change_map("next", "tdm");
    cr_assert_not(tai_world_advance_graph(stage.world));
}

/* Builds a map, and plays on whatever of it was built. Returns how many calls ran out of memory. */
static int build_and_play(ledger *books)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.allocator = (tai_allocator){resize, books};
    if (tai_world_create(&def, &stage.world, NULL) == TAI_ERR_MEMORY) {
        cr_assert_null(stage.world);
        return 1;
    }
    stage_change_map("small", "ctf");
    const actor *bot = stage_bot(RED, "A", at(0, 0));
    const tai_graph_def graph = walls_floor(&(wall_list){0}, 2000, 200);
    int failures = 0;
    for (int team = RED; team <= BLUE; team++) {
        const tai_objective_def flag = {.size = sizeof flag,
                                        .name = "flag",
                                        .owner = team,
                                        .position = at(2000 * (float)team, 100)};
        failures += tai_world_set_graph(stage.world, &graph, NULL) == TAI_ERR_MEMORY;
        failures +=
            tai_objective_add(stage.world, &flag, &(tai_objective_id){0}, NULL) == TAI_ERR_MEMORY;
        stage_run(500);
    }
    cr_assert_gt(distance_to(bot, at(0, 0)), 0);
    stage_close();
    return failures;
}

Test(world, each_allocation_can_fail_without_a_leak_and_play_goes_on)
{
    ledger whole = {0};
    cr_assert_eq(build_and_play(&whole), 0);
    cr_assert_gt(whole.requests, 20);
    for (int failing = 1; failing <= whole.requests; failing++) {
        ledger books = {.failing = failing};
        cr_assert_eq(build_and_play(&books), 1, "allocation %d", failing);
        cr_assert_eq(books.blocks, 0, "allocation %d", failing);
    }
}

static tai_vec3 where_a_match_ends(uint64_t seed)
{
    stage_open((stage_def){.seed = seed});
    stage_pitch();
    stage_bots(RED, "ABC");
    stage_bot(BLUE, "X", at(8000, 1000));
    stage_run(15000);
    return stage_actor("A")->facts.position;
}

Test(world, the_seed_decides_the_match)
{
    cr_expect_eq(tai_distance(where_a_match_ends(1), where_a_match_ends(1)), 0);
    cr_expect_gt(tai_distance(where_a_match_ends(1), where_a_match_ends(2)), 0);
}

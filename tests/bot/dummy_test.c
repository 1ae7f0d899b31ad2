/* The dummy handle, through the public API. */
#include "support/stage.h"

#include <stdlib.h>

TestSuite(dummy, .fini = stage_close);

static const float ARRIVAL = 50; /* the default: a body's width */
static const tai_player_id NOBODY = {0};

static tai_dummy_id dummy;
static actor *body;

static void add_dummy(tai_vec3 position)
{
    cr_assert_eq(tai_dummy_add(stage.world, RED, "Dummy", &dummy, NULL), TAI_OK);
    stage_step();
    body = stage_actor("Dummy");
    stage_spawn(body, position);
    stage_step();
}

static void open_with_dummy(void)
{
    stage_open((stage_def){0});
    stage_pitch();
    add_dummy(at(1000, 1000));
}

static tai_intent intent(void)
{
    tai_intent result = {.size = sizeof result};
    cr_assert_eq(tai_bot_intent(stage.world, dummy.player, &result), TAI_OK);
    return result;
}

static tai_dummy_info told(void)
{
    tai_dummy_info info = {.size = sizeof info};
    cr_assert_eq(tai_dummy_get(stage.world, dummy, &info), TAI_OK);
    return info;
}

static bool in_a_squad(void)
{
    tai_player_info info = {.size = sizeof info};
    cr_assert_eq(tai_player_get(stage.world, dummy.player, &info), TAI_OK);
    return info.squad.bits != 0;
}

static void walk_to(tai_vec3 point)
{
    cr_assert_eq(tai_dummy_walk_to(stage.world, dummy, &point), TAI_OK);
}

static float gap_to(tai_vec3 point)
{
    return tai_distance(body->facts.position, point);
}

static int events_of(tai_event_kind kind)
{
    int count = 0;
    for (int i = 0; i < stage.event_count; i++) {
        count += stage.events[i].kind == kind;
    }
    return count;
}

static actor *attack_human_at(tai_vec3 position)
{
    actor *victim = stage_human(BLUE, "Victim", position);
    cr_assert_eq(tai_dummy_target(stage.world, dummy, victim->id, 0), TAI_OK);
    cr_assert_eq(tai_dummy_attack(stage.world, dummy), TAI_OK);
    stage_step();
    return victim;
}

typedef struct answer {
    bool yes;
    int asked;
} answer;

static bool ask(const tai_world *world, tai_dummy_id asker, void *user)
{
    answer *given = user;
    cr_assert(world == stage.world && asker.player.bits == dummy.player.bits);
    given->asked++;
    return given->yes;
}

Test(dummy, does_nothing_until_it_is_told)
{
    open_with_dummy();
    stage_human(BLUE, "Enemy", at(1200, 1000));
    STAGE_KEEP(2000, !intent().moving && !intent().fire && !intent().hop && !in_a_squad());
}

Test(dummy, arrives_once_and_stays)
{
    open_with_dummy();
    const tai_vec3 point = at(2030, 1470);
    walk_to(point);
    float gap_before = INFINITY;
    float gap = INFINITY;
    STAGE_AWAIT(4000, events_of(TAI_EVENT_DUMMY_ARRIVED) > 0 ||
                          (gap_before = gap, gap = gap_to(point), false));
    cr_assert(gap <= ARRIVAL && gap_before > ARRIVAL, "told at %g, after %g", gap, gap_before);
    const tai_event *event = &stage.events[stage.event_count - 1];
    cr_assert(event->player.bits == dummy.player.bits && tai_distance(event->point, point) == 0);
    STAGE_KEEP(2000, gap_to(point) <= ARRIVAL);
    cr_assert(!intent().moving && told().arrived);

    body->facts.position = at(2400, 1400);
    walk_to(point);
    STAGE_AWAIT(2000, gap_to(point) < ARRIVAL / 2 + 1);
    cr_assert_eq(events_of(TAI_EVENT_DUMMY_ARRIVED), 1);
    walk_to(at(1800, 1400));
    STAGE_AWAIT(2000, events_of(TAI_EVENT_DUMMY_ARRIVED) == 2);
}

Test(dummy, no_point_stops_it)
{
    open_with_dummy();
    walk_to(at(5000, 1000));
    STAGE_AWAIT(1000, body->facts.position.x > 1200);
    cr_assert_eq(tai_dummy_walk_to(stage.world, dummy, NULL), TAI_OK);
    STAGE_KEEP(1000, !intent().moving);
    cr_assert_eq(events_of(TAI_EVENT_DUMMY_ARRIVED), 0);
}

Test(dummy, goes_round_a_wall_and_keeps_pushing_at_one_with_no_way_round)
{
    stage_open((stage_def){0});
    stage_wall(1450, 0, 1550, 1500);
    stage_wall(2950, -100, 3050, 2100);
    stage_floor(4000, 2000);
    add_dummy(at(1000, 1000));
    walk_to(at(2000, 1000));
    STAGE_AWAIT(6000, told().arrived);
    walk_to(at(3500, 1000));
    STAGE_AWAIT(4000, body->facts.position.x > 2850);
    int moving_steps = 0;
    STAGE_KEEP(20000, (moving_steps += intent().moving, body->facts.position.x > 2500));
    cr_assert(moving_steps > 900 && !told().arrived, "%d steps", moving_steps);
}

Test(dummy, jumps_if_any_predicate_holds_while_it_has_a_destination)
{
    open_with_dummy();
    answer first = {true, 0};
    answer second = {false, 0};
    const tai_dummy_predicate both[] = {{ask, &first}, {ask, &second}};
    cr_assert_eq(tai_dummy_jump_if(stage.world, dummy, both, 2), TAI_OK);
    STAGE_KEEP(200, !intent().hop && first.asked == 0);
    walk_to(at(8000, 1000));
    STAGE_KEEP(200, intent().hop);
    cr_assert(first.asked == 200 / STAGE_STEP_MS && second.asked == first.asked);
    first.yes = false;
    STAGE_KEEP(200, !intent().hop);
    second.yes = true;
    STAGE_KEEP(200, intent().hop);
    cr_assert_eq(tai_dummy_jump_if(stage.world, dummy, NULL, 0), TAI_OK);
    STAGE_KEEP(200, !intent().hop);
}

static float degrees_off(const actor *target)
{
    const tai_vec3 wanted = tai_unit(tai_sub(target->facts.position, body->facts.position));
    return 2 * asinf(fminf(tai_distance(wanted, intent().aim) / 2, 1)) * 180 / 3.14159265F;
}

Test(dummy, aims_perfectly_or_within_the_deviation)
{
    for (tai_space space = TAI_SPACE_3D; space <= TAI_SPACE_TOP_DOWN; space++) {
        stage_open((stage_def){.space = space});
        add_dummy(at(0, 0));
        actor *target = stage_human(RED, "Friend", at(-400, 100));
        target->facts.velocity = at(0, 300);
        target->pinned = true;
        cr_assert_eq(tai_dummy_target(stage.world, dummy, target->id, 0), TAI_OK);
        STAGE_KEEP(500, degrees_off(target) < 1 && !intent().fire);
        target->facts.velocity = at(0, 0);
        STAGE_KEEP(100, degrees_off(target) < 0.001F);

        cr_assert_eq(tai_dummy_target(stage.world, dummy, target->id, 20), TAI_OK);
        float worst = 0;
        STAGE_KEEP(4000, (worst = fmaxf(worst, degrees_off(target))) < 20.1F);
        cr_assert_gt(worst, 19);
    }
}

Test(dummy, fires_only_within_the_range_of_its_weapon_and_does_not_move_for_it)
{
    open_with_dummy();
    const tai_weapon_def weapon = {.size = sizeof weapon, .max_range = 300};
    cr_assert_eq(tai_world_set_weapon(stage.world, body->facts.weapon, &weapon, NULL), TAI_OK);
    cr_assert_eq(tai_dummy_attack(stage.world, dummy), TAI_OK);
    STAGE_KEEP(200, !intent().fire);
    body->facts.weapons |= 1U << ROCKET;
    actor *victim = attack_human_at(at(1301, 1000));
    STAGE_KEEP(1000, !intent().fire && !intent().moving && intent().weapon == RIFLE);
    victim->facts.position.x = 1299;
    STAGE_KEEP(1000, intent().fire && !intent().moving);
    stage_kill(victim);
    STAGE_KEEP(200, !intent().fire);
    stage_spawn(victim, at(800, 1000));
    STAGE_KEEP(200, intent().fire);
}

Test(dummy, peace_keeps_the_target_and_no_player_clears_it)
{
    open_with_dummy();
    actor *victim = attack_human_at(at(1200, 1000));
    cr_assert_eq(tai_dummy_be_peaceful(stage.world, dummy), TAI_OK);
    victim->facts.position = at(1000, 1200);
    STAGE_KEEP(200, !intent().fire && degrees_off(victim) < 0.001F);
    cr_assert_eq(tai_dummy_attack(stage.world, dummy), TAI_OK);
    STAGE_KEEP(200, intent().fire);
    cr_assert_eq(tai_dummy_target(stage.world, dummy, NOBODY, 0), TAI_OK);
    STAGE_KEEP(200, !intent().fire && told().target.bits == 0 && told().attacking);

    cr_assert_eq(tai_dummy_target(stage.world, dummy, victim->id, 0), TAI_OK);
    stage_remove(victim);
    stage_human(BLUE, "Heir", at(1000, 1200));
    STAGE_KEEP(200, !intent().fire && told().target.bits == 0);
}

Test(dummy, any_predicate_vetoes_an_attack)
{
    open_with_dummy();
    attack_human_at(at(1200, 1000));
    answer first = {true, 0};
    answer second = {false, 0};
    const tai_dummy_predicate both[] = {{ask, &first}, {ask, &second}};
    cr_assert_eq(tai_dummy_attack_if(stage.world, dummy, both, 2), TAI_OK);
    STAGE_KEEP(200, !intent().fire);
    second.yes = true;
    STAGE_KEEP(200, intent().fire);
    first.yes = false;
    STAGE_KEEP(200, !intent().fire);
    cr_assert_eq(tai_dummy_attack_if(stage.world, dummy, NULL, 0), TAI_OK);
    STAGE_KEEP(200, intent().fire);
}

Test(dummy, wields_the_chosen_weapon_whenever_it_carries_it)
{
    open_with_dummy();
    cr_assert_eq(told().weapon, TAI_WEAPON_IN_HAND);
    cr_assert_eq(tai_dummy_wield(stage.world, dummy, ROCKET), TAI_OK);
    cr_assert_eq(tai_dummy_wield(stage.world, dummy, TAI_MAX_WEAPONS), TAI_ERR_ARGUMENT);
    cr_assert_eq(told().weapon, ROCKET);
    STAGE_KEEP(200, intent().weapon == RIFLE);
    body->facts.weapons |= 1U << ROCKET;
    STAGE_KEEP(200, intent().weapon == ROCKET);
    cr_assert_eq(tai_dummy_wield(stage.world, dummy, TAI_WEAPON_IN_HAND), TAI_OK);
    body->facts.weapon = RIFLE;
    STAGE_KEEP(200, intent().weapon == RIFLE);
}

Test(dummy, raw_input_overrides_the_script_until_it_ends)
{
    open_with_dummy();
    walk_to(at(3000, 1000));
    const tai_intent raw = {.size = sizeof raw,
                            .moving = true,
                            .waypoint = at(0, 1000),
                            .speed = 0.5F,
                            .aim = at(0, 7),
                            .fire = true};
    cr_assert_eq(tai_dummy_set_intent(stage.world, dummy, &raw), TAI_OK);
    STAGE_KEEP(1000, intent().fire && intent().aim.y > 0.99F && intent().aim.y < 1.01F);
    cr_assert_float_eq(body->facts.position.x, 780, 10);
    cr_assert_eq(tai_distance(intent().goal, raw.waypoint), 0);
    cr_assert_eq(tai_dummy_set_intent(stage.world, dummy, NULL), TAI_OK);
    STAGE_AWAIT(6000, told().arrived);
}

Test(dummy, plays_for_the_team_when_handed_over_and_resumes_when_taken_back)
{
    open_with_dummy();
    const actor *captain = stage_human(RED, "Captain", at(300, 300));
    walk_to(at(1000, 1500));
    cr_assert_neq(stage_say(captain, "Dummy follow me"), TAI_OK);
    cr_assert_neq(stage_say(captain, "all follow me"), TAI_OK);
    for (int twice = 0; twice < 2; twice++) {
        cr_assert_eq(tai_dummy_hand_over(stage.world, dummy), TAI_OK);
    }
    cr_assert(in_a_squad() && told().handed_over);
    stage_order(captain, "Dummy attack");
    STAGE_AWAIT(10000, body->facts.position.x > 3000);
    stage_order(captain, "Dummy follow me");
    for (int twice = 0; twice < 2; twice++) {
        cr_assert_eq(tai_dummy_take_back(stage.world, dummy), TAI_OK);
    }
    cr_assert(!in_a_squad() && !told().handed_over);
    STAGE_AWAIT(8000, told().arrived);
}

Test(dummy, fill_counts_it_and_never_removes_it)
{
    open_with_dummy();
    cr_assert_eq(tai_team_set_fill(stage.world, RED, 3), TAI_OK);
    stage.event_count = 0;
    stage_run(1000);
    cr_assert_eq(tai_dummy_hand_over(stage.world, dummy), TAI_OK);
    stage_run(1000);
    cr_assert(events_of(TAI_EVENT_BOT_ADDED) == 2 && events_of(TAI_EVENT_BOT_REMOVED) == 0);
    cr_assert_eq(tai_team_set_fill(stage.world, RED, 0), TAI_OK);
    stage_run(1000);
    cr_assert(events_of(TAI_EVENT_BOT_REMOVED) == 2 && in_a_squad());

    tai_dummy_id another;
    tai_world_set_bot_limit(stage.world, 1);
    cr_assert_eq(tai_dummy_add(stage.world, BLUE, "Another", &another, NULL), TAI_ERR_FULL);
}

Test(dummy, keeps_its_script_through_death_and_a_change_of_team_but_no_point_on_a_new_map)
{
    open_with_dummy();
    attack_human_at(at(1200, 1000));
    walk_to(at(2000, 1000));
    stage_kill(body);
    STAGE_KEEP(200, !intent().moving && !intent().fire);
    cr_assert_eq(tai_player_set_team(stage.world, dummy.player, BLUE), TAI_OK);
    stage_spawn(body, at(1000, 500));
    STAGE_AWAIT(4000, told().arrived);
    stage_change_map("next", "tdm");
    stage_step();
    cr_assert(!told().has_destination && !intent().moving && intent().fire && !in_a_squad());
}

Test(dummy, refuses_bad_arguments_and_stale_handles)
{
    open_with_dummy();
    tai_dummy_id other;
    const tai_vec3 nowhere = at(NAN, 0);
    const tai_dummy_predicate many[TAI_MAX_PREDICATES + 1] = {{ask, NULL}};
    const tai_intent too_fast = {.size = sizeof too_fast, .speed = 2};
    tai_world *world = stage.world;
    cr_assert_eq(tai_dummy_add(world, TAI_TEAM_NONE, "Other", &other, NULL), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_add(world, RED, "", &other, NULL), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_walk_to(world, dummy, &nowhere), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_jump_if(world, dummy, many, 2), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_attack_if(world, dummy, many, TAI_MAX_PREDICATES + 1), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_target(world, dummy, dummy.player, 0), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_target(world, dummy, NOBODY, NAN), TAI_ERR_ARGUMENT);
    cr_assert_eq(tai_dummy_set_intent(world, dummy, &too_fast), TAI_ERR_ARGUMENT);
    const tai_dummy_id plain_bot = {stage_bot(RED, "Plain", at(0, 0))->id};
    cr_assert_eq(tai_dummy_attack(world, plain_bot), TAI_ERR_STALE_ID);

    cr_assert_eq(tai_dummy_remove(world, dummy), TAI_OK);
    tai_event event = {.size = sizeof event};
    cr_assert(tai_world_next_event(world, &event) && event.kind == TAI_EVENT_BOT_REMOVED);
    cr_assert_eq(tai_dummy_add(world, RED, "Heir", &other, NULL), TAI_OK);
    cr_assert_eq(tai_dummy_attack(world, dummy), TAI_ERR_STALE_ID);
    cr_assert_eq(tai_dummy_remove(world, dummy), TAI_ERR_STALE_ID);
}

static void *count_calls(void *user, void *block, size_t size)
{
    ++*(int *)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

Test(dummy, never_allocates)
{
    static int calls;
    stage_open((stage_def){.allocator = {count_calls, &calls}});
    stage_pitch();
    const int before = calls;
    add_dummy(at(1000, 1000));
    attack_human_at(at(1200, 1000));
    walk_to(at(2000, 1000));
    STAGE_AWAIT(4000, told().arrived);
    cr_assert_eq(tai_dummy_hand_over(stage.world, dummy), TAI_OK);
    stage_run(500);
    cr_assert(before > 0 && calls == before);
}

/* Making, configuring and stepping a world. */
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "teamai/assignment.h"
#include "teamai/dummies.h"
#include "teamai/identity.h"
#include "teamai/targets.h"
#include "teamai/world_state.h"

enum { SPARE_EVENTS = 256 };

static const float DEFAULT_SIGHT_S = 8.0F;
static const float DEFAULT_FORMATION_S = 500.0F / TAI_RULE_SPEED;

static tai_world_def default_def(void)
{
    return (tai_world_def){.size = sizeof(tai_world_def),
                           .team_count = 2,
                           .max_players = 64,
                           .max_objectives = 32,
                           .max_items = 512,
                           .run_speed = TAI_RULE_SPEED,
                           .body_radius = 25.0F,
                           .full_health = 100.0F,
                           .join_gap_ms = 100};
}

void tai_world_def_init(tai_world_def *def, size_t size)
{
    const tai_world_def defaults = default_def();
    memset(def, 0, size);
    def->size = (uint32_t)size;
    tai_sized_copy(def, &defaults);
}

static tai_status validate(const tai_world_def *def, tai_error *error)
{
    const struct {
        const char *name;
        double value, least, most;
    } ranges[] = {
        {"team_count", def->team_count, 2, TAI_MAX_TEAMS},
        {"max_players", def->max_players, 1, TAI_MAX_SLOTS},
        {"max_objectives", def->max_objectives, 0, TAI_MAX_SLOTS},
        {"max_items", def->max_items, 0, TAI_MAX_SLOTS},
        {"space", def->space, TAI_SPACE_3D, TAI_SPACE_SIDE_ON},
        {"run_speed", (double)def->run_speed, 1e-3, 1e6},
        {"body_radius", (double)def->body_radius, 1e-3, 1e6},
        {"full_health", (double)def->full_health, 1e-3, 1e6},
        {"sight_range", (double)def->sight_range, 0, 1e9},
        {"formation_radius", (double)def->formation_radius, 0, 1e9},
        {"widest_view_degrees", (double)def->widest_view_degrees, 0, 360},
        {"hop_chance", (double)def->hop_chance, 0, 1},
        {"shift_distance", (double)def->shift_distance, 0, 1e9},
        {"arrival_radius", (double)def->arrival_radius, 0, 1e9},
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (!(ranges[i].value >= ranges[i].least && ranges[i].value <= ranges[i].most)) {
            return tai_fail(error, TAI_ERR_ARGUMENT, "%s is %g; it must be from %g to %g",
                            ranges[i].name, ranges[i].value, ranges[i].least, ranges[i].most);
        }
    }
    return TAI_OK;
}

static tai_scene scene_for(const tai_world_def *def)
{
    return (tai_scene){
        .player_mask = tai_id_mask_for(def->max_players),
        .space = def->space,
        .run_speed = def->run_speed,
        .body_radius = def->body_radius,
        .full_health = def->full_health,
        .sight_range =
            def->sight_range > 0.0F ? def->sight_range : DEFAULT_SIGHT_S * def->run_speed,
        .formation_radius = def->formation_radius > 0.0F ? def->formation_radius
                                                         : DEFAULT_FORMATION_S * def->run_speed,
        .arrival_radius =
            def->arrival_radius > 0.0F ? def->arrival_radius : 2.0F * def->body_radius,
        .manners = {def->widest_view_degrees, def->hop_chance, def->shift_distance},
        .sight = {def->line_clear, def->user},
        .footing = {def->walk_clear, def->user},
    };
}

static bool allocate_pools(tai_world *world)
{
    const tai_allocator *allocator = &world->field.allocator;
    tai_scene *scene = &world->field.scene;
    const size_t players = (size_t)world->max_players;
    world->events.capacity = world->max_players + SPARE_EVENTS;
    world->events.ring = tai_allocate(allocator, (size_t)world->events.capacity, sizeof(tai_event));
    world->seats = tai_allocate(allocator, players, sizeof(tai_seat));
    world->squads = tai_allocate(allocator, players, sizeof(tai_squad));
    /* A mode may make an objective of each player. */
    world->field.objectives =
        tai_allocate(allocator, (size_t)world->max_objectives + players, sizeof(tai_objective));
    scene->players = tai_allocate(allocator, players, sizeof(tai_player));
    scene->items = tai_allocate(allocator, (size_t)world->max_items, sizeof(tai_item));
    scene->player_lineup = tai_allocate(allocator, players, sizeof(tai_lineup_entry));
    scene->item_lineup =
        tai_allocate(allocator, (size_t)world->max_items, sizeof(tai_lineup_entry));
    for (int team = 0; team < world->team_count; team++) {
        world->field.intel[team].reports = tai_allocate(allocator, players, sizeof(tai_report));
        if (!world->field.intel[team].reports) {
            return false;
        }
    }
    return world->events.ring && world->seats && world->squads && world->field.objectives &&
           scene->players && scene->items && scene->player_lineup && scene->item_lineup;
}

static void init(tai_world *world, const tai_world_def *def)
{
    world->field.allocator = def->allocator;
    world->field.scene = scene_for(def);
    world->random = (tai_random){def->seed};
    world->max_players = def->max_players;
    world->max_objectives = def->max_objectives;
    world->max_items = def->max_items;
    world->bot_limit = def->max_players;
    world->join_gap_ms = def->join_gap_ms;
    world->team_count = def->team_count;
    for (int team = 0; team < world->team_count; team++) {
        world->teams[team] = (tai_team_ai){.world = world,
                                           .team = (tai_team)team,
                                           .random = {tai_random_bits(&world->random)},
                                           .fill = {.size = TAI_FILL_OFF}};
    }
}

tai_status tai_world_create(const tai_world_def *def, tai_world **world, tai_error *error)
{
    tai_world_def given = default_def();
    *world = NULL;
    if (!tai_sized_copy_with_pointers(&given, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the def has no size: call tai_world_def_init");
    }
    const tai_status status = validate(&given, error);
    if (status != TAI_OK) {
        return status;
    }
    tai_world *made = tai_allocate(&given.allocator, 1, sizeof *made);
    if (made) {
        init(made, &given);
    }
    if (!made || !allocate_pools(made)) {
        tai_world_destroy(made);
        return tai_fail(error, TAI_ERR_MEMORY, "no memory for a world of %d players",
                        given.max_players);
    }
    *world = made;
    return tai_world_set_map(made, "", "tdm", error);
}

void tai_world_destroy(tai_world *world)
{
    if (!world) {
        return;
    }
    const tai_allocator allocator = world->field.allocator;
    tai_battlefield_clear(&world->field);
    tai_release(&allocator, world->field.scene.item_lineup);
    tai_release(&allocator, world->field.scene.player_lineup);
    for (int team = 0; team < world->team_count; team++) {
        tai_release(&allocator, world->field.intel[team].reports);
    }
    tai_release(&allocator, world->field.scene.items);
    tai_release(&allocator, world->field.scene.players);
    tai_release(&allocator, world->field.objectives);
    tai_release(&allocator, world->squads);
    tai_release(&allocator, world->seats);
    tai_release(&allocator, world->events.ring);
    tai_release(&allocator, world);
}

void tai_world_configure_team(tai_world *world, tai_team_ai *ai)
{
    ai->settings = tai_roster_team(ai->roster, world->mode->name, world->map_name);
    ai->strategy = tai_strategy_named(world, ai->settings.strategy);
    ai->settings.disabled = tai_strategy_forgoes(ai->strategy, ai->settings.disabled);
    ai->reassess_at = world->field.scene.now + ai->settings.reassess_ms;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        tai_identity_refresh(ai, seat);
    }
    tai_assign_redeal(ai);
}

void tai_world_settle(tai_world *world)
{
    if (world->mode->choices->derive) {
        world->mode->choices->derive(world);
    }
    for (int team = 0; team < world->team_count; team++) {
        if (world->redeal_due) {
            tai_assign_redeal(&world->teams[team]);
        } else if (world->new_objectives_due) {
            tai_targets_find_new(&world->teams[team]);
            tai_assign_uphold_orders(&world->teams[team]);
        }
    }
    world->redeal_due = world->new_objectives_due = false;
}

void tai_world_unsettle_bots(tai_world *world)
{
    for (int team = 0; team < world->team_count; team++) {
        tai_intel_forget(&world->field.intel[team], &world->field.scene);
        for (tai_seat *seat = world->teams[team].seats; seat; seat = seat->next) {
            tai_member_rethink(&seat->member);
            tai_bot_reset(&seat->member.bot);
            seat->member.spawn = seat->member.bot.place;
        }
        for (tai_seat *seat = world->teams[team].dummies; seat; seat = seat->next) {
            tai_bot_reset(&seat->member.bot);
        }
    }
}

void tai_world_step(tai_world *world, uint32_t elapsed_ms)
{
    tai_scene_begin_step(&world->field.scene, elapsed_ms);
    tai_fill_step(world);
    tai_world_settle(world);
    if (world->match.paused) {
        return;
    }
    tai_scene_line_up(&world->field.scene);
    /* No team is always first to the step's budget for searching. */
    const uint32_t first = tai_random_below(&world->random, (uint32_t)world->team_count);
    for (int turn = 0; turn < world->team_count; turn++) {
        tai_team_ai *ai = &world->teams[((int)first + turn) % world->team_count];
        tai_team_ai_step(ai, elapsed_ms);
        tai_dummies_step(ai);
        tai_voice_step(ai);
    }
}

tai_status tai_team_set_roster(tai_world *world, tai_team team, const tai_roster *roster)
{
    if (!tai_world_has_team(world, team) || !tai_roster_suits(roster, world)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_team_ai *ai = &world->teams[team];
    ai->roster = roster;
    ai->warned_of_names = false;
    tai_world_configure_team(world, ai);
    return TAI_OK;
}

tai_status tai_team_set_fill(tai_world *world, tai_team team, int size)
{
    if (!tai_world_has_team(world, team) || size < TAI_FILL_OFF || size > TAI_MAX_TEAM_SIZE) {
        return TAI_ERR_ARGUMENT;
    }
    world->teams[team].fill.size = size;
    return TAI_OK;
}

void tai_world_set_bot_limit(tai_world *world, int limit)
{
    world->bot_limit = limit;
}

tai_status tai_world_set_weapon(tai_world *world, int index, const tai_weapon_def *def,
                                tai_error *error)
{
    tai_weapon weapon = {.def = {.size = sizeof weapon.def}};
    if (index < 0 || index >= TAI_MAX_WEAPONS) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a weapon's index is %d; it must be from 0 to %d",
                        index, TAI_MAX_WEAPONS - 1);
    }
    if (!tai_sized_copy_with_pointers(&weapon.def, def)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a weapon's def " TAI_NO_SIZE);
    }
    const float amounts[] = {weapon.def.rating,          weapon.def.best_range,
                             weapon.def.max_range,       weapon.def.gravity,
                             weapon.def.splash_radius,   weapon.def.spread,
                             weapon.def.projectile_speed};
    for (size_t i = 0; i < sizeof amounts / sizeof *amounts; i++) {
        if (!isfinite(amounts[i]) || amounts[i] < 0.0F) {
            return tai_fail(error, TAI_ERR_ARGUMENT,
                            "weapon %d has a number that is negative or not finite", index);
        }
    }
    if (weapon.def.rating > 1.0F || weapon.def.best_range > weapon.def.max_range) {
        return tai_fail(
            error, TAI_ERR_ARGUMENT,
            "weapon %d needs a rating of at most 1, and a max_range of at least its best_range",
            index);
    }
    tai_text_copy(weapon.name, sizeof weapon.name, weapon.def.name ? weapon.def.name : "");
    weapon.def.name = NULL;

    tai_scene *scene = &world->field.scene;
    scene->weapons[index] = weapon;
    scene->weapon_slots = index < scene->weapon_slots ? scene->weapon_slots : index + 1;
    return TAI_OK;
}

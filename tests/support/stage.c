#include "support/stage.h"

#include "support/observe.h"
#include "support/walls.h"
#include "teamai/world_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float RUN_SPEED = 440.0F;
static const float BODY_RADIUS = 25.0F;

stage_state stage;
static wall_list walls;
static bool roles_are_fixed;

static void arm(tai_world *world, bool gunplay)
{
    static const tai_weapon_def weapons[] = {
        [RIFLE] = {.name = "rifle", .rating = 0.6F, .best_range = 1000, .max_range = 3000},
        [PISTOL] = {.name = "pistol", .rating = 0.3F, .best_range = 500, .max_range = 1500},
        [ROCKET] = {.name = "rocket",
                    .rating = 0.8F,
                    .best_range = 1000,
                    .max_range = 2000,
                    .projectile_speed = 1000,
                    .splash_radius = 200},
        [SHOTGUN] = {.name = "shotgun", .rating = 0.9F, .best_range = 300, .max_range = 600}};
    for (int i = 0; i <= SHOTGUN; i++) {
        tai_weapon_def weapon = weapons[i];
        weapon.size = sizeof weapon;
        if (gunplay) {
            weapon.holster = i == PISTOL ? 2 : 1;
            weapon.moving_spread = 0.05F;
            weapon.steady_speed = 220;
        }
        cr_assert_eq(tai_world_set_weapon(world, i, &weapon, NULL), TAI_OK);
    }
}

const char *stage_strategy(void)
{
    const char *named = getenv("TEAMAI_TEST_STRATEGY");
    return named ? named : "classic";
}

void stage_open(stage_def def)
{
    stage_close();
    roles_are_fixed = !def.strategy && strcmp(stage_strategy(), "classic") != 0;
    char text[2048];
    const int length =
        snprintf(text, sizeof text, "[team]\nstrategy = %s\n%s",
                 def.strategy ? def.strategy : stage_strategy(), def.roster ? def.roster : "");
    tai_error error = {0};
    tai_roster_parse(text, (size_t)length, "stage", NULL, &stage.roster, &error);
    cr_assert_not_null(stage.roster, "%s", error.message);

    tai_world_def world;
    tai_world_def_init(&world, sizeof world);
    world.seed = def.seed;
    world.space = def.space;
    world.team_count = def.team_count > 0 ? def.team_count : world.team_count;
    world.allocator = def.allocator;
    if (def.with_manners) {
        world.widest_view_degrees = 120;
        world.hop_chance = 1;
        world.shift_distance = 100;
    }
    *(def.walls_are_pits ? &world.walk_clear : &world.line_clear) = walls_line_clear;
    world.user = &walls;
    world.game_walks = def.game_walks;
    world.quiet_speed = def.gunplay ? 250 : 0;
    world.travel_seconds = def.travel_seconds;
    cr_assert_eq(tai_world_create(&world, &stage.world, &error), TAI_OK, "%s", error.message);
    for (int team = 0; team < world.team_count; team++) {
        tai_team_set_roster(stage.world, (tai_team)team, stage.roster);
    }
    arm(stage.world, def.gunplay);
    stage_change_map("stage", def.mode ? def.mode : "ctf");
}

void stage_close(void)
{
    tai_world_destroy(stage.world);
    tai_roster_destroy(stage.roster);
    memset(&stage, 0, sizeof stage);
}

void stage_change_map(const char *name, const char *mode)
{
    tai_error error = {0};
    cr_assert_eq(tai_world_set_map(stage.world, name, mode, &error), TAI_OK, "%s", error.message);
    stage.match = (tai_match_facts){.size = sizeof stage.match};
    stage.prop_count = 0;
    walls.count = 0;
}

void stage_wall(float left, float bottom, float right, float top)
{
    cr_assert_lt(walls.count, MAX_WALLS);
    walls.boxes[walls.count++] = (wall){left, bottom, right, top};
}

bool stage_line_clear(tai_vec3 from, tai_vec3 to)
{
    return walls_line_clear(&walls, from, to);
}

void stage_floor(int width, int height)
{
    const tai_graph_def graph = walls_floor(&walls, width, height);
    tai_error error = {0};
    cr_assert_eq(tai_world_set_graph(stage.world, &graph, &error), TAI_OK, "%s", error.message);
}

prop *stage_objective(const char *name, tai_objective_kind kind, tai_team owner, int priority,
                      tai_vec3 home)
{
    cr_assert_lt(stage.prop_count, STAGE_PROPS);
    prop *added = &stage.props[stage.prop_count++];
    *added = (prop){.home = home, .facts = {.size = sizeof added->facts, .owner = owner}};
    const tai_objective_def def = {sizeof def, name, kind, owner, home, 100, (uint8_t)priority};
    cr_assert_eq(tai_objective_add(stage.world, &def, &added->id, NULL), TAI_OK);
    return added;
}

tai_item_id stage_item(tai_item_kind kind, int weapon, tai_vec3 position)
{
    const tai_item_def def = {.size = sizeof def,
                              .kind = kind,
                              .position = position,
                              .weapon = weapon,
                              .amount = 25,
                              .respawn_ms = 30000};
    tai_item_id id;
    cr_assert_eq(tai_item_add(stage.world, &def, &id, NULL), TAI_OK);
    return id;
}

void stage_pitch(void)
{
    stage_objective("red flag", TAI_OBJECTIVE_CARRY, RED, 0, at(500, 1000));
    stage_objective("blue flag", TAI_OBJECTIVE_CARRY, BLUE, 0, at(8500, 1000));
    stage_floor(9000, 2000);
}

void stage_take(prop *flag, const actor *carrier)
{
    flag->facts.state = TAI_CARRIED;
    flag->facts.carrier = carrier->id;
    flag->carrier = carrier;
}

void stage_drop(prop *flag, tai_vec3 position)
{
    flag->facts.state = TAI_DROPPED;
    flag->facts.position = position;
    flag->carrier = NULL;
}

void stage_return(prop *flag)
{
    flag->facts.state = TAI_AT_HOME;
    flag->carrier = NULL;
}

static actor *actor_with(tai_player_id id)
{
    for (int i = 0; i < STAGE_ACTORS; i++) {
        if (stage.actors[i].id.bits == id.bits) {
            return &stage.actors[i];
        }
    }
    return NULL;
}

static actor *cast(tai_player_id id, bool is_bot)
{
    actor *player = actor_with((tai_player_id){0});
    cr_assert_not_null(player);
    *player = (actor){.id = id, .is_bot = is_bot, .facts = {.size = sizeof player->facts}};
    return player;
}

/* Scenes cast their bots with the team's `orders`, which a strategy that drafts would overrule.
 * This makes the bot's role its own, as `orders` under its name in a roster does. */
static void fix_role(tai_player_id bot)
{
    tai_recruit *recruit = tai_lineups_recruit(&stage.world->lineups, bot);
    const tai_team_ai *ai = &stage.world->lineups.teams[tai_recruit_body(recruit)->team].ai;
    if (ai->settings.order_count > 0 && recruit->profile.role == TAI_ROLE_ANY) {
        recruit->profile.role = ai->settings.orders[(ai->bot_count - 1) % ai->settings.order_count];
    }
}

static actor *join(tai_team team, bool is_bot, const char *name, tai_vec3 position)
{
    const tai_player_def def = {.size = sizeof def, .team = team, .is_bot = is_bot, .name = name};
    tai_player_id id;
    cr_assert_eq(tai_player_add(stage.world, &def, &id, NULL), TAI_OK);
    if (is_bot && roles_are_fixed) {
        fix_role(id);
    }
    actor *player = cast(id, is_bot);
    stage_spawn(player, position);
    return player;
}

actor *stage_bot(tai_team team, const char *name, tai_vec3 position)
{
    return join(team, true, name, position);
}

actor *stage_human(tai_team team, const char *name, tai_vec3 position)
{
    return join(team, false, name, position);
}

void stage_bots(tai_team team, const char *letters)
{
    for (int i = 0; letters[i] != '\0'; i++) {
        stage_bot(team, (char[]){letters[i], '\0'}, at(1000, 600 + 100 * (float)i));
    }
}

actor *stage_actor(const char *name)
{
    for (int i = 0; i < STAGE_ACTORS; i++) {
        if (stage.actors[i].id.bits != 0 && strcmp(name_of(stage.actors[i].id), name) == 0) {
            return &stage.actors[i];
        }
    }
    cr_assert_fail("nobody is called %s", name);
    return &stage.actors[0];
}

void stage_remove(actor *player)
{
    cr_assert_eq(tai_player_remove(stage.world, player->id), TAI_OK);
    *player = (actor){0};
}

void stage_kill(actor *victim)
{
    victim->facts.alive = false;
    cr_assert_eq(tai_player_report_kill(stage.world, victim->id, (tai_player_id){0}), TAI_OK);
}

void stage_spawn(actor *player, tai_vec3 position)
{
    player->facts = (tai_player_facts){.size = sizeof player->facts,
                                       .alive = true,
                                       .position = position,
                                       .facing = at(1, 0),
                                       .health = 100,
                                       .weapon = RIFLE,
                                       .weapons = 1U << RIFLE};
    cr_assert_eq(tai_player_report(stage.world, player->id, &player->facts), TAI_OK);
}

static void report(void)
{
    bool accepted = tai_match_report(stage.world, &stage.match) == TAI_OK;
    for (const actor *player = stage.actors; player < stage.actors + STAGE_ACTORS; player++) {
        accepted &= player->id.bits == 0 ||
                    tai_player_report(stage.world, player->id, &player->facts) == TAI_OK;
    }
    for (prop *objective = stage.props; objective < stage.props + stage.prop_count; objective++) {
        if (objective->carrier) {
            objective->facts.position = objective->carrier->facts.position;
        }
        accepted &= tai_objective_report(stage.world, objective->id, &objective->facts) == TAI_OK;
    }
    REQUIRE(accepted);
}

static void read_events(void)
{
    tai_event event = {.size = sizeof event};
    while (tai_world_next_event(stage.world, &event)) {
        REQUIRE(stage.event_count < STAGE_EVENTS);
        stage.event_times_ms[stage.event_count] = stage.now_ms;
        stage.events[stage.event_count++] = event;
        if (event.kind == TAI_EVENT_BOT_ADDED) {
            cast(event.player, true);
        } else if (event.kind == TAI_EVENT_BOT_REMOVED) {
            *actor_with(event.player) = (actor){0};
        }
    }
}

static bool has_room(const actor *mover, tai_vec3 to)
{
    for (const actor *other = stage.actors; other < stage.actors + STAGE_ACTORS; other++) {
        if (other == mover || !other->facts.alive) {
            continue;
        }
        const float gap = tai_distance(to, other->facts.position);
        if (gap < 2 * BODY_RADIUS && gap < distance_to(mover, other->facts.position)) {
            return false;
        }
    }
    return walls_allow(&walls, mover->facts.position, to, BODY_RADIUS);
}

/* A body that is blocked slides along an axis if it can. Returns the velocity it achieved. */
static tai_vec3 move(actor *mover, tai_vec3 velocity)
{
    const tai_vec3 tries[] = {velocity, at(velocity.x, 0), at(0, velocity.y)};
    for (int i = 0; i < 3; i++) {
        const tai_vec3 to =
            tai_add(mover->facts.position, tai_scale(tries[i], STAGE_STEP_MS / 1000.0F));
        if (has_room(mover, to)) {
            mover->facts.position = to;
            return tries[i];
        }
    }
    return at(0, 0);
}

static void act(actor *bot)
{
    const tai_intent intent = intent_of(bot);
    const tai_vec3 way = tai_unit(tai_sub(intent.waypoint, bot->facts.position));
    bot->facts.weapon = intent.weapon;
    bot->facts.velocity = intent.moving && !bot->pinned
                              ? move(bot, tai_scale(way, intent.speed * RUN_SPEED))
                              : at(0, 0);
}

void stage_step(void)
{
    report();
    tai_world_step(stage.world, STAGE_STEP_MS);
    stage.now_ms += STAGE_STEP_MS;
    read_events();
    for (actor *player = stage.actors; player < stage.actors + STAGE_ACTORS; player++) {
        if (player->facts.alive && player->is_bot) {
            act(player);
        } else if (player->facts.alive) {
            move(player, player->facts.velocity);
        }
    }
}

void stage_run(int milliseconds)
{
    for (; milliseconds > 0; milliseconds -= STAGE_STEP_MS) {
        stage_step();
    }
}

tai_status stage_say(const actor *speaker, const char *line)
{
    report();
    read_events();
    stage.event_count = 0;
    const tai_status status = tai_player_say(stage.world, speaker->id, line);
    read_events();
    return status;
}

void stage_order(const actor *giver, const char *line)
{
    const tai_status status = stage_say(giver, line);
    cr_assert_eq(status, TAI_OK, "\"%s\": %s. %s", line, tai_status_text(status),
                 last_text(TAI_EVENT_REPLY));
}

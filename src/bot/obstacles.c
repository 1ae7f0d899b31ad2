#include "bot/obstacles.h"

#include "base/chance.h"
#include "base/geometry.h"
#include "bot/bot.h"
#include "bot/scrum.h"

enum {
    HALT_MS = 400,
    STALL_MS = 3000,
    LAST_STRETCH_MS = 1200,
    REMEDIES_BEFORE_GIVING_UP = 3,
    OBSTACLE_MS = 2000,
    STAND_ASIDE_MS = 600
};

/* In body radii. */
static const float HALT_RADIUS = 1.0F;
static const float STALL_RADIUS = 8.0F;
static const float TOUCHING = 2.3F;
static const float ONCOMING = 5.0F;
static const float SIDESTEP = 4.0F;

/* How long the bot has stayed within `radius` of one spot. */
static tai_time linger(const tai_bot *bot, tai_anchor *anchor, float radius)
{
    if (!tai_within(bot->body->position, anchor->position, radius * bot->scene->body_radius)) {
        *anchor = (tai_anchor){bot->body->position, bot->scene->now};
    }
    return bot->scene->now - anchor->since;
}

void tai_obstacles_reset(tai_bot *bot)
{
    bot->journey.halt = bot->journey.stall = (tai_anchor){bot->body->position, bot->scene->now};
    bot->journey.last_stretch.since = bot->scene->now;
    bot->journey.remedies = 0;
}

bool tai_obstacles_sidestep(tai_bot *bot, tai_vec3 direction, float distance)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 to = tai_scene_stroll(scene, bot->place, direction, distance).position;
    const tai_vec3 step = tai_sub(to, bot->body->position);
    if (tai_dot(step, direction) < 1.5F * scene->body_radius ||
        !tai_scene_may_walk(scene, bot->body->position, to)) {
        return false;
    }
    bot->journey.sidestep = to;
    bot->journey.sidestep_until =
        scene->now + tai_milliseconds(tai_length(step) / (scene->run_speed * bot->traits.speed));
    return true;
}

/* Steps off the line that something travels along in `direction`: to `side` if there is room,
 * else to the other, else ahead of it. */
static bool step_off_line(tai_bot *bot, tai_vec3 direction, tai_vec3 side)
{
    const float distance = SIDESTEP * bot->scene->body_radius;
    return (bot->scene->space != TAI_SPACE_SIDE_ON &&
            (tai_obstacles_sidestep(bot, side, distance) ||
             tai_obstacles_sidestep(bot, tai_scale(side, -1.0F), distance))) ||
           tai_obstacles_sidestep(bot, direction, distance);
}

static void yield_to(tai_bot *bot, const tai_player *teammate)
{
    const tai_vec3 away = tai_direction(teammate->position, bot->body->position);
    const tai_vec3 course = teammate->is_bot ? teammate->heading : tai_unit(teammate->velocity);
    const tai_vec3 line = tai_dot(course, away) > 0.0F ? course : away;
    const tai_vec3 side = tai_scene_side(bot->scene, line);
    if (step_off_line(bot, line, tai_dot(side, away) >= 0.0F ? side : tai_scale(side, -1.0F))) {
        bot->journey.sidestep_until += STAND_ASIDE_MS;
    } else {
        bot->journey.hop = true;
    }
}

void tai_obstacles_make_way(tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const tai_player *teammate = tai_scene_player(scene, bot->senses.nearest_teammate);
    if (!teammate || (scene->now < bot->journey.sidestep_until && bot->intent.moving)) {
        return;
    }
    const tai_vec3 offset = tai_sub(bot->body->position, teammate->position);
    const float gap = tai_length(offset) / scene->body_radius;
    const tai_vec3 push = teammate->is_bot ? teammate->heading
                                           : tai_scale(teammate->velocity, 2.0F / scene->run_speed);
    const bool oncoming = gap < ONCOMING && tai_dot(push, tai_unit(offset)) > 0.8F;
    /* A human who pushes against the bot has no speed to show for it. */
    const bool touching = gap < TOUCHING && (!teammate->is_bot || tai_dot(push, offset) > 0.0F);
    if (oncoming || touching) {
        yield_to(bot, teammate);
    }
}

tai_vec3 tai_obstacles_pass(const tai_bot *bot, tai_vec3 waypoint)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 here = bot->body->position;
    const tai_player *teammate = tai_scene_player(scene, bot->senses.nearest_teammate);
    if (scene->space != TAI_SPACE_TOP_DOWN || !teammate ||
        !tai_within(teammate->position, here, SIDESTEP * scene->body_radius)) {
        return waypoint;
    }
    const tai_vec3 way = tai_direction(here, waypoint);
    const bool head_on = tai_dot(way, tai_direction(here, teammate->position)) > 0.5F &&
                         tai_dot(way, teammate->heading) < -0.3F;
    const tai_vec3 slant = tai_add(way, tai_scene_side(scene, way));
    const tai_vec3 aside = tai_advance(here, slant, 2.0F * scene->body_radius);
    return head_on && tai_scene_may_walk(scene, here, aside) ? aside : waypoint;
}

/* Whoever the bot is pressed against, friend or foe. */
static const tai_player *blocker(const tai_bot *bot)
{
    const tai_scene *scene = bot->scene;
    const tai_vec3 here = bot->body->position;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        tai_nearby nearby = tai_scene_team_near(scene, team, here, TOUCHING * scene->body_radius);
        for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
            const tai_player *other = &scene->players[slot];
            if (tai_dot(tai_sub(other->position, here), bot->body->heading) > 0.0F) {
                return other;
            }
        }
    }
    return NULL;
}

static bool has_right_of_way(const tai_player *player, const tai_player *other)
{
    if (player->is_bot != other->is_bot) {
        return !player->is_bot;
    }
    return player->carrying != other->carrying ? player->carrying : player < other;
}

/* Those who press on behind a teammate leave nobody room to move. */
static bool leave_queue(tai_bot *bot, const tai_player *ahead)
{
    return bot->scene->space == TAI_SPACE_TOP_DOWN &&
           tai_dot(ahead->heading, bot->body->heading) > 0.0F &&
           tai_obstacles_sidestep(bot, tai_direction(ahead->position, bot->body->position),
                                  2.0F * SIDESTEP * bot->scene->body_radius);
}

static void end_halt(tai_bot *bot, tai_time halted_ms)
{
    tai_journey *journey = &bot->journey;
    if (tai_scrum_leave(bot)) {
        journey->halt.since = bot->scene->now;
        journey->path.count = 0;
        return;
    }
    const tai_player *other = blocker(bot);
    const bool teammate = other && other->team == bot->body->team;
    if (teammate && has_right_of_way(bot->body, other) && halted_ms < 2 * (tai_time)HALT_MS) {
        return;
    }
    journey->halt.since = bot->scene->now;
    journey->hop = true;
    journey->path.count = 0;
    if (other) {
        journey->obstacle = tai_scene_node_at(bot->scene, other->position);
        journey->obstacle_until = bot->scene->now + OBSTACLE_MS;
    }
    if (teammate && tai_dot(other->heading, bot->body->heading) < 0.0F) {
        yield_to(bot, other);
    } else if (!teammate || !leave_queue(bot, other)) {
        const tai_vec3 side = tai_scene_side(bot->scene, bot->body->heading);
        const float sign = tai_chance(&bot->random, 0.5F) ? 1.0F : -1.0F;
        step_off_line(bot, tai_scale(bot->body->heading, -1.0F), tai_scale(side, sign));
    }
}

static void end_stall(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_node_index next = tai_journey_next_node(journey);
    if (next != TAI_NO_NODE && journey->cursor > 0 && !blocker(bot)) {
        tai_journey_blame(bot, journey->path.nodes[journey->cursor - 1], next);
    }
    journey->path.count = 0;
    if (++journey->remedies == REMEDIES_BEFORE_GIVING_UP) {
        tai_journey_give_up(bot);
        tai_obstacles_reset(bot);
    }
}

/* Has it long been at the end of its path, and still short of a goal that stays put? */
static bool is_out_of_reach(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_vec3 goal = journey->leg.place.position;
    if (bot->place.node == TAI_NO_NODE || bot->place.node != journey->leg.place.node ||
        !tai_within(goal, journey->last_stretch.position, bot->scene->body_radius) ||
        tai_within(goal, bot->body->position, SIDESTEP * bot->scene->body_radius)) {
        journey->last_stretch = (tai_anchor){goal, bot->scene->now};
    }
    const float walk_s =
        journey->leg.place.node == TAI_NO_NODE
            ? 0.0F
            : tai_distance(goal, tai_graph_position(bot->scene->graph, journey->leg.place.node)) /
                  bot->scene->run_speed;
    return bot->scene->now - journey->last_stretch.since >
           LAST_STRETCH_MS + tai_milliseconds(walk_s);
}

void tai_obstacles_overcome(tai_bot *bot)
{
    tai_journey *journey = &bot->journey;
    const tai_time now = bot->scene->now;
    /* A halt would begin the search again, and a long one would then never end. */
    const bool awaits_path =
        journey->search_stage != TAI_PATH_SETTLED && journey->cursor + 1 >= journey->path.count;
    if (bot->intent.link == TAI_LINK_RIDE || awaits_path) {
        journey->halt.since = now;
    }
    if (bot->footwork.stepping) {
        journey->stall.since = now;
    }
    const tai_time halted_ms = linger(bot, &journey->halt, HALT_RADIUS);
    const tai_time stalled_ms = linger(bot, &journey->stall, STALL_RADIUS);
    if (stalled_ms == 0) {
        journey->remedies = 0;
    }
    if (now < journey->sidestep_until) {
        journey->halt.since = now;
        /* One who has only backed out of a doorway is still in the way. */
        tai_obstacles_make_way(bot);
    } else if (is_out_of_reach(bot)) {
        tai_journey_give_up(bot);
        tai_obstacles_reset(bot);
    } else if (stalled_ms >= (tai_time)STALL_MS * (journey->remedies + 1)) {
        end_stall(bot);
    } else if (halted_ms >= HALT_MS) {
        end_halt(bot, halted_ms);
    }
}

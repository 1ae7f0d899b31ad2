/* Capture the flag on a navigation mesh that Recast builds, with the game doing the walking.
 *
 * Each flag stands on a deck above its team's spawns. Stairs lead up, and the quick way home is a
 * drop from the deck's edge, which is a one-way off-mesh connection. The teams show the two ways to
 * walk: red steers for its intent's waypoint, and blue asks Detour for the way to its task. */
#include "level.h"

#include <teamai/detour.h>
#include <teamai/teamai.h>

#include <DetourNavMeshQuery.h>

#include <cstdio>

namespace
{

constexpr int TEAM_SIZE = 3;
constexpr int FRAME_MS = 50;
constexpr int MATCH_MS = 20 * 60 * 1000;
constexpr int RELOAD_MS = 500;
constexpr int RESPAWN_MS = 5000;
constexpr int MOST_POLYGONS = 128;

constexpr float RUN_SPEED = 6;
constexpr float STRIDE = RUN_SPEED * FRAME_MS / 1000;
constexpr float AT_CORNER = 0.02F;
constexpr float REACH = 1; /* for a flag */
constexpr float RIFLE_RANGE = 15;
constexpr float RIFLE_DAMAGE = 20;
constexpr float DECK_HEIGHT = 4;

/* The level: red's half, and the same turned round for blue. */

point on_side(int team, point at)
{
    return team == TAI_TEAM_RED ? point{-at[0], at[1], -at[2]} : at;
}

level make_level()
{
    level shape = {{{{-30, -1, -12}, {30, 0, 12}}, {{-1, 0, -6}, {1, 1.5F, 6}}}, {}};
    for (int team = 0; team < 2; team++) {
        const auto add_box = [&](point a, point b) {
            a = on_side(team, a);
            b = on_side(team, b);
            shape.boxes.push_back({{fminf(a[0], b[0]), a[1], fminf(a[2], b[2])},
                                   {fmaxf(a[0], b[0]), b[1], fmaxf(a[2], b[2])}});
        };
        add_box({20, DECK_HEIGHT - 0.3F, -12}, {30, DECK_HEIGHT, 12});
        for (int step = 0; step < 10; step++) {
            const auto rise = static_cast<float>(step + 1);
            add_box({9 + rise, 0, 9}, {10 + rise, rise * DECK_HEIGHT / 10, 12});
        }
        shape.connections.push_back(
            {on_side(team, {21, DECK_HEIGHT, -7}), on_side(team, {17, 0, -7}), false});
    }
    return shape;
}

/* Detour has a body's feet, and teamai its centre. */

tai_vec3 centre_of(point feet)
{
    feet[1] += AGENT_HEIGHT / 2;
    return tai_from_detour(feet.data());
}

point feet_of(tai_vec3 centre)
{
    point feet;
    tai_to_detour(centre, feet.data());
    feet[1] -= AGENT_HEIGHT / 2;
    return feet;
}

struct body {
    tai_player_id id;
    int team;
    tai_player_facts facts;
    bool airborne;
    tai_vec3 landing;
    int wait_ms; /* until it can fire, or if dead, until it is back */
};

struct side {
    tai_objective_id flag;
    tai_vec3 stand;
    const body *thief; /* or null */
    int captures, drops;
};

struct game {
    level shape = make_level();
    std::unique_ptr<dtNavMesh> mesh = build_mesh(shape);
    dtNavMeshQuery query;
    dtQueryFilter filter;
    tai_world *world = nullptr;
    body bodies[2 * TEAM_SIZE] = {};
    side sides[2] = {};
};

/* A struct of teamai's, with its size set. */
template <typename T> T sized()
{
    T made = {};
    made.size = sizeof made;
    return made;
}

/* Once: describe the game and its map. */

bool can_see(void *user, tai_vec3 from, tai_vec3 to)
{
    point a;
    point b;
    tai_to_detour(from, a.data());
    tai_to_detour(to, b.data());
    return line_clear(static_cast<const game *>(user)->shape, a, b);
}

bool give_graph(const game &match, tai_error *error)
{
    auto def = sized<tai_detour_def>();
    def.mesh = match.mesh.get();
    def.filter = &match.filter;
    tai_detour_graph *graph = nullptr;
    const bool given =
        tai_detour_graph_create(match.world, &def, &graph, error) == TAI_OK &&
        tai_world_set_graph(match.world, tai_detour_graph_def(graph), error) == TAI_OK;
    tai_detour_graph_destroy(graph);
    return given;
}

bool add_team(game &match, int team, tai_error *error)
{
    auto flag = sized<tai_objective_def>();
    flag.name = team == TAI_TEAM_RED ? "red flag" : "blue flag";
    flag.owner = static_cast<tai_team>(team);
    flag.position = match.sides[team].stand = centre_of(on_side(team, {26, DECK_HEIGHT, -6}));
    flag.radius = REACH;
    bool added = tai_objective_add(match.world, &flag, &match.sides[team].flag, error) == TAI_OK;
    auto bot = sized<tai_player_def>();
    bot.team = flag.owner;
    bot.is_bot = true;
    for (int i = 0; added && i < TEAM_SIZE; i++) {
        body &self = match.bodies[team * TEAM_SIZE + i];
        self.team = team;
        added = tai_player_add(match.world, &bot, &self.id, error) == TAI_OK;
    }
    return added;
}

bool set_up(game &match, tai_error *error)
{
    if (!match.mesh || dtStatusFailed(match.query.init(match.mesh.get(), 1024))) {
        tai_fail(error, TAI_ERR_SYSTEM, "the navigation mesh could not be built");
        return false;
    }
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.run_speed = RUN_SPEED;
    def.body_radius = AGENT_RADIUS;
    def.game_walks = true;
    def.line_clear = can_see;
    def.user = &match;
    auto rifle = sized<tai_weapon_def>();
    rifle.name = "rifle";
    rifle.rating = 0.6F;
    rifle.best_range = RIFLE_RANGE / 2;
    rifle.max_range = RIFLE_RANGE;
    return tai_world_create(&def, &match.world, error) == TAI_OK &&
           tai_world_set_weapon(match.world, 0, &rifle, error) == TAI_OK &&
           tai_world_set_map(match.world, "decks", "ctf", error) == TAI_OK &&
           add_team(match, TAI_TEAM_RED, error) && add_team(match, TAI_TEAM_BLUE, error) &&
           give_graph(match, error);
}

/* Walking */

dtPolyRef polygon_at(const game &match, const point &feet)
{
    const point extents = {2, 1.5F, 2};
    dtPolyRef found = 0;
    match.query.findNearestPoly(feet.data(), extents.data(), &match.filter, &found, nullptr);
    return found;
}

tai_vec3 stride_towards(tai_vec3 from, tai_vec3 to)
{
    const tai_vec3 way = tai_sub(to, from);
    return tai_length(way) <= STRIDE ? to : tai_add(from, tai_scale(tai_unit(way), STRIDE));
}

/* Slides along the mesh's edges, so a body leaves the mesh only by a connection. */
void walk(const game &match, body &self, tai_vec3 towards)
{
    const point from = feet_of(self.facts.position);
    towards.z = self.facts.position.z;
    const point wish = feet_of(stride_towards(self.facts.position, towards));
    const dtPolyRef start = polygon_at(match, from);
    point feet = from;
    dtPolyRef visited[MOST_POLYGONS];
    int count = 0;
    match.query.moveAlongSurface(start, from.data(), wish.data(), &match.filter, feet.data(),
                                 visited, &count, MOST_POLYGONS);
    if (count > 0) {
        match.query.closestPointOnPoly(visited[count - 1], point(feet).data(), feet.data(),
                                       nullptr);
    }
    self.facts.position = centre_of(feet);
}

void take_off(game &match, body &self, tai_vec3 landing)
{
    self.airborne = true;
    self.landing = landing;
    match.sides[self.team].drops++;
}

/* At a connection's take-off, the waypoint becomes its landing and the link is no walk. */
void follow_intent(game &match, body &self, const tai_intent &intent)
{
    if (intent.link == TAI_LINK_DROP) {
        take_off(match, self, intent.waypoint);
    } else {
        walk(match, self, intent.waypoint);
    }
}

/* The task's next point keeps the bot on its squad's route. */
void follow_task(game &match, body &self)
{
    auto info = sized<tai_player_info>();
    tai_player_get(match.world, self.id, &info);
    const point from = feet_of(self.facts.position);
    const point to = feet_of(info.task_next);
    const dtPolyRef start = polygon_at(match, from);
    const dtPolyRef end = polygon_at(match, to);
    dtPolyRef path[MOST_POLYGONS];
    int count = 0;
    match.query.findPath(start, end, from.data(), to.data(), &match.filter, path, &count,
                         MOST_POLYGONS);
    if (count == 0 || path[count - 1] != end) {
        tai_bot_report_no_way(match.world, self.id);
        return;
    }
    constexpr int CORNERS = 4;
    point corners[CORNERS];
    unsigned char kinds[CORNERS];
    match.query.findStraightPath(from.data(), to.data(), path, count, corners[0].data(), kinds,
                                 nullptr, &count, CORNERS);
    for (int i = 0; i < count; i++) {
        const float gap = hypotf(corners[i][0] - from[0], corners[i][2] - from[2]);
        if ((kinds[i] & DT_STRAIGHTPATH_OFFMESH_CONNECTION) != 0 && gap < 2 * STRIDE &&
            i + 1 < count) {
            take_off(match, self, centre_of(corners[i + 1]));
            return;
        }
        if (gap > AT_CORNER) {
            walk(match, self, centre_of(corners[i]));
            return;
        }
    }
}

void move(game &match, body &self, const tai_intent &intent)
{
    const tai_vec3 before = self.facts.position;
    if (self.airborne) {
        self.facts.position = stride_towards(before, self.landing);
        self.airborne = tai_distance(self.facts.position, self.landing) > 0;
    } else if (intent.moving && self.team == TAI_TEAM_RED) {
        follow_intent(match, self, intent);
    } else if (intent.moving) {
        follow_task(match, self);
    }
    self.facts.velocity = tai_scale(tai_sub(self.facts.position, before), 1000.0F / FRAME_MS);
}

/* The rules. A flag goes home when its carrier dies. */

void shoot(game &match, const body &self, tai_vec3 aim, body &enemy)
{
    const tai_vec3 offset = tai_sub(enemy.facts.position, self.facts.position);
    if (tai_distance(offset, tai_scale(aim, tai_length(offset))) > AGENT_RADIUS) {
        return;
    }
    tai_player_report_damage(match.world, enemy.id, self.id);
    enemy.facts.health -= RIFLE_DAMAGE;
    if (enemy.facts.health <= 0) {
        tai_player_report_kill(match.world, enemy.id, self.id);
        enemy.facts.alive = false;
        enemy.wait_ms = RESPAWN_MS;
        side &robbed = match.sides[self.team];
        robbed.thief = robbed.thief == &enemy ? nullptr : robbed.thief;
    }
}

void touch_flags(game &match, const body &self)
{
    side &ours = match.sides[self.team];
    side &theirs = match.sides[1 - self.team];
    if (!theirs.thief && tai_distance(self.facts.position, theirs.stand) < REACH) {
        theirs.thief = &self;
    } else if (theirs.thief == &self && !ours.thief &&
               tai_distance(self.facts.position, ours.stand) < REACH) {
        theirs.thief = nullptr;
        ours.captures++;
    }
}

void act(game &match, body &self)
{
    auto intent = sized<tai_intent>();
    tai_bot_intent(match.world, self.id, &intent);
    move(match, self, intent);
    touch_flags(match, self);
    for (body &enemy : match.bodies) {
        if (intent.fire && self.wait_ms == 0 && enemy.facts.alive &&
            enemy.id.bits == intent.target.bits) {
            self.wait_ms = RELOAD_MS;
            shoot(match, self, intent.aim, enemy);
        }
    }
}

void report(game &match)
{
    for (body &self : match.bodies) {
        self.wait_ms -= self.wait_ms > 0 ? FRAME_MS : 0;
        if (!self.facts.alive && self.wait_ms == 0) {
            self.facts = sized<tai_player_facts>();
            self.facts.alive = true;
            self.facts.position = centre_of(on_side(self.team, {26, 0, 0}));
            self.facts.health = 100;
            self.facts.weapons = 1;
            self.airborne = false;
        }
        tai_player_report(match.world, self.id, &self.facts);
    }
    auto score = sized<tai_match_facts>();
    for (int team = 0; team < 2; team++) {
        const side &own = match.sides[team];
        auto flag = sized<tai_objective_facts>();
        flag.owner = static_cast<tai_team>(team);
        if (own.thief) {
            flag.state = TAI_CARRIED;
            flag.carrier = own.thief->id;
            flag.position = own.thief->facts.position;
        }
        tai_objective_report(match.world, own.flag, &flag);
        score.score[team] = own.captures;
    }
    tai_match_report(match.world, &score);
}

void play_frame(game &match)
{
    report(match);
    tai_world_step(match.world, FRAME_MS);
    for (auto event = sized<tai_event>(); tai_world_next_event(match.world, &event);) {
        if (event.kind == TAI_EVENT_WARNING) {
            (void)fprintf(stderr, "teamai: %s\n", event.text);
        }
    }
    for (body &self : match.bodies) {
        if (self.facts.alive) {
            act(match, self);
        }
    }
}

} // namespace

int main()
{
    game match;
    tai_error error;
    const bool ok = set_up(match, &error);
    for (int now_ms = 0; ok && now_ms < MATCH_MS; now_ms += FRAME_MS) {
        play_frame(match);
    }
    for (int team = 0; ok && team < 2; team++) {
        printf("%s: %d captures, %d drops from a deck\n",
               tai_team_colour(static_cast<tai_team>(team)), match.sides[team].captures,
               match.sides[team].drops);
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    tai_world_destroy(match.world);
    return ok ? 0 : 1;
}

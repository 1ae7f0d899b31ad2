/* No spot is stored. A fan of arcs is flown through the map with the game's own test of sight,
 * which does not say what a line met. So a bounce takes the obstacle to be square to one of the
 * axes, as floors, ceilings and most walls are. */
#include "bot/grenades.h"

#include "bot/corners.h"

enum {
    GRENADES_SKILL = 2,
    DRAW_MS = 800, /* from coming to hand until a grenade can be primed */
    LONGEST_THROW_MS = 3000,
    CHANCE_GAP_MS = 1500,
    UNSEEN_MS = 700,
    FRESH_MS = 1000
};

static const float FLIGHT_STEP_S = 0.125F;
static const float REBOUND = 0.3F; /* of the speed into an obstacle */
static const float SLIDE = 0.7F;   /* of the speed along it */
static const float STRAY = 1.4F; /* of its radius, within which a grenade that strays could harm */
static const float NEAR_ENOUGH = 0.45F;    /* of its radius, by which a grenade may miss */
static const float TIME_TO_THROW_S = 2.5F; /* for which the bot has no gun in hand */
static const float MINE_REACH = 2.5F;      /* body radii ahead */

static const tai_weapon_def *def_of(const tai_grenades *grenades)
{
    return &grenades->combat->self->scene->weapons[grenades->weapon].def;
}

int tai_grenades_find(const tai_grenades *grenades, tai_grenade_kind kind)
{
    const tai_agent *self = grenades->combat->self;
    const uint32_t carried = self->body->weapons & self->scene->grenades;
    for (int i = 0; i < self->scene->weapon_slots && carried != 0; i++) {
        if ((carried >> i & 1U) != 0 && self->scene->weapons[i].def.grenade == kind) {
            return i;
        }
    }
    return -1;
}

/* Arcs */

static tai_vec3 bounce(const tai_scene *scene, tai_vec3 at, tai_vec3 velocity)
{
    const tai_vec3 move = tai_scale(velocity, FLIGHT_STEP_S);
    if (!tai_sight_clear(&scene->sight, at, tai_add(at, tai_vec(move.x, move.y, 0)))) {
        const bool across_x =
            !tai_sight_clear(&scene->sight, at, tai_add(at, tai_vec(move.x, 0, 0)));
        return tai_vec(velocity.x * (across_x ? -REBOUND : SLIDE),
                       velocity.y * (across_x ? SLIDE : -REBOUND), velocity.z);
    }
    return tai_vec(velocity.x * SLIDE, velocity.y * SLIDE, velocity.z * -REBOUND);
}

static tai_arc fly(const tai_grenades *grenades, tai_vec3 heading, float degrees)
{
    const tai_agent *self = grenades->combat->self;
    const tai_weapon_def *def = def_of(grenades);
    const float speed = tai_min(def->projectile_speed + def->lob_gain * degrees,
                                tai_max(def->lob_speed, def->projectile_speed));
    tai_arc arc = {tai_turn(heading, tai_vec(0, 0, 1), degrees * TAI_DEGREE),
                   tai_player_eye(self->body)};
    tai_vec3 velocity = tai_scale(arc.direction, speed);
    for (int step = 0; (float)step * FLIGHT_STEP_S < def->fuse_s; step++) {
        velocity.z -= def->gravity * FLIGHT_STEP_S / 2.0F;
        const tai_vec3 next = tai_advance(arc.burst, velocity, FLIGHT_STEP_S);
        if (tai_sight_clear(&self->scene->sight, arc.burst, next)) {
            arc.burst = next;
        } else {
            velocity = bounce(self->scene, arc.burst, velocity);
        }
        velocity.z -= def->gravity * FLIGHT_STEP_S / 2.0F;
    }
    return arc;
}

/* Will the teammate be within the blast, or in sight of the flash? */
static bool harms(const tai_grenades *grenades, const tai_player *mate, tai_vec3 burst)
{
    const tai_agent *self = grenades->combat->self;
    const tai_weapon_def *def = def_of(grenades);
    const tai_vec3 later = tai_advance(mate->position, mate->velocity, def->fuse_s);
    const tai_vec3 nearest = tai_nearest_on_segment(burst, mate->position, later);
    return tai_within(nearest, burst, STRAY * def->splash_radius) &&
           (def->grenade != TAI_GRENADE_FLASH ||
            tai_sight_clear(&self->scene->sight, burst, tai_player_eye(mate)));
}

static bool is_safe(const tai_grenades *grenades, tai_vec3 burst)
{
    const tai_combat *combat = grenades->combat;
    const tai_weapon_def *def = def_of(grenades);
    if (def->grenade == TAI_GRENADE_SMOKE) {
        return !tai_within(combat->self->body->position, burst, 2.0F * def->splash_radius);
    }
    for (const tai_player *mate = NULL;
         (mate = tai_next_teammate(combat->self->knowledge, mate)) != NULL;) {
        const bool lays_it = def->grenade == TAI_GRENADE_MINE && mate == combat->self->body;
        if (tai_player_in_play(mate) && !lays_it && harms(grenades, mate, burst)) {
            return false;
        }
    }
    for (const tai_thing_facts *each = NULL;
         def->grenade != TAI_GRENADE_FLASH &&
         (each = tai_senses_next_thing(combat->senses, TAI_THING_BYSTANDER, INFINITY, each)) !=
             NULL;) {
        if (tai_within(each->position, burst, STRAY * def->splash_radius)) {
            return false;
        }
    }
    return true;
}

/* Tries straight for the mark, and by way of the corner that hides it. */
static bool find_arc(tai_grenades *grenades)
{
    static const float elevations[] = {-8, 4, 14, 25, 38, 55};
    const tai_agent *self = grenades->combat->self;
    const tai_weapon_def *def = def_of(grenades);
    if (def->grenade == TAI_GRENADE_MINE) {
        grenades->arc =
            (tai_arc){tai_direction(tai_player_eye(self->body), grenades->mark), grenades->mark};
        return is_safe(grenades, grenades->mark);
    }
    const tai_vec3 ends[] = {grenades->mark, tai_corner_toward(self, grenades->mark)};
    const float enough =
        (def->grenade == TAI_GRENADE_SMOKE ? 2.0F : NEAR_ENOUGH) * def->splash_radius;
    float least = enough;
    for (size_t end = 0; end < sizeof ends / sizeof *ends; end++) {
        const tai_vec3 way = tai_sub(ends[end], self->body->position);
        for (size_t i = 0; i < sizeof elevations / sizeof *elevations; i++) {
            const tai_arc arc = fly(grenades, tai_unit(tai_vec(way.x, way.y, 0)), elevations[i]);
            const float miss = tai_distance(arc.burst, grenades->mark);
            if (miss < least && tai_sight_clear(&self->scene->sight, arc.burst, grenades->mark) &&
                is_safe(grenades, arc.burst)) {
                least = miss;
                grenades->arc = arc;
            }
        }
    }
    return least < enough;
}

/* Throwing */

bool tai_grenades_throw(tai_grenades *grenades, tai_grenade_kind kind, tai_vec3 mark)
{
    const tai_combat *combat = grenades->combat;
    tai_agent *self = combat->self;
    const int weapon = tai_grenades_find(grenades, kind);
    /* Arcs are dear, so one bot looks for them in a step. */
    if (weapon < 0 || tai_grenades_in_hand(grenades) || combat->target.visible ||
        self->scene->space != TAI_SPACE_3D || self->scene->arcs_step == self->scene->step ||
        !tai_agent_masters(self, TAI_TECHNIQUE_GRENADES, GRENADES_SKILL) ||
        !tai_within(self->body->position, mark, self->scene->weapons[weapon].def.max_range) ||
        tai_movement_is_busy(combat->move) || self->intent.link != TAI_LINK_WALK) {
        return false;
    }
    self->scene->arcs_step = self->scene->step;
    grenades->weapon = weapon;
    grenades->mark = mark;
    grenades->drawn_at = 0;
    grenades->until = self->scene->now + LONGEST_THROW_MS;
    grenades->phase = find_arc(grenades) ? TAI_DRAWING : TAI_NOT_THROWING;
    return tai_grenades_in_hand(grenades);
}

/* A blast for an enemy who has just been sensed behind a corner, and is too far off to catch the
 * bot at it. A mine behind a bot that has nothing better to do. */
static void look_for_a_chance(tai_grenades *grenades)
{
    const tai_combat *combat = grenades->combat;
    tai_agent *self = combat->self;
    const tai_scene *scene = self->scene;
    const tai_target *target = &combat->target;
    if ((self->body->weapons & scene->grenades) == 0 || scene->now < grenades->next_at ||
        self->task.urgent || self->task.action != TAI_ACTION_NONE || self->body->carrying) {
        return;
    }
    if (!tai_combat_has_target(combat)) {
        if (self->task.kind == TAI_TASK_ROAM || self->task.kind == TAI_TASK_COLLECT) {
            grenades->next_at = scene->now + 4 * (tai_time)CHANCE_GAP_MS;
            tai_vec3 floor = tai_advance(self->body->position, self->body->heading,
                                         -MINE_REACH * scene->body_radius);
            floor.z -= 2.0F * scene->body_radius;
            tai_grenades_throw(grenades, TAI_GRENADE_MINE, floor);
        }
    } else if (scene->now - target->reported_at < FRESH_MS &&
               scene->now - target->seen_at > UNSEEN_MS) {
        grenades->next_at = scene->now + CHANCE_GAP_MS;
        if (tai_scene_estimate(scene, tai_scene_place(scene, target->position), self->place) >
            TIME_TO_THROW_S) {
            tai_grenades_throw(grenades, TAI_GRENADE_BLAST, target->position);
        }
    }
}

bool tai_grenades_think(tai_grenades *grenades)
{
    const tai_combat *combat = grenades->combat;
    tai_agent *self = combat->self;
    const tai_time now = self->scene->now;
    if (!tai_grenades_in_hand(grenades)) {
        look_for_a_chance(grenades);
    }
    if (grenades->phase == TAI_DRAWING) {
        const bool in_hand = self->body->weapon == grenades->weapon;
        grenades->drawn_at = in_hand && grenades->drawn_at == 0 ? now : grenades->drawn_at;
        if (combat->target.visible || self->task.urgent || now >= grenades->until ||
            tai_senses_are_blind(combat->senses)) {
            grenades->phase = TAI_NOT_THROWING;
        } else if (in_hand && now - grenades->drawn_at >= DRAW_MS) {
            /* The bot and its teammates have moved since the arc was found. */
            grenades->phase = find_arc(grenades) ? TAI_THROWING : TAI_NOT_THROWING;
            grenades->shots = self->body->shots;
        }
    }
    if (tai_grenades_in_hand(grenades)) {
        self->intent.weapon = grenades->weapon;
    }
    return tai_grenades_in_hand(grenades);
}

void tai_grenades_act(tai_grenades *grenades, tai_vec3 last_view, tai_time elapsed_ms)
{
    tai_agent *self = grenades->combat->self;
    const tai_time now = self->scene->now;
    if (grenades->phase == TAI_THROWING &&
        (self->body->shots != grenades->shots ||
         !tai_player_carries(self->body, grenades->weapon) || now >= grenades->until)) {
        grenades->phase = TAI_NOT_THROWING;
        grenades->burst_at = now + tai_milliseconds(def_of(grenades)->fuse_s);
        grenades->next_at = grenades->burst_at + CHANCE_GAP_MS;
    }
    if (tai_grenades_in_hand(grenades)) {
        self->view = last_view;
        const bool faces =
            tai_combat_turn_to(grenades->combat, grenades->arc.direction, elapsed_ms);
        self->intent.aim = self->view;
        self->intent.fire = faces && grenades->phase == TAI_THROWING;
        self->intent.crouch = self->intent.scope = false;
    }
}

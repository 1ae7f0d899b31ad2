#include "skirmish.h"

enum { RELOAD_MS = 500, RESPAWN_MS = 5000 };

/* The world's defaults. */
static const float RUN_SPEED = 440;
static const float BODY_RADIUS = 25;
static const float FULL_HEALTH = 100;

static const float RIFLE_RANGE = 1500;
static const float RIFLE_DAMAGE = 20;
static const float CAMP_DISTANCE = 4000;

tai_status skirmish_begin(tai_world *world, soldier soldiers[SOLDIERS], tai_error *error)
{
    const tai_weapon_def rifle = {.size = sizeof rifle,
                                  .name = "rifle",
                                  .rating = 0.6F,
                                  .best_range = RIFLE_RANGE / 2,
                                  .max_range = RIFLE_RANGE};
    tai_status status = tai_world_set_weapon(world, 0, &rifle, error);
    for (int i = 0; i < SOLDIERS && status == TAI_OK; i++) {
        soldiers[i] = (soldier){.team = (tai_team)(i % 2), .body.size = sizeof(tai_player_facts)};
        const tai_player_def def = {.size = sizeof def, .team = soldiers[i].team, .is_bot = true};
        status = tai_player_add(world, &def, &soldiers[i].id, error);
    }
    return status;
}

static void spawn(soldier *self, int rank)
{
    const float side = self->team == TAI_TEAM_RED ? -1 : 1;
    self->body =
        (tai_player_facts){.size = sizeof self->body,
                           .alive = true,
                           .position = {side * CAMP_DISTANCE, (float)rank * 4 * BODY_RADIUS, 0},
                           .facing = {-side, 0, 0},
                           .health = FULL_HEALTH,
                           .weapons = 1};
}

static void shoot(tai_world *world, const soldier *self, tai_vec3 aim, soldier *enemy)
{
    const tai_vec3 offset = tai_sub(enemy->body.position, self->body.position);
    if (!enemy->body.alive ||
        tai_distance(offset, tai_scale(aim, tai_length(offset))) > BODY_RADIUS) {
        return;
    }
    tai_player_report_damage(world, enemy->id, self->id);
    enemy->body.health -= RIFLE_DAMAGE;
    if (enemy->body.health <= 0) {
        enemy->body.alive = false;
        enemy->wait_ms = RESPAWN_MS;
        tai_player_report_kill(world, enemy->id, self->id);
    }
}

static void act(tai_world *world, soldier *self, soldier soldiers[SOLDIERS])
{
    tai_intent intent = {.size = sizeof intent};
    tai_bot_intent(world, self->id, &intent);
    const tai_vec3 way = tai_unit(tai_sub(intent.waypoint, self->body.position));
    self->body.velocity = tai_scale(way, intent.moving ? intent.speed * RUN_SPEED : 0);
    self->body.position =
        tai_add(self->body.position, tai_scale(self->body.velocity, FRAME_MS / 1000.0F));
    for (int i = 0; i < SOLDIERS && intent.fire && self->wait_ms == 0; i++) {
        if (soldiers[i].id.bits == intent.target.bits) {
            self->wait_ms = RELOAD_MS;
            shoot(world, self, intent.aim, &soldiers[i]);
        }
    }
}

void skirmish_frame(tai_world *world, soldier soldiers[SOLDIERS])
{
    for (int i = 0; i < SOLDIERS; i++) {
        soldier *self = &soldiers[i];
        self->wait_ms -= self->wait_ms > 0 ? FRAME_MS : 0;
        if (!self->body.alive && self->wait_ms == 0) {
            spawn(self, i / 2);
        }
        tai_player_report(world, self->id, &self->body);
    }
    tai_world_step(world, FRAME_MS);
    for (int i = 0; i < SOLDIERS; i++) {
        if (soldiers[i].body.alive) {
            act(world, &soldiers[i], soldiers);
        }
    }
}

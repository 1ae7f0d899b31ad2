#include "shooter/yard.h"

#include <stdio.h>
#include <string.h>

yard_state yard;

static tai_roster *roster;

static const float SKIN = 0.002F;

/* `from` and `to` are distances from a wall's face, positive inside the yard. */
static void clip(float from, float to, tai_vec3 normal, tai_nav3d_hit *hit)
{
    hit->stuck |= from < 0;
    if (from >= 0 && to < SKIN / 2 && to < from) {
        const float fraction = fmaxf(from - SKIN, 0) / (from - to);
        hit->normal = fraction < hit->fraction ? normal : hit->normal;
        hit->fraction = fminf(hit->fraction, fraction);
    }
}

static void trace(void *user, tai_nav3d_hull hull, tai_vec3 from, tai_vec3 to, const void *self,
                  tai_nav3d_hit *hit)
{
    (void)user, (void)self;
    const float reach = YARD_HALF - (hull == TAI_NAV3D_POINT ? 0 : yard.physics.radius);
    clip(from.y, to.y, tai_vec(0, 1, 0), hit);
    for (int i = 0; i < 2; i++) {
        const float side = i == 0 ? -1.0F : 1.0F;
        clip(reach + side * from.x, reach + side * to.x, tai_vec(side, 0, 0), hit);
        clip(reach + side * from.z, reach + side * to.z, tai_vec(0, 0, side), hit);
    }
}

static int add_bot(void *user, tai_team team, char name[TAI_NAME_SIZE])
{
    (void)user, (void)team;
    name[0] = '*';
    for (int slot = 0; slot < YARD_SLOTS; slot++) {
        if (tai_shooter_player_in(yard.shooter, slot)->id.bits == 0) {
            return slot;
        }
    }
    return TAI_NO_SLOT;
}

static void remove_bot(void *user, int slot)
{
    (void)user;
    cr_assert(tai_shooter_player_in(yard.shooter, slot)->is_bot);
}

static void print(void *user, const char *line)
{
    (void)user;
    const size_t used = strlen(yard.output);
    (void)snprintf(yard.output + used, sizeof yard.output - used, "%s\n", line);
}

static void say(void *user, int slot, const char *line)
{
    cr_assert(tai_shooter_player_in(yard.shooter, slot)->is_bot);
    print(user, line);
}

void yard_close(void)
{
    tai_shooter_destroy(yard.shooter);
    tai_roster_destroy(roster);
    yard.shooter = NULL;
    roster = NULL;
}

void yard_prepare(void)
{
    yard_close();
    yard = (yard_state){.game = {.size = sizeof yard.game, .up = TAI_NAV3D_Y_UP, .trace = trace},
                        .def = {.size = sizeof yard.def,
                                .world = &yard.world,
                                .physics = &yard.physics,
                                .game = &yard.game,
                                .add_bot = add_bot,
                                .remove_bot = remove_bot,
                                .say = say,
                                .print = print,
                                .game_surveys = true}};
    tai_world_def_init(&yard.world, sizeof yard.world);
    yard.world.max_players = YARD_SLOTS;
    tai_nav3d_physics_init(&yard.physics, sizeof yard.physics, TAI_NAV3D_HUMAN);
}

void yard_open(const char *mode)
{
    char text[256];
    (void)snprintf(text, sizeof text, "[team]\nsize = 0\nchat = quiet\n%s\n[bot Ann]\naccuracy = 1",
                   yard.settings ? yard.settings : "skill = 7");
    const tai_weapon_def rifle = {
        .size = sizeof rifle, .name = "rifle", .rating = 0.6F, .best_range = 10, .max_range = 30};
    const tai_nav3d_entity spawn = {.size = sizeof spawn, .point = {0, 0.1F, 0}};
    cr_assert_eq(tai_shooter_create(&yard.def, &yard.shooter, NULL), TAI_OK);
    cr_assert_eq(tai_roster_parse(text, strlen(text), "", NULL, &roster, NULL), TAI_OK);
    cr_assert_eq(tai_shooter_set_roster(yard.shooter, RED, roster), TAI_OK);
    cr_assert_eq(tai_shooter_set_bot_teams(yard.shooter, 1), TAI_OK);
    cr_assert_eq(tai_shooter_set_weapon(yard.shooter, 0, &rifle, NULL, NULL), TAI_OK);
    cr_assert_eq(tai_shooter_set_map(yard.shooter, "yard", mode, NULL, NULL), TAI_OK);
    cr_assert_eq(tai_shooter_add_entity(yard.shooter, &spawn, NULL), TAI_OK);
}

static void stand(int slot, tai_vec3 feet)
{
    yard.bodies[slot] = (tai_shooter_body){.size = sizeof(tai_shooter_body),
                                           .alive = true,
                                           .feet = tai_vec(feet.x, feet.y + SKIN, feet.z),
                                           .facing = {1, 0, 0},
                                           .health = 100,
                                           .grounded = true,
                                           .carried = 1};
}

void yard_add_bot(tai_vec3 feet)
{
    cr_assert_eq(tai_shooter_add_bot(yard.shooter, RED, "Ann", NULL), TAI_OK);
    const bool has_friend = tai_shooter_player_in(yard.shooter, FRIEND)->team == RED;
    cr_assert_eq(tai_shooter_set_team_size(yard.shooter, RED, 1 + has_friend), TAI_OK);
    stand(BOT, feet);
}

void yard_add_human(int slot, tai_team team, tai_vec3 feet)
{
    const tai_player_def def = {.size = sizeof def, .team = team, .name = "Human"};
    cr_assert_eq(tai_shooter_set_player(yard.shooter, slot, &def, NULL), TAI_OK);
    stand(slot, feet);
}

static void obey(tai_shooter_body *body, const tai_shooter_input *input)
{
    body->facing = input->look;
    if (!yard.pinned) {
        body->velocity = tai_scale(input->wish, yard.physics.run_speed);
        const tai_vec3 way = tai_scale(body->velocity, YARD_STEP_MS / 1000.0F);
        tai_nav3d_hit hit = {.fraction = 1};
        trace(NULL, TAI_NAV3D_STANDING, body->feet, tai_add(body->feet, way), NULL, &hit);
        body->feet = tai_add(body->feet, tai_scale(way, hit.fraction));
    }
}

void yard_step(void)
{
    for (int slot = 0; slot < YARD_SLOTS; slot++) {
        if (yard.bodies[slot].size != 0) {
            tai_shooter_report_body(yard.shooter, slot, &yard.bodies[slot]);
        }
    }
    tai_shooter_step(yard.shooter, YARD_STEP_MS);
    for (int slot = 0; slot < YARD_SLOTS; slot++) {
        if (tai_shooter_player_in(yard.shooter, slot)->is_bot) {
            yard.inputs[slot].size = sizeof yard.inputs[slot];
            cr_assert_eq(tai_shooter_drive(yard.shooter, slot, &yard.inputs[slot]), TAI_OK);
            obey(&yard.bodies[slot], &yard.inputs[slot]);
        }
    }
}

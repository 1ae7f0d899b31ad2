#include "dummies/drill.h"

#include <criterion/criterion.h>

enum { STEP_MS = 100, SECOND_MS = 1000, LONGEST_WALK_MS = 40000 };

typedef struct drill {
    drill_ground ground;
    tai_dummy_id hunter, prey;
} drill;

typedef struct question {
    bool answer;
    int asked;
} question;

static bool ask(const tai_world *world, tai_dummy_id dummy, void *user)
{
    (void)world, (void)dummy;
    question *which = user;
    which->asked++;
    return which->answer;
}

static tai_vec3 position_of(const drill *self, tai_dummy_id dummy)
{
    tai_player_facts facts = {.size = sizeof facts};
    cr_assert(tai_player_recall(self->ground.world, dummy.player, &facts) == TAI_OK && facts.alive);
    return facts.position;
}

static tai_dummy_info script_of(const drill *self, tai_dummy_id dummy)
{
    tai_dummy_info info = {.size = sizeof info};
    cr_assert_eq(tai_dummy_get(self->ground.world, dummy, &info), TAI_OK);
    return info;
}

static void expect_hunter_to_stay(const drill *self, tai_vec3 place, float radius)
{
    for (int ms = 0; ms < 2 * SECOND_MS; ms += STEP_MS) {
        self->ground.run(STEP_MS);
        const float gap = tai_distance(position_of(self, self->hunter), place);
        cr_assert_leq(gap, radius, "it is %g away after %d ms", gap, ms);
    }
}

static void walk(const drill *self, tai_dummy_id dummy, tai_vec3 place)
{
    cr_assert_eq(tai_dummy_walk_to(self->ground.world, dummy, &place), TAI_OK);
    for (int ms = 0; !script_of(self, dummy).arrived; ms += STEP_MS) {
        cr_assert_lt(ms, LONGEST_WALK_MS, "it did not arrive");
        self->ground.run(STEP_MS);
    }
    self->ground.run(2 * SECOND_MS);
    cr_assert_leq(tai_distance(position_of(self, dummy), place), self->ground.radius);
}

/* It stops at the first, so that the prey lives. */
static bool shoots(const drill *self)
{
    self->ground.run(STEP_MS); /* for what was already on its way */
    const int before = self->ground.shots();
    for (int ms = 0; ms < 2 * SECOND_MS && self->ground.shots() == before; ms += STEP_MS) {
        self->ground.run(STEP_MS);
    }
    return self->ground.shots() > before;
}

static void drill_shooting(const drill *self)
{
    tai_world *world = self->ground.world;
    const tai_vec3 place = position_of(self, self->hunter);
    question permit = {.answer = false};
    cr_assert_eq(tai_dummy_attack(world, self->hunter), TAI_OK);
    cr_assert(!shoots(self), "it has no target");
    cr_assert_eq(tai_dummy_attack_if(world, self->hunter, &(tai_dummy_predicate){ask, &permit}, 1),
                 TAI_OK);
    cr_assert_eq(tai_dummy_target(world, self->hunter, self->prey.player, 0), TAI_OK);
    cr_assert(!shoots(self) && permit.asked > 0, "the attack is vetoed");
    cr_assert_eq(tai_dummy_attack_if(world, self->hunter, NULL, 0), TAI_OK);
    cr_assert(shoots(self));
    cr_assert_eq(tai_dummy_be_peaceful(world, self->hunter), TAI_OK);
    cr_assert(!shoots(self), "it is peaceful");
    cr_assert_eq(script_of(self, self->hunter).target.bits, self->prey.player.bits);
    expect_hunter_to_stay(self, place, 1);
}

static void drill_jumping(const drill *self)
{
    tai_world *world = self->ground.world;
    const float floor = position_of(self, self->hunter).z;
    question urge = {.answer = true};
    cr_assert_eq(tai_dummy_jump_if(world, self->hunter, &(tai_dummy_predicate){ask, &urge}, 1),
                 TAI_OK);
    float highest = floor;
    for (int ms = 0; ms < 2 * SECOND_MS; ms += STEP_MS) {
        self->ground.run(STEP_MS);
        highest = fmaxf(highest, position_of(self, self->hunter).z);
    }
    cr_assert(urge.asked > 0 &&
              (highest > floor + self->ground.radius / 2) == self->ground.has_jumps);

    cr_assert_eq(tai_dummy_walk_to(world, self->hunter, NULL), TAI_OK);
    urge.asked = 0;
    self->ground.run(2 * SECOND_MS);
    expect_hunter_to_stay(self, position_of(self, self->hunter), 1);
    cr_assert_eq(urge.asked, 0);
    cr_assert_eq(tai_dummy_jump_if(world, self->hunter, NULL, 0), TAI_OK);
}

static void drill_raw_input(const drill *self)
{
    const tai_vec3 start = position_of(self, self->hunter);
    const tai_vec3 way =
        tai_scale(tai_unit(tai_sub(self->ground.butt, start)), 4 * self->ground.radius);
    const tai_intent raw = {
        .size = sizeof raw, .moving = true, .waypoint = tai_add(start, way), .speed = 1};
    cr_assert_eq(tai_dummy_set_intent(self->ground.world, self->hunter, &raw), TAI_OK);
    for (int ms = 0;
         tai_distance(position_of(self, self->hunter), raw.waypoint) > 1.5F * self->ground.radius;
         ms += STEP_MS) {
        cr_assert_lt(ms, 2 * SECOND_MS, "it does not head for the waypoint");
        self->ground.run(STEP_MS);
    }
    cr_assert_eq(tai_dummy_set_intent(self->ground.world, self->hunter, NULL), TAI_OK);
}

static void drill_hand_over(const drill *self)
{
    tai_world *world = self->ground.world;
    tai_player_info info = {.size = sizeof info};
    cr_assert_eq(tai_dummy_hand_over(world, self->hunter), TAI_OK);
    self->ground.run(3 * SECOND_MS);
    cr_assert_eq(tai_player_get(world, self->hunter.player, &info), TAI_OK);
    cr_assert(info.squad.bits != 0 && info.task != TAI_TASK_NONE);
    cr_assert_eq(tai_dummy_take_back(world, self->hunter), TAI_OK);
    walk(self, self->hunter, self->ground.butt);
}

void drill_dummies(const drill_ground *ground)
{
    drill self = {.ground = *ground};
    cr_assert_eq(tai_dummy_add(ground->world, TAI_TEAM_RED, "Hunter", &self.hunter, NULL), TAI_OK);
    cr_assert_eq(tai_dummy_add(ground->world, TAI_TEAM_BLUE, "Prey", &self.prey, NULL), TAI_OK);
    ground->run(8 * SECOND_MS);
    expect_hunter_to_stay(&self, position_of(&self, self.hunter), 1);
    walk(&self, self.prey, ground->butt);
    walk(&self, self.hunter, ground->post);
    expect_hunter_to_stay(&self, ground->post, ground->radius);
    drill_shooting(&self);
    drill_jumping(&self);
    cr_assert_eq(tai_dummy_remove(ground->world, self.prey), TAI_OK);
    drill_raw_input(&self);
    drill_hand_over(&self);
}

#include "bot/cover.h"

#include "bot/position.h"

enum { REFUGE_MS = 1200, RECENTLY_SEEN_MS = 2000, EFFORT = 24 };

/* In body radii. */
enum { MINE_FORESIGHT = 8 };
static const float MINE_MARGIN = 2.5F;

static const float MINE_RANGE_S = 3.0F;

/* The skill at which a bot learns each. */
enum { FLEEING_SKILL = 1, HIDING_SKILL = 3, AVERTING_SKILL = 4 };

static const float DASH_S = 1.1F; /* the farthest that it runs for cover */

/* A live grenade of that kind which would catch the bot, or NULL. */
static const tai_thing_facts *grenade_near(const tai_combat *combat, tai_grenade_kind kind)
{
    const tai_agent *self = combat->self;
    for (const tai_thing_facts *each = NULL;
         (each = tai_senses_next_thing(combat->senses, TAI_THING_GRENADE, self->scene->sight_range,
                                       each)) != NULL;) {
        const tai_weapon_def *def = &self->scene->weapons[each->weapon].def;
        if (def->grenade == kind &&
            tai_within(each->position, self->body->position, def->splash_radius) &&
            tai_sight_clear(&self->scene->sight, tai_player_eye(self->body), each->position)) {
            return each;
        }
    }
    return NULL;
}

static bool take_refuge(tai_cover *cover, tai_vec3 threat, bool flees)
{
    const tai_agent *self = cover->combat->self;
    if (cover->in_use && self->scene->now < cover->until) {
        return true;
    }
    const float dash = DASH_S * self->scene->run_speed;
    const tai_position_query query = {.centre = self->place,
                                      .ideal = flees ? dash : dash / 3.0F,
                                      .farthest = dash,
                                      .threats = {&threat, 1},
                                      .flees = flees,
                                      .effort = EFFORT};
    cover->refuge = self->place;
    cover->flees = flees;
    cover->until = self->scene->now + REFUGE_MS;
    return tai_position_find(self->scene, &query, &cover->refuge);
}

/* Does the mine's line pass through where the bot is about to be? */
static bool is_in_the_way(const tai_agent *self, const tai_thing_facts *mine)
{
    const float radius = self->scene->body_radius;
    bool crosses = false;
    for (int ahead = 2; ahead <= MINE_FORESIGHT; ahead += 2) {
        const tai_vec3 soon =
            tai_advance(self->body->position, self->body->heading, (float)ahead * radius);
        crosses |= tai_within(soon, tai_nearest_on_segment(soon, mine->position, mine->end),
                              MINE_MARGIN * radius);
    }
    return crosses;
}

/* An enemy's mine is shot from a safe distance. One that is in the way is passed, if there is room.
 */
static void mind_mines(tai_cover *cover)
{
    const tai_combat *combat = cover->combat;
    const tai_agent *self = combat->self;
    const tai_scene *scene = self->scene;
    cover->shoots_mine = false;
    for (const tai_thing_facts *mine = NULL;
         (mine = tai_senses_next_thing(combat->senses, TAI_THING_MINE,
                                       MINE_RANGE_S * scene->run_speed, mine)) != NULL;) {
        const float blast = scene->weapons[mine->weapon].def.splash_radius;
        tai_nearby nearby = tai_teammates_near(self->knowledge, mine->position, blast);
        if (!tai_senses_is_ours(combat->senses, mine) && !combat->target.visible &&
            !tai_next_teammate_near(self->knowledge, &nearby) &&
            tai_within(mine->position, self->body->position, tai_agent_weapon(self)->max_range)) {
            cover->shoots_mine = true;
            cover->mine = mine->position;
        }
        if (is_in_the_way(self, mine)) {
            tai_movement_go_round(combat->move, tai_nearest_on_segment(self->body->position,
                                                                       mine->position, mine->end));
        }
    }
}

static bool has_to_move(tai_cover *cover)
{
    const tai_combat *combat = cover->combat;
    const tai_agent *self = combat->self;
    const tai_thing_facts *blast =
        self->traits.skill >= FLEEING_SKILL ? grenade_near(combat, TAI_GRENADE_BLAST) : NULL;
    if (blast && !(self->scene->gunplay && combat->target.visible)) {
        return take_refuge(cover, blast->position, true);
    }
    if (cover->in_use && cover->flees && self->scene->now < cover->until) {
        return true; /* the grenade is behind it by now */
    }
    if (tai_senses_are_blind(combat->senses)) {
        const tai_vec3 ahead =
            tai_advance(self->body->position, self->view, self->scene->run_speed);
        const tai_vec3 expected = combat->aim.pre_aiming ? combat->aim.corner : ahead;
        return take_refuge(
            cover, tai_combat_has_target(combat) ? combat->target.position : expected, false);
    }
    return self->scene->gunplay && self->body->reloading && self->traits.skill >= HIDING_SKILL &&
           tai_combat_has_target(combat) &&
           self->scene->now - combat->target.seen_at < RECENTLY_SEEN_MS &&
           take_refuge(cover, combat->target.position, false);
}

bool tai_cover_choose_step(tai_cover *cover, tai_goal *goal)
{
    tai_agent *self = cover->combat->self;
    const bool free = tai_agent_uses(self, TAI_TECHNIQUE_COVER) && !self->task.urgent &&
                      self->task.action == TAI_ACTION_NONE;
    const tai_thing_facts *flash =
        free && self->traits.skill >= AVERTING_SKILL && !cover->combat->target.visible
            ? grenade_near(cover->combat, TAI_GRENADE_FLASH)
            : NULL;
    cover->averts_eyes = flash != NULL;
    cover->flash = flash ? flash->position : cover->flash;
    if (tai_agent_uses(self, TAI_TECHNIQUE_COVER) && self->scene->grenades != 0) {
        mind_mines(cover);
    }
    cover->in_use = free && has_to_move(cover);
    if (cover->in_use) {
        *goal = (tai_goal){cover->refuge, self->scene->body_radius, true};
        self->task.urgent = true;
    }
    return cover->in_use;
}

void tai_cover_act(tai_cover *cover, tai_vec3 last_view, tai_time elapsed_ms)
{
    tai_agent *self = cover->combat->self;
    if (cover->averts_eyes) {
        const tai_vec3 away = tai_sub(self->body->position, cover->flash);
        self->view = last_view;
        tai_combat_turn_to(cover->combat, tai_unit(tai_vec(away.x, away.y, 0)), elapsed_ms);
        self->intent.aim = self->view;
    } else if (cover->shoots_mine && self->task.action == TAI_ACTION_NONE) {
        self->view = last_view;
        self->intent.fire = tai_combat_shoot_at(cover->combat, cover->mine, elapsed_ms);
        self->intent.aim = self->view;
    }
}

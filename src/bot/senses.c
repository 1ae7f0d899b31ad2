#include "bot/senses.h"

#include "base/chance.h"
#include "base/hash.h"
#include "bot/truth.h"

/* In body radii: anything this close is noticed, whichever way the bot faces. */
static const float PERSONAL_SPACE = 4.0F;

/* An enemy that is heard or felt is misplaced by up to this share of its distance, each way. */
static const float HEARING_ERROR = 0.15F;

enum { HEARING_ERROR_MS = 1000 }; /* for how long a bot keeps making the same error */

enum { PLAYERS_PER_TURN = 80 };

/* Where the game says that the bot looks, if it says. */
static tai_vec3 line_of_sight(const tai_agent *self)
{
    const tai_player *body = self->body;
    const bool reported = (body->turned || body->weapons == 0) && tai_length(body->facing) > 0.0F;
    return reported ? tai_unit(body->facing) : self->view;
}

static bool is_ally(const tai_senses *senses, const tai_player *other)
{
    return tai_scene_allies(senses->self->scene, senses->self->body, other);
}

static bool in_view(const tai_senses *senses, tai_vec3 offset, float distance)
{
    const float along = tai_dot(offset, line_of_sight(senses->self));
    const float widest = senses->self->scene->manners.widest_view_degrees;
    return along >= senses->self->traits.view_cosine * distance &&
           (widest == 0.0F || along >= tai_cosine(widest / 2.0F * TAI_DEGREE) * distance);
}

/* Smoke hides nothing that is only a few paces off. */
static bool is_smoked(const tai_senses *senses, tai_vec3 eye, tai_vec3 point)
{
    const tai_scene *scene = senses->self->scene;
    const tai_truth *truth = senses->self->knowledge->truth;
    if (truth->cloud_count == 0 || tai_within(eye, point, PERSONAL_SPACE * scene->body_radius)) {
        return false;
    }
    for (const tai_thing_facts *each = truth->things; each < truth->things + truth->thing_count;
         each++) {
        if (each->kind == TAI_THING_SMOKE &&
            tai_within(each->position, tai_nearest_on_segment(each->position, eye, point),
                       scene->weapons[each->weapon].def.splash_radius)) {
            return true;
        }
    }
    return false;
}

bool tai_senses_can_see(const tai_senses *senses, tai_vec3 point)
{
    const tai_scene *scene = senses->self->scene;
    const tai_vec3 eye = tai_player_eye(senses->self->body);
    const tai_vec3 offset = tai_sub(point, eye);
    const float distance = tai_length(offset);
    const bool noticed =
        scene->space == TAI_SPACE_SIDE_ON || !tai_agent_uses(senses->self, TAI_TECHNIQUE_FACING) ||
        distance <= PERSONAL_SPACE * scene->body_radius || in_view(senses, offset, distance);
    return noticed && !tai_senses_are_blind(senses) && !is_smoked(senses, eye, point) &&
           tai_scene_in_sight(scene, eye, point);
}

bool tai_senses_is_ours(const tai_senses *senses, const tai_thing_facts *thing)
{
    const tai_agent *self = senses->self;
    return self->scene->teamless ? thing->owner.bits == self->body->id.bits
                                 : thing->team == self->body->team;
}

const tai_thing_facts *tai_senses_next_thing(const tai_senses *senses, tai_thing_kind kind,
                                             float reach, const tai_thing_facts *last)
{
    const tai_agent *self = senses->self;
    const tai_truth *truth = self->knowledge->truth;
    for (const tai_thing_facts *each = last ? last + 1 : truth->things;
         each < truth->things + truth->thing_count; each++) {
        if (each->kind == kind && tai_within(each->position, self->body->position, reach) &&
            (kind == TAI_THING_BYSTANDER || tai_senses_is_ours(senses, each) ||
             tai_senses_can_see(senses, each->position))) {
            return each;
        }
    }
    return NULL;
}

_Static_assert(TAI_NOISE_MS >= 2 * TAI_THINK_MS, "no noise may fall between two thoughts");

static bool can_hear(const tai_senses *senses, const tai_player *enemy)
{
    return tai_agent_uses(senses->self, TAI_TECHNIQUE_HEARING) &&
           senses->self->scene->now - enemy->noise_at <= TAI_NOISE_MS &&
           tai_within(senses->self->body->position, enemy->position, enemy->noise_range);
}

/* The error comes from a hash, so that it holds steady between looks. */
static tai_vec3 guess_position(const tai_senses *senses, const tai_player *enemy)
{
    const tai_agent *self = senses->self;
    const uint64_t key[] = {self->body->id.bits, enemy->id.bits,
                            (uint64_t)(self->scene->now / HEARING_ERROR_MS)};
    tai_random random = {tai_hash_add(TAI_HASH_START, key, sizeof key)};
    const float along = tai_random_between(&random, -HEARING_ERROR, HEARING_ERROR);
    const float across = tai_random_between(&random, -HEARING_ERROR, HEARING_ERROR);
    const tai_vec3 offset = tai_sub(enemy->position, self->body->position);
    return tai_advance(tai_advance(enemy->position, offset, along),
                       tai_scene_side(self->scene, offset), across * tai_length(offset));
}

static void remember(tai_senses *senses, tai_sensation sensation)
{
    int place = senses->count < TAI_SENSATIONS ? senses->count++ : TAI_SENSATIONS;
    for (; place > 0 && sensation.rank < senses->enemies[place - 1].rank; place--) {
        if (place < TAI_SENSATIONS) {
            senses->enemies[place] = senses->enemies[place - 1];
        }
    }
    if (place < TAI_SENSATIONS) {
        senses->enemies[place] = sensation;
    }
}

/* One look. */
typedef struct look {
    const tai_senses *before; /* as the last one left them */
    tai_player_id target;
} look;

/* A line of sight is dear to test, so a bot may look for the unseen by turns. */
static bool looks_for(const tai_senses *senses, const tai_player *enemy, look now)
{
    const tai_scene *scene = senses->self->scene;
    const tai_sensation *last = tai_senses_find(now.before, enemy->id);
    return !scene->habits.looks_by_turns || (last && last->seen) ||
           enemy->id.bits == senses->attacker.bits || (senses->looks + enemy->id.bits) % 2 == 0;
}

static void sense_enemy(tai_senses *senses, const tai_player *enemy, look now)
{
    const bool vital = enemy->carrying || enemy->id.bits == now.target.bits;
    const float rank = vital ? 0.0F : tai_distance(senses->self->body->position, enemy->position);
    if (senses->count == TAI_SENSATIONS && rank >= senses->enemies[TAI_SENSATIONS - 1].rank) {
        return;
    }
    /* In close combat, a head is no target. */
    const tai_scene *scene = senses->self->scene;
    const bool melee = tai_scene_is_melee_range(scene, tai_agent_weapon(senses->self)->max_range);
    if (looks_for(senses, enemy, now) &&
        tai_senses_can_see(senses, melee ? tai_player_chest(enemy) : tai_player_eye(enemy))) {
        remember(senses, (tai_sensation){enemy->id, true, rank, enemy->position, enemy->health,
                                         tai_scene_weapon_of(senses->self->scene, enemy),
                                         senses->self->scene->now});
    } else if (can_hear(senses, enemy) || enemy->id.bits == senses->attacker.bits) {
        remember(senses, (tai_sensation){.enemy = enemy->id,
                                         .rank = rank + senses->self->scene->sight_range,
                                         .position = guess_position(senses, enemy)});
    }
}

/* Senses the enemies beyond `from` and up to `to` away. */
static void sense_ring(tai_senses *senses, float from, float to, look now)
{
    const tai_truth *truth = senses->self->knowledge->truth;
    const tai_vec3 here = senses->self->body->position;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        if (team == senses->self->body->team && !senses->self->scene->teamless) {
            continue;
        }
        tai_nearby nearby = tai_index_near(truth->teams[team], here, to);
        for (int slot = 0; tai_nearby_next(&nearby, &slot);) {
            const tai_player *other = &truth->players[slot];
            if (!is_ally(senses, other) &&
                (from == 0.0F || !tai_within(other->position, here, from))) {
                sense_enemy(senses, other, now);
            }
        }
    }
}

/* Against an army, a bot scans the distance at only one look in a few, and the distance begins
 * nearer. */
static int looks_per_scan(const tai_truth *truth)
{
    return 1 + truth->player_slots / PLAYERS_PER_TURN;
}

static bool is_time_to_scan(const tai_senses *senses)
{
    const int turns = looks_per_scan(senses->self->knowledge->truth);
    return (senses->self->scene->now / TAI_THINK_MS + senses->self->body->id.bits) % turns == 0;
}

/* Senses again those beyond `from` whom it sensed at the last look. */
static void keep_track(tai_senses *senses, float from, look now)
{
    const tai_senses *before = now.before;
    const tai_player *body = senses->self->body;
    for (int i = 0; i < before->count; i++) {
        const tai_player *enemy =
            tai_truth_player(senses->self->knowledge->truth, before->enemies[i].enemy);
        if (enemy && tai_player_in_play(enemy) && !is_ally(senses, enemy) &&
            !tai_within(enemy->position, body->position, from)) {
            sense_enemy(senses, enemy, now);
        }
    }
}

void tai_senses_update(tai_senses *senses, tai_player_id target)
{
    const tai_truth *truth = senses->self->knowledge->truth;
    const tai_scene *scene = senses->self->scene;
    const tai_player *body = senses->self->body;
    const float reach = tai_max(scene->sight_range, truth->earshot);
    const float close_by = reach / (float)(1 + 3 * looks_per_scan(truth));

    const tai_senses before = *senses;
    const look now = {&before, target};
    senses->count = 0;
    senses->looks++;
    if (!tai_agent_uses(senses->self, TAI_TECHNIQUE_PAIN)) {
        senses->attacker = (tai_player_id){0};
    }
    /* In a crowd the near ones fill the list, which spares the rest their sight tests. */
    sense_ring(senses, 0.0F, close_by, now);
    if (is_time_to_scan(senses)) {
        sense_ring(senses, close_by, reach, now);
    } else {
        keep_track(senses, close_by, now);
    }
    const tai_player *attacker = tai_truth_player(truth, senses->attacker);
    if (attacker && tai_player_in_play(attacker) && !is_ally(senses, attacker) &&
        !tai_senses_find(senses, attacker->id)) {
        sense_enemy(senses, attacker, now);
    }
    senses->attacker = (tai_player_id){0};
    for (tai_sensation *each = senses->enemies; each < senses->enemies + senses->count; each++) {
        const tai_sensation *earlier = tai_senses_find(&before, each->enemy);
        each->seen_since = earlier && earlier->seen ? earlier->seen_since : each->seen_since;
    }

    const int slot = scene->teamless ? -1
                                     : tai_index_nearest(truth->teams[body->team], body->position,
                                                         (int)(body - truth->players));
    senses->nearest_teammate = slot >= 0 ? truth->players[slot].id : (tai_player_id){0};
}

const tai_sensation *tai_senses_find(const tai_senses *senses, tai_player_id enemy)
{
    for (int i = 0; i < senses->count; i++) {
        if (senses->enemies[i].enemy.bits == enemy.bits) {
            return &senses->enemies[i];
        }
    }
    return NULL;
}

const tai_player *tai_senses_nearest_teammate(const tai_senses *senses)
{
    return tai_teammate(senses->self->knowledge, senses->nearest_teammate);
}

bool tai_senses_track(const tai_senses *senses, tai_player_id enemy, tai_motion *motion)
{
    const tai_sensation *sensed = tai_senses_find(senses, enemy);
    const tai_player *player = tai_truth_player(senses->self->knowledge->truth, enemy);
    if (!sensed || !sensed->seen || !player || !tai_player_in_play(player) ||
        is_ally(senses, player)) {
        return false;
    }
    /* It was the head that the bot saw, and cover may hide the rest. */
    const tai_vec3 chest = tai_player_chest(player);
    const bool covered =
        player->chest_height != player->eye_height &&
        !tai_sight_clear(&senses->self->scene->sight, tai_player_eye(senses->self->body), chest);
    *motion = (tai_motion){covered ? tai_player_eye(player) : chest, player->velocity, chest};
    motion->head.z =
        player->head_height != 0.0F ? player->position.z + player->head_height : motion->position.z;
    return true;
}

int tai_senses_neighbours(const tai_senses *senses, float reach, tai_neighbour *found, int capacity)
{
    const tai_truth *truth = senses->self->knowledge->truth;
    const tai_player *body = senses->self->body;
    int count = 0;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_YELLOW; team++) {
        tai_nearby nearby = tai_index_near(truth->teams[team], body->position, reach);
        for (int slot = 0; count < capacity && tai_nearby_next(&nearby, &slot);) {
            const tai_player *other = &truth->players[slot];
            const bool ally = is_ally(senses, other);
            if (other != body && (ally || tai_senses_can_see(senses, other->position))) {
                found[count++] = (tai_neighbour){other->position, ally ? other : NULL};
            }
        }
    }
    return count;
}

bool tai_senses_can_see_prop(const tai_senses *senses, int slot)
{
    const tai_prop prop = tai_truth_prop(senses->self->knowledge->truth, slot);
    return prop.located && tai_senses_can_see(senses, prop.position);
}

bool tai_senses_locate_prop(const tai_senses *senses, int slot, tai_vec3 *position)
{
    const tai_knowledge *knowledge = senses->self->knowledge;
    const tai_prop prop = tai_truth_prop(knowledge->truth, slot);
    const bool found =
        prop.located &&
        (tai_teammate(knowledge, prop.carrier) || tai_senses_find(senses, prop.carrier) ||
         (prop.heard_within > 0.0F &&
          tai_within(senses->self->body->position, prop.position, prop.heard_within)) ||
         tai_senses_can_see(senses, prop.position));
    if (found) {
        *position = prop.position;
    }
    return found;
}

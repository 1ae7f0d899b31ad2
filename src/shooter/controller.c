/* Everything here is in the world's axes, but for a pawn's `body`, what navigation is given and
 * returns, and the `look` and `wish` of an input. */
#include "shooter/controller.h"

#include "base/space.h"

/* Bodies */

static tai_pawn *pawn_in(tai_controller *controller, int slot)
{
    tai_pawn *pawn = &controller->pawns[slot];
    const tai_player_id owner = controller->slots->players[slot].id;
    if (pawn->owner.bits != owner.bits) {
        *pawn = (tai_pawn){.owner = owner};
    }
    return pawn;
}

/* NULL unless a living player is in the slot. */
static const tai_pawn *living(const tai_controller *controller, int slot)
{
    const tai_player_id owner = tai_slots_player(controller->slots, slot)->id;
    const bool alive = owner.bits != 0 && controller->pawns[slot].owner.bits == owner.bits &&
                       controller->pawns[slot].body.alive;
    return alive ? &controller->pawns[slot] : NULL;
}

static bool are_teammates(const tai_controller *controller, int slot, int other)
{
    const tai_slots *slots = controller->slots;
    return tai_players_are_allies(slots->world, slots->players[slot].id, slots->players[other].id);
}

static tai_vec3 muzzle_of(const tai_pawn *pawn)
{
    return tai_raised(pawn->facts.position, pawn->facts.eye_height);
}

static tai_vec3 chest_of(const tai_pawn *pawn)
{
    return tai_raised(pawn->facts.position, pawn->facts.chest_height);
}

static float height_of(const tai_controller *controller, const tai_pawn *pawn)
{
    const tai_nav3d_physics *physics = &controller->level->physics;
    return pawn->body.crouched ? physics->crouched_height : physics->height;
}

const char *tai_body_flaw(const tai_shooter_body *body)
{
    if (!body->alive) {
        return NULL;
    }
    if (!tai_is_finite(body->feet) || !tai_is_finite(body->velocity) ||
        !tai_is_finite(body->facing) || !isfinite(body->health) || !isfinite(body->armour) ||
        !tai_is_finite(tai_vec(body->recoil.pitch, body->recoil.yaw, 0))) {
        return "has a number that is not finite";
    }
    if ((unsigned)body->liquid > TAI_NAV3D_LAVA ||
        (unsigned)body->depth > TAI_NAV3D_OVER_THE_HEAD) {
        return "has an unknown liquid or depth";
    }
    return body->weapon < 0 || body->weapon >= TAI_MAX_WEAPONS
               ? "has a weapon that is not from 0 to 31"
               : NULL;
}

void tai_controller_end_life(tai_controller *controller, int slot)
{
    tai_pawn *pawn = pawn_in(controller, slot);
    if (controller->level->nav != NULL) {
        tai_nav3d_forget(controller->level->nav, pawn->owner);
    }
    tai_hands_let_go(&pawn->hands);
    pawn->guide_until_ms = 0;
    pawn->body.alive = false;
}

static tai_player_facts facts_of(const tai_controller *controller, const tai_pawn *pawn)
{
    const tai_level *level = controller->level;
    const tai_nav3d_physics *physics = &level->physics;
    const tai_shooter_def *game = level->game;
    const tai_shooter_body *body = &pawn->body;
    const float eye = body->crouched ? physics->crouched_eye_height : physics->eye_height;
    const float chest_share = game->chest_share > 0.0F ? game->chest_share : 0.5F;
    const float frame_s = tai_min((float)controller->frame_ms / 1000.0F, 1.0F);
    return (tai_player_facts){
        .size = sizeof(tai_player_facts),
        .alive = true,
        .position = tai_raised(tai_level_to_world(level, body->feet), physics->centre_height),
        .velocity = tai_level_to_world(level, body->velocity),
        .facing = tai_level_to_world(level, body->facing),
        .health = body->health,
        .armour = body->armour,
        .weapon = body->weapon,
        .weapons = 1U << body->weapon,
        .eye_height = eye - game->muzzle_drop - physics->centre_height,
        .chest_height = chest_share * height_of(controller, pawn) - physics->centre_height,
        .head_height =
            game->head_rise > 0.0F ? eye + game->head_rise - physics->centre_height : 0.0F,
        .may_buy = body->may_buy,
        .has_tool = body->has_tool,
        .money = body->money,
        .fire_delay_s = game->fires_after_moving ? frame_s : 0.0F};
}

void tai_controller_take_body(tai_controller *controller, int slot, const tai_shooter_body *body)
{
    tai_pawn *pawn = pawn_in(controller, slot);
    if (body->alive) {
        pawn->body = *body;
        pawn->facts = facts_of(controller, pawn);
        if (controller->slots->players[slot].is_bot) {
            tai_hands_take_stock(&pawn->hands, controller->armoury, body, &pawn->facts);
        }
    } else {
        tai_controller_end_life(controller, slot);
        pawn->facts = (tai_player_facts){.size = sizeof pawn->facts};
    }
    (void)tai_player_report(controller->level->world, pawn->owner, &pawn->facts);
}

/* Wounds that the game lays at nobody's door */

enum { SUSPECT_MS = 1500 };

static const float SUSPECT_COSINE = 0.8F;

void tai_controller_note_shot(tai_controller *controller, int slot)
{
    pawn_in(controller, slot)->suspect_until_ms = controller->slots->now_ms + SUSPECT_MS;
}

int tai_controller_suspect(tai_controller *controller, int victim)
{
    const tai_pawn *hurt = living(controller, victim);
    int suspect = TAI_NO_SLOT;
    float best = SUSPECT_COSINE;
    for (int slot = 0; hurt != NULL && slot < controller->slots->count; slot++) {
        const tai_pawn *other = living(controller, slot);
        if (other == NULL || controller->slots->now_ms >= other->suspect_until_ms ||
            are_teammates(controller, slot, victim)) {
            continue;
        }
        const float aim =
            tai_dot(tai_unit(other->facts.facing), tai_direction(muzzle_of(other), chest_of(hurt)));
        if (aim > best && tai_level_sees(controller->level, muzzle_of(other), chest_of(hurt))) {
            suspect = slot;
            best = aim;
        }
    }
    return suspect;
}

/* Moving */

/* A teleporter or a spawn can leave two players in one place. Returns a living teammate, or else
 * enemy, whose body is well inside the bot's; or NULL. */
static const tai_pawn *overlapping(const tai_controller *controller, int slot, bool teammate)
{
    const tai_pawn *self = &controller->pawns[slot];
    const float margin = controller->level->physics.radius / 16.0F;
    const float width = 2.0F * controller->level->physics.radius - margin;
    for (int index = 0; index < controller->slots->count; index++) {
        const tai_pawn *other = living(controller, index);
        if (other == NULL || other == self || are_teammates(controller, slot, index) != teammate) {
            continue;
        }
        const tai_vec3 gap = tai_sub(other->facts.position, self->facts.position);
        const float height = height_of(controller, gap.z > 0.0F ? self : other);
        if (fabsf(gap.x) <= width && fabsf(gap.y) <= width && fabsf(gap.z) <= height - margin) {
            return other;
        }
    }
    return NULL;
}

/* An attack that starts inside its target can miss, so two enemies who stood in one place could
 * fight there for the rest of the round. */
static void back_out_of_enemy(const tai_controller *controller, int slot, tai_nav3d_body body,
                              tai_nav3d_input *steering)
{
    const tai_level *level = controller->level;
    const tai_pawn *enemy = overlapping(controller, slot, false);
    if (enemy == NULL || !(body.grounded || steering->swimming)) {
        return;
    }
    const tai_vec3 apart =
        tai_heading(enemy->facts.position, controller->pawns[slot].facts.position);
    const tai_vec3 away = tai_length(apart) > 0.0F ? apart : tai_compass(slot);
    body.self = NULL; /* traces then pass through players */
    steering->wish = tai_nav3d_safe_wish(level->nav, &body, tai_level_from_world(level, away));
}

/* For navigation: 0 while a fall cannot matter, since the bot will heal or respawn. */
static float health_at_stake(const tai_controller *controller, const tai_pawn *pawn)
{
    static const float nearly_dead = 0.15F;
    tai_world_def world = {.size = sizeof world};
    (void)tai_world_recall(controller->level->world, &world);
    const float share = tai_clamp(pawn->body.health / world.full_health, 0.0F, 1.0F);
    return controller->level->game->one_life || share < nearly_dead ? share : 0.0F;
}

static tai_nav3d_input steer(const tai_controller *controller, int slot)
{
    const tai_level *level = controller->level;
    const tai_pawn *pawn = &controller->pawns[slot];
    const tai_nav3d_body body = {.size = sizeof body,
                                 .feet = pawn->body.feet,
                                 .velocity = pawn->body.velocity,
                                 .grounded = pawn->body.grounded,
                                 .crouched = pawn->body.crouched,
                                 .jump_held = pawn->body.jump_held,
                                 .liquid = pawn->body.liquid,
                                 .depth = pawn->body.depth,
                                 .health = health_at_stake(controller, pawn),
                                 .timers = pawn->body.timers,
                                 .self = pawn->body.self,
                                 .run_speed = pawn->body.run_speed,
                                 .can_leap = pawn->body.can_leap,
                                 .gravity = pawn->body.gravity};
    tai_nav3d_input steering = {.size = sizeof steering};
    if (level->nav != NULL && tai_nav3d_drive(level->nav, pawn->owner, &body, controller->frame_ms,
                                              &steering, NULL) == TAI_OK) {
        back_out_of_enemy(controller, slot, body, &steering);
    }
    return steering;
}

/* Between fights, a bot that is out for items stands at a charger that has something for it. */
static const tai_charger *charger_to_use(const tai_controller *controller, const tai_pawn *pawn)
{
    const tai_charger *charger = tai_level_charger_for(controller->level, &pawn->facts);
    if (charger == NULL || tai_hands_are_fighting(&pawn->hands, controller->slots->now_ms)) {
        return NULL;
    }
    tai_player_info info = {.size = sizeof info};
    (void)tai_player_get(controller->level->world, pawn->owner, &info);
    return info.task == TAI_TASK_COLLECT || info.task == TAI_TASK_ROAM ? charger : NULL;
}

/* Looking */

enum { MISSILE_LAUNCH_MS = 500 };

static const float LONGEST_FLIGHT_S = 10.0F;
static const float STEEPEST_PITCH = 85.0F;

/* The core checked only a straight flight for teammates, so the view stays on the mark while a
 * guided missile flies. */
static tai_vec3 guide_missile(const tai_controller *controller, tai_pawn *pawn,
                              const tai_intent *intent, bool firing)
{
    const tai_shooter_weapon *weapon = &controller->armoury->weapons[pawn->body.weapon];
    const uint64_t now_ms = controller->slots->now_ms;
    if (firing && weapon->handling.guided && weapon->projectile_speed > 0.0F &&
        now_ms >= pawn->guide_until_ms) {
        const float range = intent->target.bits != 0 && intent->target_unseen_s == 0.0F
                                ? tai_distance(muzzle_of(pawn), intent->target_position)
                                : weapon->max_range;
        const float flight_s = tai_min(range / weapon->projectile_speed, LONGEST_FLIGHT_S);
        pawn->missile_mark = tai_advance(muzzle_of(pawn), intent->aim, range);
        pawn->guide_until_ms = now_ms + MISSILE_LAUNCH_MS + (uint64_t)(1000.0F * flight_s);
    }
    return now_ms < pawn->guide_until_ms ? tai_sub(pawn->missile_mark, muzzle_of(pawn))
                                         : intent->aim;
}

/* The view from which the game sends a shot along the core's aim. */
static tai_view fighting_view(const tai_controller *controller, tai_pawn *pawn,
                              const tai_intent *intent, bool firing)
{
    if (pawn->hands.venting) {
        return (tai_view){-STEEPEST_PITCH, tai_view_along(intent->aim).yaw};
    }
    tai_view view = tai_view_along(guide_missile(controller, pawn, intent, firing));
    const tai_shooter_weapon *weapon = &controller->armoury->weapons[pawn->body.weapon];
    const float loft = weapon->handling.loft_degrees;
    if (weapon->is_grenade) {
        /* The loft falls to nothing toward either vertical. */
        const float lofted = view.pitch + loft;
        view.pitch = lofted * 90.0F / (90.0F + (lofted < 0.0F ? -loft : loft));
    } else if (intent->target.bits != 0 || intent->fire) {
        view.pitch += loft;
    }
    if (tai_hands_are_fighting(&pawn->hands, controller->slots->now_ms)) {
        view.pitch -= pawn->body.recoil.pitch;
        view.yaw -= pawn->body.recoil.yaw;
    }
    return view;
}

/* The input */

/* Given its `view` and `wish`, fills in the other form of each. */
static void complete(const tai_level *level, tai_shooter_input *input)
{
    input->view.pitch = tai_clamp(input->view.pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
    const tai_vec3 look = tai_view_direction(input->view);
    const tai_vec3 ahead = tai_unit(tai_flat(look));
    const tai_vec3 wish = tai_level_to_world(level, input->wish);
    input->look = tai_level_from_world(level, look);
    input->forward = tai_dot(wish, ahead);
    input->right = -tai_dot(wish, tai_left_of(ahead));
    if (input->swimming) {
        input->forward /= tai_dot(look, ahead);
        input->up = wish.z - input->forward * look.z;
    }
}

static void run_and_fight(tai_controller *controller, int slot, const tai_intent *intent,
                          const tai_nav3d_input *steering, tai_shooter_input *input)
{
    tai_pawn *pawn = &controller->pawns[slot];
    input->view_taken = tai_length(steering->face) > 0.0F;
    /* From inside a teammate, every shot hits that teammate. */
    const bool fire = input->view_taken
                          ? steering->fire
                          : intent->fire && overlapping(controller, slot, true) == NULL;
    const tai_hands_wish wish = {
        .now_ms = controller->slots->now_ms,
        .frame_ms = controller->frame_ms,
        .weapon = input->work ? pawn->body.weapon
                              : tai_hands_choose(controller->armoury, &pawn->facts, intent),
        .fire = fire,
        .engaged = intent->fire || steering->fire,
        .wary = intent->target.bits != 0,
        .scope = intent->scope};
    tai_hands_work(&pawn->hands, controller->armoury, &pawn->body, wish, input);
    tai_hands_drop(&pawn->hands, &pawn->body, intent, wish.now_ms, input);
    input->view = input->view_taken && !pawn->hands.venting
                      ? tai_view_along(tai_level_to_world(controller->level, steering->face))
                      : fighting_view(controller, pawn, intent, input->fire);
    /* Navigation gets round things at a run, which would spoil the shot. */
    const bool slows = input->fire && intent->moving && !steering->fine &&
                       intent->link == TAI_LINK_WALK &&
                       controller->armoury->weapons[pawn->body.weapon].needs_steady_hand &&
                       tai_length(steering->wish) > intent->speed;
    input->wish = slows ? tai_scale(tai_unit(steering->wish), intent->speed) : steering->wish;
    input->jump = steering->jump;
    input->crouch = steering->crouch || (intent->crouch && pawn->body.grounded && !steering->jump);
    input->fine = steering->fine;
    input->use = steering->use;
    input->hook = steering->hook;
    if (input->hook != TAI_NAV3D_HOOK_STOWED) {
        input->draw = input->fire = false;
        tai_hands_let_go(&pawn->hands);
    }
}

tai_shooter_input tai_controller_drive(tai_controller *controller, int slot)
{
    const tai_level *level = controller->level;
    tai_pawn *pawn = pawn_in(controller, slot);
    tai_shooter_input input = {.size = sizeof input, .weapon = pawn->body.weapon};
    tai_intent intent = {.size = sizeof intent};
    if (!pawn->body.alive || tai_bot_intent(level->world, pawn->owner, &intent) != TAI_OK) {
        input.view = tai_view_along(tai_level_to_world(level, pawn->body.facing));
        complete(level, &input);
        return input;
    }
    const tai_nav3d_input steering = steer(controller, slot);
    input.swimming = steering.swimming;
    input.raise = steering.raise;
    input.work = intent.use;
    input.buy = intent.buy;
    input.ware = intent.ware;
    input.suicide = steering.stranded && !intent.use && !level->game->one_life;

    const tai_charger *charger =
        intent.fire || intent.use ? NULL : charger_to_use(controller, pawn);
    if (charger != NULL) {
        input.view = tai_view_along(tai_sub(tai_box_centre(charger->box), muzzle_of(pawn)));
        input.view_taken = input.use = true;
        tai_hands_let_go(&pawn->hands);
    } else {
        run_and_fight(controller, slot, &intent, &steering, &input);
    }
    complete(level, &input);
    return input;
}

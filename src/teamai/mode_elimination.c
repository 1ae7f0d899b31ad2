/* Elimination's objectives are the players: each is one for its enemies to destroy, and for its
 * own team to guard. A team attacks one enemy at a time, and guards its weakest member. */
#include "base/text.h"
#include "teamai/world_state.h"

static const float LEAST_HEALTH_SHARE = 0.5F; /* what a kill costs however weak the enemy is */
static const float SWITCH_SHARE = 0.8F;       /* of the present target's cost */

/* An order to hunt or guard a player who has left must not pass to the next who joins. */
static void end_orders_for(tai_world *world, const tai_objective *objective)
{
    for (int team = 0; team < world->team_count; team++) {
        for (tai_seat *seat = world->teams[team].seats; seat; seat = seat->next) {
            if (seat->order.objective == objective) {
                seat->order.objective = NULL;
                seat->member.named_objective = NULL;
            }
        }
    }
    world->new_objectives_due = true;
}

/* Sees that the player has an objective: its own, one that nobody has any more, or a new one. The
 * world has room for one to each player's slot. */
static void give_objective(tai_world *world, const tai_player *player)
{
    tai_battlefield *field = &world->field;
    tai_objective *spare = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->player.bits == player->id.bits) {
            return;
        }
        if (objective->player.bits != 0 && !tai_scene_player(&field->scene, objective->player)) {
            spare = objective;
        }
    }
    if (spare) {
        end_orders_for(world, spare);
    } else {
        field->player_objectives++;
        spare = &field->objectives[field->objective_count++];
    }
    *spare = (tai_objective){.id = tai_battlefield_new_id(field),
                             .kind = TAI_OBJECTIVE_USE,
                             .home = {player->position, TAI_NO_NODE},
                             .radius = field->scene.body_radius,
                             .player = player->id,
                             .owner = player->team,
                             .disabled = true};
    tai_text_copy(spare->name, sizeof spare->name, player->name);
}

static void follow_player(tai_world *world, tai_objective *objective)
{
    const tai_scene *scene = &world->field.scene;
    const tai_player *player = tai_scene_player(scene, objective->player);
    const bool in_play = player && player->alive && player->located_at >= player->spawned_at;
    world->new_objectives_due |= objective->disabled == in_play;
    /* Roles that were dealt with nobody to guard fell back to attack. */
    world->redeal_due |= objective->disabled && in_play && player->is_bot;
    objective->disabled = !in_play;
    if (in_play) {
        objective->defenders = objective->owner == player->team ? objective->defenders : NULL;
        objective->owner = player->team;
        objective->home = (tai_place){player->position, TAI_NO_NODE};
        objective->position = player->position;
        objective->located = player->located;
        objective->progress = fmaxf(1.0F - player->health / scene->full_health, 0.0F);
    }
}

/* In proportion to the time that the team's fire would take to destroy it. */
static float cost_of_killing(const tai_team_ai *ai, const tai_objective *enemy)
{
    const tai_scene *scene = &ai->world->field.scene;
    float firepower = 0.0F;
    for (const tai_seat *seat = ai->seats; seat; seat = seat->next) {
        const tai_player *body = tai_seat_body(seat);
        if (tai_player_in_play(body)) {
            firepower += 1.0F / (tai_distance(body->position, enemy->position) + scene->run_speed);
        }
    }
    return (1.0F - enemy->progress + LEAST_HEALTH_SHARE) / fmaxf(firepower, 1e-9F);
}

static void choose_focus(tai_team_ai *ai)
{
    tai_battlefield *field = &ai->world->field;
    tai_objective *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *enemy = &field->objectives[i];
        if (enemy->player.bits == 0 || enemy->disabled || enemy->owner == ai->team) {
            continue;
        }
        const float cost =
            cost_of_killing(ai, enemy) * (enemy == ai->picked_objective ? SWITCH_SHARE : 1.0F);
        if (cost < least) {
            best = enemy;
            least = cost;
        }
    }
    ai->world->new_objectives_due |= best != ai->picked_objective;
    ai->picked_objective = best;
    field->intel[ai->team].focus = best;
}

static void derive(tai_world *world)
{
    tai_battlefield *field = &world->field;
    for (int slot = 0; slot < field->scene.player_slots; slot++) {
        const tai_player *player = &field->scene.players[slot];
        if (player->present && player->team != TAI_TEAM_NONE) {
            give_objective(world, player);
        }
    }
    for (int i = 0; i < field->objective_count; i++) {
        if (field->objectives[i].player.bits != 0) {
            follow_player(world, &field->objectives[i]);
        }
    }
    for (int team = 0; team < world->team_count; team++) {
        choose_focus(&world->teams[team]);
    }
}

static tai_objective *focus(const tai_team_ai *ai)
{
    return ai->world->field.intel[ai->team].focus;
}

static tai_objective *weakest_teammate(const tai_team_ai *ai)
{
    const tai_battlefield *field = &ai->world->field;
    tai_objective *weakest = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *mate = &field->objectives[i];
        if (mate->player.bits != 0 && !mate->disabled && mate->owner == ai->team &&
            (!weakest || mate->progress > weakest->progress)) {
            weakest = mate;
        }
    }
    return weakest;
}

static void find_new(tai_team_ai *ai)
{
    for (tai_squad *squad = ai->squads; squad; squad = squad->next) {
        const tai_squad_order order = tai_squad_order_of(squad);
        if (order == TAI_SQUAD_DEFEND && squad->objective->disabled && weakest_teammate(ai)) {
            tai_squad_set_objective(squad, weakest_teammate(ai));
        } else if (order == TAI_SQUAD_ATTACK || order == TAI_SQUAD_FREELANCE) {
            tai_squad_set_objective(squad, focus(ai));
        }
    }
}

const tai_choices tai_choices_elimination = {
    .to_defend = weakest_teammate, .to_attack = focus, .find_new = find_new, .derive = derive};

#include "teamai/dummies.h"

#include "base/geometry.h"
#include "base/sized.h"
#include "teamai/players.h"
#include "teamai/world_state.h"

void tai_dummies_enlist(tai_team_ai *ai, tai_seat *seat)
{
    seat->next = ai->dummies;
    ai->dummies = seat;
    ai->dummy_count++;
    TAI_SEAT_EXPLAIN(seat, "%s", "a script steers it");
    tai_script_take_charge(&seat->member.bot);
}

void tai_dummies_discharge(tai_team_ai *ai, tai_seat *seat)
{
    tai_seat **link = &ai->dummies;
    while (*link != seat) {
        link = &(*link)->next;
    }
    *link = seat->next;
    seat->next = NULL;
    ai->dummy_count--;
}

void tai_dummies_step(tai_team_ai *ai)
{
    tai_events *events = &ai->world->events;
    for (tai_seat *seat = ai->dummies; seat; seat = seat->next) {
        const tai_player *body = tai_seat_body(seat);
        tai_script_step(&seat->script, &seat->member.bot, ai->world);
        if (seat->script.arrival_untold && !tai_events_full(events)) {
            seat->script.arrival_untold = false;
            tai_events_post(events, TAI_EVENT_DUMMY_ARRIVED, ai->team, body->id, body->name);
            tai_events_newest(events)->point = seat->script.destination;
        }
    }
}

/* The handle */

/* NULL if the id is not a present dummy's. */
static tai_seat *seat_of(const tai_world *world, tai_dummy_id dummy)
{
    const tai_player *player = tai_scene_player(&world->field.scene, dummy.player);
    tai_seat *seat = player && player->is_bot ? tai_world_seat(world, player) : NULL;
    return seat && seat->is_dummy ? seat : NULL;
}

/* Fill's bots make way for a dummy, but other bots do not. */
static bool has_room_for_dummy(const tai_world *world)
{
    int fixed = 0;
    for (int team = 0; team < world->team_count; team++) {
        fixed += tai_fill_fixed_bots(&world->teams[team]);
    }
    return fixed < world->bot_limit;
}

tai_status tai_dummy_add(tai_world *world, tai_team team, const char *name, tai_dummy_id *dummy,
                         tai_error *error)
{
    TAI_GIVE(dummy, (tai_dummy_id){0});
    if (!name || name[0] == '\0') {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a dummy needs a name");
    }
    if (!has_room_for_dummy(world)) {
        return tai_fail(error, TAI_ERR_FULL, "no room for a dummy: the game takes %d bots",
                        world->bot_limit);
    }
    if (tai_events_full(&world->events)) {
        return tai_fail(error, TAI_ERR_FULL, "no room to tell of a dummy: read the events first");
    }
    const tai_player_def def = {.size = sizeof def, .team = team, .is_bot = true, .name = name};
    tai_player_id id;
    const tai_status status = tai_players_admit(world, &def, true, &id, error);
    if (status == TAI_OK) {
        tai_events_post(&world->events, TAI_EVENT_BOT_ADDED, team, id,
                        tai_scene_player(&world->field.scene, id)->name);
        TAI_GIVE(dummy, (tai_dummy_id){id});
    }
    return status;
}

tai_status tai_dummy_remove(tai_world *world, tai_dummy_id dummy)
{
    const tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    if (tai_events_full(&world->events)) {
        return TAI_ERR_FULL;
    }
    const tai_player *body = tai_seat_body(seat);
    tai_events_post(&world->events, TAI_EVENT_BOT_REMOVED, body->team, body->id, body->name);
    return tai_player_remove(world, body->id);
}

tai_status tai_dummy_walk_to(tai_world *world, tai_dummy_id dummy, const tai_vec3 *point)
{
    tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    if (point && !tai_is_finite(*point)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_script_set_destination(&seat->script, point);
    return TAI_OK;
}

static tai_status replace(tai_predicates *kept, const tai_dummy_predicate *predicates, int count)
{
    if (count < 0 || count > TAI_MAX_PREDICATES || (count > 0 && !predicates)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_predicates given = {.count = count};
    for (int i = 0; i < count; i++) {
        if (!predicates[i].holds) {
            return TAI_ERR_ARGUMENT;
        }
        given.list[i] = predicates[i];
    }
    *kept = given;
    return TAI_OK;
}

tai_status tai_dummy_jump_if(tai_world *world, tai_dummy_id dummy,
                             const tai_dummy_predicate *predicates, int count)
{
    tai_seat *seat = seat_of(world, dummy);
    return seat ? replace(&seat->script.jump_if, predicates, count) : TAI_ERR_STALE_ID;
}

tai_status tai_dummy_attack_if(tai_world *world, tai_dummy_id dummy,
                               const tai_dummy_predicate *predicates, int count)
{
    tai_seat *seat = seat_of(world, dummy);
    return seat ? replace(&seat->script.attack_if, predicates, count) : TAI_ERR_STALE_ID;
}

tai_status tai_dummy_target(tai_world *world, tai_dummy_id dummy, tai_player_id player,
                            float deviation_degrees)
{
    tai_seat *seat = seat_of(world, dummy);
    if (!seat || (player.bits != 0 && !tai_scene_player(&world->field.scene, player))) {
        return TAI_ERR_STALE_ID;
    }
    if (player.bits == dummy.player.bits ||
        !(deviation_degrees >= 0.0F && deviation_degrees <= 180.0F)) {
        return TAI_ERR_ARGUMENT;
    }
    seat->script.target = player;
    seat->script.deviation = deviation_degrees * TAI_DEGREE;
    return TAI_OK;
}

static tai_status set_attacking(const tai_world *world, tai_dummy_id dummy, bool attacking)
{
    tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    seat->script.attacking = attacking;
    return TAI_OK;
}

tai_status tai_dummy_attack(tai_world *world, tai_dummy_id dummy)
{
    return set_attacking(world, dummy, true);
}

tai_status tai_dummy_be_peaceful(tai_world *world, tai_dummy_id dummy)
{
    return set_attacking(world, dummy, false);
}

tai_status tai_dummy_wield(tai_world *world, tai_dummy_id dummy, int weapon)
{
    tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    if (weapon < TAI_WEAPON_IN_HAND || weapon >= TAI_MAX_WEAPONS) {
        return TAI_ERR_ARGUMENT;
    }
    seat->script.wields = weapon != TAI_WEAPON_IN_HAND;
    seat->script.weapon = weapon;
    return TAI_OK;
}

static bool is_sound(const tai_intent *intent)
{
    return tai_is_finite(intent->waypoint) && tai_is_finite(intent->goal) &&
           tai_is_finite(intent->aim) && isfinite(intent->goal_radius) && intent->speed >= 0.0F &&
           intent->speed <= 1.0F && (unsigned)intent->link <= TAI_LINK_GRAPPLE &&
           intent->weapon >= 0 && intent->weapon < TAI_MAX_WEAPONS;
}

tai_status tai_dummy_set_intent(tai_world *world, tai_dummy_id dummy, const tai_intent *intent)
{
    tai_seat *seat = seat_of(world, dummy);
    tai_intent given = {.size = sizeof given};
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    if (intent && (!tai_sized_copy(&given, intent) || !is_sound(&given))) {
        return TAI_ERR_ARGUMENT;
    }
    given.goal = given.waypoint;
    given.aim = tai_unit(given.aim);
    if (tai_length(given.aim) == 0.0F) {
        given.aim = seat->member.bot.aim.direction;
    }
    seat->script.is_raw = intent != NULL;
    seat->script.raw = given;
    return TAI_OK;
}

static tai_status set_scripted(tai_world *world, tai_dummy_id dummy, bool scripted)
{
    tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    if (seat->scripted != scripted) {
        tai_team_ai *ai = &world->teams[tai_seat_body(seat)->team];
        tai_world_settle(world);
        tai_players_unseat(ai, seat);
        seat->scripted = scripted;
        tai_players_seat(ai, seat);
    }
    return TAI_OK;
}

tai_status tai_dummy_hand_over(tai_world *world, tai_dummy_id dummy)
{
    return set_scripted(world, dummy, false);
}

tai_status tai_dummy_take_back(tai_world *world, tai_dummy_id dummy)
{
    return set_scripted(world, dummy, true);
}

tai_status tai_dummy_get(const tai_world *world, tai_dummy_id dummy, tai_dummy_info *info)
{
    const tai_seat *seat = seat_of(world, dummy);
    if (!seat) {
        return TAI_ERR_STALE_ID;
    }
    const tai_script *script = &seat->script;
    const tai_player *target = tai_scene_player(&world->field.scene, script->target);
    const tai_dummy_info own = {.size = sizeof own,
                                .has_destination = script->has_destination,
                                .destination = script->destination,
                                .arrived = script->arrived,
                                .target = target ? target->id : (tai_player_id){0},
                                .attacking = script->attacking,
                                .handed_over = !seat->scripted,
                                .weapon = script->wields ? script->weapon : TAI_WEAPON_IN_HAND};
    return tai_sized_copy(info, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

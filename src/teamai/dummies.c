/* The API that scripts dummies. */
#include "base/sized.h"
#include "teamai/world_state.h"

/* NULL if the id is not a present dummy's. */
static tai_recruit *recruit_of(const tai_world *world, tai_dummy_id dummy)
{
    tai_recruit *recruit = tai_lineups_recruit(&world->lineups, dummy.player);
    return recruit && recruit->is_dummy ? recruit : NULL;
}

tai_status tai_dummy_add(tai_world *world, tai_team team, const char *name, tai_dummy_id *dummy,
                         tai_error *error)
{
    TAI_GIVE(dummy, (tai_dummy_id){0});
    if (!name || name[0] == '\0') {
        return tai_fail(error, TAI_ERR_ARGUMENT, "a dummy needs a name");
    }
    if (!tai_lineups_have_room_for_dummy(&world->lineups)) {
        return tai_fail(error, TAI_ERR_FULL, "no room for a dummy: the game takes %d bots",
                        world->lineups.bot_limit);
    }
    if (tai_events_full(&world->game.events)) {
        return tai_fail(error, TAI_ERR_FULL, "no room to tell of a dummy: read the events first");
    }
    const tai_player_def def = {.size = sizeof def, .team = team, .is_bot = true, .name = name};
    tai_player_id id = {0};
    const tai_status status = tai_lineups_add(&world->lineups, &def, true, &id, error);
    if (status == TAI_OK) {
        tai_events_post(&world->game.events, TAI_EVENT_BOT_ADDED, team, id,
                        tai_truth_player(&world->truth, id)->name);
        TAI_GIVE(dummy, (tai_dummy_id){id});
    }
    return status;
}

tai_status tai_dummy_remove(tai_world *world, tai_dummy_id dummy)
{
    const tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    if (tai_events_full(&world->game.events)) {
        return TAI_ERR_FULL;
    }
    const tai_player *body = tai_recruit_body(recruit);
    tai_events_post(&world->game.events, TAI_EVENT_BOT_REMOVED, body->team, body->id, body->name);
    return tai_player_remove(world, body->id);
}

tai_status tai_dummy_walk_to(tai_world *world, tai_dummy_id dummy, const tai_vec3 *point)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    if (point && !tai_is_finite(*point)) {
        return TAI_ERR_ARGUMENT;
    }
    tai_dummy_set_destination(&recruit->script, point);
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
    tai_recruit *recruit = recruit_of(world, dummy);
    return recruit ? replace(&recruit->script.jump_if, predicates, count) : TAI_ERR_STALE_ID;
}

tai_status tai_dummy_attack_if(tai_world *world, tai_dummy_id dummy,
                               const tai_dummy_predicate *predicates, int count)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    return recruit ? replace(&recruit->script.attack_if, predicates, count) : TAI_ERR_STALE_ID;
}

tai_status tai_dummy_target(tai_world *world, tai_dummy_id dummy, tai_player_id player,
                            float deviation_degrees)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit || (player.bits != 0 && !tai_truth_player(&world->truth, player))) {
        return TAI_ERR_STALE_ID;
    }
    if (player.bits == dummy.player.bits ||
        !(deviation_degrees >= 0.0F && deviation_degrees <= 180.0F)) {
        return TAI_ERR_ARGUMENT;
    }
    recruit->script.target = player;
    recruit->script.deviation = deviation_degrees * TAI_DEGREE;
    return TAI_OK;
}

static tai_status set_attacking(const tai_world *world, tai_dummy_id dummy, bool attacking)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    recruit->script.attacking = attacking;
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
    tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    if (weapon < TAI_WEAPON_IN_HAND || weapon >= TAI_MAX_WEAPONS) {
        return TAI_ERR_ARGUMENT;
    }
    recruit->script.wields = weapon != TAI_WEAPON_IN_HAND;
    recruit->script.weapon = weapon;
    return TAI_OK;
}

static bool is_sound(const tai_intent *intent)
{
    return tai_is_finite(intent->waypoint) && tai_is_finite(intent->goal) &&
           tai_is_finite(intent->aim) && isfinite(intent->goal_radius) && intent->speed >= 0.0F &&
           intent->speed <= 1.0F && (unsigned)intent->link <= TAI_LINK_JUMP_PAD &&
           intent->weapon >= 0 && intent->weapon < TAI_MAX_WEAPONS;
}

tai_status tai_dummy_set_intent(tai_world *world, tai_dummy_id dummy, const tai_intent *intent)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    tai_intent given = {.size = sizeof given};
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    if (intent && (!tai_sized_copy(&given, intent) || !is_sound(&given))) {
        return TAI_ERR_ARGUMENT;
    }
    given.goal = given.waypoint;
    given.aim = tai_unit(given.aim);
    if (tai_length(given.aim) == 0.0F) {
        given.aim = recruit->member.bot.self.view;
    }
    recruit->script.is_raw = intent != NULL;
    recruit->script.raw = given;
    return TAI_OK;
}

static tai_status set_scripted(tai_world *world, tai_dummy_id dummy, bool scripted)
{
    tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    tai_lineups_set_scripted(&world->lineups, recruit, scripted);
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
    const tai_recruit *recruit = recruit_of(world, dummy);
    if (!recruit) {
        return TAI_ERR_STALE_ID;
    }
    const tai_dummy_script *script = &recruit->script;
    const tai_player *target = tai_truth_player(&world->truth, script->target);
    const tai_dummy_info own = {.size = sizeof own,
                                .has_destination = script->has_destination,
                                .destination = script->destination,
                                .arrived = script->arrived,
                                .target = target ? target->id : (tai_player_id){0},
                                .attacking = script->attacking,
                                .handed_over = !recruit->scripted,
                                .weapon = script->wields ? script->weapon : TAI_WEAPON_IN_HAND};
    return tai_sized_copy(info, &own) ? TAI_OK : TAI_ERR_ARGUMENT;
}

/* Taking in the host's reports. */
#include "base/chance.h"
#include "base/geometry.h"
#include "base/sized.h"
#include "base/text.h"
#include "teamai/world_state.h"

static const float FRIENDLY_FIRE_REMARK_CHANCE = 0.3F;

typedef enum report_kind { MATCH_FACTS, PLAYER_FACTS, OBJECTIVE_FACTS } report_kind;

/* Hosts seldom check the status of what they call in every frame. */
static tai_status refuse(tai_world *world, report_kind kind)
{
    static const char *const names[] = {"match", "player", "objective"};
    if ((world->refused_reports & 1U << kind) == 0) {
        char text[TAI_TEXT_SIZE] = "";
        tai_text_append(
            text, sizeof text,
            "a tai_%s_facts was ignored: its size is not set, or a value is not finite or in range",
            names[kind]);
        tai_events_post(&world->events, TAI_EVENT_WARNING, TAI_TEAM_NONE, (tai_player_id){0}, text);
        world->refused_reports |= 1U << kind;
    }
    return TAI_ERR_ARGUMENT;
}

/* For what the scoreboard shows to everyone. */
static void spread_news(tai_world *world)
{
    for (int team = 0; team < world->team_count; team++) {
        world->field.intel[team].news = true;
    }
}

tai_status tai_match_report(tai_world *world, const tai_match_facts *facts)
{
    tai_match_facts given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts) || !isfinite(given.time_limit_s) ||
        !isfinite(given.remaining_s)) {
        return refuse(world, MATCH_FACTS);
    }
    if (given.paused != world->match.paused) {
        tai_world_unsettle_bots(world);
    }
    world->match = given;
    return TAI_OK;
}

void tai_match_report_restart(tai_world *world)
{
    tai_scene *scene = &world->field.scene;
    for (int team = 0; team < world->team_count; team++) {
        tai_team_ai *ai = &world->teams[team];
        ai->picked_objective = NULL;
        for (tai_squad *squad = ai->squads; squad; squad = squad->next) {
            memset(squad->enemies, 0, sizeof squad->enemies);
        }
    }
    for (int i = 0; i < scene->item_count; i++) {
        memset(scene->items[i].notes, 0, sizeof scene->items[i].notes);
    }
    world->redeal_due |= world->mode->choices->by_side;
    world->new_objectives_due = true;
    tai_world_unsettle_bots(world);
}

static bool is_sound(const tai_player_facts *facts)
{
    return tai_is_finite(facts->position) && tai_is_finite(facts->velocity) &&
           tai_is_finite(facts->facing) && isfinite(facts->health) && isfinite(facts->armour) &&
           facts->weapon >= 0 && facts->weapon < TAI_MAX_WEAPONS;
}

tai_status tai_player_report(tai_world *world, tai_player_id id, const tai_player_facts *facts)
{
    const tai_scene *scene = &world->field.scene;
    tai_player *player = tai_scene_player(scene, id);
    tai_player_facts given = {.size = sizeof given};
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!tai_sized_copy(&given, facts) || (given.alive && !given.unlocated && !is_sound(&given))) {
        return refuse(world, PLAYER_FACTS);
    }
    const bool alive = given.alive && player->team != TAI_TEAM_NONE;
    if (alive && !player->alive) {
        player->lives++;
        player->spawned_at = scene->now;
    }
    player->alive = alive;
    player->located = !given.unlocated;
    if (tai_player_in_play(player)) {
        player->located_at = scene->now;
        player->position = given.position;
        player->velocity = given.velocity;
        player->facing = given.facing;
        player->health = given.health > 0.0F ? given.health : scene->full_health;
        player->armour = given.armour;
        player->weapon = given.weapon;
        player->weapons = given.weapons;
        player->short_of = given.short_of;
    }
    return TAI_OK;
}

tai_status tai_player_report_kill(tai_world *world, tai_player_id victim, tai_player_id killer)
{
    tai_player *player = tai_scene_player(&world->field.scene, victim);
    (void)killer; /* the classic rules do not ask who it was */
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    player->alive = false;
    spread_news(world);
    for (int team = 0; team < world->team_count; team++) {
        for (tai_squad *squad = world->teams[team].squads; squad; squad = squad->next) {
            tai_squad_notify_killed(squad, player);
        }
    }
    return TAI_OK;
}

tai_status tai_player_report_damage(tai_world *world, tai_player_id victim, tai_player_id attacker)
{
    const tai_player *hurt = tai_scene_player(&world->field.scene, victim);
    const tai_player *source = tai_scene_player(&world->field.scene, attacker);
    if (!hurt || (!source && attacker.bits != 0)) {
        return TAI_ERR_STALE_ID;
    }
    if (!hurt->is_bot || !source || source == hurt) {
        return TAI_OK;
    }
    tai_member *member = &tai_world_seat(world, hurt)->member;
    if (source->team != hurt->team) {
        member->bot.senses.attacker = attacker;
    } else if (tai_chance(&member->bot.random, FRIENDLY_FIRE_REMARK_CHANCE)) {
        tai_member_remark(member, TAI_REMARK_FRIENDLY_FIRE);
    }
    return TAI_OK;
}

tai_status tai_player_report_noise(tai_world *world, tai_player_id source, float range)
{
    tai_player *player = tai_scene_player(&world->field.scene, source);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!isfinite(range) || range < 0.0F) {
        return TAI_ERR_ARGUMENT;
    }
    player->noise_at = world->field.scene.now;
    player->noise_range = range;
    return TAI_OK;
}

static void change_owner(tai_world *world, tai_objective *objective, tai_team owner)
{
    objective->owner = owner;
    objective->defenders = NULL;
    for (tai_squad *squad = owner == TAI_TEAM_NONE ? NULL : world->teams[owner].squads; squad;
         squad = squad->next) {
        tai_squad_set_objective(squad, squad->objective);
    }
}

static void change_carrier(tai_battlefield *field, tai_objective *objective, tai_player_id carrier)
{
    tai_player *previous = tai_scene_player(&field->scene, objective->carrier);
    if (previous) {
        previous->carrying = false;
    }
    objective->carrier = carrier;
    for (int i = 0; i < field->objective_count; i++) {
        tai_player *player = tai_scene_player(&field->scene, field->objectives[i].carrier);
        if (player) {
            player->carrying = true;
        }
    }
}

/* The scoreboard tells everyone that it was at home until now. */
static void leave_home(tai_objective *objective, tai_time now)
{
    objective->left_home_at = now;
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        objective->sightings[team] = (tai_sighting){objective->home.position, now};
    }
}

tai_status tai_objective_report(tai_world *world, tai_objective_id id,
                                const tai_objective_facts *facts)
{
    tai_battlefield *field = &world->field;
    tai_objective *objective = tai_battlefield_objective(field, id);
    if (!objective) {
        return TAI_ERR_STALE_ID;
    }
    tai_objective_facts given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts) || (unsigned)given.state > TAI_DROPPED ||
        !tai_is_finite(given.position) || !isfinite(given.progress) ||
        !(given.owner == TAI_TEAM_NONE || tai_world_has_team(world, given.owner))) {
        return refuse(world, OBJECTIVE_FACTS);
    }
    const bool home = given.state == TAI_AT_HOME;
    const tai_player_id carrier = given.state == TAI_CARRIED ? given.carrier : (tai_player_id){0};
    if (given.owner != objective->owner || given.state != objective->state ||
        given.disabled != objective->disabled) {
        spread_news(world);
    }
    if (given.owner != objective->owner) {
        change_owner(world, objective, given.owner);
    }
    if (carrier.bits != objective->carrier.bits) {
        change_carrier(field, objective, carrier);
    }
    if (!home && objective->state == TAI_AT_HOME) {
        leave_home(objective, field->scene.now);
    }
    world->new_objectives_due |= given.disabled != objective->disabled;
    objective->disabled = given.disabled;
    objective->progress = tai_clamp(given.progress, 0.0F, 1.0F);
    objective->state = given.state;
    objective->located = home || !given.unlocated;
    objective->position = home ? objective->home.position : given.position;
    return TAI_OK;
}

tai_status tai_item_report(tai_world *world, tai_item_id id, bool present)
{
    const tai_scene *scene = &world->field.scene;
    tai_item *item = tai_scene_item(scene, id);
    if (!item) {
        return TAI_ERR_STALE_ID;
    }
    if (item->present != present) {
        item->present = present;
        tai_errand_notice(scene, item);
    }
    return TAI_OK;
}

tai_status tai_bot_report_link(tai_world *world, tai_player_id bot, uint32_t from, uint32_t to,
                               tai_link_progress progress)
{
    const tai_scene *scene = &world->field.scene;
    const tai_player *player = tai_scene_player(scene, bot);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!player->is_bot || !scene->graph || from >= scene->graph->node_count ||
        to >= scene->graph->node_count || (unsigned)progress > TAI_PROGRESS_FAILED) {
        return TAI_ERR_ARGUMENT;
    }
    tai_journey_report(&tai_world_seat(world, player)->member.bot, from, to, progress);
    return TAI_OK;
}

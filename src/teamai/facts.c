/* The API that takes in the host's reports. */
#include "base/chance.h"
#include "base/sized.h"
#include "teamai/world_state.h"

static const float FRIENDLY_FIRE_REMARK_CHANCE = 0.3F;

typedef enum report_kind { MATCH_FACTS, PLAYER_FACTS, OBJECTIVE_FACTS, THING_FACTS } report_kind;

/* Hosts seldom check the status of what they call in every frame. */
static tai_status refuse(tai_world *world, report_kind kind)
{
    static const char *const names[] = {"match", "player", "objective", "thing"};
    if ((world->refused_reports & 1U << kind) == 0) {
        char text[TAI_TEXT_SIZE] = "";
        tai_text_append(
            text, sizeof text,
            "a tai_%s_facts was ignored: its size is not set, or a value is not finite or in range",
            names[kind]);
        tai_events_post(&world->game.events, TAI_EVENT_WARNING, TAI_TEAM_NONE, (tai_player_id){0},
                        text);
        world->refused_reports |= 1U << kind;
    }
    return TAI_ERR_ARGUMENT;
}

tai_status tai_match_report(tai_world *world, const tai_match_facts *facts)
{
    tai_match_facts given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts) || !isfinite(given.time_limit_s) ||
        !isfinite(given.remaining_s) || !isfinite(given.round_remaining_s) ||
        !isfinite(given.fuse_remaining_s) ||
        !tai_is_finite(tai_vec(given.blast_radius, given.defuse_s, given.tool_defuse_s))) {
        return refuse(world, MATCH_FACTS);
    }
    if (given.paused != world->game.match.paused) {
        tai_lineups_reset_bots(&world->lineups);
    }
    const float clock_s =
        given.fuse_remaining_s > 0.0F ? given.fuse_remaining_s : given.round_remaining_s;
    world->game.field.deadline_s = clock_s > 0.0F ? clock_s : INFINITY;
    world->game.field.bomb = (tai_bomb_rules){given.fuse_remaining_s > 0.0F, given.blast_radius,
                                              given.defuse_s, given.tool_defuse_s};
    world->game.match = given;
    return TAI_OK;
}

void tai_match_report_restart(tai_world *world)
{
    world->game.restarts++;
    for (int team = 0; team < world->game.team_count; team++) {
        tai_team_ai_begin_round(&world->lineups.teams[team].ai);
    }
    tai_lineups_forget_items(&world->lineups);
    tai_lineups_note_changes(
        &world->lineups,
        (tai_objective_changes){.retarget = true, .deal_roles = world->game.mode->by_side});
    tai_lineups_reset_bots(&world->lineups);
}

static bool is_sound(const tai_player_facts *facts)
{
    return tai_is_finite(facts->position) && tai_is_finite(facts->velocity) &&
           tai_is_finite(facts->facing) && isfinite(facts->health) && isfinite(facts->armour) &&
           tai_is_finite(tai_vec(facts->head_height, facts->chest_height, facts->eye_height)) &&
           facts->fire_delay_s >= 0.0F && facts->fire_delay_s <= 1.0F && facts->weapon >= 0 &&
           facts->weapon < TAI_MAX_WEAPONS;
}

tai_status tai_player_report(tai_world *world, tai_player_id id, const tai_player_facts *facts)
{
    const tai_scene *scene = &world->game.field.scene;
    tai_player *player = tai_truth_player(&world->truth, id);
    tai_player_facts given = {.size = sizeof given};
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!tai_sized_copy(&given, facts) || (given.alive && !given.unlocated && !is_sound(&given))) {
        return refuse(world, PLAYER_FACTS);
    }
    tai_truth_update_player(player, &given, scene);
    return TAI_OK;
}

tai_status tai_player_report_kill(tai_world *world, tai_player_id victim, tai_player_id killer)
{
    tai_player *player = tai_truth_player(&world->truth, victim);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    player->alive = false;
    for (int team = 0; team < world->game.team_count; team++) {
        tai_team_ai_notify_killed(&world->lineups.teams[team].ai, victim, killer);
    }
    return TAI_OK;
}

tai_status tai_player_report_damage(tai_world *world, tai_player_id victim, tai_player_id attacker)
{
    const tai_player *hurt = tai_truth_player(&world->truth, victim);
    const tai_player *source = tai_truth_player(&world->truth, attacker);
    if (!hurt || (!source && attacker.bits != 0)) {
        return TAI_ERR_STALE_ID;
    }
    if (!hurt->is_bot || !source || source == hurt) {
        return TAI_OK;
    }
    tai_member *member = &tai_lineups_recruit(&world->lineups, hurt->id)->member;
    if (!tai_scene_allies(&world->game.field.scene, source, hurt)) {
        tai_senses_feel_pain(&member->bot.senses, attacker);
    } else if (tai_chance(&member->bot.self.random, FRIENDLY_FIRE_REMARK_CHANCE)) {
        tai_member_remark(member, TAI_REMARK_FRIENDLY_FIRE);
    }
    return TAI_OK;
}

tai_status tai_player_report_noise(tai_world *world, tai_player_id source, float range)
{
    tai_player *player = tai_truth_player(&world->truth, source);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!isfinite(range) || range < 0.0F) {
        return TAI_ERR_ARGUMENT;
    }
    tai_truth_make_noise(player, range, world->game.field.scene.now);
    return TAI_OK;
}

tai_status tai_player_report_blinded(tai_world *world, tai_player_id player, float seconds)
{
    static const float longest_s = 3600.0F;
    tai_player *blinded = tai_truth_player(&world->truth, player);
    if (!blinded) {
        return TAI_ERR_STALE_ID;
    }
    if (!(seconds >= 0.0F && seconds <= longest_s)) {
        return TAI_ERR_ARGUMENT;
    }
    const tai_time until = world->game.field.scene.now + tai_milliseconds(seconds);
    blinded->blind_until = until > blinded->blind_until ? until : blinded->blind_until;
    return TAI_OK;
}

tai_status tai_player_report_spotted(tai_world *world, tai_player_id player, tai_team team)
{
    if (!tai_truth_player(&world->truth, player)) {
        return TAI_ERR_STALE_ID;
    }
    if (team < TAI_TEAM_RED || (int)team >= world->game.team_count) {
        return TAI_ERR_ARGUMENT;
    }
    tai_lineups_spot(&world->lineups, team, player);
    return TAI_OK;
}

tai_status tai_objective_report(tai_world *world, tai_objective_id id,
                                const tai_objective_facts *facts)
{
    tai_battlefield *field = &world->game.field;
    tai_objective *objective = tai_battlefield_objective(field, id);
    if (!objective) {
        return TAI_ERR_STALE_ID;
    }
    tai_objective_facts given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts) || (unsigned)given.state > TAI_DROPPED ||
        !tai_is_finite(given.position) || !isfinite(given.progress) ||
        !isfinite(given.heard_within) ||
        !(given.owner == TAI_TEAM_NONE || tai_game_has_team(&world->game, given.owner))) {
        return refuse(world, OBJECTIVE_FACTS);
    }
    const bool home = given.state == TAI_AT_HOME;
    const bool changes_hands = given.owner != objective->owner;
    const bool opens_or_closes = given.disabled != objective->disabled;
    const bool is_news = changes_hands || opens_or_closes || given.state != objective->state;
    tai_objective_update(objective, &given, field->scene.now);
    tai_truth_update_prop(&world->truth, objective->slot,
                          (tai_prop){home || !given.unlocated,
                                     home ? objective->home.position : given.position,
                                     objective->carrier, given.heard_within});

    tai_lineups_note_changes(&world->lineups, (tai_objective_changes){.retarget = opens_or_closes});
    if (changes_hands && given.owner != TAI_TEAM_NONE) {
        tai_team_ai_gain_objective(&world->lineups.teams[given.owner].ai);
    }
    for (int team = 0; team < world->game.team_count && is_news; team++) {
        tai_team_ai_hear_news(&world->lineups.teams[team].ai);
    }
    return TAI_OK;
}

tai_status tai_item_report(tai_world *world, tai_item_id id, bool present)
{
    const tai_scene *scene = &world->game.field.scene;
    tai_item *item = tai_scene_item(scene, id);
    if (!item) {
        return TAI_ERR_STALE_ID;
    }
    if (present != item->present) {
        item->present = present;
        tai_lineups_hear_item(&world->lineups, item);
    }
    return TAI_OK;
}

void tai_things_clear(tai_world *world)
{
    tai_truth_clear_things(&world->truth);
}

tai_status tai_thing_report(tai_world *world, const tai_thing_facts *facts)
{
    tai_thing_facts given = {.size = sizeof given};
    if (!tai_sized_copy(&given, facts) || (unsigned)given.kind > TAI_THING_TOOL ||
        !tai_is_finite(given.position) || !tai_is_finite(given.end) || given.weapon < 0 ||
        given.weapon >= TAI_MAX_WEAPONS ||
        !(given.team == TAI_TEAM_NONE || tai_game_has_team(&world->game, given.team))) {
        return refuse(world, THING_FACTS);
    }
    return tai_truth_add_thing(&world->truth, &given) ? TAI_OK : TAI_ERR_FULL;
}

tai_status tai_bot_report_link(tai_world *world, tai_player_id bot, uint32_t from, uint32_t to,
                               tai_link_progress progress)
{
    const tai_scene *scene = &world->game.field.scene;
    const tai_player *player = tai_truth_player(&world->truth, bot);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!player->is_bot || !scene->graph || from >= scene->graph->node_count ||
        to >= scene->graph->node_count || (unsigned)progress > TAI_PROGRESS_BLOCKED) {
        return TAI_ERR_ARGUMENT;
    }
    tai_movement_report(&tai_lineups_recruit(&world->lineups, player->id)->member.bot.move, from,
                        to, progress);
    return TAI_OK;
}

tai_status tai_bot_report_no_way(tai_world *world, tai_player_id bot)
{
    const tai_player *player = tai_truth_player(&world->truth, bot);
    if (!player) {
        return TAI_ERR_STALE_ID;
    }
    if (!player->is_bot) {
        return TAI_ERR_ARGUMENT;
    }
    tai_movement_give_up(&tai_lineups_recruit(&world->lineups, bot)->member.bot.move);
    return TAI_OK;
}

#include "bot/truth.h"

#include "base/memory.h"
#include "base/text.h"

bool tai_truth_init(tai_truth *truth, int max_players, int max_props,
                    const tai_allocator *allocator)
{
    *truth = (tai_truth){.max_players = max_players, .player_mask = tai_id_mask_for(max_players)};
    truth->players = tai_allocate(allocator, (size_t)max_players, sizeof *truth->players);
    truth->entries = tai_allocate(allocator, (size_t)max_players, sizeof *truth->entries);
    truth->props = tai_allocate(allocator, (size_t)max_props, sizeof *truth->props);
    return truth->players && truth->entries && truth->props;
}

void tai_truth_release(tai_truth *truth, const tai_allocator *allocator)
{
    tai_release(allocator, truth->props);
    tai_release(allocator, truth->entries);
    tai_release(allocator, truth->players);
}

/* A slot that has run out of ids stays empty, so that no stale id is ever live again. */
static bool is_free(const tai_truth *truth, int slot)
{
    const tai_player *last = &truth->players[slot];
    return !last->present && !tai_id_is_last(truth->player_mask, last->id.bits);
}

tai_player *tai_truth_add_player(tai_truth *truth, const tai_player_def *def)
{
    int slot = 0;
    while (slot < truth->player_slots && !is_free(truth, slot)) {
        slot++;
    }
    if (slot == truth->max_players) {
        return NULL;
    }
    truth->player_slots += slot == truth->player_slots ? 1 : 0;
    tai_player *player = &truth->players[slot];
    *player = (tai_player){.id = {tai_id_after(truth->player_mask, player->id.bits, slot)},
                           .present = true,
                           .is_bot = def->is_bot,
                           .is_human = !def->is_bot && !def->is_other_bot,
                           .team = TAI_TEAM_NONE,
                           .located_at = TAI_LONG_AGO,
                           .noise_at = TAI_LONG_AGO};
    tai_text_copy(player->name, sizeof player->name, def->name ? def->name : "");
    return player;
}

tai_player *tai_truth_player(const tai_truth *truth, tai_player_id id)
{
    const int slot = tai_id_slot(truth->player_mask, id.bits);
    if (slot < 0 || slot >= truth->player_slots) {
        return NULL;
    }
    tai_player *player = &truth->players[slot];
    return player->present && player->id.bits == id.bits ? player : NULL;
}

void tai_truth_update_player(tai_player *player, const tai_player_facts *facts,
                             const tai_scene *scene)
{
    const bool alive = facts->alive && player->team != TAI_TEAM_NONE;
    if (alive && !player->alive) {
        player->lives++;
        player->spawned_at = scene->now;
        player->facing = facts->facing;
        player->turned = false;
        player->blind_until = TAI_LONG_AGO;
    }
    player->alive = alive;
    player->located = !facts->unlocated;
    if (tai_player_in_play(player)) {
        player->located_at = scene->now;
        player->position = facts->position;
        player->velocity = facts->velocity;
        player->turned |= !tai_within(player->facing, facts->facing, 0.0F);
        player->facing = facts->facing;
        player->eye_height = facts->eye_height;
        player->chest_height = facts->chest_height;
        player->fire_delay_s = facts->fire_delay_s;
        player->busy = facts->busy;
        player->health = facts->health > 0.0F ? facts->health : scene->full_health;
        player->armour = facts->armour;
        player->weapon = facts->weapon;
        player->weapons = facts->weapons;
        player->short_of = facts->short_of;
        player->head_height = facts->head_height;
        player->shots = facts->shots;
        player->reloading = facts->reloading;
        player->scoped = facts->scoped;
        player->may_buy = facts->may_buy;
        player->has_tool = facts->has_tool;
        player->money = facts->money;
    }
}

void tai_truth_make_noise(tai_player *player, float range, tai_time now)
{
    if (range >= player->noise_range || now - player->noise_at > TAI_NOISE_MS) {
        player->noise_at = now;
        player->noise_range = range;
    }
}

void tai_truth_clear_bodies(tai_truth *truth)
{
    for (int slot = 0; slot < truth->player_slots; slot++) {
        tai_player *player = &truth->players[slot];
        player->alive = player->carrying = false;
        player->located_at = TAI_LONG_AGO;
    }
    truth->prop_count = 0;
    tai_truth_clear_things(truth);
}

void tai_truth_update_prop(tai_truth *truth, int slot, tai_prop prop)
{
    while (truth->prop_count <= slot) {
        truth->props[truth->prop_count++] = (tai_prop){.located = true};
    }
    const tai_player_id last_carrier = truth->props[slot].carrier;
    truth->props[slot] = prop;
    if (prop.carrier.bits == last_carrier.bits) {
        return;
    }
    tai_player *player = tai_truth_player(truth, last_carrier);
    if (player) {
        player->carrying = false;
    }
    for (int i = 0; i < truth->prop_count; i++) {
        player = tai_truth_player(truth, truth->props[i].carrier);
        if (player) {
            player->carrying = true;
        }
    }
}

tai_prop tai_truth_prop(const tai_truth *truth, int slot)
{
    return slot < truth->prop_count ? truth->props[slot] : (tai_prop){.located = true};
}

bool tai_truth_add_thing(tai_truth *truth, const tai_thing_facts *facts)
{
    if (truth->thing_count == TAI_MAX_THINGS) {
        return false;
    }
    truth->things[truth->thing_count++] = *facts;
    truth->cloud_count += facts->kind == TAI_THING_SMOKE;
    return true;
}

void tai_truth_index(tai_truth *truth, tai_time now)
{
    tai_index_entry *entries = truth->entries;
    for (; truth->entry_count < truth->player_slots; truth->entry_count++) {
        entries[truth->entry_count].slot = (uint16_t)truth->entry_count;
    }
    int counts[TAI_MAX_TEAMS + 1] = {0};
    float top_squared = 0.0F;
    truth->earshot = 0.0F;
    for (int i = 0; i < truth->player_slots; i++) {
        const tai_player *player = &truth->players[entries[i].slot];
        const bool in_play = tai_player_in_play(player) && player->team != TAI_TEAM_NONE;
        entries[i].position = player->position;
        entries[i].group = (uint16_t)(in_play ? player->team : TAI_MAX_TEAMS);
        counts[entries[i].group]++;
        tai_index_insert(entries, i);
        if (in_play) {
            top_squared = tai_max(top_squared, tai_dot(player->velocity, player->velocity));
        }
        if (now - player->noise_at <= TAI_NOISE_MS) {
            truth->earshot = tai_max(truth->earshot, player->noise_range);
        }
    }
    truth->top_speed = sqrtf(top_squared);
    for (int team = 0; team < TAI_MAX_TEAMS; team++) {
        truth->teams[team] = (tai_index){entries, entries + counts[team]};
        entries += counts[team];
    }
}

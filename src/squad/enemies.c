#include "squad/enemies.h"

#include "base/geometry.h"
#include "bot/weapons.h"
#include "squad/squad.h"

enum {
    CONTACT_MS = 7000,
    GUARD_CONTACT_MS = 4000,
    TARGETED_CONTACT_MS = 5000,
    TARGET_UNSEEN_MS = 2000
};

/* Has a member that targets the enemy sensed it since `time`? `except` may be NULL. */
static bool targeted_since(const tai_squad *squad, const tai_member *except, tai_player_id enemy,
                           tai_time time)
{
    for (const tai_member *member = squad->members; member; member = member->next) {
        if (member != except && member->bot.target.id.bits == enemy.bits &&
            member->bot.target.sensed_at >= time) {
            return true;
        }
    }
    return false;
}

static tai_contact *slot_for(tai_squad *squad, tai_player_id enemy)
{
    tai_contact *vacant = NULL;
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        tai_contact *contact = &squad->enemies[i];
        if (contact->enemy.bits == enemy.bits) {
            return contact;
        }
        vacant = !vacant && contact->enemy.bits == 0 ? contact : vacant;
    }
    for (int i = 0; i < TAI_ENEMY_SLOTS && !vacant; i++) {
        const tai_player *listed = tai_scene_player(&squad->field->scene, squad->enemies[i].enemy);
        if (!listed ||
            (!listed->carrying && !targeted_since(squad, NULL, listed->id, TAI_LONG_AGO))) {
            vacant = &squad->enemies[i];
        }
    }
    return vacant;
}

static void share(const tai_member *member)
{
    const tai_bot *bot = &member->bot;
    for (int i = 0; i < bot->senses.count; i++) {
        const tai_player *enemy = tai_scene_player(bot->scene, bot->senses.enemies[i].enemy);
        tai_contact *contact = slot_for(member->squad, enemy->id);
        if (contact) {
            *contact = (tai_contact){enemy->id, enemy->position, bot->scene->now};
        }
    }
}

static bool is_lost(const tai_member *member, const tai_contact *contact, const tai_player *enemy)
{
    const tai_time now = member->bot.scene->now;
    const bool guarding = member->holding || tai_squad_order_of(member->squad) == TAI_SQUAD_DEFEND;
    return !enemy->carrying &&
           now - contact->sensed_at > (guarding ? GUARD_CONTACT_MS : CONTACT_MS) &&
           !targeted_since(member->squad, member, enemy->id, now - TARGETED_CONTACT_MS);
}

static float cost_of_switching(const tai_bot *bot, float distance, bool visible)
{
    const tai_target *target = &bot->target;
    float change = -0.2F;
    if (!visible) {
        change -= 5.0F;
    } else if (bot->scene->now - target->seen_at > TARGET_UNSEEN_MS) {
        change += 1.0F;
    }
    if (distance > 0.7F * tai_distance(bot->body->position, target->position)) {
        change -= 0.25F;
    }
    return change;
}

static bool sees(const tai_bot *bot, tai_player_id enemy)
{
    const tai_sensation *sensed = tai_senses_find(&bot->senses, enemy);
    return sensed && sensed->seen;
}

float tai_enemies_threat(const tai_member *member, const tai_contact *contact)
{
    const tai_bot *bot = &member->bot;
    const tai_tactics *tactics = member->squad->field->tactics;
    const tai_player *enemy = tai_scene_player(bot->scene, contact->enemy);
    const bool visible = sees(bot, enemy->id);
    const float distance = tai_distance(bot->body->position, contact->position);

    float threat = visible ? 1.0F + tai_clamp(tai_relative_strength(bot, enemy), 0.0F, 1.0F) : 0.0F;
    for (int ring = 1; ring <= 4; ring++) {
        threat += distance < tai_rule_length(bot->scene, 500.0F * (float)ring) ? 0.2F : 0.0F;
    }
    threat += enemy->is_bot ? 0.0F : 0.25F;
    if (tai_bot_has_target(bot) && bot->target.id.bits != enemy->id.bits) {
        threat += cost_of_switching(bot, distance, visible);
    }
    return threat + (tactics->threat ? tactics->threat(member, enemy, visible) : 0.0F);
}

static const tai_contact *most_threatening(const tai_member *member)
{
    const tai_bot *bot = &member->bot;
    const tai_contact *best = NULL;
    float best_threat = -INFINITY;
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        const tai_contact *contact = &member->squad->enemies[i];
        if (contact->enemy.bits == 0) {
            continue;
        }
        const bool current = contact->enemy.bits == bot->target.id.bits;
        if (current && tai_scene_player(bot->scene, contact->enemy)->carrying &&
            sees(bot, contact->enemy)) {
            return contact;
        }
        const float threat = tai_enemies_threat(member, contact);
        if (current ? threat >= best_threat : threat > best_threat) {
            best = contact;
            best_threat = threat;
        }
    }
    return best;
}

void tai_enemies_update(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_squad *squad = member->squad;
    share(member);
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        const tai_contact *contact = &squad->enemies[i];
        const tai_player *enemy = tai_scene_player(bot->scene, contact->enemy);
        if (contact->enemy.bits != 0 && (!enemy || !enemy->alive || enemy->team == squad->team ||
                                         is_lost(member, contact, enemy))) {
            tai_enemies_forget(squad, contact->enemy);
        }
    }
    const tai_contact *chosen = most_threatening(member);
    if (chosen) {
        tai_bot_set_target(bot, tai_scene_player(bot->scene, chosen->enemy), chosen->position);
    } else {
        tai_bot_drop_target(bot);
    }
}

void tai_enemies_forget(tai_squad *squad, tai_player_id enemy)
{
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        if (squad->enemies[i].enemy.bits == enemy.bits) {
            squad->enemies[i] = (tai_contact){0};
        }
    }
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member->bot.target.id.bits == enemy.bits) {
            tai_bot_drop_target(&member->bot);
        }
    }
}

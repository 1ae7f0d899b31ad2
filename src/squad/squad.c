#include "squad/squad.h"

#include <string.h>

void tai_member_rethink(tai_member *member)
{
    member->agenda =
        (tai_agenda){.post = TAI_NO_POST, .last_post = TAI_NO_POST, .slot = TAI_NO_SLOT};
    member->bot.think_at = member->bot.self.scene->now;
    member->slot = (tai_slot){0};
    member->reached_at = member->bot.self.scene->now;
}

const tai_player *tai_member_leader(const tai_member *member)
{
    return member->named_leader ? member->named_leader : member->squad->leader;
}

static const float DEATH_COST_S = 600.0F / TAI_RULE_SPEED;

tai_squad_order tai_squad_order_of(const tai_squad *squad)
{
    if (tai_squad_led_by_human(squad)) {
        return TAI_SQUAD_HUMAN;
    }
    if (squad->freelancer && squad->verdict == TAI_VERDICT_FREELANCE) {
        return TAI_SQUAD_FREELANCE;
    }
    return squad->objective && squad->objective->owner == squad->team ? TAI_SQUAD_DEFEND
                                                                      : TAI_SQUAD_ATTACK;
}

const char *tai_squad_order_name(tai_squad_order order)
{
    static const char *const names[] = {"attack", "defend", "freelance", "human"};
    return (size_t)order < sizeof names / sizeof *names ? names[order] : "unknown";
}

void tai_squad_add(tai_squad *squad, tai_member *member)
{
    member->squad = squad;
    member->next = squad->members;
    squad->members = member;
    squad->size++;
    tai_member_rethink(member);
}

void tai_squad_remove(tai_squad *squad, tai_member *member)
{
    tai_member **link = &squad->members;
    while (*link != member) {
        link = &(*link)->next;
    }
    *link = member->next;
    squad->size--;
    member->squad = NULL;
    member->next = NULL;
    if (squad->leader == member->bot.self.body && squad->members) {
        squad->leader = squad->members->bot.self.body;
    }
}

void tai_squad_set_objective(tai_squad *squad, tai_objective *objective)
{
    if (squad->objective != objective) {
        if (squad->objective && squad->objective->defenders == squad) {
            squad->objective->defenders = NULL;
        }
        squad->objective = objective;
        squad->mission = (tai_mission){0};
        for (tai_member *member = squad->members; member; member = member->next) {
            tai_member_rethink(member);
        }
    }
    if (objective && objective->owner == squad->team && !objective->defenders) {
        objective->defenders = squad;
    }
}

/* Slots are taken in turn, so that none runs out of ids long before the rest. */
tai_squad *tai_squad_found(tai_squad_pool *pool, tai_side *side, const tai_player *leader)
{
    do {
        pool->newest = (pool->newest + 1) % pool->size;
    } while (pool->slots[pool->newest].side);
    tai_squad *squad = &pool->slots[pool->newest];
    *squad =
        (tai_squad){.id = {tai_id_after(tai_id_mask_for(pool->size), squad->id.bits, pool->newest)},
                    .side = side,
                    .field = side->field,
                    .team = side->team,
                    .next = side->squads,
                    .leader = leader};
    side->squads = squad;
    return squad;
}

const tai_squad *tai_squad_find(const tai_squad_pool *pool, tai_squad_id id)
{
    const int slot = tai_id_slot(tai_id_mask_for(pool->size), id.bits);
    const tai_squad *squad = slot >= 0 && slot < pool->size ? &pool->slots[slot] : NULL;
    return squad && squad->side && squad->id.bits == id.bits ? squad : NULL;
}

void tai_squad_disband(tai_squad *squad)
{
    tai_squad **link = &squad->side->squads;
    while (*link != squad) {
        link = &(*link)->next;
    }
    *link = squad->next;
    tai_squad_set_objective(squad, NULL);
    *squad = (tai_squad){.id = squad->id};
}

/* Shared enemies */

enum {
    CONTACT_MS = 7000,
    GUARD_CONTACT_MS = 4000,
    TARGETED_CONTACT_MS = 5000,
    TARGET_UNSEEN_MS = 2000,
    LISTEN_MS = 500,
    TRADE_MS = 4000
};

enum { MOST_ASKED = 12 }; /* of a large guard, about an enemy */

static const float LISTENING_RANGE = 1500.0F; /* rule units */

static const float QUARRY_THREAT = 1.5F; /* added for the enemy that it was told to hunt */

/* An unseen enemy is as far off as its distance and these make it, in seconds of running. */
static const float DOUBT_PER_S = 1.7F; /* since it was sensed, */
static const float STALE_S = 4.0F;     /* up to this long */
static const float TURNING_AWAY_S = 1.0F;
static const float IMMINENCE_S = 10.0F; /* that take 1 from its threat */

/* What each adds to an enemy's threat, for a bot that focuses its fire. */
static const float FOCUS_ON_WOUNDED = 0.8F; /* at no health */
static const float FOCUS_WITH_MATES = 0.3F;
static const float FOCUS_ON_KILLER = 0.3F;

/* Has a member that targets the enemy sensed it since `time`? `except` may be NULL. */
static bool targeted_since(const tai_squad *squad, const tai_member *except, tai_player_id enemy,
                           tai_time time)
{
    int asked = 0;
    for (const tai_member *member = squad->members; member && asked++ < MOST_ASKED;
         member = member->next) {
        if (member != except && member->bot.combat.target.id.bits == enemy.bits &&
            member->bot.combat.target.sensed_at >= time) {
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
        const tai_player_id listed = squad->enemies[i].enemy;
        const tai_score_line line = tai_scoreboard(squad->side->knowledge, listed);
        if (!line.present ||
            (!line.carrying && !targeted_since(squad, NULL, listed, TAI_LONG_AGO))) {
            vacant = &squad->enemies[i];
        }
    }
    return vacant;
}

static void note_contact(tai_squad *squad, tai_player_id enemy, tai_vec3 position, tai_time at)
{
    tai_contact *contact = slot_for(squad, enemy);
    if (contact && contact->enemy.bits != enemy.bits) {
        *contact = (tai_contact){enemy, position, at, TAI_LONG_AGO};
    } else if (contact && at >= contact->sensed_at) {
        contact->position = position;
        contact->sensed_at = at;
    }
}

static void share(const tai_member *member)
{
    const tai_senses *senses = &member->bot.senses;
    for (const tai_sensation *sensed = senses->enemies; sensed < senses->enemies + senses->count;
         sensed++) {
        note_contact(member->squad, sensed->enemy, sensed->position, member->bot.self.scene->now);
    }
}

static bool is_near_a_member(const tai_squad *squad, tai_vec3 position)
{
    const float range = tai_rule_length(&squad->field->scene, LISTENING_RANGE);
    const tai_member *member = squad->members;
    while (member && !(member->bot.self.body->alive &&
                       tai_within(member->bot.self.body->position, position, range))) {
        member = member->next;
    }
    return member != NULL;
}

void tai_squad_listen(tai_squad *squad)
{
    const tai_time now = squad->field->scene.now;
    if (now < squad->listen_at ||
        !tai_agent_uses(&squad->members->bot.self, TAI_TECHNIQUE_SHARING)) {
        return;
    }
    squad->listen_at = now + LISTEN_MS;
    int room = 0;
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        room += squad->enemies[i].enemy.bits == 0 || now - squad->enemies[i].sensed_at > LISTEN_MS;
    }
    const tai_knowledge *knowledge = squad->members->bot.self.knowledge;
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         room > 0 && (report = tai_knowledge_next_report(knowledge, report, &certainty)) != NULL;) {
        if (now - report->at <= LISTEN_MS && is_near_a_member(squad, report->place.position)) {
            note_contact(squad, report->enemy, report->place.position, report->at);
            room--;
        }
    }
}

static bool is_lost(const tai_member *member, const tai_contact *contact)
{
    const tai_score_line enemy = tai_scoreboard(member->bot.self.knowledge, contact->enemy);
    if (!enemy.alive || !enemy.is_enemy) {
        return true;
    }
    const tai_time now = member->bot.self.scene->now;
    const bool guarding = member->holding || tai_squad_order_of(member->squad) == TAI_SQUAD_DEFEND;
    return !enemy.carrying &&
           now - contact->sensed_at > (guarding ? GUARD_CONTACT_MS : CONTACT_MS) &&
           !targeted_since(member->squad, member, contact->enemy, now - TARGETED_CONTACT_MS);
}

static float cost_of_switching(const tai_bot *bot, float distance, bool visible)
{
    const tai_target *target = &bot->combat.target;
    float change = -0.2F;
    if (!visible) {
        change -= 5.0F;
    } else if (bot->self.scene->now - target->seen_at > TARGET_UNSEEN_MS) {
        change += 1.0F;
    }
    if (distance > 0.7F * tai_distance(bot->self.body->position, target->position)) {
        change -= 0.25F;
    }
    return change;
}

/* NULL unless the bot saw that enemy at its last look. */
static const tai_sensation *sight_of(const tai_bot *bot, tai_player_id enemy)
{
    const tai_sensation *sensed = tai_senses_find(&bot->senses, enemy);
    return sensed && sensed->seen ? sensed : NULL;
}

/* An enemy who dies sooner stops shooting sooner. So the group takes the one that is hurt, that a
 * squadmate is shooting at, or that has just killed one. */
static float focus_on(const tai_member *member, const tai_contact *contact,
                      const tai_sensation *seen)
{
    const tai_scene *scene = member->bot.self.scene;
    const bool joined = targeted_since(member->squad, member, contact->enemy,
                                       scene->now - 2 * (tai_time)TAI_THINK_MS);
    return FOCUS_ON_WOUNDED * tai_max(1.0F - seen->health / scene->full_health, 0.0F) +
           (joined ? FOCUS_WITH_MATES : 0.0F) +
           (scene->now - contact->killed_at < TRADE_MS ? FOCUS_ON_KILLER : 0.0F);
}

/* Where whoever stands ready wins, the unseen enemy to face is the one who will show next: the
 * nearest, of those sensed lately. It is below 0, so that any who is seen comes first. */
static float imminence(const tai_bot *bot, const tai_contact *contact, float distance)
{
    const tai_scene *scene = bot->self.scene;
    const float age_s = tai_min(tai_seconds(scene->now - contact->sensed_at), STALE_S);
    const bool is_target = bot->combat.target.id.bits == contact->enemy.bits;
    const float away_s =
        distance / scene->run_speed + DOUBT_PER_S * age_s + (is_target ? 0.0F : TURNING_AWAY_S);
    return -away_s / IMMINENCE_S;
}

float tai_squad_threat(const tai_member *member, const tai_contact *contact)
{
    const tai_bot *bot = &member->bot;
    const tai_tactics *tactics = member->squad->field->tactics;
    const tai_sensation *seen = sight_of(bot, contact->enemy);
    const float distance = tai_distance(bot->self.body->position, contact->position);

    const float wanted = member->errand.enemy.bits == contact->enemy.bits ? QUARRY_THREAT : 0.0F;
    if (!seen && bot->self.scene->gunplay) {
        return imminence(bot, contact, distance) + wanted;
    }
    float threat = 0.0F;
    if (seen && tai_agent_uses(&bot->self, TAI_TECHNIQUE_FOCUS)) {
        threat = 1.0F + focus_on(member, contact, seen);
    } else if (seen) {
        threat = 1.0F + tai_clamp(tai_combat_relative_strength(&bot->combat, seen), 0.0F, 1.0F);
    }
    for (int ring = 1; ring <= 4; ring++) {
        threat += distance < tai_rule_length(bot->self.scene, 500.0F * (float)ring) ? 0.2F : 0.0F;
    }
    threat += wanted;
    threat += tai_scoreboard(bot->self.knowledge, contact->enemy).is_human ? 0.25F : 0.0F;
    if (tai_combat_has_target(&bot->combat) && bot->combat.target.id.bits != contact->enemy.bits) {
        threat += cost_of_switching(bot, distance, seen != NULL);
    }
    return threat + (tactics->threat ? tactics->threat(member, contact->enemy, seen) : 0.0F);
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
        const bool current = contact->enemy.bits == bot->combat.target.id.bits;
        if (current && tai_scoreboard(bot->self.knowledge, contact->enemy).carrying &&
            sight_of(bot, contact->enemy)) {
            return contact;
        }
        const float threat = tai_squad_threat(member, contact);
        if (current ? threat >= best_threat : threat > best_threat) {
            best = contact;
            best_threat = threat;
        }
    }
    return best;
}

static void forget_enemy(tai_squad *squad, tai_player_id enemy)
{
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        if (squad->enemies[i].enemy.bits == enemy.bits) {
            squad->enemies[i] = (tai_contact){0};
        }
    }
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member->bot.combat.target.id.bits == enemy.bits) {
            tai_combat_drop_target(&member->bot.combat);
        }
    }
}

void tai_squad_forget_enemies(tai_squad *squad)
{
    memset(squad->enemies, 0, sizeof squad->enemies);
}

void tai_squad_share_enemies(tai_member *member)
{
    tai_bot *bot = &member->bot;
    tai_squad *squad = member->squad;
    share(member);
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        const tai_contact *contact = &squad->enemies[i];
        if (contact->enemy.bits != 0 && is_lost(member, contact)) {
            forget_enemy(squad, contact->enemy);
        }
    }
    const tai_contact *chosen = most_threatening(member);
    if (chosen) {
        tai_combat_set_target(&bot->combat, chosen->enemy, chosen->position, chosen->sensed_at);
    } else {
        tai_combat_drop_target(&bot->combat);
    }
}

static void note_death(tai_squad *squad, const tai_member *fallen, tai_player_id killer)
{
    for (int i = 0; i < TAI_ENEMY_SLOTS; i++) {
        if (squad->enemies[i].enemy.bits == killer.bits) {
            squad->enemies[i].killed_at = squad->field->scene.now;
        }
    }
    const tai_scene *scene = &squad->field->scene;
    const tai_node_index next = tai_movement_next_node(&fallen->bot.move);
    tai_danger *danger =
        next != TAI_NO_NODE ? tai_knowledge_danger(fallen->bot.self.knowledge) : NULL;
    if (danger) {
        tai_danger_raise(&danger[scene->graph->grid.of_node[next]], DEATH_COST_S, scene->now);
    }
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member != fallen && tai_player_in_play(member->bot.self.body) &&
            tai_senses_can_see(&member->bot.senses, fallen->bot.self.body->position)) {
            tai_member_remark(member, TAI_REMARK_MAN_DOWN);
        }
    }
}

void tai_squad_notify_killed(tai_squad *squad, tai_player_id victim, tai_player_id killer)
{
    forget_enemy(squad, victim);
    for (tai_member *member = squad->members; member; member = member->next) {
        if (member->bot.self.body->id.bits == victim.bits) {
            note_death(squad, member, killer);
        }
        if (member->errand.kind == TAI_ERRAND_HUNT && member->errand.enemy.bits == victim.bits) {
            member->errand.until = squad->field->scene.now;
        }
    }
}

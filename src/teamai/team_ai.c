#include "teamai/team_ai.h"

#include "base/chance.h"
#include "base/hash.h"
#include "modes/doctrines.h"
#include "squad/angles.h"
#include "squad/attack.h"
#include "squad/duties.h"
#include "squad/errand.h"
#include "squad/execute.h"
#include "squad/guard.h"
#include "squad/sweep.h"

enum { REACTION_GAP_MS = 500, MOST_SETBACKS = 2, LEAST_SQUAD_CAP = 2, SWAP_MS = 10000 };

static void end_order(tai_recruit *recruit);
static void end_errand(tai_team_ai *ai, tai_recruit *recruit);

bool tai_team_ai_init(tai_team_ai *ai, tai_game *game, const struct tai_truth *truth, tai_team team,
                      int max_players)
{
    *ai = (tai_team_ai){.game = game,
                        .team = team,
                        .random = {tai_random_bits(&game->random)},
                        .side = {.field = &game->field,
                                 .knowledge = &ai->knowledge,
                                 .beliefs = &ai->beliefs,
                                 .team = team}};
    return tai_knowledge_init(&ai->knowledge, truth, &game->field.scene, team,
                              &game->field.allocator) &&
           tai_beliefs_init(&ai->beliefs, &ai->knowledge, max_players, &game->field.allocator);
}

void tai_team_ai_release(tai_team_ai *ai, const tai_allocator *allocator)
{
    tai_beliefs_release(&ai->beliefs, allocator);
    tai_knowledge_release(&ai->knowledge, allocator);
}

/* It depends on the mode, the team's size and the roster. */
static void adopt_doctrine(tai_team_ai *ai)
{
    const tai_mode *mode = ai->game->mode;
    const tai_doctrine *own = &ai->settings.doctrine;
    ai->doctrine =
        tai_doctrine_for(mode->like ? mode->like : mode->name, ai->bot_count + ai->human_count);
#define OVERRIDE(name, least, most)                                                                \
    ai->doctrine.name = isnan(own->name) ? ai->doctrine.name : own->name;
    TAI_DOCTRINE_LIST(OVERRIDE)
#undef OVERRIDE
}

void tai_team_ai_configure(tai_team_ai *ai, const tai_team_settings *settings,
                           const tai_strategy *strategy)
{
    ai->settings = *settings;
    ai->strategy = strategy;
    ai->comparison[0] = '\0';
    if (!strategy->drafts) {
#define FORGO(name, word) tai_techniques_add(&ai->settings.disabled, name);
        TAI_COMMAND_LIST(FORGO)
#undef FORGO
    }
    adopt_doctrine(ai);
    ai->side.doctrine = tai_team_ai_uses(ai, TAI_TECHNIQUE_PLANS) ? &ai->doctrine : NULL;
    ai->reassess_at = ai->game->field.scene.now + settings->reassess_ms;
}

static void reassess_if_due(tai_team_ai *ai, tai_time now)
{
    const bool timer = now >= ai->reassess_at;
    if (timer) {
        ai->reassess_at =
            now + ai->settings.reassess_ms - (now - ai->reassess_at) % ai->settings.reassess_ms;
    }
    if (timer ||
        (ai->has_news && now >= ai->react_at && tai_team_ai_uses(ai, TAI_TECHNIQUE_EVENTS))) {
        ai->strategy->reassess(ai);
        ai->react_at = now + REACTION_GAP_MS;
        ai->has_news = false;
    }
}

/* NULL for a squad that freelances beside objectives, or whose objective is on the move in a mode
 * that has no plan for that. */
static const tai_plan *built_in_plan_for(const tai_squad *squad)
{
    const tai_objective *objective = squad->objective;
    const tai_tactics *tactics = squad->field->tactics;
    const tai_plan *own =
        tactics->plan_for && objective && !squad->freelancer ? tactics->plan_for(squad) : NULL;
    if (own || !objective) {
        return own || !squad->freelancer ? own : &tai_plan_sweep;
    }
    if (squad->freelancer || objective->player.bits != 0 ||
        (objective->kind == TAI_OBJECTIVE_CARRY && objective->state != TAI_AT_HOME)) {
        return NULL;
    }
    const bool guards = objective->owner == squad->team || objective->disabled;
    if (squad->field->scene.gunplay && tactics->baseless) {
        return guards ? &tai_plan_angles : &tai_plan_execute;
    }
    return guards ? &tai_plan_guard : &tai_plan_attack;
}

static const tai_plan *plan_for(const tai_team_ai *ai, const tai_squad *squad)
{
    if (!ai->side.doctrine || tai_squad_led_by_human(squad)) {
        return NULL;
    }
    for (int i = 0; i < ai->game->added_plan_count; i++) {
        if (ai->game->added_plans[i]->suits(ai->game->added_plans[i], squad)) {
            return ai->game->added_plans[i];
        }
    }
    const tai_plan *plan = built_in_plan_for(squad);
    return plan && tai_team_ai_uses(ai, plan->technique) ? plan : NULL;
}

/* An attack that ends because its objective has moved or changed hands has succeeded. */
static void step_squad(tai_team_ai *ai, tai_squad *squad)
{
    const tai_plan *plan = plan_for(ai, squad);
    if (squad->mission.plan == &tai_plan_attack && plan != &tai_plan_attack) {
        squad->mission.outcome = TAI_MISSION_WON;
    }
    tai_plan_follow(squad, plan);
    if (squad->mission.outcome != TAI_MISSION_OPEN) {
        int *setbacks = &squad->objective->notes[ai->team].setbacks;
        *setbacks =
            squad->mission.outcome == TAI_MISSION_WON ? 0 : *setbacks + (*setbacks < MOST_SETBACKS);
        squad->mission.outcome = TAI_MISSION_OPEN;
        ai->has_news = true;
    }
}

void tai_team_ai_step(tai_team_ai *ai, tai_time elapsed_ms)
{
    tai_knowledge_age(&ai->knowledge);
    tai_beliefs_update(&ai->beliefs);
    if (ai->in_the_dark && !tai_battlefield_secret(&ai->game->field, ai->team)) {
        tai_team_ai_retarget(ai);
    }
    if (!ai->in_the_dark) {
        reassess_if_due(ai, ai->game->field.scene.now);
    }
    for (tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        tai_squad_listen(squad);
        step_squad(ai, squad);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.errand.kind != TAI_ERRAND_NONE &&
            tai_errand_is_over(&recruit->member)) {
            end_errand(ai, recruit);
        }
        /* A loner's own. Those of a team have had their turn. */
        tai_knowledge_age(recruit->member.bot.self.knowledge);
        tai_beliefs_update(recruit->member.bot.self.beliefs);
        tai_duties_step(&recruit->member, elapsed_ms);
    }
}

void tai_team_ai_hear_news(tai_team_ai *ai)
{
    ai->has_news = true;
}

void tai_team_ai_notify_killed(tai_team_ai *ai, tai_player_id victim, tai_player_id killer)
{
    ai->has_news = true;
    for (tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        tai_squad_notify_killed(squad, victim, killer);
    }
}

/* A squad that was attacking it becomes its defenders. */
void tai_team_ai_gain_objective(tai_team_ai *ai)
{
    for (tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        tai_squad_set_objective(squad, squad->objective);
    }
}

void tai_team_ai_begin_round(tai_team_ai *ai)
{
    const int64_t lead = tai_team_ai_lead(ai);
    tai_playbook_end_round(&ai->side.playbook, lead > ai->lead);
    ai->lost_round = lead == ai->lead - 1;
    ai->lead = lead;
    ai->told_to_save = false;
    ai->comparison[0] = '\0';
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->basket = (tai_basket){0};
    }
    ai->side.picked_objective = NULL;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        ai->game->field.objectives[i].notes[ai->team].whim = 0.0F;
    }
    for (tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        tai_squad_forget_enemies(squad);
    }
}

void tai_team_ai_begin_map(tai_team_ai *ai)
{
    ai->side.focus = NULL;
    ai->comparison[0] = '\0';
    ai->side.playbook = (tai_playbook){0};
    ai->lead = 0;
    ai->lost_round = false;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.errand.kind != TAI_ERRAND_NONE || ai->game->mode->teamless) {
            end_order(recruit);
        }
        recruit->shelved.until = 0;
        recruit->member.holding = false;
        recruit->member.named_objective = NULL;
        recruit->order.objective = NULL;
    }
}

void tai_team_ai_begin_graph(tai_team_ai *ai)
{
    tai_knowledge_forget_regions(&ai->knowledge);
    for (tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        squad->mission = (tai_mission){0};
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->member.route.routes.count = 0;
        tai_knowledge_forget_regions(recruit->member.bot.self.knowledge);
    }
}

void tai_team_ai_reset_bots(tai_team_ai *ai)
{
    tai_knowledge_forget(&ai->knowledge);
    tai_beliefs_forget(&ai->beliefs);
    ai->has_news = true;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (ai->game->mode->teamless) {
            tai_knowledge_forget(recruit->member.bot.self.knowledge);
            tai_beliefs_forget(recruit->member.bot.self.beliefs);
        }
        tai_member_rethink(&recruit->member);
        tai_bot_reset(&recruit->member.bot);
        recruit->member.spawn = recruit->member.bot.self.place;
    }
}

tai_recruit *tai_team_ai_recruit_of(const tai_team_ai *ai, const tai_player *player)
{
    tai_recruit *recruit = ai->recruits;
    while (recruit && tai_recruit_body(recruit) != player) {
        recruit = recruit->next;
    }
    return recruit;
}

/* The ways into a squad. Each moves a member from its present squad, if it has one. */

static tai_squad *squad_led_by(const tai_team_ai *ai, const tai_player *leader)
{
    tai_squad *squad = ai->side.squads;
    while (squad && squad->leader != leader) {
        squad = squad->next;
    }
    return squad;
}

static void take_out(tai_team_ai *ai, tai_member *member)
{
    tai_squad *squad = member->squad;
    ai->has_news = true;
    if (!squad) {
        return;
    }
    tai_squad_remove(squad, member);
    if (squad->size == 0) {
        ai->attack_squad = ai->attack_squad == squad ? NULL : ai->attack_squad;
        ai->freelance_squad = ai->freelance_squad == squad ? NULL : ai->freelance_squad;
        tai_squad_disband(squad);
    }
}

/* The pool has a slot per player, and the founder leaves its old squad first, so one is free. */
static tai_squad *found(tai_team_ai *ai, tai_member *founder, const tai_player *leader,
                        tai_objective *objective)
{
    take_out(ai, founder);
    tai_squad *squad = tai_squad_found(&ai->game->squads, &ai->side, leader);
    /* A commander that drafts sends squads after thieves and intruders itself. */
    squad->single_minded = tai_team_ai_uses(ai, TAI_TECHNIQUE_DRAFT);
    tai_squad_add(squad, founder);
    tai_squad_set_objective(squad, objective);
    return squad;
}

/* A loner gets a squad of its own with the same work, since squadmates share what they sense. */
static void join(tai_team_ai *ai, tai_member *member, tai_squad *squad)
{
    if (member->squad == squad) {
        return;
    }
    if (ai->game->mode->teamless) {
        tai_squad *own =
            found(ai, member, tai_squad_led_by_human(squad) ? squad->leader : member->bot.self.body,
                  squad->objective);
        own->freelancer = squad->freelancer;
        own->single_minded = squad->single_minded;
    } else {
        take_out(ai, member);
        tai_squad_add(squad, member);
    }
}

static bool has_room(const tai_team_ai *ai, const tai_squad *squad, const tai_member *member)
{
    const int share = (int)(ai->doctrine.squad_share * (float)ai->bot_count + 0.99F);
    const int own_cap = share < LEAST_SQUAD_CAP ? LEAST_SQUAD_CAP : share;
    const int drafted_cap = own_cap < TAI_MOST_IN_A_SQUAD ? own_cap : TAI_MOST_IN_A_SQUAD;
    const int cap = ai->strategy->drafts ? drafted_cap : ai->game->mode->squad_cap;
    return squad && (member->squad == squad || squad->size < cap);
}

/* Joins the newest attack squad, or leads a new one if that is full. */
static void put_on_offence(tai_team_ai *ai, tai_member *member)
{
    if (has_room(ai, ai->attack_squad, member)) {
        join(ai, member, ai->attack_squad);
    } else {
        ai->attack_squad = found(ai, member, member->bot.self.body, tai_team_ai_to_attack(ai));
    }
}

void tai_team_ai_put_on_freelance(tai_team_ai *ai, tai_member *member)
{
    if (has_room(ai, ai->freelance_squad, member)) {
        join(ai, member, ai->freelance_squad);
    } else {
        ai->freelance_squad = found(ai, member, member->bot.self.body, tai_team_ai_to_attack(ai));
        ai->freelance_squad->freelancer = true;
        ai->freelance_squad->single_minded = false;
    }
}

/* Joins or founds the least defended objective's squad. False, with no change, if there is none. */
static bool put_on_defence(tai_team_ai *ai, tai_member *member)
{
    tai_objective *objective = tai_team_ai_least_defended(ai);
    if (objective && objective->owner != ai->team) {
        tai_team_ai_put_on_objective(ai, member, objective);
    } else if (objective && objective->defenders) {
        join(ai, member, objective->defenders);
    } else if (objective) {
        found(ai, member, member->bot.self.body, objective);
    }
    return objective != NULL;
}

void tai_team_ai_put_on_objective(tai_team_ai *ai, tai_member *member, tai_objective *objective)
{
    const bool ours = objective->owner == ai->team;
    tai_squad *squad = ai->side.squads;
    while (squad && (squad->objective != objective || squad->freelancer ||
                     !(ours || has_room(ai, squad, member)))) {
        squad = squad->next;
    }
    if (squad) {
        join(ai, member, squad);
    } else {
        squad = found(ai, member, member->bot.self.body, objective);
    }
    if (ours) {
        objective->defenders = squad;
    }
}

static void put_under(tai_team_ai *ai, tai_member *member, const tai_player *human)
{
    tai_squad *squad = squad_led_by(ai, human);
    if (squad) {
        join(ai, member, squad);
    } else {
        found(ai, member, human, NULL);
    }
}

/* Moves every member of `squad` into `into`, whatever its size. That disbands `squad`. */
static void merge(tai_team_ai *ai, tai_squad *squad, tai_squad *into)
{
    for (int left = squad->size; left > 0; left--) {
        join(ai, squad->members, into);
    }
}

void tai_team_ai_send_squad(tai_team_ai *ai, tai_squad *squad, tai_objective *objective)
{
    tai_squad *other = ai->side.squads;
    while (other && (other->objective != objective || other->freelancer)) {
        other = other->next;
    }
    if (!other) {
        tai_squad_set_objective(squad, objective);
    }
}

int tai_team_ai_heads_on(const tai_team_ai *ai, const tai_objective *objective)
{
    int heads = 0;
    for (const tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        heads += squad->objective == objective && !squad->freelancer ? squad->size : 0;
    }
    return heads;
}

uint64_t tai_team_ai_situation(const tai_team_ai *ai)
{
    const int64_t lead = tai_team_ai_lead(ai);
    uint64_t digest = tai_hash_add(TAI_HASH_START, &lead, sizeof lead);
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        const tai_objective *objective = &ai->game->field.objectives[i];
        const int state[] = {objective->owner, (int)objective->state, objective->disabled};
        digest = tai_hash_add(digest, state, sizeof state);
    }
    return digest;
}

void tai_team_ai_reason(const tai_team_ai *ai, const tai_recruit *recruit, char text[TAI_TEXT_SIZE])
{
    const tai_battlefield *field = &ai->game->field;
    const bool outdated =
        recruit->why_held_in != 0 && recruit->why_held_in != tai_team_ai_situation(ai);
    text[0] = '\0';
    /* No strategy moves a carrier, so none gives it a new reason. */
    for (int i = 0; recruit->why_held_in != 0 && i < field->objective_count; i++) {
        if (field->objectives[i].carrier.bits == tai_recruit_body(recruit)->id.bits &&
            !ai->game->mode->by_side) {
            tai_text_append(text, TAI_TEXT_SIZE, "it has the %s", field->objectives[i].name);
            return;
        }
    }
    tai_text_append(text, TAI_TEXT_SIZE, "%s%s", outdated ? "earlier: " : "", recruit->why);
}

int64_t tai_team_ai_lead(const tai_team_ai *ai)
{
    const tai_game *game = ai->game;
    int64_t best_rival = INT64_MIN;
    for (int team = 0; team < game->team_count; team++) {
        if (team != ai->team && game->match.score[team] > best_rival) {
            best_rival = game->match.score[team];
        }
    }
    return game->match.score[ai->team] - best_rival;
}

/* Choosing objectives */

static const float EQUAL_DISPLACES_CHANCE = 0.3F;

static int defender_count(const tai_objective *objective)
{
    return objective->defenders ? objective->defenders->size : 0;
}

tai_objective *tai_team_ai_least_defended(const tai_team_ai *ai)
{
    if (ai->game->mode->to_defend) {
        return ai->game->mode->to_defend(&ai->side);
    }
    const tai_battlefield *field = &ai->game->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->owner != ai->team || objective->disabled) {
            continue;
        }
        if (!best || objective->priority > best->priority ||
            (objective->priority == best->priority &&
             defender_count(objective) < defender_count(best))) {
            best = objective;
        }
    }
    return best;
}

tai_objective *tai_team_ai_to_attack(tai_team_ai *ai)
{
    if (ai->game->mode->to_attack) {
        return ai->game->mode->to_attack(&ai->side);
    }
    if (ai->side.picked_objective && !ai->side.picked_objective->disabled) {
        return ai->side.picked_objective;
    }
    const tai_battlefield *field = &ai->game->field;
    tai_objective *best = NULL;
    for (int i = 0; i < field->objective_count; i++) {
        tai_objective *objective = &field->objectives[i];
        if (objective->owner == ai->team || objective->disabled) {
            continue;
        }
        if (!best || objective->priority > best->priority ||
            (objective->priority == best->priority &&
             tai_chance(&ai->random, EQUAL_DISPLACES_CHANCE))) {
            best = objective;
        }
    }
    ai->side.picked_objective = best;
    return best;
}

/* The squad may merge into another, and so be disbanded. */
static void choose_objective_for(tai_team_ai *ai, tai_squad *squad)
{
    const bool attacks = squad->freelancer || tai_squad_order_of(squad) == TAI_SQUAD_ATTACK;
    tai_objective *objective = attacks ? tai_team_ai_to_attack(ai) : NULL;
    if (!objective) {
        objective = tai_team_ai_least_defended(ai);
        if (objective && objective->defenders && objective->defenders != squad) {
            merge(ai, squad, objective->defenders);
            return;
        }
    }
    tai_squad_set_objective(squad, objective ? objective : tai_team_ai_to_attack(ai));
}

/* Roles and orders */

/* The leader of the first human squad, or else the first human on the team; or NULL. */
static const tai_player *human_to_follow(const tai_team_ai *ai)
{
    for (const tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        if (tai_squad_led_by_human(squad) && squad->leader->present) {
            return squad->leader;
        }
    }
    const tai_player *mate = NULL;
    do {
        mate = tai_next_teammate(&ai->knowledge, mate);
    } while (mate && !mate->is_human);
    return mate;
}

/* Defend with nothing to defend, and follow with no human, become attack. */
static void place(tai_team_ai *ai, tai_member *member, tai_role role, const tai_player *human)
{
    if (role == TAI_ROLE_FREELANCE) {
        tai_team_ai_put_on_freelance(ai, member);
    } else if (role == TAI_ROLE_FOLLOW && human) {
        put_under(ai, member, human);
    } else if (role != TAI_ROLE_DEFEND || !put_on_defence(ai, member)) {
        put_on_offence(ai, member);
    }
}

static void place_by_role(tai_team_ai *ai, tai_recruit *recruit, const tai_player *human)
{
    static const char *const words[] = {[TAI_ROLE_ATTACK] = "attack",
                                        [TAI_ROLE_DEFEND] = "defend",
                                        [TAI_ROLE_FREELANCE] = "freelance",
                                        [TAI_ROLE_FOLLOW] = "follow"};
    recruit->draft.posted_at = TAI_LONG_AGO;
    if (ai->game->mode->by_side && !(recruit->role == TAI_ROLE_FOLLOW && human)) {
        place(ai, &recruit->member, TAI_ROLE_DEFEND, NULL);
        TAI_EXPLAIN(recruit, "it is our turn to %s",
                    tai_squad_order_name(tai_squad_order_of(recruit->member.squad)));
        return;
    }
    place(ai, &recruit->member, recruit->role, human);
    if (ai->game->mode->teamless) {
        TAI_EXPLAIN(recruit, "%s", "each plays for itself");
        return;
    }
    const bool fell_back = recruit->role != TAI_ROLE_ATTACK && !recruit->member.squad->freelancer &&
                           tai_squad_order_of(recruit->member.squad) == TAI_SQUAD_ATTACK &&
                           !(recruit->role == TAI_ROLE_DEFEND && tai_team_ai_least_defended(ai));
    const char *hindrance =
        recruit->role == TAI_ROLE_FOLLOW ? ", but no human is here" : ", but nothing needs it";
    TAI_EXPLAIN(recruit, "the %s says %s%s",
                recruit->profile.role != TAI_ROLE_ANY ? "roster" : "order list",
                words[recruit->role], fell_back ? hindrance : "");
}

static tai_role next_role(tai_team_ai *ai, const tai_recruit *recruit)
{
    if (ai->game->mode->teamless) {
        return TAI_ROLE_FREELANCE;
    }
    if (recruit->profile.role != TAI_ROLE_ANY) {
        return recruit->profile.role;
    }
    const bool own_list = ai->settings.order_count > 0;
    const int count = own_list ? ai->settings.order_count : TAI_MODE_ORDERS;
    const int entry = ai->order_offset % count;
    ai->order_offset = entry + 1;
    if (!own_list && entry == 0 && !human_to_follow(ai) && ai->game->mode->first_goes_freelance) {
        return TAI_ROLE_FREELANCE;
    }
    return own_list ? ai->settings.orders[entry] : ai->game->mode->orders[entry];
}

static void end_order(tai_recruit *recruit)
{
    recruit->order = (tai_standing_order){0};
    recruit->draft.posted_at = TAI_LONG_AGO;
    recruit->member.holding = false;
    recruit->member.named_leader = NULL;
    recruit->member.errand = (tai_errand){0};
    recruit->member.route.routes.count = 0;
    recruit->kept_with = NULL;
    recruit->member.named_objective = NULL;
    recruit->member.bot.combat.aggression_bonus = 0.0F;
}

static void end_errand(tai_team_ai *ai, tai_recruit *recruit)
{
    if (recruit->order.resumes) {
        recruit->order.resumes = false;
        recruit->member.errand = (tai_errand){0};
    } else {
        end_order(recruit);
        place_by_role(ai, recruit, human_to_follow(ai));
    }
}

void tai_team_ai_enlist(tai_team_ai *ai, tai_recruit *recruit)
{
    tai_recruit **link = &ai->recruits;
    while (*link) {
        link = &(*link)->next;
    }
    *link = recruit;
    ai->bot_count++;
    adopt_doctrine(ai);
    recruit->role = next_role(ai, recruit);
    place_by_role(ai, recruit, human_to_follow(ai));
}

void tai_team_ai_discharge(tai_team_ai *ai, tai_recruit *recruit)
{
    tai_recruit **link = &ai->recruits;
    while (*link != recruit) {
        link = &(*link)->next;
    }
    *link = recruit->next;
    recruit->next = NULL;
    ai->bot_count--;
    adopt_doctrine(ai);
    end_order(recruit);
    take_out(ai, &recruit->member);
}

/* A named objective lapses when it leaves play or changes hands, unless it is one to hold.
 * One that is a player only waits for that player's next life. */
static tai_objective *named_objective(const tai_team_ai *ai, tai_recruit *recruit)
{
    tai_standing_order *order = &recruit->order;
    if (order->objective && order->objective->id.bits != order->objective_id.bits) {
        order->objective = NULL;
        recruit->member.named_objective = NULL;
    }
    const tai_objective *named = order->objective;
    if (named && named->disabled && tai_scoreboard(&ai->knowledge, named->player).present) {
        return NULL;
    }
    /* Where the sides take turns at the same sites, "B" goes on meaning B. */
    if (named && ai->game->mode->by_side && named->kind == TAI_OBJECTIVE_USE && !named->disabled) {
        order->role = named->owner == ai->team ? TAI_ROLE_DEFEND : TAI_ROLE_ATTACK;
    }
    if (named && named->kind != TAI_OBJECTIVE_HOLD &&
        (named->disabled || (named->owner == ai->team) != (order->role == TAI_ROLE_DEFEND))) {
        order->objective = NULL;
    }
    return order->objective;
}

static void obey(tai_team_ai *ai, tai_recruit *recruit)
{
    tai_objective *objective = named_objective(ai, recruit);
    /* Not simply put on defence: those defenders can be freelancers, who leave with the score. */
    if (!objective && recruit->order.role == TAI_ROLE_DEFEND) {
        objective = tai_team_ai_least_defended(ai);
    }
    if (!objective && recruit->order.role == TAI_ROLE_ATTACK && ai->game->mode->by_side) {
        objective = tai_team_ai_least_defended(ai); /* the sides have changed since the order */
    }
    if (objective) {
        tai_team_ai_put_on_objective(ai, &recruit->member, objective);
    } else {
        place(ai, &recruit->member, recruit->order.role, recruit->order.giver);
    }
}

void tai_team_ai_command(tai_team_ai *ai, tai_recruit *recruit, const tai_command *command)
{
    tai_member *member = &recruit->member;
    if (command->role == TAI_ROLE_DEFEND && !tai_team_ai_least_defended(ai)) {
        return;
    }
    const bool is_aside =
        (command->errand.item.bits != 0 || command->errand.kind == TAI_ERRAND_HAND_OVER) &&
        recruit->order.giver == command->giver &&
        (member->errand.kind == TAI_ERRAND_NONE || recruit->order.resumes);
    member->errand = command->errand;
    recruit->order.resumes = is_aside;
    recruit->shelved.until = 0;
    if (is_aside) {
        return;
    }
    recruit->order = (tai_standing_order){
        command->giver, command->role, command->objective,
        command->objective ? command->objective->id : (tai_objective_id){0}, false};
    member->route = command->route;
    member->holding = command->hold;
    member->hold_spot = command->spot;
    member->named_leader = command->leader;
    member->named_objective = command->objective;
    member->hold_facing = tai_unit(command->giver->facing);
    member->bot.combat.aggression_bonus = command->role == TAI_ROLE_FOLLOW ? 1.0F : 0.0F;
    obey(ai, recruit);
    TAI_EXPLAIN(recruit, "%s gave the order", command->giver->name);
    tai_member_rethink(member);
}

void tai_team_ai_dismiss(tai_team_ai *ai, tai_recruit *recruit)
{
    end_order(recruit);
    place_by_role(ai, recruit, NULL);
    if (recruit->role == TAI_ROLE_FOLLOW) {
        TAI_EXPLAIN(recruit, "%s", "dismissed from following");
    }
}

void tai_team_ai_human_joined(tai_team_ai *ai, const tai_player *human)
{
    ai->human_count++;
    adopt_doctrine(ai);
    const tai_player *mate = NULL;
    do {
        mate = tai_next_teammate(&ai->knowledge, mate);
    } while (mate && (mate == human || !mate->is_human));
    if (mate || !human->is_human) {
        return;
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->role == TAI_ROLE_FOLLOW) {
            place_by_role(ai, recruit, human);
        }
    }
}

void tai_team_ai_human_left(tai_team_ai *ai, const tai_player *human)
{
    ai->human_count--;
    adopt_doctrine(ai);
    tai_squad *squad = squad_led_by(ai, human);
    if (squad) {
        squad->leader = squad->members->bot.self.body;
        tai_squad_set_objective(squad, tai_team_ai_to_attack(ai));
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const bool was_led = recruit->member.squad == squad;
        if (was_led) {
            TAI_EXPLAIN(recruit, "%s, who led the squad, has left", human->name);
        }
        const bool released = recruit->order.giver ? recruit->order.giver == human : was_led;
        const bool stays_on = was_led && recruit->profile.role == TAI_ROLE_ANY;
        if (released) {
            end_order(recruit);
        }
        if (released && !stays_on) {
            place_by_role(ai, recruit, human_to_follow(ai));
        }
    }
}

void tai_team_ai_leader_left(tai_team_ai *ai, const tai_player *leader)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.named_leader == leader) {
            tai_team_ai_dismiss(ai, recruit);
        }
    }
}

void tai_team_ai_shelve_orders(tai_team_ai *ai, const tai_player *player)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_standing_order *order = &recruit->order;
        const tai_member *member = &recruit->member;
        if (!order->giver || (order->giver != player && tai_recruit_body(recruit) != player)) {
            continue;
        }
        /* An errand that is about an enemy or an objective is out of date by then. */
        const bool timeless = member->errand.enemy.bits == 0 && !member->errand.objective;
        if (timeless || member->errand.kind == TAI_ERRAND_NONE) {
            recruit->shelved = (tai_shelved_order){{.giver = order->giver,
                                                    .role = order->role,
                                                    .hold = member->holding,
                                                    .spot = member->hold_spot,
                                                    .leader = member->named_leader,
                                                    .objective = order->objective,
                                                    .errand = member->errand},
                                                   order->giver->id,
                                                   ai->team,
                                                   ai->game->field.scene.now + SWAP_MS};
        }
    }
}

void tai_team_ai_resume_orders(tai_team_ai *ai)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_shelved_order shelved = recruit->shelved;
        const tai_player *leader = shelved.command.leader;
        if (ai->game->field.scene.now < shelved.until && shelved.team != ai->team &&
            tai_teammate(&ai->knowledge, shelved.giver) &&
            (!leader || (leader->present && leader->team == ai->team))) {
            tai_team_ai_command(ai, recruit, &shelved.command);
        }
    }
}

/* A new map makes a hold a follow, and nobody can follow someone outside the game. */
static bool follows_nobody(const tai_recruit *recruit)
{
    return recruit->order.giver && !recruit->order.giver->present &&
           recruit->order.role == TAI_ROLE_FOLLOW && !recruit->member.holding &&
           !recruit->member.named_leader;
}

void tai_team_ai_deal_roles(tai_team_ai *ai)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (follows_nobody(recruit)) {
            end_order(recruit);
        }
        take_out(ai, &recruit->member);
    }
    ai->order_offset = 0;
    ai->side.picked_objective = NULL;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->role = next_role(ai, recruit);
        if (recruit->order.giver) {
            obey(ai, recruit);
        } else {
            place_by_role(ai, recruit, human_to_follow(ai));
        }
    }
}

/* Returns to their orders the bots whose squads have just been given new objectives. */
static void uphold_orders(tai_team_ai *ai)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_squad *squad = recruit->member.squad;
        const tai_objective *named = named_objective(ai, recruit);
        if ((named && named != squad->objective) ||
            (recruit->order.role == TAI_ROLE_DEFEND && squad->freelancer)) {
            obey(ai, recruit);
        }
    }
}

/* Merging leaves one large squad, which must split again when several targets open. */
static void spread_defenders(tai_team_ai *ai)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_squad *squad = recruit->member.squad;
        tai_objective *weakest = tai_team_ai_least_defended(ai);
        if (weakest && !recruit->order.giver && tai_squad_order_of(squad) == TAI_SQUAD_DEFEND &&
            squad->objective != weakest &&
            squad->size > 1 + (weakest->defenders ? weakest->defenders->size : 0)) {
            tai_team_ai_put_on_objective(ai, &recruit->member, weakest);
            TAI_EXPLAIN(recruit, "%s had the fewest defenders", weakest->name);
        }
    }
}

static void retarget(tai_team_ai *ai, tai_squad *squad)
{
    const tai_mode *mode = ai->game->mode;
    const tai_retargeting choice =
        mode->retarget ? mode->retarget(squad) : (tai_retargeting){.verdict = TAI_CHOOSE_OBJECTIVE};
    const tai_objective *last = squad->objective;
    if (choice.verdict == TAI_TAKE_OBJECTIVE) {
        tai_squad_set_objective(squad, choice.objective);
    } else if (choice.verdict == TAI_CHOOSE_OBJECTIVE) {
        choose_objective_for(ai, squad);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.squad == squad && choice.fallen) {
            TAI_EXPLAIN(recruit, "moved on when %s fell", choice.fallen->name);
        } else if (recruit->member.squad == squad && last && last != squad->objective &&
                   last->disabled) {
            TAI_EXPLAIN(recruit, "moved on when %s went out of play", last->name);
        }
    }
}

void tai_team_ai_retarget(tai_team_ai *ai)
{
    ai->in_the_dark = tai_battlefield_secret(&ai->game->field, ai->team) != NULL;
    if (ai->in_the_dark) {
        return;
    }
    for (tai_squad *squad = ai->side.squads, *next = NULL; squad; squad = next) {
        next = squad->next;
        if (!tai_squad_led_by_human(squad)) {
            retarget(ai, squad);
        }
    }
    if (ai->game->mode->evens_defenders) {
        spread_defenders(ai);
    }
    uphold_orders(ai);
}

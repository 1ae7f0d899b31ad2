/* The adaptive strategy. At every reassessment the objectives state their needs, judged by the
 * scoreboard and what the team knows, and a draft fills them with the bots that can get there
 * soonest. Needs follow from an objective's kind and state alone, so they hold in any mode. */
#include "teamai/strategies.h"

/* Why a bot is wanted: the cause, and the words that go before and after its objective's name. */
#define TAI_CAUSE_LIST(X)                                                                          \
    X(TAI_CAUSE_NONE, "", "")                                                                      \
    X(TAI_CAUSE_GUARD, "", " needs a guard")                                                       \
    X(TAI_CAUSE_THREAT, " seen near ", "")                                                         \
    X(TAI_CAUSE_RECOVER, "", " is out")                                                            \
    X(TAI_CAUSE_TAKE, "", " needs attackers")                                                      \
    X(TAI_CAUSE_ESCORT, "the carrier of ", " needs an escort")                                     \
    X(TAI_CAUSE_ASKED, "", "") /* by a game's own strategy, in its own words */

#define TAI_CAUSE_ENUMERATOR(name, before, after) name,
typedef enum tai_cause { TAI_CAUSE_LIST(TAI_CAUSE_ENUMERATOR) } tai_cause;
#undef TAI_CAUSE_ENUMERATOR

enum { MAX_NEEDS = 32 };

typedef struct tai_need {
    tai_objective *objective;
    tai_cause cause;
    char reason[TAI_TEXT_SIZE]; /* with TAI_CAUSE_ASKED */
    tai_place place;            /* where the work is, as far as the team knows */
    int enemies;                /* believed to be near it */

    int heads;
    float within_s; /* a player who is farther off would come too late */

    /* A player whom no need calls for joins the one with the least sum of this and its travel. It
     * is infinite where more would not help. */
    float reluctance_s;
} tai_need;

/* In the order in which they get their heads. */
struct tai_needs {
    const tai_team_ai *ai;
    tai_need list[MAX_NEEDS];
    int count;
};

/* What the objectives need */

/* How objectives of one kind are contested. The values won in self-play. */
typedef struct doctrine {
    float guard_share; /* of the team, for ours, while there is also something to attack */
    float alarm_s;     /* enemies this near are a threat, and from so far may help come */
    float spare_s;     /* the reluctance of a spare player to guard rather than attack */
    float take_share;  /* the least part of the team that goes for each one that is not ours */
} doctrine;

static const doctrine DOCTRINES[] = {
    [TAI_OBJECTIVE_CARRY] = {0.125F, 6.0F, INFINITY, 0.0F},
    [TAI_OBJECTIVE_HOLD] = {0.125F, 3.0F, 1.0F, 0.25F},
    [TAI_OBJECTIVE_USE] = {0.125F, 3.0F, INFINITY, 0.25F},
    [TAI_OBJECTIVE_DELIVER] = {0.0F, 6.0F, INFINITY, 0.0F},
};

static const float HUNTER_SHARE = 0.6F;

typedef struct situation {
    const tai_team_ai *ai;
    const tai_battlefield *field;
    float players;
    int ours;      /* objectives in play */
    int theirs;    /* likewise, neutral ones included */
    bool carrying; /* one of the team has a flag or ball */
} situation;

/* A point that is closed will open again, and whoever stands there then has it. Where one side
 * attacks, what is neutral is only a means to that, such as a bomb. */
static bool is_in_play(const tai_team_ai *ai, const tai_objective *objective)
{
    if (ai->game->mode->by_side && objective->owner == TAI_TEAM_NONE) {
        return false;
    }
    return !objective->disabled || objective->kind == TAI_OBJECTIVE_HOLD;
}

static bool is_carried_by_us(const tai_team_ai *ai, const tai_objective *objective)
{
    return tai_teammate(&ai->knowledge, objective->carrier) != NULL;
}

static situation size_up(const tai_team_ai *ai)
{
    situation now = {
        .ai = ai, .field = &ai->game->field, .players = (float)(ai->bot_count + ai->human_count)};
    for (int i = 0; i < now.field->objective_count; i++) {
        const tai_objective *objective = &now.field->objectives[i];
        now.carrying |= is_carried_by_us(ai, objective);
        now.ours += is_in_play(ai, objective) && objective->owner == ai->team;
        now.theirs += is_in_play(ai, objective) && objective->owner != ai->team;
    }
    return now;
}

static int heads(float players)
{
    return (int)(players + 0.5F);
}

static void add(tai_needs *needs, tai_need need)
{
    if (needs->count < MAX_NEEDS) {
        needs->list[needs->count++] = need;
    }
}

/* How many were last known within `seconds` of the objective. Old reports count less. */
static float count_enemies_near(const tai_team_ai *ai, const tai_objective *objective,
                                float seconds)
{
    float count = 0.0F;
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        if (tai_objective_seconds_from(objective, &ai->game->field.scene, report->place) <
            seconds) {
            count += certainty;
        }
    }
    return count;
}

static tai_need need_at(const tai_team_ai *ai, tai_objective *objective, tai_cause cause)
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_team team = ai->team;
    const float enemies =
        tai_team_ai_uses(ai, TAI_TECHNIQUE_PICTURE)
            ? count_enemies_near(ai, objective, DOCTRINES[objective->kind].alarm_s)
            : 0.0F;
    return (tai_need){.objective = objective,
                      .cause = cause,
                      .place =
                          objective->state == TAI_AT_HOME
                              ? objective->home
                              : tai_scene_place(scene, tai_objective_whereabouts(objective, team)),
                      .enemies = heads(enemies),
                      .within_s = TAI_NO_WAY_S / 2.0F,
                      .reluctance_s = INFINITY};
}

/* If we have their flag, only ours stands between us and a score, so everyone hunts it. */
static void recover(const situation *now, tai_objective *objective, tai_needs *needs)
{
    tai_need need = need_at(now->ai, objective, TAI_CAUSE_RECOVER);
    need.heads = heads(now->players * (now->carrying ? 1.0F : HUNTER_SHARE));
    need.reluctance_s = now->theirs == 0 ? 0.0F : INFINITY;
    add(needs, need);
}

static void keep(const situation *now, tai_objective *objective, tai_needs *needs)
{
    const doctrine *rule = &DOCTRINES[objective->kind];
    tai_need guard = need_at(now->ai, objective, TAI_CAUSE_GUARD);
    tai_need help = guard;
    if (now->theirs == 0) {
        guard.heads = (int)now->players / now->ours;
        guard.reluctance_s = 0.0F;
    } else {
        guard.heads =
            now->carrying ? 0 : heads(now->players * rule->guard_share / (float)now->ours);
        guard.reluctance_s = rule->spare_s;
    }
    add(needs, guard);

    help.cause = TAI_CAUSE_THREAT;
    help.heads = help.enemies;
    if (now->theirs > 0 && now->players > 1.0F && help.heads >= (int)now->players) {
        help.heads = (int)now->players - 1; /* what is theirs is unguarded now */
    }
    help.within_s = rule->alarm_s;
    if (help.heads > guard.heads) {
        add(needs, help);
    }
}

static void take(const situation *now, tai_objective *objective, tai_needs *needs)
{
    const bool in_hand = is_carried_by_us(now->ai, objective);
    tai_need need = need_at(now->ai, objective, in_hand ? TAI_CAUSE_ESCORT : TAI_CAUSE_TAKE);
    need.heads = heads(now->players * DOCTRINES[objective->kind].take_share);
    need.reluctance_s = 0.0F;
    add(needs, need);
}

tai_status tai_needs_add(tai_needs *needs, tai_objective_id objective, int players,
                         const char *reason)
{
    tai_objective *found = tai_battlefield_objective(&needs->ai->game->field, objective);
    if (!found) {
        return TAI_ERR_STALE_ID;
    }
    if (players < 0) {
        return TAI_ERR_ARGUMENT;
    }
    if (needs->count == MAX_NEEDS) {
        return TAI_ERR_FULL;
    }
    tai_need need = need_at(needs->ai, found, TAI_CAUSE_ASKED);
    need.heads = players;
    tai_text_copy(need.reason, sizeof need.reason, reason ? reason : "the strategy says so");
    add(needs, need);
    return TAI_OK;
}

/* There are none if no objective is in play. */
static void assess(const tai_team_ai *ai, tai_needs *needs)
{
    const situation now = size_up(ai);

    for (int i = 0; i < now.field->objective_count; i++) {
        tai_objective *objective = &now.field->objectives[i];
        if (is_in_play(ai, objective) && objective->owner == ai->team) {
            (objective->state == TAI_AT_HOME ? keep : recover)(&now, objective, needs);
        }
    }
    for (int i = 0; i < now.field->objective_count; i++) {
        tai_objective *objective = &now.field->objectives[i];
        /* The way to a goal of theirs is by the ball. */
        if (is_in_play(ai, objective) && objective->owner != ai->team &&
            objective->kind != TAI_OBJECTIVE_DELIVER) {
            take(&now, objective, needs);
        }
    }
}

/* The draft */

/* A recruit's `posting` is the index of a need, or one of these. */
enum { SPARE = -1, BOUND = -2 };

enum { SETTLING_MS = 8000 };

static const float SWITCHING_S = 5.0F; /* how much nearer a bot must be to displace another */
static const float RESPAWN_S = 3.0F;
static const float APPEARS_WITHIN_S = 4.0F;

/* It is dead, and has not yet shown where it spawns. */
static bool is_nowhere(const tai_recruit *recruit)
{
    return !tai_recruit_body(recruit)->alive &&
           (recruit->member.life == 0 || recruit->member.spawn.node == TAI_NO_NODE);
}

static bool is_bound(const tai_team_ai *ai, const tai_recruit *recruit)
{
    const bool by_roster = recruit->profile.role != TAI_ROLE_ANY && !ai->game->mode->by_side;
    return by_roster || recruit->order.giver || tai_squad_led_by_human(recruit->member.squad) ||
           tai_recruit_body(recruit)->carrying;
}

/* A bot that has just been moved gets time to be of use there. */
static bool is_settling_in(const tai_recruit *recruit)
{
    const tai_squad *squad = recruit->member.squad;
    return recruit->draft.cause != 0 && squad->objective && !squad->objective->disabled &&
           squad->field->scene.now - recruit->draft.posted_at < SETTLING_MS;
}

static bool serves(const tai_recruit *recruit, const tai_need *need)
{
    return recruit->member.squad->objective == need->objective &&
           !recruit->member.squad->freelancer;
}

static float seconds_to(const tai_need *need, const tai_scene *scene, tai_place from)
{
    return need->objective->state == TAI_AT_HOME
               ? tai_objective_seconds_from(need->objective, scene, from)
               : tai_scene_estimate(scene, from, need->place);
}

/* The dead are taken to come back where they last did. */
static float travel_s(const tai_recruit *recruit, const tai_need *need)
{
    const tai_bot *bot = &recruit->member.bot;
    if (!bot->self.body->alive) {
        return RESPAWN_S + seconds_to(need, bot->self.scene, recruit->member.spawn);
    }
    const bool has_looked = bot->life == bot->self.body->lives;
    return seconds_to(need, bot->self.scene,
                      has_looked ? bot->self.place
                                 : tai_scene_place(bot->self.scene, bot->self.body->position));
}

static float cost_s(const tai_recruit *recruit, const tai_need *need)
{
    if (serves(recruit, need)) {
        return travel_s(recruit, need) - SWITCHING_S;
    }
    return is_settling_in(recruit) ? INFINITY : travel_s(recruit, need);
}

static bool appears_to_serve(const tai_player *player, const tai_need *need, const tai_scene *scene)
{
    return tai_player_in_play(player) &&
           seconds_to(need, scene, tai_scene_place(scene, player->position)) < APPEARS_WITHIN_S;
}

/* Those who already serve the need's objective, whom this need cannot move. */
static int count_present(const tai_team_ai *ai, const tai_needs *needs, const tai_need *need)
{
    const tai_scene *scene = &ai->game->field.scene;
    int present = 0;
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_squad *squad = recruit->member.squad;
        if (recruit->draft.posting >= 0) {
            present += needs->list[recruit->draft.posting].objective == need->objective;
        } else if (recruit->draft.posting == BOUND) {
            const bool aimless = squad->freelancer || !squad->objective;
            present += aimless ? appears_to_serve(tai_recruit_body(recruit), need, scene)
                               : serves(recruit, need);
        }
    }
    for (const tai_player *mate = NULL;
         ai->human_count > 0 && (mate = tai_next_teammate(&ai->knowledge, mate)) != NULL;) {
        present += !mate->is_bot && appears_to_serve(mate, need, scene);
    }
    return present;
}

static tai_recruit *cheapest_spare(const tai_team_ai *ai, float within_s)
{
    tai_recruit *best = NULL;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->draft.posting == SPARE &&
            recruit->draft.cost_s < (best ? best->draft.cost_s : within_s)) {
            best = recruit;
        }
    }
    return best;
}

static void fill(const tai_team_ai *ai, const tai_needs *needs, int index)
{
    const tai_need *need = &needs->list[index];
    int missing = need->heads - count_present(ai, needs, need);
    for (tai_recruit *recruit = ai->recruits; recruit && missing > 0; recruit = recruit->next) {
        recruit->draft.cost_s = cost_s(recruit, need);
    }
    for (tai_recruit *recruit = NULL; missing > 0 && (recruit = cheapest_spare(ai, need->within_s));
         missing--) {
        recruit->draft.posting = index;
    }
}

static int choose_for_spare(const tai_recruit *recruit, const tai_needs *needs)
{
    int best = SPARE;
    float least_s = INFINITY;
    for (int i = 0; i < needs->count; i++) {
        const float seconds = cost_s(recruit, &needs->list[i]) + needs->list[i].reluctance_s;
        if (seconds < least_s) {
            best = i;
            least_s = seconds;
        }
    }
    return best;
}

static void explain(tai_recruit *recruit, const tai_need *need)
{
#define WORDS(name, before, after) [name] = {before, after},
    static const char *const words[][2] = {TAI_CAUSE_LIST(WORDS)};
#undef WORDS
    recruit->draft.cause = (int)need->cause;
    recruit->why[0] = '\0';
    if (need->cause == TAI_CAUSE_THREAT) {
        TAI_EXPLAIN(recruit, "%d %s", need->enemies, need->enemies == 1 ? "enemy" : "enemies");
    }
    tai_text_append(recruit->why, sizeof recruit->why, "%s%s%s", words[need->cause][0],
                    need->objective->name, words[need->cause][1]);
    const float away_s = travel_s(recruit, need);
    if (tai_travel_possible(away_s)) {
        tai_text_append(recruit->why, sizeof recruit->why, "; picked from %d s away",
                        (int)(away_s + 0.5F));
    }
}

static void post(tai_team_ai *ai, tai_recruit *recruit, const tai_need *need)
{
    const bool moves = !serves(recruit, need);
    if (moves) {
        tai_team_ai_put_on_objective(ai, &recruit->member, need->objective);
        recruit->draft.posted_at = ai->game->field.scene.now;
    }
    if (need->cause == TAI_CAUSE_ASKED) {
        recruit->draft.cause = (int)need->cause;
        TAI_EXPLAIN(recruit, "%s", need->reason);
    } else if (moves || recruit->draft.cause != (int)need->cause) {
        explain(recruit, need);
    }
}

static void let_loose(tai_team_ai *ai, tai_recruit *recruit)
{
    if (!recruit->member.squad->freelancer) {
        tai_team_ai_put_on_freelance(ai, &recruit->member);
        TAI_EXPLAIN(recruit, "no objective needs it");
        recruit->draft.cause = 0;
    }
}

/* Humans, and bots that a human or the roster has bound, count for what they appear to be doing.
 * The others are moved between squads, and freelance if nothing needs them. */
static void draft(tai_team_ai *ai, const tai_needs *needs)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        recruit->draft.posting = is_bound(ai, recruit) || is_nowhere(recruit) ? BOUND : SPARE;
    }
    for (int i = 0; i < needs->count; i++) {
        fill(ai, needs, i);
    }
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const int posting = recruit->draft.posting == SPARE ? choose_for_spare(recruit, needs)
                                                            : recruit->draft.posting;
        if (posting >= 0) {
            post(ai, recruit, &needs->list[posting]);
        } else if (posting == SPARE && !is_settling_in(recruit)) {
            let_loose(ai, recruit);
        }
    }
}

void tai_adaptive_draft_for(tai_team_ai *ai, const tai_strategy_def *def, const tai_world *world)
{
    tai_needs needs = {.ai = ai};
    def->reassess(def->user, world, ai->team, &needs);
    draft(ai, &needs);
}

static void reassess(tai_team_ai *ai)
{
    if (!tai_team_ai_uses(ai, TAI_TECHNIQUE_DRAFT) || ai->game->mode->update) {
        tai_strategy_classic.reassess(ai);
        return;
    }
    tai_needs needs = {.ai = ai};
    assess(ai, &needs);
    draft(ai, &needs);
}

const tai_strategy tai_strategy_adaptive = {
    .name = "adaptive", .reassess = reassess, .squad_cap = 8, .drafts = true};

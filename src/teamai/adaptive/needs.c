/* Needs follow from an objective's kind and state alone, so they hold in any mode. */
#include "teamai/adaptive/needs.h"

#include "base/text.h"
#include "nav/travel.h"
#include "teamai/world_state.h"

/* How objectives of one kind are contested. The values won in self-play: see docs/strategies.md. */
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
    if (ai->world->mode->choices->by_side && objective->owner == TAI_TEAM_NONE) {
        return false;
    }
    return !objective->disabled || objective->kind == TAI_OBJECTIVE_HOLD;
}

static bool is_carried_by(const tai_objective *objective, const tai_scene *scene, tai_team team)
{
    const tai_player *carrier = tai_scene_player(scene, objective->carrier);
    return carrier && carrier->team == team;
}

static situation size_up(const tai_team_ai *ai)
{
    situation now = {
        .ai = ai, .field = &ai->world->field, .players = (float)(ai->bot_count + ai->human_count)};
    for (int i = 0; i < now.field->objective_count; i++) {
        const tai_objective *objective = &now.field->objectives[i];
        now.carrying |= is_carried_by(objective, &now.field->scene, ai->team);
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
    if (needs->count < TAI_MAX_NEEDS) {
        needs->list[needs->count++] = need;
    }
}

static tai_need need_at(const tai_team_ai *ai, tai_objective *objective, tai_cause cause)
{
    const tai_scene *scene = &ai->world->field.scene;
    const tai_team team = ai->team;
    const float enemies = tai_team_ai_uses(ai, TAI_TECHNIQUE_PICTURE)
                              ? tai_intel_count_near(&ai->world->field.intel[team], scene,
                                                     objective, DOCTRINES[objective->kind].alarm_s)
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
    const bool in_hand = is_carried_by(objective, &now->field->scene, now->ai->team);
    tai_need need = need_at(now->ai, objective, in_hand ? TAI_CAUSE_ESCORT : TAI_CAUSE_TAKE);
    need.heads = heads(now->players * DOCTRINES[objective->kind].take_share);
    need.reluctance_s = 0.0F;
    add(needs, need);
}

void tai_needs_begin(tai_needs *needs, const tai_team_ai *ai)
{
    needs->ai = ai;
    needs->count = 0;
}

tai_status tai_needs_add(tai_needs *needs, tai_objective_id objective, int players,
                         const char *reason)
{
    tai_objective *found = tai_battlefield_objective(&needs->ai->world->field, objective);
    if (!found) {
        return TAI_ERR_STALE_ID;
    }
    if (players < 0) {
        return TAI_ERR_ARGUMENT;
    }
    if (needs->count == TAI_MAX_NEEDS) {
        return TAI_ERR_FULL;
    }
    tai_need need = need_at(needs->ai, found, TAI_CAUSE_ASKED);
    need.heads = players;
    tai_text_copy(need.reason, sizeof need.reason, reason ? reason : "the strategy says so");
    add(needs, need);
    return TAI_OK;
}

void tai_needs_assess(const tai_team_ai *ai, tai_needs *needs)
{
    const situation now = size_up(ai);
    tai_needs_begin(needs, ai);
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

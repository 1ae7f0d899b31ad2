#include "teamai/humans.h"

enum { WATCH_MS = 1000, STAYS_MS = 20000, DESERTS_MS = 45000 };

static const float BESIDE_S = 4.0F;

/* Its index, or TAI_MAX_ALLIES. */
static int find(const tai_team_ai *ai, tai_player_id id)
{
    int index = 0;
    while (index < TAI_MAX_ALLIES && ai->allies[index].id.bits != id.bits) {
        index++;
    }
    return index;
}

/* NULL if there is no room. */
static tai_ally *ally_for(tai_team_ai *ai, const tai_player *human)
{
    const int index = find(ai, human->id);
    if (index < TAI_MAX_ALLIES) {
        return &ai->allies[index];
    }
    for (tai_ally *ally = ai->allies; ally < ai->allies + TAI_MAX_ALLIES; ally++) {
        if (!tai_teammate(&ai->knowledge, ally->id)) {
            *ally = (tai_ally){.id = human->id};
            return ally;
        }
    }
    return NULL;
}

/* One of ours, or none. */
static tai_objective_id objective_beside(const tai_team_ai *ai, const tai_player *human)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_place place = tai_scene_place(&field->scene, human->position);
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *objective = &field->objectives[i];
        if (objective->owner == ai->team && objective->player.bits == 0 &&
            tai_objective_seconds_from(objective, &field->scene, place) < BESIDE_S) {
            return objective->id;
        }
    }
    return (tai_objective_id){0};
}

/* A guard who has long been elsewhere has changed her mind. */
static void watch(tai_team_ai *ai, tai_ally *ally, const tai_player *human)
{
    const tai_time now = ai->game->field.scene.now;
    const tai_objective_id beside = objective_beside(ai, human);
    const tai_objective *claimed = tai_battlefield_objective(&ai->game->field, ally->claimed);
    if (beside.bits != ally->beside.bits) {
        ally->beside = beside;
        ally->since = now;
    }
    if (claimed && claimed->owner == ai->team && claimed->state == TAI_AT_HOME &&
        beside.bits != claimed->id.bits && now - ally->since > DESERTS_MS) {
        ally->claimed = (tai_objective_id){0};
        ai->has_news = true;
    }
}

void tai_humans_watch(tai_team_ai *ai)
{
    const tai_time now = ai->game->field.scene.now;
    if (ai->human_count == 0 || now < ai->watch_humans_at) {
        return;
    }
    ai->watch_humans_at = now + WATCH_MS;
    for (const tai_player *mate = NULL; (mate = tai_next_teammate(&ai->knowledge, mate)) != NULL;) {
        tai_ally *ally = mate->is_human && tai_player_in_play(mate) ? ally_for(ai, mate) : NULL;
        if (ally) {
            watch(ai, ally, mate);
        }
    }
}

/* A strategy that does not count heads would keep its guard beside her. */
static void relieve_a_guard(tai_team_ai *ai, const tai_objective *objective)
{
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.squad->objective == objective && recruit->role == TAI_ROLE_DEFEND &&
            !recruit->order.giver && recruit->profile.role == TAI_ROLE_ANY) {
            recruit->role = TAI_ROLE_ATTACK;
            tai_team_ai_dismiss(ai, recruit);
            TAI_EXPLAIN(recruit, "%s", "a human has taken over the guard");
            return;
        }
    }
}

void tai_humans_note_claim(tai_team_ai *ai, const tai_player *human, tai_objective *objective)
{
    tai_ally *ally = ally_for(ai, human);
    const tai_objective_id id = objective ? objective->id : (tai_objective_id){0};
    if (!ally || ally->claimed.bits == id.bits) {
        return;
    }
    ally->claimed = id;
    ally->since = ai->game->field.scene.now;
    ai->has_news = true;
    ai->voice.owed_plan = human->id;
    if (objective && objective->owner == ai->team && !ai->strategy->drafts &&
        !ai->game->mode->by_side) {
        relieve_a_guard(ai, objective);
    }
}

const tai_objective *tai_humans_claim(const tai_team_ai *ai, const tai_player *human)
{
    const int index = find(ai, human->id);
    return index < TAI_MAX_ALLIES
               ? tai_battlefield_objective(&ai->game->field, ai->allies[index].claimed)
               : NULL;
}

bool tai_humans_keeps_guard(const tai_team_ai *ai, const tai_player *human,
                            const tai_objective *objective)
{
    const int index = find(ai, human->id);
    return index < TAI_MAX_ALLIES && tai_player_in_play(human) &&
           ai->allies[index].beside.bits == objective->id.bits &&
           ai->game->field.scene.now - ai->allies[index].since >= STAYS_MS;
}

void tai_humans_call_out(tai_team_ai *ai, tai_player_id named, int count, tai_vec3 position)
{
    const tai_scene *scene = &ai->game->field.scene;
    count -= named.bits != 0;
    for (tai_score_line line = {0};
         (line = tai_scoreboard_next(&ai->knowledge, line.id)).present;) {
        const tai_report *report = tai_knowledge_report_on(&ai->knowledge, line.id);
        const bool tracked = report && scene->now - report->at < TAI_FRESH_REPORT_MS;
        if (line.team == ai->team || line.team == TAI_TEAM_NONE || !line.alive || tracked) {
            continue;
        }
        if (line.id.bits == named.bits || (!line.carrying && count-- > 0)) {
            tai_knowledge_report(&ai->knowledge, line.id, position, 0.0F);
        }
    }
    ai->has_news = true;
}

void tai_humans_call_clear(tai_team_ai *ai, tai_vec3 position)
{
    const tai_scene *scene = &ai->game->field.scene;
    const tai_region_index region = tai_scene_region_at(scene, position);
    if (region == TAI_REGIONLESS) {
        return;
    }
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        if (scene->now - report->at >= TAI_FRESH_REPORT_MS &&
            tai_region_of(scene->regions, report->place.node) == region) {
            tai_knowledge_retract(&ai->knowledge, report);
        }
    }
    tai_beliefs_clear_region(&ai->beliefs, region);
    ai->has_news = true;
}

tai_objective *tai_humans_post(const tai_team_ai *ai, const tai_player *human)
{
    const tai_battlefield *field = &ai->game->field;
    const tai_place place = tai_scene_place(&field->scene, human->position);
    tai_objective *nearest = NULL;
    float least_s = BESIDE_S;
    for (int i = 0; i < field->objective_count && tai_player_in_play(human); i++) {
        tai_objective *objective = &field->objectives[i];
        const bool is_a_place =
            objective->player.bits == 0 &&
            (objective->kind != TAI_OBJECTIVE_CARRY || objective->owner != TAI_TEAM_NONE);
        const float seconds = is_a_place && !objective->disabled
                                  ? tai_objective_seconds_from(objective, &field->scene, place)
                                  : INFINITY;
        nearest = seconds < least_s ? objective : nearest;
        least_s = tai_min(least_s, seconds);
    }
    return nearest;
}

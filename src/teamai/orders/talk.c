#include "teamai/orders/talk.h"

#include "base/hash.h"
#include "teamai/orders/answers.h"

#include <string.h>

enum { TEAM_GAP_MS = 10000, LOOK_ROUND_MS = 500, PLAN_SETTLES_MS = 3000, PLAN_GAP_MS = 30000 };

static const float ALARM_S = 8.0F; /* from an objective of ours, within which enemies are called */

#define LINE_OF(name, words, gap_s) {words, gap_s},
static const struct {
    const char *words;
    int gap_s;
} LINES[] = {TAI_REMARK_LIST(LINE_OF)};
#undef LINE_OF

static tai_time now_of(const tai_team_ai *ai)
{
    return ai->game->field.scene.now;
}

/* It changes when the bots are deployed otherwise. */
static uint64_t digest_of_plan(const tai_team_ai *ai)
{
    uint64_t digest = TAI_HASH_START;
    for (int i = 0; i < ai->game->field.objective_count; i++) {
        const int heads = tai_team_ai_heads_on(ai, &ai->game->field.objectives[i]);
        digest = tai_hash_add(digest, &heads, sizeof heads);
    }
    return digest;
}

void tai_talk_reply(tai_team_ai *ai, const tai_player *speaker, const char *text)
{
    ai->voice.quiet_until = now_of(ai) + TEAM_GAP_MS;
    ai->voice.told_plan = digest_of_plan(ai); /* a change that she has ordered is no news to her */
    if (ai->settings.chat != TAI_CHAT_OFF) {
        tai_events_post(&ai->game->events, TAI_EVENT_REPLY, ai->team, speaker->id, text);
    }
}

static void say(tai_team_ai *ai, const tai_player *speaker, const char *text)
{
    ai->voice.quiet_until = now_of(ai) + TEAM_GAP_MS;
    tai_events_post(&ai->game->events, TAI_EVENT_REMARK, ai->team, speaker->id, text);
}

static void hold_back(tai_team_ai *ai, tai_remark which)
{
    ai->voice.repeat_at[which] = now_of(ai) + 1000 * (tai_time)LINES[which].gap_s;
}

/* NULL if the team has none. */
static const tai_player *first_human(const tai_team_ai *ai)
{
    const tai_player *mate = NULL;
    do {
        mate = ai->human_count > 0 ? tai_next_teammate(&ai->knowledge, mate) : NULL;
    } while (mate && !mate->is_human);
    return mate;
}

/* A human is also told where. */
static void remark(tai_team_ai *ai, const tai_member *speaker, tai_remark which)
{
    const tai_bot *bot = &speaker->bot;
    const bool of_enemy = (which == TAI_REMARK_CARRIER_HERE || which == TAI_REMARK_INCOMING) &&
                          tai_combat_has_target(&bot->combat);
    const bool placed = of_enemy || which == TAI_REMARK_NEED_BACKUP || which == TAI_REMARK_MAN_DOWN;
    const char *words = LINES[which].words;
    char text[TAI_TEXT_SIZE] = "";
    char place[TAI_NAME_SIZE];
    if (placed && first_human(ai) &&
        tai_landmarks_name_at(ai, of_enemy ? bot->combat.target.position : bot->self.body->position,
                              place)) {
        words = which == TAI_REMARK_CARRIER_HERE ? "Enemy carrier!" : words;
        tai_text_append(text, sizeof text, "%.*s, %s!", (int)strlen(words) - 1, words, place);
    }
    hold_back(ai, which);
    say(ai, bot->self.body, text[0] != '\0' ? text : words);
}

/* Callouts */

static bool is_fresh(const tai_team_ai *ai, const tai_report *report)
{
    return now_of(ai) - report->at < TAI_FRESH_REPORT_MS;
}

static bool threatens(const tai_team_ai *ai, const tai_report *report)
{
    const tai_battlefield *field = &ai->game->field;
    bool near = false;
    for (int i = 0; i < field->objective_count && !near; i++) {
        const tai_objective *objective = &field->objectives[i];
        near = objective->owner == ai->team && !objective->disabled &&
               objective->player.bits == 0 &&
               tai_objective_seconds_from(objective, &field->scene, report->place) < ALARM_S;
    }
    return near;
}

/* A bot that has that enemy in sight, or NULL. */
static const tai_player *witness_of(const tai_team_ai *ai, const tai_report *report)
{
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_sensation *sensed = tai_senses_find(&recruit->member.bot.senses, report->enemy);
        if (sensed && sensed->seen && tai_recruit_body(recruit)->alive) {
            return tai_recruit_body(recruit);
        }
    }
    return NULL;
}

static int count_with(const tai_team_ai *ai, const tai_report *first)
{
    const float reach = 2.0F * ai->game->field.scene.run_speed;
    int count = 0;
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        count += is_fresh(ai, report) &&
                 tai_within(report->place.position, first->place.position, reach);
    }
    return count;
}

/* Enemies near something of ours, or a group anywhere. False if there are none. */
static bool call_out(tai_team_ai *ai)
{
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        const tai_player *witness = is_fresh(ai, report) ? witness_of(ai, report) : NULL;
        const int count = witness ? count_with(ai, report) : 0;
        const bool near = witness && threatens(ai, report);
        char place[TAI_NAME_SIZE];
        if ((near || count > 1) && tai_landmarks_name_at(ai, report->place.position, place)) {
            char text[TAI_TEXT_SIZE] = "";
            tai_text_append(text, sizeof text, "%d %s %s!", count, near ? "coming," : "enemies,",
                            place);
            hold_back(ai, TAI_REMARK_INCOMING);
            say(ai, witness, text);
            return true;
        }
    }
    return false;
}

/* The plan is told once it has stood for a moment, or when a human has said what she will do. */
static bool tell_plan(tai_team_ai *ai, const tai_player *human)
{
    tai_voice *voice = &ai->voice;
    const uint64_t plan = digest_of_plan(ai);
    if (plan != voice->plan) {
        voice->plan = plan;
        voice->plan_since = now_of(ai);
    }
    const bool is_news = ai->strategy->drafts && !ai->in_the_dark && plan != voice->told_plan &&
                         now_of(ai) >= voice->plan_due_at &&
                         ai->game->field.objective_count > ai->game->field.player_objectives &&
                         now_of(ai) - voice->plan_since >= PLAN_SETTLES_MS;
    const tai_player *claimant = tai_teammate(&ai->knowledge, voice->owed_plan);
    if (!is_news && !claimant) {
        return false;
    }
    char text[TAI_TEXT_SIZE];
    tai_answer_plan(ai, claimant ? claimant : human, text);
    voice->told_plan = plan;
    voice->owed_plan = (tai_player_id){0};
    voice->plan_due_at = now_of(ai) + PLAN_GAP_MS;
    say(ai, tai_recruit_body(ai->recruits), text);
    return true;
}

/* What only a human has use for. False if nothing was said. */
static bool brief_humans(tai_team_ai *ai)
{
    if (ai->human_count == 0 || !ai->recruits || now_of(ai) < ai->voice.look_round_at) {
        return false;
    }
    ai->voice.look_round_at = now_of(ai) + LOOK_ROUND_MS;
    const tai_player *human = first_human(ai);
    return human && ((now_of(ai) >= ai->voice.repeat_at[TAI_REMARK_INCOMING] && call_out(ai)) ||
                     tell_plan(ai, human));
}

static void warn_of_unreachable(tai_team_ai *ai, const tai_player *bot, tai_objective *objective)
{
    const tai_graph *graph = ai->game->field.scene.graph;
    if (objective->reported_unreachable ||
        (objective->home.node != TAI_NO_NODE &&
         (graph->nodes[objective->home.node].flags & TAI_NODE_PROVISIONAL))) {
        return;
    }
    objective->reported_unreachable = true;
    char text[TAI_TEXT_SIZE] = "";
    const tai_vec3 from = bot->position;
    const tai_vec3 to = objective->home.position;
    tai_text_append(text, sizeof text,
                    "no route leads to the %s (%.0f %.0f %.0f) from where %s is (%.0f %.0f %.0f); "
                    "bots fight instead",
                    objective->name, (double)to.x, (double)to.y, (double)to.z, bot->name,
                    (double)from.x, (double)from.y, (double)from.z);
    tai_events_post_at(&ai->game->events, TAI_EVENT_WARNING, ai->team, bot->id, text, to);
}

static bool is_talkative(const tai_team_ai *ai)
{
    return ai->settings.chat == TAI_CHAT_NORMAL && !ai->voice.hushed && !ai->game->mode->teamless;
}

void tai_talk_offer(tai_team_ai *ai, const tai_player *speaker, const char *text)
{
    if (is_talkative(ai)) {
        say(ai, speaker, text);
    }
}

void tai_talk_step(tai_team_ai *ai)
{
    const tai_time now = now_of(ai);
    const tai_member *speaker = NULL;
    int most_urgent = TAI_REMARK_COUNT;
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_member_report report = tai_member_take_report(&recruit->member);
        ai->has_news |= report.news;
        for (int which = 0; report.remarks != 0 && which < most_urgent; which++) {
            if ((report.remarks >> which & 1U) != 0 && now >= ai->voice.repeat_at[which]) {
                speaker = &recruit->member;
                most_urgent = which;
            }
        }
        if (report.unreachable) {
            warn_of_unreachable(ai, tai_recruit_body(recruit), report.unreachable);
        }
    }
    if (!is_talkative(ai) || now < ai->voice.quiet_until) {
        return;
    }
    const bool briefed = most_urgent > TAI_REMARK_FRIENDLY_FIRE && brief_humans(ai);
    if (speaker && !briefed) {
        remark(ai, speaker, (tai_remark)most_urgent);
    }
}

/* The original's ReAssessStrategy: the score and the clock move the newest freelance squad, and
 * nothing else. Its weaknesses are kept on purpose, as the measure for other strategies. */
#include "teamai/strategies.h"

enum { SAFE_MARGIN = 2, ENDGAME_S = 180 };

tai_verdict tai_classic_verdict(const tai_match_facts *match, int64_t lead)
{
    const bool timed = match->time_limit_s > 0.0F;
    const bool endgame = timed && match->remaining_s < ENDGAME_S;
    if (lead > (timed ? 0 : SAFE_MARGIN)) {
        return TAI_VERDICT_DEFEND;
    }
    return lead < (endgame ? 0 : -SAFE_MARGIN) ? TAI_VERDICT_ATTACK : TAI_VERDICT_FREELANCE;
}

/* A verdict that stands only brings up to date the reasons that it gave. */
static void announce(const tai_team_ai *ai, const tai_squad *squad, int64_t lead, bool is_new)
{
    static const char *const verbs[] = {[TAI_VERDICT_FREELANCE] = "roam",
                                        [TAI_VERDICT_ATTACK] = "attack",
                                        [TAI_VERDICT_DEFEND] = "defend"};
    char text[TAI_TEXT_SIZE] = "";
    if (lead == 0) {
        tai_text_append(text, sizeof text, "level");
    } else {
        tai_text_append(text, sizeof text, "%s by %.0f", lead > 0 ? "ahead" : "behind",
                        fabs((double)lead));
    }
    tai_text_append(text, sizeof text, ", so the freelancers %s", verbs[squad->verdict]);
    for (tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        if (recruit->member.squad == squad && (is_new || recruit->why_held_in != 0)) {
            TAI_EXPLAIN(recruit, "%s", text);
            recruit->why_held_in = tai_team_ai_situation(ai);
        }
    }
    if (is_new) {
        tai_events_post(&ai->game->events, TAI_EVENT_STRATEGY, ai->team, squad->leader->id, text);
    }
}

static void reassess(tai_team_ai *ai)
{
    tai_squad *squad = ai->freelance_squad;
    if (!squad) {
        return;
    }
    const int64_t lead = tai_team_ai_lead(ai);
    const tai_verdict previous = squad->verdict;
    squad->verdict = tai_classic_verdict(&ai->game->match, lead);

    tai_objective *objective = squad->verdict == TAI_VERDICT_DEFEND ? tai_team_ai_least_defended(ai)
                                                                    : tai_team_ai_to_attack(ai);
    if (objective) {
        tai_squad_set_objective(squad, objective);
    }
    if (squad->objective) {
        announce(ai, squad, lead, squad->verdict != previous);
    }
}

const tai_strategy tai_strategy_classic = {.name = "classic", .reassess = reassess};

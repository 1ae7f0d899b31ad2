#include "teamai/voice.h"

#include "base/text.h"
#include "teamai/world_state.h"

enum { TEAM_GAP_MS = 10000 };

void tai_voice_reply(tai_team_ai *ai, const tai_player *speaker, const char *text)
{
    ai->voice.quiet_until = ai->world->field.scene.now + TEAM_GAP_MS;
    if (ai->settings.chat != TAI_CHAT_OFF) {
        tai_events_post(&ai->world->events, TAI_EVENT_REPLY, ai->team, speaker->id, text);
    }
}

static void remark(tai_team_ai *ai, const tai_player *speaker, tai_remark which)
{
#define LINE_OF(name, words, gap_s) {words, gap_s},
    static const struct {
        const char *words;
        int gap_s;
    } lines[] = {TAI_REMARK_LIST(LINE_OF)};
#undef LINE_OF
    const tai_time now = ai->world->field.scene.now;
    ai->voice.quiet_until = now + TEAM_GAP_MS;
    ai->voice.repeat_at[which] = now + 1000 * (tai_time)lines[which].gap_s;
    tai_events_post(&ai->world->events, TAI_EVENT_REMARK, ai->team, speaker->id,
                    lines[which].words);
}

static void warn_of_unreachable(tai_team_ai *ai, const tai_player *bot, tai_objective *objective)
{
    const tai_graph *graph = ai->world->field.scene.graph;
    if (objective->reported_unreachable ||
        (objective->home.node != TAI_NO_NODE &&
         (graph->nodes[objective->home.node].flags & TAI_NODE_PROVISIONAL))) {
        return;
    }
    objective->reported_unreachable = true;
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(text, sizeof text,
                    "no route leads to the %s from where %s is; bots fight instead",
                    objective->name, bot->name);
    tai_events_post(&ai->world->events, TAI_EVENT_WARNING, ai->team, bot->id, text);
}

void tai_voice_step(tai_team_ai *ai)
{
    const tai_time now = ai->world->field.scene.now;
    const tai_player *speaker = NULL;
    int most_urgent = TAI_REMARK_COUNT;
    for (tai_seat *seat = ai->seats; seat; seat = seat->next) {
        tai_member *member = &seat->member;
        for (int which = 0; member->remarks != 0 && which < most_urgent; which++) {
            if ((member->remarks >> which & 1U) != 0 && now >= ai->voice.repeat_at[which]) {
                speaker = tai_seat_body(seat);
                most_urgent = which;
            }
        }
        if (member->unreachable) {
            warn_of_unreachable(ai, tai_seat_body(seat), member->unreachable);
        }
        member->remarks = 0;
        member->unreachable = NULL;
    }
    if (speaker && ai->settings.chat == TAI_CHAT_NORMAL && now >= ai->voice.quiet_until) {
        remark(ai, speaker, (tai_remark)most_urgent);
    }
}

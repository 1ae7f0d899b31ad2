#include "cli/replay/story/deeds.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOVE_MS = 200, LINE_UP_MS = 10000 };

deed *story_tell(story *tale, deed_kind kind, int64_t ms, player_index player, const char *format,
                 ...)
{
    deed told = {.ms = ms,
                 .place = tale->deeds.count,
                 .kind = kind,
                 .player = player,
                 .victim = NOBODY,
                 .team = chronicle_team(tale->past, player, ms),
                 .from_ms = -1};
    va_list values;
    va_start(values, format);
    (void)vsnprintf(told.text, sizeof told.text, format, values);
    va_end(values);
    LIST_ADD(tale->deeds, &tale->past->starved, told);
    return tale->deeds.count > told.place ? &tale->deeds.items[told.place] : &tale->spare;
}

bool story_claim_score(story *tale, tai_team team, int64_t ms)
{
    chronicle *past = tale->past;
    for (int i = LIST_FROM(past->scores, ms - SAME_EVENT_MS);
         i < past->scores.count && past->scores.items[i].ms <= ms + SAME_EVENT_MS; i++) {
        past_score *score = &past->scores.items[i];
        if (score->team == team && score->rise > 0 && !score->told) {
            score->told = true;
            return true;
        }
    }
    return false;
}

/* Some games kill a player in order to move it to another team. */
void story_tell_kills(story *tale)
{
    const chronicle *past = tale->past;
    for (int i = 0; i < past->kills.count; i++) {
        const past_kill *kill = &past->kills.items[i];
        const char *name = chronicle_name(past, kill->victim);
        const tai_team team = chronicle_team(past, kill->victim, kill->ms);
        deed *told = NULL;
        if (kill->killer == NOBODY &&
            team != chronicle_team(past, kill->victim, kill->ms + MOVE_MS)) {
            continue;
        }
        if (kill->killer == NOBODY || kill->killer == kill->victim) {
            told = story_tell(tale, DEED_DEATH, kill->ms, kill->victim, "died");
        } else if (!past->teamless && team == chronicle_team(past, kill->killer, kill->ms)) {
            told = story_tell(tale, DEED_TEAM_KILL, kill->ms, kill->killer, "killed %s, a teammate",
                              name);
        } else {
            told = story_tell(tale, DEED_KILL, kill->ms, kill->killer, "killed %s", name);
        }
        told->victim = kill->victim;
    }
}

void story_tell_arrivals(story *tale)
{
    const chronicle *past = tale->past;
    for (player_index i = 0; i < past->players.count; i++) {
        const past_player *player = &past->players.items[i];
        tai_team last = TAI_TEAM_NONE;
        for (int p = 0; p < player->postings.count; p++) {
            const struct posting *each = &player->postings.items[p];
            if (each->team != last && each->team == TAI_TEAM_NONE) {
                story_tell(tale, DEED_ARRIVAL, each->ms, i, "became a spectator");
            } else if (each->team != last && each->ms > LINE_UP_MS) {
                story_tell(tale, DEED_ARRIVAL, each->ms, i, "joined %s",
                           past->teamless ? "the game" : chronicle_team_name(past, each->team));
            }
            last = each->team;
        }
        if (player->left_ms < past->length_ms) {
            story_tell(tale, DEED_ARRIVAL, player->left_ms, i, "left");
        }
    }
}

/* A kill is stamped with the time of the step before it, so it follows that step's other deeds. */
static int lateness(const deed *told)
{
    return told->kind == DEED_CARRIER_DOWN ? 2 : told->victim != NOBODY;
}

static int by_time(const void *one, const void *other)
{
    const deed *a = one;
    const deed *b = other;
    if (a->ms != b->ms) {
        return (a->ms > b->ms) - (a->ms < b->ms);
    }
    return lateness(a) != lateness(b) ? lateness(a) - lateness(b) : a->place - b->place;
}

void story_sort(story *tale)
{
    if (tale->deeds.count > 0) {
        qsort(tale->deeds.items, (size_t)tale->deeds.count, sizeof(deed), by_time);
    }
}

const char *round_end_words(round_end end)
{
    static const char *const WORDS[ROUND_END_COUNT] = {
        [ROUND_OTHERWISE] = "",
        [ROUND_WIPED_OUT] = "the losers were all dead",
        [ROUND_EXPLODED] = "the bomb exploded",
        [ROUND_DEFUSED] = "the bomb was defused",
        [ROUND_RESCUED] = "the hostages were rescued",
        [ROUND_TIMED_OUT] = "time ran out"};
    return WORDS[end];
}

cJSON *deed_record(const chronicle *past, const deed *told)
{
#define DEED_WORD(name, word) word,
    static const char *const WORDS[] = {DEED_LIST(DEED_WORD)};
#undef DEED_WORD
    cJSON *record = cJSON_CreateObject();
    cJSON_AddStringToObject(record, "type", "deed");
    cJSON_AddNumberToObject(record, "ms", past->began_ms + (double)told->ms);
    cJSON_AddStringToObject(record, "kind", WORDS[told->kind]);
    cJSON_AddStringToObject(record, "text", told->text);
    if (told->player != NOBODY) {
        cJSON_AddNumberToObject(record, "player", past->players.items[told->player].id);
    } else if (told->team != TAI_TEAM_NONE) {
        cJSON_AddStringToObject(record, "team", tai_team_colour(told->team));
    }
    if (told->from_ms >= 0 && told->state != NULL) {
        cJSON_AddNumberToObject(record, "objective", told->state->objective);
        cJSON_AddNumberToObject(record, "for_ms", (double)(told->ms - told->from_ms));
    }
    if (told->victim != NOBODY) {
        cJSON_AddNumberToObject(record, "victim", past->players.items[told->victim].id);
    }
    if (told->round > 0) {
        cJSON_AddNumberToObject(record, "round", told->round);
    }
    return record;
}

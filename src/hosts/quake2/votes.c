#include "hosts/quake2/votes.h"

#include <stdio.h>
#include <strings.h>

enum {
    REPEAT_MS = 3100,
    SETTLE_MS = 3000, /* a match that starts too soon shuts out the bots that are yet to join */
    VOTE_MS = 60000
};

void q2_votes_clear(q2_votes *votes)
{
    q2_host *host = votes->host;
    *votes = (q2_votes){.host = host,
                        .ready = {.size = sizeof votes->ready, .kind = TAI_POLL_READY},
                        .vote = {.size = sizeof votes->vote,
                                 .kind = TAI_POLL_VOTE,
                                 .spectators_vote = host->profile.vote.spectators},
                        .candidate = TAI_NO_SLOT};
    for (int i = 0; i < Q2_MAX_PETITIONS; i++) {
        votes->petitions[i] = votes->vote;
    }
}

static bool is_bot(const q2_votes *votes, int slot)
{
    return q2_slot_info(votes->host, slot)->is_bot;
}

/* Of the team, or of any for TAI_TEAM_NONE. */
static bool has_humans(const q2_host *host, tai_team team)
{
    bool found = false;
    for (int slot = 0; slot < host->slot_count; slot++) {
        const tai_shooter_player *player = q2_slot_info(host, slot);
        found |= !player->is_bot && player->team != TAI_TEAM_NONE &&
                 (team == TAI_TEAM_NONE || player->team == team);
    }
    return found;
}

/* Getting ready */

static bool is_ready(const q2_votes *votes, int slot)
{
    const tai_player_id id = q2_slot_info(votes->host, slot)->id;
    return id.bits != 0 && votes->ready_players[slot].bits == id.bits;
}

static void set_ready(q2_votes *votes, int slot, bool ready)
{
    votes->ready_players[slot] = ready ? q2_slot_info(votes->host, slot)->id : (tai_player_id){0};
    tai_plugin_hear_answer(votes->host->plugin, &votes->ready, slot,
                           ready ? TAI_ANSWER_YES : TAI_ANSWER_NONE);
}

static void note_readiness(q2_votes *votes, int speaker, bool ready)
{
    const q2_host *host = votes->host;
    /* A game does not announce that it has gone back to its warm-up, as after a change of rules. */
    const bool started_over = ready && !is_bot(votes, speaker) && is_ready(votes, speaker);
    for (int slot = 0; slot < host->slot_count; slot++) {
        const bool led = host->profile.ready.by_captain &&
                         q2_slot_info(host, slot)->team == q2_slot_info(host, speaker)->team;
        if (slot == speaker || led) {
            set_ready(votes, slot, ready);
        } else if (started_over && is_bot(votes, slot)) {
            set_ready(votes, slot, false);
        }
    }
}

static bool have_bots_settled(q2_votes *votes)
{
    const q2_host *host = votes->host;
    uint32_t bots = 0;
    for (int slot = 0; slot < host->slot_count; slot++) {
        bots += is_bot(votes, slot) ? q2_slot_info(host, slot)->id.bits : 0;
    }
    if (bots != votes->bots) {
        votes->bots = bots;
        votes->settled_at_ms = q2_now_ms(host) + SETTLE_MS;
    }
    return q2_now_ms(host) >= votes->settled_at_ms;
}

/* Bots alone stay in the warm-up unless the admin asks, since nobody can join a match. */
static void answer_ready(q2_votes *votes, bool repeat)
{
    q2_host *host = votes->host;
    const q2_ready_rules *rules = &host->profile.ready;
    if (rules->yes[0] == '\0' || !have_bots_settled(votes) ||
        (!has_humans(host, TAI_TEAM_NONE) && host->cvars.ready->value == 0.0F)) {
        return;
    }
    for (int slot = 0; repeat && slot < host->slot_count; slot++) {
        set_ready(votes, slot, is_ready(votes, slot));
    }
    int answer = TAI_ANSWER_NONE;
    /* With captains, one bot's answer changes the others', so each is asked at most once. */
    for (int turn = 0; turn < host->slot_count; turn++) {
        const int slot = tai_plugin_next_answer(host->plugin, &votes->ready, &answer);
        if (slot == TAI_NO_SLOT) {
            return;
        }
        if (!rules->by_captain || !has_humans(host, q2_slot_info(host, slot)->team)) {
            q2_run_commands(host, slot, answer == TAI_ANSWER_YES ? rules->yes : rules->no);
        }
    }
}

bool q2_votes_bots_are_ready(const q2_votes *votes)
{
    bool found = false;
    for (int slot = 0; slot < votes->host->slot_count; slot++) {
        found |= is_bot(votes, slot) && is_ready(votes, slot);
    }
    return found;
}

/* Votes of yes or no */

static void note_ballot(q2_votes *votes, int slot, int answer)
{
    if (slot != TAI_NO_SLOT && slot != votes->candidate && !is_bot(votes, slot)) {
        votes->vote_ends_ms = q2_now_ms(votes->host) + VOTE_MS;
        tai_plugin_hear_answer(votes->host->plugin, &votes->vote, slot, answer);
    }
}

/* One who asks for rights must not get them from the bots alone. A game may repeat the call as
 * others vote. */
static void open_vote(q2_votes *votes, int caller, bool is_candidate)
{
    const int acting = votes->host->command.acting;
    if (caller != TAI_NO_SLOT && (acting == caller || acting == TAI_NO_SLOT)) {
        tai_plugin_clear_poll(&votes->vote);
        votes->candidate = TAI_NO_SLOT;
        note_ballot(votes, caller, is_candidate ? TAI_ANSWER_EXCUSED : TAI_ANSWER_YES);
        votes->candidate = is_candidate ? caller : TAI_NO_SLOT;
    }
}

static void answer_vote(q2_votes *votes, bool repeat)
{
    q2_host *host = votes->host;
    if (q2_now_ms(host) >= votes->vote_ends_ms) {
        return;
    }
    for (int slot = 0; repeat && slot < host->slot_count; slot++) {
        if (is_bot(votes, slot)) {
            tai_plugin_hear_answer(host->plugin, &votes->vote, slot, TAI_ANSWER_NONE);
        }
    }
    int answer = TAI_ANSWER_NONE;
    for (int slot = 0;
         (slot = tai_plugin_next_answer(host->plugin, &votes->vote, &answer)) != TAI_NO_SLOT;) {
        const q2_vote_rules *rules = &host->profile.vote;
        const profile_word command =
            profile_list_at(answer == TAI_ANSWER_YES ? rules->yes : rules->no, ',', 0);
        q2_run_command(host, slot, "%s", command.text);
    }
}

void q2_votes_read_command(q2_votes *votes, int slot, const char *first, const char *second)
{
    const q2_vote_rules *rules = &votes->host->profile.vote;
    char command[PROFILE_WORD_SIZE];
    (void)snprintf(command, sizeof command, "%s%s%s", first, second[0] != '\0' ? " " : "", second);
    if (profile_list_find(rules->yes, ',', command) >= 0) {
        note_ballot(votes, slot, TAI_ANSWER_YES);
    } else if (profile_list_find(rules->no, ',', command) >= 0) {
        note_ballot(votes, slot, TAI_ANSWER_NO);
    }
}

/* Petitions */

/* TAI_ANSWER_NONE if there have been too many. */
static int answer_for(q2_votes *votes, const profile_word *choice)
{
    for (int i = 0; i < votes->choice_count; i++) {
        if (strcasecmp(votes->choices[i].text, choice->text) == 0) {
            return i + 1;
        }
    }
    if (votes->choice_count == Q2_PETITION_CHOICES) {
        return TAI_ANSWER_NONE;
    }
    votes->choices[votes->choice_count] = *choice;
    return ++votes->choice_count;
}

static void read_petitions(q2_votes *votes, const q2_line *line)
{
    const q2_petition *petitions = votes->host->profile.petitions;
    for (int i = 0; petitions[i].subject.text[0] != '\0'; i++) {
        profile_word choice;
        const int slot = q2_line_capture(line, petitions[i].says, &choice);
        if (slot != TAI_NO_SLOT && !is_bot(votes, slot)) {
            tai_plugin_hear_answer(votes->host->plugin, &votes->petitions[i], slot,
                                   answer_for(votes, &choice));
        }
    }
}

/* Where the command goes both ways, a bot that repeats it has to give it once more. */
static void sign(q2_host *host, int slot, const q2_petition *petition, const char *choice)
{
    const q2_line reply = {.text = host->command.reply, .acting = slot};
    profile_word unread;
    q2_run_command(host, slot, "%s %s", petition->subject.text, choice);
    if (reply.text[0] != '\0' && q2_line_capture(&reply, petition->says, &unread) == TAI_NO_SLOT) {
        q2_run_command(host, slot, "%s %s", petition->subject.text, choice);
    }
}

static void answer_petitions(q2_votes *votes)
{
    q2_host *host = votes->host;
    const q2_petition *petitions = host->profile.petitions;
    for (int i = 0; votes->choice_count > 0 && petitions[i].subject.text[0] != '\0'; i++) {
        int answer = TAI_ANSWER_NONE;
        for (int slot = 0; (slot = tai_plugin_next_answer(host->plugin, &votes->petitions[i],
                                                          &answer)) != TAI_NO_SLOT;) {
            sign(host, slot, &petitions[i], votes->choices[answer - 1].text);
        }
    }
}

/* All three */

void q2_votes_read_line(q2_votes *votes, const q2_line *line)
{
    const q2_profile *profile = &votes->host->profile;
    const int unready = q2_line_subject(line, profile->ready.says_no);
    const int ready = q2_line_subject(line, profile->ready.says_yes);
    if (unready != TAI_NO_SLOT || ready != TAI_NO_SLOT) {
        note_readiness(votes, unready != TAI_NO_SLOT ? unready : ready, unready == TAI_NO_SLOT);
    }
    open_vote(votes, q2_line_subject(line, profile->vote.says_called), false);
    open_vote(votes, q2_line_subject(line, profile->vote.says_candidate), true);
    note_ballot(votes, q2_line_subject(line, profile->vote.says_yes), TAI_ANSWER_YES);
    note_ballot(votes, q2_line_subject(line, profile->vote.says_no), TAI_ANSWER_NO);
    read_petitions(votes, line);
}

void q2_votes_answer(q2_votes *votes)
{
    const bool repeat = q2_now_ms(votes->host) >= votes->repeat_at_ms;
    if (repeat) {
        votes->repeat_at_ms = q2_now_ms(votes->host) + REPEAT_MS;
    }
    answer_ready(votes, repeat);
    answer_vote(votes, repeat);
    answer_petitions(votes);
}

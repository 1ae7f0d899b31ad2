#include "cli/match/account.h"

#include "cli/output.h"

#include <stdio.h>

enum {
    REMARK_GAP_MS = 60000, /* the bots' small talk is sampled, or it would bury the rest */
    MOST_SQUADS_SHOWN = 8,
    MOST_MEMBERS_SHOWN = 6,
    MOST_RANKS_SHOWN = 16
};

static void end_line(void)
{
    (void)putchar('\n');
}

static void print_squad(const arena_match *match, const tai_squad_info *squad)
{
    const char *order = tai_squad_order_name(squad->order);
    if (squad->order == TAI_SQUAD_HUMAN) {
        cli_print("  with %s:", match_player(match, squad->leader).name);
    } else if (squad->order == TAI_SQUAD_FREELANCE || squad->objective.bits == 0) {
        cli_print("  %s:", order);
    } else {
        cli_print("  %s %s:", order, squad->objective_name);
    }
    tai_player_id id = squad->first_member;
    for (int shown = 0; id.bits != 0 && shown < MOST_MEMBERS_SHOWN; shown++) {
        const tai_player_info member = match_player(match, id);
        const bool leads = id.bits == squad->leader.bits && squad->member_count > 1;
        cli_print("%s %s%s", shown > 0 ? "," : "", member.name, leads ? " (leader)" : "");
        id = member.next_member;
    }
    if (id.bits != 0) {
        cli_print(" and %d more", squad->member_count - MOST_MEMBERS_SHOWN);
    }
    end_line();
}

static void print_squads(const arena_match *match, tai_squad_id id)
{
    int count = 0;
    for (; id.bits != 0; count++) {
        const tai_squad_info squad = match_squad(match, id);
        if (count < MOST_SQUADS_SHOWN) {
            print_squad(match, &squad);
        }
        id = squad.next;
    }
    if (count > MOST_SQUADS_SHOWN) {
        cli_print("  and %d more", count - MOST_SQUADS_SHOWN);
        end_line();
    }
}

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

static void print_teams(const arena_match *match, bool with_kills)
{
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        const tai_team_info info = match_team(match, team);
        const int kills = match->game.teams[team].kills;
        cli_print("%s team \"%s\": %d bot%s", tai_team_colour(team), info.name, info.bot_count,
                  plural(info.bot_count));
        if (info.human_count > 0) {
            cli_print(", %d human%s", info.human_count, plural(info.human_count));
        }
        if (with_kills) {
            cli_print(", %d kill%s", kills, plural(kills));
        }
        end_line();
        print_squads(match, info.first_squad);
    }
}

static void print_players(const arena_match *match, bool with_kills)
{
    const tai_team_info info = match_team(match, TAI_TEAM_RED);
    const int count = info.bot_count + info.human_count;
    const arena_body *body = NULL;
    if (!with_kills) {
        cli_print("%d player%s, each for itself:", count, plural(count));
    }
    for (int rank = 1;
         rank <= MOST_RANKS_SHOWN && (body = arena_next_by_rank(&match->game, body)) != NULL;
         rank++) {
        if (with_kills) {
            cli_print("%2d. %s: %d kill%s, %d death%s", rank, body->name, body->kills,
                      plural(body->kills), body->deaths, plural(body->deaths));
            end_line();
        } else {
            cli_print("%s %s", rank > 1 ? "," : "", body->name);
        }
    }
    if (count > MOST_RANKS_SHOWN) {
        cli_print("%s and %d more", with_kills ? "   " : "", count - MOST_RANKS_SHOWN);
    }
    if (count > MOST_RANKS_SHOWN || !with_kills) {
        end_line();
    }
}

static void print_line_up(const arena_match *match, bool with_kills)
{
    (match->game.mode->teamless ? print_players : print_teams)(match, with_kills);
}

static void print_heading(const arena_match *match)
{
    const arena_game *game = &match->game;
    cli_print("%s on %s (%d by %d tiles) for %s%u:%02u, seed %llu", game->mode->title,
              game->map->name, game->map->width - 2, game->map->height - 2,
              game->mode->is_over != NULL ? "about " : "", game->limit_ms / 60000,
              game->limit_ms / 1000 % 60, (unsigned long long)match->seed);
    end_line();
}

const char *match_winner(const arena_game *game)
{
    if (game->mode->teamless) {
        return arena_leader(game) != NULL ? arena_leader(game)->name : NULL;
    }
    const int lead = game->teams[TAI_TEAM_RED].score - game->teams[TAI_TEAM_BLUE].score;
    if (lead == 0) {
        return NULL;
    }
    return lead > 0 ? "Red" : "Blue";
}

match_text match_score(const arena_game *game)
{
    match_text score = {"nobody plays"};
    const arena_body *first = arena_next_by_rank(game, NULL);
    const arena_body *second = first != NULL ? arena_next_by_rank(game, first) : NULL;
    if (!game->mode->teamless) {
        (void)snprintf(score.text, sizeof score.text, "red %d, blue %d",
                       game->teams[TAI_TEAM_RED].score, game->teams[TAI_TEAM_BLUE].score);
    } else if (second != NULL) {
        (void)snprintf(score.text, sizeof score.text, "%s %d, %s %d", first->name, first->kills,
                       second->name, second->kills);
    } else if (first != NULL) {
        (void)snprintf(score.text, sizeof score.text, "%s %d", first->name, first->kills);
    }
    return score;
}

match_text match_verdict(const arena_game *game)
{
    match_text verdict = {"A draw."};
    if (match_winner(game) != NULL) {
        (void)snprintf(verdict.text, sizeof verdict.text, "%s wins.", match_winner(game));
    }
    return verdict;
}

static void print_result(const arena_match *match)
{
    cli_print("Final score: %s. %s", match_score(&match->game).text,
              match_verdict(&match->game).text);
    end_line();
}

void match_account_begin(arena_match *match)
{
    print_heading(match);
    (void)arena_match_tick(match);
    print_line_up(match, false);
    end_line();
}

void match_account_end(const arena_match *match)
{
    end_line();
    print_result(match);
    print_line_up(match, true);
}

bool match_account_wants(match_account *account, const arena_event *event)
{
    if (event->kind == ARENA_EVENT_REMARK && event->time_ms >= account->next_remark_ms) {
        account->next_remark_ms = event->time_ms + REMARK_GAP_MS;
        return true;
    }
    const bool in_line_up = event->kind == ARENA_EVENT_JOIN && event->time_ms == 0;
    return !in_line_up && event->kind != ARENA_EVENT_REMARK && event->kind != ARENA_EVENT_OBJECTIVE;
}

void match_account_tell(const arena_match *match, const arena_event *event)
{
    const char *colour = match->game.mode->teamless ? "" : tai_team_colour(event->team);
    cli_print("%2u:%02u  %-4s  ", event->time_ms / 60000, event->time_ms / 1000 % 60,
              event->team == TAI_TEAM_NONE ? "spec" : colour);
    if (event->kind == ARENA_EVENT_STRATEGY) {
        cli_print("strategy: %s", event->text);
    } else if (event->kind == ARENA_EVENT_SCORE || event->kind == ARENA_EVENT_JOIN ||
               event->kind == ARENA_EVENT_ROUND) {
        cli_print("%s%s%s", event->player, event->player[0] != '\0' ? " " : "", event->text);
    } else {
        cli_print("<%s> %s", event->player, event->text);
    }
    if (event->kind == ARENA_EVENT_SCORE) {
        cli_print(" (red %d, blue %d)", match->game.teams[TAI_TEAM_RED].score,
                  match->game.teams[TAI_TEAM_BLUE].score);
    }
    end_line();
}

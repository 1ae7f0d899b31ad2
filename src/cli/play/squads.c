#include "cli/play/squads.h"

#include "cli/match/lookup.h"
#include "cli/play/field.h"

#include <string.h>

enum { REASON_INDENT = 3 };

typedef enum detail { NAMES_ONLY, COMMANDERS_REASONS, ALL_REASONS } detail;

/* Rows go by whether or not they are in the box, so that they can be counted. */
typedef struct listing {
    const play_session *session;
    play_box box;
    detail detail;
    int row; /* of the box; below 0 above it */
    char last_gist[TAI_TEXT_SIZE];
} listing;

static play_box next_row(listing *list)
{
    const int row = list->row++;
    return (play_box){list->box.x, list->box.y + row, list->box.width,
                      row >= 0 && row < list->box.height};
}

static void list_reason(listing *list, const char *reason)
{
    play_box rest = {list->box.x + REASON_INDENT, list->box.y + list->row,
                     list->box.width - REASON_INDENT,
                     list->row >= 0 ? list->box.height - list->row : 0};
    list->row += terminal_rows(reason, rest.width);
    terminal_wrap(&rest, INK_FAINT, reason);
}

/* A reason's first clause, unless that was the last one listed: squadmates tend to share it. */
static void list_gist(listing *list, const char *reason)
{
    char gist[sizeof list->last_gist];
    (void)snprintf(gist, sizeof gist, "%.*s", (int)strcspn(reason, ";"), reason);
    if (strcmp(gist, list->last_gist) != 0) {
        memcpy(list->last_gist, gist, sizeof gist);
        list_reason(list, gist);
    }
}

static int body_of(const arena_match *match, tai_player_id id)
{
    int body = 0;
    while (body + 1 < match->game.slots && match->bridge.players[body].id.bits != id.bits) {
        body++;
    }
    return body;
}

static void list_member(listing *list, tai_player_id id, const tai_player_info *bot)
{
    const arena_match *match = list->session->match;
    const int body = body_of(match, id);
    const bool chosen = body == list->session->chosen;
    const bool alive = match->game.bodies[body].alive;
    play_box row = next_row(list);
    if (row.height > 0) {
        const play_box start = row;
        terminal_print(&row, INK_NOTICE, "%s  ", chosen ? ">" : " ");
        field_put_body(list->session, body, start.x + 1, start.y);
    }
    terminal_print(&row, chosen ? INK_NOTICE : INK_PLAIN, "%s: %s", bot->name,
                   alive ? tai_task_name(bot->task) : "dead");
    if (alive) {
        terminal_print(&row, INK_FAINT, " %d%%", match->game.bodies[body].health);
    }
    if (alive && (chosen || list->detail == ALL_REASONS)) {
        list_reason(list, bot->task_reason);
    }
    if (chosen || list->detail == ALL_REASONS) {
        list_reason(list, bot->squad_reason);
    } else if (list->detail == COMMANDERS_REASONS) {
        list_gist(list, bot->squad_reason);
    }
}

static void list_squad(listing *list, const tai_squad_info *squad)
{
    const arena_match *match = list->session->match;
    play_box row = next_row(list);
    list->last_gist[0] = '\0';
    if (squad->order == TAI_SQUAD_HUMAN) {
        terminal_print(&row, INK_STRONG, "with %s", match_player(match, squad->leader).name);
    } else {
        terminal_print(&row, INK_STRONG, "%s %s", tai_squad_order_name(squad->order),
                       squad->order == TAI_SQUAD_FREELANCE ? "" : squad->objective_name);
    }
    for (tai_player_id id = squad->first_member; id.bits != 0;) {
        const tai_player_info bot = match_player(match, id);
        list_member(list, id, &bot);
        id = bot.next_member;
    }
}

static void list_team(listing *list, tai_team team)
{
    const tai_team_info info = match_team(list->session->match, team);
    play_box row = next_row(list);
    terminal_print(&row, play_team_ink(team), "%s", info.name);
    terminal_print(&row, INK_FAINT, "  %d bot%s", info.bot_count, info.bot_count == 1 ? "" : "s");
    for (tai_squad_id id = info.first_squad; id.bits != 0;) {
        const tai_squad_info squad = match_squad(list->session->match, id);
        list_squad(list, &squad);
        id = squad.next;
    }
}

static int list_teams(listing list)
{
    const int first_row = list.row;
    for (tai_team team = TAI_TEAM_RED; team <= TAI_TEAM_BLUE; team++) {
        if (session_is_watched(list.session) || team == list.session->side) {
            list.row += list.row > first_row;
            list_team(&list, team);
        }
    }
    return list.row - first_row;
}

void squads_draw_panel(const play_session *session, play_box box)
{
    listing trial = {session, {.width = box.width}, COMMANDERS_REASONS, 0, ""};
    if (list_teams(trial) > box.height) {
        trial.detail = NAMES_ONLY;
    }
    if (list_teams((listing){session, box, trial.detail, 0, ""}) > box.height) {
        play_box last = {box.x, box.y + box.height - 1, box.width, 1};
        terminal_fill(last, INK_PLAIN);
        terminal_print(&last, INK_FAINT, "(i shows the rest)");
    }
}

int squads_draw_page(const play_session *session, play_box box, int scroll)
{
    return list_teams((listing){session, box, ALL_REASONS, -scroll, ""});
}

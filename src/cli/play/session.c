#include "cli/play/session.h"

#include "cli/match/lookup.h"
#include "cli/progress.h"

enum { SHOT_LENGTH_MS = 6000, SPAWNING_TICKS = 3 };

static void hear(void *user, const arena_event *event)
{
    play_session *session = user;
    journal_hear(&session->journal, session->side, event);
}

static bool has_bots(const play_session *session)
{
    return match_team(session->match, session->side).bot_count > 0;
}

tai_status session_open(play_session *session, arena_match_def def, tai_team side, const char *name,
                        tai_error *error)
{
    *session = (play_session){.side = side,
                              .avatar = {.body = ARENA_NOBODY, .target = ARENA_NOBODY},
                              .camera = {.subject = ARENA_NOBODY},
                              .chosen = PLAY_ANYONE,
                              .may_play_again = def.recording == NULL};
    def.listener = (arena_listener){hear, session};
    def.guests = side != TAI_TEAM_NONE;
    if (arena_match_create(&def, &session->match, error) != TAI_OK) {
        return error->status;
    }
    if (side != TAI_TEAM_NONE) {
        session->avatar.body = arena_bridge_add_human(&session->match->bridge, name, side);
        if (session->avatar.body == ARENA_NOBODY) {
            return tai_fail(error, TAI_ERR_FULL, "the %s team is full", tai_team_colour(side));
        }
    }
    for (int i = 0; i < SPAWNING_TICKS; i++) {
        session_tick(session);
    }
    if (side != TAI_TEAM_NONE) {
        journal_add(&session->journal, 0, INK_STRONG, "%s on %s. You are @, on the %s team.%s",
                    def.mode->title, def.map->name, tai_team_colour(side),
                    has_bots(session) ? " Press 1 and a bot follows you." : "");
    }
    return TAI_OK;
}

void session_close(play_session *session)
{
    arena_match_destroy(session->match);
    session->match = NULL;
}

/* A carrier, or else whoever is nearest to the middle of the map. */
static void find_the_action(play_camera *camera, const arena_game *game)
{
    for (int i = 0; i < game->objective_count; i++) {
        if (game->objectives[i].state == TAI_CARRIED) {
            camera->subject = game->objectives[i].carrier;
            return;
        }
    }
    if (camera->subject != ARENA_NOBODY && game->time_ms < camera->next_cut_ms) {
        return;
    }
    const tai_vec3 middle = tai_vec((float)game->map->width / 2, (float)game->map->height / 2, 0);
    float least = INFINITY;
    for (int i = 0; i < game->slots; i++) {
        if (game->bodies[i].alive && tai_distance(game->bodies[i].position, middle) < least) {
            least = tai_distance(game->bodies[i].position, middle);
            camera->subject = i;
        }
    }
    camera->next_cut_ms = game->time_ms + SHOT_LENGTH_MS;
}

static void tell_of_own_kills(play_session *session)
{
    const arena_game *game = &session->match->game;
    const int self = session->avatar.body;
    for (int i = 0; i < game->slots; i++) {
        const int killer = game->bodies[i].events.attacker;
        if (!game->bodies[i].events.died || killer == ARENA_NOBODY) {
            continue;
        }
        if (i == self) {
            journal_add(&session->journal, game->time_ms, INK_STRONG, "%s killed you",
                        killer == self ? "Your own rocket" : game->bodies[killer].name);
        } else if (killer == self) {
            journal_add(&session->journal, game->time_ms, INK_STRONG, "You killed %s",
                        game->bodies[i].name);
        }
    }
}

void session_tick(play_session *session)
{
    arena_game *game = &session->match->game;
    if (session->over) {
        return;
    }
    if (!session_is_watched(session)) {
        avatar_drive(&session->avatar, game, cli_now_ms());
    }
    session->over = !arena_match_tick(session->match);
    if (session->chosen >= 0 && !game->bodies[session->chosen].present) {
        session->chosen = PLAY_ANYONE;
    }
    if (session_is_watched(session)) {
        find_the_action(&session->camera, game);
    } else if (!session->over) {
        session->camera.subject = session->avatar.body;
        tell_of_own_kills(session);
    }
}

void session_say(play_session *session, const char *line)
{
    if (session->over) {
        return;
    }
    const tai_status status = arena_bridge_say(&session->match->bridge, session->avatar.body, line);
    if (!has_bots(session)) {
        journal_add(&session->journal, session->match->game.time_ms, INK_FAINT,
                    "Your team has no bots.");
    } else if (status == TAI_ERR_NOT_AN_ORDER) {
        journal_add(&session->journal, session->match->game.time_ms, INK_FAINT,
                    "That is not an order to a bot of yours. Type help for a list.");
    }
    session_tick(session);
}

/* The API that draws a team's thinking. */
#include "teamai/draw.h"
#include "base/sized.h"
#include "teamai/world_state.h"

static const float WATCH_LENGTH = 4.0F; /* body radii */

typedef struct pen {
    const tai_drawer *drawer;
    tai_draw_layer layer;
} pen;

static void line(pen with, tai_vec3 from, tai_vec3 to)
{
    if (with.drawer->line) {
        with.drawer->line(with.drawer->user, with.layer, from, to);
    }
}

static void label(pen with, tai_vec3 at, const char *subject, const char *remark)
{
    char text[TAI_TEXT_SIZE] = "";
    tai_text_append(text, sizeof text, "%s: %s", subject, remark);
    if (with.drawer->label) {
        with.drawer->label(with.drawer->user, with.layer, at, text);
    }
}

static void draw_paths(pen with, const tai_team_ai *ai)
{
    for (const tai_recruit *recruit = ai->recruits; recruit; recruit = recruit->next) {
        const tai_bot *bot = &recruit->member.bot;
        if (!tai_player_in_play(bot->self.body)) {
            continue;
        }
        tai_vec3 points[TAI_PATH_NODES];
        const int count = tai_movement_route(&bot->move, points, TAI_PATH_NODES);
        for (int i = 0; i < count; i++) {
            line(with, i == 0 ? bot->self.body->position : points[i - 1], points[i]);
        }
        label(with, bot->self.body->position, bot->self.body->name,
              tai_task_name(bot->self.task.kind));
    }
}

static void draw_posts(pen with, const tai_team_ai *ai)
{
    const tai_battlefield *field = &ai->game->field;
    for (int i = 0; i < field->objective_count; i++) {
        const tai_objective *objective = &field->objectives[i];
        for (int each = 0; objective->owner == ai->team && each < objective->posts.count; each++) {
            const tai_post *post = &objective->posts.list[each];
            const tai_vec3 at = post->place.position;
            line(with, at, tai_advance(at, post->watch, WATCH_LENGTH * field->scene.body_radius));
            label(with, at, objective->name, "post");
        }
    }
}

static void draw_squads(pen with, const tai_team_ai *ai)
{
    for (const tai_squad *squad = ai->side.squads; squad; squad = squad->next) {
        const tai_player *hub = tai_player_in_play(squad->leader) ? squad->leader : NULL;
        for (const tai_member *member = squad->members; member; member = member->next) {
            const tai_player *body = member->bot.self.body;
            if (tai_player_in_play(body) && !hub) {
                hub = body;
            } else if (tai_player_in_play(body) && body != hub) {
                line(with, body->position, hub->position);
            }
        }
        if (hub) {
            label(with, hub->position, tai_squad_order_name(tai_squad_order_of(squad)),
                  squad->objective ? squad->objective->name : squad->leader->name);
        }
    }
}

static void draw_enemies(pen with, const tai_team_ai *ai)
{
    float certainty = 0.0F;
    for (const tai_report *report = NULL;
         (report = tai_knowledge_next_report(&ai->knowledge, report, &certainty)) != NULL;) {
        char age[TAI_NAME_SIZE] = "";
        tai_text_append(age, sizeof age, "%d s ago",
                        (int)tai_seconds(ai->game->field.scene.now - report->at));
        const tai_score_line enemy = tai_scoreboard(&ai->knowledge, report->enemy);
        label(with, report->place.position, enemy.present ? enemy.name : "enemy", age);
    }
}

tai_status tai_world_draw(const tai_world *world, tai_team team, const tai_drawer *drawer,
                          tai_error *error)
{
    static const struct {
        tai_draw_layer layer;
        void (*draw)(pen with, const tai_team_ai *ai);
    } layers[] = {{TAI_DRAW_PATHS, draw_paths},
                  {TAI_DRAW_POSTS, draw_posts},
                  {TAI_DRAW_SQUADS, draw_squads},
                  {TAI_DRAW_ENEMIES, draw_enemies}};
    tai_drawer given = {.size = sizeof given};
    if (!tai_sized_copy_with_pointers(&given, drawer)) {
        return tai_fail(error, TAI_ERR_ARGUMENT, "the drawer " TAI_NO_SIZE);
    }
    if (!tai_game_has_team(&world->game, team)) {
        return tai_game_refuse_team(&world->game, team, error);
    }
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++) {
        if (given.layers == 0 || (given.layers & (uint32_t)layers[i].layer) != 0) {
            layers[i].draw((pen){&given, layers[i].layer}, &world->lineups.teams[team].ai);
        }
    }
    return TAI_OK;
}

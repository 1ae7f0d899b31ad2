/* The commander only: a game keeps its own bots, and asks teamai where each should be.
 * Here they can do no more than walk, and a point belongs to whoever touched it last. */
#include <teamai/teamai.h>

#include <stdio.h>

enum { BOTS = 6, POINTS = 2, FRAME_MS = 50, MATCH_MS = 30000, REPORT_MS = 10000 };

static const float STRIDE = 440.0F * FRAME_MS / 1000; /* at the world's default run_speed */

typedef struct game_bot {
    tai_player_id id;
    tai_team team;
    tai_vec3 position;
} game_bot;

static void walk_towards(game_bot *bot, tai_vec3 goal)
{
    const tai_vec3 way = tai_sub(goal, bot->position);
    bot->position =
        tai_add(bot->position, tai_scale(tai_unit(way), fminf(tai_length(way), STRIDE)));
}

static void command(tai_world *world, game_bot bots[BOTS])
{
    for (int i = 0; i < BOTS; i++) {
        const tai_player_facts facts = {
            .size = sizeof facts, .alive = true, .position = bots[i].position};
        tai_player_report(world, bots[i].id, &facts);
    }
    tai_world_step(world, FRAME_MS);
    for (int i = 0; i < BOTS; i++) {
        tai_player_info info = {.size = sizeof info};
        tai_player_get(world, bots[i].id, &info);
        walk_towards(&bots[i], info.task_position);
    }
}

static void report(const tai_world *world, const game_bot *bot, int now_ms)
{
    tai_player_info info = {.size = sizeof info};
    tai_player_get(world, bot->id, &info);
    printf("%2d s  %-4s %-8s %-10s %s\n", now_ms / 1000, tai_team_colour(bot->team), info.name,
           tai_task_name(info.task), info.squad_reason);
}

int main(void)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.space = TAI_SPACE_TOP_DOWN;
    tai_world *world = NULL;
    tai_error error;
    bool ok = tai_world_create(&def, &world, &error) == TAI_OK &&
              tai_world_set_map(world, "plain", "dom", &error) == TAI_OK;

    const char *const names[POINTS] = {"the mill", "the ford"};
    const tai_vec3 places[POINTS] = {{3000, 1500, 0}, {5000, -1500, 0}};
    tai_objective_id points[POINTS];
    for (int i = 0; ok && i < POINTS; i++) {
        const tai_objective_def point = {.size = sizeof point,
                                         .name = names[i],
                                         .kind = TAI_OBJECTIVE_HOLD,
                                         .owner = TAI_TEAM_NONE,
                                         .position = places[i],
                                         .radius = 100};
        ok = tai_objective_add(world, &point, &points[i], &error) == TAI_OK;
    }
    game_bot bots[BOTS];
    for (int i = 0; ok && i < BOTS; i++) {
        bots[i] = (game_bot){.team = (tai_team)(i % 2),
                             .position = {i % 2 ? 8000 : 0, (float)i * 100, 0}};
        const tai_player_def bot = {.size = sizeof bot, .team = bots[i].team, .is_bot = true};
        ok = tai_player_add(world, &bot, &bots[i].id, &error) == TAI_OK;
    }
    for (int now_ms = FRAME_MS; ok && now_ms <= MATCH_MS; now_ms += FRAME_MS) {
        command(world, bots);
        for (const game_bot *bot = bots; bot < bots + BOTS; bot++) {
            for (int i = 0; i < POINTS; i++) {
                if (tai_distance(bot->position, places[i]) < 100) {
                    const tai_objective_facts taken = {.size = sizeof taken, .owner = bot->team};
                    tai_objective_report(world, points[i], &taken);
                }
            }
            if (now_ms % REPORT_MS == 0) {
                report(world, bot, now_ms);
            }
        }
    }
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    tai_world_destroy(world);
    return ok ? 0 : 1;
}

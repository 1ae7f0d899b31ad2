/* A new mode and a new strategy, with no change to the library.
 *
 * King of the hill: of three hills, one is live, and it changes every 30 s. A team earns time
 * while it has more soldiers on it than the other. Red plays the strategy below, and blue the
 * library's default. */
#include "skirmish.h"

#include <stdio.h>
#include <string.h>

enum { HILLS = 3, TURN_MS = 30000, NOTICE_MS = 10000, REPORT_MS = 15000, MATCH_MS = 6 * TURN_MS };

static const float HILL_RADIUS = 300;
static const float HILL_PULL = 1500; /* a soldier this near makes straight for it */
static const char *const HILL_NAMES[HILLS] = {"north hill", "middle hill", "south hill"};
static const tai_vec3 HILL_TOPS[HILLS] = {{0, 3000, 0}, {0, 0, 0}, {0, -3000, 0}};

typedef struct match {
    soldier soldiers[SOLDIERS];
    tai_objective_id hills[HILLS];
    int now_ms;
    int held_ms[2];
} match;

static int live_hill(int now_ms)
{
    return now_ms / TURN_MS % HILLS;
}

static float distance_to_hill(const match *game, const tai_world *world, tai_player_id player)
{
    tai_player_facts facts = {.size = sizeof facts};
    tai_player_recall(world, player, &facts);
    return facts.alive ? tai_distance(facts.position, HILL_TOPS[live_hill(game->now_ms)])
                       : INFINITY;
}

/* The mode. Squads would guard a hill from posts round it, but here only bodies on it count. */

static bool stay_on_hill(void *user, const tai_world *world, tai_player_id bot, tai_task_def *task)
{
    const match *game = user;
    tai_player_info info = {.size = sizeof info};
    tai_player_get(world, bot, &info);
    const int live = live_hill(game->now_ms);
    *task = (tai_task_def){.kind = TAI_TASK_HOLD,
                           .position = HILL_TOPS[live],
                           .radius = HILL_RADIUS / 2,
                           .reason = "only those on the hill count"};
    return info.objective.bits == game->hills[live].bits &&
           distance_to_hill(game, world, bot) < HILL_PULL;
}

static float clear_hill_first(void *user, const tai_world *world, tai_player_id bot,
                              tai_player_id enemy)
{
    (void)bot;
    return distance_to_hill(user, world, enemy) < HILL_RADIUS ? 1.0F : 0.0F;
}

/* The strategy: everyone to the live hill, but be at the next one before it opens. */

static void rotate_early(void *user, const tai_world *world, tai_team team, tai_needs *needs)
{
    const match *game = user;
    tai_team_info info = {.size = sizeof info};
    tai_team_get(world, team, &info);
    const int live = live_hill(game->now_ms);
    const int next = live_hill(game->now_ms + NOTICE_MS);
    if (next != live) {
        tai_needs_add(needs, game->hills[next], info.bot_count - 1, "that hill opens soon");
    }
    tai_needs_add(needs, game->hills[live], info.bot_count, "that hill is live");
}

static tai_status set_up(tai_world *world, match *game, tai_roster **roster, tai_error *error)
{
    static const char text[] = "[team koth]\nstrategy = rotate\nreassess_seconds = 1\n";
    const tai_mode_def mode = {.size = sizeof mode,
                               .name = "koth",
                               .choose_task = stay_on_hill,
                               .rate_enemy = clear_hill_first,
                               .user = game};
    const tai_strategy_def strategy = {
        .size = sizeof strategy, .name = "rotate", .reassess = rotate_early, .user = game};
    if (tai_mode_add(world, &mode, error) != TAI_OK ||
        tai_strategy_add(world, &strategy, error) != TAI_OK ||
        tai_roster_parse(text, strlen(text), "red's roster", world, roster, error) != TAI_OK ||
        tai_world_set_map(world, "downs", "koth", error) != TAI_OK) {
        return error->status;
    }
    tai_team_set_roster(world, TAI_TEAM_RED, *roster);
    for (int i = 0; i < HILLS; i++) {
        const tai_objective_def hill = {.size = sizeof hill,
                                        .name = HILL_NAMES[i],
                                        .kind = TAI_OBJECTIVE_HOLD,
                                        .owner = TAI_TEAM_NONE,
                                        .position = HILL_TOPS[i],
                                        .radius = HILL_RADIUS};
        if (tai_objective_add(world, &hill, &game->hills[i], error) != TAI_OK) {
            return error->status;
        }
    }
    return skirmish_begin(world, game->soldiers, error);
}

static void referee(tai_world *world, match *game)
{
    int on_hill[2] = {0};
    for (int i = 0; i < SOLDIERS; i++) {
        const soldier *each = &game->soldiers[i];
        on_hill[each->team] += distance_to_hill(game, world, each->id) < HILL_RADIUS;
    }
    tai_team king = TAI_TEAM_NONE;
    if (on_hill[TAI_TEAM_RED] != on_hill[TAI_TEAM_BLUE]) {
        king = on_hill[TAI_TEAM_RED] > on_hill[TAI_TEAM_BLUE] ? TAI_TEAM_RED : TAI_TEAM_BLUE;
        game->held_ms[king] += FRAME_MS;
    }
    for (int i = 0; i < HILLS; i++) {
        const bool live = i == live_hill(game->now_ms);
        const tai_objective_facts facts = {
            .size = sizeof facts, .owner = live ? king : TAI_TEAM_NONE, .disabled = !live};
        tai_objective_report(world, game->hills[i], &facts);
    }
}

static void print_state(const tai_world *world, const match *game)
{
    printf("%d s: red has held for %d s, blue for %d s\n", game->now_ms / 1000,
           game->held_ms[TAI_TEAM_RED] / 1000, game->held_ms[TAI_TEAM_BLUE] / 1000);
    for (int i = 0; i < SOLDIERS; i += 2) {
        tai_player_info info = {.size = sizeof info};
        tai_player_get(world, game->soldiers[i].id, &info);
        printf("  %-8s %-22s %s: %s\n", info.name, info.squad_reason, tai_task_name(info.task),
               info.task_reason);
    }
}

int main(void)
{
    tai_world_def def;
    tai_world_def_init(&def, sizeof def);
    def.space = TAI_SPACE_TOP_DOWN;
    tai_world *world = NULL;
    tai_roster *roster = NULL;
    tai_error error;
    match game = {0};
    const bool ok = tai_world_create(&def, &world, &error) == TAI_OK &&
                    set_up(world, &game, &roster, &error) == TAI_OK;
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    for (; ok && game.now_ms < MATCH_MS; game.now_ms += FRAME_MS) {
        referee(world, &game);
        skirmish_frame(world, game.soldiers);
        if (game.now_ms % REPORT_MS == REPORT_MS - 1000) {
            print_state(world, &game);
        }
    }
    tai_world_destroy(world);
    tai_roster_destroy(roster);
    return ok ? 0 : 1;
}

/* The team on the real server, started by the real booter. */
#include "harness/command.h"
#include "hosts/tankroyale/rig/rig.h"
#include "hosts/tankroyale/team/craft/physics.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static tr_rig rig;
static rig_folder scratch;

static void close_rig(void)
{
    tr_rig_close(&rig);
    rig_folder_remove(&scratch);
}

TestSuite(team, .fini = close_rig, .timeout = 280);

static void open_battle(tr_rig_def def)
{
    tai_error error;
    if (tr_server_check(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    cr_assert(tr_rig_open(&rig, &def), "%s", rig.error.message);
}

static void step(void)
{
    if (!tr_rig_step(&rig)) {
        cr_assert_fail("the battle is over: %s", rig.error.message);
    }
}

/* Our living tank with the lowest id but `after`. */
static const tr_tank *next_of_ours(int after)
{
    for (int id = after + 1; id <= rig.view.tank_count; id++) {
        const tr_tank *tank = tr_view_tank(&rig.view, id);
        if (tank->side == 0 && tank->alive) {
            return tank;
        }
    }
    cr_assert_fail("too few of our tanks are left");
    return NULL;
}

static tank_body body_of(const trb_state *state)
{
    return (tank_body){tai_vec((float)state->x, (float)state->y, 0),
                       (float)state->direction * TANK_DEGREE, (float)state->speed};
}

/* An observer is not told the target speed, but ours ask only for these three. */
static bool predicted(const trb_state *before, const trb_state *after)
{
    const tank_body truth = body_of(after);
    bool found = false;
    for (int speed = -8; speed <= 8; speed += 8) {
        tank_body body = body_of(before);
        tank_move(&body, (tank_helm){(float)speed, (float)after->turn_rate * TANK_DEGREE},
                  tai_vec(800, 600, 0));
        found |= tai_distance(body.at, truth.at) < 0.01F &&
                 fabsf(body.speed - truth.speed) < 1e-4F &&
                 fabsf(tank_wrap(body.heading - truth.heading)) < 1e-4F;
    }
    return found;
}

static bool tanks_collided(void)
{
    const cJSON *event = NULL;
    cJSON_ArrayForEach(event, cJSON_GetObjectItem(rig.view.tick, "events"))
    {
        if (strcmp(cJSON_GetObjectItem(event, "type")->valuestring, "BotHitBotEvent") == 0) {
            return true;
        }
    }
    return false;
}

Test(team, it_beats_my_first_team_moves_as_predicted_and_is_recorded)
{
    cr_assert_eq(rig_folder_make(&scratch, NULL), TAI_OK);
    const rig_path recording = rig_folder_path(&scratch, "battle.jsonl");
    cr_assert_eq(setenv("TEAMAI_RECORD", recording.text, 1), 0);
    open_battle((tr_rig_def){.folders = {TEAMS "/TeamAI", "MyFirstTeam"}, .rounds = 2});
    int moves = 0;
    int surprises = 0;
    for (tr_view before = rig.view; tr_rig_step(&rig); before = rig.view) {
        for (int i = 0; i < rig.view.tank_count; i++) {
            const tr_tank *tank = &rig.view.tanks[i];
            if (tank->side == 0 && tank->alive && rig.view.turn == before.turn + 1 &&
                rig.view.turn > 1 && !tanks_collided()) {
                moves++;
                surprises += !predicted(&before.tanks[i].state, &tank->state);
            }
        }
    }
    cr_assert_eq(rig.error.status, TAI_OK, "%s", rig.error.message);
    cr_expect_eq(rig.view.sides[0].wins, 2);
    cr_expect(moves > 1000 && surprises == 0, "%d surprises in %d moves", surprises, moves);
    tr_rig_close(&rig);
    const command_result *page = run_shell("teamai replay %s --output page.html && grep -c "
                                           "'\"kill\"' %s && grep -q 'crossfire' page.html",
                                           recording.text, recording.text);
    cr_expect_eq(page->status, 0, "%s", page->err);
}

Test(team, a_hold_is_obeyed_and_outlives_a_leader_that_is_killed)
{
    const tai_vec3 spot = tai_vec(200, 700, 0);
    open_battle((tr_rig_def){.folders = {TEAMS "/TeamAI", "FiveTarget"},
                             .width = 2000,
                             .height = 1000,
                             .turn_timeout_ms = 60,
                             .tps = 60,
                             .debugging = true});
    while (rig.view.turn < 10) {
        step();
    }
    const command_result *said =
        run_shell("teamai order --team %s-1 'Odo hold 200 700'", strrchr(rig.server.url, ':'));
    cr_assert_eq(said->status, 0, "%s", said->err);
    cr_expect_str_eq(said->out, "<Vesna> Holding there.\n");

    const tr_tank *leader = next_of_ours(0);
    const tr_tank *odo = next_of_ours(leader->id);
    const tr_tank *marit = next_of_ours(odo->id);
    while (!strstr(marit->drawing, "hold 200 700")) {
        step();
    }
    cr_assert_gt(tr_rig_process(&rig, leader), 0);
    cr_assert_eq(kill(tr_rig_process(&rig, leader), SIGKILL), 0);
    while (!strstr(marit->out, "Odo (tank")) {
        step();
    }
    cr_expect_leq(strtol(strchr(marit->out, ';') + 1, NULL, 10), 4, "%s", marit->out);

    while (tai_distance(body_of(&odo->state).at, spot) > 50) {
        step();
    }
    float farthest = 0;
    for (int turn = 0; turn < 60; turn++) {
        step();
        farthest = fmaxf(farthest, tai_distance(body_of(&odo->state).at, spot));
    }
    cr_expect_lt(farthest, 80);
    cr_expect(strstr(marit->drawing, "Odo (leader), squad") && strstr(marit->drawing, "holding"));
}

Test(team, a_wrong_secret_gets_one_clear_message)
{
    tai_error error;
    if (tr_server_check(&error) != TAI_OK) {
        cr_skip_test("%s", error.message);
    }
    cr_assert_eq(tr_server_start(&rig.server, 0, &error), TAI_OK, "%s", error.message);
    const command_result *run =
        run_shell("teamai tankroyale --server %s --secret wrong", rig.server.url);
    cr_expect_eq(run->status, 1);
    cr_expect(strstr(run->err, "secret") && strchr(run->err, '\n')[1] == '\0', "%s", run->err);
}

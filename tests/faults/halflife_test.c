#include "faults/allocation.h"
#include "hosts/halflife/addon.h"
#include "hosts/halflife/double/double.h"
#include "hosts/halflife/double/linked.h"
#include "lab/common/process.h"

#include <criterion/criterion.h>
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char PROFILE[] = HALFLIFE_PROFILE_LIKE("tfc");
static const float ABSURD[] = {NAN, INFINITY, -FLT_MAX, 4e9F};

static rig_folder folder;

static bool load_and_play(void)
{
    const int before = printed("memory");
    halflife_open(PROFILE, strlen(PROFILE));
    if (hl_the_addon.host.plugin == NULL) {
        return printed("memory") == before; /* the engine would be told that there is no game */
    }
    halflife_add_entity("item_tfgoal x=300 team_no=1");
    halflife_add_entity("item_tfgoal x=-300 team_no=2");
    const int anna = halflife_settle();
    tai_shooter_info info = {.size = sizeof info};
    while (hl_the_addon.host.level.begun &&
           tai_shooter_get(hl_the_addon.host.shooter, &info) == TAI_OK && !info.surveyed) {
        engine_run(1, 1);
    }
    engine_client_command(anna, "order", "status");
    engine_console("status");
    return printed("memory") == before;
}

static void set_up(void)
{
    cr_assert(rig_folder_make(&folder, NULL) == TAI_OK && chdir(folder.path) == 0);
    cr_assert(setenv("TEAMAI_RECORD", "/dev/null", 1) == 0 && freopen("log", "w", stdout));
    cr_assert(load_and_play());
}

static void tear_down(void)
{
    rig_folder_remove(&folder);
}

TestSuite(halflife, .init = set_up, .fini = tear_down);

/* Moves at rest are saved up. */
static int played_ms(void)
{
    return clients[0].moved_ms + hl_the_addon.players.slots[0].bot.rested_ms;
}

static void expect_play_to_go_on(void)
{
    engine_run(100, 50);
    for (int slot = 0; slot < DOUBLE_CLIENTS; slot++) {
        cr_expect(isfinite(edicts[slot + 1].v.origin.x + edicts[slot + 1].v.view.yaw));
    }
    const int before_ms = played_ms();
    const int kills = printed("kills");
    engine_run(10000, 50);
    cr_expect_leq(abs(played_ms() - before_ms - 10000), HL_STEP_MS);
    cr_expect_gt(printed("kills"), kills);
}

Test(halflife, each_allocation_may_fail_and_the_admin_is_told)
{
    cr_expect_gt(fail_each_allocation(load_and_play), 30);
}

Test(halflife, a_clock_that_leaps_runs_back_or_is_no_number_costs_a_few_steps)
{
    for (size_t i = 0; i < sizeof ABSURD / sizeof *ABSURD; i++) {
        const uint64_t before_ms = hl_now_ms(&hl_the_addon.host);
        hl_the_addon.host.server.globals->time = ABSURD[i];
        hl_addon_run_frame(&hl_the_addon);
        cr_expect_leq(hl_now_ms(&hl_the_addon.host) - before_ms, 300);
    }
    expect_play_to_go_on();
}

Test(halflife, absurd_numbers_in_any_entity_pass_and_the_bots_play_on)
{
    for (size_t i = 0; i < sizeof ABSURD / sizeof *ABSURD; i++) {
        for (hl_edict *entity = edicts + 1; entity < edicts + DOUBLE_EDICTS; entity++) {
            hl_vars *v = &entity->v;
            float *const numbers[] = {&v->origin.x, &v->velocity.y, &v->view.yaw,
                                      &v->health,   &v->armour,     &v->frags};
            for (size_t n = 0; n < sizeof numbers / sizeof *numbers && v->solid + v->class_name;
                 n++) {
                const hl_vars sound = *v;
                *numbers[n] = ABSURD[i];
                engine_run(HL_STEP_MS, HL_STEP_MS);
                *v = sound;
            }
        }
    }
    expect_play_to_go_on();
}

#include "faults/allocation.h"
#include "hosts/quake2/double/engine.h"
#include "hosts/quake2/proxy.h"

#include <criterion/criterion.h>
#include <float.h>
#include <stdlib.h>

enum { TOP = DOUBLE_CLIENTS - 1 };

static void configure(void)
{
    engine_open();
    engine_set("double_ctf", "1");
    engine_write_file("teamai/roster.ini", "[team]\nsize = 1\n[host]\ngame = game.real.so");
    cr_assert_eq(setenv("TEAMAI_RECORD", "/dev/null", 1), 0);
}

TestSuite(quake2, .init = configure, .fini = engine_close);

static bool load_and_play(void)
{
    const int before = printed("memory");
    if (engine_map()) {
        engine_run(8);
        cr_assert(engine_connect(0, "\\name\\Anna"));
        engine_begin(0);
        engine_client_says(0, "order status");
        engine_console("sv teamai status");
        engine_run(2);
    }
    return printed("memory") == before;
}

Test(quake2, each_allocation_may_fail_and_the_admin_is_told)
{
    cr_assert(load_and_play()); /* which fills the cache */
    cr_expect_gt(fail_each_allocation(load_and_play), 30);
    cr_expect(player_in(TOP)->shared.in_use);
}

Test(quake2, absurd_positions_and_settings_pass_and_the_bots_play_on)
{
    static const char *const numbers[] = {"nan", "inf", "-3e38", "4e9"};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        engine_set("timelimit", numbers[i]);
        engine_set("dmflags", numbers[i]);
        engine_set("sv_gravity", numbers[i]);
        engine_set("sv_airaccelerate", numbers[i]);
        cr_assert(engine_map());
        engine_run(20);
        const float absurd = strtof(numbers[i], NULL);
        for (int number = 1; number < table->edict_count; number++) {
            q2_edict *entity = q2_edict_at(table, number);
            const q2_entity_state sound = entity->state;
            entity->state.origin.x = absurd;
            if (entity->client != NULL) {
                entity->client->state.view_angles.yaw = absurd;
            }
            engine_run(2);
            entity->state = sound;
        }
        const int shots = player_in(TOP)->shots;
        engine_run(50);
        cr_expect_gt(player_in(TOP)->shots, shots, "%s", numbers[i]);
    }
}

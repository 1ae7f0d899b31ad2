/* Installed by the manual's steps, with another proxy in front or behind. */
#include "fixture.h"
#include "harness/command.h"
#include "hosts/halflife/steps.h"

#include <unistd.h>

TestSuite(chain, .fini = server_close, .timeout = 300);

#define LOAD(path) "printf 'game \"rig\"\\ngamedll_linux \"" path "\"\\n' >liblist.gam; "
#define HAND_TO(path) "printf '[host]\\ngame = " path "\\n' >>teamai/roster.ini; "
#define METAMOD "addons/metamod/metamod.so"
#define YAPB "addons/yapb/bin/yapb.so"
#define FRONT "teamai/front.so"
#define BARE "teamai/teamai.so"

/* YaPB would go online, but no resolver takes ".." for a name. It also needs a WAD with a logo
 * whose number is above 0, and ReHLDS numbers them from 0. */
#define WITH_YAPB                                                                                  \
    "mkdir -p addons/yapb/bin addons/yapb/conf addons/yapb/data/graph addons/yapb/data/train; "    \
    "cp $beside/yapb.so addons/yapb/bin/; touch -t 200001010000 " YAPB "; "                        \
    "echo 'CheckConnectivityHost = ..' >addons/yapb/conf/custom.cfg; "                             \
    "printf '%s\\n' 'yb_graph_url \"\"' 'yb_graph_url_upload \"\"' 'yb_graph_auto_collect_db 0' "  \
    "'yb_threadpool_workers 0' 'yb_quota 2' >addons/yapb/conf/yapb.cfg; "                          \
    "printf 'WAD3\\2\\0\\0\\0\\14\\0\\0\\0' >decals.wad; "                                         \
    "printf '\\0\\0\\0\\0\\4\\0\\0\\0\\4\\0\\0\\0C\\0\\0\\0%s\\0\\0\\0\\0\\0\\0\\0\\0\\0' "        \
    "'{biohaz' '{target' >>decals.wad; "

static void start_after(const char *needed, const char *script)
{
    const hl_rig_def def = {.mod = "cstrike",
                            .map = MAP("hl_lqdm1"),
                            .scenario = HL_WITH_BOMB_SITES,
                            .by_liblist = true,
                            .roster = TEAM_OF(3),
                            .settings = "mp_freezetime 1\nmp_roundtime 1\nmp_autokick 0",
                            .seed = 1};
    server_prepare(&def);
    const char *program = rig_setting("TEAMAI_HALFLIFE_SERVER");
    if (access(rig_beside(program, needed, "").text, R_OK) != 0) {
        cr_skip_test("%s is not beside the server", needed);
    }
    const command_result *result = run_shell(
        DEFINE_STEPS
        "set -e; built=%s; beside=%s; mod=cs.so; cd %s/mod; "
        "mv dlls/teamai.real.so dlls/cs.so; rm dlls/teamai.so dlls/front.so; "
        "echo 'gamedll dlls/cs.so' >addons/metamod/config.ini; : >addons/metamod/plugins.ini; "
        "cp $beside/metamod.so addons/metamod/ || true; %s",
        hl_rig_own_file(".").text, rig_beside(program, ".", "").text, server.folder.path, script);
    cr_assert_eq(result->status, 0, "%s", result->err);
    tai_error error;
    cr_assert(hl_rig_start(&server, &def, &error) == TAI_OK, "%s", error.message);
}

static void expect_play(void)
{
    server_await("\\[BOT\\].*<CT>\" killed .*<TERRORIST>", 1);
    server_await("\\[BOT\\].*<TERRORIST>\" killed .*<CT>", 1);
    rig_process_type(&server.process, "changelevel map");
    server_await("Started map", 2);
    server_await("\\[BOT\\].*\" killed ", logged("\\[BOT\\].*\" killed ") + 2);
}

/* Its bots join, ours make way for them, and the two fight. */
static void expect_play_with_yapb(void)
{
    server_await(": \"[^[][^\"]*\" joined team", 2);
    server_await("\\[BOT\\].*\" killed \"[^[]", 1);
    server_await(": \"[^[][^\"]*\" killed \"\\[BOT\\]", 1);
    rig_process_type(&server.process, "teamai status");
    server_await("2 bots, 1 humans|1 bots, 2 humans", 1);
    expect_play();
}

Test(chain, alone)
{
    start_after(".", "steps 'Without Metamod'; steps 'Without Metamod'; " LOAD(FRONT));
    expect_play();
}

Test(chain, without_the_front_library_on_xash3d)
{
    require_engine(HL_XASH3D, "only Xash3D has the physics interface, which offers the classes");
    start_after(".", "steps 'Without Metamod'; " LOAD(BARE));
    expect_play();
}

Test(chain, the_lack_of_the_front_library_is_named_on_rehlds)
{
    require_engine(HL_REHLDS, "Xash3D needs no front library");
    start_after(".", "steps 'Without Metamod'; " LOAD(BARE));
    while (logged("Started map") == 0 && rig_process_wait(&server.process, 20)) {
    }
    cr_assert(logged("teamai: cannot play.* front.so") == 1);
}

Test(chain, as_a_plug_in_beside_yapb)
{
    start_after("yapb.so", WITH_YAPB "printf 'linux " YAPB "' >addons/metamod/plugins.ini; "
                                     "steps 'With Metamod'; steps 'With Metamod'; " LOAD(METAMOD));
    expect_play_with_yapb();
}

Test(chain, in_front_of_metamod)
{
    start_after("metamod.so", "steps 'Without Metamod'; " HAND_TO(METAMOD) LOAD(FRONT));
    expect_play();
    cr_assert(logged("Metamod") > 0);
}

Test(chain, behind_metamod)
{
    start_after("metamod.so", "steps 'Without Metamod'; echo 'gamedll ../" FRONT
                              "' >addons/metamod/config.ini; " LOAD(METAMOD));
    expect_play();
}

Test(chain, in_front_of_yapb)
{
    start_after("yapb.so", WITH_YAPB "steps 'Without Metamod'; " HAND_TO(YAPB) LOAD(FRONT));
    expect_play_with_yapb();
}

Test(chain, behind_yapb)
{
    start_after("yapb.so", WITH_YAPB "steps 'Behind another proxy'; " LOAD(YAPB));
    expect_play_with_yapb();
}

Test(chain, listed_as_a_plug_in_too_it_plays_once)
{
    start_after("metamod.so", "steps 'Without Metamod'; echo 'linux ../teamai/teamai.so' "
                              ">addons/metamod/plugins.ini; " HAND_TO(METAMOD) LOAD(FRONT));
    expect_play();
    cr_assert(logged("already loaded as a game library") > 0);
}

Test(chain, with_a_second_copy_as_a_plug_in_it_plays_once)
{
    start_after("metamod.so",
                "steps 'Without Metamod'; cp ../teamai/teamai.so addons/; "
                "echo 'linux addons/teamai.so' >addons/metamod/plugins.ini; " HAND_TO(METAMOD)
                    LOAD(FRONT));
    expect_play();
    rig_process_type(&server.process, "teamai status");
    server_await("3 bots, 0 humans", 2);
    cr_assert_eq(logged("installed twice"), 1);
}

Test(chain, a_ring_is_named)
{
    start_after("metamod.so", "steps 'Without Metamod'; echo 'gamedll ../" FRONT
                              "' >addons/metamod/config.ini; " HAND_TO(METAMOD) LOAD(FRONT));
    server_await("leads back to teamai", 1);
}

#include "harness/command.h"
#include "hosts/halflife/steps.h"

#include <criterion/criterion.h>

/* A mod's folder with Metamod and another bot, each file holding its own name. */
#define FURNISH                                                                                    \
    "set -e; built=$PWD/built; mod=cs.so; mkdir -p built mod/dlls mod/addons/metamod; "            \
    "echo ours >built/teamai.so; echo front of teamai.real.so >built/front.so; cd mod; "           \
    "others='dlls/cs.so dlls/front.so dlls/front_amd64.so dlls/bot.so addons/front.so "            \
    "liblist.gam "                                                                                 \
    "addons/metamod/metamod.so addons/metamod/config.ini'; "                                       \
    "for f in $others; do echo $f >$f; done; printf 'linux bot.so' >addons/metamod/plugins.ini; "

Test(install, run_twice_it_leaves_every_other_file_as_it_was)
{
    const command_result *result =
        run_shell(FURNISH DEFINE_STEPS
                  "for time in 1 2; do steps 'With Metamod'; steps 'Without Metamod'; done; "
                  "for f in $others; do grep -x $f $f >/dev/null; done; "
                  "grep . addons/metamod/plugins.ini; cat ../teamai/teamai.real.so");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert_str_eq(result->out, "linux bot.so\nlinux ../teamai/teamai.so\ndlls/cs.so\n");
}

Test(install, run_twice_behind_yapb_it_keeps_the_mod)
{
    const command_result *result =
        run_shell(FURNISH DEFINE_STEPS "for time in 1 2; do steps 'Behind another proxy'; done; "
                                       "cat dlls/cs.so dlls/teamai.real.so dlls/front.so");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert_str_eq(result->out, "front of teamai.real.so\ndlls/cs.so\ndlls/front.so\n");
}

Test(install, behind_yapb_it_follows_an_update_of_either_side_and_loses_nothing)
{
    const command_result *result = run_shell(
        FURNISH DEFINE_STEPS
        "steps 'Behind another proxy'; echo new mod >dlls/cs.so; steps 'Behind another proxy'; "
        "echo new front of teamai.real.so >$built/front.so; steps 'Behind another proxy'; "
        "cat dlls/cs.so dlls/teamai.real.so dlls/teamai.real.so.~1~");
    cr_assert_eq(result->status, 0, "%s", result->err);
    cr_assert_str_eq(result->out, "new front of teamai.real.so\nnew mod\ndlls/cs.so\n");
}

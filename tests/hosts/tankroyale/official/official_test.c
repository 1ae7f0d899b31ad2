/* The C API beside the makers' Python package. compare.py does the work. */
#include "harness/command.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static void compare(const char *check)
{
    if (getenv("TEAMAI_TANKROYALE_PYTHON") == NULL) {
        cr_skip_test("set TEAMAI_TANKROYALE_PYTHON to a Python that has robocode-tank-royale 1.4");
    }
    const command_result *run =
        run_shell("\"$TEAMAI_TANKROYALE_PYTHON\" '" TEAMAI_SOURCE_DIR
                  "/tests/hosts/tankroyale/official/compare.py' %s '" PENPAL "'",
                  check);
    cr_expect_eq(run->status, 0, "%s", run->err);
}

Test(official, our_messages_fit_its_schemas_and_batches_go_both_ways)
{
    compare("messages");
}

Test(official, wss_plays_and_refuses_a_stranger_or_the_wrong_name)
{
    compare("tls");
}

Test(official, every_colour_is_the_same)
{
    compare("colours");
}

Test(official, the_manual_has_a_counterpart_for_every_name)
{
    compare("table");
}

#include "harness/command.h"

#include <criterion/criterion.h>
#include <string.h>

Test(teeworlds_arguments, a_mistake_is_named_and_exits_with_2)
{
    const char *const cases[][2] = {{"--server 127.0.0.1:99999", "HOST:PORT"},
                                    {"--server 127.0.0.1:x --team green", "red|blue|both"},
                                    {"--server 127.0.0.1:x --bots 64", "0 to 63"},
                                    {"--server 127.0.0.1:x --roster none.ini", "none.ini"},
                                    {"--server 127.0.0.1:x --password $(seq -s. 99)", "128 bytes"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const command_result *result = run_shell("teamai teeworlds %s", cases[i][0]);
        cr_expect_eq(result->status, 2, "%s", cases[i][0]);
        cr_expect_not_null(strstr(result->err, cases[i][1]), "%s", result->err);
        cr_expect_str_empty(result->out);
    }
}

Test(teeworlds_recording, never_overwrites_the_roster)
{
    const command_result *result =
        run_shell("echo [team] >r; teamai teeworlds --server 127.0.0.1:0 --roster r --record r; "
                  "echo $?; cat r");
    cr_expect_not_null(strstr(result->err, "would overwrite the input r"));
    cr_expect_str_eq(result->out, "2\n[team]\n");
}

/* A script stands in for the server. tests/hosts/quake2/server runs the command on a real one. */
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define SERVER                                                                                     \
    "cat >q2ded <<'END'\n"                                                                         \
    "#!/bin/sh\n"                                                                                  \
    "echo \"$TEAMAI_SURVEY $*\" >>calls\n"                                                         \
    "for map; do :; done\n"                                                                        \
    "case $map in\n"                                                                               \
    "lost) echo \"Couldn't load maps/lost.bsp\" ;;\n"                                              \
    "bare) echo 'NET_Socket: ERROR: no IPv6' ;;\n"                                                 \
    "*) echo \"teamai: survey of $map: done; 9 places\" ;;\n"                                      \
    "esac\n"                                                                                       \
    "END\n"                                                                                        \
    "chmod +x q2ded\n"

Test(survey, each_map_gets_a_private_server_whose_report_is_passed_on)
{
    const command_result *result =
        run_shell(SERVER "teamai survey --server q2ded --mod ctf --jobs 1 one maps/two.BSP &&\n"
                         "grep -c '^1 +set game ctf .*+set public 0 +set ip 127.0.0.1 ' calls");
    cr_expect_eq(result->status, 0, "%s", result->err);
    cr_expect_str_eq(result->out, "one: done; 9 places\ntwo: done; 9 places\n2\n");
}

Test(survey, a_map_that_fails_is_named_with_the_cause_and_the_rest_are_done)
{
    const command_result *result = run_shell(SERVER "teamai survey --server q2ded lost bare one");
    cr_expect_eq(result->status, 1);
    cr_expect_str_eq(result->out, "one: done; 9 places\n");
    cr_expect_not_null(strstr(result->err, "lost was not surveyed: Couldn't load maps/lost.bsp"));
    cr_expect_not_null(strstr(result->err, "bare was not surveyed: the server ended without"));
}

Test(survey, a_name_that_would_run_a_command_starts_no_server)
{
    const command_result *result =
        run_shell(SERVER "teamai survey --server q2ded one 'two;quit'; echo $?; ls");
    cr_expect_not_null(strstr(result->err, "\"two;quit\" is not the name of a map"));
    cr_expect_str_eq(result->out, "2\nq2ded\n");
}

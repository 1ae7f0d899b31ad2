/* These find the subcommands in the usage, so a new one is covered as soon as it is listed. */
#include "harness/command.h"

#include <criterion/criterion.h>

#include <string.h>

#define FOR_EACH_COMMAND                                                                           \
    "teamai --help | sed -n '/^Usage/,/^$/s/^  \\([a-z]*\\( [a-z]\\+\\)\\?\\) .*/\\1/p' "          \
    ">commands\n"                                                                                  \
    "grep -qx 'roster import' commands || exit 3\n"                                                \
    "while read -r command; do\n"

/* `complete WORD...` prints what bash offers for the last word. */
#define COMPLETE                                                                                   \
    "teamai --generate bash >completion\n"                                                         \
    "complete() { bash -c '. ./completion; COMP_WORDS=(teamai \"$@\"); COMP_CWORD=$#; _teamai;"    \
    " echo ${COMPREPLY[*]}' - \"$@\"; }\n"

Test(manual, every_command_has_help_with_an_example_of_itself)
{
    const command_result *result = run_shell(
        FOR_EACH_COMMAND "  teamai $command --help >help && teamai help $command | cmp - help &&\n"
                         "  grep -A1 '^Example:' help | grep -q \"teamai $command\" ||"
                         " echo $command\n"
                         "done <commands");
    cr_assert_eq(result->status, 0);
    cr_assert_str_empty(result->out, "%s", result->out);
}

Test(manual, the_page_and_the_completion_have_every_option)
{
    const command_result *result = run_shell(
        COMPLETE "teamai --generate man | tr -d '\\\\' >page\n" FOR_EACH_COMMAND
                 "  offered=\" $(complete $command --) \"\n"
                 "  sed -n \"/^.SS teamai $command fI/,/^Example/p\" page >part\n"
                 "  for option in $(teamai $command --help | sed -n 's/^ "
                 "\\{2,6\\}\\(--[a-z-]*\\).*/\\1/p'); do\n"
                 "    echo >>count\n"
                 "    grep -q \"^fB${option}fP\" part || echo page: $command $option\n"
                 "    case $offered in *\" $option \"*) ;; *) echo bash: $command $option ;; esac\n"
                 "  done\n"
                 "done <commands; test $(wc -l <count) -ge 5");
    cr_assert_eq(result->status, 0);
    cr_assert_str_empty(result->out, "%s", result->out);
}

Test(manual, completion_offers_commands_choices_rosters_and_files)
{
    const command_result *result =
        run_shell(COMPLETE "touch turf.ini; complete ros; complete roster ''; complete --v\n"
                           "complete roster check --mode d; complete roster check --mode = t\n"
                           "complete roster check tu; complete roster import tu");
    cr_assert_str_eq(result->out,
                     "roster\ncheck import\n--version\ndom\ntdm\nturtle turf.ini\nturf.ini\n");
}

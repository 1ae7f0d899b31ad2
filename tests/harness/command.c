#include "harness/command.h"

#include <criterion/criterion.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SCRIPT_SIZE = 8192 };

static const char *const WRAPPER = "teamai() { \"$0\" \"$@\"; }\n"
                                   "folder=$(mktemp -d) && cd \"$folder\" || exit 125\n"
                                   "trap 'rm -rf \"$folder\"' EXIT\n"
                                   "eval \"$1\"\n";

static void read_back(FILE *file, char *text)
{
    rewind(file);
    const size_t length = fread(text, 1, COMMAND_OUTPUT_SIZE, file);
    cr_assert_lt(length, COMMAND_OUTPUT_SIZE, "the command printed too much");
    text[length] = '\0';
    (void)fclose(file);
}

const command_result *run_shell(const char *format, ...)
{
    static command_result result;
    char script[SCRIPT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(script, sizeof script, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, SCRIPT_SIZE);

    FILE *out = tmpfile();
    FILE *err = tmpfile();
    cr_assert(out && err);
    const pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(err), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", WRAPPER, TEAMAI_COMMAND, script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_assert(WIFEXITED(status));
    result.status = WEXITSTATUS(status);
    read_back(out, result.out);
    read_back(err, result.err);
    return &result;
}

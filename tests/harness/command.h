/* Runs the built teamai command as a user would. */
#ifndef TAI_TESTS_HARNESS_COMMAND_H
#define TAI_TESTS_HARNESS_COMMAND_H

enum { COMMAND_OUTPUT_SIZE = 1 << 16 };

typedef struct command_result {
    int status; /* the exit code */
    char out[COMMAND_OUTPUT_SIZE];
    char err[COMMAND_OUTPUT_SIZE];
} command_result;

/* Runs a shell script, formatted as printf would, in an empty folder that is then removed.
 * In the script, `teamai` is the built command. The result lasts until the next call. */
__attribute__((format(printf, 1, 2))) const command_result *run_shell(const char *format, ...);

#endif

/* A subcommand's options, described by a table and read with popt. */
#ifndef TAI_CLI_OPTIONS_H
#define TAI_CLI_OPTIONS_H

#include "cli/output.h"

enum { CLI_MAX_OPTIONS = 24 };

/* Copies of some texts. A zeroed list is empty. */
typedef struct cli_list {
    char **items;
    int count;
} cli_list;

/* False if memory runs out. */
bool cli_list_add(cli_list *list, const char *text);
void cli_list_free(cli_list *list);

/* Set exactly one of the targets. It keeps its value, the default, if the option is absent. */
typedef struct cli_option {
    const char *name;       /* without the dashes */
    const char *value_name; /* such as "FILE"; for a choice, its words: "red|blue|both" */
    const char *help;

    bool *flag;
    const char **text; /* never empty; lasts as long as the call */
    cli_list *list;    /* gets the value of each use; the caller frees it */
    int *choice;       /* the place of the word in `value_name`, from 0 */
    uint64_t *seed;    /* any 64-bit number */
    int *number;       /* from `min` to `max`, neither below 0 */
    int min;
    int max;
} cli_option;

typedef struct cli_syntax {
    const cli_option *options; /* ends with a NULL name */
    const char *operand_name;  /* of the one required argument, or NULL if there is none */
    const char **operand;
    cli_list *operands;  /* in place of `operand`, for one or more; the caller frees it */
    const char *example; /* a whole command line, for --help */
} cli_syntax;

/* One run of a subcommand. */
typedef struct cli_call cli_call;
struct cli_call {
    const char *name; /* such as "roster check" */
    const char *summary;
    int argc; /* the arguments after the name */
    const char **argv;
    cli_exit exit;                     /* why cli_parse returned false */
    char *values[CLI_MAX_OPTIONS + 1]; /* owned: each option's text, then the operand */
    /* If set, cli_parse passes it the syntax and reads no arguments. */
    void (*describe)(const cli_call *call, const cli_syntax *syntax);
};

/* Fills the targets. False after --help or a mistake, either of which it has printed: the
 * subcommand then returns `call->exit`. Call it before doing anything else: the manual page and the
 * completion are made by running each subcommand this far. */
bool cli_parse(cli_call *call, const cli_syntax *syntax);

/* Frees the text that cli_parse handed out. */
void cli_call_release(cli_call *call);

#endif

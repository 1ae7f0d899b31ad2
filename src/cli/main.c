/* The teamai command: finds the subcommand, runs it, and checks that its output arrived. */
#include "cli/commands.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

typedef struct command {
    const char *name; /* one or more words */
    const char *summary;
    cli_exit (*run)(cli_call *call);
} command;

static const command COMMANDS[] = {
#ifdef TEAMAI_WITH_MATCH
    {"match", "Play a match in the built-in arena", cli_match},
#endif
#ifdef TEAMAI_WITH_AB
    {"ab merge", "Join the shards of a comparison", cli_ab_merge},
    {"ab", "Compare two rosters over many matches", cli_ab},
#endif
#ifdef TEAMAI_WITH_BENCH
    {"bench", "Measure the time and memory that bots take", cli_bench},
#endif
#ifdef TEAMAI_WITH_TEEWORLDS
    {"teeworlds", "Join a Teeworlds 0.7 server with a team of bots", cli_teeworlds},
#endif
    {"replay", "Make a web page that replays a recording", cli_replay},
    {"roster check", "Show what a roster puts in force", cli_roster_check},
    {NULL, NULL, NULL},
};

static void print_usage(FILE *stream)
{
    (void)fputs("Bots that play as a team and take orders from people.\n\n"
                "Usage: teamai COMMAND [OPTION...]\n",
                stream);
    for (const command *each = COMMANDS; each->name; each++) {
        (void)fprintf(stream, "  %-14s%s\n", each->name, each->summary);
    }
    (void)fputs("\n  teamai COMMAND --help shows a command's options.\n"
                "  teamai --version shows the version.\n\n"
                "Example:\n  teamai roster check default\n",
                stream);
}

/* How many of the leading arguments spell `name`; 0 if they do not. */
static int count_name_words(const char *name, int argc, const char **argv)
{
    for (int i = 0; i < argc; i++) {
        const size_t length = strcspn(name, " ");
        if (strlen(argv[i]) != length || strncmp(argv[i], name, length) != 0) {
            return 0;
        }
        if (name[length] == '\0') {
            return i + 1;
        }
        name += length + 1;
    }
    return 0;
}

static cli_exit run(const command *chosen, int argc, const char **argv)
{
    cli_call call = {.name = chosen->name, .summary = chosen->summary, .argc = argc, .argv = argv};
    const cli_exit code = chosen->run(&call);
    cli_call_release(&call);
    return code;
}

/* The first command of several words that starts with `word`, or NULL. */
static const command *begun_by(const char *word)
{
    for (const command *each = COMMANDS; each->name; each++) {
        if (strncmp(each->name, word, strlen(word)) == 0 && each->name[strlen(word)] == ' ') {
            return each;
        }
    }
    return NULL;
}

static cli_exit dispatch(int argc, const char **argv)
{
    if (argc < 1) {
        print_usage(stderr);
        return CLI_BAD_INPUT;
    }
    for (const command *each = COMMANDS; each->name; each++) {
        const int words = count_name_words(each->name, argc, argv);
        if (words > 0) {
            return run(each, argc - words, argv + words);
        }
    }
    const char *last = argv[argc - 1];
    const bool wants_help = strcmp(last, "--help") == 0 || strcmp(last, "-h") == 0;
    const command *meant = begun_by(argv[0]);
    if (meant && wants_help) {
        return run(meant, 1, argv + argc - 1);
    }
    if (meant) {
        cli_note("\"%s\" is not a whole command; try \"teamai %s %s\"", argv[0], meant->name,
                 argc > 1 ? last : "--help");
        return CLI_BAD_INPUT;
    }
    if (wants_help || strcmp(argv[0], "help") == 0) {
        print_usage(stdout);
        return CLI_OK;
    }
    if (argc == 1 && strcmp(last, "--version") == 0) {
        puts("teamai " TEAMAI_VERSION);
        return CLI_OK;
    }
    cli_note("unknown command \"%s%s%s\"", argv[0], argc > 1 ? " " : "", argc > 1 ? argv[1] : "");
    print_usage(stderr);
    return CLI_BAD_INPUT;
}

int main(int argc, const char **argv)
{
    /* A closed pipe must not kill the process while its bots are on someone's server. */
    (void)signal(SIGPIPE, SIG_IGN);
    const cli_exit code = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_note("cannot write the output: %s", strerror(errno));
        return CLI_FAILED;
    }
    return (int)code;
}

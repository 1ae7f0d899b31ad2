/* The teamai command: finds the subcommand, runs it, and checks that its output arrived. */
#include "cli/commands.h"
#include "cli/manual.h"
#include "system/program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const cli_command COMMANDS[] = {
#ifdef TEAMAI_WITH_MATCH
    {"match", "Play a match in the built-in arena", cli_match},
#endif
#ifdef TEAMAI_WITH_PLAY
    {"play", "Play with the bots in a terminal, or watch them", cli_play},
#endif
#ifdef TEAMAI_WITH_AB
    {"ab merge", "Join the shards of a comparison", cli_ab_merge},
    {"ab", "Compare two rosters over many matches", cli_ab},
#endif
#ifdef TEAMAI_WITH_LEAGUE
    {"league merge", "Join the shards of a league", cli_league_merge},
    {"league", "Rate rosters by playing each against every other", cli_league},
#endif
#ifdef TEAMAI_WITH_BENCH
    {"bench", "Measure the time and memory that bots take", cli_bench},
#endif
#ifdef TEAMAI_WITH_TEEWORLDS
    {"teeworlds", "Join a Teeworlds 0.7 server with a team of bots", cli_teeworlds},
#endif
#ifdef TEAMAI_WITH_TANKROYALE
    {"tankroyale", "Join a Tank Royale server with a team of tanks", cli_tankroyale},
    {"order", "Give a running Tank Royale team an order", cli_order},
#endif
    {"replay", "Make a web page that replays a recording, or print its report", cli_replay},
#ifdef TEAMAI_WITH_MAP
    {"map", "Make a web page of what the bots know of a map", cli_map},
#endif
#ifdef TEAMAI_WITH_SURVEY
    {"survey", "Have a 3D game's server survey its maps ahead of play", cli_survey},
#endif
    {"roster check", "Show what a roster puts in force", cli_roster_check},
    {"roster import", "Make a roster of Unreal Tournament's bots", cli_roster_import},
    {NULL, NULL, NULL},
};

static void print_usage(FILE *stream)
{
    (void)fputs("Bots that play as a team and take orders from people.\n\n"
                "Usage: teamai COMMAND [OPTION...]\n",
                stream);
    for (const cli_command *each = COMMANDS; each->name; each++) {
        (void)fprintf(stream, "  %-15s%s\n", each->name, each->summary);
    }
    (void)fputs("\n  teamai COMMAND --help shows a command's options.\n"
                "  teamai --version shows the version.\n"
                "  teamai --generate man|bash prints the manual page or the shell's completion.\n\n"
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

static cli_exit run(const cli_command *chosen, int argc, const char **argv)
{
    cli_call call = {.name = chosen->name, .summary = chosen->summary, .argc = argc, .argv = argv};
    const cli_exit code = chosen->run(&call);
    cli_call_release(&call);
    return code;
}

static bool begins_with(const cli_command *command, const char *word)
{
    return strncmp(command->name, word, strlen(word)) == 0 && command->name[strlen(word)] == ' ';
}

/* Answers for a word, such as "roster", that only begins commands. False if it begins none. */
static bool explain_group(const char *word, const char *last, bool wants_help)
{
    const char *help[] = {"--help"};
    char choices[TAI_MESSAGE_SIZE] = "";
    for (const cli_command *each = COMMANDS; each->name; each++) {
        if (begins_with(each, word)) {
            const size_t used = strlen(choices);
            (void)snprintf(choices + used, sizeof choices - used, "%s\"teamai %s %.100s\"",
                           used > 0 ? " or " : "", each->name, last);
            if (wants_help) {
                (void)fputs(used > 0 ? "\n" : "", stdout);
                (void)run(each, 1, help);
            }
        }
    }
    if (choices[0] != '\0' && !wants_help) {
        cli_note("\"%s\" is not a whole command; try %s", word, choices);
    }
    return choices[0] != '\0';
}

static cli_exit generate(const char *kind)
{
    if (strcmp(kind, "man") == 0) {
        cli_print_manual(COMMANDS, TEAMAI_VERSION);
    } else if (strcmp(kind, "bash") == 0) {
        cli_print_completion(COMMANDS);
    } else {
        cli_note("--generate takes man or bash");
        return CLI_BAD_INPUT;
    }
    return CLI_OK;
}

static cli_exit dispatch(int argc, const char **argv)
{
    if (argc < 1) {
        print_usage(stderr);
        return CLI_BAD_INPUT;
    }
    const char *help[] = {"--help"};
    const int asks = strcmp(argv[0], "help") == 0; /* "teamai help match" */
    for (const cli_command *each = COMMANDS; each->name; each++) {
        const int words = count_name_words(each->name, argc - asks, argv + asks);
        if (words > 0) {
            return asks ? run(each, 1, help) : run(each, argc - words, argv + words);
        }
    }
    const char *last = argv[argc - 1];
    const bool wants_help = asks || strcmp(last, "--help") == 0 || strcmp(last, "-h") == 0;
    if (explain_group(asks ? last : argv[0], argc > 1 ? last : "--help", wants_help)) {
        return wants_help ? CLI_OK : CLI_BAD_INPUT;
    }
    if (wants_help) {
        print_usage(stdout);
        return CLI_OK;
    }
    if (argc == 1 && strcmp(last, "--version") == 0) {
        puts("teamai " TEAMAI_VERSION);
        return CLI_OK;
    }
    if (strcmp(argv[0], "--generate") == 0) {
        return generate(argc == 2 ? last : "");
    }
    cli_note("unknown command \"%s%s%s\"", argv[0], argc > 1 ? " " : "", argc > 1 ? argv[1] : "");
    print_usage(stderr);
    return CLI_BAD_INPUT;
}

int main(int argc, const char **argv)
{
    /* A closed pipe must not kill the process while its bots are on someone's server. */
    tai_sys_begin_program();
    cli_json_watch_memory();
    const cli_exit code = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_note("cannot write the output: %s", strerror(errno));
        return CLI_FAILED;
    }
    return (int)code;
}

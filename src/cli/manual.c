#include "cli/manual.h"

#include "common/embedded.h"

#include <stdio.h>
#include <string.h>

extern const embedded_file cli_manual_parts[];
#ifdef TEAMAI_AB_ARENA
#include "hosts/arena/map.h"
#endif

/* Prints a fixed part, with each command's description in place of its @COMMANDS@ line. */
static void fill_in(const char *part, const cli_command *commands,
                    void (*describe)(const cli_call *call, const cli_syntax *syntax))
{
    static const char MARK[] = "@COMMANDS@\n";
    const char *text = embedded_find(cli_manual_parts, part)->text;
    const char *mark = strstr(text, MARK);
    printf("%.*s", (int)(mark - text), text);
    for (const cli_command *each = commands; each->name != NULL; each++) {
        cli_call call = {.name = each->name, .summary = each->summary, .describe = describe};
        (void)each->run(&call);
    }
    (void)fputs(mark + strlen(MARK), stdout);
}

/* The manual page */

static void put_roff(const char *before, const char *text, const char *after)
{
    (void)fputs(before, stdout);
    for (; *text != '\0'; text++) {
        const char *escape = *text == '-'    ? "\\-"
                             : *text == '\\' ? "\\e"
                             : *text == '\'' ? "\\(aq"
                             : *text == '"'  ? "\\(dq"
                                             : NULL;
        (void)(escape != NULL ? fputs(escape, stdout) : putchar(*text));
    }
    (void)fputs(after, stdout);
}

static void describe_in_roff(const cli_call *call, const cli_syntax *syntax)
{
    put_roff(".SS teamai ", call->name, " ");
    put_roff("\\fI", syntax->operand_name != NULL ? syntax->operand_name : "", "\\fP\n");
    put_roff("\\&", call->summary, ".\n");
    for (const cli_option *option = syntax->options; option->name != NULL; option++) {
        put_roff(".TP\n\\fB\\-\\-", option->name, "\\fP");
        if (option->value_name != NULL) {
            put_roff(" \\fI", option->value_name, "\\fP");
        }
        put_roff("\n\\&", option->help, "\n");
    }
    put_roff(".PP\nExample:\n.RS\n\\&", syntax->example, "\n.RE\n");
}

void cli_print_manual(const cli_command *commands, const char *version)
{
    printf(".TH TEAMAI 1 \"\" \"teamai %s\" \"User Commands\"\n", version);
    fill_in("page", commands, describe_in_roff);
}

/* The completion */

static void put_names(const embedded_file *files)
{
    for (const embedded_file *each = files; each->name != NULL; each++) {
        printf("%s ", each->name);
    }
}

/* Sets what the shell offers for a value: the words of a choice, or else files and any names. */
static void put_offer(const char *value_name)
{
    (void)fputs("words='", stdout);
    const bool is_choice = strpbrk(value_name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == NULL;
    for (const char *at = value_name; is_choice && *at != '\0'; at++) {
        (void)putchar(*at == '|' ? ' ' : *at);
    }
    const bool is_roster = strstr(value_name, "ROSTER") != NULL;
    if (is_roster) {
        put_names(shipped_rosters);
    }
#ifdef TEAMAI_AB_ARENA
    if (strcmp(value_name, "NAME|FILE") == 0) {
        put_names(arena_builtin_maps);
    }
#endif
    const bool is_path = is_roster || strstr(value_name, "FILE") != NULL ||
                         strstr(value_name, "FOLDER") != NULL || strstr(value_name, "DIR") != NULL;
    printf("' files=%s ;;\n", is_path ? "yes" : "no");
}

static void describe_in_bash(const cli_call *call, const cli_syntax *syntax)
{
    printf("    commands+=('%s')\n    if [[ ! $options && $typed == '%s '* ]]; then\n"
           "        options='--help",
           call->name, call->name);
    for (const cli_option *option = syntax->options; option->name != NULL; option++) {
        printf(" --%s", option->name);
    }
    puts("'\n        case $previous in");
    for (const cli_option *option = syntax->options; option->name != NULL; option++) {
        if (option->value_name != NULL) {
            printf("        --%s) ", option->name);
            put_offer(option->value_name);
        }
    }
    (void)fputs("        *) ", stdout);
    if (syntax->operand_name != NULL) {
        put_offer(syntax->operand_name);
    } else {
        puts("words=$options ;;");
    }
    puts("        esac\n    fi");
}

void cli_print_completion(const cli_command *commands)
{
    fill_in("completion", commands, describe_in_bash);
}

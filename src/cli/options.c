#include "cli/options.h"

#include <popt.h>

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* popt returns an option's place in the table plus one, or HELP. */
enum { HELP = CLI_MAX_OPTIONS + 1, DECIMAL = 10 };

bool cli_list_add(cli_list *list, const char *text)
{
    /* The room doubles whenever the count reaches a power of two. */
    const size_t count = (size_t)list->count;
    char **items = (count & (count - 1)) != 0
                       ? list->items
                       : realloc(list->items, (2 * count + 1) * sizeof *items);
    if (!items) {
        return false;
    }
    list->items = items;
    items[list->count] = strdup(text);
    return items[list->count++] != NULL;
}

void cli_list_free(cli_list *list)
{
    while (list->count > 0) {
        free(list->items[--list->count]);
    }
    free(list->items);
    list->items = NULL;
}

static bool lack_memory(cli_call *call)
{
    cli_note("%s", tai_status_text(TAI_ERR_MEMORY));
    call->exit = CLI_FAILED;
    return false;
}

static bool read_number(const cli_option *option, const char *value, uint64_t min, uint64_t max,
                        uint64_t *number)
{
    errno = 0;
    *number = strtoull(value, NULL, DECIMAL);
    if (value[strspn(value, "0123456789")] != '\0' || errno != 0 || *number < min ||
        *number > max) {
        cli_note("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
                 option->name, min, max, value);
        return false;
    }
    return true;
}

static bool read_choice(const cli_option *option, const char *value)
{
    const char *word = option->value_name;
    for (int place = 0; *word != '\0'; place++) {
        const size_t length = strcspn(word, "|");
        if (strlen(value) == length && strncasecmp(word, value, length) == 0) {
            *option->choice = place;
            return true;
        }
        word += length + (word[length] == '|');
    }
    cli_note("--%s takes %s, not \"%s\"", option->name, option->value_name, value);
    return false;
}

static bool store(cli_call *call, const cli_option *option, const char *value)
{
    if (option->flag) {
        *option->flag = true;
        return true;
    }
    if (!value || *value == '\0' || strncmp(value, "--", 2) == 0) {
        cli_note("--%s needs a value: %s", option->name, option->value_name);
        return false;
    }
    if (option->text) {
        *option->text = value;
        return true;
    }
    if (option->list) {
        return cli_list_add(option->list, value) || lack_memory(call);
    }
    if (option->choice) {
        return read_choice(option, value);
    }
    if (option->seed) {
        return read_number(option, value, 0, UINT64_MAX, option->seed);
    }
    uint64_t number = 0;
    if (!read_number(option, value, (uint64_t)option->min, (uint64_t)option->max, &number)) {
        return false;
    }
    *option->number = (int)number;
    return true;
}

static void print_help(const cli_call *call, const cli_syntax *syntax, poptContext context)
{
    char usage[TAI_TEXT_SIZE];
    (void)snprintf(usage, sizeof usage, "teamai %s %s%s[OPTION...]", call->name,
                   syntax->operand_name ? syntax->operand_name : "",
                   syntax->operand_name ? " " : "");
    poptSetOtherOptionHelp(context, usage);
    printf("%s.\n\n", call->summary);
    poptPrintHelp(context, stdout, 0);
    printf("\nExample:\n  %s\n", syntax->example);
}

static bool read_operand(cli_call *call, const cli_syntax *syntax, poptContext context)
{
    if (syntax->operand_name && (!poptPeekArg(context) || *poptPeekArg(context) == '\0')) {
        cli_note("%s is missing, as in: %s", syntax->operand_name, syntax->example);
        return false;
    }
    if (syntax->operand) {
        *syntax->operand = call->values[CLI_MAX_OPTIONS] = strdup(poptGetArg(context));
        if (!*syntax->operand) {
            return lack_memory(call);
        }
    }
    while (syntax->operands && poptPeekArg(context)) {
        if (!cli_list_add(syntax->operands, poptGetArg(context))) {
            return lack_memory(call);
        }
    }
    if (poptPeekArg(context)) {
        cli_note("unexpected argument \"%s\"; see teamai %s --help", poptPeekArg(context),
                 call->name);
        return false;
    }
    return true;
}

static bool read_arguments(cli_call *call, const cli_syntax *syntax, poptContext context)
{
    int found = poptGetNextOpt(context);
    for (; found > 0 && found != HELP; found = poptGetNextOpt(context)) {
        char **value = &call->values[found - 1];
        free(*value);
        *value = poptGetOptArg(context);
        if (!store(call, &syntax->options[found - 1], *value)) {
            return false;
        }
    }
    if (found == HELP) {
        print_help(call, syntax, context);
        call->exit = CLI_OK;
        return false;
    }
    if (found != -1) {
        cli_note("%s: %s; see teamai %s --help", poptBadOption(context, 0), poptStrerror(found),
                 call->name);
        return false;
    }
    return read_operand(call, syntax, context);
}

bool cli_parse(cli_call *call, const cli_syntax *syntax)
{
    if (call->describe) {
        call->describe(call, syntax);
        call->exit = CLI_OK;
        return false;
    }
    struct poptOption table[CLI_MAX_OPTIONS + 2] = {0};
    int count = 0;
    for (const cli_option *option = syntax->options; option->name; option++, count++) {
        assert(count < CLI_MAX_OPTIONS);
        table[count] = (struct poptOption){
            .longName = option->name,
            .argInfo = option->flag ? POPT_ARG_NONE : POPT_ARG_STRING,
            .val = count + 1,
            .descrip = option->help,
            .argDescrip = option->value_name,
        };
    }
    table[count] = (struct poptOption){
        .longName = "help", .shortName = 'h', .val = HELP, .descrip = "show this help"};

    call->exit = CLI_BAD_INPUT;
    poptContext context =
        poptGetContext("teamai", call->argc, call->argv, table, POPT_CONTEXT_KEEP_FIRST);
    const bool ready = read_arguments(call, syntax, context);
    poptFreeContext(context);
    return ready;
}

void cli_call_release(cli_call *call)
{
    for (size_t i = 0; i < sizeof call->values / sizeof *call->values; i++) {
        free(call->values[i]);
        call->values[i] = NULL;
    }
}

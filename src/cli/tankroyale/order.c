/* teamai order: gives a running Tank Royale team an order, and prints the reply. */
#include "cli/commands.h"
#include "hosts/tankroyale/team/control_socket.h"

#include <stdio.h>
#include <string.h>

enum { WAIT_MS = 5000 };

static cli_exit report(const tank_answer *answer, const char *line, bool json)
{
    const cli_exit code = answer->status == TAI_OK ? CLI_OK : CLI_BAD_INPUT;
    if (answer->status == TAI_ERR_NOT_AN_ORDER) {
        cli_note("\"%s\" is not an order, or names a tank or place that this battle lacks; try "
                 "\"help\" or \"status\"",
                 line);
    } else if (!json) {
        cli_print("<%s> %s", answer->speaker, answer->reply);
        (void)putchar('\n');
    }
    if (!json) {
        return code;
    }
    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "accepted", code == CLI_OK);
    cJSON_AddStringToObject(result, "leader", answer->speaker);
    cJSON_AddStringToObject(result, "reply", answer->reply);
    return cli_print_json(result) == CLI_OK ? code : CLI_FAILED;
}

cli_exit cli_order(cli_call *call)
{
    const char *team = NULL;
    bool json = false;
    cli_list words = {0};
    const cli_option options[] = {
        {"team", "NAME", "which team, if several are running; the end of its name will do",
         .text = &team},
        {"json", NULL, "print the reply as JSON", .flag = &json},
        {0}};
    const cli_syntax syntax = {.options = options,
                               .operand_name = "ORDER",
                               .operands = &words,
                               .example = "teamai order \"all hold\""};
    const bool parsed = cli_parse(call, &syntax);
    char line[TANK_LINE_SIZE] = "";
    for (int i = 0; i < words.count; i++) {
        const size_t used = strlen(line);
        (void)snprintf(line + used, sizeof line - used, "%s%s", i > 0 ? " " : "", words.items[i]);
    }
    cli_list_free(&words);
    if (!parsed) {
        return call->exit;
    }
    tank_answer answer;
    tai_error error;
    return tank_send_order(team, line, WAIT_MS, &answer, &error) == TAI_OK
               ? report(&answer, line, json)
               : cli_report(&error);
}

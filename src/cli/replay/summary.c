#include "cli/replay/summary.h"

#include "cli/output.h"
#include "cli/replay/maps.h"
#include "cli/replay/reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cJSON *items(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key)->child;
}

static const char *text(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

/* The names come last, since their widths on a terminal are not known. */
static void print_table(const cJSON *report)
{
    const char *team = NULL;
    for (const cJSON *row = items(report, "rows"); row != NULL; row = row->next) {
        if (team == NULL || strcmp(team, text(row, "team")) != 0) {
            team = text(row, "team");
            (void)putchar('\n');
            for (const cJSON *each = items(report, "columns"); each != NULL; each = each->next) {
                cli_print("  %s", each->valuestring);
            }
            cli_print("%s%s", team[0] != '\0' ? "  " : "", team);
            (void)putchar('\n');
        }
        const cJSON *column = items(report, "columns");
        for (const cJSON *each = items(row, "figures"); each != NULL; each = each->next) {
            cli_print("  %*d", (int)strlen(column->valuestring), each->valueint);
            column = column->next;
        }
        cli_print("  %s", text(row, "name"));
        (void)putchar('\n');
    }
}

static void print_findings(const cJSON *report)
{
    if (items(report, "findings") != NULL) {
        (void)putchar('\n');
        cli_print("%s:", text(report, "question"));
        (void)putchar('\n');
    }
    for (const cJSON *each = items(report, "findings"); each != NULL; each = each->next) {
        cli_print("  %s", text(each, "text"));
        const char *joint = " (";
        for (const cJSON *ms = items(each, "moments"); ms != NULL; ms = ms->next, joint = ", ") {
            const int64_t seconds = (int64_t)ms->valuedouble / 1000;
            cli_print("%s%" PRId64 ":%02" PRId64, joint, seconds / 60, seconds % 60);
        }
        (void)puts(")");
    }
}

static bool print_map(void *user, const story *tale, const cJSON *reports)
{
    int *printed = user;
    const chronicle *past = tale->past;
    for (const cJSON *report = reports->child; report != NULL && past->frames.count > 0;
         report = report->next) {
        (void)fputs((*printed)++ > 0 ? "\n" : "", stdout);
        cli_print("%s, %s: %s.", past->name, past->mode, text(report, "result"));
        (void)putchar('\n');
        print_table(report);
        print_findings(report);
    }
    return true;
}

tai_status replay_print_summary(const char *recording, tai_error *error)
{
    char *records = NULL;
    int printed = 0;
    tai_status status = replay_read(recording, &records, error);
    if (status == TAI_OK) {
        status = replay_walk_maps(records, &(replay_listener){.map = print_map, .user = &printed},
                                  error);
    }
    if (status == TAI_OK && printed == 0) {
        status = tai_fail(error, TAI_ERR_INPUT, "%s has nothing to report: it ends before any play",
                          recording);
    }
    free(records);
    return status;
}

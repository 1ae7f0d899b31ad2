#include "cli/ab/contender.h"

#include "cli/rosters.h"

#include <stdio.h>
#include <string.h>

tai_status ab_contender_load(ab_contender *contender, const char *name, tai_error *error)
{
    (void)snprintf(contender->label, sizeof contender->label, "%s", name);
    return cli_load_roster(name, &contender->roster, error);
}

tai_status ab_contender_change(ab_contender *contender, const cli_list *settings, tai_error *error)
{
    tai_status status = TAI_OK;
    for (int i = 0; i < settings->count && status == TAI_OK; i++) {
        const size_t used = strlen(contender->label);
        (void)snprintf(contender->label + used, sizeof contender->label - used, " %s",
                       settings->items[i]);
        status = tai_roster_set(contender->roster, settings->items[i], error);
    }
    return status;
}

/* Fowler, Noll and Vo's FNV-1a. */
static void add_to_checksum(void *user, const tai_roster_value *value)
{
    uint32_t *sum = user;
    const bool is_number = value->type == TAI_ROSTER_NUMBER;
    char line[2 * TAI_MESSAGE_SIZE];
    (void)snprintf(line, sizeof line, "[%s %s]%s=%s%g", value->section, value->subject, value->key,
                   is_number ? "" : value->text, is_number ? value->number : 0);
    for (const char *at = line; *at != '\0'; at++) {
        *sum = (*sum ^ (unsigned char)*at) * UINT32_C(16777619);
    }
}

uint32_t ab_contender_checksum(const ab_contender *contender)
{
    uint32_t sum = UINT32_C(2166136261);
    tai_roster_describe(contender->roster, NULL, NULL, add_to_checksum, &sum);
    return sum;
}

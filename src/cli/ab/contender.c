#include "cli/ab/contender.h"

#include "base/hash.h"
#include "cli/rosters.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool is_a_pipe(const char *name)
{
    struct stat facts;
    const char *path = cli_roster_path(name);
    return path && stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

tai_status ab_contenders_load(const cli_list *names, tai_roster *rosters[AB_SIDES],
                              ab_record *record, tai_error *error)
{
    if (names->count > AB_SIDES) {
        return tai_fail(error, TAI_ERR_INPUT, "unexpected argument \"%s\"; name one roster or two",
                        names->items[AB_SIDES]);
    }
    const char *first = names->items[0];
    if (strcmp(first, names->items[names->count - 1]) == 0 && is_a_pipe(first)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s is a pipe, which cannot be read for both A and B; name a file", first);
    }
    for (int side = 0; side < AB_SIDES; side++) {
        const char *name = names->items[side % names->count];
        if (cli_load_roster(name, &rosters[side], error) != TAI_OK) {
            return error->status;
        }
        if (tai_roster_clear_teams(rosters[side]) > 0) {
            char text[TAI_MESSAGE_SIZE];
            (void)snprintf(text, sizeof text,
                           "%s: its bots play both sides here, whatever their `team` lines say",
                           name);
            ab_record_warn(record, text);
        }
    }
    return TAI_OK;
}

static void add_to_checksum(void *user, const tai_roster_value *value)
{
    uint64_t *sum = user;
    char line[2 * TAI_MESSAGE_SIZE];
    (void)snprintf(line, sizeof line, "[%s %s]%s=%s%g", value->section, value->subject, value->key,
                   value->text, value->number);
    *sum = tai_hash_add(*sum, line, strlen(line));
}

uint64_t ab_contender_checksum(const tai_roster *roster)
{
    uint64_t sum = TAI_HASH_START;
    tai_roster_describe(roster, NULL, NULL, add_to_checksum, &sum);
    return sum;
}

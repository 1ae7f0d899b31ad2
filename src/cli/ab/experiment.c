#include "cli/ab/experiment.h"

#include "base/hash.h"
#include "cli/output.h"
#include "cli/rosters.h"
#include "system/program.h"

#include <ctype.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The list of maps */

enum { DECIMAL = 10, MAX_DIGITS = 9 };

static int digits_before(const char *start, const char *end)
{
    int count = 0;
    while (end - count > start && isdigit((unsigned char)end[-1 - count])) {
        count++;
    }
    return count;
}

static tai_status add_map(cli_list *maps, const char *name, tai_error *error)
{
    if (maps->count == AB_MAX_MAPS) {
        return tai_fail(error, TAI_ERR_INPUT, "--maps names more than %d maps", AB_MAX_MAPS);
    }
    return cli_list_add(maps, name) ? TAI_OK : tai_fail(error, TAI_ERR_MEMORY, "out of memory");
}

static tai_status add_item(cli_list *maps, const char *item, tai_error *error)
{
    const char *dash = strrchr(item, '-');
    const int first_digits = dash ? digits_before(item, dash) : 0;
    const int last_digits = digits_before(item, item + strlen(item));
    if (first_digits == 0 || last_digits == 0 || dash[1 + last_digits] != '\0' ||
        strspn(dash + 1, "0123456789") != (size_t)last_digits || access(item, F_OK) == 0) {
        return add_map(maps, item, error);
    }
    const long first = strtol(dash - first_digits, NULL, DECIMAL);
    const long last = strtol(dash + 1, NULL, DECIMAL);
    if (first > last || last_digits > MAX_DIGITS) {
        return tai_fail(error, TAI_ERR_INPUT, "%s: a range goes upward, in at most %d digits", item,
                        MAX_DIGITS);
    }
    tai_status status = TAI_OK;
    for (long number = first; number <= last && status == TAI_OK; number++) {
        char name[PATH_MAX + MAX_DIGITS];
        (void)snprintf(name, sizeof name, "%.*s%ld", (int)(dash - item) - first_digits, item,
                       number);
        status = add_map(maps, name, error);
    }
    return status;
}

/* Adds each name to `maps`, and each of a range: "ctf1-3" is ctf1, ctf2 and ctf3, unless a file
 * has that name. Fails with TAI_ERR_INPUT or TAI_ERR_MEMORY. */
static tai_status map_list_read(const char *text, cli_list *maps, tai_error *error)
{
    tai_status status = TAI_OK;
    for (text += strspn(text, ", "); *text != '\0' && status == TAI_OK;
         text += strspn(text, ", ")) {
        size_t length = strcspn(text, ",");
        while (text[length - 1] == ' ') {
            length--;
        }
        char item[PATH_MAX];
        (void)snprintf(item, sizeof item, "%.*s", (int)length, text);
        status = add_item(maps, item, error);
        text += length;
    }
    if (status == TAI_OK && maps->count == 0) {
        return tai_fail(error, TAI_ERR_INPUT, "--maps names no map");
    }
    return status;
}

/* The rosters */

static bool is_a_pipe(const char *name)
{
    struct stat facts;
    const char *path = cli_roster_path(name);
    return path && stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode);
}

static tai_status check_league(const cli_list *names, tai_error *error)
{
    for (int i = 0; i < names->count; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(names->items[i], names->items[earlier]) == 0) {
                return tai_fail(error, TAI_ERR_INPUT, "%s is named twice", names->items[i]);
            }
        }
    }
    return TAI_OK;
}

static tai_status check_comparison(const cli_list *names, tai_error *error)
{
    if (names->count > AB_SIDES) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "unexpected argument \"%s\"; name one roster or two, or use teamai league",
                        names->items[AB_SIDES]);
    }
    const char *first = names->items[0];
    if (strcmp(first, names->items[names->count - 1]) == 0 && is_a_pipe(first)) {
        return tai_fail(error, TAI_ERR_INPUT,
                        "%s is a pipe, which cannot be read for both A and B; name a file", first);
    }
    return TAI_OK;
}

tai_status ab_contenders_load(const cli_list *names, tai_roster *rosters[AB_MAX_CONTENDERS],
                              ab_record *record, tai_error *error)
{
    if ((record->kind == AB_LEAGUE ? check_league : check_comparison)(names, error) != TAI_OK) {
        return error->status;
    }
    for (int i = 0; i < record->contender_count; i++) {
        const char *name = names->items[i % names->count];
        if (cli_load_roster(name, &rosters[i], error) != TAI_OK) {
            return error->status;
        }
        if (tai_roster_clear_teams(rosters[i]) > 0) {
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

/* Checksums of the files that decide the results, so that shards played with different maps or
 * builds do not merge */

/* What cannot be read adds nothing: the first match that needs it says why. A pipe is left alone,
 * since it can be read only once. */
static uint64_t add_file(uint64_t hash, const char *path)
{
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (file) {
        char block[BUFSIZ];
        for (size_t count = 0; (count = fread(block, 1, sizeof block, file)) > 0;) {
            hash = tai_hash_add(hash, block, count);
        }
        (void)fclose(file);
    }
    return tai_hash_add(hash, "", 1);
}

uint64_t ab_checksum_of_maps(const ab_record *record)
{
    uint64_t hash = TAI_HASH_START;
    for (int map = 0; map < ab_count_played_maps(record); map++) {
        hash = add_file(hash, record->maps.items[map]);
    }
    return hash;
}

uint64_t ab_checksum_of_build(const ab_host *host, const char *mode)
{
    rig_path programs[AB_MAX_PROGRAMS] = {0};
    if (host->find_programs) {
        host->find_programs(mode, programs);
    }
    char room[TAI_SYS_PATH_SIZE];
    uint64_t hash = add_file(TAI_HASH_START, tai_sys_program_path(room));
    for (int i = 0; i < AB_MAX_PROGRAMS; i++) {
        hash = add_file(hash, programs[i].text);
    }
    return hash;
}

/* The record, and one match */

const char *ab_kind_name(ab_kind kind)
{
    return kind == AB_LEAGUE ? "league" : "ab";
}

static int count_pairings(int contenders)
{
    return contenders * (contenders - 1) / 2;
}

ab_pairing ab_pairing_of(const ab_record *record, int match)
{
    int a = 0;
    int later = match / record->pairing_matches; /* than A's first pairing */
    for (; later >= record->contender_count - 1 - a; a++) {
        later -= record->contender_count - 1 - a;
    }
    return (ab_pairing){{a, a + 1 + later}};
}

const ab_match *ab_matches_of(const ab_record *record, ab_pairing pairing)
{
    const int a = pairing.contenders[AB_A];
    const int earlier = count_pairings(record->contender_count) -
                        count_pairings(record->contender_count - a) + pairing.contenders[AB_B] - a -
                        1;
    return &record->matches[(ptrdiff_t)earlier * record->pairing_matches];
}

const char *ab_contender_name(const ab_record *record, int contender)
{
    if (record->kind == AB_COMPARISON) {
        return contender == AB_A ? "A" : "B";
    }
    const char *name = cJSON_GetStringValue(
        cJSON_GetArrayItem(cJSON_GetObjectItem(record->setup, "rosters"), contender));
    return name ? name : "";
}

const char *ab_setup_text(const ab_record *record, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(record->setup, key));
    return text ? text : "";
}

static tai_status count_matches(ab_record *record, int pairing_matches, tai_error *error)
{
    const cJSON *rosters = cJSON_GetObjectItem(record->setup, "rosters");
    const int contenders = rosters ? cJSON_GetArraySize(rosters) : AB_SIDES;
    if (contenders < AB_SIDES || contenders > AB_MAX_CONTENDERS) {
        return tai_fail(error, TAI_ERR_INPUT, "a league takes 2 to %d rosters, not %d",
                        AB_MAX_CONTENDERS, contenders);
    }
    const int pairings = count_pairings(contenders);
    if (pairing_matches > AB_MAX_MATCHES / pairings) {
        return tai_fail(
            error, TAI_ERR_INPUT,
            "a league has at most %d matches, so with %d rosters --matches goes up to %d",
            AB_MAX_MATCHES, contenders, AB_MAX_MATCHES / pairings / 2 * 2);
    }
    record->kind = rosters ? AB_LEAGUE : AB_COMPARISON;
    record->contender_count = contenders;
    record->pairing_matches = pairing_matches;
    record->match_count = pairings * pairing_matches;
    return TAI_OK;
}

tai_status ab_record_init(ab_record *record, cJSON *setup, tai_error *error)
{
    *record = (ab_record){.setup = setup};
    if (!setup || cli_json_ran_short()) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the experiment");
    }
    const char *maps = cJSON_GetStringValue(cJSON_GetObjectItem(setup, "maps"));
    const double matches = cJSON_GetNumberValue(cJSON_GetObjectItem(setup, "matches"));
    if (!maps) {
        return tai_fail(error, TAI_ERR_INPUT, "an experiment needs maps");
    }
    if (!(matches >= 2 && matches <= AB_MAX_MATCHES) || (int)matches % 2 != 0) {
        return tai_fail(
            error, TAI_ERR_INPUT,
            "--matches is %g; it must be an even number, since each seed is played from both sides",
            matches);
    }
    if (count_matches(record, (int)matches, error) != TAI_OK) {
        return error->status;
    }
    record->matches = calloc((size_t)record->match_count, sizeof *record->matches);
    if (!record->matches) {
        return tai_fail(error, TAI_ERR_MEMORY, "out of memory for the results");
    }
    return map_list_read(maps, &record->maps, error);
}

void ab_record_free(ab_record *record)
{
    cJSON_Delete(record->setup);
    cli_list_free(&record->maps);
    free(record->matches);
}

void ab_record_warn(ab_record *record, const char *text)
{
    const char *kept = rig_warnings_add(&record->warnings, text);
    if (kept) {
        cli_note("warning: %s", kept);
    }
}

typedef struct match_in_play {
    const char *map;
    const char *names[AB_SIDES]; /* red's, then blue's */
    rig_listener listener;
} match_in_play;

static void reword(void *user, const char *text)
{
    static const char *const OWNERS[AB_SIDES] = {"the red team's", "the blue team's"};
    const match_in_play *match = user;
    const bool of_map = rig_warning_is_of_map(text);
    char line[TAI_MESSAGE_SIZE];
    (void)snprintf(line, sizeof line, "%s%s%s", of_map ? match->map : "", of_map ? ": " : "", text);
    for (int team = 0; team < AB_SIDES; team++) {
        const size_t length = strlen(OWNERS[team]);
        if (strncmp(text, OWNERS[team], length) == 0) {
            (void)snprintf(line, sizeof line, "%s's%s", match->names[team], text + length);
        }
    }
    match->listener.warn(match->listener.user, line);
}

/* Plays one match of the record. Threads may play different ones at once. `listener` hears its
 * warnings, which name a contender where the match named a colour, and the map if it is at fault.
 */
static tai_status experiment_play(const ab_experiment *experiment, ab_record *record, int match,
                                  rig_listener listener, tai_error *error)
{
    const int red = match % 2 == 0 ? AB_A : AB_B;
    const int blue = match % 2 == 0 ? AB_B : AB_A;
    const ab_pairing pairing = ab_pairing_of(record, match);
    const int by_colour[AB_SIDES] = {pairing.contenders[red], pairing.contenders[blue]};
    match_in_play playing = {
        record->maps.items[ab_map_of(record, match)],
        {ab_contender_name(record, by_colour[0]), ab_contender_name(record, by_colour[1])},
        listener};
    const ab_fixture fixture = {
        .mode = experiment->mode,
        .map = playing.map,
        .rosters = {experiment->rosters[by_colour[0]], experiment->rosters[by_colour[1]]},
        .bots = experiment->bots,
        .seconds = experiment->seconds,
        .seed = experiment->seed + (uint64_t)(match % record->pairing_matches / 2),
        .listener = {reword, &playing},
    };
    ab_result by_team[AB_SIDES] = {0};
    const tai_status status = experiment->host->play(&fixture, by_team, error);
    record->matches[match].played = status == TAI_OK;
    record->matches[match].results[red] = by_team[TAI_TEAM_RED];
    record->matches[match].results[blue] = by_team[TAI_TEAM_BLUE];
    return status;
}

/* Playing on many threads */

typedef struct run {
    const ab_experiment *experiment;
    ab_record *record;
    ab_shard shard;
    int total;

    pthread_mutex_t lock; /* guards the rest */
    int started, finished;
    cli_progress progress;
    int failed_match; /* or the record's count */
    tai_error error;
} run;

int ab_count_cores(void)
{
    return tai_sys_core_count();
}

static void warn(void *user, const char *text)
{
    run *work = user;
    pthread_mutex_lock(&work->lock);
    cli_progress_hide(&work->progress);
    ab_record_warn(work->record, text);
    pthread_mutex_unlock(&work->lock);
}

static void *play_matches(void *user)
{
    run *work = user;
    pthread_mutex_lock(&work->lock);
    while (work->started < work->total && work->error.status == TAI_OK) {
        const int match = work->shard.index + work->shard.count * work->started++;
        pthread_mutex_unlock(&work->lock);
        tai_error error;
        const tai_status status = experiment_play(work->experiment, work->record, match,
                                                  (rig_listener){warn, work}, &error);
        pthread_mutex_lock(&work->lock);

        if (status != TAI_OK && match < work->failed_match) {
            work->failed_match = match;
            work->error = error;
        }
        cli_progress_show(&work->progress, ++work->finished);
    }
    pthread_mutex_unlock(&work->lock);
    return NULL;
}

tai_status ab_run(const ab_experiment *experiment, ab_record *record, ab_shard shard, int jobs,
                  tai_error *error)
{
    run work = {
        .experiment = experiment,
        .record = record,
        .shard = shard,
        .total = (record->match_count - shard.index + shard.count - 1) / shard.count,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .failed_match = record->match_count,
    };
    cli_progress_start(&work.progress, work.total, "matches");
    /* This thread plays too, so the run ends even if no other can start. */
    pthread_t threads[AB_MAX_JOBS];
    int count = 0;
    while (count + 1 < jobs && count + 1 < work.total &&
           pthread_create(&threads[count], NULL, play_matches, &work) == 0) {
        count++;
    }
    (void)play_matches(&work);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
    cli_progress_hide(&work.progress);
    *error = work.error;
    return error->status;
}

#include "trial.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

tai_error error;
rig_server server, school;
static rig_folder cache;

static void tidy_up(void)
{
    rig_server_close(&server);
    rig_server_close(&school);
    rig_folder_remove(&cache);
}

void require(tai_status status)
{
    static rig_warnings told;
    rig_server_warnings(&server, rig_warning_printer(&told));
    if (status != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        tidy_up();
        exit(EXIT_FAILURE);
    }
}

void add_results(const char *subject, const char *const keys[], double sums[])
{
    for (int i = 0; keys[i] != NULL; i++) {
        sums[i] += result(subject, keys[i]);
    }
}

double doubt_of(double count, double other_count)
{
    return exp(1.96 * sqrt(ratio(1, count) + ratio(1, other_count)));
}

static void run(const trial *chosen, char *const maps[], int count)
{
    /* Each map is surveyed once, by a server that may run as another user. */
    require(rig_folder_make(&cache, &error));
    (void)chmod(cache.path, S_IRWXU | S_IRWXG | S_IRWXO);
    (void)setenv("TEAMAI_CACHE", cache.path, 0);
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    puts(chosen->heading);
    for (int i = 0; i < count && chosen->each_map != NULL; i++) {
        chosen->each_map(maps[i]);
        rig_server_close(&school);
    }
    if (chosen->all_maps != NULL) {
        chosen->all_maps(maps, count);
    }
    tidy_up();
}

int trial_main(int count, char *arguments[], const trial *trials)
{
    for (const trial *each = trials; count > 2 && each->name != NULL; each++) {
        if (strcmp(arguments[1], each->name) == 0) {
            run(each, arguments + 2, count - 2);
            return EXIT_SUCCESS;
        }
    }
    (void)fprintf(stderr, "Usage: %s TRIAL MAP...\nThe trials:", arguments[0]);
    for (const trial *each = trials; each->name != NULL; each++) {
        (void)fprintf(stderr, " %s", each->name);
    }
    (void)fputs("\n", stderr);
    return 2;
}

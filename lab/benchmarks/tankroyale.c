/* Plays one folder against another on the real Tank Royale server. See docs/results.md. */
#include "common/files.h"
#include "lab/common/log.h"
#include "lab/tankroyale/rig.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const char USAGE[] =
    "Usage: tankroyale_benchmark [OPTION...] FOLDER FOLDER\n"
    "A FOLDER without a '/' is in $TEAMAI_TANKROYALE_HOME/bots.\n"
    "  -r ROUNDS        10 if not given\n"
    "  -g GAME_TYPE     classic (800x600), or twinduel (800x800)\n"
    "  -a WIDTHxHEIGHT  another arena\n"
    "  -t MS            the time for a turn; 250 if not given, and 30 in the game\n"
    "  -w ROUNDS        leave this many rounds out of the CPU figures, for Java to warm up\n"
    "  -o FILE          write every tick as a line of JSON\n"
    "  -d               ask for debug graphics\n";

typedef struct options {
    tr_rig_def def;
    int warm_rounds;
    const char *ticks_path;
    FILE *ticks;
} options;

/* Of one side's processes. */
typedef struct usage {
    double cpu_s, peak_kb;
    long tank_turns;
    int processes;
} usage;

static double percent(double part, double whole)
{
    return whole > 0 ? 100 * part / whole : 0;
}

static void measure(const tr_rig *rig, usage sides[TR_SIDES])
{
    for (const tr_tank *tank = rig->view.tanks; tank < rig->view.tanks + rig->view.tank_count;
         tank++) {
        const pid_t process = tr_rig_process(rig, tank);
        clockid_t clock = 0;
        struct timespec cpu = {0};
        if (process == 0 || clock_getcpuclockid(process, &clock) != 0 ||
            clock_gettime(clock, &cpu) != 0) {
            continue;
        }
        char path[TAI_NAME_SIZE];
        (void)snprintf(path, sizeof path, "/proc/%ld/status", (long)process);
        usage *side = &sides[tank->side];
        side->cpu_s += (double)cpu.tv_sec + 1e-9 * (double)cpu.tv_nsec;
        side->peak_kb +=
            strtod(rig_log_search(path, "^VmHWM:", NULL).last + strlen("VmHWM:"), NULL);
        side->tank_turns = rig->view.sides[tank->side].tank_turns;
        side->processes++;
    }
}

static void report(const char *name, const tr_view *view, const tr_tally *tally, const usage *start,
                   const usage *end)
{
    printf("%s: won %d of %d (%.1f%%), game score %.0f (%.1f%%), %.2f survivors a round, "
           "hit %.1f%%, firepower %.2f, friendly fire %.2f%%, %d wall hits, %d skipped turns",
           name, tally->wins, view->rounds_played, percent(tally->wins, view->rounds_played),
           tally->game_score,
           percent(tally->game_score, view->sides[0].game_score + view->sides[1].game_score),
           (double)tally->survivors / view->rounds_played, percent(tally->hits, tally->shots),
           tally->shots > 0 ? tally->firepower / tally->shots : 0,
           percent(tally->friendly_damage, tally->friendly_damage + tally->damage),
           tally->wall_hits, tally->skipped_turns);
    if (end->processes > 0 && end->processes == start->processes &&
        end->tank_turns > start->tank_turns) {
        printf(", %.1f us of CPU a turn and %.1f MB a tank",
               1e6 * (end->cpu_s - start->cpu_s) / (double)(end->tank_turns - start->tank_turns),
               end->peak_kb / 1024 / end->processes);
    }
    printf("\n");
}

static tai_status open_ticks(options *given, tai_error *error)
{
    static const file_kind TICKS = {"file of ticks", "{\"roundNumber\":1,\"botStates\":["};
    int file = -1;
    const tai_status status = own_file_claim(given->ticks_path, &TICKS, &file, error);
    if (status != TAI_OK) {
        return status;
    }
    struct stat facts;
    if (fstat(file, &facts) != 0 || (facts.st_size > 0 && ftruncate(file, 0) != 0) ||
        fcntl(file, F_SETFL, 0) != 0 || (given->ticks = fdopen(file, "w")) == NULL) {
        return tai_fail(error, TAI_ERR_SYSTEM, "cannot write %s: %s", given->ticks_path,
                        strerror(errno));
    }
    return TAI_OK;
}

static bool play(tr_rig *rig, const options *given)
{
    usage start[TR_SIDES] = {0};
    usage end[TR_SIDES] = {0};
    const tr_view *view = &rig->view;
    rig_warnings told = {0};
    while (tr_rig_step(rig)) {
        tr_view_warnings(view, rig_warning_printer(&told));
        if (view->round == given->warm_rounds + 1 && view->turn == 1) {
            measure(rig, start);
        }
        if (given->ticks != NULL) {
            char *line = cJSON_PrintUnformatted(view->tick);
            (void)fprintf(given->ticks, "%s\n", line != NULL ? line : "{}");
            cJSON_free(line);
        }
    }
    if (rig->over) {
        measure(rig, end);
        for (int side = 0; side < TR_SIDES; side++) {
            report(given->def.folders[side], view, &view->sides[side], &start[side], &end[side]);
        }
        printf("%d draws, %ld turns\n", view->draws, view->turns);
    }
    return rig->over;
}

static bool read_option(int letter, options *given)
{
    tr_rig_def *def = &given->def;
    char *end = NULL;
    const int number = optarg != NULL ? (int)strtol(optarg, &end, 10) : 0;
    const bool counts = number > 0 && *end == '\0';
    switch (letter) {
    case 'r':
        def->rounds = number;
        return counts;
    case 't':
        def->turn_timeout_ms = number;
        return counts;
    case 'w':
        given->warm_rounds = number;
        return counts;
    case 'g':
        def->game_type = optarg;
        return true;
    case 'a':
        def->width = number;
        def->height = number > 0 && *end == 'x' ? (int)strtol(end + 1, NULL, 10) : 0;
        return def->height > 0;
    case 'o':
        given->ticks_path = optarg;
        return true;
    case 'd':
        def->debugging = true;
        return true;
    default:
        return false;
    }
}

int main(int argc, char **argv)
{
    options given = {.def = {.rounds = 10, .game_type = TRB_GAME_CLASSIC}};
    bool understood = true;
    for (int letter = 0; understood && (letter = getopt(argc, argv, "r:g:a:t:w:o:d")) != -1;) {
        understood = read_option(letter, &given);
    }
    if (!understood || argc - optind != TR_SIDES) {
        (void)fputs(USAGE, stderr);
        return 2;
    }
    if (given.def.height == 0 && strcmp(given.def.game_type, TRB_GAME_TWIN_DUEL) == 0) {
        given.def.height = 800;
    }
    given.def.folders[0] = argv[optind];
    given.def.folders[1] = argv[optind + 1];

    tai_error error;
    if (given.ticks_path != NULL && open_ticks(&given, &error) != TAI_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    tr_rig rig;
    const bool played = tr_rig_open(&rig, &given.def) && play(&rig, &given);
    if (!played) {
        (void)fprintf(stderr, "%s\n", rig.error.message);
    }
    tr_rig_close(&rig);
    return played && (given.ticks == NULL || fclose(given.ticks) == 0) ? 0 : 1;
}

#include "quake2_fights.h"

#include "quake2_peers.h"
#include "trial.h"

#include <math.h>
#include <string.h>

enum { MATCH_S = 600, FIGHTS = 4, DUELS = 8, TRIAL_RUNS = 2 };

typedef struct rival {
    const char *name;
    void (*play)(const peer_match *match);
    double quickest; /* the most `reaction_time` at which ours are no faster by design */
} rival;

/* Ours see 158 degrees. At its best ozbot sees all round, reacts in 100 ms and turns 600 degrees a
 * second. 3ZB2 sees 230 degrees, and does both at once. */
static const rival RIVALS[] = {{"ozbot", play_ozbot, 2}, {"3zb2", play_3zb2, 5}};

enum { RIVAL_COUNT = sizeof RIVALS / sizeof *RIVALS };

/* Sums over matches */

enum { OF_OURS, OF_THEIRS, DEATHS, SHOTS, ON_TARGET, REACTIONS, REACTION_MS, TURN, FIGURES };

typedef struct tally {
    double ours[FIGURES], theirs[FIGURES];
    int matches;
} tally;

static tally totals[RIVAL_COUNT];

static void add_match(tally *sums)
{
    static const char *const play[] = {"killed_red", "killed_green",    "deaths",
                                       "shots",      "shots_on_target", NULL};
    static const char *const reflexes[] = {"reactions", "reaction_ms", "turn", NULL};
    add_results("red", play, sums->ours);
    add_results("red-reflexes", reflexes, sums->ours + REACTIONS);
    add_results("green", play, sums->theirs);
    add_results("green-reflexes", reflexes, sums->theirs + REACTIONS);
    sums->matches++;
}

static double accuracy_of(const double side[FIGURES])
{
    return 100 * ratio(side[ON_TARGET], side[SHOTS]);
}

static double reaction_of(const double side[FIGURES])
{
    return ratio(side[REACTION_MS], side[REACTIONS]);
}

/* Kills among our own bots count neither as kills nor as deaths, except under `all`. Every other
 * death of ours does. */
static void print_row(const char *map, const rival *peer, const tally *sums)
{
    const double *ours = sums->ours;
    const double *theirs = sums->theirs;
    const double deaths = ours[DEATHS] - ours[OF_OURS];
    const double per_death = ratio(ours[OF_THEIRS], deaths);
    const double doubt = doubt_of(ours[OF_THEIRS], deaths);
    printf("%-10s %-9s %5.0f %6.0f %6.0f %6.2f %5.2f-%-5.2f %5.2f %4.0f%% %4.0f%% %5.0f %5.0f "
           "%5.0f %5.0f\n",
           map, peer->name, ours[OF_THEIRS], theirs[OF_OURS], deaths, per_death, per_death / doubt,
           per_death * doubt, ratio(ours[OF_THEIRS] + ours[OF_OURS], ours[DEATHS]),
           accuracy_of(ours), accuracy_of(theirs), reaction_of(ours), reaction_of(theirs),
           ours[TURN] / sums->matches, theirs[TURN] / sums->matches);
}

/* Holding our aim to the peer's */

/* What the roster adds to the default skill. */
typedef struct handicap {
    double accuracy, reaction;
} handicap;

static const double WIDEST_OFFSET = 5;
static const double POINTS_PER_STEP = 5; /* of shots on target in a hundred, about */
static const double MS_PER_STEP = 50;
static const double SPARE_POINTS = 1;
static const double SPARE_MS = 10;

/* A step toward being a little worse than the peer was, in the matches of `sums`. */
static handicap corrected(handicap given, const rival *peer, const tally *sums, double share)
{
    const double surplus = accuracy_of(sums->ours) - accuracy_of(sums->theirs) + SPARE_POINTS;
    const double lead_ms = reaction_of(sums->theirs) - reaction_of(sums->ours) + SPARE_MS;
    return (handicap){
        fmax(fmin(given.accuracy - share * surplus / POINTS_PER_STEP, WIDEST_OFFSET),
             -WIDEST_OFFSET),
        fmax(fmin(given.reaction - share * lead_ms / MS_PER_STEP, peer->quickest), -WIDEST_OFFSET)};
}

static void play(const char *map, const rival *peer, int bots, handicap held, int seed)
{
    char roster[TAI_MESSAGE_SIZE];
    (void)snprintf(roster, sizeof roster, "[team]\nsize = %d\n", 2 * bots);
    for (int i = 0; i < bots; i++) {
        const size_t used = strlen(roster);
        (void)snprintf(roster + used, sizeof roster - used,
                       "[bot Ours%d]\nreaction_time = %.2f\naccuracy = %.2f\n", i, held.reaction,
                       held.accuracy);
    }
    peer->play(&(peer_match){
        .def = {.map = map, .roster = roster, .seed = (uint64_t)seed, .seconds = MATCH_S},
        .bots = bots,
        .skill = 1.0F,
        .is_contest = true});
}

/* A few matches that do not count find the handicap. Those that do make up for one another. */
static void contest(const char *map, int which, int bots, int matches)
{
    const rival *peer = &RIVALS[which];
    handicap held = {-1, fmin(peer->quickest, 2)};
    for (int run = 1; run <= TRIAL_RUNS; run++) {
        tally trials = {0};
        play(map, peer, bots, held, matches + run);
        add_match(&trials);
        held = corrected(held, peer, &trials, 1.0 / run);
    }
    tally sums = {0};
    for (int seed = 1; seed <= matches; seed++) {
        play(map, peer, bots, seed == 1 ? held : corrected(held, peer, &sums, (seed - 1) / 2.0),
             seed);
        add_match(&sums);
        add_match(&totals[which]);
    }
    char name[TAI_NAME_SIZE];
    q2_map_name(map, name);
    print_row(name, peer, &sums);
}

static void meet_all(const char *map, int bots, int matches)
{
    for (int which = 0; which < RIVAL_COUNT; which++) {
        if (has_peer(RIVALS[which].name)) {
            contest(map, which, bots, matches);
        } else {
            (void)fprintf(stderr, "%s is not beside the server\n", RIVALS[which].name);
        }
    }
}

void measure_fights(const char *map)
{
    meet_all(map, 4, FIGHTS);
}

void measure_duels(const char *map)
{
    meet_all(map, 1, DUELS);
}

void sum_up_fights(char *const maps[], int count)
{
    (void)maps, (void)count;
    for (int which = 0; which < RIVAL_COUNT; which++) {
        if (totals[which].matches > 0) {
            print_row("all", &RIVALS[which], &totals[which]);
        }
    }
}

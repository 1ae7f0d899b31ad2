/* The model is Bradley and Terry's: I beats J with odds of I's strength to J's. A draw is half a
 * win. Each contender also gets one pair won and one lost against an average opponent, which keeps
 * an unbeaten one's rating finite, and a short clean sweep from claiming certainty.
 *
 * A round is the Nth pair of matches of every pairing. They all share a map and a seed, so they are
 * not independent, and the round is what the intervals resample. They are Rubin's Bayesian
 * bootstrap: the model is fitted many times, with a random weight on each round and on each of the
 * added pairs. The generator's seed is fixed, so merged shards print what one run does. */
#include "cli/league/ratings.h"

#include <stdlib.h>

enum { RESAMPLES = 1000, TAIL = RESAMPLES / 40, MOST_ITERATIONS = 1000 };

static const double ELO_PER_DECADE = 400;
static const double SETTLED = 1e-7; /* the change in a strength's logarithm that ends a fit */

/* Counted in pairs of matches. */
typedef struct wins {
    int contenders;
    double over[AB_MAX_CONTENDERS][AB_MAX_CONTENDERS];
    double over_average[AB_MAX_CONTENDERS], by_average[AB_MAX_CONTENDERS];
} wins;

/* Exponentially distributed and above 0, or 1 if there is no generator. */
static double draw_weight(tai_random *random)
{
    return random ? -log(((double)(tai_random_bits(random) >> 12) + 0.5) * 0x1p-52) : 1;
}

static void count_wins(wins *won, const ab_record *record, tai_random *random)
{
    *won = (wins){.contenders = record->contender_count};
    for (int match = 0; match < record->pairing_matches; match += 2) {
        const double weight = draw_weight(random);
        for (int a = 0; a < won->contenders; a++) {
            for (int b = a + 1; b < won->contenders; b++) {
                const double share =
                    ab_share_of_pair(&ab_matches_of(record, (ab_pairing){{a, b}})[match]);
                won->over[a][b] += weight * share;
                won->over[b][a] += weight * (1 - share);
            }
        }
    }
    for (int i = 0; i < won->contenders; i++) {
        won->over_average[i] = draw_weight(random);
        won->by_average[i] = draw_weight(random);
    }
}

/* One step of the iteration in Newman, "Efficient computation of rankings from pairwise
 * comparisons" (2023). The average opponent's strength is 1. */
static double next_strength(const wins *won, const double *strengths, int i)
{
    double gains = won->over_average[i] / (strengths[i] + 1);
    double losses = won->by_average[i] / (strengths[i] + 1);
    for (int j = 0; j < won->contenders; j++) {
        gains += won->over[i][j] * strengths[j] / (strengths[i] + strengths[j]);
        losses += won->over[j][i] / (strengths[i] + strengths[j]);
    }
    return gains / losses;
}

static void fit(const wins *won, double ratings[AB_MAX_CONTENDERS])
{
    double strengths[AB_MAX_CONTENDERS];
    double logs[AB_MAX_CONTENDERS] = {0};
    for (int i = 0; i < AB_MAX_CONTENDERS; i++) {
        strengths[i] = 1;
    }
    double change = HUGE_VAL;
    for (int iteration = 0; iteration < MOST_ITERATIONS && change > SETTLED; iteration++) {
        double mean = 0;
        for (int i = 0; i < won->contenders; i++) {
            strengths[i] = next_strength(won, strengths, i);
            mean += log10(strengths[i]) / won->contenders;
        }
        change = 0;
        for (int i = 0; i < won->contenders; i++) {
            const double centred = log10(strengths[i]) - mean;
            change = fmax(change, fabs(centred - logs[i]));
            logs[i] = centred;
            strengths[i] = pow(10, centred);
        }
    }
    for (int i = 0; i < won->contenders; i++) {
        ratings[i] = ELO_PER_DECADE * logs[i];
    }
}

static int by_value(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

typedef struct workspace {
    wins won;
    double samples[AB_MAX_CONTENDERS][RESAMPLES];
} workspace;

static void add_intervals(workspace *work, const ab_record *record, ab_estimate *ratings)
{
    tai_random random = {1};
    for (int sample = 0; sample < RESAMPLES; sample++) {
        double fitted[AB_MAX_CONTENDERS];
        count_wins(&work->won, record, &random);
        fit(&work->won, fitted);
        for (int i = 0; i < work->won.contenders; i++) {
            work->samples[i][sample] = fitted[i];
        }
    }
    for (int i = 0; i < record->contender_count; i++) {
        qsort(work->samples[i], RESAMPLES, sizeof(double), by_value);
        ratings[i].low = work->samples[i][TAIL - 1];
        ratings[i].high = work->samples[i][RESAMPLES - TAIL];
    }
}

bool league_rate(const ab_record *record, ab_estimate ratings[AB_MAX_CONTENDERS])
{
    workspace *work = malloc(sizeof *work);
    if (!work) {
        return false;
    }
    double fitted[AB_MAX_CONTENDERS];
    count_wins(&work->won, record, NULL);
    fit(&work->won, fitted);
    for (int i = 0; i < work->won.contenders; i++) {
        ratings[i] = (ab_estimate){fitted[i], -HUGE_VAL, HUGE_VAL};
    }
    if (record->pairing_matches / 2 >= LEAGUE_LEAST_PAIRS) {
        add_intervals(work, record, ratings);
    }
    free(work);
    return true;
}

/* Leagues whose results are drawn from known strengths. */
#include "cli/league/ratings.h"

#include <criterion/criterion.h>

#include <stdlib.h>

enum { CONTENDERS = 4, PAIRINGS = 6 };

static ab_record blank_record(int contenders, int pairs)
{
    const int count = contenders * (contenders - 1) * pairs;
    return (ab_record){.contender_count = contenders,
                       .pairing_matches = 2 * pairs,
                       .match_count = count,
                       .matches = calloc((size_t)count, sizeof(ab_match))};
}

static double chance_of_winning(double lead)
{
    return 1 / (1 + pow(10, -lead / 400));
}

/* In half of the rounds, drawn by lot, contender 0 plays `swing` above its rating, and otherwise as
 * far below it: a roster that loves some maps and hates the rest. */
static void play(ab_record *record, const double *truth, double swing, tai_random *random)
{
    for (int match = 0; match < record->pairing_matches; match += 2) {
        const double mood = tai_random_below(random, 2) ? swing : -swing;
        for (int i = 0; i < 2 * PAIRINGS; i++) {
            const int index = i / 2 * record->pairing_matches + match + i % 2;
            const ab_pairing pairing = ab_pairing_of(record, index);
            const int a = pairing.contenders[AB_A];
            const double lead = truth[a] - truth[pairing.contenders[AB_B]] + (a == 0 ? mood : 0);
            record->matches[index].results[AB_A].score =
                tai_random_unit(random) < chance_of_winning(lead) ? 1 : -1;
        }
    }
}

Test(ratings, three_wins_in_four_is_a_lead_of_191)
{
    ab_record record = blank_record(2, 2000);
    for (int match = 0; match < record.match_count; match++) {
        record.matches[match].results[AB_A].score = match % 2; /* a draw, then a win */
    }
    ab_estimate ratings[AB_MAX_CONTENDERS];
    cr_assert(league_rate(&record, ratings));
    cr_expect_float_eq(ratings[0].mean, 95.4, 0.3);
    cr_expect_float_eq(ratings[1].mean, -95.4, 0.3);
    ab_record_free(&record);
}

Test(ratings, a_clean_sweep_is_finite_and_uncertain_and_a_short_league_has_no_interval)
{
    for (int pairs = LEAGUE_LEAST_PAIRS - 1; pairs <= LEAGUE_LEAST_PAIRS; pairs++) {
        ab_record record = blank_record(3, pairs);
        for (int match = 0; match < record.match_count; match++) {
            record.matches[match].results[AB_A].score = 1;
        }
        ab_estimate ratings[AB_MAX_CONTENDERS];
        cr_assert(league_rate(&record, ratings));
        cr_expect(isfinite(ratings[0].mean) && ratings[0].mean > ratings[1].mean + 200);
        cr_expect_gt(ratings[0].high - ratings[0].low, 300);
        cr_expect_eq(isfinite(ratings[0].low) != 0, pairs == LEAGUE_LEAST_PAIRS);
        ab_record_free(&record);
    }
}

/* How often the intervals of the first `checked` contenders hold their true ratings. */
static double coverage(const double truth[CONTENDERS], double swing, int pairs, int checked)
{
    enum { LEAGUES = 150 };
    ab_record record = blank_record(CONTENDERS, pairs);
    tai_random random = {7};
    int covered = 0;
    for (int league = 0; league < LEAGUES; league++) {
        ab_estimate ratings[AB_MAX_CONTENDERS];
        play(&record, truth, swing, &random);
        cr_assert(league_rate(&record, ratings));
        for (int i = 0; i < checked; i++) {
            covered += ratings[i].low <= truth[i] && truth[i] <= ratings[i].high;
        }
    }
    ab_record_free(&record);
    return (double)covered / (LEAGUES * checked);
}

Test(ratings, intervals_hold_the_truth_about_95_times_in_100)
{
    const double share = coverage((const double[]){150, 50, 0, -200}, 0, 30, CONTENDERS);
    cr_log_info("%.3f", share);
    cr_expect(share > 0.92 && share < 0.99, "%.3f", share);
}

Test(ratings, intervals_allow_for_a_map_that_sways_every_pairing_at_once)
{
    const double share = coverage((const double[]){0, 0, 0, 0}, 400, 30, 1);
    cr_log_info("%.3f", share);
    cr_expect_gt(share, 0.9, "%.3f", share);
}

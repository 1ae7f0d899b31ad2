#include "cli/ab/tally.h"

static const double Z_95 = 1.959964;

static void add_value(ab_moments *moments, double value)
{
    moments->sum += value;
    moments->squares += value * value;
}

static void add_result(ab_result *total, const ab_result *result)
{
    total->score += result->score;
    total->kills += result->kills;
    total->squad_changes += result->squad_changes;
    total->bot_ms += result->bot_ms;
    total->stuck_ms += result->stuck_ms;
    total->alive_ms += result->alive_ms;
}

void ab_tally_add(ab_tally *tally, const ab_match pair[2])
{
    double points = 0;
    double margins = 0;
    for (int i = 0; i < 2; i++) {
        const double margin = pair[i].results[AB_A].score - pair[i].results[AB_B].score;
        tally->wins += margin > 0;
        tally->draws += margin == 0;
        tally->losses += margin < 0;
        tally->red_wins += i == 0 ? margin > 0 : margin < 0;
        points += (margin > 0) + 0.5 * (margin == 0);
        margins += margin;
        add_result(&tally->totals[AB_A], &pair[i].results[AB_A]);
        add_result(&tally->totals[AB_B], &pair[i].results[AB_B]);
    }
    tally->pairs++;
    add_value(&tally->share, points / 2);
    add_value(&tally->margin, margins / 2);
}

static double standard_error(ab_moments moments, int count)
{
    const double variance = (moments.squares - moments.sum * moments.sum / count) / (count - 1);
    return sqrt(fmax(variance, 0) / count);
}

/* As Agresti and Coull do for a proportion, this adds two pairs won and two lost. Without them, a
 * short run in which every pair ends alike would claim certainty. */
ab_estimate ab_tally_share(const ab_tally *tally)
{
    const ab_moments padded = {tally->share.sum + 2, tally->share.squares + 2};
    const int count = tally->pairs + 4;
    const double centre = padded.sum / count;
    const double reach = Z_95 * standard_error(padded, count);
    return (ab_estimate){tally->share.sum / tally->pairs, fmax(centre - reach, 0),
                         fmin(centre + reach, 1)};
}

/* Student's t, by the series in Abramowitz and Stegun, 26.7.5: within 1% from 2 degrees up. */
static double t_95(double degrees)
{
    return Z_95 + (2.3723 + (2.8225 + (2.5558 + 1.5895 / degrees) / degrees) / degrees) / degrees;
}

ab_estimate ab_tally_margin(const ab_tally *tally)
{
    const double mean = tally->margin.sum / tally->pairs;
    /* Pairs that all end alike say nothing of how far the next could stray. */
    const double error = tally->pairs < 3 ? 0 : standard_error(tally->margin, tally->pairs);
    const double reach = error > 0 ? t_95(tally->pairs - 1) * error : HUGE_VAL;
    return (ab_estimate){mean, mean - reach, mean + reach};
}

bool ab_tally_is_significant(const ab_tally *tally)
{
    const ab_estimate share = ab_tally_share(tally);
    return share.low > 0.5 || share.high < 0.5;
}

/* The generalized sequential probability ratio test on the five scores of a pair. Under each
 * hypothesis, the chances of the scores are the likeliest that have its mean. So the test needs no
 * model of draws or of lopsided battles, and uses how the two battles of a pair hang together. */
#include "core/error.h"

#include <starfray/lab.h>

#include <math.h>

/* A score that has not come up counts as so many pairs, so that every mean can be reached. */
#define UNSEEN_PAIRS 1e-3

enum { BISECTIONS = 60 };

fray_status fray_sprt_check(const fray_sprt_options *options, fray_error *error)
{
    if (!options->enabled)
        return FRAY_OK;
    if (!(options->elo0 >= -FRAY_MAX_SPRT_ELO && options->elo0 < options->elo1 &&
          options->elo1 <= FRAY_MAX_SPRT_ELO))
        return error_invalid(error, "sprt", "the two leads must rise within -%d to %d Elo",
                             FRAY_MAX_SPRT_ELO, FRAY_MAX_SPRT_ELO);
    if (!(options->alpha > 0 && options->alpha < 0.5 && options->beta > 0 && options->beta < 0.5))
        return error_invalid(error, "sprt", "the error rates must be above 0 and below 0.5");
    return FRAY_OK;
}

static double excess_over(double mean, int32_t score)
{
    return (double)score / (FRAY_PAIR_SCORES - 1) - mean;
}

/* The log-likelihood of the best fit with this lead, less that of the best fit of all. That fit
 * divides each score's observed share by 1 + m * excess, for the Lagrange multiplier m at which the
 * mean excess is 0. The mean excess falls as m rises. */
static double log_likelihood(const double counts[FRAY_PAIR_SCORES], double elo)
{
    const double mean = 1 / (1 + pow(10, -elo / 400));
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double multiplier = 0;
    for (int32_t step = 0; step < BISECTIONS; step++) {
        multiplier = (low + high) / 2;
        double excess = 0;
        for (int32_t score = 0; score < FRAY_PAIR_SCORES; score++)
            excess += counts[score] * excess_over(mean, score) /
                      (1 + multiplier * excess_over(mean, score));
        *(excess > 0 ? &low : &high) = multiplier;
    }
    double sum = 0;
    for (int32_t score = 0; score < FRAY_PAIR_SCORES; score++)
        sum -= counts[score] * log1p(multiplier * excess_over(mean, score));
    return sum;
}

fray_sprt fray_sprt_judge(const fray_sprt_options *options,
                          const int64_t pair_scores[FRAY_PAIR_SCORES])
{
    double counts[FRAY_PAIR_SCORES];
    for (int32_t score = 0; score < FRAY_PAIR_SCORES; score++)
        counts[score] = pair_scores[score] > 0 ? (double)pair_scores[score] : UNSEEN_PAIRS;
    const double llr =
        log_likelihood(counts, options->elo1) - log_likelihood(counts, options->elo0);
    /* It is rounded, because logarithms may differ between systems in their last digit. */
    fray_sprt test = {
        .llr = round(llr * 1e6) / 1e6,
        .lower = log(options->beta) - log1p(-options->alpha),
        .upper = log1p(-options->beta) - log(options->alpha),
    };
    if (test.llr <= test.lower)
        test.verdict = FRAY_SPRT_H0;
    else if (test.llr >= test.upper)
        test.verdict = FRAY_SPRT_H1;
    return test;
}

#include "players/elo.h"

#include <math.h>

static const double elo_per_logit = 400 / M_LN10;
static const double normal_quantile_95 = 1.959963984540054;

double elo_to_score(double elo) {
    return 1 / (1 + exp(-elo / elo_per_logit));
}

typedef struct {
    double games, points;
    double squares; /* of each group's distance from the points it was expected to win */
} Sums;

static void add_groups(Sums *sums, const int64_t *counts, int32_t games_each, double score) {
    for (int32_t halves = 0; halves <= 2 * games_each; halves++) {
        const double count = (double)counts[halves];
        const double surprise = halves / 2.0 - games_each * score;
        sums->games += count * games_each;
        sums->points += count * halves / 2;
        sums->squares += count * surprise * surprise;
    }
}

static Sums sum_about(const Sample *sample, double score) {
    Sums sums = {0};
    add_groups(&sums, sample->pairs, 2, score);
    add_groups(&sums, sample->singles, 1, score);
    return sums;
}

EloEstimate elo_estimate(const Sample *sample) {
    const Sums totals = sum_about(sample, 0);
    if (totals.games < 1) return (EloEstimate){.score = 0.5};
    const double score = totals.points / totals.games;
    const double least = 0.5 / (totals.games + 1);
    const double rated = fmin(fmax(score, least), 1 - least);

    /* One surprise of a whole point is assumed, or identical pairs would claim certainty. */
    const double deviation = sqrt(sum_about(sample, score).squares + 1) / totals.games;

    /* Wilson's interval, which is symmetric in logits and so in Elo. */
    const double spread = normal_quantile_95 * deviation / (2 * rated * (1 - rated));
    return (EloEstimate){
        .score = score,
        .elo = elo_per_logit * log(rated / (1 - rated)),
        .error = elo_per_logit * 2 * asinh(spread),
    };
}

#include "players/sprt.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ELO = 1000 };

/* Returns how many numbers the comma-separated list holds, or 0 if it is not such a list. */
static size_t read_numbers(const char *text, double *numbers, size_t capacity) {
    for (size_t count = 0; count < capacity;) {
        char *end = NULL;
        numbers[count] = strtod(text, &end);
        if (end == text || !isfinite(numbers[count++])) return 0;
        end += strspn(end, " ");
        if (*end == '\0') return count;
        if (*end != ',') return 0;
        text = end + 1;
    }
    return 0;
}

Status sprt_parse(const char *text, Sprt *sprt, Error *error) {
    double numbers[] = {0, 0, 0.05, 0.05};
    const size_t count = read_numbers(text, numbers, 4);
    if (count != 2 && count != 4)
        return error_set(error, STATUS_VALUE,
                         "--sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, not '%.40s'", text);
    const Sprt parsed = {numbers[0], numbers[1], numbers[2], numbers[3]};
    if (parsed.elo0 >= parsed.elo1 || parsed.elo0 < -MAX_ELO || parsed.elo1 > MAX_ELO)
        return error_set(error, STATUS_VALUE, "--sprt needs ELO0 below ELO1, both from %d to %d",
                         -MAX_ELO, MAX_ELO);
    if (fmin(parsed.alpha, parsed.beta) < 1e-9 || fmax(parsed.alpha, parsed.beta) >= 0.5)
        return error_set(error, STATUS_VALUE, "--sprt needs ALPHA and BETA between 1e-9 and 0.5");
    *sprt = parsed;
    return STATUS_OK;
}

SprtText sprt_text(const Sprt *sprt) {
    SprtText written;
    snprintf(written.text, sizeof written.text, "%.10g,%.10g,%.10g,%.10g", sprt->elo0, sprt->elo1,
             sprt->alpha, sprt->beta);
    return written;
}

static double excess(int32_t halves, double score) {
    return halves / (PAIR_OUTCOME_COUNT - 1.0) - score;
}

/* Of all distributions of pair results with the mean `score`, the likeliest divides each observed
 * frequency by 1 + tilt * excess. The mean falls as the tilt grows, so bisection finds it. */
static double likeliest_tilt(const double counts[PAIR_OUTCOME_COUNT], double score) {
    enum { HALVINGS = 60 };
    double low = -1 / (1 - score);
    double high = 1 / score;
    for (int32_t i = 0; i < HALVINGS; i++) {
        const double tilt = (low + high) / 2;
        double mean_excess = 0;
        for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
            mean_excess +=
                counts[halves] * excess(halves, score) / (1 + tilt * excess(halves, score));
        *(mean_excess > 0 ? &low : &high) = tilt;
    }
    return (low + high) / 2;
}

/* Up to a term that is the same for every `elo`. */
static double log_likelihood(const double counts[PAIR_OUTCOME_COUNT], double elo) {
    const double score = elo_to_score(elo);
    const double tilt = likeliest_tilt(counts, score);
    double sum = 0;
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        sum -= counts[halves] * log1p(tilt * excess(halves, score));
    return sum;
}

SprtState sprt_judge(const Sprt *sprt, const int64_t pairs[PAIR_OUTCOME_COUNT]) {
    /* A result not seen yet keeps a trace of weight, so that every mean remains possible. */
    static const double trace = 1e-3;
    double counts[PAIR_OUTCOME_COUNT];
    for (int32_t halves = 0; halves < PAIR_OUTCOME_COUNT; halves++)
        counts[halves] = fmax((double)pairs[halves], trace);

    SprtState state = {
        .llr = log_likelihood(counts, sprt->elo1) - log_likelihood(counts, sprt->elo0),
        .lower = log(sprt->beta / (1 - sprt->alpha)),
        .upper = log((1 - sprt->beta) / sprt->alpha),
    };
    if (state.llr <= state.lower) state.verdict = SPRT_ACCEPT_H0;
    if (state.llr >= state.upper) state.verdict = SPRT_ACCEPT_H1;
    return state;
}

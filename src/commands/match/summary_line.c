/* summary_line.c: how far a match is, in one line. */
#include "commands/match/summary.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* A test is expected to go on drifting towards the nearer bound as it has so far. */
static double games_left(const Standings *standings, int64_t total, const SprtState *test) {
    const double scheduled = (double)(total - standings->games);
    if (test == NULL || fabs(test->llr) < 1e-9) return scheduled;
    const double bound = test->llr > 0 ? test->upper : test->lower;
    return fmin(scheduled, fmax(0, (double)standings->games * (bound / test->llr - 1)));
}

static void describe_time(char *text, size_t capacity, double seconds) {
    const int64_t whole = llround(seconds);
    snprintf(text, capacity, ", about %" PRId64 ":%02" PRId64 ":%02" PRId64 " left", whole / 3600,
             whole / 60 % 60, whole % 60);
}

static void describe_score(char *text, size_t capacity, const Standings *standings) {
    int32_t places[MAX_MATCH_PLAYERS];
    if (standings->games == 0 || standings_places(standings, places) != 2) return;
    const MatchScore *score = &standings->players[places[0]]->overall;
    const EloEstimate estimate = elo_estimate(&score->sample);
    char forfeits[48] = "";
    if (standings_forfeits(standings) > 0)
        snprintf(forfeits, sizeof forfeits, " with %" PRId64 " forfeited",
                 standings_forfeits(standings));
    snprintf(text, capacity, ", %" PRId64 "-%" PRId64 "-%" PRId64 ", Elo %+ld +/- %ld%s",
             score->results.of[OUTCOME_WIN], score->results.of[OUTCOME_LOSS],
             score->results.of[OUTCOME_DRAW], lround(estimate.elo), lround(estimate.error),
             forfeits);
}

void summary_line(const Standings *standings, int64_t total, const Sprt *sprt, int64_t played,
                  double seconds, char line[SUMMARY_LINE_SIZE]) {
    const SprtState test = sprt != NULL ? standings_judge(standings, sprt) : (SprtState){0};
    char time[48] = "";
    char score[96] = "";
    if (played > 0)
        describe_time(time, sizeof time,
                      games_left(standings, total, sprt ? &test : NULL) * seconds / (double)played);
    describe_score(score, sizeof score, standings);
    if (sprt != NULL)
        snprintf(line, SUMMARY_LINE_SIZE, "%" PRId64 " games%s, LLR %.2f%s", standings->games, time,
                 test.llr, score);
    else
        snprintf(line, SUMMARY_LINE_SIZE, "%" PRId64 " of %" PRId64 " games%s%s", standings->games,
                 total, time, score);
}

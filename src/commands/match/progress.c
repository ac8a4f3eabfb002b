#include "commands/match/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

enum { LOG_INTERVAL_MS = 30000, USUAL_COLUMNS = 80 };

Progress progress_start(FILE *out, const Standings *standings) {
    const char *terminal = getenv("TERM");
    const int64_t now = clock_wall_ns();
    return (Progress){
        .out = out,
        .is_terminal = isatty(fileno(out)) && (terminal == NULL || strcmp(terminal, "dumb") != 0),
        .start_ns = now,
        .shown_ns = now,
        .games_before = standings->games,
    };
}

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

void progress_describe(const Standings *standings, int64_t total, const Sprt *sprt, int64_t played,
                       double seconds, char line[PROGRESS_LINE_SIZE]) {
    const SprtState test = sprt != NULL ? standings_judge(standings, sprt) : (SprtState){0};
    char time[48] = "";
    char score[96] = "";
    if (played > 0)
        describe_time(time, sizeof time,
                      games_left(standings, total, sprt ? &test : NULL) * seconds / (double)played);
    describe_score(score, sizeof score, standings);
    if (sprt != NULL)
        snprintf(line, PROGRESS_LINE_SIZE, "%" PRId64 " games%s, LLR %.2f%s", standings->games,
                 time, test.llr, score);
    else
        snprintf(line, PROGRESS_LINE_SIZE, "%" PRId64 " of %" PRId64 " games%s%s", standings->games,
                 total, time, score);
}

static int columns_of(FILE *terminal) {
    struct winsize size;
    const bool is_known = ioctl(fileno(terminal), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return is_known ? size.ws_col : USUAL_COLUMNS;
}

void progress_show(Progress *progress, const Standings *standings, int64_t total,
                   const Sprt *sprt) {
    const int64_t now = clock_wall_ns();
    if (!progress->is_terminal && (now - progress->shown_ns) / NS_PER_MS < LOG_INTERVAL_MS) return;
    char line[PROGRESS_LINE_SIZE];
    progress_describe(standings, total, sprt, standings->games - progress->games_before,
                      (double)(now - progress->start_ns) / 1e9, line);
    if (progress->is_terminal)
        fprintf(progress->out, "\r%.*s\033[K", columns_of(progress->out) - 1, line);
    else
        fprintf(progress->out, "%s\n", line);
    progress->is_drawn = progress->is_terminal;
    progress->shown_ns = now;
}

void progress_clear(Progress *progress) {
    if (progress->is_drawn) fputs("\r\033[K", progress->out);
    progress->is_drawn = false;
}

#include "commands/train/calibration.h"

#include <math.h>

static void note(Forecast *forecast, double chance, double scored) {
    Bin *bin = &forecast->bins[(size_t)(chance * FORECAST_BINS)];
    bin->count++;
    bin->predicted += chance;
    bin->scored += scored;
    forecast->positions++;
    forecast->surprise -= scored * log(chance) + (1 - scored) * log(1 - chance);
}

Status forecast_add(Forecast *forecast, Searcher *searcher, const Settings *settings,
                    const Record *game, Error *error) {
    const Result result = record_outcome(game);
    if (result == RESULT_UNKNOWN) return STATUS_OK;
    const double first_scored = result == RESULT_DRAW ? 0.5 : result == RESULT_FIRST_WON;
    const SearchConfig config = config_make(settings, game->start.rules, 1);
    const SearchRequest request = {.line_count = 1};
    forecast->games++;
    searcher_clear(searcher);
    Referee position = game->start;
    for (int32_t ply = 0; ply < game->now.ply; referee_play(&position, game->moves[ply++])) {
        SearchResult found;
        if (searcher_run(searcher, &config, &position, &request, &found, error) != STATUS_OK)
            return error->cause;
        const SearchLine *line = &found.lines[0];
        if (line->forced != 0) continue;
        note(forecast, eval_win_chance(line->score),
             position.to_move == PLAYER_1 ? first_scored : 1 - first_scored);
        forecast->same_moves += line->moves[0] == game->moves[ply];
    }
    return STATUS_OK;
}

double forecast_miscalibration(const Forecast *forecast) {
    double gap = 0;
    for (size_t i = 0; i < FORECAST_BINS; i++)
        gap += fabs(forecast->bins[i].predicted - forecast->bins[i].scored);
    return gap / (double)forecast->positions;
}

#include "commands/train/calibration.h"

#include <math.h>

static void note(Calibration *calibration, double chance, double scored) {
    Bin *bin = &calibration->bins[(size_t)(chance * CALIBRATION_BINS)];
    bin->count++;
    bin->predicted += chance;
    bin->scored += scored;
    calibration->positions++;
    calibration->surprise -= scored * log(chance) + (1 - scored) * log(1 - chance);
}

Status calibration_add(Calibration *calibration, Searcher *searcher, const Settings *settings,
                       const Record *record, Error *error) {
    const Result result = record_outcome(record);
    if (result == RESULT_UNKNOWN) return STATUS_OK;
    const PentadGame *game = &record->game;
    const double first_scored = result == RESULT_DRAW ? 0.5 : result == RESULT_FIRST_WON;
    const SearchConfig config = config_make(settings, game->start.rules, 1);
    const SearchRequest request = {.line_count = 1};
    calibration->games++;
    searcher_clear(searcher);
    Referee position = game->start;
    for (int32_t ply = 0; ply < game->now.ply; referee_play(&position, game_move(game, ply++))) {
        SearchResult found;
        if (searcher_run(searcher, &config, &position, &request, &found, error) != STATUS_OK)
            return error->cause;
        const SearchLine *line = &found.lines[0];
        if (line->forced != 0) continue;
        note(calibration, eval_win_chance(line->score),
             position.to_move == PLAYER_1 ? first_scored : 1 - first_scored);
        calibration->same_moves += line->moves[0] == game_move(game, ply);
    }
    return STATUS_OK;
}

double calibration_miscalibration(const Calibration *calibration) {
    double gap = 0;
    for (size_t i = 0; i < CALIBRATION_BINS; i++)
        gap += fabs(calibration->bins[i].predicted - calibration->bins[i].scored);
    return gap / (double)calibration->positions;
}

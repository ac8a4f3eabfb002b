#include "commands/train/calibration.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "review/rated_chance.h"

static_assert((int)RATED_TERMS == (int)MOST_TERMS, "an Observation holds the RatedTerms");

static double surprise_at(double chance, double scored) {
    return -scored * log(chance) - (1 - scored) * log(1 - chance);
}

static void note(Calibration *calibration, double chance, double scored) {
    Bin *bin = &calibration->bins[(size_t)(chance * CALIBRATION_BINS)];
    bin->count++;
    bin->predicted += chance;
    bin->scored += scored;
    calibration->positions++;
    calibration->surprise += surprise_at(chance, scored);
}

static Status note_rated(Calibration *calibration, const SearchLine *line, const int32_t *ratings,
                         Player mover, double scored, Error *error) {
    if (ratings[PLAYER_1] == 0 || ratings[PLAYER_2] == 0 || line->forced == 1 || line->forced == -1)
        return STATUS_OK;
    const ScoredLine seen =
        scored_line_of_line(&(PentadLine){.score = line->score,
                                          .win_chance = eval_win_chance(line->score),
                                          .forced = line->forced,
                                          .pv = &(PentadPoint){0, 0}});
    const int32_t own = ratings[mover];
    const int32_t other = ratings[player_other(mover)];
    Observation observation = {.scored = scored};
    memcpy(observation.terms, rated_terms(&seen, own, other).of, sizeof observation.terms);
    calibration->rated_surprise +=
        surprise_at((double)rated_chance(&seen, own, other) / CHANCE_SURE, scored);
    return buffer_add(&calibration->by_rating, &observation, sizeof observation, error);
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
        const double scored = position.to_move == PLAYER_1 ? first_scored : 1 - first_scored;
        if (note_rated(calibration, line, record->details.ratings, position.to_move, scored,
                       error) != STATUS_OK)
            return error->cause;
        if (line->forced != 0) continue;
        note(calibration, eval_win_chance(line->score), scored);
        const Observation observation = {{(double)line->score / SCORE_PER_LOGIT}, scored};
        if (!score_is_decisive(line->score) && buffer_add(&calibration->by_score, &observation,
                                                          sizeof observation, error) != STATUS_OK)
            return error->cause;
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

double calibration_best_scale(const Calibration *calibration) {
    double weights[MOST_TERMS];
    regression_fit(&calibration->by_score, weights);
    return weights[0] > 0 ? SCORE_PER_LOGIT / weights[0] : 0;
}

void calibration_free(Calibration *calibration) {
    buffer_free(&calibration->by_score);
    buffer_free(&calibration->by_rating);
}

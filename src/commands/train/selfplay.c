#include "commands/train/training_game.h"

#include <stdlib.h>

enum {
    MOST_RANDOM_PLIES = 6,
    LOPSIDED = 2 * SCORE_PER_LOGIT, /* an opening with a greater lead is drawn again */
    MOST_REDRAWS = 8,
    STRAY_ODDS = 10, /* one move in so many is not the search's, so that it sees bad ones too */
    SURE_PLIES = 5,  /* a proof this short ends the game */
};

static Point point_around(const Referee *position, Point hub, int32_t spread, Rng *rng) {
    for (;; spread += rng_below(rng, 8) == 0) {
        const int32_t x = point_x(hub) + rng_below(rng, 2 * spread + 1) - spread;
        const int32_t y = point_y(hub) + rng_below(rng, 2 * spread + 1) - spread;
        if (rules_on_board(position->rules, x, y) && referee_is_empty(position, point_at(x, y)))
            return point_at(x, y);
    }
}

static void play(Referee *position, TrainingGame *game, TrainingPly entry) {
    game->plies[position->ply] = entry;
    referee_play(position, entry.move);
    game->length = position->ply;
}

/* Most games begin near the centre, and one in four anywhere, so that the edges are learned. */
static Referee draw_opening(TrainingGame *game, Rng *rng) {
    Referee position = referee_start(game->rules);
    const int32_t drift = rng_below(rng, 4) == 0 ? position.rules.size / 2 - 1 : 1;
    const Point hub = point_around(&position, rules_centre(position.rules), drift, rng);
    const int32_t spread = 2 + rng_below(rng, 3);
    for (int32_t plies = 1 + rng_below(rng, MOST_RANDOM_PLIES); position.ply < plies;)
        play(&position, game,
             (TrainingPly){(int16_t)point_around(&position, hub, spread, rng), POINT_NONE, 0});
    return position;
}

static Status search(Searcher *searcher, const SearchConfig *config, const Referee *position,
                     SearchLine *line, Error *error) {
    const SearchRequest request = {.line_count = 1};
    SearchResult result;
    if (searcher_run(searcher, config, position, &request, &result, error) != STATUS_OK)
        return error->cause;
    *line = result.lines[0];
    return STATUS_OK;
}

/* A move from later in the line is plausible, and a point near the best one often is not. */
static Point stray_move(const Referee *position, const SearchLine *line, Rng *rng) {
    const Point later = line->moves[rng_below(rng, line->length)];
    if (later != line->moves[0] && referee_is_empty(position, later) && rng_below(rng, 3) != 0)
        return later;
    return point_around(position, line->moves[0], 2, rng);
}

Status selfplay_game(Searcher *searcher, const Settings *settings, TrainingGame *game,
                     Error *error) {
    Rng rng = rng_from_seed(rng_mix((uint64_t)settings->seed) + (uint64_t)game->number);
    const SearchConfig config = config_make(settings, game->rules, 1);
    Referee position;
    SearchLine line = {.length = 0};
    searcher_clear(searcher);
    for (int32_t draws = 0; draws == 0 || (abs(line.score) > LOPSIDED && draws <= MOST_REDRAWS);
         draws++) {
        position = draw_opening(game, &rng);
        if (search(searcher, &config, &position, &line, error) != STATUS_OK) return error->cause;
    }
    for (;;) {
        const Player mover = position.to_move;
        const bool is_sure = line.forced != 0 && abs(line.forced) <= SURE_PLIES;
        const bool strays = line.forced == 0 && rng_below(&rng, STRAY_ODDS) == 0;
        const Point move = strays ? stray_move(&position, &line, &rng) : line.moves[0];
        play(&position, game,
             (TrainingPly){(int16_t)move, (int16_t)line.moves[0], (int16_t)line.score});
        game->winner = position.winner;
        if (is_sure) game->winner = line.forced > 0 ? mover : player_other(mover);
        if (is_sure || referee_is_over(&position) || position.ply == MAX_TRAINING_PLIES)
            return STATUS_OK;
        if (search(searcher, &config, &position, &line, error) != STATUS_OK) return error->cause;
    }
}

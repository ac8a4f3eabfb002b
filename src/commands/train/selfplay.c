#include "commands/train/selfplay.h"

#include <stdlib.h>

enum {
    MOST_RANDOM_PLIES = 6,
    LOPSIDED = 2 * SCORE_PER_LOGIT, /* an opening with a greater lead is drawn again */
    MOST_REDRAWS = 8,
    WHIM_ODDS = 10, /* one move in so many is not the search's, so that it sees bad ones too */
    SURE_PLIES = 5, /* a proof this short ends the game */
};

static Point point_around(const Referee *game, Point hub, int32_t spread, Rng *rng) {
    for (;; spread += rng_below(rng, 8) == 0) {
        const int32_t x = point_x(hub) + rng_below(rng, 2 * spread + 1) - spread;
        const int32_t y = point_y(hub) + rng_below(rng, 2 * spread + 1) - spread;
        if (rules_on_board(game->rules, x, y) && referee_is_empty(game, point_at(x, y)))
            return point_at(x, y);
    }
}

static void play(Referee *game, Lesson *lesson, Remark remark) {
    lesson->plies[game->ply] = remark;
    referee_play(game, remark.move);
    lesson->length = game->ply;
}

/* Most games begin near the centre, and one in four anywhere, so that the edges are learned. */
static Referee draw_opening(Lesson *lesson, Rng *rng) {
    Referee game = referee_start(lesson->rules);
    const int32_t drift = rng_below(rng, 4) == 0 ? game.rules.size / 2 - 1 : 1;
    const Point hub = point_around(&game, rules_centre(game.rules), drift, rng);
    const int32_t spread = 2 + rng_below(rng, 3);
    for (int32_t plies = 1 + rng_below(rng, MOST_RANDOM_PLIES); game.ply < plies;)
        play(&game, lesson,
             (Remark){(int16_t)point_around(&game, hub, spread, rng), POINT_NONE, 0});
    return game;
}

static Status think(Searcher *searcher, const SearchConfig *config, const Referee *game,
                    SearchLine *line, Error *error) {
    const SearchRequest request = {.line_count = 1};
    SearchResult result;
    if (searcher_run(searcher, config, game, &request, &result, error) != STATUS_OK)
        return error->cause;
    *line = result.lines[0];
    return STATUS_OK;
}

/* A move from later in the line is plausible, and a point near the best one often is not. */
static Point whim(const Referee *game, const SearchLine *line, Rng *rng) {
    const Point later = line->moves[rng_below(rng, line->length)];
    if (later != line->moves[0] && referee_is_empty(game, later) && rng_below(rng, 3) != 0)
        return later;
    return point_around(game, line->moves[0], 2, rng);
}

Status selfplay_game(Searcher *searcher, const Settings *settings, Lesson *lesson, Error *error) {
    Rng rng = rng_from_seed(rng_mix((uint64_t)settings->seed) + (uint64_t)lesson->number);
    const SearchConfig config = config_make(settings, lesson->rules, 1);
    Referee game;
    SearchLine line = {.length = 0};
    searcher_clear(searcher);
    for (int32_t draws = 0; draws == 0 || (abs(line.score) > LOPSIDED && draws <= MOST_REDRAWS);
         draws++) {
        game = draw_opening(lesson, &rng);
        if (think(searcher, &config, &game, &line, error) != STATUS_OK) return error->cause;
    }
    for (;;) {
        const Player mover = game.to_move;
        const bool is_sure = line.forced != 0 && abs(line.forced) <= SURE_PLIES;
        const bool strays = line.forced == 0 && rng_below(&rng, WHIM_ODDS) == 0;
        const Point move = strays ? whim(&game, &line, &rng) : line.moves[0];
        play(&game, lesson, (Remark){(int16_t)move, (int16_t)line.moves[0], (int16_t)line.score});
        lesson->winner = game.winner;
        if (is_sure) lesson->winner = line.forced > 0 ? mover : player_other(mover);
        if (is_sure || referee_is_over(&game) || game.ply == MAX_LESSON_PLIES) return STATUS_OK;
        if (think(searcher, &config, &game, &line, error) != STATUS_OK) return error->cause;
    }
}

#include "commands/train/duel.h"

#include <stdlib.h>

#include "players/opening_maker.h"

/* The result for player 0, from -1 to 1. A proof ends the game. */
static Status play_game(const SearchConfig configs[2], Searcher *const searchers[2], Referee game,
                        Player player_0, int32_t *result, Error *error) {
    enum { MOST_PLIES = 150 };
    const SearchRequest request = {.line_count = 1};
    Player winner = PLAYER_NONE;
    searcher_clear(searchers[0]);
    searcher_clear(searchers[1]);
    while (winner == PLAYER_NONE && !referee_is_over(&game) && game.ply < MOST_PLIES) {
        const Player mover = game.to_move;
        const size_t index = mover != player_0;
        SearchResult found;
        if (searcher_run(searchers[index], &configs[index], &game, &request, &found, error) !=
            STATUS_OK)
            return error->cause;
        referee_play(&game, found.lines[0].moves[0]);
        winner = found.lines[0].forced > 0 ? mover : game.winner;
    }
    *result = (winner == player_0) - (winner == player_other(player_0));
    return STATUS_OK;
}

static Status draw_opening(OpeningMaker *maker, const SearchConfig *judge, Searcher *searcher,
                           Referee *start, Score *score, Error *error) {
    OpeningLine opening;
    SearchResult found;
    *start = referee_start(start->rules);
    if (opening_maker_next(maker, start->rules, MAKER_USUAL_MOVES, &opening, error) != STATUS_OK)
        return error->cause;
    for (int32_t i = 0; i < opening.length; i++)
        referee_play(start, opening.moves[i]);
    if (searcher_run(searcher, judge, start, &(SearchRequest){.line_count = 1}, &found, error) !=
        STATUS_OK)
        return error->cause;
    *score = found.lines[0].score;
    return STATUS_OK;
}

Status duel_play(const SearchConfig configs[2], Searcher *const searchers[2], Rules rules,
                 int64_t seed, int64_t number, int32_t *lead, Error *error) {
    enum { MOST_DRAWS = 12, EVEN = SCORE_PER_LOGIT };
    OpeningMaker maker =
        opening_maker_start((int64_t)(rng_mix(rng_mix((uint64_t)seed) + (uint64_t)number) >> 1));
    Referee start = referee_start(rules);
    Status status = STATUS_OK;
    Score score = SCORE_INFINITE;
    searcher_clear(searchers[1]);
    for (int32_t draws = 0; status == STATUS_OK && abs(score) > EVEN && draws < MOST_DRAWS; draws++)
        status = draw_opening(&maker, &configs[1], searchers[1], &start, &score, error);
    opening_maker_free(&maker);
    *lead = 0;
    for (Player first = PLAYER_1; first <= PLAYER_2 && status == STATUS_OK; first++) {
        int32_t result = 0;
        status = play_game(configs, searchers, start, first, &result, error);
        *lead += result;
    }
    return status;
}

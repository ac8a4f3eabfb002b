/* score.h: the engine's scores on one position.
 *
 * A full search finds the best move. A shallow search then ranks the other moves that an opponent
 * might try, and those that the games favour; their scores are marked down, as unchecked. */
#ifndef PENTAD_COMMANDS_BOOK_SCORE_H
#define PENTAD_COMMANDS_BOOK_SCORE_H

#include "book/lookup.h"
#include "pentad.h"

typedef struct {
    PentadEngine *engine;
    const Book *games;
    bool (*should_stop)(void *context); /* called with NULL; a stopped scoring is worthless */
} BookScorer;

/* Gives at least one score, as lookup_scores would. The game must not be over. */
Status score_position(const BookScorer *scorer, const Referee *position, BookScores *scores,
                      Error *error);

#endif

/* score.h: the engine's verdicts on one position.
 *
 * A full search finds the best move. A glance then ranks the other moves that an opponent might
 * try, and those that the book's games favour; their scores are marked down, as unchecked. */
#ifndef PENTAD_COMMANDS_BOOK_SCORE_H
#define PENTAD_COMMANDS_BOOK_SCORE_H

#include "book/lookup.h"
#include "pentad.h"

typedef struct {
    PentadEngine *engine;
    const Book *book;
    bool (*should_stop)(void *context); /* called with NULL; a stopped survey is worthless */
} Surveyor;

/* Gives at least one verdict, as lookup_verdicts would. The game must not be over. */
Status survey_position(const Surveyor *surveyor, const Referee *position, Verdicts *verdicts,
                       Error *error);

#endif

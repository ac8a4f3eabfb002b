/* book_scores.h: what the settings' book makes of a position, whatever the limits of the search. */
#ifndef PENTAD_SEARCH_BOOK_SCORES_H
#define PENTAD_SEARCH_BOOK_SCORES_H

#include "book/lookup.h"
#include "search/settings.h"

/* By the book's file, or else by the built-in book unless that is turned off. */
static inline Status settings_book_scores(const Settings *settings, const Referee *position,
                                          BookScores *scores, Error *error) {
    Book built_in = {0};
    scores->count = 0;
    if (settings->book_file == NULL && settings->book == BOOK_USE_AUTO &&
        book_open_built_in(&built_in, position->rules, error) != STATUS_OK)
        return error->cause;
    return lookup_scores(settings->book_file != NULL ? settings->book_file : &built_in, position,
                         scores, error);
}

#endif

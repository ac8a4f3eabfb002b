/* search.h: the best moves of a position, within limits.
 *
 * A Searcher keeps its tables from one search to the next. With one thread and no time limit, the
 * same calls always give the same results, and their mirror images the mirror images of those. */
#ifndef PENTAD_SEARCH_SEARCH_H
#define PENTAD_SEARCH_SEARCH_H

#include "rules/symmetry.h"
#include "search/config.h"

/* The search's own lines, and those of a proof. */
enum { MAX_PLY = 120, MAX_LINE_PLIES = 500 };

typedef struct {
    Score score;
    int32_t forced; /* a proof: wins within N plies if N > 0, loses within -N if N < 0 */
    int32_t length;
    Point moves[MAX_LINE_PLIES];
    int32_t twin_count;
    Point twins[SYMMETRY_COUNT - 1]; /* mirror images of its first move, which have no line */
} SearchLine;

typedef struct {
    int32_t depth; /* of the last iteration that finished */
    uint64_t nodes;
    int64_t time_ns;
    int32_t line_count;
    const SearchLine *lines; /* best first. The first is called lost only if every move is. */
} SearchResult;

typedef struct {
    int32_t line_count;     /* at least 1 */
    const PointSet *only;   /* empty points to choose among; NULL for the legal ones */
    const PointSet *except; /* NULL, or moves to leave out, which are not all of those */
    /* Any may be NULL. All are called on the caller's thread. */
    void (*on_progress)(const SearchResult *result, void *context);
    bool (*should_stop)(void *context);
    void *context;
    /* The moves to a position that the search has evaluated, and the score for the mover there. */
    void (*on_evaluation)(const SearchLine *path, void *context);
} SearchRequest;

typedef struct Searcher Searcher;

/* NULL if there is no memory. */
Searcher *searcher_new(void);
void searcher_free(Searcher *searcher);
void searcher_clear(Searcher *searcher);

/* The threads that a search by the configuration runs on. Under a time limit they are no more than
 * there are processors, nor than there is time to start and to stop. */
int32_t searcher_threads(const SearchConfig *config);

/* The game must not be over. The result is valid until the searcher's next run or clear. */
Status searcher_run(Searcher *searcher, const SearchConfig *config, const Referee *position,
                    const SearchRequest *request, SearchResult *result, Error *error);

#endif

/* tt.h: the transposition table, which all threads share without locks.
 *
 * An entry or a summary is one atomic word, so it is never torn. It keeps only part of the key, so
 * it may belong to another position: that can mislead the search, but no proof rests on it. */
#ifndef PENTAD_SEARCH_TT_H
#define PENTAD_SEARCH_TT_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/numbers.h"
#include "eval/score.h"
#include "rules/point.h"
#include "search/parameters.h"
#include "suggest/suggest.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

/* A decisive score counts its plies from the entry's own position. */
typedef struct {
    Point move;
    Score score;
    Depth depth;
    Bound bound;
} TtEntry;

/* What a search reads of a position before it tries any move: see estimate.h. */
typedef struct {
    bool is_known;    /* it came from the table */
    bool faces_three; /* the opponent can make an open four */
    bool can_force;   /* the mover may have moves to follow beyond the depth */
    bool is_evaluated;
    int16_t linear, evaluation;
} NodeSummary;

enum { BUCKET_ENTRIES = 4, BUCKET_SHORTLISTS = 2, SHORTLIST_WORDS = 4 };

typedef struct {
    _Atomic uint64_t words[BUCKET_ENTRIES];
    _Atomic uint64_t summaries[BUCKET_ENTRIES];
    _Atomic uint64_t shortlists[BUCKET_SHORTLISTS][SHORTLIST_WORDS];
} Bucket;

typedef struct {
    Bucket *buckets; /* zeroed at first */
    size_t count;
    uint64_t salt; /* keeps apart the scores of different evaluations and parameters */
    uint32_t age;  /* counts searches, so that old entries give way */
} TranspositionTable;

static inline Bucket *tt_bucket(const TranspositionTable *table, uint64_t key) {
    return &table->buckets[scale_down(key, table->count)];
}

/* With BOUND_NONE and POINT_NONE if the position is not there. */
TtEntry tt_probe(const TranspositionTable *table, uint64_t key);
void tt_store(const TranspositionTable *table, uint64_t key, TtEntry entry);

NodeSummary tt_probe_summary(const TranspositionTable *table, uint64_t key);
void tt_store_summary(const TranspositionTable *table, uint64_t key, NodeSummary summary);

/* Returns whether it is there. Threads may tear one, and it is then only a poor list. */
bool tt_probe_shortlist(const TranspositionTable *table, uint64_t key, Shortlist *shortlist);
void tt_store_shortlist(const TranspositionTable *table, uint64_t key, Shortlist shortlist);

/* How much of tables of `bytes` a search of `time_ns` should use: what it can fault in with a small
 * part of its time, or the `warm_bytes` that earlier searches have faulted in, if that is more. */
size_t table_bytes_to_use(size_t bytes, size_t warm_bytes, int64_t time_ns);

#endif

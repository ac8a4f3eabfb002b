#include "search/tt.h"

/* The fields of a word, by their lowest bits. */
enum { AT_CHECK = 0, AT_MOVE = 24, AT_BOUND = 33, AT_AGE = 35, AT_DEPTH = 38, AT_SCORE = 48 };
enum { AGES = 1 << (AT_DEPTH - AT_AGE), MOST_DEPTH = (1 << (AT_SCORE - AT_DEPTH)) - 1 };

static uint64_t load_word(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

/* WebAssembly has no relaxed store, and its atomic one waits for the memory. */
static void store_word(_Atomic uint64_t *word, uint64_t value) {
#ifdef __wasm__
    *(volatile uint64_t *)word = value;
#else
    atomic_store_explicit(word, value, memory_order_relaxed);
#endif
}

static int32_t field(uint64_t word, int32_t from, int32_t to) {
    return (int32_t)(word >> from & ((UINT64_C(1) << (to - from)) - 1));
}

static TtEntry unpack(uint64_t word) {
    return (TtEntry){field(word, AT_MOVE, AT_BOUND), field(word, AT_SCORE, 64) - SCORE_INFINITE,
                     field(word, AT_DEPTH, AT_SCORE), (Bound)field(word, AT_BOUND, AT_AGE)};
}

static uint64_t pack(const TranspositionTable *table, int32_t check, TtEntry entry) {
    return (uint64_t)check | (uint64_t)entry.move << AT_MOVE | (uint64_t)entry.bound << AT_BOUND |
           (uint64_t)(table->age % AGES) << AT_AGE |
           (uint64_t)min32(entry.depth, MOST_DEPTH) << AT_DEPTH |
           (uint64_t)(entry.score + SCORE_INFINITE) << AT_SCORE;
}

/* Never 0, which marks a free word. */
static int32_t check_of(const TranspositionTable *table, uint64_t key) {
    return field(key ^ table->salt, AT_CHECK, AT_MOVE) | 1;
}

TtEntry tt_probe(const TranspositionTable *table, uint64_t key) {
    Bucket *bucket = tt_bucket(table, key);
    const int32_t check = check_of(table, key);
    for (int32_t i = 0; i < BUCKET_ENTRIES; i++) {
        const uint64_t word = load_word(&bucket->words[i]);
        if (field(word, AT_CHECK, AT_MOVE) == check) return unpack(word);
    }
    return (TtEntry){.move = POINT_NONE};
}

static int32_t worth_keeping(const TranspositionTable *table, uint64_t word) {
    const uint32_t searches_ago = (table->age - (uint32_t)field(word, AT_AGE, AT_DEPTH)) % AGES;
    return field(word, AT_DEPTH, AT_SCORE) - (int32_t)searches_ago * 2 * ONE_PLY;
}

void tt_store(const TranspositionTable *table, uint64_t key, TtEntry entry) {
    Bucket *bucket = tt_bucket(table, key);
    const int32_t check = check_of(table, key);
    int32_t victim = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < BUCKET_ENTRIES; i++) {
        const uint64_t word = load_word(&bucket->words[i]);
        if (word == 0 || field(word, AT_CHECK, AT_MOVE) == check) {
            if (word != 0 && entry.move == POINT_NONE) entry.move = unpack(word).move;
            victim = i;
            break;
        }
        const int32_t worth = worth_keeping(table, word);
        victim = worth < least ? i : victim;
        least = min32(least, worth);
    }
    store_word(&bucket->words[victim], pack(table, check, entry));
}

/* The fields of a summary's word. */
enum { AT_THREE = AT_MOVE, AT_FORCE, AT_EVALUATED, AT_LINEAR = 32, AT_EVALUATION = 48 };

static _Atomic uint64_t *summary_word(const TranspositionTable *table, uint64_t key) {
    return &tt_bucket(table, key)->summaries[(key >> AT_MOVE) % BUCKET_ENTRIES];
}

NodeSummary tt_probe_summary(const TranspositionTable *table, uint64_t key) {
    const uint64_t word = load_word(summary_word(table, key));
    if (field(word, AT_CHECK, AT_THREE) != check_of(table, key)) return (NodeSummary){0};
    return (NodeSummary){
        .is_known = true,
        .faces_three = field(word, AT_THREE, AT_FORCE),
        .can_force = field(word, AT_FORCE, AT_EVALUATED),
        .is_evaluated = field(word, AT_EVALUATED, AT_LINEAR),
        .linear = (int16_t)(field(word, AT_LINEAR, AT_EVALUATION) - SCORE_MOST_STATIC),
        .evaluation = (int16_t)(field(word, AT_EVALUATION, 64) - SCORE_MOST_STATIC),
    };
}

void tt_store_summary(const TranspositionTable *table, uint64_t key, NodeSummary summary) {
    const uint64_t word =
        (uint64_t)check_of(table, key) | (uint64_t)summary.faces_three << AT_THREE |
        (uint64_t)summary.can_force << AT_FORCE | (uint64_t)summary.is_evaluated << AT_EVALUATED |
        (uint64_t)(summary.linear + SCORE_MOST_STATIC) << AT_LINEAR |
        (uint64_t)(summary.evaluation + SCORE_MOST_STATIC) << AT_EVALUATION;
    store_word(summary_word(table, key), word);
}

typedef union {
    struct {
        int32_t check;
        Shortlist shortlist;
    };
    uint64_t words[SHORTLIST_WORDS];
} ShortlistWords;
static_assert(sizeof(ShortlistWords) == SHORTLIST_WORDS * sizeof(uint64_t), "a shortlist fits");

static _Atomic uint64_t *shortlist_words(const TranspositionTable *table, uint64_t key) {
    return tt_bucket(table, key)->shortlists[(key >> AT_MOVE) % BUCKET_SHORTLISTS];
}

bool tt_probe_shortlist(const TranspositionTable *table, uint64_t key, Shortlist *shortlist) {
    _Atomic uint64_t *words = shortlist_words(table, key);
    ShortlistWords copy;
    for (int32_t i = 0; i < SHORTLIST_WORDS; i++)
        copy.words[i] = load_word(&words[i]);
    *shortlist = copy.shortlist;
    return copy.check == check_of(table, key);
}

void tt_store_shortlist(const TranspositionTable *table, uint64_t key, Shortlist shortlist) {
    _Atomic uint64_t *words = shortlist_words(table, key);
    const ShortlistWords copy = {{check_of(table, key), shortlist}};
    for (int32_t i = 0; i < SHORTLIST_WORDS; i++)
        store_word(&words[i], copy.words[i]);
}

/* That is still several times what a thread can fill. Going by powers of two keeps the size, and so
 * the entries, from one search to the next. */
size_t table_bytes_to_use(size_t bytes, size_t warm_bytes, int64_t time_ns) {
    enum { LEAST = 64 << 10, NS_PER_BYTE = 4 };
    size_t used = LEAST;
    while (used < bytes && (int64_t)used <= time_ns / NS_PER_BYTE / 2)
        used *= 2;
    used = used > warm_bytes ? used : warm_bytes;
    return used < bytes ? used : bytes;
}

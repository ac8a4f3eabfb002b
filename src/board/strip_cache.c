#include "board/strip_cache.h"

#include <string.h>

void lexicon_prepare(Lexicon *lexicon, const PatternTable *table, const Worth *worth) {
    static const Worth worthless[MAX_PATTERNS];
    const size_t size = (size_t)table->count * sizeof *worth;
    if (worth == NULL) worth = worthless;
    if (lexicon->table == table && memcmp(lexicon->worth, worth, size) == 0) return;
    if (lexicon->table != NULL)
        for (size_t i = 0; i < COUNT_OF(lexicon->known); i++)
            lexicon->known[i].cells = 0;
    lexicon->table = table;
    memcpy(lexicon->worth, worth, size);
    for (int32_t id = 0; id < table->count; id++) {
        lexicon->tallies[id].worth = worth[id];
        lexicon->lively[id] = 0;
        for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
            lexicon->tallies[id].prey[player] = table->shapes[id][player].captures;
            lexicon->lively[id] |= (uint64_t)(table->traits[id][player] != 0)
                                   << (LIVELY_BITS * player);
        }
    }
}

/* Patterns first and sums afterwards, so that neither loop has a branch but its end. */
__attribute__((noinline)) void lexicon_work_out(const Lexicon *lexicon, Strip cells,
                                                Reading *reading) {
    const PatternTable *table = lexicon->table;
    memset(reading->patterns, 0, sizeof reading->patterns);
    for (uint64_t rest = strip_on_board(cells); rest != 0; rest &= rest - 1) {
        const uint32_t shift = (uint32_t)lowest_bit(rest) - HALF_BITS;
        reading->patterns[shift / CELL_BITS] = pattern_of(table, cells >> shift);
    }
    Tally tally = {.prey = {0}};
    uint64_t lively = 0;
    for (uint64_t rest = strip_empty(cells); rest != 0; rest &= rest - 1) {
        const uint32_t cell = (uint32_t)lowest_bit(rest) / CELL_BITS;
        const PatternId id = reading->patterns[cell - REACH];
        tally_add(&tally, lexicon->tallies[id], 1);
        lively |= lexicon->lively[id] << cell;
    }
    reading->tally = tally;
    reading->cells = cells;
    reading->lively = lively;
}

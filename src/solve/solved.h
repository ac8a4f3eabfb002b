/* solved.h: the positions that have been won so far, whatever the order of their moves and however
 * they are turned. Threads share the table without a lock. It forgets when it is crowded, and it
 * trusts its hash, since the checker has the last word. */
#ifndef PENTAD_SOLVE_SOLVED_H
#define PENTAD_SOLVE_SOLVED_H

#include "solve/worker.h"

/* A hash of each of a position's images. */
typedef struct {
    uint64_t of_image[SYMMETRY_COUNT];
    int32_t count, board_size; /* `count` is 1 if the rules are not the same for all images */
} ImageKeys;

ImageKeys image_keys_of(const Referee *position, Player attacker);

/* Those after a move of the attacker's that removes nothing. */
ImageKeys image_keys_after(const ImageKeys *keys, const Referee *position, Point move);

/* A position's least key, and the symmetry that turns it into that image. */
typedef struct {
    uint64_t key;
    Symmetry symmetry;
} SolvedKey;

SolvedKey solved_key(const ImageKeys *keys);

/* For a step of an outline, which stands for the latest strategy that was built on it. */
SolvedKey solved_key_of_outline(StepId outline);

typedef struct {
    _Atomic uint64_t check, strategy; /* the first is the key xor the second */
} SolvedEntry;

typedef struct {
    SolvedEntry *entries;
    size_t capacity;
    _Atomic size_t size; /* of the part in use, which grows with the work */
} SolvedTable;

bool solved_open(SolvedTable *table, size_t bytes);
void solved_close(SolvedTable *table);

/* Uses as much of the table as a search of so many nodes calls for. One thread at a time. */
void solved_fit(SolvedTable *table, uint64_t nodes);

/* Where the defender is to move, the step's own move is one that led there somewhere. */
Strategy solved_find(const SolvedTable *table, SolvedKey key);
void solved_keep(SolvedTable *table, SolvedKey key, Strategy strategy);

/* Follows steps_compact, and forgets the strategies that it dropped. */
void solved_renumber(SolvedTable *table, const StepId *numbers);

#endif

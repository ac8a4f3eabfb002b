/* memo.h: the steps that the checker has accepted, and where. A position is kept whole: no hash is
 * trusted. Threads may share a memo. It forgets when it is crowded, small steps first. */
#ifndef PENTAD_PROOF_MEMO_H
#define PENTAD_PROOF_MEMO_H

#include "proof/relevance.h"
#include "proof/steps.h"

typedef struct MemoEntry MemoEntry;

typedef struct {
    const Steps *steps;
    MemoEntry *entries;
    size_t per_tier;
} Memo;

/* Close it whatever the outcome. */
bool memo_open(Memo *memo, const Steps *steps);
void memo_close(Memo *memo);

/* `relevance` is NULL unless the step follows a pass. Finding the step lowers it. */
bool memo_find(const Memo *memo, const Referee *position, StepId id, Relevance *relevance);
void memo_keep(const Memo *memo, const Referee *position, StepId id, const Relevance *relevance);

#endif

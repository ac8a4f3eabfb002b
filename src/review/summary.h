/* summary.h: each player's results and conduct over a batch of reviews. */
#ifndef PENTAD_REVIEW_SUMMARY_H
#define PENTAD_REVIEW_SUMMARY_H

#include "review/review.h"

typedef struct {
    char name[RECORD_NAME_SIZE];
    int64_t games, wins, losses, draws;
    Conduct conduct;
} RosterEntry;

/* All zero when empty. Players without a name count as "Player 1" and "Player 2". */
typedef struct {
    int64_t games;
    Buffer entries;
} Roster;

Status roster_add(Roster *roster, const Review *review, Error *error);
void roster_free(Roster *roster);

/* Puts those with the most games first, and then goes by name. */
void roster_sort(Roster *roster);

static inline size_t roster_size(const Roster *roster) {
    return roster->entries.used / sizeof(RosterEntry);
}

static inline RosterEntry *roster_entry(const Roster *roster, size_t index) {
    return (RosterEntry *)(void *)roster->entries.bytes + index;
}

#endif

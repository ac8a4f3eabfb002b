/* summary.h: each player's results and totals over a batch of reviews. */
#ifndef PENTAD_REVIEW_SUMMARY_H
#define PENTAD_REVIEW_SUMMARY_H

#include "review/review.h"

typedef struct {
    char name[RECORD_NAME_SIZE];
    int64_t games, wins, losses, draws;
    PlayerStats stats;
} PlayerSummary;

/* All zero when empty. Players without a name count as "Player 1" and "Player 2". */
typedef struct {
    int64_t games;
    Buffer entries;
} ReviewSummary;

Status summary_add(ReviewSummary *summary, const Review *review, Error *error);
void summary_free(ReviewSummary *summary);

/* Puts those with the most games first, and then goes by name. */
void summary_sort(ReviewSummary *summary);

static inline size_t summary_size(const ReviewSummary *summary) {
    return summary->entries.used / sizeof(PlayerSummary);
}

static inline PlayerSummary *summary_entry(const ReviewSummary *summary, size_t index) {
    return (PlayerSummary *)(void *)summary->entries.bytes + index;
}

#endif

#include "review/summary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A scan of all names costs far less than reviewing one move. */
static Status find_entry(ReviewSummary *summary, const char *name, size_t *index, Error *error) {
    for (*index = 0; *index < summary_size(summary); ++*index)
        if (strcmp(summary_entry(summary, *index)->name, name) == 0) return STATUS_OK;
    PlayerSummary entry = {0};
    (void)snprintf(entry.name, sizeof entry.name, "%s", name);
    return buffer_add(&summary->entries, &entry, sizeof entry, error);
}

Status summary_add(ReviewSummary *summary, const Review *review, Error *error) {
    size_t places[2];
    if (find_entry(summary, review_player_name(review, PENTAD_FIRST), &places[0], error) !=
            STATUS_OK ||
        find_entry(summary, review_player_name(review, PENTAD_SECOND), &places[1], error) !=
            STATUS_OK)
        return error->cause;
    const Result result = record_outcome(review->record);
    for (size_t i = 0; i < 2; i++) {
        PlayerSummary *entry = summary_entry(summary, places[i]);
        entry->games++;
        entry->wins += result == (i == 0 ? RESULT_FIRST_WON : RESULT_SECOND_WON);
        entry->losses += result == (i == 0 ? RESULT_SECOND_WON : RESULT_FIRST_WON);
        entry->draws += result == RESULT_DRAW;
    }
    for (int32_t i = 0; i < review->move_count; i++) {
        const JudgedMove *move = &review->moves[i];
        player_stats_add(&summary_entry(summary, places[move->player - 1])->stats, move);
    }
    summary->games++;
    return STATUS_OK;
}

void summary_free(ReviewSummary *summary) {
    buffer_free(&summary->entries);
}

static int compare_entries(const void *first, const void *second) {
    const PlayerSummary *a = first;
    const PlayerSummary *b = second;
    if (a->games != b->games) return a->games > b->games ? -1 : 1;
    return strcmp(a->name, b->name);
}

void summary_sort(ReviewSummary *summary) {
    if (summary_size(summary) > 0)
        qsort(summary_entry(summary, 0), summary_size(summary), sizeof(PlayerSummary),
              compare_entries);
}

#include "review/summary.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "output/review_comment.h"

/* A scan of all names costs far less than reviewing one move. */
static Status find_entry(Roster *roster, const char *name, size_t *index, Error *error) {
    for (*index = 0; *index < roster_size(roster); ++*index)
        if (strcmp(roster_entry(roster, *index)->name, name) == 0) return STATUS_OK;
    RosterEntry entry = {0};
    (void)snprintf(entry.name, sizeof entry.name, "%s", name);
    return buffer_add(&roster->entries, &entry, sizeof entry, error);
}

Status roster_add(Roster *roster, const Review *review, Error *error) {
    size_t places[2];
    if (find_entry(roster, remark_name(review, PENTAD_FIRST), &places[0], error) != STATUS_OK ||
        find_entry(roster, remark_name(review, PENTAD_SECOND), &places[1], error) != STATUS_OK)
        return error->cause;
    const Result result = record_outcome(review->record);
    for (size_t i = 0; i < 2; i++) {
        RosterEntry *entry = roster_entry(roster, places[i]);
        entry->games++;
        entry->wins += result == (i == 0 ? RESULT_FIRST_WON : RESULT_SECOND_WON);
        entry->losses += result == (i == 0 ? RESULT_SECOND_WON : RESULT_FIRST_WON);
        entry->draws += result == RESULT_DRAW;
    }
    for (int32_t i = 0; i < review->move_count; i++) {
        const JudgedMove *move = &review->moves[i];
        conduct_add(&roster_entry(roster, places[move->player - 1])->conduct, move);
    }
    roster->games++;
    return STATUS_OK;
}

void roster_free(Roster *roster) {
    buffer_free(&roster->entries);
}

static int compare_entries(const void *first, const void *second) {
    const RosterEntry *a = first;
    const RosterEntry *b = second;
    if (a->games != b->games) return a->games > b->games ? -1 : 1;
    return strcmp(a->name, b->name);
}

void roster_sort(Roster *roster) {
    if (roster_size(roster) > 0)
        qsort(roster_entry(roster, 0), roster_size(roster), sizeof(RosterEntry), compare_entries);
}

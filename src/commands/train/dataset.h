/* dataset.h: files of self-play: a title with the version and the settings, then a table. */
#ifndef PENTAD_COMMANDS_TRAIN_DATASET_H
#define PENTAD_COMMANDS_TRAIN_DATASET_H

#include <stdio.h>

#include "base/buffer.h"
#include "cli/append_file.h"
#include "commands/train/training_game.h"

typedef struct {
    int64_t number;
    uint64_t offset; /* in the spool */
} DatasetEntry;

/* Games of one family. They wait in a temporary file, so that there may be more of them than
 * memory would hold. All zero when new. */
typedef struct {
    Buffer entries;
    FILE *spool;
    Rules rules;          /* of the first game */
    bool allows_no_games; /* in a file that is read */
    int32_t cut_line;     /* that was left out of the last file read; or 0 */
} Dataset;

static inline size_t dataset_count(const Dataset *dataset) {
    return dataset->entries.used / sizeof(DatasetEntry);
}

static inline DatasetEntry *dataset_entries(const Dataset *dataset) {
    return (DatasetEntry *)(void *)dataset->entries.bytes;
}

/* Several threads may call it at once. */
Status dataset_game(const Dataset *dataset, size_t index, TrainingGame *game, Error *error);

/* Puts the games from the index `first` on in the order of their numbers. */
void dataset_sort(Dataset *dataset, size_t first);

void dataset_free(Dataset *dataset);

/* Adds a file's games in the order of their numbers. A last row that a kill cut short is left out.
 * A failure has the line at fault. */
Status dataset_read(Dataset *dataset, const char *path, Error *error);

/* A file being written. It is of version 2 if its games have branches, and otherwise of 1. */
typedef struct {
    AppendFile file;
    bool has_branches;
} DatasetWriter;

/* Opens a file to append games played under `settings`, a line of text. If `resumes`, the file may
 * exist, with the same settings, and the numbers of its games, but no more, are added to `done`.
 * The caller has set `has_branches`. */
Status dataset_open(DatasetWriter *writer, const char *path, const char *settings, bool resumes,
                    Dataset *done, Error *error);

/* Calls must not overlap. */
Status dataset_append(DatasetWriter *writer, const TrainingGame *game, Error *error);

#endif

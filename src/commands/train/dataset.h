/* dataset.h: files of self-play: a title with the version and the settings, then a table. */
#ifndef PENTAD_COMMANDS_TRAIN_DATASET_H
#define PENTAD_COMMANDS_TRAIN_DATASET_H

#include "base/buffer.h"
#include "cli/append_file.h"
#include "commands/train/training_game.h"

/* All zero when new. */
typedef struct {
    Buffer memory;
    int32_t cut_line; /* that was left out of the last file read; or 0 */
} Dataset;

static inline size_t dataset_count(const Dataset *dataset) {
    return dataset->memory.used / sizeof(TrainingGame);
}

static inline const TrainingGame *dataset_game(const Dataset *dataset, size_t index) {
    return &((const TrainingGame *)(const void *)dataset->memory.bytes)[index];
}

void dataset_free(Dataset *dataset);

/* Adds a file's games in the order of their numbers. A last row that a kill cut short is left out.
 * A failure has the line at fault. */
Status dataset_read(Dataset *dataset, const char *path, Error *error);

/* Opens a file to append games played under `settings`, a line of text. If `resumes`, the file may
 * exist, with the same settings, and its games are added to `done`. */
Status dataset_open(AppendFile *file, const char *path, const char *settings, bool resumes,
                    Dataset *done, Error *error);

/* Calls must not overlap. */
Status dataset_append(AppendFile *file, const TrainingGame *game, Error *error);

#endif

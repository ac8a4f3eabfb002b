/* dataset.h: files of self-play: a title with the version and the settings, then a table. */
#ifndef PENTAD_COMMANDS_TRAIN_DATASET_H
#define PENTAD_COMMANDS_TRAIN_DATASET_H

#include "base/buffer.h"
#include "commands/train/training_game.h"

/* All zero when new. */
typedef struct {
    Buffer memory;
} Corpus;

static inline size_t corpus_count(const Corpus *corpus) {
    return corpus->memory.used / sizeof(Lesson);
}

static inline const Lesson *corpus_lesson(const Corpus *corpus, size_t index) {
    return &((const Lesson *)(const void *)corpus->memory.bytes)[index];
}

void corpus_free(Corpus *corpus);

/* Adds a file's games in the order of their numbers. A last row that a kill cut short is left out.
 * A failure has the line at fault. */
Status corpus_read(Corpus *corpus, const char *path, Error *error);

/* Opens a file to append games played under `settings`, a line of text. If `resumes`, the file may
 * exist, with the same settings, and its games are added to `done`. Returns NULL on failure. */
FILE *corpus_open(const char *path, const char *settings, bool resumes, Corpus *done, Error *error);

/* Writes a whole row at once. Any thread may call it. */
Status corpus_append(FILE *file, const Lesson *lesson, Error *error);

#endif

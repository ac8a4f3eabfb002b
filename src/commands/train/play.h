/* play.h: a file of self-play, played on several threads. */
#ifndef PENTAD_COMMANDS_TRAIN_PLAY_H
#define PENTAD_COMMANDS_TRAIN_PLAY_H

#include "cli/shard.h"
#include "commands/train/dataset.h"
#include "commands/train/setup.h"

enum { PLAY_USUAL_NODES = 2000 };

typedef struct {
    int64_t games;    /* of all shards together */
    int64_t branches; /* from each move */
    Shard shard;
} PlayPlan;

/* Reads --games, --branches and --shard over the plan's own values. */
ExitStatus play_read_plan(const Arguments *arguments, PlayPlan *plan);

/* Adds to `done` the numbers of the games in a shard's file, which must have been begun by the same
 * plan and setup, and must not be in use. */
Status play_note_shard(const TrainSetup *setup, const PlayPlan *plan, const char *path,
                       Dataset *done, Error *error);

/* Plays into the file those of the plan's games that are neither there nor in `done`, and counts
 * them. Unless it `resumes`, the file must be new. */
Status play_games(TrainSetup *setup, const PlayPlan *plan, const char *path, bool resumes,
                  Dataset *done, int64_t *played, Error *error);

#endif

/* spsa.h: tunes settings by simultaneous perturbation: two players, with every setting perturbed
 * opposite ways, play a pair of games, and the settings move towards the winner's. */
#ifndef PENTAD_COMMANDS_TRAIN_SPSA_H
#define PENTAD_COMMANDS_TRAIN_SPSA_H

#include <stdio.h>

#include "commands/train/duel.h"

enum { MAX_TUNED = 256 };

typedef struct {
    size_t row; /* in the table of settings */
    double value, step;
    bool has_usual_step; /* none was asked for */
} TunedSetting;

typedef struct {
    int64_t pairs_played, pairs_wanted;
    int32_t tuned_count;
    bool tunes_usual_keys; /* none was asked for */
    TunedSetting tuned[MAX_TUNED];
} Spsa;

/* Adds "KEY" or "KEY:STEP", which starts at its value in `settings`. */
Status spsa_add_tuned(Spsa *spsa, const Settings *settings, const char *text, Error *error);

/* Adds every search parameter that is more than a switch. */
void spsa_add_search_tuned(Spsa *spsa, const Settings *settings);

/* Plays pair `number`. The lead, from -2 to 2, is that of the player perturbed forwards. */
Status spsa_play(const Spsa *spsa, const Settings *settings, Rules rules,
                 Searcher *const searchers[2], int64_t number, int32_t *lead, Error *error);

/* Moves the values by the lead in the next pair. */
void spsa_learn(Spsa *spsa, const Settings *settings, int32_t lead);

int64_t spsa_value(const TunedSetting *tuned);

/* The state of a run under the `description`, which reading requires to be the same. So must the
 * keys and steps be that were asked for. The usual ones vary with the release, and are read. */
void spsa_write(const Spsa *spsa, const char *description, FILE *file);
Status spsa_read(Spsa *spsa, const char *description, FILE *file, Error *error);

#endif

/* spsa.h: tunes settings by simultaneous perturbation: two players, with every setting nudged
 * opposite ways, play a pair of games, and the settings move towards the winner's. */
#ifndef PENTAD_COMMANDS_TRAIN_SPSA_H
#define PENTAD_COMMANDS_TRAIN_SPSA_H

#include <stdio.h>

#include "search/search.h"

enum { MAX_KNOBS = 256, PAIRS_PER_ROUND = 16 /* played before the values move */ };

typedef struct {
    size_t row; /* in the table of settings */
    double value, step;
} Knob;

typedef struct {
    int64_t pairs_played, pairs_wanted;
    int32_t knob_count;
    Knob knobs[MAX_KNOBS];
} Spsa;

/* Adds "KEY" or "KEY:STEP", which starts at its value in `settings`. */
Status spsa_add_knob(Spsa *spsa, const Settings *settings, const char *text, Error *error);

/* Adds every search parameter that is more than a switch. */
void spsa_add_search_knobs(Spsa *spsa, const Settings *settings);

/* Plays pair `number`. The lead, from -2 to 2, is that of the player nudged forwards. */
Status spsa_play(const Spsa *spsa, const Settings *settings, Rules rules,
                 Searcher *const searchers[2], int64_t number, int32_t *lead, Error *error);

/* Moves the values by the lead in the next pair. */
void spsa_learn(Spsa *spsa, const Settings *settings, int32_t lead);

int64_t spsa_value(const Knob *knob);

/* The state of a run under the `description`, which reading requires to be the same. */
void spsa_write(const Spsa *spsa, const char *description, FILE *file);
Status spsa_read(Spsa *spsa, const char *description, FILE *file, Error *error);

#endif

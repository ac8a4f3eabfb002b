/* network_fit.h: the network's weights while they are fitted, and how each batch moves them. */
#ifndef PENTAD_COMMANDS_TRAIN_NETWORK_FIT_H
#define PENTAD_COMMANDS_TRAIN_NETWORK_FIT_H

#include "commands/train/adam.h"
#include "commands/train/network_pass.h"

/* What the examples of a batch add up to. */
typedef struct {
    Lanes inputs[INPUT_LANES];
    Lanes count; /* in every lane */
    FloatNetwork slopes;
} NetworkBatch;

/* The bytes at the start of a NetworkBatch that the pairs use. */
static inline size_t network_batch_size(const PairList *pairs) {
    return offsetof(NetworkBatch, slopes.rows) +
           (size_t)pairs->count * CENTRE_COUNT * sizeof(FloatRow);
}

typedef struct {
    FloatRow of[ROLE_COUNT][SHAPE_PART_COUNT][CENTRE_COUNT];
} RowParts;

/* All zero when new. */
typedef struct {
    FloatNetwork weights; /* the exact ones, with the rows rounded as they will be in a Network */
    FloatNetwork exact, means, squares;
    RowParts parts, part_means, part_squares;
    Lanes usual_inputs[INPUT_LANES];
    bool is_random; /* no batch has moved it since network_fit_scatter */
    bool has_usual_inputs;
} NetworkFit;

/* Either gives it its first weights: random ones, or those of a network, which stays as it is. */
void network_fit_scatter(NetworkFit *fit, const PairList *pairs, Rng *rng);
void network_fit_import(NetworkFit *fit, const PairList *pairs, Network *network);

/* Moves the weights down the batch's slopes, which it spoils. */
void network_fit_step(NetworkFit *fit, const PairList *pairs, NetworkBatch *batch, float rate);

/* Into a zeroed Network. */
void network_fit_export(NetworkFit *fit, const PairList *pairs, Network *network);

#endif

/* fit.h: a model from games of self-play. The same games and seed give the same model. */
#ifndef PENTAD_COMMANDS_TRAIN_FIT_H
#define PENTAD_COMMANDS_TRAIN_FIT_H

#include "commands/train/dataset.h"
#include "search/weights_file.h"

enum { HELD_OUT_SHARE = 32 }; /* one game in so many is only measured on */

typedef struct {
    double sum;
    int64_t count;
} Loss;

static inline double loss_mean(Loss loss) {
    return loss.count > 0 ? loss.sum / (double)loss.count : 0;
}

static inline void loss_add(Loss *loss, Loss more) {
    loss->sum += more.sum;
    loss->count += more.count;
}

typedef struct {
    Loss value, policy;
} Losses;

typedef struct {
    int32_t epochs, threads;
    uint64_t seed;
    const Model *start; /* the weights to go on from; or NULL, to start from random ones */
    void (*on_epoch)(int32_t epoch, Losses fitted, Losses held_out);
} FitConfig;

Status fit_model(const Dataset *dataset, const FitConfig *config, Model *model, Error *error);

#endif

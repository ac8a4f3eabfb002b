/* value_fit.h: fits the network, in floating point, to the chances of examples.
 *
 * The forward pass rounds the shapes' vectors as a Network holds them, since the same few errors
 * would otherwise be added over a hundred points. */
#ifndef PENTAD_COMMANDS_TRAIN_VALUE_FIT_H
#define PENTAD_COMMANDS_TRAIN_VALUE_FIT_H

#include "commands/train/examples.h"

typedef struct ValueFit ValueFit;

/* From random weights. NULL if there is no memory; release it with free. */
ValueFit *value_fit_new(VariantId variant, Rng *rng);

/* Starts from the network instead. Exporting at once would give the same one. */
void value_fit_import(ValueFit *fit, const Network *network);

/* The cross-entropy of an example. If `learns`, its gradient is added to those of the batch. */
float value_fit_show(ValueFit *fit, const Example *example, const ExamplePoint *points,
                     bool learns);

/* Ends a batch of `count` examples. */
void value_fit_step(ValueFit *fit, int32_t count, float rate);

void value_fit_export(const ValueFit *fit, Network *network);

#endif

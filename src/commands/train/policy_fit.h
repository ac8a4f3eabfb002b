/* policy_fit.h: fits the urgencies, so that their softmax over a position's candidates predicts
 * the search's move. */
#ifndef PENTAD_COMMANDS_TRAIN_POLICY_FIT_H
#define PENTAD_COMMANDS_TRAIN_POLICY_FIT_H

#include "suggest/policy.h"

typedef struct PolicyFit PolicyFit;

/* From all zero. NULL if there is no memory; release it with free. */
PolicyFit *policy_fit_new(VariantId variant);

/* Starts from the policy instead. Exporting at once would give the same one. */
void policy_fit_import(PolicyFit *fit, const Policy *policy);

/* The cross-entropy of `best`, which is one of the candidates. If `learns`, its gradient is added
 * to those of the batch. */
float policy_fit_show(PolicyFit *fit, const Board *board, const PointSet *candidates, Point best,
                      bool learns);

/* Ends a batch of `count` positions. */
void policy_fit_step(PolicyFit *fit, int32_t count, float rate);

void policy_fit_export(const PolicyFit *fit, Policy *policy);

#endif

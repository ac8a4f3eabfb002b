/* network_pass.h: the network in floats: its answers to an example, and the slopes of its loss. */
#ifndef PENTAD_COMMANDS_TRAIN_NETWORK_PASS_H
#define PENTAD_COMMANDS_TRAIN_NETWORK_PASS_H

#include "commands/train/examples.h"

/* Eight floats, on which the arithmetic operators act side by side. */
enum { LANES = 8 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(32)));

enum {
    CHANNEL_LANES = CHANNELS / LANES,
    HIDDEN_LANES = HIDDEN / LANES,
    INPUT_LANES = INPUTS / LANES,
    ROW_COUNT = MAX_PAIRS * CENTRE_COUNT,
};

/* Each member is that of the same name in a NetworkRow or a Network. */
typedef struct {
    Lanes terms[LAYERS][CHANNEL_LANES];
    Lanes gates[LAYERS - 1][CHANNEL_LANES];
} FloatRow;

typedef struct {
    Lanes hidden[INPUTS][HIDDEN_LANES];
    Lanes output[HIDDEN_LANES];
    Lanes hidden_bias[ROLE_COUNT][GOAL_STEPS][HIDDEN_LANES];
    Lanes output_bias; /* in the first lane */
    Lanes taste[HIDDEN][CHANNEL_LANES];
    Lanes taste_bias[CHANNEL_LANES];
} FloatHead;

/* Weights, or the slopes of a loss. */
typedef struct {
    FloatHead head;
    FloatRow rows[ROW_COUNT];
} FloatNetwork;

typedef struct {
    float odds;                      /* their logarithm */
    float favours[MAX_BOARD_POINTS]; /* by place among the example's points; only of its moves */
    Lanes inputs[INPUT_LANES];
    Lanes hidden[HIDDEN_LANES], taste[CHANNEL_LANES], tops[LAYERS][CHANNEL_LANES];
    Lanes features[LAYERS][MAX_BOARD_POINTS][CHANNEL_LANES];
    Lanes lines[LAYERS - 1][LINE_COUNT][CHANNEL_LANES];
    Lanes line_slopes[LAYERS - 1][LINE_COUNT][CHANNEL_LANES];
} NetworkPass;

/* The example must be rated. */
void network_pass_forward(const FloatNetwork *weights, const Example *example,
                          const ExamplePoint *points, NetworkPass *pass);

/* Follows that, once `odds` and `favours` have been replaced by the loss's slopes by them. */
void network_pass_backward(const FloatNetwork *weights, const Example *example,
                           const ExamplePoint *points, NetworkPass *pass, FloatNetwork *slopes);

#endif

#include "commands/train/network_pass.h"

#include <string.h>

#include "base/cpu.h"

#define INLINE __attribute__((always_inline)) static inline
#define EACH(i, count) _Pragma("GCC unroll 8") for (int32_t i = 0; (i) < (count); (i)++)

/* Compilers take comparisons of vectors apart where the processor's are narrower, so these go by
 * the floats' bits, which for those that are not negative are in the same order. They are macros
 * because how a function takes a vector depends on the processor. */
typedef int32_t LaneBits __attribute__((vector_size(sizeof(Lanes))));
#define UNLESS_NEGATIVE(test, value) ((Lanes)((LaneBits)(value) & ~((LaneBits)(test) >> 31)))
#define IF_AT_LEAST(a, b, value) UNLESS_NEGATIVE((LaneBits)(a) - (LaneBits)(b), value)
#define IF_POSITIVE(a, value) UNLESS_NEGATIVE((LaneBits)(a)-1, value)
#define GREATER(a, b) \
    ((Lanes)((LaneBits)(b) + (LaneBits)IF_AT_LEAST(a, b, (LaneBits)(a) - (LaneBits)(b))))
#define TOTAL(a) ((((a)[0] + (a)[4]) + ((a)[2] + (a)[6])) + (((a)[1] + (a)[5]) + ((a)[3] + (a)[7])))

static const float per_sum = (float)FEATURE_ONE / INPUT_ONE;
static const float per_top = (float)FEATURE_ONE * TOP_FACTOR / INPUT_ONE;
static const Lanes zero;

INLINE int32_t points_in(const Example *example, int32_t layer) {
    return layer == LAYERS - 1 ? example->point_count : example->featured;
}

INLINE void work_out_features(const FloatNetwork *weights, const ExamplePoint *point, int32_t layer,
                              const NetworkPass *pass, Lanes *features) {
    EACH (i, CHANNEL_LANES) {
        Lanes sum = zero;
        EACH (direction, DIRECTION_COUNT) {
            const FloatRow *row = &weights->rows[point->rows[direction]];
            Lanes term = row->terms[layer][i];
            if (layer > 0)
                term += row->gates[layer - 1][i] *
                        pass->lines[layer - 1][network_line(point->point, (Direction)direction)][i];
            sum = direction == 0 ? term : sum + term;
        }
        features[i] = UNLESS_NEGATIVE(sum, sum);
    }
}

INLINE void forward_layer(const FloatNetwork *weights, const Example *example,
                          const ExamplePoint *points, int32_t layer, NetworkPass *pass) {
    Lanes sums[CHANNEL_LANES] = {{0}};
    Lanes tops[CHANNEL_LANES] = {{0}};
    for (int32_t place = 0; place < points_in(example, layer); place++) {
        const ExamplePoint point = points[place];
        Lanes features[CHANNEL_LANES];
        work_out_features(weights, &point, layer, pass, features);
        EACH (i, CHANNEL_LANES)
            pass->features[layer][place][i] = features[i];
        if (place >= example->featured) continue;
        EACH (i, CHANNEL_LANES) {
            sums[i] += features[i];
            tops[i] = GREATER(tops[i], features[i]);
            if (layer == LAYERS - 1) continue;
            EACH (direction, DIRECTION_COUNT)
                pass->lines[layer][network_line(point.point, (Direction)direction)][i] +=
                    features[i];
        }
    }
    EACH (i, CHANNEL_LANES) {
        pass->tops[layer][i] = tops[i];
        pass->inputs[2 * layer * CHANNEL_LANES + i] = sums[i] * per_sum;
        pass->inputs[(2 * layer + 1) * CHANNEL_LANES + i] = tops[i] * per_top;
    }
}

INLINE void forward_head(const FloatHead *head, const Example *example, NetworkPass *pass) {
    float *inputs = (float *)pass->inputs;
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++)
        for (Level level = LEVEL_NONE; level <= LEVEL_POOF; level++)
            inputs[POOLED + role * LEVEL_COUNT + level] =
                (float)example->counts[role][level] / INPUT_ONE;
    Lanes sums[HIDDEN_LANES];
    EACH (j, HIDDEN_LANES)
        sums[j] = head->hidden_bias[ROLE_OWN][example->goal_steps[ROLE_OWN]][j] +
                  head->hidden_bias[ROLE_OTHER][example->goal_steps[ROLE_OTHER]][j];
    for (int32_t i = 0; i < INPUTS; i++)
        EACH (j, HIDDEN_LANES)
            sums[j] += inputs[i] * head->hidden[i][j];
    Lanes odds = zero;
    EACH (j, HIDDEN_LANES) {
        pass->hidden[j] = UNLESS_NEGATIVE(sums[j], sums[j]);
        odds += pass->hidden[j] * head->output[j];
    }
    pass->odds = TOTAL(odds) + head->output_bias[0];
}

INLINE void forward_moves(const FloatHead *head, const Example *example, NetworkPass *pass) {
    const float *hidden = (const float *)pass->hidden;
    EACH (i, CHANNEL_LANES) {
        Lanes taste = head->taste_bias[i];
        for (int32_t unit = 0; unit < HIDDEN; unit++)
            taste += hidden[unit] * head->taste[unit][i];
        pass->taste[i] = taste;
    }
    for (int32_t place = example->first_move; place < example->point_count; place++) {
        Lanes favour = zero;
        EACH (i, CHANNEL_LANES)
            favour += pass->features[LAYERS - 1][place][i] * pass->taste[i];
        pass->favours[place] = TOTAL(favour);
    }
}

INLINE void forward(const FloatNetwork *weights, const Example *example, const ExamplePoint *points,
                    NetworkPass *pass) {
    memset(pass->lines, 0, sizeof pass->lines);
    EACH (layer, LAYERS)
        forward_layer(weights, example, points, layer, pass);
    forward_head(&weights->head, example, pass);
    forward_moves(&weights->head, example, pass);
}

/* Sets the slope by each hidden unit, as far as the moves go. */
INLINE void backward_moves(const FloatHead *head, const Example *example, const NetworkPass *pass,
                           FloatHead *slopes, float *by_hidden) {
    const float *hidden = (const float *)pass->hidden;
    Lanes by_taste[CHANNEL_LANES] = {{0}};
    for (int32_t place = example->first_move; place < example->point_count; place++)
        EACH (i, CHANNEL_LANES)
            by_taste[i] += pass->favours[place] * pass->features[LAYERS - 1][place][i];
    EACH (i, CHANNEL_LANES)
        slopes->taste_bias[i] += by_taste[i];
    for (int32_t unit = 0; unit < HIDDEN; unit++) {
        Lanes sum = zero;
        EACH (i, CHANNEL_LANES) {
            slopes->taste[unit][i] += hidden[unit] * by_taste[i];
            sum += head->taste[unit][i] * by_taste[i];
        }
        by_hidden[unit] = TOTAL(sum);
    }
}

INLINE void backward_head(const FloatHead *head, const Example *example, const NetworkPass *pass,
                          FloatHead *slopes, float *by_input) {
    const float *inputs = (const float *)pass->inputs;
    Lanes by_hidden[HIDDEN_LANES];
    Lanes by_sum[HIDDEN_LANES];
    backward_moves(head, example, pass, slopes, (float *)by_hidden);
    slopes->output_bias[0] += pass->odds;
    EACH (j, HIDDEN_LANES) {
        slopes->output[j] += pass->odds * pass->hidden[j];
        by_sum[j] = IF_POSITIVE(pass->hidden[j], by_hidden[j] + pass->odds * head->output[j]);
        EACH (role, ROLE_COUNT)
            slopes->hidden_bias[role][example->goal_steps[role]][j] += by_sum[j];
    }
    for (int32_t i = 0; i < INPUTS; i++) {
        const float input = inputs[i];
        Lanes sum = zero;
        EACH (j, HIDDEN_LANES) {
            slopes->hidden[i][j] += input * by_sum[j];
            sum += head->hidden[i][j] * by_sum[j];
        }
        by_input[i] = TOTAL(sum);
    }
}

/* Hands the slopes by a point's features on to its rows, and to its lines in the layer before. */
INLINE void backward_point(const FloatNetwork *weights, const ExamplePoint *point, int32_t layer,
                           const Lanes *by_features, NetworkPass *pass, FloatNetwork *slopes) {
    EACH (direction, DIRECTION_COUNT) {
        const int32_t line = network_line(point->point, (Direction)direction);
        FloatRow *row = &slopes->rows[point->rows[direction]];
        EACH (i, CHANNEL_LANES) {
            row->terms[layer][i] += by_features[i];
            if (layer == 0) continue;
            row->gates[layer - 1][i] += by_features[i] * pass->lines[layer - 1][line][i];
            pass->line_slopes[layer - 1][line][i] +=
                by_features[i] * weights->rows[point->rows[direction]].gates[layer - 1][i];
        }
    }
}

INLINE void backward_layer(const FloatNetwork *weights, const Example *example,
                           const ExamplePoint *points, int32_t layer, const Lanes *by_input,
                           NetworkPass *pass, FloatNetwork *slopes) {
    for (int32_t place = 0; place < points_in(example, layer); place++) {
        const ExamplePoint point = points[place];
        const float by_favour =
            layer == LAYERS - 1 && place >= example->first_move ? pass->favours[place] : 0;
        if (place >= example->featured && by_favour == 0) continue;
        Lanes by_features[CHANNEL_LANES];
        EACH (i, CHANNEL_LANES) {
            const Lanes feature = pass->features[layer][place][i];
            Lanes slope = by_favour * pass->taste[i];
            if (place < example->featured)
                slope += by_input[2 * layer * CHANNEL_LANES + i] * per_sum +
                         IF_AT_LEAST(feature, pass->tops[layer][i],
                                     by_input[(2 * layer + 1) * CHANNEL_LANES + i] * per_top);
            EACH (direction, DIRECTION_COUNT)
                if (layer < LAYERS - 1)
                    slope += pass->line_slopes[layer]
                                              [network_line(point.point, (Direction)direction)][i];
            by_features[i] = IF_POSITIVE(feature, slope);
        }
        backward_point(weights, &point, layer, by_features, pass, slopes);
    }
}

INLINE void backward(const FloatNetwork *weights, const Example *example,
                     const ExamplePoint *points, NetworkPass *pass, FloatNetwork *slopes) {
    Lanes by_input[INPUT_LANES];
    backward_head(&weights->head, example, pass, &slopes->head, (float *)by_input);
    memset(pass->line_slopes, 0, sizeof pass->line_slopes);
    EACH (i, LAYERS)
        backward_layer(weights, example, points, LAYERS - 1 - i, by_input, pass, slopes);
}

/* Each pass is compiled twice. Both do the same sums in the same order, so they agree. */
#ifdef __x86_64__
#define WIDE __attribute__((target("avx2")))
#else
#define WIDE
#endif

WIDE static void forward_wide(const FloatNetwork *weights, const Example *example,
                              const ExamplePoint *points, NetworkPass *pass) {
    forward(weights, example, points, pass);
}

WIDE static void backward_wide(const FloatNetwork *weights, const Example *example,
                               const ExamplePoint *points, NetworkPass *pass,
                               FloatNetwork *slopes) {
    backward(weights, example, points, pass, slopes);
}

void network_pass_forward(const FloatNetwork *weights, const Example *example,
                          const ExamplePoint *points, NetworkPass *pass) {
    if (cpu_has(CPU_AVX2))
        forward_wide(weights, example, points, pass);
    else
        forward(weights, example, points, pass);
}

void network_pass_backward(const FloatNetwork *weights, const Example *example,
                           const ExamplePoint *points, NetworkPass *pass, FloatNetwork *slopes) {
    if (cpu_has(CPU_AVX2))
        backward_wide(weights, example, points, pass, slopes);
    else
        backward(weights, example, points, pass, slopes);
}

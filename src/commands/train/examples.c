#include "commands/train/examples.h"

#include "eval/eval.h"

void examples_targets(const TrainingGame *game, float targets[MAX_TRAINING_PLIES]) {
    const float lambda =
        0.7F; /* of TD(lambda): the share of a target that comes from later moves */
    const Player last_mover = game->length % 2 == 1 ? PLAYER_1 : PLAYER_2;
    float later = game->winner == PLAYER_NONE ? 0.5F : (float)(game->winner == last_mover);
    for (int32_t ply = game->length - 1; ply >= 0; ply--) {
        const TrainingPly entry = game->plies[ply];
        targets[ply] = (float)eval_own_chance(entry.score);
        if (entry.best == entry.move && !score_is_decisive(entry.score))
            targets[ply] += lambda * (later - targets[ply]);
        later = 1 - targets[ply];
    }
}

void examples_start(Examples *examples, VariantId variant) {
    const PatternTable *table = pattern_tables[variant];
    *examples = (Examples){0};
    for (int32_t id = 0; id < table->count; id++)
        examples->is_busy[id] = !shape_is_idle(table->shapes[id][PLAYER_1]) ||
                                !shape_is_idle(table->shapes[id][PLAYER_2]);
}

/* Returns whether the point may have features. */
static bool read_point(const Examples *examples, const Board *board, Point point,
                       ExamplePoint *seen) {
    const Cell cell = board_cell(board, point);
    uint32_t busy = cell;
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const PatternId id = board_pattern(board, point, direction);
        seen->rows[direction] = (uint16_t)(id * CELL_EDGE + cell);
        busy |= examples->is_busy[id];
    }
    return busy != 0;
}

Status examples_add(Examples *examples, const Board *board, float target, Error *error) {
    ExamplePoint points[POINT_COUNT];
    Example example = {examples->points.used / sizeof(ExamplePoint), .mover = board->state.to_move,
                       .target = target};
    for (int32_t y = 0; y < board->rules.size; y++)
        for (Point point = point_at(0, y); point < point_at(board->rules.size, y); point++)
            example.point_count += read_point(examples, board, point, &points[example.point_count]);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player player = role == ROLE_OWN ? example.mover : player_other(example.mover);
        example.capture_steps[role] =
            network_capture_step(board->variant->capture_goal, board->state.captured[player]);
        network_count_inputs(board, player, example.counts[role]);
    }
    if (buffer_add(&examples->points, points, (size_t)example.point_count * sizeof *points,
                   error) != STATUS_OK)
        return error->cause;
    return buffer_add(&examples->examples, &example, sizeof example, error);
}

void examples_free(Examples *examples) {
    buffer_free(&examples->examples);
    buffer_free(&examples->points);
}

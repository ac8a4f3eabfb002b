#include "commands/train/examples.h"

#include "eval/eval.h"

void examples_targets(const Lesson *lesson, float targets[MAX_LESSON_PLIES]) {
    const float foresight = 0.7F;
    const Player last_mover = lesson->length % 2 == 1 ? PLAYER_1 : PLAYER_2;
    float later = lesson->winner == PLAYER_NONE ? 0.5F : (float)(lesson->winner == last_mover);
    for (int32_t ply = lesson->length - 1; ply >= 0; ply--) {
        const Remark remark = lesson->plies[ply];
        targets[ply] = (float)eval_own_chance(remark.score);
        if (remark.best == remark.move && !score_is_decisive(remark.score))
            targets[ply] += foresight * (later - targets[ply]);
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
static bool read_spot(const Examples *examples, const Board *board, Point point, Spot *spot) {
    const Cell cell = board_cell(board, point);
    uint32_t busy = cell;
#pragma GCC unroll 4
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        const PatternId id = board_pattern(board, point, direction);
        spot->rows[direction] = (uint16_t)(id * CELL_EDGE + cell);
        busy |= examples->is_busy[id];
    }
    return busy != 0;
}

Status examples_add(Examples *examples, const Board *board, float target, Error *error) {
    Spot spots[POINT_COUNT];
    Example example = {examples->spots.used / sizeof(Spot), .mover = board->state.to_move,
                       .target = target};
    for (int32_t y = 0; y < board->rules.size; y++)
        for (Point point = point_at(0, y); point < point_at(board->rules.size, y); point++)
            example.spot_count += read_spot(examples, board, point, &spots[example.spot_count]);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player player = role == ROLE_OWN ? example.mover : player_other(example.mover);
        example.capture_steps[role] =
            network_capture_step(board->variant->capture_goal, board->state.captured[player]);
        network_count_inputs(board, player, example.counts[role]);
    }
    if (buffer_add(&examples->spots, spots, (size_t)example.spot_count * sizeof *spots, error) !=
        STATUS_OK)
        return error->cause;
    return buffer_add(&examples->examples, &example, sizeof example, error);
}

void examples_free(Examples *examples) {
    buffer_free(&examples->examples);
    buffer_free(&examples->spots);
}

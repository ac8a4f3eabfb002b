#include "search/baseline.h"

#include "search/root.h"

/* How much the player's stone on the point would build: its best line counts most. */
static int32_t build_value(const Board *board, Player player, Point point) {
    int32_t value = 0;
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
        value += 1 << board_shape(board, player, point, direction).line;
    return value;
}

/* The low bits are random, and break ties. */
static int64_t liking(Worker *worker, Point point) {
    Board *board = &worker->board;
    const SearchConfig *config = &worker->shared->config;
    const Player mover = board->state.to_move;
    if (board_is_foul(board, point)) return -1;
    const int64_t luck =
        (uint32_t)rng_mix(board_key_after(board, point) ^ config->eval_config.seed);
    if (config->player_kind == PLAYER_KIND_RANDOM) return luck;
    const Player builder =
        config->player_kind == PLAYER_KIND_ATTACKER ? mover : player_other(mover);
    return (int64_t)build_value(board, builder, point) << 32 | luck;
}

void baseline_choose(Worker *worker) {
    Root *root = &worker->root;
    for (int32_t place = 0; place < root->line_count; place++) {
        int32_t favourite = place;
        int64_t most = INT64_MIN;
        for (int32_t index = place; index < root->count; index++) {
            const int64_t value = liking(worker, root->moves[index].point);
            if (value > most) favourite = index;
            most = max64(most, value);
        }
        root_promote(root, favourite, place);
    }
}

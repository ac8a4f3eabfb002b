#include "commands/train/examples.h"

#include <assert.h>
#include <string.h>

#include "board/tactics.h"
#include "eval/eval.h"
#include "suggest/suggest.h"

static void list_pair(PairList *list, ShapePair pair) {
    int32_t place = 0;
    while (list->pairs[place] < pair)
        place++;
    if (list->pairs[place] == pair) return;
    assert(list->count + 1 < MAX_PAIRS);
    memmove(&list->pairs[place + 1], &list->pairs[place],
            (size_t)(list->count++ - place) * sizeof pair);
    list->pairs[place] = pair;
}

void pair_list_make(Family family, PairList *list) {
    memset(list->pairs, UINT8_MAX, sizeof list->pairs);
    list->count = 0;
    for (VariantId variant = 0; variant <= VARIANT_CARO; variant++)
        for (int32_t id = 0; id < pattern_tables[variant]->count && family_of(variant) == family;
             id++)
            for (Player mover = PLAYER_1; mover <= PLAYER_2; mover++)
                list_pair(list, network_pair(variant, pattern_tables[variant]->shapes[id], mover));
    for (int32_t i = 0; i < list->count; i++) {
        list->kinds[i][ROLE_OWN] = (int32_t)(list->pairs[i] / SHAPE_KINDS % SHAPE_KINDS);
        list->kinds[i][ROLE_OTHER] = (int32_t)(list->pairs[i] % SHAPE_KINDS);
    }
    for (VariantId variant = 0; variant <= VARIANT_CARO; variant++)
        for (int32_t id = 0; id < pattern_tables[variant]->count; id++)
            for (Player mover = PLAYER_1; mover <= PLAYER_2; mover++)
                list->of_pattern[variant][mover][id] = (uint16_t)network_find_pair(
                    list->pairs, network_pair(variant, pattern_tables[variant]->shapes[id], mover));
}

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

static void read_points(const PairList *pairs, const Board *board, const PointSet *set, Point best,
                        Example *example, ExamplePoint *points) {
    const Player mover = board->state.to_move;
    const uint16_t *pair_of = pairs->of_pattern[board->rules.id][mover];
    Point point = POINT_NONE;
    for (SetWalk walk = set_walk(set); set_next(&walk, &point);) {
        if (point == best) example->best = example->point_count;
        ExamplePoint *seen = &points[example->point_count++];
        const Centre centre = centre_of(board_cell(board, point), mover);
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            seen->rows[direction] = (uint16_t)(pair_of[board_pattern(board, point, direction)] *
                                                   (uint32_t)CENTRE_COUNT +
                                               centre);
        seen->point = (uint16_t)point;
        seen->levels[ROLE_OWN] = (uint8_t)board_level(board, mover, point);
        seen->levels[ROLE_OTHER] = (uint8_t)board_level(board, player_other(mover), point);
    }
}

/* The moves that the search would rank; none in a lost position, which says little of good ones. */
static PointSet moves_to_rank(const Board *board, Point enemy_win, TrainingPly entry) {
    PointSet moves;
    if (enemy_win != POINT_NONE)
        moves = tactics_defences(board, enemy_win);
    else if (board_has_level(board, player_other(board->state.to_move), LEVEL_OPEN_FOUR))
        moves = suggest_three_defences(board);
    else
        moves = suggest_nearby(board);
    return set_has(&moves, entry.best) && !score_is_loss(entry.score) ? moves : (PointSet){{0}};
}

static Example describe(const Board *board, bool is_rated, float target) {
    Example example = {.best = NO_BEST,
                       .is_rated = is_rated,
                       .target = target,
                       .pressure = policy_pressure(board)};
    memcpy(example.recent, board->state.recent, sizeof example.recent);
    for (Role role = ROLE_OWN; role <= ROLE_OTHER; role++) {
        const Player player =
            role == ROLE_OWN ? board->state.to_move : player_other(board->state.to_move);
        example.goal_steps[role] = network_goal_step(board, player);
        network_count_inputs(board, player, COUNT_ONE, example.counts[role]);
    }
    return example;
}

/* The search ranks no moves where it can win at once, and evaluates nowhere that either can. */
static Status add_position(Examples *examples, const PairList *pairs, Board *board,
                           TrainingPly entry, float target, Error *error) {
    if (entry.best == POINT_NONE || board->state.five_pending ||
        tactics_winning_move(board, board->state.to_move) != POINT_NONE)
        return STATUS_OK;
    const Point enemy_win = tactics_winning_move(board, player_other(board->state.to_move));
    Example example = describe(board, enemy_win == POINT_NONE, target);
    PointSet far_moves = moves_to_rank(board, enemy_win, entry);
    PointSet others = example.is_rated ? network_points(board) : (PointSet){{0}};
    PointSet near_moves = far_moves;
    set_keep_only(&near_moves, &others);
    set_remove_all(&far_moves, &near_moves);
    set_remove_all(&others, &near_moves);

    ExamplePoint points[MAX_BOARD_POINTS];
    example.first_point = examples->points.used / sizeof *points;
    read_points(pairs, board, &others, POINT_NONE, &example, points);
    example.first_move = example.point_count;
    read_points(pairs, board, &near_moves, entry.best, &example, points);
    example.featured = example.point_count;
    read_points(pairs, board, &far_moves, entry.best, &example, points);
    if (example.point_count == 0) return STATUS_OK;
    if (buffer_add(&examples->points, points, (size_t)example.point_count * sizeof *points,
                   error) != STATUS_OK)
        return error->cause;
    return buffer_add(&examples->examples, &example, sizeof example, error);
}

static Status add_branch(Examples *examples, const PairList *pairs, Board *board,
                         const Branch *branch, Error *error) {
    const Undo start = board->state;
    for (int32_t i = 0; i < branch->length; i++)
        board_make(board, branch->moves[i], &(Undo){0});
    const Status status = add_position(examples, pairs, board,
                                       (TrainingPly){branch->best, branch->best, branch->score},
                                       (float)eval_own_chance(branch->score), error);
    board_unmake(board, &start);
    return status;
}

Status examples_add_game(Examples *examples, const PairList *pairs, const TrainingGame *game,
                         Board *board, Error *error) {
    float targets[MAX_TRAINING_PLIES];
    const Referee start = referee_start(game->rules);
    examples_targets(game, targets);
    board_load(board, &start, NULL);
    for (int32_t ply = 0, next = 0; ply < game->length; ply++) {
        if (add_position(examples, pairs, board, game->plies[ply], targets[ply], error) !=
            STATUS_OK)
            return error->cause;
        for (; next < game->branch_count && game->branches[next].ply == ply; next++)
            if (add_branch(examples, pairs, board, &game->branches[next], error) != STATUS_OK)
                return error->cause;
        board_make(board, game->plies[ply].move, &(Undo){0});
    }
    return STATUS_OK;
}

void examples_free(Examples *examples) {
    buffer_free(&examples->examples);
    buffer_free(&examples->points);
}

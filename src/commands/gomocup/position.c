#include "commands/gomocup/position.h"

#include <string.h>

#include "rules/point.h"

Status position_add(Position *position, PentadPoint point, Owner owner, Error *error) {
    const int32_t size = position->size;
    if (point.x < 0 || point.y < 0 || point.x >= size || point.y >= size)
        return error_set(error, STATUS_OFF_BOARD, "%d,%d is off the %dx%d board", point.x, point.y,
                         size, size);
    if (position->count == PENTAD_MAX_MOVES)
        return error_set(error, STATUS_LIMIT, "a game may have at most %d moves", PENTAD_MAX_MOVES);
    position->stones[position->count++] = (OwnedStone){point, owner};
    return STATUS_OK;
}

Status position_take_back(Position *position, PentadPoint point, bool has_captures, Error *error) {
    int32_t index = position->count - 1;
    while (index >= 0 && !public_points_equal(position->stones[index].point, point))
        index--;
    if (index < 0)
        return error_set(error, STATUS_VALUE, "there is no stone at %d,%d", point.x, point.y);
    const size_t later = (size_t)(position->count - 1 - index);
    if (has_captures && later > 0)
        return error_set(error, STATUS_VALUE, "%d,%d is not the last move", point.x, point.y);
    memmove(position->stones + index, position->stones + index + 1, later * sizeof(OwnedStone));
    position->count--;
    return STATUS_OK;
}

void position_claim_last_move(Position *position) {
    for (int32_t i = 0; i < position->count; i++)
        position->stones[i].owner = (position->count - i) % 2 == 1 ? OWNER_BRAIN : OWNER_OPPONENT;
}

/* Whether the stones could be the moves of a game that `mover` continues. */
static bool alternates(const Position *position, Owner mover) {
    for (int32_t i = 0; i < position->count; i++)
        if ((position->stones[i].owner == mover) != ((position->count - i) % 2 == 0)) return false;
    return true;
}

Owner position_mover(const Position *position) {
    return alternates(position, OWNER_BRAIN) || !alternates(position, OWNER_OPPONENT)
               ? OWNER_BRAIN
               : OWNER_OPPONENT;
}

static Status occupied(PentadPoint point, Error *error) {
    return error_set(error, STATUS_OCCUPIED, "%d,%d is occupied", point.x, point.y);
}

static Status replay(const Position *position, PentadGame *game, Error *error) {
    for (int32_t i = 0; i < position->count; i++) {
        const PentadPoint point = position->stones[i].point;
        if (pentad_game_stone(game, point) != PENTAD_NOBODY) return occupied(point, error);
        if (pentad_game_play(game, point, NULL) != STATUS_OK)
            return error_set(error, STATUS_GAME_OVER, "%d,%d comes after the end of the game",
                             point.x, point.y);
    }
    return STATUS_OK;
}

/* The mover has the first colour unless the other side has more stones. */
static Status set_up(const Position *position, Owner mover, PentadGame *game, Error *error) {
    bool taken[PENTAD_MAX_SIZE][PENTAD_MAX_SIZE] = {{false}};
    PentadPoint points[2][MAX_BOARD_POINTS];
    size_t counts[2] = {0, 0}; /* the mover's, then the other side's */
    for (int32_t i = 0; i < position->count; i++) {
        const OwnedStone stone = position->stones[i];
        if (taken[stone.point.y][stone.point.x]) return occupied(stone.point, error);
        taken[stone.point.y][stone.point.x] = true;
        const size_t side = stone.owner != mover;
        points[side][counts[side]++] = stone.point;
    }
    const size_t first = counts[1] > counts[0];
    const PentadSetup setup = {
        .stones = {points[first], points[1 - first]},
        .stone_count = {counts[first], counts[1 - first]},
        .to_move = first == 0 ? PENTAD_FIRST : PENTAD_SECOND,
    };
    return pentad_game_set_up(game, &setup, error);
}

static Status fill_game(const Position *position, Owner mover, PentadGame *game, Error *error) {
    const PentadState *state = pentad_game_state(game);
    const bool is_in_order = alternates(position, mover);
    if (state->has_captures && !is_in_order)
        return error_set(error, STATUS_VALUE,
                         "with captures, the moves must alternate in playing order");
    if (state->has_captures) return replay(position, game, error);

    /* A replay keeps the opening rule alive. But stones may come in an order that was never
     * played, and so seem to make a foul: then only the stones count. */
    if (is_in_order && replay(position, game, error) == STATUS_OK &&
        state->ending != PENTAD_END_FOUL)
        return STATUS_OK;
    return set_up(position, mover, game, error);
}

Status position_to_game(const Position *position, const char *rules, const char *opening,
                        Owner mover, PentadGame **game, Error *error) {
    *game = pentad_game_new(rules, position->size, opening, error);
    if (*game == NULL) return error->cause;
    const Status status = fill_game(position, mover, *game, error);
    if (status != STATUS_OK) {
        pentad_game_free(*game);
        *game = NULL;
    }
    return status;
}

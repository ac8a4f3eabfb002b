#include "book/key.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4 };

uint64_t key_fold_text(uint64_t key, const char *text) {
    for (; *text != '\0'; text++)
        key = key_fold(key, (uint8_t)text_lower(*text));
    return key;
}

static Point flip(Point point, int32_t size, uint32_t turn) {
    const int32_t x = point_x(point);
    const int32_t y = point_y(point);
    return point_at(turn & FLIP_X ? size - 1 - x : x, turn & FLIP_Y ? size - 1 - y : y);
}

static Point transpose(Point point, uint32_t turn) {
    return turn & TRANSPOSE ? point_at(point_y(point), point_x(point)) : point;
}

static Point turned(Point point, int32_t size, uint32_t turn) {
    return transpose(flip(point, size, turn), turn);
}

static uint64_t stone_key(Point point, Player player) {
    return key_fold(0, (uint64_t)point_x(point) | (uint64_t)point_y(point) << 8 |
                           (uint64_t)player << 16);
}

/* Variants that differ only in their opening rule share their positions. */
static const char *game_name(Rules rules) {
    const bool is_pente = rules.id == VARIANT_TOURNAMENT || rules.id == VARIANT_G_PENTE;
    return variant_get(is_pente ? VARIANT_STANDARD : rules.id)->name;
}

static bool is_in_opening(const Referee *position) {
    return position->ply < OPENING_PLIES && position->rules.opening != OPENING_FREE;
}

static void sum_stones(const Referee *position, uint64_t sums[BOOK_TURNS]) {
    const uint8_t *end = position->grid + POINT_COUNT;
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        for (const uint8_t *stone = position->grid;
             (stone = memchr(stone, (int)player, (size_t)(end - stone))) != NULL; stone++) {
            const Point point = (Point)(stone - position->grid);
            for (uint32_t turn = 0; turn < BOOK_TURNS; turn++)
                sums[turn] += stone_key(turned(point, position->rules.size, turn), player);
        }
    }
}

Frame frame_of(const Referee *position) {
    uint64_t sums[BOOK_TURNS] = {0};
    sum_stones(position, sums);
    uint64_t least = UINT64_MAX;
    for (uint32_t turn = 0; turn < BOOK_TURNS; turn++)
        if (sums[turn] < least) least = sums[turn];
    Frame frame = {.key = key_fold_text(least, game_name(position->rules)),
                   .size = position->rules.size};
    for (uint32_t turn = 0; turn < BOOK_TURNS; turn++)
        if (sums[turn] == least) frame.turns |= 1U << turn;
    const int32_t state[] = {frame.size, (int32_t)position->to_move, position->captured[PLAYER_1],
                             position->captured[PLAYER_2]};
    for (size_t i = 0; i < COUNT_OF(state); i++)
        frame.key = key_fold(frame.key, (uint64_t)state[i]);
    frame.search_key = is_in_opening(position)
                           ? key_fold_text(frame.key, opening_name(position->rules.opening))
                           : frame.key;
    return frame;
}

static uint32_t first_turn(const Frame *frame) {
    return (uint32_t)lowest_bit(frame->turns);
}

Point frame_store(const Frame *frame, Point point) {
    return turned(point, frame->size, first_turn(frame));
}

Point frame_restore(const Frame *frame, Point stored) {
    return flip(transpose(stored, first_turn(frame)), frame->size, first_turn(frame));
}

int32_t frame_twins(const Frame *frame, Point point, Point twins[BOOK_TURNS]) {
    int32_t count = 1;
    twins[0] = point;
    for (uint32_t turn = first_turn(frame) + 1; turn < BOOK_TURNS; turn++) {
        if ((frame->turns >> turn & 1U) == 0) continue;
        twins[count] = frame_restore(frame, turned(point, frame->size, turn));
        int32_t first = 0;
        while (twins[first] != twins[count])
            first++;
        count += first == count;
    }
    return count;
}

Point frame_class(const Frame *frame, Point point) {
    Point least = POINT_NONE;
    for (uint32_t turn = 0; turn < BOOK_TURNS; turn++)
        if (frame->turns >> turn & 1U) least = min32(least, turned(point, frame->size, turn));
    return least;
}

Referee frame_upright(const Referee *position) {
    Referee upright = *position;
    if (is_in_opening(position)) return upright;
    const Frame frame = frame_of(position);
    for (int32_t y = 0; y < frame.size; y++)
        for (int32_t x = 0; x < frame.size; x++)
            upright.grid[frame_store(&frame, point_at(x, y))] = position->grid[point_at(x, y)];
    return upright;
}

#include "players/opening_maker.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "rules/grid.h"
#include "rules/symmetry.h"

enum {
    RADIUS = 3, /* stones lie this near the centre, which just lets in a tournament move 3 */
    POINT_TRIES = 64,
    EVEN_TRIES = 16, /* openings drawn in search of an even one */
    FRESH_TRIES = 256,
};

/* What is wrong with an opening: its distance from even, and these. */
enum { FLAW_REPEATED = 1000, FLAW_MISSING_MOVE = 2000 };

OpeningMaker opening_maker_start(int64_t seed) {
    return (OpeningMaker){.rng = rng_from_seed((uint64_t)seed)};
}

void opening_maker_free(OpeningMaker *maker) {
    key_map_free(&maker->made);
}

/* The points along a line that can share a five with its middle one. */
enum { REACH = FIVE - 1, SPAN = 2 * REACH + 1, OFF_BOARD = PLAYER_NONE + 1 };
typedef struct {
    uint8_t cells[SPAN];
} Span;

static Span span_around(const Referee *referee, Point point, Direction direction) {
    Span span;
    for (int32_t i = 0; i < SPAN; i++) {
        const Point cell = grid_walk(referee, point, direction, i - REACH);
        span.cells[i] = cell == POINT_NONE ? OFF_BOARD : (uint8_t)referee_stone(referee, cell);
    }
    return span;
}

/* The player's stones among five cells, or 0 if the player can never fill them. */
static int32_t window_stones(const uint8_t *cells, Player player) {
    int32_t stones = 0;
    for (int32_t i = 0; i < FIVE; i++) {
        if (cells[i] != player && cells[i] != PLAYER_NONE) return 0;
        stones += cells[i] == player;
    }
    return stones;
}

/* A new stone is quiet if it makes neither a three nor three touching stones in a line. That
 * rules out every threat, capture, poof and foul. */
static bool is_quiet(const Referee *referee, Point point, Player player) {
    for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
        Span span = span_around(referee, point, direction);
        span.cells[REACH] = (uint8_t)player;
        for (int32_t i = 0; i <= REACH; i++)
            if (window_stones(&span.cells[i], player) > 2) return false;
        for (int32_t i = REACH - 2; i <= REACH; i++)
            if (span.cells[i] < PLAYER_NONE && span.cells[i + 1] < PLAYER_NONE &&
                span.cells[i + 2] < PLAYER_NONE)
                return false;
    }
    return true;
}

static Point draw_move(Rng *rng, const Referee *referee) {
    const Rules rules = referee->rules;
    for (int32_t i = 0; i < POINT_TRIES; i++) {
        const int32_t x = rules.size / 2 - RADIUS + rng_below(rng, 2 * RADIUS + 1);
        const int32_t y = rules.size / 2 - RADIUS + rng_below(rng, 2 * RADIUS + 1);
        if (!rules_on_board(rules, x, y)) continue;
        const Point point = point_at(x, y);
        if (referee->ply == 0 && !referee_is_legal(referee, point)) return rules_centre(rules);
        if (referee_is_legal(referee, point) && is_quiet(referee, point, referee->to_move))
            return point;
    }
    return POINT_NONE;
}

static Referee draw_opening(Rng *rng, Rules rules, int32_t length, OpeningLine *opening) {
    Referee referee = referee_start(rules);
    for (opening->length = 0; opening->length < length; opening->length++) {
        const Point move = draw_move(rng, &referee);
        if (move == POINT_NONE) break;
        opening->moves[opening->length] = move;
        referee_play(&referee, move);
    }
    return referee;
}

/* The possible fives in which the player already has two stones. */
static int32_t count_twos(const Referee *referee, const OpeningLine *opening, Player player) {
    int32_t sightings = 0;
    for (int32_t i = (int32_t)player; i < opening->length; i += 2) {
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++) {
            const Span span = span_around(referee, opening->moves[i], direction);
            for (int32_t first = 0; first <= REACH; first++)
                sightings += window_stones(&span.cells[first], player) == 2;
        }
    }
    return sightings / 2;
}

/* The lead in twos that makes up for not being the one to move, as found in self-play. A two is
 * worth less where it can be captured. */
static int32_t tempo_twos(Rules rules) {
    return rules_variant(rules)->longest_capture > 0 ? 10 : 4;
}

static int32_t imbalance(const Referee *referee, const OpeningLine *opening) {
    const Player mover = referee->to_move;
    return abs(count_twos(referee, opening, player_other(mover)) -
               count_twos(referee, opening, mover) - tempo_twos(referee->rules));
}

/* The same for every order of the moves, and every turn of them about the centre. */
static uint64_t position_key(Rules rules, const OpeningLine *opening) {
    uint64_t least = UINT64_MAX;
    for (Symmetry symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        uint64_t key = 0;
        for (int32_t i = 0; i < opening->length; i++) {
            const Point move = opening->moves[i];
            const int32_t corner = rules.size / 2 - RADIUS;
            const Point within = point_at(point_x(move) - corner, point_y(move) - corner);
            const Point turned = symmetry_apply(symmetry, 2 * RADIUS + 1, within);
            key += key_fold(0, 2 * (uint64_t)turned + (uint64_t)(i % 2));
        }
        if (key < least) least = key;
    }
    return least;
}

Status opening_maker_next(OpeningMaker *maker, Rules rules, int32_t length, OpeningLine *opening,
                          Error *error) {
    int32_t least = INT32_MAX;
    for (int32_t i = 0; least > 0 && i < (least < FLAW_REPEATED ? EVEN_TRIES : FRESH_TRIES); i++) {
        OpeningLine drawn;
        const Referee referee = draw_opening(&maker->rng, rules, length, &drawn);
        int32_t flaws = imbalance(&referee, &drawn) + FLAW_MISSING_MOVE * (length - drawn.length);
        if (flaws < least && key_map_has(&maker->made, position_key(rules, &drawn)))
            flaws += FLAW_REPEATED;
        if (flaws >= least) continue;
        least = flaws;
        *opening = drawn;
    }
    return key_map_add(&maker->made, position_key(rules, opening), error);
}

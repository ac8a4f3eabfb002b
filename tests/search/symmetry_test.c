/* A position and its mirror images get the same analysis, and mirror moves share a line. */
#include <stdlib.h>

#include "base/numbers.h"
#include "search/search.h"
#include "support/positions.h"
#include "support/suite.h"

static Searcher *searchers[2];

static void make_searchers(void) {
    searchers[0] = searcher_new();
    searchers[1] = searcher_new();
}

static void free_searchers(void) {
    searcher_free(searchers[0]);
    searcher_free(searchers[1]);
}

static SearchResult search(Searcher *searcher, const Referee *position, SearchRequest request,
                           int64_t nodes) {
    Settings settings;
    settings_reset(&settings);
    settings.nodes = nodes;
    const SearchConfig config = config_make(&settings, position->rules, 1);
    SearchResult result;
    Error error;
    if (searcher_run(searcher, &config, position, &request, &result, &error) != STATUS_OK)
        ck_abort_msg("%s", error.message);
    return result;
}

START_TEST(the_inverse_turns_every_point_back) {
    for (int32_t size = 6; size <= 7; size++)
        for (int32_t i = 0; i < size * size; i++) {
            const Point point = point_at(i % size, i / size);
            const Point turned = symmetry_apply((Symmetry)_i, size, point);
            ck_assert(rules_on_board((Rules){.size = size}, point_x(turned), point_y(turned)));
            ck_assert_int_eq(symmetry_apply(symmetry_inverse((Symmetry)_i), size, turned), point);
        }
}
END_TEST

static void expect_mirrored(const SearchResult *plain, const SearchResult *mirrored,
                            Symmetry symmetry, int32_t size) {
    ck_assert_uint_eq(plain->nodes, mirrored->nodes);
    ck_assert_int_eq(plain->line_count, mirrored->line_count);
    for (int32_t i = 0; i < plain->line_count; i++) {
        const SearchLine *line = &plain->lines[i];
        ck_assert_int_eq(line->score, mirrored->lines[i].score);
        ck_assert_int_eq(line->length, mirrored->lines[i].length);
        for (int32_t ply = 0; ply < line->length; ply++)
            ck_assert_int_eq(symmetry_apply(symmetry, size, line->moves[ply]),
                             mirrored->lines[i].moves[ply]);
    }
}

/* The tables are kept from move to move, and every third search is asked about two moves only. */
START_TEST(mirrored_games_get_mirrored_analyses) {
    Rng rng = rng_from_seed((uint64_t)_i);
    const Symmetry symmetry = 1 + (Symmetry)_i % (SYMMETRY_COUNT - 1);
    const Rules rules = {(VariantId)_i, 12 + _i % 2, OPENING_FREE};
    Referee game = tactical_position(rules, 9, &rng);
    for (int32_t turn = 0; turn < 6 && !referee_is_over(&game); turn++) {
        const Referee image = symmetry_image(symmetry, &game);
        PointSet only[2] = {{{0}}};
        for (int32_t i = 0; i < 2; i++) {
            const Point move = tactical_move(&game, &rng);
            set_add(&only[0], move);
            set_add(&only[1], symmetry_apply(symmetry, rules.size, move));
        }
        SearchResult results[2];
        for (int32_t i = 0; i < 2; i++)
            results[i] = search(searchers[i], i == 0 ? &game : &image,
                                (SearchRequest){2, .only = turn % 3 == 2 ? &only[i] : NULL}, 1500);
        expect_mirrored(&results[0], &results[1], symmetry, rules.size);
        referee_play(&game, results[0].lines[0].moves[0]);
    }
}
END_TEST

static const struct {
    Rules rules;
    int32_t lines;
    const char *moves;
} symmetric[] = {
    {{VARIANT_STANDARD, 7, OPENING_FREE}, 10, ""},
    {{VARIANT_STANDARD, 7, OPENING_FREE}, 9, "D4"},
    {{VARIANT_STANDARD, 7, OPENING_FREE}, 26, "D4 D5"},
    {{VARIANT_STANDARD, 7, OPENING_FREE}, 47, "D4 E6"},
    {{VARIANT_STANDARD, 6, OPENING_FREE}, 6, ""},
    {{VARIANT_STANDARD, 6, OPENING_CENTRE}, 1, ""},
    {{VARIANT_STANDARD, 9, OPENING_TOURNAMENT}, 30, "E5 E6"},
    {{VARIANT_GOMOKU, 9, OPENING_FREE}, 41, "d5 a1 e5 i1 f5 e9"},    /* a win at either end */
    {{VARIANT_GOMOKU, 9, OPENING_FREE}, 42, "d5 a1 e5 i1 f5"},       /* a three to answer */
    {{VARIANT_GOMOKU, 9, OPENING_FREE}, 40, "d5 a1 e5 i1 f5 e9 e4"}, /* and more to come */
};

START_TEST(every_legal_move_is_in_exactly_one_line) {
    const Referee position = position_after(symmetric[_i].rules, symmetric[_i].moves);
    const SearchResult result =
        search(searchers[0], &position, (SearchRequest){.line_count = POINT_COUNT}, 30000);
    ck_assert_int_eq(result.line_count, symmetric[_i].lines);
    int32_t seen[POINT_COUNT] = {0};
    for (const SearchLine *line = result.lines; line < result.lines + result.line_count; line++) {
        seen[line->moves[0]]++;
        for (int32_t i = 0; i < line->twin_count; i++)
            seen[line->twins[i]]++;
    }
    for (Point point = 0; point < POINT_COUNT; point++)
        ck_assert_int_eq(seen[point], referee_is_legal(&position, point));
}
END_TEST

START_TEST(the_next_best_first_moves_are_not_at_the_edge) {
    const Referee empty = referee_start(rules_named(_i == 0 ? "standard" : "gomoku"));
    const SearchResult result =
        search(searchers[0], &empty, (SearchRequest){.line_count = 3}, 100000);
    for (int32_t i = 0; i < result.line_count; i++) {
        const Point move = result.lines[i].moves[0];
        const int32_t middle = empty.rules.size / 2;
        ck_assert_int_le(max32(abs(point_x(move) - middle), abs(point_y(move) - middle)),
                         middle - 3);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("symmetry");
    TCase *tests = suite_case(suite, "symmetry");
    tcase_add_checked_fixture(tests, make_searchers, free_searchers);
    tcase_add_loop_test(tests, the_inverse_turns_every_point_back, 0, SYMMETRY_COUNT);
    tcase_add_loop_test(tests, mirrored_games_get_mirrored_analyses, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, every_legal_move_is_in_exactly_one_line, 0, COUNT_OF(symmetric));
    tcase_add_loop_test(tests, the_next_best_first_moves_are_not_at_the_edge, 0, 2);
    return suite;
}

/* judging_test.c: the judgements themselves, asked of the review's core. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "review/games.h"
#include "support/shared.h"
#include "support/suite.h"

/* ---- One move ---- */

static const struct {
    const char *why;
    int32_t best_chance, best_forced, chance, forced;
    Judgement judgement;
    bool misses_defence;
} verdicts[] = {
    {"a small loss", 6000, 0, 5201, 0, JUDGEMENT_GOOD, false},
    {"8 points", 6000, 0, 5200, 0, JUDGEMENT_INACCURACY, false},
    {"16 points", 6000, 0, 4400, 0, JUDGEMENT_MISTAKE, false},
    {"30 points", 6000, 0, 3000, 0, JUDGEMENT_BLUNDER, false},
    {"a slower win", 10000, 1, 10000, 21, JUDGEMENT_GOOD, false},
    {"a probable win", 10000, 1, 10000, 0, JUDGEMENT_GOOD, false},
    {"far ahead instead of a long win", 10000, 21, 9700, 0, JUDGEMENT_GOOD, false},
    {"far ahead instead of a short win", 10000, 3, 9700, 0, JUDGEMENT_MISSED_WIN, false},
    {"even instead of a long win", 10000, 21, 5000, 0, JUDGEMENT_MISSED_WIN, false},
    {"from won to lost", 10000, 3, 0, -2, JUDGEMENT_MISSED_WIN, true},
    {"from bad to lost", 500, 0, 0, -20, JUDGEMENT_MISTAKE, true},
    {"from hopeless to lost", 499, 0, 0, -8, JUDGEMENT_GOOD, false},
    {"from hopeless to lost quickly", 499, 0, 0, -6, JUDGEMENT_MISTAKE, true},
    {"from probably lost to lost", 0, 0, 0, -20, JUDGEMENT_GOOD, false},
    {"from probably lost to lost quickly", 0, 0, 0, -6, JUDGEMENT_MISTAKE, true},
    {"lost anyway", 0, -20, 0, -2, JUDGEMENT_GOOD, false},
};

static JudgedMove judged(size_t row) {
    JudgedMove move = {.best = {verdicts[row].best_chance, verdicts[row].best_forced, 1, {{1, 1}}},
                       .played = {verdicts[row].chance, verdicts[row].forced, 1, {{2, 2}}}};
    move.was_lost = move.best.forced < 0;
    judge_move(&move);
    return move;
}

START_TEST(a_move_is_judged_by_what_it_gives_away) {
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        const JudgedMove move = judged(i);
        ck_assert_msg(move.judgement == verdicts[i].judgement &&
                          move.misses_defence == verdicts[i].misses_defence,
                      "%s: %s", verdicts[i].why, judgement_name(move.judgement));
    }
}
END_TEST

START_TEST(playing_on_when_lost_leaves_the_accuracy_alone) {
    const JudgedMove blunder = judged(3);
    const JudgedMove lost = judged(COUNT_OF(verdicts) - 1);
    PlayerStats stats = {0};
    player_stats_add(&stats, &blunder);
    ck_assert_double_eq_tol(player_stats_accuracy(&stats), 17.7, 0.01);
    player_stats_add(&stats, &lost);
    ck_assert_double_eq_tol(player_stats_accuracy(&stats), 17.7, 0.01);
}
END_TEST

/* ---- Games ---- */

START_TEST(the_blame_falls_where_the_game_was_lost) {
    load("gomoku", 19, NULL, "j10 a1 k10 a3 l10 a5 m10 i10 n10");
    Review *review = review_quickly();
    const int32_t decisive = review->lasting_win.ply;
    ck_assert(review->first_win.player == PENTAD_FIRST && review->first_win.ply <= decisive);
    ck_assert(review->lasting_win.player == PENTAD_FIRST && decisive <= 6);
    ck_assert(review->moves[1].misses_defence || review->moves[3].misses_defence ||
              review->moves[5].misses_defence);
    ck_assert(!judgement_is_fault(review->moves[7].judgement) && review->moves[7].loss == 0);
    ck_assert_int_eq(review->moves[8].played.forced, 1);
    ck_assert(player_stats_accuracy(&review->stats[0]) > player_stats_accuracy(&review->stats[1]));
    review_free(review);
}
END_TEST

/* The letters are the judgements of `moves`: b for best, g for best
 * or good, m for a mistake or blunder, w for a missed win, and f for any of the last three. */
static const struct {
    const char *why, *rules, *before, *moves, *letters;
} endings[] = {
    {"a slower win", "gomoku", "h8 a1 i8 a3 j8 a5 k8 a7", "o15 g8 l8", "ggb"},
    {"a missed five", "gomoku", "h8 g8 i8 a1 j8 a2 k8 a3 o15 a4", "o1 a5", "wb"},
    {"both miss it", "gomoku", "h8 g8 i8 a1 j8 a2 k8 a3 o15 a4", "o1 o3 l8", "wwb"},
    {"a four left open", "standard", "K10 J10 L10 A1 M10 T1 N10", "T19 O10", "mb"},
    {"a foul", "renju", "h8 a1 i8 a3 j9 a5 j10 a7", "j8", "f"},
};

static bool fits(Judgement judgement, char letter) {
    switch (letter) {
    case 'b': return judgement == JUDGEMENT_BEST;
    case 'g': return !judgement_is_fault(judgement);
    case 'm': return judgement == JUDGEMENT_MISTAKE || judgement == JUDGEMENT_BLUNDER;
    case 'w': return judgement == JUDGEMENT_MISSED_WIN;
    default: return judgement >= JUDGEMENT_MISTAKE;
    }
}

START_TEST(endings_are_judged_fairly) {
    char moves[128];
    (void)snprintf(moves, sizeof moves, "%s %s", endings[_i].before, endings[_i].moves);
    load(endings[_i].rules, 0, NULL, moves);
    const int32_t count = (int32_t)strlen(endings[_i].letters);
    Review *review = review_quickly();
    for (int32_t i = 0; i < count; i++) {
        const Judgement judgement = review->moves[review->move_count - count + i].judgement;
        ck_assert_msg(fits(judgement, endings[_i].letters[i]), "%s: move %d is %s", endings[_i].why,
                      i + 1, judgement_name(judgement));
    }
    review_free(review);
}
END_TEST

START_TEST(a_win_that_is_let_go_does_not_last) {
    load("gomoku", 0, NULL, "h8 g8 i8 a1 j8 a2 k8 a3 o15 a4");
    forget_moves();
    play(point_at(14, 0));
    Review *review = review_quickly();
    ck_assert_mem_eq(&review->first_win, (&(PentadForcedWin){PENTAD_FIRST, 0, 1}),
                     sizeof(PentadForcedWin));
    ck_assert_mem_eq(&review->lasting_win, (&(PentadForcedWin){PENTAD_SECOND, 1, 1}),
                     sizeof(PentadForcedWin));
    ck_assert_int_eq(review_chance_at(review, 0), CHANCE_SURE);
    ck_assert_int_eq(review_chance_at(review, 1), 0);
    review_free(review);
}
END_TEST

START_TEST(a_better_move_is_no_worse_once_it_is_played) {
    load("tournament", 0, NULL, LONG_GAME);
    Review *review = review_quickly();
    int32_t faults = 0;
    for (int32_t i = 0; i < review->move_count; i++) {
        const ScoredLine *best = &review->moves[i].best;
        if (!judgement_is_fault(review->moves[i].judgement) || best->forced != 0) continue;
        load("tournament", 0, NULL, "");
        for (int32_t j = 0; j < i; j++)
            play_line(&review->moves[j].played, 0, 1);
        play_line(best, 0, 1);
        Review *followed = review_quickly();
        ck_assert_int_ge(followed->moves[i].played.chance, best->chance);
        review_free(followed);
        if (++faults == 2) break;
    }
    ck_assert_int_gt(faults, 0);
    review_free(review);
}
END_TEST

START_TEST(swap_stones_are_not_judged) {
    load("standard", 0, "swap", "A1 K10 A19 L10 T1");
    Review *review = review_quickly();
    for (int32_t i = 0; i < 4; i++)
        ck_assert(review->moves[i].is_placement && review->moves[i].judgement == JUDGEMENT_GOOD);
    ck_assert(!review->moves[4].is_placement);
    ck_assert_int_eq(review->stats[1].weighed, 0);
    review_free(review);
}
END_TEST

START_TEST(a_barred_move_is_never_the_best) {
    load("tournament", 0, NULL, "K10 A1 L10");
    Review *review = review_quickly();
    const PentadPoint best = review->moves[2].best.line[0];
    ck_assert_int_ge(max32(abs(best.x - 9), abs(best.y - 9)), 3);
    ck_assert_int_eq(review->moves[0].judgement, JUDGEMENT_BEST);
    review_free(review);
}
END_TEST

/* A small board that is filled in order has captures, fouls, missed wins and sometimes a draw. */
START_TEST(every_variant_is_reviewed_consistently) {
    PentadVariant variant;
    for (size_t v = 0; pentad_variant(v, &variant); v++) {
        load(variant.name, 5, "free", "");
        for (int32_t i = 0; !referee_is_over(&record.game.now) && i < 50; i++)
            if (referee_is_empty(&record.game.now, point_at(i * 7 % 25 % 5, i * 7 % 25 / 5)))
                play(point_at(i * 7 % 25 % 5, i * 7 % 25 / 5));
        Review *review = review_with(&shallow, (ReviewRequest){.jobs = 2});
        for (int32_t i = 1; i < review->move_count; i++) {
            const JudgedMove *move = &review->moves[i];
            ck_assert_msg(move->best.chance == CHANCE_SURE - move[-1].played.chance &&
                              move->loss == move->best.chance - move->played.chance,
                          "%s, move %d", variant.name, i + 1);
        }
        review_free(review);
    }
}
END_TEST

/* ---- Defences from real games ---- */

/* The empty point nearest to the first answer that is no answer itself. */
static Point near_miss(const char *answers) {
    Point points[16];
    size_t count = 0;
    Error error;
    ck_assert(moves_parse(record.game.now.rules, answers, points, COUNT_OF(points), &count,
                          &error) == STATUS_OK);
    Point nearest = POINT_NONE;
    int32_t least = INT32_MAX;
    for (Point point = 0; point < POINT_COUNT; point++) {
        const int32_t distance =
            abs(point_x(point) - point_x(points[0])) + abs(point_y(point) - point_y(points[0]));
        bool loses = referee_is_empty(&record.game.now, point);
        for (size_t i = 0; i < count; i++)
            loses &= point != points[i];
        if (!loses || distance >= least) continue;
        nearest = point;
        least = distance;
    }
    return nearest;
}

START_TEST(a_missed_defence_is_blamed_once) {
    SharedTable table;
    if (!shared_open(&table, "tactics/positions.tsv")) return;
    while (shared_next(&table)) {
        if (strcmp(table.fields[0], "defend") != 0) continue;
        load("standard", 0, NULL, table.fields[3]);
        forget_moves();
        play(near_miss(table.fields[2]));
        Review *review = review_with(&shallow, (ReviewRequest){.jobs = 1});
        const ScoredLine refutation = review->moves[0].played;
        review_free(review);
        play_line(&refutation, 1, refutation.length);
        /* Few nodes leave a loss to be proved move by move, which takes longer. */
        const SettingList *settings = table.row % 8 == 5 ? &quick : &shallow;
        review = review_with(settings, (ReviewRequest){.jobs = 1});
        const bool was_lost = review->moves[0].was_lost;
        ck_assert_msg(referee_is_over(&record.game.now) &&
                          (review->moves[0].judgement >= JUDGEMENT_MISTAKE) != was_lost,
                      "row %d", table.row);
        for (int32_t i = 2; i < review->move_count; i += 2)
            ck_assert_msg(!judgement_is_fault(review->moves[i].judgement), "row %d", table.row);
        review_free(review);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("review judging");
    TCase *tests = suite_case(suite, "judging");
    tcase_add_test(tests, a_move_is_judged_by_what_it_gives_away);
    tcase_add_test(tests, playing_on_when_lost_leaves_the_accuracy_alone);
    tcase_add_test(tests, the_blame_falls_where_the_game_was_lost);
    tcase_add_loop_test(tests, endings_are_judged_fairly, 0, COUNT_OF(endings));
    tcase_add_test(tests, a_win_that_is_let_go_does_not_last);
    tcase_add_test(tests, a_better_move_is_no_worse_once_it_is_played);
    tcase_add_test(tests, swap_stones_are_not_judged);
    tcase_add_test(tests, a_barred_move_is_never_the_best);
    tcase_add_test(tests, every_variant_is_reviewed_consistently);
    tcase_add_test(tests, a_missed_defence_is_blamed_once);
    return suite;
}

#include "review/games.h"

#include <check.h>

#include "base/numbers.h"

static Setting few_nodes = {"nodes", "3000", .is_foreign = false};
const SettingList quick = {&few_nodes, 1};
static Setting two_plies = {"depth", "2", .is_foreign = false};
const SettingList shallow = {&two_plies, 1};

Record record;

void play(Point point) {
    Error error;
    ck_assert_msg(game_try(&record.game, point, &error) == STATUS_OK, "%s", error.message);
}

void play_line(const ScoredLine *scored, int32_t from, int32_t to) {
    for (int32_t i = from; i < to; i++)
        play(point_from_public(scored->line[i]));
}

void load(const char *variant, int32_t size, const char *opening, const char *moves) {
    Rules rules;
    Error error;
    Point points[128];
    size_t count = 0;
    ck_assert(rules_parse(variant, size, opening, &rules, &error) == STATUS_OK);
    const Referee start = referee_start(rules);
    record_start(&record, &start, false);
    ck_assert(moves_parse(rules, moves, points, COUNT_OF(points), &count, &error) == STATUS_OK);
    for (size_t i = 0; i < count; i++)
        play(points[i]);
}

void forget_moves(void) {
    Referee start = record.game.now;
    start.ply = 0;
    start.rules.opening = OPENING_FREE;
    record_start(&record, &start, true);
}

Review *review_with(const SettingList *settings, ReviewRequest request) {
    PentadError error;
    PentadEngine *engine = engine_new(settings, &error);
    ck_assert_msg(engine != NULL, "%s", error.message);
    request.engine = engine;
    Review *review = review_new(&record, &request, &error);
    pentad_engine_free(engine);
    ck_assert_msg(review != NULL, "%s", error.message);
    return review;
}

Review *review_quickly(void) {
    return review_with(&quick, (ReviewRequest){.jobs = 1});
}

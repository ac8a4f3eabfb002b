#include "review/line.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

int32_t chance_of_estimate(double estimate) {
    return clamp32((int32_t)(estimate * CHANCE_SURE + 0.5), 1, CHANCE_SURE - 1);
}

static int32_t chance_of(const PentadLine *line) {
    enum { BEYOND_EVALUATION = 20000 };
    if (line->forced != 0) return line->forced > 0 ? CHANCE_SURE : 0;
    if (abs(line->score) > BEYOND_EVALUATION) return line->score > 0 ? CHANCE_SURE : 0;
    return chance_of_estimate(line->win_chance);
}

static void extend(ScoredLine *scored, const PentadPoint *moves, int32_t count) {
    const int32_t kept = min32(count, SCORED_LINE_PLIES - scored->length);
    memcpy(&scored->line[scored->length], moves, (size_t)kept * sizeof *moves);
    scored->length += kept;
}

ScoredLine scored_line_of_line(const PentadLine *line) {
    ScoredLine scored = {.chance = chance_of(line), .forced = line->forced};
    extend(&scored, line->pv, line->pv_length);
    return scored;
}

ScoredLine scored_line_of_ending(const PentadState *state, PentadPlayer mover) {
    ScoredLine scored = {.chance = CHANCE_SURE / 2};
    if (state->winner != PENTAD_NOBODY) {
        scored.chance = state->winner == mover ? CHANCE_SURE : 0;
        scored.forced = state->winner == mover ? 1 : -1;
    }
    extend(&scored, &state->moves[state->ply - 1], 1);
    return scored;
}

static int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

ScoredLine scored_line_before(PentadPoint move, const ScoredLine *reply) {
    ScoredLine scored = {.chance = CHANCE_SURE - reply->chance,
                         .forced = -(reply->forced + sign_of(reply->forced))};
    extend(&scored, &move, 1);
    extend(&scored, reply->line, reply->length);
    return scored;
}

ScoredLine scored_line_of_reply(const ScoredLine *scored) {
    ScoredLine reply = {.chance = CHANCE_SURE - scored->chance,
                        .forced = sign_of(scored->forced) - scored->forced};
    extend(&reply, &scored->line[1], scored->length - 1);
    return reply;
}

static int32_t rank_of(const ScoredLine *scored) {
    enum { PROVED = 100 * CHANCE_SURE };
    return scored->chance + sign_of(scored->forced) * PROVED - scored->forced;
}

bool scored_line_beats(const ScoredLine *a, const ScoredLine *b) {
    return rank_of(a) > rank_of(b);
}

bool scored_line_falls_short(const ScoredLine *found, const ScoredLine *promised) {
    enum { CLEARLY = 8 * CHANCE_PERCENT };
    return promised->chance - found->chance >= CLEARLY ||
           (found->chance == 0 && promised->chance > 0) ||
           (found->forced < 0 && promised->forced >= 0);
}

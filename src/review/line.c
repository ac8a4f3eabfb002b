#include "review/line.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

static int32_t chance_of(const PentadLine *line) {
    enum { BEYOND_EVALUATION = 20000 };
    if (line->forced != 0) return line->forced > 0 ? CHANCE_SURE : 0;
    if (abs(line->score) > BEYOND_EVALUATION) return line->score > 0 ? CHANCE_SURE : 0;
    return clamp32((int32_t)(line->win_chance * CHANCE_SURE + 0.5), 1, CHANCE_SURE - 1);
}

static void extend(Prospect *prospect, const PentadPoint *moves, int32_t count) {
    const int32_t kept = min32(count, PROSPECT_PLIES - prospect->length);
    memcpy(&prospect->line[prospect->length], moves, (size_t)kept * sizeof *moves);
    prospect->length += kept;
}

Prospect prospect_of_line(const PentadLine *line) {
    Prospect prospect = {.chance = chance_of(line), .forced = line->forced};
    extend(&prospect, line->pv, line->pv_length);
    return prospect;
}

Prospect prospect_of_ending(const PentadState *state, PentadPlayer mover) {
    Prospect prospect = {.chance = CHANCE_SURE / 2};
    if (state->winner != PENTAD_NOBODY) {
        prospect.chance = state->winner == mover ? CHANCE_SURE : 0;
        prospect.forced = state->winner == mover ? 1 : -1;
    }
    extend(&prospect, &state->moves[state->ply - 1], 1);
    return prospect;
}

static int32_t sign_of(int32_t value) {
    return (value > 0) - (value < 0);
}

Prospect prospect_before(PentadPoint move, const Prospect *reply) {
    Prospect prospect = {.chance = CHANCE_SURE - reply->chance,
                         .forced = -(reply->forced + sign_of(reply->forced))};
    extend(&prospect, &move, 1);
    extend(&prospect, reply->line, reply->length);
    return prospect;
}

Prospect prospect_of_reply(const Prospect *prospect) {
    Prospect reply = {.chance = CHANCE_SURE - prospect->chance,
                      .forced = sign_of(prospect->forced) - prospect->forced};
    extend(&reply, &prospect->line[1], prospect->length - 1);
    return reply;
}

static int32_t rank_of(const Prospect *prospect) {
    enum { PROVED = 100 * CHANCE_SURE };
    return prospect->chance + sign_of(prospect->forced) * PROVED - prospect->forced;
}

bool prospect_beats(const Prospect *a, const Prospect *b) {
    return rank_of(a) > rank_of(b);
}

bool prospect_falls_short(const Prospect *found, const Prospect *promised) {
    enum { CLEARLY = 8 * CHANCE_PERCENT };
    return promised->chance - found->chance >= CLEARLY ||
           (found->chance == 0 && promised->chance > 0) ||
           (found->forced < 0 && promised->forced >= 0);
}

#include "review/judge.h"

#include <math.h>

#include "base/numbers.h"

enum {
    HALVING_LOSS = 12 * CHANCE_PERCENT, /* each such loss halves a move's merit */
    HOPELESS = 5 * CHANCE_PERCENT,      /* with a lesser chance, there is nothing to throw away */
};

static const struct {
    const char *name, *mark;
    int32_t least_loss;
} judgements[JUDGEMENT_COUNT] = {
    [JUDGEMENT_BEST] = {"best", "", 0},
    [JUDGEMENT_GOOD] = {"good", "", 0},
    [JUDGEMENT_INACCURACY] = {"inaccuracy", "?!", 8 * CHANCE_PERCENT},
    [JUDGEMENT_MISTAKE] = {"mistake", "?", 16 * CHANCE_PERCENT},
    [JUDGEMENT_BLUNDER] = {"blunder", "??", 30 * CHANCE_PERCENT},
    [JUDGEMENT_MISSED_WIN] = {"missed-win", "??", 16 * CHANCE_PERCENT},
};

const char *judgement_name(Judgement judgement) {
    return judgements[judgement].name;
}

const char *judgement_mark(Judgement judgement) {
    return judgements[judgement].mark;
}

static Judgement by_loss(int32_t loss) {
    Judgement judgement = JUDGEMENT_BLUNDER;
    while (loss < judgements[judgement].least_loss)
        judgement--;
    return judgement;
}

/* A move that stays far ahead may be a slower win whose end the search cannot see. */
static bool misses_win(const JudgedMove *move) {
    return move->best.forced > 0 && move->loss > 0 &&
           (move->best.forced <= SHORT_WIN || judgement_is_fault(by_loss(move->loss)));
}

static bool is_hopeless(const JudgedMove *move) {
    return move->best.chance < HOPELESS;
}

/* Where the position is hopeless, but not proved to be lost, only a quick loss is a fault. */
static bool misses_defence(const JudgedMove *move) {
    if (move->played.chance > 0 || move->was_lost) return false;
    return !is_hopeless(move) || (scored_line_allows_short_win(&move->played) &&
                                  !scored_line_allows_short_win(&move->best));
}

void judge_move(JudgedMove *move) {
    move->loss = max32(move->best.chance - move->played.chance, 0);
    move->misses_defence = misses_defence(move);
    if (scored_line_starts_with(&move->best, move->played.line[0]))
        move->judgement = move->is_placement ? JUDGEMENT_GOOD : JUDGEMENT_BEST;
    else
        move->judgement = misses_win(move) ? JUDGEMENT_MISSED_WIN : by_loss(move->loss);
    if (move->misses_defence && move->judgement < JUDGEMENT_MISTAKE)
        move->judgement = JUDGEMENT_MISTAKE;
}

void player_stats_add(PlayerStats *stats, const JudgedMove *move) {
    stats->moves++;
    stats->judged[move->judgement]++;
    stats->missed_defences += move->misses_defence;
    /* Playing on in a hopeless position must not raise the accuracy. */
    if (move->is_placement || (is_hopeless(move) && !move->misses_defence)) return;
    const int32_t loss = max32(move->loss, judgements[move->judgement].least_loss);
    stats->weighed++;
    stats->accuracy += exp2(-(double)loss / HALVING_LOSS);
}

double player_stats_accuracy(const PlayerStats *stats) {
    if (stats->weighed == 0) return 100;
    return round(1000 * stats->accuracy / (double)stats->weighed) / 10;
}

/* judge.h: from what a move and the best move are worth, to a judgement and a player's accuracy. */
#ifndef PENTAD_REVIEW_JUDGE_H
#define PENTAD_REVIEW_JUDGE_H

#include "review/line.h"

typedef enum {
    JUDGEMENT_BEST,
    JUDGEMENT_GOOD,
    JUDGEMENT_INACCURACY,
    JUDGEMENT_MISTAKE,
    JUDGEMENT_BLUNDER,
    JUDGEMENT_MISSED_WIN,
} Judgement;
enum { JUDGEMENT_COUNT = JUDGEMENT_MISSED_WIN + 1 };

typedef struct {
    PentadPlayer player;
    bool is_placement; /* a stone of a swap opening, which aims at balance and is not judged */
    bool was_lost;     /* every move was proved to lose */
    bool is_from_book; /* the book gave both chances */
    ScoredLine played, best;
    /* What judge_move adds: */
    int32_t loss; /* of chance */
    Judgement judgement;
    bool misses_defence;
} JudgedMove;

void judge_move(JudgedMove *move);

/* "missed-win", and so on. */
const char *judgement_name(Judgement judgement);

/* "?!", "?", "??", or nothing. */
const char *judgement_mark(Judgement judgement);

static inline bool judgement_is_fault(Judgement judgement) {
    return judgement >= JUDGEMENT_INACCURACY;
}

/* One player's moves, in a game or in many. */
typedef struct {
    int64_t moves, missed_defences;
    int64_t judged[JUDGEMENT_COUNT];
    int64_t weighed; /* moves that count towards the accuracy */
    double accuracy; /* their sum, from 0 to 1 each */
} PlayerStats;

void player_stats_add(PlayerStats *stats, const JudgedMove *move);

/* From 0 to 100, to one decimal place. */
double player_stats_accuracy(const PlayerStats *stats);

#endif

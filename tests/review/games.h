/* games.h: one record that a test builds move by move, and reviews of it. */
#ifndef PENTAD_TESTS_REVIEW_GAMES_H
#define PENTAD_TESTS_REVIEW_GAMES_H

#include "review/review.h"

#define LONG_GAME "K10 J7 K14 J9 K12 L9 K11 K13 K8 K9 M9 H11 J12 L10 J8 H13 M11 K9 M10 H9 G9 H10"

extern const SettingList quick, shallow;
extern Record record;

void load(const char *variant, int32_t size, const char *opening, const char *moves);
void play(Point point);
void play_line(const ScoredLine *scored, int32_t from, int32_t to);

/* Makes the position so far a set-up, so that only the moves that follow are reviewed. */
void forget_moves(void);

Review *review_with(const SettingList *settings, ReviewRequest request);
Review *review_quickly(void);

#endif

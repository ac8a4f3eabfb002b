#include "commands/review/review.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "output/wording.h"

enum { MOST_COLUMNS = 70, HALF_HEIGHT = 4, LABEL_WIDTH = 7, COLUMNS_PER_NUMBER = 10 };

typedef struct {
    int32_t columns, moves_per_column;
    int32_t heights[MOST_COLUMNS]; /* below 0 where O leads */
    bool has_mistake[MOST_COLUMNS];
} Bars;

/* A column of several moves shows the chance after its last. */
static Bars measure(const Review *review) {
    enum { HALF = CHANCE_SURE / 2 };
    Bars bars = {.moves_per_column = (review->move_count + MOST_COLUMNS - 1) / MOST_COLUMNS};
    for (int32_t i = 0; i < review->move_count; i++) {
        const int32_t column = i / bars.moves_per_column;
        const int32_t lead = review_chance_at(review, i + 1) - HALF;
        const int32_t height = (abs(lead) * HALF_HEIGHT + HALF / 2) / HALF;
        bars.heights[column] = lead > 0 ? height : -height;
        bars.has_mistake[column] |= review->moves[i].judgement >= JUDGEMENT_MISTAKE;
        bars.columns = column + 1;
    }
    return bars;
}

static void print_level(const Bars *bars, int32_t level, const Palette *palette) {
    const PentadPlayer leader = level > 0 ? PENTAD_FIRST : PENTAD_SECOND;
    const char *top = level > 0 ? "100%" : "0%";
    printf("%*s |%s", LABEL_WIDTH - 2, abs(level) == HALF_HEIGHT ? top : "",
           palette->players[leader]);
    for (int32_t i = 0, printed = 0; i < bars->columns; i++)
        if (bars->heights[i] / level >= 1)
            printed += printf("%*c", i + 1 - printed, wording_mark(leader));
    printf("%s\n", palette->reset);
}

void chance_chart_print(const Review *review, const Palette *palette) {
    const Bars bars = measure(review);
    for (int32_t level = HALF_HEIGHT; level > 0; level--)
        print_level(&bars, level, palette);
    printf("%*s +", LABEL_WIDTH - 2, "50%");
    for (int32_t i = 0; i < bars.columns; i++)
        (void)putchar(bars.has_mistake[i] ? '?' : '-');
    printf("\n");
    for (int32_t level = -1; level >= -HALF_HEIGHT; level--)
        print_level(&bars, level, palette);
    printf("%*s%d", LABEL_WIDTH, "move  ", 1);
    for (int32_t i = COLUMNS_PER_NUMBER, printed = 1; i <= bars.columns; i += COLUMNS_PER_NUMBER)
        printed += printf("%*d", i - printed, min32(i * bars.moves_per_column, review->move_count));
    printf("\n");
}

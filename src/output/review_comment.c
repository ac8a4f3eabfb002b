#include "output/review.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

PRINTF_LIKE(2, 3) static void say(ReviewComment *comment, const char *format, ...) {
    const size_t used = strlen(comment->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(comment->text + used, sizeof comment->text - used, format, arguments);
    va_end(arguments);
}

int32_t comment_percent(int32_t chance) {
    if (chance == 0 || chance == CHANCE_SURE) return chance / CHANCE_PERCENT;
    return clamp32((chance + CHANCE_PERCENT / 2) / CHANCE_PERCENT, 1, 99);
}

static void say_outlook(ReviewComment *comment, const Review *review, const ScoredLine *scored) {
    char name[PENTAD_NAME_SIZE];
    const char *verb = scored->chance > 0 ? "wins" : "loses";
    say(comment, "%s ", pentad_point_name(review->game, scored->line[0], name));
    if (abs(scored->forced) == 1)
        say(comment, "%s at once", verb);
    else if (scored->forced != 0)
        say(comment, "%s in %d plies", verb, abs(scored->forced));
    else if (scored->chance == 0 || scored->chance == CHANCE_SURE)
        say(comment, "probably %s", verb);
    else
        say(comment, "has a chance of %d%%", comment_percent(scored->chance));
}

#define MISSED_DEFENCE " and missed defence"

static const struct {
    const char *title;
    Mark mark;
} judgements[JUDGEMENT_COUNT] = {
    [JUDGEMENT_GOOD] = {"Slower way", MARK_NONE},
    [JUDGEMENT_INACCURACY] = {"Inaccuracy", MARK_DUBIOUS},
    [JUDGEMENT_MISTAKE] = {"Mistake", MARK_MISTAKE},
    [JUDGEMENT_BLUNDER] = {"Blunder", MARK_BLUNDER},
    [JUDGEMENT_MISSED_WIN] = {"Missed win", MARK_BLUNDER},
};

Mark comment_mark(Judgement judgement) {
    return judgements[judgement].mark;
}

bool comment_parse_title(const char *text, Judgement *judgement) {
    for (size_t i = 0; i < COUNT_OF(judgements); i++) {
        const char *title = judgements[i].title;
        if (title == NULL || strncmp(text, title, strlen(title)) != 0) continue;
        *judgement = (Judgement)i;
        text += strlen(title);
        return *text == ':' || strncmp(text, MISSED_DEFENCE ":", strlen(MISSED_DEFENCE ":")) == 0;
    }
    return false;
}

ReviewComment comment_on_move(const Review *review, const JudgedMove *move) {
    ReviewComment comment = {""};
    const bool is_slower = move->best.forced > 0 && scored_line_beats(&move->best, &move->played);
    if (!judgement_is_fault(move->judgement) && !is_slower) return comment;
    say(&comment, "%s%s: ", judgements[move->judgement].title,
        move->misses_defence ? MISSED_DEFENCE : "");
    say_outlook(&comment, review, &move->played);
    say(&comment, "; ");
    say_outlook(&comment, review, &move->best);
    say(&comment, "%s.", move->best.chance == 0 ? " too, but holds out longer" : "");
    return comment;
}

static void say_win(ReviewComment *comment, const Review *review, const PentadForcedWin *win) {
    say(comment, "%s" COMMENT_HAD_WIN, review_player_name(review, win->player));
    if (win->ply == 0)
        say(comment, "at the start");
    else
        say(comment, "after move %d", win->ply);
}

ReviewComment comment_on_game(const Review *review) {
    const PentadForcedWin *first = &review->first_win;
    const PentadForcedWin *lasting = &review->lasting_win;
    ReviewComment comment = {""};
    if (first->player == PENTAD_NOBODY) return (ReviewComment){COMMENT_NO_WIN};
    say_win(&comment, review, first);
    if (lasting->player == PENTAD_NOBODY || lasting->ply != first->ply) {
        say(&comment, ", but let it go.");
        if (lasting->player == PENTAD_NOBODY) return comment;
        say(&comment, " ");
        say_win(&comment, review, lasting);
    }
    say(&comment, "%s.", lasting->ply < review->move_count ? ", and kept it" : "");
    return comment;
}

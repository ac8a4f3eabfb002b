#include "output/review_comment.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

__attribute__((format(printf, 2, 3))) static void say(Remark *remark, const char *format, ...) {
    const size_t used = strlen(remark->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(remark->text + used, sizeof remark->text - used, format, arguments);
    va_end(arguments);
}

const char *remark_name(const Review *review, PentadPlayer player) {
    const char *name = review->record->details.names[player - 1];
    if (name[0] != '\0') return name;
    return player == PENTAD_FIRST ? "Player 1" : "Player 2";
}

int32_t remark_percent(int32_t chance) {
    if (chance == 0 || chance == CHANCE_SURE) return chance / CHANCE_PERCENT;
    return clamp32((chance + CHANCE_PERCENT / 2) / CHANCE_PERCENT, 1, 99);
}

static void say_prospect(Remark *remark, const Review *review, const Prospect *prospect) {
    char name[PENTAD_NAME_SIZE];
    const char *verb = prospect->chance > 0 ? "wins" : "loses";
    say(remark, "%s ", pentad_point_name(review->game, prospect->line[0], name));
    if (abs(prospect->forced) == 1)
        say(remark, "%s at once", verb);
    else if (prospect->forced != 0)
        say(remark, "%s in %d plies", verb, abs(prospect->forced));
    else if (prospect->chance == 0 || prospect->chance == CHANCE_SURE)
        say(remark, "probably %s", verb);
    else
        say(remark, "has a chance of %d%%", remark_percent(prospect->chance));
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

Mark remark_mark(Judgement judgement) {
    return judgements[judgement].mark;
}

bool remark_parse_title(const char *text, Judgement *judgement) {
    for (size_t i = 0; i < COUNT_OF(judgements); i++) {
        const char *title = judgements[i].title;
        if (title == NULL || strncmp(text, title, strlen(title)) != 0) continue;
        *judgement = (Judgement)i;
        text += strlen(title);
        return *text == ':' || strncmp(text, MISSED_DEFENCE ":", strlen(MISSED_DEFENCE ":")) == 0;
    }
    return false;
}

Remark remark_on_move(const Review *review, const JudgedMove *move) {
    Remark remark = {""};
    const bool is_slower = move->best.forced > 0 && prospect_beats(&move->best, &move->played);
    if (!judgement_is_fault(move->judgement) && !is_slower) return remark;
    say(&remark, "%s%s: ", judgements[move->judgement].title,
        move->misses_defence ? MISSED_DEFENCE : "");
    say_prospect(&remark, review, &move->played);
    say(&remark, "; ");
    say_prospect(&remark, review, &move->best);
    say(&remark, "%s.", move->best.chance == 0 ? " too, but holds out longer" : "");
    return remark;
}

static void say_win(Remark *remark, const Review *review, const ForcedWin *win) {
    say(remark, "%s" REMARK_HAD_WIN, remark_name(review, win->player));
    if (win->ply == 0)
        say(remark, "at the start");
    else
        say(remark, "after move %d", win->ply);
}

Remark remark_on_game(const Review *review) {
    const ForcedWin *first = &review->first_win;
    const ForcedWin *lasting = &review->lasting_win;
    Remark remark = {""};
    if (first->player == PENTAD_NOBODY) return (Remark){REMARK_NO_WIN};
    say_win(&remark, review, first);
    if (lasting->player == PENTAD_NOBODY || lasting->ply != first->ply) {
        say(&remark, ", but let it go.");
        if (lasting->player == PENTAD_NOBODY) return remark;
        say(&remark, " ");
        say_win(&remark, review, lasting);
    }
    say(&remark, "%s.", lasting->ply < review->move_count ? ", and kept it" : "");
    return remark;
}

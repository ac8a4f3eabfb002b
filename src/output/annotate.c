#include "output/review.h"

#include "formats/annotations.h"

static Status annotate_start(Record *record, const Review *review, Error *error) {
    char text[2 * sizeof(ReviewComment)];
    (void)snprintf(text, sizeof text, "%s Accuracy: %.1f and %.1f. " COMMENT_LEGEND "%s",
                   comment_on_game(review).text, player_stats_accuracy(&review->stats[0]),
                   player_stats_accuracy(&review->stats[1]),
                   review->is_rough ? " " COMMENT_ROUGH : "");
    return annotations_add_comment(record, 0, text, error);
}

static Status add_better_line(Record *record, int32_t ply, const ScoredLine *best, Error *error) {
    Point line[SCORED_LINE_PLIES];
    for (int32_t i = 0; i < best->length; i++)
        line[i] = point_from_public(best->line[i]);
    return annotations_add_variation(record, ply, line, best->length, "", error);
}

static Status annotate_move(Record *record, const Review *review, int32_t ply, Error *error) {
    const JudgedMove *move = &review->moves[ply - 1];
    const ReviewComment comment = comment_on_move(review, move);
    const bool has_comment = comment.text[0] != '\0';
    char text[sizeof comment + sizeof "100%. "];
    (void)snprintf(text, sizeof text, "%d%%%s%s", comment_percent(review_chance_at(review, ply)),
                   has_comment ? ". " : "", comment.text);
    Status status = annotations_add_comment(record, ply, text, error);
    if (status == STATUS_OK && judgement_is_fault(move->judgement))
        status = annotations_set_mark(record, ply, comment_mark(move->judgement), error);
    if (status == STATUS_OK && has_comment)
        status = add_better_line(record, ply, &move->best, error);
    return status;
}

Status annotate_write(Writer *writer, const Review *review, Error *error) {
    Record record;
    Status status = record_copy(&record, review->record, error);
    if (status == STATUS_OK) status = former_review_remove(&record, review, error);
    if (status == STATUS_OK) status = annotate_start(&record, review, error);
    for (int32_t ply = 1; ply <= review->move_count && status == STATUS_OK; ply++)
        status = annotate_move(&record, review, ply, error);
    if (status == STATUS_OK) status = writer_put(writer, &record, error);
    record_free(&record);
    return status;
}

#include "commands/review/review.h"

#include "output/review.h"

void review_html_start(FILE *out) {
    static const unsigned char page[] = {
#include "pages/report.inc"
    };
    (void)fwrite(page, 1, sizeof page, out);
}

/* Takes over `object`, which is NULL if memory ran out. With no '<' in its text, nothing that a
 * name holds can end the element or open a comment. */
static Status write_data(FILE *out, const char *kind, json_t *object, Error *error) {
    Buffer text = {0};
    const Status status = json_add_text(&text, object, (JsonStyle){true, 6, NULL}, error);
    if (status == STATUS_OK) {
        (void)fprintf(out, "<script type=\"application/json\" class=\"%s\">", kind);
        for (size_t i = 0; i < text.used; i++)
            (void)(text.bytes[i] == '<' ? fputs("\\u003c", out) : fputc(text.bytes[i], out));
        (void)fputs("</script>\n", out);
    }
    buffer_free(&text);
    return status;
}

Status review_html_game(FILE *out, const Review *review, Error *error) {
    return write_data(out, "game",
                      json_with_field(review_json(review), "replay", replay_json(review)), error);
}

Status review_html_summary(FILE *out, const ReviewSummary *summary, Error *error) {
    return write_data(out, "roster", review_json_summary(summary), error);
}

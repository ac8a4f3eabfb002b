#include "commands/review/html.h"

#include "output/replay_json.h"
#include "output/review_json.h"

void review_html_start(FILE *out) {
    static const unsigned char page[] = {
#include "web/report.inc"
    };
    (void)fwrite(page, 1, sizeof page, out);
}

/* With no '<' in it, nothing that a name holds can end the element or open a comment. */
static int write_escaped(const char *text, size_t length, void *out) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<')
            (void)fputs("\\u003c", out);
        else
            (void)fputc(text[i], out);
    }
    return 0;
}

/* Takes over `object`, which is NULL if memory ran out. */
static Status write_data(FILE *out, const char *kind, json_t *object, Error *error) {
    if (object == NULL) return error_no_memory(error);
    (void)fprintf(out, "<script type=\"application/json\" class=\"%s\">", kind);
    const int outcome =
        json_dump_callback(object, write_escaped, out, JSON_COMPACT | JSON_REAL_PRECISION(6));
    (void)fputs("</script>\n", out);
    json_decref(object);
    return outcome == 0 ? STATUS_OK : error_no_memory(error);
}

Status review_html_game(FILE *out, const Review *review, Error *error) {
    return write_data(out, "game",
                      json_with_field(review_json(review), "replay", replay_json(review)), error);
}

Status review_html_summary(FILE *out, const ReviewSummary *summary, Error *error) {
    return write_data(out, "roster", review_json_summary(summary), error);
}

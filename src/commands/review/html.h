/* html.h: one page that needs no other file: page.html, its style and script, and then the
 * reviews as JSON. The caller checks the stream. */
#ifndef PENTAD_COMMANDS_REVIEW_HTML_H
#define PENTAD_COMMANDS_REVIEW_HTML_H

#include <stdio.h>

#include "review/summary.h"

void review_html_start(FILE *out);
Status review_html_game(FILE *out, const Review *review, Error *error);
Status review_html_summary(FILE *out, const ReviewSummary *summary, Error *error);

#endif

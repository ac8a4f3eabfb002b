/* review_json.h: reviews and their summary as JSON. Each function returns NULL without memory. */
#ifndef PENTAD_OUTPUT_REVIEW_JSON_H
#define PENTAD_OUTPUT_REVIEW_JSON_H

#include "output/json.h"
#include "review/summary.h"

json_t *review_json(const Review *review);
json_t *review_json_summary(const ReviewSummary *summary);

#endif

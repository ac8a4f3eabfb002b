/* review_json.h: reviews and their summary as JSON. Each function returns NULL without memory. */
#ifndef PENTAD_FRONT_REVIEW_REVIEW_JSON_H
#define PENTAD_FRONT_REVIEW_REVIEW_JSON_H

#include "front/json.h"
#include "front/review/roster.h"

json_t *review_json(const Review *review);
json_t *review_json_roster(const Roster *roster);

#endif

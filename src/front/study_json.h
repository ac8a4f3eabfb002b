/* study_json.h: a study as the object that `analyse --json` prints. */
#ifndef PENTAD_FRONT_STUDY_JSON_H
#define PENTAD_FRONT_STUDY_JSON_H

#include "front/json.h"
#include "front/study.h"

/* NULL if there is no memory. */
json_t *study_json(const Study *study);

#endif

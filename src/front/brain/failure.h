/* failure.h: the library's errors as the brain's own. */
#ifndef PENTAD_FRONT_BRAIN_FAILURE_H
#define PENTAD_FRONT_BRAIN_FAILURE_H

#include "api/pentad.h"
#include "base/error.h"

static inline Status adopt(const PentadError *failure, Error *error) {
    const Status cause = failure->cause == PENTAD_OK ? STATUS_VALUE : (Status)failure->cause;
    return error_set(error, cause, "%s", failure->message);
}

#endif

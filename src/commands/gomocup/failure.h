/* failure.h: the library's errors as the brain's own. */
#ifndef PENTAD_COMMANDS_GOMOCUP_FAILURE_H
#define PENTAD_COMMANDS_GOMOCUP_FAILURE_H

#include "base/error.h"
#include "pentad.h"

static inline Status adopt(const PentadError *failure, Error *error) {
    const Status cause = failure->cause == PENTAD_OK ? STATUS_VALUE : (Status)failure->cause;
    return error_set(error, cause, "%s", failure->message);
}

#endif

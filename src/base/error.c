#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void error_format(Error *error, Status cause, const char *format, ...) {
    /* Written aside first, so that the arguments may quote the error's earlier message. */
    Error fresh = {.cause = cause};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    text_make_printable(fresh.message);
    *error = fresh;
}

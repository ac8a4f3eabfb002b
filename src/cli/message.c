#include "cli/message.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

PRINTF_LIKE(4, 0)
static void report(const char *file, int32_t line, const char *label, const char *format,
                   va_list arguments) {
    char place[1024] = "";
    char cause[1024];
    if (file != NULL && line > 0)
        (void)snprintf(place, sizeof place, "%.1000s:%" PRId32 ": ", file, line);
    else if (file != NULL)
        (void)snprintf(place, sizeof place, "%.1000s: ", file);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    text_make_printable(place);
    text_make_printable(cause);
    (void)fprintf(stderr, "pentad: %s%s%s\n", place, label, cause);
}

void message_error(const char *file, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(file, line, "", format, arguments);
    va_end(arguments);
}

void message_warning(const char *file, int32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(file, line, "warning: ", format, arguments);
    va_end(arguments);
}

ExitStatus message_failure(const char *file, const Error *error) {
    message_error(file, error->line, "%s", error->message);
    return EXIT_BAD_INPUT;
}

bool message_flush(void) {
    static bool has_failed; /* as global as stdout itself */
    if (has_failed) return false;
    const bool flushed = fflush(stdout) == 0;
    has_failed = !flushed || ferror(stdout);
    if (has_failed) message_error("stdout", 0, "%s", flushed ? "a write failed" : strerror(errno));
    return !has_failed;
}

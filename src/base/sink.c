#include "base/sink.h"

#include <assert.h>
#include <stdarg.h>

void sink_bytes(Sink *sink, const char *bytes, size_t count) {
    Error error;
    if (sink->file != NULL)
        (void)fwrite(bytes, 1, count, sink->file);
    else if (!sink->lacks_memory)
        sink->lacks_memory = buffer_add(&sink->text, bytes, count, &error) != STATUS_OK;
}

void sink_text(Sink *sink, const char *text) {
    sink_bytes(sink, text, strlen(text));
}

void sink_char(Sink *sink, char c) {
    if (sink->file != NULL)
        (void)putc(c, sink->file);
    else
        sink_bytes(sink, &c, 1);
}

void sink_format(Sink *sink, const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    assert(length >= 0 && (size_t)length < sizeof text);
    (void)length;
    sink_text(sink, text);
}

Status sink_finish(Sink *sink, Error *error) {
    sink_char(sink, '\0');
    if (sink->lacks_memory) return error_no_memory(error);
    sink->text.used--;
    return STATUS_OK;
}

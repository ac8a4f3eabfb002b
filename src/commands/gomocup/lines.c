#include "commands/gomocup/lines.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"

bool line_starts_with(const char *line, const char *word) {
    line = text_skip_spaces(line);
    for (; *word != '\0'; line++, word++)
        if (text_lower(*line) != text_lower(*word)) return false;
    return *line == '\0' || text_is_space(*line);
}

char *line_take_word(char **text) {
    char *word = *text;
    char *end = word + strcspn(word, " \t");
    *text = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

/* Returns where the number ends, or NULL if there is none that fits. */
static const char *read_number(const char *text, int32_t *number) {
    const int32_t sign = *text == '-' ? -1 : 1;
    if (sign < 0) text++;
    if (!text_is_digit(*text)) return NULL;
    int64_t magnitude = 0;
    for (; text_is_digit(*text); text++) {
        magnitude = magnitude * 10 + (*text - '0');
        if (magnitude > INT32_MAX) return NULL;
    }
    *number = sign * (int32_t)magnitude;
    return text;
}

int32_t line_numbers(const char *text, int32_t *numbers, int32_t capacity) {
    for (int32_t count = 0; count < capacity;) {
        const char *end = read_number(text_skip_spaces(text), &numbers[count++]);
        if (end == NULL) break;
        text = text_skip_spaces(end);
        if (*text == '\0') return count;
        if (*text == ',') text++;
        if (text == end) break;
    }
    return -1;
}

Status line_point(const char *text, PentadPoint *point, Error *error) {
    int32_t xy[2];
    if (line_numbers(text, xy, 2) != 2)
        return error_set(error, STATUS_VALUE, "'%.40s' is not a point such as 7,7", text);
    *point = (PentadPoint){xy[0], xy[1]};
    return STATUS_OK;
}

void line_write_points(FILE *out, const PentadPoint *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        fprintf(out, "%s%d,%d", i > 0 ? " " : "", points[i].x, points[i].y);
}

void line_end(FILE *out) {
    fputc('\n', out);
    (void)fflush(out);
}

void line_send(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(out, format, arguments);
    va_end(arguments);
    line_end(out);
}

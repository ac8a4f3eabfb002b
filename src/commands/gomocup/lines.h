/* lines.h: the words and numbers of a manager's lines, and the lines that go back. */
#ifndef PENTAD_COMMANDS_GOMOCUP_LINES_H
#define PENTAD_COMMANDS_GOMOCUP_LINES_H

#include <stdio.h>

#include "base/error.h"
#include "pentad.h"

/* Whether the first word of the line is `word`, in any letter case. */
bool line_starts_with(const char *line, const char *word);

/* Cuts the first word from `*text`, which moves on to the next. */
char *line_take_word(char **text);

/* Reads integers parted by commas or spaces, and returns how many; or -1 if there are more than
 * `capacity`, or anything else. */
int32_t line_numbers(const char *text, int32_t *numbers, int32_t capacity);

Status line_point(const char *text, PentadPoint *point, Error *error);

/* Writes "x,y" for each point, with spaces between. */
void line_write_points(FILE *out, const PentadPoint *points, int32_t count);

/* Ends a line and sends it at once. A failure stays in the stream's error flag. */
void line_end(FILE *out);

PRINTF_LIKE(2, 3) void line_send(FILE *out, const char *format, ...);

#endif

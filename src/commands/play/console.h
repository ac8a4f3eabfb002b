/* console.h: the lines that a person types: edited by libedit at a terminal, or read from a pipe.
 */
#ifndef PENTAD_COMMANDS_PLAY_CONSOLE_H
#define PENTAD_COMMANDS_PLAY_CONSOLE_H

#include "formats/text/lines.h"

struct editline;
struct history;

/* The editor points back at it, so it stays where it was opened. */
typedef struct {
    bool is_live;            /* stdin is a terminal */
    bool has_failed;         /* a read did */
    struct editline *editor; /* NULL unless stdout is a terminal too */
    struct history *history;
    char *edited; /* the editor's last line */
    LineReader lines;
    int32_t line_number; /* of the last line from a pipe or a file; else 0 */
    char prompt[96];
} Console;

void console_open(Console *console);
void console_close(Console *console);

/* The next line, trimmed, and the caller's to edit until the next call. NULL at the end of the
 * input, after a signal, and once stdout has failed. */
PRINTF_LIKE(2, 3) char *console_ask(Console *console, const char *format, ...);

/* Says on stderr what is wrong with the last line. */
PRINTF_LIKE(2, 3) void console_object(const Console *console, const char *format, ...);

#endif

/* streams.h: the standard streams and Ctrl-C, which Windows has in a form of its own. */
#ifndef PENTAD_CLI_STREAMS_H
#define PENTAD_CLI_STREAMS_H

#include <stdbool.h>
#include <stdint.h>

/* A `main` for Windows calls it first. After it, text is UTF-8 and no line end is translated. */
void streams_start(void);

/* Opens a file to read, and waits for the writer if it is a pipe. Returns -1, with errno set, on
 * failure. */
int streams_open_input(const char *path);

bool streams_is_terminal(int fd);

/* Whether escape codes may be written there. */
bool streams_take_codes(int fd);

/* 0 if it is no terminal. */
int32_t streams_columns(int fd);

/* Whether it is a pipe whose other end has been closed. */
bool streams_reader_has_left(int fd);

/* A write to such a pipe then fails, and does not end the program. */
void streams_survive_closed_pipes(void);

typedef enum { HANDLE_ALWAYS, HANDLE_UNLESS_IGNORED } HandleWhen;
void streams_handle_signal(int number, void (*handler)(int number), HandleWhen when);

/* Ends the program as the signal would without a handler. */
void streams_die_of(int number);

#endif

/* error.h: a failure as a value, with a cause to branch on and a message to show. */
#ifndef PENTAD_BASE_ERROR_H
#define PENTAD_BASE_ERROR_H

#include <errno.h>
#include <string.h>

#include "pentad.h"

/* Short names for the public types. */
typedef PentadError Error;
typedef PentadStatus Status;

#define STATUS_OK PENTAD_OK
#define STATUS_MEMORY PENTAD_ERR_MEMORY
#define STATUS_NAME PENTAD_ERR_NAME
#define STATUS_VALUE PENTAD_ERR_VALUE
#define STATUS_OFF_BOARD PENTAD_ERR_OFF_BOARD
#define STATUS_OCCUPIED PENTAD_ERR_OCCUPIED
#define STATUS_GAME_OVER PENTAD_ERR_GAME_OVER
#define STATUS_LIMIT PENTAD_ERR_LIMIT
#define STATUS_IO PENTAD_ERR_IO

enum { ERROR_MESSAGE_SIZE = PENTAD_MESSAGE_SIZE };

/* The places of a function's format and of its values. MinGW's plain printf is that of Windows. */
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, values) __attribute__((format(gnu_printf, text, values)))
#else
#define PRINTF_LIKE(text, values) __attribute__((format(printf, text, values)))
#endif

/* Fills in `error`, with line 0. The message is made safe to print, so it may quote input. */
PRINTF_LIKE(3, 4) void error_format(Error *error, Status cause, const char *format, ...);

/* As error_format, and yields `cause`. A macro, so that analysers see that the call fails. */
#define error_set(error, cause, ...) (error_format((error), (cause), __VA_ARGS__), (Status)(cause))

#define error_from_errno(error) error_set((error), STATUS_IO, "%s", strerror(errno))
#define error_no_memory(error) error_set((error), STATUS_MEMORY, "out of memory")

#endif

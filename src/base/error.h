/* error.h: a failure as a value, with a cause to branch on and a message to show. */
#ifndef PENTAD_BASE_ERROR_H
#define PENTAD_BASE_ERROR_H

#include <stdint.h>

/* The public PentadStatus has the same values. */
typedef enum {
    STATUS_OK,
    STATUS_MEMORY,
    STATUS_NAME,
    STATUS_VALUE,
    STATUS_OFF_BOARD,
    STATUS_OCCUPIED,
    STATUS_GAME_OVER,
    STATUS_LIMIT,
    STATUS_IO,
} Status;

enum { ERROR_MESSAGE_SIZE = 256 };

typedef struct {
    Status cause;
    int32_t line; /* counts from 1; 0 when the input has no lines */
    char message[ERROR_MESSAGE_SIZE];
} Error;

/* Fills in `error`, with line 0. The message is made safe to print, so it may quote input. */
__attribute__((format(printf, 3, 4))) void error_format(Error *error, Status cause,
                                                        const char *format, ...);

/* As error_format, and yields `cause`. A macro, so that analysers see that the call fails. */
#define error_set(error, cause, ...) (error_format((error), (cause), __VA_ARGS__), (Status)(cause))

#define error_no_memory(error) error_set((error), STATUS_MEMORY, "out of memory")

#endif

/* message.h: what the programs say on stderr, and the check that stdout took all they wrote. */
#ifndef PENTAD_CLI_MESSAGE_H
#define PENTAD_CLI_MESSAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

typedef enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitStatus;

/* One line, "pentad: FILE:LINE: cause", without a NULL file or a line of 0. It is made safe to
 * print, so it may quote input. */
PRINTF_LIKE(3, 4) void message_error(const char *file, int32_t line, const char *format, ...);
PRINTF_LIKE(3, 4) void message_warning(const char *file, int32_t line, const char *format, ...);

/* Reports the error as one in `file`, which may be NULL, and returns EXIT_BAD_INPUT. */
ExitStatus message_failure(const char *file, const Error *error);

/* Flushes stdout. If any write to it has failed, says so once and returns false. */
bool message_flush(void);

#endif

/* notice.h: how the match tells its caller of something that does not stop it. */
#ifndef PENTAD_COMMANDS_MATCH_NOTICE_H
#define PENTAD_COMMANDS_MATCH_NOTICE_H

#include <stdint.h>

/* `file` may be NULL and `line` 0. */
typedef __attribute__((format(printf, 3, 4))) void (*WarnFunction)(const char *file, int32_t line,
                                                                   const char *format, ...);

#endif

/* append_file.h: a file that a long run adds entries to, and resumes from. */
#ifndef PENTAD_CLI_APPEND_FILE_H
#define PENTAD_CLI_APPEND_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Returns false, with errno set, on failure. */
bool write_all(int fd, const char *bytes, size_t count);

#endif

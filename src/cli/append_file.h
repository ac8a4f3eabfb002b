/* append_file.h: a file that a long run adds entries to, and resumes from.
 *
 * An entry is written with one call, so a kill can tear only the last. The file is locked while it
 * is open, so two runs never share it. Errors do not name the file. */
#ifndef PENTAD_CLI_APPEND_FILE_H
#define PENTAD_CLI_APPEND_FILE_H

#include <sys/types.h>

#include "base/error.h"

typedef enum {
    APPEND_NEW,       /* a file that is not empty is STATUS_OCCUPIED */
    APPEND_OVERWRITE, /* what the file holds stays until there is an entry to replace it */
    APPEND_RESUME,    /* the caller reads `fd`, and cuts off a torn end */
} AppendMode;

typedef struct {
    int fd;
    bool must_empty;
} AppendFile;

/* Makes the file if there is none. A NULL path is stdout. `rival` is what the message calls another
 * run that holds the file. */
Status append_file_open(AppendFile *file, const char *path, AppendMode mode, const char *rival,
                        Error *error);
Status append_file_cut(const AppendFile *file, off_t length, Error *error);

/* Calls must not overlap. */
Status append_file_add(AppendFile *file, const char *bytes, size_t count, Error *error);

Status append_file_close(const AppendFile *file, Error *error);

/* Returns false, with errno set, on failure. */
bool write_all(int fd, const char *bytes, size_t count);

#endif

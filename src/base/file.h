/* file.h: reading files. These are all the calls that the library makes on a descriptor.
 *
 * A path is UTF-8 on Windows too, and no line end is translated there. */
#ifndef PENTAD_BASE_FILE_H
#define PENTAD_BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

/* The bytes before the last part of a path: its folder and a separator, or none. */
static inline int32_t path_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && strchr(PATH_SEPARATORS, path[length - 1]) == NULL)
        length--;
    return (int32_t)length;
}

/* Never waits, even for a pipe. Returns -1, with errno set, on failure. */
int file_open(const char *path);
void file_close(int fd);

/* For fclose. Returns NULL, with errno set, on failure. */
FILE *file_open_stream(const char *path);

enum { FILE_NOT_REGULAR = -2 };

/* In bytes; -1, with errno set, on failure; or FILE_NOT_REGULAR. */
int64_t file_size(int fd);

/* Whether a read would return at once. */
bool file_has_input(int fd);

/* Both return the bytes read, or -1 with errno set. The first waits for at least one, and returns 0
 * at the end. The second returns fewer than `size` only at the end. */
ptrdiff_t file_read(int fd, void *bytes, size_t capacity);
ptrdiff_t file_read_at(int fd, void *bytes, size_t size, uint64_t offset);

#endif

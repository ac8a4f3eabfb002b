/* file.h: reading from a descriptor. These are all the calls that the library makes on one. */
#ifndef PENTAD_BASE_FILE_H
#define PENTAD_BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Never waits, even for a pipe. Returns -1, with errno set, on failure. */
int file_open(const char *path);
void file_close(int fd);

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

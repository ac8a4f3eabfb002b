#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

int file_open(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

void file_close(int fd) {
    (void)close(fd);
}

FILE *file_open_stream(const char *path) {
    return fopen(path, "re");
}

int64_t file_size(int fd) {
    struct stat file;
    if (fstat(fd, &file) != 0) return -1;
    return S_ISREG(file.st_mode) ? file.st_size : FILE_NOT_REGULAR;
}

static bool await_input(int fd, int timeout_ms) {
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, timeout_ms) > 0;
}

bool file_has_input(int fd) {
    return await_input(fd, 0);
}

ptrdiff_t file_read(int fd, void *bytes, size_t capacity) {
    for (;;) {
        const ssize_t count = read(fd, bytes, capacity);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count;
        (void)await_input(fd, -1); /* some parents hand down a non-blocking pipe */
    }
}

ptrdiff_t file_read_at(int fd, void *bytes, size_t size, uint64_t offset) {
    size_t done = 0;
    while (done < size) {
        const ssize_t count = pread(fd, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return -1;
        if (count > 0) done += (size_t)count;
    }
    return (ptrdiff_t)done;
}

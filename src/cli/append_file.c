#include "cli/append_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/write_lock.h"

bool write_all(int fd, const char *bytes, size_t count) {
    while (count > 0) {
        const ssize_t written = write(fd, bytes, count);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

static Status prepare(AppendFile *file, AppendMode mode, const char *rival, Error *error) {
    if (file_size(file->fd) == FILE_NOT_REGULAR)
        return mode != APPEND_RESUME
                   ? STATUS_OK
                   : error_set(error, STATUS_IO, "only an ordinary file can be resumed");
    if (!write_lock_descriptor(file->fd))
        return error_set(error, STATUS_IO, "another %s is writing to it", rival);
    file->must_empty = mode == APPEND_OVERWRITE;
    if (mode != APPEND_NEW || file_size(file->fd) == 0) return STATUS_OK;
    return error_set(error, STATUS_OCCUPIED, "the file exists");
}

Status append_file_open(AppendFile *file, const char *path, AppendMode mode, const char *rival,
                        Error *error) {
    const int access = mode == APPEND_RESUME ? O_RDWR : O_WRONLY;
    *file = (AppendFile){.fd = path == NULL
                                   ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                   : open(path, access | O_CREAT | O_APPEND | O_CLOEXEC, 0666)};
    if (file->fd < 0) return error_from_errno(error);
    if (path == NULL || prepare(file, mode, rival, error) == STATUS_OK) return STATUS_OK;
    (void)close(file->fd);
    return error->cause;
}

Status append_file_cut(const AppendFile *file, off_t length, Error *error) {
    return ftruncate(file->fd, length) == 0 ? STATUS_OK : error_from_errno(error);
}

Status append_file_add(AppendFile *file, const char *bytes, size_t count, Error *error) {
    if (file->must_empty && append_file_cut(file, 0, error) != STATUS_OK) return error->cause;
    file->must_empty = false;
    return write_all(file->fd, bytes, count) ? STATUS_OK : error_from_errno(error);
}

Status append_file_close(const AppendFile *file, Error *error) {
    return close(file->fd) == 0 ? STATUS_OK : error_from_errno(error);
}

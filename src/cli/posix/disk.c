#include "cli/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static DiskEntry entry_from(const struct stat *file) {
    const DiskKind kind = S_ISREG(file->st_mode)   ? DISK_FILE
                          : S_ISDIR(file->st_mode) ? DISK_FOLDER
                                                   : DISK_DEVICE;
    return (DiskEntry){kind, file->st_size == 0, file->st_nlink == 0, file->st_dev, file->st_ino};
}

DiskEntry disk_entry(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? entry_from(&file) : (DiskEntry){.kind = DISK_NOTHING};
}

DiskEntry disk_entry_of(int fd) {
    struct stat file;
    return fstat(fd, &file) == 0 ? entry_from(&file) : (DiskEntry){.kind = DISK_NOTHING};
}

bool disk_is_link(const char *path) {
    struct stat file;
    return lstat(path, &file) == 0 && S_ISLNK(file.st_mode);
}

/* Of a path whose last part need not exist. */
static bool resolve_folder(char path[PATH_MAX], char target[PATH_MAX]) {
    char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    if (slash != NULL) *slash = '\0';
    if (realpath(slash == NULL ? "." : slash == path ? "/" : path, target) == NULL) return false;
    const size_t used = strcmp(target, "/") == 0 ? 0 : strlen(target);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(target + used, PATH_MAX - used, "/%s", name) < PATH_MAX - used;
}

/* A link may lead nowhere yet. */
bool disk_target(const char *path, char target[PATH_MAX]) {
    char next[PATH_MAX];
    errno = ENAMETOOLONG;
    if (snprintf(next, sizeof next, "%s", path) >= PATH_MAX) return false;
    while (realpath(next, target) == NULL) {
        if (errno != ENOENT || *next == '\0' || !resolve_folder(next, target)) return false;
        char link[PATH_MAX] = "";
        if (readlink(target, link, sizeof link - 1) < 0) return true;
        const int folder_length = *link == '/' ? 0 : (int)(strrchr(target, '/') + 1 - target);
        errno = ENAMETOOLONG;
        if (snprintf(next, sizeof next, "%.*s%s", folder_length, target, link) >= PATH_MAX)
            return false;
    }
    return true;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

FILE *disk_open_device(const char *path) {
    return fopen(path, "we");
}

static mode_t usual_mode(void) {
    const mode_t mask = umask(0);
    (void)umask(mask);
    return 0666 & ~mask;
}

int disk_make_temporary(char *pattern, const char *target) {
    struct stat old;
    const mode_t mode = stat(target, &old) == 0 ? old.st_mode & 0777 : usual_mode();
    const int fd = mkstemp(pattern);
    if (fd >= 0) (void)fchmod(fd, mode); /* not on every disk */
    return fd;
}

bool disk_sync(int fd) {
    return fsync(fd) == 0;
}

bool disk_replace(const char *temporary, const char *target) {
    return rename(temporary, target) == 0;
}

int disk_open_to_lock(const char *path, LockFileKind kind) {
    const int flags = kind == LOCK_FILE_MADE ? O_CREAT | O_NOFOLLOW : O_NONBLOCK;
    return open(path, O_RDWR | O_CLOEXEC | flags, 0666);
}

bool disk_try_lock(int fd) {
    return flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

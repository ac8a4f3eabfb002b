/* disk.c: the manifest makes UTF-8 the programs' code page, so the narrow calls take any name. */
#include "cli/disk.h"

#include <direct.h>
#include <errno.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/rng.h"
#include "base/windows/handle.h"

static int open_to_examine(const char *path) {
    return handle_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

DiskEntry disk_entry(const char *path) {
    const int fd = open_to_examine(path);
    if (fd < 0) return (DiskEntry){.kind = DISK_NOTHING};
    const DiskEntry entry = disk_entry_of(fd);
    file_close(fd);
    return entry;
}

DiskEntry disk_entry_of(int fd) {
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileType(handle_of(fd)) != FILE_TYPE_DISK) return (DiskEntry){.kind = DISK_DEVICE};
    if (!GetFileInformationByHandle(handle_of(fd), &file)) return (DiskEntry){.kind = DISK_NOTHING};
    return (DiskEntry){file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
                       file.nFileSizeHigh == 0 && file.nFileSizeLow == 0, file.nNumberOfLinks == 0,
                       file.dwVolumeSerialNumber,
                       (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow};
}

/* OneDrive's folders are reparse points too, but they name no other folder. */
bool disk_is_link(const char *path) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA(path, &found);
    if (search == INVALID_HANDLE_VALUE) return false; /* NOLINT(performance-no-int-to-ptr) */
    (void)FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

bool disk_target(const char *path, char target[PATH_MAX]) {
    const int fd = disk_is_link(path) ? open_to_examine(path) : -1;
    const DWORD length = fd >= 0 ? GetFinalPathNameByHandleA(handle_of(fd), target, PATH_MAX, 0)
                                 : GetFullPathNameA(path, PATH_MAX, target, NULL);
    errno = ENAMETOOLONG;
    if (length == 0) (void)handle_fail();
    if (fd >= 0) file_close(fd);
    return length > 0 && length < PATH_MAX;
}

bool disk_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

FILE *disk_open_device(const char *path) {
    return fopen(path, "wb");
}

/* A new file takes its permissions from its folder. */
int disk_make_temporary(char *pattern, const char *target) {
    (void)target;
    enum { TRIES = 100, DIGITS = 6 };
    Rng rng = rng_from_seed((uint64_t)clock_wall_ns() + GetCurrentProcessId());
    int fd = -1;
    errno = EEXIST;
    for (int32_t i = 0; i < TRIES && fd < 0 && errno == EEXIST; i++) {
        (void)snprintf(pattern + strlen(pattern) - DIGITS, DIGITS + 1, "%06x",
                       (unsigned)rng_below(&rng, 1 << 4 * DIGITS));
        fd = handle_open(pattern, GENERIC_WRITE, CREATE_NEW, 0);
    }
    return fd;
}

bool disk_sync(int fd) {
    return _commit(fd) == 0;
}

/* Only the second way replaces a file that is open, as a book is while it grows. */
bool disk_replace(const char *temporary, const char *target) {
    if (MoveFileExA(temporary, target, MOVEFILE_REPLACE_EXISTING) ||
        ReplaceFileA(target, temporary, NULL, 0, NULL, NULL))
        return true;
    (void)handle_fail();
    return false;
}

int disk_open_to_lock(const char *path, LockFileKind kind) {
    return handle_open(path, GENERIC_READ, kind == LOCK_FILE_MADE ? OPEN_ALWAYS : OPEN_EXISTING, 0);
}

/* A lock bars others from the bytes that it covers, so it covers one far beyond the end. */
bool disk_try_lock(int fd) {
    return LockFileEx(handle_of(fd), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &(OVERLAPPED){.OffsetHigh = INT32_MAX}) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

/* disk.h: the calls on files and folders that Windows has in a form of its own.
 *
 * Those that fail return false or -1, with errno set. */
#ifndef PENTAD_CLI_DISK_H
#define PENTAD_CLI_DISK_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_DEVICE /* or a pipe */ } DiskKind;

typedef struct {
    DiskKind kind;
    bool is_empty, is_deleted;
    uint64_t device, number; /* together they tell one file from another */
} DiskEntry;

/* What a path leads to, past any links; and what is open. */
DiskEntry disk_entry(const char *path);
DiskEntry disk_entry_of(int fd);

static inline bool disk_is_same(DiskEntry a, DiskEntry b) {
    return a.kind != DISK_NOTHING && a.kind == b.kind && a.device == b.device &&
           a.number == b.number;
}

bool disk_is_link(const char *path);

/* The file that writing to `path` makes or replaces, with every link followed. */
bool disk_target(const char *path, char target[PATH_MAX]);

bool disk_make_folder(const char *path);

/* Opens a device or a pipe for writing; or NULL. */
FILE *disk_open_device(const char *path);

/* As mkstemp, for a file that is to replace `target`, and so gets its permissions. */
int disk_make_temporary(char *pattern, const char *target);
bool disk_sync(int fd);
bool disk_replace(const char *temporary, const char *target);

/* Opens a file only to lock it. Closing it lets go, and it may be deleted before that. */
typedef enum { LOCK_FILE_EXISTING, LOCK_FILE_MADE } LockFileKind;
int disk_open_to_lock(const char *path, LockFileKind kind);

/* False only if another holds the lock. */
bool disk_try_lock(int fd);

#endif

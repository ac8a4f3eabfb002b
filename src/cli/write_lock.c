#include "cli/write_lock.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/key_map.h"
#include "cli/disk.h"
#include "cli/signals.h"

/* A run that was just killed needs a moment to let go. */
bool write_lock_descriptor(int fd) {
    enum { TRIES = 25, PAUSE_US = 20000 };
    for (int32_t i = 0; i < TRIES; i++, usleep(PAUSE_US))
        if (disk_try_lock(fd)) return true;
    return false;
}

static bool is_written_in_place(const char *target) {
    const int fd = disk_open_to_lock(target, LOCK_FILE_EXISTING);
    if (fd < 0) return false;
    const bool is_free = write_lock_descriptor(fd);
    (void)close(fd);
    return !is_free;
}

/* By a hash of the target's name, which may be as long as a name can be. */
static bool name_lock(WriteLock *lock, const char *target) {
    const int32_t folder_length = path_folder_length(target);
    uint64_t key = 0;
    for (const char *c = target + folder_length; *c != '\0'; c++)
        key = key_fold(key, (uint8_t)*c);
    return snprintf(lock->path, sizeof lock->path, "%.*s" TEMPORARY_PREFIX "lock-%016" PRIx64,
                    folder_length, target, key) < PATH_MAX;
}

/* The last holder removes the file as it lets go, and a lock on a removed file stops no one. */
static bool is_still_there(const WriteLock *lock) {
    return !disk_entry_of(lock->fd).is_deleted;
}

bool write_lock_take(WriteLock *lock, const char *target) {
    lock->is_held = false;
    if (is_written_in_place(target)) return false;
    if (!name_lock(lock, target)) return true;
    while (!lock->is_held) {
        lock->fd = disk_open_to_lock(lock->path, LOCK_FILE_MADE);
        if (lock->fd < 0) return true;
        const bool is_free = write_lock_descriptor(lock->fd);
        lock->is_held = is_free && is_still_there(lock);
        if (!lock->is_held) (void)close(lock->fd);
        if (!is_free) return false;
    }
    signals_remove_file_on_death(lock->path);
    return true;
}

void write_lock_release(WriteLock *lock) {
    if (!lock->is_held) return;
    signals_keep_file(lock->path);
    (void)unlink(lock->path);
    (void)close(lock->fd);
    lock->is_held = false;
}

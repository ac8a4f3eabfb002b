/* write_lock.h: one writer at a time for a file, among all runs of Pentad.
 *
 * A disk without locks, or a folder in which none can be made, is no reason to refuse. */
#ifndef PENTAD_CLI_WRITE_LOCK_H
#define PENTAD_CLI_WRITE_LOCK_H

#include <limits.h>
#include <stdbool.h>

/* Of the hidden files that lie beside an output while it is being written. */
#define TEMPORARY_PREFIX ".pentad-"

/* For a file that is written in place; closing it lets go. False if another run holds it. */
bool write_lock_descriptor(int fd);

/* For a file that is replaced by renaming, and so is locked through a file beside it. */
typedef struct {
    bool is_held;
    int fd;
    char path[PATH_MAX];
} WriteLock;

/* `target` has no link in it. False if another run is writing to it. */
bool write_lock_take(WriteLock *lock, const char *target);
void write_lock_release(WriteLock *lock);

#endif
